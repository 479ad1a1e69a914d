//! What each view can do: a row for each, which the builders and the job's rules both read.

use super::{PeanoView, SokobanView, TransformView};
use crate::error::{Result, refuse};
use Ability::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ability {
    Animation,
    Steps,
    /// It can be sized by its tile.
    Tile,
    /// It draws whole routes, in a style that can be chosen.
    RouteStyle,
    /// It needs no iterations.
    ExactCells,
    /// It shows the textbook search.
    Search,
}

#[derive(Clone, Copy)]
pub(crate) struct ViewRow {
    pub name: &'static str,
    abilities: &'static [Ability],
    /// The room that it takes on a sheet, in drawings of its subject.
    pub(super) panels: usize,
}

/// A subject's views, the default first.
macro_rules! views {
    ($($kind:ident { $($view:ident $name:literal $panels:literal $abilities:expr;)+ })+) => {$(
        impl $kind {
            pub(crate) const ALL: &[Self] = &[$(Self::$view),+];
            pub(crate) const NAMES: &[&str] = &[$($name),+];

            pub(crate) fn row(self) -> ViewRow {
                match self {
                    $(Self::$view => ViewRow { name: $name, panels: $panels, abilities: &$abilities },)+
                }
            }
        }
    )+};
}

views! {
    PeanoView {
        Curve      "curve"      1 [Animation, Steps, ExactCells];
        Series     "series"     4 [];
        Blocks     "blocks"     1 [];
        Interval   "interval"   2 [Animation, Steps, ExactCells];
    }
    TransformView {
        Diagram    "diagram"    1 [Animation, Steps];
        Symmetries "symmetries" 1 [];
        Puzzle     "puzzle"     1 [];
    }
    SokobanView {
        Board      "board"      1 [Animation, Steps, Tile, RouteStyle];
        Filmstrip  "filmstrip"  4 [Tile];
        Compare    "compare"    4 [Tile, RouteStyle];
        Search     "search"     9 [Animation, Steps, Search];
        Tree       "tree"       9 [Animation, Steps, Tile, Search];
    }
}

impl ViewRow {
    pub fn has(self, ability: Ability) -> bool {
        self.abilities.contains(&ability)
    }

    /// Refuses an `ability` that `is_asked` of a view without it.
    pub fn check(self, ability: Ability, is_asked: bool) -> Result<()> {
        let lack = match ability {
            Animation => "is a still, and cannot be animated",
            Steps => "shows everything at once, so it takes no step",
            Tile => "has tiles of two sizes; give a size",
            RouteStyle => "does not draw a whole route",
            ExactCells => "needs iterations, and a curve through exact cells has no iterations",
            Search => "does not show the textbook search",
        };
        refuse(is_asked && !self.has(ability), &format!("the {} view {lack}", self.name))
    }
}
