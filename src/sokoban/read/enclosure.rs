//! Which floor of a classic board is inside its walls.

use super::line::{is_box, is_goal};
use crate::sokoban::{Square, Tile};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Border,
    Wall,
    Open,
    /// A box on a goal, which may stand in for the outer wall.
    Settled,
    /// Connected to the border.
    Exposed,
    Inside,
}

/// The grid with a border around it.
#[derive(Clone)]
pub(super) struct Enclosure {
    width: usize,
    cells: Vec<Cell>,
    /// The boxes and goals that a solution must reach.
    unsettled: Vec<usize>,
}

impl Enclosure {
    pub fn new(rows: usize, columns: usize) -> Self {
        let width = columns + 2;
        let mut cells = vec![Cell::Border; (rows + 2) * width];
        for row in cells.chunks_mut(width).skip(1).take(rows) {
            row[1..=columns].fill(Cell::Open);
        }
        Self { width, cells, unsettled: Vec::new() }
    }

    fn index(&self, square: Square) -> usize {
        (square.row() + 1) * self.width + square.column() + 1
    }

    pub fn lay(&mut self, square: Square, symbol: u8) {
        let index = self.index(square);
        self.cells[index] = match symbol {
            b'#' => Cell::Wall,
            _ if is_box(symbol) && is_goal(symbol) => Cell::Settled,
            _ => Cell::Open,
        };
        if is_box(symbol) != is_goal(symbol) {
            self.unsettled.push(index);
        }
    }

    fn neighbours(&self, index: usize) -> [usize; 4] {
        [index - self.width, index + self.width, index - 1, index + 1]
    }

    fn is_at_border(&self, index: usize) -> bool {
        self.neighbours(index).iter().any(|&next| self.cells[next] == Cell::Border)
    }

    /// Paints what is connected to the seeds through cells of the given kinds, nearest first.
    fn flood(&mut self, mut reached: Vec<usize>, through: &[Cell], paint: Cell) -> Vec<usize> {
        reached.iter().for_each(|&seed| self.cells[seed] = paint);
        let mut done = 0;
        while let Some(&index) = reached.get(done) {
            done += 1;
            for next in self.neighbours(index) {
                if through.contains(&self.cells[next]) {
                    self.cells[next] = paint;
                    reached.push(next);
                }
            }
        }
        reached
    }

    fn expose(&mut self) {
        let is_exposed =
            |&index: &usize| self.cells[index] == Cell::Open && self.is_at_border(index);
        let exposed = (0..self.cells.len()).filter(is_exposed).collect();
        self.flood(exposed, &[Cell::Open], Cell::Exposed);
    }

    /// The exposed cells in a straight line after `from`, and whether they reach the border.
    fn ray(&self, from: usize, step: isize) -> (Vec<usize>, bool) {
        let (mut passed, mut next) = (Vec::new(), from.wrapping_add_signed(step));
        while self.cells[next] == Cell::Exposed {
            passed.push(next);
            next = next.wrapping_add_signed(step);
        }
        (passed, self.cells[next] == Cell::Border)
    }

    /// Whether the open air lies that way. A recess in the outer wall never narrows on the way
    /// out, but a room with a hole in its wall does.
    fn leads_outside(&self, from: usize, step: isize, across: isize) -> bool {
        let breadth = |index| match (self.ray(index, across), self.ray(index, -across)) {
            ((one, false), (other, false)) => one.len() + other.len(),
            _ => usize::MAX,
        };
        let (way, is_clear) = self.ray(from, step);
        let breadths: Vec<usize> = way.into_iter().map(breadth).collect();
        breadths.first() == Some(&usize::MAX) || (is_clear && breadths.is_sorted())
    }

    /// The grid with the outside shut out at `door`, if that is a doorway in the outer wall.
    fn shut_at(&self, door: usize) -> Option<Self> {
        let mut shut = self.clone();
        shut.cells
            .iter_mut()
            .filter(|cell| **cell == Cell::Exposed)
            .for_each(|cell| *cell = Cell::Open);
        shut.cells[door] = Cell::Inside;
        shut.expose();
        let is =
            |step, kinds: [Cell; 2]| kinds.contains(&shut.cells[door.wrapping_add_signed(step)]);
        let down = self.width as isize;
        let is_doorway =
            [(1, down), (-1, down), (down, 1), (-down, 1)].into_iter().any(|(out, side)| {
                [side, -side].into_iter().all(|post| is(post, [Cell::Wall, Cell::Settled]))
                    && is(-out, [Cell::Open, Cell::Settled])
                    && shut.leads_outside(door, out, side)
            });
        let strands_piece = self.unsettled.iter().any(|&at| shut.cells[at] == Cell::Exposed);
        (is_doorway && !strands_piece).then_some(shut)
    }

    /// The tiles, or the nearest square at which the player could walk off the board.
    pub fn into_tiles(mut self, player: Square) -> Result<Vec<Tile>, Square> {
        let start = self.index(player);
        self.expose();
        if self.cells[start] == Cell::Exposed {
            self = self.shut_at(start).ok_or_else(|| self.nearest_gap(start))?;
        }
        self.flood(vec![start], &[Cell::Open, Cell::Settled], Cell::Inside);
        let tile = |cell| match cell {
            Cell::Border => None,
            Cell::Wall => Some(Tile::Wall),
            Cell::Inside => Some(Tile::Floor),
            Cell::Open | Cell::Settled | Cell::Exposed => Some(Tile::Outside),
        };
        Ok(self.cells.into_iter().filter_map(tile).collect())
    }

    fn nearest_gap(&mut self, start: usize) -> Square {
        let walk = self.flood(vec![start], &[Cell::Exposed], Cell::Inside);
        let gap = walk.into_iter().skip(1).find(|&index| self.is_at_border(index)).unwrap_or(start);
        Square::new(gap / self.width - 1, gap % self.width - 1)
    }
}
