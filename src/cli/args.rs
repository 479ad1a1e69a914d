//! Every argument, defined once. A manifest's keys are looked up here too.

use std::path::PathBuf;
use std::time::Duration;

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Parser, Subcommand, value_parser};
use gridreel::sokoban::{InputFormat, Optimize};
use gridreel::{Color, Corners, Language, Motion, PeanoView, Size, SokobanView, TransformView};

use super::help;
use super::values::{self, Cases, Colors, Kind, Shard, Step, one_of};

/// Options under these headings apply only when a picture, or an animation, is written.
pub(super) const PICTURE: &str = "Picture";
pub(super) const ANIMATION: &str = "Animation";

/// Pictures and animations of Peano curves, USACO Transformations and Sokoban
#[derive(Parser)]
#[command(name = "gridreel", version, after_help = help::GENERAL, max_term_width = 100)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub(super) enum Command {
    #[command(flatten)]
    Subject(Subject),
    /// Run many jobs from a TOML or JSON Lines manifest
    #[command(after_help = help::BATCH)]
    Batch(BatchArgs),
    /// Print a completion script for a shell
    #[command(after_help = help::COMPLETIONS)]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = help::MAN)]
    Man,
}

#[derive(Subcommand)]
pub(super) enum Subject {
    /// Draw a Peano curve in a square, a rectangle or an exact grid
    #[command(after_help = help::PEANO, allow_negative_numbers = true)]
    Peano(PeanoArgs),
    /// Find the turn or mirror that maps one pattern to another (USACO "Transformations")
    #[command(after_help = help::TRANSFORM, allow_negative_numbers = true)]
    Transform(TransformArgs),
    /// Solve and replay the cat-and-doors judge problem or classic Sokoban levels
    #[command(after_help = help::SOKOBAN, allow_negative_numbers = true)]
    Sokoban(SokobanArgs),
}

impl Subject {
    pub fn common(&self) -> &CommonArgs {
        match self {
            Self::Peano(args) => &args.common,
            Self::Transform(args) => &args.common,
            Self::Sokoban(args) => &args.common,
        }
    }
}

#[derive(Args)]
pub(super) struct PeanoArgs {
    /// The iteration, from 0 to 20
    pub n: Option<u32>,
    /// The rectangle's length across [default: 1]
    #[arg(value_parser = values::decimal)]
    pub l: Option<f64>,
    /// The rectangle's length up [default: 1]
    #[arg(value_parser = values::decimal)]
    pub w: Option<f64>,
    /// One curve through exactly this many columns and rows, instead of N, L and W
    #[arg(long, value_name = "COLSxROWS", value_parser = values::cells)]
    pub cells: Option<[u64; 2]>,
    #[command(flatten)]
    pub common: CommonArgs,
    /// The curve, its iterations side by side, or the blocks that explain it [default: curve]
    #[arg(long, help_heading = PICTURE, value_parser = one_of(values::PEANO_VIEWS))]
    pub view: Option<PeanoView>,
    /// The first iteration of a series or an animation [default: 1]
    #[arg(long, value_name = "K", help_heading = PICTURE)]
    pub from: Option<u32>,
    /// One CSS colour, or a gradient along the curve
    #[arg(long, value_name = "C[,C...]", help_heading = PICTURE)]
    pub color: Option<Colors>,
    /// The line's width as a fraction of a cell's shorter side
    #[arg(long, value_name = "F", help_heading = PICTURE, value_parser = values::decimal)]
    pub stroke: Option<f64>,
    /// Rounded corners, or mitre joins and square caps [default: round]
    #[arg(long, help_heading = PICTURE, value_parser = one_of(values::CORNERS))]
    pub corners: Option<Corners>,
    /// Each iteration grows into the next, is drawn by a pen, or gets one frame [default: morph]
    #[arg(long, help_heading = ANIMATION, value_parser = one_of(values::MOTIONS))]
    pub motion: Option<Motion>,
}

#[derive(Args)]
pub(super) struct InputArgs {
    /// The input; standard input if absent or -
    #[arg(value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Only the cases at these positions, from 1
    #[arg(long, value_name = "K[-M]")]
    pub case: Option<Cases>,
}

#[derive(Args)]
pub(super) struct TransformArgs {
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub common: CommonArgs,
    /// The operation, all eight candidates, or an exercise [default: diagram]
    #[arg(long, help_heading = PICTURE, value_parser = one_of(values::TRANSFORM_VIEWS))]
    pub view: Option<TransformView>,
}

#[derive(Args)]
pub(super) struct SokobanArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// Replay these moves instead of solving
    #[arg(long, value_name = "LURD|@FILE")]
    pub moves: Option<String>,
    /// What a classic level's solution has the fewest of [default: a stored solution, else pushes]
    #[arg(long, value_parser = one_of(values::AIMS))]
    pub optimize: Option<Optimize>,
    /// The search budget [default: about half a minute, under 1 GiB]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub max_states: Option<u64>,
    /// The kind of input, when its content does not tell
    #[arg(long, value_name = "KIND", value_parser = one_of(values::INPUT_FORMATS))]
    pub input_format: Option<InputFormat>,
    /// List each level's position, title, size and whether a solution is stored
    #[arg(long)]
    pub list: bool,
    #[command(flatten)]
    pub common: CommonArgs,
    /// The board with the whole route, or key moments as panels [default: board]
    #[arg(long, help_heading = PICTURE, value_parser = one_of(values::SOKOBAN_VIEWS))]
    pub view: Option<SokobanView>,
    /// The position after K moves; 0 is the puzzle alone, without a search
    #[arg(long, value_name = "K|last", help_heading = PICTURE)]
    pub step: Option<Step>,
    /// The size of a tile in pixels, instead of --size
    #[arg(long, value_name = "PX", help_heading = PICTURE)]
    pub tile: Option<u32>,
    /// Leave out the routes
    #[arg(long, help_heading = PICTURE)]
    pub no_trail: bool,
}

#[derive(Args)]
pub(super) struct CommonArgs {
    /// Where to write, or - for standard output. The extension picks the format: png, svg, pdf,
    /// webp, jpg, gif, apng, mp4, webm, txt, out or csv. PATH may hold {case} and {frame}
    #[arg(short, long, value_name = "PATH")]
    pub output: Option<PathBuf>,
    /// The format, for standard output and unknown extensions
    #[arg(long, value_name = "NAME")]
    pub format: Option<Kind>,
    #[command(flatten)]
    pub process: ProcessArgs,
    /// Width, height or both: 800, x600, 800x600, 80mm, 4in, 16x9cm [default: 1200 px on the longer side]
    #[arg(long, help_heading = PICTURE)]
    pub size: Option<Size>,
    /// Larger or smaller text [default: 1]
    #[arg(long, value_name = "F", help_heading = PICTURE, value_parser = values::decimal)]
    pub text_scale: Option<f64>,
    /// The resolution stored in the file [default: 300 when the size has a unit]
    #[arg(long, value_name = "N", help_heading = PICTURE)]
    pub dpi: Option<u32>,
    /// light, dark, print, or a theme file [default: light]
    #[arg(long, value_name = "NAME|FILE.toml", help_heading = PICTURE)]
    pub theme: Option<PathBuf>,
    /// A CSS colour, or transparent
    #[arg(long, value_name = "COLOR", help_heading = PICTURE)]
    pub background: Option<Color>,
    /// The language of the labels [default: en]
    #[arg(long, value_name = "en|pt", help_heading = PICTURE)]
    pub lang: Option<Language>,
    /// Replace the heading; '' removes heading and subtitle
    #[arg(long, value_name = "TEXT", help_heading = PICTURE)]
    pub title: Option<String>,
    /// The drawing alone: no heading, captions, counters, panel, markers or margin
    #[arg(long, help_heading = PICTURE)]
    pub bare: bool,
    /// Write a PDF with one page a frame
    #[arg(long, help_heading = ANIMATION)]
    pub animate: bool,
    /// Frames a second [default: 25]
    #[arg(long, value_name = "N", help_heading = ANIMATION)]
    pub fps: Option<u32>,
    /// The length without the final hold [default: suits the content]
    #[arg(long, value_name = "SECONDS", help_heading = ANIMATION, value_parser = values::seconds)]
    pub duration: Option<Duration>,
    /// Added to the last frame [default: 2]
    #[arg(long, value_name = "SECONDS", help_heading = ANIMATION, value_parser = values::seconds)]
    pub hold: Option<Duration>,
    /// How often a GIF or APNG plays [default: for ever]
    #[arg(long, value_name = "N", help_heading = ANIMATION)]
    pub plays: Option<u32>,
}

#[derive(Args)]
pub(super) struct ProcessArgs {
    /// Print one JSON object a case
    #[arg(long)]
    pub json: bool,
    /// No progress or warnings, and no answer where there is an output
    #[arg(short, long)]
    pub quiet: bool,
    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub(super) struct BatchArgs {
    /// The manifest; standard input if absent or -
    pub manifest: Option<PathBuf>,
    /// Check every job, without searching, and write nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Do only every Nth job, starting at the Kth
    #[arg(long, value_name = "K/N")]
    pub shard: Option<Shard>,
    #[command(flatten)]
    pub process: ProcessArgs,
}

/// An argument's name, as it is written in a manifest.
pub(super) fn key(arg: &Arg) -> &str {
    arg.get_long().unwrap_or(arg.get_id().as_str())
}

/// Every argument of one command.
pub(super) fn arguments<'a>(
    definition: &'a clap::Command,
    command: &str,
) -> impl Iterator<Item = &'a Arg> + use<'a> {
    definition.find_subcommand(command).into_iter().flat_map(clap::Command::get_arguments)
}

/// The arguments of the chosen command that the user gave.
pub(super) fn given<'a>(definition: &'a clap::Command, matches: &ArgMatches) -> Vec<&'a Arg> {
    let Some((name, matches)) = matches.subcommand() else { return Vec::new() };
    let ids: Vec<&clap::Id> = matches
        .ids()
        .filter(|id| matches.value_source(id.as_str()) == Some(ValueSource::CommandLine))
        .collect();
    arguments(definition, name).filter(|arg| ids.contains(&arg.get_id())).collect()
}
