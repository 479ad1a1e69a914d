//! Where text comes from.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::console::Console;
use super::failure::{Failure, Fallible};

#[derive(Clone)]
pub(super) enum Source {
    Stdin,
    File(PathBuf),
}

impl Source {
    /// A relative `path` starts at `folder`.
    pub fn new(path: Option<&Path>, folder: &Path) -> Self {
        path.filter(|path| *path != Path::new("-"))
            .map_or(Self::Stdin, |path| Self::File(folder.join(path)))
    }

    /// The file that must not be overwritten; standard input may be redirected from one.
    pub fn path(&self) -> &Path {
        match self {
            Self::Stdin => Path::new("/dev/stdin"),
            Self::File(path) => path,
        }
    }

    /// Reads it all. Someone at a terminal is told what is `expected`.
    pub fn read(&self, expected: &str) -> Fallible<String> {
        let text = match self {
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                    Console::new(true).say(&format!(
                        "Reading standard input. Type or paste {expected}, then press {end}."
                    ));
                }
                gridreel::read_text(io::stdin().lock())
            }
            Self::File(path) => {
                let unreadable = |cause| Failure::input(format!("cannot read {self}: {cause}"));
                gridreel::read_text(File::open(path).map_err(unreadable)?)
            }
        };
        text.map_err(|error| Failure::from(error).within(self))
    }

    /// Reads it all and parses it, naming it in any error.
    pub fn parse<T>(
        &self,
        expected: &str,
        parse: impl FnOnce(&str) -> gridreel::Result<T>,
    ) -> Fallible<T> {
        parse(&self.read(expected)?).map_err(|error| Failure::from(error).within(self))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => out.write_str("standard input"),
            Self::File(path) => path.display().fmt(out),
        }
    }
}
