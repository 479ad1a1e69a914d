//! A board that does not move: the puzzle, a whole route, or a route up to its illegal move.

use std::collections::BTreeSet;

use super::board::{Board, Ground, Instant, Position, Route, Trails, board_needs, is_tangled};
use super::deliveries::{RouteForm, RouteStyle};
use super::legend;
use super::pieces::heading;
use super::story::{Status, Story};
use crate::layout::{Block, Key, Needs, Page};
use crate::scene::Item;
use crate::scene::marks;
use crate::sokoban::{Fault, Obstacle, Square};
use crate::style::Options;
use crate::wording::Wording;

/// How much of its colour a shaded square has.
const SHADE: f64 = 0.22;

/// In tiles, and the least in pixels.
const FAULT_LINE: (f64, f64) = (0.06, 2.0);
const FAULT_SIGN: (f64, f64) = (0.46, 13.0);

pub(super) struct Overview<'s> {
    pub story: &'s Story,
    pub form: RouteForm,
    /// Where the block can get to, if it is not the target.
    reach: Option<BTreeSet<Square>>,
    /// Doors that the route should not have opened.
    pub needless: Vec<Square>,
}

impl<'s> Overview<'s> {
    /// For each form that their routes can take, the fullest first, an overview of each story.
    pub fn all(stories: &[&'s Story], style: RouteStyle, options: &Options) -> Vec<Vec<Self>> {
        let one = |(form, story): (RouteForm, &&'s Story)| {
            let shows_reach = story.status == Status::Unsolvable && story.has_trails;
            let reach = shows_reach.then(|| story.level.box_reach()).flatten();
            Self { story, form, reach, needless: Vec::new() }
        };
        let forms = RouteForm::all(stories, style, options).into_iter();
        forms.map(|forms| forms.into_iter().zip(stories).map(one).collect()).collect()
    }

    pub fn subtitle(&self, words: &Wording) -> Option<&'static str> {
        match self.form {
            RouteForm::Walk | RouteForm::Bands => None,
            RouteForm::Boxes(_) => Some(words.sokoban.boxes_subtitle),
            RouteForm::Pairs => Some(words.sokoban.pairs_subtitle),
        }
    }

    /// What a view of so many `boards` needs for this one.
    pub fn needs(&self, page: &Page<'_>, boards: usize) -> Needs {
        let shows = match self.form {
            RouteForm::Boxes(_) => 2,
            RouteForm::Pairs => 1,
            RouteForm::Walk | RouteForm::Bands => 0,
        };
        let needs = board_needs(page, self.story, boards);
        Needs { shows, ..needs.and("box numbers", self.form.least_tile(page, self.story)) }
    }

    pub fn legend<'a>(&self, page: Page<'a>) -> Vec<Key<'a>> {
        let reach = self.reach.as_ref().map(|_| {
            let name = page.words.sokoban.reach[usize::from(!self.story.is_cats())];
            legend::shade(page, name, page.floor().mix(page.theme.block, SHADE))
        });
        legend::route(page, self.story, &self.form).into_iter().chain(reach).collect()
    }

    pub fn block<'a>(&'a self, page: Page<'a>, scale: f64) -> Block<'a> {
        let ground = Ground::of(&page, self.story, scale);
        Block::drawing(ground.size(), move |rect| {
            let board = Board::new(&page, self.story, ground, rect.origin());
            self.form.draw(&page, self.story, &board).unwrap_or_else(|| self.walk(&page, &board))
        })
    }

    fn walk(&self, page: &Page<'_>, board: &Board) -> Vec<Item> {
        let story = self.story;
        let route = Route::new(&story.steps, usize::MAX);
        let mut trails = match story.has_trails {
            // Among many boxes, only the way to an illegal move matters.
            true if story.fault.is_some() && !story.is_cats() && is_tangled(&story.steps) => {
                route.tail(board, story.moves() as f64)
            }
            true if matches!(self.form, RouteForm::Bands) => {
                Trails { line: Vec::new(), ..route.whole(board) }
            }
            true => route.whole(board),
            false => Trails::default(),
        };
        let reach = self.reach.iter().flatten().copied();
        let shades =
            [(reach.collect(), page.theme.block), (self.needless.clone(), page.theme.fault)];
        for (squares, color) in shades.into_iter().filter(|(squares, _)| !squares.is_empty()) {
            trails.under.insert(0, board.shade(squares, page.floor().mix(color, SHADE)));
        }
        let Some(fault) = story.fault else {
            return board.draw(&Position::before_route(story), trails);
        };
        let position = Position::at(story, Instant::after(story.moves()));
        board.draw_marked(&position, trails, fault_marks(page, board, fault))
    }
}

/// The widths of the outline and of the sign that mark a bad move.
pub(super) fn fault_sizes(page: &Page<'_>, board: &Board) -> [f64; 2] {
    [FAULT_LINE, FAULT_SIGN].map(|(tiles, least)| (tiles * board.tile).max(least * page.snap_px))
}

/// The blocked square is outlined, and a sign stands on the edge that cannot be crossed.
fn fault_marks(page: &Page<'_>, board: &Board, fault: Fault) -> Vec<Item> {
    let [line, sign] = fault_sizes(page, board);
    let (color, paper) = (page.theme.fault, page.theme.background.opaque());
    let blocked = board.rect(fault.square()).inset(-line / 2.0);
    let outline = (fault.obstacle != Obstacle::Edge)
        .then(|| Item::line(blocked.to_rounded_rect(2.0 * line), line, color));
    // Beyond the frame are the ruler's numbers, or nothing, so there the sign stays inside.
    let radius = (sign + line) / 2.0;
    let inset = match fault.obstacle {
        Obstacle::Edge => (radius - board.frame).clamp(0.0, board.tile / 2.0),
        _ => 0.0,
    };
    let at =
        board.rect(fault.from).center() + heading(fault.direction) * (board.tile / 2.0 - inset);
    let halo = marks::disc(at, radius, paper);
    outline.into_iter().chain([halo]).chain(marks::no_sign(at, sign, color, paper)).collect()
}
