//! From the rows of a list to its moves. Every token is a move, has a role, or is reported.

use super::lists::List;
use super::row::{Notation, Row};
use super::token::{Alphabet, Gap, Kind, Token};
use crate::error::{Error, Position, Result};
use crate::input::quoted;
use crate::limits;
use crate::sokoban::Direction;
use crate::sokoban::run_length::RunLength;

/// A list in LURD with sound counts and groups, which is not expanded until it is played.
#[derive(Clone, Debug)]
pub(super) struct Spelling {
    text: String,
    pub length: u64,
    pub warnings: Vec<Error>,
}

impl Spelling {
    /// Whether both are written alike, but for their layout and notation.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_written = |letter: &char| !letter.is_whitespace();
        self.text.chars().filter(is_written).eq(other.text.chars().filter(is_written))
    }

    pub fn directions(&self) -> Vec<Direction> {
        let letters = RunLength::new(&self.text, is_blank).map(|runs| runs.expand());
        letters.unwrap_or_default().into_iter().filter_map(Direction::of_letter).collect()
    }
}

fn is_blank(byte: u8) -> bool {
    byte == b' '
}

fn warning(token: &Token, message: impl Into<String>) -> Error {
    Error::input(message).at(token.at)
}

/// The warning about a `token` in a note or a remark.
pub(super) fn left_out(token: &Token) -> Error {
    match token.kind {
        Kind::Number => warning(token, format!("{} is not taken as a count", token.value()))
            .with_hint("a count stands before its move, as in 3r"),
        _ => warning(token, format!("{} looks like moves, but is not played", quoted(token.text))),
    }
}

/// A list is numbered steps, or else moves with counts.
pub(super) fn spell(list: &List, rows: &[Row], alphabet: Alphabet) -> Result<Spelling> {
    let speller = Speller { list, rows, alphabet };
    let mut spelling = if are_steps(rows) {
        speller.steps()
    } else if list.heading.ends_with_step && end_with_steps(rows) {
        speller.write(rows.iter().map(Row::body))
    } else if let Some(row) = unnumbered(rows) {
        Err(warning(&row.first(), "this line has no step number, as the others have"))
    } else {
        speller.counted()
    }?;
    let length = spelling.length;
    let is_whole = rows.len() == list.rows.len();
    let is_other =
        |_: &&Token| is_whole && list.numbers.iter().all(|number| number.value() != length);
    spelling.warnings.extend(list.numbers.last().filter(is_other).map(|number| {
        let message =
            format!("{} is not the number of moves, {length}, and is left out", number.value());
        warning(number, message).with_hint("a count touches its move, as in 3r")
    }));
    spelling.warnings.extend(rows.iter().find_map(|row| row.doubt.as_ref()).map(left_out));
    Ok(spelling)
}

/// The number of each row, taken from the first or the last of those that lead it.
fn steps<'a>(rows: &'a [Row], is_last: bool) -> impl Iterator<Item = &'a Token<'a>> {
    rows.iter().filter_map(move |row| if is_last { row.lead().last() } else { row.lead().first() })
}

/// The numbers that do not follow on from 0 or 1, or from the one before.
fn out_of_order<'a>(rows: &'a [Row], is_last: bool) -> impl Iterator<Item = &'a Token<'a>> {
    let mut before = None::<u64>;
    steps(rows, is_last).filter(move |step| match before.replace(step.value()) {
        Some(before) => before.checked_add(1) != Some(step.value()),
        None => step.value() > 1,
    })
}

fn are_steps(rows: &[Row]) -> bool {
    let is_mostly_in_order = |is_last| 4 * out_of_order(rows, is_last).count() < rows.len();
    rows.iter().all(|row| !row.lead().is_empty() && !row.moves.is_empty())
        && match rows {
            [first, ..] if first.is_step => true,
            [only] => {
                let is_number = matches!(only.lead(), [step] if step.kind == Kind::Number);
                is_number && only.is_one_move() && is_mostly_in_order(false)
            }
            _ => is_mostly_in_order(false) || is_mostly_in_order(true),
        }
}

/// Whether each row is a move and then its number, counting from 0 or 1.
fn end_with_steps(rows: &[Row]) -> bool {
    let is_step = |(row, number): (&Row, u64)| {
        row.lead().is_empty()
            && row.is_one_move()
            && matches!(row.tail(), [step] if step.value() == number)
    };
    [0, 1].into_iter().any(|first| rows.iter().zip(first..).all(is_step))
}

/// A row without a number, among rows whose numbers rise too evenly to be counts.
fn unnumbered<'a>(rows: &'a [Row<'a>]) -> Option<&'a Row<'a>> {
    const FEWEST_STEPS: usize = 3;
    let in_order = steps(rows, false).count() - out_of_order(rows, false).count();
    let is_table = in_order >= FEWEST_STEPS && 2 * in_order > rows.len();
    rows.iter().find(|row| is_table && row.lead().is_empty())
}

struct Speller<'a> {
    list: &'a List<'a>,
    rows: &'a [Row<'a>],
    alphabet: Alphabet<'a>,
}

impl Speller<'_> {
    /// Each row is a step's number, its move, and perhaps the other columns of a table.
    fn steps(&self) -> Result<Spelling> {
        let (rows, heading) = (self.rows, self.list.heading);
        let mut spelling = self.write(rows.iter().map(Row::body))?;
        let is_last = out_of_order(rows, true).count() < out_of_order(rows, false).count();
        let doubt = if let Some(step) = out_of_order(rows, is_last).next() {
            Some((step, ", though it is out of order"))
        } else if let Some(row) = rows.iter().find(|row| !row.is_one_move()) {
            (rows.len() > 1).then(|| (&row.lead()[0], ", and the lines as one list"))
        } else {
            let first = &rows[0].lead()[0];
            let is_count = heading.names_count && rows[0].tokens.len() == 2;
            let is_move = steps(rows, false).all(Token::is_move);
            (!rows[0].is_step && (is_count || is_move)).then_some((first, ", and is not played"))
        };
        spelling.warnings.extend(doubt.map(|(step, rest)| {
            warning(step, format!("{} is taken as the number of a step{rest}", step.value()))
        }));
        // A heading accounts for the other columns, unless one of them may count.
        let is_explained = heading.has_columns && !heading.names_count;
        let left_over = rows.iter().find_map(|row| {
            let column = if is_last { row.lead().first() } else { row.lead().last() };
            let mut cells = row.tail().iter().take_while(|token| !token.is_mark("[:="));
            let is_pair = row.tail().iter().filter(|token| token.is_digits()).count() > 1
                && row.tail()[0].is_mark("(");
            let may_count =
                |token: &&Token| token.is_digits() && (token.value() > 1 || token.is_move());
            let number = cells.find(|token| may_count(token) && !is_pair);
            let moves = row.tail().iter().find(|token| token.is_move() || token.kind == Kind::Typo);
            let moves = moves.filter(|token| !token.is_digits());
            moves.or(column
                .filter(|column| row.lead().len() > 1 && may_count(column))
                .or(number)
                .filter(|_| !is_explained))
        });
        spelling.warnings.extend(left_over.map(left_out));
        Ok(spelling)
    }

    /// Counts and groups repeat, and lines may be wrapped anywhere.
    fn counted(&self) -> Result<Spelling> {
        let (first, others) = (&self.rows[0], self.rows[1..].iter().map(|row| &row.tokens[..]));
        let lines = |skipped: usize| [&first.tokens[skipped..]].into_iter().chain(others.clone());
        let is_number = |token: &Token| token.kind == Kind::Number;
        // In "3 r 2 d" the 3 is a count like the 2, though "r 2 d" is three moves.
        let may_repeat = first.lead().len() == 1 && first.first().moves() == 1;
        let is_like_others = may_repeat && lines(1).flatten().any(is_number);
        let total = |spelling: &Spelling| {
            let is_total = |number: &&Token| is_number(number) && number.value() == spelling.length;
            first.lead().iter().find(is_total).filter(|_| !is_like_others)
        };
        let skipped = first.lead().len();
        if skipped > 0
            && let Ok(mut spelling) = self.write(lines(skipped))
            && let Some(number) = total(&spelling)
        {
            if may_repeat && spelling.length > 1 {
                let message = format!("{} is taken as the number of moves", number.value());
                let warning = warning(number, message);
                spelling.warnings.push(warning.with_hint("a count touches its move, as in 3r"));
            }
            return Ok(spelling);
        }
        self.write(lines(0))
    }

    /// Writes lines of moves, counts and groups in LURD.
    fn write<'t>(&self, lines: impl Iterator<Item = &'t [Token<'t>]> + Clone) -> Result<Spelling> {
        let (mut text, mut warnings) = (String::new(), Vec::new());
        // The offset and the place of each count and parenthesis, for errors.
        let mut places = Vec::<(usize, Position)>::new();
        let (has_counts, has_links) =
            (!self.alphabet.is_own(), self.list.notation() != Notation::Arrows);
        for line in lines.clone() {
            for (at, token) in line.iter().enumerate() {
                if token.gap != Gap::None && at > 0 {
                    text.push(' ');
                }
                match token.kind {
                    Kind::Verb if line.len() == 1 => {
                        return Err(warning(token, "this action does not name one direction"));
                    }
                    _ if !self.list.notation().takes(token) => {
                        return Err(self.stranger(token, text));
                    }
                    Kind::Letters => text.extend(self.letters(token.text)),
                    // One arrow links two moves, but a second can only be a move.
                    Kind::Arrow(_) if has_links && line.get(at + 1).is_some_and(Token::is_link) => {
                        return Err(self.stranger(token, text));
                    }
                    Kind::Arrow(_) if has_links => {}
                    Kind::Word(way) | Kind::Arrow(way) => text.push(way.letter().into()),
                    Kind::Number if !has_counts => return Err(self.stranger(token, text)),
                    Kind::Number | Kind::Mark('(' | ')') => {
                        places.push((text.len(), token.at));
                        text.push_str(token.text);
                    }
                    Kind::Mark('[' | '{') if has_counts => self.check_brackets(&line[at..])?,
                    _ => {}
                }
            }
            text.push('\n');
        }
        let length = RunLength::new(&text, is_blank)
            .map_err(|fault| {
                let (_, at) = places[places.partition_point(|(offset, _)| *offset < fault.offset)];
                match text.as_bytes()[fault.offset].is_ascii_digit() {
                    true => {
                        fault.error().at(at).with_hint("a count stands before its move, as in 3r")
                    }
                    false => fault.error().at(at),
                }
            })?
            .length;
        limits::MOVES.check(length).map_err(|error| error.at(self.list.first().at))?;
        warnings.extend(self.doubtful_count(lines));
        Ok(Spelling { text, length, warnings })
    }

    fn letters(&self, text: &str) -> impl Iterator<Item = char> {
        text.chars().map_while(|letter| Some(self.alphabet.direction(letter)?.letter().into()))
    }

    /// Brackets make a list only if commas or quotes part its letters.
    fn check_brackets(&self, tokens: &[Token]) -> Result<()> {
        let rest = &tokens[1..];
        let inner = rest.split_inclusive(|token| token.is_mark("[]{}")).next().unwrap_or(rest);
        let is_open = inner.last().is_none_or(|last| !last.is_mark("]}"));
        let is_list = (is_open && inner.iter().all(|token| token.moves() <= 1))
            || inner.iter().any(|token| token.gap > Gap::Blank);
        match tokens[0].kind {
            _ if is_list || self.list.notation() != Notation::Letters => Ok(()),
            Kind::Mark('[') => {
                Err(warning(&tokens[0], "reverse-mode moves, in [...], are not supported"))
            }
            _ => Err(warning(&tokens[0], "Multiban moves, in {...}, are not supported")),
        }
    }

    /// The error for a token that is no move, after the moves `spelled` so far.
    fn stranger(&self, token: &Token, mut spelled: String) -> Error {
        let is_letters = self.list.notation() == Notation::Letters;
        let (name, at) = match token
            .text
            .char_indices()
            .find(|(_, letter)| self.alphabet.direction(*letter).is_none())
        {
            Some((offset, letter)) if is_letters && !token.is_move() => {
                spelled.extend(self.letters(token.text));
                (format!("{letter:?}"), token.at.after(&token.text.as_bytes()[..offset]))
            }
            _ => (quoted(token.text), token.at),
        };
        let spelled =
            spelled.trim_end_matches(|letter: char| !letter.is_alphabetic() && letter != ')');
        let before = RunLength::new(spelled, is_blank).ok().filter(|runs| runs.length > 0);
        let after = before.map(|runs| format!(", after move {}", runs.length)).unwrap_or_default();
        let (cause, hint) = match token.is_move() {
            true => ("is in another notation", "keep to letters, words or arrows"),
            false => ("is not a move", self.alphabet.legend()),
        };
        Error::input(format!("{name} {cause}{after}")).at(at).with_hint(hint)
    }

    /// The warning about the first count that does not touch its move, unless it was wrapped away
    /// from it at the end of a line.
    fn doubtful_count<'t>(&self, lines: impl Iterator<Item = &'t [Token<'t>]>) -> Option<Error> {
        let tokens = lines.flat_map(|line| (0..line.len()).map(move |at| (line, at)));
        let mut tokens = tokens.skip_while(|&(line, at)| {
            let (number, before) = (&line[at], at.checked_sub(1).map(|at| &line[at]));
            let is_settled = match line.get(at + 1) {
                Some(next) => next.gap == Gap::None,
                // A line such as "r3" was hardly wrapped.
                None => before.is_some_and(|before| {
                    number.gap == Gap::None && (before.gap == Gap::None || before.moves() > 1)
                }),
            };
            number.kind != Kind::Number || number.value() == 1 || is_settled
        });
        let (line, at) = tokens.next()?;
        let (number, count) = (&line[at], line[at].value());
        let next = tokens.map(|(line, at)| &line[at]).find(|token| token.is_move());
        let letters = |token: &Token| match token.kind {
            Kind::Word(way) | Kind::Arrow(way) => char::from(way.letter()).to_string(),
            _ => self.letters(token.text).collect(),
        };
        let before = line[..at].last().and_then(|token| letters(token).pop());
        let message = match before.zip(next.and_then(|token| letters(token).chars().next())) {
            Some((a, b)) => {
                let times = |letter: char| match count {
                    ..10 => letter.to_string().repeat(count as usize),
                    _ => format!("{count}{letter}"),
                };
                let (read, other) = (format!("{a}{}", times(b)), format!("{}{b}", times(a)));
                format!("{count} is taken to repeat the next move, as {read}; it may mean {other}")
            }
            None => {
                format!("{count} is taken to repeat the next move, and not as a step or a total")
            }
        };
        Some(warning(number, message).with_hint("a count touches its move, as in 3r"))
    }
}
