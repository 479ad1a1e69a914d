//! Where a job's text comes from.

use std::ffi::OsStr;
use std::fmt;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::options::Job;
use crate::error::{Error, Result};
use crate::input::Decoded;

/// The files that a job may read: a disk, an archive, or the fields of a web page.
pub trait Files {
    /// Opens the file that the job names `path`.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>>;

    /// What a job without an `input` reads; by default nothing.
    fn standard_input(&self) -> Box<dyn Read + '_> {
        Box::new(io::empty())
    }
}

#[derive(Clone, PartialEq)]
pub(crate) enum Source {
    Stdin,
    File(PathBuf),
    Text(String),
}

impl Source {
    /// The file that must not be overwritten; standard input may be redirected from one.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Stdin => Some(Path::new("/dev/stdin")),
            Self::File(path) => Some(path),
            Self::Text(_) => None,
        }
    }

    /// What `{name}` stands for.
    pub fn stem(&self) -> Option<&OsStr> {
        if let Self::File(path) = self { path.file_stem() } else { None }
    }

    /// Reads it all and parses it, naming it in any error.
    pub fn parse<T>(&self, files: &dyn Files, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        parse(&self.decode(files)?.text).map_err(|error| self.blame(error))
    }

    pub(super) fn decode(&self, files: &dyn Files) -> Result<Decoded> {
        let bytes = match self {
            Self::Text(text) => Box::new(text.as_bytes()),
            Self::Stdin => files.standard_input(),
            Self::File(path) => files
                .open(path)
                .map_err(|cause| Error::io(format_args!("cannot read {self}"), &cause))?,
        };
        Decoded::read(bytes).map_err(|error| self.blame(error))
    }

    /// Puts its name, if it has one, before an error or a warning.
    pub(super) fn blame(&self, error: Error) -> Error {
        if matches!(self, Self::Text(_)) { error } else { error.within(self) }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => out.write_str("standard input"),
            Self::File(path) => path.display().fmt(out),
            Self::Text(_) => out.write_str("the text"),
        }
    }
}

impl Job {
    /// In order; none for a subject that reads nothing.
    pub(super) fn sources(&self) -> Vec<Source> {
        if let Some(text) = &self.input_text {
            return vec![Source::Text(text.clone())];
        }
        let source = |path: &PathBuf| match path == Path::new("-") {
            true => Source::Stdin,
            false => Source::File(self.path(path)),
        };
        match self.input.is_empty() && self.command.has_answers() {
            true => vec![Source::Stdin],
            false => self.input.iter().map(source).collect(),
        }
    }

    /// Where a path in the job leads.
    pub(super) fn path(&self, path: &Path) -> PathBuf {
        self.folder.as_ref().map_or_else(|| path.to_owned(), |folder| folder.join(path))
    }
}
