//! The words beside a board: what has just happened, or why there is nothing to replay.

use super::story::{Showing, Story, Verdict};
use crate::figure::layout::{Align, Block, Page, TextSize, TextStyle};
use crate::figure::marks;
use crate::figure::wording::Wording;
use crate::scene::Item;

/// Across and down.
const VERDICT_PADDING: (f64, f64) = (16.0, 10.0);
const ICON: f64 = 28.0;

/// In sides of the icon.
const ICON_CROSS: f64 = 1.0 / 2.8;
const ICON_STROKE: f64 = 1.0 / 9.0;
const ICON_GAP: f64 = 1.0 / 3.0;

/// The captions that can show under one board.
#[derive(Default)]
pub(super) struct Captions {
    /// Each of them once.
    pub texts: Vec<String>,
    /// In a replay, which of them shows after each number of moves.
    order: Vec<usize>,
}

impl Captions {
    pub fn new(story: &Story, showing: Showing, wording: &Wording) -> Self {
        let only = |text: String| Self { texts: vec![text], order: Vec::new() };
        match showing {
            Showing::Start => Self::default(),
            Showing::Route if story.verdict == Verdict::Unsolved => {
                only(story.caption(wording, story.moves()))
            }
            Showing::Route => only(wording.sokoban.solution.to_owned()),
            Showing::Step(moves) => only(story.caption(wording, moves)),
            Showing::Replay => {
                let mut captions = Self::default();
                (0..=story.moves()).for_each(|moves| captions.push(story.caption(wording, moves)));
                captions
            }
        }
    }

    fn push(&mut self, text: String) {
        let known = self.texts.iter().position(|known| *known == text);
        self.order.push(known.unwrap_or(self.texts.len()));
        self.texts.extend(known.is_none().then_some(text));
    }

    /// Which of the texts shows after `moves` moves.
    pub fn shown_after(&self, moves: usize) -> usize {
        self.order.get(moves).copied().unwrap_or(0)
    }
}

pub(super) fn caption<'a>(page: &Page<'a>, text: &str) -> Block<'a> {
    page.text(text, TextStyle::bold(TextSize::LABEL, page.theme.text))
}

/// The `status` of a level for which no solution was found, on a panel.
pub(super) fn verdict<'a>(page: Page<'a>, status: &str, verdict: Verdict) -> Block<'a> {
    let (theme, side) = (page.theme, page.beside_text(ICON));
    let paper = theme.background.opaque();
    let icon = match verdict {
        Verdict::Unsolvable => Block::drawing((side, side), move |rect| {
            let cross = marks::cross(rect.center(), ICON_CROSS * side);
            [
                marks::disc(rect.center(), side / 2.0, theme.door),
                Item::line(cross, ICON_STROKE * side, paper),
            ]
        }),
        _ => page.badge("?", TextStyle::bold(TextSize::NOTE, paper), theme.door, None),
    };
    let status = page.text(status, TextStyle::bold(TextSize::CAPTION, theme.door));
    let (across, down) = VERDICT_PADDING;
    Block::row([icon, status], ICON_GAP * side, Align::Centre)
        .padded((page.px(across), page.px(down)))
        .backed(move |rect| page.panel(rect))
}
