//! One case, from its claim on a path to its written picture.

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;

use super::claims::Turn;
use super::{Entry, Place, Shared};
use crate::cli::disk::{Disk, check_terminal};
use crate::error::Result;
use crate::export::{Export, Report, check_writable};
use crate::job::{Case, CaseId, Job, Placeholder, Record, Task};

/// Where a case comes from.
#[derive(Clone)]
pub(super) struct Origin<'a> {
    /// `None` outside a batch.
    pub place: Option<Place>,
    /// `None` if the job itself is bad.
    pub task: Option<&'a Task>,
    /// `None` if the job failed as a whole.
    pub id: Option<CaseId>,
    /// Its position among the cases that the job does, from 0, and how many those are.
    pub rank: usize,
    pub count: usize,
}

impl<'a> Origin<'a> {
    pub fn job(&self) -> Option<&'a Job> {
        self.task.map(|task| &task.job)
    }

    /// Whether its picture is a page or a card among those of other cases.
    pub fn is_bound(&self) -> bool {
        self.job().zip(self.id.as_ref()).is_some_and(|(job, id)| id.is_bound(job))
    }

    pub fn ends_file(&self) -> bool {
        self.job().zip(self.id.as_ref()).is_none_or(|(job, id)| id.ends_file(job))
    }

    pub fn job_number(&self) -> Option<usize> {
        self.place.map(|place| place.job)
    }

    pub fn is_last(&self) -> bool {
        self.rank + 1 == self.count
    }

    /// The file that this case writes or adds to.
    pub fn path(&self, frame: Option<u64>) -> Option<PathBuf> {
        let frame = frame.zip(self.job()?.numbering());
        let frame = frame.map(|(frame, (placeholder, first))| (placeholder, first + frame));
        self.id.as_ref()?.path(self.job()?, frame.as_slice())
    }

    /// Shows the progress inside a case, if it is the only one; otherwise the bar counts cases.
    fn show(&self, shared: &Shared<'_>, done: u64, total: u64, activity: &str) {
        if shared.batch.is_none() && self.count == 1 {
            shared.console.progress(done, total, || activity.to_owned());
        }
    }
}

/// Reads a job's input. A job that fails as a whole is one failed case.
pub(super) fn open(entry: &Entry) -> Vec<(Origin<'_>, Result<Case<'_>>)> {
    let task = entry.task.as_deref().map_err(|error| (**error).clone());
    let origin = Origin {
        place: entry.place,
        task: task.as_ref().ok().copied(),
        id: None,
        rank: 0,
        count: 1,
    };
    let cases = task.and_then(|task| {
        check_terminal(&task.job)?;
        task.cases(&Disk::of(&task.job))
    });
    let (count, cases) = match cases {
        Ok(cases) => (cases.len(), cases.into_iter().enumerate()),
        Err(error) => return vec![(origin, Err(error))],
    };
    cases.map(|(rank, (id, case))| (Origin { id: Some(id), rank, count, ..origin }, case)).collect()
}

pub(super) fn run(
    case: &Case<'_>,
    origin: &Origin,
    shared: &Shared<'_>,
    turn: Turn<'_>,
) -> Result<Record> {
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
            origin.show(shared, done, total, "drawing");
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
    origin.show(shared, 0, 1, "searching");
    let mut record = case.run(shared.is_dry_run, write);
    if record.error.is_none() {
        record.output = path.map(|path| path.to_string_lossy().into_owned());
    }
    if let Some(frames) =
        record.frames.filter(|_| matches!(job.numbering(), Some((Placeholder::Frame, _))))
        && let older @ 1.. = (frames..).take_while(|frame| frame_path(*frame).exists()).count()
    {
        record.warnings.push(format!(
            "older frames are left over and were not deleted: {older} from {} on",
            frame_path(frames).display()
        ));
    }
    Ok(record)
}
