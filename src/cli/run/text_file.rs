//! Text answers on their way to a file, which the cases of a job may share.

use std::io::Write;
use std::path::Path;

use super::origin::Origin;
use crate::error::Result;
use crate::export::{OutputFile, cannot_write};
use crate::job::Record;

#[derive(Default)]
pub(super) struct TextFile {
    /// The lines of the cases before the last.
    lines: Vec<u8>,
    /// A file of nothing but failures is not written.
    has_answer: bool,
}

impl TextFile {
    /// Adds the answer of the next case, and writes the file if that is its last.
    pub fn add(&mut self, origin: &Origin, record: &Record) -> Result<()> {
        let job = origin.job().filter(|job| job.picture().is_none());
        let Some(path) = job.and_then(|_| origin.path(None)) else { return Ok(()) };
        self.has_answer |= record.error.is_none();
        if !origin.ends_file() {
            return record.write_text(
                origin.id.as_ref(),
                self.lines.is_empty(),
                true,
                &mut self.lines,
            );
        }
        let file = std::mem::take(self);
        if file.has_answer { file.write(&path, record, origin) } else { Ok(()) }
    }

    fn write(&self, path: &Path, last: &Record, origin: &Origin) -> Result<()> {
        let mut file = OutputFile::create(path)?;
        file.write_all(&self.lines).map_err(|cause| cannot_write(path, &cause))?;
        last.write_text(origin.id.as_ref(), self.lines.is_empty(), origin.count > 1, &mut file)
            .map_err(|error| error.within(path.display()))?;
        file.finish()
    }
}
