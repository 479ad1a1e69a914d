//! Hilbert's rule: a square is left by the corner next to its entry, along its main axis.

use super::Block;

/// The quarters of a square `block`, in path order.
pub(super) fn quarters(block: &Block, main_axis: usize) -> [Block; 4] {
    let half = block.size[0] / 2;
    let quarter = |position: u64, along: i64, across: i64, sign: i64| {
        let mut entry = block.entry;
        entry[main_axis] += along * block.heading[main_axis];
        entry[1 - main_axis] += across * block.heading[1 - main_axis];
        let (first, heading) =
            (block.first + position * (block.len() / 4), block.heading.map(|way| way * sign));
        Block { first, entry, size: [half, half], heading }
    };
    [
        quarter(0, 0, 0, 1),
        quarter(1, 0, half, 1),
        quarter(2, half, half, 1),
        quarter(3, 2 * half - 1, half - 1, -1),
    ]
}

/// Whether `block` has the other main axis than `root`. Each first or last quarter on the way down
/// swaps it, and the block's position in base 4 spells that way.
pub(super) fn is_transposed(root: &Block, block: &Block) -> bool {
    const LOW_BIT_OF_EACH_DIGIT: u64 = u64::MAX / 3;
    let (depth, position) =
        (root.size[0].ilog2() - block.size[0].ilog2(), block.first >> block.len().ilog2());
    let middle_quarters = ((position ^ (position >> 1)) & LOW_BIT_OF_EACH_DIGIT).count_ones();
    (depth - middle_quarters) % 2 == 1
}
