//! The position after the push that loses a level.

use std::collections::BTreeSet;

use kurbo::{BezPath, Line, Point, Rect, Size};

use super::Judgement;
use crate::figure::sokoban::board::{
    Board, Ground, Instant, Position, Route, TrailKit, Trails, board_needs,
};
use crate::figure::sokoban::legend;
use crate::figure::sokoban::main_view::SLIDE_ROWS;
use crate::figure::sokoban::moves::{SYMBOL, Symbol, runs};
use crate::figure::sokoban::overview::fault_sizes;
use crate::figure::sokoban::pieces::heading;
use crate::figure::sokoban::story::Story;
use crate::figure::sokoban::window::Window;
use crate::layout::{
    Align, Block, Heading, Key, Needs, Note, Page, Rank, TextSize, TextStyle, View,
};
use crate::scene::{Item, marks};
use crate::sokoban::{Cause, Direction, Loss, Square, Step};
use crate::style::Options;
use crate::wording::Wording;

/// In least tiles: below the first, the board is cropped so as to have the second.
const LEAST_TILES: [f64; 2] = [1.5, 2.0];

/// The columns and rows of ever smaller crops.
const CROPS: [[usize; 2]; 6] = [[30, 20], [20, 14], [14, 18], [13, 10], [9, 7], [6, 5]];

/// How many symbols the tape keeps before the losing push.
const TAPES: [(Rank, usize); 5] =
    [(Rank::Spare, 80), (Rank::Spare, 40), (Rank::Spare, 20), (Rank::Extra, 8), (Rank::Extra, 3)];

/// In units of text.
const GAP: f64 = 6.0;

pub(in crate::figure::sokoban) struct LostView<'s> {
    /// It ends with the losing push.
    story: &'s Story,
    loss: &'s Loss,
    judgement: &'s Judgement,
    /// How many of the given moves come after that push.
    rest: usize,
    /// `None` is the whole board.
    window: Option<Window>,
    /// How many forms come after this one, each of which shows less.
    smaller: usize,
}

impl<'s> LostView<'s> {
    /// The whole board, and then its crops.
    pub fn forms(
        story: &'s Story,
        loss: &'s Loss,
        judgement: &'s Judgement,
        rest: usize,
        options: &Options,
    ) -> Vec<Self> {
        let needed = Window::around(loss.push().to(), outlined(loss));
        let crops = CROPS.map(|[columns, rows]| needed.grown_to(columns, rows, story.window));
        let can_crop = !options.bare && story.tile.is_none();
        let crops = crops.into_iter().filter(|crop| can_crop && *crop != story.window);
        let mut windows: Vec<_> = [None].into_iter().chain(crops.map(Some)).collect();
        windows.dedup();
        let form = |(smaller, window)| Self { story, loss, judgement, rest, window, smaller };
        (0..windows.len()).rev().zip(windows).map(form).collect()
    }

    /// The walk since the push before, and the losing push.
    fn walk(&self) -> &[Step] {
        let steps = &self.story.steps[..];
        let before = steps[..steps.len() - 1].iter().rposition(|step| step.pushes());
        &steps[before.map_or(0, |push| push + 1)..]
    }

    fn draw(&self, page: &Page<'_>, board: &Board) -> Vec<Item> {
        let line = self.story.has_trails.then(|| Route::new(self.walk(), usize::MAX).whole(board));
        let trails = Trails { under: Vec::new(), ..line.unwrap_or_default() };
        let position = Position::at(self.story, Instant::after(self.story.moves()));
        let ([line, sign], push) = (fault_sizes(page, board), self.loss.push());
        let behind = board.rect(push.to()).center() + heading(push.direction()) * board.tile / 2.0;
        let mut items =
            vec![Item::line(outline(board, &outlined(self.loss)), line, page.theme.fault)];
        items.push(marks::disc(behind, (sign + line) / 2.0, page.theme.background.opaque()));
        items.extend(arrow_disc(page, behind, sign, push.direction()));
        board.draw_marked(&position, trails, items)
    }

    /// The last `most` runs of like moves, the losing push, and how many follow.
    fn tape<'a>(&self, page: Page<'a>, most: usize) -> Block<'a> {
        let (words, theme, story) = (&page.words.compare, page.theme, self.story);
        let (side, gap) = (page.whole(page.beside_text(SYMBOL)), page.beside_text(GAP));
        let mut runs = runs(&story.steps[..story.moves() - 1]).rev();
        let symbol = |run| {
            let symbol = Symbol::of_run(story, run, 0);
            let size = ((symbol.width() * side).round(), side);
            Block::drawing(size, move |cell| symbol.draw(&page, cell, true))
        };
        let remark = |text: &str| {
            let text = page.text(text, page.muted(TextSize::NOTE));
            text.at_least((0.0, side), Align::Start, Align::Centre)
        };
        let mut parts: Vec<_> = runs.by_ref().take(most).map(symbol).collect();
        parts.extend(runs.next().map(|_| remark("…")));
        parts.reverse();

        let way = self.loss.push().direction();
        let disc = move |cell: Rect| arrow_disc(&page, cell.center(), 0.72 * side, way);
        let name = words.move_number(story.moves());
        let name = page.text(&name, TextStyle::bold(TextSize::NOTE, theme.fault));
        let push = Block::row([Block::drawing((side, side), disc), name], 0.0, Align::Centre);
        parts.push(push.padded((0.0, 0.0, gap, 0.0)).backed(move |rect| {
            let line = side / 14.0;
            [Item::line(rect.inset(-line / 2.0).to_rounded_rect(side / 7.0), line, theme.fault)]
        }));
        parts.extend((self.rest > 0).then(|| remark(&words.then_more(self.rest))));
        let title = page.bold(TextSize::LABEL);
        let parts = Block::flow(parts, page.width, Size::new(gap, 1.5 * gap), Align::Start);
        Block::column([page.text(page.words.sokoban.given_moves, title), parts], gap, Align::Start)
    }
}

impl View for LostView<'_> {
    fn heading(&self, _: &Wording) -> Heading {
        self.judgement.heading()
    }

    fn needs(&self, page: &Page<'_>) -> Needs {
        // The last form has no other to give way to.
        let tiles = LEAST_TILES[usize::from(self.window.is_some())];
        let least = if self.smaller > 0 { tiles * page.least_tile() } else { 0.0 };
        let is_tall = self.window.unwrap_or(self.story.window).rows > SLIDE_ROWS;
        Needs {
            shows: self.smaller,
            is_tall,
            ..board_needs(page, self.story, 1).and("tiles", least)
        }
    }

    fn panels<'a>(&'a self, page: Page<'a>, scale: f64) -> Vec<Block<'a>> {
        let ground = Ground::of(&page, self.story, scale).cropped(self.window);
        vec![Block::drawing(ground.size(), move |rect| {
            self.draw(&page, &Board::new(&page, self.story, ground, rect.origin()))
        })]
    }

    fn notes<'a>(&'a self, page: Page<'a>) -> Vec<Note<'a>> {
        let tapes = TAPES.into_iter().map(|(rank, most)| (rank, self.tape(page, most)));
        vec![self.judgement.note(page), tapes.collect()]
    }

    fn legend<'a>(&'a self, page: Page<'a>) -> Vec<Key<'a>> {
        let words = &page.words.compare;
        let frozen = matches!(self.loss.cause, Cause::Frozen(_)).then(|| {
            legend::entry(page, words.frozen_boxes, move |rect| {
                let side = rect.width();
                [Item::line(rect.inset(-side / 8.0), side / 12.0, page.theme.fault)]
            })
        });
        let push = legend::entry(page, words.losing_push, move |rect| {
            arrow_disc(&page, rect.center(), 0.8 * rect.width(), Direction::Right)
        });
        let walk = self
            .story
            .has_trails
            .then(|| legend::trail(page, words.walk_to_it, TrailKit::line_sample));
        let own = frozen.into_iter().chain([push]).chain(walk);
        own.chain(legend::pieces(page, self.story, true)).collect()
    }
}

/// The pushed box, or its frozen group.
fn outlined(loss: &Loss) -> BTreeSet<Square> {
    if let Cause::Frozen(group) = &loss.cause { group.clone() } else { [loss.square()].into() }
}

/// The sides of `squares` that they do not share.
fn outline(board: &Board, squares: &BTreeSet<Square>) -> BezPath {
    let sides = squares.iter().flat_map(|at| Direction::ALL.map(|way| (*at, way)));
    let side = |(at, way): (Square, Direction)| {
        let (centre, out) = (board.rect(at).center(), heading(way) * board.tile / 2.0);
        marks::polyline([centre + out + out.turn_90(), centre + out - out.turn_90()])
    };
    sides.filter(|(at, way)| !squares.contains(&at.toward(*way))).flat_map(side).collect()
}

fn arrow_disc(page: &Page<'_>, centre: Point, side: f64, way: Direction) -> [Item; 3] {
    let (along, paper) = (heading(way) * side, page.theme.background.opaque());
    let head = centre + along * 0.08;
    [
        marks::disc(centre, side / 2.0, page.theme.fault),
        Item::line(Line::new(centre - along * 0.27, head), side / 9.0, paper),
        marks::arrowhead(head, along, 0.44 * side, paper),
    ]
}
