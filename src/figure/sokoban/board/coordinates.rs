//! Rulers and lettered doors, by which a square can be named.

use kurbo::{Point, Size, Vec2};

use super::Ground;
use crate::figure::layout::{Page, TextSize, TextStyle};
use crate::figure::marks;
use crate::figure::sokoban::story::Story;
use crate::scene::Item;
use crate::sokoban::{Direction, Square, Tile};

/// A ruler's thickness, and the least distance between its numbers, in ems.
const RULER: f64 = 1.75;
const SPACING: f64 = 1.4;

/// A ruler numbers every square if it can, and otherwise every so many.
const COUNTS: [usize; 5] = [1, 5, 10, 25, 100];

/// The disc of a door's letter, in tiles on a wall and on the door's corner, and its bounds in ems.
const DISC_ON_WALL: f64 = 0.66;
const DISC_ON_CORNER: f64 = 0.42;
const DISC_EMS: (f64, f64) = (0.95, 1.9);

/// On tiles of fewer ems than this, neighbouring letters collide.
const LETTERED_TILE: f64 = 1.25;

/// A to Z, and then AA, for the door at `index` in reading order.
pub(in crate::figure::sokoban) fn door_letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    let before = (index / 26).checked_sub(1).map(door_letter);
    format!("{}{last}", before.unwrap_or_default())
}

fn style(page: &Page<'_>) -> TextStyle {
    TextStyle::regular(TextSize::NOTE, page.theme.muted)
}

/// The room that the rulers take to the left and above.
pub(super) fn thickness(page: &Page<'_>, rows: usize) -> Size {
    let em = page.em(TextSize::NOTE);
    let widest = page.text_width(&rows.to_string(), style(page)) + em / 2.0;
    Size::new(page.nearest_whole(widest.max(RULER * em)), page.nearest_whole(RULER * em))
}

/// The numbers from 1; those of a `marked` square stand out.
pub(super) fn rulers(page: &Page<'_>, ground: &Ground<'_>, marked: Option<Square>) -> Vec<Item> {
    let (window, em) = (ground.window, page.em(TextSize::NOTE));
    let corner = ground.tile_rect(window.first).origin() - Vec2::new(ground.frame, ground.frame);
    let middle = corner - ground.rulers.to_vec2() / 2.0;
    let widest = page.text_width(&window.column_range().end.to_string(), style(page)) + em / 3.0;
    let mut items = Vec::new();
    for (is_across, range, marked, spacing) in [
        (true, window.column_range(), marked.map(Square::column), widest.max(SPACING * em)),
        (false, window.row_range(), marked.map(Square::row), SPACING * em),
    ] {
        let is_clear = |squares: usize| squares as f64 * ground.tile >= spacing;
        let every = COUNTS.into_iter().find(|count| is_clear(*count)).unwrap_or(usize::MAX);
        for index in range {
            let (number, along) = ((index + 1).to_string(), (index as f64 + 0.5) * ground.tile);
            let at =
                if is_across { Point::new(along, middle.y) } else { Point::new(middle.x, along) };
            let is_counted = (index + 1) % every == 0 || (index == 0 && is_clear(every - 1));
            if marked == Some(index) {
                let ink = TextStyle::bold(TextSize::NOTE, page.theme.background.opaque());
                items.extend(page.badge(&number, ink, page.theme.fault, None).items_around(at));
            } else if is_counted && marked.is_none_or(|marked| is_clear(marked.abs_diff(index))) {
                items.extend(page.text(&number, style(page)).items_around(at));
            }
        }
    }
    items
}

/// Each door's letter, on the first free wall beside it or else on its corner. On small tiles
/// only the doors that `matter` have one, and none covers another.
pub(super) fn letters(
    page: &Page<'_>,
    ground: &Ground<'_>,
    story: &Story,
    matter: impl Fn(Square) -> bool,
) -> Vec<Item> {
    let (theme, em) = (page.theme, page.em(TextSize::NOTE));
    let (mut items, mut taken, mut placed) = (Vec::new(), Vec::new(), Vec::new());
    for (index, &door) in story.doors.keys().enumerate() {
        if !ground.window.contains(door) || (ground.tile < LETTERED_TILE * em && !matter(door)) {
            continue;
        }
        let wall = Direction::ALL.into_iter().map(|way| door.toward(way)).find(|beside| {
            let is_wall =
                ground.window.contains(*beside) && story.level.tile(*beside) == Tile::Wall;
            is_wall && !taken.contains(beside)
        });
        taken.extend(wall);
        let share = if wall.is_some() { DISC_ON_WALL } else { DISC_ON_CORNER };
        let side = (share * ground.tile).clamp(DISC_EMS.0 * em, DISC_EMS.1 * em);
        let letter = door_letter(index);
        let side = side.max(page.legible_side(&letter));
        let own = ground.tile_rect(door);
        // A disc that is large for its tile keeps clear of the door.
        let overhang = (side - DISC_ON_WALL * ground.tile).max(0.0) / 2.0;
        let at = match wall.map(|wall| ground.tile_rect(wall).center()) {
            Some(wall) => wall + (wall - own.center()).normalize() * overhang,
            None => Point::new(own.x1, own.y0) + Vec2::new(-1.0, 1.0) * (side / 3.0 - overhang),
        };
        if placed.iter().any(|other: &Point| other.distance(at) < 0.9 * side) {
            continue;
        }
        placed.push(at);
        items.push(marks::disc(at, side / 2.0, theme.door));
        items.push(marks::disc(at, side / 2.0 - page.hairline(), theme.background.opaque()));
        items.extend(page.monogram(&letter, theme.door, at, side));
    }
    items
}
