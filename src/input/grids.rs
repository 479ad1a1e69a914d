//! Judge input: cases of a size and then rows, all as whitespace-separated words.
//!
//! Rows hold no digits, so after a bad case the next size marks where to go on.

use super::cursor::Cursor;
use super::{add_case, counted, quoted, without_heading_marks};
use crate::error::{Error, Position, Result};
use crate::limits::Limit;

/// What the cases of one problem look like.
pub(crate) struct CaseShape {
    pub is_symbol: fn(u8) -> bool,
    /// The symbols, for messages.
    pub legend: &'static str,
    /// What a case is made of, for messages.
    pub outline: &'static str,
    /// Whether one number gives both sides.
    pub square: bool,
    /// How many grids of that size follow it.
    pub grids: usize,
    pub side: Limit,
}

/// A case whose rows have the right number, length and symbols.
pub(crate) struct Grid<'a> {
    pub position: Position,
    pub columns: usize,
    pub rows: Vec<(Position, &'a str)>,
}

/// Reads every case of a tidied text.
pub(crate) fn read_grids<T>(
    text: &str,
    shape: &CaseShape,
    build: impl Fn(&Grid) -> Result<T>,
) -> Result<Vec<Result<T>>> {
    let mut cursor = Cursor::new(text);
    let mut cases = Vec::new();
    loop {
        let title = shape.skip_titles(&mut cursor);
        if cursor.rest.is_empty() {
            break;
        }
        let grid = shape.read_grid(&mut cursor, title);
        if grid.is_err() {
            shape.skip_to_next_case(&mut cursor);
        }
        add_case(&mut cases, grid.and_then(|grid| build(&grid)))?;
    }
    if cases.is_empty() {
        return Err(Error::input("the input holds no case").with_hint(shape.outline));
    }
    Ok(cases)
}

/// Whether the text starts with rows and columns.
pub(crate) fn starts_with_size(text: &str) -> bool {
    Cursor::new(text).size(false).is_some()
}

impl CaseShape {
    /// Reads one case. On failure the cursor has moved, but not past the next case's size.
    fn read_grid<'a>(&self, cursor: &mut Cursor<'a>, title: Option<Cursor>) -> Result<Grid<'a>> {
        let start = *cursor;
        let position = start.position();
        let Some((height, width)) = cursor.size(self.square) else {
            return Err(self.missing_size(cursor.word(), title).at(position));
        };
        if cursor.at_number() {
            // Perhaps a count of cases: the real size then starts at the second number.
            *cursor = start;
            cursor.word();
            let error = Error::input("this size is followed by another number, not by rows");
            return Err(error.at(position).with_hint(self.outline));
        }
        self.check_size(height, width).map_err(|error| error.at(position))?;

        let (wanted, columns) = (height as usize * self.grids, width as usize);
        let mut rows = Vec::new();
        while rows.len() < wanted {
            if cursor.rest.is_empty() || cursor.at_size_before_row(self.square) {
                let found = counted(rows.len(), "row", "rows");
                let message = format!("this case has {found}, but its size calls for {wanted}");
                return Err(Error::input(message).at(position));
            }
            let mut after = *cursor;
            let row = after.word();
            self.check_row(row, columns, cursor.position())?;
            rows.push((cursor.position(), row));
            *cursor = after;
        }
        if !(cursor.rest.is_empty() || cursor.at_number() || self.at_title(*cursor)) {
            let (extra, wanted) = (quoted(cursor.peek()), counted(wanted, "row", "rows"));
            let message = format!("{extra} comes after the {wanted} that the size calls for");
            return Err(Error::input(message).at(cursor.position()));
        }
        Ok(Grid { position, columns, rows })
    }

    fn missing_size(&self, found: &str, title: Option<Cursor>) -> Error {
        let mut message = format!("expected a size, found {}", quoted(found));
        if let Some(title) = title {
            let (text, line) = (quoted(title.rest_of_line()), title.line);
            message += &format!(" ({text} on line {line} is not a size)");
        }
        Error::input(message).with_hint(self.outline)
    }

    fn check_size(&self, height: u64, width: u64) -> Result<()> {
        if height.min(width) == 0 {
            return Err(Error::input("a size must be at least 1"));
        }
        if self.square && height != width {
            return Err(Error::input(format!("{height}×{width} is not a square")));
        }
        self.side.check(height.max(width))
    }

    fn check_row(&self, row: &str, columns: usize, position: Position) -> Result<()> {
        // Symbols are ASCII, so up to the first stranger bytes are columns.
        if let Some(offset) = row.bytes().position(|byte| !(self.is_symbol)(byte)) {
            let stranger = row[offset..].chars().next().unwrap_or_default();
            return Err(Error::input(format!("unexpected {stranger:?} in a row"))
                .at(Position::new(position.line(), position.column() + offset))
                .with_hint(self.legend));
        }
        if row.len() != columns {
            let found = counted(row.len(), "cell", "cells");
            let message = format!("this row has {found}, but the size calls for {columns}");
            return Err(Error::input(message).at(position));
        }
        Ok(())
    }

    /// Whether a line of words starts here, as opposed to a size or a mistyped row.
    fn at_title(&self, cursor: Cursor) -> bool {
        if !cursor.first_on_line {
            return false;
        }
        let line = cursor.rest_of_line();
        let mut words = Cursor::new(without_heading_marks(line));
        let is_heading = words.rest.len() < line.len();
        if !is_heading && let Some((height, _)) = words.size(self.square) {
            // As many words as rows: a whole case on one line, whatever its symbols.
            let count = words.rest.split_ascii_whitespace().count() as u64;
            if count == height.saturating_mul(self.grids as u64) {
                return false;
            }
        }
        let (mut symbols, mut digits, mut others) = (0, 0, 0);
        for byte in words.rest.bytes() {
            match byte {
                b' ' | b'\t' => {}
                b'0'..=b'9' => digits += 1,
                _ if (self.is_symbol)(byte) => symbols += 1,
                _ => others += 1,
            }
        }
        let has_words = others > 0 || (is_heading && digits > 0);
        has_words && digits + others >= symbols
    }

    /// Passes any title lines, and returns the last.
    fn skip_titles<'a>(&self, cursor: &mut Cursor<'a>) -> Option<Cursor<'a>> {
        let mut last = None;
        while self.at_title(*cursor) {
            last = Some(*cursor);
            cursor.advance(cursor.rest_of_line().len());
        }
        last
    }

    fn skip_to_next_case(&self, cursor: &mut Cursor) {
        loop {
            self.skip_titles(cursor);
            if cursor.rest.is_empty() || cursor.at_size_before_row(self.square) {
                return;
            }
            cursor.word();
        }
    }
}
