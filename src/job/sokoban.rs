//! Answering one Sokoban level.

use super::case::Case;
use super::options::Key;
use super::record::{Record, Status};
use super::source::{Files, Source};
use super::task::{Task, with};
use super::values::Step;
use crate::error::{Error, Result};
use crate::figure::{Figure, SokobanFigure};
use crate::sokoban::{self, InputFormat, Level, Optimize, Outcome, Replay, Solver};

/// Where a level's moves came from.
enum Found {
    Nothing,
    Given(Replay),
    Searched(Outcome),
}

impl Found {
    fn replay(&self) -> Option<&Replay> {
        match self {
            Self::Given(replay) | Self::Searched(Outcome::Solved(replay)) => Some(replay),
            _ => None,
        }
    }
}

impl Task {
    pub(super) fn levels(&self, source: &Source, files: &dyn Files) -> Result<Vec<Result<Level>>> {
        let job = &self.job;
        let has_map = |levels: &[Result<Level>]| {
            levels.iter().flatten().any(|level| level.format() == InputFormat::Judge)
        };
        let read = |text: &str| match job.input_format {
            Some(format) => sokoban::read_as(text, format),
            None => sokoban::read(text),
        };
        let levels = source.parse(files, |text| match &job.symbols {
            None => read(text),
            // A manifest's default is for its classic levels only.
            Some(symbols) if job.inherited.contains(&Key::Symbols) => match read(text) {
                Ok(maps) if has_map(&maps) => Ok(maps),
                _ => sokoban::read_with(text, symbols),
            },
            Some(symbols) => sokoban::read_with(text, symbols),
        })?;
        if has_map(&levels) && job.optimize.is_some() && !job.inherited.contains(&Key::Optimize) {
            return Err(Error::usage(
                "--optimize is for classic levels: a judge's map always gets the fewest doors, then moves",
            ));
        }
        Ok(levels)
    }
}

impl Case<'_> {
    pub(super) fn level(
        &self,
        level: &Level,
        is_dry_run: bool,
        record: &mut Record,
    ) -> Result<Option<Figure>> {
        let job = &self.task.job;
        record.title = level.title().map(str::to_owned);
        record.set_grid(level.columns() as u64, level.rows() as u64);
        let found = self.find_moves(level, is_dry_run, record);
        let found = found.map_err(|error| with(error, self.id.source.as_ref(), Error::within))?;
        if job.list {
            self.list(level, record);
        }
        self.describe(&found, level, record);
        let mut figure = match &found {
            Found::Nothing => SokobanFigure::puzzle(level),
            Found::Given(replay) => SokobanFigure::replay(replay),
            Found::Searched(outcome) => SokobanFigure::outcome(level, outcome),
        };
        figure = with(figure.trails(!job.no_trail), job.sokoban_view, SokobanFigure::view);
        figure = with(figure, job.tile, SokobanFigure::tile);
        figure = with(figure, job.step, |figure, step| match step {
            Step::After(moves) => figure.step(moves),
            Step::Last => figure.step(found.replay().map_or(0, Replay::moves)),
        });
        self.figure(&figure, SokobanFigure::still, SokobanFigure::animation)
    }

    fn find_moves(&self, level: &Level, is_dry_run: bool, record: &mut Record) -> Result<Found> {
        let job = &self.task.job;
        let given = self.task.moves.as_ref().map(|moves| level.replay(moves)).transpose()?;
        let stored = || {
            let stored = job.optimize.is_none().then(|| level.try_stored_moves())?;
            if let Err(Some(fault)) = &stored {
                record
                    .warnings
                    .push(format!("the stored solution is not used: {}", fault.message()));
            }
            stored.ok()
        };
        if job.list || job.step == Some(Step::After(0)) {
            Ok(Found::Nothing)
        } else if let Some(replay) = given.or_else(stored) {
            Ok(Found::Given(replay))
        } else if is_dry_run {
            // Without a budget this only checks that the level can be searched.
            Solver::new().max_states(0).solve(level).map(|_| Found::Nothing)
        } else {
            let solver = with(Solver::new(), job.optimize, Solver::optimize);
            let solver = with(solver, job.max_states.map(u64::from), Solver::max_states);
            solver.solve(level).map(Found::Searched)
        }
    }

    fn list(&self, level: &Level, record: &mut Record) {
        record.solution = level.stored_solution().map(|replay| replay.lurd());
        let title = level.title().unwrap_or("-").replace(char::is_control, " ");
        let size = format!("{}x{}", level.columns(), level.rows());
        let solution = if record.solution.is_some() { "solution" } else { "-" };
        record.listing = Some(format!("{}\t{title}\t{size}\t{solution}", self.id.number));
    }

    fn describe(&self, found: &Found, level: &Level, record: &mut Record) {
        let is_judge = level.format() == InputFormat::Judge;
        let (answer, status) = match (found.replay(), found) {
            (Some(replay), _) => {
                let (moves, pushes, lurd) = (replay.moves(), replay.pushes(), replay.lurd());
                let counts = match is_judge {
                    true => format!("{} {moves}", replay.doors()),
                    false => format!("{moves} {pushes} {}", if moves == 0 { "-" } else { &lurd }),
                };
                record.doors = is_judge.then(|| replay.doors());
                (record.moves, record.pushes, record.solution) =
                    (Some(moves), Some(pushes), Some(lurd));
                match replay.is_solved() {
                    true => (counts, Status::Solved),
                    false => (counts + " unsolved", Status::Unsolved),
                }
            }
            (None, Found::Searched(Outcome::Unsolvable)) => ("-1".into(), Status::Unsolvable),
            (None, Found::Searched(_)) => {
                let can_relax = !is_judge && self.task.job.optimize != Some(Optimize::None);
                record.warnings.push(format!(
                    "the search gave up, and the level may still have a solution; try {}a larger \
                     --max-states, or give a solution with --moves",
                    if can_relax { "--optimize none or " } else { "" }
                ));
                ("?".into(), Status::GaveUp)
            }
            (None, _) => return,
        };
        (record.answer, record.status) = (Some(answer), Some(status));
    }
}
