//! The first states of a search, each with its place in the tree.

use std::collections::HashSet;

use crate::figure::sokoban::board::Window;
use crate::figure::sokoban::search::recording::route_states;
use crate::sokoban::{Entry, Search, State};

/// About as many as are worked by hand.
pub(super) const MOST_NODES: u64 = 60;

/// A node shows no more squares than this; past it, only those near the cat.
const MOST_SQUARES: usize = 42;
const NEAR_THE_CAT: (usize, usize) = (5, 3);

pub(super) struct Node {
    pub state: State,
    pub parent: Option<usize>,
    pub is_on_route: bool,
    /// Its moves.
    pub column: usize,
    /// Counted through all the bands.
    pub row: usize,
    pub window: Window,
}

pub(super) struct Tree {
    /// In the order in which they are taken.
    pub nodes: Vec<Node>,
    /// The first row of each count of doors, and then the number of rows.
    pub bands: Vec<usize>,
    /// Whether each node has a window of its own.
    pub follows_cat: bool,
}

impl Tree {
    pub fn new(search: &Search) -> Self {
        let (level, route, mut nodes) = (&search.level, route_states(search), Vec::<Node>::new());
        search.watch(search.states().min(MOST_NODES), |_, taken, run| {
            let Some(Entry { state, moves }) = taken else { return };
            nodes.push(Node {
                state,
                parent: run.parent(),
                is_on_route: route.get(moves as usize) == Some(&state),
                column: moves as usize,
                row: 0,
                window: Window::whole(level),
            });
        });

        let pieces = nodes.iter().flat_map(|node| [node.state.cat, node.state.block]);
        let action = Window::around(level.player(), pieces);
        let shared = [
            Window::whole(level),
            action.grown_to(action.columns + 2, action.rows + 2, level),
            action,
        ];
        let shared = shared.into_iter().find(|window| window.area() <= MOST_SQUARES);
        for node in &mut nodes {
            let near =
                Window::around(node.state.cat, []).grown_to(NEAR_THE_CAT.0, NEAR_THE_CAT.1, level);
            node.window = shared.unwrap_or(near);
        }
        let bands = set_rows(&mut nodes);
        Self { nodes, bands, follows_cat: shared.is_none() }
    }

    pub fn columns(&self) -> usize {
        self.nodes.iter().map(|node| node.column + 1).max().unwrap_or(1)
    }
}

/// The route runs along the top of each band. Any other node takes the first free row from its
/// parent's down.
fn set_rows(nodes: &mut [Node]) -> Vec<usize> {
    let (mut bands, mut taken) = (vec![0], HashSet::new());
    let doors = |node: &Node| node.state.open.count_ones();
    for count in 0..=nodes.last().map_or(0, doors) {
        let (top, mut end) = (bands[bands.len() - 1], 0);
        let mut band: Vec<usize> =
            (0..nodes.len()).filter(|at| doors(&nodes[*at]) == count).collect();
        band.sort_by_key(|at| !nodes[*at].is_on_route);
        for at in band {
            let parent = nodes[at].parent.filter(|_| !nodes[at].is_on_route);
            let mut row = parent.map_or(top, |parent| nodes[parent].row.max(top));
            while !taken.insert((nodes[at].column, row)) {
                row += 1;
            }
            (nodes[at].row, end) = (row, end.max(row + 1));
        }
        bands.push(end.max(top + 1));
    }
    bands
}
