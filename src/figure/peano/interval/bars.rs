//! What the bars of a value and of a point have in common.

use kurbo::{Point, Rect, Vec2};

use crate::color::Color;
use crate::layout::{Align, Block, Page, TextSize};
use crate::scene::marks;
use crate::scene::{Item, Ramp};

/// In units of text.
pub(super) const HEIGHT: f64 = 36.0;
pub(super) const LABEL_HEIGHT: f64 = 27.0;
const POINTER: f64 = 14.0;
const FINDING_GAP: f64 = 14.0;

/// From a pointer's centre to the bar, in its lengths.
const POINTER_LIFT: f64 = 0.72;

/// How much of its colour an unmarked stretch keeps.
const PALE: f64 = 0.28;

/// A marked piece is at least this many units wide.
const THINNEST_PIECE: f64 = 3.0;

pub(super) fn pale(color: Color, behind: Color) -> Color {
    color.faded(PALE).laid_on(behind)
}

/// Text that can be read on `fill`.
pub(super) fn ink_on(page: &Page<'_>, fill: Color) -> Color {
    let (text, paper) = (page.theme.text, page.options.paper());
    if text.contrast(fill) >= paper.contrast(fill) { text } else { paper }
}

/// The part of `bar` between two shares, on whole pixels.
pub(super) fn stretch(page: &Page<'_>, bar: Rect, [from, to]: [f64; 2]) -> Rect {
    let width = ((to - from) * bar.width()).max(page.px(THINNEST_PIECE)).max(2.0);
    let x0 = (bar.x0 + (from + to) / 2.0 * bar.width() - width / 2.0)
        .clamp(bar.x0, (bar.x1 - width).max(bar.x0));
    Rect { x0, x1: x0 + width, ..bar }.round()
}

/// A pale bar in the colours of `ramp`.
pub(super) fn gradient(page: &Page<'_>, bar: Rect, ramp: &Ramp) -> Vec<Item> {
    let count = ramp.colors().len() as f64;
    let band = |(color, level): (&Color, u32)| {
        // Each band runs on under the next, so that there is no seam.
        let [x0, x1] = [level, level + 2]
            .map(|level| bar.x0 + bar.width() * (f64::from(level) / count).min(1.0));
        Item::area(Rect { x0, x1, ..bar }.round(), pale(*color, page.options.paper()))
    };
    ramp.colors().iter().zip(0..).map(band).collect()
}

/// An arrowhead that points down at `share` of the way along `bar`.
pub(super) fn pointer(page: &Page<'_>, bar: Rect, share: f64) -> Item {
    let length = page.beside_text(POINTER);
    let at = Point::new(bar.x0 + share * bar.width(), bar.y0 - POINTER_LIFT * length);
    marks::arrowhead(at, Vec2::new(0.0, 1.0), length, page.theme.text)
}

/// `label` above `bar`, as near to `share` of the way as its width allows, and `lift` pixels up.
pub(super) fn above(label: Block<'_>, bar: Rect, share: f64, lift: f64) -> Vec<Item> {
    let left = (bar.x0 + share * bar.width() - label.size.width / 2.0)
        .min(bar.x1 - label.size.width)
        .max(bar.x0);
    let top = bar.y0 - lift - label.size.height;
    label.items_at(Point::new(left, top))
}

/// The values at the two ends of `bar`, unless they are too long for it.
pub(super) fn ends(page: &Page<'_>, bar: Rect, values: [&str; 2]) -> Vec<Item> {
    let [left, right] = values.map(|text| page.text(text, page.muted(TextSize::NOTE)));
    let labels = left.opposite(right, bar.width(), page.beside_text(HEIGHT), Align::Start);
    if labels.size.width > bar.width() + 1.0 {
        Vec::new()
    } else {
        labels.items_at(Point::new(bar.x0, bar.y1 + page.px(2.0)))
    }
}

/// `bars` over two lines that say what they show.
pub(super) fn with_finding<'a>(
    page: &Page<'a>,
    bars: Block<'a>,
    [lead, result]: [String; 2],
) -> Block<'a> {
    let lines = [(lead, page.muted(TextSize::BODY)), (result, page.bold(TextSize::BODY))]
        .map(|(text, style)| page.paragraph(&text, style, page.width));
    Block::column([bars, Block::stack(lines)], page.beside_text(FINDING_GAP), Align::Start)
}
