//! What a view is told about the page that it is laid out on.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::{SLACK, TextSize};
use crate::color::Color;
use crate::figure::wording::Wording;
use crate::figure::{Options, Theme};
use crate::scene::{TextRun, Weight};

/// How many labels a picture has. Smaller pictures have fewer, so that their text stays legible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::figure) enum Detail {
    /// The drawing alone, as the user asked.
    Bare,
    /// Panels and markers, but no labels.
    Unlabelled,
    /// Only the labels that are needed to read the picture.
    Lean,
    Full,
}

/// Each text is shaped once, however many layouts are tried.
pub(super) type Runs = RefCell<[HashMap<String, Arc<TextRun>>; 2]>;

#[derive(Clone, Copy)]
pub(in crate::figure) struct Page<'a> {
    pub options: &'a Options,
    pub theme: &'a Theme,
    pub words: &'static Wording,
    pub detail: Detail,
    pub(super) has_heading: bool,
    /// The widest that the content may be.
    pub width: f64,
    /// How many pixels count as one when lengths are rounded.
    pub snap_px: f64,
    /// Pixels to a design unit.
    pub(super) unit: f64,
    /// No text is smaller than this many pixels.
    pub(super) smallest_text: f64,
    pub(super) runs: &'a Runs,
}

impl Page<'_> {
    /// `units` in pixels.
    pub fn px(&self, units: f64) -> f64 {
        units * self.unit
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

    pub fn has_labels(&self) -> bool {
        self.detail >= Detail::Lean
    }

    pub fn is_full(&self) -> bool {
        self.detail == Detail::Full
    }

    /// Whether the view's own subtitle is shown.
    pub fn has_subtitle(&self) -> bool {
        self.shows_subtitle() && self.options.subtitle.is_none()
    }

    /// A subtitle that the user wrote stays as long as any label does.
    pub(super) fn shows_subtitle(&self) -> bool {
        self.has_heading
            && (self.is_full() || (self.has_labels() && self.options.subtitle.is_some()))
    }

    /// The opaque colour behind a drawing.
    pub fn backdrop(&self) -> Color {
        let paper = self.options.paper();
        if self.is_bare() { paper } else { self.theme.panel.laid_on(paper) }
    }

    pub fn is_bare(&self) -> bool {
        self.detail == Detail::Bare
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
