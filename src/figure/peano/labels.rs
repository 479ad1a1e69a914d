//! A curve's labels: its heading, its iteration and its grid.

use kurbo::{Line, Rect, Vec2};

use crate::curve::Curve;
use crate::layout::{Align, Block, Heading, Page, TextSize};
use crate::scene::Item;
use crate::scene::marks;
use crate::wording::Wording;

const GAP: f64 = 16.0;

/// The arrow between two iterations: its place, its line and its head, in units of text.
const ARROW_WIDTH: f64 = 36.0;
const ARROW_LINE: f64 = 2.4;
const ARROW_HEAD: f64 = 11.0;

/// Whose curve it is.
pub(super) fn author(curve: &Curve) -> &'static str {
    if curve.path().is_hilbert() { "Hilbert" } else { "Peano" }
}

pub(super) fn heading(curve: &Curve, words: &Wording) -> Heading {
    match curve.iteration() {
        Some(_) if curve.path().is_hilbert() => {
            Heading::new(words.peano.hilbert_title, words.peano.hilbert_subtitle)
        }
        Some(_) => Heading::new(words.peano.title, words.peano.subtitle),
        None => Heading::new(words.peano.grid_title, words.peano.grid_subtitle),
    }
}

pub(super) fn block_count(curve: &Curve) -> u64 {
    curve.at_iteration(1).map_or(1, |order| order.cell_count())
}

/// Such as "27 × 27 = 729 cells".
pub(super) fn grid_size(curve: &Curve, words: &Wording) -> String {
    let cells = words.peano.cells(curve.cell_count());
    let [columns, rows] = [curve.columns(), curve.rows()].map(|side| words.numbers.whole(side));
    format!("{columns} × {rows} = {cells}")
}

/// What a player calls the step that ends on `curve`.
pub(super) fn step_name(curve: &Curve, words: &Wording) -> String {
    curve.iteration().map(|n| format!("n = {n}: ")).unwrap_or_default() + &grid_size(curve, words)
}

/// "n = 3", unless the curve has no iterations.
pub(super) fn iteration_label<'a>(page: &Page<'a>, curve: &Curve) -> Option<Block<'a>> {
    curve.iteration().map(|n| page.text(&format!("n = {n}"), page.bold(TextSize::LARGE)))
}

pub(super) fn size_label<'a>(page: &Page<'a>, curve: &Curve, width: f64) -> Block<'a> {
    let style = page.muted(TextSize::LABEL);
    page.paragraph(&grid_size(curve, page.words), style, width)
}

/// The iteration and the size of its grid.
pub(super) fn caption<'a>(page: &Page<'a>, curve: &Curve, width: f64) -> Block<'a> {
    in_line(page, [iteration_label(page, curve), Some(size_label(page, curve, width))], width)
}

/// Such as "n = 2 → 3", and a `note` on what is happening.
pub(super) fn step_caption<'a>(page: &Page<'a>, n: u32, note: &str, width: f64) -> Block<'a> {
    let (style, unit) = (page.bold(TextSize::LARGE), page.beside_text(1.0));
    let (from, to) =
        (page.text(&format!("n = {}", n - 1), style), page.text(&n.to_string(), style));
    let (ink, head) = (page.theme.text, ARROW_HEAD * unit);
    let arrow = Block::drawing((ARROW_WIDTH * unit, from.size.height), move |rect: Rect| {
        let line = Line::new(
            (rect.x0 + head * 0.7, rect.center().y),
            (rect.x1 - head * 1.2, rect.center().y),
        );
        [
            Item::line(line, ARROW_LINE * unit, ink),
            marks::arrowhead(line.p1, Vec2::new(1.0, 0.0), head, ink),
        ]
    });
    let note = page.text(note, page.muted(TextSize::LABEL));
    in_line(page, [Some(Block::row([from, arrow, to], 0.0, Align::Start)), Some(note)], width)
}

fn in_line<'a>(page: &Page<'a>, labels: [Option<Block<'a>>; 2], width: f64) -> Block<'a> {
    Block::flow(
        labels.into_iter().flatten(),
        width,
        (page.beside_text(GAP), 0.0).into(),
        Align::Baseline,
    )
}
