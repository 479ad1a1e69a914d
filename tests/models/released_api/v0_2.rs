//! What 0.2 added.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, Read, Write};
use std::ops::RangeBounds;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::str::FromStr;

use gridreel::curve::{Curve, Fraction, Mark};
use gridreel::job::{Files, Job, Record};
use gridreel::sokoban::{
    self, Comparison, Level, Moves, Outcome, Replay, Search, Solver, Symbols, Verdict,
};
use gridreel::transform::{self, Puzzle};
use gridreel::{
    Card, Document, Error, Figure, Font, Format, Motion, Options, PeanoFigure, PeanoView, Report,
    Result, RouteStyle, Sheets, SokobanFigure, SokobanView, TransformFigure,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn _curves() {
    let _: fn(u32) -> Result<Curve> = Curve::hilbert;
    let _: fn(u64, u64) -> Result<Fraction> = Fraction::new;
    let _: fn(Fraction) -> Mark = Mark::At;
    let _: fn(Fraction, Fraction) -> Mark = Mark::Point;
    let _: fn(&Curve, Mark) -> Vec<u64> = Curve::marked;
    let _: fn(PeanoFigure, Mark) -> PeanoFigure = PeanoFigure::mark;
}

fn _transformations() {
    let _: fn(usize, usize, u64) -> Result<Vec<Puzzle>> = transform::generate;
}

fn _sokoban() {
    let _: fn(&str, &Symbols) -> Result<Vec<Result<Level>>> = sokoban::read_with;
    let _: fn(Solver, bool) -> Solver = Solver::fewest_moves_first;
    let _: fn(&Solver, &Level, &Moves) -> Result<Comparison> = Solver::compare;
    let _: fn(&Comparison) -> Option<Verdict> = Comparison::verdict;
    let _: fn(&Comparison) -> &Replay = Comparison::given;
    let _: fn(&Comparison) -> &Outcome = Comparison::best;
    let _: fn(&Solver, &Level) -> Result<Search> = Solver::search;
    let _: fn(&Search) -> &Outcome = Search::outcome;
    let _: fn(&Search) -> u64 = Search::states;
    let _: fn(&Search) -> Vec<(String, u64)> = Search::layers;
}

fn _sokoban_figures<'a, Steps: RangeBounds<usize>>(_: SokobanFigure<'a>) {
    let _: fn(&'a Comparison) -> SokobanFigure<'a> = SokobanFigure::comparison;
    let _: fn(&'a Search) -> SokobanFigure<'a> = SokobanFigure::search;
    let _: fn(SokobanFigure<'a>, Steps) -> SokobanFigure<'a> = SokobanFigure::steps;
    let _: fn(SokobanFigure<'a>, RouteStyle) -> SokobanFigure<'a> = SokobanFigure::route;
    let _: fn(SokobanFigure<'a>, bool) -> SokobanFigure<'a> = SokobanFigure::coordinates;
}

fn _options<Text: Into<String>>() {
    let _: fn(Options, Text) -> Options = Options::subtitle;
    let _: fn(Vec<u8>) -> Result<Font> = Font::from_bytes;
    let _: [fn(Options, Font) -> Options; 2] = [Options::font, Options::bold_font];
}

fn _documents<Sink: Write>() {
    let _: fn(Sink) -> Document<Sink> = Document::new;
    let _: fn(&mut Document<Sink>, &Figure) -> Result<Report> = Document::add;
    let _: fn(Document<Sink>) -> Result<Sink> = Document::finish;
}

fn _sheets<'a>(cards: &'a [Card<'a>]) -> Result<impl Iterator<Item = Result<Figure>> + 'a> {
    let _: fn() -> Card<'a> = Card::gap;
    let _: fn(PeanoFigure) -> Card<'a> = Card::from;
    let _: fn(TransformFigure<'a>) -> Card<'a> = Card::from;
    let _: fn(SokobanFigure<'a>) -> Card<'a> = Card::from;
    let _: fn(u32, u32) -> Result<Sheets> = Sheets::grid;
    Sheets::auto().pages(cards, &Options::new())
}

fn _jobs<Sink: Write>(files: &dyn Files) -> Box<dyn Read + '_> {
    /// A new method without a default would break a user's implementation.
    struct Nothing;
    impl Files for Nothing {
        fn open(&self, _: &Path) -> io::Result<Box<dyn Read + '_>> {
            Err(io::ErrorKind::NotFound.into())
        }
    }
    let _: &dyn Files = &Nothing;
    let _: fn(Job, &dyn Files, Sink) -> Result<Vec<Record>> = Job::run;
    let _: fn(&Record) -> Option<&Error> = Record::error;
    files.standard_input()
}

implemented! {
    [Copy + Debug + Eq + Hash + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe] for
        RouteStyle, Verdict;
    [Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe] for
        Card<'_>, Comparison, Font, Fraction, Job, Mark, Search, Sheets, Symbols;
    [Debug + Send] for Document<Vec<u8>>, Record;
    [Copy] for Fraction, Mark, Sheets;
    [Eq] for Font, Sheets, Symbols;
    [Hash] for Font;
    [Default] for Mark, Record, RouteStyle, Symbols;
    [FromStr<Err = Error>] for Fraction, Symbols;
    [Display] for Fraction, Puzzle;
    [Serialize] for Record, Verdict;
    [DeserializeOwned] for Job;
}

#[test]
fn variants_keep_their_names_and_numbers() {
    numbered! {
        Format: Png, Svg, Pdf, WebP, Jpeg, Gif, Apng, Mp4, WebM, Html;
        Motion: Morph, Draw, Steps, Unfold;
        PeanoView: Curve, Series, Blocks, Interval;
        RouteStyle: Auto, Walk, Boxes, Pairs;
        SokobanView: Board, Filmstrip, Compare, Search, Tree;
        Verdict: Best, MoreDoors, MorePushes, MoreMoves, Unsolved, Illegal;
    }
}
