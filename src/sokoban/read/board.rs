//! From the rows of a classic level to its board.

use super::enclosure::Enclosure;
use super::line::{is_box, is_floor, is_goal, is_player, is_run_length, is_square};
use super::slips;
use super::symbols::Symbols;
use crate::error::{Error, ErrorKind, Position, Result};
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
    /// The columns of text that a square takes: none in run-length form, two with blanks between.
    pitch: usize,
    symbols: Vec<u8>,
}

impl Row {
    fn position(&self, column: usize) -> Position {
        Position::new(self.start.line(), self.start.column() + column * self.pitch)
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
        let board = self.read(start, lines);
        let board = self.blame_slip(board, start, lines);
        limits::TOTAL_SQUARES.check(self.squares)?;
        limits::TOTAL_PIECES.check(self.pieces)?;
        Ok(board)
    }

    fn read(&mut self, start: Position, lines: &[WrittenRow]) -> Result<Board> {
        self.expand(lines).and_then(|rows| self.board(start, &rows))
    }

    /// Names a slip of the hand, where that explains the board better than what was `read`.
    fn blame_slip(
        &self,
        read: Result<Board>,
        start: Position,
        lines: &[WrittenRow],
    ) -> Result<Board> {
        let is_sound = |board: &Board| board.boxes.len() == board.goals.len();
        let is_named = |error: &Error| {
            error.kind() == ErrorKind::Limit || error.message().starts_with("unexpected")
        };
        if read.as_ref().is_err_and(is_named) {
            return read;
        }
        let sound = read.as_ref().ok().filter(|board| is_sound(board));
        let slip = match slips::digits_as_squares(lines).filter(|_| self.allows_counts) {
            Some((rows, slip)) => {
                let rows: Vec<_> =
                    lines.iter().zip(&rows).map(|(line, row)| (line.0, &**row)).collect();
                let other = Self { squares: 0, pieces: 0, ..*self }
                    .read(start, &rows)
                    .ok()
                    .filter(is_sound);
                let digits =
                    lines.iter().flat_map(|(_, row)| row.matches(char::is_numeric)).count();
                let is_likely = match sound {
                    Some(board) => other.is_some_and(|other| other.tiles != board.tiles),
                    None => other.is_some() || digits == 1,
                };
                is_likely.then_some(slip)
            }
            None if sound.is_some() => None,
            None => slips::stray_letter(lines)
                .or_else(|| slips::uneven_blanks(lines, shared_indent(lines))),
        };
        match (read, slip) {
            (read, None) => read,
            (Err(_), Some(slip)) => Err(slip),
            // It can still be drawn, and an error about its pieces will point at the slip.
            (Ok(board), Some(slip)) => {
                let position = slip.position().unwrap_or(start);
                Ok(Board { position, warning: Some(slip), ..board })
            }
        }
    }

    fn expand(&mut self, lines: &[WrittenRow]) -> Result<Vec<Row>> {
        let side = limits::BOARD_SIDE;
        let indent = shared_indent(lines);
        // No level has a wall in only every other column, so such blanks part the cells.
        let is_spaced = lines.len() > 1
            && lines.iter().all(|(_, line)| {
                slips::off_beat(line, indent).is_none() && !line.bytes().any(is_run_length)
            });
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
            let (symbols, pitch) = match is_spaced {
                true => (text.bytes().step_by(2).collect(), 2),
                false => (runs.expand(), usize::from(!text.bytes().any(is_run_length))),
            };
            let symbols = symbols.strip_suffix(b"|").unwrap_or(&symbols);
            for row in symbols.split(|&symbol| symbol == b'|') {
                let longest = row.len().max(rows.len() + 1);
                side.check(longest as u64).map_err(|error| error.at(start))?;
                rows.push(Row { start, pitch, symbols: row.to_vec() });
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
        let (format, warning) = (InputFormat::Classic, None);
        Ok(Board { format, position, columns, tiles, player, boxes, goals, warning })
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
