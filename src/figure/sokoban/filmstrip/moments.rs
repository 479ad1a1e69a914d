//! Where a filmstrip cuts, and which part of a large board each panel shows.

use std::ops::Range;

use crate::figure::sokoban::captions::{action, caption_after, event_words};
use crate::figure::sokoban::story::{Event, Story, pushed_to};
use crate::figure::sokoban::window::Window;
use crate::wording::Wording;

/// Events this many moves apart, or fewer, share a panel.
const ADJACENT: usize = 2;

/// With fewer panels than this, the ends of runs of pushes add some, up to the second number.
const FEW_PANELS: (usize, usize) = (4, 6);

/// A board of more squares is cropped, if the action leaves out at least this share of it.
const LARGE_BOARD: usize = 200;
const LEAST_SAVING: f64 = 0.35;

/// The smallest crop, in columns and rows.
const SMALLEST_CROP: (usize, usize) = (9, 7);

/// What a panel shows if it can have only the squares near the player.
const NEAR: (usize, usize) = (11, 9);

#[derive(PartialEq)]
pub(super) struct Panel {
    /// The moves that lead here from the panel before.
    pub moves: Range<usize>,
    /// `None` is the whole board.
    pub window: Option<Window>,
}

/// The start, the deliveries and doors, and the end, in at most `most` panels.
pub(super) fn panels(story: &Story, most: usize, is_near: bool) -> Vec<Panel> {
    let cuts = cuts(story, most);
    let moves = cuts.iter().enumerate().map(|(at, cut)| cuts[at.saturating_sub(1)]..*cut);
    let action = |moves: Range<usize>| {
        let pushes = story.steps[moves.clone()].iter().filter(|step| step.pushes() && !is_near);
        let squares = pushes.flat_map(|step| [step.from(), pushed_to(*step)]);
        (Window::around(story.player_after(moves.end), squares), moves)
    };
    let actions: Vec<_> = moves.map(action).collect();

    // All have one size, with a square to spare on each side.
    let least = if is_near { NEAR } else { SMALLEST_CROP };
    let (columns, rows) = actions.iter().fold(least, |(columns, rows), (window, _)| {
        (columns.max(window.columns + 2), rows.max(window.rows + 2))
    });
    let whole = story.window;
    let panel = |(window, moves): (Window, _)| {
        let window = window.grown_to(columns, rows, whole);
        let saving = 1.0 - window.area() as f64 / whole.area() as f64;
        let is_cropped = (is_near || whole.area() > LARGE_BOARD) && saving >= LEAST_SAVING;
        Panel { moves, window: is_cropped.then_some(window) }
    };
    actions.into_iter().map(panel).collect()
}

/// The number of moves made at each panel.
fn cuts(story: &Story, most: usize) -> Vec<usize> {
    let (steps, last) = (&story.steps, story.moves());
    let mut cuts = vec![0];
    let events: Vec<usize> = story.events.keys().copied().chain([last]).collect();
    let apart = events.windows(2).filter(|pair| pair[1] - pair[0] > ADJACENT);
    cuts.extend(thinned(apart.map(|pair| pair[0]).collect(), most - 2));
    cuts.push(last);
    if cuts.len() < FEW_PANELS.0 {
        let ends_pushing = |made: &usize| {
            let (step, next) = (steps[made - 1], steps[*made]);
            step.pushes() && !(next.pushes() && next.direction() == step.direction())
        };
        let ends = (1..last).filter(ends_pushing).filter(|made| !cuts.contains(made));
        cuts.extend(thinned(ends.collect(), FEW_PANELS.1.min(most) - cuts.len()));
    }
    cuts.sort_unstable();
    cuts.dedup();
    cuts
}

/// At most `most` of them, evenly spread.
fn thinned(all: Vec<usize>, most: usize) -> Vec<usize> {
    let count = most.min(all.len());
    (1..=count).map(|pick| all[pick * (all.len() + 1) / (count + 1) - 1]).collect()
}

impl Panel {
    /// What has happened since the panel before.
    pub fn caption(&self, story: &Story, wording: &Wording) -> String {
        let Range { start, end } = self.moves;
        if end == 0 || end == story.moves() {
            return caption_after(story, wording, end);
        }
        let mut events = story.events.range(start + 1..=end).map(|(_, event)| *event);
        match (events.next(), events.next_back()) {
            (Some(Event::Delivery(first)), Some(Event::Delivery(last))) => {
                wording.sokoban.boxes_home(first, last, story.boxes_to_deliver())
            }
            (Some(Event::Door(first, _)), Some(Event::Door(last, _))) => {
                wording.sokoban.doors_opened(last - first + 1)
            }
            (Some(event), _) => event_words(story, wording, event),
            (None, _) => action(wording, story.steps[end - 1]).to_owned(),
        }
    }
}
