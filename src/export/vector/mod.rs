//! SVG and PDF: scenes as paths, with text as outlines.

mod pdf;
mod pdf_stream;
mod svg;

pub(super) use pdf::{page_size, write_pdf};
pub(super) use svg::write_svg;

/// A document is built in memory, at about 40 bytes a vertex.
pub(super) const PEAK_BYTES: u64 = 40 * crate::limits::VECTOR_VERTICES.most;

/// Coordinates are written in hundredths of a pixel.
const PARTS: f64 = 100.0;
