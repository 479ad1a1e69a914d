//! A judge's map that is still being made.

use std::fmt::{self, Write};

use crate::error::Position;
use crate::random::Random;
use crate::sokoban::level::{Board, Notes};
use crate::sokoban::{Direction, InputFormat, Level, Square, Tile};

/// It displays as a case of the judge's input. A place is an index into its tiles.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Map {
    pub(super) columns: usize,
    pub(super) tiles: Vec<Tile>,
    pub(super) cat: usize,
    pub(super) block: usize,
    pub(super) target: usize,
}

/// Rows and columns, and how many doors.
#[derive(Clone, Copy)]
pub(crate) struct Dimensions {
    pub rows: usize,
    pub columns: usize,
    pub doors: usize,
}

impl Dimensions {
    pub(super) fn area(self) -> usize {
        self.rows * self.columns
    }
}

impl Map {
    /// Puts the pieces on three different squares of floor, if there are so many.
    pub(super) fn furnished(columns: usize, tiles: Vec<Tile>, random: &mut Random) -> Option<Self> {
        let mut floor = Vec::from_iter((0..tiles.len()).filter(|at| tiles[*at] == Tile::Floor));
        let mut take = || (!floor.is_empty()).then(|| floor.swap_remove(random.below(floor.len())));
        Some(Self { cat: take()?, block: take()?, target: take()?, columns, tiles })
    }

    /// With the doors anywhere, and up to `most_walls` in a hundred other squares as walls.
    pub(super) fn scattered(
        size: Dimensions,
        most_walls: usize,
        random: &mut Random,
    ) -> Option<Self> {
        let share = random.below(most_walls + 1);
        let tile = |at| match at < size.doors {
            true => Tile::Door,
            false if random.below(100) < share => Tile::Wall,
            false => Tile::Floor,
        };
        let mut tiles: Vec<Tile> = (0..size.area()).map(tile).collect();
        random.shuffle(&mut tiles);
        Self::furnished(size.columns, tiles, random)
    }

    pub(super) fn rows(&self) -> usize {
        self.tiles.len() / self.columns
    }

    pub(super) fn square(&self, place: usize) -> Square {
        Square::new(place / self.columns, place % self.columns)
    }

    /// The next place, unless it is off the map.
    pub(super) fn next(&self, place: usize, way: Direction) -> Option<usize> {
        let next = self.square(place).toward(way);
        (next.row() < self.rows() && next.column() < self.columns)
            .then(|| next.row() * self.columns + next.column())
    }

    pub(super) fn doors(&self) -> impl Iterator<Item = usize> {
        (0..self.tiles.len()).filter(|at| self.tiles[*at] == Tile::Door)
    }

    pub(super) fn around(&self, place: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |way| self.next(place, way))
    }

    /// A block on the edge can never leave it.
    pub(super) fn has_block_on_edge(&self) -> bool {
        self.around(self.block).count() < Direction::ALL.len()
    }

    pub(super) fn is_empty_floor(&self, place: usize) -> bool {
        self.tiles[place] == Tile::Floor && !self.holds_piece(place)
    }

    pub(super) fn holds_piece(&self, place: usize) -> bool {
        [self.cat, self.block, self.target].contains(&place)
    }

    /// Whether every door has a wall or the edge on two opposite sides, and a way through.
    pub(super) fn has_framed_doors(&self) -> bool {
        self.doors().all(|door| {
            let [up, down, left, right] = Direction::ALL
                .map(|way| self.next(door, way).is_none_or(|at| self.tiles[at] == Tile::Wall));
            up == down && left == right && up != left
        })
    }

    pub(super) fn with_doors_open(mut self) -> Self {
        self.tiles.iter_mut().filter(|own| **own == Tile::Door).for_each(|own| *own = Tile::Floor);
        self
    }

    /// With a piece on another square, or else a wall more or less.
    pub(super) fn changed(&self, random: &mut Random) -> Option<Self> {
        let (mut map, place) = (self.clone(), random.below(self.tiles.len()));
        match (self.tiles[place], random.below(8)) {
            _ if self.holds_piece(place) => return None,
            (Tile::Floor, 0) => map.cat = place,
            (Tile::Floor, 1) => map.block = place,
            (Tile::Floor, 2) => map.target = place,
            (Tile::Floor, _) => map.tiles[place] = Tile::Wall,
            (Tile::Wall, _) => map.tiles[place] = Tile::Floor,
            _ => return None,
        }
        Some(map)
    }

    /// Upside down, from right to left, both or neither.
    pub(super) fn flipped(&self, random: &mut Random) -> Self {
        let [down, across] = [(); 2].map(|()| random.below(2) == 1);
        let flip = |does, at, side| if does { side - 1 - at } else { at };
        let image = |at: usize| {
            flip(down, at / self.columns, self.rows()) * self.columns
                + flip(across, at % self.columns, self.columns)
        };
        let tiles = (0..self.tiles.len()).map(|at| self.tiles[image(at)]).collect();
        let [cat, block, target] = [self.cat, self.block, self.target].map(image);
        Self { columns: self.columns, tiles, cat, block, target }
    }

    pub(super) fn level(&self) -> Level {
        let board = Board {
            format: InputFormat::Judge,
            position: Position::new(1, 1),
            columns: self.columns,
            tiles: self.tiles.clone(),
            player: self.square(self.cat),
            boxes: vec![self.square(self.block)],
            goals: vec![self.square(self.target)],
            warning: None,
        };
        Level::new(board, Notes::default())
    }
}

impl fmt::Display for Map {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.rows(), self.columns)?;
        for (place, tile) in self.tiles.iter().enumerate() {
            if place % self.columns == 0 {
                out.write_char('\n')?;
            }
            out.write_char(match tile {
                _ if place == self.cat => 'j',
                _ if place == self.block => 'b',
                _ if place == self.target => 'x',
                Tile::Floor => '.',
                Tile::Door => '#',
                _ => '*',
            })?;
        }
        Ok(())
    }
}
