//! Stills as numbered cards on pages.
//!
//! A [`SheetPlan`] places every card from its shape alone. The cards are then laid out one by one,
//! and each page is put together when its last card is ready.

mod exam;
mod footer;
mod frame;
mod key;
mod load;
mod packing;
mod page;
mod plan;
mod shape;

pub(crate) use exam::{Exam, Question};
pub(crate) use load::SheetLoad;
pub(crate) use plan::SheetPlan;
pub(crate) use shape::CardShape;

use super::{Figure, Options, PeanoFigure, SokobanFigure, TransformFigure};
use crate::error::Result;
use crate::layout::Page;
use crate::limits;

/// Puts stills on pages, as [`Card`]s numbered from 1.
///
/// The pages are A4 unless the options give a size. The title and the subtitle head each page.
///
/// ```
/// use gridreel::{Card, Document, Options, Sheets, TransformFigure, TransformView};
///
/// let puzzle = "2  @- --  -@ --".parse()?;
/// let exercise = TransformFigure::new(&puzzle).view(TransformView::Puzzle);
/// let cards = vec![Card::from(exercise); 7];
/// let mut document = Document::new(Vec::new());
/// for page in Sheets::grid(2, 3)?.pages(&cards, &Options::new().title("Homework"))? {
///     assert_eq!(document.add(&page?)?.width(), 2480);
/// }
/// document.finish()?;
/// # Ok::<(), gridreel::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheets {
    /// Columns and rows; `None` leaves them to the plan.
    grid: Option<[usize; 2]>,
    exam: Option<Exam>,
}

impl Sheets {
    /// As few pages as leave the drawings easy to read. A large drawing may take several places.
    pub fn auto() -> Self {
        Self { grid: None, exam: None }
    }

    /// Exactly so many cards across and down, from 1 to 20 each.
    pub fn grid(columns: u32, rows: u32) -> Result<Self> {
        [columns, rows].into_iter().try_for_each(|side| limits::SHEET_SIDES.check(Some(side)))?;
        Ok(Self { grid: Some([columns as usize, rows as usize]), exam: None })
    }

    pub(crate) fn exam(self, exam: Exam) -> Self {
        Self { exam: Some(exam), ..self }
    }

    /// The pages in order. Each is laid out only when it is asked for, and fails if a card does.
    pub fn pages<'a>(
        &self,
        cards: &'a [Card<'a>],
        options: &Options,
    ) -> Result<impl Iterator<Item = Result<Figure>> + use<'a>> {
        let (plan, options) = (SheetPlan::new(*self, cards, options)?, options.clone());
        let mut next = 0;
        Ok(std::iter::from_fn(move || {
            let first = next;
            next = (first..cards.len()).find(|rank| plan.ends_page(*rank))? + 1;
            let mut load = SheetLoad::default();
            let figures = (first..next).map(|rank| {
                let card = cards[rank].still(&plan.card_options(rank))?;
                card.iter().try_for_each(|card| load.add(card)).map(|()| card)
            });
            let figures: Result<_> = figures.collect();
            let numbers = Vec::from_iter(first + 1..=next);
            Some(figures.and_then(|figures| plan.page(first, &numbers, figures, &options)))
        }))
    }
}

/// A still on [`Sheets`]. Any builder converts into one.
#[derive(Clone, Debug)]
pub struct Card<'a>(Content<'a>, Option<Question>);

#[derive(Clone, Debug)]
enum Content<'a> {
    Gap,
    Peano(Box<PeanoFigure>),
    Transform(TransformFigure<'a>),
    Sokoban(SokobanFigure<'a>),
}

impl Card<'_> {
    /// A labelled gap, which keeps the later cards' numbers as they would have been.
    pub fn gap() -> Self {
        Self(Content::Gap, None)
    }

    /// On an exam, with boxes for this answer.
    pub(crate) fn asking(self, question: Question) -> Self {
        Self(self.0, Some(question))
    }

    fn shape(&self, page: Page<'_>) -> Option<CardShape> {
        match &self.0 {
            Content::Gap => None,
            Content::Peano(builder) => Some(builder.card_shape(page)),
            Content::Transform(builder) => Some(builder.card_shape(page)),
            Content::Sokoban(builder) => Some(builder.card_shape(page)),
        }
    }

    fn still(&self, options: &Options) -> Result<Option<Figure>> {
        match &self.0 {
            Content::Gap => Ok(None),
            Content::Peano(builder) => builder.still(options).map(Some),
            Content::Transform(builder) => builder.still(options).map(Some),
            Content::Sokoban(builder) => builder.still(options).map(Some),
        }
    }
}

impl From<PeanoFigure> for Card<'_> {
    fn from(builder: PeanoFigure) -> Self {
        Self(Content::Peano(Box::new(builder)), None)
    }
}

impl<'a> From<TransformFigure<'a>> for Card<'a> {
    fn from(builder: TransformFigure<'a>) -> Self {
        Self(Content::Transform(builder), None)
    }
}

impl<'a> From<SokobanFigure<'a>> for Card<'a> {
    fn from(builder: SokobanFigure<'a>) -> Self {
        Self(Content::Sokoban(builder), None)
    }
}
