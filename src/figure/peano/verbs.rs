//! The three verbs of the construction, of which the current one leads the page.

use kurbo::{Line, Point, Rect, Size};

use crate::layout::{Align, Block, Layout, Note, Page, Rank, Slot, TextSize, TextStyle};
use crate::scene::{Item, Sprite, marks};
use crate::wording::Wording;

const VERBS: Slot = Slot::new("verbs");

/// In units of text: the radius of a stop, the line through the stops, and their spacing in a line.
const STOP: f64 = 8.0;
const TRACK: f64 = 2.0;
const STOP_SPACING: f64 = 28.0;
const GAP: f64 = 12.0;

/// The current stop is this much larger.
const CURRENT_STOP: f64 = 1.3;

/// A verb with what follows it, in the order of the wording.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phrase {
    Shrink,
    ShrinkSquare,
    Mirror,
    MirrorDown,
    MirrorAcross,
    MirrorDiagonally,
    Link,
}

impl Phrase {
    const ALL: [Self; 7] = [
        Self::Shrink,
        Self::ShrinkSquare,
        Self::Mirror,
        Self::MirrorDown,
        Self::MirrorAcross,
        Self::MirrorDiagonally,
        Self::Link,
    ];

    fn verb(self) -> usize {
        match self {
            Self::Shrink | Self::ShrinkSquare => 0,
            Self::Link => 2,
            _ => 1,
        }
    }

    pub fn words(self, words: &Wording) -> [&'static str; 2] {
        [words.peano.verbs[self.verb()], words.peano.phrases[self as usize]]
    }
}

#[derive(Clone, Copy)]
enum Form {
    /// Each verb at a stop of its own: the size of the current one, and the gap in units of text.
    Stops(TextSize, f64),
    /// The current verb, with or without its phrase.
    Line(TextSize, bool),
}

const FORMS: [(Rank, Form); 6] = [
    (Rank::Spare, Form::Stops(TextSize::DISPLAY, 72.0)),
    (Rank::Spare, Form::Stops(TextSize::DISPLAY, 36.0)),
    (Rank::Extra, Form::Stops(TextSize::DISPLAY, 4.0)),
    (Rank::Extra, Form::Stops(TextSize::COUNTER, 4.0)),
    (Rank::Useful, Form::Line(TextSize::COUNTER, true)),
    (Rank::Required, Form::Line(TextSize::HEADLINE, false)),
];

/// Room for any phrase: at three stops beside the drawing, or else in a line.
pub(super) fn note(page: Page<'_>, is_beside: bool) -> Note<'_> {
    let room = |(index, (rank, form)): (usize, (Rank, Form))| {
        (is_beside || matches!(form, Form::Line(..))).then(|| {
            let size = Block::largest(moments().map(|current| form.block(page, current)));
            (rank, Block::slot(VERBS.in_form(index), size.max(Size::new(page.width, 0.0))))
        })
    };
    FORMS.into_iter().enumerate().filter_map(room).collect()
}

/// At rest, and then each phrase.
fn moments() -> impl Iterator<Item = Option<Phrase>> {
    [None].into_iter().chain(Phrase::ALL.map(Some))
}

/// What the page shows at each of the [`moments`]; nothing if it has no room for the verbs.
pub(super) struct Verbs(Vec<Item>);

impl Verbs {
    pub fn new(page: Page<'_>, layout: &Layout) -> Self {
        let Some((form, slot)) = layout.painted.form(VERBS) else { return Self(Vec::new()) };
        let draw = |current| {
            let block = FORMS[form].1.block(page.at_width(slot.width()), current);
            Sprite::new(block.items_at(slot.origin())).at(Point::ZERO)
        };
        Self(moments().map(draw).collect())
    }

    pub fn at(&self, current: Option<Phrase>) -> Option<Item> {
        self.0.get(current.map_or(0, |phrase| phrase as usize + 1)).cloned()
    }
}

impl Form {
    fn block(self, page: Page<'_>, current: Option<Phrase>) -> Block<'_> {
        match self {
            Self::Stops(size, gap) => at_stops(page, current, size, page.beside_text(gap)),
            Self::Line(size, has_phrase) => in_line(page, current, size, has_phrase),
        }
    }
}

/// The verb, and its phrase within a `width`.
fn texts<'a>(page: &Page<'a>, phrase: Phrase, size: TextSize, width: f64) -> [Block<'a>; 2] {
    let [verb, rest] = phrase.words(page.words);
    [
        page.text(verb, TextStyle::bold(size, page.theme.accent)),
        page.paragraph(rest, page.plain(TextSize::LARGE), width),
    ]
}

fn at_stops(page: Page<'_>, current: Option<Phrase>, size: TextSize, gap: f64) -> Block<'_> {
    let indent = page.beside_text(2.0 * STOP * CURRENT_STOP + 1.5 * GAP);
    let large = move |phrase| texts(&page, phrase, size, page.width - indent);
    let small =
        move |verb: usize| page.text(page.words.peano.verbs[verb], page.muted(TextSize::HEADLINE));
    let room = Block::largest(Phrase::ALL.map(|own| Block::stack(large(own))));
    let [half, small_half] = [&large(Phrase::Link)[0], &small(0)].map(|own| own.size.height / 2.0);
    let pitch = (room.height - half + small_half + gap).ceil();
    Block::drawing(room + Size::new(indent, 2.0 * pitch), move |rect: Rect| {
        let x = rect.x0 + page.beside_text(STOP * CURRENT_STOP);
        let centres = [0.0, 1.0, 2.0].map(|stop| Point::new(x, rect.y0 + half + stop * pitch));
        let words = centres.into_iter().enumerate().flat_map(move |(verb, centre)| {
            let (block, half) = match current.filter(|phrase| phrase.verb() == verb) {
                Some(phrase) => (Block::stack(large(phrase)), half),
                None => (small(verb), small_half),
            };
            block.items_at(Point::new(rect.x0 + indent, centre.y - half))
        });
        stops(&page, centres, current).into_iter().chain(words)
    })
}

fn in_line(page: Page<'_>, current: Option<Phrase>, size: TextSize, has_phrase: bool) -> Block<'_> {
    let [radius, spacing, gap] =
        [STOP * CURRENT_STOP, STOP_SPACING, GAP].map(|units| page.beside_text(units));
    let dots = Block::drawing((2.0 * (spacing + radius), 2.0 * radius), move |rect| {
        stops(&page, [-spacing, 0.0, spacing].map(|x| rect.center() + (x, 0.0)), current)
    });
    let width = page.width - dots.size.width - gap;
    let words = match current.map(|phrase| texts(&page, phrase, size, width)) {
        Some(texts) => {
            let shown = texts.into_iter().take(1 + usize::from(has_phrase));
            Block::flow(shown, width, Size::new(gap, 0.0), Align::Baseline)
        }
        None => {
            let style = page.muted(TextSize::LARGE);
            page.paragraph(page.words.peano.all_verbs, style, width)
        }
    };
    // An empty verb keeps the baseline where it is at rest.
    let strut = page.text("", TextStyle::bold(size, page.theme.accent));
    Block::row([strut, words], 0.0, Align::Baseline).opposite(
        dots,
        page.width,
        gap,
        Align::Baseline,
    )
}

/// A line through three rings, of which the current verb's is filled.
fn stops(page: &Page<'_>, centres: [Point; 3], current: Option<Phrase>) -> Vec<Item> {
    let (theme, [radius, line]) = (page.theme, [STOP, TRACK].map(|units| page.beside_text(units)));
    let mut items = vec![Item::line(Line::new(centres[0], centres[2]), line, theme.hairline)];
    for (verb, centre) in centres.into_iter().enumerate() {
        match current.is_some_and(|phrase| phrase.verb() == verb) {
            true => items.push(marks::disc(centre, CURRENT_STOP * radius, theme.accent)),
            false => items.extend([
                marks::disc(centre, radius, theme.muted),
                marks::disc(centre, radius - line, page.options.paper()),
            ]),
        }
    }
    items
}
