//! The walkable squares of a level as a graph, and walks on it.

use crate::sokoban::{Direction, Level, Square};

/// A walkable square, numbered from 1 in reading order.
pub(super) type Cell = usize;

/// Stands for every square that cannot be entered. Its neighbours are itself.
pub(super) const WALL: Cell = 0;

/// The distance to what cannot be reached.
pub(super) const FAR: u32 = u32::MAX;

#[derive(Clone)]
pub(super) struct Floor {
    neighbours: Vec<[u32; 4]>,
}

impl Floor {
    /// The floor of a level, and the square of each cell from cell 1 on.
    pub fn new(level: &Level) -> (Self, Squares) {
        let all = (0..level.rows())
            .flat_map(|row| (0..level.columns()).map(move |column| Square::new(row, column)));
        let squares: Vec<Square> = all.filter(|&at| level.tile(at).is_walkable()).collect();
        let mut cells = vec![WALL as u32; level.rows() * level.columns()];
        for (cell, index) in (1..).zip(squares.iter().filter_map(|&at| level.index(at))) {
            cells[index] = cell;
        }
        let cell = |square| {
            level
                .index(square)
                .map_or(WALL as u32, |index| cells[index])
        };
        let around = |square: &Square| Direction::ALL.map(|way| cell(square.toward(way)));
        let neighbours = std::iter::once([WALL as u32; 4]).chain(squares.iter().map(around));
        let neighbours = neighbours.collect();
        (Self { neighbours }, Squares(squares))
    }

    /// The length of a table with an entry for each cell and for [`WALL`].
    pub fn size(&self) -> usize {
        self.neighbours.len()
    }

    pub fn next(&self, cell: Cell, way: Direction) -> Cell {
        self.neighbours[cell][way as usize] as Cell
    }

    pub fn behind(&self, cell: Cell, way: Direction) -> Cell {
        self.next(cell, way.opposite())
    }

    pub fn around(&self, cell: Cell) -> [Cell; 4] {
        self.neighbours[cell].map(|next| next as Cell)
    }

    /// Turns a cell into a wall.
    pub fn close(&mut self, cell: Cell) {
        for way in Direction::ALL {
            let next = self.next(cell, way);
            self.neighbours[next][way.opposite() as usize] = WALL as u32;
        }
        self.neighbours[cell] = [WALL as u32; 4];
    }

    /// For each cell and side, a label that two sides share if one can walk between them
    /// without crossing the cell. It is [`WALL`] for walls and what `root` does not reach.
    ///
    /// The labels are the biconnected components of the edges, found in linear time.
    pub fn sides(&self, root: Cell) -> Vec<[u32; 4]> {
        let size = self.size();
        let (mut depth, mut low, mut parent) = (vec![0; size], vec![0; size], vec![WALL; size]);
        let (mut order, mut stack) = (Vec::with_capacity(size), vec![(root, 0)]);
        (depth[root], low[root]) = (1_u32, 1);
        while let Some((cell, tried)) = stack.last_mut() {
            let cell = *cell;
            let Some(&next) = self.neighbours[cell].get(*tried) else {
                low[parent[cell]] = low[parent[cell]].min(low[cell]);
                stack.pop();
                continue;
            };
            *tried += 1;
            let next = next as Cell;
            if depth[next] > 0 {
                low[cell] = low[cell].min(depth[next]);
            } else if next != WALL {
                (depth[next], low[next], parent[next]) = (depth[cell] + 1, depth[cell] + 1, cell);
                order.push(next);
                stack.push((next, 0));
            }
        }
        // The component of the edge from each cell to its parent.
        let mut component = vec![WALL as u32; size];
        for cell in order {
            let is_cut_off = low[cell] >= depth[parent[cell]];
            component[cell] = if is_cut_off {
                cell as u32
            } else {
                component[parent[cell]]
            };
        }
        let label = |cell: Cell, next: Cell| match next {
            WALL => WALL as u32,
            _ => {
                component[if depth[next] > depth[cell] {
                    next
                } else {
                    cell
                }]
            }
        };
        (0..size)
            .map(|cell| self.around(cell).map(|next| label(cell, next)))
            .collect()
    }
}

/// The squares of the cells, in order.
pub(super) struct Squares(Vec<Square>);

impl Squares {
    /// The cell of a square, or [`WALL`].
    pub fn cell(&self, square: Square) -> Cell {
        self.0
            .binary_search(&square)
            .map_or(WALL, |index| index + 1)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, Square)> {
        (1..).zip(self.0.iter().copied())
    }
}

/// A breadth-first walk whose tables are used again, so that it costs only what it visits.
pub(super) struct Walk {
    steps: Vec<u32>,
    reached: Vec<Cell>,
}

impl Walk {
    pub fn new(floor: &Floor) -> Self {
        Self {
            steps: vec![FAR; floor.size()],
            reached: Vec::new(),
        }
    }

    /// Walks from `start` over the cells that are free, until `is_done` at one of them.
    pub fn explore(
        &mut self,
        floor: &Floor,
        start: Cell,
        is_free: impl Fn(Cell) -> bool,
        mut is_done: impl FnMut(Cell) -> bool,
    ) {
        for cell in self.reached.drain(..) {
            self.steps[cell] = FAR;
        }
        self.steps[start] = 0;
        self.reached.push(start);
        let mut visited = 0;
        while let Some(&cell) = self.reached.get(visited).filter(|&&cell| !is_done(cell)) {
            visited += 1;
            for next in floor.around(cell) {
                if next != WALL && self.steps[next] == FAR && is_free(next) {
                    self.steps[next] = self.steps[cell] + 1;
                    self.reached.push(next);
                }
            }
        }
    }

    /// The distance from the start, or [`FAR`].
    pub fn steps(&self, cell: Cell) -> u32 {
        self.steps[cell]
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        self.steps[cell] != FAR
    }

    pub fn reached(&self) -> &[Cell] {
        &self.reached
    }

    /// A shortest way to a cell that was reached. It keeps straight where it can.
    pub fn path(&self, floor: &Floor, mut cell: Cell, mut way: Direction) -> Vec<Direction> {
        let mut path = Vec::new();
        while let Some(nearer) = self.steps[cell].checked_sub(1) {
            let mut ways = std::iter::once(way).chain(Direction::ALL);
            let Some(found) = ways.find(|&way| self.steps[floor.behind(cell, way)] == nearer)
            else {
                break;
            };
            (cell, way) = (floor.behind(cell, found), found);
            path.push(way);
        }
        path.reverse();
        path
    }
}
