//! The lists of moves stored after a board.

use super::grammar::{Spelling, spell};
use super::lists::{Found, List};
use super::row::{Label, Notation, Row};
use super::token::{Alphabet, Kind, Token};
use super::vocabulary::is_capitalised;
use crate::error::{Error, Result};
use crate::input::quoted;
use crate::limits;
use crate::sokoban::Direction;

/// Without a heading, fewer moves than this may as well be a name or the next level's title.
const FEWEST_SURE_MOVES: usize = 8;

/// Without a heading, fewer words than this, as in "Push Up", are only a title.
const FEWEST_WORDS: usize = 3;

/// One reading of a list. Most are never played, so they are not expanded until then.
#[derive(Clone, Debug)]
pub(in crate::sokoban) struct StoredMoves {
    spelling: Result<Spelling>,
    pub line: usize,
    /// Whether it is surely meant as moves, so that its faults are worth a warning.
    pub is_meant: bool,
}

impl StoredMoves {
    /// Every list in the `lines` after a board, of which the first has the number `start`. Their
    /// lengths are added to `total`.
    pub fn find(lines: &[&str], start: usize, total: &mut u64) -> Result<Vec<Self>> {
        let failed = |error: Error| {
            let line = error.position().map_or(start, |at| at.line());
            Self { spelling: Err(error), line, is_meant: true }
        };
        let found = match Found::in_lines(lines.iter().copied().zip(start..), Alphabet::LURD, true)
        {
            Ok(found) => found,
            Err(error) => return Ok(vec![failed(error)]),
        };
        let mut stored = Vec::new();
        for list in &found.lists {
            let tokens = || list.rows.iter().flat_map(|row| &row.tokens);
            let moves: usize = tokens().map(likely_moves).sum();
            let is_title = list.notation() == Notation::Words && moves < FEWEST_WORDS;
            let is_meant = match list.label() {
                Label::Other => continue,
                Label::None if is_title => continue,
                // A title such as "Ten moves" is no heading for "Level Up".
                Label::Moves if is_title && list.rows[0].label == Label::None => {
                    list.heading.is_solution
                }
                Label::Moves => true,
                Label::None => {
                    let prose = tokens().filter(|token| token.kind == Kind::Prose);
                    moves
                        >= FEWEST_SURE_MOVES
                            .max(4 * prose.map(|word| word.text.len()).sum::<usize>())
                }
            };
            let reading = |rows: &[Row], is_meant| {
                let line = rows[0].first().at.line();
                Self { spelling: spell(list, rows, Alphabet::LURD), line, is_meant }
            };
            stored.push(reading(&list.rows, is_meant));
            let others = parts(list).map(|rows| reading(rows, false));
            stored.extend(others.filter(|other| other.spelling.is_ok()));
        }
        stored.extend(found.unread.first().map(|token| {
            failed(Error::input(format!("{} is not a move", quoted(token.text))).at(token.at))
        }));
        *total += stored.iter().flat_map(|list| &list.spelling).map(|one| one.length).sum::<u64>();
        limits::TOTAL_MOVES.check(*total)?;
        Ok(stored)
    }

    pub fn directions(&self) -> Result<Vec<Direction>> {
        self.spelling.as_ref().map(Spelling::directions).map_err(Error::clone)
    }

    /// What was guessed in reading it.
    pub fn warnings(&self) -> impl Iterator<Item = &Error> {
        self.spelling.iter().filter(|_| self.is_meant).flat_map(|spelling| &spelling.warnings)
    }
}

/// A mistyped list counts too, unless it may be a word.
fn likely_moves(token: &Token) -> usize {
    match token.kind {
        Kind::Typo if token.text.len() > FEWEST_SURE_MOVES => token.text.len(),
        _ => token.moves(),
    }
}

/// The other readings of a list. A line such as "Rudy" or "12" may be a title that touches it, and
/// first lines such as "Lulu" its name.
fn parts<'a>(list: &'a List) -> impl Iterator<Item = &'a [Row<'a>]> {
    let is_title = |row: &Row| {
        let has_brackets = row.tokens.iter().any(|token| token.is_mark("()[]{}"));
        // Lists with brackets stay whole, so that no part of one passes for a list.
        !has_brackets && (!row.is_sound() || !row.tokens.iter().any(Token::is_move))
    };
    let is_name = |row: &&Row| matches!(row.tokens[..], [only] if is_capitalised(only.text));
    let can_split = list.notation() == Notation::Letters && !list.rows[0].is_step;
    let readings = list.rows.split(is_title).flat_map(move |run| {
        let names = run.iter().take_while(is_name).count();
        [run].into_iter().chain((names > 0).then(|| &run[names..]))
    });
    readings.filter(move |run| can_split && (1..list.rows.len()).contains(&run.len()))
}

/// Whether a line is nothing but letters or arrows for moves, or a field of moves. Words may be a
/// title, and so may "L-1".
pub(in crate::sokoban) fn holds_moves(line: &str) -> bool {
    let is_moves = |list: &List| {
        let row = &list.rows[0];
        row.is_sound()
            && match row.label {
                Label::None => {
                    let signs = line.replace("->", "").split('(').next().is_some_and(|moves| {
                        moves.contains(['-', '–', '—', '.', '|', '#', '%', '/'])
                    });
                    row.notation != Notation::Words && !row.is_step && !signs
                }
                label => label == Label::Moves,
            }
    };
    let found = Found::in_lines([(line, 1)].into_iter(), Alphabet::LURD, true);
    line.trim() == "]" || found.is_ok_and(|found| found.lists.iter().any(is_moves))
}
