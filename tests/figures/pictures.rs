//! The figures that several tests share, and ways to compare pictures.

use gridreel::curve::Curve;
use gridreel::sokoban::{Level, Solver};
use gridreel::transform::Puzzle;
use gridreel::{
    Figure, Format, Motion, Options, PeanoFigure, PeanoView, SokobanFigure, SokobanView,
    TransformFigure, TransformView,
};
use image::RgbaImage;

pub const WAREHOUSE: &str = include_str!("../../examples/warehouse.in");
pub const CLASSIC: &str = "7#|#2-.2-#|#-$-$-#|#2-@-.#|7#";
pub const MIRRORED_AND_TURNED: &str = "3 @@- --- -@- @-- @-@ ---";
pub const NO_SYMMETRY: &str = "3 @@- --- -@- @-- -@- --@";

pub fn sized(size: &str) -> Options {
    Options::new().size(size.parse().unwrap())
}

pub fn peano(n: u32) -> PeanoFigure {
    PeanoFigure::new(Curve::square(n).unwrap())
}

pub fn transform(text: &str, view: TransformView, options: &Options) -> Figure {
    TransformFigure::new(&text.parse::<Puzzle>().unwrap()).view(view).still(options).unwrap()
}

/// Solves `text` and makes its figure with `make`.
pub fn sokoban(text: &str, make: impl Fn(SokobanFigure<'_>) -> gridreel::Result<Figure>) -> Figure {
    let level: Level = text.parse().unwrap();
    make(SokobanFigure::outcome(&level, &level.solve().unwrap())).unwrap()
}

/// A still of every view.
pub fn every_view(options: &Options) -> Vec<(&'static str, Figure)> {
    let wide = PeanoFigure::new(Curve::rectangle(2, 16.0, 9.0).unwrap());
    let map: Level = "2 4 jb#x ....".parse().unwrap();
    let search = Solver::new().search(&map).unwrap();
    let compared = |moves: &str| {
        let comparison = Solver::new().compare(&map, &moves.parse().unwrap()).unwrap();
        SokobanFigure::comparison(&comparison).still(options).unwrap()
    };
    vec![
        ("curve", peano(3).still(options).unwrap()),
        ("grid", PeanoFigure::new(Curve::grid(15, 12).unwrap()).still(options).unwrap()),
        ("series", peano(3).view(PeanoView::Series).still(options).unwrap()),
        ("blocks", wide.view(PeanoView::Blocks).still(options).unwrap()),
        ("diagram", transform(MIRRORED_AND_TURNED, TransformView::Diagram, options)),
        ("symmetries", transform(MIRRORED_AND_TURNED, TransformView::Symmetries, options)),
        ("puzzle", transform(NO_SYMMETRY, TransformView::Puzzle, options)),
        ("route", sokoban(WAREHOUSE, |figure| figure.still(options))),
        ("step", sokoban(WAREHOUSE, |figure| figure.step(17).still(options))),
        (
            "filmstrip",
            sokoban(WAREHOUSE, |figure| figure.view(SokobanView::Filmstrip).still(options)),
        ),
        ("classic", sokoban(CLASSIC, |figure| figure.still(options))),
        ("search", SokobanFigure::search(&search).still(options).unwrap()),
        ("tree", SokobanFigure::search(&search).view(SokobanView::Tree).still(options).unwrap()),
        ("compare", compared("drru")),
        ("illegal", compared("dlr")),
        ("interval", peano(3).view(PeanoView::Interval).still(options).unwrap()),
        ("unsolvable", sokoban("1 4 jb#x", |figure| figure.still(options))),
    ]
}

/// An animation of every kind.
pub fn every_animation(options: &Options) -> Vec<(&'static str, Figure)> {
    let turning = |text: &str| {
        TransformFigure::new(&text.parse::<Puzzle>().unwrap()).animation(options).unwrap()
    };
    vec![
        ("unfold", peano(5).animation(options).unwrap()),
        ("morph", peano(5).motion(Motion::Morph).animation(options).unwrap()),
        ("draw", peano(3).motion(Motion::Draw).animation(options).unwrap()),
        ("steps", peano(4).motion(Motion::Steps).animation(options).unwrap()),
        ("grid", PeanoFigure::new(Curve::grid(14, 10).unwrap()).animation(options).unwrap()),
        ("turn", turning(MIRRORED_AND_TURNED)),
        ("trials", turning(NO_SYMMETRY)),
        ("cat", sokoban(WAREHOUSE, |figure| figure.animation(options))),
        ("classic", sokoban(CLASSIC, |figure| figure.animation(options))),
    ]
}

pub fn encoded(figure: &Figure, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    figure.export(format).write(&mut bytes).unwrap();
    bytes
}

pub fn decoded(bytes: &[u8]) -> RgbaImage {
    image::load_from_memory(bytes).unwrap().to_rgba8()
}

/// The peak signal-to-noise ratio of the colour channels, in decibels.
pub fn psnr(a: &RgbaImage, b: &RgbaImage) -> f64 {
    assert_eq!(a.dimensions(), b.dimensions());
    let mut squared = 0;
    // Most stretches are equal, and comparing them whole is quick.
    for (a, b) in a.chunks(256).zip(b.chunks(256)).filter(|(a, b)| a != b) {
        for at in (0..a.len()).filter(|at| at % 4 != 3) {
            squared += u64::from(a[at].abs_diff(b[at])).pow(2);
        }
    }
    10.0 * (255.0 * 255.0 * 3.0 * f64::from(a.width() * a.height()) / squared as f64).log10()
}

/// Each block of `factor` × `factor` pixels averaged into one.
pub fn reduced(image: &RgbaImage, factor: u32) -> RgbaImage {
    RgbaImage::from_fn(image.width() / factor, image.height() / factor, |x, y| {
        let block = || {
            (0..factor * factor)
                .map(|at| image.get_pixel(x * factor + at % factor, y * factor + at / factor))
        };
        image::Rgba([0, 1, 2, 3].map(|c| {
            (block().map(|pixel| u32::from(pixel[c])).sum::<u32>() / (factor * factor)) as u8
        }))
    })
}
