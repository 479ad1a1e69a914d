//! Given moves, judged against a best route.

use std::cmp::Ordering;

use serde::Serialize;

use super::{Loss, Optimize, Outcome, Solver};
use crate::error::Result;
use crate::sokoban::{Fault, InputFormat, Level, Moves, Replay};

/// The first thing that is wrong with given moves. It serialises to its name in `--json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// Nothing: the search found no better route.
    Best,
    /// They solve the map, but open more doors than they need to.
    MoreDoors,
    /// They solve the level, but with more pushes than they need.
    MorePushes,
    /// They solve it, but with more moves than they need.
    MoreMoves,
    /// They are legal, and do not end solved.
    Unsolved,
    /// One of them breaks the rules.
    Illegal,
}

impl Verdict {
    /// What a route that gets this verdict has too many of.
    pub(crate) fn count(self, replay: &Replay) -> usize {
        match self {
            Self::MoreDoors => replay.doors(),
            Self::MorePushes => replay.pushes(),
            _ => replay.moves(),
        }
    }
}

/// Given moves beside a best route; made by [`Solver::compare`].
#[derive(Clone, Debug)]
pub struct Comparison {
    given: Replay,
    best: Outcome,
    pub(crate) fault: Option<Fault>,
    /// Where legal moves make the level unsolvable.
    pub(crate) loss: Option<Loss>,
    /// The ways to lose, in the order in which they count.
    pub(crate) aims: &'static [Verdict],
}

impl Solver {
    /// Plays `moves` as far as they are legal, and judges them by this solver's aim.
    ///
    /// ```
    /// use gridreel::sokoban::{Level, Solver, Verdict};
    ///
    /// let level: Level = "1 5  .jb.x".parse()?;
    /// let comparison = Solver::new().compare(&level, &"lrrr".parse()?)?;
    /// assert_eq!(comparison.verdict(), Some(Verdict::MoreMoves));
    /// # Ok::<(), gridreel::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The boxes and goals differ in number.
    pub fn compare(&self, level: &Level, moves: &Moves) -> Result<Comparison> {
        Ok(self.compare_to(self.solve(level)?, level, moves))
    }

    /// As [`Solver::compare`], with what this solver has `found` for the level already.
    pub(crate) fn compare_to(&self, found: Outcome, level: &Level, moves: &Moves) -> Comparison {
        use Verdict::{MoreDoors, MoreMoves, MorePushes};
        let aims: &[Verdict] = match (level.format(), self.optimize) {
            (InputFormat::Judge, _) if self.fewest_moves_first => &[MoreMoves, MoreDoors],
            (InputFormat::Judge, _) => &[MoreDoors, MoreMoves],
            (_, Optimize::Pushes) => &[MorePushes, MoreMoves],
            (_, Optimize::Moves) => &[MoreMoves],
            (_, Optimize::None) => &[],
        };
        let (given, fault) = Replay::up_to_fault(level, moves.directions());
        let counts = |replay| aims.iter().map(move |aim| aim.count(replay));
        // Among routes with the fewest pushes, the search may miss the one with the fewest moves.
        let is_better = |best| counts(&given).cmp(counts(best)) == Ordering::Less;
        let wins = fault.is_none() && given.is_solved() && found.replay().is_some_and(is_better);
        let best = if wins { Outcome::Solved(given.clone()) } else { found };
        let may_be_lost = fault.is_none() && !given.is_solved();
        let loss = may_be_lost.then(|| Loss::find(&given, &best)).flatten();
        Comparison { given, best, fault, loss, aims }
    }
}

impl Comparison {
    /// `None` if the moves solve the level and the search gave up.
    pub fn verdict(&self) -> Option<Verdict> {
        if self.fault.is_some() {
            return Some(Verdict::Illegal);
        } else if !self.given.is_solved() {
            return Some(Verdict::Unsolved);
        }
        let best = self.best.replay()?;
        let lost = self.aims.iter().find(|aim| aim.count(&self.given) > aim.count(best));
        Some(lost.copied().unwrap_or(Verdict::Best))
    }

    /// The given moves, up to the first illegal one.
    pub fn given(&self) -> &Replay {
        &self.given
    }

    /// What the search found.
    pub fn best(&self) -> &Outcome {
        &self.best
    }
}
