//! Pictures and animations of Peano curves, USACO Transformations and Sokoban.
//!
//! A subject ([`curve`], [`transform`] or [`sokoban`]) goes into its builder ([`PeanoFigure`],
//! [`TransformFigure`] or [`SokobanFigure`]), which lays it out under some [`Options`] as a
//! [`Figure`]. A figure can be saved in any [`Format`]. A [`job`] does all of that from the
//! keys of a manifest.
//!
//! ```
//! use gridreel::{Options, PeanoFigure, curve::Curve};
//!
//! # let folder = tempfile::tempdir().unwrap();
//! # let path = folder.path().join("peano-2.gif");
//! let figure = PeanoFigure::new(Curve::square(2)?).animation(&Options::new())?;
//! figure.save(path)?;
//! # Ok::<(), gridreel::Error>(())
//! ```
//!
//! The library never prints or exits, and its font is built in. Bad input, and any request past a
//! size limit, gives an [`Error`]. Only MP4 and WebM need another program, `ffmpeg`.
//!
//! The default feature `cli` builds the `gridreel` command. Library users can turn it off.

#![forbid(unsafe_code)]
#![warn(clippy::print_stdout, clippy::print_stderr)]
// Some of the job and of the exporters serves only the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

#[cfg(feature = "cli")]
mod cli;
mod color;
pub mod curve;
mod error;
mod export;
mod figure;
mod input;
pub mod job;
mod lattice;
mod layout;
mod limits;
mod random;
mod raster;
mod scene;
pub mod sokoban;
mod style;
pub mod transform;
mod wording;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command;
pub use color::Color;
pub use error::{Error, ErrorKind, Position, Result};
pub use export::{Export, Format, OutputFile, Report};
pub use figure::{
    Card, Corners, Document, Figure, Language, Motion, Options, PeanoFigure, PeanoView, RouteStyle,
    Sheets, Size, SokobanFigure, SokobanView, Theme, TransformFigure, TransformView,
};
pub use input::read_text;
pub use scene::Font;

/// Has `cargo test` compile the program in the README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
