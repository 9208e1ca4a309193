use std::collections::VecDeque;

/// How a search keeps its frontier, which is all that tells one from another.
#[derive(Clone, Copy)]
pub enum Frontier<'a, V> {
    /// BFS.
    Queue,
    /// A flood fill: BFS's loop with a stack.
    Stack,
    /// DFS: the path from the root.
    Calls,
    /// 0-1 BFS.
    Deque,
    /// Dijkstra: by cost, then vertex.
    Heap,
    /// A*: by cost plus this heuristic, then the heuristic, then vertex.
    Guided(&'a dyn Fn(V) -> u32),
}

/// A vertex in the frontier.
#[derive(Clone, Copy)]
pub struct Entry<V> {
    pub vertex: V,
    pub cost: u64,
    /// What the heuristic says of it, or 0.
    pub guess: u64,
    /// How many of its edges it has tried.
    pub tried: usize,
    /// Who offered it. DFS forgets that once it has looked back.
    pub(super) from: Option<V>,
    pub(super) index: usize,
}

impl<V> Entry<V> {
    fn rank(&self) -> (u64, u64, usize) {
        (self.cost + self.guess, self.guess, self.index)
    }
}

impl<V> Frontier<'_, V> {
    /// Whether it adds up weights, and lets a better offer replace another.
    pub fn is_priced(&self) -> bool {
        matches!(self, Frontier::Deque | Frontier::Heap | Frontier::Guided(_))
    }

    pub fn guess(&self, vertex: V) -> u64 {
        match self {
            Frontier::Guided(heuristic) => heuristic(vertex).into(),
            _ => 0,
        }
    }

    pub(super) fn add(
        &self,
        waiting: &mut VecDeque<Entry<V>>,
        entry: Entry<V>,
        is_free: bool,
    ) {
        match self {
            Frontier::Deque if is_free => waiting.push_front(entry),
            Frontier::Heap | Frontier::Guided(_) => {
                let place = waiting.partition_point(|it| it.rank() < entry.rank());
                waiting.insert(place, entry);
            }
            _ => waiting.push_back(entry),
        }
    }

    pub(super) fn take(
        &self,
        waiting: &mut VecDeque<Entry<V>>,
    ) -> Option<Entry<V>> {
        match self {
            Frontier::Stack => waiting.pop_back(),
            _ => waiting.pop_front(),
        }
    }
}
