//! The jobs of one Python `Figure`, whose options serve every file that is saved from it.

use std::path::Path;
use std::sync::Arc;

use super::options::{Job, Key, Needs};
use super::row::Row;
use crate::error::Result;

impl Row {
    /// The job, without the options for a kind of output that it does not write.
    pub fn figure_job(mut self, folder: Arc<Path>) -> Result<Job> {
        // A picture's options are not even read until one is drawn. A view may change the answer.
        if !self.has("output") {
            self.remove(|key| key.about().needs != Needs::Nothing && key.about().name != "view");
        }
        let mut job = self.job(&Self::default(), Some(folder))?;
        job.animate &= job.format_is(|format| format.has_pages);
        for key in job.command.keys() {
            let is_idle = match key {
                Key::From => !job.has_iterations(),
                Key::Optimize | Key::MaxStates => job.is_puzzle(),
                _ => job.check_needs(key).is_err(),
            };
            if is_idle {
                job.set_field(key, None)?;
            }
        }
        // Only some formats can use these, so they give way as a manifest's defaults do.
        job.inherited = vec![Key::Dpi, Key::Plays, Key::Route];
        Ok(job)
    }
}
