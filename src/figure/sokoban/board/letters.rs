//! The letters that name doors.

use kurbo::{Point, Vec2};

use super::Ground;
use crate::figure::sokoban::pieces::heading;
use crate::figure::sokoban::story::Story;
use crate::layout::Page;
use crate::scene::{Item, marks};
use crate::sokoban::{Direction, Square, Tile};

/// A letter's disc, in tiles on a wall and on the door's corner; and its bounds, in units of text.
const DISC_ON_WALL: f64 = 0.66;
const DISC_ON_CORNER: f64 = 0.42;
const DISCS: [f64; 2] = [22.0, 36.0];

/// A letter is this many tiles nearer to its door than to any other.
const NEARER: f64 = 0.35;

/// Discs may come this near, in their diameters, before one covers the other's letter.
const APART: f64 = 0.85;

/// A to Z, and then AA, for the door at `index` in reading order.
pub(in crate::figure::sokoban) fn door_letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    let before = (index / 26).checked_sub(1).map(door_letter);
    format!("{}{last}", before.unwrap_or_default())
}

/// The least tile at which every door can have its letter on it.
pub(super) fn least_tile(page: &Page<'_>, story: &Story) -> f64 {
    let side = page.legible_side(&door_letter(story.doors.len().saturating_sub(1)));
    (APART * side / story.door_spacing).ceil()
}

/// Each door's letter: on a wall beside it, on a corner, or else on the door itself. One that would
/// cover another is left out.
pub(super) fn letters(page: &Page<'_>, ground: &Ground<'_>, story: &Story) -> Vec<Item> {
    let (theme, tile, level) = (page.theme, ground.tile, &story.level);
    let centre = |square: Square| ground.tile_rect(square).center();
    let shown =
        story.doors.keys().copied().enumerate().filter(|(_, at)| ground.window.contains(*at));
    let shown: Vec<_> = shown.collect();
    let pieces = [level.player(), level.boxes()[0], level.goals()[0]];
    let marked = story.fault.iter().flat_map(|fault| [fault.from, fault.square()]);
    let lost = story.marked.into_iter().flat_map(|at| [at, story.player_after(story.moves())]);
    let pieces: Vec<_> = pieces.into_iter().chain(marked).chain(lost).collect();
    let (mut items, mut placed) = (Vec::new(), Vec::<Point>::new());
    for &(index, door) in &shown {
        let (letter, own) = (door_letter(index), centre(door));
        let least = page.legible_side(&letter);
        let [smallest, largest] = DISCS.map(|units| page.beside_text(units));
        let side = |share: f64| (share * tile).clamp(smallest, largest).min(0.75 * tile).max(least);
        let walls =
            Direction::ALL.into_iter().filter(|way| level.tile(door.toward(*way)) == Tile::Wall);
        // A disc that is large for its tile moves out, to keep clear of the door.
        let beside = |way| heading(way) * tile.max((0.8 * tile + least) / 2.0);
        let corner = |way: (f64, f64)| {
            let side = side(DISC_ON_CORNER);
            Vec2::from(way)
                * (tile / 2.0 - side / 3.0)
                    .max(0.25 * tile + 0.3 * side * f64::from(side > 0.6 * tile))
        };
        let corners = [(1.0, -1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner);
        let places = walls.map(|way| (own + beside(way), side(DISC_ON_WALL)));
        let mut places = places.chain(corners.map(|offset| (own + offset, side(DISC_ON_CORNER))));
        let is_free = |(at, side): &(Point, f64)| {
            placed.iter().all(|other| other.distance(*at) >= APART * side)
        };
        let suits = |place @ (at, side): &(Point, f64)| {
            // Another door keeps room for its own letter.
            let gap = (own.distance(*at) + NEARER * tile).max(APART * side);
            is_free(place)
                && ground.area().inset(ground.frame - 0.4 * side).contains(*at)
                && shown
                    .iter()
                    .all(|(_, other)| *other == door || centre(*other).distance(*at) >= gap)
                && pieces.iter().all(|piece| centre(*piece).distance(*at) >= 0.4 * (tile + side))
        };
        // Looking for places among hundreds of doors would take long, and find few.
        let found = places.find(|place| shown.len() <= 100 && suits(place));
        let Some((at, side)) = found.or(Some((own, least)).filter(is_free)) else { continue };
        placed.push(at);
        items.push(marks::disc(at, side / 2.0, theme.door));
        items.push(marks::disc(at, side / 2.0 - page.hairline(), theme.background.opaque()));
        items.extend(page.monogram(&letter, theme.door, at, side));
    }
    items
}
