//! Text answers on their way to a file, which the cases of a job may share.

use std::io::Write;
use std::path::Path;

use gridreel::OutputFile;
use gridreel::curve::Curve;

use super::origin::Origin;
use super::record::Record;
use crate::cli::failure::{Failure, Fallible};
use crate::cli::interrupt::{self, Interruptible};
use crate::cli::job::Job;
use crate::cli::values::Kind;

#[derive(Default)]
pub(super) struct TextFile {
    lines: String,
    /// A file of nothing but failures is not written.
    has_answer: bool,
}

impl TextFile {
    /// Adds the answer of the next case, and writes the file if that is its last.
    pub fn add(
        &mut self,
        job: &Job,
        origin: &Origin,
        is_dry_run: bool,
        record: &mut Record,
    ) -> Fallible<()> {
        let Some((template, path)) = job.destination.path.as_ref().zip(origin.path(None)) else {
            return Ok(());
        };
        if let Some(line) = record.shown_line(origin.count > 1) {
            self.lines.extend([line, "\n"]);
        }
        if record.failure.is_none() {
            self.has_answer = true;
            record.set("output", path.to_string_lossy());
        }
        if !template.has_case() && !origin.is_last() {
            return Ok(());
        }
        let Self { lines, has_answer } = std::mem::take(self);
        if !has_answer || is_dry_run {
            return Ok(());
        }
        let write = || write_file(&path, &lines, record.curve, job.destination.kind);
        if interrupt::needs_shield(&path) { interrupt::shielded(write) } else { write() }
    }
}

pub(super) fn write_curve(curve: Curve, kind: Kind, out: impl Write) -> Fallible<()> {
    Ok(if kind == Kind::Csv { curve.write_csv(out) } else { curve.write_ascii(out) }?)
}

fn write_file(path: &Path, lines: &str, curve: Option<Curve>, kind: Kind) -> Fallible<()> {
    let mut file = OutputFile::create(path)?;
    file.write_all(lines.as_bytes())
        .map_err(|cause| Failure::input(format!("cannot write {}: {cause}", path.display())))?;
    if let Some(curve) = curve {
        write_curve(curve, kind, Interruptible(&mut file))
            .map_err(|failure| failure.within(path.display()))?;
    }
    Ok(file.finish()?)
}
