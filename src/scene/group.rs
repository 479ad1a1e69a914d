//! Items under a transform and a clip.

use std::sync::{Arc, OnceLock};

use kurbo::{Affine, Vec2};

use super::{Item, PixelRect};

#[derive(Debug)]
pub(crate) struct Group {
    pub items: Vec<Item>,
    pub transform: Affine,
    /// It applies after the transform.
    pub clip: Option<PixelRect>,
    bounds: PixelRect,
    flattened: OnceLock<Vec<Item>>,
}

impl Item {
    /// Lines are transformed with their width, so a squashed one gets thinner.
    pub fn transformed(items: Vec<Item>, transform: Affine) -> Self {
        Group::item(items, transform, None)
    }

    pub fn clipped(items: Vec<Item>, clip: PixelRect) -> Self {
        Group::item(items, Affine::IDENTITY, Some(clip))
    }
}

impl Group {
    fn item(items: Vec<Item>, transform: Affine, clip: Option<PixelRect>) -> Item {
        let bounds = PixelRect::around(items.iter().map(Item::bounds)).transformed(transform);
        let bounds = clip.map_or(bounds, |clip| clip.intersect(bounds));
        Item::Group(Arc::new(Self { items, transform, clip, bounds, flattened: OnceLock::new() }))
    }

    pub fn bounds(&self) -> PixelRect {
        self.bounds
    }

    pub fn is_transformed(&self) -> bool {
        self.transform != Affine::IDENTITY
    }

    /// The items with the transform applied, for a painter that has none.
    pub fn flattened(&self) -> &[Item] {
        match self.is_transformed() {
            true => self.flattened.get_or_init(|| flatten(&self.items, self.transform)),
            false => &self.items,
        }
    }
}

impl PartialEq for Group {
    fn eq(&self, other: &Self) -> bool {
        (self.transform, self.clip) == (other.transform, other.clip) && self.items == other.items
    }
}

fn flatten(items: &[Item], transform: Affine) -> Vec<Item> {
    let mut flat = Vec::new();
    for item in items {
        match item {
            Item::Fill(shape, color) => flat.push(Item::Fill(shape.transformed(transform), *color)),
            Item::Sprite(sprite, [x, y]) => {
                let offset = Vec2::new((*x).into(), (*y).into());
                flat.extend(flatten(sprite.items(), transform.pre_translate(offset)));
            }
            Item::Trace(trace) => trace.each_strand(|color, path| {
                flat.extend(flatten(&[Item::line(path, trace.pen().width, color)], transform));
            }),
            Item::Group(group) => flat.push(Group::item(
                flatten(&group.items, transform * group.transform),
                Affine::IDENTITY,
                group.clip.map(|clip| clip.transformed(transform)),
            )),
        }
    }
    flat
}
