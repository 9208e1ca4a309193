//! Turns a finished search back into its events. Frames, tables and traces are all
//! folds over those. A replay panics where it parts from what the search returned.

mod event;
mod frontier;
mod graph;
mod returned;

pub use event::Event;
pub use frontier::{Entry, Frontier};
pub use graph::{Graph, Grid, State};

use returned::Returned;
use std::collections::VecDeque;

/// An iterator over the events of one search.
pub struct Replay<'a, V> {
    graph: &'a dyn Graph<V>,
    pub frontier: Frontier<'a, V>,
    starts: std::vec::IntoIter<V>,
    roots: std::vec::IntoIter<V>,
    goal: Option<V>,
    toll: Option<Box<dyn Fn(V) -> u32 + 'a>>,
    returned: Returned<'a, V>,
    /// Each vertex's least offer so far. This is also the mark.
    best: Vec<Option<u64>>,
    waiting: VecDeque<Entry<V>>,
    /// Whose turn it is. DFS has no turns: it works at the top of its stack.
    current: Option<Entry<V>>,
    is_over: bool,
}

impl<'a, V: State> Replay<'a, V> {
    /// All the `starts` join the frontier before the first turn.
    pub fn new(
        graph: &'a dyn Graph<V>,
        frontier: Frontier<'a, V>,
        starts: &[V],
    ) -> Self {
        Replay {
            graph,
            frontier,
            starts: Vec::from(starts).into_iter(),
            roots: Vec::new().into_iter(),
            goal: None,
            toll: None,
            returned: Returned::nothing(),
            best: vec![None; graph.size()],
            waiting: VecDeque::new(),
            current: None,
            is_over: false,
        }
    }

    pub fn until(self, goal: impl Into<Option<V>>) -> Self {
        Replay { goal: goal.into(), ..self }
    }

    /// Weighs each edge by the vertex that it leaves, as mud does.
    pub fn with_tolls(self, toll: impl Fn(V) -> u32 + 'a) -> Self {
        Replay { toll: Some(Box::new(toll)), ..self }
    }

    /// Whenever the frontier is empty, the first unseen of these starts a search.
    pub fn scanning(self, roots: impl IntoIterator<Item = V>) -> Self {
        Replay { roots: Vec::from_iter(roots).into_iter(), ..self }
    }

    /// Holds it to the order in which the search took its vertices, or DFS entered
    /// them. Those that were still waiting at the goal may follow.
    pub fn in_order(mut self, order: impl IntoIterator<Item = V>) -> Self {
        self.returned.order = Some(order.into_iter().collect());
        self
    }

    /// The same, for a search that lists each vertex with its cost.
    pub fn settling(self, settled: Vec<(V, u32)>) -> Self {
        let mut costs = vec![None; self.graph.size()];
        let graph = self.graph;
        for &(vertex, cost) in &settled {
            costs[graph.index(vertex)] = Some(cost);
        }
        self.in_order(settled.into_iter().map(|(vertex, _)| vertex))
            .at_costs(move |vertex| costs[graph.index(vertex)])
    }

    /// Holds it to the search's distances.
    pub fn at_costs<C: Into<u64>>(
        mut self,
        cost: impl Fn(V) -> Option<C> + 'a,
    ) -> Self {
        self.returned.cost =
            Some(Box::new(move |vertex| cost(vertex).map(C::into)));
        self
    }

    /// Holds it to the search's tree.
    pub fn with_parents(mut self, parent: impl Fn(V) -> Option<V> + 'a) -> Self {
        self.returned.parent = Some(Box::new(parent));
        self
    }

    /// The frontier after the latest event: a queue from its front, and a stack from
    /// its bottom.
    pub fn waiting(&self) -> &VecDeque<Entry<V>> {
        &self.waiting
    }

    /// Those that are waiting, in the same order.
    pub fn vertices(&self) -> impl ExactSizeIterator<Item = V> {
        self.waiting.iter().map(|entry| entry.vertex)
    }

    fn best(&self, vertex: V) -> Option<u64> {
        self.best[self.graph.index(vertex)]
    }

    fn join(&mut self, vertex: V, from: Option<V>, cost: u64, is_free: bool) {
        let index = self.graph.index(vertex);
        self.best[index] = Some(cost);
        let guess = self.frontier.guess(vertex);
        let entry = Entry { vertex, cost, guess, tried: 0, from, index };
        self.frontier.add(&mut self.waiting, entry, is_free);
    }

    fn next_start(&mut self) -> Option<Event<V>> {
        let is_idle = self.waiting.is_empty() && self.current.is_none();
        if !is_idle && self.starts.len() == 0 {
            return None;
        }
        let is_unseen = |&vertex: &V| self.best[self.graph.index(vertex)].is_none();
        let vertex = match self.starts.find(is_unseen) {
            None if is_idle => self.roots.find(is_unseen)?,
            start => start?,
        };
        self.join(vertex, None, 0, false);
        Some(Event::Start { vertex })
    }

    /// A turn takes one entry out, and tries each of its edges.
    fn next_in_turn(&mut self) -> Option<Event<V>> {
        if let Some(Entry { vertex, cost, tried, .. }) = &mut self.current {
            let (vertex, cost) = (*vertex, *cost);
            let Some(edge) = self.graph.edge(vertex, tried) else {
                self.current = None;
                return Some(Event::Finish { vertex });
            };
            *tried += 1;
            return Some(self.offer(vertex, cost, edge));
        }
        let entry = self.frontier.take(&mut self.waiting)?;
        let Entry { vertex, cost, .. } = entry;
        if self.best(vertex) != Some(cost) {
            return Some(Event::Stale { vertex, cost });
        }
        self.returned.check(&entry);
        if Some(vertex) == self.goal {
            return Some(Event::Goal { vertex, cost });
        }
        self.current = Some(entry);
        Some(Event::Take { vertex, cost })
    }

    /// A vertex stays on the stack until it has tried all its edges.
    fn next_in_dive(&mut self) -> Option<Event<V>> {
        let top = self.waiting.back_mut()?;
        let Entry { vertex, cost, .. } = *top;
        if top.tried == 0 {
            self.returned.check(top);
        }
        if Some(vertex) == self.goal {
            return Some(Event::Goal { vertex, cost });
        }
        let Some(edge) = self.graph.edge(vertex, &mut top.tried) else {
            self.waiting.pop_back();
            return Some(Event::Finish { vertex });
        };
        top.tried += 1;
        Some(match top.from.take_if(|parent| *parent == edge.0) {
            Some(parent) => Event::LookBack { vertex: parent, from: vertex },
            None => self.offer(vertex, cost, edge),
        })
    }

    fn offer(
        &mut self,
        from: V,
        so_far: u64,
        (vertex, weight): (V, u64),
    ) -> Event<V> {
        let is_priced = self.frontier.is_priced();
        let weight = self.toll.as_ref().map_or(weight, |toll| toll(from).into());
        let cost = so_far + if is_priced { weight } else { 1 };
        let event = match self.best(vertex) {
            None => Event::Discover { vertex, from, cost },
            Some(old) if is_priced && cost < old => {
                Event::Improve { vertex, from, cost, old }
            }
            Some(best) => return Event::Look { vertex, from, cost, best },
        };
        self.join(vertex, Some(from), cost, weight == 0);
        event
    }
}

impl<V: State> Iterator for Replay<'_, V> {
    type Item = Event<V>;

    fn next(&mut self) -> Option<Event<V>> {
        if self.is_over {
            return None;
        }
        let event = self.next_start().or_else(|| match self.frontier {
            Frontier::Calls => self.next_in_dive(),
            _ => self.next_in_turn(),
        });
        if matches!(event, None | Some(Event::Goal { .. })) {
            self.is_over = true;
            self.returned.check_rest(&self.waiting);
        }
        event
    }
}
