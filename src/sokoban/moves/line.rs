//! What one line says, in a file that holds moves: a field, a count, a note, or the moves.

use std::ops::Range;

use super::Moves;
use crate::sokoban::Direction;

/// Parts of the keys whose value is the moves, in English and Portuguese.
const MOVE_KEYS: [&str; 11] = [
    "solu", "move", "movi", "lurd", "path", "caminho", "action", "ações", "sequ", "answer",
    "resposta",
];

/// Words in solvers' logs that are as much like mistyped moves as like prose.
const SHORT_WORDS: [&str; 7] = ["ucs", "dfs", "dls", "ids", "ida*", "true", "null"];

/// A name is at most this long; a list of moves that had to be wrapped is longer.
const LONGEST_NAME: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Line {
    Blank,
    /// Whole numbers alone: statistics, or a count that was wrapped away from its letter.
    Numbers,
    Note,
    /// Moves at these bytes, perhaps mistyped.
    Moves(Range<usize>, Label),
}

/// What stands before the moves on their line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Label {
    None,
    /// A key such as `Solution:`.
    Moves,
    /// A key that may introduce anything, such as `Result:`.
    Other,
}

impl Line {
    /// `line` has had its separators turned into blanks.
    pub fn of(line: &str) -> Self {
        if line.trim().is_empty() {
            return Self::Blank;
        }
        if line.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace()) {
            return Self::Numbers;
        }
        let mut parts = line.split([':', '=']);
        let mut key = parts.next().unwrap_or_default();
        // A colon among moves is a typing error.
        if key.len() == line.len()
            || (letters(key) > 0
                && strangers(key) == 0
                && !names_moves(key)
                && !is_word(key.trim()))
        {
            return moves_in(line, false)
                .map_or(Self::Note, |end| Self::Moves(0..end, Label::None));
        }
        let (mut start, mut found) = (key.len() + 1, Self::Note);
        for value in parts {
            let is_named = names_moves(key);
            match moves_in(value, is_named).map(|end| (value[..end].trim(), start..start + end)) {
                Some((_, moves)) if is_named => return Self::Moves(moves, Label::Moves),
                Some((text, _)) if strangers(text) > 0 || is_word(text) => {}
                Some((text, moves)) if text.len() > LONGEST_NAME && !text.contains(' ') => {
                    return Self::Moves(moves, Label::Moves);
                }
                Some((_, moves)) => found = Self::Moves(moves, Label::Other),
                None => {}
            }
            (key, start) = (value, start + value.len() + 1);
        }
        found
    }
}

/// Where the moves at the start of `text` end. A remark may follow them in a field, or in
/// parentheses; a sentence that merely starts with "Dull" has none.
fn moves_in(text: &str, is_field: bool) -> Option<usize> {
    let (mut end, mut offset) = (0, 0);
    for word in text.split_inclusive(' ') {
        if is_note(word) {
            let remark = text[end..].trim();
            let hides_moves =
                remark.split(' ').any(|word| letters(word) > 0 && strangers(word) == 0);
            let is_remark = is_field || remark.starts_with('(') || remark == "unsolved";
            if end > 0 && is_remark && !hides_moves {
                return Some(end);
            }
            return (!is_note(text)).then_some(text.len());
        }
        offset += word.len();
        if letters(word) > 0 || word.contains(')') {
            end = offset;
        }
    }
    let has_moves = end > 0 || strangers(text) > 0;
    (has_moves && !is_note(text)).then_some(text.len())
}

/// Mistyped moves must not pass for a note, or a shorter list would be replayed.
fn is_note(text: &str) -> bool {
    const FEWEST_STRANGERS: usize = 3;
    let (text, letters, strangers) = (text.trim(), letters(text), strangers(text));
    let is_plain = strangers >= FEWEST_STRANGERS || is_word(text) && strangers > letters;
    (is_plain && strangers >= letters)
        || (strangers > 0 && letters == 0 && text.chars().nth(1).is_some())
        || SHORT_WORDS.iter().any(|word| text.eq_ignore_ascii_case(word))
}

pub(super) fn names_moves(key: &str) -> bool {
    let key = key.to_lowercase();
    MOVE_KEYS.iter().any(|stem| key.contains(stem))
}

pub(super) fn letters(text: &str) -> usize {
    text.bytes().filter_map(Direction::of_letter).count()
}

/// How many characters cannot occur in moves.
pub(super) fn strangers(text: &str) -> usize {
    text.chars().filter(|letter| !u8::try_from(*letter).is_ok_and(Moves::is_notation)).count()
}

/// "Dull" and "Lulu" could be moves, but a solution in mixed case ends with a push.
pub(in crate::sokoban) fn is_word(text: &str) -> bool {
    match text.as_bytes() {
        [b'A'..=b'Z', rest @ ..] if (1..LONGEST_NAME).contains(&rest.len()) => {
            rest.iter().all(u8::is_ascii_lowercase)
        }
        _ => false,
    }
}
