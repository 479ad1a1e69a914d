//! The bars of one point: the pieces of each iteration whose cells touch it.

use kurbo::Rect;

use super::Interval;
use super::bars::{self, HEIGHT, LABEL_HEIGHT};
use crate::curve::{Curve, Fraction, Mark};
use crate::figure::peano::labels::iteration_label;
use crate::layout::{Align, Block, Heading, Page, Rank, TextSize};
use crate::scene::Item;
use crate::wording::Wording;

/// The names of the cells that touch a point, in the curve's order.
pub(super) const LETTERS: [&str; 4] = ["a", "b", "c", "d"];

/// In units of text.
const LETTER_WIDTH: f64 = 15.0;
const LABEL_GAP: f64 = 16.0;

/// Values have as many decimals as it takes to tell them apart.
const DECIMALS: std::ops::RangeInclusive<usize> = 3..=15;

pub(super) fn heading(curve: &Curve, x: Fraction, y: Fraction, words: &Wording) -> Heading {
    let [x_text, y_text] = [x, y].map(|part| words.numbers.decimal(part));
    let (point, words) =
        (format!("({x_text}{}{y_text})", words.interval.separator), &words.interval);
    match curve.visits(x, y).map(|visits| visits.len()) {
        Some(count @ 2..) => {
            Heading::new(words.values_title(words.counts[count - 2]), words.not_one_to_one(point))
        }
        _ => Heading::new(words.point_title, words.onto(point)),
    }
    .ranked(Rank::Useful)
}

/// The values of t in the limit if they are known, else the middles of this iteration's pieces.
pub(super) fn finding(curve: &Curve, x: Fraction, y: Fraction, words: &Wording) -> [String; 2] {
    let (lead, values) = match curve.visits(x, y) {
        Some(visits) => (words.interval.in_the_limit, visits),
        None => {
            let middle = |index| (index as f64 + 0.5) / curve.cell_count() as f64;
            (
                words.interval.pieces_lie_near,
                curve.marked(Mark::Point(x, y)).into_iter().map(middle).collect(),
            )
        }
    };
    let written = |places| -> Vec<_> {
        values.iter().map(|t| words.numbers.decimal(format!("{t:.places$}"))).collect()
    };
    let distinct =
        DECIMALS.map(written).find(|texts| texts.windows(2).all(|pair| pair[0] != pair[1]));
    [
        lead.into(),
        format!(
            "t ≈ {}",
            distinct.unwrap_or_else(|| written(*DECIMALS.end())).join(words.interval.separator)
        ),
    ]
}

pub(super) fn block<'a>(
    page: Page<'a>,
    interval: &'a Interval,
    [x, y]: [Fraction; 2],
    t: Option<Fraction>,
    levels: Vec<usize>,
) -> Block<'a> {
    let (last, gap) = (interval.curve(), page.beside_text(LABEL_GAP));
    let [height, label] = [HEIGHT, LABEL_HEIGHT].map(|units| page.whole(page.beside_text(units)));
    let name_size = Block::largest(iteration_label(&page, last));
    let rows = levels.iter().map(|level| {
        let (curve, is_last) = (&interval.curves[*level], Some(level) == levels.last());
        let below = if is_last { label } else { gap / 2.0 };
        let size = (page.width - name_size.width - gap, label + height + below);
        let bar = Block::drawing(size, move |rect: Rect| {
            let bar = Rect { y0: rect.y0 + label, y1: rect.y0 + label + height, ..rect };
            let mut items = pieces(&page, interval, curve, Mark::Point(x, y), bar);
            items.extend(
                t.map(|t| Item::area(bars::stretch(&page, bar, [t.to_f64(); 2]), page.theme.text)),
            );
            items.extend(if is_last { bars::ends(&page, bar, ["0", "1"]) } else { Vec::new() });
            items
        });
        let name = iteration_label(&page, curve).unwrap_or_else(|| Block::space(name_size));
        let name = name.at_least((name_size.width, height), Align::Start, Align::Centre);
        Block::row([name.padded((0.0, label, 0.0, 0.0)), bar], gap, Align::Start)
    });
    bars::with_finding(&page, Block::stack(rows), finding(last, x, y, page.words))
}

/// The bar of `curve`, with the pieces that hold those of the last iteration, and their letters.
fn pieces(page: &Page<'_>, interval: &Interval, curve: &Curve, mark: Mark, bar: Rect) -> Vec<Item> {
    let (ramp, total) = (&interval.inking.ramp, curve.cell_count());
    let children = interval.curve().cell_count() / total;
    let marked = interval.curve().marked(mark).into_iter().map(|index| index / children);
    let middles: Vec<(f64, &str)> =
        marked.map(|index| (index as f64 + 0.5) / total as f64).zip(LETTERS).collect();
    let mut items = bars::gradient(page, bar, ramp);
    for (middle, _) in &middles {
        let rect = bars::stretch(page, bar, [-0.5, 0.5].map(|half| middle + half / total as f64));
        let rect = rect.inset((if rect.width() > bar.height() / 4.0 { -1.0 } else { 0.0 }, 0.0));
        items.push(Item::area(rect, ramp.color(*middle)));
    }
    // Letters that would collide are written together.
    let near = page.beside_text(LETTER_WIDTH) / bar.width();
    let mut groups = Vec::<Vec<(f64, &str)>>::new();
    for letter in middles {
        match groups.last_mut() {
            Some(group) if letter.0 - group[0].0 < near * group.len() as f64 => group.push(letter),
            _ => groups.push(vec![letter]),
        }
    }
    for group in groups {
        let (text, middle) = (
            group.iter().map(|(_, letter)| *letter).collect::<String>(),
            f64::midpoint(group[0].0, group[group.len() - 1].0),
        );
        items.extend(bars::above(page.text(&text, page.bold(TextSize::NOTE)), bar, middle, 0.0));
    }
    items
}
