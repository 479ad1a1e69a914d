//! The iterations that one panel shows in turn, each with its caption and its lens.

use kurbo::Rect;

use super::inking::Inking;
use super::labels::caption;
use super::lens::Lens;
use super::single::{LENS, OVERVIEW, Single};
use super::stage::{Ends, SMALLEST_LINED_CELL, Stage};
use crate::curve::Curve;
use crate::layout::{Layout, Page, Slot, Slots};
use crate::scene::Item;
use crate::style::Options;

/// The share of a sweep after which the lens opens.
const LENS_DELAY: f64 = 0.8;

/// All the lists have an entry for each iteration, except that `overviews` may be empty.
pub(super) struct Iterations {
    pub curves: Vec<Curve>,
    pub stages: Vec<Stage>,
    /// The whole of a strip, if `stages` are its start.
    pub overviews: Vec<Stage>,
    /// Solid stages show theirs.
    pub lenses: Vec<Option<Lens>>,
    pub inking: Inking,
    pub slots: Slots,
}

impl Iterations {
    pub fn new(single: &Single, layout: &Layout, options: &Options) -> Self {
        let (page, painted, inking) =
            (layout.page(options), &layout.painted, single.shown_inking());
        let stages =
            placed(&page, &inking, &single.shown(), painted.drawing(), single.smallest_cell());
        let overviews = painted.slot(OVERVIEW).map_or_else(Vec::new, |area| {
            let stages = placed(&page, &single.inking, &single.curves, area, SMALLEST_LINED_CELL);
            stages.into_iter().map(|stage| stage.with_ends(Ends::None)).collect()
        });
        let last = &stages[stages.len() - 1];
        let card = painted.slot(LENS).unwrap_or_else(|| Lens::inset(&page, &last.trace));
        let lens = |stage: &Stage| {
            last.is_solid().then(|| Lens::new(&page, &inking, &stage.trace, card))?
        };
        let lenses = stages.iter().map(lens).collect();
        Self {
            curves: single.curves.clone(),
            stages,
            overviews,
            lenses,
            inking,
            slots: layout.slots(options),
        }
    }

    pub fn last(&self) -> usize {
        self.stages.len() - 1
    }

    /// The finished picture of a stage.
    pub fn at_rest(&self, stage: usize) -> Vec<Item> {
        [self.stages[stage].items(), self.lens(stage, 1.0), self.labels(stage)].concat()
    }

    /// The overview and the caption.
    pub fn labels(&self, stage: usize) -> Vec<Item> {
        [self.overviews.get(stage).map(Stage::items).unwrap_or_default(), self.caption(stage)]
            .concat()
    }

    pub fn caption(&self, stage: usize) -> Vec<Item> {
        self.slots.fill(Slot::CAPTION, |page, slot| {
            caption(&page, &self.curves[stage], slot.width() + 1.0).items_at(slot.origin())
        })
    }

    /// The lens of a solid stage, as far `open` as given.
    pub fn lens(&self, stage: usize, open: f64) -> Vec<Item> {
        let lens = self.lenses[stage].as_ref().filter(|_| self.stages[stage].is_solid());
        lens.map_or_else(Vec::new, |lens| self.slots.with_page(|page| lens.opening(&page, open)))
    }

    /// A stage replaces the one before along the curve, and then its lens opens, unless it `is_open`.
    pub fn sweeping(&self, stage: usize, share: f64, is_open: bool) -> Vec<Item> {
        let open = if is_open { 1.0 } else { (share - LENS_DELAY) / (1.0 - LENS_DELAY) };
        let lens = self.lens(stage, open);
        [
            swept(&self.stages, stage, share),
            swept(&self.overviews, stage, share),
            lens,
            self.caption(stage),
        ]
        .concat()
    }
}

/// The first `share` of one of `stages`, and the rest of the one before.
pub(super) fn swept(stages: &[Stage], stage: usize, share: f64) -> Vec<Item> {
    let Some(new) = stages.get(stage) else { return Vec::new() };
    match stages[..stage].last().filter(|old| old.trace.path().len() > 1) {
        Some(old) => new.replacing(old, share),
        None => new.up_to(share),
    }
}

fn placed(
    page: &Page<'_>,
    inking: &Inking,
    curves: &[Curve],
    area: Rect,
    smallest_cell: f64,
) -> Vec<Stage> {
    let mut stages = Vec::new();
    for curve in curves {
        stages.push(Stage::line(page, inking, curve.path(), area).solid_under(
            page,
            smallest_cell,
            stages.last(),
        ));
    }
    stages
}
