//! The memory that the cards of one sheet take, as they are all held until it is written.

use crate::error::Result;
use crate::export::check_memory;
use crate::figure::Figure;
use crate::limits;

/// Other cards are being laid out meanwhile, and each takes a few times its final size.
const SPARE_CARDS: u64 = 6;

#[derive(Default)]
pub(crate) struct SheetLoad(u64);

impl SheetLoad {
    /// Refuses the card that takes the sheet past its limit, or near the end of the memory.
    pub fn add(&mut self, Figure { reel, .. }: &Figure) -> Result<()> {
        let bytes = reel.scene(reel.timeline.last_moment()).bytes() as u64;
        let is_first = self.0 == 0;
        self.0 += bytes;
        let checked = match self.0 <= limits::SHEET_BYTES.most {
            _ if is_first => Ok(()),
            true => check_memory(SPARE_CARDS * bytes),
            false => Err(limits::SHEET_BYTES.passed()),
        };
        checked.map_err(|error| error.with_hint("put fewer cards on a sheet"))
    }
}
