//! The textbook search on a cat's map: as rows of open doors, or as a tree.

mod layers;
mod pace;
mod panel;
mod recording;
mod rows;
mod tree;
mod view;

use std::collections::BTreeMap;

use kurbo::Rect;

pub(super) use tree::tree_figure;

use super::board::{Board, Position, Route, Trails};
use super::story::Story;
use crate::error::Result;
use crate::figure::easing::smooth;
use crate::figure::selection::{Selection, Steps};
use crate::figure::{Figure, Options};
use crate::layout::{Layout, Page, Slot, Slots, lay_out};
use crate::scene::{Beat, Item};
use crate::sokoban::Search;
use layers::Layers;
use pace::Act;
use panel::{Table, Totals};
use recording::{Recording, Snapshot, route_states};
use rows::{Rows, Style};
use view::{PANEL, ROWS, SearchView};

pub(super) fn search_figure(
    search: &Search,
    mut story: Story,
    selection: Selection,
    options: &Options,
) -> Result<Figure> {
    story.has_coordinates = !options.bare;
    let (wording, all) = (options.language.wording(), search.states());
    let [first, last] = selection.bounds(all as usize)?.map(|number| number as u64);
    let alt = alt(search, &story, options, wording.search.alt_layers);
    // The state and the queue matter only on the way.
    let is_summary = selection.steps == Steps::Whole && !selection.is_animation;
    let tables = if is_summary { &[Table::None][..] } else { &[Table::Queue, Table::State] };
    let still = |number| {
        let name = wording.search.state(wording.numbers.whole(number));
        (Beat::pause(1.0).named(name), Act { number, traces: number == all })
    };
    let script = match selection.is_animation {
        true => pace::script(search, [first, last], wording),
        false => (first..=last).map(still).collect(),
    };
    let mut numbers: Vec<u64> = script.iter().map(|(_, act)| act.number).collect();
    numbers.dedup();
    let (layout, playback) = Playback::lay_out(search, story, tables, &numbers, options)?;
    selection.figure(layout, script, move |act, at| playback.at(*act, at), alt, options)
}

/// `form` says how the search is drawn.
fn alt(search: &Search, story: &Story, options: &Options, form: &str) -> String {
    let wording = options.language.wording();
    if story.hides_answer {
        return wording.search.alt_unfinished(story.description(wording), form);
    }
    let (states, result) = (wording.search.states(search.states()), story.result(wording));
    wording.search.alt(story.description(wording), form, states, result.unwrap_or_default())
}

/// Fills the search view's slots for any state that was recorded.
struct Playback {
    story: Story,
    totals: Totals,
    table: Table,
    snapshots: BTreeMap<u64, Snapshot>,
    rows: Rows,
    /// `None` if the page has no rows.
    style: Option<Style>,
    layers: Layers,
    /// The sets of a bare picture, and where their boards are.
    bare: Vec<(u32, Rect)>,
    board: Board,
    slots: Slots,
}

impl Playback {
    fn lay_out(
        search: &Search,
        story: Story,
        tables: &[Table],
        numbers: &[u64],
        options: &Options,
    ) -> Result<(Layout, Self)> {
        let (totals, route) = (Totals::new(search), route_states(search));
        let rows = Rows::new(search, &route, story.hides_answer);
        let form = |&table| SearchView { story: &story, totals: &totals, rows: &rows, table };
        let forms = Vec::from_iter(tables.iter().map(form));
        let layout = lay_out(&forms, options)?;
        let (page, view) = (layout.page(options), &forms[layout.form]);
        let ground = view.ground(&page, layout.scale);
        let (board, table) =
            (Board::new(&page, &story, ground, layout.painted.drawing().origin()), view.table);

        let style = layout
            .painted
            .form(ROWS)
            .map(|(form, slot)| (Style::ALL[form], page.at_width(slot.width())));
        let bare = rows.foremost().into_iter().zip(layout.painted.all(Slot::DRAWING));
        let bare: Vec<_> = bare.filter(|_| page.is_bare()).collect();
        let (sets, tile) = match style {
            Some((style, page)) => (rows.shown(&page, &story, style), style.tile(&page)),
            None => (bare.iter().map(|(open, _)| *open).collect(), Some(layout.scale)),
        };
        let Recording { mut snapshots, visits } = Recording::new(search, numbers, &sets);
        if table == Table::None {
            snapshots.values_mut().for_each(|end| end.taken = None);
        }
        let layers = Layers::new(&page, &story, tile, sets, visits, route);
        let (style, slots) = (style.map(|(style, _)| style), layout.slots(options));
        Ok((
            layout,
            Self { story, totals, table, snapshots, rows, style, layers, bare, board, slots },
        ))
    }

    fn at(&self, act: Act, progress: f64) -> Vec<Item> {
        let (story, now) = (&self.story, &self.snapshots[&act.number]);
        let is_traced = act.traces && story.moves() > 0;
        let traced = is_traced.then(|| (smooth(progress) * story.moves() as f64).round() as usize);
        let layers = self.layers.at(now, traced);
        if !self.bare.is_empty() {
            let boards = |page: Page<'_>| {
                self.bare
                    .iter()
                    .flat_map(|(open, at)| layers.board(&page, story, *open, at.origin()))
                    .collect()
            };
            return self.slots.with_page(boards);
        }
        let mut items = match (traced, now.taken) {
            (Some(moves), _) => {
                let route = Route::new(&story.steps[story.moves() - moves..], usize::MAX);
                self.board.draw(&Position::before_route(story), route.whole(&self.board))
            }
            (_, Some(entry)) => {
                self.board.draw(&Position::of_state(story, entry.state), Trails::default())
            }
            _ => self.board.draw(&Position::at(story, Default::default()), Trails::default()),
        };
        items.extend(self.slots.fill(Slot::CAPTION, |page, slot| {
            self.totals.status(page, story, now.number).items_at(slot.origin())
        }));
        items.extend(self.slots.fill(PANEL, |page, slot| {
            self.totals.block(page, story, now, self.table).items_at(slot.origin())
        }));
        items.extend(self.slots.fill(ROWS, |page, slot| {
            let rows =
                |style| self.rows.block(page.at_width(slot.width()), story, style, Some(layers));
            self.style.and_then(rows).map_or(Vec::new(), |rows| rows.items_at(slot.origin()))
        }));
        items
    }
}
