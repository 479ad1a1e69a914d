//! Moves in LURD notation.

use std::str::FromStr;

use super::Direction;
use super::run_length::{Fault, RunLength};
use crate::error::{Error, Position, Result};
use crate::input::tidy;
use crate::limits;

/// A list of moves, not yet checked against any level.
///
/// It is parsed from the letters `l`, `u`, `r` and `d`. Their case is ignored, since the level
/// tells which moves push. Counts and parentheses repeat; blanks, `*` and a title are skipped.
///
/// ```
/// use gridreel::sokoban::Moves;
///
/// assert_eq!("2(3r U)".parse::<Moves>()?, "rrrurrru".parse()?);
/// # Ok::<(), gridreel::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moves {
    directions: Vec<Direction>,
}

impl Moves {
    pub(crate) fn directions(&self) -> &[Direction] {
        &self.directions
    }

    /// Whether a byte may occur in a list of moves.
    pub(super) fn is_notation(byte: u8) -> bool {
        matches!(byte, b'0'..=b'9' | b'(' | b')' | b'\n')
            || is_skipped(byte)
            || Direction::of_letter(byte).is_some()
    }

    /// Checks the counts and parentheses of a text in the notation, without expanding it.
    pub(super) fn measure(text: &str) -> std::result::Result<RunLength<'_>, Fault> {
        RunLength::new(text, is_skipped)
    }
}

/// Blanks, and the mark of a saved position.
fn is_skipped(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'*')
}

/// Where the moves start, after any title lines and a heading such as `Solution:`.
fn after_titles(text: &str) -> usize {
    // A mistyped line of moves must not pass for a title.
    const FEWEST_STRANGERS: usize = 3;
    let mut start = 0;
    for part in text.split_inclusive(['\n', ':']) {
        let letters = part.bytes().filter_map(Direction::of_letter).count();
        let strangers = part.bytes().filter(|&byte| !Moves::is_notation(byte)).count();
        if strangers > letters && strangers >= FEWEST_STRANGERS || part.trim_ascii().is_empty() {
            start += part.len();
        } else {
            return start;
        }
    }
    0
}

impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let whole = tidy(text)?;
        let start = after_titles(&whole);
        let text = &whole[start..];
        let place = |offset| Position::of_offset(&whole, start + offset);
        if let Some(offset) = text.bytes().position(|byte| !Self::is_notation(byte)) {
            let error = match text[offset..].chars().next().unwrap_or_default() {
                '[' | ']' => Error::input("reverse-mode moves, in [...], are not supported"),
                '{' | '}' => Error::input("Multiban moves, in {...}, are not supported"),
                stranger => Error::input(format!("{stranger:?} is not a move"))
                    .with_hint("moves are l, u, r and d"),
            };
            return Err(error.at(place(offset)));
        }
        let runs = Self::measure(text).map_err(|fault| fault.error().at(place(fault.offset)))?;
        limits::MOVES.check(runs.length)?;
        let letters = runs.expand().into_iter();
        let directions = letters.filter_map(Direction::of_letter).collect();
        Ok(Self { directions })
    }
}
