//! A level as text that reads back the same.

use super::{InputFormat, Level, Replay, Square, Tile};

/// The moves on one line.
const LINE_LENGTH: usize = 70;

impl Level {
    /// The board alone: the judge's input, or the rows of XSB.
    pub(crate) fn board_text(&self) -> String {
        let is_judge = self.format() == InputFormat::Judge;
        // Nothing, a box or the player; then each on a goal; then a wall.
        let letters = if is_judge { b".bjx??*" } else { b" $@.*+#" };
        let letter = |square: Square| {
            let has = |squares: &[Square]| usize::from(squares.binary_search(&square).is_ok());
            let pieces = has(self.boxes()) + 2 * has(&[self.player()]) + 3 * has(self.goals());
            char::from(match self.tile(square) {
                Tile::Wall => letters[6],
                Tile::Door => b'#',
                _ => letters[pieces],
            })
        };
        let row = |row| {
            let line: String = (0..self.columns()).map(|at| letter(Square::new(row, at))).collect();
            // An empty line would end the board.
            Some(line.trim_end()).filter(|line| !line.is_empty()).unwrap_or("-").to_owned()
        };
        let size = is_judge.then(|| format!("{} {}", self.rows(), self.columns()));
        size.into_iter().chain((0..self.rows()).map(row)).collect::<Vec<_>>().join("\n")
    }

    /// An entry of a SOK collection, with the title and the notes. It ends with an empty line, so
    /// that entries can follow one another.
    pub(crate) fn entry(&self, solution: Option<&Replay>) -> String {
        let (mut lines, (fields, comments)) = (vec![self.board_text()], self.fields_and_comments());
        let one_line = |text: &str| text.replace(char::is_control, " ");
        lines.extend(self.title().map(|title| format!("Title: {}", one_line(title))));
        lines.extend(fields.into_iter().map(one_line));
        if !comments.is_empty() {
            // In a block, no comment can pass for a board, a title or moves.
            let block = ["Comment:"].into_iter().chain(comments).chain(["Comment-End:"]);
            lines.extend(block.map(one_line));
        }
        if let Some(lurd) = solution.map(Replay::lurd).filter(|lurd| !lurd.is_empty()) {
            lines.push("Solution".into());
            let rows = lurd.as_bytes().chunks(LINE_LENGTH);
            lines.extend(rows.map(|moves| String::from_utf8_lossy(moves).into()));
        }
        lines.join("\n") + "\n\n"
    }
}
