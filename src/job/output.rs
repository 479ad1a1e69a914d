//! What a job writes, and where.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::options::{Command, Job};
use super::template::{Placeholder, Template};
use super::values::Parse;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::figure::Steps;

const STDOUT_NAMES: [&str; 4] = ["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OutputKind {
    /// The text answer.
    Text,
    Csv,
    /// Classic levels with their solutions.
    Collection,
    Picture(Format),
}

impl Parse for OutputKind {
    fn parse(name: &str) -> Result<Self> {
        match name.to_ascii_lowercase().as_str() {
            "txt" | "out" => Ok(Self::Text),
            "csv" => Ok(Self::Csv),
            "sok" => Ok(Self::Collection),
            picture => picture.parse().map(Self::Picture).map_err(|_| Error::usage(all_kinds())),
        }
    }
}

impl OutputKind {
    /// Those that `command` can write.
    pub fn listed(command: Command) -> String {
        let own = match command {
            Command::Peano => ", csv",
            Command::Transform => "",
            Command::Sokoban => ", csv, sok",
        };
        format!("{}, txt, out{own}", Format::listed(|_| true))
    }
}

fn all_kinds() -> String {
    format!("the formats are {}", OutputKind::listed(Command::Sokoban))
}

#[derive(Clone, Debug)]
pub(crate) enum Output {
    Stdout,
    /// With the kind that its extension names.
    File(Template, Option<OutputKind>),
}

impl Parse for Output {
    fn parse(path: &str) -> Result<Self> {
        Self::parse_os(path.as_ref())
    }

    fn parse_os(path: &OsStr) -> Result<Self> {
        let path = PathBuf::parse_os(path)?;
        if STDOUT_NAMES.iter().any(|name| path == Path::new(name)) {
            return Ok(Self::Stdout);
        }
        let kind = path.extension().and_then(|extension| OutputKind::parse_os(extension).ok());
        Ok(Self::File(Template::new(&path), kind))
    }
}

impl Job {
    /// `None` is standard output.
    pub(crate) fn file(&self) -> Option<&Template> {
        if let Some(Output::File(template, _)) = &self.output { Some(template) } else { None }
    }

    /// The file, with any placeholders still in it.
    pub(crate) fn file_path(&self) -> Option<PathBuf> {
        Some(self.path(&self.file()?.fill(&[], None)))
    }

    pub(super) fn path_has(&self, placeholder: Placeholder) -> bool {
        self.file().is_some_and(|file| file.has(placeholder))
    }

    /// Turns on the placeholders that only some jobs have.
    pub(super) fn enable_placeholders(&mut self) -> Result<()> {
        let reads_file = self.sources().iter().any(|source| source.stem().is_some());
        let enabled = [
            (Placeholder::Name, reads_file),
            (Placeholder::Page, self.sheet.is_some()),
            (Placeholder::Step, self.first_step().is_some()),
            (Placeholder::Submission, !self.submissions.is_empty()),
        ];
        let enabled: Vec<_> =
            enabled.iter().filter(|(_, is_on)| *is_on).map(|(own, _)| *own).collect();
        let Some(Output::File(template, _)) = &mut self.output else { return Ok(()) };
        *template = template.enabling(&enabled);
        template.check()
    }

    /// The start of a range of steps.
    pub(super) fn first_step(&self) -> Option<usize> {
        if let Some(Steps::Range(first, _)) = self.step { Some(first) } else { None }
    }

    /// Whether each step of a range is a still.
    pub(super) fn has_slides(&self) -> bool {
        self.first_step().is_some() && !self.is_animation()
    }

    /// If each frame or each step is a file: the placeholder that numbers them, and the first number.
    pub(crate) fn numbering(&self) -> Option<(Placeholder, u64)> {
        let steps = self.first_step().filter(|_| self.path_has(Placeholder::Step));
        let frames = self.has_frames().then_some((Placeholder::Frame, 0));
        frames.or(steps.map(|first| (Placeholder::Step, first as u64)))
    }

    pub(super) fn kind(&self) -> OutputKind {
        self.named_kind().or(self.format).unwrap_or(OutputKind::Text)
    }

    /// What the file's extension says. A web page may hold any `--format`, such as an SVG, and so
    /// may a `.sok` file.
    fn named_kind(&self) -> Option<OutputKind> {
        let Some(Output::File(_, named)) = self.output else { return None };
        let gives_way = [OutputKind::Picture(Format::Html), OutputKind::Collection];
        named.filter(|named| !gives_way.contains(named) || self.format.is_none())
    }

    pub(crate) fn picture(&self) -> Option<Format> {
        if let OutputKind::Picture(format) = self.kind() { Some(format) } else { None }
    }

    /// Whether each frame is a file.
    pub(super) fn has_frames(&self) -> bool {
        self.path_has(Placeholder::Frame)
    }

    pub(super) fn is_animation(&self) -> bool {
        self.has_frames() || self.animate || self.picture().is_some_and(Format::is_animated)
    }

    pub(super) fn check_extension(&self) -> Result<()> {
        let Some(file) = self.file() else { return Ok(()) };
        let name = || file.fill(&[], None).display().to_string();
        match (self.named_kind(), self.format) {
            (Some(named), Some(asked)) if named != asked => {
                Err(Error::usage(format!("it contradicts the extension of {}", name())))
            }
            (None, None) => {
                let message =
                    format!("{} has no known extension, and there is no --format", name());
                Err(Error::usage(message).with_hint(all_kinds()))
            }
            _ => Ok(()),
        }
    }
}
