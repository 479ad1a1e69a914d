//! A student's file: an answer for each level that was set, on lines or stored with boards.

mod boards;
mod lines;

use super::{Level, Moves, Outcome, Symbols};
use crate::error::{Error, Result};
use crate::input::{counted, tidy};
use crate::limits;
use lines::Line;

#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Moves(Moves),
    /// Doors and moves on a judge's map, and whether they are said to solve it.
    Counts([usize; 2], bool),
    /// That the level has no solution.
    Unsolvable,
    Missing,
    Unreadable(Error),
}

impl Answer {
    /// Whether an answer without moves is the true one, if the search tells.
    pub fn is_true(&self, best: &Outcome) -> Option<bool> {
        match (self, best) {
            (Self::Moves(_) | Self::Missing | Self::Unreadable(_), _) => None,
            (_, Outcome::GaveUp) => None,
            (Self::Counts(counts, true), Outcome::Solved(best)) => {
                Some(*counts == [best.doors(), best.moves()])
            }
            _ => Some(matches!((self, best), (Self::Unsolvable, Outcome::Unsolvable))),
        }
    }
}

/// An answer, and what was guessed or went wrong in reading it.
#[derive(Clone)]
pub(crate) struct Submitted {
    pub answer: Answer,
    pub warnings: Vec<Error>,
}

impl Submitted {
    fn new(answer: Answer) -> Self {
        let warnings = match &answer {
            Answer::Moves(moves) => moves.warnings().to_vec(),
            Answer::Unreadable(error) => vec![error.clone()],
            _ => Vec::new(),
        };
        Self { answer, warnings }
    }

    fn of_moves(moves: Result<Moves>) -> Self {
        Self::new(moves.map_or_else(Answer::Unreadable, Answer::Moves))
    }
}

/// The levels that were set.
pub(crate) struct Assignment<'a> {
    /// Each with its position in the input. One that is broken keeps its line.
    pub levels: Vec<(usize, Option<&'a Level>)>,
    pub symbols: Symbols,
}

impl Assignment<'_> {
    /// An answer for each level, whatever the `text` is.
    pub fn read(&self, text: Result<String>) -> Vec<Submitted> {
        text.and_then(|text| self.answers(&text)).unwrap_or_else(|error| {
            let mut all = vec![Submitted::new(Answer::Unreadable(error)); self.levels.len()];
            all.iter_mut().skip(1).for_each(|later| later.warnings.clear());
            all
        })
    }

    fn answers(&self, text: &str) -> Result<Vec<Submitted>> {
        let (tidied, boards) = (tidy(text)?, self.boards(text));
        let lines = || tidied.lines().zip(1..).filter_map(|(text, number)| Line::new(text, number));
        let found: Box<dyn Iterator<Item = Option<Submitted>>> = match self.levels[..] {
            [(_, Some(level))] if boards.iter().flatten().all(|own| own.has_floor_of(level)) => {
                let lines: Vec<_> = lines().take(2).collect();
                if let [line] = lines[..] {
                    // Its number may be another level's.
                    self.placed([line].into_iter())?;
                }
                Box::new([self.only_answer(level, text, &lines, &boards)].into_iter())
            }
            _ if boards.is_empty() => {
                let placed = self.placed(lines())?.into_iter().zip(&self.levels);
                Box::new(placed.map(|(line, (_, level))| Some(line?.read(*level, &self.symbols))))
            }
            _ => Box::new(self.stored(&boards)?),
        };
        let (mut all, mut absent, mut moves) = (Vec::new(), Vec::new(), 0);
        for own in found {
            absent.extend(own.is_none().then_some(all.len()));
            let own = own.unwrap_or(Submitted::new(Answer::Missing));
            if let Answer::Moves(given) = &own.answer {
                moves += given.directions().len() as u64;
                limits::SUBMITTED_MOVES.check(moves)?;
            }
            all.push(own);
        }
        if let Some(&first) = absent.first() {
            let (absent, levels) = (absent.len(), counted(all.len(), "level", "levels"));
            let lack = Error::input(format!("there is no answer for {absent} of {levels}"));
            // A board that cannot be read may be why.
            let broken = boards.iter().find_map(|board| board.as_ref().err());
            all[first].warnings.extend([lack].into_iter().chain(broken.cloned()));
        }
        Ok(all)
    }

    /// With one level, the file may be a program's whole log, with `boards` of any position in it.
    /// `lines` are its first two.
    fn only_answer(
        &self,
        level: &Level,
        text: &str,
        lines: &[Line<'_>],
        boards: &[Result<Level>],
    ) -> Option<Submitted> {
        if let [line] = lines
            && line.is_answer(level, &self.symbols)
        {
            return Some(line.read(Some(level), &self.symbols));
        }
        let stored = self.stored(boards).ok().and_then(|mut all| all.next()?);
        let solves = |own: &Submitted| match &own.answer {
            Answer::Moves(moves) => level.is_solved_by(moves),
            _ => false,
        };
        if stored.as_ref().is_some_and(solves) {
            return stored;
        }
        match Moves::read(text, &self.symbols) {
            Ok(moves) if moves.directions().is_empty() && lines.is_empty() => None,
            Err(_) if stored.is_some() || lines.is_empty() => stored,
            moves => Some(Submitted::of_moves(moves)),
        }
    }
}
