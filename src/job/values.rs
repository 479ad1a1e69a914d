//! The values of options, as people type them.

use std::ffi::OsStr;
use std::num::NonZeroU64;
use std::ops::Bound;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::color::Color;
use crate::curve::Fraction;
use crate::error::{Error, Result};
use crate::figure::{
    Corners, Language, Motion, PeanoView, RouteStyle, Sheets, Size, SokobanView, Steps,
    TransformView,
};
use crate::sokoban::{InputFormat, Optimize, Symbols};

/// A field of a job: a switch, or a value that may be absent.
pub(super) trait Field: Sized {
    const CHOICES: &[&str] = &[];

    fn read(text: &OsStr) -> Result<Self>;
    fn is_given(&self) -> bool;
}

impl Field for bool {
    fn read(_: &OsStr) -> Result<Self> {
        Ok(true)
    }

    fn is_given(&self) -> bool {
        *self
    }
}

impl<T: Parse> Field for Option<T> {
    const CHOICES: &[&str] = T::CHOICES;

    fn read(text: &OsStr) -> Result<Self> {
        T::parse_os(text).map(Some)
    }

    fn is_given(&self) -> bool {
        self.is_some()
    }
}

impl Field for Vec<PathBuf> {
    fn read(text: &OsStr) -> Result<Self> {
        Ok(vec![PathBuf::parse_os(text)?])
    }

    fn is_given(&self) -> bool {
        !self.is_empty()
    }
}

pub(super) trait Parse: Sized {
    const CHOICES: &[&str] = &[];

    fn parse(text: &str) -> Result<Self>;

    /// Only a path may be other than Unicode.
    fn parse_os(text: &OsStr) -> Result<Self> {
        Self::parse(text.to_str().ok_or_else(|| expected("UTF-8"))?)
    }
}

/// For a large value that few jobs have, as a batch holds all its jobs.
impl<T: Parse> Parse for Box<T> {
    fn parse(text: &str) -> Result<Self> {
        T::parse(text).map(Self::new)
    }
}

fn expected(what: &str) -> Error {
    Error::usage(format!("expected {what}"))
}

/// A type whose values are named: by a list here, or by its own `NAMES` and `ALL`.
macro_rules! choices {
    ($($type:ident { $($name:literal => $variant:ident),+ })*) => {
        $(choices!($type, &[$($name),+], [$(Self::$variant),+]);)*
    };
    ($($type:ident),*) => { $(choices!($type, Self::NAMES, Self::ALL);)* };
    ($type:ident, $names:expr, $values:expr) => {
        impl Parse for $type {
            const CHOICES: &[&str] = $names;

            fn parse(text: &str) -> Result<Self> {
                let found = Self::CHOICES.iter().position(|name| *name == text);
                let error = || expected(&format!("one of {}", Self::CHOICES.join(", ")));
                found.map(|at| $values[at]).ok_or_else(error)
            }
        }
    };
}

choices!(PeanoView, TransformView, SokobanView);

choices! {
    Family { "peano" => Peano, "hilbert" => Hilbert }
    Corners { "round" => Round, "sharp" => Sharp }
    Motion { "unfold" => Unfold, "morph" => Morph, "draw" => Draw, "steps" => Steps }
    Optimize { "pushes" => Pushes, "moves" => Moves, "none" => None }
    InputFormat { "judge" => Judge, "classic" => Classic }
    RouteStyle { "auto" => Auto, "walk" => Walk, "boxes" => Boxes, "pairs" => Pairs }
}

macro_rules! by_from_str {
    ($($type:ty),*) => {$(
        impl Parse for $type {
            fn parse(text: &str) -> Result<Self> {
                text.parse::<Self>().map_err(|fault| Error::usage(fault.to_string()))
            }
        }
    )*};
}

by_from_str!(u32, NonZeroU64, String, Size, Color, Language, Symbols, Fraction);

impl Parse for PathBuf {
    fn parse(text: &str) -> Result<Self> {
        Self::parse_os(text.as_ref())
    }

    fn parse_os(text: &OsStr) -> Result<Self> {
        if text.is_empty() { Err(expected("a path")) } else { Ok(text.into()) }
    }
}

/// With a decimal point or a decimal comma.
impl Parse for f64 {
    fn parse(text: &str) -> Result<Self> {
        let text = text.trim();
        if let Some((whole, rest)) = text.split_once(',')
            && rest.len() == 3
            && matches!(whole.as_bytes(), [b'1'..=b'9', tail @ ..] if tail.len() <= 2)
        {
            return Err(Error::usage("the comma is ambiguous: it may mark thousands or decimals")
                .with_hint(format!("write {whole}{rest} or {whole}.{rest}")));
        }
        let number = text.replacen(',', ".", 1).parse::<Self>().ok();
        number
            .filter(|number| number.is_finite())
            .ok_or_else(|| expected("a number such as 16 or 1.5"))
    }
}

impl Parse for Duration {
    fn parse(text: &str) -> Result<Self> {
        Self::try_from_secs_f64(f64::parse(text)?)
            .map_err(|_| expected("a number of seconds, not negative"))
    }
}

fn whole_pair<T: FromStr>(text: &str, separators: &[char]) -> Option<[T; 2]> {
    let (first, second) = text.split_once(separators)?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Peano,
    Hilbert,
}

/// Across, then up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Point(pub [Fraction; 2]);

impl Parse for Point {
    fn parse(text: &str) -> Result<Self> {
        let text = text.trim().trim_start_matches('(').trim_end_matches(')');
        // Decimal commas leave the separator in doubt, unless it is marked or both numbers have one.
        let commas: Vec<usize> = text.match_indices(',').map(|(at, _)| at).collect();
        let middle = (commas.len() % 2 == 1).then(|| commas[commas.len() / 2]);
        let at = text.find(';').or(text.find(", ")).or(middle);
        let at = at.ok_or_else(|| expected("two numbers such as 1/3,2/3 or 0.5,0.5 or 0,5;1"))?;
        Ok(Self([text[..at].parse()?, text[at + 1..].parse()?]))
    }
}

/// Columns and rows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid(pub [u64; 2]);

impl Parse for Grid {
    fn parse(text: &str) -> Result<Self> {
        let sides = whole_pair(text, &['x', 'X', '×']);
        sides.map(Self).ok_or_else(|| expected("columns and rows such as 15x12"))
    }
}

impl Parse for Sheets {
    fn parse(text: &str) -> Result<Self> {
        if text.trim() == "auto" {
            return Ok(Self::auto());
        }
        let [columns, rows] = whole_pair(text, &['x', 'X', '×'])
            .ok_or_else(|| expected("auto, or columns and rows such as 4x6"))?;
        Self::grid(columns, rows)
    }
}

/// Positions of cases, from 1, as ranges in the order of their starts.
#[derive(Clone, Debug)]
pub(crate) struct Cases(Vec<RangeInclusive<usize>>);

impl Cases {
    pub fn last(&self) -> usize {
        self.0.iter().map(|range| *range.end()).max().unwrap_or(0)
    }

    /// Keeps the items at these positions.
    pub fn pick<T>(&self, items: &mut Vec<T>) {
        let (mut ranges, mut position) = (self.0.iter().peekable(), 0);
        items.retain(|_| {
            position += 1;
            while ranges.next_if(|range| *range.end() < position).is_some() {}
            ranges.peek().is_some_and(|range| range.contains(&position))
        });
    }
}

impl Parse for Cases {
    fn parse(text: &str) -> Result<Self> {
        let range = |text: &str| {
            let only = || Some([text.trim().parse().ok()?; 2]);
            let [first, last] = whole_pair(text, &['-', '–']).or_else(only)?;
            (1 <= first && first <= last).then_some(first..=last)
        };
        let mut ranges: Vec<_> =
            text.split(',').map(range).collect::<Option<_>>().ok_or_else(|| {
                expected("a position from 1, a rising range, or a list such as 1,5,9-12")
            })?;
        ranges.sort_by_key(|range| *range.start());
        Ok(Self(ranges))
    }
}

impl Parse for Steps {
    fn parse(text: &str) -> Result<Self> {
        let number = |text: &str| text.trim().parse::<usize>().ok();
        let step = match (text.trim(), text.split_once(['-', '–'])) {
            ("last", _) => Some(Self::Last),
            ("all", _) => Some(Self::Range(0, Bound::Unbounded)),
            (_, None) => number(text).map(Self::One),
            (_, Some((first, last))) if last.trim() == "last" => {
                number(first).map(|first| Self::Range(first, Bound::Unbounded))
            }
            (_, Some((first, last))) => {
                let rising = number(first).zip(number(last)).filter(|(first, last)| first <= last);
                rising.map(|(first, last)| Self::Range(first, Bound::Included(last)))
            }
        };
        step.ok_or_else(|| {
            expected("the number of a step, last, all, or a rising range such as 5-12")
        })
    }
}

/// Colours separated by commas; those inside parentheses do not separate.
#[derive(Clone, Debug)]
pub(crate) struct Colors(pub Vec<Color>);

impl Parse for Colors {
    fn parse(text: &str) -> Result<Self> {
        let mut depth = 0;
        let separates = |letter: char| {
            depth += i64::from(letter == '(') - i64::from(letter == ')');
            letter == ',' && depth == 0
        };
        text.split(separates).map(str::parse).collect::<Result<_>>().map(Self)
    }
}
