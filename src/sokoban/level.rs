//! A board with its pieces at the start.

use std::sync::Arc;

use super::Square;
use super::moves::StoredMoves;
use crate::error::{Error, Position};

/// Which game a text describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputFormat {
    /// The cat and the doors: `N M`, then N rows of `.*#jbx`.
    Judge,
    /// Classic Sokoban: XSB, SOK, SLC or Boxoban.
    Classic,
}

/// What a square is, apart from the pieces and goals on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Beyond the grid, or floor of a classic level that is not connected to the player.
    Outside,
    /// Nothing enters it.
    Wall,
    /// Free to walk on.
    Floor,
    /// Closed to boxes until the player has stepped on it.
    Door,
}

impl Tile {
    pub(super) fn is_walkable(self) -> bool {
        matches!(self, Self::Floor | Self::Door)
    }
}

/// What a reader makes of a board.
#[derive(Clone, Debug)]
pub(super) struct Board {
    pub format: InputFormat,
    /// Where it starts in its text.
    pub position: Position,
    pub columns: usize,
    /// Row by row.
    pub tiles: Vec<Tile>,
    pub player: Square,
    /// In reading order, as are the goals.
    pub boxes: Vec<Square>,
    pub goals: Vec<Square>,
    /// What was guessed in reading it.
    pub warning: Option<Error>,
}

/// What the text around a board says about it.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    pub title: Option<String>,
    pub move_lists: Vec<StoredMoves>,
    /// Its lines as written, but for the board.
    pub text: String,
}

/// A board with its pieces at the start. Cloning it is cheap.
///
/// Parse one from a text with exactly one level, or use [`read`](fn@super::read).
///
/// ```
/// use gridreel::sokoban::{Level, Square, Tile};
///
/// let level: Level = "; First\n#####\n#@$.#\n#####\n".parse()?;
/// assert_eq!(level.title(), Some("First"));
/// assert_eq!(level.boxes(), [Square::new(1, 2)]);
/// assert_eq!(level.tile(level.player()), Tile::Floor);
/// # Ok::<(), gridreel::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level {
    board: Arc<Board>,
    notes: Arc<Notes>,
}

impl Level {
    pub(super) fn new(board: Board, notes: Notes) -> Self {
        Self { board: Arc::new(board), notes: Arc::new(notes) }
    }

    /// Which game it belongs to.
    pub fn format(&self) -> InputFormat {
        self.board.format
    }

    /// Its title in its collection. Judge maps have none.
    pub fn title(&self) -> Option<&str> {
        self.notes.title.as_deref()
    }

    /// The height in squares.
    pub fn rows(&self) -> usize {
        self.board.tiles.len() / self.board.columns
    }

    /// The width in squares.
    pub fn columns(&self) -> usize {
        self.board.columns
    }

    /// What a square is; [`Tile::Outside`] beyond the grid.
    pub fn tile(&self, square: Square) -> Tile {
        self.index(square).map_or(Tile::Outside, |index| self.board.tiles[index])
    }

    /// Where the player starts.
    pub fn player(&self) -> Square {
        self.board.player
    }

    /// Where the boxes start, in reading order, decorative ones outside included.
    pub fn boxes(&self) -> &[Square] {
        &self.board.boxes
    }

    /// The goals, in reading order, decorative ones outside included.
    pub fn goals(&self) -> &[Square] {
        &self.board.goals
    }

    /// Every square of the grid, row by row.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let columns = self.columns();
        (0..self.rows())
            .flat_map(move |row| (0..columns).map(move |column| Square::new(row, column)))
    }

    /// The doors, in reading order.
    pub(crate) fn doors(&self) -> Vec<Square> {
        self.squares().filter(|square| self.tile(*square) == Tile::Door).collect()
    }

    /// The lists of moves stored with it, as written.
    pub(super) fn move_lists(&self) -> &[StoredMoves] {
        &self.notes.move_lists
    }

    pub(super) fn own_text(&self) -> &str {
        &self.notes.text
    }

    /// What was guessed in reading its board.
    pub(crate) fn warning(&self) -> Option<&Error> {
        self.board.warning.as_ref()
    }

    pub(super) fn position(&self) -> Position {
        self.board.position
    }

    /// The place of a square in a row-by-row table, if it is on the grid.
    pub(super) fn index(&self, square: Square) -> Option<usize> {
        let index = square.row().checked_mul(self.columns())?.checked_add(square.column())?;
        (square.column() < self.columns() && index < self.board.tiles.len()).then_some(index)
    }
}
