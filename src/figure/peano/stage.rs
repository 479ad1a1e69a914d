//! One iteration in its place on the page: a line, or solid blocks where its cells are too small.

use std::sync::Arc;

use kurbo::{Line, Rect, Vec2};

use super::inking::{Inking, Markers, color_at};
use super::solid::solid;
use crate::color::Color;
use crate::curve::Curve;
use crate::figure::easing::lerp;
use crate::lattice::LatticePath;
use crate::layout::Page;
use crate::scene::{Item, PixelRect, Spot, Sprite, Trace};

/// In cells of fewer pixels than this, a line reads as a flat tone.
pub(super) const SMALLEST_LINED_CELL: f64 = 3.0;

/// Copies with cells of fewer pixels than this only flicker as they turn.
pub(super) const SMALLEST_UNFOLDED_CELL: f64 = 8.0;

/// For a construction that ends on `last`. One with few cells unfolds in finer ones, since a lens
/// would hardly magnify them.
pub(super) fn smallest_unfolded_cell(last: Curve) -> f64 {
    const FEW_CELLS: u64 = 2000;
    const FINER: f64 = 6.0;
    if last.cell_count() <= FEW_CELLS { FINER } else { SMALLEST_UNFOLDED_CELL }
}

/// A marker on solid colour has a larger one behind it.
const HALO: f64 = 1.5;

/// What is drawn at the two ends of a line.
#[derive(Clone, Copy)]
pub(super) enum Ends {
    None,
    Markers(Markers),
    /// The half steps, in cells, by which a longer curve comes in and goes on.
    Stubs([Vec2; 2]),
}

impl Ends {
    pub fn markers(self) -> Option<Markers> {
        if let Self::Markers(markers) = self { Some(markers) } else { None }
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        self.markers().zip(other.markers()).map_or(self, |(from, to)| {
            Self::Markers(Markers { stroke: lerp(from.stroke, to.stroke, share) })
        })
    }

    /// `size`, from 0 to 1, scales all but the dot at the start.
    pub fn draw(self, trace: &Trace, size: f64) -> Vec<Item> {
        let stub = |(spot, step): (Spot, Vec2)| {
            let (from, color) = (trace.point_at(spot), color_at(trace, spot));
            let to = from + step * size * trace.pitch()[usize::from(step.x == 0.0)];
            Item::line(Line::new(from, to), trace.pen().width, color)
        };
        match self {
            Self::Markers(markers) => {
                let arrow = markers.scaled(size).end_of(trace).filter(|_| size > 0.0);
                [markers.start_of(trace)].into_iter().chain(arrow).collect()
            }
            Self::Stubs(steps) if size > 0.0 => {
                [trace.start(), trace.end()].into_iter().zip(steps).map(stub).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn around(self, trace: Trace, size: f64) -> Vec<Item> {
        let ends = self.draw(&trace, size);
        [vec![trace.into()], ends].concat()
    }
}

#[derive(Clone)]
pub(super) struct Stage {
    pub trace: Trace,
    pub ends: Ends,
    /// What stands for the line, and the colour behind it.
    solid: Option<(Arc<Sprite>, Color)>,
}

impl Stage {
    pub fn line(page: &Page<'_>, inking: &Inking, path: LatticePath, area: Rect) -> Self {
        let trace = inking.trace(page, path, area);
        let ends =
            if page.is_bare() { Ends::None } else { Ends::Markers(Markers::of(page, &trace)) };
        Self { trace, ends, solid: None }
    }

    pub fn new(page: &Page<'_>, inking: &Inking, path: LatticePath, area: Rect) -> Self {
        Self::line(page, inking, path, area).solid_under(page, SMALLEST_LINED_CELL, None)
    }

    /// Solid if its cells have fewer pixels than `cell`, unless the page is bare. All solid
    /// iterations of a curve look alike, so this one takes the blocks of `other` if it has any.
    pub fn solid_under(self, page: &Page<'_>, cell: f64, other: Option<&Self>) -> Self {
        let is_solid = !page.is_bare() && self.trace.cell_side() < cell * page.snap_px;
        let own = || (Sprite::new(solid(page, &self.trace)), page.backdrop());
        let solid =
            is_solid.then(|| other.and_then(|other| other.solid.clone()).unwrap_or_else(own));
        Self { solid, ..self }
    }

    pub fn with_ends(self, ends: Ends) -> Self {
        Self { ends, ..self }
    }

    pub fn is_solid(&self) -> bool {
        self.solid.is_some()
    }

    /// Whether the next iteration would look the same.
    pub fn is_past_the_pixels(&self) -> bool {
        self.is_solid() || self.trace.is_tone()
    }

    pub fn items(&self) -> Vec<Item> {
        self.up_to(1.0)
    }

    /// The first `share` of the curve, with its ends.
    pub fn up_to(&self, share: f64) -> Vec<Item> {
        let Some((_, backdrop)) = self.solid else {
            return self
                .ends
                .around(self.trace.clone().ending_at(Spot::along(self.trace.path(), share)), 1.0);
        };
        let size = if share < 1.0 { 0.0 } else { 1.0 };
        let halo = self.ends.markers().map_or(Ends::None, |own| Ends::Markers(own.scaled(HALO)));
        let halo = halo.draw(&self.trace, size).into_iter().map(|item| item.recolored(backdrop));
        let blocks = self.blocks(0..self.index_at(share));
        blocks.into_iter().chain(halo).chain(self.ends.draw(&self.trace, size)).collect()
    }

    /// The first `share` of this curve, and the rest of `old`.
    pub fn replacing(&self, old: &Self, share: f64) -> Vec<Item> {
        if share <= 0.0 || share >= 1.0 {
            return if share <= 0.0 { old.items() } else { self.items() };
        }
        let done = self.index_at(share) as f64 / self.trace.path().len() as f64;
        let cell = (done * old.trace.path().len() as f64) as u64;
        let rest = match old.is_solid() {
            true => old.blocks(cell..old.trace.path().len()),
            // Between two cells the line is straight.
            false => vec![
                old.trace
                    .clone()
                    .starting_at(Spot { index: cell.saturating_sub(1), fraction: 0.5 })
                    .into(),
            ],
        };
        [rest, self.up_to(share)].concat()
    }

    /// Solid colour advances by whole blocks of the second iteration.
    fn index_at(&self, share: f64) -> u64 {
        let path = self.trace.path();
        let index = (share * path.len() as f64) as u64;
        match self.is_solid() {
            _ if share >= 1.0 => path.len(),
            true => {
                path.block_at(
                    index.min(path.len() - 1),
                    (path.shorter_side() / path.radix().pow(2)).max(1),
                )
                .first
            }
            false => index,
        }
    }

    fn blocks(&self, indices: std::ops::Range<u64>) -> Vec<Item> {
        let Some((sprite, _)) = &self.solid else { return Vec::new() };
        let whole = vec![sprite.at((0.0, 0.0))];
        if indices == (0..self.trace.path().len()) {
            return whole;
        }
        let clips = self.trace.path().cover(&indices).into_iter();
        let clips = clips.map(|block| PixelRect::covering(self.trace.block_rect(&block).round()));
        clips
            .filter(|clip| !clip.is_empty())
            .map(|clip| Item::clipped(whole.clone(), clip))
            .collect()
    }
}
