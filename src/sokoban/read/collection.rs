//! Text collections (XSB, SOK, Boxoban): boards with text between them.

use std::ops::Range;

use super::board::{Boards, OTHER_LETTERS, WrittenRow};
use super::line::{FEWEST_ROWS, is_one_off, is_piece, is_player, is_row, resembles_row};
use super::notes::own_text;
use super::symbols::{Symbols, drop_false_rows};
use super::titles::titles;
use super::unread::{foreign_boards, numbered_boards};
use super::words::{COMMENT_ENDS, Gap, field};
use crate::error::{Error, Position, Result};
use crate::input::add_case;
use crate::limits;
use crate::sokoban::Level;
use crate::sokoban::level::Notes;
use crate::sokoban::moves::StoredMoves;

/// How a board is written.
#[derive(Clone, Copy)]
enum Form {
    Classic,
    Numbered,
    Foreign,
}

/// Boards come from the `translated` text, and titles and moves from the same lines as `written`.
pub(super) fn read(
    written: &str,
    translated: &str,
    symbols: &Symbols,
) -> Result<Vec<Result<Level>>> {
    let as_written: Vec<&str> = written.lines().collect();
    let mut notes = as_written.clone();
    let mut lines: Vec<&str> = translated.lines().collect();
    lines.resize(notes.len(), "");
    hide_comments(&mut notes, &mut lines);
    drop_false_rows(&mut lines, &notes);
    hide_star_rules(&mut lines);
    let spans = find_all(&mut lines, &notes)?;
    let between: Vec<Range<usize>> = gaps(&spans, notes.len()).collect();
    let gaps: Vec<Gap> = between.iter().map(|gap| &notes[gap.clone()]).collect();
    let titles: Vec<Option<&str>> = titles(&gaps).chain([None]).collect();

    let (mut boards, mut total_moves) = (Boards::new(symbols), 0);
    let mut levels = Vec::with_capacity(spans.len());
    for (at, (span, form)) in spans.into_iter().enumerate() {
        let around = [between[at].clone(), between[at + 1].clone()];
        let notes = Notes {
            title: titles[at].map(str::to_owned),
            move_lists: StoredMoves::find(gaps[at + 1], span.end + 1, &mut total_moves)?,
            text: own_text(&as_written, around, [titles[at], titles[at + 1]]),
        };
        let start = Position::new(span.start + 1, 1);
        let rows: Vec<WrittenRow> = span.map(|at| (Position::new(at + 1, 1), lines[at])).collect();
        let refusal =
            |message: &str, hint: &str| Err(Error::input(message).at(start).with_hint(hint));
        let board = match form {
            Form::Classic => boards.build(start, &rows)?,
            Form::Numbered => refusal("this board's rows are numbered", "remove the line numbers"),
            Form::Foreign => refusal("this looks like a board in unknown letters", OTHER_LETTERS),
        };
        levels.push(board.map(|board| Level::new(board, notes)));
    }
    Ok(levels)
}

/// Replaces comments, which may hold example boards, with lines that say nothing.
fn hide_comments(notes: &mut [&str], lines: &mut [&str]) {
    let mut opening = None;
    for at in 0..notes.len() {
        let line = notes[at].trim_ascii();
        let is_field =
            |name: &str| field(line).is_some_and(|(key, _)| key.eq_ignore_ascii_case(name));
        if lines[at].trim_ascii().starts_with("::") {
            (notes[at], lines[at]) = (";", "");
        } else if is_field("comment") {
            // Only an end makes it a block: `Comment: text` may also stand alone.
            opening = Some(at);
        } else if COMMENT_ENDS.iter().any(|end| is_field(end) || line.eq_ignore_ascii_case(end)) {
            let block = opening.take().unwrap_or(at)..=at;
            notes[block.clone()].fill("Comment:");
            lines[block].fill("");
        }
    }
}

/// Empties each line of stars that touches only unbroken wall. It closes nothing there, so it is
/// a rule, and no row of boxes on goals.
fn hide_star_rules(lines: &mut [&str]) {
    let is_all = |line: &str, symbol| line.trim_ascii().bytes().all(|byte| byte == symbol);
    for at in 0..lines.len() {
        let mut neighbours = lines[..at].last().into_iter().chain(lines.get(at + 1));
        if lines[at].contains("***")
            && is_all(lines[at], b'*')
            && neighbours.all(|line| is_all(line, b'#') || !is_row(line.trim_ascii()))
        {
            lines[at] = "";
        }
    }
}

/// The lines of everything that looks like a board, in order.
fn find_all(lines: &mut [&str], notes: &[&str]) -> Result<Vec<(Range<usize>, Form)>> {
    let mut spans = Vec::new();
    for span in numbered_boards(lines) {
        lines[span.clone()].fill("");
        spans.push((span, Form::Numbered));
    }
    spans.extend(find_boards(lines)?.into_iter().map(|span| (span, Form::Classic)));
    spans.sort_by_key(|(span, _)| span.start);
    for gap in gaps(&spans, notes.len()).collect::<Vec<_>>() {
        for span in foreign_boards(&notes[gap.clone()]) {
            spans.push((gap.start + span.start..gap.start + span.end, Form::Foreign));
        }
    }
    limits::CASES.check(spans.len() as u64)?;
    spans.sort_by_key(|(span, _)| span.start);
    Ok(spans)
}

/// The lines before each board, and those after the last.
fn gaps(spans: &[(Range<usize>, Form)], lines: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = std::iter::once(0).chain(spans.iter().map(|(span, _)| span.end));
    let ends = spans.iter().map(|(span, _)| span.start).chain([lines]);
    starts.zip(ends).map(|(start, end)| start..end)
}

/// The lines of each board in the usual letters.
fn find_boards(lines: &[&str]) -> Result<Vec<Range<usize>>> {
    let mut spans = Vec::new();
    let mut start = 0;
    while start < lines.len() {
        let mut rows = Rows::at(&lines[start..]);
        // A damaged row joins two halves; a title such as `#2` parts two whole levels.
        while rows.lines > 0
            && let [between, rest @ ..] = &lines[start + rows.lines..]
            && (resembles_row(between.trim_ascii()) || is_one_off(between.trim_ascii()))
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
        // One line alone, such as `#2B`, is a title.
        let is_level = self.has_piece && (self.lines > 1 || self.has_bar);
        self.has_player || (self.has_wall && (is_level || is_room))
    }
}
