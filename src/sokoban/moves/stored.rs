//! The lists of moves stored after a board, and the solution among them.

use super::Moves;
use super::line::{Label, Line, is_word, letters, strangers};
use super::lists::{lists, without_separators};
use crate::error::Result;
use crate::limits;

/// Without a heading, fewer moves than this may as well be a name or the next level's title.
const FEWEST_SURE_MOVES: usize = 8;

/// A list as it was written: most are never played, so they are not expanded until then.
#[derive(Clone, Debug)]
pub(in crate::sokoban) struct StoredMoves {
    text: String,
    /// Whether it is surely meant as moves, so that its failure is worth a warning.
    pub is_meant: bool,
}

impl StoredMoves {
    /// Every list in the `lines` after a board. Their lengths are added to `total`.
    pub fn find(lines: &[&str], total: &mut u64) -> Result<Vec<Self>> {
        let text = without_separators(&(lines.join("\n") + "\n"));
        let mut found = Vec::new();
        for list in lists(&text, true).into_iter().filter(|list| list.label != Label::Other) {
            let whole = text[list.bytes].trim();
            let is_meant = list.label == Label::Moves
                || letters(whole) >= FEWEST_SURE_MOVES.max(4 * strangers(whole));
            found.push(Self { text: whole.to_owned(), is_meant });
            found.extend(parts(whole).map(|text| Self { text, is_meant: false }));
        }
        let lengths = found.iter().filter_map(|list| Some(Moves::measure(&list.text).ok()?.length));
        *total += lengths.filter(|length| *length <= limits::MOVES.most).sum::<u64>();
        limits::TOTAL_MOVES.check(*total)?;
        Ok(found)
    }

    pub fn moves(&self) -> Result<Moves> {
        Moves::of_list(&self.text, 0..self.text.len()).map_err(|(error, _)| error)
    }
}

/// The other readings of a list. A line such as "Rudy" or "12" may be a title that touches it, and
/// first lines such as "Lulu" its name.
fn parts(list: &str) -> impl Iterator<Item = String> {
    let lines: Vec<&str> = list.lines().map(str::trim).collect();
    // Lists with brackets stay whole, so that no part of one passes for a list.
    let is_title = |line: &&str| {
        Line::of(line) == Line::Numbers
            || (strangers(line) > 0 && !line.contains(['[', ']', '{', '}']))
    };
    let readings = lines.split(is_title).flat_map(|run| {
        let names = run.iter().take_while(|line| is_word(line)).count();
        [run].into_iter().chain((names > 0).then(|| &run[names..]))
    });
    let others = readings.filter(|run| (1..lines.len()).contains(&run.len()));
    others.map(|run| run.join("\n")).collect::<Vec<_>>().into_iter()
}

/// Whether a line is nothing but moves, or a field of them.
pub(in crate::sokoban) fn holds_moves(line: &str) -> bool {
    let line = without_separators(line);
    let Line::Moves(moves, Label::None | Label::Moves) = Line::of(&line) else { return false };
    strangers(&line[moves].replace(['[', ']', '{', '}'], "")) == 0
}
