//! Key moments as numbered panels.

mod moments;

use std::cell::OnceCell;
use std::rc::Rc;

use kurbo::Size;

use super::board::{Board, Ground, Instant, Position, Route, Trails, Window, is_tangled};
use super::legend;
use super::story::Story;
use crate::figure::layout::{
    Align, Block, LONGER_SIDE, NaturalLimits, Page, TextSize, TextStyle, Tiling, View,
};
use crate::figure::wording::Wording;
use moments::{Panel, panels};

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
const COLUMNS: [usize; 6] = [2, 3, 4, 1, 5, 6];

/// How a caption and its counts are set. All the panels of a sheet take the same form.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    OneLine,
    TwoLines,
    /// The caption wraps, and each count has a line.
    Stacked,
}

pub(super) struct Filmstrip<'s> {
    story: &'s Story,
    tiling: Tiling,
    /// For each of [`MOST_PANELS`], the panels and their captions.
    panels: [Vec<(Panel, String)>; 2],
}

impl<'s> Filmstrip<'s> {
    pub fn new(story: &'s Story, tiling: Tiling, wording: &Wording) -> Self {
        let captioned = |panel: Panel| {
            let caption = capitalised(&panel.caption(story, wording));
            (panel, caption)
        };
        let panels =
            MOST_PANELS.map(|most| panels(story, most).into_iter().map(captioned).collect());
        Self { story, tiling, panels }
    }

    /// The paths since the panel before. A walk that is a tangle shows only its end.
    fn trails(&self, board: &Board, panel: &Panel) -> Trails {
        let steps = &self.story.steps[panel.moves.clone()];
        let route = Route::new(steps, usize::MAX);
        match self.story.has_trails {
            true if is_tangled(steps) && !self.story.is_cats() => {
                Trails { line: route.tail(board, steps.len() as f64).line, ..route.whole(board) }
            }
            true => route.whole(board),
            false => Trails::default(),
        }
    }

    fn header<'a>(
        &self,
        page: Page<'a>,
        number: usize,
        (panel, caption): &(Panel, String),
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
            caption,
            TextStyle::bold(TextSize::BODY, theme.text),
            wrap_at,
            Align::Start,
        );
        let counts = self
            .story
            .counts(page.words, panel.moves.end)
            .join(if form == Form::Stacked { "\n" } else { " · " });
        let counts = page.paragraph(
            &counts,
            TextStyle::regular(TextSize::NOTE, theme.muted),
            f64::INFINITY,
            Align::Start,
        );
        let text = match form {
            _ if !page.is_full() => caption,
            Form::OneLine => caption.opposite(counts, room, 2.0 * gap, Align::Baseline),
            Form::TwoLines | Form::Stacked => Block::column([caption, counts], 0.0, Align::Start),
        };
        Block::row([badge, text], gap, Align::Baseline)
    }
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

    fn takes_largest(&self) -> bool {
        true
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
        let all = &self.panels[usize::from(!page.is_full() && !page.is_bare())];
        let ground = move |window| {
            // Rulers tell which part of the board a cropped panel shows.
            let is_cropped = window != Window::whole(&self.story.level) && page.is_full();
            let ground = Ground::new(&page, &self.story.level, scale).cropped(window);
            ground.ruled(&page, is_cropped || self.story.has_coordinates)
        };
        let size = ground(all[0].0.window).size();
        let header = |at: usize, form: Form| self.header(page, at + 1, &all[at], size.width, form);
        let largest = |form: Form| Block::largest((0..all.len()).map(|at| header(at, form)));
        let form = [Form::OneLine, Form::TwoLines]
            .into_iter()
            .find(|form| largest(*form).width < size.width + OVERHANG)
            .unwrap_or(Form::Stacked);
        let headers = largest(form);
        let first = Rc::new(OnceCell::new());
        let panels = all.iter().enumerate().map(|(at, (panel, _))| {
            let (story, ground, first) = (self.story, ground(panel.window), Rc::clone(&first));
            let drawing = Block::drawing(size, move |rect| {
                let first = first.get_or_init(|| Board::new(&page, story, ground, rect.origin()));
                let board = first.another(&page, story, ground, rect.origin());
                let position = Position::at(story, Instant::after(panel.moves.end));
                board.draw(&position, self.trails(&board, panel))
            });
            let header = page
                .has_labels()
                .then(|| header(at, form).at_least(headers, Align::Start, Align::Start));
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
