//! One panel with a caption: the page of a single curve and of its construction.

use super::inking::Inking;
use super::labels::{block_count, caption, grid_size, heading, step_caption};
use super::lens::Lens;
use super::stage::{SMALLEST_LINED_CELL, SMALLEST_UNFOLDED_CELL, smallest_unfolded_cell};
use super::strip::Strip;
use super::{key, panel, verbs};
use crate::curve::Curve;
use crate::layout::{Block, Heading, Needs, Note, Page, Rank, Slot, Summary, View};
use crate::wording::Wording;

/// The whole of a long strip, of which the drawing is the start.
pub(super) const OVERVIEW: Slot = Slot::new("overview");
pub(super) const LENS: Slot = Slot::new("lens");

const COLUMN: [f64; 2] = [270.0, 560.0];

/// The sides that a lens may have off the panel, in units of text.
const LENS_SIDES: [(Rank, f64); 5] = [
    (Rank::Spare, 540.0),
    (Rank::Spare, 440.0),
    (Rank::Spare, 340.0),
    (Rank::Extra, 256.0),
    (Rank::Useful, 200.0),
];

#[derive(Clone)]
pub(super) struct Single {
    /// The curves that the panel shows in turn; at least one.
    pub curves: Vec<Curve>,
    pub inking: Inking,
    unfolds: bool,
    strip: Option<Strip>,
    has_lens: bool,
}

impl Single {
    /// The whole curve; the start of a strip, enlarged; and solid blocks with a lens.
    pub fn forms(curves: Vec<Curve>, inking: Inking, unfolds: bool) -> Vec<Self> {
        let strip = Strip::of(&curves[curves.len() - 1]);
        let whole = Self { curves, inking, unfolds, strip: None, has_lens: false };
        let start = strip.map(|_| Self { strip, ..whole.clone() });
        let solid = Self { strip, has_lens: true, ..whole.clone() };
        [whole].into_iter().chain(start).chain([solid]).collect()
    }

    /// The curves, or the starts of a strip.
    pub fn shown(&self) -> Vec<Curve> {
        self.curves
            .iter()
            .map(|curve| self.strip.map_or(*curve, |strip| strip.start(curve)))
            .collect()
    }

    pub fn shown_inking(&self) -> Inking {
        self.strip.map_or_else(|| self.inking.clone(), |strip| strip.start_inking(&self.inking))
    }

    /// In pixels. Iterations with smaller cells are solid.
    pub fn smallest_cell(&self) -> f64 {
        if self.unfolds { smallest_unfolded_cell(self.last()) } else { SMALLEST_LINED_CELL }
    }

    fn last(&self) -> Curve {
        self.curves[self.curves.len() - 1]
    }

    fn has_verbs(&self) -> bool {
        self.unfolds && self.curves.len() > 1
    }

    fn caption<'a>(&self, page: &Page<'a>) -> Block<'a> {
        let at_rest = self.curves.iter().map(|curve| caption(page, curve, page.width));
        let (words, blocks) = (&page.words.peano, block_count(&self.last()));
        let longest = [
            words.keep_first_square.into(),
            words.in_every_block.into(),
            words.copies(blocks, blocks),
        ];
        let notes = longest.into_iter().filter(|_| self.unfolds);
        let n = self.last().iteration().unwrap_or(0).max(1);
        let size = Block::largest(
            at_rest.chain(notes.map(|note| step_caption(page, n, &note, page.width))),
        );
        Block::slot(Slot::CAPTION, size)
            .with_baseline(caption(page, &self.last(), page.width).baseline())
    }
}

impl View for Single {
    fn heading(&self, words: &Wording) -> Heading {
        let usual = heading(&self.last(), words);
        match self.has_verbs() {
            true => Heading::new(usual.title, "").yielding(),
            false if self.has_lens => Heading::new(usual.title, words.peano.solid_subtitle),
            false => usual,
        }
    }

    fn needs(&self, page: &Page<'_>) -> Needs {
        let (last, is_thin) =
            (self.shown()[self.curves.len() - 1], Strip::of(&self.last()).is_some());
        let (shows, cell) = match (self.has_lens, self.strip) {
            (true, _) => (0, 0.0),
            // The blocks of a whole strip are too small to turn.
            (_, None) if is_thin && self.unfolds => (2, f64::from(u16::MAX)),
            (_, None) if is_thin => (2, SMALLEST_UNFOLDED_CELL),
            _ => (1, self.smallest_cell()),
        };
        let needs = panel::curve_needs(page, COLUMN)
            .and("cells", panel::side_for_cells(&last, cell * page.snap_px));
        Needs { shows, is_tall: true, ..needs }
    }

    fn panels<'a>(&'a self, page: Page<'a>, scale: f64) -> Vec<Block<'a>> {
        let shown = self.shown();
        let drawing = Block::slot(Slot::DRAWING, panel::rectangle(&page, &shown, scale));
        let panel = panel::framed(page, shown[shown.len() - 1], drawing);
        vec![match self.strip {
            Some(strip) => {
                strip.with_overview(page, self.last(), panel, |size| Block::slot(OVERVIEW, size))
            }
            None => panel,
        }]
    }

    fn lead<'a>(&'a self, page: Page<'a>, is_beside: bool) -> Note<'a> {
        if self.has_verbs() { verbs::note(page, is_beside) } else { Note::default() }
    }

    /// The lens comes first, so that the line to it crosses no text. Without room, it lies on the panel.
    fn notes<'a>(&'a self, page: Page<'a>) -> Vec<Note<'a>> {
        let lens = |(rank, side)| {
            (rank, Block::slot(LENS, Lens::card_size(&page, page.whole(page.beside_text(side)))))
        };
        let key = (self.last().cell_count() > 1).then(|| key::direction(page, &self.inking.ramp));
        vec![
            LENS_SIDES.into_iter().filter(|_| self.has_lens).map(lens).collect(),
            Note::new(Rank::Required, self.caption(&page)),
            Note::new(Rank::Extra, key),
        ]
    }

    fn summary(&self, words: &Wording) -> Option<Summary> {
        let (n, grid) =
            (self.last().iteration().map(|n| format!("n = {n}")), grid_size(&self.last(), words));
        let sides = format!("{} × {}", self.last().columns(), self.last().rows());
        let whole = n.as_ref().map_or(grid.clone(), |n| format!("{n}: {grid}"));
        Some(Summary { forms: vec![whole, n.unwrap_or(sides)], ..Summary::default() })
    }
}
