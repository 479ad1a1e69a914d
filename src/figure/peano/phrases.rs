//! What the construction says of its moves.

use crate::curve::Curve;
use crate::wording::Wording;

/// What the subtitle says, a phrase for each kind of move.
pub(super) fn verbs(curve: &Curve, words: &Wording) -> [&'static str; 3] {
    let is_square = curve.columns() == curve.rows();
    let [shrink, mirror, link] = words.peano.verbs;
    [if is_square { shrink } else { words.peano.shrink_first_square }, mirror, link]
}

/// The widest notes that the caption may have to hold.
pub(super) fn longest_notes(curve: &Curve, words: &Wording) -> [String; 3] {
    let (peano, blocks) = (&words.peano, block_count(curve));
    [peano.keep_first_square.into(), peano.in_every_block.into(), peano.copies(blocks, blocks)]
}

pub(super) fn block_count(curve: &Curve) -> u64 {
    curve.at_iteration(1).map_or(1, |order| order.cell_count())
}
