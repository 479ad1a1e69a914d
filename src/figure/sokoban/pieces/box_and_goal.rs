//! What is pushed, and where to.

use kurbo::{Affine, Circle, Point, Rect};

use super::brush::{Brush, DETAILED_TILE, MOST_WIDENING, paired};
use crate::scene::Item;
use crate::scene::marks;

const CENTRE: Point = Point::new(0.5, 0.5);

const MARGIN: f64 = 0.125;
const RADIUS: f64 = 0.08;
const BORDER: f64 = 0.115;
const BRACE: f64 = 0.075;
const TICK: f64 = 0.46;
const TICK_LINE: f64 = 0.095;

/// The top left bracket of a goal: how far its corner is from the tile's, and where its arms end.
const BRACKET_CORNER: f64 = 0.055;
const BRACKET_END: f64 = 0.27;
const BRACKET_LINE: f64 = 0.05;
const CROSS: f64 = 0.25;
const CROSS_LINE: f64 = 0.075;
const HALO: f64 = 0.26;

/// In the first half of having `arrived` on a goal its panel closes; in the second a tick grows.
pub(super) fn block(brush: &Brush<'_>, arrived: f64) -> Vec<Item> {
    let (theme, margin) = (brush.theme, brush.on_pixels(MARGIN));
    let body = Rect::new(margin, margin, 1.0 - margin, 1.0 - margin);
    let mut items = vec![brush.area(body.to_rounded_rect(RADIUS), theme.block)];
    let (openness, tick) = (1.0 - 2.0 * arrived, 2.0 * arrived - 1.0);
    if openness > 0.0 {
        let border = brush.on_pixels(BORDER).max(brush.pixel.min(MOST_WIDENING * BORDER));
        let panel = Rect::from_center_size(CENTRE, body.inset(-border).size() * openness);
        items.push(brush.area(panel, theme.block_inset));
        items.push(match brush.tile_is_at_least(DETAILED_TILE) {
            true => brush.line(marks::cross(CENTRE, panel.width()), BRACE, theme.block),
            false => brush.area(panel.inset(-brush.pixel.min(panel.width() / 2.0)), theme.block),
        });
    }
    if tick > 0.0 {
        items.push(brush.line(
            marks::tick(CENTRE, TICK * tick),
            TICK_LINE * tick,
            theme.floor.opaque(),
        ));
    }
    items
}

pub(super) fn goal(brush: &Brush<'_>) -> Vec<Item> {
    let width = brush.on_pixels(BRACKET_LINE).max(brush.pixel);
    let shift = brush.on_pixels(BRACKET_CORNER - BRACKET_LINE / 2.0) + width / 2.0 - BRACKET_CORNER;
    let (corner, end) = (BRACKET_CORNER + shift, BRACKET_END + shift);
    let mut brackets = paired(marks::polyline([(corner, end), (corner, corner), (end, corner)]));
    brackets.extend(Affine::translate((0.0, 1.0)) * Affine::FLIP_Y * &brackets);
    vec![
        brush.line(brackets, width, brush.theme.block),
        // The halo keeps the cross apart from any trail under it.
        brush.area(Circle::new(CENTRE, HALO), brush.theme.floor),
        brush.line(marks::cross(CENTRE, CROSS), CROSS_LINE, brush.theme.block),
    ]
}
