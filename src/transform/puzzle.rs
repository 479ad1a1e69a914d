//! One case of the problem: its reading and its answer.

use std::fmt;
use std::str::FromStr;

use super::{Pattern, Symmetry};
use crate::error::{Error, Result};
use crate::input::{CaseShape, Row, only_case, read_grids, tidy};
use crate::limits;

const NO_SYMMETRY: u8 = 7;

const SHAPE: CaseShape = CaseShape {
    is_symbol: |byte| matches!(byte, b'@' | b'-'),
    legend: "a pattern is made of @ and -",
    outline: "a case is N, then N rows before, then N rows after",
    square: true,
    grids: 2,
    side: limits::PATTERN_SIDE,
};

/// Reads every case of a text: N, then N rows of `@` and `-` before, then N rows after.
///
/// A bad case is an error in the list, and the cases after it are still read.
///
/// ```
/// let cases = gridreel::transform::read("1 @ ?\n1 @ -\n")?;
/// assert!(cases[0].is_err());
/// assert_eq!(cases[1].clone()?.answer(), 7);
/// # Ok::<(), gridreel::Error>(())
/// ```
///
/// # Errors
///
/// The text holds no case, or is past a limit as a whole.
pub fn read(text: &str) -> Result<Vec<Result<Puzzle>>> {
    let cases = read_with_warnings(text)?.into_iter();
    Ok(cases.map(|case| case.map(|(puzzle, _)| puzzle)).collect())
}

/// A case, with a warning if another reading gives another answer.
type Warned = (Puzzle, Option<Error>);

pub(crate) fn read_with_warnings(text: &str) -> Result<Vec<Result<Warned>>> {
    read_grids(&tidy(text)?, &SHAPE, |grid| {
        let puzzle = Puzzle::of_rows(&grid.rows);
        let ([a, b, c, d], true) = (&grid.rows[..], grid.is_ambiguous || grid.is_doubtful) else {
            return Ok((puzzle, None));
        };
        let by_lines = Puzzle::of_rows(&[a, c, b, d].map(Row::clone));
        let doubt =
            |message| Error::input(message).at(grid.position).with_hint("give each row a line");
        match (grid.is_ambiguous, by_lines.answer() == puzzle.answer()) {
            (true, true) => Ok((by_lines, None)),
            (true, false) => Err(doubt(
                "this case is ambiguous: its patterns may be side by side, or a line each".into(),
            )),
            (false, true) => Ok((puzzle, None)),
            (false, false) => {
                let message = format!(
                    "the patterns are read as side by side; as a line each, the answer is {}",
                    by_lines.answer()
                );
                Ok((puzzle, Some(doubt(message))))
            }
        }
    })
}

/// Two patterns of one size. Parse one from a text with exactly one case, or use [`read`].
///
/// It displays as input: N and then every row, a line each, with no line end after the last.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    before: Pattern,
    after: Pattern,
}

impl Puzzle {
    pub(super) fn new(before: Pattern, after: Pattern) -> Self {
        Self { before, after }
    }

    fn of_rows(rows: &[Row]) -> Self {
        let pattern = |rows: &[Row]| {
            Pattern::new(rows.len(), rows.iter().flatten().map(|(cell, _)| *cell == b'@').collect())
        };
        let (before, after) = rows.split_at(rows.len() / 2);
        Self { before: pattern(before), after: pattern(after) }
    }

    /// The first pattern.
    pub fn before(&self) -> &Pattern {
        &self.before
    }

    /// The second pattern.
    pub fn after(&self) -> &Pattern {
        &self.after
    }

    /// The judge's answer: the smallest [`Symmetry::number`] that fits, or 7 if none does.
    pub fn answer(&self) -> u8 {
        self.symmetry().map_or(NO_SYMMETRY, Symmetry::number)
    }

    /// The symmetry that gives the answer.
    pub fn symmetry(&self) -> Option<Symmetry> {
        self.fitting().next()
    }

    /// Every symmetry that fits, in the order of [`Symmetry::ALL`].
    pub fn matches(&self) -> Vec<Symmetry> {
        self.fitting().collect()
    }

    fn fitting(&self) -> impl Iterator<Item = Symmetry> {
        Symmetry::ALL.into_iter().filter(|&symmetry| self.before.becomes(&self.after, symmetry))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}\n{}\n{}", self.before.size(), self.before, self.after)
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        only_case(read(text)?)
    }
}
