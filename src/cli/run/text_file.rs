//! Text answers on their way to a file, which the cases of a job may share.

use std::io::Write;
use std::path::Path;

use super::origin::Origin;
use crate::error::Result;
use crate::export::{OutputFile, cannot_write};
use crate::job::{Job, Record, Slot};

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
        let slot = Slot {
            id: origin.id.as_ref(),
            is_first: self.lines.is_empty(),
            is_among_others: origin.count > 1,
            is_in_collection: job.is_some_and(Job::writes_collection),
        };
        if !origin.ends_file() {
            return record.write_text(slot, &mut self.lines);
        }
        let file = std::mem::take(self);
        if file.has_answer { file.write(&path, record, slot) } else { Ok(()) }
    }

    fn write(&self, path: &Path, last: &Record, slot: Slot<'_>) -> Result<()> {
        let mut file = OutputFile::create(path)?;
        file.write_all(&self.lines).map_err(|cause| cannot_write(path, &cause))?;
        last.write_text(slot, &mut file).map_err(|error| error.within(path.display()))?;
        file.finish()
    }
}
