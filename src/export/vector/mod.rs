//! SVG and PDF: scenes as paths. Text is outlines in SVG, and text in PDF.

mod pdf;
mod svg;

pub(super) use pdf::{Pdf, page_size, write_pdf};
pub(super) use svg::{Document, write_svg};

/// A document is built in memory, at about 40 bytes a vertex.
pub(super) const PEAK_BYTES: u64 = 40 * crate::limits::VECTOR_VERTICES.most;

/// Coordinates are written in hundredths of a pixel.
const PARTS: f64 = 100.0;
