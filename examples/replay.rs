//! A GIF from a level and its moves.
//!
//! `cargo run --release --example replay`

use gridreel::sokoban::Level;
use gridreel::{Options, SokobanFigure};

const LEVEL: &str = "
######
#    #
#+$  #
#    #
######";

fn main() -> gridreel::Result<()> {
    let replay = LEVEL.parse::<Level>()?.replay(&"urrdL".parse()?)?;
    let options = Options::new().title("The long way round");
    SokobanFigure::replay(&replay).animation(&options)?.save("target/replay.gif")?;
    println!("target/replay.gif: {} moves, {} push", replay.moves(), replay.pushes());
    Ok(())
}
