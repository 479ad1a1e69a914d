//! A curve as a map from the interval [0, 1]. Fractions are exact, so that a third lies on its grid
//! line in every iteration.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Curve};
use crate::error::{Error, Result};
use crate::limits;

/// An exact number from 0 to 1. It parses from `0.3`, `0,3` or `3/10`.
#[derive(Clone, Copy, Debug)]
pub struct Fraction {
    numerator: u64,
    denominator: u64,
}

impl Fraction {
    /// `numerator` over `denominator`, which must be at least as large, and not zero.
    pub fn new(numerator: u64, denominator: u64) -> Result<Self> {
        if denominator == 0 || numerator > denominator {
            return Err(Error::usage("expected a number from 0 to 1"));
        }
        Ok(Self { numerator, denominator })
    }

    /// `share` to three decimals.
    pub(crate) const fn near(share: f64) -> Self {
        Self { numerator: (share.clamp(0.0, 1.0) * 1e3 + 0.5) as u64, denominator: 1000 }
    }

    pub(crate) fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// Which of `count` equal pieces holds it, and how far in. 1 is at the end of the last.
    pub(crate) fn among(self, count: u64) -> (u64, f64) {
        let (scaled, unit) =
            (u128::from(self.numerator) * u128::from(count), u128::from(self.denominator));
        let piece = (scaled / unit).min(u128::from(count - 1));
        (piece as u64, (scaled - piece * unit) as f64 / unit as f64)
    }

    /// The one or two of `count` closed pieces that hold it.
    fn touches(self, count: u64) -> std::ops::RangeInclusive<u64> {
        let (piece, depth) = self.among(count);
        piece.saturating_sub(u64::from(depth == 0.0))..=piece
    }
}

impl FromStr for Fraction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let whole = |digits: &str| match digits.trim() {
            digits if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(Error::usage("expected a number from 0 to 1, such as 0.3 or 1/3"))
            }
            digits => digits.parse().map_err(|_| Error::usage("it has more than 19 digits")),
        };
        if let Some((numerator, denominator)) = text.split_once('/') {
            return Self::new(whole(numerator)?, whole(denominator)?);
        }
        let (units, decimals) = text.trim().split_once(['.', ',']).unwrap_or((text, ""));
        let numerator = whole(&format!("{units}{decimals}"))?;
        Self::new(numerator, whole(&format!("1{}", "0".repeat(decimals.len())))?)
    }
}

/// As a decimal if the denominator is a power of ten.
impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { numerator, denominator } = *self;
        match denominator.ilog10() {
            places if 10u64.pow(places) != denominator => write!(out, "{numerator}/{denominator}"),
            0 => write!(out, "{numerator}"),
            places => {
                let (units, decimals) = (numerator / denominator, numerator % denominator);
                write!(out, "{units}.{decimals:00$}", places as usize)
            }
        }
    }
}

/// A place on either side of the map from [0, 1] to a curve's rectangle.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Mark {
    /// A value of t. With C cells, piece i of the interval is [i/C, (i + 1)/C) and goes to cell i.
    At(Fraction),
    /// A point, in fractions of the sides: across, then up.
    Point(Fraction, Fraction),
}

/// t = 0.3.
impl Default for Mark {
    fn default() -> Self {
        Self::At(Fraction { numerator: 3, denominator: 10 })
    }
}

impl Curve {
    /// The index of the cell of a value, or those of all the cells that touch a point, in order.
    ///
    /// ```
    /// use gridreel::curve::{Curve, Mark};
    ///
    /// let curve = Curve::square(2)?;
    /// assert_eq!(curve.marked(Mark::At("0.3".parse()?)), [24]);
    /// assert_eq!(curve.marked(Mark::Point("1/3".parse()?, "2/3".parse()?)), [11, 24, 29, 42]);
    /// # Ok::<(), gridreel::Error>(())
    /// ```
    pub fn marked(&self, mark: Mark) -> Vec<u64> {
        let (x, y) = match mark {
            Mark::At(t) => return vec![t.among(self.cell_count()).0],
            Mark::Point(x, y) => (x.touches(self.columns()), y.touches(self.rows())),
        };
        let cells = x.flat_map(|x| y.clone().map(move |y| Cell::new(x, y)));
        let mut indices: Vec<u64> = cells.filter_map(|cell| self.index_of(cell)).collect();
        indices.sort_unstable();
        indices
    }

    /// The values of t at which the limit of the iterations passes through a point. Consecutive
    /// cells that meet there share one. `None` if the deepest iteration is too coarse to tell.
    pub(crate) fn visits(&self, x: Fraction, y: Fraction) -> Option<Vec<f64>> {
        self.iteration?;
        let iterations = (0..=limits::ITERATIONS.most as u32).rev();
        let deepest = iterations.into_iter().find_map(|n| self.at_iteration(n).ok())?;
        let denominator = x.denominator.max(y.denominator);
        if denominator.saturating_mul(denominator) > deepest.columns().min(deepest.rows()) {
            return None;
        }
        let indices = deepest.marked(Mark::Point(x, y));
        let runs = indices.chunk_by(|index, next| index + 1 == *next);
        Some(runs.map(|run| run[0] as f64 / deepest.cell_count() as f64).collect())
    }
}
