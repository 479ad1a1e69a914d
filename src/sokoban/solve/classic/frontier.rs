//! The states that wait to be expanded.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// A kind of state. Kinds take turns, so that one hopeless kind cannot use up the budget.
pub(super) type Lane = (u32, u32);

/// The lowest priority comes first, then the lowest estimate, then the newest state.
type Entry = (Reverse<u32>, Reverse<u32>, u32);

#[derive(Default)]
pub(super) struct Frontier {
    /// None of them is empty.
    lanes: BTreeMap<Lane, BinaryHeap<Entry>>,
    next_turn: Lane,
}

impl Frontier {
    pub const BYTES_EACH: usize = size_of::<Entry>();

    pub fn push(&mut self, lane: Lane, priority: u32, estimate: u32, state: usize) {
        let entry = (Reverse(priority), Reverse(estimate), state as u32);
        self.lanes.entry(lane).or_default().push(entry);
    }

    /// The best state of the lane whose turn it is.
    pub fn pop(&mut self) -> Option<usize> {
        let later = self.lanes.range(self.next_turn..).next();
        let lane = *later.or(self.lanes.first_key_value())?.0;
        self.next_turn = (lane.0, lane.1 + 1);
        let waiting = self.lanes.get_mut(&lane)?;
        let (_, _, state) = waiting.pop()?;
        if waiting.is_empty() {
            self.lanes.remove(&lane);
        }
        Some(state as usize)
    }
}
