//! Rulers, by which a square can be named.

use kurbo::{Point, Size, Vec2};

use super::Ground;
use crate::layout::{Page, TextSize};
use crate::scene::Item;
use crate::sokoban::Square;

/// A ruler's thickness, and the least distance between its numbers, in ems.
const RULER: f64 = 1.75;
const SPACING: f64 = 1.4;

/// A ruler numbers every square if it can, and otherwise every so many.
const COUNTS: [usize; 5] = [1, 5, 10, 25, 100];

/// The room that the rulers take to the left and above.
pub(super) fn thickness(page: &Page<'_>, rows: usize) -> Size {
    let em = page.em(TextSize::NOTE);
    let widest = page.text_width(&rows.to_string(), page.muted(TextSize::NOTE)) + em / 2.0;
    Size::new(page.nearest_whole(widest.max(RULER * em)), page.nearest_whole(RULER * em))
}

/// The numbers from 1; those of a `marked` square stand out.
pub(super) fn rulers(page: &Page<'_>, ground: &Ground<'_>, marked: Option<Square>) -> Vec<Item> {
    let (window, em) = (ground.window, page.em(TextSize::NOTE));
    let corner = ground.tile_rect(window.first).origin() - Vec2::new(ground.frame, ground.frame);
    let middle = corner - ground.rulers.to_vec2() / 2.0;
    let widest = page
        .text_width(&window.column_range().end.to_string(), page.muted(TextSize::NOTE))
        + em / 3.0;
    let mut items = Vec::new();
    for (is_across, range, marked, spacing) in [
        (true, window.column_range(), marked.map(Square::column), widest.max(SPACING * em)),
        (false, window.row_range(), marked.map(Square::row), SPACING * em),
    ] {
        let is_clear = |squares: usize| squares as f64 * ground.tile >= spacing;
        let every = COUNTS.into_iter().find(|count| is_clear(*count)).unwrap_or(usize::MAX);
        let first = range.start;
        for index in range {
            let (number, along) = ((index + 1).to_string(), (index as f64 + 0.5) * ground.tile);
            let at =
                if is_across { Point::new(along, middle.y) } else { Point::new(middle.x, along) };
            let is_counted =
                (index + 1) % every == 0 || (index == first && is_clear(every - 1 - index % every));
            if marked == Some(index) {
                let badge = page.solid_badge(&number, TextSize::NOTE, page.theme.fault);
                items.extend(badge.items_around(at));
            } else if is_counted && marked.is_none_or(|marked| is_clear(marked.abs_diff(index))) {
                items.extend(page.text(&number, page.muted(TextSize::NOTE)).items_around(at));
            }
        }
    }
    items
}
