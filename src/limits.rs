//! Every limit of the library, on sizes and on options. `docs/limits.md` lists them for users.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::error::{Error, ErrorKind, Result};

/// The most of something that is accepted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limit {
    /// A plural noun phrase that reads after a number.
    pub what: &'static str,
    pub most: u64,
}

impl Limit {
    /// Refuses an `amount` past the limit, naming both.
    pub fn check(self, amount: u64) -> Result<()> {
        if amount <= self.most {
            return Ok(());
        }
        Err(self.refusal(amount))
    }

    /// The error for an `amount` known to be past the limit.
    pub fn refusal(self, amount: u64) -> Error {
        let Self { what, most } = self;
        let message = format!("{amount} {what} is past the limit of {most}");
        Error::new(ErrorKind::Limit, message)
    }

    /// The error for work that was stopped at the limit, so that its whole amount is unknown.
    pub fn passed(self) -> Error {
        let Self { what, most } = self;
        Error::new(ErrorKind::Limit, format!("there are more than the limit of {most} {what}"))
    }
}

const fn limit(most: u64, what: &'static str) -> Limit {
    Limit { what, most }
}

/// The values that an option may take.
pub(crate) struct Bounds<T> {
    /// A noun phrase that starts a sentence.
    what: &'static str,
    range: RangeInclusive<T>,
}

impl<T: PartialOrd + Display> Bounds<T> {
    /// Refuses a `value` that is given and out of range, as a usage error.
    pub fn check(&self, value: Option<T>) -> Result<()> {
        let Some(value) = value.filter(|value| !self.range.contains(value)) else { return Ok(()) };
        let (what, least, most) = (self.what, self.range.start(), self.range.end());
        Err(Error::usage(format!("{what} must be from {least} to {most}, not {value}")))
    }
}

pub(crate) const fn bounds<T>(range: RangeInclusive<T>, what: &'static str) -> Bounds<T> {
    Bounds { what, range }
}

// Options.
pub(crate) const TEXT_SCALES: Bounds<f64> = bounds(0.25..=8.0, "the text scale");
pub(crate) const DPIS: Bounds<u32> = bounds(10..=9600, "the dpi");
pub(crate) const FRAME_RATES: Bounds<u32> = bounds(1..=240, "the frame rate");
pub(crate) const DURATIONS: Bounds<f64> = bounds(0.02..=86_400.0, "the duration in seconds");
pub(crate) const HOLDS: Bounds<f64> = bounds(0.0..=3_600.0, "the hold in seconds");
pub(crate) const PLAYS: Bounds<u32> = bounds(1..=65_535, "the number of plays");
pub(crate) const STROKES: Bounds<f64> = bounds(0.001..=1.0, "the stroke");
pub(crate) const TILES: Bounds<u32> = bounds(1..=4096, "the tile in pixels");
pub(crate) const SHEET_SIDE: u32 = 20;
pub(crate) const SHEET_SIDES: Bounds<u32> = bounds(1..=SHEET_SIDE, "a sheet's columns and rows");

// Input.
pub(crate) const INPUT_BYTES: Limit = limit(64 << 20, "bytes of input");
pub(crate) const CASE_BYTES: Limit = limit(32 << 20, "bytes of levels, patterns or moves");
pub(crate) const INPUT_LINES: Limit = limit(4_000_000, "lines of input");
pub(crate) const CASES: Limit = limit(100_000, "cases in one input");
pub(crate) const PATTERN_SIDE: Limit = limit(256, "cells on a side of a pattern");
pub(crate) const BOARD_SIDE: Limit = limit(256, "squares on a side of a board");
pub(crate) const DOORS: Limit = limit(64, "doors");
pub(crate) const SEARCHED_DOORS: Limit = limit(26, "doors in the search and tree views");
pub(crate) const MOVES: Limit = limit(1_000_000, "moves");
pub(crate) const MOVE_TOKENS: Limit = limit(3_000_000, "words, numbers and signs among moves");
pub(crate) const NESTING: Limit = limit(32, "nested parentheses");
// Run-lengths make much out of little, so what they expand to is bounded for the whole input.
pub(crate) const TOTAL_SQUARES: Limit = limit(25_000_000, "squares in one input");
pub(crate) const TOTAL_PIECES: Limit = limit(4_000_000, "boxes and goals in one input");
pub(crate) const TOTAL_MOVES: Limit = limit(100_000_000, "stored moves in one input");
pub(crate) const SUBMITTED_MOVES: Limit = limit(10_000_000, "moves in one submission");
pub(crate) const MARKS: Limit = limit(1_000_000, "rows of submissions and levels");

// Manifests.
pub(crate) const JOBS: Limit = limit(250_000, "jobs");
pub(crate) const JOB_KEYS: Limit = limit(100, "keys in one job");
/// The text of one job is parsed as a whole, and parsers take many times its size.
pub(crate) const JOB_BYTES: Limit = limit(2 << 20, "bytes in one job");

// Pictures.
pub(crate) const ITERATIONS: Limit = limit(20, "iterations");
pub(crate) const CURVE_SIDE: Limit = limit(1_000_000_000_000, "cells on a side");
pub(crate) const BLOCKS: Limit = limit(3_000, "blocks in the blocks view");
pub(crate) const TEXT_CELLS: Limit = limit(50_000_000, "cells as text");
pub(crate) const PIXEL_SIDE: Limit = limit(65_535, "pixels on a side");
pub(crate) const PIXELS: Limit = limit(1_000_000_000, "pixels");
pub(crate) const HELD_PIXELS: Limit =
    limit(40_000_000, "pixels in a format other than PNG, SVG or PDF");
pub(crate) const APNG_PIXELS: Limit = limit(17_000_000, "pixels in an APNG");
pub(crate) const WEBP_SIDE: Limit = limit(16_383, "pixels on a side of a WebP");
/// The format allows 65,535, but libjpeg reads no more than this.
pub(crate) const JPEG_SIDE: Limit = limit(65_500, "pixels on a side of a JPEG");
pub(crate) const VIDEO_SIDE: Limit = limit(8_192, "pixels on a side of a video");
pub(crate) const FRAMES: Limit = limit(500_000, "frames");
pub(crate) const STILLS: Limit = limit(100_000, "stills in a range of steps");
pub(crate) const FULL_FRAME_PIXELS: Limit =
    limit(100_000_000_000, "pixels in all full frames together");
/// The pages are one array, and readers of PDF 1.4 need hold only 8,191 elements in one.
pub(crate) const PDF_PAGES: Limit = limit(8_000, "PDF pages");
pub(crate) const PDF_SIDE: Limit = limit(14_400, "points on a side of a PDF page");
pub(crate) const VECTOR_VERTICES: Limit = limit(1_000_000, "curve vertices in a vector picture");
pub(crate) const PDF_VERTICES: Limit =
    limit(10_000_000, "curve vertices in all PDF pages together");
pub(crate) const SHEET_BYTES: Limit = limit(160 << 20, "bytes of drawings on one sheet");
pub(crate) const PLAYER_PICTURES: Limit = limit(50_000, "frames and steps in a player");
/// A browser draws each picture afresh, so this is less than a still may have.
pub(crate) const PLAYER_VERTICES: Limit = limit(150_000, "curve vertices in a player's picture");
pub(crate) const ALL_PLAYER_VERTICES: Limit =
    limit(30_000_000, "curve vertices in all a player's pictures together");
pub(crate) const PLAYER_BYTES: Limit = limit(32 << 20, "bytes of unpacked pictures in a player");
pub(crate) const TITLE_CHARACTERS: Limit = limit(1_000, "characters in a title");
pub(crate) const GRADIENT_COLORS: Limit = limit(64, "colours in a gradient");
pub(crate) const FONT_BYTES: Limit = limit(64 << 20, "bytes in a font");
pub(crate) const THEME_BYTES: Limit = limit(1 << 16, "bytes in a theme file");
