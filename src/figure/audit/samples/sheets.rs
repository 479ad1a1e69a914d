//! Seeded sheets, exams and keys.

use super::{Draft, Made, inputs};
use crate::figure::{
    Card, Exam, Question, SheetPlan, Sheets, SokobanFigure, TransformFigure, TransformView,
};
use crate::sokoban::Outcome;

impl Draft {
    pub(super) fn exam(&mut self) -> Made {
        let (cases, is_key) =
            (self.choose(&[2, 6, 12, 20]), self.choose(&["paper", "key"]) == "key");
        let question =
            self.choose(&[Question::Symmetry(5), Question::DoorsFirst, Question::Pushes]);
        let count = cases * self.choose(&[1, 30]);
        let puzzle = inputs::puzzle(&mut self.random, 5);
        let levels = std::iter::repeat_with(|| match question {
            Question::Pushes => inputs::classic(&mut self.random).level().clone(),
            _ => inputs::cat_map(&mut self.random).clone(),
        });
        let levels: Vec<_> =
            levels.filter(|level| level.columns().max(level.rows()) <= 14).take(cases).collect();
        let card = |level| match question {
            Question::Symmetry(_) => {
                Card::from(TransformFigure::new(&puzzle).view(TransformView::Puzzle))
            }
            _ => SokobanFigure::puzzle(level).into(),
        };
        let cards = Vec::from_iter(
            levels.iter().cycle().take(count).map(|level| card(level).asking(question)),
        );
        let sheets = Sheets::auto().exam(Exam { cases, is_key, keeps_variants: false });
        self.require(self.words.exam.variant);
        if !is_key {
            self.require(self.words.exam.name);
            match question {
                Question::Symmetry(_) => self.require_clockwise(),
                _ => self.require("-1"),
            }
            return sheets.pages(&cards, &self.options)?.next().unwrap();
        }
        let answer = if question == Question::DoorsFirst { "2 · 134" } else { "7" };
        self.require(answer);
        let plan = SheetPlan::new(sheets, &cards, &self.options)?;
        let shown = (0..count).find(|rank| plan.ends_page(*rank)).unwrap() + 1;
        plan.key_page(
            0,
            &Vec::from_iter(1..=shown),
            &vec![Some(answer.into()); shown],
            &self.options,
        )
    }

    pub(super) fn sheet(&mut self) -> Made {
        let (sheets, count) = match self.choose(&["auto", "auto", "auto", "2x3", "4x5"]) {
            "auto" => (Sheets::auto(), 6),
            "2x3" => (Sheets::grid(2, 3)?, 6),
            _ => (Sheets::grid(4, 5)?, 20),
        };
        let (mut puzzles, mut levels) = (Vec::new(), Vec::new());
        let kind = self.choose(&["exercises", "key", "maps", "classic", "mixed"]);
        for at in 0..count {
            if ["exercises", "key"].contains(&kind) {
                puzzles.push(inputs::puzzle(&mut self.random, 3 + at % 3));
            } else if kind == "maps" || (kind == "mixed" && at % 2 == 0) {
                let mut maps = std::iter::repeat_with(|| inputs::cat_map(&mut self.random));
                let map = maps.find(|map| map.columns().max(map.rows()) <= 12).unwrap();
                levels.push((map.clone(), map.solve()?));
            } else {
                let mut all = std::iter::repeat_with(|| inputs::classic(&mut self.random));
                let replay = all.find(|replay| replay.level().boxes().len() <= 4).unwrap();
                levels.push((replay.level().clone(), Outcome::Solved(replay)));
            }
        }
        let view = if kind == "key" { TransformView::Diagram } else { TransformView::Puzzle };
        let puzzle_cards =
            puzzles.iter().map(|puzzle| TransformFigure::new(puzzle).view(view).into());
        let level_cards =
            levels.iter().map(|(level, found)| SokobanFigure::outcome(level, found).into());
        let cards: Vec<Card> = puzzle_cards.chain(level_cards).collect();
        let page = sheets.pages(&cards, &self.options)?.next().unwrap();
        // Later cards may be on other pages.
        levels.iter().take(1).for_each(|(_, outcome)| self.require_result(outcome));
        if !puzzles.is_empty() {
            self.require_clockwise();
        }
        self.is_classic = kind == "classic";
        page
    }
}
