//! What each piece and trail is.

use std::sync::Arc;

use kurbo::Rect;

use super::board::TrailKit;
use super::deliveries::{Marker, Telling, goal_tiles};
use super::moves::Symbol;
use super::pieces::Pieces;
use super::story::Story;
use crate::color::Color;
use crate::figure::layout::{Block, Page};
use crate::scene::{Item, Sprite};

const ICON: f64 = 28.0;

/// A trail's sample is drawn on tiles of this many icons.
const TRAIL_TILE: f64 = 1.4;

/// The room on either side of a trail's sample, which is one tile long.
const TRAIL_MARGIN: f64 = 0.25;

/// A square sample, and its name.
pub(super) fn entry<'a, I: IntoIterator<Item = Item>>(
    page: Page<'a>,
    name: &str,
    draw: impl FnOnce(Rect) -> I + 'a,
) -> Block<'a> {
    let side = page.whole(page.beside_text(ICON));
    page.legend_entry(Block::drawing((side, side), draw), name)
}

pub(super) fn shade<'a>(page: Page<'a>, name: &str, color: Color) -> Block<'a> {
    entry(page, name, move |rect| [Item::area(rect.inset(-rect.width() / 8.0), color)])
}

pub(super) fn split<'a>(page: Page<'a>, name: &str) -> Block<'a> {
    entry(page, name, move |rect| Symbol::Split.draw(&page, rect, true))
}

/// All that a board with a whole route has.
pub(super) fn route<'a>(page: Page<'a>, story: &Story, telling: &Telling) -> Vec<Block<'a>> {
    if !telling.has_numbers() {
        return pieces(page, story).into_iter().chain(trails(page, story)).collect();
    }
    let words = &page.words.sokoban;
    let [player, _, goal] = words.classic_pieces;
    let markers = [Marker::Start, Marker::End, Marker::Wait].into_iter().zip(words.box_markers);
    let markers = markers.filter(|(marker, _)| *marker != Marker::Wait || telling.has_waits());
    let markers = markers.map(|(marker, name)| {
        entry(page, name, move |rect| marker.draw(&page, 0, rect.center(), 0.9 * rect.width()))
    });
    let cat = move |rect: Rect| [Pieces::resting_cat(&page, rect.width()).at(rect.origin())];
    let tile = move |rect| goal_tiles(&page, [rect].into_iter());
    markers.chain([entry(page, goal, tile), entry(page, player, cat)]).collect()
}

/// The pieces that this story has.
pub(super) fn pieces<'a>(page: Page<'a>, story: &Story) -> Vec<Block<'a>> {
    type Pick = fn(&Pieces) -> &Arc<Sprite>;
    let words = &page.words.sokoban;
    let [player, pushed, goal] =
        if story.is_cats() { words.cat_pieces } else { words.classic_pieces };
    let entries: [(bool, &str, Pick); 5] = [
        (true, player, |pieces| pieces.cat(None)),
        (true, pushed, |pieces| pieces.boxes.at(0.0)),
        (true, goal, |pieces| &pieces.goal),
        (!story.doors.is_empty(), words.closed_door, |pieces| pieces.doors.at(0.0)),
        (story.doors.values().any(Option::is_some), words.open_door, |pieces| pieces.doors.at(1.0)),
    ];
    let entry = |(_, name, pick): (bool, &str, Pick)| {
        entry(page, name, move |rect| [pick(&Pieces::new(&page, rect.width())).at(rect.origin())])
    };
    entries.into_iter().filter(|(is_present, ..)| *is_present).map(entry).collect()
}

/// The two kinds of trail, if they are drawn.
pub(super) fn trails<'a>(page: Page<'a>, story: &Story) -> Vec<Block<'a>> {
    let words = &page.words.sokoban;
    let names = if story.is_cats() { words.cat_trails } else { words.classic_trails };
    if !story.has_trails || story.moves() == 0 {
        return Vec::new();
    }
    let tile = page.whole(page.beside_text(ICON * TRAIL_TILE));
    let size = ((1.0 + 2.0 * TRAIL_MARGIN) * tile, page.whole(page.beside_text(ICON)));
    let entry = |(name, sample): (&str, fn(&TrailKit) -> Vec<Item>)| {
        let sample = Block::drawing(size, move |rect| {
            let corner = (rect.x0 + (TRAIL_MARGIN - 0.5) * tile, rect.center().y - tile / 2.0);
            [Sprite::new(sample(&TrailKit::new(&page, tile))).at(corner)]
        });
        page.legend_entry(sample, name)
    };
    let count = 1 + usize::from(!story.moved_boxes().is_empty());
    names
        .into_iter()
        .zip([TrailKit::line_sample, TrailKit::band_sample])
        .take(count)
        .map(entry)
        .collect()
}
