//! The values of arguments, as people type them.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridreel::sokoban::{InputFormat, Optimize};
use gridreel::{Color, Corners, Format, Motion, PeanoView, SokobanView, TransformView};

pub(super) const PEANO_VIEWS: &[(&str, PeanoView)] =
    &[("curve", PeanoView::Curve), ("series", PeanoView::Series), ("blocks", PeanoView::Blocks)];
pub(super) const CORNERS: &[(&str, Corners)] =
    &[("round", Corners::Round), ("sharp", Corners::Sharp)];
pub(super) const MOTIONS: &[(&str, Motion)] =
    &[("morph", Motion::Morph), ("draw", Motion::Draw), ("steps", Motion::Steps)];
pub(super) const TRANSFORM_VIEWS: &[(&str, TransformView)] = &[
    ("diagram", TransformView::Diagram),
    ("symmetries", TransformView::Symmetries),
    ("puzzle", TransformView::Puzzle),
];
pub(super) const AIMS: &[(&str, Optimize)] =
    &[("pushes", Optimize::Pushes), ("moves", Optimize::Moves), ("none", Optimize::None)];
pub(super) const INPUT_FORMATS: &[(&str, InputFormat)] =
    &[("judge", InputFormat::Judge), ("classic", InputFormat::Classic)];
pub(super) const SOKOBAN_VIEWS: &[(&str, SokobanView)] =
    &[("board", SokobanView::Board), ("filmstrip", SokobanView::Filmstrip)];

pub(super) const KINDS: &str =
    "the formats are png, svg, pdf, webp, jpg, gif, apng, mp4, webm, txt, out and csv";

/// One of a few names, each standing for a value.
pub(super) fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|(name, _)| *name)).try_map(|given| {
        choices
            .iter()
            .find(|(name, _)| *name == given)
            .map(|(_, value)| *value)
            .ok_or("not a possible value")
    })
}

/// A number with a decimal point or a decimal comma.
pub(super) fn decimal(text: &str) -> Result<f64, String> {
    let text = text.trim();
    if let Some((whole, rest)) = text.split_once(',')
        && rest.len() == 3
        && matches!(whole.as_bytes(), [b'1'..=b'9', tail @ ..] if tail.len() <= 2)
    {
        return Err(format!(
            "the comma is ambiguous: it may mark thousands or decimals; write {whole}{rest} or {whole}.{rest}"
        ));
    }
    text.replacen(',', ".", 1)
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
        .ok_or_else(|| "expected a number such as 16 or 1.5".into())
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    Duration::try_from_secs_f64(decimal(text)?)
        .map_err(|_| "expected a number of seconds, not negative".into())
}

pub(super) fn cells(text: &str) -> Result<[u64; 2], String> {
    whole_pair(text, &['x', 'X', '×'])
        .ok_or_else(|| "expected columns and rows such as 15x12".into())
}

fn whole_pair<T: FromStr>(text: &str, separators: &[char]) -> Option<[T; 2]> {
    let (first, second) = text.split_once(separators)?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}

/// Positions of cases, from 1.
#[derive(Clone)]
pub(super) struct Cases(pub RangeInclusive<usize>);

impl FromStr for Cases {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match whole_pair(text, &['-', '–']).or_else(|| text.trim().parse().ok().map(|one| [one; 2]))
        {
            Some([first, last]) if 1 <= first && first <= last => Ok(Self(first..=last)),
            _ => Err("expected a position from 1, or a rising range such as 1-20"),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Shard {
    position: usize,
    count: usize,
}

impl Shard {
    /// Whether job `number`, from 1, belongs to this shard.
    pub fn holds(self, number: usize) -> bool {
        (number - 1) % self.count == self.position - 1
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match whole_pair(text, &['/']) {
            Some([position, count]) if (1..=count).contains(&position) => {
                Ok(Self { position, count })
            }
            _ => Err("expected K/N with K from 1 to N, such as 2/8"),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    After(usize),
    Last,
}

impl FromStr for Step {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim() {
            "last" => Ok(Self::Last),
            number => {
                number.parse().map(Self::After).map_err(|_| "expected a number of moves, or last")
            }
        }
    }
}

/// Colours separated by commas; those inside parentheses do not separate.
#[derive(Clone)]
pub(super) struct Colors(pub Vec<Color>);

impl FromStr for Colors {
    type Err = gridreel::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut depth = 0;
        let separates = |letter: char| {
            depth += i64::from(letter == '(') - i64::from(letter == ')');
            letter == ',' && depth == 0
        };
        text.split(separates).map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

/// What an output holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// The text answer.
    Text,
    Csv,
    Picture(Format),
}

impl Kind {
    pub fn picture(self) -> Option<Format> {
        if let Self::Picture(format) = self { Some(format) } else { None }
    }
}

impl FromStr for Kind {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_ascii_lowercase().as_str() {
            "txt" | "out" => Ok(Self::Text),
            "csv" => Ok(Self::Csv),
            picture => picture.parse().map(Self::Picture).map_err(|_| KINDS),
        }
    }
}
