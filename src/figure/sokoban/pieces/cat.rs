//! The cat. What it has two of is given for the left side.

use kurbo::{Affine, BezPath, Ellipse, Point, Shape, Vec2};

use super::brush::{Brush, DETAILED_TILE, UNIT_TOLERANCE, paired};
use crate::scene::Item;
use crate::scene::marks;

/// On a tile of fewer pixels than this, it loses its whiskers and mouth.
const WHISKERED_TILE: f64 = 40.0;

const HEAD: Point = Point::new(0.5, 0.585);
const HEAD_RADII: Vec2 = Vec2::new(0.385, 0.3);
const EAR: [(f64, f64); 3] = [(0.135, 0.5), (0.17, 0.14), (0.44, 0.32)];
const INNER_EAR: [(f64, f64); 3] = [(0.205, 0.37), (0.215, 0.235), (0.325, 0.315)];
const EYE: Point = Point::new(0.355, 0.56);
const EYE_RADII: Vec2 = Vec2::new(0.042, 0.058);
const NOSE_TIP: (f64, f64) = (0.5, 0.695);
const NOSE: [(f64, f64); 3] = [(0.455, 0.64), (0.545, 0.64), NOSE_TIP];
/// A cubic curve, from under the nose outwards.
const LIP: [(f64, f64); 4] = [(0.5, 0.715), (0.49, 0.775), (0.42, 0.785), (0.395, 0.735)];
const WHISKERS: [[(f64, f64); 2]; 2] =
    [[(0.27, 0.675), (0.135, 0.645)], [(0.275, 0.725), (0.165, 0.755)]];
const OUTLINE: f64 = 0.04;
const FINE_LINE: f64 = 0.022;

/// How far the face moves the way that it looks.
const GLANCE: f64 = 0.04;

/// In pixels.
const SMALLEST_EYE_RADII: Vec2 = Vec2::new(0.7, 1.0);

/// The fur covers half of the outline's stroke, so that is this much wider.
const OUTLINE_STROKE: f64 = 1.6;

/// How much of the outline's colour the inside of an ear has.
const EAR_SHADE: f64 = 0.32;

/// The head, `looking` along a unit vector, or straight ahead if that is zero.
pub(super) fn head(brush: &Brush<'_>, looking: Vec2) -> Vec<Item> {
    let (fur, ink) = (brush.theme.cat, brush.theme.cat_outline);
    let head = Ellipse::new(HEAD, HEAD_RADII, 0.0).into_path(UNIT_TOLERANCE);
    let ears = paired(marks::polygon(EAR));
    let silhouette: BezPath = ears.iter().chain(&head).collect();
    let face = Affine::translate(looking * GLANCE);
    let eye_radii = (
        brush.widened(EYE_RADII.x, SMALLEST_EYE_RADII.x),
        brush.widened(EYE_RADII.y, SMALLEST_EYE_RADII.y),
    );
    let mut items = vec![
        brush.line(silhouette, OUTLINE_STROKE * brush.widened(OUTLINE, 1.0), ink),
        brush.area(ears, fur),
        brush.area(head, fur),
        brush.area(face * paired(Ellipse::new(EYE, eye_radii, 0.0)), ink),
    ];
    if brush.tile_is_at_least(DETAILED_TILE) {
        items.push(brush.area(paired(marks::polygon(INNER_EAR)), fur.mix(ink, EAR_SHADE)));
        items.push(brush.area(face * marks::polygon(NOSE), ink));
    }
    if brush.tile_is_at_least(WHISKERED_TILE) {
        let mut lip = marks::polyline([NOSE_TIP, LIP[0]]);
        lip.curve_to(LIP[1], LIP[2], LIP[3]);
        let mut lines = face * paired(lip);
        lines.extend(paired(WHISKERS.into_iter().flat_map(marks::polyline).collect::<BezPath>()));
        items.push(brush.line(lines, FINE_LINE, ink));
    }
    items
}
