//! The move after which a level can no longer be solved.
//!
//! Only a push can lose a level, and what is lost stays lost, so the pushes can be bisected.

use std::collections::BTreeSet;

use super::budget::Budget;
use super::{Optimize, Outcome, cat, classic};
use crate::sokoban::level::{Board, Notes};
use crate::sokoban::{Direction, InputFormat, Level, Replay, Square, Step, Tile};

/// For all the searches about one route: about a second. Each may use half of what is left.
const MOST_WORK: u64 = 120_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The box is on a dead square that is a corner.
    Corner,
    DeadSquare,
    /// These boxes hold each other, and some are not on goals.
    Frozen(BTreeSet<Square>),
    /// Only a search shows it.
    Search,
}

#[derive(Clone, Debug)]
pub(crate) struct Loss {
    /// The moves up to the losing push, and with it.
    pub replay: Replay,
    /// Whether the position before that push is known to have a solution.
    pub is_first: bool,
    pub cause: Cause,
}

impl Loss {
    /// The first push of `given` that is proved to lose. `best` is the outcome for the start.
    pub(super) fn find(given: &Replay, best: &Outcome) -> Option<Self> {
        let (level, steps) = (given.level(), given.steps());
        // The numbers of moves at which the boxes stand anew.
        let pushes = (1..=steps.len()).filter(|moves| steps[moves - 1].pushes());
        let stops: Vec<usize> = std::iter::once(0).chain(pushes).collect();
        let (position, dead) = (|moves| level.after(&steps[..moves]), level.dead_squares());
        let is_stuck = |now: Level| {
            now.boxes().iter().any(|at| dead.contains(at))
                || now.frozen_boxes().iter().any(|at| now.goals().binary_search(at).is_err())
        };
        let stuck = stops.partition_point(|moves| !is_stuck(position(*moves)));
        if stuck == 0 || matches!(best, Outcome::Unsolvable) {
            return None;
        }

        let mut solvable = best.replay().map(|best| {
            let shared = steps.iter().zip(best.steps()).take_while(|(a, b)| a == b).count();
            stops.partition_point(|moves| *moves <= shared) - 1
        });
        // The stop at `high` is lost, or is past the last. None up to `low` can be proved so.
        let (mut low, mut high) = (solvable.unwrap_or(0), stuck);
        // Most routes are lost by the push that gets them stuck or not at all, so the stop before
        // that is tried first.
        let (mut middle, mut work) = (high - 1, MOST_WORK);
        while low < middle {
            match is_solvable(&position(stops[middle]), &mut work) {
                Some(false) => high = middle,
                Some(true) => (low, solvable) = (middle, Some(middle)),
                None => low = middle,
            }
            middle = low.midpoint(high);
        }

        let moves = *stops.get(high)?;
        let (directions, pushed) = (steps.iter().map(|step| step.direction()), steps[moves - 1]);
        let cause = match pushed.to().toward(pushed.direction()) {
            _ if high < stuck => Cause::Search,
            at if !dead.contains(&at) => Cause::Frozen(group(at, position(moves).frozen_boxes())),
            at if level.is_cornered(at, |_| false) => Cause::Corner,
            _ => Cause::DeadSquare,
        };
        let replay = Replay::up_to_fault(level, &Vec::from_iter(directions.take(moves))).0;
        Some(Self { replay, is_first: solvable == Some(high - 1), cause })
    }

    /// The number of the losing move, from 1.
    pub fn number(&self) -> usize {
        self.replay.moves()
    }

    pub fn push(&self) -> Step {
        self.replay.steps()[self.number() - 1]
    }

    /// Where it leaves its box.
    pub fn square(&self) -> Square {
        self.push().to().toward(self.push().direction())
    }
}

/// `None` if half of the `work` that is left does not tell.
fn is_solvable(level: &Level, work: &mut u64) -> Option<bool> {
    let budget = &mut Budget::new(None);
    budget.allow_work(*work / 2);
    let found = match level.format() {
        _ if level.boxes() == level.goals() => return Some(true),
        InputFormat::Judge => cat::solve(level, false, budget),
        InputFormat::Classic => classic::solve(level, Optimize::Pushes, budget),
    };
    *work = work.saturating_sub(budget.work_done());
    Some(found.ok()?.is_some())
}

/// Those of `boxes` that are connected to the one on `first`.
fn group(first: Square, mut boxes: BTreeSet<Square>) -> BTreeSet<Square> {
    let (mut group, mut waiting) = (BTreeSet::new(), vec![first]);
    while let Some(at) = waiting.pop() {
        if boxes.remove(&at) {
            group.insert(at);
            waiting.extend(Direction::ALL.map(|way| at.toward(way)));
        }
    }
    group
}

impl Level {
    /// The level that starts where `steps` end. An open door is floor in it.
    fn after(&self, steps: &[Step]) -> Self {
        let mut tiles: Vec<Tile> = self.squares().map(|at| self.tile(at)).collect();
        let mut boxes: BTreeSet<Square> = self.boxes().iter().copied().collect();
        for step in steps {
            if step.pushes() {
                boxes.remove(&step.to());
                boxes.insert(step.to().toward(step.direction()));
            } else if let Some(index) = self.index(step.to()) {
                tiles[index] = Tile::Floor;
            }
        }
        let board = Board {
            format: self.format(),
            position: self.position(),
            columns: self.columns(),
            tiles,
            player: steps.last().map_or(self.player(), |step| step.to()),
            boxes: boxes.into_iter().collect(),
            goals: self.goals().to_vec(),
            warning: None,
        };
        Self::new(board, Notes::default())
    }
}
