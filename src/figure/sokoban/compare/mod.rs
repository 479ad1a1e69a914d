//! Given moves beside a best route.

mod judgement;

use kurbo::{Rect, Size};

pub(super) use judgement::Judgement;

use super::board::Ground;
use super::counters::Counter;
use super::legend;
use super::moves::MoveList;
use super::overview::Overview;
use super::story::Story;
use crate::figure::layout::{
    Align, Block, LONGER_SIDE, NaturalLimits, Page, TextSize, TextStyle, Tiling, View,
};
use crate::figure::wording::Wording;
use crate::scene::Item;
use crate::sokoban::{Square, Verdict};

const PANEL_GAP: Size = Size::new(44.0, 30.0);
const SECTION_GAP: f64 = 12.0;
const UNDERLINE: f64 = 3.5;
const LARGEST_TILE: f64 = 110.0;

/// By default the page is this tall, unless the board has more squares than this on a side.
const SLIDE_HEIGHT: f64 = 900.0;
const LARGE_BOARD: usize = 16;

/// In units of text: the least width of a panel's notes, and the height that its moves may take.
const NOTES_WIDTH: f64 = 330.0;
const MOVES_HEIGHT: f64 = 150.0;

/// A panel's typical tile, as a share of a single board's.
const PANEL_TILE: f64 = 0.7;

/// The doors that `given` opens and `best` leaves closed.
pub(super) fn needless_doors(given: &Story, best: &Story) -> Vec<Square> {
    let doors =
        given.doors.iter().filter(|(at, opened)| opened.is_some() && best.doors[at].is_none());
    doors.map(|(at, _)| *at).collect()
}

pub(super) struct CompareView<'s> {
    /// The given moves, and then the best.
    routes: [(&'s Overview<'s>, MoveList<'s>); 2],
    judgement: &'s Judgement,
    /// The count on which the given moves lose.
    deciding: Option<Counter>,
    /// How many moves the routes share, unless they are the same.
    split: Option<usize>,
    tiling: Tiling,
}

impl<'s> CompareView<'s> {
    pub fn new(
        overviews: &'s [Overview<'s>; 2],
        judgement: &'s Judgement,
        verdict: Option<Verdict>,
        tiling: Tiling,
    ) -> Self {
        let [given, best] = overviews.each_ref().map(|overview| &overview.story.steps);
        let shared = given.iter().zip(best).take_while(|(a, b)| a == b).count();
        let split = (given != best && shared > 0).then_some(shared);
        let routes = overviews.each_ref().map(|overview| {
            (overview, MoveList::new(overview.story, overview.telling.has_numbers(), split))
        });
        let deciding = match verdict {
            Some(Verdict::MoreDoors) => Some(Counter::Doors),
            Some(Verdict::MorePushes) => Some(Counter::Pushes),
            Some(Verdict::MoreMoves) => Some(Counter::Moves),
            _ => None,
        };
        Self { routes, judgement, deciding, split, tiling }
    }

    fn counts<'a>(&self, page: Page<'a>, story: &Story) -> Block<'a> {
        let counts = Counter::both(story).into_iter().zip(story.counts(page.words, story.moves()));
        let counts = counts.map(|(counter, text)| {
            let (color, line) = (counter.color(page.theme), page.whole(page.px(UNDERLINE)));
            let decides = self.deciding == Some(counter);
            let text = page.text(&text, TextStyle::bold(TextSize::LARGE, color));
            text.padded((0.0, 0.0, 0.0, line)).backed(move |rect| {
                decides.then(|| Item::area(Rect { y0: rect.y1 - line, ..rect }, color))
            })
        });
        Block::row(counts, page.px(2.0 * SECTION_GAP), Align::Start)
    }

    fn moves_room(page: &Page<'_>, width: f64) -> Size {
        Size::new(width, page.beside_text(MOVES_HEIGHT))
    }

    /// One route: its name, its board, and its notes below or `beside` the board.
    fn panel<'a>(
        &'a self,
        page: Page<'a>,
        side: usize,
        scale: f64,
        width: f64,
        beside: bool,
    ) -> Block<'a> {
        let ((overview, moves), gap) = (&self.routes[side], page.px(SECTION_GAP));
        let board = overview.block(page, scale);
        if !page.has_labels() {
            return board;
        }
        let name = [page.words.sokoban.given_moves, page.words.compare.best_route][side];
        let name = page.text(name, TextStyle::bold(TextSize::CAPTION, page.theme.text));
        let counts = Some(self.counts(page, overview.story));
        let moves =
            moves.block(page, Self::moves_room(&page, width), false).filter(|_| page.is_full());
        match beside {
            true => {
                let notes = Block::column([Some(name), counts, moves], gap, Align::Start);
                Block::row([board, notes], 2.0 * gap, Align::Start)
            }
            false => Block::column([Some(name), Some(board), counts, moves], gap, Align::Start),
        }
    }
}

impl View for CompareView<'_> {
    fn heading(&self, _: &Wording) -> (String, String) {
        self.judgement.heading()
    }

    /// Side by side, one over the other, or each with its notes beside it, in a row or a column.
    fn arrangements(&self) -> usize {
        4
    }

    fn card_captions(&self, _: Page<'_>) -> Vec<String> {
        vec![self.judgement.headline.clone()]
    }

    fn reflows(&self) -> bool {
        true
    }

    fn natural_limits(&self) -> NaturalLimits {
        let level = &self.routes[0].0.story.level;
        let is_large = level.rows().max(level.columns()) > LARGE_BOARD;
        NaturalLimits {
            height: if is_large { LONGER_SIDE } else { SLIDE_HEIGHT },
            scale: LARGEST_TILE,
        }
    }

    fn tiling(&self) -> Option<Tiling> {
        Some(Tiling { typical: self.tiling.typical * PANEL_TILE, ..self.tiling })
    }

    fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, scale: f64) -> Block<'a> {
        let (columns, beside) = (2 - arrangement % 2, arrangement >= 2);
        let (given, best) = (self.routes[0].0, self.routes[1].0);
        let board = Ground::of(&page, given.story, scale).size();
        let width = page.beside_text(NOTES_WIDTH).max(if beside { 0.0 } else { board.width });
        let panels = [0, 1].map(|side| self.panel(page, side, scale, width, beside));
        let gap = PANEL_GAP * page.px(1.0);
        let panels = match columns {
            1 => Block::column(panels, gap.height, Align::Start),
            _ => Block::grid(panels.into(), columns, gap, Align::Start),
        };
        let legend = page.is_full().then(|| {
            let is_tape =
                |(_, moves): &(_, MoveList)| moves.is_tape(&page, Self::moves_room(&page, width));
            let split = self.split.filter(|_| self.routes.iter().any(is_tape));
            let split = split.map(|moves| legend::split(page, &page.words.compare.split(moves)));
            let entries = if given.story.is_cats() { given } else { best }.legend(page);
            page.legend(split.into_iter().chain(entries), panels.size.width)
        });
        let judgement = self.judgement.block(page, panels.size.width);
        Block::column([judgement, Some(panels), legend], gap.height * 0.7, Align::Start)
    }
}
