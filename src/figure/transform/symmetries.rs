//! The sheet of all eight candidates.

use kurbo::Size;

use super::candidate::Candidate;
use super::card::{CardFrame, drawing};
use super::pill::{answer_pill, convention};
use super::tiles::pattern_needs;
use crate::layout::{Align, Block, Heading, Needs, Note, Page, Rank, Summary, TextSize, View};
use crate::transform::Puzzle;
use crate::wording::Wording;

const CARD_GAP: Size = Size::new(12.0, 14.0);
const RULE_GAP: f64 = 28.0;
const GAP: f64 = 20.0;

/// The columns of cards, and whether the two patterns stand beside them or over them.
const SHAPES: [(usize, bool); 4] = [(4, true), (4, false), (3, false), (2, false)];

/// Long labels are worth their room beside patterns of this many units of text.
const LONG_LABELS: f64 = 120.0;

pub(super) struct Symmetries<'p> {
    puzzle: &'p Puzzle,
    candidates: &'p [Candidate; 8],

    columns: usize,
    is_beside: bool,
    is_long: bool,
}

impl<'p> Symmetries<'p> {
    pub fn forms(puzzle: &'p Puzzle, candidates: &'p [Candidate; 8]) -> Vec<Self> {
        let shapes = |is_long| {
            SHAPES.map(|(columns, is_beside)| Self {
                puzzle,
                candidates,

                columns,
                is_beside,
                is_long,
            })
        };
        [true, false].into_iter().flat_map(shapes).collect()
    }
}

impl View for Symmetries<'_> {
    fn heading(&self, wording: &Wording) -> Heading {
        let (words, answer) = (&wording.transform, self.puzzle.answer());
        let matches = self.candidates.iter().filter(|own| own.differences.is_empty());
        let subtitle = match matches.count() {
            0 => words.none_match.into(),
            1 => words.only_match(answer),
            matches => words.several_match(matches, answer),
        };
        Heading::new(words.sheet_title, subtitle)
    }

    fn needs(&self, page: &Page<'_>) -> Needs {
        let needs = pattern_needs(page, self.puzzle.before().size());
        let least = if self.is_long { page.beside_text(LONG_LABELS) } else { 0.0 };
        Needs { shows: self.is_long.into(), ..needs.and("patterns", least) }
    }

    fn notes<'a>(&'a self, page: Page<'a>) -> Vec<Note<'a>> {
        let style = page.muted(TextSize::NOTE);
        let order = page.paragraph(page.words.transform.sheet_note, style, page.width);
        // With no winning card, nothing else need give the answer.
        let verdict = self.puzzle.symmetry().is_none().then(|| answer_pill(page, self.puzzle));
        let both = Block::stack([convention(page), order]);
        let rules = Note::new(Rank::Useful, both).or(Rank::Required, convention(page));
        vec![rules, Note::new(Rank::Required, verdict)]
    }

    fn summary(&self, words: &Wording) -> Option<Summary> {
        let forms = vec![words.sheet.answer(self.puzzle.answer())];
        Some(Summary { forms, convention: Some(words.transform.convention), ..Summary::default() })
    }

    fn panels<'a>(&'a self, page: Page<'a>, side: f64) -> Vec<Block<'a>> {
        let (words, unit) = (&page.words.transform, page.px(1.0));
        let frame = CardFrame::new(page, self.candidates, side, self.is_long);
        let cards = self.candidates.iter().map(|candidate| frame.card(candidate));
        let cards = Block::grid(cards.collect(), self.columns, CARD_GAP * unit, Align::Start);
        let given = [(words.before, self.puzzle.before()), (words.after, self.puzzle.after())].map(
            |(name, pattern)| {
                (page.text(name, page.bold(TextSize::CAPTION)), drawing(page, pattern, &[], side))
            },
        );
        if self.is_beside {
            let given = given.map(|(name, pattern)| frame.aligned_with_cards(name, pattern));
            let parts = [
                Block::column(given, CARD_GAP.height * unit, Align::Start),
                page.rule((0.0, cards.size.height)),
                cards,
            ];
            return vec![Block::row(parts, RULE_GAP * unit, Align::Start)];
        }
        let given = given.map(|(name, pattern)| page.headed(name, pattern, frame.gap));
        let parts = [
            Block::row(given, 2.0 * RULE_GAP * unit, Align::Start),
            page.rule((cards.size.width, 0.0)),
            cards,
        ];
        vec![Block::column(parts, GAP * unit, Align::Centre)]
    }
}
