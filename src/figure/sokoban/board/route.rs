//! Moves as trails: which stretch lies on which square, and when.

use std::collections::{HashMap, HashSet};

use super::Board;
use super::trail::{FADES, Leg, PARTS, Piece, Stretch};
use crate::scene::Item;
use crate::sokoban::{Square, Step};

/// A replay's trail fades away over this many moves; a longer one would be a tangle.
pub(in crate::figure::sokoban) const TAIL: usize = FADES as usize;

/// A walk can be followed if it enters its squares no more often than this, on average.
const MOST_VISITS: f64 = 1.3;

pub(in crate::figure::sokoban) fn is_tangled(steps: &[Step]) -> bool {
    let squares: HashSet<_> = steps.iter().flat_map(|step| [step.from(), step.to()]).collect();
    (steps.len() + 1) as f64 > MOST_VISITS * squares.len().max(1) as f64
}

/// What is drawn on the floor. Doors lie between its two layers.
#[derive(Default)]
pub(in crate::figure::sokoban) struct Trails {
    pub under: Vec<Item>,
    pub line: Vec<Item>,
}

/// Some consecutive moves, ready to be drawn.
pub(in crate::figure::sokoban) struct Route {
    steps: Vec<Step>,
    legs: Vec<Leg>,
    /// A step after a turn has an arrow, unless a recent one already lies between its two squares.
    arrows: Vec<bool>,
}

impl Route {
    /// Steps count as doubling back when they are at most `memory` moves apart.
    pub fn new(steps: &[Step], memory: usize) -> Self {
        let (mut latest, mut doubles) =
            (HashMap::<(Square, Square), usize>::new(), vec![false; steps.len()]);
        for (index, step) in steps.iter().enumerate() {
            if let Some(&back) =
                latest.get(&(step.to(), step.from())).filter(|back| index - **back <= memory)
            {
                (doubles[back], doubles[index]) = (true, true);
            }
            latest.insert((step.from(), step.to()), index);
        }
        // A straight run keeps one lane.
        let mut legs = Vec::with_capacity(steps.len());
        for run in steps.chunk_by(|a, b| a.direction() == b.direction()) {
            let shifts = doubles[legs.len()..][..run.len()].contains(&true);
            legs.extend(run.iter().map(|step| (step.direction(), shifts)));
        }
        let mut marked = HashMap::new();
        let has_arrow = |(index, step): (usize, &Step)| {
            let edge = (step.from().min(step.to()), step.from().max(step.to()));
            let turns = index > 0 && steps[index - 1].direction() != step.direction();
            let has_arrow =
                turns && marked.get(&edge).is_none_or(|earlier| index - earlier > memory);
            marked.extend(has_arrow.then_some((edge, index)));
            has_arrow
        };
        Self {
            steps: steps.to_vec(),
            legs,
            arrows: steps.iter().enumerate().map(has_arrow).collect(),
        }
    }

    /// The bands of the boxes and the line of the player.
    pub fn whole(&self, board: &Board) -> Trails {
        let mut drawn = HashSet::new();
        let mut place = |(square, stretch)| {
            let piece = Piece { stretch, parts: PARTS, fade: 0 };
            drawn.insert((square, stretch)).then(|| placed(board, square, piece)).flatten()
        };
        let pushes = self.steps.iter().filter(|step| step.pushes());
        let bands = pushes.map(|step| (step.to(), Stretch::Band(step.direction())));
        Trails {
            under: bands.filter_map(&mut place).collect(),
            line: (0..=self.steps.len()).filter_map(|at| place(self.line_at(at)?)).collect(),
        }
    }

    /// The end of the player's line at `time`, in moves from the start of the route.
    pub fn tail(&self, board: &Board, time: f64) -> Trails {
        let newest = time.round() as usize;
        let piece = |index: usize| {
            let (square, stretch) = self.line_at(index)?;
            // The player is on a square from half a move before its middle to half a move after.
            let [enters, leaves] =
                [-0.5, 0.5].map(|half| (index as f64 + half).clamp(0.0, self.steps.len() as f64));
            let share = ((time - enters) / (leaves - enters)).clamp(0.0, 1.0);
            let parts = (share * f64::from(PARTS)).round() as u8;
            let piece = Piece { stretch, parts, fade: (newest - index) as u8 };
            placed(board, square, piece).filter(|_| parts > 0)
        };
        let line = ((newest + 1).saturating_sub(TAIL)..=newest).filter_map(piece).collect();
        Trails { under: Vec::new(), line }
    }

    /// The square on which the player is after `moves` moves, and the line across it.
    fn line_at(&self, moves: usize) -> Option<(Square, Stretch)> {
        let square = self.steps.get(moves).map_or(self.steps.last()?.to(), |step| step.from());
        let stretch = Stretch::Line {
            from: moves.checked_sub(1).map(|before| self.legs[before]),
            to: self.legs.get(moves).copied(),
            has_arrow: self.arrows.get(moves) == Some(&true),
        };
        Some((square, stretch))
    }
}

fn placed(board: &Board, square: Square, piece: Piece) -> Option<Item> {
    board
        .window
        .contains(square)
        .then(|| board.pieces.trails.sprite(piece).at(board.rect(square).origin()))
}
