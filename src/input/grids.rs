//! Judge input: cases of a size and then rows.
//!
//! Rows hold no digits, so after a bad case the next size marks where to go on.

use super::cursor::Cursor;
use super::rows::{Layout, Row, RowReader, has_wide_gap, typed, without_separators};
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
pub(crate) struct Grid {
    pub position: Position,
    pub columns: usize,
    pub rows: Vec<Row>,
    /// Whether two grids of two rows, read as side by side, may as well be a line each.
    pub is_ambiguous: bool,
    /// Whether it is only a comma or the like that makes their gap wide.
    pub is_doubtful: bool,
}

/// Reads every case of a tidied text.
pub(crate) fn read_grids<T>(
    text: &str,
    shape: &CaseShape,
    build: impl Fn(&Grid) -> Result<T>,
) -> Result<Vec<Result<T>>> {
    let (written, text) = (text, without_separators(text));
    let (mut cursor, mut cases) = (Cursor::new(&text), Vec::new());
    let count = shape.take_count(&mut cursor);
    loop {
        let title = shape.skip_titles(&mut cursor);
        if cursor.rest.is_empty() {
            break;
        }
        let start = cursor;
        let mut grid = shape.read_grid(&mut cursor, title, written);
        if let Err(error) = &grid {
            if has_line_numbers(start) {
                let error = Error::input("these lines are numbered").at(start.position());
                cases.push(Err(error.with_hint("remove the line numbers")));
                return Ok(cases);
            }
            if !cases.is_empty() && shape.is_answer(start) {
                let message =
                    format!("{}: it looks like an answer pasted after the input", error.message());
                grid = Err(Error::input(message).at(start.position()));
            }
            shape.skip_to_next_case(&mut cursor);
        }
        add_case(&mut cases, grid.and_then(|grid| build(&grid)))?;
    }
    if let Some((count, position)) = count.filter(|(count, _)| count.parse() != Ok(cases.len())) {
        let found = counted(cases.len(), "case", "cases");
        let message = format!(
            "{count} is followed by another number, but it does not count the {found} here"
        );
        cases.insert(0, Err(Error::input(message).at(position).with_hint(shape.outline)));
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

/// Whether rows near `start` follow numbers that count up.
fn has_line_numbers(start: Cursor) -> bool {
    const LINES_LOOKED_AT: usize = 4;
    let number = |line: &str| {
        let (number, rest) = line.trim_start().split_once([' ', '\t', ':', '.', ')', '|'])?;
        let has_row =
            rest.contains(|letter: char| letter.is_ascii_graphic() && !letter.is_ascii_digit());
        number.parse::<u32>().ok().filter(|_| has_row).map(u64::from)
    };
    // A case that starts a line may be all on it, and then that number is its size.
    let lines = start.rest.lines().take(if start.first_on_line { LINES_LOOKED_AT } else { 0 });
    let numbers: Vec<_> = lines.skip(1).map(number).collect();
    let counts_up = |pair: &[Option<u64>]| pair[0].is_some_and(|first| pair[1] == Some(first + 1));
    numbers.len() > 1 && numbers.windows(2).all(counts_up)
}

impl CaseShape {
    pub fn is_cell(&self, letter: char) -> bool {
        u8::try_from(typed(letter, [1, 1]).0).is_ok_and(self.is_symbol)
    }

    /// Takes a number that stands before the first size.
    fn take_count<'a>(&self, cursor: &mut Cursor<'a>) -> Option<(&'a str, Position)> {
        let mut ahead = *cursor;
        self.skip_titles(&mut ahead);
        let (start, count) = (ahead, ahead.word());
        // After a size, a numbered row looks like a second size.
        let is_count = count.parse::<u64>().is_ok()
            && ahead.at_size_before_row(self.square)
            && !has_line_numbers(start);
        is_count.then(|| *cursor = ahead).map(|()| (count, start.position()))
    }

    /// Whether a line of numbers has no rows of its own.
    fn is_answer(&self, mut cursor: Cursor) -> bool {
        while cursor.at_number() && !cursor.word().is_empty() && !cursor.first_on_line {}
        let is_last =
            cursor.rest.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace());
        is_last || cursor.at_size_before_row(self.square)
    }

    /// The rows by the first layout that fits, or the error of the one that got furthest.
    fn read_rows(&self, cursor: &mut Cursor, reader: &RowReader) -> Result<(Vec<Row>, Layout)> {
        let layouts: &[_] = match (cursor.first_on_line, self.grids) {
            (false, _) => &[Layout::Words],
            (true, 2) => &[Layout::Lines, Layout::SideBySide, Layout::Words],
            (true, _) => &[Layout::Lines, Layout::Words],
        };
        let (start, mut furthest) = (*cursor, None);
        for &layout in layouts {
            let mut ahead = start;
            let read = reader.read(&mut ahead, layout).map(|rows| (rows, layout));
            if read.is_ok() || furthest.is_none() || ahead.rest.len() < cursor.rest.len() {
                (*cursor, furthest) = (ahead, Some(read));
            }
            if furthest.as_ref().is_some_and(Result::is_ok) {
                break;
            }
        }
        furthest.expect("there is a layout")
    }

    /// Reads one case. On failure the cursor has moved, but not past the next case's size.
    /// The text as `written` still has its separators.
    fn read_grid(&self, cursor: &mut Cursor, title: Option<Cursor>, written: &str) -> Result<Grid> {
        let start = *cursor;
        let position = start.position();
        let Some((height, width)) = cursor.size(self.square) else {
            return Err(self.missing_size(cursor.word(), title).at(position));
        };
        if cursor.at_number() {
            // Perhaps an answer: the real size then starts at the second number.
            *cursor = start;
            cursor.word();
            let error = Error::input("this size is followed by another number, not by rows");
            return Err(error
                .at(position)
                .with_hint(format!("{}, and {}", self.outline, self.legend)));
        }
        self.check_size(height, width).map_err(|error| error.at(position))?;

        let (first, height, columns) = (*cursor, height as usize, width as usize);
        let reader = RowReader { shape: self, position, height, columns };
        let (rows, layout) = self.read_rows(cursor, &reader)?;
        if !(cursor.rest.is_empty() || cursor.at_number() || self.at_title(*cursor)) {
            let (extra, wanted) = (quoted(cursor.peek()), counted(rows.len(), "row", "rows"));
            let message = format!("{extra} comes after the {wanted} that the size calls for");
            return Err(Error::input(message).at(cursor.position()));
        }
        let is_pair = layout == Layout::SideBySide && columns == 2;
        let line = first.rest_of_line();
        let is_ambiguous = is_pair && !has_wide_gap(line);
        let line = &written[written.len() - first.rest.len()..][..line.trim_end().len()];
        let is_doubtful =
            is_pair && line.matches([',', ';']).count() < 2 && line.contains([',', ';', '"']);
        Ok(Grid { position, columns, rows, is_ambiguous, is_doubtful })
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
        for letter in words.rest.chars() {
            match letter {
                ' ' | '\t' => {}
                '0'..='9' => digits += 1,
                _ if self.is_cell(letter) => symbols += 1,
                _ => others += letter.len_utf8(),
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
