//! The textbook search, and what it counted.

mod dijkstra;
mod run;
mod state_set;

use std::ops::ControlFlow;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(crate) use run::{Entry, Run};
pub(crate) use state_set::State;

use super::{Outcome, Solver};
use crate::error::{Result, refuse};
use crate::limits;
use crate::sokoban::{InputFormat, Level, Replay};

/// The states that have one set of doors open.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layer {
    pub open: u32,
    /// Its first state, and that state's number, from 1.
    pub start: Entry,
    pub first: u64,
    pub states: u64,
}

/// A finished run of the textbook search on a judge's map; made by [`Solver::search`].
#[derive(Clone, Debug)]
pub struct Search {
    pub(crate) level: Level,
    /// In the order in which they were reached.
    pub(crate) layers: Vec<Layer>,
    /// The last state taken and the run as it ended, unless it gave up.
    pub(crate) end: Option<(Entry, Arc<Run>)>,
    outcome: Outcome,
    max_states: Option<u64>,
}

impl Solver {
    /// Runs Dijkstra's search over (cat, block, open doors) as a course presents it, to be counted
    /// or drawn. [`Solver::solve`] finds the same answer much sooner. Only
    /// [`Solver::max_states`] affects it, and the default finishes any map of the judge's size.
    ///
    /// ```
    /// use gridreel::sokoban::Solver;
    ///
    /// let search = Solver::new().search(&"2 4  jb#x ....".parse()?)?;
    /// assert_eq!(search.states(), 24);
    /// assert_eq!(search.layers(), [("".into(), 6), ("A".into(), 18)]);
    /// # Ok::<(), gridreel::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The level is a classic one, or has more than 26 doors.
    pub fn search(&self, level: &Level) -> Result<Search> {
        let is_classic = level.format() != InputFormat::Judge;
        refuse(is_classic, "the textbook search is for a judge's map, not a classic level")?;
        limits::SEARCHED_DOORS.check(level.doors().len() as u64)?;
        let (mut layers, mut index_of) = (Vec::<Layer>::new(), FxHashMap::default());
        let (mut run, mut last) = (Run::new(level), None);
        let found = run.finish(self.max_states, |number, taken, _| {
            if let Some(start @ Entry { state, .. }) = taken {
                let index = *index_of.entry(state.open).or_insert_with(|| {
                    layers.push(Layer { open: state.open, start, first: number, states: 0 });
                    layers.len() - 1
                });
                layers[index].states += 1;
            }
            last = taken;
            ControlFlow::Continue(())
        });
        let end = last.filter(|_| found.is_ok()).map(|last| (last, run.without_arrivals().into()));
        let outcome = Outcome::of(level, found)?;
        Ok(Search { level: level.clone(), layers, end, outcome, max_states: self.max_states })
    }
}

impl Search {
    /// How it ended.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// How many states it took from the queue.
    pub fn states(&self) -> u64 {
        self.layers.iter().map(|layer| layer.states).sum()
    }

    /// Those states by their open doors, which are lettered in reading order. Sets of fewer doors
    /// come first.
    pub fn layers(&self) -> Vec<(String, u64)> {
        let named = self.layers.iter().map(|layer| (door_letters(layer.open), layer.states));
        let mut named: Vec<_> = named.collect();
        named.sort_by(|a, b| (a.0.len(), &a.0).cmp(&(b.0.len(), &b.0)));
        named
    }

    pub(crate) fn route(&self) -> Option<&Replay> {
        self.outcome.replay()
    }

    /// Runs it again, which costs less than keeping its states. `visit` gets how many are taken
    /// and the latest, first for none, up to state `last`.
    pub(crate) fn watch(&self, last: u64, mut visit: impl FnMut(u64, Option<Entry>, &Run)) {
        // The run ended well before, or at the same state.
        let _ = Run::new(&self.level).finish(self.max_states, |number, taken, search| {
            visit(number, taken, search);
            if number < last { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    }
}

/// The letters of a set of doors.
pub(crate) fn door_letters(open: u32) -> String {
    ('A'..='Z').zip(0..).filter(|(_, bit)| open >> bit & 1 == 1).map(|(letter, _)| letter).collect()
}
