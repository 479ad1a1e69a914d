//! Results, in order: answers to standard output and to text files, faults to standard error.

use std::io::{self, Write};
use std::path::Path;

use gridreel::OutputFile;
use gridreel::curve::Curve;

use super::case::Origin;
use super::record::Record;
use super::{Batch, Entry, Shared, draw};
use crate::cli::failure::{Code, Failure, Outcome};
use crate::cli::interrupt::{self, Interruptible};
use crate::cli::job::{Job, Kind};

pub(super) struct Reporter<'a> {
    shared: &'a Shared<'a>,
    batch: Option<&'a Batch<'a>>,
    code: Code,
    /// Whether any job prints answers, and whether any writes a file.
    has_answers: bool,
    has_files: bool,
    /// How many jobs are done, and how many there are.
    jobs: (u64, u64),
    /// The lines so far of a text file that several cases share, and whether any is an answer.
    lines: (String, bool),
}

impl<'a> Reporter<'a> {
    pub fn new(shared: &'a Shared<'a>, batch: Option<&'a Batch<'a>>, entries: &[Entry]) -> Self {
        let jobs = || entries.iter().flat_map(|entry| &entry.job);
        Self {
            shared,
            batch,
            code: Code::Done,
            has_answers: jobs().any(|job| job.prints_answer()),
            has_files: jobs().any(|job| !job.destination.is_stdout()),
            jobs: (0, entries.len() as u64),
            lines: Default::default(),
        }
    }

    /// An error ends the run: standard output has failed, or a signal has arrived.
    pub fn report(&mut self, origin: &Origin, mut record: Record) -> Outcome<()> {
        let job = origin.job.as_deref();
        if let Some(job) = job.filter(|job| job.destination.picture().is_none())
            && let Err(failure) = self.store(job, origin, &mut record)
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
        self.jobs.0 += u64::from(origin.is_last());
        let ((done, total), noun) = match self.jobs {
            (_, 1) => ((origin.rank.0 as u64 + 1, origin.rank.1 as u64), "cases"),
            jobs => (jobs, "jobs"),
        };
        self.shared.console.progress(done, total, || format!("{done}/{total} {noun}"));
        Ok(())
    }

    pub fn finish(self, ended: Outcome<()>) -> Outcome<Code> {
        match ended {
            Err(failure) if failure.code != Code::Done => Err(failure),
            _ => Ok(self.code),
        }
    }

    fn print_result(&self, origin: &Origin, record: &Record) -> Outcome<()> {
        let job = origin.job.as_deref();
        if job.map_or(self.batch.is_some_and(|batch| batch.is_json), |job| job.is_json) {
            return self.print(&record.to_json(origin.job_number(), origin.number));
        }
        if self.shared.is_dry_run || !job.map_or(self.has_answers, Job::prints_answer) {
            return Ok(());
        }
        line_of(record, origin.rank.1 > 1 || self.jobs.1 > 1)
            .map_or(Ok(()), |line| self.print(line))?;
        let print = |(curve, job): (Curve, &Job)| {
            write_curve(curve, job.destination.kind, io::stdout().lock())
        };
        record.curve.zip(job).map_or(Ok(()), |both| self.shared.console.aside(|| print(both)))
    }

    fn print(&self, line: &str) -> Outcome<()> {
        self.shared.console.aside(|| writeln!(io::stdout(), "{line}")).map_err(Failure::from_stdout)
    }

    fn complain(&mut self, origin: &Origin, record: &Record) {
        let job = self.batch.zip(origin.place).map(|(batch, (number, line))| {
            let names_line =
                record.failure.as_ref().is_some_and(|failure| failure.message.starts_with("line "));
            if names_line {
                format!("{}, job {number}, ", batch.name)
            } else {
                format!("{}, job {number}, line {line}: ", batch.name)
            }
        });
        let is_among_others = origin.rank.1 > 1 || origin.number > Some(1);
        let case =
            origin.number.filter(|_| is_among_others).map(|number| format!("case {number}: "));
        let (console, place) =
            (self.shared.console, job.into_iter().chain(case).collect::<String>());
        if origin.job.as_ref().is_some_and(|job| !job.is_quiet) {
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

    /// Adds a text answer to its file, which is written when its last case is in.
    fn store(&mut self, job: &Job, origin: &Origin, record: &mut Record) -> Outcome<()> {
        let Some((template, path)) = job.destination.path.as_ref().zip(origin.path(None)) else {
            return Ok(());
        };
        self.lines
            .0
            .extend(line_of(record, origin.rank.1 > 1).into_iter().flat_map(|line| [line, "\n"]));
        self.lines.1 |= record.failure.is_none();
        if record.failure.is_none() {
            record.set("output", path.to_string_lossy());
        }
        if !template.has_case() && !origin.is_last() {
            return Ok(());
        }
        let (lines, has_answer) = std::mem::take(&mut self.lines);
        if !has_answer || self.shared.is_dry_run {
            return Ok(());
        }
        let write = || write_file(&path, &lines, record.curve, job.destination.kind);
        if draw::needs_shield(&path) { interrupt::shielded(write) } else { write() }
    }
}

/// A failed case keeps its line, so that those of the others stay aligned.
fn line_of(record: &Record, is_among_others: bool) -> Option<&str> {
    if record.failure.is_some() {
        is_among_others.then_some("error")
    } else {
        record.line.as_deref()
    }
}

fn write_curve(curve: Curve, kind: Kind, out: impl Write) -> Outcome<()> {
    Ok(if kind == Kind::Csv { curve.write_csv(out) } else { curve.write_ascii(out) }?)
}

fn write_file(path: &Path, lines: &str, curve: Option<Curve>, kind: Kind) -> Outcome<()> {
    let mut file = OutputFile::create(path)?;
    file.write_all(lines.as_bytes())
        .map_err(|cause| Failure::input(format!("cannot write {}: {cause}", path.display())))?;
    curve
        .map_or(Ok(()), |curve| write_curve(curve, kind, Interruptible(&mut file)))
        .map_err(|failure| failure.within(path.display()))?;
    Ok(file.finish()?)
}
