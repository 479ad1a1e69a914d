//! One sheet, put together from its cards.

use kurbo::{Point, Rect};

use super::SheetPlan;
use super::footer::Footer;
use super::frame::CARD_PADDING;
use crate::error::Result;
use crate::figure::{Figure, Options};
use crate::layout::{Align, Block, Layout, Page, Summary, TextSize, TextStyle, printable};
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

/// The pages that the numbers and the captions of cards are set on.
struct Labeller<'a> {
    large: Page<'a>,
    small: Page<'a>,
    mm: f64,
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
        let [mut layout, small] = [frame.page_unit(), frame.card_unit()]
            .map(|unit| Layout::plain(frame.canvas, unit, options));
        let (large, small) =
            (layout.page(options), small.page(options).at_width(frame.footer.width()));
        let place = |((rank, number), figure): ((usize, &usize), _)| Placed {
            rect: self.rect(rank),
            number: number.to_string(),
            figure,
        };
        let cards: Vec<_> =
            (rank..).zip(numbers).zip(cards.iter().map(Option::as_ref)).map(place).collect();

        let (mut items, mut warnings) = (Vec::new(), Vec::new());
        if !options.bare && !heading.title.is_empty() {
            // Room was kept for one heading, and those of other pages may be longer.
            let blocks =
                [large, small].map(|page| heading.block(&page, frame.heading.width(), true));
            match blocks
                .into_iter()
                .flatten()
                .find(|block| block.size.height <= frame.heading.height() + 1.0)
            {
                Some(block) => items = block.items_at(frame.heading.origin()),
                None => {
                    warnings.push("the title does not fit on every sheet and is left out".into())
                }
            }
            warnings.extend(heading.missing_glyphs(&large, true));
        }
        let labeller = Labeller { large, small, mm: frame.mm };
        let (form, mut too_small) = (labeller.form(&cards), Vec::new());
        for card in &cards {
            items.extend(labeller.label(card, form, &mut warnings));
            items.extend(content(&large, frame.room(card.rect), card.figure));
            let Some(figure) = card.figure else { continue };
            warnings.extend_from_slice(&figure.reel.warnings);
            let is_lost = figure.notes.is_too_small || !labeller.fits(card, card.caption(form));
            too_small.extend(is_lost.then_some(card.number.as_str()));
        }
        if !too_small.is_empty() {
            let (numbers, remedy) = (too_small.join(", "), "try fewer cards, or a larger --size");
            warnings.push(format!("these cards are too small to read easily: {numbers}; {remedy}"));
        }
        let position = words.sheet.page_of(self.page_of(rank) + 1, self.page_count());
        let shown = (self.page_count() > 1).then_some(position.as_str());
        let footer = footer(&cards, form);
        let (is_empty, mut block) = (footer.is_empty(), footer.block(small, shown));
        if !is_empty && block.size.height > frame.footer.height() + 1.0 {
            warnings.push(
                "the legend does not fit on the sheet and is left out; try a larger --size".into(),
            );
            block = Footer::default().block(small, shown);
        }
        items.extend(block.items_in(frame.footer, Align::Start, Align::Start));

        layout.title =
            if heading.title.is_empty() { self.heading.title.clone() } else { heading.title };
        layout.warnings = warnings;
        let alt = words.sheet.alt(numbers[0], numbers[numbers.len() - 1], position);
        Figure::still(layout, items, alt, options)
    }
}

impl<'a> Labeller<'a> {
    fn number(&self, card: &Placed<'_>) -> Block<'a> {
        self.large.text(&card.number, TextStyle::bold(TextSize::NOTE, self.large.theme.text))
    }

    fn caption(&self, text: &str) -> Block<'a> {
        self.small.text(text, TextStyle::regular(TextSize::NOTE, self.small.theme.text))
    }

    fn fits(&self, card: &Placed<'_>, caption: &str) -> bool {
        let taken = self.number(card).size.width + (CAPTION_GAP + 2.0 * CARD_PADDING) * self.mm;
        caption.is_empty() || taken + self.caption(caption).size.width <= card.rect.width()
    }

    /// The fullest form of summary that fits on every card, or else the shortest.
    fn form(&self, cards: &[Placed<'_>]) -> usize {
        let most = cards.iter().filter_map(Placed::summary).map(|own| own.forms.len()).max();
        let last = most.unwrap_or(0).saturating_sub(1);
        (0..last)
            .find(|form| cards.iter().all(|card| self.fits(card, card.caption(*form))))
            .unwrap_or(last)
    }

    /// The card's outline, its number, its summary and, if there is room, its title.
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
        [
            vec![Item::line(rect, self.small.hairline(), self.small.theme.hairline)],
            row.items_at(corner),
        ]
        .concat()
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
        let label =
            page.text(page.words.sheet.gap, TextStyle::regular(TextSize::NOTE, page.theme.muted));
        let fits = label.size.width <= room.width();
        return if fits { label.items_around(room.center()) } else { Vec::new() };
    };
    let corner = room.center() - reel.canvas.to_rect().size().to_vec2() / 2.0;
    let items = reel.scene(reel.timeline.last_moment()).items;
    vec![Sprite::described(items, Some(reel.description.clone())).at(corner)]
}
