//! Marks on the cells in which two patterns differ.

use std::f64::consts::FRAC_1_SQRT_2;

use kurbo::{Affine, BezPath, Circle, Point, Shape};

use super::tiles::Tiles;
use crate::color::Color;
use crate::scene::Item;
use crate::scene::marks::{self, TOLERANCE};
use crate::transform::Pattern;

/// In cells.
const CROSS: f64 = 0.26;
const CROSS_WIDTH: f64 = 0.045;
const FRAME: f64 = 0.1;

/// In widths of a frame, which hides the middle of it.
const LINING: f64 = 1.8;

/// A cross on a small cell is larger: this many outlines wide, up to this share of the cell.
const SMALL_CROSS_OUTLINES: f64 = 8.0;
const SMALL_CROSS: f64 = 0.42;

/// How far the colour of a cell too small for a cross moves towards that of the mark.
const SHADING: f64 = 0.6;

/// More crosses than this would hide the pattern, and so would more rings than that.
const MOST_CROSSES: usize = 23;
const MOST_RINGS: usize = 6;

/// In fine lines: a narrower cell cannot hold a frame with a cross in it, and is ringed instead.
const SMALLEST_FRAMED: f64 = 12.0;
const FRAME_BOUNDS: [f64; 2] = [1.3, 5.0];
const RING_CLEARANCE: f64 = 2.8;
const RING_WIDTH: f64 = 1.6;
const RING_HALO: f64 = 4.0;

impl Tiles {
    /// An × on each of `differences`, in a colour that shows on the cell of `pattern` under it.
    pub fn crosses(
        &self,
        pattern: &Pattern,
        differences: &[(usize, usize)],
        centre: Point,
    ) -> Vec<Item> {
        let those = |inked: bool| {
            differences
                .iter()
                .copied()
                .filter(move |(row, column)| pattern.is_inked(*row, *column) == inked)
        };
        if self.gap == 0.0 {
            // Too small for a cross, a cell is shaded instead, and still shows whether it is inked.
            let shade = if self.theme.cat.is_grey() { self.theme.wall } else { self.theme.cat };
            let shaded = |(inked, color): (bool, Color)| {
                Item::cells(self.gapless(those(inked), centre), color.mix(shade, SHADING))
            };
            return [(true, self.theme.inked_cell), (false, self.theme.blank_cell)]
                .map(shaded)
                .into();
        }
        let size = (CROSS * self.pitch)
            .max((SMALL_CROSS * self.pitch).min(SMALL_CROSS_OUTLINES * self.outline));
        let on = |inked: bool, color| {
            let path: BezPath = those(inked)
                .flat_map(|cell| marks::cross(centre + self.cell(cell).center().to_vec2(), size))
                .collect();
            (!path.is_empty())
                .then(|| Item::line(path, (CROSS_WIDTH * self.pitch).max(self.outline), color))
        };
        [on(true, self.theme.blank_cell), on(false, self.theme.muted.mix(self.theme.text, 0.5))]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Marks that catch the eye: each of `differences` is framed, and crossed if they are few.
    pub fn highlights(
        &self,
        pattern: &Pattern,
        differences: &[(usize, usize)],
        centre: Point,
    ) -> Vec<Item> {
        let is_small = self.gap == 0.0 || self.pitch < SMALLEST_FRAMED * self.fine_line;
        let crosses = || self.crosses(pattern, differences, centre);
        match (differences.len(), is_small) {
            (0, _) => Vec::new(),
            (..=MOST_RINGS, true) => self.rings(differences, centre),
            (..=MOST_CROSSES, false) => [self.frames(differences, centre), crosses()].concat(),
            _ if self.gap == 0.0 => crosses(),
            _ => self.frames(differences, centre),
        }
    }

    /// A lining in the blank colour sets each frame off from an inked cell.
    fn frames(&self, cells: &[(usize, usize)], centre: Point) -> Vec<Item> {
        let [least, most] = FRAME_BOUNDS.map(|lines| lines * self.fine_line);
        let width = (FRAME * self.pitch).clamp(least, most);
        let path = Affine::translate(centre.to_vec2()) * self.outlines(cells.iter().copied(), 0.0);
        let lining = Item::line(path.clone(), LINING * width, self.theme.blank_cell);
        vec![lining, Item::line(path, width, self.theme.door)]
    }

    fn rings(&self, cells: &[(usize, usize)], centre: Point) -> Vec<Item> {
        let radius = self.pitch * FRAC_1_SQRT_2 + RING_CLEARANCE * self.fine_line;
        let ring = |cell: &(usize, usize)| {
            Circle::new(centre + self.cell(*cell).center().to_vec2(), radius)
                .path_elements(TOLERANCE)
        };
        let path: BezPath = cells.iter().flat_map(ring).collect();
        [(RING_HALO, self.theme.blank_cell), (RING_WIDTH, self.theme.door)]
            .map(|(width, color)| Item::line(path.clone(), width * self.fine_line, color))
            .into()
    }
}
