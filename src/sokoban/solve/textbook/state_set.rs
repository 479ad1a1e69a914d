//! A state, and a set of them at a bit each, so that millions stay in the processor's cache.

use rustc_hash::FxHashMap;

use crate::sokoban::Square;

/// The search knows a place by its cell's number, which keeps the queue small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State<Place = Square> {
    pub cat: Place,
    pub block: Place,
    /// A bit for each door, in reading order.
    pub open: u32,
}

/// States that differ little in their cells share a page.
const PAGE_BITS: usize = 1 << 15;

type Page = [u8; PAGE_BITS / 8];

pub(super) struct StateSet {
    cells: usize,
    pages: FxHashMap<(u32, u32), Box<Page>>,
}

impl StateSet {
    pub fn new(cells: usize) -> Self {
        Self { cells, pages: FxHashMap::default() }
    }

    /// A state's page, its byte there, and its bit in that.
    fn place(&self, state: State<u32>) -> ((u32, u32), usize, u8) {
        let index = u64::from(state.block) * self.cells as u64 + u64::from(state.cat);
        let (page, bit) = (index / PAGE_BITS as u64, index as usize % PAGE_BITS);
        ((state.open, page as u32), bit / 8, 1 << (bit % 8))
    }

    pub fn contains(&self, state: State<u32>) -> bool {
        let (page, byte, bit) = self.place(state);
        self.pages.get(&page).is_some_and(|page| page[byte] & bit != 0)
    }

    /// Returns whether the state is new.
    pub fn insert(&mut self, state: State<u32>) -> bool {
        let (page, byte, bit) = self.place(state);
        let page = self.pages.entry(page).or_insert_with(|| Box::new([0; PAGE_BITS / 8]));
        let is_new = page[byte] & bit == 0;
        page[byte] |= bit;
        is_new
    }

    /// In no particular order.
    pub fn iter(&self) -> impl Iterator<Item = State<u32>> {
        let cells = self.cells as u64;
        self.pages.iter().flat_map(move |(&(open, page), bytes)| {
            let bits = (0..PAGE_BITS).filter(|bit| bytes[bit / 8] >> (bit % 8) & 1 == 1);
            let indices = bits.map(move |bit| u64::from(page) * PAGE_BITS as u64 + bit as u64);
            indices.map(move |at| State {
                cat: (at % cells) as u32,
                block: (at / cells) as u32,
                open,
            })
        })
    }

    pub fn bytes(&self) -> usize {
        self.pages.len() * size_of::<Page>()
    }
}
