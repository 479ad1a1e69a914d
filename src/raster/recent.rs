//! Stencils that were cut lately. The same label, piece or square comes back within a picture, from
//! frame to frame, and from one figure of a batch to the next.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use crate::scene::Stencil;

/// All are forgotten when they come to this much.
const MOST_BYTES: usize = 4 << 20;

/// The map's own share of an entry, and the allocator's.
const ENTRY_BYTES: usize = 256;

#[derive(Default)]
struct Recent {
    stencils: HashMap<Vec<u32>, Arc<Stencil>>,
    bytes: usize,
}

/// `key` must hold all that `cut` depends on, so that no pixel depends on what was drawn before.
pub(super) fn stencil(key: Vec<u32>, cut: impl FnOnce() -> Stencil) -> Arc<Stencil> {
    static RECENT: LazyLock<Mutex<Recent>> = LazyLock::new(Mutex::default);
    let recent = || RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = recent().stencils.get(&key) {
        return Arc::clone(known);
    }
    let stencil = Arc::new(cut());
    let bytes = ENTRY_BYTES + size_of_val(&key[..]) + stencil.bytes();
    // One large drawing should not push out all the small ones.
    if bytes <= MOST_BYTES / 16 {
        let mut recent = recent();
        if recent.bytes + bytes > MOST_BYTES {
            *recent = Recent::default();
        }
        recent.bytes += bytes;
        recent.stencils.insert(key, Arc::clone(&stencil));
    }
    stencil
}
