//! The one-tile sprites that trails are made of.
//!
//! With them a frame of a replay repaints only its tail.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use kurbo::{BezPath, Line, ParamCurve, ParamCurveArclen, Point, Vec2};

use crate::color::Color;
use crate::figure::sokoban::pieces::heading;
use crate::layout::Page;
use crate::scene::marks;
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

/// A line fades into the floor in this many steps.
pub(super) const FADES: u8 = 8;

/// A step's direction, and whether it keeps to its left because the route doubles back there.
pub(super) type Leg = (Direction, bool);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Stretch {
    /// The player's way across a tile. A route starts and ends in the middle of one.
    Line { from: Option<Leg>, to: Option<Leg>, has_arrow: bool },
    /// A box's way from the middle of a tile to the middle of the next.
    Band(Direction),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Piece {
    pub stretch: Stretch,
    /// How much of a line is drawn, out of [`PARTS`], and how pale it is, out of [`FADES`].
    pub parts: u8,
    pub fade: u8,
}

/// The measures and colours of trails at one tile size, and the sprites made so far.
pub(in crate::figure::sokoban) struct TrailKit {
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
        let band = tile - 2.0 * (tile * (1.0 - BAND) / 2.0).round();
        Self {
            tile,
            line: page.whole(LINE * tile + LINE_ROUNDING * page.snap_px),
            band: band.max(1.0),
            line_color: page.theme.cat_trail,
            // Opaque, so that a band does not darken where it crosses itself.
            band_color: page.floor().mix(page.theme.block, BAND_TINT),
            floor: page.floor(),
            sprites: Mutex::default(),
        }
    }

    pub(super) fn sprite(&self, piece: Piece) -> Arc<Sprite> {
        let mut sprites = self.sprites.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(sprites.entry(piece).or_insert_with(|| Sprite::new(self.draw(piece))))
    }

    fn draw(&self, Piece { stretch, parts, fade }: Piece) -> Vec<Item> {
        match stretch {
            Stretch::Band(way) => {
                let whole = Line::new(self.middle(), self.middle() + heading(way) * self.tile);
                vec![Item::line(whole, self.band, self.band_color)]
            }
            Stretch::Line { from, to, has_arrow } => {
                let paleness = (f64::from(fade) / f64::from(FADES)).powi(2);
                let color = self.line_color.mix(self.floor, paleness);
                let points = self.way_across(from, to);
                let (first, last) = (points[0], points[points.len() - 1]);
                let path = marks::rounded_polyline(&points, TURN_RADIUS * self.tile);
                let path = start_of(&path, f64::from(parts) / f64::from(PARTS));
                let mut items = vec![Item::line(path, self.line, color)];
                match (from, to) {
                    (None, _) => items.extend(self.ring(first, color)),
                    (Some(leg), None) if parts == PARTS => items.push(self.arrow(last, leg, color)),
                    (_, Some(leg)) if has_arrow && parts == PARTS => {
                        items.push(self.arrow(last, leg, color))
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

    fn ring(&self, centre: Point, color: Color) -> [Item; 2] {
        let radius = (RING * self.line).min(LARGEST_RING * self.tile);
        let hole = (radius - self.line).max(0.0);
        [marks::disc(centre, radius, color), marks::disc(centre, hole, self.floor)]
    }

    fn arrow(&self, at: Point, (way, _): Leg, color: Color) -> Item {
        let length = (ARROW * self.line).min(LONGEST_ARROW * self.tile);
        marks::arrowhead(at, heading(way), length, color)
    }

    /// The player's trail for one step to the right, from the tile at the origin.
    pub fn line_sample(&self) -> Vec<Item> {
        let leg = Some((Direction::Right, false));
        let half = |from, to, x: f64| {
            let stretch = Stretch::Line { from, to, has_arrow: false };
            self.sprite(Piece { stretch, parts: PARTS, fade: 0 }).at((x, 0.0))
        };
        vec![half(None, leg, 0.0), half(leg, None, self.tile)]
    }

    /// The same of a box's trail.
    pub fn band_sample(&self) -> Vec<Item> {
        self.draw(Piece { stretch: Stretch::Band(Direction::Right), parts: PARTS, fade: 0 })
    }
}

/// The first `share` of the length of `path`.
fn start_of(path: &BezPath, share: f64) -> BezPath {
    const ACCURACY: f64 = 0.01;
    let mut left = share * path.segments().map(|segment| segment.arclen(ACCURACY)).sum::<f64>();
    BezPath::from_path_segments(path.segments().filter_map(|segment| {
        let length = segment.arclen(ACCURACY);
        let last = (left / length).clamp(0.0, 1.0);
        left -= length;
        (last > 0.0).then(|| segment.subsegment(0.0..last))
    }))
}
