//! One panel with a caption: the page of a single curve and of its construction.

use kurbo::Size;

use super::inking::{Inking, cell_side};
use super::labels::{caption, heading, step_caption};
use super::lens::Lens;
use super::stage::SMALLEST_LINED_CELL;
use super::strip::Strip;
use super::unfold::{self, SMALLEST_UNFOLDED_CELL};
use super::{key, panel};
use crate::curve::Curve;
use crate::error::Result;
use crate::figure::Options;
use crate::figure::layout::{Align, Block, Layout, Page, Slot, View, lay_out};
use crate::figure::wording::Wording;

/// With this gap a square's panel has 972 = 4 × 3⁵ pixels by default: whole cells up to n = 5.
const CAPTION_GAP: f64 = 8.0;
const LABEL_GAP: f64 = 16.0;
const KEY_LENGTH: f64 = 200.0;
const NOTES_GAP: f64 = 22.0;

/// A caption under a narrow panel may be this wide before it wraps.
const CAPTION_WIDTH: f64 = 420.0;

/// A panel that is this many times as long as it is wide has its lens beside it, at this size.
const THIN: f64 = 6.0;
const LENS_SIDE: f64 = 280.0;

pub(super) struct Single {
    /// The curves that the panel shows in turn; at least one.
    pub curves: Vec<Curve>,
    pub inking: Inking,
    unfolds: bool,
    strip: Option<Strip>,
    has_lens: bool,
}

impl Single {
    pub fn new(curves: Vec<Curve>, inking: Inking, unfolds: bool) -> Self {
        Self { curves, inking, unfolds, strip: None, has_lens: false }
    }

    /// Whether a strip is enlarged, and whether there is a lens, depends on the size of the cells
    /// without them.
    pub fn lay_out(&mut self, options: &Options) -> Result<Layout> {
        let mut layout = lay_out(self, options)?;
        let cell = |curve: Curve, layout: &Layout| {
            cell_side(&curve.path(), layout.painted.drawing()) / options.snap_px()
        };
        let needs_room = self.unfolds || cell(self.last(), &layout) < SMALLEST_UNFOLDED_CELL;
        self.strip = Strip::of(&self.last()).filter(|_| needs_room);
        if self.strip.is_some() {
            layout = lay_out(self, options)?;
        }
        self.has_lens = cell(self.shown()[self.curves.len() - 1], &layout) < self.smallest_cell();
        if self.has_lens { lay_out(self, options) } else { Ok(layout) }
    }

    /// The curves, or the starts of a strip.
    pub fn shown(&self) -> Vec<Curve> {
        self.curves
            .iter()
            .map(|curve| self.strip.map_or(*curve, |strip| strip.start(curve)))
            .collect()
    }

    pub fn shown_inking(&self) -> Inking {
        self.strip.map_or_else(|| self.inking.clone(), |strip| strip.start_inking(&self.inking))
    }

    /// In pixels. Iterations with smaller cells are solid.
    pub fn smallest_cell(&self) -> f64 {
        if self.unfolds { SMALLEST_UNFOLDED_CELL } else { SMALLEST_LINED_CELL }
    }

    fn last(&self) -> Curve {
        self.curves[self.curves.len() - 1]
    }

    fn panel<'a>(&self, page: Page<'a>, scale: f64) -> Block<'a> {
        let shown = self.shown();
        let drawing = Block::slot(Slot::Drawing, panel::rectangle(&page, &shown, scale));
        let panel = panel::framed(page, shown[shown.len() - 1], drawing);
        match self.strip {
            Some(strip) => strip
                .with_overview(page, self.last(), panel, |size| Block::slot(Slot::Overview, size)),
            None => panel,
        }
    }

    fn caption<'a>(&self, page: &Page<'a>, width: f64) -> Block<'a> {
        let at_rest = self.curves.iter().map(|curve| caption(page, curve, width));
        let notes =
            unfold::longest_notes(&self.last(), page.words).into_iter().filter(|_| self.unfolds);
        let n = self.last().iteration().unwrap_or(0).max(1);
        Block::slot(
            Slot::Caption,
            Block::largest(at_rest.chain(notes.map(|note| step_caption(page, n, &note, width)))),
        )
    }

    fn key<'a>(&'a self, page: Page<'a>, length: f64) -> Option<Block<'a>> {
        (page.is_full() && self.last().cell_count() > 1)
            .then(|| key::direction(page, &self.inking.ramp, length))
    }
}

impl View for Single {
    fn heading(&self, words: &Wording) -> (String, String) {
        let ((title, subtitle), peano) = (heading(&self.last(), words), &words.peano);
        match self.unfolds && self.curves.len() > 1 {
            true => (title, unfold::verbs(&self.last(), words).join(", ") + "."),
            false if self.has_lens => (title, peano.solid_subtitle.into()),
            false => (title, subtitle),
        }
    }

    fn compose<'a>(&'a self, page: Page<'a>, _: usize, scale: f64) -> Block<'a> {
        let mut panel = self.panel(page, scale);
        if !page.has_labels() {
            return panel;
        }
        let gap = page.beside_text(LABEL_GAP);
        if self.has_lens && panel.size.max_side() > THIN * panel.size.min_side() {
            let lens =
                Block::slot(Slot::Lens, Lens::card_size(&page, page.whole(page.px(LENS_SIDE))));
            panel = match self.last().aspect() > 1.0 {
                true => Block::column([panel, lens], gap, Align::Centre),
                false => Block::row([panel, lens], gap, Align::Centre),
            };
        }
        let width = panel.size.width.max(page.beside_text(CAPTION_WIDTH).min(page.width));
        let caption = self.caption(&page, width);
        let footer = match self.key(page, KEY_LENGTH) {
            Some(key) if caption.size.width + gap + key.size.width <= panel.size.width => {
                caption.opposite(key, panel.size.width, gap, Align::Centre)
            }
            _ => caption,
        };
        Block::column([panel, footer], page.px(CAPTION_GAP), Align::Centre)
    }

    fn drawing<'a>(&'a self, page: Page<'a>, _: usize, scale: f64) -> Option<Block<'a>> {
        Some(self.panel(page, scale))
    }

    fn notes<'a>(&'a self, page: Page<'a>, room: Size) -> Option<Block<'a>> {
        let (gap, caption) = (page.px(NOTES_GAP), self.caption(&page, room.width));
        let key = self.key(page, key::length_within(&page, room.width).min(2.0 * KEY_LENGTH));
        let taken =
            caption.size.height + gap + key.as_ref().map_or(0.0, |key| key.size.height + gap);
        let spare = Size::new(room.width, room.height - taken) - Lens::card_size(&page, 0.0);
        // With less room than this, the lens is better on the panel.
        let lens = (self.has_lens && spare.min_side() >= page.px(LENS_SIDE))
            .then(|| Block::slot(Slot::Lens, Lens::card_size(&page, spare.min_side().floor())));
        Some(Block::column([Some(caption), lens, key], gap, Align::Start))
    }
}
