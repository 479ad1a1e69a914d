//! Every option, once. Flags, `--help` and manifest keys all come from this table.

use std::ffi::OsStr;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::output::{Output, OutputKind};
use super::values::{Cases, Colors, Family, Field, Grid, Point};
use crate::color::Color;
use crate::curve::Fraction;
use crate::error::{Error, Result};
use crate::figure::{
    Corners, Language, Motion, PeanoView, RouteStyle, Sheets, Size, SokobanView, Steps,
    TransformView,
};
use crate::input::quoted;
use crate::sokoban::{InputFormat, Optimize, Symbols};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Peano,
    Transform,
    Sokoban,
}

impl Command {
    pub const ALL: [Self; 3] = [Self::Peano, Self::Transform, Self::Sokoban];

    pub fn name(self) -> &'static str {
        match self {
            Self::Peano => "peano",
            Self::Transform => "transform",
            Self::Sokoban => "sokoban",
        }
    }

    /// Whether it reads cases and answers them, where a curve is only drawn.
    pub fn has_answers(self) -> bool {
        READERS.contains(&self)
    }

    pub fn keys(self) -> impl Iterator<Item = Key> {
        Key::ALL.iter().copied().filter(move |key| key.about().commands.contains(&self))
    }

    pub fn key(self, name: &str) -> Option<Key> {
        self.keys().find(|key| key.about().name == name)
    }
}

/// What must be written for an option to apply. The finer conditions are in `rules`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Needs {
    Nothing,
    Picture,
    Animation,
}

/// A row of the table.
pub(crate) struct About {
    /// The task that it is for, which is its heading in the help.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub group: &'static str,
    /// The long flag, which is also the key in a manifest.
    pub name: &'static str,
    /// What stands for the value in the help; empty for a switch.
    pub value: &'static str,
    pub help: &'static str,
    /// The only values, if they are few.
    pub choices: &'static [&'static str],
    pub needs: Needs,
    commands: &'static [Command],
}

macro_rules! options {
    ($($group:literal: $($(#[doc = $help:literal])+
       $key:ident, $field:ident: $type:ty, $name:literal $value:literal, $commands:ident, $needs:ident;
    )+)+) => {
        /// A subject, its options and its output. It deserialises from the keys of a manifest's job.
        #[derive(Clone, Debug)]
        pub struct Job {
            pub(crate) command: Command,
            /// For a job of a manifest, the folder where its relative paths start.
            pub(super) folder: Option<Arc<Path>>,
            /// The options that came from a manifest's defaults.
            pub(super) inherited: Vec<Key>,
            $($(pub(crate) $field: $type,)+)+
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Key {
            $($($key,)+)+
        }

        impl Key {
            pub const ALL: &[Self] = &[$($(Self::$key,)+)+];

            pub fn about(self) -> &'static About {
                match self {
                    $($(Self::$key => &About {
                        group: $group,
                        name: $name,
                        value: $value,
                        help: concat!($($help),+),
                        choices: <$type>::CHOICES,
                        needs: Needs::$needs,
                        commands: $commands,
                    },)+)+
                }
            }
        }

        impl Job {
            pub(crate) fn new(command: Command) -> Self {
                Self { command, folder: None, inherited: Vec::new(), $($($field: Default::default(),)+)+ }
            }

            pub(super) fn has(&self, key: Key) -> bool {
                match key {
                    $($(Key::$key => self.$field.is_given(),)+)+
                }
            }

            pub(super) fn set_field(&mut self, key: Key, text: Option<&OsStr>) -> Result<()> {
                match key {
                    $($(Key::$key => self.$field = text.map(Field::read).transpose()?.unwrap_or_default(),)+)+
                }
                Ok(())
            }
        }
    };
}

const ALL: &[Command] = &Command::ALL;
const PEANO: &[Command] = &[Command::Peano];
const TRANSFORM: &[Command] = &[Command::Transform];
const SOKOBAN: &[Command] = &[Command::Sokoban];
const READERS: &[Command] = &[Command::Transform, Command::Sokoban];

// Under each heading, a comment is the help. Then come the key, the field, the flag, the commands and the need.
options! {
    "The curve":
    /// The iteration, from 0 to 20
    N, n: Option<u32>, "n" "N", PEANO, Nothing;
    /// The rectangle's length across [default: 1]
    L, l: Option<f64>, "l" "L", PEANO, Nothing;
    /// The rectangle's length up [default: 1]
    W, w: Option<f64>, "w" "W", PEANO, Nothing;
    /// One curve through exactly this many columns and rows, instead of N, L and W
    Cells, cells: Option<Grid>, "cells" "COLSxROWS", PEANO, Nothing;
    /// Whose curve; Hilbert's is for squares [default: peano]
    Curve, curve: Option<Family>, "curve" "CURVE", PEANO, Nothing;
    /// Mark the piece and the cell of this value from 0 to 1, such as 0.3 or 3/10
    At, at: Option<Fraction>, "at" "T", PEANO, Nothing;
    /// Mark the cells that touch this point, in fractions of the sides, such as 1/3,2/3
    Point, point: Option<Box<Point>>, "point" "X,Y", PEANO, Nothing;

    "Input":
    /// The input, or several whose cases are numbered through; standard input if absent or -
    Input, input: Vec<PathBuf>, "input" "FILE", READERS, Nothing;
    /// The input itself, instead of a file
    InputText, input_text: Option<String>, "input-text" "TEXT", READERS, Nothing;
    /// Only the cases at these positions, from 1, as in 4 or 1,5,9-12
    Case, case: Option<Cases>, "case" "K[-M],...", READERS, Nothing;
    /// The kind of input, when its content does not tell
    InputFormat, input_format: Option<InputFormat>, "input-format" "KIND", SOKOBAN, Nothing;
    /// A course's own letters, as in wall=X,box=*. A classic level has wall, floor, goal, box,
    /// box-on-goal, player and player-on-goal; given moves have up, down, left and right
    Symbols, symbols: Option<Box<Symbols>>, "symbols" "NAME=C,...", SOKOBAN, Nothing;
    /// List each level's position, title, size and whether a solution is stored
    List, list: bool, "list" "", SOKOBAN, Nothing;

    "Solving":
    /// What a solution has the fewest of. A judge's map takes only moves [default: a stored
    /// solution, else pushes; on a judge's map, doors]
    Optimize, optimize: Option<Optimize>, "optimize" "OPTIMIZE", SOKOBAN, Nothing;
    /// The search budget [default: about half a minute, under 1 GiB]
    MaxStates, max_states: Option<NonZeroU64>, "max-states" "N", SOKOBAN, Nothing;

    "Replaying and marking":
    /// Replay these moves instead of solving
    Moves, moves: Option<String>, "moves" "LURD|@FILE", SOKOBAN, Nothing;
    /// Mark these files, each with a line of moves for each level, as CSV or as pictures
    Submissions, submissions: Vec<PathBuf>, "submissions" "FILE", SOKOBAN, Nothing;
    /// Pass over a given move that is blocked, instead of refusing it
    SkipBlocked, skip_blocked: bool, "skip-blocked" "", SOKOBAN, Nothing;

    "Output":
    /// Where to write, or - for standard output
    Output, output: Option<Output>, "output" "PATH", ALL, Nothing;
    /// The format, for standard output and unknown extensions
    Format, format: Option<OutputKind>, "format" "NAME", ALL, Nothing;
    /// Print one JSON object a case
    Json, json: bool, "json" "", ALL, Nothing;
    /// No progress or warnings, and no answer where there is an output
    Quiet, quiet: bool, "quiet" "", ALL, Nothing;

    "What is shown":
    /// The curve, its iterations side by side, the blocks that explain it, or the map from [0, 1]
    /// [default: curve]
    PeanoView, peano_view: Option<PeanoView>, "view" "VIEW", PEANO, Picture;
    /// The operation, all eight candidates, or an exercise [default: diagram]
    TransformView, transform_view: Option<TransformView>, "view" "VIEW", TRANSFORM, Picture;
    /// The whole route; key moments; --moves beside a best route; or the textbook search of a
    /// judge's map, in layers or as a tree [default: board]
    SokobanView, sokoban_view: Option<SokobanView>, "view" "VIEW", SOKOBAN, Picture;
    /// One step, from 0: a move, a state of a search, or a beat of the animation. A range is an
    /// excerpt of an animation, or a page or a {step} file for each step
    Step, step: Option<Steps>, "step" "K[-M]|last|all", ALL, Picture;
    /// Tell no total, and nothing beyond the step that is shown; in a comparison, no best route
    HideAnswer, hide_answer: bool, "hide-answer" "", READERS, Picture;
    /// The first iteration of a series or an animation [default: 1]
    From, from: Option<u32>, "from" "K", PEANO, Picture;
    /// How a still draws a classic solution: the player's walk, each box's route, or only where
    /// each box starts and ends [default: auto]
    Route, route: Option<RouteStyle>, "route" "STYLE", SOKOBAN, Picture;
    /// Rulers, lettered doors, and the state at each step
    Coordinates, coordinates: bool, "coordinates" "", SOKOBAN, Picture;
    /// On a classic level, hatch the squares from which no box can reach a goal
    DeadSquares, dead_squares: bool, "dead-squares" "", SOKOBAN, Picture;
    /// Leave out the routes
    NoTrail, no_trail: bool, "no-trail" "", SOKOBAN, Picture;
    /// The drawing alone: no heading, captions, counters, panel, markers or margin
    Bare, bare: bool, "bare" "", ALL, Picture;

    "Size and colour":
    /// Width, height or both: 800, x600, 800x600, 80mm, 4in, 16x9cm; or a4, a5 or letter, each also
    /// with -landscape [default: 1200 px on the longer side]
    Size, size: Option<Size>, "size" "SIZE", ALL, Picture;
    /// The size of a tile in pixels, instead of --size
    Tile, tile: Option<u32>, "tile" "PX", SOKOBAN, Picture;
    /// The resolution stored in the file [default: 300 when the size has a unit]
    Dpi, dpi: Option<u32>, "dpi" "N", ALL, Picture;
    /// light, dark, print, or a theme file [default: light]
    Theme, theme: Option<PathBuf>, "theme" "NAME|FILE.toml", ALL, Picture;
    /// A CSS colour, or transparent
    Background, background: Option<Color>, "background" "COLOR", ALL, Picture;
    /// One CSS colour, or a gradient along the curve
    Color, color: Option<Colors>, "color" "C[,C...]", PEANO, Picture;
    /// The line's width as a fraction of a cell's shorter side
    Stroke, stroke: Option<f64>, "stroke" "F", PEANO, Picture;
    /// Rounded corners, or mitre joins and square caps [default: round]
    Corners, corners: Option<Corners>, "corners" "CORNERS", PEANO, Picture;

    "Text":
    /// The language of the labels [default: en]
    Lang, lang: Option<Language>, "lang" "en|pt", ALL, Picture;
    /// Replace the heading, with placeholders as in PATH; --title= removes heading and subtitle
    Title, title: Option<String>, "title" "TEXT", ALL, Picture;
    /// Replace the subtitle likewise; --subtitle= removes it alone
    Subtitle, subtitle: Option<String>, "subtitle" "TEXT", ALL, Picture;
    /// Larger or smaller text [default: 1]
    TextScale, text_scale: Option<f64>, "text-scale" "F", ALL, Picture;
    /// A TrueType or OpenType font for all text; what it lacks comes from the built-in one
    Font, font: Option<PathBuf>, "font" "FILE", ALL, Picture;
    /// The font for bold text [default: that of --font]
    BoldFont, bold_font: Option<PathBuf>, "bold-font" "FILE", ALL, Picture;

    "Handouts and exams":
    /// Put the stills on pages as numbered cards, A4 unless --size is given
    Sheet, sheet: Option<Sheets>, "sheet" "auto|COLSxROWS", ALL, Picture;
    /// Make every N cases one student's paper, on sheets with boxes for the answers
    Exam, exam: Option<NonZeroU64>, "exam" "N", READERS, Picture;
    /// With --exam, a table of every paper's answers instead
    Answers, key: bool, "key" "", READERS, Picture;

    "Animation":
    /// Each iteration is shrunk, mirrored and linked; grows into the next; is drawn by a pen; or
    /// gets one frame [default: unfold]
    Motion, motion: Option<Motion>, "motion" "MOTION", PEANO, Animation;
    /// Write a PDF with one page a frame
    Animate, animate: bool, "animate" "", ALL, Animation;
    /// Frames a second [default: 25]
    Fps, fps: Option<u32>, "fps" "N", ALL, Animation;
    /// The length without the final hold [default: suits the content]
    Duration, duration: Option<Duration>, "duration" "SECONDS", ALL, Animation;
    /// Added to the last frame [default: 2]
    Hold, hold: Option<Duration>, "hold" "SECONDS", ALL, Animation;
    /// How often a GIF, an APNG or an HTML player plays [default: for ever]
    Plays, plays: Option<u32>, "plays" "N", ALL, Animation;
}

impl Job {
    /// Gives an option its value as typed, turns a switch on, or adds a file to a list.
    pub(crate) fn set(&mut self, key: Key, text: &OsStr) -> Result<()> {
        let set = match key {
            Key::Input => Field::read(text).map(|paths: Vec<PathBuf>| self.input.extend(paths)),
            Key::Submissions => {
                Field::read(text).map(|paths: Vec<PathBuf>| self.submissions.extend(paths))
            }
            _ => self.set_field(key, Some(text)),
        };
        set.map_err(|error| {
            let dashes = if key.is_positional() { "" } else { "--" };
            let (name, text) = (key.about().name, quoted(&text.to_string_lossy()));
            Error::usage(format!("invalid value {text} for {dashes}{name}: {error}"))
        })
    }
}

impl Key {
    pub fn is_switch(self) -> bool {
        self.about().value.is_empty()
    }

    /// Whether the command line gives it by its place, without a flag.
    pub fn is_positional(self) -> bool {
        matches!(self, Self::N | Self::L | Self::W | Self::Input)
    }
}
