//! Places and directions on a board.

/// A place on a board. Squares are ordered as text is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: usize,
    column: usize,
}

impl Square {
    /// The square in a row and a column, both from 0.
    pub fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The row, from 0 at the top.
    pub fn row(self) -> usize {
        self.row
    }

    /// The column, from 0 at the left.
    pub fn column(self) -> usize {
        self.column
    }

    /// The next square. Past the top or the left it wraps to one that is on no board.
    pub(crate) fn toward(self, direction: Direction) -> Self {
        let Self { row, column } = self;
        match direction {
            Direction::Up => Self::new(row.wrapping_sub(1), column),
            Direction::Down => Self::new(row.wrapping_add(1), column),
            Direction::Left => Self::new(row, column.wrapping_sub(1)),
            Direction::Right => Self::new(row, column.wrapping_add(1)),
        }
    }
}

/// The way a move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    /// Its lower-case letter in LURD notation.
    pub(super) fn letter(self) -> u8 {
        self.name().as_bytes()[0]
    }

    pub(super) fn of_letter(letter: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.letter() == letter.to_ascii_lowercase())
    }
}
