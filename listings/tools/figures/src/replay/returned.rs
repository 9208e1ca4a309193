use super::frontier::Entry;
use std::collections::VecDeque;

type ByVertex<'a, V, T> = Box<dyn Fn(V) -> Option<T> + 'a>;

/// What a chapter's search returned. Each gives only some of these.
pub struct Returned<'a, V> {
    pub order: Option<VecDeque<V>>,
    pub cost: Option<ByVertex<'a, V, u64>>,
    pub parent: Option<ByVertex<'a, V, V>>,
}

impl<V: Copy + Eq> Returned<'_, V> {
    pub fn nothing() -> Self {
        Returned { order: None, cost: None, parent: None }
    }

    /// `entry` is the next to be expanded.
    pub fn check(&mut self, &Entry { vertex, cost, from, .. }: &Entry<V>) {
        if let Some(order) = &mut self.order {
            assert!(order.pop_front() == Some(vertex), "a vertex is out of order");
        }
        if let Some(cost_of) = &self.cost {
            assert!(cost_of(vertex) == Some(cost), "a vertex has another cost");
        }
        if let Some(parent) = &self.parent {
            assert!(parent(vertex) == from, "a vertex has another parent");
        }
    }

    /// The search is over, with these still `waiting`.
    pub fn check_rest(&self, waiting: &VecDeque<Entry<V>>) {
        if let Some(rest) = self.order.as_ref().filter(|rest| !rest.is_empty()) {
            let are_waiting = waiting.iter().map(|entry| &entry.vertex).eq(rest);
            assert!(are_waiting, "a vertex is listed that nothing discovered");
        }
    }
}
