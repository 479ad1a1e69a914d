//! Key moments as numbered panels.

use std::cell::OnceCell;
use std::rc::Rc;

use kurbo::Size;

use super::board::{Board, Instant};
use super::ground::Ground;
use super::legend;
use super::route::Route;
use super::story::Story;
use crate::figure::layout::{
    Align, Block, LONGER_SIDE, NaturalLimits, Page, TextSize, TextStyle, Tiling, View,
};
use crate::figure::wording::Wording;

const GAP: Size = Size::new(44.0, 26.0);
const HEADER_GAP: f64 = 9.0;
const WORD_GAP: f64 = 10.0;
const LEGEND_GAP: f64 = 26.0;
const LARGEST_TILE: f64 = 110.0;

/// A panel's typical tile, as a share of a single board's.
const PANEL_TILE: f64 = 0.6;

/// A header fits over its board if it is no more than this many pixels wider.
const OVERHANG: f64 = 0.5;

/// The most panels on a page with full detail, and on a smaller one.
const MOST_PANELS: [usize; 2] = [12, 6];

/// The numbers of columns to try, the most preferred first.
const COLUMNS: [usize; 5] = [2, 3, 4, 1, 6];

/// Up, down, left and right.
const ARROWS: [char; 4] = ['↑', '↓', '←', '→'];

/// How a caption and its counts are set. All the panels of a sheet take the same form.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    OneLine,
    /// One line, with an arrow for the direction of a push.
    Brief,
    TwoLines,
    /// The caption wraps, and each count has a line.
    Stacked,
}

pub(super) struct Filmstrip<'s> {
    story: &'s Story,
    tiling: Tiling,
    /// The number of moves made at each panel, for each of [`MOST_PANELS`].
    moments: [Vec<usize>; 2],
}

impl<'s> Filmstrip<'s> {
    pub fn new(story: &'s Story, tiling: Tiling) -> Self {
        Self { story, tiling, moments: MOST_PANELS.map(|most| key_moments(story, most)) }
    }

    fn caption(&self, page: &Page<'_>, moves: usize, is_brief: bool) -> String {
        let latest = self.story.steps[..moves].last().filter(|_| moves < self.story.moves());
        capitalised(&match latest {
            Some(step) if step.pushes() && is_brief => {
                page.words.sokoban.pushing_briefly(ARROWS[step.direction() as usize])
            }
            None if moves == 0 => page.words.sokoban.at_start.to_owned(),
            _ => self.story.caption(page.words, moves),
        })
    }

    fn header<'a>(
        &self,
        page: Page<'a>,
        number: usize,
        moves: usize,
        width: f64,
        form: Form,
    ) -> Block<'a> {
        let (theme, gap) = (page.theme, page.px(WORD_GAP));
        let badge = page.badge(
            &number.to_string(),
            TextStyle::bold(TextSize::NOTE, theme.background.opaque()),
            theme.text,
            None,
        );
        let room = width - badge.size.width - gap;
        let wrap_at = if form == Form::Stacked { room } else { f64::INFINITY };
        let caption = page.paragraph(
            &self.caption(&page, moves, form == Form::Brief || !page.is_full()),
            TextStyle::bold(TextSize::BODY, theme.text),
            wrap_at,
            Align::Start,
        );
        let counts = self.story.counts(page.words, moves).join(if form == Form::Stacked {
            "\n"
        } else {
            " · "
        });
        let counts = page.paragraph(
            &counts,
            TextStyle::regular(TextSize::NOTE, theme.muted),
            f64::INFINITY,
            Align::Start,
        );
        let text = match form {
            _ if !page.is_full() => caption,
            Form::OneLine | Form::Brief => {
                caption.opposite(counts, room, 2.0 * gap, Align::Baseline)
            }
            Form::TwoLines | Form::Stacked => Block::column([caption, counts], 0.0, Align::Start),
        };
        Block::row([badge, text], gap, Align::Baseline)
    }
}

/// The start, each door opened, the end of each run of pushes, and the end; thinned evenly to at
/// most `most`, pushes first.
fn key_moments(story: &Story, most: usize) -> Vec<usize> {
    let steps = &story.steps;
    let ends_pushing = |index: &usize| {
        steps[*index].pushes()
            && !(steps[index + 1].pushes()
                && steps[index + 1].direction() == steps[*index].direction())
    };
    let inner = 0..steps.len().saturating_sub(1);
    let doors: Vec<usize> = inner.clone().filter(|index| steps[*index].opens_door()).collect();
    let pushes: Vec<usize> = inner.filter(ends_pushing).collect();
    let mut moments = vec![0, steps.len()];
    for candidates in [doors, pushes] {
        let count = (most - moments.len()).min(candidates.len());
        moments.extend(
            (0..count).map(|pick| candidates[(2 * pick + 1) * candidates.len() / (2 * count)] + 1),
        );
    }
    moments.sort_unstable();
    moments.dedup();
    moments
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl View for Filmstrip<'_> {
    fn heading(&self, words: &Wording) -> (String, String) {
        let result = self.story.result(words).unwrap_or_default();
        (self.story.heading(words).0, words.sokoban.key_moments(result))
    }

    fn arrangements(&self) -> usize {
        COLUMNS.len()
    }

    fn reflows(&self) -> bool {
        true
    }

    fn natural_limits(&self) -> NaturalLimits {
        NaturalLimits { height: LONGER_SIDE, scale: LARGEST_TILE }
    }

    fn tiling(&self) -> Option<Tiling> {
        Some(Tiling { typical: self.tiling.typical * PANEL_TILE, ..self.tiling })
    }

    fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, scale: f64) -> Block<'a> {
        let moments = &self.moments[usize::from(!page.is_full() && !page.is_bare())];
        let size = Ground::new(&page, self.story, scale).size();
        let header = |panel: usize, form: Form| {
            self.header(page, panel + 1, moments[panel], size.width, form)
        };
        let largest =
            |form: Form| Block::largest((0..moments.len()).map(|panel| header(panel, form)));
        let form = [Form::OneLine, Form::Brief, Form::TwoLines]
            .into_iter()
            .find(|form| largest(*form).width < size.width + OVERHANG)
            .unwrap_or(Form::Stacked);
        let headers = largest(form);
        let board = Rc::new(OnceCell::new());
        let panels = moments.iter().enumerate().map(|(panel, &moves)| {
            let (since, board) = (moments[panel.saturating_sub(1)], Rc::clone(&board));
            let drawing = Block::drawing(size, move |rect| {
                let route = Route::new(&self.story.steps[since..moves], usize::MAX);
                let board = board.get_or_init(|| Board::new(&page, self.story, scale));
                board.draw(
                    self.story,
                    rect.origin(),
                    Instant::after(moves),
                    Some((&route, 0.0..(moves - since) as f64)),
                )
            });
            let header = page
                .has_labels()
                .then(|| header(panel, form).at_least(headers, Align::Start, Align::Start));
            Block::column([header, Some(drawing)], page.px(HEADER_GAP), Align::Start)
        });
        let grid =
            Block::grid(panels.collect(), COLUMNS[arrangement], GAP * page.px(1.0), Align::Start);
        let entries =
            || legend::pieces(page, self.story).into_iter().chain(legend::trails(page, self.story));
        let legend = page.is_full().then(|| page.legend(entries(), grid.size.width));
        Block::column([Some(grid), legend], page.px(LEGEND_GAP), Align::Start)
    }
}
