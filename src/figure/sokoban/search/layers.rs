//! How far a search has come in each set of open doors, and the small board that shows it.

use kurbo::{BezPath, Circle, Point, Rect, Shape};

use super::recording::{Snapshot, Visits};
use crate::color::Color;
use crate::figure::sokoban::board::{Board, Ground, Position, Trails};
use crate::figure::sokoban::legend;
use crate::figure::sokoban::story::Story;
use crate::layout::{Key, Page};
use crate::scene::Item;
use crate::scene::marks::{self, TOLERANCE};
use crate::sokoban::{Square, State};
use crate::style::Theme;

/// In tiles.
const DOT: f64 = 0.12;
const ROUTE_LINE: f64 = 0.11;

/// On tiles of fewer least tiles a dot is lost, so the cat's squares are tinted.
const DOTTED_TILE: f64 = 0.9;

/// Where the block and the cat have been. Without colour, only lightness tells them apart.
fn shades(theme: &Theme, paper: Color) -> [Color; 2] {
    let (floor, cat) = (theme.floor.laid_on(paper), theme.cat_trail);
    [floor.mix(theme.block_inset, 0.85), floor.mix(cat, if cat.is_grey() { 0.06 } else { 0.14 })]
}

fn has_dots(page: &Page<'_>, tile: f64) -> bool {
    tile >= DOTTED_TILE * page.least_tile()
}

/// The mark of the cat on each of `squares`, on a board with this `tile`.
fn cat_marks(page: &Page<'_>, tile: f64, squares: impl Iterator<Item = Rect>) -> Item {
    if !has_dots(page, tile) {
        let [_, tint] = shades(page.theme, page.options.paper());
        return Item::area(
            squares.flat_map(|at| at.path_elements(TOLERANCE)).collect::<BezPath>(),
            tint,
        );
    }
    let dot = |at: Rect| Circle::new(at.center(), DOT * at.width()).into_path(TOLERANCE);
    Item::area(squares.flat_map(dot).collect::<BezPath>(), page.theme.cat_trail)
}

pub(super) fn visit_keys(page: Page<'_>, tile: f64) -> [Key<'_>; 2] {
    let cat =
        move |rect: Rect| [cat_marks(&page, tile, [rect.inset(-rect.width() / 8.0)].into_iter())];
    let (words, [block, _]) = (&page.words.search, shades(page.theme, page.options.paper()));
    [legend::shade(page, words.block_visits, block), legend::entry(page, words.cat_visits, cat)]
}

pub(super) struct Layers {
    /// The sets that are shown, in the order of `visits` and of a snapshot's counts.
    sets: Vec<u32>,
    visits: Vec<Visits>,
    board: Option<Board>,
    route: Vec<State>,
}

/// The layers at one moment.
#[derive(Clone, Copy)]
pub(super) struct Progress<'a> {
    layers: &'a Layers,
    now: &'a Snapshot,
    /// The end of the best route, as far back as it has been traced.
    route: &'a [State],
}

impl Layers {
    pub fn new(
        page: &Page<'_>,
        story: &Story,
        tile: Option<f64>,
        sets: Vec<u32>,
        visits: Vec<Visits>,
        route: Vec<State>,
    ) -> Self {
        let board =
            tile.map(|tile| Board::new(page, story, Ground::new(page, story, tile), Point::ZERO));
        Self { sets, visits, board, route }
    }

    /// With the last `traced` moves of the best route, if it is found.
    pub fn at<'a>(&'a self, now: &'a Snapshot, traced: Option<usize>) -> Progress<'a> {
        let route = traced.map_or(&[][..], |moves| &self.route[self.route.len() - 1 - moves..]);
        Progress { layers: self, now, route }
    }
}

impl Progress<'_> {
    pub fn number(self) -> u64 {
        self.now.number
    }

    fn index(self, open: u32) -> usize {
        self.layers.sets.iter().position(|own| *own == open).expect("every set shown is recorded")
    }

    pub fn count(self, open: u32) -> u64 {
        self.now.counts[self.index(open)]
    }

    pub fn is_traced(self, open: u32) -> bool {
        self.route.iter().any(|state| state.open == open)
    }

    /// Whether the set has the state just taken, or is on the route.
    pub fn is_marked(self, open: u32) -> bool {
        self.is_traced(open) || self.now.taken.is_some_and(|entry| entry.state.open == open)
    }

    /// Where the cat and the block have been in a set, and the cat's way through it into the next.
    pub fn board(self, page: &Page<'_>, story: &Story, open: u32, corner: Point) -> Vec<Item> {
        let Some(board) = self.layers.board.as_ref().map(|board| board.at(corner)) else {
            return Vec::new();
        };
        let Visits { cat, block } = &self.layers.visits[self.index(open)];
        let so_far = |all: &[(u64, Square)]| -> Vec<Square> {
            all.iter().take_while(|(first, _)| *first <= self.number()).map(|(_, at)| *at).collect()
        };
        let cat = cat_marks(page, board.tile, so_far(cat).into_iter().map(|at| board.rect(at)));
        let [shade, _] = shades(page.theme, page.options.paper());
        let block = board.shade(so_far(block), shade);
        let under = if has_dots(page, board.tile) { vec![block, cat] } else { vec![cat, block] };

        let moves = self.route.windows(2).filter(|pair| pair[0].open == open);
        let mut squares: Vec<_> = moves.flat_map(|pair| [pair[0].cat, pair[1].cat]).collect();
        squares.dedup();
        let way = marks::polyline(squares.into_iter().map(|square| board.rect(square).center()));
        let width = (ROUTE_LINE * board.tile).max(1.5 * page.snap_px);
        let line = vec![Item::line(way, width, page.theme.cat_trail)];
        board.draw(&Position::of_doors(story, open), Trails { under, line })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_floor_and_its_two_shades_differ_in_every_theme() {
        for theme in [Theme::light(), Theme::dark(), Theme::print()] {
            let [block, cat] = shades(&theme, theme.background);
            assert!(block.distance(cat) >= 24 && cat.distance(theme.floor) >= 12, "{block} {cat}");
        }
    }
}
