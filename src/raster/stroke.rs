//! A line of horizontal and vertical runs, as exact coverage and a colour level for each pixel.
//!
//! A sharp line's edges are all horizontal or vertical. Round corners and caps are corrections to it.

use super::accumulator::{Accumulator, Fixed, UNIT, fixed, touched};
use crate::scene::{PixelRect, Ramp, Trace};

#[derive(Clone, Copy, Debug)]
pub(super) struct Vertex {
    pub at: Fixed,
    /// How far along the ramp it is.
    pub share: f64,
}

/// A unit step along an axis, or zero.
type Heading = [i32; 2];

#[inline]
fn heading(from: Fixed, to: Fixed) -> Heading {
    [(to[0] - from[0]).signum(), (to[1] - from[1]).signum()]
}

/// `point` moved by `amount` times each of two headings.
#[inline]
fn moved(point: Fixed, first: Heading, second: Heading, amount: i32) -> Fixed {
    [point[0] + (first[0] + second[0]) * amount, point[1] + (first[1] + second[1]) * amount]
}

#[inline]
fn reversed([x, y]: Heading) -> Heading {
    [-x, -y]
}

/// A quarter turn anticlockwise on the screen.
#[inline]
fn leftwards([x, y]: Heading) -> Heading {
    [y, -x]
}

/// How far the centre of pixel (`x`, `y`) is from `origin`, the way of `heading`.
#[inline]
fn distance_along(origin: Fixed, heading: Heading, x: i32, y: i32) -> f64 {
    f64::from(
        (x * UNIT + UNIT / 2 - origin[0]) * heading[0]
            + (y * UNIT + UNIT / 2 - origin[1]) * heading[1],
    )
}

fn length(from: &Vertex, to: &Vertex) -> f64 {
    f64::from((to.at[0] - from.at[0]).abs() + (to.at[1] - from.at[1]).abs()).max(1.0)
}

/// Strokes lines into one tile.
pub(super) struct Stroker<'a> {
    sums: &'a mut Accumulator,
    levels: &'a mut [u8],
    tile: PixelRect,
    ramp: &'a Ramp,
    half_width: i32,
    radius: Option<i32>,
    is_crowded: bool,
}

impl<'a> Stroker<'a> {
    pub fn new(
        trace: &'a Trace,
        tile: PixelRect,
        sums: &'a mut Accumulator,
        levels: &'a mut [u8],
    ) -> Self {
        let pen = trace.pen();
        Self {
            sums,
            levels,
            tile,
            ramp: &pen.ramp,
            half_width: fixed(pen.width / 2.0).max(1),
            radius: pen.radius.map(fixed),
            is_crowded: trace.is_crowded(),
        }
    }

    pub fn stroke(&mut self, vertices: &mut Vec<Vertex>) {
        // An end that is very near a cell's centre rounds onto it, and leaves no run between.
        if !self.is_crowded {
            vertices.dedup_by_key(|vertex| vertex.at);
        }
        match &vertices[..] {
            [] => {}
            [only] => self.stroke_apart(&[*only, *only]),
            // Lines that overlap have no simple outline: each run gets caps of its own.
            _ if self.is_crowded => vertices.windows(2).for_each(|run| self.stroke_apart(run)),
            _ => self.stroke_apart(vertices),
        }
    }

    fn stroke_apart(&mut self, vertices: &[Vertex]) {
        let (half, start) = (self.half_width, vertices[0].at);
        let mut ahead = match heading(start, vertices[1].at) {
            [0, 0] => [1, 0],
            ahead => ahead,
        };
        // The outline's two sides, as far as they have come.
        let mut left = moved(start, reversed(ahead), leftwards(ahead), half);
        let mut right = moved(start, ahead, leftwards(ahead), -half);
        self.sums.add_edge(right, left[0]);
        self.round_cap(start, reversed(ahead));
        let mut behind = ahead;
        for (position, run) in vertices.windows(2).enumerate() {
            let (from, to) = (&run[0], &run[1]);
            let next = vertices.get(position + 2).map_or([0, 0], |after| heading(to.at, after.at));
            let turn = if next == ahead { [0, 0] } else { leftwards(next) };
            let end = if next == [0, 0] { moved(to.at, ahead, [0, 0], half) } else { to.at };
            let (new_left, new_right) = (
                moved(end, leftwards(ahead), turn, half),
                moved(end, leftwards(ahead), turn, -half),
            );
            if ahead[1] == 0 {
                self.sums.add_edge(left, new_left[0]);
                self.sums.add_edge(new_right, right[0]);
            }
            if !self.ramp.is_flat() {
                self.tint_run(from, to, ahead, position == 0);
            }
            if behind != ahead {
                self.round_corner(from.at, behind, ahead);
                if !self.ramp.is_flat() {
                    self.tint_corner([&vertices[position - 1], from, to], behind, ahead);
                }
            }
            (left, right, behind, ahead) = (new_left, new_right, ahead, next);
        }
        self.sums.add_edge(left, right[0]);
        self.round_cap(vertices[vertices.len() - 1].at, behind);
    }

    #[inline]
    fn round_cap(&mut self, end: Fixed, outward: Heading) {
        if self.radius.is_some() {
            for side in [leftwards(outward), reversed(leftwards(outward))] {
                let inward = moved([0, 0], outward, side, -1);
                let corner = moved(end, outward, side, self.half_width);
                self.sums.add_spandrel(corner, inward, self.half_width, -1);
            }
        }
    }

    #[inline]
    fn round_corner(&mut self, vertex: Fixed, incoming: Heading, outgoing: Heading) {
        if let Some(radius) = self.radius {
            let (half, back) = (self.half_width, reversed(incoming));
            let inward = moved([0, 0], back, outgoing, 1);
            self.sums.add_spandrel(moved(vertex, back, outgoing, -half), inward, radius + half, -1);
            self.sums.add_spandrel(moved(vertex, back, outgoing, half), inward, radius - half, 1);
        }
    }

    /// A run colours the square around its end, and the first run also that around its start.
    fn tint_run(&mut self, from: &Vertex, to: &Vertex, ahead: Heading, is_first: bool) {
        let back = if is_first { reversed(ahead) } else { ahead };
        let near = moved(from.at, back, reversed(leftwards(ahead)), self.half_width);
        let pixels = touched(near, moved(to.at, ahead, leftwards(ahead), self.half_width));
        let slope = (to.share - from.share) / length(from, to);
        // The square at the end continues the slope, so that the next run joins without a step.
        let last = to.share + slope * f64::from(self.half_width).min(length(from, to));
        self.tint(pixels, [from.share, last], |x, y| {
            from.share + slope * distance_along(from.at, ahead, x, y)
        });
    }

    /// Fans the colours round a corner, from the incoming run to the outgoing one.
    fn tint_corner(
        &mut self,
        [before, vertex, after]: [&Vertex; 3],
        incoming: Heading,
        outgoing: Heading,
    ) {
        let reach = self.radius.unwrap_or(0).max(self.half_width);
        let back = reversed(incoming);
        let pivot = moved(vertex.at, back, outgoing, reach);
        let pixels = touched(pivot, moved(vertex.at, back, outgoing, -self.half_width));
        let toward = |other: &Vertex| {
            let part = (f64::from(reach) / length(vertex, other)).min(1.0);
            vertex.share + (other.share - vertex.share) * part
        };
        let (first, last) = (toward(before), toward(after));
        self.tint(pixels, [first, last], |x, y| {
            let entered = distance_along(pivot, incoming, x, y).max(1.0);
            let remaining = distance_along(pivot, reversed(outgoing), x, y).max(1.0);
            first + (last - first) * entered / (entered + remaining)
        });
    }

    /// Sets the levels of `pixels` to `share(x, y)`, kept within `[least, most]`.
    #[inline]
    fn tint(
        &mut self,
        pixels: PixelRect,
        [least, most]: [f64; 2],
        share: impl Fn(i32, i32) -> f64,
    ) {
        let pixels = pixels.intersect(self.tile);
        if pixels.is_empty() {
            return;
        }
        let (lowest, highest) = (self.ramp.level(least), self.ramp.level(most));
        for y in pixels.rows() {
            let row = &mut self.levels[self.tile.span(y, pixels.columns())];
            if lowest >= highest {
                row.fill(lowest);
                continue;
            }
            for (x, level) in pixels.columns().zip(row) {
                *level = self.ramp.level(share(x, y)).clamp(lowest, highest);
            }
        }
    }
}
