//! A level as an entry of a SOK collection, which reads back with its title, notes and solution.

use crate::sokoban::{Level, Replay, Square, Tile};

/// The moves on one line.
const LINE_LENGTH: usize = 70;

/// Ends with an empty line, so that entries can follow one another.
pub(super) fn entry(level: &Level, solution: Option<&Replay>) -> String {
    let mut lines: Vec<String> = (0..level.rows()).map(|number| row(level, number)).collect();
    let (fields, comments) = level.fields_and_comments();
    let one_line = |text: &str| text.replace(char::is_control, " ");
    lines.extend(level.title().map(|title| format!("Title: {}", one_line(title))));
    lines.extend(fields.into_iter().map(one_line));
    if !comments.is_empty() {
        // In a block, no comment can pass for a board, a title or moves.
        lines.extend(["Comment:"].into_iter().chain(comments).chain(["Comment-End:"]).map(one_line));
    }
    if let Some(solution) = solution.filter(|solution| solution.moves() > 0) {
        lines.push("Solution".into());
        let lurd = solution.lurd();
        lines.extend(lurd.as_bytes().chunks(LINE_LENGTH).map(|moves| String::from_utf8_lossy(moves).into()));
    }
    lines.join("\n") + "\n\n"
}

fn row(level: &Level, row: usize) -> String {
    let symbol = |column| {
        let at = Square::new(row, column);
        let symbols = match () {
            _ if level.tile(at) == Tile::Wall => ['#', '#'],
            _ if level.player() == at => ['@', '+'],
            _ if level.boxes().binary_search(&at).is_ok() => ['$', '*'],
            _ => [' ', '.'],
        };
        symbols[usize::from(level.goals().binary_search(&at).is_ok())]
    };
    let symbols: String = (0..level.columns()).map(symbol).collect();
    // An empty line would end the board.
    if symbols.trim_end().is_empty() { "-".into() } else { symbols.trim_end().into() }
}
