//! A map from states to arrivals that holds millions of them in eight bytes each.

use rustc_hash::FxHashMap;

use super::dijkstra::{Arrival, State};
use crate::sokoban::Level;

/// States that differ only a little in the cat's square share a page.
const PAGE: usize = 128;

type Page = [Option<Arrival>; PAGE];

pub(super) struct Table {
    columns: usize,
    pages: FxHashMap<u64, Box<Page>>,
}

impl Table {
    pub fn new(level: &Level) -> Self {
        Self { columns: level.columns(), pages: FxHashMap::default() }
    }

    /// A board has at most 65,536 squares, so each takes 16 bits of a key.
    fn place(&self, state: State) -> (u64, usize) {
        let [cat, block] = [state.cat, state.block].map(|at| at.row() * self.columns + at.column());
        (u64::from(state.open) << 32 | (block << 16 | (cat / PAGE)) as u64, cat % PAGE)
    }

    pub fn get(&self, state: State) -> Option<Arrival> {
        let (page, index) = self.place(state);
        self.pages.get(&page)?[index]
    }

    pub fn slot(&mut self, state: State) -> &mut Option<Arrival> {
        let (page, index) = self.place(state);
        &mut self.pages.entry(page).or_insert_with(|| Box::new([None; PAGE]))[index]
    }

    pub fn bytes(&self) -> usize {
        self.pages.len() * size_of::<Page>()
    }
}
