//! Results, in order: answers to standard output and to text files, faults to standard error.

use std::io::{self, Write};

use super::bound_file::BoundFile;
use super::names;
use super::origin::Origin;
use super::text_file::TextFile;
use super::{Entry, Place, Shared};
use crate::cli::cannot_print;
use crate::cli::code::Code;
use crate::error::{Error, Result};
use crate::job::{Job, Record, Slot};

pub(super) struct Reporter<'a> {
    shared: &'a Shared<'a>,
    code: Code,
    /// Whether any job prints answers, and whether any writes a file.
    has_answers: bool,
    has_files: bool,
    jobs_done: usize,
    job_count: usize,
    text_file: TextFile,
    bound_file: BoundFile,
    /// Records that name a file wait here until it is known whether that was written.
    held: Vec<(Origin<'a>, Record)>,
}

/// Whether the answer goes to standard output as text: as the output, or beside a file.
fn prints_answer(job: &Job) -> bool {
    !job.json
        && match job.file() {
            None => job.picture().is_none(),
            Some(_) => !job.quiet && job.command.has_answers(),
        }
}

impl<'a> Reporter<'a> {
    pub fn new(shared: &'a Shared<'a>, entries: &[&Entry]) -> Self {
        let jobs = || entries.iter().flat_map(|entry| &entry.task).map(|task| &task.job);
        Self {
            shared,
            code: Code::Done,
            has_answers: jobs().any(prints_answer),
            has_files: jobs().any(|job| job.file().is_some()),
            jobs_done: 0,
            job_count: entries.len(),
            text_file: TextFile::default(),
            bound_file: BoundFile::default(),
            held: Vec::new(),
        }
    }

    /// The `outcome` is an error if the case's file cannot be had. An error that is returned ends
    /// the run: standard output has failed.
    pub fn report(&mut self, origin: Origin<'a>, outcome: Result<Record>) -> Result<()> {
        let record = match origin.fault.get() {
            // Whatever it had done before the file was lost depends on the threads.
            Some(fault) if origin.is_readable => Record::failed(fault.clone()),
            _ => self.add_to_file(&origin, outcome)?,
        };
        self.count(&origin);
        let is_pending = origin.job().is_some_and(|job| job.json && job.file().is_some())
            && !origin.ends_file()
            && origin.fault.get().is_none();
        self.held.push((origin, record));
        if is_pending {
            return Ok(());
        }
        for (origin, mut record) in std::mem::take(&mut self.held) {
            if let Some(fault) = origin.fault.get().filter(|_| record.error.is_none()) {
                record = record.into_failed(fault.clone());
            }
            match self.print(&origin, record) {
                // Nobody reads the answers any more, but the files are still wanted.
                Err(error) if Code::of(&error) == Code::Done && self.has_files => {}
                printed => printed?,
            }
        }
        Ok(())
    }

    /// Reports the case's own faults, and any that loses its file.
    fn add_to_file(&mut self, origin: &Origin, outcome: Result<Record>) -> Result<Record> {
        let (mut fault, mut record) =
            (outcome.as_ref().err().cloned(), outcome.unwrap_or_default());
        if fault.is_none() && origin.fault.get().is_none() {
            let is_dry_run = self.shared.is_dry_run;
            let added = if is_dry_run { Ok(()) } else { self.text_file.add(origin, &record) };
            fault = added.and_then(|()| self.bound_file.add(origin, &mut record, is_dry_run)).err();
            record.warnings.extend(names::warnings(origin, &record));
        }
        if let Some(end) = record.error.iter().chain(&fault).find(|own| Code::of(own) == Code::Done)
        {
            return Err(end.clone());
        }
        self.complain(origin, &record);
        if let Some(fault) = fault {
            (self.text_file, self.bound_file) = Default::default();
            self.complain(origin, &Record::failed(origin.fault.get_or_init(|| fault).clone()));
        }
        Ok(record)
    }

    /// Moves the bar on.
    fn count(&mut self, origin: &Origin) {
        self.jobs_done += usize::from(origin.is_last());
        let (done, total, noun) = match self.job_count {
            1 => (origin.rank + 1, origin.count, "cases"),
            jobs => (self.jobs_done, jobs, "jobs"),
        };
        self.shared
            .console
            .progress(done as u64, total as u64, || format!("{done}/{total} {noun}"));
    }

    pub fn finish(self, ended: Result<()>) -> Result<Code> {
        match ended {
            Err(error) if Code::of(&error) != Code::Done => Err(error),
            _ => Ok(self.code),
        }
    }

    fn print(&self, origin: &Origin, record: Record) -> Result<()> {
        let Shared { console, batch, is_dry_run, .. } = *self.shared;
        if origin.job().map_or(batch.is_some_and(|batch| batch.is_json), |job| job.json) {
            let json =
                serde_json::to_string(&record.numbered(origin.job_number(), origin.id.as_ref()));
            return console.aside(|| writeln!(io::stdout(), "{}", json?)).map_err(cannot_print);
        }
        if is_dry_run || !origin.job().map_or(self.has_answers, prints_answer) {
            return Ok(());
        }
        let is_output = |job: &&Job| job.file().is_none();
        let slot = Slot {
            id: origin.id.as_ref(),
            is_first: origin.rank == 0,
            is_among_others: origin.count > 1 || self.job_count > 1,
            is_in_collection: origin.job().filter(is_output).is_some_and(Job::writes_collection),
        };
        console.aside(|| record.write_text(slot, io::stdout().lock()))
    }

    /// What goes before a message, to say which job and case it is about.
    fn place(&self, origin: &Origin, record: &Record) -> String {
        let job = self.shared.batch.zip(origin.place).map(|(batch, Place { job, line })| {
            // Only a job that could not be made has its fault on a line of the manifest.
            match origin.task.is_none() && record.error().is_some_and(Error::starts_with_line) {
                true => format!("{}, job {job}, ", batch.source),
                false => format!("{}, job {job}, line {line}: ", batch.source),
            }
        });
        let number = origin.id.as_ref().map(|id| id.number);
        let is_among_others = origin.count > 1 || number > Some(1);
        let case = number.filter(|_| is_among_others).map(|number| format!("case {number}: "));
        let student =
            origin.id.as_ref().and_then(|id| Some(format!("{}: ", id.submission.as_ref()?)));
        job.into_iter().chain(student).chain(case).collect()
    }

    fn complain(&mut self, origin: &Origin, record: &Record) {
        let (console, place) = (self.shared.console, self.place(origin, record));
        // An exit code is explained even to someone who asked for quiet.
        if record.gave_up() || origin.job().is_some_and(|job| !job.quiet) {
            record.warnings.iter().for_each(|warning| console.warning(&place, warning));
        }
        if record.gave_up() {
            self.code = self.code.combined(Code::GaveUp);
        }
        if let Some(error) = record.error() {
            console.error(&place, error);
            self.code = self.code.combined(Code::of(error));
        }
    }
}
