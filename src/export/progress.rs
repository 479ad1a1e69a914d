//! Telling the caller how far an export is, and letting the caller stop it.

use std::ops::ControlFlow;
use std::{fmt, io};

use crate::error::Error;

type Callback<'a> = dyn FnMut(u64, u64) -> ControlFlow<()> + 'a;

#[derive(Default)]
pub(super) struct Progress<'a> {
    callback: Option<Box<Callback<'a>>>,
    total: u64,
}

impl<'a> Progress<'a> {
    pub fn new(callback: impl FnMut(u64, u64) -> ControlFlow<()> + 'a) -> Self {
        Self { callback: Some(Box::new(callback)), total: 1 }
    }

    pub fn report(&mut self, done: u64, total: u64) -> io::Result<()> {
        self.total = total;
        match self.callback.as_mut().map(|callback| callback(done, total)) {
            Some(ControlFlow::Break(())) => Err(io::Error::other(Error::cancelled())),
            _ => Ok(()),
        }
    }

    pub fn finish(&mut self) -> io::Result<()> {
        self.report(self.total, self.total)
    }
}

impl fmt::Debug for Progress<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Progress").finish_non_exhaustive()
    }
}
