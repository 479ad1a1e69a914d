//! A copy turning like a page, from the block before it into its own.

use kurbo::{Affine, Line, Point};

use crate::figure::peano::verbs::Phrase;
use crate::lattice::Block;
use crate::scene::Trace;

/// Turns that are made in one beat. Each starts a share `lag` of its length after the one before.
#[derive(Clone, Copy)]
pub(in crate::figure::peano) struct Turns {
    pub first: usize,
    pub last: usize,
    pub lag: f64,
}

impl Turns {
    /// In lengths of one turn.
    pub fn length(self) -> f64 {
        1.0 + (self.last - self.first) as f64 * self.lag
    }

    /// How far `turn` has come: 0 at its start and 1 at its end, and beyond those before and after.
    pub fn progress_of(self, turn: usize, progress: f64) -> f64 {
        1.0 + (progress - 1.0) * self.length() + (self.last - turn) as f64 * self.lag
    }

    /// The earliest that is not over, or else the last.
    pub fn current(self, progress: f64) -> usize {
        (self.first..self.last)
            .find(|turn| self.progress_of(*turn, progress) < 1.0)
            .unwrap_or(self.last)
    }
}

/// A half turn about a hinge. Its transforms apply to the copy as it will land.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub block: usize,
    pub hinge: Line,
    /// Whether the copy is already in its block, and turns about a diagonal.
    pub is_in_place: bool,
    mirror: Affine,
    /// The mirror of the turn that is still to come, or the identity if the copy lands after this one.
    pending: Affine,
}

impl Turn {
    /// Each block is the one before, mirrored in the edge that they share. Where its main axis
    /// differs, as in Hilbert's curve, it is then mirrored in the diagonal through its entry.
    pub fn all(fine: &Trace, blocks: &[Block]) -> Vec<Self> {
        let (path, mut turns) = (fine.path(), Vec::new());
        for (block, own) in blocks.iter().enumerate() {
            let before = blocks[..block].last();
            let is_transposed =
                path.main_axis_in(own) != path.main_axis_in(before.unwrap_or(&path.root()));
            let frame = frame(fine, own);
            let diagonal = frame * Affine::new([0.0, 1.0, 1.0, 0.0, 0.0, 0.0]) * frame.inverse();
            if let Some(before) = before {
                let edge = fine.block_rect(own).intersect(fine.block_rect(before));
                let hinge = Line::new((edge.x0, edge.y0), (edge.x1, edge.y1));
                let pending = if is_transposed { diagonal } else { Affine::IDENTITY };
                turns.push(Self {
                    block,
                    hinge,
                    is_in_place: false,
                    mirror: Affine::reflect(hinge.p0, hinge.p1 - hinge.p0),
                    pending,
                });
            }
            if is_transposed {
                let hinge = frame * Line::new((0.0, 0.0), (1.0, 1.0));
                turns.push(Self {
                    block,
                    hinge,
                    is_in_place: true,
                    mirror: diagonal,
                    pending: Affine::IDENTITY,
                });
            }
        }
        turns
    }

    pub fn lands(&self) -> bool {
        self.pending == Affine::IDENTITY
    }

    pub fn phrase(&self) -> Phrase {
        match self.hinge.p0.y == self.hinge.p1.y {
            _ if self.is_in_place => Phrase::MirrorDiagonally,
            true => Phrase::MirrorDown,
            false => Phrase::MirrorAcross,
        }
    }

    /// As seen from above, at an angle that is linear in `progress`.
    pub fn transform(&self, progress: f64) -> Affine {
        let share = (1.0 - (progress * std::f64::consts::PI).cos()) / 2.0;
        let (from, to) = (self.mirror.as_coeffs(), Affine::IDENTITY.as_coeffs());
        Affine::new(std::array::from_fn(|at| from[at] + (to[at] - from[at]) * share)) * self.pending
    }
}

/// From the unit square to a block, with the origin at its entry corner.
pub(super) fn frame(trace: &Trace, block: &Block) -> Affine {
    let (rect, [across, up]) = (trace.block_rect(block), block.heading.map(|way| way as f64));
    let (width, height) = (across * rect.width(), -up * rect.height());
    let Point { x, y } = rect.center();
    Affine::new([width, 0.0, 0.0, height, x - width / 2.0, y - height / 2.0])
}

#[cfg(test)]
mod tests {
    use kurbo::Rect;

    use super::*;
    use crate::curve::Curve;
    use crate::scene::{Pen, Ramp, Spot};

    /// The turns are applied to the shrunk curve alone, as a viewer sees them.
    #[test]
    fn each_copy_lands_on_the_true_cells_of_the_next_iteration() {
        let rectangles = [(1.0, 1.0), (16.0, 9.0), (2.0, 1.0), (1.0, 7.0)];
        let peano = rectangles.map(|(l, w)| Curve::rectangle(1, l, w).unwrap());
        for (curve, n) in peano
            .into_iter()
            .chain(Curve::hilbert(1))
            .flat_map(|curve| (2..5).map(move |n| (curve, n)))
        {
            let area = Rect::new(0.0, 0.0, 900.0 * curve.aspect(), 900.0);
            let pen = Pen { width: 1.0, radius: None, ramp: Ramp::through(&[]), is_crisp: false };
            let [coarse, fine] = [n - 1, n]
                .map(|n| Trace::new(curve.at_iteration(n).unwrap().path(), area, pen.clone()));
            let radix = fine.path().radix();
            let blocks = fine.path().blocks(fine.path().shorter_side() / radix);
            assert_eq!(blocks.len() as u64, curve.cell_count());
            let shrink = Affine::scale_about(1.0 / radix as f64, (0.0, 900.0));
            let mut copy: Vec<Point> = (0..blocks[0].len())
                .map(|index| shrink * coarse.point_at(Spot::on(index)))
                .collect();
            let turns = Turn::all(&fine, &blocks);
            for (position, block) in blocks.iter().enumerate() {
                for turn in turns.iter().filter(|turn| turn.block == position) {
                    let motion = turn.transform(1.0) * turn.transform(0.0).inverse();
                    assert!((motion * turn.hinge.p1).distance(turn.hinge.p1) < 1e-6);
                    copy.iter_mut().for_each(|point| *point = motion * *point);
                }
                if position > 0 {
                    copy.reverse();
                }
                for (index, point) in block.indices().zip(&copy) {
                    assert!(
                        point.distance(fine.point_at(Spot::on(index))) < 1e-6,
                        "{curve:?} {n} {index}"
                    );
                }
            }
        }
    }
}
