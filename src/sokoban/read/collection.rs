//! Text collections (XSB, SOK, Boxoban): boards with text between them.

use std::ops::Range;

use super::board::{Boards, WrittenRow};
use super::line::{is_piece, is_player, is_row};
use super::notes::{field, read_notes};
use crate::error::{Position, Result};
use crate::input::add_case;
use crate::sokoban::Level;

/// The fewest rows that can enclose anything.
const FEWEST_ROWS: usize = 3;

pub(super) fn read(text: &str) -> Result<Vec<Result<Level>>> {
    let mut lines: Vec<&str> = text.lines().collect();
    hide_comments(&mut lines);
    let spans = find_boards(&lines)?;

    let starts = std::iter::once(0).chain(spans.iter().map(|span| span.end));
    let ends = spans.iter().map(|span| span.start).chain([lines.len()]);
    let gaps: Vec<&[&str]> = (starts.zip(ends).map(|(start, end)| &lines[start..end])).collect();
    let notes = read_notes(&gaps)?;

    let mut boards = Boards::default();
    let mut levels = Vec::with_capacity(spans.len());
    for (span, notes) in spans.into_iter().zip(notes) {
        let start = Position::new(span.start + 1, 1);
        let rows: Vec<WrittenRow> =
            (span.map(|at| (Position::new(at + 1, 1), lines[at]))).collect();
        let board = boards.build(start, &rows)?;
        levels.push(board.map(|board| Level::new(board, notes)));
    }
    Ok(levels)
}

/// Replaces comments, which may hold example boards, with an empty field that says nothing.
fn hide_comments(lines: &mut [&str]) {
    const HIDDEN: &str = "Comment:";
    let mut opening = None;
    for at in 0..lines.len() {
        let line = lines[at].trim_ascii();
        let is_field =
            |name: &str| field(line).is_some_and(|(key, _)| key.eq_ignore_ascii_case(name));
        if line.starts_with("::") {
            lines[at] = HIDDEN;
        } else if is_field("comment") {
            // Only an end makes it a block: `Comment: text` may also stand alone.
            opening = Some(at);
        } else if ["comment-end", "comment_end"]
            .iter()
            .any(|end| is_field(end) || line.eq_ignore_ascii_case(end))
        {
            lines[opening.take().unwrap_or(at)..=at].fill(HIDDEN);
        }
    }
}

/// The lines of each board.
fn find_boards(lines: &[&str]) -> Result<Vec<Range<usize>>> {
    let mut spans = Vec::new();
    let mut start = 0;
    while start < lines.len() {
        let span = start..start + count_rows(&lines[start..]);
        start = span.end.max(start + 1);
        if is_board(&lines[span.clone()]) {
            add_case(&mut spans, span)?;
        }
    }
    Ok(spans)
}

/// How many lines at the start are rows of one board.
fn count_rows(lines: &[&str]) -> usize {
    let mut has_player = false;
    let continues = |line: &&&str| {
        if !is_row(line.trim_ascii()) {
            return false;
        }
        // Levels of one line each need no blank line between them.
        let holds_player = line.bytes().any(is_player);
        let is_next_level = has_player && holds_player && line.trim_end_matches('|').contains('|');
        has_player |= holds_player;
        !is_next_level
    };
    lines.iter().take_while(continues).count()
}

/// Tells a board, even a broken one, from a rule such as `#####` or `* * *` in the text.
fn is_board(rows: &[&str]) -> bool {
    let holds = |wanted: fn(u8) -> bool| rows.iter().any(|row| row.bytes().any(wanted));
    let is_tall = rows.len() >= FEWEST_ROWS || holds(|byte| byte == b'|');
    holds(is_player) || (holds(|byte| byte == b'#') && (is_tall || holds(is_piece)))
}
