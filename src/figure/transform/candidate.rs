//! The eight symmetries, each tried on a puzzle.

use super::tiles;
use crate::transform::{Pattern, Puzzle, Symmetry};

/// A symmetry, what it makes of "before", and the cells in which that differs from "after".
pub(super) struct Candidate {
    pub symmetry: Symmetry,
    pub pattern: Pattern,
    pub differences: Vec<(usize, usize)>,
}

pub(super) fn candidates(puzzle: &Puzzle) -> [Candidate; 8] {
    Symmetry::ALL.map(|symmetry| {
        let pattern = puzzle.before().transformed(symmetry);
        let differs = |&(row, column): &(usize, usize)| {
            pattern.is_inked(row, column) != puzzle.after().is_inked(row, column)
        };
        Candidate {
            symmetry,
            differences: tiles::cells(pattern.size()).filter(differs).collect(),
            pattern,
        }
    })
}

/// The candidate with the fewest differences; of several, the first to be tested.
pub(super) fn nearest(candidates: &[Candidate; 8]) -> &Candidate {
    candidates.iter().min_by_key(|candidate| candidate.differences.len()).expect("there are eight")
}
