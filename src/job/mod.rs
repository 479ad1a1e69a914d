//! A job: what one `gridreel` command or one row of a manifest asks for.
//!
//! A [`Job`] deserialises from a manifest's keys, reads through [`Files`], and gives a [`Record`]
//! for each case, which serialises to the fields of `--json`.
//!
//! ```
//! use std::{io, path::Path};
//! use gridreel::job::{Files, Job};
//!
//! struct Pasted(&'static str);
//!
//! impl Files for Pasted {
//!     fn open(&self, _: &Path) -> io::Result<Box<dyn io::Read + '_>> {
//!         Ok(Box::new(self.0.as_bytes()))
//!     }
//! }
//!
//! let job: Job = serde_json::from_str(r#"{"command": "sokoban", "input": "a", "format": "svg"}"#)?;
//! let mut svg = Vec::new();
//! let records = job.run(&Pasted("1 5  j#b.x"), &mut svg)?;
//! assert_eq!(serde_json::to_value(&records[0])?["answer"], "1 3");
//! assert!(svg.starts_with(b"<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod binder;
mod case;
mod case_id;
mod exam;
mod fonts;
mod inputs;
mod level_options;
mod level_record;
mod marks;
mod options;
mod output;
#[cfg(feature = "playground")]
mod playground;
#[cfg(feature = "cli")]
mod python;
mod record;
mod row;
mod rules;
mod sokoban;
mod source;
mod submissions;
mod task;
mod template;
mod tidy;
mod values;

use std::io::Write;

pub use options::Job;
#[cfg(feature = "playground")]
#[doc(hidden)]
pub use playground::playground_reply;
pub use record::Record;
pub use source::Files;
#[cfg(feature = "cli")]
pub(crate) use {
    binder::Binder,
    case::Case,
    case_id::CaseId,
    fonts::Fonts,
    options::{Command, Key},
    output::OutputKind,
    record::Slot,
    row::{Row, Written, unknown},
    source::Source,
    task::Task,
    template::Placeholder,
    tidy::tidied,
};

use crate::error::Result;
use crate::sokoban::Solver;

impl Job {
    /// Does the cases one after another, and writes the picture or the text answers to `out`. An
    /// `output` only names the format: no file is written.
    ///
    /// # Errors
    ///
    /// The job is bad as a whole, or `out` fails. A bad case is only a record that says so.
    pub fn run(self, files: &dyn Files, mut out: impl Write) -> Result<Vec<Record>> {
        let task = task::Task::new(self, files)?;
        let cases = task.cases(files)?;
        let (is_among_others, is_in_collection) = (cases.len() > 1, task.job.writes_collection());
        let mut binder = binder::Binder::default();
        let run = |(rank, (id, case)): (usize, (case_id::CaseId, Result<case::Case<'_>>))| {
            let mut record = case.map_or_else(Record::failed, |case| {
                case.run(Some(&Solver::solve), |export, _| export.write(&mut out).map(drop))
            });
            if task.job.picture().is_none() {
                let (id, is_first) = (Some(&id), rank == 0);
                let slot = record::Slot { id, is_first, is_among_others, is_in_collection };
                record.write_text(slot, &mut out)?;
            } else if id.is_bound(&task.job) {
                binder.add(&task, &id, &mut record, Some(&mut out))?;
            }
            Ok(record.numbered(None, Some(&id)))
        };
        cases.into_iter().enumerate().map(run).collect()
    }
}
