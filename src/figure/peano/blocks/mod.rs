//! The explainer: an iteration as numbered copies of the one before.

mod keys;

use kurbo::{Line, Point, Rect};

use super::inking::{Inking, Markers, cell_side};
use super::labels::heading;
use super::panel;
use super::stage::{Ends, Stage};
use super::strip::Strip;
use crate::color::Color;
use crate::curve::Curve;
use crate::error::Result;
use crate::lattice;
use crate::layout::{Block, Heading, Needs, Note, Page, Rank, TextSize, View};
use crate::limits;
use crate::scene::marks;
use crate::scene::{Item, Pen, Ramp, Spot, Trace};
use crate::wording::Wording;
use keys::{Orientation, marker_key};

const COLUMN: [f64; 2] = [380.0, 660.0];

/// Blocks have a thinner line than a plain curve, to leave room for their markers and links.
const STROKE_SHARE: f64 = 0.72;
const LINK_DOT: f64 = 1.4;
const LINK_SPACING: f64 = 7.0;

/// A block has markers and a dotted link only if it is this many units wide.
const SMALLEST_MARKED_BLOCK: f64 = 40.0;

/// A block has a number only if it is this many times as wide as the badge.
const BADGE_ROOM: f64 = 1.45;
const HALO: f64 = 3.0;

/// From the third iteration the blocks stand apart, by this share of their side in all.
const GUTTER: f64 = 0.11;
const LINK_WIDTH: f64 = 3.0;

pub(super) struct Blocks {
    curve: Curve,
    /// The first iteration, whose cells are the blocks.
    order: Curve,
    inking: Inking,
    orientations: Vec<Orientation>,
    /// How many blocks the whole curve has, of which this may be only the start.
    total: u64,
    /// The start of a long strip, to be shown large.
    enlargement: Option<Box<Blocks>>,
}

impl Blocks {
    pub fn new(curve: Curve, inking: Inking) -> Result<Self> {
        let order = curve.at_iteration(1)?;
        limits::BLOCKS.check(order.cell_count())?;
        let (total, orientations) = (order.cell_count(), Orientation::all(&curve)?);
        let start = |strip: Strip| {
            Ok(Box::new(Self { total, ..Self::new(strip.start(&curve), inking.clone())? }))
        };
        let enlargement = Strip::of(&curve).map(start).transpose()?;
        Ok(Self { curve, order, inking, orientations, total, enlargement })
    }

    pub fn count(&self) -> u64 {
        self.order.cell_count()
    }

    fn color(&self, block: u64) -> Color {
        self.inking.ramp.color(block as f64 / (self.total - 1) as f64)
    }

    fn badge<'a>(&self, page: &Page<'a>, block: u64, size: TextSize) -> Block<'a> {
        let paper = page.theme.background.opaque();
        page.badge(block + 1, page.bold(size), paper, Some(self.color(block)))
    }

    /// The numbers at the largest of `sizes` that has room, each at the `place` for its block and
    /// its diameter.
    fn badges(
        &self,
        page: &Page<'_>,
        area: Rect,
        sizes: &[TextSize],
        place: impl Fn(u64, f64) -> Point,
    ) -> Vec<Item> {
        let has_room = |size: &&TextSize| {
            self.badge(page, self.count() - 1, **size).size.width * BADGE_ROOM
                <= cell_side(&self.order.path(), area)
        };
        let Some(size) = sizes.iter().find(has_room) else { return Vec::new() };
        let badge = |block: u64| {
            let badge = self.badge(page, block, *size);
            let centre = place(block, badge.size.width);
            // The halo keeps the ring from fusing with the lines beside it.
            let halo =
                marks::disc(centre, badge.size.width / 2.0 + page.px(HALO), page.theme.panel);
            [vec![halo], badge.items_around(centre)].concat()
        };
        (0..self.count()).flat_map(badge).collect()
    }

    fn has_gutters(&self) -> bool {
        self.curve.iteration() > Some(2)
    }

    fn copies(&self, page: &Page<'_>, area: Rect) -> Vec<Item> {
        let inking = self.inking.thinned(STROKE_SHARE);
        let whole = inking.trace(page, self.curve.path(), area);
        let (path, side) = (whole.path(), cell_side(&self.order.path(), area));
        let gutter = if self.has_gutters() { GUTTER * side } else { 0.0 };
        let is_marked = side >= page.px(SMALLEST_MARKED_BLOCK) && !page.is_bare();
        let blocks = path.blocks(path.shorter_side() / path.radix());
        let copy = |(block, number): (&lattice::Block, u64)| {
            let inking = inking.with_ramp(Ramp::flat(self.color(number)));
            let rect = whole.block_rect(block).inset(-gutter / 2.0);
            let stage = Stage::new(
                page,
                &inking,
                path.part(block),
                if gutter > 2.0 { rect.round() } else { rect },
            );
            let markers = Markers::of(page, if self.has_gutters() { &stage.trace } else { &whole });
            let mut stage =
                stage.with_ends(if is_marked { Ends::Markers(markers) } else { Ends::None });
            if !self.has_gutters() {
                stage.trace =
                    stage.trace.with_pen(Pen { ramp: inking.ramp, ..whole.pen().clone() });
            }
            stage
        };
        let copies: Vec<Stage> = blocks.iter().zip(0..).map(copy).collect();
        let link = |pair: &[Stage]| {
            let (from, to) = (pair[0].trace.tip().0, pair[1].trace.point_at(Spot::on(0)));
            let radius = page.px(LINK_DOT).min(whole.pen().width / 2.0);
            match self.has_gutters() {
                true => Item::line(
                    Line::new(from, to),
                    page.px(LINK_WIDTH).min(gutter / 3.0),
                    page.theme.text,
                ),
                false => marks::dotted(
                    from,
                    to,
                    radius,
                    radius * LINK_SPACING / LINK_DOT,
                    page.theme.muted,
                ),
            }
        };
        let place = |block: u64, diameter: f64| {
            let trace = &copies[block as usize].trace;
            if self.has_gutters() {
                free_corner(trace, trace.area().inset(-diameter / 3.0))
            } else {
                trace.area().center()
            }
        };
        let sizes = [TextSize::LARGE, TextSize::NOTE];
        let badges =
            if page.is_bare() { Vec::new() } else { self.badges(page, area, &sizes, place) };
        copies
            .windows(2)
            .map(link)
            .chain(copies.iter().flat_map(Stage::items))
            .chain(badges)
            .collect()
    }

    fn panel<'a>(&'a self, page: Page<'a>, scale: f64) -> Block<'a> {
        let size = panel::rectangle(&page, &[self.curve], scale);
        panel::framed(page, self.curve, Block::drawing(size, move |area| self.copies(&page, area)))
    }
}

/// The first corner of `rect`, in reading order, where `copy` neither starts nor ends.
fn free_corner(copy: &Trace, rect: Rect) -> Point {
    let corners = [(rect.x0, rect.y0), (rect.x1, rect.y0), (rect.x0, rect.y1)].map(Point::from);
    let ends = [copy.start(), copy.end()].map(|spot| copy.point_at(spot));
    let is_free = |corner: &Point| {
        ends.iter().all(|end| end.distance(*corner) > rect.size().min_side() / 2.0)
    };
    corners.into_iter().find(is_free).unwrap_or(corners[0])
}

impl View for Blocks {
    fn heading(&self, words: &Wording) -> Heading {
        let title = heading(&self.curve, words).title;
        let (words, n) = (&words.peano, self.curve.iteration().unwrap_or(1));
        match (n, self.count()) {
            (1, _) => Heading::new(title, words.points_subtitle),
            (_, 4) => Heading::new(words.four_blocks_title, words.blocks_subtitle(n, n - 1)),
            (_, 9) => Heading::new(words.nine_blocks_title, words.blocks_subtitle(n, n - 1)),
            (_, count) => Heading::new(words.blocks_title(count), words.strip_subtitle(n - 1)),
        }
    }

    fn needs(&self, page: &Page<'_>) -> Needs {
        let shown = self.enlargement.as_deref().unwrap_or(self);
        let badge = shown.badge(page, shown.count() - 1, TextSize::NOTE).size.width;
        // The rectangle may be snapped to a little less than its scale.
        let least = 1.07 * panel::side_for_cells(&shown.order, BADGE_ROOM * badge);
        let needs = panel::curve_needs(page, COLUMN).and("blocks' numbers", least);
        Needs { is_tall: self.curve.aspect() != 1.0, ..needs }
    }

    fn panels<'a>(&'a self, page: Page<'a>, scale: f64) -> Vec<Block<'a>> {
        let start = self.enlargement.as_ref().filter(|_| !page.is_bare());
        let Some((start, strip)) = start.zip(Strip::of(&self.curve)) else {
            return vec![self.panel(page, scale)];
        };
        let whole = move |area| {
            Stage::new(&page, &self.inking, self.curve.path(), area).with_ends(Ends::None).items()
        };
        vec![strip.with_overview(page, self.curve, start.panel(page, scale), |size| {
            Block::drawing(size, whole)
        })]
    }

    /// The blocks of the first iteration are points, with no ends or orientation to explain.
    fn notes<'a>(&'a self, page: Page<'a>) -> Vec<Note<'a>> {
        if self.curve.iteration() == Some(1) {
            return Vec::new();
        }
        let order = Note::new(Rank::Extra, self.order_section(page))
            .or(Rank::Useful, marker_key(page, self.has_gutters(), page.width));
        let [abreast, listed] = [2, 1].map(|columns| self.orientation_section(page, columns));
        let orientations = if abreast.size.width <= page.width { abreast } else { listed };
        vec![order, Note::new(Rank::Useful, orientations)]
    }
}
