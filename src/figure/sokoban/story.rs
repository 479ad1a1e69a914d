//! A level and its moves, indexed so that any moment is found without playing up to it.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::figure::wording::Wording;
use crate::sokoban::{InputFormat, Level, Replay, Square, Step, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// Nobody has looked for a solution.
    Untried,
    /// The moves are a search's own.
    Best,
    Solved,
    Unsolved,
    Unsolvable,
    GaveUp,
}

/// How much of a story one board shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Showing {
    /// The level with no moves.
    Start,
    /// The start, with the whole route.
    Route,
    Step(usize),
    Replay,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveKind {
    Walk,
    Push,
    Door,
}

impl MoveKind {
    pub const ALL: [Self; 3] = [Self::Walk, Self::Push, Self::Door];

    pub fn of(step: Step) -> Self {
        match (step.opens_door(), step.pushes()) {
            (true, _) => Self::Door,
            (_, true) => Self::Push,
            _ => Self::Walk,
        }
    }
}

/// A box's first square, and the index of each move that pushes it.
pub(super) struct BoxTrack {
    pub start: Square,
    pub pushes: Vec<usize>,
}

pub(super) struct Story {
    pub level: Level,
    pub steps: Vec<Step>,
    pub verdict: Verdict,
    pub has_trails: bool,
    pub boxes: Vec<BoxTrack>,
    pub goals: HashSet<Square>,
    /// Each door, and the index of the move that opens it.
    pub doors: BTreeMap<Square, Option<usize>>,
    /// The indices of the moves that open a door on a cat's map, or that push on a classic level.
    counted: Vec<usize>,
}

impl Story {
    pub fn new(level: &Level, replay: Option<&Replay>, verdict: Verdict, has_trails: bool) -> Self {
        let steps = replay.map_or(Vec::new(), |replay| replay.steps().to_vec());
        let mut boxes: Vec<BoxTrack> =
            level.boxes().iter().map(|&start| BoxTrack { start, pushes: Vec::new() }).collect();
        let mut standing: HashMap<Square, usize> = level.boxes().iter().copied().zip(0..).collect();
        let doors = level.squares().filter(|square| level.tile(*square) == Tile::Door);
        let mut doors: BTreeMap<_, _> = doors.map(|square| (square, None)).collect();
        for (index, step) in steps.iter().enumerate() {
            if let Some(pushed) = standing.remove(&step.to()) {
                boxes[pushed].pushes.push(index);
                standing.insert(step.to().toward(step.direction()), pushed);
            }
            if step.opens_door() {
                doors.insert(step.to(), Some(index));
            }
        }
        let counts =
            if level.format() == InputFormat::Judge { Step::opens_door } else { Step::pushes };
        let counted = (0..steps.len()).filter(|index| counts(steps[*index])).collect();
        let goals = level.goals().iter().copied().collect();
        Self { level: level.clone(), steps, verdict, has_trails, boxes, goals, doors, counted }
    }

    /// Whether this is the cat's problem, and not a classic level.
    pub fn is_cats(&self) -> bool {
        self.level.format() == InputFormat::Judge
    }

    pub fn moves(&self) -> usize {
        self.steps.len()
    }

    /// Doors opened on a cat's map, or pushes on a classic level, within the first `moves`.
    pub fn counted_within(&self, moves: usize) -> usize {
        self.counted.partition_point(|index| *index < moves)
    }

    /// Both counts after `moves`, in words, the more important first.
    pub fn counts(&self, wording: &Wording, moves: usize) -> [String; 2] {
        let (words, counted) = (&wording.sokoban, self.counted_within(moves));
        match self.is_cats() {
            true => [words.doors(counted), words.moves(moves)],
            false => [words.moves(moves), words.pushes(counted)],
        }
    }

    /// The verdict in a word or two.
    pub fn status(&self, wording: &Wording) -> Option<&'static str> {
        let words = &wording.sokoban;
        match self.verdict {
            Verdict::Untried => None,
            Verdict::Best | Verdict::Solved => Some(words.solved),
            Verdict::Unsolved => Some(words.unsolved),
            Verdict::Unsolvable => Some(words.unsolvable),
            Verdict::GaveUp => Some(words.gave_up),
        }
    }

    /// The verdict with its counts.
    pub fn result(&self, wording: &Wording) -> Option<String> {
        let (words, counted) = (&wording.sokoban, self.counted_within(self.moves()));
        let moves = words.moves(self.moves());
        let other =
            if self.is_cats() { words.doors_opened(counted) } else { words.pushes(counted) };
        match self.verdict {
            Verdict::Best | Verdict::Solved => Some(words.solved_in(moves, other)),
            Verdict::Unsolved => Some(words.unsolved_after(moves, other)),
            _ => self.status(wording).map(str::to_owned),
        }
    }

    /// What has just happened after `moves` moves: the start, the latest move, or the verdict.
    pub fn caption(&self, wording: &Wording, moves: usize) -> String {
        match moves.checked_sub(1) {
            _ if moves == self.moves() => self.status(wording).unwrap_or_default().to_owned(),
            Some(index) => self.action(wording, index),
            None => wording.sokoban.at_start.to_owned(),
        }
    }

    /// What move `index` does.
    fn action(&self, wording: &Wording, index: usize) -> String {
        let (words, step) = (&wording.sokoban, self.steps[index]);
        match MoveKind::of(step) {
            MoveKind::Door => words.opens_door(self.counted_within(index + 1)),
            MoveKind::Push => words.pushing[step.direction() as usize].to_owned(),
            MoveKind::Walk => words.walks[step.direction() as usize].to_owned(),
        }
    }

    /// The board, as a phrase for the alt text.
    pub fn description(&self, wording: &Wording) -> String {
        let (words, size) =
            (&wording.sokoban, format!("{} × {}", self.level.columns(), self.level.rows()));
        match self.is_cats() {
            true => words.alt_cat_map(size, words.doors(self.doors.len())),
            false => words.alt_level(size, words.boxes(self.boxes.len())),
        }
    }

    pub fn heading(&self, wording: &Wording) -> (String, String) {
        let words = &wording.sokoban;
        let (own, subtitle) = match self.is_cats() {
            true => (words.cat_title, words.cat_subtitle),
            false => (words.classic_title, words.classic_subtitle),
        };
        let title = match self.level.title() {
            // A number alone makes a poor heading.
            Some(number) if number.bytes().all(|byte| byte.is_ascii_digit()) => {
                words.numbered_title(number)
            }
            title => title.unwrap_or(own).to_owned(),
        };
        (title, subtitle.to_owned())
    }
}
