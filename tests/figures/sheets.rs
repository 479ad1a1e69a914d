//! Sheets of cards, read back from their SVG.

use gridreel::sokoban::Level;
use gridreel::transform::Puzzle;
use gridreel::{
    Card, ErrorKind, Figure, Format, Language, Options, Sheets, SokobanFigure, TransformFigure,
    TransformView,
};
use resvg::usvg;

use crate::pictures::{CLASSIC, MIRRORED_AND_TURNED, WAREHOUSE, encoded, peano, sized};

fn pages(sheets: Sheets, cards: &[Card<'_>], options: &Options) -> Vec<Figure> {
    sheets.pages(cards, options).unwrap().map(Result::unwrap).collect()
}

fn svg(page: &Figure) -> String {
    String::from_utf8(encoded(page, Format::Svg)).unwrap()
}

/// The text of the page itself, without that inside its cards' drawings and its legend.
fn labels(page: &Figure) -> Vec<String> {
    let svg = svg(page);
    let document = usvg::roxmltree::Document::parse(&svg).unwrap();
    let labels = document.root_element().children().filter_map(|node| node.attribute("aria-label"));
    labels.map(str::to_owned).collect()
}

fn warnings(page: &Figure) -> String {
    page.export(Format::Svg).check().unwrap().warnings().join("\n")
}

/// An empty room, with `side` squares from wall to wall.
fn room(side: usize) -> Level {
    let (wall, floor) = (format!("{side}#|"), format!("#{}-#|", side - 2));
    format!("{wall}#@$.{}-#|{}{wall}", side - 5, floor.repeat(side - 3)).parse().unwrap()
}

/// The width in millimetres of each board on an A4 page in the light theme, by its walls' colour.
fn board_widths(page: &Figure) -> Vec<f32> {
    fn collect(group: &usvg::Group, wall: usvg::Color, widths: &mut Vec<f32>) {
        for node in group.children() {
            match node {
                usvg::Node::Group(inner) => collect(inner, wall, widths),
                usvg::Node::Path(path) => {
                    let paint = path.fill().map(usvg::Fill::paint);
                    if matches!(paint, Some(usvg::Paint::Color(color)) if *color == wall) {
                        widths.push(path.abs_bounding_box().unwrap().width() * 25.4 / 96.0);
                    }
                }
                _ => {}
            }
        }
    }
    let tree =
        usvg::Tree::from_data(svg(page).as_bytes(), &Default::default(), &Default::default());
    let mut widths = Vec::new();
    collect(tree.unwrap().root(), usvg::Color::new_rgb(1, 2, 3), &mut widths);
    widths
}

#[test]
fn a_sheet_of_the_largest_patterns_is_drawn_and_one_of_the_largest_boards_is_refused() {
    let rows = |even: &str, odd: &str| format!("{even}\n{odd}\n").repeat(126);
    let (even, odd) = ("@-".repeat(126), "-@".repeat(126));
    let puzzle = format!("252\n{}{}", rows(&even, &odd), rows(&odd, &even)).parse().unwrap();
    let page = |card: Card<'_>, count| {
        let cards = vec![card; count];
        let mut pages = Sheets::grid(6, 6).unwrap().pages(&cards, &Options::new()).unwrap();
        pages.next().unwrap().map(drop)
    };
    // As paths, these would be past the limit.
    assert_eq!(page(gridreel::TransformFigure::new(&puzzle).into(), 12), Ok(()));

    let level = "256#|#@$.251-#|126(#127(-#)#|#254-#|)256#".parse().unwrap();
    let error = page(gridreel::SokobanFigure::puzzle(&level).into(), 36).unwrap_err();
    assert!(error.message().ends_with("bytes of drawings on one sheet"), "{error}");
}

#[test]
fn cards_are_numbered_through_the_pages_and_a_gap_keeps_its_number() {
    let puzzle: Puzzle = MIRRORED_AND_TURNED.parse().unwrap();
    let mut cards = vec![Card::from(TransformFigure::new(&puzzle).view(TransformView::Puzzle)); 5];
    cards[1] = Card::gap();
    let options = Options::new().title("Lista").subtitle("").language(Language::Portuguese);
    let pages = pages(Sheets::grid(2, 2).unwrap(), &cards, &options);
    let convention = "Os giros são no sentido horário, e a reflexão troca a esquerda com a direita. \
        Se várias servirem, vale o menor número.";
    assert_eq!(
        labels(&pages[0]),
        ["Lista", "1", "2", "omitido", "3", "4", convention, "página 1 de 2"]
    );
    assert_eq!(labels(&pages[1]), ["Lista", "5", convention, "página 2 de 2"]);
    assert_eq!((pages.len(), pages[0].width(), pages[0].height()), (2, 2480, 3508));
}

#[test]
fn auto_keeps_every_tile_legible_and_gives_a_large_level_more_room() {
    let sides: Vec<usize> = (0..60).map(|at| if at % 20 == 7 { 40 } else { 7 + at % 5 }).collect();
    let levels: Vec<Level> = sides.iter().copied().map(room).collect();
    let cards: Vec<Card> = levels.iter().map(|level| SokobanFigure::puzzle(level).into()).collect();
    let theme = gridreel::Theme::from_toml("wall = '#010203'").unwrap();
    let pages = pages(Sheets::auto(), &cards, &Options::new().theme(theme));
    let widths: Vec<f32> = pages.iter().flat_map(board_widths).collect();
    assert!(widths.len() == 60 && pages.len() <= 5, "{} on {}", widths.len(), pages.len());
    for (width, side) in widths.iter().zip(sides) {
        // A tile is rounded down to a pixel of 0.085 mm.
        assert!(width / side as f32 > 2.4 - 0.085, "{width} mm for {side} tiles");
    }
    assert_eq!(pages.iter().map(warnings).collect::<String>(), "");
}

#[test]
fn a_crowded_key_warns_and_still_gives_its_answers() {
    let puzzle: Puzzle = MIRRORED_AND_TURNED.parse().unwrap();
    let cards = [Card::from(TransformFigure::new(&puzzle))];
    let page = |columns, rows| {
        pages(Sheets::grid(columns, rows).unwrap(), &cards, &Options::new()).remove(0)
    };
    assert!(svg(&page(2, 4)).contains("Mirror, then turn") && warnings(&page(2, 4)).is_empty());
    assert!(labels(&page(8, 12)).contains(&"answer 5".into()));
    assert!(warnings(&page(8, 12)).contains("too small to read"));
}

#[test]
fn every_subject_goes_on_a_sheet_of_any_size_or_is_refused() {
    let puzzle: Puzzle = MIRRORED_AND_TURNED.parse().unwrap();
    let [map, level]: [Level; 2] = [WAREHOUSE, CLASSIC].map(|text| text.parse().unwrap());
    let outcome = map.solve().unwrap();
    let cards: [Card; 4] = [
        peano(2).into(),
        TransformFigure::new(&puzzle).view(TransformView::Symmetries).into(),
        SokobanFigure::outcome(&map, &outcome).into(),
        SokobanFigure::puzzle(&level).into(),
    ];
    for size in ["a5", "letter-landscape", "1920x1080", "400", "x700", "9cm"] {
        for options in [sized(size), sized(size).bare(true), sized(size).text_scale(1.5)] {
            let all: Vec<String> =
                pages(Sheets::auto(), &cards, &options).iter().flat_map(labels).collect();
            let numbers: Vec<u32> = all.iter().filter_map(|label| label.parse().ok()).collect();
            assert_eq!(numbers, [1, 2, 3, 4], "{size}");
        }
    }
    for size in ["20", "1x3000", "1cm"] {
        let error = Sheets::auto().pages(&cards, &sized(size)).err().unwrap();
        assert!(
            error.kind() == ErrorKind::Usage && error.message().contains("do not fit"),
            "{size}"
        );
    }
    assert!(Sheets::grid(0, 1).is_err() && Sheets::grid(1, 21).is_err());
}

#[test]
fn a_short_solution_is_numbered_on_a_card_unless_its_walk_is_asked_for() {
    let level = room(7);
    let replay = level.replay(&"R".parse().unwrap()).unwrap();
    let figure = SokobanFigure::replay(&replay);
    let page = |figure: SokobanFigure<'_>| {
        svg(&pages(Sheets::auto(), &[figure.into()], &Options::new())[0])
    };
    assert!(!svg(&figure.still(&Options::new()).unwrap()).contains("box starts"));
    assert!(page(figure).contains("box starts"));
    assert!(!page(figure.route(gridreel::RouteStyle::Walk)).contains("box starts"));
}
