//! `gridreel batch`: a manifest's rows become the same jobs that flags do.

mod json;
mod keys;
mod limits;
mod row;
mod suggestion;
mod toml;

use std::path::Path;

use super::args::BatchArgs;
use super::console::Console;
use super::failure::{Code, Failure, Fallible};
use super::run::{Batch, Entry, Place, Runner};
use super::source::Source;
use super::tidy::tidied;
use keys::JobMaker;
use limits::{MOST_JOBS, check_job_count};
use row::{Row, Rows};

pub(super) fn run(args: &BatchArgs, threads: usize) -> Fallible<Code> {
    let source = Source::new(args.manifest.as_deref(), Path::new(""));
    let entries = entries(args, &source)?;
    let batch = Batch {
        name: source.to_string(),
        path: source.path(),
        is_json: args.process.json,
        is_dry_run: args.dry_run,
    };
    Runner::new(&Console::new(args.process.quiet), threads).run(&entries, Some(&batch))
}

fn entries(args: &BatchArgs, source: &Source) -> Fallible<Vec<Entry>> {
    let text = tidied(&source.read("a TOML or JSON Lines manifest")?);
    let (defaults, rows) = read(&text).map_err(|failure| failure.within(source))?;
    let folder = if let Source::File(path) = source { path.parent() } else { None };
    let mut maker = JobMaker::new(defaults, folder.unwrap_or(Path::new("")))
        .map_err(|failure| failure.within(source))?;
    let entries = rows.zip(1..).map(|((line, row), number)| {
        let job = row.and_then(|row| maker.job(&row)).map(|mut job| {
            job.is_json |= args.process.json;
            job.is_quiet |= args.process.quiet;
            Box::new(job)
        });
        Entry {
            place: Some(Place { job: number, line }),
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
fn read(text: &str) -> Fallible<(Row, Rows<'_>)> {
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
