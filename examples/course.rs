//! The figures of a printed handout in Portuguese, with their alt text.
//!
//! `cargo run --release --example course`

use gridreel::curve::Curve;
use gridreel::sokoban::Level;
use gridreel::transform::Puzzle;
use gridreel::{
    Language, Options, PeanoFigure, PeanoView, SokobanFigure, SokobanView, Theme, TransformFigure,
    TransformView,
};

fn main() -> gridreel::Result<()> {
    let page =
        Options::new().size("160mm".parse()?).theme(Theme::print()).language(Language::Portuguese);
    let puzzle: Puzzle = include_str!("transform.in").parse()?;
    let map: Level = include_str!("warehouse.in").parse()?;
    let outcome = map.solve()?;

    let figures = [
        ("iteracoes", PeanoFigure::new(Curve::square(3)?).view(PeanoView::Series).still(&page)?),
        ("exercicio", TransformFigure::new(&puzzle).view(TransformView::Puzzle).still(&page)?),
        ("gabarito", TransformFigure::new(&puzzle).view(TransformView::Symmetries).still(&page)?),
        ("gato", SokobanFigure::outcome(&map, &outcome).view(SokobanView::Filmstrip).still(&page)?),
    ];
    for (name, figure) in figures {
        let path = format!("target/course/{name}.pdf");
        figure.save(&path)?;
        println!("{path}: {}", figure.alt());
    }
    Ok(())
}
