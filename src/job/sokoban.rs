//! Answering one Sokoban level.

use super::case::{Case, Solve};
use super::options::Job;
use super::record::{Record, Status};
use super::submissions::Attempt;
use super::task::with;
use crate::error::{Error, Result};
use crate::figure::{Feedback, Figure, SokobanFigure};
use crate::sokoban::{Answer, Comparison, InputFormat, Level, Optimize, Outcome, Replay, Search};

/// Where a level's moves came from.
enum Found {
    Nothing,
    Given(Replay),
    /// Stored with the level, or searched for.
    Solution(Outcome),
    Compared(Comparison),
    Textbook(Search),
}

impl Found {
    fn figure<'a>(&'a self, level: &'a Level) -> SokobanFigure<'a> {
        match self {
            Self::Nothing => SokobanFigure::puzzle(level),
            Self::Given(replay) => SokobanFigure::replay(replay),
            Self::Solution(outcome) => SokobanFigure::outcome(level, outcome),
            Self::Compared(comparison) => SokobanFigure::comparison(comparison),
            Self::Textbook(search) => SokobanFigure::search(search),
        }
    }

    /// What a collection keeps. Only a solution replaces the stored one.
    fn solution(&self, level: &Level, record: &mut Record) -> Option<Replay> {
        match self {
            Self::Solution(Outcome::Solved(replay)) => return Some(replay.clone()),
            Self::Given(replay) if replay.is_solved() => return Some(replay.clone()),
            Self::Given(_) => {
                record.warnings.push("the moves do not solve the level, and are not kept".into())
            }
            _ => {}
        }
        level.stored_solution()
    }
}

impl Job {
    /// Only a cat's level has a search to show.
    fn shows_search_of(&self, level: &Level) -> bool {
        self.shows_search() && level.format() == InputFormat::Judge
    }

    /// Without a budget, a search only checks that it can be made.
    fn rehearse(&self, level: &Level) -> Result<Found> {
        let solver = self.solver().max_states(0);
        match self.shows_search_of(level) {
            true => solver.search(level).map(|_| Found::Nothing),
            false => solver.solve(level).map(|_| Found::Nothing),
        }
    }
}

impl Case<'_> {
    pub(super) fn level(
        &self,
        level: &Level,
        attempt: Option<&Attempt>,
        solve: Solve<'_>,
        record: &mut Record,
    ) -> Result<Option<Figure>> {
        let job = &self.task.job;
        record.title = level.title().map(str::to_owned);
        record.set_grid(level.columns() as u64, level.rows() as u64);
        let found = match attempt {
            Some(attempt) => self.mark(level, attempt, solve, record),
            None => self.find_moves(level, solve, record),
        };
        let found = found.map_err(|error| {
            // A failed case has no warnings, and a slip in the board may be the cause.
            let slip = level.warning().filter(|_| error.hint().is_none());
            self.blame(with(error, slip, |error, slip| error.with_hint(slip.to_string())))
        })?;
        if job.list {
            self.list(level, record);
        }
        if attempt.is_none() {
            self.describe(&found, level, record);
        }
        if job.writes_collection() {
            record.entry = Some(level.entry(found.solution(level, record).as_ref()));
        }
        let mut figure = found.figure(level).trails(!job.no_trail).coordinates(job.coordinates);
        figure.has_dead_squares = job.dead_squares;
        if let Some((attempt, student)) = attempt.zip(self.id.submission.as_deref()) {
            let (case, answer) = (self.id.number, &attempt.submitted.answer);
            let is_true =
                if let Found::Solution(best) = &found { answer.is_true(best) } else { None };
            figure.feedback = solve.map(|_| Feedback { student, case, answer, is_true });
        }
        // A dry run, or a default view that is for the other game, leaves only the board.
        let has_view = !(job.compares() || job.shows_search())
            || matches!(found, Found::Compared(_) | Found::Textbook(_));
        figure = with(figure, job.sokoban_view.filter(|_| has_view), SokobanFigure::view);
        figure = with(figure, job.route, SokobanFigure::route);
        figure = with(figure, job.tile, SokobanFigure::tile);
        figure = with(figure, job.step, SokobanFigure::at_steps);
        self.figure(&figure, SokobanFigure::still, SokobanFigure::animation)
    }

    fn blame(&self, error: Error) -> Error {
        with(error, self.id.source.as_ref(), |error, source| source.blame(error))
    }

    fn find_moves(&self, level: &Level, solve: Solve<'_>, record: &mut Record) -> Result<Found> {
        let job = &self.task.job;
        record.warnings.extend(
            self.task.moves.iter().flat_map(|moves| moves.warnings()).map(Error::to_string),
        );
        let moves = self.task.moves.as_deref().map(|moves| job.unblocked(moves, level, record));
        let moves = moves.as_deref();
        let given = moves.filter(|_| !job.compares()).map(|moves| level.replay(moves));
        let given = given.transpose().map_err(|error| {
            // A failed case has no warnings, and a guess may be the cause.
            let remedy = "--skip-blocked passes over such moves".to_owned();
            error.with_hint([&record.warnings[..], &[remedy]].concat().join("; "))
        })?;
        let mut stored = || {
            let stored =
                (job.optimize.is_none() && moves.is_none()).then(|| level.try_stored_moves())?;
            let named = |warning| self.blame(warning).to_string();
            record.warnings.extend(stored.warnings.into_iter().map(named));
            stored.replay
        };
        if job.exam.is_some() && !job.key {
            // A paper must not ask what its key cannot answer.
            return job.rehearse(level);
        } else if job.list || job.shows_start(level) {
            return Ok(Found::Nothing);
        } else if let Some(replay) = given {
            return Ok(Found::Given(replay));
        } else if let Some(replay) = stored() {
            return Ok(Found::Solution(Outcome::Solved(replay)));
        }
        let Some(solve) = solve else { return job.rehearse(level) };
        let solver = job.solver();
        if job.shows_search_of(level) {
            return solver.search(level).map(Found::Textbook);
        }
        Ok(match (moves, solve(&solver, level)?) {
            (Some(moves), best) => Found::Compared(solver.compare_to(best, level, moves)),
            (None, Outcome::GaveUp) if job.settles(level) => {
                let any = solve(&solver.optimize(Optimize::None), level)?;
                if any.replay().is_some() {
                    let warning = "the search for the fewest pushes gave up, so this solution may \
                        not be the best; --optimize none finds it at once";
                    record.warnings.push(warning.into());
                    record.optimal = Some(false);
                }
                Found::Solution(any)
            }
            (None, outcome) => Found::Solution(outcome),
        })
    }

    /// Judges a submitted answer by the level's one search.
    fn mark(
        &self,
        level: &Level,
        attempt: &Attempt,
        solve: Solve<'_>,
        record: &mut Record,
    ) -> Result<Found> {
        let (job, answer) = (&self.task.job, &attempt.submitted.answer);
        record.warnings.extend(attempt.submitted.warnings.iter().map(Error::to_string));
        let Some(solve) = solve else { return job.rehearse(level) };
        let solver = job.solver();
        let best = attempt.best.get_or_init(|| solve(&solver, level)).clone()?;
        let gave_up = matches!(best, Outcome::GaveUp);
        let found = match answer {
            Answer::Moves(moves) => {
                let moves = job.unblocked(moves, level, record);
                let comparison = solver.compare_to(best, level, &moves);
                record.set_comparison(&comparison);
                Found::Compared(comparison)
            }
            _ => {
                record.set_answer(answer, &best);
                Found::Solution(best)
            }
        };
        if record.verdict.is_none() {
            record.status = Some(Status::GaveUp);
        }
        if gave_up && (attempt.is_first || record.gave_up()) {
            let warning =
                "the search gave up, and no best route is known; try a larger --max-states";
            record.warnings.push(warning.into());
        }
        Ok(found)
    }

    fn list(&self, level: &Level, record: &mut Record) {
        record.solution = level.stored_solution().map(|replay| replay.lurd());
        let title = level.title().unwrap_or("-").replace(char::is_control, " ");
        let size = format!("{}x{}", level.columns(), level.rows());
        let solution = if record.solution.is_some() { "solution" } else { "-" };
        record.listing = Some(format!("{}\t{title}\t{size}\t{solution}", self.id.number));
    }

    fn describe(&self, found: &Found, level: &Level, record: &mut Record) {
        let searched = match found {
            Found::Nothing => return,
            Found::Given(replay) => return record.set_replay(replay),
            Found::Solution(outcome) => {
                record.set_outcome(outcome);
                outcome
            }
            Found::Textbook(search) => {
                (record.states, record.layers) = (Some(search.states()), Some(search.layers()));
                record.set_outcome(search.outcome());
                search.outcome()
            }
            Found::Compared(comparison) => {
                record.set_comparison(comparison);
                comparison.best()
            }
        };
        if matches!(searched, Outcome::GaveUp) {
            let job = &self.task.job;
            let can_relax = level.format() == InputFormat::Classic
                && !(job.optimize == Some(Optimize::None) || job.settles(level) || job.key);
            let advice = match found {
                Found::Solution(_) if can_relax => {
                    "--optimize none or a larger --max-states, or give a solution with --moves"
                }
                Found::Solution(_) => "a larger --max-states, or give a solution with --moves",
                _ => "a larger --max-states",
            };
            let doubt = match found {
                Found::Compared(_) => "no best route is known",
                _ => "the level may still have a solution",
            };
            record.warnings.push(format!("the search gave up, and {doubt}; try {advice}"));
            record.status = Some(Status::GaveUp);
        }
    }
}
