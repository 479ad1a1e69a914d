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
pub(super) struct Enclosure {
    width: usize,
    cells: Vec<Cell>,
}

impl Enclosure {
    pub fn new(rows: usize, columns: usize) -> Self {
        let width = columns + 2;
        let mut cells = vec![Cell::Border; (rows + 2) * width];
        for row in cells.chunks_mut(width).skip(1).take(rows) {
            row[1..=columns].fill(Cell::Open);
        }
        Self { width, cells }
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

    /// The tiles, or the nearest square at which the player could walk off the board.
    pub fn into_tiles(mut self, player: Square) -> Result<Vec<Tile>, Square> {
        let (start, width) = (self.index(player), self.width);
        let is_exposed =
            |&index: &usize| self.cells[index] == Cell::Open && self.is_at_border(index);
        let exposed = (0..self.cells.len()).filter(is_exposed).collect();
        self.flood(exposed, &[Cell::Open], Cell::Exposed);
        if self.cells[start] == Cell::Exposed {
            let walk = self.flood(vec![start], &[Cell::Exposed], Cell::Inside);
            let gap = walk.into_iter().find(|&index| self.is_at_border(index));
            return Err(gap.map_or(player, |at| Square::new(at / width - 1, at % width - 1)));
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
}
