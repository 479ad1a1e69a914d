//! Upright patterns from "before" to "after", with the dot's trail on each one that has moved.

use kurbo::Size;

use super::candidate::{Candidate, nearest};
use super::link::Link;
use super::pill::{answer_name, answer_pill, convention, question_pill, trial_pill};
use super::tiles::{Pose, Tiles, pattern_needs};
use super::trail::{Route, Trail};
use crate::layout::{
    Align, Block, Heading, Key, Needs, Note, Page, Rank, Slot, Summary, TextSize, View,
};
use crate::transform::{Pattern, Puzzle, Symmetry};
use crate::wording::Wording;

/// On each side of a link, in sides of a pattern.
const LINK_SPACE: f64 = 0.05;

const LABEL_GAP: f64 = 6.0;

/// The pattern after the transformation, on a stage.
pub(super) const TARGET: Slot = Slot::new("target");

/// On a sheet, the patterns of an exercise are this much larger, for a pupil's pencil.
const EXERCISE_GAIN: f64 = 1.7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Answer,
    Question,
    /// Room for an animation, between "before" and "after".
    Stage {
        hides_answer: bool,
    },
}

pub(super) struct Diagram<'p> {
    puzzle: &'p Puzzle,
    purpose: Purpose,
    candidates: &'p [Candidate; 8],
    is_row: bool,
}

/// A named drawing.
type Panel<'a> = (&'static str, Block<'a>);

impl<'p> Diagram<'p> {
    /// Left to right, or top to bottom.
    pub fn forms(
        puzzle: &'p Puzzle,
        candidates: &'p [Candidate; 8],
        purpose: Purpose,
    ) -> [Self; 2] {
        [true, false].map(|is_row| Self { puzzle, purpose, candidates, is_row })
    }

    /// The first panel, and each of the others with the link that leads to it.
    fn linked<'a>(&'a self, page: Page<'a>, side: f64) -> (Panel<'a>, Vec<(Link, Panel<'a>)>) {
        let (words, best) = (&page.words.transform, nearest(self.candidates));
        let (symmetry, missed) = (best.symmetry, &best.differences[..]);
        let draw = |pattern, route, marked| drawing(page, side, pattern, route, marked);
        let before = |route, marked| (words.before, draw(self.puzzle.before(), route, marked));
        let after = |route, marked| (words.after, draw(self.puzzle.after(), route, marked));
        let (at_rest, whole) = (Some(Route::default()), Some(Route::to(Pose::of(symmetry))));
        let rest = match (self.purpose, missed.is_empty(), symmetry) {
            (Purpose::Question, ..) => {
                return (before(None, &[]), vec![(Link::Question, after(None, &[]))]);
            }
            (Purpose::Stage { hides_answer }, ..) => {
                let tiles = Tiles::new(&page, self.puzzle.before().size(), side);
                let trail = Trail::new(&page, tiles.side());
                let extent = trail.extent(widest_route(self.puzzle, hides_answer));
                let target = Block::slot(TARGET, (tiles.side(), tiles.side()))
                    .centred_in(trail.extent(Route::default()));
                vec![
                    (Link::Arrow, ("", Block::slot(Slot::DRAWING, extent))),
                    (Link::Slot, (words.after, target)),
                ]
            }
            (_, true, Symmetry::Unchanged) => vec![(Link::Equal, after(at_rest, &[]))],
            (_, false, Symmetry::Unchanged) => {
                return (before(None, missed), vec![(Link::Unequal, after(None, missed))]);
            }
            (_, true, _) => match (symmetry.mirrors(), symmetry.turn()) {
                (true, Some(turn)) => {
                    let (half, end) = (Pose::of(Symmetry::Mirror), Pose::of(symmetry));
                    let mirrored = &self.candidates[Symmetry::Mirror as usize].pattern;
                    let mirrored = (words.mirrored, draw(mirrored, Some(Route::to(half)), &[]));
                    vec![
                        (Link::Move(Symmetry::Mirror), mirrored),
                        (Link::Move(turn), after(Some(Route { from: half, to: end }), &[])),
                    ]
                }
                _ => vec![(Link::Move(symmetry), after(whole, &[]))],
            },
            (_, false, _) => vec![
                (Link::Move(symmetry), (words.nearest_name, draw(&best.pattern, whole, missed))),
                (Link::Unequal, after(None, missed)),
            ],
        };
        (before(at_rest, &[]), rest)
    }

    fn verdict<'a>(&self, page: Page<'a>) -> Block<'a> {
        match self.purpose {
            Purpose::Question => convention(page),
            Purpose::Answer => answer_pill(page, self.puzzle),
            Purpose::Stage { .. } => {
                let tried = self.candidates.iter().filter(|_| self.puzzle.symmetry().is_none());
                let pills = tried
                    .map(|candidate| trial_pill(page, candidate))
                    .chain([question_pill(page), answer_pill(page, self.puzzle)]);
                Block::slot(Slot::CAPTION, Block::largest(pills))
            }
        }
    }
}

/// The route that takes the most room in the animation of `puzzle`, or of any if that `hides_answer`.
pub(super) fn widest_route(puzzle: &Puzzle, hides_answer: bool) -> Route {
    let known = puzzle.symmetry().filter(|_| !hides_answer);
    Route::to(Pose::of(known.unwrap_or(Symmetry::MirrorTurn270)))
}

/// An upright pattern, with the dot at the end of any `route` and a mark on each of `marked`.
fn drawing<'a>(
    page: Page<'a>,
    side: f64,
    pattern: &'a Pattern,
    route: Option<Route>,
    marked: &'a [(usize, usize)],
) -> Block<'a> {
    let tiles = Tiles::new(&page, pattern.size(), side);
    let trail = Trail::new(&page, tiles.side());
    let square = Size::new(tiles.side(), tiles.side());
    let extent = trail.extent(route.unwrap_or_default());
    let block = Block::drawing(square, move |rect| {
        let centre = rect.center();
        let has_disc = route.is_some_and(Route::turns) && !page.is_bare();
        [
            if has_disc { page.surface(trail.disc(centre)) } else { Vec::new() },
            tiles.draw(pattern, centre, Pose::default()),
            tiles.highlights(pattern, marked, centre),
            route.map_or(Vec::new(), |route| trail.draw(centre, route)),
        ]
        .concat()
    });
    block.centred_in(extent)
}

impl View for Diagram<'_> {
    fn heading(&self, wording: &Wording) -> Heading {
        let words = &wording.transform;
        let subtitle = match (self.purpose, self.puzzle.symmetry()) {
            (Purpose::Question, _) => {
                return Heading::new(words.puzzle_title, words.puzzle_subtitle);
            }
            (Purpose::Stage { hides_answer: false }, None) => words.tries_all.into(),
            (Purpose::Stage { .. }, _) => words.dot_marks.into(),
            (_, None) => {
                let best = nearest(self.candidates);
                let differences = words.cells_differ(best.differences.len());
                let name = words.short_names[best.symmetry as usize].replace(' ', "\u{a0}");
                words.nearest(name, differences)
            }
            (_, Some(Symmetry::Unchanged)) => words.dot_stays.into(),
            // A mirror, like each quarter turn, takes the corner one place further clockwise.
            (_, Some(symmetry)) => {
                let places =
                    usize::from(symmetry.mirrors()) + usize::from(symmetry.quarter_turns());
                let corner = words.corners[places % 4];
                match (symmetry.mirrors(), symmetry.quarter_turns()) {
                    (true, 2) => format!("{} {}", words.dot_crosses(corner), words.upside_down),
                    (true, 1..) => words.dot_crosses(corner),
                    _ => words.dot_moves(corner),
                }
            }
        };
        Heading::new(words.title, subtitle)
    }

    fn needs(&self, page: &Page<'_>) -> Needs {
        let needs = pattern_needs(page, self.puzzle.before().size());
        let gain = if self.purpose == Purpose::Question { EXERCISE_GAIN } else { 1.0 };
        Needs { easy: gain * needs.easy, ..needs }
    }

    fn notes<'a>(&'a self, page: Page<'a>) -> Vec<Note<'a>> {
        vec![Note::new(Rank::Required, self.verdict(page))]
    }

    /// The answers to choose from, for a question or for the short answers of a sheet.
    fn legend<'a>(&'a self, page: Page<'a>) -> Vec<Key<'a>> {
        let style = page.bold(TextSize::LABEL);
        let key = |(number, name): (u8, _)| page.key(page.text(&number.to_string(), style), name);
        let is_needed = self.purpose == Purpose::Question || page.options.card.is_some();
        (1..).zip(choices(page.words)).filter(|_| is_needed).map(key).collect()
    }

    fn summary(&self, words: &Wording) -> Option<Summary> {
        let (number, name) = (self.puzzle.answer(), answer_name(self.puzzle, words));
        let answer = words.sheet.answer(number);
        let forms = [
            format!("{answer}: {name}"),
            format!("{answer}: {}", choices(words)[usize::from(number) - 1]),
            answer,
        ];
        let forms = forms.into_iter().filter(|_| self.purpose == Purpose::Answer).collect();
        Some(Summary { forms, convention: Some(words.transform.convention), ..Summary::default() })
    }

    fn panels<'a>(&'a self, page: Page<'a>, side: f64) -> Vec<Block<'a>> {
        let (is_row, (first, rest)) = (self.is_row, self.linked(page, side));
        let links = |(link, panel): (Link, _)| [("", link.block(page, side, is_row)), panel];
        let parts: Vec<Panel<'a>> =
            [first].into_iter().chain(rest.into_iter().flat_map(links)).collect();
        // In a row all parts are as tall as the tallest, so that centres and names line up.
        let heights = parts.iter().map(|(_, part)| part.size.height).filter(|_| is_row);
        let height = heights.fold(0.0, f64::max);
        let parts = parts.into_iter().map(|(name, part)| {
            let name = (!page.is_bare() && !name.is_empty())
                .then(|| page.text(name, page.bold(TextSize::CAPTION)));
            let part = part.centred_in((0.0, height));
            Block::column([name, Some(part)], page.px(LABEL_GAP), Align::Centre)
        });
        let gap = LINK_SPACE * side;
        vec![match is_row {
            true => Block::row(parts, gap, Align::End),
            false => Block::column(parts, gap, Align::Centre),
        }]
    }
}

/// The short names of the answers from 1 to 7.
pub(super) fn choices(words: &Wording) -> [&'static str; 7] {
    let [a, b, c, mirror, .., same] = words.transform.short_names;
    [a, b, c, mirror, words.sheet.mirror_and_turn, same, words.sheet.no_symmetry]
}
