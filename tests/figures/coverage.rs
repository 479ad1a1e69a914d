//! The pixels of a bare curve, against geometry worked out here.

use gridreel::curve::Curve;
use gridreel::{Color, Corners, Format, Options, PeanoFigure, Size};
use image::RgbaImage;
use proptest::prelude::*;

use crate::pictures::{decoded, encoded};

fn black_on_white(figure: PeanoFigure, size: Size) -> RgbaImage {
    let options = Options::new().bare(true).size(size).background(Color::rgb(255, 255, 255));
    let figure = figure.colors([Color::rgb(0, 0, 0)]).still(&options).unwrap();
    let png = decoded(&encoded(&figure, Format::Png));
    assert!(png == figure.frame(0).unwrap(), "the indexed PNG and the full-colour frame differ");
    png
}

fn centres(curve: &Curve, width: u32, height: u32) -> Vec<[f64; 2]> {
    let (across, up) =
        (f64::from(width) / curve.columns() as f64, f64::from(height) / curve.rows() as f64);
    let centre = |cell: gridreel::curve::Cell| {
        [(cell.x() as f64 + 0.5) * across, f64::from(height) - (cell.y() as f64 + 0.5) * up]
    };
    curve.cells(0..u64::MAX).map(centre).collect()
}

/// The area of the union of overlapping `[left, top, right, bottom]` rectangles, cut along all
/// their edges.
fn union_area(rects: &[[f64; 4]]) -> f64 {
    let cuts = |axis: usize| {
        let mut cuts: Vec<f64> =
            rects.iter().flat_map(|rect| [rect[axis], rect[axis + 2]]).collect();
        cuts.sort_by(f64::total_cmp);
        cuts
    };
    let (xs, ys) = (cuts(0), cuts(1));
    let pieces = xs.windows(2).flat_map(|x| ys.windows(2).map(move |y| [x[0], y[0], x[1], y[1]]));
    let is_covered = |piece: &[f64; 4]| {
        rects
            .iter()
            .any(|r| r[0] <= piece[0] && r[1] <= piece[1] && piece[2] <= r[2] && piece[3] <= r[3])
    };
    pieces
        .filter(is_covered)
        .map(|[left, top, right, bottom]| (right - left) * (bottom - top))
        .sum()
}

fn exact_coverage(curve: &Curve, width: u32, height: u32, stroke: f64) -> Vec<f64> {
    let half = stroke
        * (f64::from(width) / curve.columns() as f64).min(f64::from(height) / curve.rows() as f64)
        / 2.0;
    let mut touching = vec![Vec::new(); (width * height) as usize];
    for step in centres(curve, width, height).windows(2) {
        let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
            [step[0][axis].min(step[1][axis]) - half, step[0][axis].max(step[1][axis]) + half]
        });
        for y in top as u32..(bottom.ceil() as u32).min(height) {
            for x in left as u32..(right.ceil() as u32).min(width) {
                let (px, py) = (f64::from(x), f64::from(y));
                touching[(y * width + x) as usize].push([
                    left.max(px),
                    top.max(py),
                    right.min(px + 1.0),
                    bottom.min(py + 1.0),
                ]);
            }
        }
    }
    touching.iter().map(|rects| union_area(rects)).collect()
}

fn worst_error(curve: Curve, width: u32, height: u32, stroke: f64) -> f64 {
    let image = black_on_white(
        PeanoFigure::new(curve).corners(Corners::Sharp).stroke(stroke),
        Size::pixels(width, height),
    );
    let errors = image.pixels().zip(exact_coverage(&curve, width, height, stroke));
    errors
        .map(|(pixel, exact)| (f64::from(255 - pixel[0]) - 255.0 * exact).abs())
        .fold(0.0, f64::max)
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn sharp_curves_have_exact_area_coverage(n in 1..=4u32, l in 0.6..2.0f64, height in 150..330u32, stroke in 0.05..=1.0f64) {
        let width = (f64::from(height) * l).round() as u32;
        let error = worst_error(Curve::rectangle(n, l, 1.0).unwrap(), width, height, stroke);
        prop_assert!(error <= 4.0, "{error} of 255");
    }

    #[test]
    fn so_do_exact_grids(columns in 2..40u64, rows in 1..40u64, width in 41..700u32, height in 41..200u32) {
        let error = worst_error(Curve::grid(columns, rows).unwrap(), width, height, 0.4);
        prop_assert!(error <= 4.0, "{error} of 255");
    }
}

#[test]
fn coverage_stays_exact_down_to_one_pixel_a_cell_and_on_hard_edges() {
    for (n, size, stroke) in [(5, 250, 0.5), (5, 243, 0.4), (3, 108, 0.5), (3, 540, 0.5)] {
        assert!(
            worst_error(Curve::square(n).unwrap(), size, size, stroke) <= 4.0,
            "n = {n} at {size}"
        );
    }
}

#[test]
fn round_corners_have_the_area_of_their_centre_line() {
    let (curve, cell, stroke) = (Curve::square(3).unwrap(), 700.0 / 27.0, 0.3);
    let image = black_on_white(PeanoFigure::new(curve).stroke(stroke), Size::from_width(700));
    let points = centres(&curve, 700, 700);
    let turns = points
        .windows(3)
        .filter(|three| three[0][0] != three[2][0] && three[0][1] != three[2][1])
        .count() as f64;
    let (radius, width) = (0.28 * cell, stroke * cell);
    let length = 728.0 * cell - turns * radius * (2.0 - std::f64::consts::FRAC_PI_2);
    let expected = length * width + std::f64::consts::PI * width * width / 4.0;
    let ink: f64 = image.pixels().map(|pixel| f64::from(255 - pixel[0]) / 255.0).sum();
    assert!((ink / expected - 1.0).abs() < 0.002, "{ink} against {expected}");
}

#[test]
fn a_curve_finer_than_the_pixels_is_an_even_tone_with_a_warning() {
    for n in [6, 7, 13, 20] {
        let figure =
            PeanoFigure::new(Curve::square(n).unwrap()).corners(Corners::Sharp).stroke(0.4);
        let image = black_on_white(figure.clone(), Size::from_width(500));
        assert!(image.pixels().all(|pixel| pixel[0] == 153), "n = {n}");
        let report = figure
            .still(&Options::new().bare(true).size(Size::from_width(500)))
            .unwrap()
            .export(Format::Png)
            .check()
            .unwrap();
        assert!(
            report.warnings()[0].contains(&format!("--size {}", 4 * 3u64.pow(n))),
            "{:?}",
            report.warnings()
        );
    }
    let shown = PeanoFigure::new(Curve::square(6).unwrap())
        .still(&Options::new().bare(true).size(Size::from_width(2916)));
    assert!(shown.unwrap().export(Format::Png).check().unwrap().warnings().is_empty());
}

#[test]
fn a_small_curve_is_whole_and_a_wide_one_is_not_swapped() {
    let small = black_on_white(
        PeanoFigure::new(Curve::square(1).unwrap()).corners(Corners::Sharp),
        Size::from_width(90),
    );
    for (x, y) in [15, 45, 75].into_iter().flat_map(|x| [15, 45, 75].map(|y| (x, y))) {
        assert_eq!([small[(x - 1, y - 1)][0], small[(x, y)][0]], [0, 0]);
    }
    let figure = PeanoFigure::new(Curve::rectangle(1, 2.0, 1.0).unwrap())
        .colors([Color::rgb(255, 0, 0), Color::rgb(0, 0, 255)]);
    let wide = figure
        .stroke(0.3)
        .still(&Options::new().bare(true).size(Size::from_width(200)))
        .unwrap()
        .frame(0)
        .unwrap();
    assert_eq!(wide.dimensions(), (200, 100));
    assert!(wide[(16, 83)][0] > 250 && wide[(183, 83)][2] > 250 && wide[(183, 83)][0] < 30);
}
