//! Iterations side by side.

use kurbo::Size;

use super::inking::Inking;
use super::labels::{heading, iteration_label, size_label};
use super::lens::Lens;
use super::stage::{Ends, Stage};
use super::strip::Strip;
use super::{key, panel};
use crate::curve::Curve;
use crate::figure::layout::{Align, Block, LONGER_SIDE, NaturalLimits, Page, View};
use crate::figure::wording::Wording;

const GAP: Size = Size::new(28.0, 24.0);
const CAPTION_GAP: f64 = 12.0;
const KEY_GAP: f64 = 30.0;
const KEY_LENGTH: f64 = 320.0;

/// A series of up to this many wide panels is kept to the height of a slide, and so to one row.
const SHORT_SERIES: usize = 4;
const SLIDE_HEIGHT: f64 = 860.0;

pub(super) struct Series {
    curves: Vec<Curve>,
    inking: Inking,
    /// The numbers of columns that are the fewest for their number of rows, most first.
    columns: Vec<usize>,
}

impl Series {
    pub fn new(curves: Vec<Curve>, inking: Inking) -> Self {
        let count = curves.len();
        let mut columns: Vec<usize> = (1..=count).map(|rows| count.div_ceil(rows)).collect();
        columns.dedup();
        Self { curves, inking, columns }
    }

    /// Only the first iteration of a strip can be made out whole.
    fn strip(&self, page: &Page<'_>) -> Option<Strip> {
        let last = &self.curves[self.curves.len() - 1];
        Strip::of(last).filter(|_| !page.is_bare() && last.iteration() > Some(1))
    }

    fn panel<'a>(&'a self, page: Page<'a>, curve: &'a Curve, size: Size) -> Block<'a> {
        let strip = self.strip(&page);
        let shown = strip.map_or(*curve, |strip| strip.start(curve));
        let drawing = Block::drawing(size, move |area| {
            let inking =
                strip.map_or(self.inking.clone(), |strip| strip.start_inking(&self.inking));
            let stage = Stage::new(&page, &inking, shown.path(), area);
            let lens = || Lens::new(&page, &inking, &stage.trace, Lens::inset(&page, &stage.trace));
            let lens = stage.is_solid().then(lens).flatten();
            [stage.items(), lens.map(|lens| lens.items(&page)).unwrap_or_default()].concat()
        });
        let mut panel = panel::framed(page, shown, drawing);
        if let Some(strip) = strip {
            let whole = move |area| {
                Stage::new(&page, &self.inking, curve.path(), area).with_ends(Ends::None).items()
            };
            panel = strip.with_overview(page, *curve, panel, |size| Block::drawing(size, whole));
        }
        let labels = [iteration_label(&page, curve), size_label(&page, curve, panel.size.width)];
        let caption = page.has_labels().then(|| Block::column(labels, 0.0, Align::Centre));
        Block::column([Some(panel), caption], page.px(CAPTION_GAP), Align::Centre)
    }
}

impl View for Series {
    fn heading(&self, words: &Wording) -> (String, String) {
        heading(&self.curves[0], words)
    }

    fn arrangements(&self) -> usize {
        self.columns.len()
    }

    fn takes_largest(&self) -> bool {
        true
    }

    fn natural_limits(&self) -> NaturalLimits {
        let is_slide = self.curves.len() <= SHORT_SERIES && self.curves[0].aspect() >= 1.0;
        let height = if is_slide { SLIDE_HEIGHT } else { LONGER_SIDE };
        NaturalLimits { height, scale: LONGER_SIDE }
    }

    fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, scale: f64) -> Block<'a> {
        let parts =
            [self.drawing(page, arrangement, scale), self.notes(page, Size::new(page.width, 0.0))];
        Block::column(parts, page.px(KEY_GAP), Align::Centre)
    }

    fn drawing<'a>(&'a self, page: Page<'a>, arrangement: usize, scale: f64) -> Option<Block<'a>> {
        let start = |curve: &Curve| self.strip(&page).map_or(*curve, |strip| strip.start(curve));
        let size =
            panel::rectangle(&page, &self.curves.iter().map(start).collect::<Vec<_>>(), scale);
        let panels = self.curves.iter().map(|curve| self.panel(page, curve, size)).collect();
        Some(Block::grid(panels, self.columns[arrangement], GAP * page.px(1.0), Align::Centre))
    }

    fn notes<'a>(&'a self, page: Page<'a>, room: Size) -> Option<Block<'a>> {
        let length = KEY_LENGTH.min(key::length_within(&page, room.width));
        page.is_full().then(|| key::direction(page, &self.inking.ramp, length))
    }
}
