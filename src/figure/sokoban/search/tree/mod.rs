//! The search as a tree of small boards, with as many of its first states as stay legible.

mod footer;
mod nodes;
mod places;
mod view;

use std::ops::Bound;

use crate::error::Result;
use crate::figure::selection::{Selection, Steps};
use crate::figure::sokoban::story::Story;
use crate::figure::{Figure, Options};
use crate::layout::lay_out;
use crate::scene::Beat;
use crate::sokoban::Search;
use nodes::{MOST_NODES, Part, first_nodes};
use view::TreeView;

/// In seconds.
const OPENING: f64 = 1.2;
const EACH_NODE: f64 = 0.4;

pub(in crate::figure::sokoban) fn tree_figure(
    search: &Search,
    story: &Story,
    selection: Selection,
    options: &Options,
) -> Result<Figure> {
    let (wording, all) = (options.language.wording(), first_nodes(search));
    let turned = |part| [true, false].map(|runs_down| TreeView { search, story, part, runs_down });
    let forms: Vec<_> = Part::all(&all, story).into_iter().flat_map(turned).collect();
    let mut layout = lay_out(&forms, options)?;
    let nodes =
        forms[layout.form].nodes(&layout.page(options), layout.scale, layout.painted.drawing());
    // Past its last node the tree no longer changes, so an open range ends there.
    let is_open = matches!(selection.steps, Steps::Whole | Steps::Range(_, Bound::Unbounded));
    let shown = nodes.len();
    let [first, last] = selection.bounds(if is_open { shown } else { search.states() as usize })?;
    if last > shown && last < search.states().min(MOST_NODES + 1) as usize {
        let loss =
            format!("state {last} is left out, as only the first {shown} are legible in this size");
        layout.warnings.push(format!("{loss}; --tile 16 would do"));
    }
    let draw = move |count: usize| {
        let (all, is_over) = (nodes.iter().take(count), count >= shown);
        all.flat_map(|[node, last]| [Some(node), is_over.then_some(last)])
            .flatten()
            .cloned()
            .collect()
    };
    let alt = super::alt(search, story, options, wording.search.alt_tree);
    let end = if selection.is_animation { last.min(shown).max(first) } else { last };
    let script = (first..=end).map(|count| {
        let beat = Beat::pause(if count == first { OPENING } else { EACH_NODE });
        (beat.named(wording.search.state(count)).numbered(count as u64), count)
    });
    selection.figure(layout, script.collect(), move |count, _| draw(*count), alt, options)
}
