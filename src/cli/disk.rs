//! The real files, and the terminal.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::console::Console;
use crate::error::{Error, Result};
use crate::job::{Command, Files, Job};

pub(super) struct Disk {
    /// What someone at a terminal is asked to type.
    pub expected: &'static str,
}

impl Disk {
    pub fn of(job: &Job) -> Self {
        let expected = match job.command {
            Command::Sokoban => "a judge's map (N M, then N rows) or a classic level",
            _ => "N, then N rows of @ and - before, then N rows after",
        };
        Self { expected }
    }
}

impl Files for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(File::open(path)?))
    }

    fn standard_input(&self) -> Box<dyn Read + '_> {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            let request = format!("Type or paste {}, then press {end}.", self.expected);
            Console::new(true).say(&format!("Reading standard input. {request}"));
        }
        Box::new(io::stdin().lock())
    }
}

pub(super) fn check_terminal(job: &Job) -> Result<()> {
    let is_binary = job.picture().is_some_and(|format| !format.capabilities().is_text);
    let is_terminal =
        || job.file_path().map_or(io::stdout().is_terminal(), |path| is_terminal_device(&path));
    if is_binary && is_terminal() {
        return Err(Error::usage("binary data is not written to a terminal")
            .with_hint("redirect it, or give -o a file"));
    }
    Ok(())
}

/// Only devices are opened: opening a pipe would disturb its reader.
#[cfg(unix)]
fn is_terminal_device(path: &Path) -> bool {
    use std::os::unix::fs::FileTypeExt;
    path.starts_with("/dev")
        && path.metadata().is_ok_and(|found| found.file_type().is_char_device())
        && File::options().write(true).open(path).is_ok_and(|device| device.is_terminal())
}

#[cfg(not(unix))]
fn is_terminal_device(_: &Path) -> bool {
    false
}
