//! Answering one Sokoban level.

use gridreel::SokobanFigure;
use gridreel::sokoban::{self, InputFormat, Level, Optimize, Replay, Solver};

use super::origin::Origin;
use super::record::Record;
use crate::cli::console::printable;
use crate::cli::failure::{Fallible, forbid};
use crate::cli::job::SokobanWork;
use crate::cli::values::Step;

/// Where a level's moves came from.
pub(super) enum Found {
    Nothing,
    Given(Replay),
    Searched(sokoban::Outcome),
}

impl Found {
    fn replay(&self) -> Option<&Replay> {
        match self {
            Self::Given(replay) | Self::Searched(sokoban::Outcome::Solved(replay)) => Some(replay),
            _ => None,
        }
    }

    pub fn figure<'a>(&'a self, level: &'a Level, work: &SokobanWork) -> SokobanFigure<'a> {
        let figure = match self {
            Self::Nothing => SokobanFigure::puzzle(level),
            Self::Given(replay) => SokobanFigure::replay(replay),
            Self::Searched(outcome) => SokobanFigure::outcome(level, outcome),
        };
        let figure = figure.view(work.view).trails(work.has_trails);
        let figure = work.tile.map_or(figure, |pixels| figure.tile(pixels));
        match work.step {
            Some(Step::After(moves)) => figure.step(moves),
            Some(Step::Last) => figure.step(self.replay().map_or(0, Replay::moves)),
            None => figure,
        }
    }
}

/// Refuses an option that the kind of input rules out.
pub(super) fn check_input(work: &SokobanWork, levels: &[gridreel::Result<Level>]) -> Fallible<()> {
    let is_judge = levels.iter().flatten().any(|level| level.format() == InputFormat::Judge);
    let message =
        "--optimize is for classic levels: a judge's map always gets the fewest doors, then moves";
    forbid(is_judge && work.optimize.is_some() && !work.optimize_is_default, &["optimize"], message)
}

pub(super) fn answer(
    level: &Level,
    work: &SokobanWork,
    origin: &Origin,
    is_dry_run: bool,
    record: &mut Record,
) -> Fallible<Found> {
    level.title().into_iter().for_each(|title| record.set("title", title));
    let given = work.moves.as_ref().map(|moves| level.replay(moves)).transpose()?;
    let stored = || level.stored_solution().filter(|_| work.optimize.is_none());
    let found = if work.is_list {
        list(level, origin, record);
        Found::Nothing
    } else if work.step == Some(Step::After(0)) {
        Found::Nothing
    } else if let Some(replay) = given.or_else(stored) {
        Found::Given(replay)
    } else if is_dry_run {
        // Without a budget this only checks that the level can be searched.
        Solver::new().max_states(0).solve(level)?;
        Found::Nothing
    } else {
        Found::Searched(work.solver.solve(level)?)
    };
    describe(&found, level, work, record);
    record.set("columns", level.columns());
    record.set("rows", level.rows());
    Ok(found)
}

fn list(level: &Level, origin: &Origin, record: &mut Record) {
    let (stored, title) = (level.stored_solution(), printable(level.title().unwrap_or("-")));
    let (number, solution) =
        (origin.number.unwrap_or(1), if stored.is_some() { "solution" } else { "-" });
    record.line =
        Some(format!("{number}\t{title}\t{}x{}\t{solution}", level.columns(), level.rows()));
    stored.into_iter().for_each(|replay| record.set("solution", replay.lurd()));
}

fn describe(found: &Found, level: &Level, work: &SokobanWork, record: &mut Record) {
    let is_judge = level.format() == InputFormat::Judge;
    match (found.replay(), found) {
        (Some(replay), _) => {
            let (moves, lurd) = (replay.moves(), replay.lurd());
            let counts = match is_judge {
                true => format!("{} {moves}", replay.doors()),
                false => {
                    format!("{moves} {} {}", replay.pushes(), if moves == 0 { "-" } else { &lurd })
                }
            };
            record.answer(if replay.is_solved() { counts } else { counts + " unsolved" });
            record.set("status", if replay.is_solved() { "solved" } else { "unsolved" });
            if is_judge {
                record.set("doors", replay.doors());
            }
            record.set("moves", moves);
            record.set("pushes", replay.pushes());
            record.set("solution", lurd);
        }
        (None, Found::Searched(sokoban::Outcome::Unsolvable)) => {
            record.answer("-1".into());
            record.set("status", "unsolvable");
        }
        (None, Found::Searched(_)) => {
            record.answer("?".into());
            record.set("status", "gave-up");
            record.gave_up = Some(match is_judge || work.optimize == Some(Optimize::None) {
                true => "try a larger --max-states, or give a solution with --moves",
                false => {
                    "try --optimize none or a larger --max-states, or give a solution with --moves"
                }
            });
        }
        (None, _) => {}
    }
}
