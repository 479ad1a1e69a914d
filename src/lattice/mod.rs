//! Paths that visit every cell of a grid in unit steps, defined by cutting blocks into slices.
//!
//! Nothing is stored per cell: any index, cell or window is reached in logarithmic time. The
//! curve subject gives these paths their meaning, and the drawing layer walks them.

mod block;
mod hilbert;

use std::ops::Range;

pub(crate) use block::{Block, covers, overlap};

/// How a block is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rule {
    /// Into three slices, the middle one mirrored.
    Peano,
    /// Into four quarters.
    Hilbert,
}

/// A path from a corner through a whole grid; y grows upwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LatticePath {
    root: Block,
    rule: Rule,
    /// Peano's rule cuts a square along this axis. Hilbert's ends this way from its start.
    main_axis: usize,
    /// If not zero, the grid is first cut along the main axis into strips this wide.
    strip: i64,
}

impl LatticePath {
    /// The caller checks that the number of cells fits a `u64`.
    pub fn grid(size: [i64; 2]) -> Self {
        Self::strips(size, 0, 0)
    }

    /// A serpentine of `strip`-wide strips along `main_axis`. The other side must be odd.
    pub fn strips(size: [i64; 2], main_axis: usize, strip: i64) -> Self {
        let root = Block { first: 0, entry: [0, 0], size, heading: [1, 1] };
        Self { root, rule: Rule::Peano, main_axis, strip }
    }

    /// `side` is a power of two.
    pub fn hilbert(side: i64) -> Self {
        Self { rule: Rule::Hilbert, ..Self::grid([side, side]) }
    }

    pub fn is_hilbert(&self) -> bool {
        self.rule == Rule::Hilbert
    }

    /// Into how many cells, across and up, the next iteration splits a cell.
    pub fn radix(&self) -> i64 {
        if self.is_hilbert() { 2 } else { 3 }
    }

    /// The stretch through `block` as a path of its own, facing the same way. The block is no wider
    /// than a strip.
    pub fn part(&self, block: &Block) -> Self {
        let entry = [0, 1].map(|axis| block.entry[axis] - block.extent(axis).start);
        let root = Block { first: 0, entry, ..*block };
        Self { root, rule: self.rule, main_axis: self.main_axis_in(block), strip: 0 }
    }

    /// Two blocks with different main axes differ by a mirror in a diagonal.
    pub fn main_axis_in(&self, block: &Block) -> usize {
        self.main_axis ^ usize::from(self.is_hilbert() && hilbert::is_transposed(&self.root, block))
    }

    /// The largest block that holds `index` and has no side over `longest`, which is at least 1.
    pub fn block_at(&self, index: u64, longest: i64) -> Block {
        let mut found = self.root;
        self.descend(|block| {
            let holds = block.indices().contains(&index);
            found = if holds { *block } else { found };
            holds && block.longer_side() > longest
        });
        found
    }

    /// The path cut into the largest blocks that have no side over `longest`.
    pub fn blocks(&self, longest: i64) -> Vec<Block> {
        let mut blocks = Vec::new();
        self.descend(|block| {
            blocks.extend((block.longer_side() <= longest).then_some(*block));
            block.longer_side() > longest
        });
        blocks
    }

    /// The fewest blocks that hold exactly the cells at `indices`.
    pub fn cover(&self, indices: &Range<u64>) -> Vec<Block> {
        let mut blocks = Vec::new();
        self.descend(|block| {
            let is_inside = covers(indices, &block.indices());
            blocks.extend(is_inside.then_some(*block));
            !is_inside && !indices.is_empty() && overlap(indices, &block.indices())
        });
        blocks
    }

    pub fn size(&self) -> [i64; 2] {
        self.root.size
    }

    pub fn shorter_side(&self) -> i64 {
        self.size()[0].min(self.size()[1])
    }

    pub fn len(&self) -> u64 {
        self.root().len()
    }

    pub fn root(&self) -> Block {
        self.root
    }

    /// Offers blocks in path order, from the whole grid down. Where `enter` returns true the
    /// block's slices are offered next.
    pub fn descend(&self, mut enter: impl FnMut(&Block) -> bool) {
        let root = self.root();
        if enter(&root) {
            self.offer_slices(&root, &mut enter);
        }
    }

    fn offer_slices(&self, block: &Block, enter: &mut impl FnMut(&Block) -> bool) {
        if self.is_hilbert() {
            return self.offer_quarters(block, enter);
        }
        // A constant axis keeps the block's arrays in registers.
        match self.cut_axis(block) {
            0 => self.offer_slices_along::<0>(block, enter),
            _ => self.offer_slices_along::<1>(block, enter),
        }
    }

    fn offer_quarters(&self, block: &Block, enter: &mut impl FnMut(&Block) -> bool) {
        if block.len() > 1 {
            for quarter in hilbert::quarters(block, self.main_axis_in(block)) {
                if enter(&quarter) {
                    self.offer_quarters(&quarter, enter);
                }
            }
        }
    }

    #[inline]
    fn cut_axis(&self, block: &Block) -> usize {
        let (main, other) = (self.main_axis, 1 - self.main_axis);
        if self.holds_strips(block) || block.size[main] >= block.size[other] { main } else { other }
    }

    #[inline]
    fn holds_strips(&self, block: &Block) -> bool {
        let (main, other) = (self.main_axis, 1 - self.main_axis);
        self.strip > 0
            && block.size[other] == self.root.size[other]
            && block.size[main] > self.strip
    }

    fn offer_slices_along<const AXIS: usize>(
        &self,
        block: &Block,
        enter: &mut impl FnMut(&Block) -> bool,
    ) {
        let (long, short) = (block.size[AXIS], block.size[1 - AXIS]);
        // A slice with an odd side is crossed to its opposite corner, beside the next entry.
        let (lengths, mirror_second) = if self.holds_strips(block) {
            let strips = long / self.strip / 2;
            ([strips * self.strip, long - strips * self.strip, 0], strips % 2 == 1)
        } else if long == 1 {
            return;
        } else if short == 1 {
            ([long / 2, long - long / 2, 0], false)
        } else if short % 2 == 1 || long % 2 == 1 {
            let outer = if short % 2 == 1 { (long + 1) / 3 } else { long / 6 * 2 + 1 };
            ([outer, long - 2 * outer, outer], true)
        } else {
            let first = (long / 2) | 1;
            ([first, long - first, 0], true)
        };
        let mut offset = 0;
        for (length, mirrored) in lengths.into_iter().zip([false, mirror_second, false]) {
            let slice = block.slice(AXIS, offset, length, mirrored);
            if length > 0 && enter(&slice) {
                self.offer_slices(&slice, enter);
            }
            offset += length;
        }
    }

    /// Reports, in path order, the straight stretches inside both `window` and `indices`.
    pub fn lines(
        &self,
        window: &[Range<i64>; 2],
        indices: &Range<u64>,
        mut report: impl FnMut(&Block),
    ) {
        self.descend(|block| {
            let own = block.indices();
            if !overlap(&own, indices) || !block.overlaps(window) {
                return false;
            }
            if !(block.lies_in(window) && covers(indices, &own)) {
                return true;
            }
            // All of it is wanted, so its slices need no more checks.
            let mut is_cut_further = |slice: &Block| {
                let is_line = slice.line_axis().is_some();
                if is_line {
                    report(slice);
                }
                !is_line
            };
            if is_cut_further(block) {
                self.offer_slices(block, &mut is_cut_further);
            }
            false
        });
    }

    /// Calls `visit` with each index and cell inside both `window` and `indices`, in path order.
    pub fn each_cell(
        &self,
        window: &[Range<i64>; 2],
        indices: &Range<u64>,
        mut visit: impl FnMut(u64, [i64; 2]),
    ) {
        self.lines(window, indices, |line| {
            line.line_cells().for_each(|(index, cell)| visit(index, cell))
        });
    }

    pub fn whole_window(&self) -> [Range<i64>; 2] {
        self.size().map(|side| 0..side)
    }

    /// The cell at `index`, or the last cell when `index` is past the end.
    pub fn cell(&self, index: u64) -> [i64; 2] {
        let index = index.min(self.len() - 1);
        let mut found = [0, 0];
        self.each_cell(&self.whole_window(), &(index..index + 1), |_, cell| found = cell);
        found
    }

    pub fn index_of(&self, cell: [i64; 2]) -> Option<u64> {
        let mut found = None;
        let window = cell.map(|at| at..at.saturating_add(1));
        self.each_cell(&window, &(0..self.len()), |index, _| found = Some(index));
        found
    }
}
