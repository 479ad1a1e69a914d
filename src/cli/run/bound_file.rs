//! Pictures on their way to a file that several cases share: a PDF, or a sheet.

use std::io::{self, Write};

use super::origin::Origin;
use crate::error::Result;
use crate::export::OutputFile;
use crate::job::{Binder, CaseId, Record, Task};

#[derive(Default)]
pub(super) struct BoundFile {
    binder: Binder,
    /// `None` before the first case, and for standard output.
    file: Option<OutputFile>,
    /// A file of nothing but failures is not kept.
    has_picture: bool,
}

impl BoundFile {
    /// Adds the picture or the gap of the next case, and ends the file if that is its last.
    pub fn add(&mut self, origin: &Origin, record: &mut Record, is_dry_run: bool) -> Result<()> {
        let Some((task, id)) = origin.task.zip(origin.id.as_ref()).filter(|_| origin.is_bound())
        else {
            return Ok(());
        };
        self.has_picture |= record.error.is_none();
        self.write(task, id, record, is_dry_run)?;
        if !origin.ends_file() {
            return Ok(());
        }
        let is_kept = std::mem::take(&mut self.has_picture);
        self.file.take().filter(|_| is_kept).map_or(Ok(()), OutputFile::finish)
    }

    fn write(
        &mut self,
        task: &Task,
        id: &CaseId,
        record: &mut Record,
        is_dry_run: bool,
    ) -> Result<()> {
        let Some(path) = id.path(&task.job, &[]).filter(|_| !is_dry_run) else {
            let mut stdout = io::stdout();
            let out: Option<&mut dyn Write> = if is_dry_run { None } else { Some(&mut stdout) };
            return self.binder.add(task, id, record, out);
        };
        let file = match &mut self.file {
            Some(file) => file,
            unopened => unopened.insert(OutputFile::create(&path)?),
        };
        self.binder.add(task, id, record, Some(file)).map_err(|error| error.within(path.display()))
    }
}
