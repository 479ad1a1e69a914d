use super::words::Gap;
use crate::error::Result;
use crate::sokoban::moves::{StoredMoves, holds_moves};
pub(super) fn moves_on(line: &str) -> Option<()> {
    holds_moves(line).then_some(())
}
pub(super) fn move_lists(gap: Gap, total: &mut u64) -> Result<Vec<StoredMoves>> {
    StoredMoves::find(gap, total)
}
