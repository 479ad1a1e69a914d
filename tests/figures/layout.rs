//! Layout at its extremes. Labels are read from the SVG, by another renderer's parser.

use gridreel::curve::Curve;
use gridreel::sokoban::Level;
use gridreel::{
    Figure, Format, Language, Options, PeanoFigure, PeanoView, Size, SokobanFigure, SokobanView,
    TransformView,
};
use proptest::prelude::*;
use resvg::usvg::{self, Node, Rect};

use crate::pictures::{
    NO_SYMMETRY, encoded, every_animation, every_view, peano, sized, sokoban, transform,
};

/// The em size and the ink of every label.
fn labels(figure: &Figure) -> Vec<(f32, Rect)> {
    fn collect(group: &usvg::Group, found: &mut Vec<(f32, Rect)>) {
        for node in group.children() {
            match node {
                // Only glyphs, on their em of 1000, are scaled down.
                Node::Group(label) if label.transform().sx < 0.5 => {
                    found.push((label.transform().sx * 1000.0, label.abs_bounding_box().unwrap()))
                }
                Node::Group(inner) => collect(inner, found),
                _ => {}
            }
        }
    }
    let svg = String::from_utf8(encoded(figure, Format::Svg)).unwrap();
    // Without its true size, the SVG's units are our pixels.
    let svg = svg.replacen(" width=", " data-width=", 1).replacen(" height=", " data-height=", 1);
    let mut found = Vec::new();
    collect(
        usvg::Tree::from_str(&svg, &usvg::Options::default(), &Default::default()).unwrap().root(),
        &mut found,
    );
    found
}

fn assert_labels_are_legible_and_apart(name: &str, figure: &Figure, smallest: f32) {
    let labels = labels(figure);
    for (index, (em, ink)) in labels.iter().enumerate() {
        assert!(*em >= smallest - 0.05, "{name}: a label of {em} px");
        let is_inside = ink.left() >= 0.0
            && ink.top() >= 0.0
            && ink.right() <= figure.width() as f32
            && ink.bottom() <= figure.height() as f32;
        assert!(is_inside, "{name}: {ink:?} is clipped");
        for (_, other) in &labels[..index] {
            let overlap =
                ink.intersect(other).map_or(0.0, |shared| shared.width().min(shared.height()));
            assert!(overlap < 1.0, "{name}: {ink:?} runs into {other:?}");
        }
    }
}

fn extremes(options: &Options) -> Vec<(&'static str, Figure)> {
    let strip = |l, w, view| {
        PeanoFigure::new(Curve::rectangle(2, l, w).unwrap()).view(view).still(options).unwrap()
    };
    let large = format!("10 {} {}", ["@-@@--@---"; 10].join(" "), ["@@-@-----@"; 10].join(" "));
    let open_map = format!(
        "25 25 jb{} {} {}x",
        ".".repeat(23),
        vec![".".repeat(25); 23].join(" "),
        ".".repeat(24)
    );
    let corridor: Level = "8#|#@2-$-.#|8#".parse().unwrap();
    let pacing = corridor.replay(&"300(rl)".parse().unwrap()).unwrap();
    let mut figures = vec![
        ("100 × 1", strip(100.0, 1.0, PeanoView::Curve)),
        ("100 × 1 series", strip(100.0, 1.0, PeanoView::Series)),
        ("100 × 1 blocks", strip(100.0, 1.0, PeanoView::Blocks)),
        ("1 × 100 blocks", strip(1.0, 100.0, PeanoView::Blocks)),
        ("2 × 2", sokoban("2 2 jb .x", |figure| figure.still(options))),
        ("25 × 25", sokoban(&open_map, |figure| figure.still(options))),
        (
            "25 × 25 filmstrip",
            sokoban(&open_map, |figure| figure.view(SokobanView::Filmstrip).still(options)),
        ),
        ("600 moves", SokobanFigure::replay(&pacing).still(options).unwrap()),
    ];
    for view in [TransformView::Diagram, TransformView::Symmetries, TransformView::Puzzle] {
        figures.extend([
            ("N = 1", transform("1 @ @", view, options)),
            ("N = 10", transform(&large, view, options)),
        ]);
    }
    figures.into_iter().chain(every_view(options)).collect()
}

#[test]
fn labels_are_never_clipped_crowded_or_too_small() {
    let long = "Rotação de 90° na 1ª porta, ".repeat(7) + "fim.";
    let pages = [
        (Options::new(), 10.0),
        (Options::new().language(Language::Portuguese).title(&long), 10.0),
        (Options::new().title("W".repeat(200)).text_scale(1.5), 10.0),
        (sized("300"), 10.0),
        (sized("300").language(Language::Portuguese).title(&long), 10.0),
        (sized("600x1000").language(Language::Portuguese), 10.0),
        (sized("1920x400"), 10.0),
        (sized("80mm").language(Language::Portuguese), 7.0 * 300.0 / 72.0),
    ];
    for (options, smallest) in pages {
        for (name, figure) in extremes(&options) {
            assert!(!labels(&figure).is_empty(), "{name} lost its heading under {options:?}");
            assert_labels_are_legible_and_apart(
                &format!("{name} under {options:?}"),
                &figure,
                smallest,
            );
        }
    }
}

#[test]
fn the_default_size_is_1200_on_the_longer_side() {
    for (name, figure) in [Options::new(), Options::new().bare(true), Options::new().title("")]
        .iter()
        .flat_map(every_view)
    {
        assert_eq!(figure.width().max(figure.height()), 1200, "{name}");
    }
    let huge = format!("1 200 jb{}x", ".".repeat(197));
    assert_eq!(sokoban(&huge, |figure| figure.still(&Options::new().bare(true))).width(), 200 * 16);
}

#[test]
fn an_empty_title_keeps_the_labels_and_bare_keeps_none() {
    let count = |options: Options| {
        every_view(&options).into_iter().map(|(name, figure)| (name, labels(&figure).len()))
    };
    for ((name, full), (_, untitled)) in count(Options::new()).zip(count(Options::new().title("")))
    {
        // A verdict is the heading by default, and stays as a label without one.
        let is_verdict = ["compare", "illegal"].contains(&name);
        assert!(0 < untitled && (is_verdict || untitled < full), "{name}");
    }
    count(Options::new().bare(true)).for_each(|(name, bare)| assert_eq!(bare, 0, "{name}"));
}

#[test]
fn a_sheet_with_no_winner_always_gives_its_answer() {
    for options in
        [Options::new(), sized("400"), sized("150x75mm").title(""), sized("600x1000").title("")]
    {
        let sheet = transform(NO_SYMMETRY, TransformView::Symmetries, &options);
        let svg = String::from_utf8(encoded(&sheet, Format::Svg)).unwrap();
        let mut shown =
            svg.split("aria-label=\"").skip(1).filter_map(|rest| rest.split('"').next());
        assert!(shown.any(|label| label == "7" || label.ends_with("answer is 7.")), "{options:?}");
    }
}

#[test]
fn the_blocks_stay_large_on_a_low_slide() {
    let theme = gridreel::Theme::from_toml("panel = 'lime'").unwrap();
    let options = sized("150x75mm").title("").language(Language::Portuguese).theme(theme);
    let slide = peano(2).view(PeanoView::Blocks).still(&options).unwrap().frame(0).unwrap();
    let on_panels = slide.pixels().filter(|pixel| pixel.0 == [0, 255, 0, 255]).count() as u32;
    assert!(on_panels > slide.width() * slide.height() / 4, "{on_panels} pixels");
}

#[test]
fn nothing_jumps_as_counters_gain_digits() {
    let room: Level = "8#|#@2-$-.#|3(#6-#|)8#".parse().unwrap();
    let pacing = room.replay(&"60(rl)".parse().unwrap()).unwrap();
    let options =
        Options::new().fps(4).theme(gridreel::Theme::from_toml("muted = 'lime'").unwrap());
    let figure = SokobanFigure::replay(&pacing).animation(&options).unwrap();
    // Muted text above the tape: the subtitle, the counters' names and totals, and the legend.
    let above_tape = (figure.width() * figure.height() * 3 / 4) as usize;
    let muted = |index: usize| {
        figure
            .frame(index)
            .unwrap()
            .pixels()
            .take(above_tape)
            .map(|pixel| pixel.0 == [0, 255, 0, 255])
            .collect::<Vec<_>>()
    };
    let first = muted(0);
    assert!(first.iter().filter(|is_muted| **is_muted).count() > 300);
    assert!(first == muted(figure.frame_count() - 1));
}

proptest! {
    #![proptest_config(crate::seeded(24))]

    #[test]
    fn any_canvas_gets_a_picture_of_that_size(width in 100..700u32, height in 100..700u32, scale in 0.25..4.0f64, bare: bool) {
        let options = Options::new().size(Size::pixels(width, height)).text_scale(scale).bare(bare);
        for (name, figure) in every_view(&options) {
            assert_labels_are_legible_and_apart(name, &figure, 10.0);
            prop_assert_eq!(figure.frame(0).unwrap().dimensions(), (width, height));
        }
        for (_, figure) in every_animation(&options) {
            prop_assert_eq!(figure.frame(figure.frame_count() / 3).unwrap().dimensions(), (width, height));
        }
    }
}

#[test]
fn a_filmstrip_in_a_narrow_column_fits_a_page() {
    let four_boxes = "7#|#.3-.#|#$3-$#|#2-@2-#|#$3-$#|#.3-.#|7#";
    let strip =
        sokoban(four_boxes, |figure| figure.view(SokobanView::Filmstrip).still(&sized("80mm")));
    assert!(strip.height() <= 2 * strip.width(), "{} × {}", strip.width(), strip.height());
}

#[test]
fn a_figure_that_falls_short_names_the_loss_and_a_size_that_would_do() {
    let hall = format!(
        "60 60 jb{} {} {}x",
        ".".repeat(58),
        vec![".".repeat(60); 58].join(" "),
        ".".repeat(59)
    );
    let hall: Level = hall.parse().unwrap();
    let board = |options: &Options| SokobanFigure::puzzle(&hall).still(options).unwrap();
    let blocks = |options: &Options| peano(2).view(PeanoView::Blocks).still(options).unwrap();
    let answer = |options: &Options| transform(NO_SYMMETRY, TransformView::Symmetries, options);
    let cases = [
        (&board as &dyn Fn(&Options) -> Figure, "300", "the tiles are too small"),
        (&board, "40x40mm", "the tiles are too small"),
        (&blocks, "x70", "too small"),
        (&answer, "120x120", "left out"),
    ];
    for (make, size, loss) in cases {
        let warnings = |size: &str| {
            make(&sized(size)).export(Format::Svg).check().unwrap().warnings().concat()
        };
        let warning = warnings(size);
        let larger =
            warning.split("--size ").nth(1).and_then(|rest| rest.strip_suffix(" would do"));
        assert!(warning.contains(loss) && larger.is_some(), "{size}: {warning}");
        assert_eq!(larger.map(warnings).unwrap(), "", "{size}");
    }
}
