//! What a record says of a level: its moves, its answer line and its verdict.

use super::marks::Mark;
use super::record::{Record, Status};
use crate::sokoban::{Answer, Comparison, InputFormat, Loss, Outcome, Replay, Verdict};

impl Record {
    pub(super) fn set_replay(&mut self, replay: &Replay) {
        self.answer = Some(replay_line(replay));
        self.status = Some(if replay.is_solved() { Status::Solved } else { Status::Unsolved });
        [self.doors, self.moves, self.pushes] = counts(replay);
        self.solution = Some(replay.lurd());
    }

    pub(super) fn set_outcome(&mut self, outcome: &Outcome) {
        match outcome {
            Outcome::Solved(replay) => self.set_replay(replay),
            _ => {
                (self.answer, self.status) = (Some(outcome_line(outcome)), Some(Status::Unsolvable))
            }
        }
    }

    fn set_best(&mut self, best: &Outcome) {
        (self.best, self.best_counts) = (Some(outcome_line(best)), best.replay().map(counts));
    }

    /// For a submitted answer without moves.
    pub(super) fn set_answer(&mut self, answer: &Answer, best: &Outcome) {
        self.set_best(best);
        let mark = |is_true| if is_true { Mark::Compared(Verdict::Best) } else { Mark::Wrong };
        self.verdict = answer.is_true(best).map(mark);
        match answer {
            &Answer::Counts([doors, moves], is_solved) => {
                (self.doors, self.moves) = (Some(doors), Some(moves));
                self.answer =
                    Some(format!("{doors} {moves}{}", if is_solved { "" } else { " unsolved" }));
            }
            Answer::Unsolvable => self.answer = Some("-1".into()),
            Answer::Unreadable(error) => {
                (self.verdict, self.note) = (Some(Mark::Unreadable), Some(error.to_string()))
            }
            Answer::Missing | Answer::Moves(_) => self.verdict = Some(Mark::Missing),
        }
    }

    pub(super) fn set_comparison(&mut self, comparison: &Comparison) {
        self.set_best(comparison.best());
        (self.verdict, self.lost) =
            (Some(Mark::of(comparison)), comparison.loss.as_ref().map(Loss::number));
        match comparison.fault {
            Some(fault) => {
                self.answer = Some(format!("illegal {}", fault.number));
                (self.status, self.illegal) = (Some(Status::Unsolved), Some(fault.number));
            }
            None => self.set_replay(comparison.given()),
        }
    }
}

/// Doors, where a level can have any, moves and pushes.
fn counts(replay: &Replay) -> [Option<usize>; 3] {
    let has_doors = replay.level().format() == InputFormat::Judge;
    [has_doors.then(|| replay.doors()), Some(replay.moves()), Some(replay.pushes())]
}

fn replay_line(replay: &Replay) -> String {
    let (moves, end) = (replay.moves(), if replay.is_solved() { "" } else { " unsolved" });
    match replay.level().format() {
        InputFormat::Judge => format!("{} {moves}{end}", replay.doors()),
        _ if moves == 0 => format!("0 0 -{end}"),
        _ => format!("{moves} {} {}{end}", replay.pushes(), replay.lurd()),
    }
}

fn outcome_line(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Solved(replay) => replay_line(replay),
        Outcome::Unsolvable => "-1".into(),
        Outcome::GaveUp => "?".into(),
    }
}
