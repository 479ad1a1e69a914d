//! The textbook search on a cat's map: as layers of open doors, or as a tree.

mod grid;
mod layers;
mod pace;
mod panel;
mod recording;
mod tree;
mod view;

use std::collections::BTreeMap;

pub(super) use tree::tree_figure;

use super::Showing;
use super::board::{Board, Position, Trails};
use super::story::Story;
use crate::error::Result;
use crate::figure::easing::smooth;
use crate::figure::layout::{Layout, Slot, Slots, lay_out};
use crate::figure::{Figure, Options};
use crate::limits;
use crate::scene::Item;
use crate::sokoban::Search;
use grid::{Columns, Grid};
use layers::Layers;
use pace::Act;
use panel::Totals;
use recording::{Recording, Snapshot, route_states};
use view::{SearchView, state_ground};

pub(super) fn search_figure(
    search: &Search,
    mut story: Story,
    showing: Showing,
    options: &Options,
) -> Result<Figure> {
    story.has_coordinates = true;
    let (wording, all) = (options.language.wording(), search.states());
    let [first, last] = showing.bounds(all as usize)?.map(|number| number as u64);
    let alt = alt(search, &story, options, wording.search.alt_layers);
    let traced = move |number: u64| Act { number, traces: number == all };
    if showing.is_animation {
        let script = pace::script(search, [first, last], wording);
        let mut numbers: Vec<u64> = script.iter().map(|(_, act)| act.number).collect();
        numbers.dedup();
        let (layout, watch) = Watch::lay_out(search, story, &numbers, options)?;
        return Figure::animation(layout, script, move |act, at| watch.at(*act, at), alt, options);
    }
    let first = if showing.is_slides() { first } else { last };
    limits::STILLS.check(last - first + 1)?;
    let numbers: Vec<u64> = (first..=last).collect();
    let (layout, watch) = Watch::lay_out(search, story, &numbers, options)?;
    showing.stills(
        layout,
        numbers.len(),
        move |at| watch.at(traced(first + at as u64), 1.0),
        alt,
        options,
    )
}

/// `form` says how the search is drawn.
fn alt(search: &Search, story: &Story, options: &Options, form: &str) -> String {
    let wording = options.language.wording();
    let (states, result) = (wording.search.states(search.states()), story.result(wording));
    wording.search.alt(story.description(wording), form, states, result.unwrap_or_default())
}

/// Fills the search view's slots for any state that was recorded.
struct Watch {
    story: Story,
    totals: Totals,
    snapshots: BTreeMap<u64, Snapshot>,
    layers: Layers,
    board: Option<Board>,
    slots: Slots,
}

impl Watch {
    fn lay_out(
        search: &Search,
        story: Story,
        numbers: &[u64],
        options: &Options,
    ) -> Result<(Layout, Self)> {
        let (totals, route) = (Totals::new(search), route_states(search));
        let columns = Columns::new(search, &route);
        let view = SearchView { story: &story, totals: &totals, columns: &columns };
        let mut layout = lay_out(&view, options)?;
        let page = layout.page(options);
        let grid = Grid::new(&page, search, &columns, layout.painted.drawing());
        let drawn: Vec<u32> = grid.cards.iter().map(|card| card.layer.open).collect();
        let Recording { snapshots, visits } = Recording::new(search, numbers, &drawn);
        let layers = Layers::new(&page, &story, grid, visits, route);
        let board = layout.painted.slot(Slot::State).map(|slot| {
            Board::new(
                &page,
                &story,
                state_ground(&page, &story, slot.size() + (0.01, 0.01).into()),
                slot.origin(),
            )
        });
        let backdrop = layers.backdrop(&page);
        layout.painted.items.extend(backdrop);
        let slots = layout.slots(options);
        Ok((layout, Self { story, totals, snapshots, layers, board, slots }))
    }

    fn at(&self, act: Act, progress: f64) -> Vec<Item> {
        let (story, now) = (&self.story, &self.snapshots[&act.number]);
        let is_traced = act.traces && story.moves() > 0;
        let traced = is_traced.then(|| (smooth(progress) * story.moves() as f64).round() as usize);
        let mut items = self.slots.with_page(|page| self.layers.draw(&page, story, now, traced));
        let position = match now.taken {
            Some(entry) => Position::of_state(story, entry.state),
            None => Position::at(story, Default::default()),
        };
        items.extend(self.board.iter().flat_map(|board| board.draw(&position, Trails::default())));
        items.extend(self.slots.fill(Slot::Caption, |page, rect| {
            self.totals.status(page, story, now.number).items_at(rect.origin())
        }));
        items.extend(self.slots.fill(Slot::Notes, |page, rect| {
            self.totals.block(page, story, now).items_at(rect.origin())
        }));
        items
    }
}
