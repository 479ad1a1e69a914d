//! A PDF of several figures.

use std::fmt;
use std::io::{BufWriter, Write};

use super::Figure;
use crate::error::{Error, Result};
use crate::export::{Format, Pages, Report};

/// A PDF that takes figures one at a time and writes each at once, so that none need be kept.
/// Each is tagged with its alt text. The document's title is the one that they share, or else the
/// first and the last.
///
/// ```
/// use gridreel::{Document, Options, PeanoFigure, curve::Curve};
///
/// let mut document = Document::new(Vec::new());
/// for n in 1..=3 {
///     document.add(&PeanoFigure::new(Curve::square(n)?).still(&Options::new())?)?;
/// }
/// assert!(document.finish()?.starts_with(b"%PDF"));
/// # Ok::<(), gridreel::Error>(())
/// ```
#[must_use = "the file is incomplete until `finish` is called"]
pub struct Document<W: Write> {
    pages: Pages,
    out: BufWriter<W>,
}

impl<W: Write> Document<W> {
    /// A document that goes to `out`, such as an [`OutputFile`](crate::OutputFile).
    pub fn new(out: W) -> Self {
        Self { pages: Pages::new(), out: BufWriter::new(out) }
    }

    /// Adds a page of the figure's own size, or one for each frame of an animation.
    pub fn add(&mut self, figure: &Figure) -> Result<Report> {
        self.pages.add(figure.export(Format::Pdf), &mut self.out)
    }

    /// Ends the document, which must have a page, and gives the writer back.
    pub fn finish(mut self) -> Result<W> {
        self.pages.finish(&mut self.out)?;
        self.out.into_inner().map_err(|fault| Error::io("cannot write the PDF", fault.error()))
    }
}

impl<W: Write> fmt::Debug for Document<W> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Document").finish_non_exhaustive()
    }
}
