//! One sheet, put together from its cards.

use kurbo::{Point, Rect};

use super::SheetPlan;
use super::exam::{Exam, Stationery};
use super::footer::Footer;
use super::frame::CARD_PADDING;
use crate::error::Result;
use crate::figure::{Figure, Options};
use crate::layout::{Align, Block, Heading, Layout, Page, Summary, TextSize, printable};
use crate::scene::{Item, Sprite, Weight};

/// Between a card's number and its caption, in millimetres.
const CAPTION_GAP: f64 = 2.0;

/// A card in its place. A gap has no figure.
struct Placed<'a> {
    rect: Rect,
    number: String,
    figure: Option<&'a Figure>,
}

impl Placed<'_> {
    fn summary(&self) -> Option<&Summary> {
        self.figure.map(|figure| &figure.notes.summary)
    }

    /// Its summary in this form, or else in the shortest that it has.
    fn caption(&self, form: usize) -> &str {
        let forms = self.summary().map_or(&[][..], |summary| &summary.forms);
        forms.get(form).or(forms.last()).map_or("", String::as_str)
    }
}

impl SheetPlan {
    /// The page that starts with the card of `rank`. A gap is `None`. The `options` give the heading.
    pub fn page(
        &self,
        rank: usize,
        numbers: &[usize],
        cards: Vec<Option<Figure>>,
        options: &Options,
    ) -> Result<Figure> {
        let (frame, heading) = (&self.frame, self.heading.clone().chosen(options));
        let (options, words) = (&self.options, self.options.language.wording());
        let [layout, small] = frame.layouts(options);
        let (large, small) =
            (layout.page(options), small.page(options).at_width(frame.footer.width()));
        let place = |((rank, number), figure): ((usize, &usize), _)| Placed {
            rect: self.rect(rank),
            number: self.exam.map_or(*number, |exam| rank % exam.cases + 1).to_string(),
            figure,
        };
        let cards: Vec<_> =
            (rank..).zip(numbers).zip(cards.iter().map(Option::as_ref)).map(place).collect();

        let (mut items, mut warnings) = self.headed(&heading, [large, small]);
        let stationery = Stationery { large, small, mm: frame.mm };
        let (form, mut too_small) = (stationery.summary_form(&cards), Vec::new());
        for card in &cards {
            items.push(Item::line(card.rect, small.hairline(), small.theme.hairline));
            if self.exam.is_none() {
                items.extend(stationery.label(card, form, &mut warnings));
            }
            items.extend(content(&large, frame.room(card.rect), card.figure));
            let Some(figure) = card.figure else { continue };
            warnings.extend_from_slice(&figure.reel.warnings);
            let is_lost = figure.notes.is_too_small || !stationery.fits(card, card.caption(form));
            too_small.extend(is_lost.then_some(card.number.as_str()));
        }
        if !too_small.is_empty() {
            let (numbers, remedy) = (too_small.join(", "), "try fewer cards, or a larger --size");
            warnings.push(format!("these cards are too small to read easily: {numbers}; {remedy}"));
        }
        // A student's pages count by themselves.
        let ranks =
            self.exam.map_or(0..self.cards.len(), |exam| exam.paper(rank, self.cards.len()));
        let [page, pages] =
            [rank, ranks.end - 1].map(|rank| self.page_of(rank) - self.page_of(ranks.start) + 1);
        let position = words.sheet.page_of(page, pages);
        let shown = (pages > 1).then_some(position.as_str());
        let is_in_form = self.questions.iter().any(|question| question.is_symmetry());
        let footer = if is_in_form { Footer::default() } else { footer(&cards, form) };
        let (is_empty, mut block) = (footer.is_empty(), footer.block(small, shown));
        if !is_empty && block.size.height > frame.footer.height() + 1.0 {
            warnings.push(
                "the legend does not fit on the sheet and is left out; try a larger --size".into(),
            );
            block = Footer::default().block(small, shown);
        }
        items.extend(block.items_at(frame.footer.origin()));

        let mut alt = words.sheet.alt(&cards[0].number, &cards[cards.len() - 1].number, position);
        if let Some(exam) = self.exam {
            items.extend(self.exam_parts(exam, rank, numbers, stationery));
            alt = format!("{} {}. {alt}", words.exam.variant, exam.variant(rank, numbers[0]));
        }
        self.finished(layout, heading, warnings, items, alt)
    }

    /// The items of the heading, and its warnings.
    pub(super) fn headed(
        &self,
        heading: &Heading,
        pages: [Page<'_>; 2],
    ) -> (Vec<Item>, Vec<String>) {
        let (room, mut items, mut warnings) = (self.frame.heading, Vec::new(), Vec::new());
        if !self.options.bare && !heading.title.is_empty() {
            // Room was kept for one heading, and those of other pages may be longer.
            let blocks = pages.map(|page| heading.block(&page, room.width(), true));
            match blocks
                .into_iter()
                .flatten()
                .find(|block| block.size.height <= room.height() + 1.0)
            {
                Some(block) => items = block.items_at(room.origin()),
                None => {
                    warnings.push("the title does not fit on every sheet and is left out".into())
                }
            }
            warnings.extend(heading.missing_glyphs(&pages[0], true));
        }
        (items, warnings)
    }

    /// The variant's number, the form, and each card's number and boxes.
    fn exam_parts(
        &self,
        exam: Exam,
        first: usize,
        numbers: &[usize],
        stationery: Stationery<'_>,
    ) -> Vec<Item> {
        let (frame, badge) = (&self.frame, stationery.badge(exam.variant(first, numbers[0])));
        let mut items =
            badge.items_in(Rect { x1: frame.form.x1, ..frame.heading }, Align::End, Align::Start);
        items.extend(
            stationery.form(&self.questions, frame.form.width()).items_at(frame.form.origin()),
        );
        for rank in first..first + numbers.len() {
            let boxes = stationery.answer(rank % exam.cases + 1, self.cards[rank].2);
            items.extend(boxes.items_in(self.rect(rank), Align::End, Align::End));
        }
        items
    }

    pub(super) fn finished(
        &self,
        mut layout: Layout,
        heading: Heading,
        warnings: Vec<String>,
        items: Vec<Item>,
        alt: String,
    ) -> Result<Figure> {
        layout.title =
            if heading.title.is_empty() { self.heading.title.clone() } else { heading.title };
        layout.warnings = warnings;
        Figure::still(layout, items, alt, &self.options)
    }
}

/// The numbers and the captions of cards.
impl<'a> Stationery<'a> {
    fn number(&self, card: &Placed<'_>) -> Block<'a> {
        self.large.text(&card.number, self.large.bold(TextSize::NOTE))
    }

    fn caption(&self, text: &str) -> Block<'a> {
        self.small.text(text, self.small.plain(TextSize::NOTE))
    }

    fn fits(&self, card: &Placed<'_>, caption: &str) -> bool {
        let taken = self.number(card).size.width + (CAPTION_GAP + 2.0 * CARD_PADDING) * self.mm;
        caption.is_empty() || taken + self.caption(caption).size.width <= card.rect.width()
    }

    /// The fullest form of summary that fits on every card, or else the shortest.
    fn summary_form(&self, cards: &[Placed<'_>]) -> usize {
        let most = cards.iter().filter_map(Placed::summary).map(|own| own.forms.len()).max();
        let last = most.unwrap_or(0).saturating_sub(1);
        (0..last)
            .find(|form| cards.iter().all(|card| self.fits(card, card.caption(*form))))
            .unwrap_or(last)
    }

    /// The card's number, its summary and, if there is room, its title.
    fn label(&self, card: &Placed<'_>, form: usize, warnings: &mut Vec<String>) -> Vec<Item> {
        let (summary, rect) = (card.caption(form), card.rect);
        let titled = card.summary().and_then(|summary| summary.title.as_deref()).map(|title| {
            // A level's title often starts with its number, which need not stand twice.
            let rest = title.strip_prefix(&format!("{} ", card.number));
            let title = printable(
                rest.filter(|rest| !rest.starts_with(char::is_lowercase)).unwrap_or(title),
            );
            let title = title.replace('\n', " ");
            if summary.is_empty() { title } else { format!("{summary} · {title}") }
        });
        let caption = titled
            .as_deref()
            .into_iter()
            .chain([summary])
            .find(|text| !text.is_empty() && self.fits(card, text));
        warnings.extend(self.small.missing_glyphs(caption.map(|text| (text, Weight::Regular))));
        // Bare counts keep away from the number, or they would be read with it.
        let is_counts =
            summary.chars().all(|letter| !letter.is_alphabetic()) && !summary.is_empty();
        let width = if is_counts { rect.width() - 2.0 * CARD_PADDING * self.mm } else { 0.0 };
        let caption = caption.map_or(Block::space((0.0, 0.0)), |text| self.caption(text));
        let row =
            self.number(card).opposite(caption, width, CAPTION_GAP * self.mm, Align::Baseline);
        let corner =
            Point::new(rect.x0 + CARD_PADDING * self.mm, rect.y0 + CARD_PADDING * self.mm / 2.0);
        row.items_at(corner)
    }
}

/// The keys and conventions of all the cards, with what explains their summaries in this `form`.
fn footer<'a>(cards: &[Placed<'a>], form: usize) -> Footer<'a> {
    let mut footer = Footer::default();
    for notes in cards.iter().filter_map(|card| card.figure).map(|figure| &figure.notes) {
        for (name, size, sprite) in &notes.legend {
            footer.add_key(name, || Block::drawing(*size, |rect| [sprite.at(rect.origin())]));
        }
        let Summary { forms, key, convention, .. } = &notes.summary;
        let key = key.as_deref().filter(|_| form > 0 && form + 1 >= forms.len());
        key.into_iter().chain(*convention).for_each(|sentence| footer.add_sentence(sentence));
    }
    footer
}

/// The card's drawing in the middle of its `room`, or the label of a gap.
fn content(page: &Page<'_>, room: Rect, card: Option<&Figure>) -> Vec<Item> {
    let Some(Figure { reel, .. }) = card else {
        let label = page.text(page.words.sheet.gap, page.muted(TextSize::NOTE));
        let fits = label.size.width <= room.width();
        return if fits { label.items_around(room.center()) } else { Vec::new() };
    };
    let corner = room.center() - reel.canvas.to_rect().size().to_vec2() / 2.0;
    let items = reel.scene(reel.timeline.last_moment()).items;
    vec![Sprite::described(items, Some(reel.description.clone())).at(corner)]
}
