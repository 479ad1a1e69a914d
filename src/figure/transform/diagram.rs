//! Upright patterns from "before" to "after", with the dot's trail on each one that has moved.

use kurbo::Size;

use super::candidate::{Candidate, candidates, nearest};
use super::link::Link;
use super::pill::{answer_pill, question_pill, trial_pill};
use super::tiles::{Pose, Tiles};
use super::trail::{Route, Trail};
use crate::figure::layout::{
    Align, Block, LONGER_SIDE, NaturalLimits, Page, Slot, TextSize, TextStyle, View,
};
use crate::figure::wording::Wording;
use crate::transform::{Pattern, Puzzle, Symmetry};

/// On each side of a link, in sides of a pattern.
const LINK_SPACE: f64 = 0.05;

const LABEL_GAP: f64 = 6.0;
const PILL_GAP: f64 = 20.0;
const SLIDE_HEIGHT: f64 = 720.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Answer,
    Question,
    /// Room for an animation, between "before" and "after".
    Stage,
}

pub(super) struct Diagram<'p> {
    puzzle: &'p Puzzle,
    purpose: Purpose,
    candidates: [Candidate; 8],
}

/// A named drawing.
type Panel<'a> = (&'static str, Block<'a>);

impl<'p> Diagram<'p> {
    pub fn new(puzzle: &'p Puzzle, purpose: Purpose) -> Self {
        Self { puzzle, purpose, candidates: candidates(puzzle) }
    }

    /// The first panel, and each of the others with the link that leads to it.
    fn panels<'a>(&'a self, page: Page<'a>, side: f64) -> (Panel<'a>, Vec<(Link, Panel<'a>)>) {
        let (words, best) = (&page.words.transform, nearest(&self.candidates));
        let (symmetry, missed) = (best.symmetry, &best.differences[..]);
        let draw = |pattern, route, marked| drawing(page, side, pattern, route, marked);
        let before = |route, marked| (words.before, draw(self.puzzle.before(), route, marked));
        let after = |route, marked| (words.after, draw(self.puzzle.after(), route, marked));
        let (at_rest, whole) = (Some(Route::default()), Some(Route::to(Pose::of(symmetry))));
        let rest = match (self.purpose, missed.is_empty(), symmetry) {
            (Purpose::Question, ..) => {
                return (before(None, &[]), vec![(Link::Question, after(None, &[]))]);
            }
            (Purpose::Stage, ..) => {
                let tiles = Tiles::new(&page, self.puzzle.before().size(), side);
                let trail = Trail::new(&page, tiles.side());
                let extent = trail.extent(widest_route(self.puzzle));
                let target = Block::slot(Slot::Target, (tiles.side(), tiles.side())).at_least(
                    trail.extent(Route::default()),
                    Align::Centre,
                    Align::Centre,
                );
                vec![
                    (Link::Arrow, ("", Block::slot(Slot::Drawing, extent))),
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

    fn verdict<'a>(&self, page: Page<'a>) -> Option<Block<'a>> {
        match self.purpose {
            _ if !page.has_labels() => None,
            Purpose::Question => None,
            Purpose::Answer => Some(answer_pill(page, self.puzzle)),
            Purpose::Stage => {
                let tried = self.candidates.iter().filter(|_| self.puzzle.symmetry().is_none());
                let pills = tried
                    .map(|candidate| trial_pill(page, candidate))
                    .chain([question_pill(page), answer_pill(page, self.puzzle)]);
                Some(Block::slot(Slot::Caption, Block::largest(pills)))
            }
        }
    }
}

/// The route that takes the most room in the animation of `puzzle`.
pub(super) fn widest_route(puzzle: &Puzzle) -> Route {
    Route::to(Pose::of(puzzle.symmetry().unwrap_or(Symmetry::MirrorTurn270)))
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
    block.at_least(extent, Align::Centre, Align::Centre)
}

impl View for Diagram<'_> {
    fn heading(&self, wording: &Wording) -> (String, String) {
        let words = &wording.transform;
        let subtitle = match (self.purpose, self.puzzle.symmetry()) {
            (Purpose::Question, _) => {
                return (words.puzzle_title.into(), words.puzzle_subtitle.into());
            }
            (Purpose::Stage, None) => words.tries_all.into(),
            (Purpose::Stage, Some(_)) => words.dot_marks.into(),
            (_, None) => {
                let best = nearest(&self.candidates);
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
        (words.title.into(), subtitle)
    }

    /// Left to right, or top to bottom.
    fn arrangements(&self) -> usize {
        2
    }

    fn natural_limits(&self) -> NaturalLimits {
        NaturalLimits { height: SLIDE_HEIGHT, scale: LONGER_SIDE }
    }

    /// A card that is too small for its verdict still gives the answer.
    fn card_captions(&self, page: Page<'_>) -> Vec<String> {
        let is_needed = self.purpose == Purpose::Answer && !page.has_labels();
        is_needed.then(|| page.words.sheet.answer(self.puzzle.answer())).into_iter().collect()
    }

    /// The answers to choose from.
    fn card_legend<'a>(&'a self, page: Page<'a>) -> Vec<Block<'a>> {
        let (words, [a, b, c, mirror, .., same]) = (page.words, page.words.transform.short_names);
        let names = [a, b, c, mirror, words.sheet.mirror_and_turn, same, words.sheet.no_symmetry];
        let style = TextStyle::bold(TextSize::LABEL, page.theme.text);
        let entry = |(number, name): (u8, _)| {
            page.legend_entry(page.text(&number.to_string(), style), name)
        };
        (1..).zip(names).map(entry).collect()
    }

    fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, side: f64) -> Block<'a> {
        let (is_row, (first, rest)) = (arrangement == 0, self.panels(page, side));
        let links = |(link, panel): (Link, _)| [("", link.block(page, side, is_row)), panel];
        let parts: Vec<Panel<'a>> =
            [first].into_iter().chain(rest.into_iter().flat_map(links)).collect();
        // In a row all parts are as tall as the tallest, so that centres and names line up.
        let heights = parts.iter().map(|(_, part)| part.size.height).filter(|_| is_row);
        let height = heights.fold(0.0, f64::max);
        let parts = parts.into_iter().map(|(name, part)| {
            let name = (page.has_labels() && !name.is_empty())
                .then(|| page.text(name, TextStyle::bold(TextSize::CAPTION, page.theme.text)));
            let part = part.at_least((0.0, height), Align::Centre, Align::Centre);
            Block::column([name, Some(part)], page.px(LABEL_GAP), Align::Centre)
        });
        let gap = LINK_SPACE * side;
        let drawing = match is_row {
            true => Block::row(parts, gap, Align::End),
            false => Block::column(parts, gap, Align::Centre),
        };
        Block::column([Some(drawing), self.verdict(page)], page.px(PILL_GAP), Align::Centre)
    }
}
