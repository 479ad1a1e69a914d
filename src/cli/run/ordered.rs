//! Parallel work with results in order.
//!
//! Cases get threads of their own, not rayon's: they block, on memory and on each other, and a
//! blocked rayon thread could be holding the very work that it waits for.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, PoisonError};

struct Delivery<R, D, E> {
    next: usize,
    early: BTreeMap<usize, R>,
    deliver: D,
    ended: Result<(), E>,
    /// Whether a worker has left: after a failure, a panic or the last item. Then none waits.
    is_abandoned: bool,
}

/// Runs its function when it is dropped, in a panic too.
struct OnExit<F: Fn()>(F);

impl<F: Fn()> Drop for OnExit<F> {
    fn drop(&mut self) {
        self.0();
    }
}

/// Calls `work` on each of `items`, taken in order by `threads` threads, and `deliver` on each
/// result in the same order. No more items are taken once `deliver` has failed. An item with a
/// `lead` is started at most that many places for each thread ahead of its delivery.
pub(super) fn map<T, R: Send, E: Send>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    lead: impl Fn(&T) -> Option<usize> + Sync,
    work: impl Fn(usize, T) -> R + Sync,
    deliver: impl FnMut(R) -> Result<(), E> + Send,
) -> Result<(), E> {
    let items = Mutex::new(items.enumerate().fuse());
    let delivery = Mutex::new(Delivery {
        next: 0,
        early: BTreeMap::new(),
        deliver,
        ended: Ok(()),
        is_abandoned: false,
    });
    let delivered = Condvar::new();
    let worker = || {
        let _wake_the_others = OnExit(|| {
            delivery.lock().unwrap_or_else(PoisonError::into_inner).is_abandoned = true;
            delivered.notify_all();
        });
        // A poisoned lock means that another worker has panicked; the scope passes that on.
        while let Some((position, item)) = items.lock().ok().and_then(|mut items| items.next()) {
            if let Some(lead) = lead(&item) {
                let Ok(guard) = delivery.lock() else { return };
                drop(delivered.wait_while(guard, |delivery| {
                    !delivery.is_abandoned && position > delivery.next + threads * lead
                }));
            }
            let result = work(position, item);
            let Ok(mut guard) = delivery.lock() else { return };
            let delivery = &mut *guard;
            delivery.early.insert(position, result);
            while delivery.ended.is_ok()
                && let Some(result) = delivery.early.remove(&delivery.next)
            {
                delivery.next += 1;
                delivery.ended = (delivery.deliver)(result);
            }
            delivered.notify_all();
            if delivery.ended.is_err() {
                return;
            }
        }
    };
    std::thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        (1..threads).for_each(|_| drop(std::thread::Builder::new().spawn_scoped(scope, worker)));
        worker();
    });
    delivery.into_inner().unwrap_or_else(PoisonError::into_inner).ended
}
