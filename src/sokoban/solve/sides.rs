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
    /// The cells that were reached, in order.
    order: Vec<Cell>,
}

impl Sides {
    /// The sides of the cells that are connected to `root`.
    pub fn new(floor: &Floor, root: Cell) -> Self {
        let mut sides = Self::empty(floor);
        sides.add(floor, root, |_| true);
        sides
    }

    pub fn empty(floor: &Floor) -> Self {
        Self { tree: vec![Branch::default(); floor.size()], order: Vec::new() }
    }

    /// Forgets every cell, at a cost that follows their number.
    pub fn clear(&mut self) {
        self.order.drain(..).for_each(|cell| self.tree[cell] = Branch::default());
    }

    /// Starts afresh with all the free cells, whether or not they are connected to each other.
    pub fn cover(&mut self, floor: &Floor, is_free: impl Fn(Cell) -> bool) {
        self.clear();
        for cell in 1..floor.size() {
            if is_free(cell) && !self.is_connected(cell) {
                self.add(floor, cell, &is_free);
            }
        }
    }

    /// Adds the cells that can be walked to from `root`, and returns how many there are in all.
    pub fn add(&mut self, floor: &Floor, root: Cell, is_free: impl Fn(Cell) -> bool) -> usize {
        let (tree, order) = (&mut self.tree[..], &mut self.order);
        let (mut cell, before) = (root, order.len());
        order.push(root);
        (tree[root].first, tree[root].low) = (order.len() as u32, order.len() as u32);
        while cell != WALL {
            let (around, number) = (floor.around(cell), order.len() as u32 + 1);
            // As bits, since the processor cannot predict a branch for each.
            let is_unseen = |next: Cell| (next != WALL) & (tree[next].first == 0) & is_free(next);
            let unseen = (0..4).fold(0, |bits, way| bits | u8::from(is_unseen(around[way])) << way);
            if let Some(&child) = around.get(unseen.trailing_zeros() as usize) {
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
        for &cell in &order[before + 1..] {
            let parent = tree[tree[cell].parent as Cell];
            let is_cut_off = tree[cell].low >= parent.first;
            tree[cell].component = if is_cut_off { cell as u32 } else { parent.component };
        }
        order.len()
    }

    pub fn is_connected(&self, cell: Cell) -> bool {
        self.tree[cell].first != 0
    }

    /// The component on each side of a connected cell, or 0 where that side is not free.
    pub fn components(&self, floor: &Floor, cell: Cell) -> [u32; 4] {
        let here = self.tree[cell];
        floor.around(cell).map(|next| {
            let next = self.tree[next];
            let component = if next.first > here.first { next.component } else { here.component };
            component * u32::from(next.first != 0)
        })
    }

    /// For each side of a connected cell, whether it can be walked to from side `from`.
    pub fn joined(&self, floor: &Floor, cell: Cell, from: Direction) -> [bool; 4] {
        let components = self.components(floor, cell);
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
