//! The first release.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{Read, Write};
use std::ops::{ControlFlow, Range};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use gridreel::curve::{Cell, Curve};
use gridreel::sokoban::{
    self, Direction, InputFormat, Level, Moves, Optimize, Outcome, Replay, Solver, Square, Step,
    Tile,
};
use gridreel::transform::{self, Pattern, Puzzle, Symmetry};
use gridreel::{
    Color, Corners, Error, ErrorKind, Export, Figure, Format, Language, Motion, Options,
    OutputFile, PeanoFigure, PeanoView, Position, Report, Result, Size, SokobanFigure, SokobanView,
    Theme, TransformFigure, TransformView, read_text,
};

fn _errors(result: Result<u8>) {
    let _: std::result::Result<u8, Error> = result;
    let _: fn(&Error) -> ErrorKind = Error::kind;
    let _: fn(&Error) -> &str = Error::message;
    let _: fn(&Error) -> Option<Position> = Error::position;
    let _: fn(&Error) -> Option<&str> = Error::hint;
    let _: [fn(Position) -> usize; 2] = [Position::line, Position::column];
}

fn _curves(curve: &Curve, indices: Range<u64>) -> impl Iterator<Item = Cell> + use<> {
    let _: fn(u64, u64) -> Cell = Cell::new;
    let _: [fn(Cell) -> u64; 2] = [Cell::x, Cell::y];
    let _: fn(u32) -> Result<Curve> = Curve::square;
    let _: fn(u32, f64, f64) -> Result<Curve> = Curve::rectangle;
    let _: fn(u64, u64) -> Result<Curve> = Curve::grid;
    let _: fn(&Curve) -> Option<u32> = Curve::iteration;
    let _: [fn(&Curve) -> u64; 3] = [Curve::columns, Curve::rows, Curve::cell_count];
    let _: fn(&Curve, u64) -> Option<Cell> = Curve::cell;
    let _: fn(&Curve, Cell) -> Option<u64> = Curve::index_of;
    let _: fn(&Curve, Vec<u8>) -> Result<()> = Curve::write_ascii;
    let _: fn(&Curve, Vec<u8>) -> Result<()> = Curve::write_csv;
    let _: fn(&Curve) -> Result<()> = Curve::check_text_size;
    curve.cells(indices)
}

fn _transformations() {
    let _: fn(&str) -> Result<Vec<Result<Puzzle>>> = transform::read;
    let _: fn(&Pattern) -> usize = Pattern::size;
    let _: fn(&Pattern, usize, usize) -> bool = Pattern::is_inked;
    let _: fn(&Pattern, Symmetry) -> Pattern = Pattern::transformed;
    let _: [fn(&Puzzle) -> &Pattern; 2] = [Puzzle::before, Puzzle::after];
    let _: fn(&Puzzle) -> u8 = Puzzle::answer;
    let _: fn(&Puzzle) -> Option<Symmetry> = Puzzle::symmetry;
    let _: fn(&Puzzle) -> Vec<Symmetry> = Puzzle::matches;
    let _: [Symmetry; 8] = Symmetry::ALL;
    let _: fn(Symmetry) -> u8 = Symmetry::number;
}

fn _levels() {
    type Levels = Result<Vec<Result<Level>>>;
    let _: fn(&str) -> Levels = sokoban::read;
    let _: fn(&str, InputFormat) -> Levels = sokoban::read_as;
    let _: fn(usize, usize) -> Square = Square::new;
    let _: [fn(Square) -> usize; 2] = [Square::row, Square::column];
    let _: fn(&Level) -> InputFormat = Level::format;
    let _: fn(&Level) -> Option<&str> = Level::title;
    let _: [fn(&Level) -> usize; 2] = [Level::rows, Level::columns];
    let _: fn(&Level, Square) -> Tile = Level::tile;
    let _: fn(&Level) -> Square = Level::player;
    let _: fn(&Level) -> &[Square] = Level::boxes;
    let _: fn(&Level) -> &[Square] = Level::goals;
    let _: fn(&Level) -> Option<Replay> = Level::stored_solution;
    let _: fn(&Level, &Moves) -> Result<Replay> = Level::replay;
    let _: fn(&Level) -> Result<Outcome> = Level::solve;
}

fn _solutions() {
    let _: fn() -> Solver = Solver::new;
    let _: fn(Solver, Optimize) -> Solver = Solver::optimize;
    let _: fn(Solver, u64) -> Solver = Solver::max_states;
    let _: fn(&Solver, &Level) -> Result<Outcome> = Solver::solve;
    let _: fn(Replay) -> Outcome = Outcome::Solved;
    let _: [Outcome; 2] = [Outcome::Unsolvable, Outcome::GaveUp];
    let _: fn(&Replay) -> &Level = Replay::level;
    let _: fn(&Replay) -> &[Step] = Replay::steps;
    let _: [fn(&Replay) -> usize; 3] = [Replay::moves, Replay::pushes, Replay::doors];
    let _: fn(&Replay) -> bool = Replay::is_solved;
    let _: fn(&Replay) -> String = Replay::lurd;
    let _: fn(Step) -> Direction = Step::direction;
    let _: [fn(Step) -> Square; 2] = [Step::from, Step::to];
    let _: [fn(Step) -> bool; 2] = [Step::pushes, Step::opens_door];
}

fn _options<Title: Into<String>>() {
    let _: [u8; 4] = const { Color::rgb(0, 0, 0).to_rgba() };
    let _: [Color; 2] = const { [Color::TRANSPARENT, Color::rgba(0, 0, 0, 0)] };
    let _: fn(u8, u8, u8) -> Color = Color::rgb;
    let _: fn(u8, u8, u8, u8) -> Color = Color::rgba;
    let _: fn(Color) -> [u8; 4] = Color::to_rgba;
    let _: fn(u32, u32) -> Size = Size::pixels;
    let _: [fn(u32) -> Size; 2] = [Size::from_width, Size::from_height];
    let _: fn(&Size) -> bool = Size::is_physical;
    let _: [fn() -> Theme; 3] = [Theme::light, Theme::dark, Theme::print];
    let _: fn(&str) -> Result<Theme> = Theme::from_toml;
    let _: fn() -> Options = Options::new;
    let _: fn(Options, Size) -> Options = Options::size;
    let _: fn(Options, f64) -> Options = Options::text_scale;
    let _: [fn(Options, u32) -> Options; 3] = [Options::dpi, Options::fps, Options::plays];
    let _: fn(Options, Theme) -> Options = Options::theme;
    let _: fn(Options, Color) -> Options = Options::background;
    let _: fn(Options, Language) -> Options = Options::language;
    let _: fn(Options, Title) -> Options = Options::title;
    let _: fn(Options, bool) -> Options = Options::bare;
    let _: [fn(Options, Duration) -> Options; 2] = [Options::duration, Options::hold];
    let _: fn(&Options) -> Result<()> = Options::check;
}

fn _builders<'a, Colors: IntoIterator<Item = Color>>(_borrowed: &'a ()) {
    type LayOut<Builder> = fn(&Builder, &Options) -> Result<Figure>;
    type Setter<Builder, Value> = fn(Builder, Value) -> Builder;

    let _: fn(Curve) -> PeanoFigure = PeanoFigure::new;
    let _: Setter<PeanoFigure, PeanoView> = PeanoFigure::view;
    let _: Setter<PeanoFigure, Motion> = PeanoFigure::motion;
    let _: Setter<PeanoFigure, u32> = PeanoFigure::first_iteration;
    let _: Setter<PeanoFigure, Colors> = PeanoFigure::colors;
    let _: Setter<PeanoFigure, f64> = PeanoFigure::stroke;
    let _: Setter<PeanoFigure, Corners> = PeanoFigure::corners;
    let _: [LayOut<PeanoFigure>; 2] = [PeanoFigure::still, PeanoFigure::animation];

    let _: fn(&'a Puzzle) -> TransformFigure<'a> = TransformFigure::new;
    let _: Setter<TransformFigure<'a>, TransformView> = TransformFigure::view;
    let _: [LayOut<TransformFigure<'a>>; 2] = [TransformFigure::still, TransformFigure::animation];

    let _: fn(&'a Level) -> SokobanFigure<'a> = SokobanFigure::puzzle;
    let _: fn(&'a Replay) -> SokobanFigure<'a> = SokobanFigure::replay;
    let _: fn(&'a Level, &'a Outcome) -> SokobanFigure<'a> = SokobanFigure::outcome;
    let _: Setter<SokobanFigure<'a>, SokobanView> = SokobanFigure::view;
    let _: Setter<SokobanFigure<'a>, usize> = SokobanFigure::step;
    let _: Setter<SokobanFigure<'a>, u32> = SokobanFigure::tile;
    let _: Setter<SokobanFigure<'a>, bool> = SokobanFigure::trails;
    let _: [LayOut<SokobanFigure<'a>>; 2] = [SokobanFigure::still, SokobanFigure::animation];
}

fn _figures_and_files<'a, File, Source, Sink, Progress, PathOf>()
where
    File: AsRef<Path>,
    Source: Read,
    Sink: Write,
    Progress: FnMut(u64, u64) -> ControlFlow<()> + 'a,
    PathOf: FnMut(u64) -> PathBuf,
{
    let _: fn(Source) -> Result<String> = read_text;
    let _: [fn(&Figure) -> u32; 2] = [Figure::width, Figure::height];
    let _: fn(&Figure) -> &str = Figure::alt;
    let _: fn(&Figure) -> usize = Figure::frame_count;
    let _: fn(&Figure, usize) -> Result<image::RgbaImage> = Figure::frame;
    let _: fn(&Figure, File) -> Result<Report> = Figure::save;
    let _: fn(&Figure, Format) -> Export<'_> = Figure::export;
    let _: fn(Export<'a>, Progress) -> Export<'a> = Export::on_progress;
    let _: fn(&Export<'a>) -> Result<Report> = Export::check;
    let _: fn(Export<'a>, File) -> Result<Report> = Export::save;
    let _: fn(Export<'a>, Sink) -> Result<Report> = Export::write;
    let _: fn(Export<'a>, PathOf) -> Result<Report> = Export::save_frames;
    let _: [fn(&Report) -> u32; 2] = [Report::width, Report::height];
    let _: fn(&Report) -> u64 = Report::frames;
    let _: fn(&Report) -> &[String] = Report::warnings;
    let _: fn(File) -> Option<Format> = Format::from_path;
    let _: [fn(Format) -> bool; 2] = [Format::is_animated, Format::is_video];
    let _: fn(File) -> Result<OutputFile> = OutputFile::create;
    let _: fn(OutputFile) -> Result<()> = OutputFile::finish;
}

/// These two enums are exhaustive, so a new variant would break a user's `match`.
fn _exhaustive(direction: Direction, symmetry: Symmetry) {
    use Symmetry::*;
    let (Direction::Up | Direction::Down | Direction::Left | Direction::Right) = direction;
    let (Turn90 | Turn180 | Turn270 | Mirror | MirrorTurn90 | MirrorTurn180 | MirrorTurn270
    | Unchanged) = symmetry;
}

implemented! {
    [Copy + Debug + Eq + Hash + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe] for
        Cell, Color, Corners, Direction, ErrorKind, Format, InputFormat, Language, Motion, Optimize,
        PeanoView, Position, SokobanView, Square, Step, Symmetry, Tile, TransformView;
    [Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe] for
        Curve, Error, Level, Moves, Options, Outcome, Pattern, PeanoFigure, Puzzle, Replay, Report,
        Size, SokobanFigure<'_>, Solver, Theme, TransformFigure<'_>;
    [Debug + Send + Sync + Unpin] for Figure, OutputFile;
    [Debug + Unpin] for Export<'_>;
    [Copy] for Curve, Size, SokobanFigure<'_>, TransformFigure<'_>;
    [PartialEq] for Curve, Size;
    [Eq] for Error, Moves, Pattern, Puzzle, Theme;
    [Hash] for Pattern;
    [Ord] for Square;
    [Default] for
        Corners, Language, Motion, Optimize, Options, PeanoView, SokobanView, Solver, Theme,
        TransformView;
    [FromStr<Err = Error>] for Color, Format, Language, Level, Moves, Puzzle, Size, Theme;
    [Display] for Color, Error, Format;
    [std::error::Error] for Error;
    [Write] for OutputFile;
}

#[test]
fn variants_keep_their_names_and_numbers() {
    numbered! {
        Corners: Round, Sharp;
        Direction: Up, Down, Left, Right;
        ErrorKind: Input, Usage, Limit, Io, ClosedPipe, Cancelled;
        Format: Png, Svg, Pdf, WebP, Jpeg, Gif, Apng, Mp4, WebM;
        InputFormat: Judge, Classic;
        Language: English, Portuguese;
        Motion: Morph, Draw, Steps;
        Optimize: Pushes, Moves, None;
        PeanoView: Curve, Series, Blocks;
        SokobanView: Board, Filmstrip;
        Symmetry: Turn90, Turn180, Turn270, Mirror, MirrorTurn90, MirrorTurn180, MirrorTurn270, Unchanged;
        Tile: Outside, Wall, Floor, Door;
        TransformView: Diagram, Symmetries, Puzzle;
    }
}
