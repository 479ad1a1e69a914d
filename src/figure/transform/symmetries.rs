//! The sheet of all eight candidates.

use kurbo::Size;

use super::candidate::{Candidate, candidates};
use super::card::{CardFrame, Rank, drawing};
use super::pill::answer_pill;
use crate::figure::layout::{
    Align, Block, Detail, LONGER_SIDE, NaturalLimits, Page, TextSize, TextStyle, View,
};
use crate::figure::wording::Wording;
use crate::transform::Puzzle;

const CARD_GAP: Size = Size::new(12.0, 14.0);
const RULE_GAP: f64 = 28.0;
const NOTE_GAP: f64 = 20.0;
const SHEET_HEIGHT: f64 = 860.0;

/// The columns of cards in each arrangement: beside the two patterns in the first, else below them.
const COLUMNS: [usize; 4] = [4, 4, 3, 2];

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

    fn cards<'a>(&'a self, frame: &CardFrame<'a>) -> Vec<Block<'a>> {
        self.ranked().map(|(candidate, rank)| frame.card(candidate, rank)).collect()
    }

    fn ranked(&self) -> impl Iterator<Item = (&Candidate, Rank)> + Clone {
        self.candidates.iter().zip(self.ranks)
    }
}

impl View for Symmetries<'_> {
    fn heading(&self, wording: &Wording) -> (String, String) {
        let (words, answer) = (&wording.transform, self.puzzle.answer());
        let subtitle = match self.ranks.iter().filter(|rank| **rank != Rank::Miss).count() {
            0 => words.none_match.into(),
            1 => words.only_match(answer),
            matches => words.several_match(matches, answer),
        };
        (words.sheet_title.into(), subtitle)
    }

    fn arrangements(&self) -> usize {
        COLUMNS.len()
    }

    fn natural_limits(&self) -> NaturalLimits {
        NaturalLimits { height: SHEET_HEIGHT, scale: LONGER_SIDE }
    }

    fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, side: f64) -> Block<'a> {
        let (words, unit) = (&page.words.transform, page.px(1.0));
        let frame = CardFrame::new(page, self.ranked(), self.puzzle.before().size(), side);
        let cards =
            Block::grid(self.cards(&frame), COLUMNS[arrangement], CARD_GAP * unit, Align::Start);
        let note = TextStyle::regular(TextSize::NOTE, page.theme.muted);
        let note = page
            .is_full()
            .then(|| page.paragraph(words.sheet_note, note, cards.size.width, Align::Start));
        let given = [(words.before, self.puzzle.before()), (words.after, self.puzzle.after())].map(
            |(name, pattern)| {
                (
                    page.text(name, TextStyle::bold(TextSize::CAPTION, page.theme.text)),
                    drawing(page, pattern, &[], side),
                )
            },
        );
        // Without the subtitle, and with no winning card, nothing else would give the answer.
        let needs_verdict =
            page.has_labels() && !page.has_subtitle() && self.puzzle.symmetry().is_none();
        let verdict = needs_verdict.then(|| answer_pill(page, self.puzzle));
        // Larger text needs the whole width for the cards.
        if arrangement == 0 && page.detail != Detail::Lean {
            let given = given.map(|(name, pattern)| frame.aligned_with_cards(name, pattern));
            let parts = [
                Block::column(given, CARD_GAP.height * unit, Align::Start),
                page.rule((0.0, cards.size.height)),
                Block::column([Some(cards), note, verdict], NOTE_GAP * unit, Align::Start),
            ];
            return Block::row(parts, RULE_GAP * unit, Align::Start);
        }
        let given = given.map(|(name, pattern)| {
            Block::column(
                [page.has_labels().then_some(name), Some(pattern)],
                frame.gap,
                Align::Start,
            )
        });
        let parts = [
            Block::row(given, 2.0 * RULE_GAP * unit, Align::Start),
            page.rule((cards.size.width, 0.0)),
            cards,
        ];
        Block::column(parts.into_iter().chain(note).chain(verdict), NOTE_GAP * unit, Align::Centre)
    }
}
