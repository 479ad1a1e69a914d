//! Still formats, sizes, themes and words.

use std::io::Cursor;

use gridreel::sokoban::Level;
use gridreel::{
    Color, ErrorKind, Format, Language, Options, Size, SokobanFigure, Theme, TransformView,
};
use proptest::prelude::*;

use crate::pictures::{
    MIRRORED_AND_TURNED, WAREHOUSE, decoded, encoded, every_view, peano, psnr, reduced, sized,
    sokoban, transform,
};

#[test]
fn lossless_formats_hold_the_frame_exactly_and_jpeg_nearly() {
    let looks = [
        sized("500"),
        sized("500").theme(Theme::print()),
        sized("500").background(Color::rgba(10, 200, 90, 100)),
    ];
    for (name, figure) in looks.iter().flat_map(every_view) {
        let frame = figure.frame(0).unwrap();
        assert!(decoded(&encoded(&figure, Format::Png)) == frame, "{name}");
        assert!(decoded(&encoded(&figure, Format::WebP)) == frame, "{name}");
        assert!(
            frame[(0, 0)][3] < 255
                || psnr(&decoded(&encoded(&figure, Format::Jpeg)), &frame) > 33.0,
            "{name}"
        );
    }
}

#[test]
fn a_picture_does_not_depend_on_what_its_thread_drew_before() {
    let draw = |colors: [&str; 2]| {
        peano(3)
            .colors(colors.map(|name| name.parse().unwrap()))
            .still(&sized("120"))
            .unwrap()
            .frame(0)
            .unwrap()
    };
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| {
        let first = draw(["navy", "#004"]);
        draw(["black", "white"]);
        assert!(draw(["navy", "#004"]) == first);
    });
}

#[test]
fn dpi_is_stored_and_more_of_it_keeps_the_layout() {
    let [coarse, fine] = [300, 600].map(|dpi| every_view(&sized("80mm").dpi(dpi)));
    for ((name, coarse), (_, fine)) in coarse.iter().zip(&fine) {
        assert_eq!(
            (coarse.width(), fine.width(), fine.height()),
            (945, 1890, 2 * coarse.height()),
            "{name}"
        );
        let likeness =
            psnr(&reduced(&coarse.frame(0).unwrap(), 4), &reduced(&fine.frame(0).unwrap(), 8));
        assert!(likeness > 28.0, "{name}: {likeness} dB");
    }
    let png =
        png::Decoder::new(Cursor::new(encoded(&coarse[0].1, Format::Png))).read_info().unwrap();
    assert_eq!(
        png.info().pixel_dims.map(|dims| (dims.xppu, dims.yppu, dims.unit)),
        Some((11811, 11811, png::Unit::Meter))
    );
    assert_eq!(encoded(&fine[0].1, Format::Jpeg)[6..18], *b"JFIF\0\x01\x02\x01\x02\x58\x02\x58");
}

#[test]
fn sizes_parse_as_people_type_them() {
    let pixels = |text: &str| {
        let figure = peano(1).still(&Options::new().bare(true).size(text.parse()?))?;
        gridreel::Result::Ok((figure.width(), figure.height()))
    };
    let good = [
        ("800", (800, 800)),
        ("x600", (600, 600)),
        ("800 × 600", (800, 600)),
        ("800PXx600px", (800, 600)),
        ("4in", (1200, 1200)),
        ("16x9cm", (1890, 1063)),
        ("8,5 cm", (1004, 1004)),
        ("2inX72pt", (600, 300)),
    ];
    for (text, size) in good {
        assert_eq!(pixels(text), Ok(size), "{text}");
    }
    for text in [
        "",
        "x",
        "0",
        "-5",
        "12.5",
        "1e3",
        "nan",
        "8x9x7",
        "800px x 3cm",
        "3 furlongs",
        "mm",
        "0.001mm",
        "70000",
    ] {
        assert!(pixels(text).is_err(), "{text}");
    }
    for text in ["1,200", "1.200", "1,200mm"] {
        assert!(pixels(text).unwrap_err().message().contains("ambiguous"), "{text}");
    }
}

#[test]
fn composed_and_decomposed_accents_draw_alike_and_missing_glyphs_are_reported() {
    let titled = |title: &str| peano(1).still(&sized("600").title(title)).unwrap();
    let composed = titled("Rotação de 90°, 1ª porta");
    assert!(
        composed.frame(0).unwrap()
            == titled("Rotac\u{327}a\u{303}o de 90°, 1ª porta").frame(0).unwrap()
    );
    assert!(composed.frame(0).unwrap() != titled("Rotacao de 90°, 1ª porta").frame(0).unwrap());
    assert!(composed.export(Format::Png).check().unwrap().warnings().is_empty());
    assert!(titled("a 猫").export(Format::Png).check().unwrap().warnings()[0].contains("U+732B"));
}

#[test]
fn alt_text_has_right_plurals_and_an_exercise_keeps_its_answer() {
    let alt = |map: &str, language| {
        sokoban(map, |figure| figure.still(&Options::new().language(language))).alt().to_owned()
    };
    assert!(alt("1 3 jbx", Language::English).ends_with("solved in 1 move, with 0 doors opened."));
    assert!(
        alt("1 5 j#b.x", Language::English).ends_with("solved in 3 moves, with 1 door opened.")
    );
    assert!(
        alt("1 3 jbx", Language::Portuguese)
            .ends_with("resolvido em 1 movimento, com 0 portas abertas.")
    );
    assert!(alt("1 4 jb#x", Language::Portuguese).ends_with("1 porta: sem solução."));
    assert!(
        transform(MIRRORED_AND_TURNED, TransformView::Diagram, &Options::new())
            .alt()
            .ends_with("5: mirror, then turn 270° clockwise.")
    );
    // An exercise gives all that it takes to solve it, and the same choices whatever its answer.
    let [one, other] = [MIRRORED_AND_TURNED, "3 @@- --- -@- @@- --- -@-"]
        .map(|text| transform(text, TransformView::Puzzle, &Options::new()).alt().to_owned());
    let after = "1 0 0; 1 0 1; 0 0 0";
    assert!(one.contains(&format!("before is: 1 1 0; 0 0 0; 0 1 0. After is: {after}.")), "{one}");
    assert!(one.contains("clockwise") && one.replace(after, "1 1 0; 0 0 0; 0 1 0") == other);
    let level = "5#|#+$*#|#3-#|5#".parse().unwrap();
    let puzzle = gridreel::SokobanFigure::puzzle(&level).still(&Options::new()).unwrap();
    let row =
        "Row 2: wall, player on a goal, box, box on a goal, wall. Row 3: wall, floor × 3, wall.";
    assert!(puzzle.alt().contains(row), "{}", puzzle.alt());
}

#[test]
fn a_theme_file_overrides_its_base_and_names_its_faults() {
    let theme = Theme::from_toml("base = 'dark'\nwall = 'rgb(1, 2, 3)'").unwrap();
    let image = sokoban(WAREHOUSE, |figure| {
        figure.tile(20).still(&Options::new().bare(true).theme(theme.clone()))
    })
    .frame(0)
    .unwrap();
    assert_eq!([image[(90, 10)].0, image[(230, 10)].0], [[1, 2, 3, 255], [0x1A, 0x20, 0x2B, 255]]);
    for (text, line, cause) in [
        ("\nwal = 'red'", 2, "unknown key"),
        ("cat = 'reed'", 1, "not a colour"),
        ("\n\nbase = 3", 3, "quotes"),
        ("a b", 1, "expected `=`"),
        ("", 1, "sets nothing"),
    ] {
        let error = Theme::from_toml(text).unwrap_err();
        assert_eq!(
            (error.kind(), error.position().map(|at| at.line())),
            (ErrorKind::Input, Some(line))
        );
        assert!(error.message().contains(cause), "{error}");
    }
}

#[test]
fn pieces_differ_by_shape_at_16_pixels_in_greyscale() {
    for theme in [Theme::light(), Theme::dark(), Theme::print()] {
        let draw = |figure: SokobanFigure<'_>| {
            let figure = figure
                .tile(16)
                .trails(false)
                .still(&Options::new().bare(true).theme(theme.clone()));
            image::imageops::grayscale(&figure.unwrap().frame(0).unwrap())
        };
        let (map, classic): (Level, Level) =
            ("1 8 .#.j#bx*".parse().unwrap(), "5#|#@-*#|5#".parse().unwrap());
        let cats =
            draw(SokobanFigure::replay(&map.replay(&"lllrrr".parse().unwrap()).unwrap()).step(6));
        let placed = draw(SokobanFigure::puzzle(&classic));
        let floor = cats[(8, 8)][0];
        // A silhouette: where the tile differs clearly from the floor.
        let shape = |image: &image::GrayImage, x: u32, y: u32| -> Vec<bool> {
            (0..256)
                .map(|at| image[(16 * x + at % 16, 16 * y + at / 16)][0].abs_diff(floor) > 45)
                .collect()
        };
        let shapes: Vec<_> = [1, 3, 4, 5, 6, 7]
            .map(|x| shape(&cats, x, 0))
            .into_iter()
            .chain([shape(&placed, 3, 1)])
            .collect();
        for (first, second) in
            (0..shapes.len()).flat_map(|second| (0..second).map(move |first| (first, second)))
        {
            let differing =
                shapes[first].iter().zip(&shapes[second]).filter(|(a, b)| a != b).count();
            assert!(differing >= 24, "pieces {first} and {second} differ in {differing} pixels");
        }
    }
}

#[test]
fn only_the_inside_is_floored_and_a_goal_shows_under_the_player() {
    let draw = |text: &str| {
        let options = Options::new().bare(true).background(Color::TRANSPARENT);
        SokobanFigure::puzzle(&text.parse().unwrap())
            .tile(40)
            .still(&options)
            .unwrap()
            .frame(0)
            .unwrap()
    };
    let image = draw("2-4#|3#2-#|#+$2-#|6#");
    assert_eq!([image[(20, 20)].0, image[(140, 60)].0], [[0; 4], [0xF4, 0xEF, 0xE3, 255]]);
    assert_eq!(image[(46, 82)].0, [0x0B, 0x65, 0xB1, 255]);
}

#[test]
fn requests_past_a_limit_are_refused_by_name() {
    let refusal = |figure: gridreel::Result<gridreel::Figure>, format| {
        let error = figure.and_then(|figure| figure.export(format).check()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
        error.to_string()
    };
    assert!(refusal(peano(1).still(&sized("40000")), Format::Png).contains("limit of 1000000000"));
    assert!(refusal(peano(1).still(&sized("9000")), Format::Jpeg).contains("limit of 40000000"));
    assert!(refusal(peano(1).still(&sized("17000x100")), Format::WebP).contains("16383"));
    assert!(refusal(peano(1).still(&sized("65501x20")), Format::Jpeg).contains("65500"));
    assert!(refusal(peano(1).still(&sized("19300")), Format::Pdf).contains("limit of 14400"));
    assert!(peano(1).still(&sized("19200x99")).unwrap().export(Format::Pdf).check().is_ok());
    let long_hold = Options::new().hold(std::time::Duration::from_secs(330));
    assert!(refusal(peano(1).animation(&long_hold), Format::Pdf).contains("PDF pages"));
    let bare = Options::new().bare(true);
    assert!(refusal(peano(7).still(&bare), Format::Svg).contains("PNG"));
    assert!(refusal(peano(20).animation(&bare), Format::Pdf).contains("PNG"));
    assert!(peano(20).still(&Options::new()).unwrap().export(Format::Svg).check().is_ok());
    assert!(
        refusal(peano(1).still(&Options::new().title("a".repeat(1001))), Format::Png)
            .contains("title")
    );
    assert!(
        refusal(
            peano(1).animation(&Options::new().duration(std::time::Duration::from_secs(80_000))),
            Format::Gif
        )
        .contains("frames")
    );
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn mutated_themes_and_sizes_never_panic(at in 0..120usize, cut in 0..4usize, noise in "[ -~\n×é\u{a0}]{0,6}") {
        let mutated = |text: &str| {
            let at = at % text.len();
            format!("{}{noise}{}", &text[..at], &text[(at + cut).min(text.len())..])
        };
        let theme = mutated("base = 'dark'\ncurve = ['#123', 'hsl(10 20% 30%)']\nwall = \"rgb(1, 2, 3)\"\n");
        prop_assert!(Theme::from_toml(&theme).err().is_none_or(|error| error.position().is_some()));
        match mutated("16,5cm x 9in").parse::<Size>().map(|size| Options::new().size(size).check()) {
            Err(error) => prop_assert_eq!(error.kind(), ErrorKind::Usage),
            Ok(Err(error)) => prop_assert!(error.message().contains("pixel"), "{}", error),
            Ok(Ok(())) => {}
        }
    }

    #[test]
    fn a_physical_size_is_accepted_from_1_to_65535_pixels(points in prop_oneof![1..12u32, 470_000..473_000u32]) {
        // At 10 dpi a pixel is 7.2 points.
        let expected = match (points * 10 + 36) / 72 {
            0 => Some(ErrorKind::Usage),
            1..=65_535 => None,
            _ => Some(ErrorKind::Limit),
        };
        let options = Options::new().dpi(10).size(format!("{points}pt").parse().unwrap());
        prop_assert_eq!(options.check().err().map(|error| error.kind()), expected);
    }
}
