//! The maps of the cat and the doors.

use crate::error::{Error, Result};
use crate::input::{CaseShape, Grid, read_grids};
use crate::limits;
use crate::sokoban::level::{Board, Notes};
use crate::sokoban::{InputFormat, Level, Square, Tile};

const SHAPE: CaseShape = CaseShape {
    is_symbol,
    legend: "a map is made of . floor, * wall, # door, j cat, b block and x target",
    outline: "a case is the numbers of rows and columns, then the rows",
    square: false,
    grids: 1,
    side: limits::BOARD_SIDE,
};

const PIECES: [(u8, &str); 3] = [(b'j', "cat (j)"), (b'b', "block (b)"), (b'x', "target (x)")];

fn is_symbol(byte: u8) -> bool {
    matches!(byte.to_ascii_lowercase(), b'.' | b'*' | b'#' | b'j' | b'b' | b'x')
}

/// Whether a line is rows of a map, perhaps after its size, with the cat in one of them.
pub(super) fn holds_cat(line: &str) -> bool {
    let rows = line
        .trim_start_matches(|letter: char| letter.is_ascii_digit() || " \t×xX".contains(letter));
    rows.split_ascii_whitespace()
        .take_while(|word| word.chars().all(|letter| SHAPE.is_cell(letter)))
        .any(|row| row.contains(['j', 'J']))
}

/// Whether some lines are rows of a map with its cat and its target, whatever else there is.
pub(super) fn holds_map(text: &str) -> bool {
    ['j', 'x']
        .iter()
        .all(|piece| text.lines().filter(|line| is_row(line)).any(|row| row.contains(*piece)))
}

pub(super) fn is_row(line: &str) -> bool {
    !line.is_empty() && line.chars().all(|letter| letter == ' ' || SHAPE.is_cell(letter))
}

pub(super) fn read(text: &str) -> Result<Vec<Result<Level>>> {
    read_grids(text, &SHAPE, level)
}

fn level(grid: &Grid) -> Result<Level> {
    let mut tiles = Vec::with_capacity(grid.rows.len() * grid.columns);
    let mut found = [None; PIECES.len()];
    for (row, cells) in grid.rows.iter().enumerate() {
        for (column, &(symbol, place)) in cells.iter().enumerate() {
            tiles.push(match symbol {
                b'*' => Tile::Wall,
                b'#' => Tile::Door,
                _ => Tile::Floor,
            });
            let is_piece = |&(letter, _): &(u8, _)| letter == symbol.to_ascii_lowercase();
            if let Some(piece) = PIECES.iter().position(is_piece)
                && found[piece].replace(Square::new(row, column)).is_some()
            {
                let error = Error::input(format!("this map has a second {}", PIECES[piece].1));
                return Err(error.at(place));
            }
        }
    }
    let doors = tiles.iter().filter(|&&tile| tile == Tile::Door).count();
    limits::DOORS.check(doors as u64).map_err(|error| error.at(grid.position))?;
    let [cat, block, target] = std::array::from_fn(|piece| {
        let missing = || Error::input(format!("this map has no {}", PIECES[piece].1));
        found[piece].ok_or_else(|| missing().at(grid.position))
    });
    let board = Board {
        format: InputFormat::Judge,
        position: grid.position,
        columns: grid.columns,
        tiles,
        player: cat?,
        boxes: vec![block?],
        goals: vec![target?],
        warning: None,
    };
    Ok(Level::new(board, Notes::default()))
}
