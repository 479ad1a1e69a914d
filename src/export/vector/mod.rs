//! SVG and PDF: scenes as paths, with text as outlines.

mod pdf;
mod pdf_stream;
mod strands;
mod svg;

pub(super) use pdf::{page_size, write_pdf};
pub(super) use svg::write_svg;

/// Coordinates are written in hundredths of a pixel.
const PARTS: f64 = 100.0;
