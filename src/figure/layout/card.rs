//! A view as a card on a sheet: without heading or margin, and with the sheet's size of text.

use std::sync::Arc;

use kurbo::{Point, Size};

use super::fit::{Fit, Fitter};
use super::heading::printable;
use super::{Block, Detail};
use crate::scene::Sprite;

/// What a sheet asks of a card. Lengths are in pixels.
#[derive(Clone, Copy, Debug)]
pub(in crate::figure) struct CardRoom {
    pub size: Size,
    pub unit: f64,
    pub largest_scale: f64,
    pub has_labels: bool,
}

/// What a card leaves to its sheet to show.
#[derive(Debug, Default)]
pub(in crate::figure) struct CardNotes {
    /// A few words to go beside the number, the most important first.
    pub captions: Vec<String>,
    pub legend: Vec<(Size, Arc<Sprite>)>,
}

impl Fitter<'_> {
    pub(super) fn card(&self, card: CardRoom) -> Option<Fit> {
        let start = Fit {
            scale: card.largest_scale.max(1.0),
            has_margin: false,
            ..Fit::plain(card.size, card.unit, self.options)
        };
        let details: &[Detail] = match (self.options.bare, card.has_labels) {
            (true, _) => &[Detail::Bare],
            (_, true) => &[Detail::Lean, Detail::Unlabelled],
            (_, false) => &[Detail::Unlabelled],
        };
        let attempt = |detail: &Detail| {
            let fit = Fit { detail: *detail, has_heading: false, ..start };
            self.best_arrangement(fit, 0..self.view.arrangements())
        };
        details.iter().find_map(attempt)
    }

    pub(super) fn card_notes(&self, fit: &Fit) -> CardNotes {
        if self.options.card.is_none() || self.options.bare {
            return CardNotes::default();
        }
        let page = fit.page(self.options, &self.runs);
        let one_line = |text: &String| printable(text).replace('\n', " ");
        let drawn = |entry: Block<'_>| (entry.size, Sprite::new(entry.items_at(Point::ZERO)));
        CardNotes {
            captions: self.view.card_captions(page).iter().map(one_line).collect(),
            legend: self.view.card_legend(page).into_iter().map(drawn).collect(),
        }
    }
}
