//! Where the nodes of a tree go. Moves run along one axis, and each count of doors has a band on
//! the other. An edge only ever crosses the gutter between one count of moves and the next.

use kurbo::{Point, Rect, Size, Vec2};

use super::nodes::Part;
use crate::layout::Page;

/// In tiles: between ranks, and between neighbours that stand side by side or are stacked.
const RANK_GAP: f64 = 2.0;
const NODE_GAPS: [f64; 2] = [1.0, 0.5];

/// Gaps grow with the tile only up to this many least tiles.
const WIDEST_TILE: f64 = 2.0;

/// In units of text.
pub(super) const PADDING: f64 = 9.0;
const BAND_GAP: f64 = 8.0;

/// To fill the page's width, ranks are stretched at most this many times, and moves half as much.
const MOST_STRETCH: f64 = 4.0;

/// The sizes of what a tree is made of.
pub(super) struct Pieces {
    pub tile: f64,
    /// A board with its number.
    pub node: Size,
    /// The name of a band, and the room for the numbers of moves.
    pub name: Size,
    pub ruler: Size,
}

/// Lengths are along the moves and across them, from the corner of the drawing.
pub(super) struct Places {
    pub runs_down: bool,
    pub size: Size,
    /// The length of a node along the moves, where the first starts, and the distance to the next.
    length: f64,
    first: f64,
    pitch: f64,
    /// For each band, where it starts and ends, and where its nodes start.
    bands: Vec<[f64; 3]>,
    /// The middle of each node, and then of the place that tells how many more there are.
    middles: Vec<(usize, f64)>,
    node: Size,
}

impl Places {
    pub fn new(page: &Page<'_>, part: Part<'_>, pieces: &Pieces, runs_down: bool) -> Self {
        let Pieces { tile, node, name, ruler } = *pieces;
        let (padding, tile) =
            (page.beside_text(PADDING), tile.min(WIDEST_TILE * page.least_tile()));
        let [moves, doors] = part.extent();
        let last = part.ranks().count().saturating_sub(1);
        let counts = part
            .ranks()
            .enumerate()
            .map(|(at, rank)| (&rank[0], rank.len() + usize::from(at == last && part.more > 0)));
        let counts: Vec<_> = counts.collect();
        let widest = |band| {
            counts.iter().filter(|(first, _)| first.doors() == band).map(|(_, count)| *count).max()
        };

        let turned = |size: Size| if runs_down { (size.height, size.width) } else { size.into() };
        let ((length, breadth), margin) = (turned(node), turned(ruler).1);
        let each = breadth + NODE_GAPS[usize::from(!runs_down)] * tile;
        // A band's name lies before its first rank, or over it, where no edge passes.
        let (before, over, least) = match runs_down {
            true => (name.height, 0.0, name.width + 2.0 * padding),
            false => ((name.width - length).max(0.0), name.height, 0.0),
        };
        let mut breadths: Vec<f64> = (0..doors)
            .map(|band| (widest(band).unwrap_or(1) as f64 * each + padding).max(least))
            .collect();
        let (first, gaps) = (padding + before, page.beside_text(BAND_GAP) * (doors - 1) as f64);
        let mut pitch = length + RANK_GAP * tile;
        let room = if page.width.is_finite() && !page.is_bare() { page.width } else { 0.0 };
        if runs_down {
            let stretch =
                ((room - margin - gaps) / breadths.iter().sum::<f64>()).clamp(1.0, MOST_STRETCH);
            breadths.iter_mut().for_each(|breadth| *breadth *= stretch);
        } else if moves > 1 {
            pitch = ((room - first - length - padding) / (moves - 1) as f64)
                .clamp(pitch, MOST_STRETCH / 2.0 * pitch);
        }
        let mut start = margin;
        let band = |breadth: f64| {
            let band = [start, start + over + breadth, start + over];
            start = band[1] + page.beside_text(BAND_GAP);
            band
        };
        let bands: Vec<_> = breadths.into_iter().map(band).collect();
        let middles = counts.iter().flat_map(|&(first, count)| {
            let [_, end, start] = bands[first.doors()];
            let share = move |at: usize| (at as f64 + 0.5) / count as f64;
            (0..count).map(move |at| {
                (first.moves, start + padding / 2.0 + (end - start - padding) * share(at))
            })
        });
        let (along, across) =
            (first + (moves - 1) as f64 * pitch + length + padding, bands[doors - 1][1]);
        let size = if runs_down { Size::new(across, along) } else { Size::new(along, across) };
        Self { runs_down, size, length, first, pitch, middles: middles.collect(), bands, node }
    }

    fn point(&self, along: f64, across: f64) -> Point {
        if self.runs_down { Point::new(across, along) } else { Point::new(along, across) }
    }

    /// The way in which moves run.
    pub fn heading(&self) -> Vec2 {
        self.point(1.0, 0.0).to_vec2()
    }

    fn middle_of(&self, moves: usize) -> f64 {
        self.first + moves as f64 * self.pitch + self.length / 2.0
    }

    /// The place after the last node is that of the count of more.
    pub fn node(&self, index: usize) -> Rect {
        let (moves, across) = self.middles[index];
        Rect::from_center_size(self.point(self.middle_of(moves), across), self.node)
    }

    pub fn bands(&self) -> impl Iterator<Item = Rect> {
        let along = if self.runs_down { self.size.height } else { self.size.width };
        self.bands.iter().map(move |[start, end, _]| {
            Rect::from_points(self.point(0.0, *start), self.point(along, *end))
        })
    }

    /// Where the ruler has this number of moves.
    pub fn tick(&self, moves: usize) -> Point {
        self.point(self.middle_of(moves), self.bands[0][0] / 2.0)
    }
}
