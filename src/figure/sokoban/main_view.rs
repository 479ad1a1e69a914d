//! The page of one board, with its counters, moves and legend.

use super::board::{Ground, board_needs};
use super::captions::{caption, longest_captions, no_solution};
use super::compare::Judgement;
use super::counters::Counter;
use super::legend;
use super::moves::MoveList;
use super::overview::Overview;
use super::state_table::state_after;
use super::story::{Status, Story};
use crate::layout::{Block, Heading, Key, Needs, Note, Page, Rank, Slot, Summary, View};
use crate::wording::Wording;

/// The state in numbers.
pub(super) const STATE: Slot = Slot::new("state");

/// A board of more rows gets a taller page than a slide.
pub(super) const SLIDE_ROWS: usize = 15;

pub(super) struct MainView<'s> {
    story: &'s Story,
    /// Without it the page has slots for any position of a replay.
    overview: Option<&'s Overview<'s>>,
    /// The moves made at the last position that is shown.
    last_shown: usize,
    pub moves: MoveList<'s>,
    judgement: Option<&'s Judgement>,
}

impl<'s> MainView<'s> {
    pub fn still(overview: &'s Overview<'s>, judgement: Option<&'s Judgement>) -> Self {
        let moves = MoveList::new(overview.story, overview.form.has_numbers(), None);
        let (story, last_shown) = (overview.story, overview.story.moves());
        Self { story, overview: Some(overview), last_shown, moves, judgement }
    }

    pub fn running(story: &'s Story, last_shown: usize) -> Self {
        let moves = MoveList::new(story, false, None);
        Self { story, overview: None, last_shown, moves, judgement: None }
    }

    fn has_moves(&self) -> bool {
        self.story.is_given() || self.story.status == Status::Solution
    }

    /// What has just happened, or how given moves end.
    fn caption<'a>(&self, page: Page<'a>) -> Note<'a> {
        let story = self.story;
        let is_news = story.status == Status::Unsolved && !story.hides_answer;
        let rank = if is_news { Rank::Required } else { Rank::Useful };
        if self.overview.is_some() {
            let status = story
                .status_words(page.words)
                .filter(|_| story.is_given() && self.judgement.is_none());
            return Note::new(rank, status.map(|text| caption(&page, text)));
        }
        let size = Block::largest(
            longest_captions(story, page.words).iter().map(|text| caption(&page, text)),
        );
        // A line of its own keeps the notes where they are, whatever is to come.
        let size = if story.hides_answer { size.max((page.width, 0.0).into()) } else { size };
        Note::new(
            rank,
            Block::slot(Slot::CAPTION, size).with_baseline(caption(&page, "").baseline()),
        )
    }
}

impl View for MainView<'_> {
    fn heading(&self, words: &Wording) -> Heading {
        let mut usual = self.story.heading(words);
        if let Some(own) = self.overview.and_then(|overview| overview.subtitle(words)) {
            usual.subtitle = own.into();
        }
        self.judgement.map_or(usual, Judgement::heading)
    }

    fn needs(&self, page: &Page<'_>) -> Needs {
        let needs =
            self.overview.map_or(board_needs(page, self.story, 1), |own| own.needs(page, 1));
        Needs { is_tall: self.story.window.rows > SLIDE_ROWS, ..needs }
    }

    fn panels<'a>(&'a self, page: Page<'a>, scale: f64) -> Vec<Block<'a>> {
        vec![match self.overview {
            Some(overview) => overview.block(page, scale),
            None => Block::slot(Slot::DRAWING, Ground::of(&page, self.story, scale).size()),
        }]
    }

    fn notes<'a>(&'a self, page: Page<'a>) -> Vec<Note<'a>> {
        let (story, runs) = (self.story, self.overview.is_none());
        let verdict = self.judgement.map(|judgement| judgement.note(page)).unwrap_or_default();
        if !self.has_moves() {
            return vec![verdict, Note::new(Rank::Required, no_solution(page, story))];
        }
        let state = (runs && story.has_coordinates).then(|| {
            let table = state_after(page, story, 0);
            Block::slot(STATE, table.size).with_baseline(table.baseline())
        });
        vec![
            verdict,
            Counter::note(page, story, runs),
            self.caption(page),
            Note::new(Rank::Required, state),
            self.moves.note(page, story.is_given().then_some(page.words.sokoban.given_moves), runs),
        ]
    }

    fn legend<'a>(&'a self, page: Page<'a>) -> Vec<Key<'a>> {
        let pieces = || {
            let mut keys = legend::pieces(page, self.story, false);
            keys.retain(|key| !self.story.hides_answer || key.name != page.words.sokoban.open_door);
            keys
        };
        self.overview.map_or_else(pieces, |overview| overview.legend(page))
    }

    fn summary(&self, words: &Wording) -> Option<Summary> {
        let moves = self.has_moves().then_some(self.last_shown);
        self.judgement.is_none().then(|| self.story.summary(words, moves))
    }
}
