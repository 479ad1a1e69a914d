//! Choosing the grid, and each card's place and scale.

use kurbo::{Rect, Size};

use super::exam::{self, Exam, Question, Stationery};
use super::footer::Footer;
use super::frame::Frame;
use super::key::Table;
use super::packing::{Place, pack};
use super::shape::Extent;
use super::{Card, Sheets};
use crate::error::{Error, Result};
use crate::layout::{Block, Heading, check_canvas};
use crate::limits;
use crate::style::{CardRoom, Options};

/// All but this share of the cards are easy to read, and have the same scale.
const SMALLER_SHARE: f64 = 0.4;

/// The others are smaller by steps of this factor, so that a page has only a few scales.
const STEP: f64 = 0.8;

/// No drawing is more than this many times the size that is easy to read.
const MOST_GAIN: f64 = 4.0;

/// A grid is judged by about this many cards, evenly spread.
const SAMPLE: usize = 500;

/// The footer takes at most this share of a sheet's height.
const TALLEST_FOOTER: f64 = 0.25;

/// The least room for a drawing: in millimetres, and in pixels.
const SMALLEST_ROOM: [f64; 2] = [4.0, 8.0];

pub(crate) struct SheetPlan {
    pub(super) options: Options,
    pub(super) frame: Frame,
    /// Where the user gives none.
    pub(super) heading: Heading,
    grid: Grid,
    pub(super) cards: Vec<(Place, Option<Extent>, Option<Question>)>,
    /// The usual scale, as a multiple of what is easy to read.
    gain: f64,
    pub(super) exam: Option<Exam>,
    /// Those of an exam, each once.
    pub(super) questions: Vec<Question>,
    /// That of a key, whose pages hold it instead of cards.
    pub(super) table: Option<Table>,
}

#[derive(Clone, Copy)]
struct Grid {
    cells: [usize; 2],
    /// Whether a card may take several cells.
    has_spans: bool,
}

impl SheetPlan {
    pub fn new(sheets: Sheets, cards: &[Card<'_>], options: &Options) -> Result<Self> {
        let options = options.clone().size(options.size.map_or_else(|| "a4".parse(), Ok)?);
        options.check()?;
        let mut frame = Frame::new(&options);
        check_canvas(frame.canvas)?;
        let (exam, mut questions) = (sheets.exam, Vec::new());
        for question in cards.iter().filter_map(|card| card.1) {
            questions.extend((!questions.contains(&question)).then_some(question));
        }
        let (heading, shapes) = measure(cards, exam, &questions, &options, &mut frame);
        let paper = exam.map_or(usize::MAX, |exam| exam.cases);
        let grid = match sheets.grid {
            Some(cells) => {
                Some(Grid { cells, has_spans: false }).filter(|grid| grid.has_room(&frame))
            }
            None => Grid::best(&frame, &shapes, paper),
        };
        let grid = grid.ok_or_else(|| {
            Error::usage("the cards do not fit on a sheet of this size")
                .with_hint("ask for a larger size, fewer cards or a shorter heading")
        })?;
        let places = pack(grid.cells, paper, shapes.iter().map(|shape| grid.span(&frame, shape)));
        let most_gain = if exam.is_some() { exam::MOST_GAIN } else { MOST_GAIN };
        let gain = usual(grid.gains(&frame, &shapes)).min(most_gain);
        let is_regular = places.iter().all(|place| place.span == [1, 1]);
        let cards = places.into_iter().zip(shapes).zip(cards);
        let cards = cards.map(|((place, shape), card)| (place, shape, card.1)).collect();
        let mut plan =
            Self { options, frame, heading, grid, cards, gain, exam, questions, table: None };
        if let Some(exam) = exam.filter(|exam| exam.is_key) {
            let group = Some(grid.cells[0]).filter(|columns| is_regular && *columns < paper);
            let (table, frame) = plan.table(exam, group.unwrap_or(1))?;
            for (rank, (place, ..)) in plan.cards.iter_mut().enumerate() {
                place.page = rank / paper / table.rows;
            }
            (plan.table, plan.frame) = (Some(table), frame);
        }
        Ok(plan)
    }

    pub fn pixels(&self) -> [u32; 2] {
        [self.frame.canvas.width as u32, self.frame.canvas.height as u32]
    }

    pub fn page_count(&self) -> usize {
        self.cards.last().map_or(0, |(place, ..)| place.page + 1)
    }

    /// A `rank` is a card's position, from 0. So is its page's.
    pub fn page_of(&self, rank: usize) -> usize {
        self.cards[rank].0.page
    }

    pub fn ends_page(&self, rank: usize) -> bool {
        rank + 1 == self.cards.len() || self.page_of(rank + 1) > self.page_of(rank)
    }

    /// What makes a builder's still fit its card.
    pub fn card_options(&self, rank: usize) -> Options {
        let (mut size, shape) = (self.frame.room(self.rect(rank)).size(), self.cards[rank].1);
        if let Some(shape) = shape.filter(|shape| shape.stretches && self.options.bare) {
            size = (shape.drawing * shape.scale_in(size)).floor();
        }
        let scale = shape.filter(|shape| shape.sets_scale).map(|shape| self.scale(rank, &shape));
        self.options.for_card(CardRoom {
            size,
            unit: self.frame.card_unit(),
            largest_scale: scale.filter(|scale| *scale > 0.0).unwrap_or(size.max_side()),
        })
    }

    pub(super) fn rect(&self, rank: usize) -> Rect {
        let Place { cell, span, .. } = self.cards[rank].0;
        self.frame.card(self.grid.cells, cell, span)
    }

    /// A step is not taken if it would cost legibility.
    fn scale(&self, rank: usize, shape: &Extent) -> f64 {
        const SLACK: f64 = 1e-9;
        let fit = self.grid.fit(&self.frame, shape, self.cards[rank].0.span);
        let usual = shape.easy * self.gain;
        let stepped = usual * STEP.powf(((fit / usual).log(STEP) - SLACK).ceil().max(0.0));
        if stepped >= shape.least { stepped } else { fit.min(shape.least / STEP).max(shape.least) }
    }
}

/// The sheet's own heading and each card's extent, which a gap has not. The `frame` gets room for the
/// heading, for all that the cards could put in the footer, and for the parts of an exam.
fn measure(
    cards: &[Card<'_>],
    exam: Option<Exam>,
    questions: &[Question],
    options: &Options,
    frame: &mut Frame,
) -> (Heading, Vec<Option<Extent>>) {
    let (size, unit, width) = (frame.cards.size(), frame.card_unit(), frame.cards.width());
    let on_card = options.for_card(CardRoom { size, unit, largest_scale: size.max_side() });
    let [large, small] = frame.layouts(options);
    let has_keys = !options.bare && !questions.iter().any(|question| question.is_symmetry());
    let (page, mut heading, mut footer) =
        (small.page(&on_card).at_width(width), None, Footer::default());
    let extent = |card: &Card<'_>| {
        let shape = card.shape(page)?;
        if has_keys {
            for (name, size) in &shape.legend {
                footer.add_key(name, || Block::space(*size));
            }
            shape.convention.into_iter().for_each(|text| footer.add_sentence(text));
        }
        heading.get_or_insert(shape.heading);
        Some(card.1.map_or(shape.extent, |question| question.sized(shape.extent, frame.mm)))
    };
    let extents = cards.iter().map(extent).collect();
    let mut heading = heading.unwrap_or_else(|| Heading::new("", ""));
    let stationery = Stationery { large: large.page(options), small: page, mm: frame.mm };
    let badge = exam.map_or(Size::ZERO, |exam| {
        // The form says what to do.
        heading.subtitle.clear();
        let last = if exam.keeps_variants { limits::CASES.most as usize } else { cards.len() };
        stationery.badge(last.div_ceil(exam.cases)).size
    });
    let block = heading.clone().chosen(options).block(&stationery.large, width - badge.width, true);
    if exam.is_none() {
        // Any page may have to explain short captions.
        footer.add_sentence(page.words.sokoban.count_names[0]);
    }
    let footer = footer.block(page, Some(&page.words.sheet.page_of(100, 100))).size.height;
    let top = block.filter(|_| !options.bare).map_or(0.0, |block| block.size.height);
    frame.reserve(top.max(badge.height), footer.min(TALLEST_FOOTER * size.height));
    if let Some(exam) = exam {
        let questions_and_gap = questions.iter().copied().map(Some).chain([None]);
        let boxes =
            questions_and_gap.map(|own| stationery.answer(exam.cases.min(cards.len()), own));
        let form = stationery.form(questions, width).size.height;
        frame.reserve_exam(badge.width, form, Block::largest(boxes));
    }
    (heading, extents)
}

impl Grid {
    /// The one with the fewest pages among those that are easy to read, and then the largest drawings.
    fn best(frame: &Frame, shapes: &[Option<Extent>], paper: usize) -> Option<Self> {
        // A sample of an exam is made of whole papers.
        let (run, step) =
            (if paper <= SAMPLE { paper } else { 1 }, shapes.len().div_ceil(SAMPLE).max(1));
        let sample: Vec<_> = shapes.chunks(run).step_by(step).flatten().copied().collect();
        let sides = || 1..=limits::SHEET_SIDE as usize;
        let grids = sides().flat_map(|columns| sides().map(move |rows| [columns, rows]));
        let grids = grids.map(|cells| Self { cells, has_spans: true });
        let whole = Self { cells: [1, 1], has_spans: false };
        let easy = usual(whole.gains(frame, &sample)).min(1.0);
        let judged = grids.filter(|grid| grid.has_room(frame)).filter_map(|grid| {
            let size: f64 =
                grid.gains(frame, &sample).iter().map(|gain| gain.max(f64::EPSILON).ln()).sum();
            let places =
                pack(grid.cells, paper, sample.iter().map(|shape| grid.span(frame, shape)));
            // Spans are for the few large cards, so the grid must suit the others without them.
            let is_easy = usual(Self { has_spans: false, ..grid }.gains(frame, &sample)) >= easy;
            is_easy.then(|| (places.last().map(|place| place.page), size, grid))
        });
        judged.min_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1))).map(|(.., grid)| grid)
    }

    fn room(&self, frame: &Frame, span: [usize; 2]) -> Size {
        // Rounding makes some cards a pixel smaller than the first.
        frame.room(frame.card(self.cells, [0, 0], span)).size() - Size::new(1.0, 1.0)
    }

    fn has_room(&self, frame: &Frame) -> bool {
        self.room(frame, [1, 1]).min_side() >= (SMALLEST_ROOM[0] * frame.mm).max(SMALLEST_ROOM[1])
            && frame.cards.width() / self.cells[0] as f64 >= frame.answer_row.width
    }

    /// The largest scale of a card that takes `span`.
    fn fit(&self, frame: &Frame, shape: &Extent, span: [usize; 2]) -> f64 {
        shape.scale_in(self.room(frame, span))
    }

    /// The fewest columns and rows in which the card is legible, or as large as it can be.
    fn span(&self, frame: &Frame, shape: &Option<Extent>) -> [usize; 2] {
        let Some(shape) = shape.as_ref().filter(|_| self.has_spans) else { return [1, 1] };
        let ([columns, rows], fit) = (self.cells, |span| self.fit(frame, shape, span));
        let wanted = shape.least.min(fit(self.cells));
        let across = (1..columns).find(|across| fit([*across, rows]) >= wanted);
        [
            across.unwrap_or(columns),
            (1..rows).find(|down| fit([columns, *down]) >= wanted).unwrap_or(rows),
        ]
    }

    /// Each card's largest scale, as a multiple of what is easy to read.
    fn gains(&self, frame: &Frame, shapes: &[Option<Extent>]) -> Vec<f64> {
        let gain = |shape: &Option<Extent>| {
            shape.map(|own| self.fit(frame, &own, self.span(frame, shape)) / own.easy)
        };
        shapes.iter().filter_map(gain).collect()
    }
}

/// The gain that all but the smaller cards reach.
fn usual(mut gains: Vec<f64>) -> f64 {
    gains.sort_by(f64::total_cmp);
    gains.get((gains.len() as f64 * SMALLER_SHARE) as usize).copied().unwrap_or(1.0)
}
