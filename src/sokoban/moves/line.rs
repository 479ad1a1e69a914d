//! What one line says, in a text that holds moves: numbers, a note, fields, or moves.

use super::row::{Label, Row, numbering, starts_with_moves, suspect};
use super::token::{Gap, Kind, Token};
use super::vocabulary::{
    TEXT_KEYS, VERDICTS, is_among, is_capitalised, names_moves, names_solution,
};

#[derive(Default)]
pub(super) struct Line<'a> {
    /// Several, if it has several fields.
    pub rows: Vec<Row<'a>>,
    /// What looks like moves in the rest of it.
    pub suspects: Vec<Token<'a>>,
    /// The start of a value that is called a solution, and is in no known notation.
    pub unread: Option<Token<'a>>,
}

/// A line's text before its comment, and the comment without its mark.
pub(super) fn split_comment(line: &str) -> (&str, Option<&str>) {
    const MARKS: [char; 4] = ['#', '%', '/', '-'];
    if let Some(comment) = line.trim_start().strip_prefix(';') {
        return ("", Some(comment));
    }
    let is_comment = |(at, mark): &(usize, &str)| {
        let (before, after) = (&line[..*at], &line[at + 1..]);
        (before.is_empty() || before.ends_with([' ', '\t']))
            && match *mark {
                "/" => after.starts_with('/'),
                "-" => after.starts_with("- "),
                // As in `Step #1`.
                _ => !after.starts_with(|next: char| next.is_ascii_digit()),
            }
    };
    match line.match_indices(MARKS).find(is_comment) {
        Some((at, _)) => (&line[..at], Some(line[at..].trim_start_matches(MARKS))),
        None => (line, None),
    }
}

impl<'a> Line<'a> {
    pub fn of(tokens: &[Token<'a>]) -> Self {
        let mut line = Self::default();
        for part in tokens.split(|token| token.kind == Kind::End) {
            let rest = &part[numbering(part).0..];
            match rest.iter().position(is_colon).map(|colon| &rest[..colon]) {
                Some(key) if is_key(key) && !(key.len() > 1 && Row::is_action(rest)) => {
                    line.add_fields(rest);
                }
                _ => line.add(part, &[]),
            }
        }
        if tokens.iter().any(|token| token.kind == Kind::End)
            && let Some(last) = line.rows.last_mut()
        {
            last.has_remark = true;
        }
        line
    }

    fn add_fields(&mut self, tokens: &[Token<'a>]) {
        let mut parts = tokens.split(is_colon).peekable();
        let mut key = parts.next().unwrap_or_default();
        // "Moves left" is a key, but "Up" alone may be a move with its count.
        if key.iter().all(|token| {
            !matches!(token.kind, Kind::Prose | Kind::Typo) && !is_among(token.text, &TEXT_KEYS)
        }) {
            self.suspects.extend(suspect(key, false));
        }
        while let Some(part) = parts.next() {
            let end = if parts.peek().is_some() { next_key(part) } else { part.len() };
            self.add(&part[..end], key);
            key = &part[end..];
        }
    }

    /// Takes in a line without fields, or the value of a `key`.
    fn add(&mut self, tokens: &[Token<'a>], key: &[Token<'a>]) {
        let name = key.iter().rfind(|token| token.is_word()).map_or("", |token| token.text);
        let label = match key {
            _ if is_among(name, &TEXT_KEYS) => return,
            [] => Label::None,
            _ if key.iter().any(|token| names_moves(token.text)) => Label::Moves,
            _ => Label::Other,
        };
        if let Some(mut row) = Row::of(tokens, label) {
            const LONGEST_NAME: usize = 12;
            if label == Label::Other && row.first().moves() > LONGEST_NAME {
                row.label = Label::Moves;
            }
            self.rows.push(Row { key: name, ..row });
        } else if names_solution(name) && is_unread(tokens) {
            self.unread = tokens.first().copied();
        } else {
            self.suspects.extend(suspect(tokens, key.is_empty()));
        }
    }
}

fn is_colon(token: &Token) -> bool {
    token.is_mark(":=")
}

/// A colon among moves is a typing error, or belongs to a remark.
fn is_key(tokens: &[Token]) -> bool {
    let is_move = |token: &Token| {
        let is_word = is_capitalised(token.text) || is_among(token.text, &["lurd", "url"]);
        token.kind == Kind::Letters && !is_word
    };
    match tokens {
        [] | [_] => !tokens.iter().any(is_move),
        _ => !tokens.iter().all(is_move) && !starts_with_moves(tokens),
    }
}

/// Where a field's value ends and the key of the next starts.
fn next_key(tokens: &[Token]) -> usize {
    let is_name = |token: &Token| token.is_word() && !token.is_move();
    // A key of one letter, as in `Moves: rr, d: 3`, is never a move.
    let is_last = |at: usize| at + 1 == tokens.len() && tokens[at].is_word();
    (0..tokens.len())
        .rfind(|&at| tokens[at].gap == Gap::Comma && (is_name(&tokens[at]) || is_last(at)))
        .or_else(|| tokens.iter().position(is_name))
        .unwrap_or(tokens.len())
}

/// Whether the text after `Solution` is neither a statistic nor word that there is none.
pub(super) fn is_unread(tokens: &[Token]) -> bool {
    const LONGEST_STATISTIC: usize = 4;
    let mut items = tokens.iter().filter(|token| !token.is_mark("()[]{}?"));
    let Some(first) = items.next() else { return false };
    match first.kind {
        Kind::Number => {
            let is_listed = |token: &&Token| token.kind == Kind::Number && token.gap != Gap::None;
            first.text.len() > LONGEST_STATISTIC || items.take_while(is_listed).count() >= 2
        }
        _ => !is_among(first.text, &VERDICTS),
    }
}
