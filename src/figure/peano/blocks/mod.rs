//! The explainer: an iteration as numbered copies of the one before.

mod keys;

use kurbo::{Rect, Size};

use super::inking::{Inking, Markers, cell_side};
use super::panel;
use crate::color::Color;
use crate::curve::Curve;
use crate::error::Result;
use crate::figure::layout::{
    Align, Block, LONGER_SIDE, NaturalLimits, Page, TextSize, TextStyle, View,
};
use crate::figure::marks;
use crate::figure::wording::Wording;
use crate::limits;
use crate::scene::{Item, Pen, Ramp, Spot, Trace};
use keys::section;

const GAP: f64 = 48.0;
const SECTION_GAP: f64 = 30.0;
const SLIDE_HEIGHT: f64 = 820.0;

/// Blocks have a thinner line than a plain curve, to leave room for their markers and links.
const STROKE_SHARE: f64 = 0.72;
const LINK_DOT: f64 = 1.4;
const LINK_SPACING: f64 = 7.0;

/// A block has markers and a dotted link only if it is this many units wide.
const SMALLEST_MARKED_BLOCK: f64 = 40.0;

/// A block has a number only if it is this many times as wide as the badge.
const BADGE_ROOM: f64 = 1.45;
const HALO: f64 = 3.0;

/// With more blocks than this, the start of the strip is also shown enlarged: a part that is
/// `ENLARGED_LENGTH` times as long as it is wide.
const MOST_LEGIBLE_BLOCKS: u64 = 48;
const ENLARGED_LENGTH: f64 = 3.0;

/// Where the keys go, the most preferred first.
const ARRANGEMENTS: [Keys; 4] = [Keys::Beside, Keys::WideBeside, Keys::RowBelow, Keys::ColumnBelow];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keys {
    Beside,
    /// With the orientations two abreast, for a low page such as a slide.
    WideBeside,
    RowBelow,
    ColumnBelow,
}

pub(super) struct Blocks {
    curve: Curve,
    /// The first iteration, whose cells are the blocks.
    order: Curve,
    inking: Inking,
    /// The numbers of the blocks in each orientation: as it is, mirrored in x, in y, and in both.
    orientations: [Vec<u64>; 4],
    /// How many blocks the whole curve has, of which this may be only the start.
    total: u64,
    /// The start of a long strip, to be shown large.
    enlargement: Option<Box<Blocks>>,
}

impl Blocks {
    pub fn new(curve: Curve, inking: Inking) -> Result<Self> {
        let order = curve.at_iteration(1)?;
        limits::BLOCKS.check(order.cell_count())?;
        let mut orientations: [Vec<u64>; 4] = Default::default();
        for (cell, number) in order.cells(0..order.cell_count()).zip(1..) {
            // Moving up a row mirrors a block left to right; moving across mirrors it top to bottom.
            orientations[(cell.y() % 2 + 2 * (cell.x() % 2)) as usize].push(number);
        }
        let total = order.cell_count();
        let enlargement = match total > MOST_LEGIBLE_BLOCKS {
            true => {
                let (long, n) = (ENLARGED_LENGTH, curve.iteration().unwrap_or(1));
                let [l, w] = if curve.aspect() > 1.0 { [long, 1.0] } else { [1.0, long] };
                Some(Box::new(Self {
                    total,
                    ..Self::new(Curve::rectangle(n, l, w)?, inking.clone())?
                }))
            }
            false => None,
        };
        Ok(Self { curve, order, inking, orientations, total, enlargement })
    }

    pub fn count(&self) -> u64 {
        self.order.cell_count()
    }

    fn color(&self, block: u64) -> Color {
        self.inking.ramp.color(block as f64 / (self.total - 1) as f64)
    }

    fn badge<'a>(&self, page: &Page<'a>, block: u64, size: TextSize) -> Block<'a> {
        let style = TextStyle::bold(size, page.theme.text);
        page.badge(
            &(block + 1).to_string(),
            style,
            page.theme.background.opaque(),
            Some(self.color(block)),
        )
    }

    /// The numbers on the centres of the blocks, at the largest of `sizes` that has room.
    fn badges(&self, page: &Page<'_>, area: Rect, sizes: &[TextSize]) -> Vec<Item> {
        let has_room = |size: &&TextSize| {
            self.badge(page, self.count() - 1, **size).size.width * BADGE_ROOM
                <= cell_side(&self.order, area)
        };
        let Some(size) = sizes.iter().find(has_room) else { return Vec::new() };
        let order = self.inking.trace(page, &self.order, area);
        let badge = |block: u64| {
            let centre = Rect::from_center_size(order.point_at(Spot::on(block)), Size::ZERO);
            let badge = self.badge(page, block, *size);
            // The halo keeps the ring from fusing with the lines beside it.
            let halo = marks::disc(
                centre.center(),
                badge.size.width / 2.0 + page.px(HALO),
                page.theme.panel,
            );
            [vec![halo], badge.items_in(centre, Align::Centre, Align::Centre)].concat()
        };
        (0..self.count()).flat_map(badge).collect()
    }

    fn drawing(&self, page: &Page<'_>, area: Rect) -> Vec<Item> {
        let whole = self.inking.thinned(STROKE_SHARE).trace(page, &self.curve, area);
        let markers = Markers::of(page, &self.curve, &whole);
        let is_marked = cell_side(&self.order, area) >= page.px(SMALLEST_MARKED_BLOCK);
        let length = self.curve.cell_count() / self.count();
        let (mut links, mut lines) = (Vec::new(), Vec::new());
        for block in 0..self.count() {
            let (first, next) = (block * length, (block + 1) * length);
            let pen = Pen { ramp: Ramp::flat(self.color(block)), ..whole.pen().clone() };
            let trace: Trace = whole
                .clone()
                .with_pen(pen)
                .starting_at(Spot::on(first))
                .ending_at(Spot::on(next - 1));
            if block + 1 < self.count() {
                let [from, to] = [next - 1, next].map(|index| whole.point_at(Spot::on(index)));
                let radius = page.px(LINK_DOT).min(whole.pen().width / 2.0);
                links.push(marks::dotted(
                    from,
                    to,
                    radius,
                    radius * LINK_SPACING / LINK_DOT,
                    page.theme.muted,
                ));
            }
            match is_marked && !page.is_bare() {
                true => lines.extend(markers.around(trace)),
                false => lines.push(trace.into()),
            }
        }
        let sizes = [TextSize::LARGE, TextSize::NOTE];
        let badges = if page.has_labels() { self.badges(page, area, &sizes) } else { Vec::new() };
        [links, lines, badges].concat()
    }

    fn panel<'a>(&'a self, page: Page<'a>, scale: f64) -> Block<'a> {
        let size = panel::rectangle(&page, &[self.curve], scale);
        panel::framed(page, self.curve, Block::drawing(size, move |area| self.drawing(&page, area)))
    }
}

impl View for Blocks {
    fn heading(&self, words: &Wording) -> (String, String) {
        let (words, n) = (&words.peano, self.curve.iteration().unwrap_or(1));
        match (n, self.count()) {
            (1, _) => (words.title.into(), words.points_subtitle.into()),
            (_, 9) => (words.nine_blocks_title.into(), words.blocks_subtitle(n, n - 1)),
            (_, count) => (words.blocks_title(count), words.strip_subtitle(n - 1)),
        }
    }

    fn arrangements(&self) -> usize {
        ARRANGEMENTS.len()
    }

    fn natural_limits(&self) -> NaturalLimits {
        let height = if self.curve.aspect() == 1.0 { SLIDE_HEIGHT } else { LONGER_SIDE };
        NaturalLimits { height, scale: LONGER_SIDE }
    }

    fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, scale: f64) -> Block<'a> {
        let mut drawing = self.panel(page, scale);
        if let Some(start) = self.enlargement.as_ref().filter(|_| page.is_full()) {
            let heading = page.words.peano.first_blocks(start.count());
            let parts = [drawing, section(&page, &heading, start.panel(page, scale))];
            drawing = match self.curve.aspect() > 1.0 {
                true => Block::column(parts, page.px(SECTION_GAP), Align::Start),
                false => Block::row(parts, page.px(SECTION_GAP), Align::End),
            };
        }
        // The blocks of the first iteration are points, with no ends or orientation to explain.
        if !page.is_full() || self.curve.iteration() == Some(1) {
            return drawing;
        }
        let place = ARRANGEMENTS[arrangement];
        let columns = if place == Keys::Beside { 1 } else { 2 };
        let keys = [self.order_section(page), self.orientation_section(page, columns)];
        let row = |parts: [Block<'a>; 2]| Block::row(parts, page.px(GAP), Align::Start);
        let column =
            |parts: [Block<'a>; 2]| Block::column(parts, page.px(SECTION_GAP), Align::Start);
        match place {
            Keys::Beside | Keys::WideBeside => row([drawing, column(keys)]),
            Keys::RowBelow => column([drawing, row(keys)]),
            Keys::ColumnBelow => column([drawing, column(keys)]),
        }
    }
}
