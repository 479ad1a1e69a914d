//! What one search may spend, and the memory that all searches share.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// About half a minute. A unit of work is about one square visited.
const DEFAULT_WORK: u64 = 4_000_000_000;
const DEFAULT_BYTES: u64 = 680 << 20;
/// With a count of states, each adds more than it can use, so that only the count stops the search.
const WORK_PER_COUNTED_STATE: u64 = 50_000_000;
const BYTES_PER_COUNTED_STATE: u64 = 256 << 10;
/// From this size on, a search asks the system whether it can have more before it needs it.
const FIRST_PROBE_BYTES: u64 = 16 << 20;
/// States are numbered in 32 bits.
const MOST_STATES: u64 = u32::MAX as u64 - 1;

/// What searches may hold side by side. One more, whose turn it is, may hold any amount.
const POOL_BYTES: u64 = 200 << 20;
/// The pool is drawn on in pieces, so that threads rarely meet at it.
const SHARE_BYTES: u64 = 1 << 20;
static POOL_IN_USE: AtomicU64 = AtomicU64::new(0);
static TURN: Mutex<()> = Mutex::new(());

/// The work between two reports of progress, about a tenth of a second.
const REPORT_WORK: u64 = 10_000_000;

/// How far a search has come.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) struct Progress {
    /// Thousandths of the budget that is nearest to running out.
    pub spent: u64,
    /// Whether it has been going for some seconds, though any solution might be found at once.
    pub could_relax: bool,
}

/// What is told of a search's progress.
#[derive(Clone)]
pub(crate) struct Watcher(pub Arc<dyn Fn(Progress) + Send + Sync + RefUnwindSafe>);

impl fmt::Debug for Watcher {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Watcher").finish_non_exhaustive()
    }
}

/// The budget ran out.
pub(super) struct OutOfBudget;

/// The result of a step that the budget may cut short.
pub(super) type Budgeted<T> = Result<T, OutOfBudget>;

pub(super) struct Budget {
    most_states: u64,
    states: u64,
    work_left: u64,
    work_done: u64,
    most_bytes: u64,
    bytes: u64,
    probed_bytes: u64,
    /// What this search has drawn from the pool.
    share: u64,
    turn: Option<MutexGuard<'static, ()>>,
    /// With whether the search could settle for any solution, and is not doing so.
    watcher: Option<(Watcher, bool)>,
    next_report: u64,
}

impl Budget {
    /// The cost of a state grows with the level, so the default bounds work and bytes instead.
    pub fn new(max_states: Option<u64>) -> Self {
        let bound = |default: u64, each: u64| match max_states {
            Some(0) => 0,
            states => default.saturating_add(states.unwrap_or(0).saturating_mul(each)),
        };
        Self {
            states: 0,
            most_states: max_states.unwrap_or(u64::MAX).min(MOST_STATES),
            work_left: bound(DEFAULT_WORK, WORK_PER_COUNTED_STATE),
            work_done: 0,
            most_bytes: bound(DEFAULT_BYTES, BYTES_PER_COUNTED_STATE),
            probed_bytes: FIRST_PROBE_BYTES,
            bytes: 0,
            share: 0,
            turn: None,
            watcher: None,
            next_report: REPORT_WORK,
        }
    }

    pub fn watch(&mut self, watcher: Option<Watcher>, is_exact: bool) {
        self.watcher = watcher.map(|watcher| (watcher, is_exact));
    }

    #[cold]
    fn report(&mut self) {
        self.next_report = self.work_done + REPORT_WORK;
        let Some((Watcher(tell), is_exact)) = &self.watcher else { return };
        let most_work = self.work_done.saturating_add(self.work_left);
        let uses = [
            (self.work_done, most_work),
            (self.bytes, self.most_bytes),
            (self.states, self.most_states),
        ];
        let spent =
            uses.into_iter().map(|(used, most)| used.saturating_mul(1000) / most.max(1)).max();
        let could_relax = *is_exact && self.work_done > DEFAULT_WORK / 20;
        tell(Progress { spent: spent.unwrap_or(0), could_relax });
    }

    pub fn count_state(&mut self) -> Budgeted<()> {
        self.states += 1;
        if self.states > self.most_states { Err(OutOfBudget) } else { Ok(()) }
    }

    pub fn work(&mut self, units: usize) -> Budgeted<()> {
        self.work_left = self.work_left.checked_sub(units as u64).ok_or(OutOfBudget)?;
        self.work_done += units as u64;
        if self.work_done >= self.next_report {
            self.report();
        }
        Ok(())
    }

    pub fn work_done(&self) -> u64 {
        self.work_done
    }

    /// Replaces the work that is left. The bound on memory stays.
    pub fn allow_work(&mut self, units: u64) {
        self.work_left = units;
    }

    /// Accounts for memory about to be allocated. This may wait for the search's turn; the
    /// holder of the turn waits for nothing, so there is no deadlock.
    pub fn hold(&mut self, bytes: usize) -> Budgeted<()> {
        self.bytes += bytes as u64;
        if self.bytes > self.most_bytes {
            return Err(OutOfBudget);
        }
        if self.bytes > self.probed_bytes {
            // Tables double as they grow, and a failed allocation would abort the process.
            self.probed_bytes = self.bytes + self.bytes / 8;
            let mut probe = Vec::<u8>::new();
            probe
                .try_reserve_exact(usize::try_from(self.probed_bytes).map_err(|_| OutOfBudget)?)
                .map_err(|_| OutOfBudget)?;
            std::hint::black_box(probe);
        }
        if self.turn.is_none() && self.bytes > self.share {
            let more = (self.bytes - self.share).max(SHARE_BYTES);
            let draw = |in_use: u64| Some(in_use + more).filter(|&total| total <= POOL_BYTES);
            if POOL_IN_USE.fetch_update(Relaxed, Relaxed, draw).is_ok() {
                self.share += more;
            } else {
                self.turn = Some(TURN.lock().unwrap_or_else(PoisonError::into_inner));
                self.return_share();
            }
        }
        Ok(())
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// Accounts for memory that has been freed.
    pub fn release(&mut self, bytes: u64) {
        self.bytes -= bytes;
    }

    /// Runs a step whose memory is freed when it ends.
    pub fn scoped<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.bytes;
        let result = step(self);
        self.bytes = before;
        result
    }

    fn return_share(&mut self) {
        POOL_IN_USE.fetch_sub(std::mem::take(&mut self.share), Relaxed);
    }
}

impl Drop for Budget {
    fn drop(&mut self) {
        self.return_share();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_outgrows_the_pool_holds_the_turn() {
        let mut budget = Budget::new(None);
        assert!(budget.hold(1).is_ok() && budget.share > 0);
        assert!(budget.hold(POOL_BYTES as usize).is_ok());
        assert!(TURN.try_lock().is_err());
        assert_eq!(budget.share, 0);
    }

    #[test]
    fn a_large_count_of_states_lifts_the_default_bounds() {
        let (work, bytes) = (u32::MAX as usize, DEFAULT_BYTES as usize + 1);
        assert!(Budget::new(None).work(work).is_err());
        assert!(Budget::new(None).hold(bytes).is_err());
        assert!(Budget::new(Some(1_000_000)).work(work).is_ok());
        let mut counted = Budget::new(Some(1));
        assert!(counted.work(work).is_err() && counted.count_state().is_ok());
        assert!(counted.count_state().is_err());
    }
}
