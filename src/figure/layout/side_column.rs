//! On a wide canvas the drawing takes the full height, and all text goes in a column beside it.

use kurbo::Size;

use super::fit::{Fit, Fitter, HEADING_GAP};
use super::{Align, Block, Page};

/// A canvas is wide from this many times its height.
const WIDE: f64 = 1.15;
const GAP: f64 = 48.0;

/// The column's width, in units of text.
const NARROWEST: f64 = 270.0;
const WIDEST: f64 = 560.0;

/// The column ends level with a drawing that takes this share of the height.
const NEARLY_FULL: f64 = 0.85;

pub(super) fn is_wide(room: Size) -> bool {
    room.is_finite() && room.width >= WIDE * room.height
}

impl Fitter<'_> {
    /// `None` if the view has no such form.
    pub(super) fn with_side_column(&self, fit: &Fit) -> Option<Block<'_>> {
        let page = fit.page(self.options, &self.runs);
        let drawing = self.view.drawing(page, fit.arrangement, fit.scale)?;
        let (gap, heading_gap) = (page.px(GAP), page.px(HEADING_GAP));
        let width = (page.width - drawing.size.width - gap)
            .clamp(page.beside_text(NARROWEST), page.beside_text(WIDEST));
        let page = Page { width, ..page };
        let heading = fit.has_heading.then(|| self.heading.block(&page, width)).flatten();

        let full = fit.room.height - 2.0 * fit.margin().height;
        let height =
            if drawing.size.height >= NEARLY_FULL * full { drawing.size.height } else { full };
        let taken = heading.as_ref().map_or(0.0, |heading| heading.size.height + heading_gap);
        let notes = self.view.notes(page, Size::new(width, height - taken));
        let column = Block::column([heading, notes], heading_gap, Align::Start);
        let is_taller = column.size.height > drawing.size.height;
        Some(Block::row(
            [drawing, column],
            gap,
            if is_taller { Align::Centre } else { Align::Start },
        ))
    }
}
