//! Which case it is, and where its output goes. A case that cannot be read has this too.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::options::Job;
use super::source::Source;
use super::template::Placeholder;
use crate::figure::SheetPlan;

#[derive(Clone)]
pub(crate) struct CaseId {
    /// From 1, through all the inputs.
    pub number: usize,
    /// `None` for a subject that reads nothing.
    pub(super) source: Option<Arc<Source>>,
    /// The name of the student's file that it marks.
    pub submission: Option<Arc<str>>,
    /// Its position from 0 among the cases that share its output, and how many those are.
    pub(super) rank: usize,
    pub(super) count: usize,
    pub(super) sheets: Option<Arc<SheetPlan>>,
    /// What its reader had to guess.
    pub(super) warning: Option<String>,
}

impl CaseId {
    /// A case with an output of its own.
    pub(super) fn new(number: usize, source: Option<Arc<Source>>) -> Self {
        Self { number, source, submission: None, rank: 0, count: 1, sheets: None, warning: None }
    }

    pub(super) fn file(&self) -> Option<&Path> {
        if let Source::File(path) = self.source.as_deref()? { Some(path) } else { None }
    }

    pub(super) fn name(&self) -> Option<&OsStr> {
        self.source.as_ref()?.stem()
    }

    /// What a placeholder that is not a number stands for.
    pub(super) fn text(&self, placeholder: Placeholder) -> Option<&OsStr> {
        match placeholder {
            Placeholder::Name => self.name(),
            Placeholder::Submission => self.submission.as_deref().map(OsStr::new),
            _ => None,
        }
    }

    /// The file that the case writes or adds to. A placeholder takes its value from `others`, or
    /// else from the case, or stays.
    pub fn path(&self, job: &Job, others: &[(Placeholder, u64)]) -> Option<PathBuf> {
        let mut numbers = [others, &[(Placeholder::Case, self.number as u64)]].concat();
        numbers.extend(self.page().map(|page| (Placeholder::Page, page)));
        Some(job.path(&job.file()?.fill(&numbers, Some(self))))
    }

    /// Its sheet, from 1.
    pub(super) fn page(&self) -> Option<u64> {
        self.sheets.as_ref().map(|sheets| sheets.page_of(self.rank) as u64 + 1)
    }

    /// The number of its sheet, if it is the last card on the last one.
    pub fn last_page(&self) -> Option<u64> {
        self.page().filter(|_| self.rank + 1 == self.count)
    }

    /// Whether its picture goes through a [`Binder`](super::binder::Binder).
    pub fn is_bound(&self, job: &Job) -> bool {
        job.picture().is_some() && (self.count > 1 || self.sheets.is_some())
    }

    /// Whether nothing follows it in its file.
    pub fn ends_file(&self, job: &Job) -> bool {
        self.rank + 1 == self.count || (self.ends_page() && job.path_has(Placeholder::Page))
    }

    pub(super) fn ends_page(&self) -> bool {
        self.sheets.as_ref().is_none_or(|sheets| sheets.ends_page(self.rank))
    }
}
