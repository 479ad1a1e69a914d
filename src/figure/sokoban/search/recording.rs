//! What the search views keep of a run: a few moments, and where the pieces have been.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::sokoban::{Entry, Run, Search, Square, State};

/// The entries of the queue that are shown.
pub(super) const QUEUE_ROWS: usize = 4;

/// The search just after a state is taken.
#[derive(Default)]
pub(super) struct Snapshot {
    pub number: u64,
    /// `None` before the first.
    pub taken: Option<Entry>,
    pub queue: Vec<Entry>,
    /// The states so far in each layer that is drawn.
    pub counts: Vec<u64>,
}

/// For each square that a piece has been on, the number of the first state that had it there.
#[derive(Clone, Default)]
pub(super) struct Visits {
    pub cat: Vec<(u64, Square)>,
    pub block: Vec<(u64, Square)>,
}

pub(super) struct Recording {
    pub snapshots: BTreeMap<u64, Snapshot>,
    /// For each layer that is drawn.
    pub visits: Vec<Visits>,
}

impl Recording {
    /// `numbers` rise, and `layers` are sets of open doors.
    pub fn new(search: &Search, numbers: &[u64], layers: &[u32]) -> Self {
        let (columns, squares) = (search.level.columns(), search.level.squares().count());
        let index_of: FxHashMap<u32, usize> = layers.iter().copied().zip(0..).collect();
        let mut seen = vec![vec![[false; 2]; squares]; layers.len()];
        let mut visits = vec![Visits::default(); layers.len()];
        let (mut counts, mut snapshots) = (vec![0; layers.len()], BTreeMap::new());
        let mut count = |number: u64, state: State, counts: &mut [u64]| {
            let Some(&layer) = index_of.get(&state.open) else { return };
            counts[layer] += 1;
            let Visits { cat, block } = &mut visits[layer];
            for (piece, (at, firsts)) in
                [(state.cat, cat), (state.block, block)].into_iter().enumerate()
            {
                let is_seen = &mut seen[layer][at.row() * columns + at.column()][piece];
                firsts.extend((!std::mem::replace(is_seen, true)).then_some((number, at)));
            }
        };
        let mut snap = |number: u64, taken: Option<Entry>, run: &Run, counts: &[u64]| {
            let (queue, counts) = (run.waiting().take(QUEUE_ROWS).collect(), counts.to_vec());
            snapshots.insert(number, Snapshot { number, taken, queue, counts });
        };
        match (numbers, &search.end) {
            // A picture of the end does not depend on the order of the states, so needs no second run.
            (&[number], Some((last, run))) if number == search.states() => {
                run.taken().for_each(|state| count(number, state, &mut counts));
                snap(number, Some(*last), run, &counts);
            }
            _ => {
                let mut wanted = numbers.iter().peekable();
                search.watch(numbers.last().copied().unwrap_or(0), |number, taken, run| {
                    taken.inspect(|taken| count(number, taken.state, &mut counts));
                    if wanted.next_if_eq(&&number).is_some() {
                        snap(number, taken, run, &counts);
                    }
                });
            }
        }
        Self { snapshots, visits }
    }
}

/// The state at the start of the best route and after each of its moves; none if there is no route.
pub(super) fn route_states(search: &Search) -> Vec<State> {
    let Some(route) = search.route() else { return Vec::new() };
    let (level, doors) = (&search.level, search.level.doors());
    let mut states = vec![State { cat: level.player(), block: level.boxes()[0], open: 0 }];
    for step in route.steps() {
        let State { block, open, .. } = states[states.len() - 1];
        states.push(State {
            cat: step.to(),
            block: if step.pushes() { block.toward(step.direction()) } else { block },
            open: open | doors.binary_search(&step.to()).map_or(0, |door| 1 << door),
        });
    }
    states
}
