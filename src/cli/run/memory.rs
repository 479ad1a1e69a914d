//! The memory that pictures being written at the same time share.

use std::sync::{Condvar, Mutex, PoisonError};

use gridreel::{Format, Report};

const BUDGET: u64 = 160 << 20;

/// A PNG streams through a window of at most this size; an animation has one for its patches.
const STREAMING_WINDOW: u64 = 40 << 20;
const ANIMATION_WINDOW: u64 = 20 << 20;

#[derive(Default)]
pub(super) struct MemoryBudget {
    in_use: Mutex<u64>,
    freed: Condvar,
}

impl MemoryBudget {
    /// Runs `write` once there is room for it. One that needs more than the budget runs alone.
    pub fn spend<T>(&self, format: Format, report: &Report, write: impl FnOnce() -> T) -> T {
        let bytes = estimate(format, report).min(BUDGET);
        let in_use = self.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        *self
            .freed
            .wait_while(in_use, |in_use| *in_use + bytes > BUDGET)
            .unwrap_or_else(PoisonError::into_inner) += bytes;
        let _loan = Loan { budget: self, bytes };
        write()
    }
}

struct Loan<'a> {
    budget: &'a MemoryBudget,
    bytes: u64,
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        *self.budget.in_use.lock().unwrap_or_else(PoisonError::into_inner) -= self.bytes;
        self.budget.freed.notify_all();
    }
}

fn estimate(format: Format, report: &Report) -> u64 {
    let picture = 4 * u64::from(report.width()) * u64::from(report.height());
    let own = match format {
        Format::Png | Format::Svg | Format::Pdf => picture.min(STREAMING_WINDOW),
        Format::Gif => picture,
        _ => 4 * picture,
    };
    own + if report.frames() > 1 { ANIMATION_WINDOW.min(8 * picture) } else { 0 }
}
