//! The page of one board, with its counters, legend and move tape.

use kurbo::Size;

use super::captions::{Captions, caption, verdict};
use super::counters::Counter;
use super::ground::Ground;
use super::legend;
use super::story::{Showing, Story, Verdict};
use super::tape::TapeShape;
use crate::figure::layout::{Align, Block, LONGER_SIDE, NaturalLimits, Page, Slot, Tiling, View};
use crate::figure::wording::Wording;

const SIDE_GAP: f64 = 40.0;
const SECTION_GAP: f64 = 14.0;
const TAPE_GAP: f64 = 24.0;
const SIDEBAR_WIDTH: f64 = 200.0;

/// What lies under a narrow board may be this wide.
const FOOTER_WIDTH: f64 = 520.0;

/// A board that is this many times wider than tall has its counters below it.
const STRIP_ASPECT: f64 = 2.8;

/// By default the page is this tall for small boards, and tiles are no larger than this.
const SLIDE_HEIGHT: f64 = 780.0;
const LARGEST_TILE: f64 = 170.0;

/// A board gets a taller page than a slide if that would give it smaller tiles than this.
const COMFORTABLE_TILE: f64 = 44.0;

/// About how much of a slide's height is left for the board.
const BOARD_SHARE: f64 = 0.7;

pub(super) struct MainView<'s> {
    story: &'s Story,
    showing: Showing,
    tiling: Tiling,
    captions: &'s [String],
}

impl<'s> MainView<'s> {
    pub fn new(story: &'s Story, showing: Showing, tiling: Tiling, captions: &'s Captions) -> Self {
        Self { story, showing, tiling, captions: &captions.texts }
    }

    fn is_strip(&self) -> bool {
        self.story.level.columns() as f64 >= STRIP_ASPECT * self.story.level.rows() as f64
    }

    /// The counters, or the reason why there are no moves to count.
    fn findings<'a>(&self, page: Page<'a>) -> Vec<Block<'a>> {
        match (self.showing, self.story.status(page.words)) {
            (Showing::Start, status) => {
                status.map(|status| verdict(page, status, self.story.verdict)).into_iter().collect()
            }
            (showing, _) => Counter::both(self.story)
                .map(|counter| counter.block(page, self.story, showing != Showing::Route))
                .into(),
        }
    }

    fn tape<'a>(&self, page: &Page<'a>, width: f64) -> Option<Block<'a>> {
        let shape = TapeShape::new(page, self.story, self.showing, width);
        (page.is_full() && self.story.moves() > 0)
            .then(|| Block::slot(Slot::Tape, (width, shape.size().height)))
    }

    fn caption<'a>(&self, page: &Page<'a>) -> Option<Block<'a>> {
        let is_needed = page.is_full() || self.story.verdict == Verdict::Unsolved;
        let size = Block::largest(self.captions.iter().map(|text| caption(page, text)));
        (is_needed && !self.captions.is_empty())
            .then(|| Block::slot(Slot::Caption, size).with_baseline(caption(page, "").baseline()))
    }

    /// Only a whole route has its trails explained.
    fn trail_legend<'a>(&self, page: Page<'a>) -> Vec<Block<'a>> {
        if self.showing == Showing::Route { legend::trails(page, self.story) } else { Vec::new() }
    }

    fn with_sidebar<'a>(&self, page: Page<'a>, board: Block<'a>) -> Block<'a> {
        let (findings, caption, gap) =
            (self.findings(page), self.caption(&page), page.px(SECTION_GAP));
        let legend = page.legend(legend::pieces(page, self.story), 0.0);
        let widths = findings.iter().chain(&caption).chain([&legend]).map(|block| block.size.width);
        let width = widths.fold(page.beside_text(SIDEBAR_WIDTH), f64::max);
        let ruled = findings.into_iter().flat_map(|finding| [finding, page.rule((width, 0.0))]);
        // The tape stays under the board. The caption aligns with it unless the sidebar is taller.
        let sidebar = Block::column(ruled.chain([legend]), gap, Align::Start);
        let sidebar = sidebar.at_least((width, board.size.height), Align::Start, Align::Start);

        let trails = self.trail_legend(page);
        let trails = (!trails.is_empty()).then(|| page.legend(trails, board.size.width));
        let below = [self.tape(&page, board.size.width), trails];
        let has_below = below.iter().any(Option::is_some);
        let below = has_below.then(|| Block::column(below, gap / 2.0, Align::Start));
        let column = |parts| Block::column(parts, page.px(TAPE_GAP), Align::Start);
        let columns = [[Some(board), below], [Some(sidebar), caption]].map(column);
        Block::row(columns, page.px(SIDE_GAP), Align::Start)
    }

    fn with_footer<'a>(&self, page: Page<'a>, board: Block<'a>) -> Block<'a> {
        let (findings, gap) = (self.findings(page), page.px(SECTION_GAP));
        let width = board.size.width.max(page.beside_text(FOOTER_WIDTH).min(page.width));
        let findings = (!findings.is_empty()).then(|| {
            let spacing = Size::new(page.px(SIDE_GAP), gap / 2.0);
            Block::flow(
                findings.into_iter().chain(self.caption(&page)),
                width,
                spacing,
                Align::Baseline,
            )
        });
        let legend = page.is_full().then(|| {
            let pieces = legend::pieces(page, self.story).into_iter();
            page.legend(pieces.chain(self.trail_legend(page)), width)
        });
        let parts = [self.tape(&page, width), findings, legend];
        if parts.iter().all(Option::is_none) {
            return board;
        }
        let footer = Block::column(parts, gap, Align::Start);
        let footer = footer.at_least((board.size.width, 0.0), Align::Start, Align::Start);
        Block::column([board, footer], page.px(TAPE_GAP), Align::Centre)
    }
}

impl View for MainView<'_> {
    fn heading(&self, words: &Wording) -> (String, String) {
        self.story.heading(words)
    }

    /// The counters beside the board, or below it.
    fn arrangements(&self) -> usize {
        if self.is_strip() { 1 } else { 2 }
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

    fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, scale: f64) -> Block<'a> {
        let board = Block::slot(Slot::Drawing, Ground::new(&page, self.story, scale).size());
        match arrangement {
            _ if !page.has_labels() => board,
            0 if page.is_full() && !self.is_strip() => self.with_sidebar(page, board),
            _ => self.with_footer(page, board),
        }
    }
}
