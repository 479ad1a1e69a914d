//! Moves as people and programs write them.
//!
//! A line is cut into tokens and fields; the moves on it are a row; rows that belong together are
//! a list; and a list must fit one grammar as a whole. Whatever else looks like moves is reported.

mod grammar;
mod line;
mod lists;
mod row;
mod stored;
mod token;
mod vocabulary;

use std::fmt::Display;
use std::str::FromStr;

pub(super) use stored::{StoredMoves, holds_moves};
pub(super) use vocabulary::is_capitalised;

use super::{Direction, Symbols};
use crate::error::{Error, Position, Result};
use crate::input::{quoted, tidy};
use grammar::{left_out, spell};
use lists::{Found, List};
use row::{Label, Notation, Row};
use token::{Alphabet, Token};

/// A list of moves, not yet checked against any level.
///
/// It is parsed from the letters `l`, `u`, `r` and `d` in either case, from words such as `up` and
/// `cima`, from arrows, or from a planner's actions. Counts and parentheses repeat. Separators, the
/// numbers of steps, comments, and what a solver prints around the moves are skipped. Two lists
/// are equal if their moves are.
///
/// ```
/// use gridreel::sokoban::Moves;
///
/// assert_eq!("2(3r U)".parse::<Moves>()?, "rrrurrru".parse()?);
/// assert_eq!("A*\nSteps: 2\nr, U\nTime: 0.4 ms".parse::<Moves>()?, "ru".parse()?);
/// assert_eq!("1. right\n2. up".parse::<Moves>()?, "→↑".parse()?);
/// # Ok::<(), gridreel::Error>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Moves {
    directions: Vec<Direction>,
    warnings: Vec<Error>,
}

impl PartialEq for Moves {
    fn eq(&self, other: &Self) -> bool {
        self.directions == other.directions
    }
}

impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text, &Symbols::default())
    }
}

/// How sure it is that a list is the moves. The surest are played.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Sure,
    /// The value of a field such as `Result:`, or one word.
    Possible,
    /// A name, or a comment.
    Unlikely,
}

impl Standing {
    fn of(list: &List) -> Self {
        const LONGEST_STATISTIC: usize = 3;
        let [row] = &list.rows[..] else {
            return match list.label() {
                _ if list.is_in_comment => Self::Unlikely,
                Label::Other => Self::Possible,
                _ => Self::Sure,
            };
        };
        let is_word =
            row.label == Label::None && row.notation == Notation::Words && row.is_one_move();
        // As in "Moves: 12", where digits are moves.
        let is_statistic = row.label != Label::None
            && matches!(row.tokens[..], [only] if only.is_digits() && only.moves() <= LONGEST_STATISTIC);
        if list.is_in_comment || (row.is_name() && is_capitalised(row.tokens[0].text)) {
            Self::Unlikely
        } else if row.label == Label::Other || is_word || is_statistic {
            Self::Possible
        } else {
            Self::Sure
        }
    }
}

impl Moves {
    pub(super) fn new(directions: Vec<Direction>) -> Self {
        Self { directions, warnings: Vec::new() }
    }

    /// Reads `text` in a course's own `symbols`, if they name moves. `-` is no moves.
    pub(crate) fn read(text: &str, symbols: &Symbols) -> Result<Self> {
        const MOST_WARNINGS: usize = 10;
        let alphabet = Alphabet(Some(symbols).filter(|symbols| symbols.names_moves()));
        let text = tidy(&alphabet.protect(text))?;
        if matches!(text.trim(), "" | "-" | "0 -" | "0 0 -" | "0 0 - unsolved") {
            return Ok(Self::new(Vec::new()));
        }
        let found = Found::in_lines(text.lines().zip(1..), alphabet, false)?;
        let Some(best) = found.lists.iter().map(Standing::of).min() else {
            return Self::without_list(&text, &found, alphabet);
        };
        let mut rivals = found.lists.iter().filter(|list| Standing::of(list) == best);
        let list = rivals.next().expect("some list has the best standing");
        let spelling = spell(list, &list.rows, alphabet)?;
        let is_other = |rival: &&List| {
            spell(rival, &rival.rows, alphabet).map_or(true, |other| !other.is_like(&spelling))
        };
        if let Some(rival) = rivals.find(is_other) {
            let [first, rival] = [list, rival].map(|list| list.first().at);
            let message = match first.line() == rival.line() {
                true => "this line holds two lists that could each be the moves".to_owned(),
                false => {
                    format!("lines {} and {} could each be the moves", first.line(), rival.line())
                }
            };
            return Err(Error::input(message).at(rival).with_hint("keep only one list"));
        }

        let others = found.lists.iter().filter(|other| !std::ptr::eq(*other, list));
        let unplayed = others.map(List::first).chain(found.suspects).chain(found.unread);
        let unplayed = unplayed.take(MOST_WARNINGS).map(|token| left_out(&token));
        let (directions, mut warnings) = (spelling.directions(), spelling.warnings);
        warnings.extend(doubts(list, text.trim().contains('\n')).chain(unplayed));
        warnings.sort_by_key(|warning| warning.position().map(|at| (at.line(), at.column())));
        Ok(Self { directions, warnings })
    }

    /// Reads the line that was most likely meant, for the sake of its error.
    fn without_list(text: &str, found: &Found, alphabet: Alphabet) -> Result<Self> {
        let mut lines = text.lines().zip(1..).filter(|(line, _)| !line.is_empty());
        let suspect = found.unread.iter().chain(&found.suspects).next();
        let refusal = || Error::input("no line holds moves").with_hint(alphabet.legend());
        if let (Some((line, number)), None) = (lines.next(), lines.next())
            && !found.suspects.first().is_some_and(|token| token.is_move() && token.at.column() > 1)
        {
            let mut tokens = alphabet.tokens(line, Position::new(number, 1))?;
            if let Some(value) = found.unread.first() {
                tokens.retain(|token| token.at.column() >= value.at.column());
            }
            if !tokens.is_empty() && !tokens.iter().any(|token| token.is_mark(":=")) {
                let list = List::of(vec![Row::verbatim(tokens)]);
                return spell(&list, &list.rows, alphabet).map(|all| Self::new(all.directions()));
            }
        }
        Err(suspect.map_or_else(refusal, |token| {
            let message = format!("{} stands among words that are not moves", quoted(token.text));
            let message = if token.is_move() {
                message
            } else {
                format!("{} is not a move", quoted(token.text))
            };
            Error::input(message).at(token.at).with_hint(alphabet.legend())
        }))
    }

    pub(crate) fn directions(&self) -> &[Direction] {
        &self.directions
    }

    /// What was guessed in reading them, and what looks like moves but is not among them, each
    /// with its place in the text.
    ///
    /// ```
    /// let moves: gridreel::sokoban::Moves = "Dudu\nrrrdd".parse()?;
    /// assert_eq!(moves.warnings()[0].message(), "\"Dudu\" looks like moves, but is not played");
    /// # Ok::<(), gridreel::Error>(())
    /// ```
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// Names the file or the option in each warning.
    pub(crate) fn within(self, outer: impl Display) -> Self {
        let warnings = self.warnings.into_iter().map(|warning| warning.within(&outer)).collect();
        Self { warnings, ..self }
    }
}

/// Warnings about rows of `list` that are played, and may not have been meant so.
fn doubts(list: &List, has_other_lines: bool) -> impl Iterator<Item = Error> {
    let played = |token: Token, other: &str| {
        Error::input(format!("{} is played, though it may be {other}", quoted(token.text)))
            .at(token.at)
    };
    let ends = [&list.rows[0], &list.rows[list.rows.len() - 1]];
    let is_alone =
        list.rows.len() == 1 && !(has_other_lines && Standing::of(list) == Standing::Unlikely);
    let name = ends.into_iter().find(|row| row.is_name() && !is_alone);
    // Where digits are moves, one alone above a list may be their number.
    let total = matches!(&list.rows[..], [first, next, ..] if first.tokens.len() == 1
        && first.first().is_digits() && first.first().value() < 1000 && !next.is_one_move());
    [
        name.map(|row| played(row.first(), "a name")),
        total.then(|| played(list.first(), "the number of moves")),
        list.is_in_comment.then(|| played(list.first(), "a comment")),
        list.seam.map(|token| played(token, "the start of another list")),
    ]
    .into_iter()
    .flatten()
}
