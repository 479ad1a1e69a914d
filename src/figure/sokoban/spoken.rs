//! A small level in words, so that a student who cannot see it can still solve it.

use super::story::Story;
use crate::sokoban::{Square, Tile};
use crate::wording::Wording;

/// Nobody could keep a level of more squares in mind.
const MOST_SQUARES: usize = 150;

/// A sentence for each row, after a space; nothing for a large level.
pub(super) fn in_words(story: &Story, wording: &Wording) -> String {
    let (level, words) = (&story.level, &wording.sokoban);
    if level.rows() * level.columns() > MOST_SQUARES {
        return String::new();
    }
    let [player, pushed, goal] = story.piece_names(wording);
    let name = |at: Square| {
        let piece = [(at == level.player(), player), (level.boxes().contains(&at), pushed)];
        match (piece.into_iter().find(|(is_here, _)| *is_here), story.goals.contains(&at)) {
            (Some((_, piece)), true) => words.stands_on(piece, goal),
            (Some((_, piece)), false) => piece.into(),
            (None, true) => goal.into(),
            _ => match level.tile(at) {
                Tile::Floor => words.floor,
                Tile::Door => words.closed_door,
                _ => words.wall,
            }
            .into(),
        }
    };
    let row = |row: usize| {
        let names: Vec<String> =
            (0..level.columns()).map(|column| name(Square::new(row, column))).collect();
        let runs = names.chunk_by(|a, b| a == b).map(|run| match run.len() {
            1 => run[0].clone(),
            count => format!("{} × {count}", run[0]),
        });
        format!(" {}", words.alt_row(row + 1, runs.collect::<Vec<_>>().join(", ")))
    };
    (0..level.rows()).map(row).collect()
}
