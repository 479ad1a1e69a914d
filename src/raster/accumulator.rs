//! Exact area coverage, added up from an outline's horizontal edges and its rounded corners.
//!
//! Coordinates are fixed-point and sums are integers, so abutting pieces leave no seam and the
//! result does not depend on how a line is split into pieces.

use crate::scene::PixelRect;

const FRACTION_BITS: i32 = 8;

/// One pixel, in fixed point.
pub(super) const UNIT: i32 = 1 << FRACTION_BITS;

/// A wholly covered pixel.
const FULL: i32 = UNIT * UNIT;

/// A point in fixed point: x, then y.
pub(super) type Fixed = [i32; 2];

pub(super) fn fixed(pixels: f64) -> i32 {
    (pixels * f64::from(UNIT)).round() as i32
}

/// The pixels that the rectangle with these opposite corners touches.
#[inline]
pub(super) fn touched(a: Fixed, b: Fixed) -> PixelRect {
    let range = |axis: usize| {
        a[axis].min(b[axis]) >> FRACTION_BITS..(a[axis].max(b[axis]) + UNIT - 1) >> FRACTION_BITS
    };
    PixelRect::new(range(0), range(1))
}

#[derive(Default)]
pub(super) struct Accumulator {
    tile: PixelRect,
    /// For each pixel, its coverage less that of the pixel above, so that a rectangle costs its
    /// width and not its area. All zero between tiles.
    changes: Vec<i32>,
    /// Entries a row: the tile's width and a spare one.
    stride: usize,
    /// Which rows of `changes` have been added to. Most rows of a sparse curve repeat the one above.
    is_changed: Vec<bool>,
    totals: Vec<i32>,
    /// Scratch space for [`Accumulator::add_spandrel`].
    columns: Vec<(f64, f64)>,
}

impl Accumulator {
    pub fn begin(&mut self, tile: PixelRect) {
        self.tile = tile;
        self.stride = tile.width() + 1;
        self.is_changed.clear();
        self.is_changed.resize(tile.height() + 1, false);
        let needed = self.stride * (tile.height() + 1);
        if self.changes.len() < needed {
            self.changes.resize(needed, 0);
        }
    }

    /// Adds the rectangle from its `top_left` corner to its `bottom_right` one.
    pub fn add_rect(&mut self, top_left: Fixed, bottom_right: Fixed) {
        self.add_edge(top_left, bottom_right[0]);
        self.add_edge(bottom_right, top_left[0]);
    }

    /// Adds the horizontal edge from `from` to `to_x` of a clockwise outline: coverage starts below
    /// one that goes right, and stops below one that goes left. Vertical edges add nothing.
    #[inline]
    pub fn add_edge(&mut self, [from_x, y]: Fixed, to_x: i32) {
        let tile = self.tile;
        let left = (from_x.min(to_x) - tile.left * UNIT).max(0);
        let right = from_x.max(to_x).min(tile.right * UNIT) - tile.left * UNIT;
        if left < right && y < tile.bottom * UNIT {
            let (y, sign) = ((y - tile.top * UNIT).max(0), if from_x < to_x { 1 } else { -1 });
            let (row, below) = ((y >> FRACTION_BITS) as usize, y & (UNIT - 1));
            self.add_span(row, left, right, sign * (UNIT - below));
            if below > 0 {
                self.add_span(row + 1, left, right, sign * below);
            }
        }
    }

    #[inline]
    fn add_span(&mut self, row: usize, left: i32, right: i32, height: i32) {
        let (first, last) = ((left >> FRACTION_BITS) as usize, (right >> FRACTION_BITS) as usize);
        self.is_changed[row] = true;
        let span = &mut self.changes[row * self.stride + first..][..=last - first];
        span[0] -= (left & (UNIT - 1)) * height;
        span[last - first] += (right & (UNIT - 1)) * height;
        for change in &mut span[..last - first] {
            *change += UNIT * height;
        }
    }

    /// Adds (`sign` 1) or removes (-1) what lies between a quarter circle and the square around
    /// it. The square's sharp corner is at `corner`, and it extends the way of `inward`.
    pub fn add_spandrel(&mut self, corner: Fixed, inward: [i32; 2], radius: i32, sign: i32) {
        let centre = [corner[0] + inward[0] * radius, corner[1] + inward[1] * radius];
        let pixels = touched(corner, centre).intersect(self.tile);
        if radius <= 0 || pixels.is_empty() {
            return;
        }
        let size = f64::from(radius);
        // How far a pixel edge is from the centre, in radii, and the spandrel's area beyond it.
        let edge = |axis: usize, pixel: i32| {
            let reach =
                (f64::from((centre[axis] - pixel * UNIT) * inward[axis]) / size).clamp(0.0, 1.0);
            (reach, spandrel_beyond(reach))
        };
        self.columns.clear();
        self.columns.extend((pixels.left..=pixels.right).map(|x| edge(0, x)));
        // The spandrel's area between the centre and a crossing of two edges.
        let within = |(x, beyond_x): (f64, f64), (y, beyond_y): (f64, f64)| {
            if x * x + y * y <= 1.0 {
                return 0;
            }
            let area = SPANDREL_AREA - beyond_x - beyond_y + (1.0 - x) * (1.0 - y);
            (area * size * size + 0.5) as i64
        };
        let sign = i64::from(sign * inward[0] * inward[1]);
        self.is_changed[(pixels.top - self.tile.top) as usize..][..=pixels.height()].fill(true);
        let mut upper = edge(1, pixels.top);
        for y in pixels.rows() {
            let lower = edge(1, y + 1);
            let strip = |column: (f64, f64)| within(column, lower) - within(column, upper);
            let start = (y - self.tile.top) as usize * self.stride
                + (pixels.left - self.tile.left) as usize;
            let mut before = strip(self.columns[0]);
            for (at, &column) in (start..).zip(&self.columns[1..]) {
                let after = strip(column);
                let area = (sign * (after - before)) as i32;
                self.changes[at] += area;
                self.changes[at + self.stride] -= area;
                before = after;
            }
            upper = lower;
        }
    }

    /// Writes the tile's coverage, from 0 to 255, and clears the sums.
    pub fn finish(&mut self, coverage: &mut Vec<u8>) {
        let width = self.tile.width();
        coverage.resize(self.tile.area(), 0);
        self.totals.clear();
        self.totals.resize(width, 0);
        let rows = self.changes.chunks_mut(self.stride).zip(&self.is_changed);
        for (row, (changes, &is_changed)) in rows.enumerate() {
            let start = row * width;
            match coverage.get_mut(start..start + width) {
                Some(values) if is_changed || row == 0 => {
                    for ((total, change), value) in
                        self.totals.iter_mut().zip(&*changes).zip(values)
                    {
                        *total += change;
                        *value =
                            ((*total * 255 + FULL / 2) >> (2 * FRACTION_BITS)).clamp(0, 255) as u8;
                    }
                }
                Some(_) => coverage.copy_within(start - width..start, start),
                None => {}
            }
            if is_changed {
                changes.fill(0);
            }
        }
    }
}

/// A unit square less a quarter of the unit disc.
const SPANDREL_AREA: f64 = 1.0 - std::f64::consts::FRAC_PI_4;

/// The area of the unit spandrel that lies further than `x` from the centre, along one axis.
fn spandrel_beyond(x: f64) -> f64 {
    if x <= 0.0 {
        SPANDREL_AREA
    } else if x >= 1.0 {
        0.0
    } else {
        SPANDREL_AREA - x + (x * (1.0 - x * x).sqrt() + x.asin()) / 2.0
    }
}
