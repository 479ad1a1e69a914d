//! Traces to coverage. Only the cells under a tile are walked, so cost follows pixels.

use kurbo::{Point, Rect};

use super::TILE;
use super::accumulator::{Accumulator, Fixed, UNIT, fixed, touched};
use super::stroke::{Stroker, Vertex};
use crate::lattice::{covers, overlap};
use crate::scene::{PixelRect, Spot, Trace};

/// Whether every pixel is either covered by `trace` or not, with nothing in between.
pub(crate) fn has_hard_edges(trace: &Trace) -> bool {
    let half_width = fixed(trace.pen().width / 2.0).max(1);
    let on_grid = |edge: i32| edge % UNIT == 0;
    let lines_on_grid = |axis: usize| {
        (0..trace.path().size()[axis]).all(|cell| {
            let centre = fixed(trace.centre_line(axis, cell));
            on_grid(centre - half_width) && on_grid(centre + half_width)
        })
    };
    let ends_on_cells = trace.start().fraction == 0.0 && trace.end().fraction == 0.0;
    trace.pen().radius.is_none() && !trace.is_tone() && ends_on_cells && (0..2).all(lines_on_grid)
}

#[derive(Default)]
pub(super) struct TracePainter {
    sums: Accumulator,
    coverage: Vec<u8>,
    /// The ramp level of each pixel; meaningful only where there is coverage.
    levels: Vec<u8>,
    vertices: Vec<Vertex>,
}

impl TracePainter {
    /// Calls `row` with the x and y at which a stretch of pixels starts, its coverage and its levels.
    pub fn each_row(
        &mut self,
        trace: &Trace,
        region: PixelRect,
        mut row: impl FnMut(i32, i32, &[u8], &[u8]),
    ) {
        for tile in region.intersect(trace.bounds()).tiles(TILE[0], TILE[1]) {
            self.sums.begin(tile);
            // Levels left by another trace could lie outside this one's ramp.
            if !trace.pen().ramp.is_flat() {
                self.levels.clear();
            }
            self.levels.resize(tile.area(), 0);
            let is_inked =
                if trace.is_tone() { self.tone(trace, tile) } else { self.line(trace, tile) };
            if is_inked {
                for y in tile.rows() {
                    let span = tile.span(y, tile.columns());
                    row(tile.left, y, &self.coverage[span.clone()], &self.levels[span]);
                }
            }
        }
    }

    /// Draws blocks as their average ink. Returns whether any lies in the tile.
    fn tone(&mut self, trace: &Trace, tile: PixelRect) -> bool {
        let (window, ramp) = (trace.window(tile), &trace.pen().ramp);
        let shown = trace.start().index..trace.end().index + 1;
        let mut is_inked = false;
        trace.path().descend(|block| {
            let (first, last) = (block.first, block.first + (block.len() - 1));
            if !overlap(&block.indices(), &shown) || !block.overlaps(&window) {
                return false;
            }
            let rect = trace.block_rect(block);
            let level = |index: u64| ramp.level(trace.share(index));
            let is_even = covers(&shown, &block.indices()) && level(first) == level(last);
            if !is_even && block.len() > 1 && rect.size().max_side() > 1.0 {
                return true;
            }
            let middle = first + (last - first) / 2;
            if shown.contains(&middle) {
                let (a, b) =
                    (fixed_point(rect.origin()), fixed_point(Point::new(rect.x1, rect.y1)));
                self.sums.add_rect(a, b);
                let pixels = touched(a, b).intersect(tile);
                for y in pixels.rows().filter(|_| !pixels.is_empty()) {
                    self.levels[tile.span(y, pixels.columns())].fill(level(middle));
                }
                is_inked = true;
            }
            false
        });
        if is_inked {
            self.sums.finish(&mut self.coverage);
            // Each cell holds one step's length of line.
            let [across, up] = trace.pitch();
            let ink = (trace.pen().width * (across + up) / 2.0 / (across * up)).min(1.0);
            let ink = (ink * 256.0).round() as u16;
            self.coverage
                .iter_mut()
                .for_each(|value| *value = ((u16::from(*value) * ink + 128) >> 8) as u8);
        }
        is_inked
    }

    /// Strokes each stretch of the path that crosses the tile. Returns whether there is any.
    fn line(&mut self, trace: &Trace, tile: PixelRect) -> bool {
        let (window, hook) = (trace.window(tile), trace.hook());
        let (start, end) = (trace.start(), hook.map_or(trace.end(), |hook| hook.start));
        let indices = start.index..end.index + 1 + u64::from(end.fraction > 0.0);
        let centres: [Vec<i32>; 2] = std::array::from_fn(|axis| {
            window[axis].clone().map(|cell| fixed(trace.centre_line(axis, cell))).collect()
        });
        let centre = |[x, y]: [i64; 2]| {
            [centres[0][(x - window[0].start) as usize], centres[1][(y - window[1].start) as usize]]
        };
        let between_cells = |spot: Spot| Vertex {
            at: fixed_point(trace.point_at(spot)),
            share: trace.share_at(spot),
        };

        let mut stroker = Stroker::new(trace, tile, &mut self.sums, &mut self.levels);
        let vertices = &mut self.vertices;
        let mut flush = |vertices: &mut Vec<Vertex>, first: u64, next: u64| {
            // Two cells are needed to place an end between them; a lone one is outside the tile.
            if let [head, .., tail] = &mut vertices[..] {
                if first == indices.start && start.fraction > 0.0 {
                    *head = between_cells(start);
                }
                if next == indices.end && end.fraction > 0.0 {
                    *tail = between_cells(end);
                }
            }
            stroker.stroke(vertices);
            vertices.clear();
        };
        let is_flat = trace.pen().ramp.is_flat();
        let (mut first, mut next) = (0, None);
        trace.path().lines(&window, &indices, |line| {
            if next != Some(line.first) {
                flush(vertices, first, next.unwrap_or(0));
                first = line.first;
            }
            next = Some(line.indices().end);
            if is_flat {
                extend_straight(vertices, centre(line.entry));
                extend_straight(vertices, centre(line.far_corner()));
            } else {
                let vertex = |(index, cell)| Vertex { at: centre(cell), share: trace.share(index) };
                vertices.extend(line.line_cells().map(vertex));
            }
        });
        let Some(next) = next else { return false };
        flush(vertices, first, next);
        self.sums.finish(&mut self.coverage);
        self.finish_hook(trace, tile);
        true
    }

    /// Adds the part of a corner that the pen has gone round, by distance from its centre line.
    fn finish_hook(&mut self, trace: &Trace, tile: PixelRect) {
        let Some(hook) = trace.hook() else { return };
        let (tip, half_width) = (hook.tip(), trace.pen().width / 2.0);
        let reach =
            Rect::from_points(trace.point_at(hook.start), tip).inflate(half_width, half_width);
        let pixels = PixelRect::covering(reach).intersect(tile);
        let (first, last) = (trace.share_at(hook.start), trace.share_at(trace.end()));
        for (y, x) in pixels.rows().flat_map(|y| pixels.columns().map(move |x| (y, x))) {
            let pixel = Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
            let spoke = pixel - hook.centre;
            let angle = spoke.dot(hook.incoming).atan2(-spoke.dot(hook.outgoing));
            let (distance, turned) = match (0.0..hook.angle).contains(&angle) {
                true => ((spoke.length() - hook.radius).abs(), angle / hook.angle),
                false => (pixel.distance(tip), 1.0),
            };
            let covered = (half_width + 0.5 - distance).clamp(0.0, (2.0 * half_width).min(1.0));
            let (value, at) = ((covered * 255.0).round() as u8, tile.span(y, x..x + 1).start);
            if value > self.coverage[at] {
                self.coverage[at] = value;
                self.levels[at] = trace.pen().ramp.level(first + (last - first) * turned);
            }
        }
    }
}

fn fixed_point(point: Point) -> Fixed {
    [fixed(point.x), fixed(point.y)]
}

/// Adds a vertex of a line in one colour, lengthening the last run if it goes straight on.
#[inline]
fn extend_straight(vertices: &mut Vec<Vertex>, at: Fixed) {
    match &mut vertices[..] {
        [.., last] if last.at == at => {}
        // A path never turns back, so two steps that end in line with their start go the same way.
        [.., before, last] if before.at[0] == at[0] || before.at[1] == at[1] => last.at = at,
        _ => vertices.push(Vertex { at, share: 0.0 }),
    }
}
