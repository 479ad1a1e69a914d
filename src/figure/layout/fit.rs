//! Finding the most detail, the best arrangement and the largest scale that a room allows.

use kurbo::Size;

use super::canvas::smallest_text;
use super::heading::Heading;
use super::page::Runs;
use super::{Align, Block, Detail, Page, SLACK, TextSize, View};
use crate::figure::Options;

const MARGIN: Size = Size::new(56.0, 36.0);
const SIDE_COLUMN_MARGIN: Size = Size::new(40.0, 28.0);
/// A figure without a heading goes into a document, which has margins of its own.
const CAPTIONED_MARGIN: Size = Size::new(24.0, 24.0);
pub(super) const HEADING_GAP: f64 = 26.0;

/// A heading may be this wide even when the content under it is narrower.
const HEADING_WIDTH: f64 = 720.0;

/// Secondary labels are dropped when the minimum text size is this many times the designed one.
const CROWDED_TEXT: f64 = 1.35;

/// Labels may shrink the drawing to this share of the scale that it would have without them.
const LEAST_DRAWING_SHARE: f64 = 0.36;

/// A later arrangement must allow this much more scale to be chosen over an earlier one.
pub(super) const REARRANGING_GAIN: f64 = 1.12;

/// The choices that make a layout.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// The most that the canvas may be; a side may be infinite.
    pub room: Size,
    pub unit: f64,
    pub snap_px: f64,
    pub smallest_text: f64,
    pub detail: Detail,
    pub has_heading: bool,
    pub has_margin: bool,
    pub arrangement: usize,
    pub has_side_column: bool,
    pub scale: f64,
}

impl Fit {
    pub const FREE: Self = Self {
        room: Size::INFINITY,
        unit: 1.0,
        snap_px: 1.0,
        smallest_text: 0.0,
        detail: Detail::Full,
        has_heading: true,
        has_margin: true,
        arrangement: 0,
        has_side_column: false,
        scale: 1.0,
    };

    /// Full detail in `room`, with text and rounding as the `options` have them.
    pub fn plain(room: Size, unit: f64, options: &Options) -> Self {
        let (snap_px, smallest_text) = (options.snap_px(), smallest_text(options));
        Self { room, unit, snap_px, smallest_text, ..Self::FREE }
    }

    pub fn margin(&self) -> Size {
        match (self.detail, self.has_heading) {
            (Detail::Bare, _) => Size::ZERO,
            _ if !self.has_margin => Size::ZERO,
            _ if self.has_side_column => SIDE_COLUMN_MARGIN * self.unit,
            (_, true) => MARGIN * self.unit,
            (_, false) => CAPTIONED_MARGIN * self.unit,
        }
    }

    pub fn page<'a>(&self, options: &'a Options, runs: &'a Runs) -> Page<'a> {
        Page {
            options,
            theme: &options.theme,
            words: options.language.wording(),
            detail: self.detail,
            has_heading: self.has_heading,
            width: self.room.width - 2.0 * self.margin().width,
            unit: self.unit,
            snap_px: self.snap_px,
            smallest_text: self.smallest_text,
            runs,
        }
    }
}

pub(super) struct Fitter<'a> {
    pub view: &'a dyn View,
    pub options: &'a Options,
    pub heading: Heading,
    pub runs: Runs,
}

impl Fitter<'_> {
    pub fn wants_heading(&self) -> bool {
        !self.options.bare && !self.heading.title.is_empty()
    }

    /// The minimum text size, as a multiple of the designed size.
    pub fn crowding(&self, fit: &Fit) -> f64 {
        let designed = TextSize::NOTE.units() * fit.unit * self.options.text_scale.max(1.0);
        fit.smallest_text / designed
    }

    pub fn is_crowded(&self, fit: &Fit) -> bool {
        self.crowding(fit) > CROWDED_TEXT
    }

    /// The most detailed layout that leaves the drawing a fair scale, up to `start.scale`. It has a
    /// side column only if `start` has.
    pub fn best(&self, start: Fit, arrangements: std::ops::Range<usize>) -> Option<Fit> {
        let attempt = |detail: Detail, has_heading: bool| {
            let best = |has_side_column: bool| {
                let fit = Fit { detail, has_heading, has_side_column, ..start };
                self.best_arrangement(fit, arrangements.clone())
            };
            [start.has_side_column.then(|| best(true)).flatten(), best(false)]
                .into_iter()
                .flatten()
                .max_by(|a, b| a.scale.total_cmp(&b.scale))
        };
        if self.options.bare {
            return attempt(Detail::Bare, false);
        }
        let alone = attempt(Detail::Unlabelled, false)?;
        let details = [Detail::Full, Detail::Lean, Detail::Unlabelled];
        let details = &details[usize::from(self.is_crowded(&start))..];
        let mut fits = details.iter().filter_map(|detail| attempt(*detail, self.wants_heading()));
        fits.find(|fit| fit.scale >= alone.scale * LEAST_DRAWING_SHARE).or(Some(alone))
    }

    pub fn best_arrangement(
        &self,
        start: Fit,
        arrangements: std::ops::Range<usize>,
    ) -> Option<Fit> {
        let gain = if self.view.takes_largest() { 1.0 } else { REARRANGING_GAIN };
        let fits = arrangements.map(|arrangement| Fit { arrangement, ..start });
        fits.filter(|fit| self.is_possible(fit))
            .filter_map(|fit| self.largest(fit))
            .reduce(|kept, next| if next.scale > kept.scale * gain { next } else { kept })
    }

    fn is_possible(&self, fit: &Fit) -> bool {
        !fit.has_side_column || (fit.detail >= Detail::Lean && self.with_side_column(fit).is_some())
    }

    /// `fit` with the largest scale that stays in its room. Wrapped text makes small scales fail
    /// too, so the search comes down from above before it halves the interval.
    fn largest(&self, fit: Fit) -> Option<Fit> {
        const DESCENT: f64 = 0.8;
        const HALVINGS: usize = 12;
        let fits = |scale: f64| {
            let size = self.measure(&Fit { scale, ..fit });
            size.width <= fit.room.width + SLACK && size.height <= fit.room.height + SLACK
        };
        let scales = std::iter::successors(Some(fit.scale), |scale| {
            (*scale > 1.0).then_some((scale * DESCENT).max(1.0))
        });
        let mut low = scales.into_iter().find(|scale| fits(*scale))?;
        let mut high = (low / DESCENT).min(fit.scale);
        for _ in (0..HALVINGS).take_while(|_| fit.scale > 1.0) {
            let middle = f64::midpoint(low, high);
            if middle > low && fits(middle) { low = middle } else { high = middle }
        }
        Some(Fit { scale: low, ..fit })
    }

    /// The heading, if any, and the content.
    pub fn parts(&self, fit: &Fit) -> (Option<Block<'_>>, Block<'_>) {
        let page = fit.page(self.options, &self.runs);
        if fit.has_side_column {
            return (None, self.with_side_column(fit).expect("the view has a side column"));
        }
        let content = self.view.compose(page, fit.arrangement, fit.scale);
        let width = if page.width.is_finite() {
            page.width
        } else {
            content.size.width.max(page.beside_text(HEADING_WIDTH))
        };
        (fit.has_heading.then(|| self.heading.block(&page, width)).flatten(), content)
    }

    pub fn measure(&self, fit: &Fit) -> Size {
        let (heading, content) = self.parts(fit);
        Block::column([heading, Some(content)], HEADING_GAP * fit.unit, Align::Start).size
            + fit.margin() * 2.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::wording::Wording;

    /// A drawing with one shape for each arrangement, over labels of a fixed height.
    struct Fake {
        shapes: &'static [(f64, f64)],
        lean_labels: f64,
        full_labels: f64,
    }

    const SQUARE: Fake = Fake { shapes: &[(1.0, 1.0)], lean_labels: 0.0, full_labels: 0.0 };

    impl View for Fake {
        fn heading(&self, _: &Wording) -> (String, String) {
            Default::default()
        }

        fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, scale: f64) -> Block<'a> {
            let labels = match page.detail {
                Detail::Full => self.full_labels,
                Detail::Lean => self.lean_labels,
                Detail::Unlabelled | Detail::Bare => 0.0,
            };
            Block::space(Size::from(self.shapes[arrangement]) * scale + Size::new(0.0, labels))
        }
    }

    /// Room for 1000 × 500 pixels inside the margins.
    fn start() -> Fit {
        Fit { room: Size::new(1000.0, 500.0) + CAPTIONED_MARGIN * 2.0, scale: 2000.0, ..Fit::FREE }
    }

    fn best(view: &Fake, options: &Options, start: Fit) -> Option<Fit> {
        let heading = Heading::new("", "");
        Fitter { view, options, heading, runs: Runs::default() }.best(start, 0..view.shapes.len())
    }

    #[track_caller]
    fn assert_just_under(scale: f64, most: f64) {
        assert!(most - 0.1 < scale && scale <= most + SLACK, "{scale} for {most}");
    }

    #[test]
    fn the_scale_is_the_largest_that_fits_and_is_allowed() {
        let scale = |view, options, start| best(&view, &options, start).unwrap().scale;
        assert_just_under(scale(SQUARE, Options::new(), start()), 500.0);
        let wide = Fake { shapes: &[(4.0, 1.0)], ..SQUARE };
        assert_just_under(scale(wide, Options::new(), start()), 250.0);
        assert_just_under(scale(SQUARE, Options::new().bare(true), start()), start().room.height);
        assert_eq!(scale(SQUARE, Options::new(), Fit { scale: 70.0, ..start() }), 70.0);
    }

    #[test]
    fn labels_are_dropped_when_they_leave_the_drawing_too_small() {
        for (lean_labels, full_labels, detail, scale) in [
            (100.0, 310.0, Detail::Full, 190.0),
            (100.0, 330.0, Detail::Lean, 400.0),
            (330.0, 600.0, Detail::Unlabelled, 500.0),
        ] {
            let view = Fake { lean_labels, full_labels, ..SQUARE };
            let fit = best(&view, &Options::new(), start()).unwrap();
            assert_eq!(fit.detail, detail);
            assert_just_under(fit.scale, scale);
        }
    }

    #[test]
    fn secondary_labels_are_dropped_when_the_minimum_text_size_is_far_above_the_design() {
        let detail = |smallest_text| {
            best(&SQUARE, &Options::new(), Fit { smallest_text, ..start() }).unwrap().detail
        };
        assert_eq!([detail(25.0), detail(26.0)], [Detail::Full, Detail::Lean]);
    }

    #[test]
    fn a_later_arrangement_needs_a_clear_gain() {
        let chosen = |shapes| {
            best(&Fake { shapes, ..SQUARE }, &Options::new(), start()).unwrap().arrangement
        };
        assert_eq!(chosen(&[(1.0, 1.1), (1.0, 1.0)]), 0);
        assert_eq!(chosen(&[(1.0, 1.2), (1.0, 1.0)]), 1);
    }

    #[test]
    fn nothing_fits_in_a_room_that_the_margins_fill() {
        let start = Fit { room: CAPTIONED_MARGIN * 2.0, ..start() };
        assert!(best(&SQUARE, &Options::new(), start).is_none());
    }
}
