//! Iterations side by side.

use kurbo::Size;

use super::inking::{Inking, Markers};
use super::labels::{heading, iteration_label, size_label};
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
    /// The numbers of columns that leave no row much emptier than the others, most first.
    columns: Vec<usize>,
}

impl Series {
    pub fn new(curves: Vec<Curve>, inking: Inking) -> Self {
        let count = curves.len();
        let mut columns: Vec<usize> = (1..=count).map(|rows| count.div_ceil(rows)).collect();
        columns.dedup();
        columns.retain(|columns| count > SHORT_SERIES || count.is_multiple_of(*columns));
        Self { curves, inking, columns }
    }

    fn panel<'a>(&'a self, page: Page<'a>, curve: &'a Curve, size: Size) -> Block<'a> {
        let drawing = Block::drawing(size, move |area| {
            let trace = self.inking.trace(&page, curve, area);
            match page.is_bare() {
                true => vec![trace.into()],
                false => Markers::of(&page, curve, &trace).around(trace).collect(),
            }
        });
        let panel = panel::framed(page, *curve, drawing);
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

    fn natural_limits(&self) -> NaturalLimits {
        let is_slide = self.curves.len() <= SHORT_SERIES && self.curves[0].aspect() >= 1.0;
        let height = if is_slide { SLIDE_HEIGHT } else { LONGER_SIDE };
        NaturalLimits { height, scale: LONGER_SIDE }
    }

    fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, scale: f64) -> Block<'a> {
        let size = panel::rectangle(&page, &self.curves, scale);
        let panels = self.curves.iter().map(|curve| self.panel(page, curve, size)).collect();
        let grid =
            Block::grid(panels, self.columns[arrangement], GAP * page.px(1.0), Align::Centre);
        let length = KEY_LENGTH.min(page.width / page.beside_text(2.0));
        let key = page.is_full().then(|| key::direction(page, &self.inking.ramp, length));
        Block::column([Some(grid), key], page.px(KEY_GAP), Align::Centre)
    }
}
