//! The display list: what a picture holds, in pixels with y downwards, before any is painted.

mod cells;
mod controls;
mod damage;
mod font;
mod group;
pub(crate) mod marks;
mod pixel_rect;
mod ramp;
mod reel;
mod shape;
mod stencil;
mod strands;
mod text_run;
mod timeline;
mod tip;
mod trace;

use std::collections::HashSet;
use std::sync::Arc;

pub(crate) use cells::Cells;
pub(crate) use controls::{ControlWords, Controls};
pub(crate) use damage::damage;
pub use font::Font;
pub(crate) use font::{Glyph, UNITS_PER_EM, Weight};
pub(crate) use group::Group;
pub(crate) use pixel_rect::PixelRect;
pub(crate) use ramp::Ramp;
pub(crate) use reel::Reel;
pub(crate) use shape::{Geometry, Label, Shape, quarter_circle, turns_at};
pub(crate) use stencil::{Coverage, Stencil};
pub(crate) use strands::Cap;
pub(crate) use text_run::TextRun;
pub(crate) use timeline::{Beat, Frame, Moment, Step, StepLabel, Timeline, Timing};
pub(crate) use trace::{Pen, Spot, Trace};

use crate::color::Color;

/// One thing to paint. Items are cheap to clone and to compare, which is how a frame finds what
/// changed since the one before.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    Fill(Arc<Shape>, Color),
    /// A sprite moved by whole pixels, so that its shapes are rasterised only once.
    Sprite(Arc<Sprite>, [i32; 2]),
    Trace(Arc<Trace>),
    Group(Arc<Group>),
}

impl Item {
    pub fn bounds(&self) -> PixelRect {
        match self {
            Self::Fill(shape, _) => shape.bounds(),
            Self::Sprite(sprite, offset) => sprite.bounds.moved(*offset),
            Self::Trace(trace) => trace.bounds(),
            Self::Group(group) => group.bounds(),
        }
    }

    /// The alt text of a [described](Sprite::described) sprite.
    pub fn alt(&self) -> Option<&str> {
        if let Self::Sprite(sprite, _) = self { sprite.alt.as_deref() } else { None }
    }

    /// A fill made more transparent. It shares its shape, and so its coverage, with this one.
    pub fn faded(&self, opacity: f64) -> Self {
        match self {
            Self::Fill(shape, color) => Self::Fill(Arc::clone(shape), color.faded(opacity)),
            other => other.clone(),
        }
    }

    /// A fill in another colour.
    pub fn recolored(self, color: Color) -> Self {
        match self {
            Self::Fill(shape, _) => Self::Fill(shape, color),
            other => other,
        }
    }

    /// Calls `visit` with every fill and trace, inside sprites and groups too.
    pub fn each_leaf(&self, visit: &mut impl FnMut(&Item)) {
        match self {
            Self::Sprite(sprite, _) => sprite.items.iter().for_each(|item| item.each_leaf(visit)),
            Self::Group(group) => group.items.iter().for_each(|item| item.each_leaf(visit)),
            leaf => visit(leaf),
        }
    }
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Fill(a, a_color), Self::Fill(b, b_color)) => {
                a_color == b_color && (Arc::ptr_eq(a, b) || a == b)
            }
            (Self::Sprite(a, a_at), Self::Sprite(b, b_at)) => Arc::ptr_eq(a, b) && a_at == b_at,
            (Self::Trace(a), Self::Trace(b)) => a == b,
            (Self::Group(a), Self::Group(b)) => a == b,
            _ => false,
        }
    }
}

impl From<Trace> for Item {
    fn from(trace: Trace) -> Self {
        Self::Trace(Arc::new(trace))
    }
}

/// Items that are built once and shown many times: a piece, or the fixed part of an animation.
#[derive(Debug)]
pub(crate) struct Sprite {
    items: Vec<Item>,
    bounds: PixelRect,
    alt: Option<String>,
}

impl Sprite {
    pub fn new(items: Vec<Item>) -> Arc<Self> {
        Self::described(items, None)
    }

    /// With `alt` text, it is a figure of its own among others on a page.
    pub fn described(items: Vec<Item>, alt: Option<String>) -> Arc<Self> {
        let bounds = PixelRect::around(items.iter().map(Item::bounds));
        Arc::new(Self { items, bounds, alt })
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn bounds(&self) -> PixelRect {
        self.bounds
    }

    /// The sprite with its origin on the pixel corner nearest to `point`.
    pub fn at(self: &Arc<Self>, point: impl Into<kurbo::Point>) -> Item {
        let point = point.into().round();
        Item::Sprite(Arc::clone(self), [point.x as i32, point.y as i32])
    }
}

/// One picture: items from back to front, on a background.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub canvas: PixelRect,
    pub background: Color,
    pub items: Vec<Item>,
}

impl Scene {
    /// Calls `visit` with every fill and trace.
    pub fn each_leaf(&self, mut visit: impl FnMut(&Item)) {
        self.items.iter().for_each(|item| item.each_leaf(&mut visit));
    }

    /// About how much memory the paths take that no other scene shares.
    pub fn own_bytes(&self) -> usize {
        let bytes = |item: &Item| match item {
            Item::Fill(shape, _) if Arc::strong_count(shape) == 1 => shape.bytes(),
            _ => 0,
        };
        self.items.iter().map(bytes).sum()
    }

    /// About how much memory the whole scene takes. What it shows twice counts once.
    pub fn bytes(&self) -> usize {
        fn count(items: &[Item], seen: &mut HashSet<usize>) -> usize {
            let bytes = |item: &Item| match item {
                Item::Fill(shape, _) if seen.insert(Arc::as_ptr(shape).addr()) => shape.bytes(),
                Item::Sprite(sprite, _) if seen.insert(Arc::as_ptr(sprite).addr()) => {
                    count(&sprite.items, seen)
                }
                Item::Group(group) => count(&group.items, seen),
                _ => 0,
            };
            size_of_val(items) + items.iter().map(bytes).sum::<usize>()
        }
        count(&self.items, &mut HashSet::new())
    }

    pub fn traces(&self) -> Vec<Arc<Trace>> {
        let mut traces = Vec::new();
        self.each_leaf(|item| {
            if let Item::Trace(trace) = item {
                traces.push(Arc::clone(trace));
            }
        });
        traces
    }

    /// Whether `test` holds for every colour in the scene, the background included.
    pub fn all_colors(&self, test: impl Fn(Color) -> bool) -> bool {
        let mut holds = test(self.background);
        self.each_leaf(|item| match item {
            Item::Fill(_, color) => holds &= test(*color),
            Item::Trace(trace) => holds &= trace.pen().ramp.colors().iter().all(|c| test(*c)),
            Item::Sprite(..) | Item::Group(_) => {}
        });
        holds
    }
}
