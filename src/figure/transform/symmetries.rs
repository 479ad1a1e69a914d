//! The sheet of all eight candidates.

use kurbo::{Circle, Rect, Size};

use super::diagram::answer_pill;
use super::tiles::{Pose, Tiles};
use super::{Candidate, candidates};
use crate::figure::layout::{Align, Block, Detail, LONGER_SIDE, Page, Type, TypeSize, View};
use crate::figure::marks;
use crate::figure::wording::{Wording, fill};
use crate::scene::Item;
use crate::transform::{Pattern, Puzzle};

const CARD_GAP: Size = Size::new(12.0, 14.0);
const CARD_PADDING: Size = Size::new(20.0, 14.0);
const INNER_GAP: f64 = 11.0;
const WORD_GAP: f64 = 9.0;
const RULE_GAP: f64 = 28.0;
const NOTE_GAP: f64 = 20.0;
const SHEET_HEIGHT: f64 = 860.0;

/// The columns of cards in each arrangement: beside the two patterns in the first, else below them.
const COLUMNS: [usize; 4] = [4, 4, 3, 2];

/// A small page has this share of the padding.
const LEAN_PADDING: f64 = 0.7;

const WINNER_BORDER: f64 = 3.5;
const MATCH_BORDER: f64 = 2.0;
const DASH: (f64, f64) = (6.0, 7.0);
const TICK_DISC: f64 = 24.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rank {
    Winner,
    Match,
    Miss,
}

pub(super) struct Symmetries<'p> {
    puzzle: &'p Puzzle,
    candidates: [Candidate; 8],
    ranks: [Rank; 8],
}

impl<'p> Symmetries<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        let (candidates, winner) = (candidates(puzzle), puzzle.symmetry());
        let ranks = candidates.each_ref().map(|candidate| match candidate.differences.is_empty() {
            true if winner == Some(candidate.symmetry) => Rank::Winner,
            true => Rank::Match,
            false => Rank::Miss,
        });
        Self { puzzle, candidates, ranks }
    }

    fn cards(&self) -> impl Iterator<Item = (&Candidate, Rank)> {
        self.candidates.iter().zip(self.ranks)
    }
}

fn drawing<'a>(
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

/// The candidate's number and name, wrapped to `width` on a small page.
fn header<'a>(page: Page<'a>, candidate: &Candidate, rank: Rank, width: f64) -> Block<'a> {
    let (theme, name) = (page.theme, page.words.transform.short_names[candidate.symmetry as usize]);
    let color = if rank == Rank::Winner { theme.accent } else { theme.text };
    let number =
        page.text(&candidate.symmetry.number().to_string(), Type::bold(TypeSize::CAPTION, color));
    let style = if rank == Rank::Miss {
        Type::regular(TypeSize::NOTE, theme.text)
    } else {
        Type::bold(TypeSize::NOTE, theme.text)
    };
    let gap = page.px(WORD_GAP);
    let name = name.replace("+ ", "+\u{a0}");
    if page.is_full() {
        return Block::row([number, page.text(&name, style)], gap, Align::Baseline);
    }
    let name = page.paragraph(&name, style, width - number.size.width - gap, Align::Start);
    Block::flow([number, name], width, Size::new(gap, 0.0), Align::Baseline)
}

fn status<'a>(page: Page<'a>, candidate: &Candidate, rank: Rank) -> Block<'a> {
    let (theme, words) = (page.theme, &page.words.transform);
    let (text, style) = match rank {
        Rank::Winner => (words.answer, Type::bold(TypeSize::NOTE, theme.accent)),
        Rank::Match => (words.also_matches, Type::regular(TypeSize::NOTE, theme.text)),
        Rank::Miss => {
            let count = candidate.differences.len();
            let text = if page.is_full() {
                page.words.count(words.cells_differ, count)
            } else {
                format!("{count} ≠")
            };
            return page.text(&text, Type::regular(TypeSize::NOTE, theme.muted));
        }
    };
    let diameter = page.beside_text(TICK_DISC);
    let tick = Block::drawing((diameter, diameter), move |rect| {
        let (centre, stroke) = (rect.center(), diameter / 11.0);
        let (disc, ink) = match rank {
            Rank::Winner => (marks::disc(centre, diameter / 2.0, theme.accent), theme.tint),
            _ => (
                Item::line(Circle::new(centre, (diameter - stroke) / 2.0), stroke, theme.accent),
                theme.accent,
            ),
        };
        [disc, Item::line(marks::tick(centre, diameter / 2.0), stroke, ink)]
    });
    Block::row(
        [Some(tick), page.is_full().then(|| page.text(text, style))],
        page.px(WORD_GAP),
        Align::Centre,
    )
}

fn card_surface(page: &Page<'_>, rect: Rect, rank: Rank) -> Vec<Item> {
    let (theme, radius) = (page.theme, page.panel_radius(rect));
    let inside = |border: f64| rect.inset(-border / 2.0).to_rounded_rect(radius - border / 2.0);
    match rank {
        Rank::Winner => {
            let border = page.px(WINNER_BORDER).max(1.5);
            vec![
                Item::area(inside(border), theme.tint),
                Item::line(inside(border), border, theme.accent),
            ]
        }
        Rank::Match => {
            let border = page.px(MATCH_BORDER).max(1.0);
            let dashes =
                marks::dashed(inside(border), DASH.0 * border / 2.0, DASH.1 * border / 2.0);
            vec![Item::area(inside(border), theme.panel), Item::line(dashes, border, theme.accent)]
        }
        Rank::Miss if page.is_bare() => Vec::new(),
        Rank::Miss => page.panel(rect),
    }
}

impl View for Symmetries<'_> {
    fn heading(&self, wording: &Wording) -> (String, String) {
        let (words, answer) = (&wording.transform, self.puzzle.answer());
        let subtitle = match self.ranks.iter().filter(|rank| **rank != Rank::Miss).count() {
            0 => words.none_match.into(),
            1 => fill(words.only_match, &[&answer]),
            matches => fill(words.several_match, &[&matches, &answer]),
        };
        (words.sheet_title.into(), subtitle)
    }

    fn arrangements(&self) -> usize {
        COLUMNS.len()
    }

    fn natural_limits(&self) -> (f64, f64) {
        (SHEET_HEIGHT, LONGER_SIDE)
    }

    fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, side: f64) -> Block<'a> {
        let (words, unit) = (&page.words.transform, page.px(1.0));
        let (padding, gap) = (
            CARD_PADDING * unit * if page.is_full() { 1.0 } else { LEAN_PADDING },
            INNER_GAP * unit,
        );
        let heads = Block::largest(
            self.cards().map(|(candidate, rank)| header(page, candidate, rank, side)),
        );
        let feet =
            Block::largest(self.cards().map(|(candidate, rank)| status(page, candidate, rank)));
        let stacked = |head: Block<'a>, drawing: Block<'a>, foot: Block<'a>, width: f64| {
            let label = |text: Block<'a>, height: f64| {
                page.has_labels()
                    .then(|| text.at_least((width, height), Align::Start, Align::Start))
            };
            Block::column(
                [label(head, heads.height), Some(drawing), label(foot, feet.height)],
                gap,
                Align::Centre,
            )
        };
        let width = heads
            .width
            .max(feet.width)
            .max(Tiles::new(&page, self.puzzle.before().size(), side).side());
        let cards = self.cards().map(|(candidate, rank)| {
            let pattern = drawing(page, &candidate.pattern, &candidate.differences, side);
            let content = stacked(
                header(page, candidate, rank, side),
                pattern,
                status(page, candidate, rank),
                width,
            );
            content
                .padded((padding.width, padding.height))
                .backed(move |rect| card_surface(&page, rect, rank))
        });
        let cards =
            Block::grid(cards.collect(), COLUMNS[arrangement], CARD_GAP * unit, Align::Start);
        let note = Type::regular(TypeSize::NOTE, page.theme.muted);
        let note = page
            .is_full()
            .then(|| page.paragraph(words.sheet_note, note, cards.size.width, Align::Start));
        let given = [(words.before, self.puzzle.before()), (words.after, self.puzzle.after())].map(
            |(name, pattern)| {
                (
                    page.text(name, Type::bold(TypeSize::CAPTION, page.theme.text)),
                    drawing(page, pattern, &[], side),
                )
            },
        );
        // Larger text needs the whole width for the cards.
        if arrangement == 0 && page.detail != Detail::Lean {
            let given = given.map(|(name, pattern)| {
                let width = pattern.size.width;
                stacked(name, pattern, Block::space(Size::ZERO), width)
                    .padded((0.0, padding.height))
            });
            let parts = [
                Block::column(given, CARD_GAP.height * unit, Align::Start),
                page.rule((0.0, cards.size.height)),
                Block::column([Some(cards), note], NOTE_GAP * unit, Align::Start),
            ];
            return Block::row(parts, RULE_GAP * unit, Align::Start);
        }
        let given = given.map(|(name, pattern)| {
            Block::column([page.has_labels().then_some(name), Some(pattern)], gap, Align::Start)
        });
        // Without the subtitle, and with no winning card, nothing else would give the answer.
        let is_unsaid = page.detail == Detail::Lean && self.puzzle.symmetry().is_none();
        let verdict = is_unsaid.then(|| answer_pill(page, self.puzzle));
        let parts = [
            Block::row(given, 2.0 * RULE_GAP * unit, Align::Start),
            page.rule((cards.size.width, 0.0)),
            cards,
        ];
        Block::column(parts.into_iter().chain(note).chain(verdict), NOTE_GAP * unit, Align::Centre)
    }
}
