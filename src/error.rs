//! The one error type of the crate.

use std::fmt;

/// A result whose error is this crate's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Text that cannot be read, or a move that breaks the rules.
    Input,
    /// An option with a bad value, or options that contradict each other.
    Usage,
    /// A request past one of the documented limits.
    Limit,
    /// A failed read or write, or a failure of `ffmpeg`.
    Io,
    /// The reader of the output went away, as `head` does.
    ClosedPipe,
    /// A progress callback asked to stop.
    Cancelled,
}

/// A place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    line: usize,
    column: usize,
}

impl Position {
    pub(crate) fn new(line: usize, column: usize) -> Self {
        Self { line, column }
    }

    /// The place of the byte at `offset`. It scans the text, so it is for errors only.
    pub(crate) fn of_offset(text: &str, offset: usize) -> Self {
        Self::new(1, 1).after(&text.as_bytes()[..offset.min(text.len())])
    }

    /// The place that follows `utf8`, if that starts here.
    pub(crate) fn after(self, utf8: &[u8]) -> Self {
        utf8.iter().fold(self, |place, byte| match byte {
            b'\n' => Self::new(place.line + 1, 1),
            // Bytes that continue a character.
            0x80..=0xbf => place,
            _ => Self::new(place.line, place.column + 1),
        })
    }

    /// The line, from 1.
    pub fn line(self) -> usize {
        self.line
    }

    /// The column in characters, from 1.
    pub fn column(self) -> usize {
        self.column
    }
}

/// A failure: its kind, its cause, and where they are known its place and a remedy.
///
/// `Display` gives all of them on one line.
///
/// ```
/// let error = "1\n@\n?".parse::<gridreel::transform::Puzzle>().unwrap_err();
/// assert_eq!(error.kind(), gridreel::ErrorKind::Input);
/// assert_eq!(error.to_string(), "line 3, column 1: unexpected '?' in a row; a pattern is made of @ and -");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    /// What the fault is in, such as a file.
    context: Option<String>,
    position: Option<Position>,
    hint: Option<String>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), context: None, position: None, hint: None }
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn usage(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Usage, message)
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, "cancelled")
    }

    /// A failed `action`, such as "cannot write a.png".
    pub(crate) fn io(action: impl fmt::Display, cause: &std::io::Error) -> Self {
        let kind = match cause.kind() {
            std::io::ErrorKind::BrokenPipe => ErrorKind::ClosedPipe,
            _ => ErrorKind::Io,
        };
        Self::new(kind, format!("{action}: {cause}"))
    }

    /// The same fault, found in a file and not in an option.
    pub(crate) fn into_input(self) -> Self {
        Self { kind: ErrorKind::Input, ..self }
    }

    /// The same fault, where a limit is passed by what the options ask for.
    pub(crate) fn into_usage(self) -> Self {
        if self.kind == ErrorKind::Limit { Self { kind: ErrorKind::Usage, ..self } } else { self }
    }

    pub(crate) fn within(self, outer: impl fmt::Display) -> Self {
        let inner = self.context.map(|inner| format!(": {inner}")).unwrap_or_default();
        Self { context: Some(format!("{outer}{inner}")), ..self }
    }

    /// On a line of a manifest, where keys have no column.
    pub(crate) fn on_line(self, line: Option<usize>) -> Self {
        Self { position: self.position.or(line.map(|line| Position::new(line, 0))), ..self }
    }

    /// Whether the error's text starts with the number of a line.
    pub(crate) fn starts_with_line(&self) -> bool {
        self.context.is_none() && self.position.is_some()
    }

    /// The error, without its hint.
    pub(crate) fn cause(&self) -> String {
        let context = self.context.as_ref().map(|context| format!("{context}: "));
        let position = self.position.map(|Position { line, column }| match column {
            0 => format!("line {line}: "),
            _ => format!("line {line}, column {column}: "),
        });
        context.unwrap_or_default() + &position.unwrap_or_default() + &self.message
    }

    /// Adds `hint` unless there is one already.
    pub(crate) fn or_hint(self, hint: &str) -> Self {
        if self.hint.is_some() { self } else { self.with_hint(hint) }
    }

    pub(crate) fn at(mut self, position: Position) -> Self {
        self.position = Some(position);
        self
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause, without the place or the hint.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Where in the input text the fault is.
    pub fn position(&self) -> Option<Position> {
        self.position
    }

    /// What to try instead.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }
}

/// Fails as bad usage if a rule `is_broken`.
pub(crate) fn refuse(is_broken: bool, message: &str) -> Result<()> {
    if is_broken { Err(Error::usage(message)) } else { Ok(()) }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.cause())?;
        self.hint.iter().try_for_each(|hint| write!(out, "; {hint}"))
    }
}

impl std::error::Error for Error {}
