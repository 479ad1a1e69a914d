//! The search as a tree of small boards: across is moves, and down is doors.

mod nodes;

use std::ops::Bound;

use kurbo::{CubicBez, Point, Rect, Size, Vec2};

use crate::error::Result;
use crate::figure::layout::{
    Align, Block, LONGER_SIDE, NaturalLimits, Page, Slot, TextSize, TextStyle, Tiling, View,
    lay_out,
};
use crate::figure::sokoban::board::{Board, Ground, Position, Trails};
use crate::figure::sokoban::state_table::{Table, square_name};
use crate::figure::sokoban::story::{Status, Story};
use crate::figure::sokoban::{Showing, Steps, legend};
use crate::figure::wording::Wording;
use crate::figure::{Figure, Options, marks};
use crate::scene::{Beat, Item, Sprite};
use crate::sokoban::Search;
use nodes::{MOST_NODES, Node, Tree};

/// In units.
const NODE_GAP: Size = Size::new(22.0, 10.0);
const BAND_PADDING: f64 = 12.0;
const BAND_GAP: f64 = 8.0;
const FRAME: f64 = 2.6;
const ARROW: f64 = 8.0;
const LARGEST_TILE: f64 = 56.0;

/// A node's tile, as a share of a single board's.
const NODE_TILE: f64 = 0.25;

/// In seconds.
const OPENING: f64 = 1.2;
const EACH_NODE: f64 = 0.4;

pub(in crate::figure::sokoban) fn tree_figure(
    search: &Search,
    story: &Story,
    showing: Showing,
    tiling: Tiling,
    options: &Options,
) -> Result<Figure> {
    let (wording, tree) = (options.language.wording(), Tree::new(search));
    // Past its last node the tree no longer changes, so an open range ends there.
    let is_open = matches!(showing.steps, Steps::Whole | Steps::Range(_, Bound::Unbounded));
    let shown = tree.nodes.len();
    let [first, last] = showing.bounds(if is_open { shown } else { search.states() as usize })?;
    let view = TreeView { story, tree: &tree, states: search.states(), tiling };
    let layout = lay_out(&view, options)?;
    let nodes = view.nodes(&layout.page(options), layout.scale(), layout.painted.drawing());
    let draw = move |count: usize| {
        let (all, is_over) = (nodes.iter().take(count), count >= shown);
        all.flat_map(|[node, frame]| [Some(node), is_over.then_some(frame)])
            .flatten()
            .cloned()
            .collect()
    };
    let alt = super::alt(search, story, options, wording.search.alt_tree);
    if showing.is_animation {
        let beat = |count| Beat::pause(if count == first { OPENING } else { EACH_NODE });
        let script = (first..=last.min(shown).max(first)).map(|count| {
            (beat(count).named(wording.search.state(count)).numbered(count as u64), count)
        });
        return Figure::animation(
            layout,
            script.collect(),
            move |count, _| draw(*count),
            alt,
            options,
        );
    }
    let first = if showing.is_slides() { first } else { last };
    showing.stills(layout, last - first + 1, move |at| draw(first + at), alt, options)
}

struct TreeView<'s> {
    story: &'s Story,
    tree: &'s Tree,
    states: u64,
    tiling: Tiling,
}

/// Where things are, from the corner of the drawing.
#[derive(Clone, Copy)]
struct Measures {
    board: Size,
    /// The room for a label to the right of a board.
    beside: f64,
    /// From one node to the next.
    pitch: Size,
    /// The room for the names of the bands, and for the numbers of moves.
    margin: Size,
    padding: f64,
    gap: f64,
}

impl Measures {
    fn node(&self, node: &Node) -> Rect {
        let band = f64::from(node.state.open.count_ones());
        let x = self.margin.width + self.padding + (node.column as f64 + 0.5) * self.pitch.width;
        let y = self.top(node.row, band) + self.padding;
        Rect::from_origin_size((x - (self.board.width + self.beside) / 2.0, y), self.board)
    }

    /// The top of the band that starts with `row`.
    fn top(&self, row: usize, band: f64) -> f64 {
        self.margin.height + row as f64 * self.pitch.height + band * (self.padding + self.gap)
    }
}

impl TreeView<'_> {
    fn ground(&self, page: &Page<'_>, node: &Node, scale: f64) -> Ground<'_> {
        Ground::new(page, &self.story.level, scale).cropped(node.window)
    }

    fn label<'a>(&self, page: &Page<'a>, at: usize) -> Block<'a> {
        let number =
            page.text(&(at + 1).to_string(), TextStyle::bold(TextSize::NOTE, page.theme.text));
        let cat = self.tree.follows_cat.then(|| square_name(self.tree.nodes[at].state.cat));
        let cat = cat.filter(|_| page.is_full()).map(|name| page.text(&name, Table::muted(page)));
        Block::column([Some(number), cat], 0.0, Align::Start)
    }

    fn measures(&self, page: &Page<'_>, scale: f64) -> Measures {
        let nodes = &self.tree.nodes;
        let board = nodes.first().map_or(Size::ZERO, |node| self.ground(page, node, scale).size());
        let (mut label, mut margin) = (Size::ZERO, Size::ZERO);
        if page.has_labels() {
            label = Block::largest((0..nodes.len()).map(|at| self.label(page, at)));
            let names = [
                page.words.sokoban.doors(self.tree.bands.len()),
                page.words.search.columns[1].into(),
            ];
            margin = Block::largest(names.map(|name| page.text(&name, band_style(page))));
            margin += Size::new(page.px(BAND_PADDING), page.px(BAND_GAP) / 2.0);
        }
        // The tree of a large map is tall, so its labels go beside the boards and not under them.
        let beside = if self.tree.follows_cat { label.width + page.px(BAND_GAP) } else { 0.0 };
        let node = match self.tree.follows_cat {
            true => Size::new(board.width + beside, board.height.max(label.height)),
            false => Size::new(board.width.max(label.width), board.height + label.height),
        };
        let pitch = ((node + NODE_GAP * page.px(1.0)) / page.snap_px).ceil() * page.snap_px;
        Measures {
            board,
            beside,
            pitch,
            margin,
            padding: page.px(BAND_PADDING),
            gap: page.px(BAND_GAP),
        }
    }

    /// The bands and the numbers of moves.
    fn backdrop(&self, page: &Page<'_>, measures: Measures, rect: Rect) -> Vec<Item> {
        let (mut items, bands) = (Vec::new(), &self.tree.bands);
        let top = |band: usize| rect.y0 + measures.top(bands[band], band as f64);
        for band in 0..bands.len() - 1 {
            let area = Rect::new(rect.x0, top(band), rect.x1, top(band + 1) - measures.gap).round();
            items.extend(page.panel(area));
            let name = page.text(&page.words.sokoban.doors(band), band_style(page));
            let corner = area.origin() + Vec2::new(measures.padding, measures.padding);
            items.extend(name.items_at(corner).into_iter().filter(|_| page.has_labels()));
        }
        if page.has_labels() {
            let (muted, left) = (Table::muted(page), rect.x0 + measures.padding);
            items.extend(
                page.text(page.words.search.columns[1], muted).items_at((left, rect.y0).into()),
            );
            for column in 0..self.tree.columns() {
                let x = left + measures.margin.width + (column as f64 + 0.5) * measures.pitch.width;
                let number = page.text(&column.to_string(), muted);
                items.extend(number.items_in(
                    Rect::new(x, rect.y0, x, rect.y0),
                    Align::Centre,
                    Align::Start,
                ));
            }
        }
        items
    }

    /// Each node with its arrow, and the frame that it gets if it is on the route.
    fn nodes(&self, page: &Page<'_>, scale: f64, area: Rect) -> Vec<[Item; 2]> {
        let (measures, story, nodes) = (self.measures(page, scale), self.story, &self.tree.nodes);
        let place = |node: &Node| {
            let rect = measures.node(node) + area.origin().to_vec2();
            rect.with_origin(rect.origin().round())
        };
        let first = Board::new(page, story, Ground::new(page, &story.level, scale), Point::ZERO);
        let draw = |(at, node): (usize, &Node)| {
            let (rect, ground) = (place(node), self.ground(page, node, scale));
            let board = first.another(page, story, ground, rect.origin());
            let mut items = board.draw(&Position::of_state(story, node.state), Trails::default());
            items.extend(
                (ground.frame == 0.0).then(|| Item::line(rect, page.hairline(), page.theme.wall)),
            );
            if let Some(parent) = node.parent.map(|parent| &nodes[parent]) {
                let kind = usize::from(parent.state.block != node.state.block);
                let kind = if parent.state.open == node.state.open { kind } else { 2 };
                let from = Point::new(place(parent).x1 + measures.beside, place(parent).center().y);
                items.extend(edge(page, from, Point::new(rect.x0, rect.center().y), kind));
            }
            if page.has_labels() {
                let under = rect + Vec2::new(0.0, rect.height() + page.px(FRAME));
                let beside = rect + Vec2::new(rect.width() + 0.75 * page.px(BAND_GAP), 0.0);
                items.extend(match self.tree.follows_cat {
                    true => self.label(page, at).items_in(beside, Align::Start, Align::Centre),
                    false => self.label(page, at).items_in(under, Align::Centre, Align::Start),
                });
            }
            let width = page.px(FRAME).max(page.snap_px);
            let frame = rect.inset(width / 2.0).to_rounded_rect(2.0 * width);
            let frame = node.is_on_route.then(|| Item::line(frame, width, page.theme.accent));
            [items, Vec::from_iter(frame)].map(|items| Sprite::new(items).at(Point::ZERO))
        };
        nodes.iter().enumerate().map(draw).collect()
    }

    fn notes_text(&self, wording: &Wording) -> String {
        let (words, story) = (&wording.search, self.story);
        let [doors, moves] = story.counts(wording, story.moves());
        let result = match story.status {
            Status::Solution => words.framed(doors, moves),
            Status::Unsolvable => format!("{}.", words.exhausted),
            _ => format!("{}.", words.gave_up),
        };
        let more = (self.states > MOST_NODES)
            .then(|| words.first_states(MOST_NODES, words.states(self.states)));
        let near = self.tree.follows_cat.then(|| words.near_the_cat.to_owned());
        [more, near, Some(result)].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

fn band_style(page: &Page<'_>) -> TextStyle {
    TextStyle::bold(TextSize::NOTE, page.theme.door)
}

/// An arrow for a step, a push or a door, each bolder than the one before.
fn edge(page: &Page<'_>, from: Point, to: Point, kind: usize) -> [Item; 2] {
    let color = [page.theme.muted, page.theme.block, page.theme.door][kind];
    let (arrow, width) =
        (page.px(ARROW) * (1.0 + 0.2 * kind as f64), page.hairline() * (1.0 + 0.7 * kind as f64));
    let end = to - Vec2::new(0.62 * arrow + page.px(FRAME), 0.0);
    let pull = Vec2::new(0.8 * (end.x - from.x), 0.0);
    let curve = CubicBez::new(from, from + pull, end - pull, end);
    [Item::line(curve, width, color), marks::arrowhead(end, Vec2::new(1.0, 0.0), arrow, color)]
}

impl View for TreeView<'_> {
    fn heading(&self, words: &Wording) -> (String, String) {
        (words.search.tree_title.to_owned(), words.search.tree_subtitle.to_owned())
    }

    fn natural_limits(&self) -> NaturalLimits {
        NaturalLimits { height: LONGER_SIDE, scale: LARGEST_TILE }
    }

    fn tiling(&self) -> Option<Tiling> {
        Some(Tiling { typical: self.tiling.typical * NODE_TILE, keeps_labels: true, ..self.tiling })
    }

    fn compose<'a>(&'a self, page: Page<'a>, _: usize, scale: f64) -> Block<'a> {
        let (measures, bands) = (self.measures(&page, scale), &self.tree.bands);
        let width = measures.margin.width
            + 2.0 * measures.padding
            + self.tree.columns() as f64 * measures.pitch.width;
        let height = measures.top(bands[bands.len() - 1], bands.len() as f64 - 1.0) - measures.gap;
        let drawing =
            Block::drawing((width, height), move |rect| self.backdrop(&page, measures, rect));
        let width = width.max(page.beside_text(LONGER_SIDE / 2.0).min(page.width));
        let legend = page.is_full().then(|| {
            let sample = |(kind, name)| {
                legend::entry(page, name, move |rect| {
                    edge(
                        &page,
                        (rect.x0, rect.center().y).into(),
                        (rect.x1, rect.center().y).into(),
                        kind,
                    )
                })
            };
            page.legend(page.words.search.edges.into_iter().enumerate().map(sample), width)
        });
        let notes = page.has_labels().then(|| {
            page.paragraph(&self.notes_text(page.words), Table::muted(&page), width, Align::Start)
        });
        Block::column(
            [Some(drawing.named(Slot::Drawing)), legend, notes],
            page.px(BAND_PADDING),
            Align::Start,
        )
    }
}
