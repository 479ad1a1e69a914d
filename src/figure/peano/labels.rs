//! A curve's labels: its heading, its iteration and its grid.

use crate::curve::Curve;
use crate::figure::layout::{Align, Block, Page, TextSize, TextStyle};
use crate::figure::wording::Wording;

pub(super) fn heading(curve: &Curve, words: &Wording) -> (String, String) {
    match curve.iteration() {
        Some(_) => (words.peano.title.into(), words.peano.subtitle.into()),
        None => (words.peano.grid_title.into(), words.peano.grid_subtitle.into()),
    }
}

/// Such as "27 × 27 = 729 cells".
pub(super) fn grid_size(curve: &Curve, words: &Wording) -> String {
    let cells = words.peano.cells(curve.cell_count());
    let [columns, rows] = [curve.columns(), curve.rows()].map(|side| words.language.number(side));
    format!("{columns} × {rows} = {cells}")
}

/// "n = 3", unless the curve has no iterations.
pub(super) fn iteration_label<'a>(page: &Page<'a>, curve: &Curve) -> Option<Block<'a>> {
    curve
        .iteration()
        .map(|n| page.text(&format!("n = {n}"), TextStyle::bold(TextSize::LARGE, page.theme.text)))
}

/// The size of the grid, where there is room for it or nothing else to say.
pub(super) fn size_label<'a>(page: &Page<'a>, curve: &Curve, width: f64) -> Option<Block<'a>> {
    let style = TextStyle::regular(TextSize::LABEL, page.theme.muted);
    let is_shown = page.is_full() || curve.iteration().is_none();
    is_shown.then(|| page.paragraph(&grid_size(curve, page.words), style, width, Align::Centre))
}
