//! The memory that pictures being written at the same time share.

use std::sync::{Condvar, Mutex, PoisonError};

const BUDGET: u64 = 160 << 20;

#[derive(Default)]
pub(super) struct MemoryBudget {
    in_use: Mutex<u64>,
    freed: Condvar,
}

impl MemoryBudget {
    /// Runs `write` once there is room for it. One that needs more than the budget runs alone.
    pub fn spend<T>(&self, bytes: u64, write: impl FnOnce() -> T) -> T {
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
                scope.spawn(move || (0..500).for_each(|_| budget.spend(bytes, write)));
            }
        });
    }

    #[test]
    fn writers_that_fit_share_the_budget_and_give_it_back() {
        let budget = MemoryBudget::default();
        let in_use = || *budget.in_use.lock().unwrap();
        let while_both_write = budget.spend(BUDGET / 2, || budget.spend(BUDGET / 2, in_use));
        assert_eq!((while_both_write, in_use()), (BUDGET, 0));
    }
}
