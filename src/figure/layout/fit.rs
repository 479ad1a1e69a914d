//! Fitting a view to a canvas.

use kurbo::{Point, Size};

use super::heading::Heading;
use super::page::Runs;
use super::{Align, Block, Detail, Page, Sheet, TypeSize};
use crate::error::{Error, Result};
use crate::figure::Options;
use crate::figure::wording::Wording;
use crate::scene::Weight;

/// The longer side of a picture whose size is not given; also the number of design units on it.
pub(in crate::figure) const LONGER_SIDE: f64 = 1200.0;

const MARGIN: Size = Size::new(56.0, 36.0);
/// A figure without a heading goes into a document, which has margins of its own.
const CAPTIONED_MARGIN: Size = Size::new(24.0, 24.0);
const HEADING_GAP: f64 = 26.0;

/// A heading may be this wide even when the content under it is narrower.
const HEADING_WIDTH: f64 = 720.0;

const SMALLEST_PIXELS: f64 = 10.0;
const SMALLEST_INCHES: f64 = 7.0 / 72.0;

/// Secondary labels go when the floor on text makes it this much larger than designed.
const CROWDED_TEXT: f64 = 1.35;

/// Labels may shrink the drawing to this share of the scale that it would have without them.
const LEAST_DRAWING_SHARE: f64 = 0.36;

/// A later arrangement must allow this much more scale to be chosen over an earlier one.
const REARRANGING_GAIN: f64 = 1.12;

/// A picture that is this near its default size is padded to it instead of being laid out again.
const NEAR_ENOUGH: f64 = 1.04;

/// Text and margins suit a canvas's area, but are at most this much larger than plain fitting gives.
const MOST_UNIT_GAIN: f64 = 1.6;

/// On a canvas of fixed shape, text and margins shrink to one of these shares of their size if that
/// keeps more labels, or gains the drawing more than it costs them.
const TEXT_CONCESSIONS: [f64; 3] = [1.0, 0.88, 0.76];

/// One way of showing a subject.
pub(in crate::figure) trait View {
    /// The title and the subtitle.
    fn heading(&self, words: &Wording) -> (String, String);

    /// The content, when the length that sizes the drawing, such as a tile, is `scale` pixels.
    /// Arrangements are numbered from 0, the most preferred.
    fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, scale: f64) -> Block<'a>;

    fn arrangements(&self) -> usize {
        1
    }

    /// Whether a narrow picture of free height may leave the arrangement of the default size.
    fn reflows(&self) -> bool {
        false
    }

    /// The most height and the most scale that the view takes when it is free to choose, in units.
    fn natural_limits(&self) -> (f64, f64) {
        (LONGER_SIDE, LONGER_SIDE)
    }

    fn tiling(&self) -> Option<Tiling> {
        None
    }
}

/// For a view whose scale is a tile.
#[derive(Clone, Copy)]
pub(in crate::figure) struct Tiling {
    /// The tile in pixels, if the user chose it instead of a size.
    pub asked: Option<f64>,
    /// A picture of default size grows instead of having smaller tiles than this.
    pub smallest: f64,
    /// The tile at which a design unit is one pixel.
    pub typical: f64,
}

/// A view, laid out.
pub(in crate::figure) struct Layout {
    pub canvas: Size,
    pub sheet: Sheet,
    pub title: String,
    pub warnings: Vec<String>,
    fit: Fit,
    runs: Runs,
}

impl Layout {
    /// The page that was chosen, for making the parts that go into slots.
    pub fn page<'a>(&'a self, options: &'a Options) -> Page<'a> {
        self.fit.page(options, &self.runs)
    }

    pub fn scale(&self) -> f64 {
        self.fit.scale
    }

    /// A canvas with nothing on it, for a drawing that fills it all.
    pub fn blank(canvas: Size, title: String) -> Self {
        let fit = Fit { room: canvas, detail: Detail::Bare, ..Fit::FREE };
        Self {
            canvas,
            sheet: Sheet::default(),
            title,
            warnings: Vec::new(),
            fit,
            runs: Runs::default(),
        }
    }
}

/// The choices that make a layout.
#[derive(Clone, Copy)]
struct Fit {
    /// The most that the canvas may be; a side may be infinite.
    room: Size,
    unit: f64,
    smallest_text: f64,
    detail: Detail,
    has_heading: bool,
    arrangement: usize,
    scale: f64,
}

impl Fit {
    const FREE: Self = Self {
        room: Size::INFINITY,
        unit: 1.0,
        smallest_text: 0.0,
        detail: Detail::Full,
        has_heading: true,
        arrangement: 0,
        scale: 1.0,
    };

    fn margin(&self) -> Size {
        match (self.detail, self.has_heading) {
            (Detail::Bare, _) => Size::ZERO,
            (_, true) => MARGIN * self.unit,
            (_, false) => CAPTIONED_MARGIN * self.unit,
        }
    }

    fn page<'a>(&self, options: &'a Options, runs: &'a Runs) -> Page<'a> {
        Page {
            options,
            theme: &options.theme,
            words: options.language.wording(),
            detail: self.detail,
            width: self.room.width - 2.0 * self.margin().width,
            unit: self.unit,
            smallest_text: self.smallest_text,
            runs,
        }
    }
}

pub(in crate::figure) fn lay_out(view: &dyn View, options: &Options) -> Result<Layout> {
    let (own_title, subtitle) = view.heading(options.language.wording());
    let heading = Heading::new(options.title.as_ref().unwrap_or(&own_title), subtitle);
    let fitter = Fitter { view, options, heading, runs: Runs::default() };
    let (fit, canvas) = fitter.choose().ok_or_else(|| {
        Error::usage("the picture does not fit in so small a size")
            .with_hint("ask for a larger size")
    })?;
    crate::figure::check_canvas(canvas)?;
    let (sheet, warnings) = (fitter.paint(&fit, canvas), fitter.warnings(&fit));
    let Fitter { heading, runs, .. } = fitter;
    let title = if heading.title.is_empty() { own_title } else { heading.title };
    Ok(Layout { canvas, sheet, title, warnings, fit, runs })
}

struct Fitter<'a> {
    view: &'a dyn View,
    options: &'a Options,
    heading: Heading,
    runs: Runs,
}

impl Fitter<'_> {
    fn choose(&self) -> Option<(Fit, Size)> {
        let (tallest, largest) = self.view.natural_limits();
        // Larger text needs a taller page.
        let tallest = (tallest * self.options.text_scale.max(1.0)).min(LONGER_SIDE);
        let any = 0..self.view.arrangements();
        let natural = self.best(
            Fit { room: Size::new(LONGER_SIDE, tallest), scale: largest, ..Fit::FREE },
            any.clone(),
        );
        let natural = natural.unwrap_or(Fit { has_heading: self.wants_heading(), ..Fit::FREE });
        let (shape, same) = (self.measure(&natural), natural.arrangement..natural.arrangement + 1);
        let smallest_text = match self.options.stored_dpi().filter(|_| self.options.is_physical()) {
            Some(dpi) => SMALLEST_INCHES * f64::from(dpi),
            None => SMALLEST_PIXELS,
        };
        let sized = |room: Size, unit: f64| Fit {
            room,
            unit,
            smallest_text,
            scale: room.max_side(),
            ..natural
        };
        let rounded_up =
            |side: f64| (side / self.options.grain() - 1e-6).ceil().max(1.0) * self.options.grain();
        let by_width = |width: f64| {
            let mut start = sized(Size::new(width, f64::INFINITY), width / shape.width);
            // Where larger text drops labels, the drawing may grow into the room that they leave.
            start.scale = natural.scale * start.unit * self.crowding(&start).max(NEAR_ENOUGH);
            let reflows = self.view.reflows() && self.crowding(&start) > CROWDED_TEXT;
            let fit = self.best(start, if reflows { any.clone() } else { same.clone() })?;
            Some((fit, Size::new(width, rounded_up(self.measure(&fit).height))))
        };
        let by_height = |height: f64| {
            let unit = height / shape.height;
            let fit = self.best(
                sized(Size::new(rounded_up(shape.width * unit), height), unit),
                same.clone(),
            )?;
            let width = if self.options.bare {
                rounded_up(self.measure(&fit).width)
            } else {
                fit.room.width
            };
            Some((fit, Size::new(width, height)))
        };
        let zoom = LONGER_SIDE / shape.max_side();
        let tiling = self.view.tiling();
        let tile = tiling.and_then(|tiling| {
            tiling.asked.or((natural.scale * zoom < tiling.smallest).then_some(tiling.smallest))
        });
        match (self.options.asked_pixels(), tiling.zip(tile)) {
            ([Some(width), Some(height)], _) => {
                let (room, plain) =
                    (Size::new(width, height), (width / shape.width).min(height / shape.height));
                let unit = (room.area() / shape.area()).sqrt().min(plain * MOST_UNIT_GAIN);
                let unit = unit.min(room.max_side() / LONGER_SIDE * zoom.max(1.0));
                let fits = TEXT_CONCESSIONS
                    .iter()
                    .filter_map(|share| self.best(sized(room, unit * share), any.clone()));
                let is_worth_it = |kept: &Fit, next: &Fit| {
                    let gains_scale =
                        next.scale * next.unit > kept.scale * kept.unit * REARRANGING_GAIN;
                    next.detail > kept.detail || (next.detail == kept.detail && gains_scale)
                };
                Some((
                    fits.reduce(|kept, next| if is_worth_it(&kept, &next) { next } else { kept })?,
                    room,
                ))
            }
            ([Some(width), None], _) => by_width(width),
            ([None, Some(height)], _) => by_height(height),
            (_, Some((tiling, scale))) => {
                // Text grows more slowly than a picture that has outgrown its page.
                let unit = (scale / tiling.typical)
                    .max((scale / natural.scale).sqrt().min(scale / natural.scale))
                    .max(SMALLEST_PIXELS / TypeSize::NOTE.units());
                let detail = if self.options.bare { Detail::Bare } else { Detail::Full };
                let fit = Fit {
                    scale,
                    detail,
                    has_heading: self.wants_heading(),
                    ..sized(Size::INFINITY, unit)
                };
                Some((fit, self.measure(&fit).ceil()))
            }
            _ if zoom <= NEAR_ENOUGH && shape.width >= shape.height => {
                Some((natural, Size::new(LONGER_SIDE, rounded_up(shape.height))))
            }
            _ if zoom <= NEAR_ENOUGH => {
                Some((natural, Size::new(rounded_up(shape.width), LONGER_SIDE)))
            }
            _ if shape.width >= shape.height => by_width(LONGER_SIDE),
            _ => by_height(LONGER_SIDE),
        }
    }

    fn wants_heading(&self) -> bool {
        !self.options.bare && !self.heading.title.is_empty()
    }

    /// How much larger than designed the floor on text makes it.
    fn crowding(&self, fit: &Fit) -> f64 {
        let designed = TypeSize::NOTE.units() * fit.unit * self.options.text_scale.max(1.0);
        fit.smallest_text / designed
    }

    /// The most detailed layout that leaves the drawing a fair scale, up to `start.scale`.
    fn best(&self, start: Fit, arrangements: std::ops::Range<usize>) -> Option<Fit> {
        let attempt = |detail: Detail, has_heading: bool| {
            let fits = arrangements.clone().filter_map(|arrangement| {
                self.largest(Fit { detail, has_heading, arrangement, ..start })
            });
            fits.reduce(
                |kept, next| if next.scale > kept.scale * REARRANGING_GAIN { next } else { kept },
            )
        };
        if self.options.bare {
            return attempt(Detail::Bare, false);
        }
        let alone = attempt(Detail::Unlabelled, false)?;
        let details = [Detail::Full, Detail::Lean, Detail::Unlabelled];
        let details = &details[usize::from(self.crowding(&start) > CROWDED_TEXT)..];
        let mut fits = details.iter().filter_map(|detail| attempt(*detail, self.wants_heading()));
        fits.find(|fit| fit.scale >= alone.scale * LEAST_DRAWING_SHARE).or(Some(alone))
    }

    /// `fit` with the largest scale that stays in its room. Wrapped text makes small scales fail
    /// too, so the search comes down from above before it halves the interval.
    fn largest(&self, fit: Fit) -> Option<Fit> {
        const DESCENT: f64 = 0.8;
        const HALVINGS: usize = 12;
        let fits = |scale: f64| {
            let size = self.measure(&Fit { scale, ..fit });
            size.width <= fit.room.width + 1e-6 && size.height <= fit.room.height + 1e-6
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
    fn parts(&self, fit: &Fit) -> (Option<Block<'_>>, Block<'_>) {
        let page = fit.page(self.options, &self.runs);
        let content = self.view.compose(page, fit.arrangement, fit.scale);
        let width = if page.width.is_finite() {
            page.width
        } else {
            content.size.width.max(page.beside_text(HEADING_WIDTH))
        };
        (fit.has_heading.then(|| self.heading.block(&page, width)).flatten(), content)
    }

    fn measure(&self, fit: &Fit) -> Size {
        let (heading, content) = self.parts(fit);
        Block::column([heading, Some(content)], HEADING_GAP * fit.unit, Align::Start).size
            + fit.margin() * 2.0
    }

    fn paint(&self, fit: &Fit, canvas: Size) -> Sheet {
        let (heading, content) = self.parts(fit);
        let (margin, mut sheet) = (fit.margin(), Sheet::default());
        let left = (canvas.width - content.size.width) / 2.0;
        let mut top = (canvas.height - self.measure(fit).height) / 2.0 + margin.height;
        if let Some(heading) = heading {
            let lines_up = left + heading.size.width <= canvas.width - margin.width;
            let at = Point::new(
                if lines_up { left } else { (canvas.width - heading.size.width) / 2.0 },
                top,
            );
            top += heading.size.height + HEADING_GAP * fit.unit;
            heading.paint(at, &mut sheet);
        }
        content.paint(Point::new(left, top), &mut sheet);
        sheet
    }

    fn warnings(&self, fit: &Fit) -> Vec<String> {
        let mut warnings = Vec::new();
        if self.wants_heading() && !fit.has_heading && self.options.title.is_some() {
            warnings.push("the title does not fit in this size and is left out".to_owned());
        }
        let page = fit.page(self.options, &self.runs);
        let shown = self.heading.title.lines().filter(|_| fit.has_heading);
        let mut missing: Vec<char> =
            shown.flat_map(|line| page.shaped(line, Weight::Bold).missing.clone()).collect();
        missing.sort_unstable();
        missing.dedup();
        if !missing.is_empty() {
            let names: Vec<_> = missing
                .iter()
                .map(|letter| format!("{letter} (U+{:04X})", u32::from(*letter)))
                .collect();
            warnings.push(format!(
                "the font has no glyph for {}: an empty box stands in the title",
                names.join(", ")
            ));
        }
        warnings
    }
}
