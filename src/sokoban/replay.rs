//! The rules, and the record of moves played under them.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Direction, Fault, Level, Moves, Obstacle, Square, Tile};
use crate::error::{Error, Result};

/// One legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    direction: Direction,
    from: Square,
    pushes: bool,
    opens_door: bool,
}

impl Step {
    /// The way the player goes.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// The player's square before the move.
    pub fn from(self) -> Square {
        self.from
    }

    /// The player's square after the move.
    pub fn to(self) -> Square {
        self.from.toward(self.direction)
    }

    /// Whether a box stood on [`to`](Self::to) and goes one square further.
    pub fn pushes(self) -> bool {
        self.pushes
    }

    /// Whether [`to`](Self::to) was a closed door.
    pub fn opens_door(self) -> bool {
        self.opens_door
    }
}

/// Legal moves from the start of a level. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Replay {
    level: Level,
    steps: Arc<[Step]>,
    solved: bool,
    /// Whether a search of a judge's map put moves before doors to find it.
    pub(crate) puts_moves_first: bool,
}

impl Replay {
    pub(super) fn new(level: &Level, directions: &[Direction]) -> Result<Self> {
        match Self::up_to_fault(level, directions) {
            (replay, None) => Ok(replay),
            (_, Some(fault)) => Err(fault.into_error(level.format())),
        }
    }

    pub(super) fn up_to_fault(level: &Level, directions: &[Direction]) -> (Self, Option<Fault>) {
        let mut game = Game::new(level);
        let fault = directions.iter().try_for_each(|direction| game.play(*direction)).err();
        (game.into_replay(), fault)
    }

    /// The level that is played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The moves in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The number of moves, pushes included.
    pub fn moves(&self) -> usize {
        self.steps.len()
    }

    /// The number of moves that push a box.
    pub fn pushes(&self) -> usize {
        self.steps.iter().filter(|step| step.pushes).count()
    }

    /// The number of doors opened.
    pub fn doors(&self) -> usize {
        self.steps.iter().filter(|step| step.opens_door).count()
    }

    /// Whether at the end every box is on a goal and every goal holds a box.
    pub fn is_solved(&self) -> bool {
        self.solved
    }

    /// The moves as `lurd`, with pushes in upper case.
    pub fn lurd(&self) -> String {
        let letter = |step: &Step| match step.pushes {
            true => step.direction.letter().to_ascii_uppercase(),
            false => step.direction.letter(),
        };
        self.steps.iter().map(letter).map(char::from).collect()
    }
}

/// What came of the lists of moves stored with a level.
pub(crate) struct Stored {
    pub replay: Option<Replay>,
    pub warnings: Vec<Error>,
}

impl Level {
    /// The first stored list of moves that solves the level, up to the winning move.
    ///
    /// ```
    /// let level: gridreel::sokoban::Level = "6#|#@-$.#|6#\nSolution\nrrl".parse()?;
    /// assert_eq!(level.stored_solution().unwrap().lurd(), "rR");
    /// # Ok::<(), gridreel::Error>(())
    /// ```
    pub fn stored_solution(&self) -> Option<Replay> {
        self.try_stored_moves().replay
    }

    /// The stored solution, or else what is wrong with the first list that was meant as one.
    pub(crate) fn try_stored_moves(&self) -> Stored {
        let (mut game, mut warning) = (Game::new(self), None);
        for list in self.move_lists() {
            let Err(fault) = list.directions().and_then(|moves| game.play_to_win(&moves)) else {
                let warnings = list.warnings().cloned().collect();
                return Stored { replay: Some(game.into_replay()), warnings };
            };
            if warning.is_none() && list.is_meant {
                let message = format!("the stored solution is not used: {}", fault.message());
                let line = fault.position().map_or(list.line, |at| at.line());
                warning = Some(Error::input(message).on_line(Some(line)));
            }
            game.rewind();
        }
        Stored { replay: None, warnings: warning.into_iter().collect() }
    }

    /// Plays all the moves from the start, whether or not they solve the level.
    ///
    /// ```
    /// let level: gridreel::sokoban::Level = "6#|#@-$.#|6#".parse()?;
    /// assert!(level.replay(&"2r".parse()?)?.is_solved());
    /// let refusal = level.replay(&"ru".parse()?).unwrap_err();
    /// assert_eq!(refusal.message(), "move 2 (up) walks into a wall at row 1, column 3");
    /// # Ok::<(), gridreel::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// An illegal move, with its number, the reason and the square.
    pub fn replay(&self, moves: &Moves) -> Result<Replay> {
        Replay::new(self, moves.directions())
    }

    pub(crate) fn is_solved_by(&self, moves: &Moves) -> bool {
        self.replay(moves).is_ok_and(|replay| replay.is_solved())
    }

    /// The moves that are left if a blocked one does nothing.
    pub(crate) fn without_blocked(&self, moves: &Moves) -> Moves {
        let mut game = Game::new(self);
        Moves::new(
            moves.directions().iter().copied().filter(|way| game.play(*way).is_ok()).collect(),
        )
    }
}

/// A level being played.
struct Game<'a> {
    level: &'a Level,
    boxes: BTreeSet<Square>,
    open_doors: BTreeSet<Square>,
    boxes_on_goals: usize,
    steps: Vec<Step>,
}

impl<'a> Game<'a> {
    fn new(level: &'a Level) -> Self {
        let on_goal = |square: &&Square| level.goals().binary_search(square).is_ok();
        Self {
            level,
            boxes: level.boxes().iter().copied().collect(),
            open_doors: BTreeSet::new(),
            boxes_on_goals: level.boxes().iter().filter(on_goal).count(),
            steps: Vec::new(),
        }
    }

    fn is_solved(&self) -> bool {
        self.boxes_on_goals == self.boxes.len().max(self.level.goals().len())
    }

    /// Only a push wins, so a level that starts solved is played until it is solved again.
    fn play_to_win(&mut self, directions: &[Direction]) -> Result<()> {
        for direction in directions {
            self.play(*direction).map_err(|fault| fault.into_error(self.level.format()))?;
            if self.is_solved() && self.steps.last().is_some_and(|step| step.pushes) {
                return Ok(());
            }
        }
        let unsolved =
            || Error::input(format!("it ends unsolved, after move {}", directions.len()));
        self.is_solved().then_some(()).ok_or_else(unsolved)
    }

    /// Makes a move, or says what is wrong with it and changes nothing.
    fn play(&mut self, direction: Direction) -> std::result::Result<(), Fault> {
        let from = self.steps.last().map_or(self.level.player(), |step| step.to());
        let to = from.toward(direction);
        let (tile, pushes) = (self.level.tile(to), self.boxes.contains(&to));
        let (mover, target) = if pushes { (to, to.toward(direction)) } else { (from, to) };
        let obstacle = match self.level.tile(target) {
            Tile::Outside => Some(Obstacle::Edge),
            Tile::Wall => Some(Obstacle::Wall),
            Tile::Door if pushes && !self.open_doors.contains(&target) => {
                Some(Obstacle::ClosedDoor)
            }
            _ => self.boxes.contains(&target).then_some(Obstacle::Box),
        };
        if let Some(obstacle) = obstacle {
            let number = self.steps.len() + 1;
            return Err(Fault { number, direction, is_push: pushes, from: mover, obstacle });
        } else if pushes {
            self.move_box(to, target);
        }
        let opens_door = tile == Tile::Door && self.open_doors.insert(to);
        self.steps.push(Step { direction, from, pushes, opens_door });
        Ok(())
    }

    /// Goes back to the start, at a cost that follows the moves and not the board.
    fn rewind(&mut self) {
        while let Some(step) = self.steps.pop() {
            if step.pushes {
                self.move_box(step.to().toward(step.direction), step.to());
            }
        }
        self.open_doors.clear();
    }

    fn into_replay(self) -> Replay {
        let (level, solved) = (self.level.clone(), self.is_solved());
        Replay { level, solved, steps: self.steps.into(), puts_moves_first: false }
    }

    fn move_box(&mut self, from: Square, to: Square) {
        let goals_on = |square| usize::from(self.level.goals().binary_search(&square).is_ok());
        self.boxes_on_goals = self.boxes_on_goals + goals_on(to) - goals_on(from);
        self.boxes.remove(&from);
        self.boxes.insert(to);
    }
}
