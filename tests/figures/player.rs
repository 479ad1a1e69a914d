//! The player's packed pictures, unpacked here and drawn by resvg, against our own pixels.

use std::io::Read;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use gridreel::{Figure, Format, Options, PeanoFigure, curve::Curve};
use image::RgbaImage;
use resvg::{tiny_skia, usvg};

use crate::pictures::{encoded, every_animation, peano, psnr, reduced, sized};

struct Player {
    page: String,
    definitions: String,
    /// When each ends, in milliseconds, and its markup.
    pictures: Vec<(usize, String)>,
    /// The position of each one's picture, and its number, whether it is a mark, and its name.
    stops: Vec<(usize, String)>,
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let element = text.split_once(start).unwrap().1.split_once(end).unwrap().0;
    element.split_once('>').unwrap().1
}

impl Player {
    fn of(figure: &Figure) -> Self {
        let page = String::from_utf8(encoded(figure, Format::Html)).unwrap();
        let packed = BASE64_STANDARD.decode(between(&page, "id=\"data\"", "</script>")).unwrap();
        let mut text = String::new();
        flate2::read::ZlibDecoder::new(&packed[..]).read_to_string(&mut text).unwrap();
        let parts: Vec<Vec<&str>> = text.split('\0').map(|part| part.lines().collect()).collect();
        let picture = |line: &&str| {
            let numbers: Vec<usize> = line.split(' ').map(|word| word.parse().unwrap()).collect();
            let runs = numbers[1..].chunks(2).map(|run| parts[1][run[0]..][..run[1]].concat());
            (numbers[0], runs.collect())
        };
        let stops = parts[3].iter().map(|line| line.splitn(5, ' ').collect::<Vec<_>>());
        Self {
            definitions: between(&page, "<defs", "</defs>").to_owned() + &parts[0].concat(),
            pictures: parts[2].iter().map(picture).collect(),
            stops: stops.map(|stop| (stop[0].parse().unwrap(), stop[2..].join(" "))).collect(),
            page,
        }
    }

    fn draw(&self, markup: &str, figure: &Figure) -> RgbaImage {
        let (width, height) = (figure.width(), figure.height());
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' \
             width='{width}' height='{height}' stroke-linecap='round' stroke-linejoin='round'>\
             <defs>{}</defs><rect width='100%' height='100%' fill='#fbf9f4'/>{markup}</svg>",
            self.definitions
        );
        let tree = usvg::Tree::from_data(svg.as_bytes(), &Default::default(), &Default::default());
        let mut pixmap = tiny_skia::Pixmap::new(width, height).unwrap();
        resvg::render(&tree.unwrap(), tiny_skia::Transform::identity(), &mut pixmap.as_mut());
        RgbaImage::from_raw(width, height, pixmap.take()).unwrap()
    }
}

#[test]
fn a_player_shows_each_frame_at_its_time() {
    let options = sized("480").fps(1).duration(Duration::from_secs(7)).hold(Duration::ZERO);
    for (name, figure) in every_animation(&options) {
        let (player, folder) = (Player::of(&figure), tempfile::tempdir().unwrap());
        let path = |frame: u64| folder.path().join(format!("{frame}.png"));
        let frames = figure.export(Format::Png).save_frames(path).unwrap().frames();
        assert!(player.pictures.is_sorted_by_key(|(until, _)| until), "{name}");
        assert_eq!((frames, player.pictures.last().unwrap().0), (7, 7000), "{name}");
        for frame in 0..frames {
            // A step may end in the same millisecond as the frame.
            let end = 1000 * (frame as usize + 1);
            let first = player.pictures.iter().find(|(until, _)| *until >= end).unwrap().0;
            let ours = reduced(&image::open(path(frame)).unwrap().to_rgba8(), 4);
            let shown = player.pictures.iter().filter(|(until, _)| *until == first);
            let mut drawn = shown.map(|(_, markup)| reduced(&player.draw(markup, &figure), 4));
            assert!(drawn.any(|theirs| psnr(&theirs, &ours) >= 30.0), "{name}: frame {frame}");
        }
        let finished = between(&player.page, "<svg aria-hidden", "</svg>");
        assert!(finished == player.pictures.last().unwrap().1, "{name}");
    }
}

#[test]
fn the_stops_do_not_depend_on_the_frames() {
    let stops = |figure: &Figure| -> Vec<(String, String)> {
        let Player { pictures, stops, .. } = Player::of(figure);
        stops.into_iter().map(|(at, name)| (name, pictures[at].1.clone())).collect()
    };
    let timed = |fps| every_animation(&sized("300").fps(fps).duration(Duration::from_secs(2)));
    for ((name, few), (_, many)) in timed(1).iter().zip(&timed(12)) {
        assert!(stops(few).len() > 1 && stops(few) == stops(many), "{name}");
    }
}

#[test]
fn a_still_is_a_page_with_one_picture() {
    let player = Player::of(&peano(2).still(&Options::new()).unwrap());
    assert_eq!((player.pictures.len(), player.stops.len()), (1, 1));
}

#[test]
fn too_many_bytes_of_pictures_are_refused_before_any_is_written() {
    let figure = PeanoFigure::new(Curve::grid(300, 300).unwrap()).animation(&Options::new());
    let mut out = Vec::new();
    let error = figure.unwrap().export(Format::Html).write(&mut out).unwrap_err();
    assert!(error.message().contains("bytes of unpacked pictures"), "{error}");
    assert!(error.kind() == gridreel::ErrorKind::Limit && out.is_empty());
}
