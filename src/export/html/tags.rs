//! Pictures as runs out of one table of SVG tags. Most of a picture is in the one before it.

use std::collections::HashMap;
use std::fmt::Write;

use crate::export::vector::Document;
use crate::scene::Item;

/// Markup that needs no table.
pub(super) struct Standalone {
    pub definitions: String,
    pub body: String,
}

#[derive(Default)]
pub(super) struct TagTable {
    document: Document,
    definitions: String,
    /// Each distinct tag, with its position in the table.
    positions: HashMap<String, usize>,
    /// The items of the latest picture, with the positions of their tags.
    latest: Vec<(Item, Vec<usize>)>,
    /// Of the tags, and of the pictures given out.
    bytes: usize,
}

impl TagTable {
    /// Later pictures refer to its definitions, and the table does not repeat them.
    pub fn standalone(&mut self, items: &[Item]) -> Standalone {
        let body = items.iter().flat_map(|item| self.document.tags(item)).collect();
        Standalone { definitions: self.document.take_new_definitions(), body }
    }

    /// The picture as numbers, each after a space: where a run starts, its length, and so on.
    pub fn picture(&mut self, items: Vec<Item>) -> String {
        let earlier = std::mem::take(&mut self.latest);
        for (index, item) in items.into_iter().enumerate() {
            let positions = match earlier.get(index) {
                Some((same, positions)) if *same == item => positions.clone(),
                _ => self.document.tags(&item).into_iter().map(|tag| self.position(tag)).collect(),
            };
            self.latest.push((item, positions));
        }
        self.definitions += &self.document.take_new_definitions();
        let all: Vec<usize> = self.latest.iter().flat_map(|(_, each)| each).copied().collect();
        let mut runs = String::new();
        for run in all.chunk_by(|a, b| a + 1 == *b) {
            write!(runs, " {} {}", run[0], run.len()).expect("a string takes any text");
        }
        self.bytes += runs.len();
        runs
    }

    fn position(&mut self, tag: String) -> usize {
        let next = self.positions.len();
        *self.positions.entry(tag).or_insert_with_key(|tag| {
            self.bytes += tag.len();
            next
        })
    }

    /// The size of all that the pictures so far need, before compression.
    pub fn bytes(&self) -> u64 {
        (self.bytes + self.definitions.len()) as u64
    }

    pub fn definitions(&self) -> &str {
        &self.definitions
    }

    /// One a line.
    pub fn tags(&self) -> String {
        let mut tags = vec![""; self.positions.len()];
        self.positions.iter().for_each(|(tag, position)| tags[*position] = tag);
        tags.join("\n")
    }
}
