//! The one-tile sprites that trails are made of.
//!
//! With them a frame of a replay repaints only its two ends.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use kurbo::{BezPath, Line, ParamCurve, ParamCurveArclen, Point, Vec2};

use super::pieces::heading;
use crate::color::Color;
use crate::figure::layout::Page;
use crate::figure::marks;
use crate::scene::{Item, Sprite};
use crate::sokoban::Direction;

/// In tiles.
const LINE: f64 = 0.03;
const LANE: f64 = 0.11;
const TURN_RADIUS: f64 = 0.26;
const BAND: f64 = 0.5;
const LONGEST_ARROW: f64 = 1.0 / 3.0;
const LARGEST_RING: f64 = 1.0 / 6.0;

/// Pixels added to the line before it is rounded down: one pixel is too faint on a middling tile.
const LINE_ROUNDING: f64 = 1.15;

/// In widths of the line.
const ARROW: f64 = 5.6;
const RING: f64 = 2.6;

/// How much of the box's colour its band has.
const BAND_TINT: f64 = 0.2;

/// A trail ends on one of this many places in a tile. Its head is hidden under a piece anyway.
pub(super) const PARTS: u8 = 8;

/// A step's direction, and whether it keeps to its left because the route doubles back there.
pub(super) type Leg = (Direction, bool);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Stretch {
    /// The player's way across a tile. A route starts and ends in the middle of one.
    Line { from: Option<Leg>, to: Option<Leg>, has_arrow: bool },
    /// A box's way from the middle of a tile to the middle of the next.
    Band(Direction),
}

/// A stretch, and the parts at which it starts and ends.
type Piece = (Stretch, [u8; 2]);

/// The measures and colours of trails at one tile size, and the sprites made so far.
pub(super) struct TrailKit {
    tile: f64,
    line: f64,
    band: f64,
    line_color: Color,
    band_color: Color,
    floor: Color,
    sprites: Mutex<HashMap<Piece, Arc<Sprite>>>,
}

impl TrailKit {
    pub fn new(page: &Page<'_>, tile: f64) -> Self {
        let floor = page.theme.floor.laid_on(page.options.paper());
        let band = tile - 2.0 * (tile * (1.0 - BAND) / 2.0).round();
        Self {
            tile,
            line: page.whole(LINE * tile + LINE_ROUNDING * page.snap_px),
            band: band.max(1.0),
            line_color: page.theme.cat_trail,
            // Opaque, so that a band does not darken where it crosses itself.
            band_color: floor.mix(page.theme.block, BAND_TINT),
            floor,
            sprites: Mutex::default(),
        }
    }

    pub fn sprite(&self, stretch: Stretch, parts: [u8; 2]) -> Arc<Sprite> {
        let mut sprites = self.sprites.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(
            sprites
                .entry((stretch, parts))
                .or_insert_with(|| Sprite::new(self.draw(stretch, parts))),
        )
    }

    fn draw(&self, stretch: Stretch, parts: [u8; 2]) -> Vec<Item> {
        let shown = parts.map(|part| f64::from(part) / f64::from(PARTS));
        match stretch {
            Stretch::Band(way) => {
                let whole = Line::new(self.middle(), self.middle() + heading(way) * self.tile);
                vec![Item::line(whole.subsegment(shown[0]..shown[1]), self.band, self.band_color)]
            }
            Stretch::Line { from, to, has_arrow } => {
                let points = self.way_across(from, to);
                let (first, last) = (points[0], points[points.len() - 1]);
                let path = marks::rounded_polyline(&points, TURN_RADIUS * self.tile);
                let mut items = vec![Item::line(part_of(&path, shown), self.line, self.line_color)];
                match (from, to) {
                    (None, _) if parts[0] == 0 => items.extend(self.ring(first)),
                    (Some(leg), None) => items.push(self.arrow(last, leg)),
                    (_, Some(leg)) if has_arrow && parts[1] == PARTS => {
                        items.push(self.arrow(last, leg))
                    }
                    _ => {}
                }
                items
            }
        }
    }

    fn middle(&self) -> Point {
        Point::new(self.tile / 2.0, self.tile / 2.0)
    }

    /// The corners of the player's line, from where it enters the tile to where it leaves.
    fn way_across(&self, from: Option<Leg>, to: Option<Leg>) -> Vec<Point> {
        // With both edges on whole pixels, the line is crisp and its overlaps leave no beads.
        let half_line = Vec2::new(self.line, self.line) / 2.0;
        let centre = (self.middle() - half_line).round() + half_line;
        let shift = (LANE * self.tile).round().max(self.line);
        let lane = |(way, shifts): Leg| -heading(way).turn_90() * if shifts { shift } else { 0.0 };
        let edge =
            |leg: Leg, side: f64| centre + lane(leg) + heading(leg.0) * side * self.tile / 2.0;
        let inner = match (from, to) {
            (Some(a), Some(b)) if heading(a.0) == -heading(b.0) => {
                [a, b].map(|leg| centre + lane(leg) + heading(a.0) * lane(a).length()).to_vec()
            }
            (Some(a), Some(b)) if a.0 != b.0 => vec![centre + lane(a) + lane(b)],
            _ => from.or(to).map(|leg| centre + lane(leg)).into_iter().collect(),
        };
        let (entry, exit) = (from.map(|leg| edge(leg, -1.0)), to.map(|leg| edge(leg, 1.0)));
        entry.into_iter().chain(inner).chain(exit).collect()
    }

    fn ring(&self, centre: Point) -> [Item; 2] {
        let radius = (RING * self.line).min(LARGEST_RING * self.tile);
        let hole = (radius - self.line).max(0.0);
        [marks::disc(centre, radius, self.line_color), marks::disc(centre, hole, self.floor)]
    }

    fn arrow(&self, at: Point, (way, _): Leg) -> Item {
        let length = (ARROW * self.line).min(LONGEST_ARROW * self.tile);
        marks::arrowhead(at, heading(way), length, self.line_color)
    }

    /// The player's trail for one step to the right, from the tile at the origin.
    pub fn line_sample(&self) -> Vec<Item> {
        let leg = Some((Direction::Right, false));
        let half = |from, to, x: f64| {
            self.sprite(Stretch::Line { from, to, has_arrow: false }, [0, PARTS]).at((x, 0.0))
        };
        vec![half(None, leg, 0.0), half(leg, None, self.tile)]
    }

    /// The same of a box's trail.
    pub fn band_sample(&self) -> Vec<Item> {
        vec![self.sprite(Stretch::Band(Direction::Right), [0, PARTS]).at(Point::ZERO)]
    }
}

/// The part of `path` between two shares of its length.
fn part_of(path: &BezPath, [from, to]: [f64; 2]) -> BezPath {
    const ACCURACY: f64 = 0.01;
    let total: f64 = path.segments().map(|segment| segment.arclen(ACCURACY)).sum();
    let mut start = 0.0;
    BezPath::from_path_segments(path.segments().filter_map(|segment| {
        let length = segment.arclen(ACCURACY);
        let [first, last] =
            [from, to].map(|share| ((share * total - start) / length).clamp(0.0, 1.0));
        start += length;
        (first < last).then(|| segment.subsegment(first..last))
    }))
}
