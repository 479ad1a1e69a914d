//! When each box is pushed: the summary of moves that are too many for a tape.

use std::sync::Arc;

use kurbo::{BezPath, Point, Rect, Shape};

use crate::figure::sokoban::deliveries::{Marker, box_color};
use crate::figure::sokoban::story::{BoxTrack, Event, Story};
use crate::layout::{Align, Page, TextSize};
use crate::scene::marks::{self, TOLERANCE};
use crate::scene::{Item, Sprite};

/// In units of text: a lane as designed, the thinnest that has markers, and all lanes at the least.
const LANE: f64 = 32.0;
const MARKED_LANE: f64 = 19.0;
const LEAST_HEIGHT: f64 = 64.0;
const AXIS: f64 = 26.0;

/// In lanes.
const BAR: f64 = 0.5;
const MARKER: f64 = 0.84;

pub(in crate::figure::sokoban) struct Timeline {
    fixed: Item,
    cursor: Arc<Sprite>,
    /// Where the moves lie, and how many they are.
    plot: Rect,
    moves: f64,
}

impl Timeline {
    /// The height that it takes if it can have at most `room`; more if that is too little.
    pub fn height(page: &Page<'_>, lanes: usize, room: f64) -> f64 {
        let [lane, least, axis] = [LANE, LEAST_HEIGHT, AXIS].map(|units| page.beside_text(units));
        let whole = lanes as f64 * lane;
        (room - axis).clamp(least.min(whole), whole) + axis
    }

    pub fn new(page: &Page<'_>, story: &Story, has_numbers: bool, rect: Rect) -> Self {
        let theme = page.theme;
        let all: Vec<usize> = (0..story.moves()).filter(|at| story.steps[*at].pushes()).collect();
        // Lanes leave out the walking, so that their bars are wide enough to see.
        let numbers =
            |track: &BoxTrack| track.pushes.iter().map(|at| story.counted_within(*at)).collect();
        let (words, lanes) = (&page.words.sokoban, story.moved_boxes().iter().map(numbers));
        let (first, count, lanes): (_, _, Vec<Vec<usize>>) = match has_numbers {
            true => (words.first_push, all.len(), lanes.collect()),
            false => (words.first_move, story.moves(), vec![all]),
        };
        let (axis, muted) = (page.beside_text(AXIS), page.muted(TextSize::NOTE));
        let lane = (rect.height() - axis) / lanes.len() as f64;
        let least = page.legible_side(&lanes.len().to_string()) / MARKER;
        let has_markers = has_numbers && lane >= page.beside_text(MARKED_LANE).max(least);
        let (left, right) = match has_numbers {
            true if has_markers => (1.1 * lane, lane),
            true => (page.text_width(&lanes.len().to_string(), muted) + axis / 3.0, 0.0),
            false => (page.hairline(), page.hairline()),
        };
        let plot = rect.inset((-left, 0.0, -right, -axis));
        let moves = count.max(1) as f64;
        let x = |made: usize| plot.x0 + plot.width() * made as f64 / moves;

        let (mut items, line) = (Vec::new(), page.whole(page.hairline()));
        let labelled = (axis / lane).ceil() as usize;
        for (index, pushes) in lanes.iter().enumerate() {
            let y = plot.y0 + (index as f64 + 0.5) * lane;
            let end = pushes.last().filter(|_| has_numbers).map_or(plot.x1, |last| x(last + 1));
            let half = (if has_markers || !has_numbers { BAR } else { 0.9 } * lane).max(line) / 2.0;
            if has_markers || !has_numbers || index % labelled == 0 {
                let rule = Rect::new(plot.x0, y.floor(), end, y.floor() + line);
                items.push(Item::area(rule, theme.hairline));
            }
            let bars = pushes.chunk_by(|a, b| x(*b) - x(a + 1) < line).flat_map(|run| {
                let (from, to) = (x(run[0]).round(), x(run[run.len() - 1] + 1).round());
                Rect::new(from, y - half, to.max(from + 2.0 * line), y + half)
                    .path_elements(TOLERANCE)
            });
            items.push(Item::area(bars.collect::<BezPath>(), box_color(theme, index)));
            if has_markers {
                let side = MARKER * lane;
                items.extend(Marker::Start.draw(
                    page,
                    index,
                    (rect.x0 + side / 2.0, y).into(),
                    side,
                ));
                items.extend(Marker::End.draw(page, index, (end + 0.58 * lane, y).into(), side));
            } else if has_numbers && index % labelled == 0 {
                let room = Rect::new(rect.x0, y, plot.x0 - axis / 3.0, y);
                let number = page.text(&(index + 1).to_string(), muted);
                items.extend(number.items_in(room, Align::End, Align::Centre));
            }
        }
        // Without lanes to show them, doors and deliveries are dots over the bars.
        for (made, event) in story.events.iter().filter(|_| !has_numbers) {
            let color = if matches!(event, Event::Door(..)) { theme.door } else { theme.text };
            items.push(marks::disc(Point::new(x(*made), plot.y0 + 0.1 * lane), 0.1 * lane, color));
        }
        let under = Rect::new(plot.x0, plot.y1, plot.x1, rect.y1);
        let last = page.words.numbers.whole(count as u64);
        for (text, side) in [(first, Align::Start), (&last, Align::End)] {
            items.extend(page.text(text, muted).items_in(under, side, Align::End));
        }
        let cursor = Item::area(Rect::new(-line, 0.0, 2.0 * line, plot.height()), theme.cat_trail);
        let (fixed, cursor) = (Sprite::new(items).at(Point::ZERO), Sprite::new(vec![cursor]));
        Self { fixed, cursor, plot, moves }
    }

    pub fn draw(&self, made: Option<usize>) -> Vec<Item> {
        let x = |made: usize| self.plot.x0 + self.plot.width() * made as f64 / self.moves;
        let cursor = made.map(|made| self.cursor.at((x(made), self.plot.y0)));
        [self.fixed.clone()].into_iter().chain(cursor).collect()
    }
}
