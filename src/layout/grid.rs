//! A view's panels in a grid, as large as a room allows.

use std::cell::RefCell;

use kurbo::Size;
use rustc_hash::FxHashMap;

use super::{Align, Block, Page, SLACK, View};

const GAP: Size = Size::new(36.0, 24.0);

/// The shape that a grid aims at where its room does not decide.
const USUAL_ASPECT: f64 = 4.0 / 3.0;

pub(super) struct Grid<'a> {
    view: &'a dyn View,
    page: Page<'a>,
    /// By scale, the size of a cell and the number of panels.
    measured: RefCell<FxHashMap<u64, (Size, usize)>>,
}

#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub scale: f64,
    pub columns: usize,
    pub size: Size,
}

impl<'a> Grid<'a> {
    pub fn new(view: &'a dyn View, page: Page<'a>) -> Self {
        Self { view, page, measured: RefCell::default() }
    }

    pub fn block(&self, fit: Fit) -> Block<'a> {
        let panels = self.view.panels(self.page, fit.scale);
        Block::grid(panels, fit.columns, GAP * self.page.px(1.0), Align::Centre)
    }

    /// The grid at `scale` that fits in `room` with the fewest empty cells, and then in its shape.
    fn fit(&self, scale: f64, room: Size) -> Option<Fit> {
        let (cell, count) =
            *self.measured.borrow_mut().entry(scale.to_bits()).or_insert_with(|| {
                let panels = self.view.panels(self.page, scale);
                let count = panels.len();
                (Block::largest(panels), count)
            });
        let gap = GAP * self.page.px(1.0);
        let grids = (1..=count).map(|columns| {
            let [across, down] = [columns, count.div_ceil(columns)].map(|cells| cells as f64);
            let pitch = cell + gap;
            Fit { scale, columns, size: Size::new(pitch.width * across, pitch.height * down) - gap }
        });
        let aspect = if room.is_finite() { room.width / room.height } else { USUAL_ASPECT };
        let cost = |fit: &Fit| {
            let empty = count.next_multiple_of(fit.columns) - count;
            (fit.size.width / fit.size.height / aspect).ln().abs() + empty as f64 / count as f64
        };
        let fits = |Fit { size, .. }: &Fit| {
            size.width <= room.width + SLACK && size.height <= room.height + SLACK
        };
        grids.filter(fits).min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    /// The largest scale, up to `most`. Wrapped text makes small scales fail too, so the search
    /// comes down from above before it halves the interval.
    pub fn largest(&self, most: f64, room: Size) -> Option<Fit> {
        const DESCENT: f64 = 0.8;
        const PRECISION: f64 = 0.05;
        let lower = |scale: &f64| (*scale > 1.0).then_some((scale * DESCENT).max(1.0));
        let mut scales = std::iter::successors(Some(most), lower);
        let mut low = scales.find_map(|scale| self.fit(scale, room))?;
        let mut high = (low.scale / DESCENT).min(most);
        while high - low.scale > PRECISION {
            let middle = f64::midpoint(low.scale, high);
            match self.fit(middle, room) {
                Some(fit) => low = fit,
                None => high = middle,
            }
        }
        Some(low)
    }
}
