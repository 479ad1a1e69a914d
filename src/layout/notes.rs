//! Notes that give way by rank, and the set of them that a page shows.

use kurbo::Size;

use super::{Align, Block};

/// How much a note matters, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    /// Takes only room that is left over.
    Spare,
    /// Worth a slightly smaller drawing.
    Extra,
    /// Worth a much smaller one, if that stays legible.
    Useful,
    /// Leaving it out earns a warning.
    Required,
}

/// One thing to say, in ever shorter forms of ever higher rank.
#[derive(Default)]
pub(crate) struct Note<'a>(Vec<(Rank, Block<'a>)>);

impl<'a> Note<'a> {
    pub fn new(rank: Rank, block: impl Into<Option<Block<'a>>>) -> Self {
        Self::default().or(rank, block)
    }

    /// With a shorter form, if there is one.
    pub fn or(mut self, rank: Rank, block: impl Into<Option<Block<'a>>>) -> Self {
        self.0.extend(block.into().map(|block| (rank, block)));
        self
    }

    fn is_required(&self) -> bool {
        self.0.iter().any(|(rank, _)| *rank == Rank::Required)
    }
}

impl<'a> FromIterator<(Rank, Block<'a>)> for Note<'a> {
    fn from_iter<I: IntoIterator<Item = (Rank, Block<'a>)>>(forms: I) -> Self {
        Self(forms.into_iter().collect())
    }
}

/// For each note, the form that is shown.
pub(super) type Choice = Vec<Option<usize>>;

/// A view's notes at one width. The first is its heading, and the second its lead.
pub(super) struct Notes<'a> {
    pub all: Vec<Note<'a>>,
    /// The width of the heading, and of the rest.
    pub widths: [f64; 2],
    /// Between notes, across and down.
    pub gap: Size,
    /// Below the heading, below the lead, and above the rest.
    pub margins: [f64; 3],
}

impl<'a> Notes<'a> {
    /// The forms of a note that are not too wide, each with its position and its rank.
    fn forms(&self, note: usize) -> impl Iterator<Item = (usize, Rank)> {
        let (forms, width) = (self.all[note].0.iter().enumerate(), self.widths[note.min(1)]);
        let fitting = forms.filter(move |(_, (_, block))| block.size.width <= width + 1.0);
        fitting.map(|(form, (rank, _))| (form, *rank))
    }

    /// The least that says all that ranks at `level` or above; `None` if a required note is too wide.
    /// Without a level, nothing is shown.
    pub fn least(&self, level: Option<Rank>) -> Option<Choice> {
        let choose = |note: usize| {
            let ranked = self.forms(note).filter(|(_, rank)| level.is_some_and(|at| *rank >= at));
            let form = ranked.reduce(|kept, next| if next.1 == kept.1 { next } else { kept });
            let is_lost = form.is_none() && level.is_some() && self.all[note].is_required();
            (!is_lost).then_some(form.map(|(form, _)| form))
        };
        (0..self.all.len()).map(choose).collect()
    }

    /// Gives notes fuller forms, by rank and down to `lowest`, for as long as the choice `fits`.
    pub fn fill(&self, choice: &mut Choice, lowest: Rank, fits: impl Fn(&Choice) -> bool) {
        for level in [Rank::Required, Rank::Useful, Rank::Extra, Rank::Spare] {
            // The heading comes last, since an answer matters more.
            for note in (1..self.all.len()).chain([0]).filter(|_| level >= lowest) {
                let before = choice[note];
                let is_fuller = |form: &usize| before.is_none_or(|before| *form < before);
                let ranked = self.forms(note).filter(|(_, rank)| *rank >= level);
                let fitting = ranked.map(|(form, _)| form).filter(is_fuller).find(|form| {
                    choice[note] = Some(*form);
                    fits(choice)
                });
                choice[note] = fitting.or(before);
            }
        }
    }

    /// Whether a note other than the heading is required and left out.
    pub fn has_lost(&self, choice: &Choice) -> bool {
        self.all.iter().zip(choice).skip(1).any(|(note, form)| form.is_none() && note.is_required())
    }

    /// The height of the heading and of all else, with their margins.
    pub fn heights(&self, choice: &Choice) -> [f64; 2] {
        let shown = self.all.iter().zip(choice);
        let blocks = shown.map(|(note, form)| form.map(|form| note.0[form].1.outline()));
        let mut margins = self.margins.into_iter();
        let [heading, lead, rest] = arranged(blocks, self.widths[1], self.gap).map(|block| {
            block.zip(margins.next()).map_or(0.0, |(block, margin)| block.size.height + margin)
        });
        [heading, lead + rest]
    }

    /// The heading, the lead and the rest.
    pub fn into_blocks(self, choice: &Choice) -> [Option<Block<'a>>; 3] {
        let shown = self.all.into_iter().zip(choice);
        let blocks = shown.map(|(mut note, form)| form.map(|form| note.0.swap_remove(form).1));
        arranged(blocks, self.widths[1], self.gap)
    }
}

/// The first two by themselves, and the rest in rows. Notes that share a row are spread across it.
fn arranged<'a>(
    mut blocks: impl Iterator<Item = Option<Block<'a>>>,
    width: f64,
    gap: Size,
) -> [Option<Block<'a>>; 3] {
    let [heading, lead] = [(); 2].map(|()| blocks.next().flatten());
    let rows = Block::wrapped(blocks.flatten(), width, gap.width);
    let spread = |row: Vec<Block<'a>>| {
        let spare = width - row.iter().map(|block| block.size.width).sum::<f64>();
        let gap = spare / (row.len() - 1).max(1) as f64;
        Block::row(row, gap, Align::Baseline)
    };
    let is_empty = rows.is_empty();
    let rest = Block::column(rows.into_iter().map(spread), gap.height, Align::Start);
    [heading, lead, (!is_empty).then_some(rest)]
}
