//! Choosing the canvas and its design unit.
//!
//! A view is first laid out freely, which gives its own shape. That shape is then scaled to whatever
//! sides the user has fixed.

use std::ops::Range;

use kurbo::Size;

use super::fit::{Fit, Fitter, REARRANGING_GAIN};
use super::side_column::is_wide;
use super::{Detail, LONGER_SIDE, NaturalLimits, SLACK, TextSize, Tiling};
use crate::error::Result;
use crate::figure::Options;
use crate::limits;

const SMALLEST_PIXELS: f64 = 10.0;
const SMALLEST_INCHES: f64 = 7.0 / 72.0;

/// A picture that is this near its default size is padded to it instead of being laid out again.
const NEAR_ENOUGH: f64 = 1.04;

/// Text and margins scale with the canvas's area, up to this many times the scale-to-fit size.
const MOST_UNIT_GAIN: f64 = 1.6;

/// Panels that are rearranged for a narrow column stay within this many times its width, so that they
/// fit a page, unless that costs labels.
const TALLEST_REFLOW: f64 = 2.0;

/// On a canvas of fixed shape, text and margins shrink to one of these shares of their size if that
/// keeps more labels, or enlarges the drawing by more than it shrinks them.
const TEXT_REDUCTIONS: [f64; 3] = [1.0, 0.88, 0.76];

/// The layout and the size of its canvas; `None` if nothing fits.
pub(super) fn choose(fitter: &Fitter<'_>) -> Option<(Fit, Size)> {
    if let Some(card) = fitter.options.card {
        return Some((fitter.card(card)?, card.size));
    }
    let natural = Natural::of(fitter);
    let grown = |tiling: Tiling| {
        let drops_labels = ![Detail::Full, Detail::Bare].contains(&natural.fit.detail);
        let is_too_small = natural.fit.scale * natural.zoom() < tiling.smallest;
        (is_too_small || (tiling.keeps_labels && drops_labels)).then_some(tiling.smallest)
    };
    let tiles =
        fitter.view.tiling().and_then(|tiling| Some((tiling.asked.or(grown(tiling))?, tiling)));
    match (fitter.options.asked_pixels(), tiles) {
        ([Some(width), Some(height)], _) => natural.in_room(Size::new(width, height)),
        ([Some(width), None], _) => natural.at_width(width),
        ([None, Some(height)], _) => natural.at_height(height),
        (_, Some((tile, tiling))) => Some(natural.with_tile(tile, tiling)),
        _ => natural.at_default_size(),
    }
}

/// In pixels.
pub(super) fn smallest_text(options: &Options) -> f64 {
    let dpi = options.stored_dpi().filter(|_| options.is_physical());
    dpi.map_or(SMALLEST_PIXELS, |dpi| SMALLEST_INCHES * f64::from(dpi))
}

/// Refuses a canvas that no format could take, before anything is drawn on it.
pub(in crate::figure) fn check_canvas(canvas: Size) -> Result<()> {
    limits::PIXEL_SIDE
        .check(canvas.max_side() as u64)
        .map_err(|error| error.with_hint("ask for a smaller size"))
}

/// A view as it is when nothing is asked of its size.
struct Natural<'a> {
    fitter: &'a Fitter<'a>,
    fit: Fit,
    shape: Size,
}

impl<'a> Natural<'a> {
    fn of(fitter: &'a Fitter<'a>) -> Self {
        let NaturalLimits { height, scale } = fitter.view.natural_limits();
        // Larger text needs a taller page.
        let tallest = (height * fitter.options.text_scale.max(1.0)).min(LONGER_SIDE);
        let start = Fit { room: Size::new(LONGER_SIDE, tallest), scale, ..Fit::FREE };
        let fit = fitter.best(start, 0..fitter.view.arrangements()).unwrap_or(Fit::FREE);
        Self { fitter, fit, shape: fitter.measure(&fit) }
    }

    /// What brings the longer side to its default length.
    fn zoom(&self) -> f64 {
        LONGER_SIDE / self.shape.max_side()
    }

    fn arrangements(&self, may_change: bool) -> Range<usize> {
        if may_change {
            0..self.fitter.view.arrangements()
        } else {
            self.fit.arrangement..self.fit.arrangement + 1
        }
    }

    /// Where a search in real pixels starts.
    fn start(&self, room: Size, unit: f64) -> Fit {
        let options = self.fitter.options;
        Fit {
            room,
            unit,
            snap_px: options.snap_px(),
            smallest_text: smallest_text(options),
            scale: room.max_side(),
            ..self.fit
        }
    }

    fn rounded_up(&self, side: f64) -> f64 {
        let snap_px = self.fitter.options.snap_px();
        (side / snap_px - SLACK).ceil().max(1.0) * snap_px
    }

    fn at_default_size(&self) -> Option<(Fit, Size)> {
        match (self.zoom() <= NEAR_ENOUGH, self.shape.width >= self.shape.height) {
            (true, true) => {
                Some((self.fit, Size::new(LONGER_SIDE, self.rounded_up(self.shape.height))))
            }
            (true, false) => {
                Some((self.fit, Size::new(self.rounded_up(self.shape.width), LONGER_SIDE)))
            }
            (false, true) => self.at_width(LONGER_SIDE),
            (false, false) => self.at_height(LONGER_SIDE),
        }
    }

    fn at_width(&self, width: f64) -> Option<(Fit, Size)> {
        let mut start = self.start(Size::new(width, f64::INFINITY), width / self.shape.width);
        // Where larger text drops labels, the drawing may grow into the room that they leave.
        start.scale = self.fit.scale * start.unit * self.fitter.crowding(&start).max(NEAR_ENOUGH);
        let reflows = self.fitter.view.reflows() && self.fitter.is_crowded(&start);
        let mut fit = self.fitter.best(start, self.arrangements(reflows))?;
        let tallest = width * TALLEST_REFLOW.max(self.shape.height / self.shape.width);
        if reflows && self.fitter.measure(&fit).height > tallest {
            let start = Fit { room: Size::new(width, tallest), ..start };
            let lower = self.fitter.best(start, self.arrangements(true));
            fit = lower.filter(|lower| lower.detail >= fit.detail).unwrap_or(fit);
        }
        Some((fit, Size::new(width, self.rounded_up(self.fitter.measure(&fit).height))))
    }

    fn at_height(&self, height: f64) -> Option<(Fit, Size)> {
        let unit = height / self.shape.height;
        let room = Size::new(self.rounded_up(self.shape.width * unit), height);
        let fit = self.fitter.best(self.start(room, unit), self.arrangements(false))?;
        let width = if self.fitter.options.bare {
            self.rounded_up(self.fitter.measure(&fit).width)
        } else {
            room.width
        };
        Some((fit, Size::new(width, height)))
    }

    fn in_room(&self, room: Size) -> Option<(Fit, Size)> {
        let by_area = (room.area() / self.shape.area()).sqrt();
        let by_fitting = (room.width / self.shape.width).min(room.height / self.shape.height);
        let by_longer_side = room.max_side() / self.shape.max_side();
        let unit = by_area.min(by_fitting * MOST_UNIT_GAIN).min(by_longer_side);
        let attempt = |share: &f64| {
            let start = Fit { has_side_column: is_wide(room), ..self.start(room, unit * share) };
            self.fitter.best(start, self.arrangements(true))
        };
        let better = |kept: Fit, next: Fit| {
            let gains_scale = next.scale * next.unit > kept.scale * kept.unit * REARRANGING_GAIN;
            if next.detail > kept.detail || (next.detail == kept.detail && gains_scale) {
                next
            } else {
                kept
            }
        };
        Some((TEXT_REDUCTIONS.iter().filter_map(attempt).reduce(better)?, room))
    }

    /// The canvas is whatever holds tiles of this size. A design unit is a pixel at the typical one.
    fn with_tile(&self, tile: f64, tiling: Tiling) -> (Fit, Size) {
        // Text grows more slowly than a picture that has outgrown its page.
        let growth = if tiling.keeps_labels { 0.0 } else { tile / self.fit.scale };
        let unit = (tile / tiling.typical)
            .max(growth.min(growth.sqrt()))
            .max(SMALLEST_PIXELS / TextSize::NOTE.units());
        let detail = if self.fitter.options.bare { Detail::Bare } else { Detail::Full };
        let fit = Fit {
            scale: tile,
            detail,
            has_heading: self.fitter.wants_heading(),
            ..self.start(Size::INFINITY, unit)
        };
        (fit, self.fitter.measure(&fit).ceil())
    }
}
