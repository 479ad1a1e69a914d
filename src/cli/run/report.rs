//! Results, in order: answers to standard output and to text files, faults to standard error.

use std::io::{self, Write};

use super::origin::{Origin, Place};
use super::record::Record;
use super::text_file::{TextFile, write_curve};
use super::{Batch, Entry, Shared};
use crate::cli::failure::{Code, Failure, Fallible};
use crate::cli::job::Job;

pub(super) struct Reporter<'a> {
    shared: &'a Shared<'a>,
    batch: Option<&'a Batch<'a>>,
    code: Code,
    /// Whether any job prints answers, and whether any writes a file.
    has_answers: bool,
    has_files: bool,
    jobs_done: usize,
    job_count: usize,
    text_file: TextFile,
}

impl<'a> Reporter<'a> {
    pub fn new(shared: &'a Shared<'a>, batch: Option<&'a Batch<'a>>, entries: &[&Entry]) -> Self {
        let jobs = || entries.iter().flat_map(|entry| &entry.job);
        Self {
            shared,
            batch,
            code: Code::Done,
            has_answers: jobs().any(|job| job.prints_answer()),
            has_files: jobs().any(|job| !job.destination.is_stdout()),
            jobs_done: 0,
            job_count: entries.len(),
            text_file: TextFile::default(),
        }
    }

    /// An error ends the run: standard output has failed, or a signal has arrived.
    pub fn report(&mut self, origin: &Origin, mut record: Record) -> Fallible<()> {
        let job = origin.job;
        if let Some(job) = job.filter(|job| job.destination.picture().is_none())
            && let Err(failure) =
                self.text_file.add(job, origin, self.shared.is_dry_run, &mut record)
        {
            record.fail(failure);
        }
        if let Some(failure) = record.failure.as_ref().filter(|failure| failure.code == Code::Done)
        {
            return Err(failure.clone());
        }
        self.complain(origin, &record);
        match self.print_result(origin, &record) {
            // Nobody reads the answers any more, but the files are still wanted.
            Err(failure) if failure.code == Code::Done && self.has_files => {}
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

    pub fn finish(self, ended: Fallible<()>) -> Fallible<Code> {
        match ended {
            Err(failure) if failure.code != Code::Done => Err(failure),
            _ => Ok(self.code),
        }
    }

    fn print_result(&self, origin: &Origin, record: &Record) -> Fallible<()> {
        let job = origin.job;
        if job.map_or(self.batch.is_some_and(|batch| batch.is_json), |job| job.is_json) {
            return self.print(&record.to_json(origin.job_number(), origin.number));
        }
        if self.shared.is_dry_run || !job.map_or(self.has_answers, Job::prints_answer) {
            return Ok(());
        }
        if let Some(line) = record.shown_line(origin.count > 1 || self.job_count > 1) {
            self.print(line)?;
        }
        let Some((curve, job)) = record.curve.zip(job) else { return Ok(()) };
        self.shared.console.aside(|| write_curve(curve, job.destination.kind, io::stdout().lock()))
    }

    fn print(&self, line: &str) -> Fallible<()> {
        self.shared.console.aside(|| writeln!(io::stdout(), "{line}")).map_err(Failure::from_stdout)
    }

    /// What goes before a message, to say which job and case it is about.
    fn place(&self, origin: &Origin, record: &Record) -> String {
        let names_line = record.failure.as_ref().is_some_and(|failure| failure.names_line);
        let job = self.batch.zip(origin.place).map(|(Batch { name, .. }, Place { job, line })| {
            match names_line {
                true => format!("{name}, job {job}, "),
                false => format!("{name}, job {job}, line {line}: "),
            }
        });
        let is_among_others = origin.count > 1 || origin.number > Some(1);
        let case =
            origin.number.filter(|_| is_among_others).map(|number| format!("case {number}: "));
        job.into_iter().chain(case).collect()
    }

    fn complain(&mut self, origin: &Origin, record: &Record) {
        let (console, place) = (self.shared.console, self.place(origin, record));
        if origin.job.is_some_and(|job| !job.is_quiet) {
            record.warnings.iter().for_each(|warning| console.warning(&place, warning));
        }
        if let Some(advice) = record.gave_up {
            console.warning(
                &place,
                &format!("the search gave up, and the level may still have a solution; {advice}"),
            );
            self.code = self.code.combined(Code::GaveUp);
        }
        if let Some(failure) = &record.failure {
            console.error(&place, failure);
            self.code = self.code.combined(failure.code);
        }
    }
}
