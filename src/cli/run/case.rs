//! One case, from its claim on a path to its written picture.

use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::claims::Turn;
use super::origin::Origin;
use super::searches::remembered;
use super::{Entry, Shared};
use crate::cli::disk::{Disk, check_terminal};
use crate::error::Result;
use crate::export::{Export, Report, check_writable};
use crate::job::{Case, Record};
use crate::sokoban::{Level, Solver};

/// Reads a job's input. A job that fails as a whole is one failed case.
pub(super) fn open(entry: &Entry) -> Vec<(Origin<'_>, Result<Case<'_>>)> {
    let task = entry.task.as_deref().map_err(|error| (**error).clone());
    let origin = Origin {
        place: entry.place,
        task: task.as_ref().ok().copied(),
        id: None,
        rank: 0,
        count: 1,
        is_readable: false,
        fault: Arc::default(),
    };
    let cases = task.and_then(|task| {
        check_terminal(&task.job)?;
        task.cases(&Disk::of(&task.job))
    });
    let (count, cases) = match cases {
        Ok(cases) => (cases.len(), cases.into_iter().enumerate()),
        Err(error) => return vec![(origin, Err(error))],
    };
    let mut fault = Arc::default();
    let placed = |(rank, (id, case)): (usize, (_, Result<_>))| {
        let (id, is_readable) = (Some(id), case.is_ok());
        let origin = Origin { id, rank, count, is_readable, fault: Arc::clone(&fault), ..origin };
        if origin.ends_file() {
            fault = Arc::default();
        }
        (origin, case)
    };
    cases.map(placed).collect()
}

/// An error is a fault of the case's file. The case's own goes into its record.
pub(super) fn run(
    case: &Case<'_>,
    origin: &Origin,
    shared: &Shared<'_>,
    turn: Turn<'_>,
) -> Result<Record> {
    origin.fault.get().cloned().map_or(Ok(()), Err)?;
    // The bar shows the progress inside a case if it is the only one, and otherwise counts cases.
    let has_bar = shared.batch.is_none() && origin.count == 1;
    let show = |done, total, activity: &str| {
        if has_bar {
            shared.console.progress(done, total, || activity.to_owned());
        }
    };
    let (job, path) = (&case.task.job, origin.path(None));
    let frame_path = |frame: u64| origin.path(Some(frame)).unwrap_or_default();
    if shared.is_dry_run && path.is_some() {
        check_writable(&frame_path(0), job.picture())?;
    }
    // Numbered frames are known only once the figure is; any other file is claimed before the search.
    let mut turn = Some(turn);
    if let Some(turn) = turn.take_if(|_| job.numbering().is_none()) {
        turn.claim(origin, path.clone())?;
    }
    let write = |export: Export<'_>, report: &Report| {
        if let Some(turn) = turn {
            turn.claim(origin, (0..report.frames()).map(frame_path))?;
        }
        let export = export.on_progress(|done, total| {
            show(done, total, "drawing");
            ControlFlow::Continue(())
        });
        let save = || match &path {
            _ if shared.is_dry_run => export.check(),
            Some(_) if job.numbering().is_some() => export.save_frames(frame_path),
            Some(path) => export.save(path),
            None => export.write(io::stdout().lock()),
        };
        shared.memory.spend(report.peak_memory(), save).map(drop)
    };
    let solve = |solver: &Solver, level: &Level| {
        let search = || solver.clone().watched(shared.console.search_watcher(has_bar)).solve(level);
        match shared.batch.and_then(|batch| batch.searches.as_ref()) {
            Some(folder) => remembered(folder, solver, level, search),
            None => search(),
        }
    };
    show(0, 1, "searching");
    let mut record = case.run((!shared.is_dry_run).then_some(&solve), write);
    if record.error.is_none() {
        record.output = path.map(|path| path.to_string_lossy().into_owned());
    }
    Ok(record)
}
