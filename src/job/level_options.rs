//! What a job's options mean for Sokoban: how levels are read, searched and shown.

use std::borrow::Cow;

use super::options::{Job, Key};
use super::output::OutputKind;
use super::record::Record;
use super::source::Source;
use super::task::{Task, with};
use crate::error::{Result, refuse};
use crate::figure::{Ability, SokobanView, Steps};
use crate::sokoban::{self, InputFormat, Level, Moves, Optimize, Solver};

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
        self.symbols.as_deref().is_some_and(sokoban::Symbols::names_moves)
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
    pub(super) fn settles(&self, level: &Level) -> bool {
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
    pub(super) fn unblocked<'a>(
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

    pub(super) fn solver(&self) -> Solver {
        let solver = Solver::new().fewest_moves_first(self.owns(Key::Optimize));
        let solver = with(solver, self.optimize, Solver::optimize);
        with(solver, self.max_states.map(u64::from), Solver::max_states)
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
        let levels = match job.symbols.as_deref().filter(|own| own.names_squares() && !is_judge) {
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
