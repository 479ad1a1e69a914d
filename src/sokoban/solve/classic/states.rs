//! The set of states that a search has met, numbered in order.

/// The cells of the boxes in rising order, then the player's. A walled board has under 2^16.
pub(super) type Key = [u16];

/// The work of looking a state up, which is mostly a wait for memory.
pub(super) const LOOKUP_WORK: usize = 30;

const EMPTY: u32 = u32::MAX;
const FIRST_SLOTS: usize = 256;

/// Keys lie end to end, so that a state costs a few bytes and no allocation.
pub(super) struct States {
    key_length: usize,
    keys: Vec<u16>,
    /// An open-addressing table of state numbers, at most half full.
    slots: Vec<u32>,
}

impl States {
    pub fn new(key_length: usize) -> Self {
        Self { key_length, keys: Vec::new(), slots: vec![EMPTY; FIRST_SLOTS] }
    }

    /// The most that one state takes: the table has up to four slots for it.
    pub fn bytes_each(&self) -> usize {
        self.key_length * size_of::<u16>() + 4 * size_of::<u32>()
    }

    pub fn key(&self, state: usize) -> &Key {
        &self.keys[state * self.key_length..][..self.key_length]
    }

    pub fn find(&self, key: &Key) -> Option<usize> {
        let state = self.slots[self.slot(key)];
        (state != EMPTY).then_some(state as usize)
    }

    /// Adds a key that is not there yet, and returns its number.
    pub fn add(&mut self, key: &Key) -> usize {
        let state = self.keys.len() / self.key_length;
        self.keys.extend_from_slice(key);
        let mut unplaced = state..=state;
        if 2 * state >= self.slots.len() {
            // The old table goes first, so that the two are never held together.
            let size = 2 * std::mem::take(&mut self.slots).len();
            self.slots = vec![EMPTY; size];
            unplaced = 0..=state;
        }
        for state in unplaced {
            let slot = self.probe(self.key(state), |_| false);
            self.slots[slot] = state as u32;
        }
        state
    }

    fn slot(&self, key: &Key) -> usize {
        self.probe(key, |state| self.key(state) == key)
    }

    /// The first slot for a key that is empty or holds a wanted state.
    fn probe(&self, key: &Key, is_wanted: impl Fn(usize) -> bool) -> usize {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |hash: u64, &cell: &u16| {
            (hash.rotate_left(23) ^ u64::from(cell)).wrapping_mul(GOLDEN_RATIO)
        };
        let hash = key.iter().fold(0, mix);
        let mut slot = (hash >> (u64::BITS - self.slots.len().ilog2())) as usize;
        while self.slots[slot] != EMPTY && !is_wanted(self.slots[slot] as usize) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }
}
