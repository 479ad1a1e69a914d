//! Doing jobs. Each is opened into its cases; cases run in parallel and are reported in order.

mod case;
mod claims;
mod draw;
mod memory;
mod ordered;
mod record;
mod rehearsal;
mod report;
mod sokoban;

use std::path::Path;
use std::sync::Arc;

use super::console::Console;
use super::failure::{Code, Outcome};
use super::job::Job;
use case::{Case, Task};
use claims::Claims;
use memory::MemoryBudget;
use report::Reporter;

/// A job as it was asked for, or what is wrong with it.
pub(super) struct Entry {
    /// Its position in the manifest, from 1, and the line where it starts.
    pub place: Option<(usize, usize)>,
    pub job: Outcome<Arc<Job>>,
    /// Whether another shard does it. Its files still count when clashes are looked for.
    pub is_skipped: bool,
}

impl Entry {
    pub fn alone(job: Job) -> Self {
        Self { place: None, job: Ok(Arc::new(job)), is_skipped: false }
    }
}

/// What a batch adds to its jobs.
pub(super) struct Batch<'a> {
    pub name: String,
    pub path: &'a Path,
    pub is_json: bool,
    pub is_dry_run: bool,
}

pub(super) struct Runner<'a> {
    console: &'a Console,
    threads: usize,
}

/// What the cases of one run share.
struct Shared<'a> {
    console: &'a Console,
    claims: Claims,
    memory: MemoryBudget,
    is_dry_run: bool,
    is_batch: bool,
}

impl<'a> Runner<'a> {
    pub fn new(console: &'a Console, threads: usize) -> Self {
        Self { console, threads }
    }

    pub fn run(&self, mut entries: Vec<Entry>, batch: Option<&Batch<'_>>) -> Outcome<Code> {
        let claims = Claims::new(&entries, batch.map(|batch| batch.path))?;
        let is_dry_run = batch.is_some_and(|batch| batch.is_dry_run);
        let shared = Shared {
            console: self.console,
            claims,
            memory: MemoryBudget::default(),
            is_dry_run,
            is_batch: batch.is_some(),
        };
        entries.retain(|entry| !entry.is_skipped);
        let mut reporter = Reporter::new(&shared, batch, &entries);
        let opened = entries.into_iter().flat_map(|entry| {
            let tasks = Task::open(entry);
            // Only now, so that the bar does not cover a prompt for input.
            self.console.start_progress();
            tasks
        });
        let work = |position: usize, Task { origin, case }: Task| {
            let turn = shared.claims.turn(position);
            let record =
                case.map_or_else(Into::into, |case: Case| case.run(&origin, &shared, turn));
            (origin, record)
        };
        let ended = ordered::map(opened, self.threads, work, |(origin, record)| {
            reporter.report(&origin, record)
        });
        reporter.finish(ended)
    }
}
