//! A very long rectangle is shown twice: whole, and its start enlarged.

use kurbo::{Point, Rect, Size};

use super::inking::Inking;
use super::panel;
use crate::curve::Curve;
use crate::layout::{Align, Block, Page};
use crate::scene::Item;
use crate::scene::marks;

/// A rectangle of more blocks than this is a strip. Its start is `START_LENGTH` times as long as it
/// is wide.
const MOST_BLOCKS: u64 = 48;
const START_LENGTH: f64 = 3.0;

/// The whole strip is stretched to at least this many units across.
const THINNEST: f64 = 8.0;
const FUNNEL: f64 = 36.0;
const FUNNEL_INK: f64 = 0.16;

#[derive(Clone, Copy)]
pub(super) struct Strip {
    is_wide: bool,
    /// How much of the whole curve its start is.
    share: f64,
}

impl Strip {
    pub fn of(curve: &Curve) -> Option<Self> {
        curve.iteration()?;
        let blocks = curve.at_iteration(1).ok()?.cell_count();
        let share = 9.0 * START_LENGTH / blocks as f64;
        (blocks > MOST_BLOCKS).then_some(Self { is_wide: curve.aspect() > 1.0, share })
    }

    /// The curve of a shorter rectangle, which is also how `whole` starts.
    pub fn start(self, whole: &Curve) -> Curve {
        let [l, w] = if self.is_wide { [START_LENGTH, 1.0] } else { [1.0, START_LENGTH] };
        Curve::rectangle(whole.iteration().unwrap_or(0), l, w)
            .expect("it has fewer cells than the whole")
    }

    pub fn start_inking(self, inking: &Inking) -> Inking {
        inking.with_ramp(inking.ramp.part(0.0, self.share))
    }

    /// The panel of the `whole` strip, which `overview` fills, and a funnel from it to `start`.
    pub fn with_overview<'a>(
        self,
        page: Page<'a>,
        whole: Curve,
        start: Block<'a>,
        overview: impl FnOnce(Size) -> Block<'a>,
    ) -> Block<'a> {
        let (padding, length) = (panel::padding(&page), start.size.max_side());
        let size = panel::proportions(&whole) * (length - 2.0 * padding);
        let size =
            size.max(Size::new(1.0, 1.0) * page.px(THINNEST)).round().max(Size::new(1.0, 1.0));
        let whole = panel::framed(page, whole, overview(size));
        let (gap, marked) = (page.whole(page.px(FUNNEL)), padding + self.share * size.max_side());
        let funnel = move |rect: Rect| {
            let place = |(along, across): (f64, f64)| match self.is_wide {
                true => Point::new(rect.x0 + along, rect.y0 + across),
                false => Point::new(rect.x0 + across, rect.y1 - along),
            };
            let corners = [(padding, 0.0), (marked, 0.0), (length - padding, gap), (padding, gap)];
            [Item::area(marks::polygon(corners.map(place)), page.theme.muted.faded(FUNNEL_INK))]
        };
        let funnel =
            Block::drawing(if self.is_wide { (length, gap) } else { (gap, length) }, funnel);
        match self.is_wide {
            true => Block::stack([whole, funnel, start]),
            false => Block::row([whole, funnel, start], 0.0, Align::End),
        }
    }
}
