//! What a view is told about the page that it is laid out on.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use kurbo::{Rect, Size};

use super::{Align, Block, Type, TypeSize};
use crate::color::Color;
use crate::figure::wording::Wording;
use crate::figure::{Options, Theme, marks};
use crate::scene::{Item, TextRun, Weight};

const PANEL_RADIUS: f64 = 10.0;
const HAIRLINE: f64 = 1.3;

/// A panel this close to the paper's colour needs an outline to be seen.
const INDISTINCT: u8 = 6;

/// Between a sample and its name, and between the entries of a legend, in units of text.
const LEGEND_GAP: f64 = 12.0;
const LEGEND_SPACING: Size = Size::new(30.0, 8.0);

/// A badge's diameter, in ems of its number.
const BADGE_EMS: f64 = 1.62;

/// How much a picture says. Smaller pictures say less, so that their text stays legible.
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
    /// The widest that the content may be.
    pub width: f64,
    /// How many pixels count as one when lengths are rounded.
    pub grain: f64,
    /// Pixels to a design unit.
    pub(super) unit: f64,
    /// No text is smaller than this many pixels.
    pub(super) smallest_text: f64,
    pub(super) runs: &'a Runs,
}

impl<'a> Page<'a> {
    /// `units` in pixels.
    pub fn px(&self, units: f64) -> f64 {
        units * self.unit
    }

    /// `units` in pixels, for things that go with text and grow when it does.
    pub fn beside_text(&self, units: f64) -> f64 {
        units * self.em(TypeSize::NOTE) / TypeSize::NOTE.units()
    }

    /// `pixels` rounded down to what counts as a whole pixel, and at least one.
    pub fn whole(&self, pixels: f64) -> f64 {
        (pixels / self.grain + 1e-6).floor().max(1.0) * self.grain
    }

    /// As [`Page::whole`], but to the nearest.
    pub fn nearest_whole(&self, pixels: f64) -> f64 {
        self.whole(pixels + self.grain / 2.0)
    }

    pub fn has_labels(&self) -> bool {
        self.detail >= Detail::Lean
    }

    pub fn is_full(&self) -> bool {
        self.detail == Detail::Full
    }

    pub fn is_bare(&self) -> bool {
        self.detail == Detail::Bare
    }

    pub fn hairline(&self) -> f64 {
        self.px(HAIRLINE).max(self.grain)
    }

    pub(super) fn shaped(&self, text: &str, weight: Weight) -> Arc<TextRun> {
        let known = &mut self.runs.borrow_mut()[weight as usize];
        if !known.contains_key(text) {
            known.insert(text.to_owned(), Arc::new(TextRun::new(text, weight)));
        }
        Arc::clone(&known[text])
    }

    pub fn panel_is_indistinct(&self) -> bool {
        self.theme.panel.distance(self.options.paper()) <= INDISTINCT
    }

    pub fn panel_radius(&self, rect: Rect) -> f64 {
        self.px(PANEL_RADIUS).min(rect.size().min_side() / 4.0)
    }

    /// The rounded surface that drawings lie on.
    pub fn panel(&self, rect: Rect) -> Vec<Item> {
        self.surface(rect.to_rounded_rect(self.panel_radius(rect)))
    }

    /// A panel of any shape.
    pub fn surface(&self, shape: impl kurbo::Shape + Copy) -> Vec<Item> {
        let outline = self
            .panel_is_indistinct()
            .then(|| Item::line(shape, self.hairline(), self.theme.hairline));
        [Item::area(shape, self.theme.panel)].into_iter().chain(outline).collect()
    }

    pub fn rule(&self, size: impl Into<Size>) -> Block<'a> {
        let color = self.theme.hairline;
        Block::drawing(
            size.into().max(Size::new(1.0, 1.0) * self.whole(self.hairline())),
            move |rect| [Item::area(rect, color)],
        )
    }

    /// A number on a disc. With a `ring`, the disc is outlined in that colour.
    pub fn badge(&self, number: &str, style: Type, fill: Color, ring: Option<Color>) -> Block<'a> {
        let text = self.text(number, style);
        let em = self.em(style.size);
        let diameter = (BADGE_EMS * em).max(text.size.width + em / 2.0);
        text.at_least((diameter, diameter), Align::Centre, Align::Centre).backed(move |rect| {
            let (centre, radius) = (rect.center(), diameter / 2.0);
            let inner = if ring.is_some() { radius - (diameter / 15.0).max(1.0) } else { radius };
            ring.map(|ring| marks::disc(centre, radius, ring))
                .into_iter()
                .chain([marks::disc(centre, inner, fill)])
        })
    }

    /// A sample and its name.
    pub fn legend_entry(&self, sample: Block<'a>, name: &str) -> Block<'a> {
        let name = self.text(name, Type::regular(TypeSize::LABEL, self.theme.muted));
        Block::row([sample, name], self.beside_text(LEGEND_GAP), Align::Centre)
    }

    /// Legend entries in rows no wider than `width`; a width of zero gives a list.
    pub fn legend(&self, entries: impl IntoIterator<Item = Block<'a>>, width: f64) -> Block<'a> {
        Block::flow(entries, width, LEGEND_SPACING * self.beside_text(1.0), Align::Centre)
    }
}
