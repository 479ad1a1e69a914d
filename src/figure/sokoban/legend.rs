//! What each piece and trail is.

use std::sync::Arc;

use kurbo::{Rect, Size};

use super::board::{TrailKit, hatch};
use super::deliveries::{Marker, RouteForm, goal_tiles};
use super::pieces::Pieces;
use super::story::Story;
use crate::color::Color;
use crate::layout::{Block, Key, Page};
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
) -> Key<'a> {
    let side = page.whole(page.beside_text(ICON));
    page.key(Block::drawing((side, side), draw), name)
}

pub(super) fn shade<'a>(page: Page<'a>, name: &str, color: Color) -> Key<'a> {
    entry(page, name, move |rect| [Item::area(rect.inset(-rect.width() / 8.0), color)])
}

/// All that a board with a whole route has.
pub(super) fn route<'a>(page: Page<'a>, story: &Story, form: &RouteForm) -> Vec<Key<'a>> {
    if !form.has_numbers() {
        let has_walk = matches!(form, RouteForm::Walk);
        let trails = trails(page, story).into_iter().skip(usize::from(!has_walk));
        return pieces(page, story, true).into_iter().chain(trails).collect();
    }
    let words = &page.words.sokoban;
    let [player, _, goal] = words.classic_pieces;
    let markers = [Marker::Start, Marker::End, Marker::Wait].into_iter().zip(words.box_markers);
    let markers = markers.filter(|(marker, _)| *marker != Marker::Wait || form.has_waits());
    let markers = markers.map(|(marker, name)| {
        entry(page, name, move |rect| marker.draw(&page, 0, rect.center(), 0.9 * rect.width()))
    });
    let cat = move |rect: Rect| [Pieces::resting_cat(&page, rect.width()).at(rect.origin())];
    let tile = move |rect| goal_tiles(&page, [rect].into_iter());
    // A page may also have the other kind of goal under this name.
    let goal = Key { name: "goal tile".into(), ..entry(page, goal, tile) };
    dead_square(page, story)
        .into_iter()
        .chain(markers)
        .chain([goal, entry(page, player, cat)])
        .collect()
}

fn dead_square<'a>(page: Page<'a>, story: &Story) -> Option<Key<'a>> {
    let is_drawn = story.dead.as_ref().is_some_and(|dead| !dead.is_empty());
    let sample = move |rect: Rect| hatch(&page, &[rect.inset(-rect.width() / 14.0)]);
    is_drawn.then(|| entry(page, page.words.sokoban.dead_square, sample))
}

/// As many keys as a route could add to those of the puzzle, and as wide.
pub(super) fn of_any_route<'a>(page: Page<'a>, story: &Story) -> Vec<Key<'a>> {
    let words = &page.words.sokoban;
    let names = match story.is_cats() {
        true => [&words.cat_trails[..], &[words.open_door, words.reach[0]]].concat(),
        false => [&words.classic_trails[..], &words.box_markers].concat(),
    };
    let sample = || Block::space(Size::new(2.0, 1.0) * page.beside_text(ICON));
    names.into_iter().map(|name| page.key(sample(), name)).collect()
}

/// The pieces that this story has. A picture of its whole route shows doors as they are at the end.
pub(super) fn pieces<'a>(page: Page<'a>, story: &Story, is_whole: bool) -> Vec<Key<'a>> {
    type Pick = fn(&Pieces) -> &Arc<Sprite>;
    let words = &page.words.sokoban;
    let [player, pushed, goal] = story.piece_names(page.words);
    let has_closed = story.doors.values().any(|opened| opened.is_none() || !is_whole);
    let has_open = story.doors.values().any(Option::is_some);
    let entries: [(bool, &str, Pick); 5] = [
        (true, player, |pieces| pieces.cat(None)),
        (true, pushed, |pieces| pieces.boxes.at(0.0)),
        (true, goal, |pieces| &pieces.goal),
        (has_closed, words.closed_door, |pieces| pieces.doors.at(0.0)),
        (has_open, words.open_door, |pieces| pieces.doors.at(1.0)),
    ];
    let entry = |(_, name, pick): (bool, &str, Pick)| {
        entry(page, name, move |rect| [pick(&Pieces::new(&page, rect.width())).at(rect.origin())])
    };
    let pieces = entries.into_iter().filter(|(is_present, ..)| *is_present).map(entry);
    dead_square(page, story).into_iter().chain(pieces).collect()
}

/// The two kinds of trail, if they are drawn.
pub(super) fn trails<'a>(page: Page<'a>, story: &Story) -> Vec<Key<'a>> {
    let words = &page.words.sokoban;
    let names = if story.is_cats() { words.cat_trails } else { words.classic_trails };
    if !story.has_trails || story.moves() == 0 {
        return Vec::new();
    }
    let count = 1 + usize::from(!story.moved_boxes().is_empty());
    let samples = names.into_iter().zip([TrailKit::line_sample, TrailKit::band_sample]);
    samples.take(count).map(|(name, sample)| trail(page, name, sample)).collect()
}

pub(super) fn trail<'a>(page: Page<'a>, name: &str, sample: fn(&TrailKit) -> Vec<Item>) -> Key<'a> {
    let tile = page.whole(page.beside_text(ICON * TRAIL_TILE));
    let size = ((1.0 + 2.0 * TRAIL_MARGIN) * tile, page.whole(page.beside_text(ICON)));
    let sample = Block::drawing(size, move |rect| {
        let corner = (rect.x0 + (TRAIL_MARGIN - 0.5) * tile, rect.center().y - tile / 2.0);
        [Sprite::new(sample(&TrailKit::new(&page, tile))).at(corner)]
    });
    page.key(sample, name)
}
