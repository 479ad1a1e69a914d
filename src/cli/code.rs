//! Exit codes.

use crate::error::{Error, ErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Code {
    Done = 0,
    Input = 1,
    Usage = 2,
    GaveUp = 3,
}

impl Code {
    /// [`Code::Done`] means that the run should just end, quietly.
    pub fn of(error: &Error) -> Self {
        match error.kind() {
            ErrorKind::Usage => Self::Usage,
            ErrorKind::ClosedPipe | ErrorKind::Cancelled => Self::Done,
            ErrorKind::Input | ErrorKind::Limit | ErrorKind::Io => Self::Input,
        }
    }

    /// The lowest of the two that is not zero.
    pub fn combined(self, other: Self) -> Self {
        if self == Self::Done || other == Self::Done { self.max(other) } else { self.min(other) }
    }
}
