//! Doing jobs. Each is opened into its cases; cases run in parallel and are reported in order.

mod case;
mod claims;
mod draw;
mod links;
mod memory;
mod ordered;
mod origin;
mod record;
mod rehearsal;
mod report;
mod sokoban;
mod task;
mod text_file;

use std::path::Path;

pub(super) use origin::Place;

use super::console::Console;
use super::failure::{Code, Fallible};
use super::job::Job;
use claims::Claims;
use memory::MemoryBudget;
use report::Reporter;
use task::Task;

/// A job as it was asked for, or what is wrong with it.
pub(super) struct Entry {
    /// `None` outside a batch.
    pub place: Option<Place>,
    pub job: Fallible<Box<Job>>,
    /// Whether another shard does it. Its files still count when clashes are looked for.
    pub is_skipped: bool,
}

impl Entry {
    pub fn alone(job: Job) -> Self {
        Self { place: None, job: Ok(Box::new(job)), is_skipped: false }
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

    pub fn run<'e>(&self, entries: &'e [Entry], batch: Option<&Batch<'_>>) -> Fallible<Code> {
        let claims = Claims::new(entries, batch.map(|batch| batch.path))?;
        let is_dry_run = batch.is_some_and(|batch| batch.is_dry_run);
        let shared = Shared {
            console: self.console,
            claims,
            memory: MemoryBudget::default(),
            is_dry_run,
            is_batch: batch.is_some(),
        };
        let entries: Vec<&Entry> = entries.iter().filter(|entry| !entry.is_skipped).collect();
        let mut reporter = Reporter::new(&shared, batch, &entries);
        let opened = entries.into_iter().flat_map(|entry| {
            let tasks = task::open(entry);
            // Only now, so that the bar does not cover a prompt for input.
            self.console.start_progress();
            tasks
        });
        let work = |position: usize, Task { origin, case }: Task<'e>| {
            let turn = shared.claims.turn(position);
            let record = case.map_or_else(Into::into, |case| case.run(&origin, &shared, turn));
            (origin, record)
        };
        let ended = ordered::map(opened, self.threads, work, |(origin, record)| {
            reporter.report(&origin, record)
        });
        reporter.finish(ended)
    }
}
