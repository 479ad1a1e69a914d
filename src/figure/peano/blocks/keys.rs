//! The explainer's keys: the order of the blocks, their markers, and their orientations.

use kurbo::{Line, Point, Rect, Size, Vec2};

use super::{Blocks, LINK_DOT, LINK_SPACING, LINK_WIDTH};
use crate::curve::Curve;
use crate::error::Result;
use crate::figure::peano::inking::Markers;
use crate::figure::peano::panel;
use crate::figure::peano::stage::Ends;
use crate::lattice::LatticePath;
use crate::layout::{Align, Block, Page, TextSize};
use crate::scene::marks;
use crate::scene::{Item, Pen, Ramp, Spot, Trace};

const GAP: f64 = 24.0;
const ICON_GAP: f64 = 16.0;
const HEADING_GAP: f64 = 10.0;

/// The small map of the order is left out beyond this many blocks on a side.
const MOST_MAPPED_BLOCKS: u64 = 6;
const MAP_CELL: f64 = 64.0;
const MAP_LINE: f64 = 3.5;

/// An arrow on the map: its length in widths of the line, and how far along its step it is.
const MAP_ARROW: f64 = 4.4;
const MAP_ARROW_PLACE: f64 = 0.48;

/// An icon's margin and corners are these shares of it, and its markers are for a line this much wider.
const ICON_MARGIN: f64 = 0.095;
const ICON_RADIUS: f64 = 0.075;
const ICON_MARKER: f64 = 1.3;
const ICON: f64 = 62.0;
const ICON_LINE: f64 = 2.8;
const SAMPLE: Size = Size::new(34.0, 30.0);
const SAMPLE_MARKER: f64 = 6.5;
const MOST_LISTED_BLOCKS: usize = 6;

/// Where orientations stand abreast, a longer name wraps, or it would squeeze the drawing.
const NAME_WIDTH: f64 = 215.0;

/// One way in which a copy can lie.
pub(super) struct Orientation {
    /// Its place among the names in the wording.
    name: usize,
    /// The first iteration, lying that way.
    icon: LatticePath,
    numbers: Vec<u64>,
}

impl Orientation {
    pub fn all(curve: &Curve) -> Result<Vec<Self>> {
        let (path, mut all) = (curve.at_iteration(2)?.path(), Vec::<Self>::new());
        for (block, number) in path.blocks(path.radix()).iter().zip(1..) {
            let [across, up] = block.heading.map(|way| usize::from(way < 0));
            let is_transposed = path.main_axis_in(block) != path.main_axis_in(&path.root());
            // As the construction makes it: a copy that heads left is mirrored top to bottom, and
            // then walked backwards.
            let name = if is_transposed { 4 + across } else { across + 2 * up };
            match all.iter_mut().find(|known| known.name == name) {
                Some(known) => known.numbers.push(number),
                None => all.push(Self { name, icon: path.part(block), numbers: vec![number] }),
            }
        }
        all.sort_by_key(|orientation| orientation.name);
        Ok(all)
    }
}

impl Blocks {
    /// The first iteration, small, with the blocks' numbers on its cells.
    fn map<'a>(&'a self, page: Page<'a>) -> Option<Block<'a>> {
        let cells = Size::new(self.order.columns() as f64, self.order.rows() as f64);
        let drawing = Block::drawing(cells * page.whole(page.beside_text(MAP_CELL)), move |area| {
            let order = self.inking.trace(&page, self.order.path(), area);
            let width = page.beside_text(MAP_LINE);
            let steps = (1..self.count()).flat_map(|block| {
                let [from, to] = [block - 1, block].map(|index| order.point_at(Spot::on(index)));
                let (color, at) = (self.color(block), from.lerp(to, MAP_ARROW_PLACE));
                [
                    Item::line(Line::new(from, to), width, color),
                    marks::arrowhead(at, to - from, MAP_ARROW * width, color),
                ]
            });
            steps
                .chain(self.badges(&page, area, &[TextSize::NOTE], |block, _| {
                    order.point_at(Spot::on(block))
                }))
                .collect::<Vec<_>>()
        });
        (cells.max_side() <= MOST_MAPPED_BLOCKS as f64)
            .then(|| panel::framed(page, self.order, drawing))
    }

    /// `None` if there are too many blocks for a map.
    pub(super) fn order_section<'a>(&'a self, page: Page<'a>) -> Option<Block<'a>> {
        let parts = [self.map(page)?, marker_key(page, self.has_gutters(), 0.0)];
        Some(section(
            &page,
            page.words.peano.block_order,
            Block::row(parts, page.px(GAP), Align::Centre),
        ))
    }

    pub(super) fn orientation_section<'a>(&'a self, page: Page<'a>, columns: usize) -> Block<'a> {
        let words = &page.words.peano;
        let entries =
            self.orientations.iter().map(|Orientation { name, icon: path, numbers: blocks }| {
                let mut list: Vec<String> =
                    blocks.iter().take(MOST_LISTED_BLOCKS).map(u64::to_string).collect();
                list.extend((blocks.len() > MOST_LISTED_BLOCKS).then(|| "…".to_owned()));
                let list = match blocks[..] {
                    [only] => words.one_block(only),
                    _ => words.block_list(list.join(", ")),
                };
                let muted = page.muted(TextSize::NOTE);
                let backwards = matches!(name, 1 | 2).then(|| page.text(words.backwards, muted));
                let lines = [
                    page.paragraph(
                        words.orientations[*name],
                        page.plain(TextSize::BODY),
                        if columns > 1 { page.beside_text(NAME_WIDTH) } else { f64::INFINITY },
                    ),
                    page.text(&list, muted),
                ];
                let [name, list] = lines.map(Some);
                let side = page.whole(page.beside_text(ICON));
                let icon = Block::drawing((side, side), move |rect| icon(&page, rect, *path));
                Block::row(
                    [icon, Block::stack([name, backwards, list])],
                    page.beside_text(ICON_GAP),
                    Align::Centre,
                )
            });
        let gap = Size::new(GAP, HEADING_GAP) * page.beside_text(1.0);
        section(
            &page,
            words.orientations_headings[usize::from(self.curve.path().is_hilbert())],
            Block::grid(entries.collect(), columns, gap, Align::Start),
        )
    }
}

fn icon(page: &Page<'_>, rect: Rect, path: LatticePath) -> Vec<Item> {
    let (width, ramp) = (page.beside_text(ICON_LINE), Ramp::flat(page.theme.text));
    let pen = Pen { width, radius: Some(ICON_RADIUS * rect.width()), ramp, is_crisp: false };
    let trace = Trace::new(path, rect.inset(-ICON_MARGIN * rect.width()), pen);
    let ends = Ends::Markers(Markers { stroke: ICON_MARKER * width });
    [page.panel(rect), ends.around(trace, 1.0)].concat()
}

pub(super) fn marker_key(page: Page<'_>, has_solid_links: bool, width: f64) -> Block<'_> {
    let (markers, ink) = (Markers { stroke: page.beside_text(SAMPLE_MARKER) }, page.theme.text);
    let size = SAMPLE * page.beside_text(1.0);
    let link = move |rect: Rect| {
        let [left, right] = [rect.x0, rect.x1].map(|x| Point::new(x, rect.center().y));
        [match has_solid_links {
            true => Item::line(Line::new(left, right), page.px(LINK_WIDTH), ink),
            false => marks::dotted(
                left,
                right,
                page.px(LINK_DOT),
                page.px(LINK_SPACING),
                page.theme.muted,
            ),
        }]
    };
    let samples = [
        Block::drawing(size, move |rect| [markers.dot(rect.center(), ink)]),
        Block::drawing(size, move |rect| [markers.arrow(rect.center(), Vec2::new(0.0, -1.0), ink)]),
        Block::drawing(size, link),
    ];
    let named = samples.into_iter().zip(page.words.peano.block_key);
    page.legend(named.map(|(sample, name)| page.key(sample, name)), width)
}

fn section<'a>(page: &Page<'a>, heading: &str, content: Block<'a>) -> Block<'a> {
    let heading = page.text(heading, page.bold(TextSize::BODY));
    Block::column([heading, content], page.beside_text(HEADING_GAP), Align::Start)
}
