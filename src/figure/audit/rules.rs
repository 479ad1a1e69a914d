//! The rules. Each gives what breaks it.

use kurbo::{ParamCurve, Rect, Vec2};

use super::picture::{Board, Picture, without_text};
use super::samples::Sample;
use crate::raster::Painter;
use crate::scene::{Moment, PixelRect, Scene};

/// Lengths this close, in pixels, differ only by rounding.
const ROUNDING: f64 = 0.05;

/// A label's ground is plain if no more than this share of it is so many levels off its colour.
const SPECKLE: (f64, u8) = (0.05, 40);

/// The share of a fixed canvas's width, or of its height, that the drawing spans.
const LEAST_SPAN: f64 = 0.4;

/// No more than so many tiles of wall lie around the floor.
const THICKEST_RIM: f64 = 2.0;

pub(super) fn faults(sample: &Sample, frame: Moment) -> Vec<String> {
    let scene = sample.figure.reel.scene(frame);
    let picture = Picture::of(&scene, &sample.theme);
    let mut faults = [
        small_text(sample, &picture),
        clipped(&scene, &picture),
        crowded_text(&scene, &picture),
        lines_across_boards(&picture),
        stray_letters(sample, &picture),
        thick_walls(sample, &picture),
    ]
    .concat();
    // A figure may fall short in these ways if it says so.
    if sample.figure.reel.warnings.is_empty() {
        faults.extend(small_tiles(sample, &picture));
        faults.extend(small_drawing(sample, &scene, &picture));
        if frame == sample.figure.reel.timeline.last_moment() {
            faults.extend(missing(sample, &picture));
            faults.extend(false_legend(sample, &picture));
        }
    }
    faults
}

fn small_text(sample: &Sample, picture: &Picture) -> Vec<String> {
    let small = picture.labels.iter().filter(|label| label.em < sample.least_text - ROUNDING);
    small.map(|label| format!("{:?} has {:.1} px", label.text, label.em)).collect()
}

fn clipped(scene: &Scene, picture: &Picture) -> Vec<String> {
    let canvas = scene.canvas.to_rect().inflate(1.0, 1.0);
    let labels = picture.labels.iter().map(|label| label.ink);
    let all = labels.chain(picture.marks.iter().map(|(bounds, _)| *bounds));
    all.filter(|at| !canvas.contains_rect(*at)).map(|at| format!("{at} is cut off")).collect()
}

/// A label touches no other, and lies on one plain colour: no line, edge or piece crosses it.
fn crowded_text(scene: &Scene, picture: &Picture) -> Vec<String> {
    let (ground, mut faults) = (Scene { items: without_text(&scene.items), ..*scene }, Vec::new());
    for (index, label) in picture.labels.iter().enumerate() {
        let touches = |other: Rect| other.intersect(label.ink).size().min_side() >= 1.0;
        let other = picture.labels[..index].iter().find(|other| touches(other.ink));
        faults.extend(other.map(|other| format!("{:?} runs into {:?}", label.text, other.text)));

        let region = PixelRect::covering(label.ink.inset(-0.08 * label.em)).intersect(scene.canvas);
        let mut pixels = Vec::new();
        Painter::with(|painter| {
            painter.each_row(&ground, region, |_, _, row| pixels.extend_from_slice(row))
        });
        pixels.sort_unstable();
        let Some(usual) = pixels.get(pixels.len() / 2) else { continue };
        let is_off = |own: &&[u8; 4]| (0..3).any(|at| own[at].abs_diff(usual[at]) > SPECKLE.1);
        if pixels.iter().filter(is_off).count() as f64 > SPECKLE.0 * pixels.len() as f64 {
            faults.push(format!("something crosses {:?}", label.text));
        }
    }
    faults
}

/// A line is a trail on one board, or an edge in the gutters.
fn lines_across_boards(picture: &Picture) -> Vec<String> {
    let crosses = |board: &&Board| {
        let [inner, outer] = [-0.3, 0.6].map(|tiles| board.extent.inset(tiles * board.tile));
        picture.lines.iter().filter(|line| line.control_box().overlaps(inner)).any(|line| {
            let along =
                |side: kurbo::PathSeg| (0..=24).map(move |at| side.eval(f64::from(at) / 24.0));
            let points = || line.segments().flat_map(along);
            points().any(|at| inner.contains(at)) && points().any(|at| !outer.contains(at))
        })
    };
    let crossed = picture.boards.iter().filter(crosses);
    crossed.map(|board| format!("a line crosses the board at {}", board.extent)).collect()
}

/// A door's letter is nearer to that door than to any other.
fn stray_letters(sample: &Sample, picture: &Picture) -> Vec<String> {
    let mut faults = Vec::new();
    for (board, (own, letter)) in picture
        .boards
        .iter()
        .flat_map(|board| sample.doors.iter().zip('A'..).map(move |door| (board, door)))
    {
        let letters = picture.labels.iter().filter(|label| label.text == letter.to_string());
        for at in letters.map(|label| label.ink.center()).filter(|at| board.extent.contains(*at)) {
            let distance = |door: &crate::sokoban::Square| {
                let tiles = Vec2::new(door.column() as f64 + 0.5, door.row() as f64 + 0.5);
                (board.origin + tiles * board.tile).distance(at) / board.tile
            };
            if sample.doors.iter().any(|door| door != own && distance(door) < distance(own) + 0.2) {
                faults.push(format!("{letter} is as near to another door"));
            }
        }
    }
    faults
}

/// A cat's map is shown as its file has it, and so is a part of a board.
fn thick_walls(sample: &Sample, picture: &Picture) -> Vec<String> {
    let rim =
        |board: &Board| (board.extent.size() - board.floor.size()).min_side() / board.tile / 2.0;
    let thick =
        picture.boards.iter().filter(|board| sample.is_classic && rim(board) > THICKEST_RIM);
    thick.map(|board| format!("walls of {:.1} tiles", rim(board))).collect()
}

/// Many boards with pieces keep the smallest tile. One or two may have half of it, and a map
/// without pieces a quarter.
fn small_tiles(sample: &Sample, picture: &Picture) -> Vec<String> {
    let has_cat = |board: &Board| picture.has_on(board, sample.theme.cat);
    let is_many = picture.boards.iter().filter(|board| has_cat(board)).count() > 2;
    let share = |board: &Board| match has_cat(board) {
        true if is_many => 1.0,
        true => 0.5,
        false => 0.25,
    };
    let small = picture
        .boards
        .iter()
        .filter(|board| board.tile < (share(board) * sample.least_tile).floor());
    small.map(|board| format!("tiles of {} px", board.tile)).collect()
}

fn small_drawing(sample: &Sample, scene: &Scene, picture: &Picture) -> Option<String> {
    let theme = &sample.theme;
    let surfaces = [theme.floor, theme.panel, theme.inked_cell, theme.blank_cell];
    let parts = picture.marks.iter().filter(|(_, color)| surfaces.contains(color));
    let drawing = parts.map(|(bounds, _)| *bounds).reduce(|a, b| a.union(b)).unwrap_or_default();
    let canvas = scene.canvas.to_rect();
    let span = (drawing.width() / canvas.width()).max(drawing.height() / canvas.height());
    (span < LEAST_SPAN).then(|| format!("the drawing spans {span:.2} of the canvas"))
}

fn missing(sample: &Sample, picture: &Picture) -> Vec<String> {
    let text = format!(" {} ", picture.text().replace('\u{a0}', " "));
    let has = |phrase: &String| {
        let is_whole = |(at, _): (usize, _)| {
            !text[..at].ends_with(char::is_alphanumeric)
                && !text[at + phrase.len()..].starts_with(char::is_alphanumeric)
        };
        text.match_indices(phrase.as_str()).any(is_whole)
    };
    let absent = sample.required.iter().filter(|forms| !forms.iter().any(has));
    absent.map(|forms| format!("{:?} is missing", forms[0])).collect()
}

/// Where there is a legend of pieces, it names a kind of mark if and only if a board has it.
fn false_legend(sample: &Sample, picture: &Picture) -> Vec<String> {
    let (words, theme) = (&sample.words.sokoban, &sample.theme);
    let names =
        |any: &[&str]| picture.labels.iter().any(|label| any.contains(&label.text.as_str()));
    if !names(&[words.cat_pieces[2], words.classic_pieces[2]]) || sample.figure.frame_count() > 1 {
        return Vec::new();
    }
    let is_drawn = |color| picture.boards.iter().any(|board| picture.has_on(board, color));
    let is_stray = |name: &str, color| names(&[name]) && !is_drawn(color);
    let mut faults = Vec::new();
    for (name, color) in [(words.closed_door, theme.door), (words.cat_trails[0], theme.cat_trail)] {
        faults.extend(is_stray(name, color).then(|| format!("nothing is drawn for {name:?}")));
    }
    if is_drawn(theme.door) && !names(&[words.closed_door, words.open_door]) {
        faults.push("the legend has no door".into());
    }
    let mut numbers = picture.labels.iter().filter(|label| label.text.parse::<u32>().is_ok());
    let has_numbers = numbers
        .any(|label| picture.boards.iter().any(|board| board.floor.contains(label.ink.center())));
    if has_numbers != names(&[words.box_markers[0]]) {
        faults.push("the legend and the boards disagree on numbered boxes".into());
    }
    faults
}
