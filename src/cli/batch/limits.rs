//! The size limits of a manifest. `docs/limits.md` lists them for users.

use crate::cli::failure::{Failure, Fallible};

pub(super) const MOST_JOBS: usize = 250_000;
pub(super) const MOST_KEYS: usize = 100;

/// The text of one job is parsed as a whole, and parsers take many times its size.
const MOST_JOB_BYTES: usize = 2 << 20;

pub(super) fn check_job_count(count: usize) -> Fallible<()> {
    if count <= MOST_JOBS {
        return Ok(());
    }
    Err(Failure::input(format!("the manifest is past the limit of {MOST_JOBS} jobs"))
        .with_hint("split it into several"))
}

pub(super) fn check_job_size(text: &str) -> Fallible<()> {
    match text.len() {
        bytes if bytes > MOST_JOB_BYTES => Err(Failure::input(format!(
            "{bytes} bytes in one job is past the limit of {MOST_JOB_BYTES}"
        ))),
        _ => Ok(()),
    }
}
