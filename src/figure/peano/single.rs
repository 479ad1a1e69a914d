//! One panel with a caption: the page of a single curve and of its construction.

use super::construction::{Construction, Stage};
use super::inking::{Inking, Markers};
use super::labels::{heading, iteration_label, size_label};
use super::{key, panel};
use crate::curve::Curve;
use crate::figure::Options;
use crate::figure::layout::{Align, Block, Layout, Page, Slot, View};
use crate::figure::wording::Wording;
use crate::scene::Sprite;

/// With this gap a square's panel has 972 = 4 × 3⁵ pixels by default: whole cells up to n = 5.
const CAPTION_GAP: f64 = 8.0;
const LABEL_GAP: f64 = 16.0;
const KEY_LENGTH: f64 = 200.0;

/// A caption under a narrow panel may be this wide before it wraps.
const CAPTION_WIDTH: f64 = 420.0;

pub(super) struct Single {
    /// The curves that the panel shows in turn; at least one.
    curves: Vec<Curve>,
    inking: Inking,
}

impl Single {
    pub fn new(curves: Vec<Curve>, inking: Inking) -> Self {
        Self { curves, inking }
    }

    fn last(&self) -> Curve {
        self.curves[self.curves.len() - 1]
    }

    pub fn construction(&self, layout: &Layout, options: &Options) -> Construction {
        let page = layout.page(options);
        let area = layout.painted.drawing();
        let stages = self.curves.iter().map(|curve| {
            let trace = self.inking.trace(&page, curve, area);
            let caption = layout.painted.slot(Slot::Caption).map(|slot| {
                let items = caption(&page, curve, slot.width() + 1.0).items_in(
                    slot,
                    Align::Start,
                    Align::Start,
                );
                Sprite::new(items).at((0.0, 0.0))
            });
            Stage {
                markers: (!page.is_bare()).then(|| Markers::of(&page, curve, &trace)),
                trace,
                caption,
            }
        });
        Construction::new(stages.collect(), &page)
    }
}

fn caption<'a>(page: &Page<'a>, curve: &Curve, width: f64) -> Block<'a> {
    let labels = iteration_label(page, curve).into_iter().chain(size_label(page, curve, width));
    Block::flow(labels, width, (page.beside_text(LABEL_GAP), 0.0).into(), Align::Baseline)
}

impl View for Single {
    fn heading(&self, words: &Wording) -> (String, String) {
        heading(&self.last(), words)
    }

    fn compose<'a>(&'a self, page: Page<'a>, _: usize, scale: f64) -> Block<'a> {
        let size = panel::rectangle(&page, &self.curves, scale);
        let panel = panel::framed(page, self.last(), Block::slot(Slot::Drawing, size));
        if !page.has_labels() {
            return panel;
        }
        let width = panel.size.width.max(page.beside_text(CAPTION_WIDTH).min(page.width));
        let caption = Block::slot(
            Slot::Caption,
            Block::largest(self.curves.iter().map(|curve| caption(&page, curve, width))),
        );
        let (key, gap) =
            (key::direction(page, &self.inking.ramp, KEY_LENGTH), page.beside_text(LABEL_GAP));
        let has_key = page.is_full() && self.last().cell_count() > 1;
        let footer = match has_key && caption.size.width + gap + key.size.width <= panel.size.width
        {
            true => caption.opposite(key, panel.size.width, gap, Align::Centre),
            false => caption,
        };
        Block::column([panel, footer], page.px(CAPTION_GAP), Align::Centre)
    }
}
