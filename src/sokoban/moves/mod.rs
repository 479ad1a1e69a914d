//! Moves in LURD notation.

mod line;
mod lists;
mod stored;

use std::ops::Range;
use std::str::FromStr;

pub(super) use line::is_word;
pub(super) use stored::{StoredMoves, holds_moves};

use super::Direction;
use super::run_length::{Fault, RunLength};
use crate::error::{Error, Position, Result};
use crate::input::tidy;
use crate::limits;
use line::Label;

/// A list of moves, not yet checked against any level.
///
/// It is parsed from the letters `l`, `u`, `r` and `d`. Their case is ignored, since the level
/// tells which moves push. Counts and parentheses repeat; blanks, commas and `*` are skipped, and so
/// are the titles, fields and counts that a solver prints around the moves.
///
/// ```
/// use gridreel::sokoban::Moves;
///
/// assert_eq!("2(3r U)".parse::<Moves>()?, "rrrurrru".parse()?);
/// assert_eq!("A*\nSteps: 2\nr, U\nTime: 0.4 ms".parse::<Moves>()?, "ru".parse()?);
/// # Ok::<(), gridreel::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moves {
    directions: Vec<Direction>,
}

impl Moves {
    pub(super) fn new(directions: Vec<Direction>) -> Self {
        Self { directions }
    }

    /// In a course's own `symbols`, if they name moves.
    pub(crate) fn read(text: &str, symbols: &super::Symbols) -> Result<Self> {
        if !symbols.names_moves() {
            return text.parse();
        }
        let is_gap = |letter: char| letter.is_whitespace() || ",;[]'\"".contains(letter);
        let read = |(at, letter)| match symbols.direction(letter) {
            None if is_gap(letter) => None,
            way => Some(way.ok_or_else(|| {
                Error::input(format!("{letter:?} is not a move")).at(Position::of_offset(text, at))
            })),
        };
        text.char_indices().filter_map(read).collect::<Result<_>>().map(Self::new)
    }

    /// What was guessed in reading them, and what looks like moves but is not among them.
    pub(crate) fn warnings(&self) -> &[Error] {
        &[]
    }

    /// Names the file or the option in each warning.
    pub(crate) fn within(self, _: impl std::fmt::Display) -> Self {
        self
    }

    pub(crate) fn directions(&self) -> &[Direction] {
        &self.directions
    }

    /// Whether a byte may occur in a list of moves.
    fn is_notation(byte: u8) -> bool {
        matches!(byte, b'0'..=b'9' | b'(' | b')' | b'\n')
            || is_skipped(byte)
            || Direction::of_letter(byte).is_some()
    }

    /// Checks the counts and parentheses of a text in the notation, without expanding it.
    fn measure(text: &str) -> std::result::Result<RunLength<'_>, Fault> {
        RunLength::new(text, is_skipped)
    }
}

/// Blanks, and the mark of a saved position.
fn is_skipped(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'*')
}

impl Moves {
    /// Reads the `list` in `text`. An error comes with its offset.
    fn of_list(text: &str, list: Range<usize>) -> std::result::Result<Self, (Error, usize)> {
        let start = list.end - without_counts(&text[list.clone()]).len();
        let text = &text[start..list.end];
        if let Some(offset) = text.bytes().position(|byte| !Self::is_notation(byte)) {
            let error = match text[offset..].chars().next().unwrap_or_default() {
                '[' | ']' => Error::input("reverse-mode moves, in [...], are not supported"),
                '{' | '}' => Error::input("Multiban moves, in {...}, are not supported"),
                stranger => {
                    let before = Self::measure(&text[..offset]).ok().filter(|runs| runs.length > 0);
                    let after = before.map(|runs| format!(", after move {}", runs.length));
                    Error::input(format!("{stranger:?} is not a move{}", after.unwrap_or_default()))
                        .with_hint("moves are l, u, r and d")
                }
            };
            return Err((error, start + offset));
        }
        let runs = Self::measure(text).map_err(|fault| (fault.error(), start + fault.offset))?;
        limits::MOVES.check(runs.length).map_err(|error| (error, start))?;
        Ok(Self {
            directions: runs.expand().into_iter().filter_map(Direction::of_letter).collect(),
        })
    }
}

/// A list without the numbers before it, if one of them counts its moves. Any other number repeats.
fn without_counts(list: &str) -> &str {
    let leading = list.len()
        - list.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_ascii_whitespace()).len();
    let (counts, rest) = list.split_at(list[..leading].rfind([' ', '\n']).unwrap_or(0));
    // Our own answer for a level that starts solved is "0 0 -".
    let rest = if rest.trim() == "-" { "" } else { rest };
    let length = Moves::measure(rest).map(|runs| runs.length.to_string()).unwrap_or_default();
    // A lone 1 may be the wrapped start of a longer count, and otherwise changes nothing.
    let is_counted = counts.trim() != "1" && counts.split_whitespace().any(|count| count == length);
    if is_counted { rest } else { list }
}

impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let written = tidy(text)?;
        let (text, place) =
            (lists::without_separators(&written), |at| Position::of_offset(&written, at));
        let read = |list| Self::of_list(&text, list).map_err(|(error, at)| error.at(place(at)));
        let mut lists = lists::lists(&text, false);
        // The value of a field such as "Name: dudu" counts only when nothing else does.
        if lists.iter().any(|list| list.label != Label::Other) {
            lists.retain(|list| list.label != Label::Other);
        }
        let Some((first, others)) = lists.split_first() else {
            return match text.trim().contains('\n') {
                true => {
                    Err(Error::input("no line holds moves").with_hint("moves are l, u, r and d"))
                }
                false => read(0..text.len()),
            };
        };
        let (moves, written_as) = (read(first.bytes.clone())?, text[first.bytes.clone()].trim());
        let Some(rival) =
            others.iter().find(|other| text[other.bytes.clone()].trim() != written_as)
        else {
            return Ok(moves);
        };
        let [first, rival] = [first, rival].map(|list| place(list.bytes.start));
        let message =
            format!("lines {} and {} could each be the moves", first.line(), rival.line());
        Err(Error::input(message).at(rival).with_hint("keep only one list"))
    }
}
