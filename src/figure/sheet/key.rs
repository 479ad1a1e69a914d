//! An exam's key: a table with a row of answers for each variant.

use kurbo::{Point, Size};

use super::SheetPlan;
use super::exam::{Exam, Question, rule};
use super::footer::Footer;
use super::frame::Frame;
use crate::error::{Error, Result};
use crate::figure::transform::named_answers;
use crate::figure::{Figure, Options};
use crate::layout::{Align, Block, Heading, TextSize};
use crate::scene::Item;

/// In millimetres: the height of a row, which may shrink to its text's to save a page, and the most
/// that a column gets beyond what it needs.
const ROW: f64 = 7.6;
const MOST_SPARE: f64 = 8.0;

/// In ems: the least height of a line, the least space between answers, and that between groups.
const LINE: f64 = 1.5;
const COLUMN_GAP: f64 = 0.9;
const GROUP_GAP: f64 = 1.0;

/// The table takes at least this share of the page's width.
const LEAST_WIDTH: f64 = 0.5;

/// Lengths are in pixels.
pub(super) struct Table {
    /// How many answers a line has, and a group: as many as a row of the paper.
    across: usize,
    group: usize,
    /// How many variants a page has.
    pub rows: usize,
    label: f64,
    column: f64,
    gap: f64,
    line: f64,
}

impl SheetPlan {
    /// The table for papers with `group` cards in a row, and the frame of its pages.
    pub(super) fn table(&self, exam: Exam, group: usize) -> Result<(Table, Frame)> {
        let (mut frame, options) = (Frame::new(&self.options), &self.options);
        let [large, small] = frame.layouts(options);
        let (page, width) = (large.page(options), frame.cards.width());
        let (count, em) = (self.cards.len(), page.em(TextSize::LABEL));
        let (cases, variants) = (exam.cases.min(count), count.div_ceil(exam.cases));
        let heading = self.key_heading(&[10 * variants, 10 * variants + 1], group > 1, options);
        let top = heading.block(&page, width, true).map_or(0.0, |block| block.size.height);
        let position = page.words.sheet.page_of(100, 100);
        let footer = self.key_footer().block(small.page(options).at_width(width), Some(&position));
        frame.reserve(top, footer.size.height);

        let measure = |text: &str| page.text_width(text, page.bold(TextSize::LABEL));
        let usual = |question: &Question| match question {
            Question::Symmetry(_) => "0",
            Question::DoorsFirst | Question::MovesFirst => "0 · 00",
            Question::Pushes | Question::Moves => "000",
        };
        let widest = self
            .questions
            .iter()
            .map(|own| measure(usual(own)))
            .fold(measure(&cases.to_string()), f64::max);
        let (label, least) =
            (measure(page.words.exam.variant) + 2.0 * em, widest + COLUMN_GAP * em);
        let gap = if group > 1 { GROUP_GAP * em } else { 0.0 };
        let room =
            |across: usize| (width - label - ((across - 1) / group) as f64 * gap) / across as f64;
        let most = (1..=cases).take_while(|across| room(*across) >= least).last().unwrap_or(1);
        // Lines are as even as their number allows, and end with a whole group.
        let even = cases.div_ceil(cases.div_ceil(most)).next_multiple_of(group).min(cases);
        let across = if even <= most {
            even
        } else if most > group {
            most - most % group
        } else {
            most
        };
        let column = room(across)
            .min(least + MOST_SPARE * frame.mm)
            .max((LEAST_WIDTH * width - label) / across as f64);

        let (lines, tight) = (cases.div_ceil(across) as f64, LINE * em);
        let height = frame.cards.height() - (lines + 1.0) * tight;
        let pages = variants.div_ceil(((height / (lines * tight)) as usize).max(1));
        let rows = variants.div_ceil(pages);
        let line = (height / (rows as f64 * lines)).min((ROW * frame.mm / lines).max(tight));
        if line < tight || column < least {
            return Err(Error::usage("a variant's answers do not fit on a sheet of this size")
                .with_hint("ask for a larger size or a shorter heading"));
        }
        Ok((Table { across, group, rows, label, column, gap, line }, frame))
    }

    fn key_heading(&self, variants: &[usize], is_grouped: bool, options: &Options) -> Heading {
        let words = &self.options.language.wording().exam;
        let title = match variants {
            [first, .., last] => words.key_to_variants(first, last),
            _ => words.key_to_variant(variants[0]),
        };
        // Under the user's title, it must still say that this is the key.
        let subject = if options.title.is_some() { &title } else { &self.heading.title };
        let subtitle =
            if is_grouped { format!("{subject} · {}", words.groups) } else { subject.clone() };
        Heading::new(&title, subtitle).chosen(options)
    }

    /// What the answers mean.
    fn key_footer<'a>(&self) -> Footer<'a> {
        let (words, mut footer) = (self.options.language.wording(), Footer::default());
        for question in &self.questions {
            match question.is_symmetry() {
                true => named_answers(words).for_each(|answer| footer.add_sentence(&answer)),
                false => footer.add_sentence(&words.exam.counts(question.boxes(words).join(" · "))),
            }
        }
        if !self.questions.iter().all(|question| question.is_symmetry()) {
            footer.add_sentence(&format!("-1: {}", words.sokoban.unsolvable));
            footer.add_sentence(&format!("?: {}", words.sokoban.gave_up));
        }
        footer
    }

    pub fn key_alt(&self) -> String {
        self.options.language.wording().exam.key_alt.into()
    }

    /// As [`SheetPlan::page`], for a key.
    pub fn key_page(
        &self,
        rank: usize,
        numbers: &[usize],
        answers: &[Option<String>],
        options: &Options,
    ) -> Result<Figure> {
        let (exam, table) = self.exam.zip(self.table.as_ref()).expect("a key has a table");
        let ranks = (rank..).zip(numbers).step_by(exam.cases);
        let variants: Vec<usize> =
            ranks.map(|(rank, number)| exam.variant(rank, *number)).collect();
        let heading = self.key_heading(&variants, table.group > 1, options);
        let (frame, options) = (&self.frame, &self.options);
        let [layout, small] = frame.layouts(options);
        let (large, small) =
            (layout.page(options), small.page(options).at_width(frame.footer.width()));
        let (mut items, mut warnings) = self.headed(&heading, [large, small]);

        let (theme, words, tight) = (large.theme, large.words, LINE * large.em(TextSize::LABEL));
        let (bold, regular) = (large.bold(TextSize::LABEL), large.plain(TextSize::LABEL));
        let cases = exam.cases.min(self.cards.len());
        let numbers = (1..=cases).map(|number| large.text(&number.to_string(), bold));
        let header = table.row(large.text(words.exam.variant, bold), numbers, tight);
        let width = header.size.width;
        let caption = large.text(words.exam.exercise, large.muted(TextSize::NOTE));
        let caption = caption.at_least((0.0, tight), Align::Start, Align::End).padded((
            table.label,
            0.0,
            0.0,
            0.0,
        ));
        let mut parts = vec![caption, header, rule(large, width.round())];
        for (at, (variant, answers)) in variants.iter().zip(answers.chunks(exam.cases)).enumerate()
        {
            let cells = answers.iter().map(|answer| {
                let text = answer.as_deref().unwrap_or("–");
                let page =
                    if large.text_width(text, regular) < table.column { large } else { small };
                if page.text_width(text, regular) >= table.column {
                    warnings.push("some answers run together; try a wider --size".into());
                }
                page.text(text, regular)
            });
            let row = table.row(large.text(&variant.to_string(), bold), cells, table.line);
            let stripe = move |rect| (at % 2 == 1).then(|| Item::area(rect, theme.tint));
            parts.push(row.extended_to((width, 0.0)).backed(stripe));
        }
        parts.push(rule(large, width.round()));
        let block = Block::stack(parts).backed(|rect| [Item::area(rect, theme.panel)]);
        let below = frame.cards.y0 + block.size.height + frame.footer.y0 - frame.cards.y1;
        items.extend(block.items_at(frame.cards.origin()));
        let position = words.sheet.page_of(self.page_of(rank) + 1, self.page_count());
        let footer = self.key_footer().block(small, (self.page_count() > 1).then_some(&position));
        items.extend(footer.items_at(Point::new(frame.footer.x0, below)));

        self.finished(layout, heading, warnings, items, self.key_alt())
    }
}

impl Table {
    /// A `label`, and beside it the `cells` on lines of this `height`.
    fn row<'a>(
        &self,
        label: Block<'a>,
        cells: impl Iterator<Item = Block<'a>>,
        height: f64,
    ) -> Block<'a> {
        let centred = |block: Block<'a>, width| block.centred_in(Size::new(width, height));
        let mut cells = cells.peekable();
        let lines = std::iter::from_fn(|| {
            cells.peek()?;
            let line = cells.by_ref().take(self.across).enumerate().map(|(at, cell)| {
                let gap = if at > 0 && at % self.group == 0 { self.gap } else { 0.0 };
                centred(cell, self.column).padded((gap, 0.0, 0.0, 0.0))
            });
            Some(Block::row(line, 0.0, Align::Start))
        });
        Block::row([centred(label, self.label), Block::stack(lines)], 0.0, Align::Start)
    }
}
