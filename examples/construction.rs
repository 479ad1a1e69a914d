//! The construction of the Peano curve up to iteration 3, as a GIF.
//!
//! `cargo run --release --example construction`

use gridreel::curve::Curve;
use gridreel::{Options, PeanoFigure};

fn main() -> gridreel::Result<()> {
    let figure = PeanoFigure::new(Curve::square(3)?).animation(&Options::new())?;
    let report = figure.save("target/construction.gif")?;
    println!("target/construction.gif: {} frames", report.frames());
    Ok(())
}
