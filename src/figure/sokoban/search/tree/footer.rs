//! What a tree says of the states that it does not show.

use kurbo::{Circle, Rect, Shape, Size};

use super::nodes::Part;
use crate::figure::sokoban::board::{Board, Ground, Position, Trails};
use crate::figure::sokoban::story::Story;
use crate::layout::{Align, Block, Page, TextSize, TextStyle};
use crate::scene::Item;
use crate::scene::marks::{self, TOLERANCE};
use crate::sokoban::{Layer, Search, Square};

/// In units of text.
const MAP_HEIGHT: f64 = 110.0;
const PADDING: f64 = 12.0;
const OUTLINE: f64 = 2.2;

/// The map takes at most this share of the width, and has tiles of at least this share of the least.
const MAP_SHARE: f64 = 0.3;
const SMALLEST_TILE: f64 = 0.25;

/// The whole map, if the nodes show only a part; and the first state with one more door, which
/// waits for all the others. `None` if the tree shows every state.
pub(super) fn footer<'a>(
    page: Page<'a>,
    search: &Search,
    story: &'a Story,
    part: Part<'a>,
) -> Option<Block<'a>> {
    let doors = part.nodes.last().filter(|_| (part.nodes.len() as u64) < search.states())?.doors();
    let next = search.layers.iter().find(|layer| layer.open.count_ones() as usize > doors);
    let (words, number) = (&page.words.search, |number| page.words.numbers.whole(number));
    let text = match next {
        Some(Layer { first, start, .. }) => {
            let moves = page.words.sokoban.moves(start.moves as usize);
            words.waits(number(*first), moves, page.words.sokoban.doors(doors))
        }
        None => words.no_further_door(number(search.states())),
    };
    let (padding, map) = (
        page.beside_text(PADDING),
        map(page, story, part, next.map(|layer| layer.start.state.cat)),
    );
    let Size { width, height } =
        map.as_ref().map_or(Size::ZERO, |map| map.size + Size::new(padding, 0.0));
    let style = TextStyle::regular(TextSize::NOTE, page.theme.text);
    let text = page.paragraph(&text, style, page.width - width - 2.0 * padding).padded(padding);
    let text = text.at_least((page.width - width, height), Align::Start, Align::Centre);
    Some(Block::row([map, Some(text.backed(move |rect| page.panel(rect)))], padding, Align::Centre))
}

/// With the nodes' window outlined, and a ring on the `door`.
fn map<'a>(
    page: Page<'a>,
    story: &'a Story,
    part: Part<'a>,
    door: Option<Square>,
) -> Option<Block<'a>> {
    let [columns, rows] = [story.window.columns, story.window.rows].map(|side| side as f64);
    let least = (SMALLEST_TILE * page.least_tile()).ceil();
    let tile = (page.beside_text(MAP_HEIGHT) / rows).min(MAP_SHARE * page.width / columns);
    let ground = Ground::new(&page, story, tile.min(page.least_tile()).max(least));
    let is_worth_it = part.window != story.window && tile >= 0.5 * least;
    let drawing = move |rect: Rect| {
        let (board, width) =
            (Board::new(&page, story, ground, rect.origin()), page.beside_text(OUTLINE));
        let corner = board.rect(part.window.first).origin();
        let window = Rect::from_origin_size(
            corner,
            Size::new(part.window.columns as f64, part.window.rows as f64) * board.tile,
        );
        let ring = door.map(|door| {
            let circle =
                |radius| Circle::new(board.rect(door).center(), radius).into_path(TOLERANCE);
            let radius = board.tile.max(3.0 * width);
            Item::area(marks::pierced(circle(radius), &circle(radius - width)), page.theme.door)
        });
        let map = board.draw(&Position::of_doors(story, 0), Trails::default());
        map.into_iter().chain([Item::line(window, width, page.theme.text)]).chain(ring)
    };
    is_worth_it.then(|| Block::drawing(ground.size(), drawing))
}
