//! The rows of one case, however they are laid out: as words, a line each, or two grids side by side.

use super::cursor::Cursor;
use super::{CaseShape, counted};
use crate::error::{Error, Position, Result};

/// How many hyphens an en dash and an em dash may have replaced. The row's length decides.
const DASH_WIDTHS: [[usize; 2]; 4] = [[1, 1], [1, 2], [1, 3], [2, 3]];

/// The cells of a row, each with its place.
pub(crate) type Row = Vec<(u8, Position)>;

/// `text` with blanks for what a spreadsheet puts around cells. A `;` that starts a line of
/// words marks a comment.
pub(crate) fn without_separators(text: &str) -> String {
    let blanked = |line: &str| match line.trim_start().starts_with(';')
        && line.contains(char::is_alphanumeric)
    {
        true => line.to_owned(),
        false => line.replace([',', ';', '"'], " "),
    };
    text.split_inclusive('\n').map(blanked).collect()
}

/// The symbol that a word processor replaced with `letter`, and how many of it.
pub(crate) fn typed(letter: char, [en, em]: [usize; 2]) -> (char, usize) {
    match letter {
        '−' | '‐' | '‑' => ('-', 1),
        '–' => ('-', en),
        '—' => ('-', em),
        '…' => ('.', 3),
        _ => (letter, 1),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    Words,
    Lines,
    SideBySide,
}

/// Reads the rows of a case whose size has been read.
pub(super) struct RowReader<'a> {
    pub shape: &'a CaseShape,
    /// Where the size is.
    pub position: Position,
    pub height: usize,
    pub columns: usize,
}

impl RowReader<'_> {
    /// The rows of each grid in turn. On failure the cursor is on the word or line at fault.
    pub fn read(&self, cursor: &mut Cursor, layout: Layout) -> Result<Vec<Row>> {
        let (mut rows, mut beside) = (Vec::new(), Vec::new());
        let wanted = self.height * self.shape.grids;
        while rows.len() + beside.len() < wanted {
            if cursor.rest.is_empty() || cursor.at_size_before_row(self.shape.square) {
                let found = counted(rows.len() + beside.len(), "row", "rows");
                let message = format!("this case has {found}, but its size calls for {wanted}");
                return Err(Error::input(message).at(self.position));
            }
            let text = if layout == Layout::Words {
                cursor.peek()
            } else {
                cursor.rest_of_line().trim_end()
            };
            match halves(text).filter(|_| layout == Layout::SideBySide) {
                Some((left, right)) => {
                    let mut second = *cursor;
                    second.advance(text.len() - right.len());
                    rows.push(self.row(left, cursor.position())?);
                    beside.push(self.row(right, second.position())?);
                }
                None if layout == Layout::SideBySide => {
                    let message =
                        "the patterns are side by side, but this line does not hold two rows";
                    return Err(Error::input(message).at(cursor.position()));
                }
                None => rows.push(self.row(text, cursor.position())?),
            }
            cursor.advance(text.len());
        }
        rows.append(&mut beside);
        Ok(rows)
    }

    fn row(&self, text: &str, start: Position) -> Result<Row> {
        let letters =
            || text.chars().zip(start.column()..).filter(|(letter, _)| !letter.is_whitespace());
        let place = |column| Position::new(start.line(), column);
        if let Some((stranger, column)) = letters().find(|(letter, _)| !self.shape.is_cell(*letter))
        {
            let error = Error::input(format!("unexpected {stranger:?} in a row"));
            return Err(error.at(place(column)).with_hint(self.shape.legend));
        }
        let length = |widths| letters().map(|(letter, _)| typed(letter, widths).1).sum::<usize>();
        let Some(widths) = DASH_WIDTHS.into_iter().find(|widths| length(*widths) == self.columns)
        else {
            let found = counted(length([1, 1]), "cell", "cells");
            let message = format!("this row has {found}, but the size calls for {}", self.columns);
            return Err(Error::input(message).at(start));
        };
        let cells = letters().flat_map(|(letter, column)| {
            let (symbol, count) = typed(letter, widths);
            std::iter::repeat_n((symbol as u8, place(column)), count)
        });
        Ok(cells.collect())
    }
}

/// The two sides of a line, which have as many words each, less any arrow or bar between them.
fn halves(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_end();
    let is_gap = |letter: char| letter.is_whitespace() || letter == '|';
    let words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    let half = words.len() / 2;
    let is_arrow = |word: &str| word.contains(['>', '=', '→', '⇒', '⟶']);
    if half == 0 || (words.len() % 2 == 1 && !is_arrow(words[half])) {
        return None;
    }
    let start = |word: &str| word.as_ptr().addr() - line.as_ptr().addr();
    let last = words[half - 1];
    Some((&line[..start(last) + last.len()], &line[start(words[words.len() - half])..]))
}

/// Whether more than a blank parts the two sides of a line, and more than parts their cells.
pub(super) fn has_wide_gap(line: &str) -> bool {
    halves(line).is_some_and(|(left, right)| {
        let gap = &line.trim_end()[left.len()..line.trim_end().len() - right.len()];
        gap != " " && !left.contains(gap)
    })
}
