//! Small shapes that the subjects share. They are drawn, so that they match the weight of the lines.

use kurbo::{Affine, BezPath, Circle, Point, Shape, Vec2};

use super::{Item, quarter_circle, turns_at};
use crate::color::Color;

/// How far a curve may stray from its true shape when it becomes a path, in pixels.
pub(crate) const TOLERANCE: f64 = 0.05;

/// An arrowhead of unit length that points along x, around the point where it meets its line.
const DART: [(f64, f64); 4] = [(0.62, 0.0), (-0.38, 0.46), (-0.2, 0.0), (-0.38, -0.46)];
const TICK: [(f64, f64); 3] = [(-0.46, 0.04), (-0.14, 0.36), (0.46, -0.34)];

pub(crate) fn polyline<P: Into<Point>>(points: impl IntoIterator<Item = P>) -> BezPath {
    let mut path = BezPath::new();
    for point in points {
        if path.elements().is_empty() { path.move_to(point) } else { path.line_to(point) }
    }
    path
}

pub(crate) fn polygon<P: Into<Point>>(points: impl IntoIterator<Item = P>) -> BezPath {
    let mut path = polyline(points);
    path.close_path();
    path
}

/// A line through `points` with its corners rounded. No corner takes more than its share of a side.
pub(crate) fn rounded_polyline(points: &[Point], radius: f64) -> BezPath {
    let mut path = polyline(points.first().copied());
    for triple in points.windows(3) {
        let (corner, back, ahead) = (triple[1], triple[0] - triple[1], triple[2] - triple[1]);
        if turns_at(triple[0], corner, triple[2]) {
            let reach = radius.min(back.length() / 2.0).min(ahead.length() / 2.0);
            let (from, to) =
                (corner + back.normalize() * reach, corner + ahead.normalize() * reach);
            path.line_to(from);
            path.push(quarter_circle(from, corner, to).as_path_el());
        }
    }
    points.last().inspect(|last| path.line_to(**last));
    path
}

/// `outer` with `hole` cut out of it.
pub(crate) fn pierced(mut outer: BezPath, hole: &BezPath) -> BezPath {
    let winds_alike = (outer.area() > 0.0) == (hole.area() > 0.0);
    outer.extend(if winds_alike { hole.reverse_subpaths() } else { hole.clone() });
    outer
}

fn placed(at: Point, size: f64) -> Affine {
    Affine::translate(at.to_vec2()) * Affine::scale(size)
}

/// The outline of an arrowhead on the end of a line that reaches `at` going the way of `heading`.
pub(crate) fn dart(at: Point, heading: Vec2, length: f64) -> BezPath {
    placed(at, length) * Affine::rotate(heading.atan2()) * polygon(DART)
}

pub(crate) fn arrowhead(at: Point, heading: Vec2, length: f64, color: Color) -> Item {
    Item::area(dart(at, heading, length), color)
}

pub(crate) fn disc(centre: Point, radius: f64, color: Color) -> Item {
    Item::area(Circle::new(centre, radius), color)
}

/// The centre line of a tick, about `size` wide.
pub(crate) fn tick(centre: Point, size: f64) -> BezPath {
    placed(centre, size) * polyline(TICK)
}

/// The centre lines of an ×, `size` wide.
pub(crate) fn cross(centre: Point, size: f64) -> BezPath {
    let mut path = polyline([(-0.5, -0.5), (0.5, 0.5)]);
    path.extend(polyline([(0.5, -0.5), (-0.5, 0.5)]));
    placed(centre, size) * path
}

/// An × on a disc `side` wide: "no".
pub(crate) fn no_sign(centre: Point, side: f64, color: Color, paper: Color) -> [Item; 2] {
    [disc(centre, side / 2.0, color), Item::line(cross(centre, side / 2.8), side / 9.0, paper)]
}

pub(crate) fn dashed(shape: impl Shape, dash: f64, gap: f64) -> BezPath {
    kurbo::dash(shape.path_elements(TOLERANCE), 0.0, &[dash, gap]).collect()
}

/// Round dots between two points, about `spacing` apart, with none on the ends.
pub(crate) fn dotted(from: Point, to: Point, radius: f64, spacing: f64, color: Color) -> Item {
    let gaps = (from.distance(to) / spacing).round().max(2.0);
    let dots = (1..gaps as usize).map(|dot| Circle::new(from.lerp(to, dot as f64 / gaps), radius));
    Item::area(dots.flat_map(|dot| dot.path_elements(TOLERANCE)).collect::<BezPath>(), color)
}
