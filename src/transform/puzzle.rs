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
    read_grids(&tidy(text)?, &SHAPE, |grid| {
        let puzzle = Puzzle::of_rows(&grid.rows);
        if let [a, b, c, d] = &grid.rows[..]
            && grid.is_ambiguous
        {
            let by_lines = Puzzle::of_rows(&[a, c, b, d].map(Row::clone));
            let message =
                "this case is ambiguous: its patterns may be side by side, or a line each";
            let error = Error::input(message).at(grid.position).with_hint("give each row a line");
            return if by_lines.answer() == puzzle.answer() { Ok(by_lines) } else { Err(error) };
        }
        Ok(puzzle)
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
