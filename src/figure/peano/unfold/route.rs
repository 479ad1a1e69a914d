//! The pale, numbered line that shows the order of the blocks ahead of the curve.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect};

use crate::figure::easing::smooth;
use crate::lattice::LatticePath;
use crate::layout::{Page, TextSize, TextStyle};
use crate::scene::{Item, Pen, Ramp, Spot, Sprite, Trace};

const WIDTH: f64 = 4.0;
const INK: f64 = 0.2;

/// A block has a number only if it is this many times as wide as the badge.
const BADGE_ROOM: f64 = 1.5;

pub(super) struct Route {
    line: Trace,
    badges: Vec<(Point, Arc<Sprite>)>,
}

impl Route {
    /// `order` is the first iteration.
    pub fn new(page: &Page<'_>, order: LatticePath, area: Rect) -> Self {
        let color = page.theme.muted.faded(INK).laid_on(page.backdrop());
        let width = page.nearest_whole(page.px(WIDTH));
        let line = Trace::new(
            order,
            area,
            Pen { width, radius: Some(0.0), ramp: Ramp::flat(color), is_crisp: true },
        );
        let badge = |block: u64, size| {
            let style = TextStyle::bold(size, page.theme.muted);
            page.badge(block + 1, style, page.options.paper(), Some(color))
        };
        let has_room = |size: &TextSize| {
            badge(order.len() - 1, *size).size.width * BADGE_ROOM <= line.cell_side()
        };
        let badges = [TextSize::LARGE, TextSize::NOTE].into_iter().find(has_room).map(|size| {
            let place = |block| {
                let centre = line.point_at(Spot::on(block));
                (centre, Sprite::new(badge(block, size).items_around(centre)))
            };
            (0..order.len()).map(place).collect()
        });
        Self { badges: badges.unwrap_or_default(), line }
    }

    /// What lies ahead of a curve that covers `share` of the way.
    pub fn after(&self, share: f64) -> Vec<Item> {
        self.from(share * (self.line.path().len() - 1) as f64)
    }

    /// From a place in blocks. A number shrinks away as that place comes within half a block.
    pub fn from(&self, place: f64) -> Vec<Item> {
        if Spot::after(place) >= self.line.end() {
            return Vec::new();
        }
        let badges = self.badges.iter().zip(0..).filter_map(|((centre, sprite), block)| {
            let (size, badge) = (smooth(2.0 * (f64::from(block) - place)), sprite.at(Point::ZERO));
            match size {
                0.0 => None,
                1.0 => Some(badge),
                _ => Some(Item::transformed(vec![badge], Affine::scale_about(size, *centre))),
            }
        });
        [self.line.clone().starting_at(Spot::after(place)).into()]
            .into_iter()
            .chain(badges)
            .collect()
    }
}
