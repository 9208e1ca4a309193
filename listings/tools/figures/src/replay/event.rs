/// One thing that a search does. A `cost` counts steps, unless the frontier is priced.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event<V> {
    /// A start or a root joins the frontier, at no cost.
    Start { vertex: V },
    /// It leaves the frontier, and its turn begins. DFS has no turns.
    Take { vertex: V, cost: u64 },
    /// An entry leaves the frontier, but a better offer has come since it joined.
    Stale { vertex: V, cost: u64 },
    /// An unseen vertex joins the frontier.
    Discover { vertex: V, from: V, cost: u64 },
    /// It joins again, by an offer that beats the `old` one.
    Improve { vertex: V, from: V, cost: u64, old: u64 },
    /// It is marked already, and keeps its `best` offer.
    Look { vertex: V, from: V, cost: u64, best: u64 },
    /// DFS's first look at the parent of `from`. In an undirected graph, that is
    /// along the edge that it came by.
    LookBack { vertex: V, from: V },
    /// It has tried all its edges.
    Finish { vertex: V },
    /// The search comes to its goal, and ends.
    Goal { vertex: V, cost: u64 },
}

impl<V> Event<V> {
    /// The vertex to which it happens.
    pub fn vertex(self) -> V {
        use Event::*;
        let (Start { vertex }
        | Take { vertex, .. }
        | Stale { vertex, .. }
        | Discover { vertex, .. }
        | Improve { vertex, .. }
        | Look { vertex, .. }
        | LookBack { vertex, .. }
        | Finish { vertex }
        | Goal { vertex, .. }) = self;
        vertex
    }
}
