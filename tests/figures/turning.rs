//! The Transformations diagram's marks, and the rests of its animation.

use std::io::Cursor;
use std::time::Duration;

use gridreel::transform::Puzzle;
use gridreel::{Format, Options, Theme, TransformFigure, TransformView};
use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

use crate::pictures::{MIRRORED_AND_TURNED, NO_SYMMETRY, encoded, sized, transform};

/// The frames that last over a tenth of a second, in milliseconds.
fn rests(text: &str) -> Vec<u128> {
    let puzzle: Puzzle = text.parse().unwrap();
    let figure = TransformFigure::new(&puzzle).animation(&sized("200")).unwrap();
    let frames = GifDecoder::new(Cursor::new(encoded(&figure, Format::Gif))).unwrap().into_frames();
    let delays = frames.map(|frame| Duration::from(frame.unwrap().delay()).as_millis());
    delays.filter(|delay| *delay > 100).collect()
}

#[test]
fn an_animation_rests_on_the_puzzle_and_on_each_pattern_on_the_way() {
    let quarter_turn = "3 @@- --- --- --@ --@ ---";
    for (text, on_the_way) in [(quarter_turn, 0), (MIRRORED_AND_TURNED, 1), (NO_SYMMETRY, 8)] {
        let rests = rests(text);
        assert_eq!((rests[0], rests.len()), (1200, on_the_way + 2), "{text}: {rests:?}");
    }
}

#[test]
fn answer_7_marks_the_cell_that_differs_on_the_nearest_candidate_and_on_after() {
    // A half turn, but for the top right cell.
    let text = "3 @@- --- --- --@ --- -@@";
    let theme = Theme::from_toml("door = 'lime'\ninked-cell = 'red'").unwrap();
    let options = Options::new().bare(true).theme(theme);
    let image = transform(text, TransformView::Diagram, &options).frame(0).unwrap();
    // The middle of each run of columns, and of all the rows, that hold a colour.
    let places = |color: [u8; 4]| {
        let found = image.enumerate_pixels().filter(|(.., pixel)| pixel.0 == color);
        let (mut xs, ys): (Vec<u32>, Vec<u32>) = found.map(|(x, y, _)| (x, y)).unzip();
        xs.sort_unstable();
        let runs = xs.chunk_by(|a, b| b - a <= 1).map(|run| run[0].midpoint(run[run.len() - 1]));
        (runs.collect::<Vec<_>>(), ys[0].midpoint(ys[ys.len() - 1]))
    };
    let ((marks, height), (inked, _)) = (places([0, 255, 0, 255]), places([255, 0, 0, 255]));
    // Each pattern has two columns with ink; in the last two patterns the second is the right one.
    assert_eq!((marks.len(), inked.len()), (2, 6));
    assert!(marks[0].abs_diff(inked[3]) <= 1 && marks[1].abs_diff(inked[5]) <= 1, "{marks:?}");
    assert!(height < image.height() / 2 - (inked[1] - inked[0]) / 2);
}
