//! A course's own letters for the squares of a classic level, and for moves.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::line::{is_floor, is_player, is_row, is_square, resembles_row};
use crate::error::{Error, Result};
use crate::input::quoted;
use crate::sokoban::Direction;

/// Each kind of square, with its usual letter.
const NAMES: [(&str, char); 7] = [
    ("wall", '#'),
    ("floor", '-'),
    ("goal", '.'),
    ("box", '$'),
    ("box-on-goal", '*'),
    ("player", '@'),
    ("player-on-goal", '+'),
];

/// What follows some emoji, unseen, to ask for their coloured form.
const EMOJI_MARK: char = '\u{fe0f}';

/// Other letters for the squares of a classic level, for [`read_with`](super::read_with).
///
/// Parse it from pairs such as `wall=X,box=*`. The names are `wall`, `floor`, `goal`, `box`,
/// `box-on-goal`, `player` and `player-on-goal`. Each `=` is followed by one character, and a name
/// may come again for another. Letters that are not given keep their usual meaning.
///
/// The names `up`, `down`, `left` and `right` go together, and serve a job's given moves.
///
/// ```
/// use gridreel::sokoban::Symbols;
///
/// assert!("wall=|,wall==,floor=,,box=■".parse::<Symbols>().is_ok());
/// assert!("wall=X,box=X".parse::<Symbols>().is_err());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols {
    /// The usual letter for each one given.
    usual: BTreeMap<char, char>,
    /// In lower case.
    moves: BTreeMap<char, Direction>,
}

impl FromStr for Symbols {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.replace(EMOJI_MARK, "");
        let (mut symbols, mut rest) = (Self::default(), text.as_str());
        loop {
            let (name, value) = rest
                .split_once('=')
                .ok_or_else(|| Error::usage("expected pairs such as wall=X,box=*"))?;
            let (name, mut letters) = (name.trim(), value.chars());
            let (letter, after) = (letters.next(), letters.next());
            symbols.add(name, letter.filter(|_| matches!(after, None | Some(','))))?;
            rest = letters.as_str();
            if rest.is_empty() {
                return symbols.check_moves().map(|()| symbols);
            }
        }
    }
}

impl Symbols {
    fn add(&mut self, name: &str, letter: Option<char>) -> Result<()> {
        if let Some(way) = Direction::ALL.into_iter().find(|way| way.name() == name) {
            return self.add_move(way, letter);
        }
        let Some(&(_, usual)) = NAMES.iter().find(|(known, _)| *known == name) else {
            let names = NAMES.map(|(name, _)| name).join(", ") + ", up, down, left, right";
            return Err(Error::usage(format!("unknown name {}", quoted(name)))
                .with_hint(format!("the names are {names}")));
        };
        let letter = letter.filter(|letter| !letter.is_control()).ok_or_else(|| {
            Error::usage(format!("{name}= takes one character"))
                .with_hint("give the name again for a second one, and quote a space")
        })?;
        // The reader takes every kind of space for a plain one.
        let letter = if letter.is_whitespace() { ' ' } else { letter };
        if (letter, usual) == (' ', '#') {
            return Err(Error::usage("a space cannot be a wall: a row of them is an empty line"));
        }
        let earlier = self.usual.insert(letter, usual).filter(|&earlier| earlier != usual);
        match NAMES.iter().find(|(_, usual)| earlier == Some(*usual)) {
            Some((other, _)) => Err(Error::usage(format!("{letter:?} is both {other} and {name}"))),
            None => Ok(()),
        }
    }

    fn add_move(&mut self, way: Direction, letter: Option<char>) -> Result<()> {
        let letter = letter.filter(|letter| !letter.is_control() && !letter.is_whitespace());
        let name = way.name();
        let letter = letter.ok_or_else(|| Error::usage(format!("{name}= takes one character")))?;
        match self.moves.insert(lower_case(letter), way).filter(|earlier| *earlier != way) {
            Some(other) => {
                Err(Error::usage(format!("{letter:?} is both {} and {name}", other.name())))
            }
            None => Ok(()),
        }
    }

    fn check_moves(&self) -> Result<()> {
        let is_missing = |way: &Direction| !self.moves.values().any(|named| named == way);
        match Direction::ALL.into_iter().find(is_missing).filter(|_| self.names_moves()) {
            Some(way) => Err(Error::usage(format!("{}= is missing", way.name()))
                .with_hint("name all four of up, down, left and right, or none")),
            None => Ok(()),
        }
    }

    pub(crate) fn names_squares(&self) -> bool {
        !self.usual.is_empty()
    }

    pub(crate) fn names_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    /// The move that a course's letter stands for, in either case.
    pub(in crate::sokoban) fn direction(&self, letter: char) -> Option<Direction> {
        self.moves.get(&lower_case(letter)).copied()
    }

    /// Whether boards may be in run-length form. Where some digits are squares, none is a count.
    pub(super) fn allows_counts(&self) -> bool {
        !self.usual.keys().any(|letter| matches!(letter, '0'..='9' | '(' | ')'))
    }

    /// A text in the usual letters, each in the line and column of the one that it replaces.
    pub(super) fn translate(&self, text: &str) -> String {
        if self.usual.is_empty() {
            return text.to_owned();
        }
        let usual = |letter| self.usual.get(&letter).copied().unwrap_or(letter);
        let mut translated = String::with_capacity(text.len());
        for line in text.split_inclusive(['\n', '\r']) {
            // Blanks around a row are its margins, whatever a space is within it.
            let (row, indent) = (line.trim(), line.len() - line.trim_start().len());
            let letters = row.chars().filter(|&letter| letter != EMOJI_MARK);
            translated.push_str(&line[..indent]);
            translated.extend(letters.map(|letter| match letter {
                ' ' if usual(' ') == '-' => ' ',
                _ => usual(letter),
            }));
            translated.push_str(&line[indent + row.len()..]);
        }
        translated
    }
}

fn lower_case(letter: char) -> char {
    letter.to_lowercase().next().unwrap_or(letter)
}

/// Empties the translated lines that are text, and that only the translation made into rows:
/// with `wall=1`, the title `12` or the size `10 10`.
pub(super) fn drop_false_rows(translated: &mut [&str], written: &[&str]) {
    for at in 0..translated.len().min(written.len()) {
        let (row, text) = (translated[at].trim_ascii(), written[at]);
        if translated[at] == text || !(is_row(row) || resembles_row(row)) {
            continue;
        }
        let is_board = |at: Option<usize>| {
            let line = at.and_then(|at| translated.get(at)).map_or("", |line| line.trim_ascii());
            is_row(line) || resembles_row(line)
        };
        let is_true = match (is_board(at.checked_sub(1)), is_board(Some(at + 1))) {
            _ if !is_row(row) => row.trim_end_matches('-').ends_with('#'),
            (true, true) => true,
            (false, false) => row.contains('|'),
            _ => is_outer_row(row) && !is_number_or_size(text),
        };
        if !is_true {
            translated[at] = "";
        }
    }
}

/// Whether a row could be a board's first or last: mostly wall, or with no piece but the player.
fn is_outer_row(row: &str) -> bool {
    let count = |is_counted: fn(u8) -> bool| row.bytes().filter(|&byte| is_counted(byte)).count();
    let is_misplaced = |byte: u8| match is_square(byte) {
        true => !(is_floor(byte) || is_player(byte) || b"#*".contains(&byte)),
        false => !byte.is_ascii_digit(),
    };
    row.contains('|') || 2 * count(is_misplaced) < count(|byte| b"#*".contains(&byte)).max(1)
}

fn is_number_or_size(line: &str) -> bool {
    let is_short_number = |word: &str| word.len() <= 2 && word.parse::<u8>().is_ok();
    line.splitn(2, ' ').all(is_short_number)
}
