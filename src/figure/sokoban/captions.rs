//! The words beside a board: what has just happened, or why there is nothing to replay.

use super::board::door_letter;
use super::story::{Event, MoveKind, Status, Story};
use crate::layout::{Align, Block, Page, TextSize, TextStyle};
use crate::scene::marks;
use crate::sokoban::Step;
use crate::wording::Wording;

/// Across and down.
const STATUS_PADDING: (f64, f64) = (16.0, 10.0);
const ICON: f64 = 28.0;

/// The start, the latest event, or the end: only these are worth reading while a replay runs.
pub(super) fn caption_after(story: &Story, wording: &Wording, moves: usize) -> String {
    match story.events.range(..=moves).next_back() {
        _ if moves == story.moves() => story.status_words(wording).unwrap_or_default().to_owned(),
        Some((_, event)) => event_words(story, wording, *event),
        None if moves == 0 => wording.sokoban.at_start.to_owned(),
        None => String::new(),
    }
}

pub(super) fn event_words(story: &Story, wording: &Wording, event: Event) -> String {
    match event {
        Event::Door(_, door) if story.has_coordinates => {
            wording.sokoban.lettered_door_opened(door_letter(story.door_index(door)))
        }
        Event::Door(nth, _) => wording.sokoban.door_opened(nth),
        Event::Delivery(nth) if story.hides_answer => wording.sokoban.another_box_home(nth),
        Event::Delivery(nth) => wording.sokoban.box_home(nth, story.boxes_to_deliver()),
    }
}

/// What one move does.
pub(super) fn action(wording: &Wording, step: Step) -> &'static str {
    match MoveKind::of(step) {
        MoveKind::Door => wording.sokoban.opens_door,
        MoveKind::Push => wording.sokoban.pushing[step.direction() as usize],
        MoveKind::Walk => wording.sokoban.walks[step.direction() as usize],
    }
}

/// The captions among which is the longest.
pub(super) fn longest_captions(story: &Story, wording: &Wording) -> Vec<String> {
    let last_events = story.events.keys().rev().take(2).copied();
    let moments = last_events.chain([0, story.moves()]);
    moments.map(|moves| caption_after(story, wording, moves)).collect()
}

pub(super) fn caption<'a>(page: &Page<'a>, text: &str) -> Block<'a> {
    page.text(text, page.bold(TextSize::LABEL))
}

/// The status of a level for which no solution was found, on a panel.
pub(super) fn no_solution<'a>(page: Page<'a>, story: &Story) -> Option<Block<'a>> {
    let (theme, side) = (page.theme, page.beside_text(ICON));
    let paper = theme.background.opaque();
    let icon = match story.status {
        Status::Unsolvable => Block::drawing((side, side), move |rect| {
            marks::no_sign(rect.center(), side, theme.door, paper)
        }),
        _ => page.solid_badge("?", TextSize::NOTE, theme.door),
    };
    let style = TextStyle::bold(TextSize::CAPTION, theme.door);
    let row = [icon, page.text(story.status_words(page.words)?, style)];
    let (across, down) = STATUS_PADDING;
    let row = Block::row(row, side / 3.0, Align::Centre).padded((page.px(across), page.px(down)));
    Some(row.backed(move |rect| page.panel(rect)))
}
