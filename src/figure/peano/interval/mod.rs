//! The curve as a map from the interval [0, 1].

mod bars;
mod point;
mod square;
mod value;

use super::inking::Inking;
use super::panel;
use crate::curve::{Curve, Fraction, Mark};
use crate::error::Result;
use crate::figure::easing::{lerp, smooth};
use crate::figure::selection::Selection;
use crate::figure::{Figure, Options};
use crate::layout::{Block, Heading, Needs, Note, Page, Rank, Slot, View, lay_out};
use crate::scene::Beat;
use crate::wording::Wording;
use square::Square;

const BARS: Slot = Slot::new("bars");
const COLUMN: [f64; 2] = [420.0, 600.0];

/// The most bars that the page may have. Iterations in the middle are the first to go without.
const MOST_BARS: [(Rank, usize); 3] = [(Rank::Extra, 4), (Rank::Useful, 2), (Rank::Required, 1)];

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

    /// The marked still, or a `selection` from the run of t.
    pub fn figure(self, selection: Option<Selection>, options: &Options) -> Result<Figure> {
        let (layout, words) =
            (lay_out(std::slice::from_ref(&self), options)?, options.language.wording());
        let Heading { title, subtitle, .. } = self.heading(words);
        let count = layout.painted.form(BARS).map_or(0, |(count, _)| count);
        let alt = format!("{title}. {subtitle} {}", self.finding(words));
        let square = Square::new(&layout.page(options), &self, layout.painted.drawing());
        let (slots, marked) = (layout.slots(options), self.value());
        let fill = move |t: Option<Fraction>| {
            let notes = slots.fill(BARS, |page, slot| {
                self.bars(page.at_width(slot.width()), t, count).items_at(slot.origin())
            });
            [slots.with_page(|page| square.draw(&page, &self, t)), notes].concat()
        };
        let Some(selection) = selection else {
            return Figure::still(layout, fill(marked), alt, options);
        };
        let mut script = vec![(Beat::pause(OPENING).named(title), Act::Open)];
        script.extend(marked.map(|_| (Beat::motion(REWIND), Act::Rewind)));
        let run = (0..=RUN_STEPS).fold(Beat::motion(RUN), |run, step| {
            let t = f64::from(step) / f64::from(RUN_STEPS);
            run.with_step(t, format!("t = {}", words.numbers.decimal(Fraction::near(t))))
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
        selection.excerpt(layout, script, at, alt, options)
    }

    fn curve(&self) -> &Curve {
        &self.curves[self.curves.len() - 1]
    }

    fn value(&self) -> Option<Fraction> {
        if let Mark::At(t) = self.mark { Some(t) } else { None }
    }

    /// The positions in `curves` of at most so many iterations: the first and the last ones.
    fn levels(&self, most: usize) -> Vec<usize> {
        let count = self.curves.len();
        (0..count).filter(|level| *level < most.div_ceil(2) || level + most / 2 >= count).collect()
    }

    fn finding(&self, words: &Wording) -> String {
        match self.mark {
            Mark::At(t) => {
                let [piece, cell] = value::finding(self.curve(), t, words);
                format!("t = {}: {piece} {cell}.", words.numbers.decimal(t))
            }
            Mark::Point(x, y) => point::finding(self.curve(), x, y, words).join(" ") + ".",
        }
    }

    /// `t` is where the pen is; only a marked point can do without.
    fn bars<'a>(&'a self, page: Page<'a>, t: Option<Fraction>, most: usize) -> Block<'a> {
        match self.mark {
            Mark::At(marked) => value::block(page, self, t.unwrap_or(marked), self.levels(most)),
            Mark::Point(x, y) => point::block(page, self, [x, y], t, self.levels(most)),
        }
    }
}

impl View for Interval {
    fn heading(&self, words: &Wording) -> Heading {
        match self.mark {
            Mark::At(_) => {
                let is_square = self.curve().aspect() == 1.0;
                Heading::new(
                    words.interval.titles[usize::from(!is_square)],
                    words.interval.subtitle,
                )
            }
            Mark::Point(x, y) => point::heading(self.curve(), x, y, words),
        }
    }

    fn needs(&self, page: &Page<'_>) -> Needs {
        Needs { is_tall: self.curve().aspect() != 1.0, ..panel::curve_needs(page, COLUMN) }
    }

    fn panels<'a>(&'a self, page: Page<'a>, scale: f64) -> Vec<Block<'a>> {
        let area = Block::slot(Slot::DRAWING, panel::rectangle(&page, &self.curves, scale));
        vec![square::with_axes(page, *self.curve(), area)]
    }

    fn notes<'a>(&'a self, page: Page<'a>) -> Vec<Note<'a>> {
        // The last piece has the longest numbers.
        let size = |most| {
            Block::largest([None, Some(Fraction::near(1.0))].map(|t| self.bars(page, t, most)))
        };
        let form = |(rank, most)| (rank, Block::slot(BARS.in_form(most), size(most)));
        vec![MOST_BARS.into_iter().map(form).collect()]
    }
}
