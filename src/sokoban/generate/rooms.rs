//! Floor plans: rooms divided by straight walls, with doors and doorways in them.

use std::ops::Range;

use super::map::{Dimensions, Map};
use crate::random::Random;
use crate::sokoban::Tile;

/// A large map has about one room for so many squares.
const ROOM_AREA: usize = 40;

/// Its rows and its columns.
type Room = [Range<usize>; 2];

/// A square of wall that has a room on either side.
struct Opening {
    place: usize,
    rooms: [usize; 2],
    /// From it to the next square of its wall.
    along: usize,
}

/// A map in which every room can be reached. `None` if this plan has no place for all the doors.
pub(super) fn rooms(size: Dimensions, random: &mut Random) -> Option<Map> {
    let count = (size.area() / ROOM_AREA).max(size.doors).max(2) + random.below(2);
    let rooms = divide(size, count, random);
    let mut owners = vec![None; size.area()];
    for (number, [rows, columns]) in rooms.iter().enumerate() {
        for row in rows.clone() {
            owners[row * size.columns..][columns.clone()].fill(Some(number));
        }
    }
    let tile = |owner: &Option<usize>| if owner.is_some() { Tile::Floor } else { Tile::Wall };
    let mut tiles: Vec<Tile> = owners.iter().map(tile).collect();
    let mut openings = openings(&owners, size.columns);
    random.shuffle(&mut openings);

    // Kruskal's method joins the rooms. Further openings make loops, and so a choice of routes.
    let mut groups = Vec::from_iter(0..rooms.len());
    let (mut chosen, spare): (Vec<_>, Vec<_>) = openings.iter().partition(|opening| {
        let [one, other] = opening.rooms.map(|room| groups[room]);
        groups.iter_mut().filter(|group| **group == one).for_each(|group| *group = other);
        one != other
    });
    let wanted = chosen.len().max(size.doors) + random.below(rooms.len() / 2 + 2);
    let touches = |one: &Opening, other: &Opening| one.place.abs_diff(other.place) == one.along;
    for opening in &spare {
        if chosen.len() < wanted && !chosen.iter().any(|other| touches(opening, other)) {
            chosen.push(opening);
        }
    }
    random.shuffle(&mut chosen);
    let (doors, doorways) = chosen.split_at_checked(size.doors)?;
    doors.iter().for_each(|door| tiles[door.place] = Tile::Door);
    for doorway in doorways {
        let wider = spare.iter().find(|next| touches(doorway, next) && random.below(3) == 0);
        wider.into_iter().chain([doorway]).for_each(|own| tiles[own.place] = Tile::Floor);
    }
    for room in &rooms {
        if let Some([row, column]) = pillar(room, random) {
            tiles[row * size.columns + column] = Tile::Wall;
        }
    }
    Map::furnished(size.columns, tiles, random).filter(Map::has_framed_doors)
}

/// Splits the largest room by a wall until there are `count`, or it is too small.
fn divide(size: Dimensions, count: usize, random: &mut Random) -> Vec<Room> {
    let mut rooms = vec![[0..size.rows, 0..size.columns]];
    while rooms.len() < count {
        rooms.sort_by_key(|[rows, columns]| rows.len() * columns.len());
        let room = rooms.last_mut().expect("there is always a room");
        let axis = usize::from(room[1].len() + random.below(4) > room[0].len() + 1);
        let Range { start, end } = room[axis];
        if end - start < 3 {
            break;
        }
        // Now and then a room is a corridor.
        let is_narrow = end - start < 5 || random.below(6) == 0;
        let least = if is_narrow { 1 } else { ((end - start) / 4).max(2) };
        let wall = start + least + random.below(end - start - 2 * least);
        let mut other = room.clone();
        (room[axis].end, other[axis].start) = (wall, wall + 1);
        rooms.push(other);
    }
    rooms
}

fn openings(owners: &[Option<usize>], columns: usize) -> Vec<Opening> {
    let opening = |place: usize| {
        let between = |across: usize, along| {
            let rooms = [owners[place.checked_sub(across)?]?, (*owners.get(place + across)?)?];
            Some(Opening { place, rooms, along })
        };
        let is_inner = (1..columns - 1).contains(&(place % columns));
        between(columns, 1).or_else(|| between(1, columns).filter(|_| is_inner))
    };
    (0..owners.len()).filter(|place| owners[*place].is_none()).filter_map(opening).collect()
}

/// Some rooms have one. It stands clear of the walls, so it cuts nothing off.
fn pillar(room: &Room, random: &mut Random) -> Option<[usize; 2]> {
    let has_one = room.iter().all(|side| side.len() >= 3) && random.below(2) == 0;
    has_one.then(|| room.each_ref().map(|side| side.start + 1 + random.below(side.len() - 2)))
}
