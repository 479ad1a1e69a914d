//! The search within a budget, as a watcher sees it: in squares.

use std::fmt;
use std::ops::ControlFlow;

use super::dijkstra::Dijkstra;
use super::state_set::State;
use crate::sokoban::solve::budget::{Budget, Budgeted, OutOfBudget};
use crate::sokoban::solve::floor::{Cell, Floor, Squares};
use crate::sokoban::{Direction, Level};

/// Every state of the judge's largest map: 25 × 25 squares for the cat and for the block, and five
/// doors.
const DEFAULT_STATES: u64 = 25u64.pow(4) << 5;

/// A state, and how many moves lead to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub state: State,
    pub moves: u32,
}

pub(crate) struct Run {
    search: Dijkstra,
    squares: Squares,
}

impl fmt::Debug for Run {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Run").finish_non_exhaustive()
    }
}

impl Run {
    pub(super) fn new(level: &Level) -> Self {
        let (floor, squares) = Floor::new(level);
        Self { search: Dijkstra::new(level, floor, &squares), squares }
    }

    /// `visit` gets how many states are taken and the latest, first for none.
    pub(super) fn finish(
        &mut self,
        max_states: Option<u64>,
        mut visit: impl FnMut(u64, Option<Entry>, &Self) -> ControlFlow<()>,
    ) -> Budgeted<Option<Vec<Direction>>> {
        // Arrivals name their states in 32 bits.
        let most = max_states.unwrap_or(DEFAULT_STATES).min(u32::MAX.into());
        let (mut budget, mut held, mut taken) = (Budget::new(max_states), 0, None);
        for number in 0.. {
            if visit(number, taken.map(|taken| self.entry(taken)), self).is_break() {
                break;
            }
            if taken.is_some_and(|(state, _)| state.block == self.search.target) {
                return Ok(Some(self.search.route()));
            }
            taken = self.search.take();
            if taken.is_none() {
                return Ok(None);
            }
            if number >= most {
                break;
            }
            let bytes = self.search.bytes();
            budget.hold(bytes - std::mem::replace(&mut held, bytes))?;
        }
        Err(OutOfBudget)
    }

    fn entry(&self, (State { cat, block, open }, moves): (State<u32>, u32)) -> Entry {
        let [cat, block] = [cat, block].map(|cell| self.squares.square(cell as Cell));
        Entry { state: State { cat, block, open }, moves }
    }

    /// Frees what only `parent` and the route need, which is most of the memory.
    pub(super) fn without_arrivals(mut self) -> Self {
        self.search.arrivals = Vec::new();
        self
    }

    /// The states taken, in no particular order.
    pub fn taken(&self) -> impl Iterator<Item = State> {
        self.search.taken.iter().map(|state| self.entry((state, 0)).state)
    }

    /// The queue, in the order in which it would leave.
    pub fn waiting(&self) -> impl Iterator<Item = Entry> {
        self.search.waiting().map(|queued| self.entry(queued))
    }

    /// Which state, counted from 0, the latest was reached from; none for the first.
    pub fn parent(&self) -> Option<usize> {
        Some(self.search.arrivals.get(1..)?.last()?.from as usize)
    }
}
