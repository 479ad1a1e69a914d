//! The memory that the cards of one sheet take, as they are all held until it is written.

use crate::error::Result;
use crate::figure::Figure;
use crate::limits;

#[derive(Default)]
pub(crate) struct SheetLoad(u64);

impl SheetLoad {
    /// Refuses the card that takes the sheet past its limit.
    pub fn add(&mut self, Figure { reel, .. }: &Figure) -> Result<()> {
        self.0 += reel.scene(reel.timeline.last_moment()).bytes() as u64;
        match self.0 <= limits::SHEET_BYTES.most {
            true => Ok(()),
            false => Err(limits::SHEET_BYTES.passed().with_hint("put fewer cards on a sheet")),
        }
    }
}
