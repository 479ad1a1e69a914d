//! The signs of a turn and of a mirror, around a disc.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Arc, BezPath, Circle, Line, Point, Vec2};

use crate::color::Color;
use crate::figure::layout::Page;
use crate::figure::marks;
use crate::scene::Item;

/// How far a sign lies outside its disc, and how far its arrowhead reaches beyond that, in strokes.
const CLEARANCE: f64 = 3.8;
const REACH: f64 = 2.2;

/// In strokes.
const ARROW: f64 = 4.4;
const DOT: f64 = 1.25;
const AXIS_WIDTH: f64 = 0.6;
const AXIS_DASH: f64 = 2.0;
const AXIS_GAP: f64 = 1.8;

/// The equals sign and the stroke through it, in radii from the disc's centre.
const EQUALS: [[(f64, f64); 2]; 2] =
    [[(-0.38, -0.16), (0.38, -0.16)], [(-0.38, 0.16), (0.38, 0.16)]];
const STRIKE: [(f64, f64); 2] = [(0.18, -0.44), (-0.18, 0.44)];
const EQUALS_WIDTH: f64 = 0.11;

/// A sign's stroke is this share of its disc's radius, and at most this many units.
const STROKE: f64 = 0.038;
const WIDEST_STROKE: f64 = 5.0;

/// The double arrow of a mirror spans this angle.
const MIRROR_SWEEP: f64 = 0.95;

#[derive(Clone, Copy)]
pub(super) struct Signs {
    radius: f64,
    stroke: f64,
    color: Color,
}

impl Signs {
    /// For a disc of this `radius`.
    pub fn new(page: &Page<'_>, radius: f64) -> Self {
        Self {
            radius,
            stroke: (STROKE * radius).min(page.px(WIDEST_STROKE)).max(1.0),
            color: page.theme.accent,
        }
    }

    /// The side of the square that holds the disc and its signs.
    pub fn extent(&self) -> f64 {
        2.0 * (self.radius + (CLEARANCE + REACH) * self.stroke)
    }

    pub fn disc(&self, centre: Point) -> Circle {
        Circle::new(centre, self.radius)
    }

    /// An arc from `start` over `sweep`, clockwise from the top, and the point and heading at each end.
    fn arc(&self, centre: Point, start: f64, sweep: f64) -> (Item, [(Point, Vec2); 2]) {
        let radius = self.radius + CLEARANCE * self.stroke;
        let arc = Arc::new(centre, (radius, radius), start - FRAC_PI_2, sweep, 0.0);
        let ends = [(start, -1.0), (start + sweep, 1.0)].map(|(angle, way)| {
            (centre + Vec2::from_angle(angle - FRAC_PI_2) * radius, Vec2::from_angle(angle) * way)
        });
        (Item::line(arc, self.stroke, self.color), ends)
    }

    /// The arrow of a turn through `total`, of which `done` is drawn.
    pub fn turn(&self, centre: Point, total: f64, done: f64) -> Vec<Item> {
        let (arc, [(start, _), (end, heading)]) = self.arc(centre, -total / 2.0, done);
        vec![
            arc,
            marks::disc(start, DOT * self.stroke, self.color),
            marks::arrowhead(end, heading, ARROW * self.stroke, self.color),
        ]
    }

    /// A mirror's axis, with a double arrow over it.
    pub fn mirror(&self, centre: Point) -> Vec<Item> {
        let (arc, ends) = self.arc(centre, -MIRROR_SWEEP / 2.0, MIRROR_SWEEP);
        let reach = Vec2::new(0.0, self.radius + self.stroke);
        let axis = marks::dashed(
            Line::new(centre - reach, centre + reach),
            AXIS_DASH * self.stroke,
            AXIS_GAP * self.stroke,
        );
        let heads = ends
            .map(|(at, heading)| marks::arrowhead(at, heading, ARROW * self.stroke, self.color));
        [Item::line(axis, AXIS_WIDTH * self.stroke, self.color), arc]
            .into_iter()
            .chain(heads)
            .collect()
    }

    /// An equals sign across the disc, struck through unless `holds`.
    pub fn equals(&self, centre: Point, holds: bool) -> Item {
        let place = |offset: (f64, f64)| centre + Vec2::from(offset) * self.radius;
        let lines = EQUALS.into_iter().chain((!holds).then_some(STRIKE));
        let path: BezPath = lines.flat_map(|ends| marks::polyline(ends.map(place))).collect();
        Item::line(path, EQUALS_WIDTH * self.radius, self.color)
    }
}
