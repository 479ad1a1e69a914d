//! An exam is a job of puzzles on sheets, and its key is the same job's answers.

use super::case::Subject;
use super::case_id::CaseId;
use super::options::{Command, Job, Key};
use super::record::Record;
use crate::figure::{Exam, Question, Sheets, Steps, TransformView};
use crate::sokoban::{InputFormat, Optimize};

impl Job {
    /// Sets the options that `--exam` stands for.
    pub(super) fn imply_exam(&mut self) {
        if !self.has(Key::Exam) {
            return;
        }
        self.sheet.get_or_insert(Sheets::auto());
        let is_sokoban = self.command == Command::Sokoban;
        self.step = (is_sokoban && !self.key).then_some(Steps::One(0));
        self.transform_view = (!is_sokoban).then_some(TransformView::Puzzle);
        // A key must be exact, which a stored solution need not be. As a default, this passes over
        // a judge's map.
        if is_sokoban && self.optimize.is_none() {
            self.optimize = Some(Optimize::Pushes);
            self.inherited.push(Key::Optimize);
        }
    }

    fn paper_size(&self) -> Option<usize> {
        self.exam.map(|cases| usize::try_from(cases.get()).unwrap_or(usize::MAX))
    }

    /// For the cases with these `numbers`. Whole papers that are picked keep their variants, so that
    /// one can be printed again.
    pub(super) fn exam_of(&self, numbers: &[usize]) -> Option<Exam> {
        let cases = self.paper_size()?;
        let is_whole = |paper: &[usize]| {
            (paper[0] - 1).is_multiple_of(cases) && paper[paper.len() - 1] - paper[0] == cases - 1
        };
        let keeps_variants = self.has(Key::Case) && numbers.chunks(cases).all(is_whole);
        Some(Exam { cases, is_key: self.key, keeps_variants })
    }

    pub(super) fn question(&self, subject: &Subject) -> Option<Question> {
        let counts_moves = self.optimize == Some(Optimize::Moves);
        let question = match subject {
            Subject::Curve(_) => return None,
            Subject::Puzzle(puzzle) => Question::Symmetry(puzzle.before().size()),
            Subject::Level(level, _) => match level.format() {
                InputFormat::Judge if counts_moves && self.owns(Key::Optimize) => {
                    Question::MovesFirst
                }
                InputFormat::Judge => Question::DoorsFirst,
                InputFormat::Classic if counts_moves => Question::Moves,
                InputFormat::Classic => Question::Pushes,
            },
        };
        self.has(Key::Exam).then_some(question)
    }

    /// What a student should write for a case. One that failed has nothing.
    pub(super) fn key_entry(&self, record: &Record) -> Option<String> {
        match (record.doors, record.moves.zip(record.pushes)) {
            (Some(doors), Some((moves, _))) => Some(format!("{doors} · {moves}")),
            (_, Some((moves, _))) if self.optimize == Some(Optimize::Moves) => {
                Some(moves.to_string())
            }
            (_, Some((_, pushes))) => Some(pushes.to_string()),
            _ => record.answer.clone(),
        }
    }

    /// A warning for the last case, if the cases do not fill its paper.
    pub(super) fn short_paper(&self, id: &CaseId) -> Option<String> {
        let cases = self.paper_size().filter(|_| id.rank + 1 == id.count)?;
        let left = id.count % cases;
        (left > 0).then(|| format!("the last paper has only {left} of its {cases} cases"))
    }
}
