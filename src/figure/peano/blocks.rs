//! The explainer: an iteration as numbered copies of the one before.

use kurbo::{Line, Point, Rect, Size, Vec2};

use super::inking::{CORNER_RADIUS, Inking, Markers, cell_side};
use super::panel;
use crate::color::Color;
use crate::curve::Curve;
use crate::error::Result;
use crate::figure::layout::{Align, Block, LONGER_SIDE, Page, Type, TypeSize, View};
use crate::figure::marks;
use crate::figure::wording::{Wording, fill};
use crate::limits;
use crate::scene::{Item, Pen, Ramp, Spot, Trace};

const GAP: f64 = 48.0;
const SECTION_GAP: f64 = 30.0;
const HEADING_GAP: f64 = 10.0;
const SLIDE_HEIGHT: f64 = 820.0;

/// Blocks have a thinner line than a plain curve, to leave room for their markers and links.
const STROKE_SHARE: f64 = 0.72;
const LINK_DOT: f64 = 1.4;
const LINK_SPACING: f64 = 7.0;

/// A block has markers and a dotted link only if it is this many units wide.
const SMALLEST_MARKED_BLOCK: f64 = 40.0;

/// A block has a number only if it is this many times as wide as the badge.
const BADGE_ROOM: f64 = 1.45;

/// The small map of the order is left out beyond this many blocks on a side.
const MOST_MAPPED_BLOCKS: u64 = 6;
const MAP_CELL: f64 = 64.0;
const MAP_LINE: f64 = 3.5;

const ICON: f64 = 62.0;
const ICON_LINE: f64 = 2.8;
const SAMPLE: Size = Size::new(34.0, 30.0);
const SAMPLE_MARKER: f64 = 6.5;
const MOST_LISTED_BLOCKS: usize = 6;

pub(super) struct Blocks {
    curve: Curve,
    /// The first iteration, whose cells are the blocks.
    order: Curve,
    inking: Inking,
    /// The numbers of the blocks in each orientation: as it is, mirrored in x, in y, and in both.
    orientations: [Vec<u64>; 4],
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
        Ok(Self { curve, order, inking, orientations })
    }

    pub fn count(&self) -> u64 {
        self.order.cell_count()
    }

    fn color(&self, block: u64) -> Color {
        self.inking.ramp.color(block as f64 / (self.count() - 1) as f64)
    }

    fn badge<'a>(&self, page: &Page<'a>, block: u64, size: TypeSize) -> Block<'a> {
        let style = Type::bold(size, page.theme.text);
        page.badge(
            &(block + 1).to_string(),
            style,
            page.theme.background.opaque(),
            Some(self.color(block)),
        )
    }

    /// The numbers on the centres of the blocks, at the largest of `sizes` that has room.
    fn badges(&self, page: &Page<'_>, area: Rect, sizes: &[TypeSize]) -> Vec<Item> {
        let has_room = |size: &&TypeSize| {
            self.badge(page, self.count() - 1, **size).size.width * BADGE_ROOM
                <= cell_side(&self.order, area)
        };
        let Some(size) = sizes.iter().find(has_room) else { return Vec::new() };
        let order = self.inking.trace(page, &self.order, area);
        let badge = |block: u64| {
            let centre = Rect::from_center_size(order.point_at(Spot::on(block)), Size::ZERO);
            self.badge(page, block, *size).items_in(centre, Align::Centre, Align::Centre)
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
        let sizes = [TypeSize::LARGE, TypeSize::NOTE];
        let badges = if page.has_labels() { self.badges(page, area, &sizes) } else { Vec::new() };
        [links, lines, badges].concat()
    }

    /// The first iteration, small, with the blocks' numbers on its cells.
    fn map<'a>(&'a self, page: Page<'a>) -> Option<Block<'a>> {
        let cells = Size::new(self.order.columns() as f64, self.order.rows() as f64);
        let drawing = Block::drawing(cells * page.whole(page.beside_text(MAP_CELL)), move |area| {
            let order = self.inking.trace(&page, &self.order, area);
            let width = page.beside_text(MAP_LINE);
            let steps = (1..self.count()).flat_map(|block| {
                let [from, to] = [block - 1, block].map(|index| order.point_at(Spot::on(index)));
                let (color, at) = (self.color(block), from.lerp(to, 0.48));
                [
                    Item::line(Line::new(from, to), width, color),
                    marks::arrowhead(at, to - from, 4.4 * width, color),
                ]
            });
            steps.chain(self.badges(&page, area, &[TypeSize::NOTE])).collect::<Vec<_>>()
        });
        (cells.max_side() <= MOST_MAPPED_BLOCKS as f64)
            .then(|| panel::framed(page, self.order, drawing))
    }

    fn order_section<'a>(&'a self, page: Page<'a>) -> Block<'a> {
        let (markers, ink) = (Markers { stroke: page.beside_text(SAMPLE_MARKER) }, page.theme.text);
        let entries = page.words.peano.block_key.iter().enumerate().map(|(kind, name)| {
            let sample = Block::drawing(SAMPLE * page.beside_text(1.0), move |rect| {
                let [left, right] = [rect.x0, rect.x1].map(|x| Point::new(x, rect.center().y));
                [match kind {
                    0 => markers.dot(rect.center(), ink),
                    1 => markers.arrow(rect.center(), Vec2::new(0.0, -1.0), ink),
                    _ => marks::dotted(
                        left,
                        right,
                        page.px(LINK_DOT),
                        page.px(LINK_SPACING),
                        page.theme.muted,
                    ),
                }]
            });
            page.legend_entry(sample, name)
        });
        let key = page.legend(entries, 0.0);
        match self.map(page) {
            Some(map) => section(
                &page,
                page.words.peano.block_order,
                Block::row([map, key], page.px(GAP / 2.0), Align::Centre),
            ),
            None => key,
        }
    }

    fn orientation_section<'a>(&'a self, page: Page<'a>, columns: usize) -> Block<'a> {
        let words = &page.words.peano;
        let entries = self.orientations.iter().zip(words.orientations).enumerate().map(
            |(mirrors, (blocks, name))| {
                let mut list: Vec<String> =
                    blocks.iter().take(MOST_LISTED_BLOCKS).map(u64::to_string).collect();
                list.extend((blocks.len() > MOST_LISTED_BLOCKS).then(|| "…".to_owned()));
                let list =
                    fill(words.block_list[usize::from(blocks.len() != 1)], &[&list.join(", ")]);
                let lines = [
                    page.text(name, Type::regular(TypeSize::BODY, page.theme.text)),
                    page.text(&list, Type::regular(TypeSize::NOTE, page.theme.muted)),
                ];
                let side = page.whole(page.beside_text(ICON));
                let icon =
                    Block::drawing((side, side), move |rect| self.icon(&page, rect, mirrors));
                Block::row(
                    [icon, Block::column(lines, 0.0, Align::Start)],
                    page.beside_text(GAP / 3.0),
                    Align::Centre,
                )
            },
        );
        let gap = Size::new(GAP / 2.0, HEADING_GAP) * page.beside_text(1.0);
        section(
            &page,
            words.orientations_heading,
            Block::grid(entries.collect(), columns, gap, Align::Start),
        )
    }

    /// The first iteration of a square, with the grain of this curve, in one orientation.
    fn icon(&self, page: &Page<'_>, rect: Rect, mirrors: usize) -> Vec<Item> {
        const CORNERS: [(f64, f64); 6] =
            [(-1.0, -1.0), (-1.0, 1.0), (0.0, 1.0), (0.0, -1.0), (1.0, -1.0), (1.0, 1.0)];
        let is_transposed = self.order.cell(1).is_some_and(|cell| cell.x() == 1);
        let (step, sign) =
            (rect.width() * 0.27, |bit: usize| if mirrors & bit == 0 { 1.0 } else { -1.0 });
        let points = CORNERS.map(|(x, y)| {
            let (x, y) = if is_transposed { (y, x) } else { (x, y) };
            rect.center() + Vec2::new(x * sign(1), -y * sign(2)) * step
        });
        let (width, ink) = (page.beside_text(ICON_LINE), page.theme.text);
        let markers = Markers { stroke: 1.3 * width };
        let line = Item::line(marks::rounded_polyline(&points, CORNER_RADIUS * step), width, ink);
        let ends =
            [markers.dot(points[0], ink), markers.arrow(points[5], points[5] - points[4], ink)];
        page.panel(rect).into_iter().chain([line]).chain(ends).collect()
    }
}

fn section<'a>(page: &Page<'a>, heading: &str, content: Block<'a>) -> Block<'a> {
    let heading = page.text(heading, Type::bold(TypeSize::BODY, page.theme.text));
    Block::column([heading, content], page.beside_text(HEADING_GAP), Align::Start)
}

impl View for Blocks {
    fn heading(&self, words: &Wording) -> (String, String) {
        let ((nine, other), n) = (words.peano.blocks_title, self.curve.iteration().unwrap_or(1));
        let title = if self.count() == 9 { nine.to_owned() } else { fill(other, &[&self.count()]) };
        (title, fill(words.peano.blocks_subtitle, &[&n, &(n - 1)]))
    }

    /// The keys beside the drawing; below it in a row; below it in a column.
    fn arrangements(&self) -> usize {
        3
    }

    fn natural_limits(&self) -> (f64, f64) {
        (if self.curve.aspect() == 1.0 { SLIDE_HEIGHT } else { LONGER_SIDE }, LONGER_SIDE)
    }

    fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, scale: f64) -> Block<'a> {
        let size = panel::rectangle(&page, &[self.curve], scale);
        let drawing = panel::framed(
            page,
            self.curve,
            Block::drawing(size, move |area| self.drawing(&page, area)),
        );
        if !page.is_full() {
            return drawing;
        }
        let keys = [
            self.order_section(page),
            self.orientation_section(page, if arrangement == 2 { 2 } else { 1 }),
        ];
        let (gap, section_gap) = (page.px(GAP), page.px(SECTION_GAP));
        match arrangement {
            0 => Block::row(
                [drawing, Block::column(keys, section_gap, Align::Start)],
                gap,
                Align::Start,
            ),
            1 => Block::column(
                [drawing, Block::row(keys, gap, Align::Start)],
                section_gap,
                Align::Start,
            ),
            _ => Block::column(
                [drawing, Block::column(keys, section_gap, Align::Start)],
                section_gap,
                Align::Start,
            ),
        }
    }
}
