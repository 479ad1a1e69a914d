//! The memory that pictures being written at the same time share.

use std::sync::{Condvar, Mutex, PoisonError};

use gridreel::{Format, Report};

const BUDGET: u64 = 160 << 20;

/// A PNG streams through a window of at most this size; an animation has one for its patches.
const STREAMING_WINDOW: u64 = 40 << 20;
const ANIMATION_WINDOW: u64 = 20 << 20;

const PIXEL_BYTES: u64 = 4;

/// The other encoders hold about this many whole pictures.
const HELD_COPIES: u64 = 4;

/// The patches in the window of a small animation come to about this many pictures.
const WINDOW_PICTURES: u64 = 8;

#[derive(Default)]
pub(super) struct MemoryBudget {
    in_use: Mutex<u64>,
    freed: Condvar,
}

impl MemoryBudget {
    /// Runs `write` once there is room for it. One that needs more than the budget runs alone.
    pub fn spend<T>(&self, format: Format, report: &Report, write: impl FnOnce() -> T) -> T {
        self.spend_bytes(estimate(format, report), write)
    }

    fn spend_bytes<T>(&self, bytes: u64, write: impl FnOnce() -> T) -> T {
        let bytes = bytes.min(BUDGET);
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
    let picture = PIXEL_BYTES * u64::from(report.width()) * u64::from(report.height());
    let own = match format {
        Format::Png | Format::Svg | Format::Pdf => picture.min(STREAMING_WINDOW),
        Format::Gif => picture,
        _ => HELD_COPIES * picture,
    };
    own + if report.frames() > 1 { ANIMATION_WINDOW.min(WINDOW_PICTURES * picture) } else { 0 }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

    use super::*;

    #[test]
    fn writers_never_hold_more_than_the_budget_together() {
        let (budget, held) = (MemoryBudget::default(), AtomicU64::new(0));
        std::thread::scope(|scope| {
            for bytes in [BUDGET / 3, BUDGET / 2, BUDGET / 2, BUDGET, 5 * BUDGET] {
                let (budget, held) = (&budget, &held);
                let write = move || {
                    let others = held.fetch_add(bytes, SeqCst);
                    std::thread::yield_now();
                    held.fetch_sub(bytes, SeqCst);
                    assert!(others == 0 || others + bytes <= BUDGET);
                };
                scope.spawn(move || (0..500).for_each(|_| budget.spend_bytes(bytes, write)));
            }
        });
    }

    #[test]
    fn writers_that_fit_share_the_budget_and_give_it_back() {
        let budget = MemoryBudget::default();
        let in_use = || *budget.in_use.lock().unwrap();
        let while_both_write =
            budget.spend_bytes(BUDGET / 2, || budget.spend_bytes(BUDGET / 2, in_use));
        assert_eq!((while_both_write, in_use()), (BUDGET, 0));
    }
}
