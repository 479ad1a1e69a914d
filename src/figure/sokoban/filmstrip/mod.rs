//! Key moments as numbered panels.

mod moments;

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use super::board::{Board, Ground, Instant, Position, Route, Trails, board_needs, is_tangled};
use super::legend;
use super::pieces::Pieces;
use super::story::Story;
use crate::layout::{Align, Block, Heading, Key, Needs, Page, Summary, TextSize, View};
use crate::wording::Wording;
use moments::{Panel, panels};

const HEADER_GAP: f64 = 9.0;
const WORD_GAP: f64 = 10.0;

/// A header fits over its board if it is no more than this many pixels wider.
const OVERHANG: f64 = 0.5;

/// The most panels of each form, and whether they show only what is near the player.
const FORMS: [(usize, bool); 6] =
    [(12, false), (9, false), (6, false), (4, false), (6, true), (4, true)];

/// The legend is all that stands beside the panels, under the heading.
const COLUMN: [f64; 2] = [270.0, 400.0];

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
    /// With their captions.
    panels: Vec<(Panel, String)>,
    shows: usize,
}

impl<'s> Filmstrip<'s> {
    /// The fullest first.
    pub fn forms(story: &'s Story, wording: &Wording) -> Vec<Self> {
        let captioned = |panel: Panel| {
            let caption = capitalised(&panel.caption(story, wording));
            (panel, caption)
        };
        let form = |(shows, (most, is_near))| {
            let panels = panels(story, most, is_near).into_iter().map(captioned).collect();
            Self { story, panels, shows }
        };
        let mut forms: Vec<_> = FORMS.into_iter().rev().enumerate().rev().map(form).collect();
        forms.dedup_by(|next, kept| next.panels == kept.panels);
        forms
    }

    /// Cropped panels may show no door of a kind.
    fn shows_door(&self, is_open: bool) -> bool {
        self.panels.iter().any(|(panel, _)| {
            self.story.doors.iter().any(|(at, opened)| {
                opened.is_some_and(|index| index < panel.moves.end) == is_open
                    && panel.window.is_none_or(|window| window.contains(*at))
            })
        })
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
        let badge = page.solid_badge(number, TextSize::NOTE, theme.text);
        let room = width - badge.size.width - gap;
        let wrap_at = if form == Form::Stacked { room } else { f64::INFINITY };
        let caption = page.paragraph(caption, page.bold(TextSize::BODY), wrap_at);
        let counts = self
            .story
            .counts(page.words, panel.moves.end)
            .join(if form == Form::Stacked { "\n" } else { " · " });
        let counts = page.paragraph(&counts, page.muted(TextSize::NOTE), f64::INFINITY);
        let text = match form {
            Form::OneLine => caption.opposite(counts, room, 2.0 * gap, Align::Baseline),
            Form::TwoLines | Form::Stacked => Block::stack([caption, counts]),
        };
        Block::row([badge, text], gap, Align::Baseline)
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl View for Filmstrip<'_> {
    fn heading(&self, words: &Wording) -> Heading {
        let result = self.story.result(words).unwrap_or_default();
        Heading::new(self.story.heading(words).title, words.sokoban.key_moments(result))
    }

    fn needs(&self, page: &Page<'_>) -> Needs {
        let needs = board_needs(page, self.story, self.panels.len());
        Needs { shows: self.shows, column: Some(COLUMN), is_tall: true, ..needs }
    }

    fn legend<'a>(&'a self, page: Page<'a>) -> Vec<Key<'a>> {
        let (mut keys, words) = (legend::pieces(page, self.story, false), &page.words.sokoban);
        for (name, is_open) in [(words.closed_door, false), (words.open_door, true)] {
            keys.retain(|key| key.name != name || self.shows_door(is_open));
        }
        keys.into_iter().chain(legend::trails(page, self.story)).collect()
    }

    fn summary(&self, words: &Wording) -> Option<Summary> {
        Some(self.story.summary(words, Some(self.story.moves())))
    }

    fn panels<'a>(&'a self, page: Page<'a>, scale: f64) -> Vec<Block<'a>> {
        let all = &self.panels;
        let ground = move |window: Option<_>| {
            // Rulers tell which part of the board a cropped panel shows.
            let ground = Ground::of(&page, self.story, scale).cropped(window);
            if window.is_some() && !page.is_bare() { ground.ruled(&page, true) } else { ground }
        };
        let size = ground(all[0].0.window).size();
        let header = |at: usize, form: Form| self.header(page, at + 1, &all[at], size.width, form);
        let largest = |form: Form| Block::largest((0..all.len()).map(|at| header(at, form)));
        let form = [Form::OneLine, Form::TwoLines]
            .into_iter()
            .find(|form| largest(*form).width < size.width + OVERHANG)
            .unwrap_or(Form::Stacked);
        let headers = largest(form);
        let pieces = Rc::new(OnceCell::new());
        let panels = all.iter().enumerate().map(|(at, (panel, _))| {
            let (story, ground, pieces) = (self.story, ground(panel.window), Rc::clone(&pieces));
            let drawing = Block::drawing(size, move |rect| {
                let pieces = pieces.get_or_init(|| Arc::new(Pieces::new(&page, ground.tile)));
                let board =
                    Board::sharing(&page, story, ground, Arc::clone(pieces)).at(rect.origin());
                let position = Position::at(story, Instant::after(panel.moves.end));
                board.draw(&position, self.trails(&board, panel))
            });
            let header = header(at, form).extended_to(headers);
            page.headed(header, drawing, page.px(HEADER_GAP))
        });
        panels.collect()
    }
}
