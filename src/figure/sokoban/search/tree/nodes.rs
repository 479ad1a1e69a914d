//! The first states of a search, and the parts of them that a tree can show.

use crate::figure::sokoban::search::recording::route_states;
use crate::figure::sokoban::story::Story;
use crate::figure::sokoban::window::Window;
use crate::sokoban::{Entry, Search, State};

/// About as many as are worked by hand.
pub(super) const MOST_NODES: u64 = 60;

/// A map of no more squares, in all and on a side, is shown whole.
const SMALL_MAP: [usize; 2] = [20, 6];

/// A tree of fewer nodes also takes part of its next rank.
const FEW_NODES: usize = 10;

pub(super) struct Node {
    pub state: State,
    pub moves: usize,
    pub parent: Option<usize>,
    pub is_on_route: bool,
}

impl Node {
    pub fn doors(&self) -> usize {
        self.state.open.count_ones() as usize
    }

    /// States of equal doors and moves leave the queue one after another.
    pub fn has_rank_of(&self, other: &Self) -> bool {
        (self.doors(), self.moves) == (other.doors(), other.moves)
    }
}

/// In the order in which they are taken.
pub(super) fn first_nodes(search: &Search) -> Vec<Node> {
    let (route, mut nodes) = (route_states(search), Vec::new());
    // Those past the most tell how long the last rank is.
    search.watch(search.states().min(4 * MOST_NODES), |_, taken, run| {
        let Some(Entry { state, moves }) = taken else { return };
        let (moves, parent) = (moves as usize, run.parent());
        nodes.push(Node { state, moves, parent, is_on_route: route.get(moves) == Some(&state) });
    });
    nodes
}

/// The first nodes of a tree.
#[derive(Clone, Copy)]
pub(super) struct Part<'s> {
    pub nodes: &'s [Node],
    /// How many more the last rank has.
    pub more: usize,
    /// What each node shows.
    pub window: Window,
}

impl<'s> Part<'s> {
    /// The largest first. Each ends with a whole rank or, if it is small, with a node's children.
    pub fn all(nodes: &'s [Node], story: &Story) -> Vec<Self> {
        let (mut parts, mut start) = (Vec::new(), 0);
        for rank in nodes.chunk_by(Node::has_rank_of) {
            let (mut end, last) = (start, start + rank.len());
            for siblings in rank.chunk_by(|a, b| a.parent == b.parent) {
                end += siblings.len();
                if end <= MOST_NODES as usize && (end == last || start < FEW_NODES) {
                    parts.push(Self::new(&nodes[..end], last - end, story));
                }
            }
            start = last;
        }
        parts.extend(nodes.is_empty().then(|| Self::new(nodes, 0, story)));
        parts.reverse();
        parts
    }

    /// The window holds the cats, and the blocks once a cat stands beside one.
    fn new(nodes: &'s [Node], more: usize, story: &Story) -> Self {
        let states = nodes.iter().map(|node| node.state);
        let meets = |State { cat, block, .. }: State| {
            cat.row().abs_diff(block.row()) + cat.column().abs_diff(block.column()) == 1
        };
        let has_blocks = states.clone().any(meets);
        let blocks = states.clone().filter(|_| has_blocks).map(|state| state.block);
        let action =
            Window::around(story.level.player(), states.map(|state| state.cat).chain(blocks));
        let is_small = story.window.area() <= SMALL_MAP[0]
            && story.window.columns.max(story.window.rows) <= SMALL_MAP[1];
        Self {
            nodes,
            more,
            window: if is_small { story.window } else { action.grown_to(3, 3, story.window) },
        }
    }

    pub fn ranks(self) -> impl Iterator<Item = &'s [Node]> {
        self.nodes.chunk_by(Node::has_rank_of)
    }

    /// How many counts of moves it has, and how many of doors.
    pub fn extent(self) -> [usize; 2] {
        let most = |count: fn(&Node) -> usize| self.nodes.iter().map(count).max().unwrap_or(0) + 1;
        [most(|node| node.moves), most(Node::doors)]
    }
}
