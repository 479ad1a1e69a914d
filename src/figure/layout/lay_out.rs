//! A view, laid out and painted.

use kurbo::{Point, Rect, Size};

use super::canvas;
use super::fit::{Fit, Fitter, HEADING_GAP};
use super::heading::{Heading, underline};
use super::page::Runs;
use super::{Block, CardNotes, Detail, Page, Painted, Slot, View};
use crate::error::{Error, Result};
use crate::figure::Options;
use crate::scene::Item;

pub(in crate::figure) struct Layout {
    pub canvas: Size,
    pub painted: Painted,
    pub title: String,
    pub warnings: Vec<String>,
    pub notes: CardNotes,
    subtitle: String,
    fit: Fit,
    runs: Runs,
}

impl Layout {
    /// The page that was chosen, for making the parts that go into slots.
    pub fn page<'a>(&'a self, options: &'a Options) -> Page<'a> {
        self.fit.page(options, &self.runs)
    }

    pub fn slots(&self, options: &Options) -> Slots {
        let places = Painted { items: Vec::new(), slots: self.painted.slots.clone() };
        Slots { places, subtitle: self.subtitle.clone(), fit: self.fit, options: options.clone() }
    }

    pub fn scale(&self) -> f64 {
        self.fit.scale
    }

    /// An empty canvas for a caller that places its own text, with `unit` pixels to a design unit.
    pub fn plain(canvas: Size, unit: f64, options: &Options) -> Self {
        Self { fit: Fit::plain(canvas, unit, options), ..Self::blank(canvas, String::new()) }
    }

    /// An empty canvas, all of which is the slot for the drawing.
    pub fn blank(canvas: Size, title: String) -> Self {
        let fit = Fit { room: canvas, detail: Detail::Bare, ..Fit::FREE };
        let mut painted = Painted::default();
        Block::slot(Slot::Drawing, canvas).paint(Point::ZERO, &mut painted);
        Self {
            canvas,
            painted,
            title,
            warnings: Vec::new(),
            notes: CardNotes::default(),
            subtitle: String::new(),
            fit,
            runs: Runs::default(),
        }
    }
}

/// What an animation keeps of its layout, to fill the slots frame by frame on any thread.
pub(in crate::figure) struct Slots {
    places: Painted,
    subtitle: String,
    fit: Fit,
    options: Options,
}

impl Slots {
    pub fn with_page<T>(&self, draw: impl FnOnce(Page<'_>) -> T) -> T {
        draw(self.fit.page(&self.options, &Runs::default()))
    }

    /// What `draw` makes for the slot's rectangle, or nothing if the page leaves that slot out.
    pub fn fill(&self, slot: Slot, draw: impl FnOnce(Page<'_>, Rect) -> Vec<Item>) -> Vec<Item> {
        self.places.slot(slot).map_or_else(Vec::new, |rect| self.with_page(|page| draw(page, rect)))
    }

    /// A line under `phrase` in the view's own subtitle.
    pub fn underline(&self, phrase: &str) -> Vec<Item> {
        if self.options.subtitle.is_some() {
            return Vec::new();
        }
        self.fill(Slot::Subtitle, |page, rect| underline(&page, &self.subtitle, rect, phrase))
    }
}

pub(in crate::figure) fn lay_out(view: &dyn View, options: &Options) -> Result<Layout> {
    let (own_title, subtitle) = view.heading(options.language.wording());
    let heading = Heading::chosen(options, &own_title, &subtitle);
    let fitter = Fitter { view, options, heading, runs: Runs::default() };
    let (fit, canvas) = canvas::choose(&fitter).ok_or_else(|| {
        Error::usage("the picture does not fit in so small a size")
            .with_hint("ask for a larger size")
    })?;
    canvas::check_canvas(canvas)?;
    let (painted, warnings) = (fitter.paint(&fit, canvas), fitter.warnings(&fit));
    let notes = fitter.card_notes(&fit);
    let Fitter { heading, runs, .. } = fitter;
    let title = if heading.title.is_empty() { own_title } else { heading.title };
    Ok(Layout { canvas, painted, title, warnings, notes, subtitle: heading.subtitle, fit, runs })
}

impl Fitter<'_> {
    fn paint(&self, fit: &Fit, canvas: Size) -> Painted {
        let (heading, content) = self.parts(fit);
        let (margin, mut painted) = (fit.margin(), Painted::default());
        let left = (canvas.width - content.size.width) / 2.0;
        let mut top = (canvas.height - self.measure(fit).height) / 2.0 + margin.height;
        if let Some(heading) = heading {
            let lines_up = left + heading.size.width <= canvas.width - margin.width;
            let at = Point::new(
                if lines_up { left } else { (canvas.width - heading.size.width) / 2.0 },
                top,
            );
            top += heading.size.height + HEADING_GAP * fit.unit;
            heading.paint(at, &mut painted);
        }
        content.paint(Point::new(left, top), &mut painted);
        painted
    }

    fn warnings(&self, fit: &Fit) -> Vec<String> {
        let page = fit.page(self.options, &self.runs);
        let has_own_subtitle = self.options.subtitle.is_some() && !self.heading.subtitle.is_empty();
        let lost = match self.wants_heading() {
            true if !fit.has_heading && self.options.title.is_some() => Some("title"),
            true if !page.shows_subtitle() && has_own_subtitle => Some("subtitle"),
            _ => None,
        };
        let lost = lost.map(|part| format!("the {part} does not fit in this size and is left out"));
        let missing = fit.has_heading.then(|| self.heading.missing_glyphs(&page)).flatten();
        lost.into_iter().chain(missing).collect()
    }
}
