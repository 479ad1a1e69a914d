//! The bars of one value of t: each enlarges the marked piece of the one above.

use kurbo::Rect;

use super::Interval;
use super::bars::{self, HEIGHT, LABEL_HEIGHT};
use crate::curve::{Curve, Fraction};
use crate::layout::{Block, Page, TextSize, TextStyle};
use crate::scene::Item;
use crate::scene::marks;
use crate::wording::Wording;

/// In units of text: the room for the value and for its pointer, and the funnels together.
const HEAD: f64 = 48.0;
const POINTER_ROOM: f64 = 17.0;
const FUNNELS: f64 = 165.0;
const TALLEST_FUNNEL: f64 = 90.0;
const FUNNEL_INK: f64 = 0.13;

/// The dots that stand for bars that are left out.
const DOT: f64 = 2.2;

const PIECE_GAP: f64 = 2.0;
const PIECE_RADIUS: f64 = 4.0;

/// Pieces are drawn one by one if they have this many units each.
const NARROWEST_PIECE: f64 = 7.0;

pub(super) fn block<'a>(
    page: Page<'a>,
    interval: &'a Interval,
    t: Fraction,
    levels: Vec<usize>,
) -> Block<'a> {
    let gaps = (levels.len() - 1) as f64;
    let [head, height, label, funnel] =
        [HEAD, HEIGHT, LABEL_HEIGHT, (FUNNELS / gaps).min(TALLEST_FUNNEL)]
            .map(|units| page.whole(page.beside_text(units)));
    let size = (page.width, head + height + gaps * (funnel + height) + label);
    let drawing = Block::drawing(size, move |rect: Rect| {
        let (mut items, mut above) = (Vec::new(), None::<(usize, Rect)>);
        for (level, row) in levels.into_iter().zip(0..) {
            let top = rect.y0 + head + f64::from(row) * (height + funnel);
            let bar = Bar::new(interval, level, t, Rect { y0: top, y1: top + height, ..rect });
            items.extend(match above {
                None => {
                    let value = format!("t = {}", page.words.numbers.decimal(t));
                    let value = page.text(&value, page.bold(TextSize::BODY));
                    bars::above(value, bar.rect, bar.place, page.beside_text(POINTER_ROOM))
                }
                Some((previous, piece)) => {
                    vec![link(&page, piece, bar.rect, previous + 1 == level)]
                }
            });
            items.extend(bar.draw(&page, interval));
            above = Some((level, bar.piece(&page, bar.marked)));
        }
        items
    });
    let [piece, cell] = finding(interval.curve(), t, page.words);
    let n = interval.curve().iteration().map(|n| format!("n = {n}: ")).unwrap_or_default();
    bars::with_finding(&page, drawing, [n + &piece, cell])
}

/// The piece of `t`, counted from 1, and its cell.
pub(super) fn finding(curve: &Curve, t: Fraction, words: &Wording) -> [String; 2] {
    let index = t.among(curve.cell_count()).0;
    let [x, y] = curve.path().cell(index).map(|at| at as u64);
    let span = |at: u64, count: u64| {
        words.interval.span(format!("{at}/{count}"), format!("{}/{count}", at + 1))
    };
    let [number, count] = [index + 1, curve.cell_count()].map(|value| words.numbers.whole(value));
    [
        words.interval.piece(number, count),
        words.interval.cell(span(x, curve.columns()), span(y, curve.rows())),
    ]
}

/// A funnel from a `piece` to the `bar` that enlarges it, or dots where bars are left out.
fn link(page: &Page<'_>, piece: Rect, bar: Rect, is_next: bool) -> Item {
    if is_next {
        let corners =
            [(piece.x0, piece.y1), (piece.x1, piece.y1), (bar.x1, bar.y0), (bar.x0, bar.y0)];
        return Item::area(marks::polygon(corners), page.theme.muted.faded(FUNNEL_INK));
    }
    let [from, to] = [piece.y1, bar.y0].map(|y| (bar.center().x, y).into());
    marks::dotted(from, to, page.beside_text(DOT), (bar.y0 - piece.y1) / 4.0, page.theme.muted)
}

/// The pieces of one iteration that lie within the marked piece of the one before.
struct Bar {
    rect: Rect,
    /// How many pieces this iteration has in all, and how many of them are on the bar.
    total: u64,
    count: u64,
    /// The index of the first, and the position on the bar of the one that holds t.
    first: u64,
    marked: u64,
    /// Where t is, as a share of the bar.
    place: f64,
}

impl Bar {
    fn new(interval: &Interval, level: usize, t: Fraction, rect: Rect) -> Self {
        let total = interval.curves[level].cell_count();
        let count = total / interval.curves[..level].last().map_or(1, Curve::cell_count);
        let (index, depth) = t.among(total);
        let marked = index % count;
        Self {
            rect,
            total,
            count,
            first: index - marked,
            marked,
            place: (marked as f64 + depth) / count as f64,
        }
    }

    fn piece(&self, page: &Page<'_>, position: u64) -> Rect {
        bars::stretch(
            page,
            self.rect,
            [position, position + 1].map(|edge| edge as f64 / self.count as f64),
        )
    }

    fn draw(&self, page: &Page<'_>, interval: &Interval) -> Vec<Item> {
        let (ramp, pitch) = (&interval.inking.ramp, self.rect.width() / self.count as f64);
        let share = |position: u64| ((self.first + position) as f64 + 0.5) / self.total as f64;
        let number = |position: u64, style| page.text(&(position + 1).to_string(), style);
        let plain = page.plain(TextSize::NOTE);
        let has_numbers =
            number(self.count - 1, plain).size.width + page.px(2.0 * PIECE_RADIUS) <= pitch;
        let has_pieces = pitch >= page.px(NARROWEST_PIECE);
        let piece = |position: u64| {
            let color = ramp.color(share(position));
            let (fill, style) = match position == self.marked {
                true => (color, TextStyle::bold(TextSize::NOTE, bars::ink_on(page, color))),
                false => (bars::pale(color, page.options.paper()), plain),
            };
            let gap = if has_pieces { page.whole(page.px(PIECE_GAP)) } else { 0.0 };
            let rect = self.piece(page, position).inset((0.0, 0.0, -gap, 0.0));
            let label = has_numbers.then(|| number(position, style).items_around(rect.center()));
            [
                vec![Item::area(rect.to_rounded_rect(page.px(PIECE_RADIUS)), fill)],
                label.unwrap_or_default(),
            ]
            .concat()
        };
        let pieces = match has_pieces {
            true => (0..self.count).flat_map(piece).collect(),
            false => [
                bars::gradient(page, self.rect, &ramp.part(share(0), share(self.count - 1))),
                piece(self.marked),
            ]
            .concat(),
        };
        let (parent, parents) = (self.first / self.count, self.total / self.count);
        let [from, to] = [parent, parent + 1]
            .map(|edge| if parents == 1 { edge.to_string() } else { format!("{edge}/{parents}") });
        [
            pieces,
            vec![bars::pointer(page, self.rect, self.place)],
            bars::ends(page, self.rect, [&from, &to]),
        ]
        .concat()
    }
}
