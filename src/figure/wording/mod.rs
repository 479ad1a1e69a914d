//! Every word that appears in a picture or in its alt text. A language is one more table.

mod english;
mod portuguese;

use std::fmt::Display;
use std::str::FromStr;

use crate::error::{Error, Result};

/// The language of a picture. It parses from `en`, `pt` or a fuller tag such as `pt-BR`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Brazilian Portuguese.
    Portuguese,
}

impl Language {
    pub(super) fn wording(self) -> &'static Wording {
        match self {
            Self::English => &english::WORDING,
            Self::Portuguese => &portuguese::WORDING,
        }
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(tag: &str) -> Result<Self> {
        match tag.trim().to_ascii_lowercase().split(['-', '_']).next() {
            Some("en") => Ok(Self::English),
            Some("pt") => Ok(Self::Portuguese),
            _ => Err(Error::usage(format!("there is no wording for {tag:?}"))
                .with_hint("the languages are en and pt")),
        }
    }
}

/// Text in which each `{}` stands for a value, in order.
type Template = &'static str;

/// A template for exactly one, and one for any other count.
type Counted = [Template; 2];

pub(super) fn fill(template: Template, values: &[&dyn Display]) -> String {
    debug_assert_eq!(template.matches("{}").count(), values.len(), "{template}");
    let mut parts = template.split("{}");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.zip(values).fold(first, |text, (part, value)| format!("{text}{value}{part}"))
}

pub(super) struct Wording {
    pub tag: &'static str,
    pub thousands: char,
    pub peano: PeanoWords,
    pub transform: TransformWords,
    pub sokoban: SokobanWords,
}

impl Wording {
    /// Digits are grouped from 10,000 up.
    pub fn number(&self, value: u64) -> String {
        let mut digits = value.to_string();
        if value >= 10_000 {
            (1..=(digits.len() - 1) / 3).fold(digits.len(), |end, _| {
                digits.insert(end - 3, self.thousands);
                end - 3
            });
        }
        digits
    }

    pub fn count(&self, forms: Counted, count: usize) -> String {
        self.large_count(forms, count as u64)
    }

    pub fn large_count(&self, forms: Counted, count: u64) -> String {
        fill(forms[usize::from(count != 1)], &[&self.number(count)])
    }
}

pub(super) struct PeanoWords {
    pub title: &'static str,
    pub grid_title: &'static str,
    pub subtitle: &'static str,
    pub grid_subtitle: &'static str,
    pub cells: Counted,
    pub start: &'static str,
    pub end: &'static str,
    /// For nine blocks, and for any other number.
    pub blocks_title: (&'static str, Template),
    /// The iteration, and the one that it repeats.
    pub blocks_subtitle: Template,
    /// The iteration of the square curve that each block of a rectangle holds.
    pub strip_subtitle: Template,
    pub points_subtitle: &'static str,
    pub first_blocks: Template,
    pub block_order: &'static str,
    /// A block's entry, its exit, and the link to the next.
    pub block_key: [&'static str; 3],
    pub orientations_heading: &'static str,
    /// As it is, mirrored left to right, top to bottom, and both.
    pub orientations: [&'static str; 4],
    pub block_list: Counted,
    /// The iteration, and the size of the grid.
    pub alt_curve: Template,
    pub alt_grid: Template,
    /// The first and last iteration, and the last one's grid.
    pub alt_series: Template,
    pub alt_construction: Template,
    pub alt_drawing: Template,
    /// The iteration, the number of blocks, and the iteration that each repeats.
    pub alt_blocks: Template,
}

pub(super) struct TransformWords {
    pub title: &'static str,
    pub before: &'static str,
    pub after: &'static str,
    /// The eight symmetries in test order, briefly and in full.
    pub short_names: [&'static str; 8],
    pub names: [&'static str; 8],
    pub no_symmetry: &'static str,
    /// Top right, bottom right and bottom left.
    pub corners: [&'static str; 3],
    pub dot_moves: Template,
    pub dot_stays: &'static str,
    /// The nearest symmetry, and how many cells differ under it.
    pub nearest: Template,
    pub tries_all: &'static str,
    pub upright_again: &'static str,
    pub cells_differ: Counted,
    pub sheet_title: &'static str,
    pub only_match: Template,
    /// How many match, and the answer.
    pub several_match: Template,
    pub none_match: &'static str,
    pub answer: &'static str,
    pub also_matches: &'static str,
    pub sheet_note: &'static str,
    pub puzzle_title: &'static str,
    pub puzzle_subtitle: &'static str,
    /// The size, the answer's number and its name.
    pub alt_diagram: Template,
    pub alt_sheet: Template,
    pub alt_animation: Template,
    pub alt_puzzle: Template,
}

pub(super) struct SokobanWords {
    pub cat_title: &'static str,
    pub cat_subtitle: &'static str,
    pub classic_title: &'static str,
    pub numbered_title: Template,
    pub classic_subtitle: &'static str,
    pub doors_counter: &'static str,
    pub moves_counter: &'static str,
    pub pushes_counter: &'static str,
    pub of_total: Template,
    pub of_needed: Counted,
    pub doors: Counted,
    pub doors_opened: Counted,
    pub moves: Counted,
    pub pushes: Counted,
    pub boxes: Counted,
    /// The player, what it pushes and where to: in the cat's problem, and in a classic level.
    pub cat_pieces: [&'static str; 3],
    pub classic_pieces: [&'static str; 3],
    pub closed_door: &'static str,
    pub open_door: &'static str,
    /// The trails of the player and of what it pushes, as for the pieces.
    pub cat_trails: [&'static str; 2],
    pub classic_trails: [&'static str; 2],
    /// Up, down, left and right.
    pub walks: [&'static str; 4],
    pub pushing: [&'static str; 4],
    /// With an arrow.
    pub pushing_briefly: Template,
    pub opens_door: Template,
    pub at_start: &'static str,
    pub solved: &'static str,
    pub solution: &'static str,
    pub unsolved: &'static str,
    pub unsolvable: &'static str,
    pub gave_up: &'static str,
    /// The moves, then the pushes or the doors opened.
    pub solved_in: Template,
    pub unsolved_after: Template,
    pub key_moments: Template,
    /// The columns and rows, then what it holds.
    pub alt_cat_map: Template,
    pub alt_level: Template,
    /// Each of these takes the board as described above, then what else it needs.
    pub alt_puzzle: Template,
    pub alt_verdict: Template,
    pub alt_route: Template,
    pub alt_step: Template,
    pub alt_replay: Template,
    pub alt_filmstrip: Template,
}
