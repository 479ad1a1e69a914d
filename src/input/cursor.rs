//! Reading a text word by word, with the place of each.

use crate::error::Position;

const TIMES_SIGNS: [char; 3] = ['×', 'x', 'X'];

/// The start of a word, or the end of the text. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub rest: &'a str,
    pub line: usize,
    column: usize,
    pub first_on_line: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut cursor = Self { rest: text, line: 1, column: 1, first_on_line: true };
        cursor.advance(0);
        cursor
    }

    pub fn position(&self) -> Position {
        Position::new(self.line, self.column)
    }

    /// Passes `length` bytes of this line, and the blanks after them.
    pub fn advance(&mut self, length: usize) {
        let (passed, after) = self.rest.split_at(length);
        self.column += passed.chars().count();
        self.first_on_line &= length == 0;
        self.rest = after.trim_ascii_start();
        for blank in after[..after.len() - self.rest.len()].bytes() {
            self.column += 1;
            if blank == b'\n' {
                (self.line, self.column, self.first_on_line) = (self.line + 1, 1, true);
            }
        }
    }

    pub fn rest_of_line(&self) -> &'a str {
        self.rest.lines().next().unwrap_or_default()
    }

    pub fn peek(&self) -> &'a str {
        let end = self.rest.bytes().position(|b| b.is_ascii_whitespace());
        &self.rest[..end.unwrap_or(self.rest.len())]
    }

    pub fn word(&mut self) -> &'a str {
        let word = self.peek();
        self.advance(word.len());
        word
    }

    /// Takes a number that ends at a blank or a times sign. One too large saturates.
    fn number(&mut self) -> Option<u64> {
        let length = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, after) = self.rest.split_at(length);
        let ends = |next: char| next.is_ascii_whitespace() || TIMES_SIGNS.contains(&next);
        if length == 0 || !after.chars().next().is_none_or(ends) {
            return None;
        }
        self.advance(length);
        Some(digits.parse().unwrap_or(u64::MAX))
    }

    /// Takes a times sign on this line and the number after it, if both are there.
    fn times_number(&mut self) -> Option<u64> {
        let after = self.rest.strip_prefix(TIMES_SIGNS).filter(|_| !self.first_on_line)?;
        let mut ahead = *self;
        ahead.advance(self.rest.len() - after.len());
        let number = ahead.number()?;
        *self = ahead;
        Some(number)
    }

    pub fn at_number(&self) -> bool {
        { *self }.number().is_some()
    }

    /// Takes `N M` or `N×M`; for a square, `N` or `N×N`. Stays in place if there is none.
    pub fn size(&mut self, square: bool) -> Option<(u64, u64)> {
        let mut ahead = *self;
        let height = ahead.number()?;
        let width = match ahead.times_number() {
            Some(width) => width,
            None if square => height,
            None => ahead.number()?,
        };
        *self = ahead;
        Some((height, width))
    }

    pub fn at_size_before_row(&self, square: bool) -> bool {
        let mut ahead = *self;
        ahead.size(square).is_some() && !ahead.rest.is_empty() && !ahead.at_number()
    }
}
