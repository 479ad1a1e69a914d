//! The solvers, behind one builder.

mod budget;
mod cat;
mod classic;
mod compare;
mod dead_squares;
mod floor;
mod loss;
mod reach;
mod sides;
mod textbook;
mod walk;

pub(crate) use budget::Watcher;
pub use compare::{Comparison, Verdict};
pub(crate) use loss::{Cause, Loss};
pub use textbook::Search;
pub(crate) use textbook::{Entry, Layer, Run, State, door_letters};

use super::{Direction, InputFormat, Level, Replay};
use crate::error::{Error, Result};
use crate::input::counted;
use budget::{Budget, Budgeted, OutOfBudget};

/// What a solution of a classic level has the fewest of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Optimize {
    /// Pushes, and then moves as far as a bounded extra effort finds them.
    #[default]
    Pushes,
    /// Moves, pushes included. This is the slowest search.
    Moves,
    /// Nothing: any solution will do, and is then shortened. This solves the most levels.
    None,
}

/// How a search ended.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Outcome {
    /// It found this solution.
    Solved(Replay),
    /// It proved that there is no solution.
    Unsolvable,
    /// Its budget ran out first.
    GaveUp,
}

impl Outcome {
    fn of(level: &Level, found: Budgeted<Option<Vec<Direction>>>) -> Result<Self> {
        Ok(match found {
            // No search is trusted: the rules themselves play what it found.
            Ok(Some(directions)) => {
                let replay = Replay::new(level, &directions)?;
                if replay.is_solved() { Self::Solved(replay) } else { Self::GaveUp }
            }
            Ok(None) => Self::Unsolvable,
            Err(OutOfBudget) => Self::GaveUp,
        })
    }

    pub(crate) fn replay(&self) -> Option<&Replay> {
        if let Self::Solved(replay) = self { Some(replay) } else { None }
    }
}

/// The settings of a search.
///
/// Budgets count work and not seconds, so a level gives the same outcome on any machine.
/// Searches on several threads share one allowance of memory: those that outgrow it take turns.
///
/// ```
/// use gridreel::sokoban::{Level, Optimize, Outcome, Solver};
///
/// let level: Level = "6#|#4-#|#+$--#|#4-#|6#".parse()?;
/// let outcome = Solver::new().optimize(Optimize::Moves).solve(&level)?;
/// assert!(matches!(outcome, Outcome::Solved(replay) if replay.moves() == 5));
/// # Ok::<(), gridreel::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Solver {
    optimize: Optimize,
    fewest_moves_first: bool,
    max_states: Option<u64>,
    watcher: Option<Watcher>,
}

impl Solver {
    /// A search for the fewest pushes, within about half a minute and under 1 GiB.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the aim for classic levels. It does not affect judge maps.
    pub fn optimize(mut self, optimize: Optimize) -> Self {
        self.optimize = optimize;
        self
    }

    /// Sets the aim for judge maps: if true, the fewest moves and then the fewest doors, where the
    /// judge asks for the fewest doors and then the fewest moves. It does not affect classic levels.
    pub fn fewest_moves_first(mut self, moves_first: bool) -> Self {
        self.fewest_moves_first = moves_first;
        self
    }

    /// Gives up after this many states. A large count lifts the default bounds on time and memory.
    pub fn max_states(mut self, states: u64) -> Self {
        self.max_states = Some(states);
        self
    }

    /// Tells a watcher how far each search has come, about ten times a second.
    #[cfg(feature = "cli")]
    pub(crate) fn watched(mut self, watcher: Option<Watcher>) -> Self {
        self.watcher = watcher;
        self
    }

    /// Searches on the calling thread.
    ///
    /// # Errors
    ///
    /// The boxes and goals differ in number.
    pub fn solve(&self, level: &Level) -> Result<Outcome> {
        let (boxes, goals) = (level.boxes().len(), level.goals().len());
        if boxes != goals {
            let (boxes, goals) = (counted(boxes, "box", "boxes"), counted(goals, "goal", "goals"));
            let message = format!("{boxes}, {goals}: a level needs as many boxes as goals");
            return Err(Error::input(message).at(level.position()));
        }
        let budget = &mut Budget::new(self.max_states);
        let is_exact = level.format() == InputFormat::Classic && self.optimize != Optimize::None;
        budget.watch(self.watcher.clone(), is_exact);
        let found = match level.format() {
            _ if level.boxes() == level.goals() => Ok(Some(Vec::new())),
            InputFormat::Judge => cat::solve(level, self.fewest_moves_first, budget),
            InputFormat::Classic => classic::solve(level, self.optimize, budget),
        };
        Ok(self.adopt(Outcome::of(level, found)?))
    }

    /// The outcome as one that this solver found.
    pub(crate) fn adopt(&self, mut outcome: Outcome) -> Outcome {
        if let Outcome::Solved(replay) = &mut outcome {
            let is_judge = replay.level().format() == InputFormat::Judge;
            replay.puts_moves_first = is_judge && self.fewest_moves_first;
        }
        outcome
    }
}

impl Level {
    /// Searches with the default [`Solver`].
    ///
    /// # Errors
    ///
    /// The boxes and goals differ in number.
    pub fn solve(&self) -> Result<Outcome> {
        Solver::new().solve(self)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Mutex};

    use super::*;

    #[test]
    fn a_watcher_hears_how_much_of_the_budget_is_spent() {
        let heard = Arc::new(Mutex::new(Vec::new()));
        let ear = Arc::clone(&heard);
        let mut budget = Budget::new(None);
        let tell =
            move |now: budget::Progress| ear.lock().unwrap().push((now.spent, now.could_relax));
        budget.watch(Some(Watcher(Arc::new(tell))), true);
        assert!([5, 40_000_000, 1_960_000_000].into_iter().all(|work| budget.work(work).is_ok()));
        assert_eq!(*heard.lock().unwrap(), [(10, false), (500, true)]);
    }
}
