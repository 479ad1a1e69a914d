//! The curve as a map from the interval [0, 1].

mod bars;
mod point;
mod square;
mod value;

use kurbo::Size;

use super::inking::Inking;
use super::panel;
use crate::curve::{Curve, Fraction, Mark};
use crate::error::Result;
use crate::figure::easing::{lerp, smooth};
use crate::figure::layout::{Align, Block, LONGER_SIDE, NaturalLimits, Page, Slot, View, lay_out};
use crate::figure::wording::Wording;
use crate::figure::{Figure, Options};
use crate::scene::Beat;
use square::Square;

const GAP: f64 = 36.0;
const SLIDE_HEIGHT: f64 = 780.0;

/// The bars' width in units; under the drawing they take its width if that is more.
const BARS_WIDTH: f64 = 500.0;

/// Past this many iterations, those in the middle get no bar.
const MOST_BARS: usize = 4;

/// In seconds: the marked picture, the way back to t = 0, and the run to t = 1.
const OPENING: f64 = 1.2;
const REWIND: f64 = 0.8;
const RUN: f64 = 9.0;

/// A player stops at every tenth of the run.
const RUN_STEPS: u32 = 10;

#[derive(Clone, Copy)]
enum Act {
    Open,
    Rewind,
    Run,
}

pub(super) struct Interval {
    /// The iterations from the first; or the curve alone, if it has no earlier ones.
    curves: Vec<Curve>,
    inking: Inking,
    mark: Mark,
}

impl Interval {
    pub fn new(curve: Curve, inking: Inking, mark: Mark) -> Result<Self> {
        let earlier = (1..curve.iteration().unwrap_or(0)).map(|n| curve.at_iteration(n));
        Ok(Self { curves: earlier.chain([Ok(curve)]).collect::<Result<_>>()?, inking, mark })
    }

    pub fn figure(self, options: &Options, is_animation: bool) -> Result<Figure> {
        let (layout, words) = (lay_out(&self, options)?, options.language.wording());
        let (title, subtitle) = self.heading(words);
        let alt = format!("{title}. {subtitle} {}", self.finding(words));
        let square = Square::new(&layout.page(options), &self, layout.painted.drawing());
        let (slots, marked) = (layout.slots(options), self.value());
        let fill = move |t: Option<Fraction>| {
            let notes = slots.fill(Slot::Notes, |page, slot| {
                self.bars(page, t, slot.width()).items_at(slot.origin())
            });
            [slots.with_page(|page| square.draw(&page, &self, t)), notes].concat()
        };
        if !is_animation {
            return Figure::still(layout, fill(marked), alt, options);
        }
        let mut script = vec![(Beat::pause(OPENING).named(title), Act::Open)];
        script.extend(marked.map(|_| (Beat::motion(REWIND), Act::Rewind)));
        let run = (0..=RUN_STEPS).fold(Beat::motion(RUN), |run, step| {
            let t = f64::from(step) / f64::from(RUN_STEPS);
            run.with_step(t, format!("t = {}", words.language.decimal(Fraction::near(t))))
        });
        script.push((run, Act::Run));
        let at = move |act: &Act, progress: f64| {
            fill(match act {
                Act::Open => marked,
                Act::Rewind => {
                    marked.map(|t| Fraction::near(lerp(t.to_f64(), 0.0, smooth(progress))))
                }
                Act::Run => Some(Fraction::near(progress)),
            })
        };
        Figure::animation(layout, script, at, alt, options)
    }

    fn curve(&self) -> &Curve {
        &self.curves[self.curves.len() - 1]
    }

    fn value(&self) -> Option<Fraction> {
        if let Mark::At(t) = self.mark { Some(t) } else { None }
    }

    /// The positions in `curves` of the iterations that have a bar.
    fn levels(&self, page: &Page<'_>) -> Vec<usize> {
        let (count, half) = (self.curves.len(), if page.is_full() { MOST_BARS / 2 } else { 1 });
        (0..count).filter(|level| *level < half || level + half >= count).collect()
    }

    fn finding(&self, words: &Wording) -> String {
        match self.mark {
            Mark::At(t) => {
                let [piece, cell] = value::finding(self.curve(), t, words);
                format!("t = {}: {piece} {cell}.", words.language.decimal(t))
            }
            Mark::Point(x, y) => point::finding(self.curve(), x, y, words).join(" ") + ".",
        }
    }

    /// `t` is where the pen is; only a marked point can do without.
    fn bars<'a>(&'a self, page: Page<'a>, t: Option<Fraction>, width: f64) -> Block<'a> {
        match self.mark {
            Mark::At(marked) => value::block(page, self, t.unwrap_or(marked), width),
            Mark::Point(x, y) => point::block(page, self, [x, y], t, width),
        }
    }

    /// The last piece has the longest numbers.
    fn slot<'a>(&'a self, page: Page<'a>, width: f64) -> Block<'a> {
        let size =
            Block::largest([None, Some(Fraction::near(1.0))].map(|t| self.bars(page, t, width)));
        Block::slot(Slot::Notes, size)
    }
}

impl View for Interval {
    fn heading(&self, words: &Wording) -> (String, String) {
        match self.mark {
            Mark::At(_) => {
                let is_square = self.curve().aspect() == 1.0;
                (
                    words.interval.titles[usize::from(!is_square)].into(),
                    words.interval.subtitle.into(),
                )
            }
            Mark::Point(x, y) => point::heading(self.curve(), x, y, words),
        }
    }

    /// The bars beside the drawing, or under it.
    fn arrangements(&self) -> usize {
        2
    }

    fn reflows(&self) -> bool {
        true
    }

    fn natural_limits(&self) -> NaturalLimits {
        let height = if self.curve().aspect() == 1.0 { SLIDE_HEIGHT } else { LONGER_SIDE };
        NaturalLimits { height, scale: LONGER_SIDE }
    }

    fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, scale: f64) -> Block<'a> {
        let size = panel::rectangle(&page, &self.curves, scale);
        let drawing = square::with_axes(page, *self.curve(), Block::slot(Slot::Drawing, size));
        let (gap, width) = (page.px(GAP), page.beside_text(BARS_WIDTH).min(page.width));
        match arrangement {
            _ if !page.has_labels() => drawing,
            0 => Block::row([self.slot(page, width), drawing], gap, Align::Centre),
            _ => {
                let bars = self.slot(page, width.max(drawing.size.width));
                Block::column([drawing, bars], gap / 2.0, Align::Centre)
            }
        }
    }

    fn drawing<'a>(&'a self, page: Page<'a>, arrangement: usize, scale: f64) -> Option<Block<'a>> {
        let area = Block::slot(Slot::Drawing, panel::rectangle(&page, &self.curves, scale));
        (arrangement == 0).then(|| square::with_axes(page, *self.curve(), area))
    }

    fn notes<'a>(&'a self, page: Page<'a>, room: Size) -> Option<Block<'a>> {
        Some(self.slot(page, room.width))
    }
}
