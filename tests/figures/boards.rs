//! Sokoban figures: their layout, their steps and their pace.

use std::io::Cursor;
use std::time::Duration;

use gridreel::sokoban::{Level, Solver, read};
use gridreel::{Figure, Format, Language, Options, RouteStyle, SokobanFigure, SokobanView, Theme};
use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbaImage};

use crate::pictures::{CLASSIC, WAREHOUSE, encoded, sized, sokoban};

/// The first and last column, and the same of rows, in which `holds`.
fn extent(image: &RgbaImage, holds: impl Fn(u32, u32) -> bool) -> [[u32; 2]; 2] {
    let found = image.enumerate_pixels().filter(|(x, y, _)| holds(*x, *y));
    found.fold([[u32::MAX, 0]; 2], |[across, down], (x, y, _)| {
        [[across[0].min(x), across[1].max(x)], [down[0].min(y), down[1].max(y)]]
    })
}

fn delays(figure: &Figure) -> Vec<u128> {
    let frames = GifDecoder::new(Cursor::new(encoded(figure, Format::Gif))).unwrap().into_frames();
    frames.map(|frame| Duration::from(frame.unwrap().delay()).as_millis()).collect()
}

fn small() -> Options {
    sized("120").bare(true).hold(Duration::ZERO)
}

#[test]
fn on_a_slide_a_board_spans_most_of_the_height_or_half_the_width() {
    let texts = [
        include_str!("../../examples/levels.sok"),
        include_str!("../../examples/showcase.in"),
        "1 9 j..b....x",
        "9 1 j . . b . . . . x",
        "2 2 jb .x",
    ];
    let options = sized("1920x1080").theme(Theme::from_toml("wall = '#00ff00'").unwrap());
    for (level, turn) in texts.into_iter().flat_map(|text| read(text).unwrap()).flatten().zip(0..) {
        let (outcome, language) =
            (level.solve().unwrap(), [Language::English, Language::Portuguese][turn / 2 % 2]);
        let figure = SokobanFigure::outcome(&level, &outcome);
        let figure = if turn % 2 == 0 { figure } else { figure.step(1).coordinates(true) };
        let image = figure.still(&options.clone().language(language)).unwrap().frame(0).unwrap();
        let [across, down] = extent(&image, |x, y| image[(x, y)].0 == [0, 255, 0, 255]);
        assert!(
            down[1] - down[0] >= 864 || across[1] - across[0] >= 960,
            "{turn}: {across:?} {down:?}"
        );
    }
}

#[test]
fn each_slide_is_the_still_of_its_step_and_only_the_pieces_and_counts_change() {
    for language in [Language::English, Language::Portuguese] {
        let options =
            sized("900").language(language).theme(Theme::from_toml("wall = '#00ff00'").unwrap());
        let slides =
            sokoban(WAREHOUSE, |figure| figure.coordinates(true).steps(..).still(&options));
        assert_eq!(slides.frame_count(), 31);
        let walls = |image: &RgbaImage| extent(image, |x, y| image[(x, y)].0 == [0, 255, 0, 255]);
        let first = slides.frame(0).unwrap();
        for step in [4, 9, 10, 20, 30] {
            let (slide, still) = (
                slides.frame(step).unwrap(),
                sokoban(WAREHOUSE, |figure| figure.coordinates(true).step(step).still(&options)),
            );
            assert!(slide == still.frame(0).unwrap() && slide != first, "{step}");
            assert_eq!(walls(&slide), walls(&first));
        }
    }
}

#[test]
fn an_excerpt_runs_from_one_still_to_another() {
    let options = sized("700");
    let still =
        |step| sokoban(WAREHOUSE, |figure| figure.step(step).still(&options)).frame(0).unwrap();
    let excerpt = sokoban(WAREHOUSE, |figure| figure.steps(11..=22).animation(&options));
    assert!(excerpt.frame(0).unwrap() == still(11));
    assert!(excerpt.frame(excerpt.frame_count() - 1).unwrap() == still(22));
}

#[test]
fn a_replay_holds_the_puzzle_walks_faster_than_it_pushes_and_pauses_at_a_delivery() {
    let level: Level = "9#|#@4-$.#|#-$4-.#|9#".parse().unwrap();
    let length = |moves: &str, options: &Options| {
        let replay = level.replay(&moves.parse().unwrap()).unwrap();
        delays(&SokobanFigure::replay(&replay).animation(options).unwrap())
    };
    let total = |moves| length(moves, &small()).iter().sum::<u128>();
    assert_eq!(length("rr", &small())[0], 1200);
    assert_eq!([total("rrrr"), total("drrr")], [1200 + 4 * 120, 1200 + 120 + 3 * 240]);
    assert_eq!(total("5rl"), 1200 + 5 * 120 + 240 + 480);

    // Two moves' time for the opening, and one for each move.
    let even = length("5rl", &small().duration(Duration::from_secs(8)).fps(1));
    assert_eq!(even, [2000, 1000, 1000, 1000, 1000, 1000, 1000]);
}

#[test]
fn each_route_style_draws_its_own_picture_and_auto_picks_by_the_tangle() {
    let draw = |text: &str, style, size| {
        sokoban(text, |figure| figure.route(style).still(&sized(size).bare(true))).frame(0).unwrap()
    };
    let corridor = "9#|#3-5#|#@$4-..#|#-$-5#|#3-#|5#";
    let [walk, boxes, pairs] = [RouteStyle::Walk, RouteStyle::Boxes, RouteStyle::Pairs];
    assert!(draw(corridor, walk, "500") != draw(corridor, boxes, "500"));
    assert!(draw(corridor, pairs, "500") != draw(corridor, boxes, "500"));
    for (text, size, style) in
        [("6#|#@-$.#|6#", "500", walk), (corridor, "500", boxes), (corridor, "200", pairs)]
    {
        assert!(draw(text, RouteStyle::Auto, size) == draw(text, style, size), "{style:?}");
    }
}

#[test]
fn given_moves_are_never_called_a_solution() {
    let level: Level = CLASSIC.parse().unwrap();
    let gridreel::sokoban::Outcome::Solved(best) = level.solve().unwrap() else {
        panic!("it has one")
    };
    let comparison = Solver::new().compare(&level, &best.lurd().parse().unwrap()).unwrap();
    let given = SokobanFigure::replay(&best);
    for figure in [
        given,
        given.step(2),
        given.view(SokobanView::Filmstrip),
        SokobanFigure::comparison(&comparison),
    ] {
        let svg = String::from_utf8(encoded(&figure.still(&Options::new()).unwrap(), Format::Svg))
            .unwrap();
        assert!(svg.contains("given moves") && !svg.contains("solution"));
    }
}

#[test]
fn a_search_keeps_its_sets_and_their_key_on_a_low_slide_and_in_a_narrow_column() {
    let map = "5 9 j...*.... .b..#..*. ....*..#. .*..*.**x ....#....".parse().unwrap();
    let search = Solver::new().search(&map).unwrap();
    for (size, title) in [("140x70mm", ""), ("140x70mm", "Search"), ("400", "Search")] {
        let options = sized(size).title(title).language(Language::Portuguese);
        let still = SokobanFigure::search(&search).still(&options).unwrap();
        let svg = String::from_utf8(encoded(&still, Format::Svg)).unwrap();
        let counts = search.layers().into_iter().map(|(_, states)| states.to_string());
        for label in counts.chain(["A", "B", "C", "o bloco esteve aqui"].map(String::from)) {
            assert!(svg.contains(&format!("aria-label=\"{label}\"")), "{size}: {label}");
        }
    }
}

#[test]
fn a_search_is_animated_within_half_a_minute_and_ends_on_its_still() {
    let search = Solver::new().search(&WAREHOUSE.parse().unwrap()).unwrap();
    for view in [SokobanView::Search, SokobanView::Tree] {
        let figure = SokobanFigure::search(&search).view(view);
        let [animation, still] =
            [figure.animation(&sized("600")), figure.step(9229).still(&sized("600"))]
                .map(Result::unwrap);
        assert!(animation.frame(animation.frame_count() - 1).unwrap() == still.frame(0).unwrap());
        assert!(delays(&animation).iter().sum::<u128>() < 30_000);
        let slides = figure.steps(5..8).still(&sized("600")).unwrap();
        assert!(
            slides.frame(2).unwrap()
                == figure.step(7).still(&sized("600")).unwrap().frame(0).unwrap()
        );
        assert!(slides.frame(2).unwrap() != slides.frame(1).unwrap());
        assert!(figure.step(9230).still(&Options::new()).unwrap_err().message().contains("9229"));
    }
}
