//! What stands between two patterns: an arrow with the name of its move, or a sign.

use kurbo::{BezPath, Line, Size, Vec2};

use super::tiles::fine_line;
use crate::layout::{Align, Block, Page, Slot, TextSize, TextStyle};
use crate::scene::Item;
use crate::scene::marks;
use crate::transform::Symmetry;

pub(super) const CHANGING_SIGN: Slot = Slot::new("sign");

/// In sides of a pattern.
const ARROW_ACROSS: f64 = 0.3;
const ARROW_DOWN: f64 = 0.22;
const SIGN: f64 = 0.2;

const ARROW_STROKE: f64 = 2.2;
const WORD_GAP: f64 = 10.0;

/// An arrowhead's length, in strokes.
const ARROW_HEAD: f64 = 6.5;

/// The equals sign and the stroke through it, in widths of the sign.
const EQUALS: [[(f64, f64); 2]; 2] = [[(-0.4, -0.16), (0.4, -0.16)], [(-0.4, 0.16), (0.4, 0.16)]];
const STRIKE: [(f64, f64); 2] = [(0.17, -0.45), (-0.17, 0.45)];
const SIGN_STROKE: f64 = 0.08;

#[derive(Clone, Copy)]
pub(super) enum Link {
    Arrow,
    Move(Symmetry),
    /// An arrow under a question mark.
    Question,
    Equal,
    Unequal,
    /// Room for a sign that changes.
    Slot,
}

impl Link {
    /// Between patterns that are `side` pixels wide, in a row or a column.
    pub fn block<'a>(self, page: Page<'a>, side: f64, is_row: bool) -> Block<'a> {
        let width = SIGN * side;
        let words = match self {
            Self::Equal => return sign(page, width, true),
            Self::Unequal => return sign(page, width, false),
            Self::Slot => {
                let size = Size::new(width, width).max(question_mark(page).size);
                return Block::slot(CHANGING_SIGN, size);
            }
            Self::Move(symmetry) if !page.is_bare() => {
                let name = page.words.transform.short_names[symmetry as usize];
                let mut words = name.splitn(2, ' ');
                [page.plain(TextSize::BODY), page.bold(TextSize::BODY)].map(|style| {
                    words.next().map_or(Block::space(Size::ZERO), |word| page.text(word, style))
                })
            }
            Self::Question if !page.is_bare() => [question_mark(page), Block::space(Size::ZERO)],
            _ => [Size::ZERO; 2].map(Block::space),
        };
        // Words are balanced by as much space on the other side, so that the arrow is central.
        let gap = page.px(WORD_GAP);
        let room = words[0].size.max(words[1].size);
        let [first, second] = words;
        if is_row {
            let arrow = arrow(page, Vec2::new(room.width.max(ARROW_ACROSS * side), 0.0));
            let [first, second] = [first, second].map(|word| word.centred_in(room));
            return Block::column([first, arrow, second], gap, Align::Centre);
        }
        let parts = [
            first.at_least(room, Align::End, Align::Centre),
            arrow(page, Vec2::new(0.0, room.height.max(ARROW_DOWN * side))),
            second.at_least(room, Align::Start, Align::Centre),
        ];
        Block::row(parts, 2.0 * gap, Align::Centre)
    }
}

pub(super) fn question_mark(page: Page<'_>) -> Block<'_> {
    match !page.is_bare() {
        true => page.text("?", TextStyle::bold(TextSize::COUNTER, page.theme.accent)),
        false => Block::space(Size::ZERO),
    }
}

fn arrow(page: Page<'_>, span: Vec2) -> Block<'_> {
    let (stroke, length) = (page.px(ARROW_STROKE).max(fine_line(&page)), span.length());
    Block::drawing(span.to_size(), move |rect| {
        let head = (ARROW_HEAD * stroke).min(length / 2.0);
        let line = Line::new(rect.origin(), rect.origin() + span * (1.0 - head / length / 2.0));
        [
            Item::line(line, stroke, page.theme.muted),
            marks::arrowhead(line.p1, span, head, page.theme.muted),
        ]
    })
}

/// An equals sign, struck through unless it `holds`.
fn sign(page: Page<'_>, width: f64, holds: bool) -> Block<'_> {
    Block::drawing((width, width), move |rect| {
        let place = |offset: (f64, f64)| rect.center() + Vec2::from(offset) * width;
        let lines = EQUALS.into_iter().chain((!holds).then_some(STRIKE));
        let path: BezPath = lines.flat_map(|ends| marks::polyline(ends.map(place))).collect();
        [Item::line(path, SIGN_STROKE * width, page.theme.text)]
    })
}
