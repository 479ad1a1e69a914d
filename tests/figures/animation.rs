//! GIF and APNG, read back by the `image` crate's decoders.

use std::collections::HashSet;
use std::io::Cursor;
use std::ops::ControlFlow;
use std::time::Duration;

use gridreel::curve::Curve;
use gridreel::sokoban::Level;
use gridreel::{
    Color, ErrorKind, Figure, Format, Motion, Options, PeanoFigure, SokobanFigure, Theme,
};
use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::{AnimationDecoder, Frames, RgbaImage};

use crate::pictures::{WAREHOUSE, encoded, every_animation, peano, psnr, sized, sokoban};

fn frames_of(figure: &Figure, format: Format) -> Frames<'static> {
    let bytes = Cursor::new(encoded(figure, format));
    match format {
        Format::Gif => GifDecoder::new(bytes).unwrap().into_frames(),
        _ => PngDecoder::new(bytes).unwrap().apng().unwrap().into_frames(),
    }
}

/// Each decoded frame beside a fresh render of the same moment.
fn beside_stills(
    figure: &Figure,
    format: Format,
    mut check: impl FnMut(usize, &RgbaImage, &RgbaImage),
) {
    let compare = |(index, frame): (usize, image::ImageResult<image::Frame>)| {
        check(index, frame.unwrap().buffer(), &figure.frame(index).unwrap())
    };
    assert_eq!(frames_of(figure, format).enumerate().map(compare).count(), figure.frame_count());
}

fn delays_in_ms(figure: &Figure, format: Format) -> Vec<u128> {
    frames_of(figure, format)
        .map(|frame| Duration::from(frame.unwrap().delay()).as_millis())
        .collect()
}

fn short(size: &str) -> Options {
    sized(size).duration(Duration::from_secs(2))
}

/// A ring of floor on a 25 × 25 board, and `count` moves that push a box round it.
fn ring(count: usize) -> (Level, gridreel::sokoban::Moves) {
    let rows = [
        "25#",
        &["#23-#"; 3].join("|"),
        "#2-@$19-#",
        &["#23-#"; 15].join("|"),
        "#11-.11-#",
        &["#23-#"; 3].join("|"),
        "25#",
    ];
    let lap = [
        "R".repeat(16),
        "UR".into(),
        "D".repeat(16),
        "RD".into(),
        "L".repeat(16),
        "DL".into(),
        "U".repeat(16),
        "LU".into(),
    ]
    .concat();
    (
        rows.join("|").parse().unwrap(),
        lap.chars().cycle().take(count).collect::<String>().parse().unwrap(),
    )
}

#[test]
fn patches_applied_in_order_equal_fresh_renders() {
    let clear = short("420").background(Color::TRANSPARENT);
    for options in [short("640"), clear.clone(), clear.bare(true)] {
        for (name, figure) in every_animation(&options) {
            beside_stills(&figure, Format::Apng, |index, decoded, still| {
                assert!(decoded == still, "{name}, frame {index}")
            });
        }
    }
}

#[test]
fn gif_frames_are_within_38_db_of_their_stills() {
    for options in [short("640"), short("300").theme(Theme::dark()), short("500").bare(true)] {
        for (name, figure) in every_animation(&options) {
            beside_stills(&figure, Format::Gif, |index, decoded, still| {
                assert!(
                    psnr(decoded, still) >= 38.0,
                    "{name}, frame {index}: {} dB",
                    psnr(decoded, still)
                );
            });
        }
    }
}

#[test]
fn transparent_gifs_blend_edges_with_the_theme_and_leave_no_ghosts() {
    const PAPER: [f64; 3] = [251.0, 249.0, 244.0];
    let clear = short("360").background(Color::TRANSPARENT);
    for (name, figure) in [clear.clone(), clear.bare(true)].iter().flat_map(every_animation) {
        beside_stills(&figure, Format::Gif, |index, decoded, still| {
            let mut far_off = 0;
            for (shown, exact) in decoded.chunks(4).zip(still.chunks(4)) {
                assert!((shown[3] == 255) == (exact[3] >= 16), "{name}, frame {index}");
                let alpha = f64::from(exact[3]) / 255.0;
                let blended = |c: usize| f64::from(exact[c]) * alpha + PAPER[c] * (1.0 - alpha);
                let is_off = |c: usize| (f64::from(shown[c]) - blended(c)).abs() > 40.0;
                far_off += usize::from(shown[3] > 0 && (0..3).any(is_off));
            }
            assert!(far_off < 30, "{name}, frame {index}");
        });
    }
}

#[test]
fn the_first_frame_already_shows_the_subject() {
    for (name, figure) in every_animation(&short("300").bare(true)) {
        let first = frames_of(&figure, Format::Gif).next().unwrap().unwrap().into_buffer();
        let inked = first.pixels().filter(|pixel| pixel.0 != [0xFB, 0xF9, 0xF4, 255]).count();
        assert!(inked as u32 > first.width() * first.height() / 20, "{name}");
    }
}

#[test]
fn the_line_ahead_of_the_pen_shows_no_steps_in_a_gif() {
    let figure = peano(3).motion(Motion::Morph).animation(&sized("300").bare(true)).unwrap();
    let first = frames_of(&figure, Format::Gif).next().unwrap().unwrap().into_buffer();
    let upright_runs = [50, 150, 250].map(|x| (80..220).map(move |y| (x, y)));
    let colors: HashSet<_> = upright_runs.into_iter().flatten().map(|at| first[at]).collect();
    assert!(colors.len() == 1 && !colors.contains(&first[(100, 150)]), "{colors:?}");
}

#[test]
fn delays_add_up_and_none_is_too_short_for_a_browser() {
    for (fps, milliseconds) in [
        (25, 2000),
        (30, 2000),
        (60, 2000),
        (90, 2000),
        (100, 2000),
        (240, 2000),
        (7, 1234),
        (50, 1010),
    ] {
        let options = sized("120")
            .fps(fps)
            .duration(Duration::from_millis(milliseconds))
            .hold(Duration::from_millis(1500));
        let figure = peano(2).animation(&options).unwrap();
        let (gif, apng) = (delays_in_ms(&figure, Format::Gif), delays_in_ms(&figure, Format::Apng));
        assert!(gif.iter().all(|delay| *delay >= 20), "{fps} fps");
        assert!(apng.iter().all(|delay| *delay > 10), "{fps} fps");
        for delays in [gif, apng] {
            assert!(
                delays.iter().sum::<u128>().abs_diff(u128::from(milliseconds) + 1500) <= 10,
                "{fps} fps"
            );
            assert!(delays[delays.len() - 1] > 1500, "the end is held as one frame");
        }
        for (format, highest) in [(Format::Gif, 50), (Format::Apng, 90)] {
            let warnings = figure.export(format).check().unwrap().warnings().join("");
            assert_eq!(warnings.contains("lowered"), fps > highest);
        }
    }
}

#[test]
fn steps_are_one_frame_each_and_long_holds_keep_their_length() {
    let steps = peano(4).motion(Motion::Steps);
    assert_eq!(
        delays_in_ms(&steps.animation(&sized("200")).unwrap(), Format::Gif),
        [1000, 1000, 1000, 3000]
    );
    let hurried =
        sized("200").fps(1).duration(Duration::from_secs(1)).hold(Duration::from_secs(3000));
    let delays = delays_in_ms(&steps.animation(&hurried).unwrap(), Format::Gif);
    assert_eq!((&delays[..3], delays.iter().sum()), (&[250, 250, 250][..], 3_001_000u128));
}

#[test]
fn plays_are_stored_as_each_format_counts_them() {
    let after = |bytes: &[u8], mark: &[u8], skip: usize| {
        bytes
            .windows(mark.len())
            .position(|window| window == mark)
            .map(|at| bytes[at + mark.len() + skip])
    };
    for (plays, repeats) in [(None, Some(0)), (Some(1), None), (Some(3), Some(2))] {
        let figure =
            peano(1).animation(&plays.into_iter().fold(short("80"), Options::plays)).unwrap();
        assert_eq!(after(&encoded(&figure, Format::Gif), b"NETSCAPE2.0", 2), repeats);
        assert_eq!(
            after(&encoded(&figure, Format::Apng), b"acTL", 7),
            Some(plays.unwrap_or(0) as u8)
        );
    }
}

#[test]
fn flat_colours_are_exact_and_untouched_tiles_never_change() {
    let (level, moves) = ring(80);
    let figure = SokobanFigure::replay(&level.replay(&moves).unwrap())
        .tile(16)
        .animation(&Options::new().bare(true).fps(10))
        .unwrap();
    let middle =
        |frame: &RgbaImage| image::imageops::crop_imm(frame, 100, 100, 200, 200).to_image();
    let frames: Vec<RgbaImage> =
        frames_of(&figure, Format::Gif).map(|frame| frame.unwrap().into_buffer()).collect();
    assert!(frames.iter().all(|frame| middle(frame) == middle(&frames[0])));
    assert_eq!(
        [frames[0][(8, 200)].0, frames[0][(200, 200)].0],
        [[0x7C, 0x87, 0x98, 255], [0xF4, 0xEF, 0xE3, 255]]
    );
    assert!(frames[0] != frames[40]);
}

#[test]
fn default_gifs_suit_a_web_page() {
    let (level, moves) = ring(500);
    let replay = SokobanFigure::replay(&level.replay(&moves).unwrap()).animation(&Options::new());
    for figure in [peano(3).animation(&Options::new()), peano(5).animation(&Options::new()), replay]
    {
        assert!(encoded(&figure.unwrap(), Format::Gif).len() < 5_000_000);
    }
}

#[test]
fn the_construction_is_short_and_small_and_ends_as_it_starts() {
    let wide = PeanoFigure::new(Curve::rectangle(3, 16.0, 9.0).unwrap());
    for (builder, bytes, seconds) in [(peano(3), 1_600_000, 18), (wide, 1_800_000, 22)] {
        let figure = builder.animation(&Options::new()).unwrap();
        let gif = encoded(&figure, Format::Gif);
        let mut frames =
            GifDecoder::new(Cursor::new(&gif)).unwrap().into_frames().map(Result::unwrap);
        let first = frames.next().unwrap();
        let (length, last) =
            frames.fold((first.delay().into(), None), |(sum, _): (Duration, _), frame| {
                (sum + frame.delay().into(), Some(frame.into_buffer()))
            });
        assert!(
            gif.len() <= bytes && length <= Duration::from_secs(seconds),
            "{} {length:?}",
            gif.len()
        );
        assert!(last == Some(first.into_buffer()));
        // At 400 pixels every iteration still unfolds, so no beat is missing.
        let small = builder.animation(&Options::new().size("400".parse().unwrap())).unwrap();
        assert_eq!(small.frame_count(), figure.frame_count());
    }
}

#[test]
fn bytes_are_the_same_for_any_number_of_threads() {
    let files = |threads: usize| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let options = short("700");
            let (curve, cat) = (
                peano(4).animation(&options).unwrap(),
                sokoban(WAREHOUSE, |figure| figure.animation(&options)),
            );
            let poster = peano(5).still(&sized("1500")).unwrap();
            [
                (&curve, Format::Gif),
                (&curve, Format::Apng),
                (&cat, Format::Gif),
                (&cat, Format::Pdf),
                (&poster, Format::Png),
            ]
            .map(|(figure, format)| encoded(figure, format))
        })
    };
    let alone = files(1);
    assert!(files(2) == alone && files(7) == alone);
}

#[test]
fn a_cancelled_export_keeps_the_earlier_file_and_leaves_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("curve.gif");
    std::fs::write(&path, "earlier").unwrap();
    let figure = peano(3).animation(&Options::new()).unwrap();
    let export = figure.export(Format::Gif).on_progress(|done, _| {
        if done > 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert_eq!(export.save(&path).unwrap_err().kind(), ErrorKind::Cancelled);
    assert_eq!(std::fs::read(&path).unwrap(), b"earlier");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
