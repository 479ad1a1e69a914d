//! Several figures as the pages of one PDF.

use std::io::{self, Write};

use super::encoder_input::EncoderInput;
use super::vector::Pdf;
use super::{Export, Report};
use crate::error::{Error, Result, refuse};
use crate::limits;

/// Every call must be given the same writer.
pub(crate) struct Pages {
    pdf: Pdf,
    /// After a failed write the file has a hole, and cannot go on.
    fault: Option<Error>,
}

impl Pages {
    pub fn new() -> Self {
        Self { pdf: Pdf::new(), fault: None }
    }

    /// Writes a page for each frame of `export`, which is for PDF.
    pub fn add(&mut self, mut export: Export<'_>, out: &mut dyn Write) -> Result<Report> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let plan = export.take_plan()?;
        let pages = limits::PDF_PAGES.check(self.pdf.page_count() + plan.report.frames());
        pages.map_err(|error| {
            error.with_hint("pick fewer with --case, or give each its own file")
        })?;
        let (reel, progress) = (export.reel, &mut export.progress);
        let written = self.pdf.add(EncoderInput { reel, frames: &plan.frames, out, progress });
        self.fault = written.err().map(failure);
        self.fault.clone().map_or(Ok(plan.report), Err)
    }

    pub fn finish(self, out: &mut dyn Write) -> Result<()> {
        self.fault.map_or(Ok(()), Err)?;
        refuse(self.pdf.page_count() == 0, "a PDF needs at least one page")?;
        self.pdf.finish(out).and_then(|()| out.flush()).map_err(failure)
    }
}

fn failure(cause: io::Error) -> Error {
    cause.downcast::<Error>().unwrap_or_else(|cause| Error::io("cannot write the PDF", &cause))
}
