//! Text collections (XSB, SOK, Boxoban): boards with text between them.

use std::ops::Range;

use super::board::{Boards, WrittenRow};
use super::line::{is_piece, is_player, is_row, resembles_row};
use super::stored_moves::move_lists;
use super::titles::titles;
use super::words::{Gap, field};
use crate::error::{Position, Result};
use crate::input::add_case;
use crate::sokoban::Level;
use crate::sokoban::level::Notes;

/// The fewest rows that can enclose anything.
const FEWEST_ROWS: usize = 3;

pub(super) fn read(text: &str) -> Result<Vec<Result<Level>>> {
    let mut lines: Vec<&str> = text.lines().collect();
    hide_comments(&mut lines);
    let spans = find_boards(&lines)?;

    let starts = std::iter::once(0).chain(spans.iter().map(|span| span.end));
    let ends = spans.iter().map(|span| span.start).chain([lines.len()]);
    let gaps: Vec<Gap> = starts.zip(ends).map(|(start, end)| &lines[start..end]).collect();

    let (mut boards, mut total_moves) = (Boards::default(), 0);
    let mut levels = Vec::with_capacity(spans.len());
    for ((span, title), after) in spans.into_iter().zip(titles(&gaps)).zip(&gaps[1..]) {
        let notes = Notes {
            title: title.map(str::to_owned),
            move_lists: move_lists(after, &mut total_moves)?,
        };
        let start = Position::new(span.start + 1, 1);
        let rows: Vec<WrittenRow> = span.map(|at| (Position::new(at + 1, 1), lines[at])).collect();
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
        let mut rows = Rows::at(&lines[start..]);
        // A damaged row joins two halves; a title such as `#2` parts two whole levels.
        while rows.lines > 0
            && let [between, rest @ ..] = &lines[start + rows.lines..]
            && resembles_row(between.trim_ascii())
            && !is_row(between.trim_ascii())
        {
            let half = Rows::at(rest);
            if half.lines == 0 || (rows.has_player && half.has_player) {
                break;
            }
            rows.join(between, half);
        }
        if rows.is_board() {
            add_case(&mut spans, start..start + rows.lines)?;
        }
        start += rows.lines.max(1);
    }
    Ok(spans)
}

/// Rows that follow one another.
#[derive(Default)]
struct Rows {
    lines: usize,
    has_player: bool,
    has_piece: bool,
    has_wall: bool,
    has_bar: bool,
    has_text: bool,
}

impl Rows {
    /// The rows at the start of some lines. There may be none.
    fn at(lines: &[&str]) -> Self {
        let mut rows = Self::default();
        for row in lines.iter().take_while(|line| is_row(line.trim_ascii())) {
            let has_player = row.bytes().any(is_player);
            let has_bar = row.trim_end_matches('|').contains('|');
            // Levels of one line each need no blank line between them.
            if rows.has_player && has_player && has_bar {
                break;
            }
            rows.lines += 1;
            rows.has_player |= has_player;
            rows.has_piece = rows.has_piece || row.bytes().any(is_piece);
            rows.has_wall = rows.has_wall || row.contains('#');
            rows.has_bar |= has_bar;
        }
        rows
    }

    /// Takes in a line that is no row, and the rows after it.
    fn join(&mut self, between: &str, half: Self) {
        self.lines += 1 + half.lines;
        self.has_player |= half.has_player;
        self.has_piece |= half.has_piece || between.contains(['@', '$']);
        self.has_wall |= half.has_wall;
        self.has_text = true;
    }

    /// Tells a board, even a broken one, from a rule or a banner in the text.
    fn is_board(&self) -> bool {
        let is_room = (self.lines >= FEWEST_ROWS || self.has_bar) && !self.has_text;
        self.has_player || (self.has_wall && (self.has_piece || is_room))
    }
}
