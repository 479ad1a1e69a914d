//! The page of one board, with its counters, legend and move tape.

use kurbo::Size;

use super::counters::Counter;
use super::ground::Ground;
use super::legend;
use super::story::{Story, Verdict};
use super::tape::TapeShape;
use crate::figure::layout::{Align, Block, LONGER_SIDE, Page, Tiling, Type, TypeSize, View};
use crate::figure::marks;
use crate::figure::wording::Wording;
use crate::scene::Item;

/// The slots that playback fills.
pub(super) const BOARD: &str = "board";
pub(super) const TAPE: &str = "tape";
pub(super) const CAPTION: &str = "caption";

const SIDE_GAP: f64 = 40.0;
const SECTION_GAP: f64 = 14.0;
const TAPE_GAP: f64 = 24.0;
const SIDEBAR_WIDTH: f64 = 200.0;

/// What lies under a narrow board may be this wide.
const FOOTER_WIDTH: f64 = 520.0;

const VERDICT_PADDING: (f64, f64) = (16.0, 10.0);
const VERDICT_ICON: f64 = 28.0;

/// A board that is this many times wider than tall has its counters below it.
const STRIP_ASPECT: f64 = 2.8;

/// By default the page is this tall for small boards, and tiles are no larger than this.
const SLIDE_HEIGHT: f64 = 780.0;
const LARGEST_TILE: f64 = 170.0;

/// A board gets a taller page than a slide if that would give it smaller tiles than this.
const COMFORTABLE_TILE: f64 = 44.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Showing {
    /// The level with no moves.
    Start,
    /// The start, with the whole route.
    Route,
    Step(usize),
    Replay,
}

pub(super) struct MainView<'s> {
    story: &'s Story,
    showing: Showing,
    tiling: Tiling,
    captions: Vec<String>,
}

impl<'s> MainView<'s> {
    pub fn new(story: &'s Story, showing: Showing, tiling: Tiling, wording: &Wording) -> Self {
        Self { story, showing, tiling, captions: captions(story, showing, wording).0 }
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
        let shape = tape_shape(page, self.story, self.showing, width);
        (page.is_full() && self.story.moves() > 0)
            .then(|| Block::slot(TAPE, (width, shape.size().height)))
    }

    fn caption<'a>(&self, page: &Page<'a>) -> Option<Block<'a>> {
        let is_needed = page.is_full() || self.story.verdict == Verdict::Unsolved;
        let size = Block::largest(self.captions.iter().map(|text| caption(page, text)));
        (is_needed && !self.captions.is_empty())
            .then(|| Block::slot(CAPTION, size).with_baseline(caption(page, "").baseline()))
    }
}

pub(super) fn tape_shape(
    page: &Page<'_>,
    story: &Story,
    showing: Showing,
    width: f64,
) -> TapeShape {
    TapeShape::new(page, story.moves(), width, showing == Showing::Route)
}

pub(super) fn caption<'a>(page: &Page<'a>, text: &str) -> Block<'a> {
    page.text(text, Type::bold(TypeSize::LABEL, page.theme.text))
}

/// The distinct captions that can show, and which of them shows after each number of moves.
pub(super) fn captions(
    story: &Story,
    showing: Showing,
    wording: &Wording,
) -> (Vec<String>, Vec<usize>) {
    let status = story.status(wording).unwrap_or_default();
    let after = |moves: usize| match moves.checked_sub(1) {
        _ if moves == story.moves() => status.to_owned(),
        Some(index) => story.action(wording, index),
        None => wording.sokoban.at_start.to_owned(),
    };
    match showing {
        Showing::Start => Default::default(),
        Showing::Route if story.verdict != Verdict::Unsolved => {
            (vec![wording.sokoban.solution.to_owned()], vec![0])
        }
        Showing::Route => (vec![status.to_owned()], vec![0]),
        Showing::Step(moves) => (vec![after(moves)], vec![0]),
        Showing::Replay => {
            let mut texts: Vec<String> = Vec::new();
            let mut position = |text: String| {
                texts.iter().position(|known| *known == text).unwrap_or_else(|| {
                    texts.push(text);
                    texts.len() - 1
                })
            };
            let order = (0..=story.moves()).map(|moves| position(after(moves))).collect();
            (texts, order)
        }
    }
}

fn verdict<'a>(page: Page<'a>, status: &str, verdict: Verdict) -> Block<'a> {
    let (theme, side) = (page.theme, page.beside_text(VERDICT_ICON));
    let paper = theme.background.opaque();
    let icon = match verdict {
        Verdict::Unsolvable => Block::drawing((side, side), move |rect| {
            [
                marks::disc(rect.center(), side / 2.0, theme.door),
                Item::line(marks::cross(rect.center(), side / 2.8), side / 9.0, paper),
            ]
        }),
        _ => page.badge("?", Type::bold(TypeSize::NOTE, paper), theme.door, None),
    };
    let content = Block::row(
        [icon, page.text(status, Type::bold(TypeSize::CAPTION, theme.door))],
        side / 3.0,
        Align::Centre,
    );
    content
        .padded((page.px(VERDICT_PADDING.0), page.px(VERDICT_PADDING.1)))
        .backed(move |rect| page.panel(rect))
}

impl View for MainView<'_> {
    fn heading(&self, words: &Wording) -> (String, String) {
        self.story.heading(words)
    }

    /// The counters beside the board, or below it.
    fn arrangements(&self) -> usize {
        if self.is_strip() { 1 } else { 2 }
    }

    fn natural_limits(&self) -> (f64, f64) {
        let is_tall = self.story.level.rows() as f64 * COMFORTABLE_TILE > SLIDE_HEIGHT * 0.7;
        (if is_tall { LONGER_SIDE } else { SLIDE_HEIGHT }, LARGEST_TILE)
    }

    fn tiling(&self) -> Option<Tiling> {
        Some(self.tiling)
    }

    fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, scale: f64) -> Block<'a> {
        let board = Block::slot(BOARD, Ground::new(&page, self.story, scale).size());
        if !page.has_labels() {
            return board;
        }
        let (findings, caption, gap) =
            (self.findings(page), self.caption(&page), page.px(SECTION_GAP));
        let legend = if page.is_full() { legend::pieces(page, self.story) } else { Vec::new() };
        let explains_trails = page.is_full() && self.showing == Showing::Route;
        let trails = if explains_trails { legend::trails(page, self.story) } else { Vec::new() };
        if arrangement == 0 && page.is_full() && !self.is_strip() {
            let legend = page.legend(legend, 0.0);
            let widths =
                findings.iter().chain(&caption).chain([&legend]).map(|block| block.size.width);
            let width = widths.fold(page.beside_text(SIDEBAR_WIDTH), f64::max);
            let sections = findings
                .into_iter()
                .flat_map(|finding| [finding, page.rule((width, 0.0))])
                .chain([legend]);
            let sidebar = Block::column(sections, gap, Align::Start);
            // The tape stays under the board, and the caption level with it unless the sidebar is taller.
            let sidebar = sidebar.at_least((width, board.size.height), Align::Start, Align::Start);
            let trails = (!trails.is_empty()).then(|| page.legend(trails, board.size.width));
            let below = [self.tape(&page, board.size.width), trails];
            let below = below
                .iter()
                .any(Option::is_some)
                .then(|| Block::column(below, gap / 2.0, Align::Start));
            let columns = [[Some(board), below], [Some(sidebar), caption]];
            return Block::row(
                columns.map(|parts| Block::column(parts, page.px(TAPE_GAP), Align::Start)),
                page.px(SIDE_GAP),
                Align::Start,
            );
        }
        let width = board.size.width.max(page.beside_text(FOOTER_WIDTH).min(page.width));
        let spacing = Size::new(page.px(SIDE_GAP), gap / 2.0);
        let has_findings = !findings.is_empty();
        let findings = has_findings.then(|| {
            Block::flow(findings.into_iter().chain(caption), width, spacing, Align::Baseline)
        });
        let legend =
            (!legend.is_empty()).then(|| page.legend(legend.into_iter().chain(trails), width));
        let parts = [self.tape(&page, width), findings, legend];
        if parts.iter().all(Option::is_none) {
            return board;
        }
        let footer = Block::column(parts, gap, Align::Start).at_least(
            (board.size.width, 0.0),
            Align::Start,
            Align::Start,
        );
        Block::column([board, footer], page.px(TAPE_GAP), Align::Centre)
    }
}
