//! The beats of a search: the first states one by one, and then ever more at a time.

use std::collections::BTreeSet;

use crate::scene::Beat;
use crate::sokoban::Search;
use crate::wording::Wording;

/// In seconds.
const OPENING: f64 = 1.2;
const SLOW: f64 = 0.6;
const QUICK: f64 = 0.12;
const NEW_COLUMN: f64 = 0.8;
const ALL_NEW_COLUMNS: f64 = 4.8;
const TRACE: f64 = 2.4;

/// The states that are shown slowly, and about how many more are shown.
const SLOW_STATES: u64 = 8;
const QUICK_STATES: u64 = 84;

/// A search of no more states than this is slow throughout.
const FEW_STATES: u64 = 36;

#[derive(Clone, Copy)]
pub(super) struct Act {
    /// The number of states taken.
    pub number: u64,
    /// Whether the best route is being traced back.
    pub traces: bool,
}

/// From `first` states taken to `last`.
pub(super) fn script(
    search: &Search,
    [first, last]: [u64; 2],
    wording: &Wording,
) -> Vec<(Beat, Act)> {
    let slow_until = if last - first <= FEW_STATES { last } else { first + SLOW_STATES };
    let columns = search.layers.chunk_by(|a, b| a.open.count_ones() == b.open.count_ones());
    let starts = columns.skip(1).map(|layers| layers[0].first);
    let starts: Vec<u64> = starts.filter(|start| (first + 1..=last).contains(start)).collect();

    // Each column has the same time, however many states it has, and speeds up through it.
    let mut numbers: BTreeSet<u64> = (first..=slow_until).collect();
    let bounds: Vec<u64> =
        [first].into_iter().chain(starts.iter().copied()).chain([last]).collect();
    let each = QUICK_STATES.div_ceil(bounds.len() as u64 - 1);
    for pair in bounds.windows(2) {
        numbers
            .extend((1..=each).map(|at| pair[0] + (pair[1] - pair[0]) * at * at / (each * each)));
    }
    let beat = |number: u64| {
        let seconds = match number {
            _ if number == first => OPENING,
            _ if starts.contains(&number) => NEW_COLUMN.min(ALL_NEW_COLUMNS / starts.len() as f64),
            _ if number <= slow_until || number == last => SLOW,
            _ => QUICK,
        };
        let mut name = wording.search.state(wording.numbers.whole(number));
        let column =
            search.layers.iter().find(|layer| layer.first == number && starts.contains(&number));
        if let Some(layer) = column {
            name +=
                &format!(": {}", wording.sokoban.doors_opened(layer.open.count_ones() as usize));
        }
        let beat = Beat::pause(seconds).named(name).numbered(number).marked(column.is_some());
        (beat, Act { number, traces: false })
    };
    let mut script: Vec<_> = numbers.into_iter().map(beat).collect();
    if last == search.states() && search.route().is_some() {
        let trace = Beat::motion(TRACE).named(wording.search.route).numbered(last).marked(true);
        script.push((trace, Act { number: last, traces: true }));
    }
    script
}
