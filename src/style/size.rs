//! The size that a user asks for.

use std::str::FromStr;

use crate::error::{Error, Result};

/// Each unit's name and how many of it make an inch.
const UNITS: [(&str, Option<f64>); 5] =
    [("px", None), ("mm", Some(25.4)), ("cm", Some(2.54)), ("in", Some(1.0)), ("pt", Some(72.0))];

/// Each paper's name, and its size when upright.
const PAPERS: [(&str, &str); 3] =
    [("a4", "210x297mm"), ("a5", "148x210mm"), ("letter", "8.5x11in")];

/// A width, a height or both, in pixels or in a physical unit. A side that is left out follows the
/// picture's own shape.
///
/// It parses from `800`, `x600`, `800x600`, `80mm`, `4in`, `200pt` or `16x9cm`, and from the paper
/// sizes `a4`, `a5` and `letter`, each also with `-landscape`.
///
/// ```
/// use gridreel::Size;
///
/// assert_eq!("800×600".parse::<Size>()?, Size::pixels(800, 600));
/// assert_eq!("x600".parse::<Size>()?, Size::from_height(600));
/// assert_eq!("8,5cm".parse::<Size>()?, "8.5cm".parse()?);
/// assert_eq!("A4-landscape".parse::<Size>()?, "297x210mm".parse()?);
/// assert!("1,200".parse::<Size>().is_err());
/// # Ok::<(), gridreel::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    /// In inches if the size is physical, else in pixels.
    sides: [Option<f64>; 2],
    is_physical: bool,
}

impl Size {
    /// Exactly `width` × `height` pixels.
    pub fn pixels(width: u32, height: u32) -> Self {
        Self { sides: [Some(width.into()), Some(height.into())], is_physical: false }
    }

    /// `width` pixels wide, in the picture's own shape.
    pub fn from_width(width: u32) -> Self {
        Self { sides: [Some(width.into()), None], is_physical: false }
    }

    /// `height` pixels tall, in the picture's own shape.
    pub fn from_height(height: u32) -> Self {
        Self { sides: [None, Some(height.into())], is_physical: false }
    }

    /// Whether it has a unit such as millimetres, and so depends on the resolution.
    pub fn is_physical(&self) -> bool {
        self.is_physical
    }

    fn paper(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        let turned = name.strip_suffix("-landscape");
        let (_, size) = PAPERS.iter().find(|(known, _)| *known == turned.unwrap_or(&name))?;
        let mut size: Self = size.parse().ok()?;
        if turned.is_some() {
            size.sides.reverse();
        }
        Some(size)
    }

    pub(crate) fn has_both_sides(&self) -> bool {
        self.sides.iter().all(Option::is_some)
    }

    /// The given sides in whole pixels.
    pub(crate) fn in_pixels(&self, dpi: u32) -> [Option<f64>; 2] {
        let factor = if self.is_physical { dpi.into() } else { 1.0 };
        self.sides.map(|side| side.map(|side| (side * factor).round()))
    }

    /// This many times as large, rounded up to tens of pixels or to millimetres, as it is typed.
    pub(crate) fn enlarged(&self, factor: f64) -> String {
        let (per_side, step, unit) =
            if self.is_physical { (25.4, 1.0, "mm") } else { (1.0, 10.0, "") };
        let rounded = |side: f64| ((side * per_side * factor / step).ceil() * step).to_string();
        let [width, height] = self.sides.map(|side| side.map(rounded));
        let height = height.map(|height| format!("x{height}"));
        format!("{}{}{unit}", width.unwrap_or_default(), height.unwrap_or_default())
    }

    /// The true size of a picture that came out at `pixels`.
    pub(crate) fn in_inches(&self, pixels: [f64; 2]) -> Option<[f64; 2]> {
        match self.sides {
            _ if !self.is_physical => None,
            [Some(width), Some(height)] => Some([width, height]),
            [Some(width), None] => Some([width, width * pixels[1] / pixels[0]]),
            [None, height] => height.map(|height| [height * pixels[0] / pixels[1], height]),
        }
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(paper) = Self::paper(text) {
            return Ok(paper);
        }
        let malformed = || {
            Error::usage(format!("{text:?} is not a size")).with_hint(
                "write 800, x600, 800x600, 80mm, 4in, 16x9cm, a4, a5, letter or a4-landscape",
            )
        };
        // Capitals keep the x of "px" apart from the one between the sides.
        let plain: String = text
            .to_lowercase()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .replace("px", "PX");
        let (width, height) = plain.split_once(['x', '×']).unwrap_or((&plain, ""));
        let parts = [width, height].map(|side| {
            let side = side.trim().to_lowercase();
            let unit = UNITS.iter().find(|(name, _)| side.ends_with(name));
            (
                side[..side.len() - unit.map_or(0, |(name, _)| name.len())].trim_end().to_owned(),
                unit,
            )
        });
        let shared_unit = parts[1].1.or(parts[0].1);
        let mut size = Self {
            sides: [None; 2],
            is_physical: shared_unit.is_some_and(|unit| unit.1.is_some()),
        };
        for (side, (number, unit)) in size.sides.iter_mut().zip(&parts) {
            if number.is_empty() && unit.is_none() {
                continue;
            }
            let per_inch = unit.or(shared_unit).and_then(|unit| unit.1);
            if per_inch.is_some() != size.is_physical {
                return Err(Error::usage(format!("{text:?} mixes pixels with a physical unit")));
            }
            check_unambiguous(number, size.is_physical)?;
            let is_numeral =
                number.chars().all(|letter| letter.is_ascii_digit() || ".,".contains(letter));
            let value = number
                .replace(',', ".")
                .parse::<f64>()
                .ok()
                .filter(|value| is_numeral && *value > 0.0);
            *side = Some(value.ok_or_else(malformed)? / per_inch.unwrap_or(1.0));
        }
        if size.sides == [None; 2] { Err(malformed()) } else { Ok(size) }
    }
}

fn check_unambiguous(number: &str, is_physical: bool) -> Result<()> {
    let Some((whole, rest)) = number.split_once([',', '.']) else { return Ok(()) };
    let may_group_thousands =
        rest.len() == 3 && (1..=3).contains(&whole.len()) && !whole.starts_with('0');
    if may_group_thousands && (!is_physical || number.contains(',')) {
        let message =
            format!("{number} is ambiguous: its separator may mark thousands or decimals");
        let decimal = if is_physical {
            format!(" or {whole}.{rest}")
        } else {
            ", or a decimal with a unit such as cm".into()
        };
        return Err(Error::usage(message).with_hint(format!("write {whole}{rest}{decimal}")));
    }
    if is_physical {
        return Ok(());
    }
    Err(Error::usage(format!("{number} is not a whole number of pixels"))
        .with_hint("add a unit such as cm"))
}
