//! One form of the tree: so many nodes, with moves running down or across.

use std::ops::Range;

use kurbo::{CubicBez, Point, Rect, Size, Vec2};

use super::footer::footer;
use super::nodes::{Node, Part};
use super::places::{PADDING, Pieces, Places};
use crate::figure::sokoban::board::{Board, Ground, Position, Trails, board_needs};
use crate::figure::sokoban::legend;
use crate::figure::sokoban::story::{MoveKind, Status, Story};
use crate::layout::{
    Align, Block, Heading, Key, Needs, Note, Page, Rank, Slot, TextSize, TextStyle, Tiling, View,
};
use crate::scene::{Item, Sprite, marks};
use crate::sokoban::Search;
use crate::wording::Wording;

/// In units of text.
const FRAME: f64 = 2.6;
const ARROW: f64 = 9.0;
const LARGEST_TILE: f64 = 56.0;

/// In tiles.
const TRAIL: f64 = 0.08;

pub(super) struct TreeView<'s> {
    pub search: &'s Search,
    pub story: &'s Story,
    pub part: Part<'s>,
    pub runs_down: bool,
}

impl TreeView<'_> {
    fn is_complete(&self) -> bool {
        self.part.nodes.len() as u64 == self.search.states()
    }

    fn ground(&self, page: &Page<'_>, scale: f64) -> Ground<'_> {
        Ground::new(page, self.story, scale).cropped(Some(self.part.window))
    }

    fn more<'a>(&self, page: &Page<'a>) -> Block<'a> {
        let text = page.words.search.more_sets(self.part.more);
        Block::column(page.lines(&text, muted(page), 0.0), 0.0, Align::Centre)
    }

    fn places(&self, page: &Page<'_>, scale: f64) -> Places {
        let ground = self.ground(page, scale);
        let mut pieces =
            Pieces { tile: ground.tile, node: ground.size(), name: Size::ZERO, ruler: Size::ZERO };
        if !page.is_bare() {
            let number = number(page, self.part.nodes.len()).size;
            let more = if self.part.more > 0 { self.more(page).size } else { Size::ZERO };
            pieces.node =
                Size::new(pieces.node.width.max(number.width), pieces.node.height + number.height)
                    .max(more);
            pieces.name = band_name(page, self.part.extent()[1].max(2)).size;
            let padding = page.beside_text(PADDING);
            pieces.ruler = page.text(page.words.search.columns[1], muted(page)).size
                + Size::new(padding, padding / 2.0);
        }
        Places::new(page, self.part, &pieces, self.runs_down)
    }

    /// The bands and the numbers of moves that the `nodes` are the first to need.
    fn backdrop(
        &self,
        page: &Page<'_>,
        places: &Places,
        corner: Vec2,
        nodes: Range<usize>,
    ) -> Vec<Item> {
        let (mut items, padding) = (Vec::new(), page.beside_text(PADDING));
        if page.is_bare() {
            return items;
        }
        let extent = |count: usize| Part { nodes: &self.part.nodes[..count], ..self.part }.extent();
        let [known_moves, known_doors] =
            if nodes.start == 0 { [0; 2] } else { extent(nodes.start) };
        let [all_moves, all_doors] = extent(nodes.end);
        for (doors, band) in places.bands().enumerate().take(all_doors).skip(known_doors) {
            items.extend(page.panel((band + corner).round()));
            items.extend(
                band_name(page, doors).items_at(band.origin() + corner + (padding, padding / 2.0)),
            );
        }
        let unit = page.words.search.columns[1];
        if self.runs_down && nodes.start == 0 {
            items.extend(
                page.text(unit, muted(page)).items_at(Point::new(0.0, padding / 2.0) + corner),
            );
        }
        for moves in known_moves..all_moves {
            let text =
                if moves == 0 && !self.runs_down { format!("0 {unit}") } else { moves.to_string() };
            items.extend(page.text(&text, muted(page)).items_around(places.tick(moves) + corner));
        }
        items
    }

    /// Each node with its arrow, and what it gets once all are shown: a frame if it is on the route.
    pub fn nodes(&self, page: &Page<'_>, scale: f64, area: Rect) -> Vec<[Item; 2]> {
        let (places, ground, nodes) =
            (self.places(page, scale), self.ground(page, scale), self.part.nodes);
        let place = |index: usize| places.node(index) + area.origin().to_vec2();
        let board_at = |index: usize| {
            let corner =
                Point::new(place(index).center().x - ground.size().width / 2.0, place(index).y0);
            Rect::from_origin_size(corner.round(), ground.size())
        };
        let first = Board::new(page, self.story, ground, Point::ZERO);
        let draw = |(index, node): (usize, &Node)| {
            let (rect, board) = (board_at(index), first.at(board_at(index).origin()));
            let mut items = match self.story.hides_answer && index > 0 {
                true => self.backdrop(page, &places, area.origin().to_vec2(), index..index + 1),
                false => Vec::new(),
            };
            let position = Position::of_state(self.story, node.state);
            items.extend(board.draw(&position, self.trail(page, &board, node)));
            if let Some(parent) = node.parent {
                let (from, to) = match self.runs_down {
                    true => {
                        ((place(parent).center().x, place(parent).y1), (rect.center().x, rect.y0))
                    }
                    false => (
                        (place(parent).x1, board_at(parent).center().y),
                        (place(index).x0, rect.center().y),
                    ),
                };
                items.extend(edge(
                    page,
                    from.into(),
                    to.into(),
                    places.heading(),
                    kind(&nodes[parent], node),
                ));
            }
            let mut last = Vec::new();
            if !page.is_bare() {
                let under = Rect { y0: rect.y1 + page.beside_text(FRAME) / 2.0, ..place(index) };
                items.extend(number(page, index + 1).items_in(under, Align::Centre, Align::Start));
                if index + 1 == nodes.len() && self.part.more > 0 && !self.story.hides_answer {
                    last = self.more(page).items_around(place(index + 1).center());
                }
            }
            let width = page.beside_text(FRAME);
            let frame = rect.inset(width / 2.0).to_rounded_rect(2.0 * width);
            last.extend(
                (node.is_on_route && self.is_complete())
                    .then(|| Item::line(frame, width, page.theme.accent)),
            );
            [items, last].map(|items| Sprite::new(items).at(Point::ZERO))
        };
        nodes.iter().enumerate().map(draw).collect()
    }

    /// The cat's way from the start.
    fn trail(&self, page: &Page<'_>, board: &Board, node: &Node) -> Trails {
        let way = std::iter::successors(Some(node), |node| Some(&self.part.nodes[node.parent?]));
        let points: Vec<Point> = way.map(|node| board.rect(node.state.cat).center()).collect();
        let (width, color) = ((TRAIL * board.tile).max(page.snap_px), page.theme.cat_trail);
        let start = marks::disc(points[points.len() - 1], 1.8 * width, color);
        Trails {
            under: Vec::new(),
            line: vec![start, Item::line(marks::polyline(points), width, color)],
        }
    }

    fn result(&self, wording: &Wording) -> String {
        let (words, story) = (&wording.search, self.story);
        let ([doors, moves], states) =
            (story.counts(wording, story.moves()), words.states(self.search.states()));
        let shown = match self.is_complete() {
            true => words.all_states(states),
            false => words.first_states(self.part.nodes.len(), states),
        };
        match story.status {
            Status::Solution if self.is_complete() => {
                format!("{shown} {}", words.framed(doors, moves))
            }
            Status::Solution => format!("{shown} {}", words.answer_is(doors, moves)),
            Status::Unsolvable => format!("{shown} {}.", words.exhausted),
            _ => format!("{shown} {}.", words.gave_up),
        }
    }
}

fn muted(page: &Page<'_>) -> TextStyle {
    TextStyle::regular(TextSize::NOTE, page.theme.muted)
}

fn number<'a>(page: &Page<'a>, number: usize) -> Block<'a> {
    page.text(&number.to_string(), TextStyle::bold(TextSize::NOTE, page.theme.text))
}

fn band_name<'a>(page: &Page<'a>, doors: usize) -> Block<'a> {
    page.text(&page.words.sokoban.doors(doors), TextStyle::bold(TextSize::NOTE, page.theme.door))
}

fn kind(parent: &Node, child: &Node) -> MoveKind {
    match (parent.state.open != child.state.open, parent.state.block != child.state.block) {
        (true, _) => MoveKind::Door,
        (_, true) => MoveKind::Push,
        _ => MoveKind::Walk,
    }
}

/// An arrow for a step, a push or a door, each bolder than the one before.
fn edge(page: &Page<'_>, from: Point, to: Point, heading: Vec2, kind: MoveKind) -> [Item; 2] {
    let (color, weight) = (
        [page.theme.muted, page.theme.block, page.theme.door][kind as usize],
        kind as usize as f64,
    );
    let arrow = page.beside_text(ARROW) * (1.0 + 0.2 * weight);
    let end = to - heading * (0.62 * arrow + page.beside_text(FRAME));
    let pull = heading * 0.8 * (end - from).dot(heading);
    let curve = CubicBez::new(from, from + pull, end - pull, end);
    [
        Item::line(curve, page.hairline() * (1.0 + 0.8 * weight), color),
        marks::arrowhead(end, heading, arrow, color),
    ]
}

impl View for TreeView<'_> {
    fn heading(&self, words: &Wording) -> Heading {
        Heading::new(words.search.tree_title, words.search.tree_subtitle)
    }

    fn needs(&self, page: &Page<'_>) -> Needs {
        let tiling = Tiling { asked: self.story.tile, smallest: 0.0, largest: LARGEST_TILE };
        let needs = Needs::new("tiles", board_needs(page, self.story, usize::MAX).least);
        let most = if page.is_bare() {
            needs.most
        } else {
            self.story.tile.unwrap_or(page.beside_text(LARGEST_TILE))
        };
        Needs { shows: self.part.nodes.len(), most, tiling: Some(tiling), ..needs }
    }

    fn panels<'a>(&'a self, page: Page<'a>, scale: f64) -> Vec<Block<'a>> {
        let places = self.places(&page, scale);
        let size = places.size;
        let known = if self.story.hides_answer { 0 } else { self.part.nodes.len() };
        let backdrop =
            move |rect: Rect| self.backdrop(&page, &places, rect.origin().to_vec2(), 0..known);
        vec![Block::drawing(size, backdrop).named(Slot::DRAWING)]
    }

    fn notes<'a>(&'a self, page: Page<'a>) -> Vec<Note<'a>> {
        if self.story.hides_answer {
            return Vec::new();
        }
        let result = page.paragraph(&self.result(page.words), muted(&page), page.width);
        vec![
            Note::new(Rank::Useful, footer(page, self.search, self.story, self.part)),
            Note::new(Rank::Required, result),
        ]
    }

    fn legend<'a>(&'a self, page: Page<'a>) -> Vec<Key<'a>> {
        let nodes = self.part.nodes;
        let is_drawn = |own: &MoveKind| {
            nodes
                .iter()
                .any(|node| node.parent.is_some_and(|parent| kind(&nodes[parent], node) == *own))
        };
        let key = |kind: MoveKind| {
            legend::entry(page, page.words.search.edges[kind as usize], move |rect| {
                let [from, to] = [rect.x0, rect.x1].map(|x| Point::new(x, rect.center().y));
                edge(&page, from, to, Vec2::new(1.0, 0.0), kind)
            })
        };
        [MoveKind::Walk, MoveKind::Push, MoveKind::Door]
            .into_iter()
            .filter(|kind| self.story.hides_answer || is_drawn(kind))
            .map(key)
            .collect()
    }
}
