//! Given moves beside a best route.

mod judgement;
mod lost;

use kurbo::{Rect, Size};

pub(crate) use judgement::Feedback;
pub(super) use judgement::Judgement;
pub(super) use lost::LostView;

use super::counters::Counter;
use super::moves::MoveList;
use super::overview::Overview;
use super::story::Story;
use crate::layout::{Align, Block, Heading, Key, Needs, Note, Page, TextSize, TextStyle, View};
use crate::scene::Item;
use crate::sokoban::{Square, Verdict};
use crate::wording::Wording;

const GAP: f64 = 10.0;
const UNDERLINE: f64 = 3.5;

/// A board of more squares on a side gets a taller page than a slide.
const LARGE_BOARD: usize = 16;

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
}

impl<'s> CompareView<'s> {
    pub fn new(
        overviews: [&'s Overview<'s>; 2],
        judgement: &'s Judgement,
        verdict: Option<Verdict>,
    ) -> Self {
        let [given, best] = overviews.map(|overview| &overview.story.steps);
        let shared = given.iter().zip(best).take_while(|(a, b)| a == b).count();
        let split = (given != best && shared > 0).then_some(shared);
        let routes = overviews.map(|overview| {
            (overview, MoveList::new(overview.story, overview.form.has_numbers(), split))
        });
        let deciding = match verdict {
            Some(Verdict::MoreDoors) => Some(Counter::Doors),
            Some(Verdict::MorePushes) => Some(Counter::Pushes),
            Some(Verdict::MoreMoves) => Some(Counter::Moves),
            _ => None,
        };
        Self { routes, judgement, deciding }
    }

    fn counts<'a>(&self, page: Page<'a>, story: &Story, width: f64) -> Block<'a> {
        let counts = Counter::both(story).into_iter().zip(story.counts(page.words, story.moves()));
        let counts = counts.map(|(counter, text)| {
            let (color, line) = (counter.color(page.theme), page.whole(page.px(UNDERLINE)));
            let decides = self.deciding == Some(counter);
            let text = page.text(&text, TextStyle::bold(TextSize::LARGE, color));
            text.padded((0.0, 0.0, 0.0, line)).backed(move |rect| {
                decides.then(|| Item::area(Rect { y0: rect.y1 - line, ..rect }, color))
            })
        });
        Block::flow(counts, width, Size::new(page.px(2.0 * GAP), 0.0), Align::Start)
    }

    fn names(words: &Wording) -> [&'static str; 2] {
        [words.sokoban.given_moves, words.compare.best_route]
    }
}

impl View for CompareView<'_> {
    fn heading(&self, _: &Wording) -> Heading {
        self.judgement.heading()
    }

    fn needs(&self, page: &Page<'_>) -> Needs {
        let [given, best] = self.routes.each_ref().map(|(overview, _)| overview.needs(page, 2));
        let window = self.routes[0].0.story.window;
        let (is_tall, shows) =
            (window.rows.max(window.columns) > LARGE_BOARD, given.shows.max(best.shows));
        Needs { is_tall, shows, ..given.and(best.finest, best.least) }
    }

    /// Each route under its name and its counts.
    fn panels<'a>(&'a self, page: Page<'a>, scale: f64) -> Vec<Block<'a>> {
        let boards = self.routes.each_ref().map(|(overview, _)| overview.block(page, scale));
        let width = boards[0].size.width;
        let header = |side: usize| {
            let style = page.bold(TextSize::CAPTION);
            let name = page.paragraph(Self::names(page.words)[side], style, width);
            Block::stack([name, self.counts(page, self.routes[side].0.story, width)])
        };
        let room = Block::largest([0, 1].map(header));
        let panel = |(side, board)| {
            page.headed(header(side).at_least(room, Align::Start, Align::End), board, page.px(GAP))
        };
        boards.into_iter().enumerate().map(panel).collect()
    }

    fn notes<'a>(&'a self, page: Page<'a>) -> Vec<Note<'a>> {
        let lists = self.routes.iter().zip(Self::names(page.words));
        let lists = lists.map(|((_, moves), name)| moves.note(page, Some(name), false));
        [self.judgement.note(page)].into_iter().chain(lists).collect()
    }

    fn legend<'a>(&'a self, page: Page<'a>) -> Vec<Key<'a>> {
        self.routes.iter().flat_map(|(overview, _)| overview.legend(page)).collect()
    }
}
