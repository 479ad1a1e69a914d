//! The lists of moves in a text: a solver's log, a student's answer, the notes after a board.

use super::line::{Line, is_unread, split_comment};
use super::row::{Label, Notation, Row};
use super::token::{Alphabet, Kind, Token};
use super::vocabulary::{COUNTS, STEPS, is_among, is_capitalised, names_moves, names_solution};
use crate::error::{Position, Result};
use crate::limits;

/// The nearest note above a list.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Heading {
    names_moves: bool,
    /// Whether it is the word "Solution", and little else.
    pub is_solution: bool,
    /// Whether it could head a table with columns beside those of the step and the move.
    pub has_columns: bool,
    pub names_count: bool,
    /// Whether its last column is that of the step.
    pub ends_with_step: bool,
}

/// Rows of moves that belong together.
#[derive(Debug)]
pub(super) struct List<'a> {
    pub rows: Vec<Row<'a>>,
    /// Numbers on lines of their own, just above it.
    pub numbers: Vec<Token<'a>>,
    pub heading: Heading,
    pub is_in_comment: bool,
    /// The first row that follows a comment or a remark, and so may start another list.
    pub seam: Option<Token<'a>>,
}

#[derive(Default)]
pub(super) struct Found<'a> {
    pub lists: Vec<List<'a>>,
    /// What looks like moves, in the notes.
    pub suspects: Vec<Token<'a>>,
    /// What is called a solution, and is in no known notation.
    pub unread: Vec<Token<'a>>,
}

/// The text outside comments, or that inside them.
#[derive(Default)]
struct Stream<'a> {
    /// The last list that was not the value of some other field.
    current: Option<usize>,
    /// Whether the next row would go on with that list.
    is_open: bool,
    /// Whether a comment or a remark has come since its last row.
    is_broken: bool,
    /// Whether the last line was the heading of a solution.
    is_announced: bool,
    numbers: Vec<Token<'a>>,
    heading: Heading,
}

impl<'a> List<'a> {
    pub fn of(rows: Vec<Row<'a>>) -> Self {
        let (numbers, heading) = Default::default();
        Self { rows, numbers, heading, is_in_comment: false, seam: None }
    }

    pub fn first(&self) -> Token<'a> {
        self.rows[0].first()
    }

    pub fn notation(&self) -> Notation {
        self.rows[0].notation
    }

    /// What introduces it, on its first line or on the line before.
    pub fn label(&self) -> Label {
        match self.rows[0].label {
            Label::None if self.heading.names_moves => Label::Moves,
            label => label,
        }
    }

    /// Whether `row` is its next step, whatever was printed between them.
    fn expects(&self, row: &Row) -> bool {
        let last = &self.rows[self.rows.len() - 1];
        let numbers = last.lead().first().zip(row.lead().first());
        let is_next = numbers.is_some_and(|(a, b)| a.value().checked_add(1) == Some(b.value()));
        // "Action" may come with every step, but "Solution" starts afresh.
        let is_same_key = !row.key.is_empty()
            && row.key == last.key
            && (is_among(row.key, &STEPS) || !names_moves(row.key));
        (is_next || is_same_key) && row.is_one_move() && last.is_one_move()
    }

    /// Whether `row`, on the next line, goes on with it.
    fn wraps_to(&self, row: &Row) -> bool {
        let (first, last) = (&self.rows[0], &self.rows[self.rows.len() - 1]);
        row.label == Label::None
            && (row.moves.is_empty()
                || (row.notation, row.is_step) == (first.notation, last.is_step))
    }

    /// Whether it is so far a name, and not the start of a list that is wrapped to `next`.
    fn is_name_above(&self, next: &Row) -> bool {
        const NARROWEST_WRAP: usize = 5;
        let [row] = &self.rows[..] else { return false };
        let name = row.tokens[0].text;
        let is_wrapped = row.tokens.len() + next.tokens.len() == 2
            && name.len() >= next.tokens[0].text.len().max(NARROWEST_WRAP);
        row.is_name() && is_capitalised(name) && !is_wrapped
    }
}

impl Heading {
    fn of(tokens: &[Token]) -> Self {
        let words = || tokens.iter().filter(|token| token.is_word()).map(|token| token.text);
        let has_value = tokens.windows(2).any(|pair| pair[0].is_mark(":=") && pair[1].is_word());
        Self {
            names_moves: words().any(names_moves),
            is_solution: words().count() <= 2 && words().next_back().is_some_and(names_solution),
            ends_with_step: words()
                .next_back()
                .is_some_and(|word| is_among(word, &["step", "passo"])),
            has_columns: words().count() > 2 && !has_value,
            names_count: words().any(|word| is_among(word, &COUNTS))
                && tokens.iter().all(|token| token.kind != Kind::Number),
        }
    }
}

impl<'a> Found<'a> {
    /// Reads numbered `lines`. A note ends a list; in `stored` notes, so do a comment and a blank.
    pub fn in_lines(
        lines: impl Iterator<Item = (&'a str, usize)>,
        alphabet: Alphabet,
        are_stored: bool,
    ) -> Result<Self> {
        let (mut found, mut held) = (Self::default(), 0);
        let (mut plain, mut commented) = (Stream::default(), Stream::default());
        for (line, number) in lines {
            let (text, comment) = split_comment(line);
            let start = Position::new(number, 1);
            let tokens = alphabet.tokens(text, start)?;
            // A line of dashes is a rule, and one of brackets is part of a list.
            if tokens.iter().all(|token| token.is_mark("[]{}")) && !text.contains("--") {
                plain.is_open &= !are_stored;
                plain.numbers.clear();
                plain.is_announced = false;
            } else {
                held += found.add_line(&mut plain, text, tokens, false, are_stored);
            }
            if let Some(comment) = comment {
                let at = start.after(&line.as_bytes()[..line.len() - comment.len()]);
                let tokens = alphabet.tokens(comment, at)?;
                if text.trim().is_empty() {
                    plain.is_broken = true;
                    plain.heading.names_moves = Heading::of(&tokens).names_moves;
                }
                held += found.add_line(&mut commented, comment, tokens, true, are_stored);
            }
            commented.is_open &= comment.is_some();
            let all = held + found.suspects.len() + found.unread.len();
            limits::MOVE_TOKENS.check(all as u64).map_err(|error| error.at(start))?;
        }
        Ok(found)
    }

    /// Returns the number of tokens that are kept.
    fn add_line(
        &mut self,
        stream: &mut Stream<'a>,
        text: &str,
        tokens: Vec<Token<'a>>,
        is_comment: bool,
        are_stored: bool,
    ) -> usize {
        let is_announced = std::mem::take(&mut stream.is_announced);
        let mut line = Line::of(&tokens);
        if is_comment {
            // "# go up" is prose, and "# rrdd" may be moves.
            let is_moves = |row: &Row| {
                row.label == Label::Moves
                    || (row.is_sound() && row.notation != Notation::Words && !row.is_name())
            };
            line.rows.retain(is_moves);
        } else {
            let has_field = tokens.iter().any(|token| token.is_mark(":="));
            let is_lost = is_announced && line.rows.is_empty() && !has_field && is_unread(&tokens);
            self.unread.extend(line.unread.or(tokens.first().copied().filter(|_| is_lost)));
            self.suspects.append(&mut line.suspects);
        }
        let are_numbers = tokens.iter().all(|token| token.kind == Kind::Number);
        if are_numbers && !tokens.is_empty() && !text.contains('-') && !is_comment {
            stream.numbers.extend(&tokens);
            return tokens.len();
        } else if line.rows.is_empty() {
            (stream.is_open, stream.numbers) = (false, Vec::new());
            if tokens.iter().any(Token::is_word) {
                stream.heading = Heading::of(&tokens);
                stream.is_announced = stream.heading.is_solution;
            }
        }
        let kept = line.rows.iter().map(|row| row.tokens.len()).sum();
        line.rows.into_iter().for_each(|row| self.add_row(stream, row, is_comment, are_stored));
        kept
    }

    fn add_row(
        &mut self,
        stream: &mut Stream<'a>,
        row: Row<'a>,
        is_comment: bool,
        are_stored: bool,
    ) {
        let (numbers, heading) = (std::mem::take(&mut stream.numbers), stream.heading);
        let (label, has_remark) = (row.label, row.has_remark);
        let expects = |at: &usize| {
            self.lists[*at].is_in_comment == is_comment && self.lists[*at].expects(&row)
        };
        // A level tells a name from moves, so stored lists stay whole.
        let wraps = |at: &usize| {
            let list = &self.lists[*at];
            stream.is_open && list.wraps_to(&row) && (are_stored || !list.is_name_above(&row))
        };
        let last = self.lists.len().checked_sub(1);
        let at = if let Some(at) = stream.current.into_iter().chain(last).find(expects) {
            self.lists[at].rows.push(row);
            at
        } else if let Some(at) = stream.current.filter(wraps) {
            let list = &mut self.lists[at];
            if stream.is_broken && !row.is_one_move() {
                list.seam = list.seam.or(Some(row.first()));
            }
            list.rows.extend((!numbers.is_empty()).then(|| Row::verbatim(numbers)));
            list.rows.push(row);
            at
        } else {
            let numbers = if label == Label::None { numbers } else { Vec::new() };
            self.lists.push(List {
                numbers,
                heading,
                is_in_comment: is_comment,
                ..List::of(vec![row])
            });
            self.lists.len() - 1
        };
        if label != Label::Other {
            stream.current = Some(at);
        }
        stream.is_open = label == Label::None || (label == Label::Moves && !has_remark);
        (stream.is_broken, stream.heading) = (has_remark, Heading::default());
    }
}
