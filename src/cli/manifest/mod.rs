//! Manifests: a file's text becomes rows, and each row the same job that flags make.

mod json;
mod toml;

use std::path::Path;
use std::sync::Arc;

use super::disk::Disk;
use super::run::{Entry, Place};
use crate::error::{Error, Result};
use crate::job::{Fonts, Row, Source, Task, tidied};
use crate::limits;

/// Each job's first line, and its keys or what is wrong with them.
type Rows<'a> = Box<dyn Iterator<Item = (usize, Result<Row>)> + 'a>;

pub(super) fn entries(source: &Source, is_figure: bool) -> Result<Vec<Entry>> {
    let disk = Disk { expected: "a TOML or JSON Lines manifest" };
    let text = source.parse(&disk, |text| Ok(tidied(text)))?;
    let (defaults, rows) = read(&text).map_err(|error| error.within(source))?;
    defaults.check_defaults().map_err(|error| error.within(source))?;
    let folder = if let Source::File(path) = source { path.parent() } else { None };
    let folder: Arc<Path> = folder.unwrap_or(Path::new("")).into();
    let mut fonts = Fonts::default();
    let entries = rows.zip(1..).map(|((line, row), number)| {
        let job = row.and_then(|row| match is_figure {
            true => row.figure_job(Arc::clone(&folder)),
            false => row.job(&defaults, Some(Arc::clone(&folder))),
        });
        let task = job.and_then(|job| Task::sharing(job, &disk, &mut fonts));
        let task = task.map(Box::new).map_err(Box::new);
        Entry { place: Some(Place { job: number, line }), task }
    });
    let entries: Vec<Entry> = entries.take(limits::JOBS.most as usize + 1).collect();
    check_job_count(entries.len())?;
    if entries.is_empty() {
        let hint = "write a [[job]] table, or a JSON object on a line, for each job";
        return Err(Error::input(format!("{source} holds no job")).with_hint(hint));
    }
    Ok(entries)
}

/// The defaults and the jobs. The format is told by content.
fn read(text: &str) -> Result<(Row, Rows<'_>)> {
    if text.trim_start().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{')) {
        return Err(Error::input("this is a JSON array")
            .with_hint("write JSON Lines: one object on each line, with no commas between"));
    }
    let mut starts =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let is_json = starts
        .find(|line| line.starts_with(['{', '[']) || line.contains('='))
        .is_some_and(|line| line.starts_with('{'));
    if is_json { Ok((Row::default(), json::read(text)?)) } else { toml::read(text) }
}

/// Counting stops at the limit, so the error gives no count.
fn check_job_count(count: usize) -> Result<()> {
    let most = limits::JOBS.most;
    if count as u64 <= most {
        return Ok(());
    }
    Err(Error::input(format!("the manifest is past the limit of {most} jobs"))
        .with_hint("split it into several"))
}
