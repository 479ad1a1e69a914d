//! The routes of the player and the boxes.
//!
//! A trail is made of one-tile sprites, so a frame of a replay repaints only its two ends.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use kurbo::{BezPath, Line, ParamCurve, ParamCurveArclen, Point, Vec2};

use super::pieces::heading;
use crate::color::Color;
use crate::figure::layout::Page;
use crate::figure::marks;
use crate::scene::{Item, Sprite};
use crate::sokoban::{Direction, Square, Step};

/// In tiles.
const LINE: f64 = 0.03;
const LANE: f64 = 0.11;
const TURN_RADIUS: f64 = 0.26;
const BAND: f64 = 0.5;

/// Pixels added to the line before it is rounded down: one pixel is too faint on a middling tile.
const LINE_ROUNDING: f64 = 1.15;

/// In widths of the line.
const ARROW: f64 = 5.6;
const RING: f64 = 2.6;

const BAND_TINT: f64 = 0.2;

/// A trail ends on one of this many places in a tile. Its head is hidden under a piece anyway.
const PARTS: u8 = 8;

/// A step's direction, and whether it keeps to its left because the route doubles back there.
type Leg = (Direction, bool);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stretch {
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
    colors: [Color; 3],
    sprites: Mutex<HashMap<Piece, Arc<Sprite>>>,
}

impl TrailKit {
    pub fn new(page: &Page<'_>, tile: f64) -> Self {
        let floor = page.theme.floor.laid_on(page.options.paper());
        // Opaque, so that a band does not darken where it crosses itself.
        let colors = [page.theme.cat_trail, floor.mix(page.theme.block, BAND_TINT), floor];
        let band = tile - 2.0 * (tile * (1.0 - BAND) / 2.0).round();
        Self {
            tile,
            line: page.whole(LINE * tile + LINE_ROUNDING * page.grain),
            band: band.max(1.0),
            colors,
            sprites: Mutex::default(),
        }
    }

    fn sprite(&self, stretch: Stretch, parts: [u8; 2]) -> Arc<Sprite> {
        let mut sprites = self.sprites.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(
            sprites
                .entry((stretch, parts))
                .or_insert_with(|| Sprite::new(self.draw(stretch, parts))),
        )
    }

    fn draw(&self, stretch: Stretch, parts: [u8; 2]) -> Vec<Item> {
        let ([ink, band, floor], shown) =
            (self.colors, parts.map(|part| f64::from(part) / f64::from(PARTS)));
        let middle = Point::new(self.tile, self.tile).midpoint(Point::ZERO);
        let (from, to, has_arrow) = match stretch {
            Stretch::Line { from, to, has_arrow } => (from, to, has_arrow),
            Stretch::Band(way) => {
                let whole = Line::new(middle, middle + heading(way) * self.tile);
                return vec![Item::line(whole.subsegment(shown[0]..shown[1]), self.band, band)];
            }
        };
        // With both edges on whole pixels, the line is crisp and its overlaps leave no beads.
        let centre =
            (middle - Vec2::new(0.5, 0.5) * self.line).round() + Vec2::new(0.5, 0.5) * self.line;
        let lane = |(way, shifts): Leg| {
            -heading(way).turn_90()
                * if shifts { (LANE * self.tile).round().max(self.line) } else { 0.0 }
        };
        let edge =
            |leg: Leg, side: f64| centre + lane(leg) + heading(leg.0) * side * self.tile / 2.0;
        let inner = match (from, to) {
            (Some(a), Some(b)) if heading(a.0) == -heading(b.0) => {
                [a, b].map(|leg| centre + lane(leg) + heading(a.0) * lane(a).length()).to_vec()
            }
            (Some(a), Some(b)) if a.0 != b.0 => vec![centre + lane(a) + lane(b)],
            _ => from.or(to).map(|leg| centre + lane(leg)).into_iter().collect(),
        };
        let points: Vec<Point> = from
            .map(|leg| edge(leg, -1.0))
            .into_iter()
            .chain(inner)
            .chain(to.map(|leg| edge(leg, 1.0)))
            .collect();
        let path = marks::rounded_polyline(&points, TURN_RADIUS * self.tile);
        let mut items = vec![Item::line(part_of(&path, shown), self.line, ink)];
        let arrow = |at: Point, (way, _): Leg| {
            marks::arrowhead(at, heading(way), (ARROW * self.line).min(self.tile / 3.0), ink)
        };
        match (from, to) {
            (None, _) if parts[0] == 0 => {
                let radius = (RING * self.line).min(self.tile / 6.0);
                items.extend([
                    marks::disc(points[0], radius, ink),
                    marks::disc(points[0], (radius - self.line).max(0.0), floor),
                ]);
            }
            (Some(leg), None) => items.push(arrow(points[points.len() - 1], leg)),
            (_, Some(b)) if has_arrow && parts[1] == PARTS => {
                items.push(arrow(points[points.len() - 1], b))
            }
            _ => {}
        }
        items
    }

    /// A sample of the player's trail, or of a box's, over `tiles` tiles from the origin.
    pub fn sample(&self, is_band: bool) -> Vec<Item> {
        let leg = Some((Direction::Right, false));
        let stretches = match is_band {
            true => vec![Stretch::Band(Direction::Right)],
            false => {
                vec![
                    Stretch::Line { from: None, to: leg, has_arrow: false },
                    Stretch::Line { from: leg, to: None, has_arrow: false },
                ]
            }
        };
        stretches
            .into_iter()
            .zip([0.0, self.tile])
            .map(|(stretch, x)| self.sprite(stretch, [0, PARTS]).at((x, 0.0)))
            .collect()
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

/// Some consecutive moves, ready to be drawn.
pub(super) struct Route {
    steps: Vec<Step>,
    legs: Vec<Leg>,
    /// A step after a turn has an arrow, unless a recent one already lies between its two squares.
    arrows: Vec<bool>,
}

impl Route {
    /// Steps count as doubling back when they are at most `memory` moves apart.
    pub fn new(steps: &[Step], memory: usize) -> Self {
        let (mut latest, mut doubles) =
            (HashMap::<(Square, Square), usize>::new(), vec![false; steps.len()]);
        for (index, step) in steps.iter().enumerate() {
            if let Some(&back) =
                latest.get(&(step.to(), step.from())).filter(|back| index - **back <= memory)
            {
                (doubles[back], doubles[index]) = (true, true);
            }
            latest.insert((step.from(), step.to()), index);
        }
        // A straight run keeps one lane.
        let mut legs = Vec::with_capacity(steps.len());
        for run in steps.chunk_by(|a, b| a.direction() == b.direction()) {
            let shifts = doubles[legs.len()..][..run.len()].contains(&true);
            legs.extend(run.iter().map(|step| (step.direction(), shifts)));
        }
        let mut marked = HashMap::new();
        let has_arrow = |(index, step): (usize, &Step)| {
            let edge = (step.from().min(step.to()), step.from().max(step.to()));
            let turns = index > 0 && steps[index - 1].direction() != step.direction();
            let has_arrow =
                turns && marked.get(&edge).is_none_or(|earlier| index - earlier > memory);
            marked.extend(has_arrow.then_some((edge, index)));
            has_arrow
        };
        Self {
            steps: steps.to_vec(),
            legs,
            arrows: steps.iter().enumerate().map(has_arrow).collect(),
        }
    }

    /// The boxes' bands and the player's line over `time`, in moves from the start of the route.
    /// `place` gives the corner of a square's tile.
    pub fn draw(
        &self,
        kit: &TrailKit,
        time: Range<f64>,
        place: impl Fn(Square) -> Point,
    ) -> [Vec<Item>; 2] {
        let (mut layers, mut drawn) = ([Vec::new(), Vec::new()], HashSet::new());
        let mut add = |layer: usize, square: Square, stretch: Stretch, lasts: Range<f64>| {
            let part = |at: f64| {
                (((at - lasts.start) / (lasts.end - lasts.start)).clamp(0.0, 1.0)
                    * f64::from(PARTS))
                .round() as u8
            };
            let parts = [part(time.start), part(time.end)];
            if parts[0] < parts[1] && drawn.insert((square, stretch, parts)) {
                layers[layer].push(kit.sprite(stretch, parts).at(place(square)));
            }
        };
        let Some(last) = self.steps.last() else { return layers };
        for index in time.start as usize..=(time.end.ceil() as usize).min(self.steps.len()) {
            let (at, step) = (index as f64, self.steps.get(index));
            if let Some(step) = step.filter(|step| step.pushes()) {
                add(0, step.to(), Stretch::Band(step.direction()), at..at + 1.0);
            }
            let (from, to) = (
                index.checked_sub(1).map(|before| self.legs[before]),
                self.legs.get(index).copied(),
            );
            let lasts = (at - 0.5).max(0.0)..(at + 0.5).min(self.steps.len() as f64);
            add(
                1,
                step.map_or(last.to(), |step| step.from()),
                Stretch::Line { from, to, has_arrow: self.arrows.get(index) == Some(&true) },
                lasts,
            );
        }
        layers
    }
}
