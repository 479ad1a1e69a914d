//! Writing the picture of one case.

use std::io;
use std::ops::ControlFlow;

use gridreel::{Figure, Format};

use super::Shared;
use super::claims::Turn;
use super::origin::Origin;
use super::record::Record;
use crate::cli::failure::{Failure, Fallible};
use crate::cli::interrupt;

/// Shows the progress inside a case, if it is the only one; otherwise the bar counts cases.
pub(super) fn show_activity(
    origin: &Origin,
    shared: &Shared<'_>,
    done: u64,
    total: u64,
    activity: &str,
) {
    if !shared.is_batch && origin.count == 1 {
        shared.console.progress(done, total, || activity.to_owned());
    }
}

/// With a `turn`, the figure is written as numbered frames, which are claimed first.
pub(super) fn write(
    figure: &Figure,
    format: Format,
    origin: &Origin,
    shared: &Shared<'_>,
    turn: Option<Turn<'_>>,
    record: &mut Record,
) -> Fallible<()> {
    let export = figure.export(format).on_progress(|done, total| {
        show_activity(origin, shared, done, total, "drawing");
        if interrupt::has_arrived() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let (report, is_numbered) = (export.check().map_err(Failure::from_options)?, turn.is_some());
    let frame_path = |frame: u64| origin.path(Some(frame)).unwrap_or_default();
    if let Some(turn) = turn {
        turn.claim(origin, (0..report.frames()).map(frame_path))?;
    }
    let path = origin.path(None);
    if !shared.is_dry_run {
        let write = || match &path {
            Some(_) if is_numbered => export.save_frames(frame_path),
            Some(path) => export.save(path),
            None => export.write(io::stdout().lock()),
        };
        let is_shielded = format.is_video() || path.as_deref().is_some_and(interrupt::needs_shield);
        let written = shared.memory.spend(format, &report, || {
            if is_shielded { interrupt::shielded(write) } else { write() }
        });
        written.map_err(Failure::from_options)?;
    }
    record.warnings.extend_from_slice(report.warnings());
    let leftovers =
        (report.frames()..).take_while(|frame| is_numbered && frame_path(*frame).exists()).count();
    if leftovers > 0 {
        let first = frame_path(report.frames());
        record.warnings.push(format!(
            "older frames are left over and were not deleted: {leftovers} from {} on",
            first.display()
        ));
    }
    path.into_iter().for_each(|path| record.set("output", path.to_string_lossy()));
    record.set("width", report.width());
    record.set("height", report.height());
    if origin.job.is_some_and(|job| job.destination.is_animation) {
        record.set("frames", report.frames());
    }
    record.set("alt", figure.alt());
    Ok(())
}
