//! A door: closed, swinging, open, or with something standing in it.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use kurbo::{Affine, Arc, BezPath, Circle, Point, Rect, Vec2};

use super::brush::{Brush, UNIT_TOLERANCE};
use crate::figure::easing::lerp;
use crate::scene::Item;
use crate::scene::marks;

const ARCH: Rect = Rect::new(0.16, 0.075, 0.84, 0.93);
const ARCH_LINE: f64 = 0.05;
const OCCUPIED_ARCH: Rect = Rect::new(0.05, 0.02, 0.95, 0.98);
const OCCUPIED_TINT: f64 = 0.25;

const KEYHOLE: Circle = Circle { center: Point::new(0.5, 0.46), radius: 0.105 };
/// Half the width of the keyhole's slot, and its y: where it leaves the circle, and at its foot.
const SLOT_NECK: (f64, f64) = (0.045, 0.555);
const SLOT_FOOT: (f64, f64) = (0.085, 0.74);

/// A leaf that is this far open is too thin for its keyhole.
const EDGE_ON: f64 = 0.7;

/// An open leaf, as shares of the arch.
const OPEN_LEAF_WIDTH: f64 = 0.27;
const OPEN_LEAF_HEIGHT: f64 = 0.8;

/// The leaf swings towards its hinge on the left.
pub(super) fn door(brush: &Brush<'_>, open: f64) -> Vec<Item> {
    let mut leaf = arch(ARCH);
    leaf.close_path();
    if open < EDGE_ON {
        leaf = marks::pierced(leaf, &keyhole());
    }
    let hinge = Vec2::new(ARCH.x0, ARCH.y1);
    let swing = Affine::scale_non_uniform(
        lerp(1.0, OPEN_LEAF_WIDTH, open),
        lerp(1.0, OPEN_LEAF_HEIGHT, open),
    );
    let leaf = Affine::translate(hinge) * swing * Affine::translate(-hinge) * leaf;
    let (width, color) = (brush.widened(ARCH_LINE, 1.0), brush.theme.door);
    let frame = (open > 0.0).then(|| brush.line(arch(ARCH.inset(-width / 2.0)), width, color));
    frame.into_iter().chain([brush.area(leaf, color)]).collect()
}

/// An outline would fuse with the cat's ears, so an occupied door is a tint instead.
pub(super) fn doorway(brush: &Brush<'_>, occupied: f64) -> Vec<Item> {
    let mut items = Vec::new();
    if occupied > 0.0 {
        items.push(
            brush.area(arch(OCCUPIED_ARCH), brush.theme.door.faded(OCCUPIED_TINT * occupied)),
        );
    }
    if occupied < 1.0 {
        items.extend(door(brush, 1.0).iter().map(|item| item.faded(1.0 - occupied)));
    }
    items
}

/// The outline of an arch in `rect`, open at the bottom.
fn arch(rect: Rect) -> BezPath {
    let radius = rect.width() / 2.0;
    let top = Arc::new((rect.center().x, rect.y0 + radius), (radius, radius), PI, PI, 0.0);
    let mut path = marks::polyline([(rect.x0, rect.y1), (rect.x0, rect.y0 + radius)]);
    path.extend(top.append_iter(UNIT_TOLERANCE));
    path.line_to((rect.x1, rect.y1));
    path
}

fn keyhole() -> BezPath {
    let (x, (neck, top), (foot, bottom)) = (KEYHOLE.center.x, SLOT_NECK, SLOT_FOOT);
    let gap = (neck / KEYHOLE.radius).asin();
    let round_part = KEYHOLE.segment(0.0, FRAC_PI_2 + gap, TAU - 2.0 * gap).outer_arc();
    let mut path = marks::polyline([(x + foot, bottom), (x - foot, bottom), (x - neck, top)]);
    path.extend(round_part.append_iter(UNIT_TOLERANCE));
    path.close_path();
    path
}
