//! Pictures on their way to a file that several cases share: a PDF, or a sheet.

use std::io::{self, Write};

use super::case::Origin;
use crate::error::{Error, Result};
use crate::export::OutputFile;
use crate::job::{Binder, CaseId, Record, Task};

#[derive(Default)]
pub(super) struct BoundFile {
    binder: Binder,
    /// `None` before the first case, and for standard output.
    file: Option<OutputFile>,
    /// A file of nothing but failures is not kept.
    has_picture: bool,
    /// Why the file is lost, and with it the cases that were still to go into it.
    fault: Option<Error>,
}

impl BoundFile {
    /// Adds the picture or the gap of the next case, and ends the file if that is its last.
    pub fn add(&mut self, origin: &Origin, record: &mut Record, is_dry_run: bool) -> Result<()> {
        let Some((task, id)) = origin.task.zip(origin.id.as_ref()).filter(|_| origin.is_bound())
        else {
            return Ok(());
        };
        self.has_picture |= record.error.is_none();
        if self.fault.is_none() {
            self.fault = self.write(task, id, record, is_dry_run).err();
        }
        let fault = self.fault.clone();
        if fault.is_some() {
            (self.binder, self.file) = Default::default();
        }
        if origin.ends_file() {
            self.fault = None;
            let is_kept = std::mem::take(&mut self.has_picture);
            self.file.take().filter(|_| is_kept).map_or(Ok(()), OutputFile::finish)?;
        }
        fault.map_or(Ok(()), Err)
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
