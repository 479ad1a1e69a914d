//! A level and its moves, indexed so that any moment is found without playing up to it.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::window::Window;
use crate::layout::{Heading, Summary};
use crate::sokoban::{Fault, InputFormat, Level, Replay, Square, Step};
use crate::wording::Wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    /// Nobody has looked for a solution.
    Untried,
    /// The moves are a solution that was searched for or stored.
    Solution,
    /// The moves were given.
    Solved,
    Unsolved,
    Unsolvable,
    GaveUp,
}

impl Status {
    pub fn of_given(replay: &Replay) -> Self {
        if replay.is_solved() { Self::Solved } else { Self::Unsolved }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveKind {
    Walk,
    Push,
    Door,
}

impl MoveKind {
    pub fn of(step: Step) -> Self {
        match (step.opens_door(), step.pushes()) {
            (true, _) => Self::Door,
            (_, true) => Self::Push,
            _ => Self::Walk,
        }
    }
}

/// A box's first and last squares, and the index of each move that pushes it.
pub(super) struct BoxTrack {
    pub start: Square,
    pub end: Square,
    pub pushes: Vec<usize>,
}

/// Something worth a caption, and which of its kind it is, from 1.
#[derive(Clone, Copy)]
pub(super) enum Event {
    Door(usize, Square),
    /// A box is pushed onto a goal, and stays.
    Delivery(usize),
}

pub(super) struct Story {
    pub level: Level,
    pub steps: Vec<Step>,
    pub status: Status,
    /// The illegal move that comes after the steps.
    pub fault: Option<Fault>,
    /// The square that a losing push leaves its box on.
    pub marked: Option<Square>,
    /// The dead squares, if they are hatched.
    pub dead: Option<BTreeSet<Square>>,
    pub has_trails: bool,
    pub has_coordinates: bool,
    /// Whether a position must tell nothing of the moves after it.
    pub hides_answer: bool,
    /// The tile in pixels, if the user chose it.
    pub tile: Option<f64>,
    /// The part of the level that is worth drawing.
    pub window: Window,
    /// The distance between the two nearest doors, in tiles.
    pub door_spacing: f64,
    puts_moves_first: bool,
    /// In the order of their last pushes, and then those that never move.
    pub boxes: Vec<BoxTrack>,
    pub goals: HashSet<Square>,
    /// Each door, and the index of the move that opens it.
    pub doors: BTreeMap<Square, Option<usize>>,
    /// By the number of moves made when they happen.
    pub events: BTreeMap<usize, Event>,
    /// The indices of the moves that open a door on a cat's map, or that push on a classic level.
    counted: Vec<usize>,
}

impl Story {
    pub fn new(level: &Level, replay: Option<&Replay>, status: Status) -> Self {
        let steps = replay.map_or(Vec::new(), |replay| replay.steps().to_vec());
        let is_cats = level.format() == InputFormat::Judge;
        let counts = if is_cats { Step::opens_door } else { Step::pushes };
        let counted: Vec<_> = (0..steps.len()).filter(|index| counts(steps[*index])).collect();
        let (boxes, goals) = (tracks(level, &steps), level.goals().iter().copied());
        let goals: HashSet<_> = goals.collect();

        let mut doors: BTreeMap<_, _> = level.doors().into_iter().map(|at| (at, None)).collect();
        let events = if is_cats {
            doors.extend(counted.iter().map(|index| (steps[*index].to(), Some(*index))));
            counted
                .iter()
                .zip(1..)
                .map(|(index, nth)| (index + 1, Event::Door(nth, steps[*index].to())))
                .collect()
        } else {
            let delivered = boxes.iter().filter(|track| goals.contains(&track.end));
            let arrivals = delivered.filter_map(|track| track.pushes.last());
            arrivals.zip(1..).map(|(index, nth)| (index + 1, Event::Delivery(nth))).collect()
        };
        Self {
            level: level.clone(),
            steps,
            status,
            fault: None,
            marked: None,
            dead: None,
            has_trails: true,
            has_coordinates: false,
            hides_answer: false,
            tile: None,
            window: Window::of_floor(level),
            door_spacing: door_spacing(&doors),
            puts_moves_first: replay.is_some_and(|replay| replay.puts_moves_first),
            boxes,
            goals,
            doors,
            events,
            counted,
        }
    }

    /// Whether this is the cat's problem, and not a classic level.
    pub fn is_cats(&self) -> bool {
        self.level.format() == InputFormat::Judge
    }

    /// The player, what it pushes, and where to.
    pub fn piece_names(&self, wording: &Wording) -> [&'static str; 3] {
        if self.is_cats() { wording.sokoban.cat_pieces } else { wording.sokoban.classic_pieces }
    }

    pub fn is_given(&self) -> bool {
        matches!(self.status, Status::Solved | Status::Unsolved)
    }

    /// Whether no solution opens fewer doors.
    pub fn has_fewest_doors(&self) -> bool {
        self.status == Status::Solution && !self.puts_moves_first
    }

    pub fn moves(&self) -> usize {
        self.steps.len()
    }

    pub fn moved_boxes(&self) -> &[BoxTrack] {
        &self.boxes[..self.boxes.partition_point(|track| !track.pushes.is_empty())]
    }

    /// All the boxes but those that rest on a goal throughout.
    pub fn boxes_to_deliver(&self) -> usize {
        let rests = |track: &BoxTrack| track.pushes.is_empty() && self.goals.contains(&track.end);
        self.boxes.iter().filter(|track| !rests(track)).count()
    }

    /// Its place among the doors in reading order.
    pub fn door_index(&self, door: Square) -> usize {
        self.doors.range(..door).count()
    }

    /// Doors opened on a cat's map, or pushes on a classic level, within the first `moves`.
    pub fn counted_within(&self, moves: usize) -> usize {
        self.counted.partition_point(|index| *index < moves)
    }

    pub fn player_after(&self, moves: usize) -> Square {
        self.steps[..moves].last().map_or(self.level.player(), |step| step.to())
    }

    pub fn box_after(&self, track: &BoxTrack, moves: usize) -> Square {
        let made = &track.pushes[..track.pushes.partition_point(|index| *index < moves)];
        made.last().map_or(track.start, |latest| pushed_to(self.steps[*latest]))
    }

    /// Both counts after `moves`, in words, the more important first.
    pub fn counts(&self, wording: &Wording, moves: usize) -> [String; 2] {
        let (words, counted) = (&wording.sokoban, self.counted_within(moves));
        match self.is_cats() {
            true => [words.doors(counted), words.moves(moves)],
            false => [words.moves(moves), words.pushes(counted)],
        }
    }

    /// The status in a word or two.
    pub fn status_words(&self, wording: &Wording) -> Option<&'static str> {
        let words = &wording.sokoban;
        match self.status {
            Status::Untried => None,
            Status::Solution | Status::Solved => Some(words.solved),
            Status::Unsolved => Some(words.unsolved),
            Status::Unsolvable => Some(words.unsolvable),
            Status::GaveUp => Some(words.gave_up),
        }
    }

    /// The status with its counts.
    pub fn result(&self, wording: &Wording) -> Option<String> {
        let (words, counted) = (&wording.sokoban, self.counted_within(self.moves()));
        let moves = words.moves(self.moves());
        let other =
            if self.is_cats() { words.doors_opened(counted) } else { words.pushes(counted) };
        match self.status {
            Status::Solution => Some(words.solved_in(moves, other)),
            Status::Solved => Some(words.given_solve(moves, other)),
            Status::Unsolved => Some(words.given_fail(moves, other)),
            _ => self.status_words(wording).map(str::to_owned),
        }
    }

    /// The board, as a phrase for the alt text.
    pub fn description(&self, wording: &Wording) -> String {
        let (words, size) =
            (&wording.sokoban, format!("{} × {}", self.level.columns(), self.level.rows()));
        let board = match self.is_cats() {
            true => words.alt_cat_map(size, words.doors(self.doors.len())),
            false => words.alt_level(size, words.boxes(self.boxes.len())),
        };
        board + &self.dead.as_ref().map_or(String::new(), |dead| words.alt_dead(dead.len()))
    }

    /// What a card says: a failure, the counts after any `moves`, and a title that is no number.
    pub fn summary(&self, wording: &Wording, moves: Option<usize>) -> Summary {
        let (words, mut summary) = (&wording.sokoban, Summary::default());
        summary.title =
            self.level.title().filter(|title| title.parse::<u64>().is_err()).map(Into::into);
        let failure = match self.status {
            _ if self.hides_answer && moves != Some(self.moves()) => None,
            Status::Unsolved => Some([words.unsolved, "×"]),
            Status::Unsolvable => Some([words.unsolvable, "-1"]),
            Status::GaveUp => Some([words.gave_up, "?"]),
            _ => None,
        };
        let names = words.count_names[usize::from(!self.is_cats())];
        let counts = moves.map(|moves| {
            let (whole, counted) = (self.counts(wording, moves), self.counted_within(moves));
            let numbers = if self.is_cats() { [counted, moves] } else { [moves, counted] };
            [whole.join(" · "), numbers.map(|number| number.to_string()).join(" · ")]
        });
        let form = |at: usize| {
            let parts = [failure.map(|forms| forms[at]), counts.as_ref().map(|forms| &*forms[at])];
            parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
        };
        summary.forms = [0, 1].map(form).into_iter().filter(|form| !form.is_empty()).collect();
        summary.key =
            failure.map(|[long, short]| format!("{short}: {long}")).or(moves.map(|_| names.into()));
        summary
    }

    /// Whether the dead squares are all that there is to see.
    fn is_about_dead_squares(&self) -> bool {
        self.dead.is_some() && self.status == Status::Untried
    }

    /// The heading of the game, whatever the level is called.
    pub fn game_heading(&self, wording: &Wording) -> Heading {
        let words = &wording.sokoban;
        let (title, subtitle) = match self.is_cats() {
            _ if self.is_about_dead_squares() => (words.dead_title, words.dead_subtitle),
            true if self.puts_moves_first => (words.cat_title, words.moves_first_subtitle),
            true => (words.cat_title, words.cat_subtitle),
            false => (words.classic_title, words.classic_subtitle),
        };
        Heading::new(title, subtitle)
    }

    pub fn heading(&self, wording: &Wording) -> Heading {
        let (words, Heading { title: own, subtitle, .. }) =
            (&wording.sokoban, self.game_heading(wording));
        let title = match self.level.title() {
            _ if self.is_about_dead_squares() => own,
            // A number alone makes a poor heading.
            Some(number) if number.bytes().all(|byte| byte.is_ascii_digit()) => {
                words.numbered_title(number)
            }
            title => title.unwrap_or(&own).to_owned(),
        };
        Heading::new(title, subtitle)
    }
}

/// Where a push leaves its box.
pub(super) fn pushed_to(step: Step) -> Square {
    step.to().toward(step.direction())
}

/// Doors that are three squares apart, or more, count as infinitely far.
fn door_spacing(doors: &BTreeMap<Square, Option<usize>>) -> f64 {
    let near = |door: &Square| {
        let (row, column) = (door.row(), door.column());
        let rows = (row..row + 3).map(move |own| (own, column.saturating_sub(2)));
        let later = rows.flat_map(move |(own, left)| {
            doors.range(Square::new(own, left)..Square::new(own, column + 3))
        });
        later.map(move |(at, _)| {
            ((at.row() - row) as f64).hypot(at.column().abs_diff(column) as f64)
        })
    };
    doors.keys().flat_map(near).filter(|distance| *distance > 0.0).fold(f64::INFINITY, f64::min)
}

fn tracks(level: &Level, steps: &[Step]) -> Vec<BoxTrack> {
    let unmoved = |&start| BoxTrack { start, end: start, pushes: Vec::new() };
    let mut boxes: Vec<BoxTrack> = level.boxes().iter().map(unmoved).collect();
    let mut standing: HashMap<Square, usize> = level.boxes().iter().copied().zip(0..).collect();
    for (index, step) in steps.iter().enumerate() {
        if let Some(pushed) = standing.remove(&step.to()) {
            boxes[pushed].pushes.push(index);
            boxes[pushed].end = pushed_to(*step);
            standing.insert(pushed_to(*step), pushed);
        }
    }
    boxes.sort_by_key(|track| track.pushes.last().copied().unwrap_or(usize::MAX));
    boxes
}
