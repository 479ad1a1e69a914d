//! The page of one board, with its counters, moves and legend.

use kurbo::Size;

use super::board::Ground;
use super::captions::{caption, longest_captions, no_solution};
use super::compare::Judgement;
use super::counters::Counter;
use super::legend;
use super::moves::MoveList;
use super::overview::Overview;
use super::state_table::state_after;
use super::story::{Status, Story};
use crate::figure::layout::{Align, Block, LONGER_SIDE, NaturalLimits, Page, Slot, Tiling, View};
use crate::figure::wording::Wording;

const SIDE_GAP: f64 = 40.0;
const SECTION_GAP: f64 = 18.0;
const FOOTER_GAP: f64 = 24.0;

/// Beside a board, in units of text: the notes' width, and the height that the moves always get.
const SIDEBAR_WIDTH: (f64, f64) = (330.0, 440.0);
const SIDEBAR_MOVES: f64 = 180.0;

/// What lies under a narrow board may be this wide.
const FOOTER_WIDTH: f64 = 520.0;

/// The heights that the moves may take under the board, the most preferred first.
const FOOTER_MOVES: [f64; 3] = [460.0, 230.0, 130.0];

/// By default the page is this tall for small boards, and tiles are no larger than this.
const SLIDE_HEIGHT: f64 = 780.0;
const LARGEST_TILE: f64 = 170.0;

/// A board gets a taller page than a slide if that would give it smaller tiles than this.
const COMFORTABLE_TILE: f64 = 44.0;

/// About how much of a slide's height is left for the board.
const BOARD_SHARE: f64 = 0.78;

pub(super) struct MainView<'s> {
    story: &'s Story,
    /// Without it the page has slots for any position of a replay.
    overview: Option<&'s Overview<'s>>,
    /// The moves made at the last position that is shown.
    last_shown: usize,
    tiling: Tiling,
    pub moves: MoveList<'s>,
    pub judgement: Option<&'s Judgement>,
}

impl<'s> MainView<'s> {
    pub fn still(overview: &'s Overview<'s>, tiling: Tiling) -> Self {
        let moves = MoveList::new(overview.story, overview.telling.has_numbers(), None);
        let (story, last_shown) = (overview.story, overview.story.moves());
        Self { story, overview: Some(overview), last_shown, tiling, moves, judgement: None }
    }

    pub fn running(story: &'s Story, last_shown: usize, tiling: Tiling) -> Self {
        let moves = MoveList::new(story, false, None);
        Self { story, overview: None, last_shown, tiling, moves, judgement: None }
    }

    fn has_moves(&self) -> bool {
        self.story.is_given() || self.story.status == Status::Solution
    }

    fn board<'a>(&'a self, page: Page<'a>, scale: f64) -> Block<'a> {
        match self.overview {
            Some(overview) => overview.block(page, scale),
            None => Block::slot(Slot::Drawing, Ground::of(&page, self.story, scale).size()),
        }
    }

    /// The counters and the caption, or the reason why there are no moves to count.
    fn findings<'a>(&self, page: Page<'a>) -> Vec<Block<'a>> {
        let (story, runs) = (self.story, self.overview.is_none());
        if !self.has_moves() {
            return no_solution(page, story).into_iter().collect();
        }
        let counters = Counter::both(story).map(|counter| counter.block(page, story, runs));
        let caption = match runs {
            _ if self.judgement.is_some() => None,
            _ if !page.is_full() && story.status != Status::Unsolved => None,
            true => {
                let texts = longest_captions(story, page.words);
                let size = Block::largest(texts.iter().map(|text| caption(&page, text)));
                Some(Block::slot(Slot::Caption, size).with_baseline(caption(&page, "").baseline()))
            }
            false if story.is_given() => {
                story.status_words(page.words).map(|text| caption(&page, text))
            }
            false => None,
        };
        counters.into_iter().chain(caption).collect()
    }

    /// All that goes with the board. `room_for_moves` is told the height of the rest.
    fn notes_in<'a>(
        &'a self,
        page: Page<'a>,
        width: f64,
        is_column: bool,
        room_for_moves: impl Fn(f64) -> f64,
    ) -> Option<Block<'a>> {
        let (runs, gap) = (self.overview.is_none(), page.px(SECTION_GAP));
        let judgement = self.judgement.and_then(|judgement| judgement.block(page, width));
        let findings = Some(self.findings(page)).filter(|findings| !findings.is_empty());
        let spacing = Size::new(page.px(SIDE_GAP), gap / 2.0);
        let findings = findings.map(|all| Block::flow(all, width, spacing, Align::Baseline));
        let state = (runs && self.story.has_coordinates)
            .then(|| Block::slot(Slot::Notes, state_after(page, self.story, 0).size));
        let legend_width = if is_column && !self.has_moves() { 0.0 } else { width };
        let legend = page.is_full().then(|| page.legend(self.card_legend(page), legend_width));
        let mut parts = [judgement, findings, state, None, legend];
        // The moves matter more than the legend, which gives way to them.
        for kept in [5, 4].into_iter().filter(|_| page.is_full()) {
            let taken = parts[..kept].iter().flatten().map(|part| part.size.height + gap).sum();
            parts[3] = self.moves.titled(page, Size::new(width, room_for_moves(taken)), runs);
            if parts[3].is_some() {
                parts[kept..].fill_with(|| None);
                break;
            }
        }
        parts.iter().any(Option::is_some).then(|| Block::column(parts, gap, Align::Start))
    }

    fn with_sidebar<'a>(&'a self, page: Page<'a>, board: Block<'a>) -> Block<'a> {
        let (gap, (least, most)) = (page.px(SIDE_GAP), SIDEBAR_WIDTH);
        let width = page.width - board.size.width - gap;
        let width = width.clamp(page.beside_text(least), page.beside_text(most));
        let room_for_moves = |taken| page.beside_text(SIDEBAR_MOVES).max(board.size.height - taken);
        let notes = self.notes_in(page, width, true, room_for_moves);
        Block::row([Some(board), notes], gap, Align::Start)
    }

    fn with_footer<'a>(&'a self, page: Page<'a>, board: Block<'a>, moves: f64) -> Block<'a> {
        let width = board.size.width.max(page.beside_text(FOOTER_WIDTH).min(page.width));
        let footer = self.notes_in(page, width, false, |_| page.beside_text(moves));
        let least = (board.size.width, 0.0);
        let footer = footer.map(|footer| footer.at_least(least, Align::Start, Align::Start));
        Block::column([Some(board), footer], page.px(FOOTER_GAP), Align::Centre)
    }
}

impl View for MainView<'_> {
    fn heading(&self, words: &Wording) -> (String, String) {
        let (title, subtitle) = self.story.heading(words);
        let own = self.overview.and_then(|overview| overview.subtitle(words));
        let usual = (title, own.map_or(subtitle, str::to_owned));
        self.judgement.map_or(usual, Judgement::heading)
    }

    /// The notes beside the board, or below it.
    fn arrangements(&self) -> usize {
        1 + FOOTER_MOVES.len()
    }

    fn natural_limits(&self) -> NaturalLimits {
        let is_tall =
            self.story.level.rows() as f64 * COMFORTABLE_TILE > SLIDE_HEIGHT * BOARD_SHARE;
        let height = if is_tall { LONGER_SIDE } else { SLIDE_HEIGHT };
        NaturalLimits { height, scale: LARGEST_TILE }
    }

    fn tiling(&self) -> Option<Tiling> {
        Some(self.tiling)
    }

    fn card_captions(&self, page: Page<'_>) -> Vec<String> {
        let verdict = self.judgement.map(|judgement| judgement.headline.clone());
        let moves = self.has_moves().then_some(self.last_shown);
        verdict.into_iter().chain(self.story.card_captions(page.words, moves)).collect()
    }

    fn card_legend<'a>(&'a self, page: Page<'a>) -> Vec<Block<'a>> {
        let pieces = || legend::pieces(page, self.story);
        self.overview.map_or_else(pieces, |overview| overview.legend(page))
    }

    fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, scale: f64) -> Block<'a> {
        let board = self.board(page, scale);
        match arrangement {
            _ if !page.has_labels() => board,
            0 if page.is_full() => self.with_sidebar(page, board),
            _ => self.with_footer(page, board, FOOTER_MOVES[arrangement.saturating_sub(1)]),
        }
    }

    fn drawing<'a>(&'a self, page: Page<'a>, arrangement: usize, scale: f64) -> Option<Block<'a>> {
        (arrangement == 0).then(|| self.board(page, scale))
    }

    fn notes<'a>(&'a self, page: Page<'a>, room: Size) -> Option<Block<'a>> {
        self.notes_in(page, room.width, true, |taken| room.height - taken)
    }
}
