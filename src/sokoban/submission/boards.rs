//! A submission that is a collection, whose stored moves are matched to the levels by board.

use std::collections::HashMap;

use super::{Assignment, Submitted};
use crate::error::{Error, Result};
use crate::sokoban::{Level, Moves, Square, Tile, read, read_with};

/// Rows and columns from the first square of the floor, so that indentation does not count.
type Offset = [usize; 2];

/// The floor, and then the player, the boxes and the goals on it.
type Shape = (Vec<(Offset, Tile)>, [Vec<Offset>; 3]);

impl Level {
    fn shape(&self) -> Shape {
        let is_inside = |at: &Square| self.tile(*at).is_walkable();
        let first = self.squares().find(is_inside).unwrap_or(self.player());
        let offset =
            |at: Square| [at.row() - first.row(), at.column().wrapping_sub(first.column())];
        let floor = self.squares().filter(is_inside).map(|at| (offset(at), self.tile(at)));
        let inside =
            |pieces: &[Square]| pieces.iter().copied().filter(is_inside).map(offset).collect();
        (floor.collect(), [&[self.player()], self.boxes(), self.goals()].map(inside))
    }

    pub(super) fn has_floor_of(&self, other: &Self) -> bool {
        self.shape().0 == other.shape().0
    }

    /// The first list that solves it, or else that was meant to, or else the first. It is played to
    /// its end, as a line's moves are, and not only to a winning move.
    fn submitted(&self) -> Option<Submitted> {
        let solves = |moves: &Moves| self.is_solved_by(moves);
        let read = self.move_lists().iter().map(|list| (list, list.directions().map(Moves::new)));
        let ranked = read.map(|(list, moves)| (moves.as_ref().is_ok_and(solves), list, moves));
        let Some((is_solution, list, moves)) =
            ranked.min_by_key(|(is_solution, list, _)| (!is_solution, !list.is_meant))
        else {
            return Some(Moves::new(Vec::new())).filter(solves).map(Ok).map(Submitted::of_moves);
        };
        let is_meant = is_solution || list.is_meant;
        if moves.is_err() && !is_meant {
            return None;
        }
        let mut own = Submitted::of_moves(moves);
        let doubt =
            Error::input("this is played, though it may be a title").on_line(Some(list.line));
        own.warnings.extend(list.warnings().cloned().chain((!is_meant).then_some(doubt)));
        Some(own)
    }
}

impl Assignment<'_> {
    /// The levels in `text`, broken ones too; none unless one can be read.
    pub(super) fn boards(&self, text: &str) -> Vec<Result<Level>> {
        let own = self.symbols.names_squares().then(|| read_with(text, &self.symbols));
        let mut readings = own.into_iter().chain([read(text)]).flatten();
        readings.find(|boards| boards.iter().any(Result::is_ok)).unwrap_or_default()
    }

    /// For each level, the moves that one of `boards` has for it.
    pub(super) fn stored<'b>(
        &self,
        boards: &'b [Result<Level>],
    ) -> Result<impl Iterator<Item = Option<Submitted>> + use<'b>> {
        let mut by_shape = HashMap::<Shape, Vec<&Level>>::new();
        for board in boards.iter().flatten() {
            by_shape.entry(board.shape()).or_default().push(board);
        }
        let matching = |(_, level): &(_, Option<&Level>)| by_shape.get(&(*level)?.shape()).cloned();
        let matches: Vec<_> = self.levels.iter().map(matching).collect();
        if matches.iter().all(Option::is_none) {
            return Err(Error::input("none of its boards is a level that was set"));
        }
        Ok(matches.into_iter().map(|boards| boards?.into_iter().find_map(Level::submitted)))
    }
}
