//! The eight symmetries of a square.

/// A way to lay a square onto itself. Turns are clockwise; the mirror swaps left and right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// A quarter turn: answer 1.
    Turn90,
    /// A half turn: answer 2.
    Turn180,
    /// Three quarter turns: answer 3.
    Turn270,
    /// The mirror alone: answer 4.
    Mirror,
    /// The mirror, then a quarter turn: answer 5.
    MirrorTurn90,
    /// The mirror, then a half turn: answer 5.
    MirrorTurn180,
    /// The mirror, then three quarter turns: answer 5.
    MirrorTurn270,
    /// No change: answer 6.
    Unchanged,
}

impl Symmetry {
    /// All eight, in the order in which the problem tests them.
    pub const ALL: [Self; 8] = [
        Self::Turn90,
        Self::Turn180,
        Self::Turn270,
        Self::Mirror,
        Self::MirrorTurn90,
        Self::MirrorTurn180,
        Self::MirrorTurn270,
        Self::Unchanged,
    ];

    /// Its number in the problem, from 1 to 6.
    pub fn number(self) -> u8 {
        match (self.mirrors(), self.quarter_turns()) {
            (false, 0) => 6,
            (false, turns) => turns,
            (true, 0) => 4,
            (true, _) => 5,
        }
    }

    /// Whether it starts with the mirror.
    pub(crate) fn mirrors(self) -> bool {
        matches!(
            self,
            Self::Mirror | Self::MirrorTurn90 | Self::MirrorTurn180 | Self::MirrorTurn270
        )
    }

    /// The clockwise quarter turns made after any mirror, from 0 to 3.
    pub(crate) fn quarter_turns(self) -> u8 {
        match self {
            Self::Unchanged | Self::Mirror => 0,
            Self::Turn90 | Self::MirrorTurn90 => 1,
            Self::Turn180 | Self::MirrorTurn180 => 2,
            Self::Turn270 | Self::MirrorTurn270 => 3,
        }
    }

    /// The turn made after any mirror, if there is one.
    pub(crate) fn turn(self) -> Option<Self> {
        [None, Some(Self::Turn90), Some(Self::Turn180), Some(Self::Turn270)]
            [usize::from(self.quarter_turns())]
    }

    /// The row and column from which a cell of the result comes.
    pub(super) fn source(self, size: usize, mut row: usize, mut column: usize) -> (usize, usize) {
        let last = size - 1;
        for _ in 0..self.quarter_turns() {
            (row, column) = (last - column, row);
        }
        (row, if self.mirrors() { last - column } else { column })
    }
}
