//! One sheet, put together from its cards.

use kurbo::{Affine, Point, Rect, Size};

use super::SheetPlan;
use super::frame::CARD_PADDING;
use crate::error::Result;
use crate::figure::layout::{Align, Block, CardNotes, Heading, Layout, Page, TextSize, TextStyle};
use crate::figure::{Figure, Options};
use crate::scene::{Item, Sprite, Weight};

/// In millimetres: between a card's number and its captions, and between the footer's entries.
const CAPTION_GAP: f64 = 2.0;
const FOOTER_GAP: f64 = 6.0;

const CAPTION_SEPARATOR: &str = " · ";

impl SheetPlan {
    /// The page that starts with the card of `rank`, which is called `number`. A gap is `None`.
    /// The `options` give the heading.
    pub fn page(
        &self,
        rank: usize,
        number: usize,
        cards: Vec<Option<Figure>>,
        options: &Options,
    ) -> Result<Figure> {
        let (frame, words) = (&self.frame, self.options.language.wording());
        let heading = Heading::chosen(options, self.heading[0], self.heading[1]);
        let options = &self.options;
        let [mut layout, small] = [frame.page_unit(), frame.card_unit()]
            .map(|unit| Layout::plain(frame.canvas, unit, options));
        let (page, small) = (layout.page(options), small.page(options));

        let (mut items, mut warnings) = (Vec::new(), Vec::new());
        if let Some(block) = heading.block(&page, frame.heading.width()).filter(|_| !options.bare) {
            // Room was kept for one heading, and those of other pages may be longer.
            items.extend(shrunk_into(block, frame.heading));
            warnings.extend(heading.missing_glyphs(&page));
        }
        let mut too_small = Vec::new();
        for (offset, card) in cards.iter().enumerate() {
            let (rect, number) = (self.rect(rank + offset), (number + offset).to_string());
            items.extend(self.label([&page, &small], rect, &number, card.as_ref(), &mut warnings));
            items.extend(content(&page, frame.room(rect), card.as_ref()));
            warnings.extend(card.iter().flat_map(|card| card.reel.warnings.clone()));
            too_small.extend((card.is_some() && !self.is_legible(rank + offset)).then_some(number));
        }
        if !too_small.is_empty() {
            let (numbers, remedy) = (too_small.join(", "), "try fewer cards, or a larger --size");
            warnings.push(format!("these cards are too small to read easily: {numbers}; {remedy}"));
        }
        let position = words.sheet.page_of(self.page_of(rank) + 1, self.page_count());
        let notes = cards.iter().flatten().map(|card| &card.notes);
        items.extend(self.footer(
            &page,
            notes.rev().max_by_key(|notes| notes.legend.len()),
            &position,
        ));

        layout.title =
            if heading.title.is_empty() { self.heading[0].into() } else { heading.title };
        layout.warnings = warnings;
        let alt = words.sheet.alt(number, number + cards.len() - 1, position);
        Figure::still(layout, items, alt, options)
    }

    /// The card's outline, its number, and those of its captions that fit whole.
    fn label(
        &self,
        [page, small]: [&Page<'_>; 2],
        rect: Rect,
        label: &str,
        card: Option<&Figure>,
        warnings: &mut Vec<String>,
    ) -> Vec<Item> {
        let (theme, mm) = (page.theme, self.frame.mm);
        let number = page.text(label, TextStyle::bold(TextSize::NOTE, theme.text));
        let (width, gap) = (rect.width() - 2.0 * CARD_PADDING * mm, CAPTION_GAP * mm);
        let style = TextStyle::regular(TextSize::NOTE, theme.muted);
        let mut shown: Vec<&str> = Vec::new();
        for caption in card.iter().flat_map(|card| &card.notes.captions) {
            // A level's title often starts with its number, which need not stand twice.
            shown.push(
                caption
                    .strip_prefix(&format!("{label} "))
                    .filter(|rest| !rest.starts_with(char::is_lowercase))
                    .unwrap_or(caption),
            );
            if number.size.width + gap + small.text_width(&shown.join(CAPTION_SEPARATOR), style)
                > width
            {
                shown.pop();
            }
        }
        let caption = shown.join(CAPTION_SEPARATOR);
        warnings.extend(small.missing_glyphs([(caption.as_str(), Weight::Regular)]));
        let caption = (!caption.is_empty()).then(|| small.text(&caption, style));
        let row = Block::row([Some(number), caption], gap, Align::Baseline);
        let corner = Point::new(rect.x0 + CARD_PADDING * mm, rect.y0 + CARD_PADDING * mm / 2.0);
        [vec![Item::line(rect, small.hairline(), theme.hairline)], row.items_at(corner)].concat()
    }

    /// The fullest legend of the page's cards, and the page's `position` if there are several.
    fn footer(&self, page: &Page<'_>, notes: Option<&CardNotes>, position: &str) -> Vec<Item> {
        let (rect, gap) = (self.frame.footer, FOOTER_GAP * self.frame.mm);
        let position = (self.page_count() > 1)
            .then(|| page.text(position, TextStyle::regular(TextSize::NOTE, page.theme.muted)));
        let taken = position.as_ref().map_or(0.0, |position| position.size.width + gap);
        let entries = notes.into_iter().flat_map(|notes| &notes.legend);
        let entries =
            entries.map(|(size, sprite)| Block::drawing(*size, |rect| [sprite.at(rect.origin())]));
        let room = Rect { x1: rect.x1 - taken, ..rect };
        let legend = Block::flow(entries, room.width(), Size::new(gap, 0.0), Align::Centre);
        let legend = legend.at_least((0.0, rect.height()), Align::Start, Align::Centre);
        let position = position.map(|position| position.items_in(rect, Align::End, Align::Centre));
        [shrunk_into(legend, room), position.unwrap_or_default()].concat()
    }
}

/// The card's drawing in the middle of its `room`, or the label of a gap.
fn content(page: &Page<'_>, room: Rect, card: Option<&Figure>) -> Vec<Item> {
    let Some(Figure { reel, .. }) = card else {
        let label =
            page.text(page.words.sheet.gap, TextStyle::regular(TextSize::NOTE, page.theme.muted));
        return shrunk_into(label.at_least(room.size(), Align::Centre, Align::Centre), room);
    };
    let corner = room.center() - reel.canvas.to_rect().size().to_vec2() / 2.0;
    let items = reel.scene(reel.timeline.last_moment()).items;
    vec![Sprite::described(items, Some(reel.description.clone())).at(corner)]
}

/// The block at the corner of `rect`, made smaller if it would not fit.
fn shrunk_into(block: Block<'_>, rect: Rect) -> Vec<Item> {
    // A pixel too many is only rounding.
    let scale =
        ((rect.width() + 1.0) / block.size.width).min((rect.height() + 1.0) / block.size.height);
    let items = block.items_at(rect.origin());
    match scale {
        1.0.. => items,
        0.0.. => vec![Item::transformed(items, Affine::scale_about(scale, rect.origin()))],
        _ => Vec::new(),
    }
}
