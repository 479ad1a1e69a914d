//! Where a case comes from.

use std::path::PathBuf;

use crate::cli::job::Job;

/// Where a job is in its manifest. Both count from 1.
#[derive(Clone, Copy)]
pub(in crate::cli) struct Place {
    pub job: usize,
    pub line: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Origin<'a> {
    /// `None` outside a batch.
    pub place: Option<Place>,
    /// `None` if the job itself is bad.
    pub job: Option<&'a Job>,
    /// The case's position in its input, from 1; `None` if the job failed as a whole.
    pub number: Option<usize>,
    /// Its position among the cases that the job does, from 0, and how many those are.
    pub rank: usize,
    pub count: usize,
}

impl Origin<'_> {
    pub fn job_number(&self) -> Option<usize> {
        self.place.map(|place| place.job)
    }

    pub fn is_last(&self) -> bool {
        self.rank + 1 == self.count
    }

    /// The file that this case writes or adds to.
    pub fn path(&self, frame: Option<u64>) -> Option<PathBuf> {
        Some(self.job?.destination.path.as_ref()?.fill(self.number?, frame))
    }
}
