//! The caption under the patterns: the question, the answer, a failed trial, or the move being made.

use super::candidate::Candidate;
use crate::layout::{Align, Block, Page, TextSize, TextStyle};
use crate::scene::Item;
use crate::transform::Puzzle;
use crate::wording::Wording;

const PADDING: f64 = 9.0;
const GAP: f64 = 16.0;
const END_PADDING: f64 = 26.0;

pub(super) fn answer_name(puzzle: &Puzzle, words: &Wording) -> &'static str {
    puzzle
        .symmetry()
        .map_or(words.transform.no_symmetry, |symmetry| words.transform.names[symmetry as usize])
}

pub(super) fn answer_pill<'a>(page: Page<'a>, puzzle: &Puzzle) -> Block<'a> {
    pill(page, &puzzle.answer().to_string(), answer_name(puzzle, page.words), true)
}

pub(super) fn question_pill(page: Page<'_>) -> Block<'_> {
    pill(page, "?", page.words.transform.puzzle_title, true)
}

/// What the short names of the answers leave unsaid.
pub(super) fn convention(page: Page<'_>) -> Block<'_> {
    let style = page.plain(TextSize::NOTE);
    page.paragraph(page.words.transform.convention, style, page.width)
}

pub(super) fn trial_pill<'a>(page: Page<'a>, candidate: &Candidate) -> Block<'a> {
    pill(page, &candidate.symmetry.number().to_string(), &trial_name(candidate, page.words), false)
}

pub(super) fn trial_name(candidate: &Candidate, words: &Wording) -> String {
    let differences = words.transform.cells_differ(candidate.differences.len());
    format!("{}: {differences}", words.transform.short_names[candidate.symmetry as usize])
}

/// A number and its words. An answer is tinted with the accent colour; anything else is a plain panel.
fn pill<'a>(page: Page<'a>, number: &str, words: &str, is_answer: bool) -> Block<'a> {
    let theme = page.theme;
    let fill = if is_answer { theme.accent } else { theme.muted };
    let badge = page.solid_badge(number, TextSize::HEADLINE, fill);
    let [padding, gap, end] =
        [PADDING, GAP, END_PADDING].map(|units| page.px(units).max(page.beside_text(units / 2.0)));
    let style = if is_answer { page.bold(TextSize::LARGE) } else { page.plain(TextSize::LARGE) };
    let words = page.paragraph(words, style, page.width - badge.size.width - padding - gap - end);
    let radius = badge.size.height / 2.0 + padding;
    Block::row([badge, words], gap, Align::Centre).padded((padding, padding, end, padding)).backed(
        move |rect| {
            let shape = rect.to_rounded_rect(radius);
            if is_answer { vec![Item::area(shape, theme.tint)] } else { page.surface(shape) }
        },
    )
}

/// Words alone, for what is being done to the pattern.
pub(super) fn action<'a>(page: Page<'a>, words: &str) -> Block<'a> {
    let style = TextStyle::bold(TextSize::LARGE, page.theme.accent);
    Block::column(page.lines(words, style, page.width), 0.0, Align::Centre)
}
