//! Results, in order: answers to standard output and to text files, faults to standard error.

use std::io::{self, Write};

use super::bound_file::BoundFile;
use super::case::Origin;
use super::text_file::TextFile;
use super::{Entry, Place, Shared};
use crate::cli::cannot_print;
use crate::cli::code::Code;
use crate::error::{Error, Result};
use crate::job::{Command, Job, Record};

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
}

/// Whether the answer goes to standard output as text: as the output, or beside a file.
fn prints_answer(job: &Job) -> bool {
    !job.json
        && match job.file() {
            None => job.picture().is_none(),
            Some(_) => !job.quiet && job.command != Command::Peano,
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
        }
    }

    /// An error ends the run: standard output has failed.
    pub fn report(&mut self, origin: &Origin, mut record: Record) -> Result<()> {
        if !self.shared.is_dry_run
            && let Err(error) = self.text_file.add(origin, &record)
        {
            record = record.into_failed(error);
        }
        if let Err(error) = self.bound_file.add(origin, &mut record, self.shared.is_dry_run)
            && record.error != Some(error.clone())
        {
            // The case's own fault is not to be hidden by that of its file.
            self.complain(origin, &record);
            record = record.into_failed(error);
        }
        if let Some(error) = record.error.take_if(|error| Code::of(error) == Code::Done) {
            return Err(error);
        }
        self.complain(origin, &record);
        match self.print(origin, record) {
            // Nobody reads the answers any more, but the files are still wanted.
            Err(error) if Code::of(&error) == Code::Done && self.has_files => {}
            printed => printed?,
        }
        self.jobs_done += usize::from(origin.is_last());
        let (done, total, noun) = match self.job_count {
            1 => (origin.rank + 1, origin.count, "cases"),
            jobs => (self.jobs_done, jobs, "jobs"),
        };
        self.shared
            .console
            .progress(done as u64, total as u64, || format!("{done}/{total} {noun}"));
        Ok(())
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
        let is_among_others = origin.count > 1 || self.job_count > 1;
        console.aside(|| record.write_text(is_among_others, io::stdout().lock()))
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
        job.into_iter().chain(case).collect()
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
