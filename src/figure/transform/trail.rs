//! The dot beside the corner that starts at the top left, and the trail that it leaves.

use std::f64::consts::{FRAC_PI_2, SQRT_2};

use kurbo::{Affine, Arc, Circle, Line, Point, Size, Vec2};

use super::tiles::{Pose, fine_line};
use crate::color::Color;
use crate::layout::Page;
use crate::scene::Item;
use crate::scene::marks;
use crate::style::Theme;

/// The dot's radius is this share of the pattern's side, within these bounds in fine lines.
const DOT: f64 = 0.042;
const DOT_BOUNDS: [f64; 2] = [2.6, 11.0];

/// In radii of the dot. It lies `OUTSET` beyond both edges of its corner.
const OUTSET: f64 = 1.1;
const STROKE: f64 = 0.38;
const RIM: f64 = 0.22;
const HOLLOW: f64 = 0.72;
const ARROW: f64 = 2.1;
const ARROW_CLEARANCE: f64 = 1.35;
const AXIS_OVERHANG: f64 = 2.2;

/// The share of an arrowhead that lies past the end of its line.
const ARROW_TIP: f64 = 0.62;

/// In strokes.
const AXIS_WIDTH: f64 = 0.8;
const AXIS_HALO: f64 = 1.7;
const AXIS_DASH: f64 = 2.2;
const AXIS_GAP: f64 = 2.6;

/// The axis comes with this much of a flip, and leaves the pattern with this much of a turn.
const AXIS_FADE: f64 = 0.3;

/// What a trail records: any flip comes before any turn.
#[derive(Clone, Copy, Default)]
pub(super) struct Route {
    pub from: Pose,
    pub to: Pose,
}

impl Route {
    pub fn to(to: Pose) -> Self {
        Self { from: Pose::default(), to }
    }

    fn flips(self) -> bool {
        self.to.flip > self.from.flip
    }

    pub fn turns(self) -> bool {
        self.to.turn > 0.0
    }
}

/// The measures of a trail, around the centre of its pattern.
#[derive(Clone)]
pub(super) struct Trail {
    /// From the centre to the dot at rest, along either axis.
    reach: f64,
    dot: f64,
    stroke: f64,
    theme: Theme,
    paper: Color,
}

impl Trail {
    /// For a pattern that is `side` pixels wide.
    pub fn new(page: &Page<'_>, side: f64) -> Self {
        let [least, most] = DOT_BOUNDS.map(|lines| lines * fine_line(page));
        // Even the least dot must leave a tiny pattern in sight.
        let dot = (DOT * side).clamp(least, most).min(side / 8.0);
        Self {
            reach: side / 2.0 + OUTSET * dot,
            dot,
            stroke: STROKE * dot,
            theme: page.theme.clone(),
            paper: page.options.paper(),
        }
    }

    /// The room that the pattern takes with the dot and the trail of `route`.
    pub fn extent(&self, route: Route) -> Size {
        let across = if route.turns() { SQRT_2 * self.reach } else { self.reach } + self.dot;
        let axis = if route.flips() { self.axis_reach() + self.stroke } else { 0.0 };
        Size::new(across, across.max(axis)) * 2.0
    }

    /// The circle that the dot follows in a turn.
    pub fn disc(&self, centre: Point) -> Circle {
        Circle::new(centre, SQRT_2 * self.reach)
    }

    /// Where the dot is, from the centre.
    fn spot(&self, pose: Pose) -> Vec2 {
        (Affine::rotate(pose.turn) * Point::new(-pose.flip.cos(), -1.0)).to_vec2() * self.reach
    }

    /// The trail of `route`, with the dot at its end.
    pub fn draw(&self, centre: Point, route: Route) -> Vec<Item> {
        let (start, bend) = (self.spot(route.from), self.spot(Pose { turn: 0.0, ..route.to }));
        let (color, mut items) = (self.theme.cat_trail, Vec::new());
        if route.flips() {
            items.extend(self.axis(centre, route.to));
            if let Some((length, head)) = self.shaft(bend.x - start.x) {
                let line = Line::new(centre + start, centre + start + Vec2::new(length, 0.0));
                items.push(Item::line(line, self.stroke, color));
                items.push(marks::arrowhead(line.p1, Vec2::new(1.0, 0.0), head, color));
            }
            items.extend(self.ringed(centre + start, HOLLOW, color, self.paper));
        }
        if route.turns() {
            let radius = bend.length();
            if let Some((length, head)) = self.shaft(radius * route.to.turn) {
                let arc = Arc::new(centre, (radius, radius), bend.atan2(), length / radius, 0.0);
                let angle = arc.start_angle + arc.sweep_angle;
                let end = centre + Vec2::from_angle(angle) * radius;
                items.push(Item::line(arc, self.stroke, color));
                items.push(marks::arrowhead(end, Vec2::from_angle(angle + FRAC_PI_2), head, color));
            }
            items.extend(self.ringed(centre + bend, HOLLOW, color, self.paper));
        }
        // A theme without colour has a white cat, which would look like the hollow start.
        let fill = if self.theme.cat.is_grey() { color } else { self.theme.cat };
        items.extend(self.ringed(centre + self.spot(route.to), 1.0, self.theme.cat_outline, fill));
        items
    }

    /// The lengths of the line and of its arrowhead, which stop short of a dot `distance` away.
    /// Both grow from nothing as the dot sets off.
    fn shaft(&self, distance: f64) -> Option<(f64, f64)> {
        let room = distance - ARROW_CLEARANCE * self.dot;
        let head = (ARROW * self.dot).min(room / 2.0);
        (room > 0.0).then_some((room - ARROW_TIP * head, head))
    }

    fn ringed(&self, at: Point, radii: f64, rim: Color, fill: Color) -> [Item; 2] {
        [(radii, rim), (radii - RIM, fill)]
            .map(|(radii, color)| marks::disc(at, radii * self.dot, color))
    }

    fn axis_reach(&self) -> f64 {
        self.reach + AXIS_OVERHANG * self.dot
    }

    /// The mirror's axis. It is not that of a pattern which has turned since, so only the piece
    /// across the trail stays then.
    fn axis(&self, centre: Point, pose: Pose) -> Vec<Item> {
        let opacity = (pose.flip / AXIS_FADE).min(1.0);
        let top = centre - Vec2::new(0.0, self.axis_reach());
        let dashes = |length: f64, opacity: f64| {
            let line = Line::new(top, top + Vec2::new(0.0, length));
            let path = marks::dashed(line, AXIS_DASH * self.stroke, AXIS_GAP * self.stroke);
            // The halo lets the dashes show on inked cells.
            [(AXIS_HALO, self.paper), (AXIS_WIDTH, self.theme.accent)].map(|(width, color)| {
                Item::line(path.clone(), width * self.stroke, color.faded(opacity))
            })
        };
        let gone = (pose.turn / AXIS_FADE).min(1.0);
        let piece = (gone > 0.0).then(|| dashes((AXIS_OVERHANG + OUTSET / 2.0) * self.dot, 1.0));
        let whole = (gone < 1.0).then(|| dashes(2.0 * self.axis_reach(), opacity * (1.0 - gone)));
        piece.into_iter().chain(whole).flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use kurbo::{ParamCurve, Rect, Shape};

    use super::*;
    use crate::figure::transform::candidate::candidates;
    use crate::figure::transform::diagram::{Diagram, Purpose};
    use crate::layout::lay_out;
    use crate::scene::Geometry;
    use crate::style::Options;
    use crate::transform::{Puzzle, Symmetry};

    /// Each pattern of a diagram, with the ends of the trails and the dots that are drawn on it.
    fn drawn(puzzle: &Puzzle) -> Vec<(Rect, Vec<Point>, Vec<Point>)> {
        let (theme, mut panels) = (Theme::light(), Vec::new());
        let layout =
            lay_out(&Diagram::forms(puzzle, &candidates(puzzle), Purpose::Answer), &Options::new())
                .unwrap();
        for item in &layout.painted.items {
            let Item::Fill(shape, color) = item else { continue };
            match (shape.geometry(), panels.last_mut()) {
                (Geometry::Area(path), _) if *color == theme.blank_cell => {
                    panels.push((path.bounding_box(), Vec::new(), Vec::new()));
                }
                (Geometry::Line { path, .. }, Some((_, ends, _))) if *color == theme.cat_trail => {
                    let segments: Vec<_> = path.segments().collect();
                    ends.extend([segments[0].start(), segments[segments.len() - 1].end()]);
                }
                (Geometry::Area(path), Some((_, _, dots))) if *color == theme.cat => {
                    dots.push(path.bounding_box().center());
                }
                _ => {}
            }
        }
        panels
    }

    /// The corner of `square` to which the model takes the top left cell.
    fn corner(square: Rect, symmetry: Symmetry) -> Point {
        let marked: Puzzle = "2 @- -- -- --".parse().unwrap();
        let moved = marked.before().transformed(symmetry);
        let is_top = moved.is_inked(0, 0) || moved.is_inked(0, 1);
        let is_left = moved.is_inked(0, 0) || moved.is_inked(1, 0);
        Point::new(
            if is_left { square.x0 } else { square.x1 },
            if is_top { square.y0 } else { square.y1 },
        )
    }

    #[test]
    fn every_trail_runs_between_the_dots_two_corners() {
        use Symmetry::{Mirror, MirrorTurn90, MirrorTurn180, MirrorTurn270, Unchanged};
        let given: Puzzle = "3 @@- --- --- --- --- ---".parse().unwrap();
        for symmetry in Symmetry::ALL {
            let (before, after) = (given.before(), given.before().transformed(symmetry));
            let panels = drawn(&format!("3\n{before}\n{after}").parse().unwrap());
            let stops = match symmetry {
                MirrorTurn90 | MirrorTurn180 | MirrorTurn270 => vec![Unchanged, Mirror, symmetry],
                _ => vec![Unchanged, symmetry],
            };
            assert_eq!(panels.len(), stops.len(), "{symmetry:?}");
            for (index, (square, ends, dots)) in panels.into_iter().enumerate() {
                let is_at = |point: Point, stop: Symmetry, sides: f64| {
                    point.distance(corner(square, stop)) < sides * square.width()
                };
                let (from, to) = (stops[index.saturating_sub(1)], stops[index]);
                assert!(dots.len() == 1 && is_at(dots[0], to, 0.1), "{symmetry:?}: {dots:?}");
                assert!(!square.contains(dots[0]));
                // The line stops where its arrowhead begins.
                let is_right = match ends[..] {
                    [start, end] => is_at(start, from, 0.1) && is_at(end, to, 0.15),
                    _ => ends.is_empty() && from == to,
                };
                assert!(is_right, "{symmetry:?}: {ends:?} on {square:?}");
            }
        }
    }
}
