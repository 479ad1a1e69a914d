//! Answering one Sokoban level.

use std::borrow::Cow;

use super::case::{Case, Solve};
use super::options::{Job, Key};
use super::output::OutputKind;
use super::record::{Record, Status};
use super::source::Source;
use super::submissions::Attempt;
use super::task::{Task, with};
use crate::error::{Error, Result, refuse};
use crate::figure::{Ability, Feedback, Figure, SokobanFigure, SokobanView, Steps};
use crate::sokoban::{
    self, Answer, Comparison, InputFormat, Level, Moves, Optimize, Outcome, Replay, Search, Solver,
};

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
    pub(super) fn sokoban_view(&self) -> SokobanView {
        let implied = self.has(Key::Submissions).then_some(SokobanView::Compare);
        self.sokoban_view.or(implied).unwrap_or_default()
    }

    pub(super) fn compares(&self) -> bool {
        self.sokoban_view() == SokobanView::Compare
    }

    pub(super) fn shows_search(&self) -> bool {
        self.view().has(Ability::Search)
    }

    /// Whether the job has moves to play, as opposed to a solution to find.
    pub(super) fn is_given_moves(&self) -> bool {
        self.has(Key::Moves) || self.has(Key::Submissions)
    }

    pub(super) fn names_moves(&self) -> bool {
        self.symbols.as_ref().is_some_and(sokoban::Symbols::names_moves)
    }

    /// Whether the levels' own titles reach the output.
    pub(super) fn shows_titles(&self) -> bool {
        let has_heading = !self.bare && (self.title.is_none() || self.sheet.is_some());
        let is_drawn = self.picture().is_some() && has_heading && self.exam.is_none();
        self.list || self.json || is_drawn || self.writes_collection()
    }

    pub(crate) fn writes_collection(&self) -> bool {
        self.kind() == OutputKind::Collection
    }

    /// Whether any solution of `level` will do, once the search for the best has given up.
    fn settles(&self, level: &Level) -> bool {
        level.format() == InputFormat::Classic
            && (self.picture().is_some() || self.writes_collection())
            && !(self.has(Key::Optimize) || self.has(Key::MaxStates))
    }

    /// Whether only the start is asked for, which needs no search.
    pub(super) fn is_puzzle(&self) -> bool {
        self.step == Some(Steps::One(0)) && !self.shows_search()
    }

    /// As [`Job::is_puzzle`]. Dead squares are shown on the start too, unless a route is asked for.
    pub(super) fn shows_start(&self, level: &Level) -> bool {
        let keys = [Key::Route, Key::SokobanView, Key::Optimize, Key::MaxStates];
        let has_route = self.is_given_moves()
            || self.is_animation()
            || self.has(Key::Step)
            || keys.into_iter().any(|key| self.owns(key));
        self.is_puzzle()
            || (self.dead_squares && !has_route && level.format() == InputFormat::Classic)
    }

    /// Whether the job itself gives the option, and not a manifest's defaults.
    pub(super) fn owns(&self, key: Key) -> bool {
        self.has(key) && !self.inherited.contains(&key)
    }

    /// Refuses the job's own options that are for the other game. Defaults pass over it.
    fn check_game(&self, level: &Level) -> Result<()> {
        if level.format() == InputFormat::Classic {
            let searches = self.owns(Key::SokobanView) && self.shows_search();
            return refuse(
                searches,
                "--view search and tree are for a judge's map, not a classic level",
            );
        }
        refuse(
            self.owns(Key::Optimize) && self.optimize != Some(Optimize::Moves),
            "a judge's map takes only --optimize moves: the other aims are for classic levels",
        )?;
        refuse(self.writes_collection(), "a sok file is for classic levels, not a judge's map")?;
        refuse(self.owns(Key::DeadSquares), "--dead-squares is for classic levels")?;
        refuse(self.owns(Key::Route), "--route is for classic levels: a judge's map has one block")
    }

    /// The given `moves` that count on `level`. The record gets how many were skipped.
    fn unblocked<'a>(
        &self,
        moves: &'a Moves,
        level: &Level,
        record: &mut Record,
    ) -> Cow<'a, Moves> {
        if !self.skip_blocked {
            return Cow::Borrowed(moves);
        }
        let legal = level.without_blocked(moves);
        record.skipped = Some(moves.directions().len() - legal.directions().len());
        Cow::Owned(legal)
    }

    fn solver(&self) -> Solver {
        let solver = Solver::new().fewest_moves_first(self.owns(Key::Optimize));
        let solver = with(solver, self.optimize, Solver::optimize);
        with(solver, self.max_states.map(u64::from), Solver::max_states)
    }

    /// Without a budget, a search only checks that it can be made.
    fn rehearse(&self, level: &Level) -> Result<Found> {
        let solver = self.solver().max_states(0);
        match self.shows_search() && level.format() == InputFormat::Judge {
            true => solver.search(level).map(|_| Found::Nothing),
            false => solver.solve(level).map(|_| Found::Nothing),
        }
    }
}

impl Task {
    pub(super) fn levels(&self, text: &str, source: &Source) -> Result<Vec<Result<Level>>> {
        let job = &self.job;
        let has_map = |levels: &[Result<Level>]| {
            levels.iter().flatten().any(|level| level.format() == InputFormat::Judge)
        };
        let read = || match job.input_format {
            Some(format) => sokoban::read_as(text, format),
            None => sokoban::read(text),
        };
        let is_judge = job.input_format == Some(InputFormat::Judge);
        let levels = match job.symbols.as_ref().filter(|own| own.names_squares() && !is_judge) {
            None => read(),
            // A manifest's default is for its classic levels only.
            Some(symbols) if job.inherited.contains(&Key::Symbols) => match read() {
                Ok(maps) if has_map(&maps) => Ok(maps),
                _ => sokoban::read_with(text, symbols),
            },
            Some(symbols) => sokoban::read_with(text, symbols),
        };
        let levels = levels.map_err(|error| source.blame(error))?;
        levels.iter().flatten().try_for_each(|level| job.check_game(level))?;
        Ok(levels)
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
        record
            .warnings
            .extend(self.task.moves.iter().flat_map(Moves::warnings).map(Error::to_string));
        let moves = self.task.moves.as_ref().map(|moves| job.unblocked(moves, level, record));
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
        if job.list || job.shows_start(level) {
            return Ok(Found::Nothing);
        } else if let Some(replay) = given {
            return Ok(Found::Given(replay));
        } else if let Some(replay) = stored() {
            return Ok(Found::Solution(Outcome::Solved(replay)));
        }
        let Some(solve) = solve else { return job.rehearse(level) };
        let solver = job.solver();
        if job.shows_search() && level.format() == InputFormat::Judge {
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
