//! How much room a card needs. It is measured from a view of its subject, before any search.

use kurbo::Size;

use crate::layout::{Block, Heading, Key, Needs, Page, View};

/// The height of the labels over a panel, in units of text.
const PANEL_HEADER: f64 = 56.0;

/// A card's drawing at any scale. Lengths are in pixels.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    /// What grows with the scale, in multiples of it, and what does not.
    pub drawing: Size,
    pub labels: Size,
    pub least: f64,
    pub easy: f64,
    /// Whether the measures are close enough to set the scale, so that cards match one another.
    /// Otherwise the view fills its card.
    pub sets_scale: bool,
    /// Whether a bare drawing would be stretched to fill its card.
    pub stretches: bool,
}

impl Extent {
    /// The largest scale at which the card fits `room`; not positive if its labels alone do not.
    pub fn scale_in(&self, room: Size) -> f64 {
        let room = room - self.labels;
        (room.width / self.drawing.width).min(room.height / self.drawing.height)
    }
}

pub(crate) struct CardShape {
    pub(super) extent: Extent,
    /// That of a sheet of such cards.
    pub(super) heading: Heading,
    /// What the card may add to the foot of its page: keys by their names and sizes, and a sentence.
    pub(super) legend: Vec<(String, Size)>,
    pub(super) convention: Option<&'static str>,
    header: f64,
}

impl CardShape {
    pub fn of(view: &dyn View, page: Page<'_>) -> Self {
        Self::new(view, page, view.needs(&page), Vec::new())
    }

    /// For a `view` that stands in for one with other `needs`, and with `more` keys.
    pub fn new(view: &dyn View, page: Page<'_>, needs: Needs, more: Vec<Key<'_>>) -> Self {
        let scales = [needs.least, 2.0 * needs.easy].map(|scale| page.whole(scale) + page.snap_px);
        let [small, large] = scales.map(|scale| Block::largest(view.panels(page, scale)));
        let drawing = ((large - small) / (scales[1] - scales[0])).max(Size::new(0.01, 0.01));
        let labels = (small - drawing * scales[0]).max(Size::ZERO);
        let Needs { least, easy, .. } = needs;
        let measure = |key: &Key<'_>| (key.name.clone(), key.block.size);
        Self {
            extent: Extent { drawing, labels, least, easy, sets_scale: true, stretches: false },
            heading: view.heading(page.words),
            legend: view.legend(page).iter().map(measure).chain(more.iter().map(measure)).collect(),
            convention: view.summary(page.words).and_then(|summary| summary.convention),
            header: page.beside_text(PANEL_HEADER),
        }
    }

    /// For a view of about so many such panels, each under a header.
    pub fn repeated(mut self, panels: usize) -> Self {
        if panels > 1 {
            let (extent, columns) = (&mut self.extent, (panels as f64).sqrt().ceil());
            let grid = |size: Size| {
                Size::new(size.width * columns, size.height * (panels as f64 / columns).ceil())
            };
            extent.drawing = grid(extent.drawing);
            extent.labels = grid(extent.labels + Size::new(0.5, 1.0) * self.header);
            extent.sets_scale = false;
        }
        self
    }

    pub fn titled(self, title: &str, subtitle: &str) -> Self {
        Self { heading: Heading::new(title, subtitle), ..self }
    }

    /// For a drawing that takes whatever room it is given.
    pub fn filling(self) -> Self {
        Self { extent: Extent { sets_scale: false, stretches: true, ..self.extent }, ..self }
    }
}
