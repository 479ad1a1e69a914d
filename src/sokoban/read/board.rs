//! From the rows of a classic level to its board.

use super::enclosure::Enclosure;
use super::line::{is_box, is_floor, is_goal, is_player, is_run_length, is_square};
use super::symbols::Symbols;
use crate::error::{Error, Position, Result};
use crate::limits;
use crate::sokoban::level::Board;
use crate::sokoban::run_length::RunLength;
use crate::sokoban::{InputFormat, Square};

const LEGEND: &str = "a level is made of # wall, @ player, $ box, . goal, * box on goal, \
                      + player on goal, and space or - floor";

pub(super) const OTHER_LETTERS: &str =
    "name other letters with --symbols, as in --symbols wall=X,player=P";

/// A line of a board as written, and where it starts.
pub(super) type WrittenRow<'a> = (Position, &'a str);

/// Builds the boards of one input, and holds their sum to the limits.
pub(super) struct Boards {
    allows_counts: bool,
    squares: u64,
    pieces: u64,
}

/// One row, expanded.
struct Row {
    start: Position,
    /// Whether its squares are columns of the text, as they are without run-lengths.
    is_literal: bool,
    symbols: Vec<u8>,
}

impl Row {
    fn position(&self, column: usize) -> Position {
        let offset = if self.is_literal { column } else { 0 };
        Position::new(self.start.line(), self.start.column() + offset)
    }

    fn first_mark(&self) -> Option<usize> {
        self.symbols.iter().position(|&symbol| !is_floor(symbol))
    }

    fn last_mark(&self) -> Option<usize> {
        self.symbols.iter().rposition(|&symbol| !is_floor(symbol))
    }
}

impl Boards {
    pub fn new(symbols: &Symbols) -> Self {
        Self { allows_counts: symbols.allows_counts(), squares: 0, pieces: 0 }
    }

    /// The outer error is a limit on the whole input; the inner one is about this board.
    pub fn build(&mut self, start: Position, lines: &[WrittenRow]) -> Result<Result<Board>> {
        let board = self.expand(lines).and_then(|rows| self.board(start, &rows));
        limits::TOTAL_SQUARES.check(self.squares)?;
        limits::TOTAL_PIECES.check(self.pieces)?;
        Ok(board)
    }

    fn expand(&mut self, lines: &[WrittenRow]) -> Result<Vec<Row>> {
        let side = limits::BOARD_SIDE;
        let indent = shared_indent(lines);
        let mut rows = Vec::new();
        for &(start, line) in lines {
            let text = line.get(indent..).unwrap_or_default().trim_ascii_end();
            let start = Position::new(start.line(), start.column() + indent);
            let place = |offset| Position::new(start.line(), start.column() + offset);
            let is_known = |byte| is_square(byte) || (self.allows_counts && is_run_length(byte));
            if let Some(offset) = text.bytes().position(|byte| !is_known(byte)) {
                return Err(stranger(&text[offset..]).at(place(offset)));
            }
            let runs = RunLength::new(text, |_| false)
                .map_err(|fault| fault.error().at(place(fault.offset)))?;
            if runs.length > side.most * (side.most + 1) {
                // So many squares make one side at least this long.
                let longest = match text.contains('|') {
                    true => runs.length.isqrt().max(side.most + 1),
                    false => runs.length,
                };
                return Err(side.refusal(longest).at(start));
            }
            self.squares += runs.length;
            let (symbols, is_literal) = (runs.expand(), !text.bytes().any(is_run_length));
            let symbols = symbols.strip_suffix(b"|").unwrap_or(&symbols);
            for row in symbols.split(|&symbol| symbol == b'|') {
                let longest = row.len().max(rows.len() + 1);
                side.check(longest as u64).map_err(|error| error.at(start))?;
                rows.push(Row { start, is_literal, symbols: row.to_vec() });
            }
        }
        Ok(rows)
    }

    fn board(&mut self, position: Position, rows: &[Row]) -> Result<Board> {
        // Floor around the level is cropped, so that margins do not change it.
        let is_marked = |row: &Row| row.first_mark().is_some();
        let top = rows.iter().position(is_marked).unwrap_or(0);
        let rows = &rows[top..rows.iter().rposition(is_marked).map_or(0, |last| last + 1)];
        let left = rows.iter().filter_map(Row::first_mark).min().unwrap_or(0);
        let columns = rows.iter().filter_map(Row::last_mark).max().unwrap_or(0) + 1 - left;
        let place = |square: Square| rows[square.row()].position(left + square.column());

        let mut enclosure = Enclosure::new(rows.len(), columns);
        let (mut player, mut boxes, mut goals) = (None, Vec::new(), Vec::new());
        for (row, Row { symbols, .. }) in rows.iter().enumerate() {
            self.squares += columns.saturating_sub(symbols.len()) as u64;
            for (column, &symbol) in symbols.iter().skip(left).take(columns).enumerate() {
                let square = Square::new(row, column);
                if is_player(symbol) && player.replace(square).is_some() {
                    return Err(Error::input("this level has a second player")
                        .at(place(square))
                        .with_hint(format!(
                            "put a blank line between levels, or {OTHER_LETTERS}"
                        )));
                }
                boxes.extend(is_box(symbol).then_some(square));
                goals.extend(is_goal(symbol).then_some(square));
                enclosure.lay(square, symbol);
            }
        }
        self.pieces += (boxes.len() + goals.len()) as u64;
        let player = player.ok_or_else(|| {
            Error::input("this level has no player (@)").at(position).with_hint(OTHER_LETTERS)
        })?;
        let tiles = enclosure
            .into_tiles(player)
            .map_err(|gap| Error::input("the wall around this level has a gap").at(place(gap)))?;
        Ok(Board { format: InputFormat::Classic, position, columns, tiles, player, boxes, goals })
    }
}

/// The length of the blanks that start every line alike. Only there is a tab unambiguous.
fn shared_indent(lines: &[WrittenRow]) -> usize {
    let written = lines.iter().filter(|(_, line)| !line.trim_ascii().is_empty());
    let indents = written.map(|(_, line)| &line[..line.len() - line.trim_ascii_start().len()]);
    let shared = indents.reduce(|shared, indent| {
        let alike = shared.bytes().zip(indent.bytes()).take_while(|(a, b)| a == b);
        &shared[..alike.count()]
    });
    shared.map_or(0, str::len)
}

fn stranger(rest: &str) -> Error {
    match rest.chars().next().unwrap_or_default() {
        '\t' => Error::input("a tab in a board has no certain width").with_hint("use spaces"),
        letter => Error::input(format!("unexpected {letter:?} in a board"))
            .with_hint(format!("{LEGEND}; {OTHER_LETTERS}")),
    }
}
