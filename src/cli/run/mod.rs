//! Doing jobs. Each is opened into its cases; cases run in parallel and are reported in order.

mod bound_file;
mod case;
mod claims;
mod memory;
mod names;
mod ordered;
mod origin;
mod report;
mod searches;
mod text_file;

use std::path::PathBuf;

use super::args::Shard;
use super::code::Code;
use super::console::Console;
use crate::error::{Error, Result};
use crate::job::{Case, Record, Source, Task};
use claims::Claims;
use memory::MemoryBudget;
use report::Reporter;

/// A job as it was asked for, or what is wrong with it.
pub(super) struct Entry {
    /// `None` outside a batch.
    pub place: Option<Place>,
    pub task: std::result::Result<Box<Task>, Box<Error>>,
}

/// Where a job is in its manifest. Both count from 1.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub job: usize,
    pub line: usize,
}

/// What a batch adds to its jobs.
pub(super) struct Batch {
    pub source: Source,
    pub shard: Option<Shard>,
    pub is_json: bool,
    pub is_dry_run: bool,
    /// The folder in which a Python `Figure` keeps what has been searched.
    pub searches: Option<PathBuf>,
}

/// What the cases of one run share.
struct Shared<'a> {
    console: &'a Console,
    batch: Option<&'a Batch>,
    memory: MemoryBudget,
    is_dry_run: bool,
}

pub(super) fn run(
    entries: &[Entry],
    batch: Option<&Batch>,
    console: &Console,
    threads: usize,
) -> Result<Code> {
    // The files of other shards count too.
    let claims = Claims::new(entries, batch.and_then(|batch| batch.source.path()))?;
    let Shard { first, count } =
        batch.and_then(|batch| batch.shard).unwrap_or(Shard { first: 1, count: 1 });
    let entries: Vec<&Entry> = entries.iter().skip(first - 1).step_by(count).collect();
    let is_dry_run = batch.is_some_and(|batch| batch.is_dry_run);
    let shared = Shared { console, batch, memory: MemoryBudget::default(), is_dry_run };
    let mut reporter = Reporter::new(&shared, &entries);
    // The clock starts only now, so that the bar does not cover a prompt for input.
    let cases = entries.into_iter().flat_map(case::open).inspect(|_| console.start_progress());
    let ended = ordered::map(
        cases,
        threads,
        |(origin, case)| origin.is_bound().then(|| lead(case.as_ref().map_or(0, Case::squares))),
        |position, (origin, case)| {
            let turn = claims.turn(position);
            let record = match case {
                Ok(case) => case::run(&case, &origin, &shared, turn),
                Err(error) => Ok(Record::failed(error)),
            };
            (origin, record)
        },
        |(origin, record)| reporter.report(origin, record),
    );
    reporter.finish(ended)
}

/// How many figures of so many `squares` each thread may keep waiting behind a slow case.
fn lead(squares: u64) -> usize {
    const MOST_FIGURES: u64 = 32;
    const MOST_SQUARES: u64 = 1 << 16;
    (MOST_SQUARES / squares.max(1)).clamp(1, MOST_FIGURES) as usize
}
