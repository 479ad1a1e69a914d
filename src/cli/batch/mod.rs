//! `gridreel batch`: a manifest's rows become the same jobs that flags do.

mod json;
mod keys;
mod row;
mod toml;

use std::path::Path;
use std::sync::Arc;

use super::args::BatchArgs;
use super::console::Console;
use super::failure::{Code, Failure, Outcome};
use super::run::{Batch, Entry, Runner};
use super::source::Source;
use super::tidy::tidied;
use keys::JobMaker;
use row::Row;

const MOST_JOBS: usize = 250_000;

/// The text of one job is parsed as a whole, and parsers take many times its size.
const MOST_JOB_BYTES: usize = 2 << 20;

/// Each job's first line, and its keys or what is wrong with them.
type Rows<'a> = Box<dyn Iterator<Item = (usize, Outcome<Row>)> + 'a>;

pub(super) fn run(args: &BatchArgs, threads: usize) -> Outcome<Code> {
    let source = Source::new(args.manifest.as_deref(), Path::new(""));
    let entries = entries(args, &source)?;
    let batch = Batch {
        name: source.to_string(),
        path: source.path(),
        is_json: args.process.json,
        is_dry_run: args.dry_run,
    };
    Runner::new(&Console::new(args.process.quiet), threads).run(entries, Some(&batch))
}

fn entries(args: &BatchArgs, source: &Source) -> Outcome<Vec<Entry>> {
    let text = tidied(&source.read("a TOML or JSON Lines manifest")?);
    let (defaults, rows) = read(&text).map_err(|failure| failure.within(source))?;
    let folder = if let Source::File(path) = source { path.parent() } else { None };
    let mut maker = JobMaker::new(defaults, folder.unwrap_or(Path::new("")))
        .map_err(|failure| failure.within(source))?;
    let entries = rows.zip(1..).map(|((line, row), number)| {
        let job = row.and_then(|row| maker.job(&row)).map(|mut job| {
            job.is_json |= args.process.json;
            job.is_quiet |= args.process.quiet;
            Arc::new(job)
        });
        Entry {
            place: Some((number, line)),
            job,
            is_skipped: args.shard.is_some_and(|shard| !shard.holds(number)),
        }
    });
    let entries: Vec<Entry> = entries.take(MOST_JOBS + 1).collect();
    check_job_count(entries.len())?;
    if entries.is_empty() {
        let hint = "write a [[job]] table, or a JSON object on a line, for each job";
        return Err(Failure::input(format!("{source} holds no job")).with_hint(hint));
    }
    Ok(entries)
}

/// The defaults and the jobs. The format is told by content.
fn read(text: &str) -> Outcome<(Row, Rows<'_>)> {
    if text.trim_start().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{')) {
        return Err(Failure::input("this is a JSON array")
            .with_hint("write JSON Lines: one object on each line, with no commas between"));
    }
    let mut starts =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let is_json = starts
        .find(|line| line.starts_with(['{', '[']) || line.contains('='))
        .is_some_and(|line| line.starts_with('{'));
    if is_json { Ok((Row::default(), json::read(text)?)) } else { toml::read(text) }
}

fn check_job_count(count: usize) -> Outcome<()> {
    if count <= MOST_JOBS {
        return Ok(());
    }
    Err(Failure::input(format!("the manifest is past the limit of {MOST_JOBS} jobs"))
        .with_hint("split it into several"))
}

fn check_job_size(text: &str) -> Outcome<()> {
    match text.len() {
        bytes if bytes > MOST_JOB_BYTES => Err(Failure::input(format!(
            "{bytes} bytes in one job is past the limit of {MOST_JOB_BYTES}"
        ))),
        _ => Ok(()),
    }
}
