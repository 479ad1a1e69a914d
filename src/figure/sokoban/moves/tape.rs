//! Every move, with like moves counted and not repeated.

use std::collections::HashMap;
use std::ops::Range;

use kurbo::{Line, Point, Rect};

use super::{Symbol, runs};
use crate::figure::sokoban::deliveries::Marker;
use crate::figure::sokoban::story::Story;
use crate::layout::Page;
use crate::scene::{Item, Sprite};

/// A symbol's height, in units of text.
pub(in crate::figure::sokoban) const SYMBOL: f64 = 26.0;

/// In heights of a symbol.
pub(super) const ROW: f64 = 1.36;
pub(super) const GAP: f64 = 0.2;
const INDENT: f64 = 1.5;
const UNDERLINE: f64 = 0.12;

/// Nobody reads more.
const MOST_SYMBOLS: usize = 260;

struct Entry {
    symbol: Symbol,
    moves: Range<usize>,
    /// The box whose turn starts here.
    starts: Option<usize>,
}

pub(super) struct Tape(Vec<Entry>);

impl Tape {
    /// `None` if it would be too long.
    pub fn new(story: &Story, has_numbers: bool, split: Option<usize>) -> Option<Self> {
        let (shared, parted) = story.steps.split_at(split.unwrap_or(0));
        let mut made = 0;
        let range = |run: &[_]| {
            made += run.len();
            made - run.len()..made
        };
        let runs =
            Vec::from_iter(runs(shared).chain(runs(parted)).take(MOST_SYMBOLS + 1).map(range));
        if runs.len() > MOST_SYMBOLS {
            return None;
        }
        let tracks = story.boxes.iter().enumerate().filter(|_| has_numbers);
        let pushed: HashMap<usize, usize> =
            tracks.flat_map(|(own, track)| track.pushes.iter().map(move |at| (*at, own))).collect();
        // A walk belongs to the box that it leads to.
        let owner = |run: usize| runs[run..].iter().find_map(|run| pushed.get(&run.start)).copied();

        let mut entries = Vec::new();
        for (number, moves) in runs.iter().enumerate() {
            let own = owner(number);
            let mut add =
                |symbol, starts| entries.push(Entry { symbol, moves: moves.clone(), starts });
            if split == Some(moves.start) {
                add(Symbol::Split, None);
            }
            let starts = own.filter(|_| number == 0 || owner(number - 1) != own);
            add(Symbol::of_run(story, &story.steps[moves.clone()], own.unwrap_or(0)), starts);
            let is_home = |own: &usize| story.boxes[*own].pushes.last() == Some(&(moves.end - 1));
            if let Some(own) = own.filter(is_home) {
                add(Symbol::Box(Marker::End, own), None);
            }
        }
        let last = story.fault.map(|fault| Symbol::Illegal(fault.direction));
        let last = last.or((split == Some(story.moves())).then_some(Symbol::Split));
        entries.extend(last.map(|symbol| Entry { symbol, moves: 0..0, starts: None }));
        Some(Self(entries))
    }

    /// Each entry's cell, from the origin.
    fn cells(&self, page: &Page<'_>, width: f64, by_box: bool) -> impl Iterator<Item = Rect> {
        let side = page.whole(page.beside_text(SYMBOL));
        let (left, row) =
            (if by_box { (INDENT * side).round() } else { 0.0 }, (ROW * side).round());
        let mut at = Point::new(left, 0.0);
        self.0.iter().map(move |entry| {
            let length = (entry.symbol.width() * side).round();
            if at.x > left && (at.x + length > width || (by_box && entry.starts.is_some())) {
                at = Point::new(left, at.y + row);
            }
            let cell = Rect::from_origin_size(at, (length, side));
            at.x += length + (GAP * side).round();
            cell
        })
    }

    pub fn height(&self, page: &Page<'_>, width: f64, by_box: bool) -> f64 {
        let last = self.cells(page, width, by_box).last();
        last.map_or(0.0, |cell| cell.y0 + (ROW * cell.height()).round())
    }

    pub fn place(&self, page: &Page<'_>, rect: Rect, by_box: bool) -> PlacedTape {
        let (mut headers, mut symbols) = (Vec::new(), Vec::new());
        for (entry, cell) in self.0.iter().zip(self.cells(page, rect.width() + 0.01, by_box)) {
            let (cell, side) = (cell + rect.origin().to_vec2(), cell.height());
            if let Some(own) = entry.starts.filter(|_| by_box) {
                let at = Point::new(rect.x0 + side / 2.0, cell.center().y);
                headers.extend(Marker::Start.draw(page, own, at, side));
                let y = (cell.y0 - (ROW - 1.0) * side / 2.0).floor();
                let rule = Rect::new(rect.x0, y, rect.x1, y + page.snap_px);
                headers.extend((cell.y0 > rect.y0).then(|| Item::area(rule, page.theme.grid)));
            }
            let looks = [false, true]
                .map(|is_made| Sprite::new(entry.symbol.draw(page, cell, is_made)).at(Point::ZERO));
            let (width, y) = (UNDERLINE * side, cell.y1 + 1.4 * UNDERLINE * side);
            let underline = Line::new((cell.x0 + width / 2.0, y), (cell.x1 - width / 2.0, y));
            let underline = Item::line(underline, width, page.theme.cat_trail);
            symbols.push((entry.moves.clone(), looks, underline));
        }
        PlacedTape { headers, symbols }
    }
}

pub(in crate::figure::sokoban) struct PlacedTape {
    headers: Vec<Item>,
    /// Each symbol's moves, its look before and after they start, and its underline.
    symbols: Vec<(Range<usize>, [Item; 2], Item)>,
}

impl PlacedTape {
    pub fn draw(&self, made: Option<usize>) -> Vec<Item> {
        let symbols = self.symbols.iter().map(|(moves, looks, _)| {
            looks[usize::from(made.is_none_or(|made| moves.start < made))].clone()
        });
        let latest = made.and_then(|made| made.checked_sub(1));
        let underline =
            self.symbols.iter().find(|(moves, ..)| latest.is_some_and(|at| moves.contains(&at)));
        let underline = underline.map(|(.., line)| line.clone());
        self.headers.iter().cloned().chain(symbols).chain(underline).collect()
    }
}
