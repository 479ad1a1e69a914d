//! What went wrong, and the exit code that it earns.

use std::fmt::{self, Display};
use std::io;

use gridreel::ErrorKind;

pub(super) type Fallible<T> = Result<T, Failure>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Code {
    Done = 0,
    Input = 1,
    Usage = 2,
    GaveUp = 3,
}

impl Code {
    /// The lowest of the two that is not zero.
    pub fn combined(self, other: Self) -> Self {
        if self == Self::Done || other == Self::Done { self.max(other) } else { self.min(other) }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Failure {
    /// [`Code::Done`] means that the run should just end, quietly.
    pub code: Code,
    pub message: String,
    pub hint: Option<String>,
    /// Whether the message starts with the number of a line.
    pub names_line: bool,
    /// The options that cannot go together. A manifest drops a default that is among them.
    pub conflicting: Vec<String>,
}

impl Failure {
    fn new(code: Code, message: impl Into<String>) -> Self {
        Self {
            code,
            message: message.into(),
            hint: None,
            names_line: false,
            conflicting: Vec::new(),
        }
    }

    pub fn input(message: impl Into<String>) -> Self {
        Self::new(Code::Input, message)
    }

    pub fn usage(message: impl Into<String>) -> Self {
        Self::new(Code::Usage, message)
    }

    pub fn conflict(options: &[&str], message: impl Into<String>) -> Self {
        Self {
            conflicting: options.iter().map(ToString::to_string).collect(),
            ..Self::usage(message)
        }
    }

    /// An error in what the options ask for, where a limit is the user's to mend.
    pub fn from_options(error: gridreel::Error) -> Self {
        let is_limit = error.kind() == ErrorKind::Limit;
        let failure = Self::from(error);
        Self { code: if is_limit { Code::Usage } else { failure.code }, ..failure }
    }

    pub fn from_stdout(cause: io::Error) -> Self {
        let code = if cause.kind() == io::ErrorKind::BrokenPipe { Code::Done } else { Code::Input };
        Self::new(code, format!("cannot write to standard output: {cause}"))
    }

    pub fn with_hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Adds `hint` unless there is one already.
    pub fn or_hint(self, hint: &str) -> Self {
        if self.hint.is_some() { self } else { self.with_hint(hint) }
    }

    /// Says where the fault is, such as in which file.
    pub fn within(self, place: impl Display) -> Self {
        Self { message: format!("{place}: {}", self.message), names_line: false, ..self }
    }

    pub fn on_line(self, line: usize) -> Self {
        Self { names_line: true, ..self.within(format_args!("line {line}")) }
    }

    pub fn at(self, line: usize, column: usize) -> Self {
        Self { names_line: true, ..self.within(format_args!("line {line}, column {column}")) }
    }
}

/// Fails with a conflict between `options` if `holds`.
pub(super) fn forbid(holds: bool, options: &[&str], message: &str) -> Fallible<()> {
    if holds { Err(Failure::conflict(options, message)) } else { Ok(()) }
}

impl From<gridreel::Error> for Failure {
    fn from(error: gridreel::Error) -> Self {
        let code = match error.kind() {
            ErrorKind::Usage => Code::Usage,
            ErrorKind::ClosedPipe | ErrorKind::Cancelled => Code::Done,
            _ => Code::Input,
        };
        let failure =
            Self { hint: error.hint().map(str::to_owned), ..Self::new(code, error.message()) };
        match error.position() {
            Some(at) => failure.at(at.line(), at.column()),
            None => failure,
        }
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        // The first paragraph is the cause; the rest is about the command line.
        let text = error.to_string();
        let cause: Vec<&str> = text
            .trim_start_matches("error: ")
            .lines()
            .take_while(|line| !line.is_empty())
            .map(str::trim)
            .collect();
        Self::usage(cause.join(" "))
    }
}

impl Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)?;
        self.hint.iter().try_for_each(|hint| write!(out, "; {hint}"))
    }
}
