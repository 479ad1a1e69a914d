//! Peano curves on squares, rectangles and exact grids, and Hilbert's curve.
//!
//! x grows rightwards and y upwards. A curve starts in cell (0, 0) and visits every cell once,
//! in unit steps.
//!
//! ```
//! use gridreel::curve::{Cell, Curve};
//!
//! let curve = Curve::rectangle(3, 16.0, 9.0)?;
//! assert_eq!((curve.columns(), curve.rows()), (45, 27));
//! assert_eq!(curve.cell(1000), Some(Cell::new(39, 7)));
//! assert_eq!(curve.index_of(Cell::new(20, 13)), Some(637));
//! # Ok::<(), gridreel::Error>(())
//! ```

mod mark;
mod text;

use std::ops::Range;

use crate::error::{Error, ErrorKind, Result};
use crate::lattice::LatticePath;
use crate::limits;
pub use mark::{Fraction, Mark};

/// How many cells [`Curve::cells`] works out at a time.
const CELLS_AT_A_TIME: u64 = 4096;

/// A cell of a curve's grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    x: u64,
    y: u64,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub fn new(x: u64, y: u64) -> Self {
        Self { x, y }
    }

    /// The column, from 0 on the left.
    pub fn x(self) -> u64 {
        self.x
    }

    /// The row, from 0 at the bottom.
    pub fn y(self) -> u64 {
        self.y
    }
}

/// A curve through all the cells of a grid. It is a small value: no cell is stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    path: LatticePath,
    iteration: Option<u32>,
    /// The rectangle's length across and up.
    sides: [f64; 2],
}

impl Curve {
    /// Iteration `n` of the classic curve, on 3ⁿ × 3ⁿ cells. `n` is at most 20.
    pub fn square(n: u32) -> Result<Self> {
        Self::rectangle(n, 1.0, 1.0)
    }

    /// Iteration `n` in a rectangle `l` across and `w` up.
    ///
    /// The short side has 3ⁿ cells, the cells are as near to square as they can be, and each
    /// iteration refines the one before. Equal sides give the classic curve.
    pub fn rectangle(n: u32, l: f64, w: f64) -> Result<Self> {
        if let Some(bad) = [l, w].into_iter().find(|side| !(side.is_finite() && *side > 0.0)) {
            let message = format!("a rectangle's sides must be positive numbers, not {bad}");
            return Err(Error::usage(message));
        }
        limits::ITERATIONS.check(n.into())?;
        let strips = strip_count(l.max(w) / l.min(w));
        if strips > limits::CURVE_SIDE.most {
            let message = format!(
                "sides of {l:e} and {w:e} are past the limit of {} cells on a side",
                limits::CURVE_SIDE.most
            );
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let path = match n.checked_sub(1) {
            None => LatticePath::grid([1, 1]),
            Some(refinements) => {
                let strip = 3u64.pow(refinements);
                let (long, short) = (strips.saturating_mul(strip), 3 * strip);
                let [long, short] = checked_grid([long, short])?;
                if w > l && strips > 3 {
                    LatticePath::strips([short, long], 1, short / 3)
                } else {
                    LatticePath::strips([long, short], 0, short / 3)
                }
            }
        };
        Ok(Self { path, iteration: Some(n), sides: [l, w] })
    }

    /// Iteration `n` of Hilbert's curve, on 2ⁿ × 2ⁿ cells. It ends bottom right. `n` is at most 20.
    ///
    /// ```
    /// use gridreel::curve::{Cell, Curve};
    ///
    /// assert_eq!(Curve::hilbert(4)?.cell(200), Some(Cell::new(13, 5)));
    /// # Ok::<(), gridreel::Error>(())
    /// ```
    pub fn hilbert(n: u32) -> Result<Self> {
        limits::ITERATIONS.check(n.into())?;
        Ok(Self { path: LatticePath::hilbert(1 << n), iteration: Some(n), sides: [1.0, 1.0] })
    }

    /// One curve through exactly `columns` × `rows` cells. It has no iterations.
    ///
    /// ```
    /// let curve = gridreel::curve::Curve::grid(2, 2)?;
    /// let cells: Vec<_> = curve.cells(0..4).map(|cell| (cell.x(), cell.y())).collect();
    /// assert_eq!(cells, [(0, 0), (0, 1), (1, 1), (1, 0)]);
    /// # Ok::<(), gridreel::Error>(())
    /// ```
    pub fn grid(columns: u64, rows: u64) -> Result<Self> {
        if columns == 0 || rows == 0 {
            return Err(Error::usage("a grid needs at least one column and one row"));
        }
        let path = LatticePath::grid(checked_grid([columns, rows])?);
        Ok(Self { path, iteration: None, sides: [columns as f64, rows as f64] })
    }

    /// The iteration; `None` for a curve made by [`Curve::grid`].
    pub fn iteration(&self) -> Option<u32> {
        self.iteration
    }

    /// The number of cells across.
    pub fn columns(&self) -> u64 {
        self.path.size()[0] as u64
    }

    /// The number of cells up.
    pub fn rows(&self) -> u64 {
        self.path.size()[1] as u64
    }

    /// The number of cells, at least 1.
    pub fn cell_count(&self) -> u64 {
        self.path.len()
    }

    /// The cell at `index` along the curve, in logarithmic time.
    pub fn cell(&self, index: u64) -> Option<Cell> {
        (index < self.cell_count()).then(|| cell_of(self.path.cell(index)))
    }

    /// How far along the curve `cell` is, in logarithmic time.
    pub fn index_of(&self, cell: Cell) -> Option<u64> {
        self.path.index_of([cell.x.try_into().ok()?, cell.y.try_into().ok()?])
    }

    /// The cells at `indices`, in order; faster than calling [`Curve::cell`] for each.
    pub fn cells(&self, indices: Range<u64>) -> impl Iterator<Item = Cell> + use<> {
        let (path, end) = (self.path, indices.end.min(self.cell_count()));
        (indices.start..end).step_by(CELLS_AT_A_TIME as usize).flat_map(move |start| {
            let batch = start..end.min(start.saturating_add(CELLS_AT_A_TIME));
            let mut cells = Vec::new();
            path.each_cell(&path.whole_window(), &batch, |_, cell| cells.push(cell_of(cell)));
            cells
        })
    }

    pub(crate) fn path(&self) -> LatticePath {
        self.path
    }

    /// The rectangle's width over its height.
    pub(crate) fn aspect(&self) -> f64 {
        self.sides[0] / self.sides[1]
    }

    /// Iteration `n` in the same rectangle.
    pub(crate) fn at_iteration(&self, n: u32) -> Result<Self> {
        match self.path.is_hilbert() {
            true => Self::hilbert(n),
            false => Self::rectangle(n, self.sides[0], self.sides[1]),
        }
    }
}

fn cell_of([x, y]: [i64; 2]) -> Cell {
    Cell::new(x as u64, y as u64)
}

/// How many strips, three cells long, give the squarest cells for this ratio of sides.
fn strip_count(ratio: f64) -> u64 {
    let ideal = 3.0 * ratio;
    let below = ideal.floor();
    (if ideal * ideal > below * (below + 1.0) { below + 1.0 } else { below }) as u64
}

fn checked_grid(sides: [u64; 2]) -> Result<[i64; 2]> {
    limits::CURVE_SIDE.check(sides[0].max(sides[1]))?;
    if sides[0].checked_mul(sides[1]).is_none() {
        let message = format!("{} × {} cells is past the limit of 2⁶⁴ − 1", sides[0], sides[1]);
        return Err(Error::new(ErrorKind::Limit, message).with_hint("try a lower iteration"));
    }
    Ok(sides.map(|side| side as i64))
}
