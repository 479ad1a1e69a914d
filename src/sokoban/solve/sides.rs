//! Between which sides of a lone box the player can walk.
//!
//! Two sides of a cell are joined if their edges lie in one biconnected component of the floor.
//! One depth-first search finds them for all cells.

use super::floor::{Cell, Floor, WALL};
use crate::sokoban::Direction;

/// A cell in the tree of the search. All is 0 for one that was not reached.
#[derive(Clone, Copy, Default)]
struct Branch {
    parent: u32,
    /// Its subtree is the cells numbered `first..end`.
    first: u32,
    end: u32,
    /// The lowest number next to its subtree.
    low: u32,
    /// The component of the edge to its parent.
    component: u32,
}

pub(super) struct Sides {
    tree: Vec<Branch>,
}

impl Sides {
    /// The sides of the cells that are connected to `root`.
    pub fn new(floor: &Floor, root: Cell) -> Self {
        let mut tree = vec![Branch::default(); floor.size()];
        let mut order = Vec::with_capacity(floor.size());
        let mut cell = root;
        (tree[root].first, tree[root].low) = (1, 1);
        while cell != WALL {
            let (around, number) = (floor.around(cell), order.len() as u32 + 2);
            let unseen = |&next: &Cell| next != WALL && tree[next].first == 0;
            if let Some(child) = around.into_iter().find(unseen) {
                let branch = &mut tree[child];
                (branch.parent, branch.first, branch.low) = (cell as u32, number, number);
                order.push(child);
                cell = child;
            } else {
                // The wall's number, 0, wraps round and so is never the lowest.
                let lowest = |low: u32, next: Cell| low.min(tree[next].first.wrapping_sub(1));
                let low = around.into_iter().fold(tree[cell].low - 1, lowest) + 1;
                (tree[cell].low, tree[cell].end) = (low, number);
                cell = tree[cell].parent as Cell;
                tree[cell].low = tree[cell].low.min(low);
            }
        }
        for cell in order {
            let parent = tree[tree[cell].parent as Cell];
            let is_cut_off = tree[cell].low >= parent.first;
            tree[cell].component = if is_cut_off { cell as u32 } else { parent.component };
        }
        Self { tree }
    }

    pub fn is_connected(&self, cell: Cell) -> bool {
        self.tree[cell].first != 0
    }

    /// For each side of a connected cell, whether it can be walked to from side `from`.
    pub fn joined(&self, floor: &Floor, cell: Cell, from: Direction) -> [bool; 4] {
        let here = self.tree[cell];
        let around = floor.around(cell);
        let components = around.map(|next| match self.tree[next] {
            deeper if deeper.first > here.first => deeper.component,
            _ if next == WALL => WALL as u32,
            _ => here.component,
        });
        components.map(|component| component == components[from as usize])
    }

    /// A side of a cell to which the player can walk without crossing the cell.
    pub fn facing(&self, floor: &Floor, cell: Cell, player: Cell) -> Direction {
        let (parent, number) = (self.tree[cell].parent as Cell, self.tree[player].first);
        let mut side = Direction::Up;
        for way in Direction::ALL {
            let next = floor.next(cell, way);
            let branch = self.tree[next];
            if branch.parent as Cell == cell && (branch.first..branch.end).contains(&number) {
                return way;
            }
            if next == parent {
                side = way;
            }
        }
        side
    }
}
