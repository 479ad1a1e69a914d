//! The eight symmetries, each tried on a puzzle.

use super::tiles;
use crate::transform::{Pattern, Puzzle, Symmetry};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Winner,
    Match,
    Miss,
}

/// A symmetry, what it makes of "before", and the cells in which that differs from "after".
pub(super) struct Candidate {
    pub symmetry: Symmetry,
    pub pattern: Pattern,
    pub differences: Vec<(usize, usize)>,
    pub standing: Standing,
}

pub(super) fn candidates(puzzle: &Puzzle) -> [Candidate; 8] {
    let winner = puzzle.symmetry();
    Symmetry::ALL.map(|symmetry| {
        let pattern = puzzle.before().transformed(symmetry);
        let differs = |&(row, column): &(usize, usize)| {
            pattern.is_inked(row, column) != puzzle.after().is_inked(row, column)
        };
        let differences = Vec::from_iter(tiles::cells(pattern.size()).filter(differs));
        let standing = match differences.is_empty() {
            true if winner == Some(symmetry) => Standing::Winner,
            true => Standing::Match,
            false => Standing::Miss,
        };
        Candidate { symmetry, pattern, differences, standing }
    })
}

/// The candidate with the fewest differences; of several, the first to be tested.
pub(super) fn nearest(candidates: &[Candidate; 8]) -> &Candidate {
    candidates.iter().min_by_key(|candidate| candidate.differences.len()).expect("there are eight")
}
