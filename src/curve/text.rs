//! A curve as ASCII art and as CSV.

use std::io::{BufWriter, Write};

use super::Curve;
use crate::error::{Error, Result};
use crate::limits;

/// About how many bytes of art are worked out at a time.
const ART_BAND_BYTES: u64 = 1 << 20;

impl Curve {
    /// Writes the curve as ASCII art, top row first.
    ///
    /// Cell x owns column 2x, which is `|` if the curve joins it to the cell above, and column
    /// 2x + 1, which is `_` if it joins it to the cell on its right.
    ///
    /// ```
    /// let mut art = Vec::new();
    /// gridreel::curve::Curve::square(1)?.write_ascii(&mut art)?;
    /// assert_eq!(art, b" _\n| | |\n| |_|\n");
    /// # Ok::<(), gridreel::Error>(())
    /// ```
    pub fn write_ascii(&self, out: impl Write) -> Result<()> {
        self.check_text_size()?;
        let mut out = BufWriter::new(out);
        let band_rows = (ART_BAND_BYTES / (2 * self.columns())).max(1) as i64;
        let mut top = self.rows() as i64;
        while top > 0 {
            let bottom = (top - band_rows).max(0);
            for line in self.art_rows(bottom, top).rchunks(2 * self.columns() as usize) {
                out.write_all(line.trim_ascii_end()).map_err(write_failed)?;
                out.write_all(b"\n").map_err(write_failed)?;
            }
            top = bottom;
        }
        out.flush().map_err(write_failed)
    }

    /// The rows `bottom..top` of the art, lowest first and not yet trimmed.
    fn art_rows(&self, bottom: i64, top: i64) -> Vec<u8> {
        let columns = self.columns() as i64;
        let mut art = vec![b' '; (2 * columns * (top - bottom)) as usize];
        let mut previous: Option<(u64, [i64; 2])> = None;
        // The row above is walked too, for the joins that lead up to it.
        let window = [0..columns, bottom..top + 1];
        self.path.each_cell(&window, &(0..self.cell_count()), |index, [x, y]| {
            if let Some((before, [last_x, last_y])) = previous.replace((index, [x, y]))
                && before + 1 == index
                && y.min(last_y) < top
            {
                let owner = 2 * ((y.min(last_y) - bottom) * columns + x.min(last_x)) as usize;
                if x == last_x {
                    art[owner] = b'|';
                } else {
                    art[owner + 1] = b'_';
                }
            }
        });
        art
    }

    /// Writes the cells in order, under the header `index,x,y`.
    ///
    /// ```
    /// let mut table = Vec::new();
    /// gridreel::curve::Curve::grid(2, 1)?.write_csv(&mut table)?;
    /// assert_eq!(table, b"index,x,y\n0,0,0\n1,1,0\n");
    /// # Ok::<(), gridreel::Error>(())
    /// ```
    pub fn write_csv(&self, out: impl Write) -> Result<()> {
        self.check_text_size()?;
        let mut out = BufWriter::new(out);
        writeln!(out, "index,x,y").map_err(write_failed)?;
        for (index, cell) in self.cells(0..self.cell_count()).enumerate() {
            writeln!(out, "{index},{},{}", cell.x, cell.y).map_err(write_failed)?;
        }
        out.flush().map_err(write_failed)
    }

    /// Refuses a curve that is too large to write as art or CSV, as those methods do.
    pub fn check_text_size(&self) -> Result<()> {
        limits::TEXT_CELLS
            .check(self.cell_count())
            .map_err(|error| error.with_hint("draw it as a PNG instead"))
    }
}

fn write_failed(cause: std::io::Error) -> Error {
    Error::io("cannot write the curve", &cause)
}
