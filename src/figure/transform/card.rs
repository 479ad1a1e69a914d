//! One candidate on the sheet: its name, its pattern and whether it matches.

use kurbo::{Circle, Rect, Size};

use super::candidate::{Candidate, Standing};
use super::tiles::{Pose, Tiles};
use crate::layout::{Align, Block, Page, TextSize, TextStyle};
use crate::scene::Item;
use crate::scene::marks;
use crate::transform::Pattern;

const PADDING: Size = Size::new(20.0, 14.0);
const INNER_GAP: f64 = 11.0;
const WORD_GAP: f64 = 9.0;

/// Short cards have this share of the padding.
const SHORT_PADDING: f64 = 0.7;

const WINNER_BORDER: f64 = 3.5;
const MATCH_BORDER: f64 = 2.0;
const TICK_DISC: f64 = 24.0;

/// In pixels: on the smallest card the winner's border is still the thicker.
const THINNEST_WINNER_BORDER: f64 = 1.5;

/// In widths of the border.
const DASH: f64 = 3.0;
const DASH_GAP: f64 = 3.5;

/// In diameters of the tick's disc.
const TICK_STROKE: f64 = 1.0 / 11.0;

/// The measures that all the cards of a sheet share.
pub(super) struct CardFrame<'a> {
    page: Page<'a>,
    /// Whether names stay on one line, and statuses are in words.
    is_long: bool,
    /// The most that a pattern is wide.
    side: f64,
    width: f64,
    header_height: f64,
    status_height: f64,
    padding: Size,
    /// Between a pattern and its labels.
    pub gap: f64,
}

impl<'a> CardFrame<'a> {
    /// Room for any of `cards`.
    pub fn new(page: Page<'a>, cards: &[Candidate], side: f64, is_long: bool) -> Self {
        let headers = Block::largest(cards.iter().map(|card| header(page, card, side, is_long)));
        let statuses = Block::largest(cards.iter().map(|card| status(page, card, is_long)));
        let tiles = Tiles::new(&page, cards[0].pattern.size(), side);
        Self {
            page,
            is_long,
            side,
            width: headers.width.max(statuses.width).max(tiles.side()),
            header_height: headers.height,
            status_height: statuses.height,
            padding: PADDING * page.px(1.0) * if is_long { 1.0 } else { SHORT_PADDING },
            gap: page.px(INNER_GAP),
        }
    }

    pub fn card(&self, candidate: &'a Candidate) -> Block<'a> {
        let Self { page, side, padding, is_long, .. } = *self;
        let pattern = drawing(page, &candidate.pattern, &candidate.differences, side);
        let parts =
            [header(page, candidate, side, is_long), pattern, status(page, candidate, is_long)];
        self.stacked(parts, self.width)
            .padded((padding.width, padding.height))
            .backed(move |rect| surface(&page, rect, candidate.standing))
    }

    /// A named pattern, at the height that it would have on a card.
    pub fn aligned_with_cards(&self, name: Block<'a>, pattern: Block<'a>) -> Block<'a> {
        let width = pattern.size.width;
        self.stacked([name, pattern, Block::space(Size::ZERO)], width)
            .padded((0.0, self.padding.height))
    }

    fn stacked(&self, [header, pattern, status]: [Block<'a>; 3], width: f64) -> Block<'a> {
        let label = |text: Block<'a>, height: f64| {
            (!self.page.is_bare()).then(|| text.extended_to((width, height)))
        };
        let parts =
            [label(header, self.header_height), Some(pattern), label(status, self.status_height)];
        Block::column(parts, self.gap, Align::Centre)
    }
}

/// A pattern, with a mark on each of `differences`.
pub(super) fn drawing<'a>(
    page: Page<'a>,
    pattern: &'a Pattern,
    differences: &'a [(usize, usize)],
    side: f64,
) -> Block<'a> {
    let tiles = Tiles::new(&page, pattern.size(), side);
    Block::drawing((tiles.side(), tiles.side()), move |rect| {
        [
            tiles.draw(pattern, rect.center(), Pose::default()),
            tiles.crosses(pattern, differences, rect.center()),
        ]
        .concat()
    })
}

/// The candidate's number and name, wrapped to `width` on a short card.
fn header<'a>(page: Page<'a>, candidate: &Candidate, width: f64, is_long: bool) -> Block<'a> {
    let (theme, name) = (page.theme, page.words.transform.short_names[candidate.symmetry as usize]);
    let standing = candidate.standing;
    let color = if standing == Standing::Winner { theme.accent } else { theme.text };
    let number = page
        .text(&candidate.symmetry.number().to_string(), TextStyle::bold(TextSize::CAPTION, color));
    let style = if standing == Standing::Miss {
        page.plain(TextSize::NOTE)
    } else {
        page.bold(TextSize::NOTE)
    };
    let gap = page.px(WORD_GAP);
    let name = name.replace("+ ", "+\u{a0}");
    if is_long {
        return Block::row([number, page.text(&name, style)], gap, Align::Baseline);
    }
    let name = page.paragraph(&name, style, width - number.size.width - gap);
    Block::flow([number, name], width, Size::new(gap, 0.0), Align::Baseline)
}

fn status<'a>(page: Page<'a>, candidate: &Candidate, is_long: bool) -> Block<'a> {
    let (theme, words, standing) = (page.theme, &page.words.transform, candidate.standing);
    let (text, style) = match standing {
        Standing::Winner => (words.answer, TextStyle::bold(TextSize::NOTE, theme.accent)),
        Standing::Match => (words.also_matches, page.plain(TextSize::NOTE)),
        Standing::Miss => {
            let count = candidate.differences.len();
            let text = if is_long { words.cells_differ(count) } else { format!("{count} ≠") };
            return page.text(&text, page.muted(TextSize::NOTE));
        }
    };
    let diameter = page.beside_text(TICK_DISC);
    let tick = Block::drawing((diameter, diameter), move |rect| {
        let (centre, stroke) = (rect.center(), diameter * TICK_STROKE);
        let (disc, ink) = match standing {
            Standing::Winner => (marks::disc(centre, diameter / 2.0, theme.accent), theme.tint),
            _ => (
                Item::line(Circle::new(centre, (diameter - stroke) / 2.0), stroke, theme.accent),
                theme.accent,
            ),
        };
        [disc, Item::line(marks::tick(centre, diameter / 2.0), stroke, ink)]
    });
    Block::row(
        [Some(tick), is_long.then(|| page.text(text, style))],
        page.px(WORD_GAP),
        Align::Centre,
    )
}

fn surface(page: &Page<'_>, rect: Rect, standing: Standing) -> Vec<Item> {
    let (theme, radius) = (page.theme, page.panel_radius(rect));
    let inside = |border: f64| rect.inset(-border / 2.0).to_rounded_rect(radius - border / 2.0);
    match standing {
        Standing::Winner => {
            let border = page.px(WINNER_BORDER).max(THINNEST_WINNER_BORDER);
            vec![
                Item::area(inside(border), theme.tint),
                Item::line(inside(border), border, theme.accent),
            ]
        }
        Standing::Match => {
            let border = page.px(MATCH_BORDER).max(1.0);
            let dashes = marks::dashed(inside(border), DASH * border, DASH_GAP * border);
            vec![Item::area(inside(border), theme.panel), Item::line(dashes, border, theme.accent)]
        }
        Standing::Miss if page.is_bare() => Vec::new(),
        Standing::Miss => page.panel(rect),
    }
}
