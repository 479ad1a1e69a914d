//! The sets of open doors, in a row for each count of doors.
//!
//! A row has its name, the best route's set in a lane, and then the other sets, largest first. The
//! lane's arrows are the only edges, and they run in the gutters between rows.

use kurbo::{Line, Size, Vec2};

use super::layers::{Progress, visit_keys};
use crate::figure::sokoban::board::Ground;
use crate::figure::sokoban::story::Story;
use crate::layout::{Align, Block, Page, Rank, TextSize, TextStyle};
use crate::scene::{Item, marks};
use crate::sokoban::{Layer, Search, State, door_letters};

/// In units of text.
const PADDING: f64 = 7.0;
const GAP: f64 = 10.0;
const ARROW: f64 = 11.0;
const LINE: f64 = 2.0;
const DASH: f64 = 6.0;

/// The most sets in one row, and in a bare picture.
const MOST_LISTED: usize = 40;
const MOST_BARE: usize = 32;

/// How much the rows show.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub rank: Rank,
    /// The tile of the small boards, in least tiles, and whether sets off the lane have one too.
    boards: Option<(f64, bool)>,
    /// The most lines of other sets, unless more fit beside the lane; and the most rows.
    lines: usize,
    rows: usize,
}

impl Style {
    /// The fullest first.
    pub const ALL: [Self; 18] = [
        Self::boards(4.0, true),
        Self::boards(3.0, true),
        Self::boards(2.0, true),
        Self::boards(1.5, true),
        Self::boards(1.0, true),
        Self::boards(0.75, true),
        Self::boards(2.0, false),
        Self::boards(1.5, false),
        Self::boards(1.25, false),
        Self::boards(1.0, false),
        Self::boards(0.75, false),
        Self::boards(0.6, false),
        Self::boards(0.5, false),
        Self::chips(Rank::Useful, 4, 8),
        Self::chips(Rank::Useful, 2, 8),
        Self::chips(Rank::Required, 1, 8),
        Self::chips(Rank::Required, 1, 5),
        Self::chips(Rank::Required, 1, 3),
    ];

    const fn boards(tile: f64, is_for_all: bool) -> Self {
        // Large boards are worth a second line.
        let lines = if is_for_all && tile >= 1.5 { 2 } else { 0 };
        Self { rank: Rank::Extra, boards: Some((tile, is_for_all)), lines, rows: 8 }
    }

    const fn chips(rank: Rank, lines: usize, rows: usize) -> Self {
        Self { rank, boards: None, lines, rows }
    }

    /// In pixels.
    pub fn tile(self, page: &Page<'_>) -> Option<f64> {
        self.boards.map(|(tiles, _)| (tiles * page.least_tile()).ceil())
    }
}

struct Row {
    doors: usize,
    lane: Option<Layer>,
    others: Vec<Layer>,
}

pub(super) struct Rows(Vec<Row>);

/// The sizes that all rows share.
struct Measures {
    name: Size,
    label: Size,
    board: Option<Size>,
    lane: Option<Size>,
    other: Size,
    /// How many other sets a row can show, and how many of them side by side.
    capacity: usize,
    across: usize,
}

impl Rows {
    /// Rows that hide the answer have no lane, and their sets stand in the order of the search.
    pub fn new(search: &Search, route: &[State], hides_answer: bool) -> Self {
        let row = |layers: &[Layer]| {
            let is_on_route = |layer: &Layer| route.iter().any(|state| state.open == layer.open);
            let (lane, mut others): (Vec<_>, Vec<_>) =
                layers.iter().partition(|layer| !hides_answer && is_on_route(layer));
            if !hides_answer {
                others.sort_by_key(|layer: &Layer| std::cmp::Reverse(layer.states));
            }
            Row { doors: layers[0].open.count_ones() as usize, lane: lane.first().copied(), others }
        };
        let alike = search.layers.chunk_by(|a, b| a.open.count_ones() == b.open.count_ones());
        Self(alike.map(row).collect())
    }

    /// Past the rows that a style has, those in the middle are left out.
    fn kept(&self, style: Style) -> impl Iterator<Item = &Row> + Clone {
        let left_out = style.rows / 2..style.rows / 2 + self.0.len().saturating_sub(style.rows);
        self.0.iter().filter(move |row| !left_out.contains(&row.doors))
    }

    /// `None` if the page is too narrow for the style.
    fn measures(&self, page: &Page<'_>, story: &Story, style: Style) -> Option<Measures> {
        let (gap, padding) = (page.beside_text(GAP), page.beside_text(PADDING));
        let name = Block::largest(self.kept(style).map(|row| row.name(page, &row.others)));
        let others = || self.kept(style).flat_map(|row| row.others.iter().take(MOST_LISTED));
        let largest = |layers: &mut dyn Iterator<Item = &Layer>| {
            let texts = layers.map(|layer| words(page, layer, layer.states).map(|text| text.size));
            texts.fold([Size::ZERO; 2], |most, own| [0, 1].map(|at| most[at].max(own[at])))
        };
        let [set, count] = largest(&mut others().chain(self.kept(style).flat_map(|row| &row.lane)));
        let label = Size::new(set.width.max(count.width), set.height + count.height);
        let [set, count] = largest(&mut others()).map(|size| size.max(Size::new(gap, set.height)));
        let board = style.tile(page).map(|tile| Ground::new(page, story, tile).size());
        let inside = board.map_or(label, |board| {
            Size::new(label.width + gap + board.width, label.height.max(board.height))
        });
        let card = inside + Size::new(2.0, 2.0) * padding;
        let lane = self.0[0].lane.map(|_| card);
        let is_for_all = style.boards.is_some_and(|(_, is_for_all)| is_for_all);
        let chip = Size::new(set.width + gap + count.width + 2.0 * padding, set.height + padding);
        let other = if is_for_all { card } else { chip };

        let room =
            page.width - name.width - 2.0 * padding - lane.map_or(0.0, |card| card.width + gap);
        let across = (room / (other.width + gap)) as usize;
        let beside = ((card.height + padding) / (other.height + padding)) as usize;
        let lines = if board.is_some() { beside.max(style.lines) } else { style.lines };
        let capacity = (across * lines).min(MOST_LISTED);
        let most = self.kept(style).map(|row| row.others.len()).max().unwrap_or(0);
        let fits = match is_for_all {
            true => most <= capacity,
            false => (most == 0 || capacity > 0) && (lane.is_some() || board.is_none()),
        };
        (fits && room >= 0.0).then_some(Measures {
            name,
            label,
            board,
            lane,
            other,
            capacity,
            across,
        })
    }

    /// The route's sets and then the others, for a picture that has their boards alone.
    pub fn foremost(&self) -> Vec<u32> {
        let layers = self
            .0
            .iter()
            .flat_map(|row| &row.lane)
            .chain(self.0.iter().flat_map(|row| &row.others));
        let mut sets: Vec<u32> = layers.take(MOST_BARE).map(|layer| layer.open).collect();
        sets.sort_by_key(|open| open.count_ones());
        sets
    }

    /// The sets that have a card or a chip.
    pub fn shown(&self, page: &Page<'_>, story: &Story, style: Style) -> Vec<u32> {
        let capacity = self.measures(page, story, style).map_or(0, |measures| measures.capacity);
        let layers = self.kept(style).flat_map(|row| row.lane.iter().chain(row.listed(capacity)));
        layers.map(|layer| layer.open).collect()
    }

    /// The rows as they are `now`. Their size does not depend on that.
    pub fn block<'a>(
        &self,
        page: Page<'a>,
        story: &'a Story,
        style: Style,
        now: Option<Progress<'a>>,
    ) -> Option<Block<'a>> {
        let (measures, mut parts) = (self.measures(&page, story, style)?, Vec::new());
        let mut before: Option<&Row> = None;
        for row in
            self.kept(style).filter(|row| row.lane.is_some() || !row.known(story, now).is_empty())
        {
            parts.extend(before.map(|before| gutter(page, &measures, before, row, now)));
            parts.push(row.block(page, story, &measures, now));
            before = Some(row);
        }
        let keys = style.tile(&page).map(|tile| page.legend(visit_keys(page, tile), page.width));
        let mut rows = Block::column(parts, 0.0, Align::Start);
        if story.hides_answer && now.is_some() {
            // The keys stay where they are as rows are added.
            let whole = self.block(page, story, style, None)?.size.height;
            let keys = keys.as_ref().map_or(0.0, |keys| keys.size.height + page.beside_text(GAP));
            rows = rows.at_least((0.0, whole - keys), Align::Start, Align::Start);
        }
        Some(Block::column([Some(rows), keys], page.beside_text(GAP), Align::Start))
    }
}

impl Row {
    /// The sets off the lane, but for those that would tell what is to come.
    fn known(&self, story: &Story, now: Option<Progress<'_>>) -> &[Layer] {
        let reached = now.filter(|_| story.hides_answer).map_or(u64::MAX, Progress::number);
        &self.others[..self.others.partition_point(|layer| layer.first <= reached)]
    }

    fn name<'a>(&self, page: &Page<'a>, others: &[Layer]) -> Block<'a> {
        let (words, theme) = (page.words, page.theme);
        let sets = words.search.sets(others.len() + usize::from(self.lane.is_some()));
        let doors = page
            .text(&words.sokoban.doors(self.doors), TextStyle::bold(TextSize::NOTE, theme.door));
        Block::column([doors, page.text(&sets, muted(page))], 0.0, Align::Start)
    }

    /// Where not all fit, the last place tells how many more there are.
    fn listed(&self, capacity: usize) -> &[Layer] {
        let all = self.others.len();
        &self.others[..if all <= capacity { all } else { capacity.saturating_sub(1) }]
    }

    fn block<'a>(
        &self,
        page: Page<'a>,
        story: &'a Story,
        measures: &Measures,
        now: Option<Progress<'a>>,
    ) -> Block<'a> {
        let (gap, padding) = (page.beside_text(GAP), page.beside_text(PADDING));
        let card = |layer: &Layer, size| card(page, story, measures, *layer, size, now);
        let (listed, known) = (self.listed(measures.capacity), self.known(story, now));
        let listed = &listed[..listed.len().min(known.len())];
        let more = Some(known.len() - listed.len()).filter(|more| *more > 0).map(|more| {
            let text = page.text(&page.words.search.more_sets(more), muted(&page));
            text.at_least(measures.other, Align::Start, Align::Centre)
        });
        let others: Vec<_> =
            listed.iter().map(|layer| card(layer, measures.other)).chain(more).collect();
        let others = (!others.is_empty())
            .then(|| Block::grid(others, measures.across, Size::new(gap, padding), Align::Start));
        let name = self.name(&page, known).at_least(measures.name, Align::Start, Align::Start);
        let lane = self.lane.as_ref().zip(measures.lane).map(|(layer, size)| card(layer, size));
        let row = Block::row([Some(name), lane, others], gap, Align::Centre).padded((
            padding,
            padding / 2.0,
            0.0,
            padding / 2.0,
        ));
        row.at_least((page.width, 0.0), Align::Start, Align::Start)
            .backed(move |rect| page.panel(rect))
    }
}

fn muted(page: &Page<'_>) -> TextStyle {
    TextStyle::regular(TextSize::NOTE, page.theme.muted)
}

/// A set's name, and a count of its states.
fn words<'a>(page: &Page<'a>, layer: &Layer, count: u64) -> [Block<'a>; 2] {
    let name =
        if layer.open == 0 { page.words.sokoban.no_doors.into() } else { door_letters(layer.open) };
    let name = page.text(&name, TextStyle::bold(TextSize::NOTE, page.theme.text));
    [name, page.text(&page.words.numbers.whole(count), muted(page))]
}

/// A set as a card, or in a single line as a chip. One that is not yet reached is an empty frame.
fn card<'a>(
    page: Page<'a>,
    story: &'a Story,
    measures: &Measures,
    layer: Layer,
    size: Size,
    now: Option<Progress<'a>>,
) -> Block<'a> {
    let (theme, padding, line) = (page.theme, page.beside_text(PADDING), page.hairline());
    let Some(now) = now else { return Block::space(size) };
    let frame = move |rect: kurbo::Rect| rect.to_rounded_rect(page.panel_radius(rect));
    if now.number() < layer.first {
        let dash = page.beside_text(DASH);
        return Block::drawing(size, move |rect| {
            [Item::line(marks::dashed(frame(rect), dash, dash), line, theme.hairline)]
        });
    }
    let [name, count] = words(&page, &layer, now.count(layer.open));
    let content = match size.height < measures.label.height {
        true => name.opposite(count, size.width - 2.0 * padding, 0.0, Align::Start),
        false => {
            let label = Block::column([name, count], 0.0, Align::Start).at_least(
                measures.label,
                Align::Start,
                Align::Start,
            );
            let board = measures.board.map(|board| {
                Block::drawing(board, move |rect| {
                    now.board(&page, story, layer.open, rect.origin())
                })
            });
            Block::row([Some(label), board], page.beside_text(GAP), Align::Centre)
        }
    };
    let (fill, edge) = match now.is_marked(layer.open) {
        true => (theme.tint, theme.accent),
        false => (page.options.paper(), theme.hairline),
    };
    let content = content.at_least(size, Align::Centre, Align::Centre);
    content.backed(move |rect| [Item::area(frame(rect), fill), Item::line(frame(rect), line, edge)])
}

/// Between two rows: the arrow of the door that the route opens, or dots for rows that are left out.
fn gutter<'a>(
    page: Page<'a>,
    measures: &Measures,
    above: &Row,
    below: &Row,
    now: Option<Progress<'a>>,
) -> Block<'a> {
    let (style, gap) = (TextStyle::bold(TextSize::NOTE, page.theme.door), page.beside_text(GAP));
    let is_next = below.doors == above.doors + 1;
    let text = match above.lane.zip(below.lane) {
        _ if !is_next => "…".to_owned(),
        Some((from, to)) if now.is_some_and(|now| now.is_traced(from.open)) => {
            page.words.search.opens(door_letters(from.open ^ to.open))
        }
        Some(_) => String::new(),
        None => return Block::space((0.0, gap)),
    };
    let (head, has_arrow) = (page.beside_text(ARROW), is_next && !text.is_empty());
    let text = page.text(&text, style).padded((0.0, gap / 4.0));
    let arrow = Block::drawing((head, text.size.height), move |rect| {
        let line = Line::new((rect.center().x, rect.y0), (rect.center().x, rect.y1 - 0.62 * head));
        let shaft = Item::line(line, page.beside_text(LINE), page.theme.door);
        let arrow = [shaft, marks::arrowhead(line.p1, Vec2::new(0.0, 1.0), head, page.theme.door)];
        arrow.into_iter().filter(move |_| has_arrow)
    });
    Block::row([arrow, text], gap, Align::Start).padded((
        measures.name.width + 3.0 * gap,
        0.0,
        0.0,
        0.0,
    ))
}
