//! What the subjects' pages have in common: panels, rules, badges and legends.

use std::collections::HashSet;

use kurbo::{Point, Rect, Size};

use super::page::Metrics;
use super::{Align, Block, Page, TextSize, TextStyle};
use crate::color::Color;
use crate::scene::Item;
use crate::scene::marks;

const PANEL_RADIUS: f64 = 10.0;
const HAIRLINE: f64 = 1.3;

/// A small panel's corners take at most this share of its shorter side.
const MOST_ROUNDING: f64 = 0.25;

/// A panel this close to the paper's colour needs an outline to be seen.
const INDISTINCT: u8 = 6;

/// Between a sample and its name, and between the entries of a legend, in units of text.
const LEGEND_GAP: f64 = 12.0;
const LEGEND_SPACING: Size = Size::new(30.0, 8.0);

/// A badge's diameter, in ems of its number.
const BADGE_EMS: f64 = 1.62;

/// The width of a badge's ring, in diameters.
const BADGE_RING: f64 = 1.0 / 15.0;

/// The side of a mark, in ems of its monogram: the least, and what each character adds.
const MONOGRAM_SIDE: (f64, f64) = (1.1, 0.36);

/// An entry of a legend: a sample and its name.
pub(crate) struct Key<'a> {
    /// Tells it from other keys.
    pub name: String,
    pub block: Block<'a>,
}

impl<'a> Page<'a> {
    pub fn hairline(&self) -> f64 {
        self.px(HAIRLINE).max(self.snap_px)
    }

    pub fn panel_is_indistinct(&self) -> bool {
        self.theme.panel.distance(self.options.paper()) <= INDISTINCT
    }

    pub fn panel_radius(&self, rect: Rect) -> f64 {
        self.px(PANEL_RADIUS).min(rect.size().min_side() * MOST_ROUNDING)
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

    /// A drawing under its `header`, which a bare page leaves out.
    pub fn headed(&self, header: Block<'a>, drawing: Block<'a>, gap: f64) -> Block<'a> {
        Block::column([(!self.is_bare()).then_some(header), Some(drawing)], gap, Align::Start)
    }

    /// A number in the paper's colour, on a disc of `fill`.
    pub fn solid_badge(&self, number: impl ToString, size: TextSize, fill: Color) -> Block<'a> {
        self.badge(number, TextStyle::bold(size, self.theme.background.opaque()), fill, None)
    }

    /// A number on a disc. With a `ring`, the disc is outlined in that colour.
    pub fn badge(
        &self,
        number: impl ToString,
        style: TextStyle,
        fill: Color,
        ring: Option<Color>,
    ) -> Block<'a> {
        let text = self.text(&number.to_string(), style);
        let em = self.em(style.size);
        let diameter = (BADGE_EMS * em).max(text.size.width + em / 2.0);
        text.centred_in((diameter, diameter)).backed(move |rect| {
            let (centre, radius) = (rect.center(), diameter / 2.0);
            let inner =
                if ring.is_some() { radius - (diameter * BADGE_RING).max(1.0) } else { radius };
            ring.map(|ring| marks::disc(centre, radius, ring))
                .into_iter()
                .chain([marks::disc(centre, inner, fill)])
        })
    }

    /// A few characters that fill a mark `side` wide, whatever the size of other text. The side
    /// should be at least [`Page::legible_side`].
    pub fn monogram(&self, text: &str, color: Color, centre: Point, side: f64) -> Vec<Item> {
        let em = side / monogram_side(text);
        let unit = em / TextSize::NOTE.units() / self.options.text_scale;
        let page = Page { metrics: Metrics { unit, ..self.metrics }, ..*self };
        page.text(text, TextStyle::bold(TextSize::NOTE, color)).items_around(centre)
    }

    /// The side of a mark whose monogram has the least size of text.
    pub fn legible_side(&self, text: &str) -> f64 {
        self.least_text() * monogram_side(text)
    }

    pub fn key(&self, sample: Block<'a>, name: &str) -> Key<'a> {
        let text = self.text(name, self.muted(TextSize::LABEL));
        let baseline = text.baseline() + (sample.size.height - text.size.height).max(0.0) / 2.0;
        let block = Block::row([sample, text], self.beside_text(LEGEND_GAP), Align::Centre);
        Key { name: name.to_owned(), block: block.with_baseline(baseline) }
    }

    /// Each name once, in as many aligned columns as fit in `width`; a width of zero gives a list.
    pub fn legend(&self, keys: impl IntoIterator<Item = Key<'a>>, width: f64) -> Block<'a> {
        let mut names = HashSet::new();
        let distinct = keys.into_iter().filter(|key| names.insert(key.name.clone()));
        let entries: Vec<_> = distinct.map(|key| key.block).collect();
        let gap = LEGEND_SPACING * self.beside_text(1.0);
        let widths = |columns: usize| -> Vec<f64> {
            let column = |first| entries.iter().skip(first).step_by(columns);
            let widest = |first| column(first).map(|entry| entry.size.width).fold(0.0, f64::max);
            (0..columns).map(widest).collect()
        };
        let fits = |all: &Vec<f64>| {
            all.iter().map(|one| one + gap.width).sum::<f64>() - gap.width <= width
        };
        // Rows are as even as their number allows.
        let tried = (1..entries.len()).map(|rows| widths(entries.len().div_ceil(rows))).find(fits);
        let widths = tried.unwrap_or_else(|| widths(1));
        let mut entries = entries.into_iter().peekable();
        let rows = std::iter::from_fn(|| {
            entries.peek()?;
            let cells = widths.iter().zip(entries.by_ref());
            let cells = cells.map(|(width, entry)| entry.extended_to((*width, 0.0)));
            Some(Block::row(cells, gap.width, Align::Centre))
        });
        Block::column(rows, gap.height, Align::Start)
    }
}

fn monogram_side(text: &str) -> f64 {
    MONOGRAM_SIDE.0 + MONOGRAM_SIDE.1 * text.chars().count() as f64
}
