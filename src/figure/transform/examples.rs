//! The seven answers, for the head of an exam and the foot of its key.

use super::diagram::choices;
use super::tiles::{Pose, Tiles, fine_line};
use crate::layout::{Align, Block, Page, TextSize};
use crate::scene::{Item, marks};
use crate::transform::{Pattern, Puzzle, Symmetry};
use crate::wording::Wording;

/// An F has no symmetry of its own, and everyone knows which way it faces.
const LETTER: &str = "@@@@- @---- @@@-- @---- @----";

/// In units of text.
const SIDE: f64 = 48.0;
const GAP: f64 = 8.0;

/// The cross of answer 7, in sides.
const CROSS: f64 = 0.5;

/// A letter, and then what each answer makes of it.
pub(in crate::figure) fn examples(page: Page<'_>) -> Vec<Block<'_>> {
    let puzzle: Puzzle = format!("5 {LETTER} {LETTER}").parse().expect("it is a valid case");
    let (theme, letter) = (page.theme, puzzle.before());
    let (tiles, gap) =
        (Tiles::new(&page, letter.size(), page.beside_text(SIDE)), page.beside_text(GAP));
    let square = (tiles.side(), tiles.side());
    let draw = |pattern: Pattern| {
        let tiles = tiles.clone();
        Block::drawing(square, move |rect| tiles.draw(&pattern, rect.center(), Pose::default()))
    };
    let labelled = |drawing, bold: &str, name: &str| {
        let bold = page.text(bold, page.bold(TextSize::LABEL));
        let name = (!name.is_empty()).then(|| page.text(name, page.plain(TextSize::NOTE)));
        let labels = Block::column([Some(bold), name], 0.0, Align::Centre);
        Block::column([drawing, labels], gap / 2.0, Align::Centre)
    };
    let answer = |(number, name): (u8, _)| {
        let own = Symmetry::ALL.into_iter().filter(|symmetry| symmetry.number() == number);
        let mut forms: Vec<_> = own.map(|symmetry| draw(letter.transformed(symmetry))).collect();
        if forms.is_empty() {
            forms.push(Block::drawing(square, move |rect| {
                let cross = marks::cross(rect.center(), CROSS * rect.width());
                [Item::line(cross, 2.0 * fine_line(&page), theme.muted)]
            }));
        }
        labelled(Block::row(forms, gap, Align::Start), &number.to_string(), name)
    };
    let before = labelled(draw(letter.clone()), page.words.transform.before, "");
    [before].into_iter().chain((1..).zip(choices(page.words)).map(answer)).collect()
}

/// Each answer's number and name.
pub(in crate::figure) fn named_answers(words: &Wording) -> impl Iterator<Item = String> {
    (1..).zip(choices(words)).map(|(number, name)| format!("{number}: {name}"))
}
