//! What a view is told about the page that it is laid out on.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{SLACK, TextSize};
use crate::color::Color;
use crate::scene::{TextRun, Weight};
use crate::style::{Options, Theme};
use crate::wording::Wording;

/// The least size of text and of a tile: in pixels on a screen, and in inches on paper.
const LEAST_PIXELS: [f64; 2] = [10.0, 12.0];
const LEAST_INCHES: [f64; 2] = [7.0 / 72.0, 2.0 / 25.4];

/// A large canvas is seen from afar, so its least tile is this many units.
const LEAST_TILE: f64 = 11.0;

/// A card is one of many on its page, and needs a tile this many times the least.
const CARD_TILE: f64 = 1.2;

/// A page is crowded when the least text is this many times the designed size.
const CROWDED: f64 = 1.35;

/// The sizes that a layout is made in, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Metrics {
    /// A design unit.
    pub unit: f64,
    pub snap_px: f64,
    pub least_text: f64,
    pub least_tile: f64,
    pub is_bare: bool,
}

impl Metrics {
    /// Those of a picture of default size.
    pub const DESIGN: Self = Self {
        unit: 1.0,
        snap_px: 1.0,
        least_text: LEAST_PIXELS[0],
        least_tile: LEAST_PIXELS[1],
        is_bare: false,
    };

    pub fn new(unit: f64, options: &Options) -> Self {
        let dpi = options.stored_dpi().filter(|_| options.is_physical());
        let [least_text, least_tile] =
            dpi.map_or(LEAST_PIXELS, |dpi| LEAST_INCHES.map(|inches| inches * f64::from(dpi)));
        Self { unit, snap_px: options.snap_px(), least_text, least_tile, is_bare: false }
    }

    /// The unit at which the smallest text has the least size.
    fn least_unit(self) -> f64 {
        self.least_text / TextSize::NOTE.units()
    }

    pub fn is_at_least_size(self) -> bool {
        self.unit <= self.least_unit()
    }

    pub fn at_least_size(self) -> Self {
        Self { unit: self.unit.max(self.least_unit()), ..self }
    }

    pub fn page<'a>(self, options: &'a Options, runs: &'a Runs, width: f64) -> Page<'a> {
        let (theme, words) = (&options.theme, options.language.wording());
        Page { options, theme, words, width, snap_px: self.snap_px, metrics: self, runs }
    }
}

/// Each text is shaped once, however many layouts are tried.
pub(super) type Runs = RefCell<[FxHashMap<String, Arc<TextRun>>; 2]>;

#[derive(Clone, Copy)]
pub(crate) struct Page<'a> {
    pub options: &'a Options,
    pub theme: &'a Theme,
    pub words: &'static Wording,
    /// The widest that the content may be.
    pub width: f64,
    /// How many pixels count as one when lengths are rounded.
    pub snap_px: f64,
    pub(super) metrics: Metrics,
    pub(super) runs: &'a Runs,
}

impl Page<'_> {
    /// `units` in pixels.
    pub fn px(&self, units: f64) -> f64 {
        units * self.metrics.unit
    }

    /// `units` in pixels, for things that go with text and grow when it does.
    pub fn beside_text(&self, units: f64) -> f64 {
        units * self.em(TextSize::NOTE) / TextSize::NOTE.units()
    }

    /// `pixels` rounded down to what counts as a whole pixel, and at least one.
    pub fn whole(&self, pixels: f64) -> f64 {
        (pixels / self.snap_px + SLACK).floor().max(1.0) * self.snap_px
    }

    /// As [`Page::whole`], but to the nearest.
    pub fn nearest_whole(&self, pixels: f64) -> f64 {
        self.whole(pixels + self.snap_px / 2.0)
    }

    pub fn at_width(self, width: f64) -> Self {
        Self { width, ..self }
    }

    /// The least tile at which pieces can be told apart, on one board among many.
    pub fn least_tile(&self) -> f64 {
        let least = self.metrics.least_tile.max(self.px(LEAST_TILE));
        self.whole(if self.options.card.is_some() { CARD_TILE * least } else { least })
    }

    /// No text is smaller than this many pixels.
    pub fn least_text(&self) -> f64 {
        self.metrics.least_text
    }

    pub(super) fn is_crowded(&self) -> bool {
        self.metrics.least_unit() > CROWDED * self.px(self.options.text_scale.max(1.0))
    }

    /// The opaque colour behind a drawing.
    pub fn backdrop(&self) -> Color {
        let paper = self.options.paper();
        if self.is_bare() { paper } else { self.theme.panel.laid_on(paper) }
    }

    /// The opaque colour of a board's floor.
    pub fn floor(&self) -> Color {
        self.theme.floor.laid_on(self.options.paper())
    }

    /// Whether the drawing stands alone, without panels, markers or labels.
    pub fn is_bare(&self) -> bool {
        self.metrics.is_bare
    }

    /// A warning that names the characters of `texts` that no font has.
    pub fn missing_glyphs<'t>(
        &self,
        texts: impl IntoIterator<Item = (&'t str, Weight)>,
    ) -> Option<String> {
        let missing = |(text, weight)| self.shaped(text, weight).missing.clone();
        let missing: BTreeSet<char> = texts.into_iter().flat_map(missing).collect();
        let name = |letter: &char| format!("{letter} (U+{:04X})", u32::from(*letter));
        let names = missing.iter().map(name).collect::<Vec<_>>().join(", ");
        let remedy = "an empty box stands in its place; give --font a font that has it";
        (!missing.is_empty()).then(|| format!("the font has no glyph for {names}: {remedy}"))
    }

    pub(super) fn shaped(&self, text: &str, weight: Weight) -> Arc<TextRun> {
        let known = &mut self.runs.borrow_mut()[weight as usize];
        if !known.contains_key(text) {
            let run = TextRun::new(text, weight, self.options.font_for(weight));
            known.insert(text.to_owned(), Arc::new(run));
        }
        Arc::clone(&known[text])
    }
}
