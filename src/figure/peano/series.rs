//! Iterations side by side.

use kurbo::Size;

use super::inking::Inking;
use super::labels::{heading, iteration_label, size_label};
use super::lens::Lens;
use super::stage::{Ends, SMALLEST_LINED_CELL, Stage};
use super::strip::Strip;
use super::{key, panel};
use crate::curve::Curve;
use crate::layout::{Align, Block, Heading, Needs, Note, Page, Rank, TextSize, TextStyle, View};
use crate::wording::Wording;

const CAPTION_GAP: f64 = 12.0;
const COLUMN: [f64; 2] = [270.0, 400.0];

/// A series of up to this many wide panels is kept to the height of a slide, and so to one row.
const SHORT_SERIES: usize = 3;

pub(super) struct Series {
    curves: Vec<Curve>,
    inking: Inking,
    /// Whether iterations are left out before the last.
    is_elided: bool,
}

impl Series {
    /// All the iterations, and then ever fewer before the last: past the pixels they look alike.
    /// A bare series has no labels to say so, and keeps them all.
    pub fn forms(curves: Vec<Curve>, inking: Inking, is_bare: bool) -> Vec<Self> {
        let (last, earlier) = curves.split_last().expect("a series has an iteration");
        let form = |kept: usize| {
            let curves = [&earlier[..kept], &[*last]].concat();
            Self { curves, inking: inking.clone(), is_elided: kept < earlier.len() }
        };
        let fewest = if is_bare { earlier.len() } else { earlier.len().min(1) };
        (fewest..=earlier.len()).rev().map(form).collect()
    }

    fn shown(&self, page: &Page<'_>, curve: &Curve) -> Curve {
        self.strip(page).map_or(*curve, |strip| strip.start(curve))
    }

    /// Only the first iteration of a strip can be made out whole.
    fn strip(&self, page: &Page<'_>) -> Option<Strip> {
        let last = &self.curves[self.curves.len() - 1];
        Strip::of(last).filter(|_| !page.is_bare() && last.iteration() > Some(1))
    }

    fn panel<'a>(&'a self, page: Page<'a>, curve: &'a Curve, size: Size) -> Block<'a> {
        let (strip, shown) = (self.strip(&page), self.shown(&page, curve));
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
        let is_last = curve.cell_count() == self.curves[self.curves.len() - 1].cell_count();
        let dots = (self.is_elided && is_last)
            .then(|| page.text("… ", TextStyle::bold(TextSize::LARGE, page.theme.muted)));
        let name = Block::row([dots, iteration_label(&page, curve)], 0.0, Align::Baseline);
        // The size of the grid stays only where it takes one line.
        let size = Some(size_label(&page, curve, f64::INFINITY))
            .filter(|label| label.size.width <= panel.size.width);
        let caption =
            (!page.is_bare()).then(|| Block::column([Some(name), size], 0.0, Align::Centre));
        Block::column([Some(panel), caption], page.px(CAPTION_GAP), Align::Centre)
    }
}

impl View for Series {
    fn heading(&self, words: &Wording) -> Heading {
        heading(&self.curves[0], words)
    }

    fn needs(&self, page: &Page<'_>) -> Needs {
        let (shows, first) = (self.curves.len(), &self.curves[0]);
        let finest =
            self.curves[1.min(shows - 1)..shows - 1].last().map(|curve| self.shown(page, curve));
        let least = finest
            .map_or(0.0, |curve| panel::side_for_cells(&curve, SMALLEST_LINED_CELL * page.snap_px));
        let is_tall = shows > SHORT_SERIES || first.aspect() < 1.0;
        Needs { shows, is_tall, ..panel::curve_needs(page, COLUMN).and("cells", least) }
    }

    fn panels<'a>(&'a self, page: Page<'a>, scale: f64) -> Vec<Block<'a>> {
        let shown: Vec<_> = self.curves.iter().map(|curve| self.shown(&page, curve)).collect();
        let size = panel::rectangle(&page, &shown, scale);
        self.curves.iter().map(|curve| self.panel(page, curve, size)).collect()
    }

    fn notes<'a>(&'a self, page: Page<'a>) -> Vec<Note<'a>> {
        vec![Note::new(Rank::Extra, key::direction(page, &self.inking.ramp))]
    }
}
