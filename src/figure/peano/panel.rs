//! The panel that a curve lies on.

use kurbo::{BezPath, Rect, Shape, Size};

use super::inking::cell_side;
use crate::curve::Curve;
use crate::layout::{Block, Needs, Page};
use crate::scene::Item;

const PADDING: f64 = 9.0;
const GUIDE_WIDTH: f64 = 2.0;

/// A rectangle gives up at most this share of its size to have cells of whole pixels, which keeps
/// lines crisp and files small.
const MOST_SNAPPING: f64 = 0.06;

/// Cells whose sides differ by less than this share are square.
const SQUARE_ENOUGH: f64 = 1e-9;

/// Guides are left out where the blocks between them are smaller than this in pixels.
const SMALLEST_GUIDED_BLOCK: f64 = 12.0;

/// The rectangle of `curves` when its longer side is `scale`, or a little less if that gives whole
/// pixels to the cells of one of them, the finer the better.
pub(super) fn rectangle(page: &Page<'_>, curves: &[Curve], scale: f64) -> Size {
    let exact = proportions(&curves[0]) * scale;
    let snapped = |curve: &Curve| {
        let cells = Size::new(curve.columns() as f64, curve.rows() as f64);
        let size = cells * cell_side(&curve.path(), exact.to_rect()).floor();
        let has_square_cells =
            (cells.width / cells.height / curve.aspect() - 1.0).abs() < SQUARE_ENOUGH;
        (has_square_cells && size.width >= exact.width * (1.0 - MOST_SNAPPING)).then_some(size)
    };
    let found = curves.iter().rev().find_map(snapped).filter(|_| !page.options.is_physical());
    found.unwrap_or(exact.max(Size::new(1.0, 1.0)))
}

/// A curve's longer side, in units of text: the least, and what is easy to see on a sheet.
const SIDE: [f64; 2] = [150.0, 380.0];

/// What a view needs whose scale is the longer side of a curve, with a `column` for its notes.
pub(super) fn curve_needs(page: &Page<'_>, column: [f64; 2]) -> Needs {
    let [least, easy] = SIDE.map(|units| page.beside_text(units));
    Needs { easy, column: Some(column), ..Needs::new("curves", least) }
}

/// The longer side at which the cells of `curve` have so many pixels.
pub(super) fn side_for_cells(curve: &Curve, pixels: f64) -> f64 {
    pixels / cell_side(&curve.path(), proportions(curve).to_rect())
}

/// The curve's rectangle with a longer side of 1.
pub(super) fn proportions(curve: &Curve) -> Size {
    Size::new(curve.aspect().min(1.0), (1.0 / curve.aspect()).min(1.0))
}

pub(super) fn padding(page: &Page<'_>) -> f64 {
    page.whole(page.px(PADDING))
}

/// `content`, which is as large as the curve's rectangle, on a panel with faint lines between the
/// blocks of the first iteration.
pub(super) fn framed<'a>(page: Page<'a>, curve: Curve, content: Block<'a>) -> Block<'a> {
    if page.is_bare() {
        return content;
    }
    let padding = padding(&page);
    content.padded(padding).backed(move |rect| {
        page.panel(rect).into_iter().chain(guides(&page, &curve, rect, padding))
    })
}

fn guides(page: &Page<'_>, curve: &Curve, panel: Rect, padding: f64) -> Option<Item> {
    curve.iteration().filter(|n| *n > 0)?;
    let (blocks, area) = (curve.at_iteration(1).ok()?, panel.inset(-padding));
    if cell_side(&blocks.path(), area) < SMALLEST_GUIDED_BLOCK {
        return None;
    }
    let width = page.whole(page.px(GUIDE_WIDTH));
    let edges = |start: f64, length: f64, count: u64| {
        (1..count)
            .map(move |line| (start + length * line as f64 / count as f64 - width / 2.0).round())
    };
    let inside = panel.inset(if page.panel_is_indistinct() { -page.hairline() / 2.0 } else { 0.0 });
    let vertical = edges(area.x0, area.width(), blocks.columns())
        .map(|x| Rect::new(x, inside.y0, x + width, inside.y1));
    let horizontal = edges(area.y0, area.height(), blocks.rows())
        .map(|y| Rect::new(inside.x0, y, inside.x1, y + width));
    let color = if page.panel_is_indistinct() { page.theme.grid } else { page.theme.background };
    Some(Item::area(
        vertical.chain(horizontal).flat_map(|line| line.path_elements(0.0)).collect::<BezPath>(),
        color,
    ))
}
