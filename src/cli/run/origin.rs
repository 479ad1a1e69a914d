//! A case's place in its job, and the file that it goes to.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use super::Place;
use crate::error::Error;
use crate::job::{CaseId, Job, Task};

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
    /// Whether its input could be read.
    pub is_readable: bool,
    /// Why its file is lost. All the cases of that file share this, and stop once it is set.
    pub fault: Arc<OnceLock<Error>>,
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
}
