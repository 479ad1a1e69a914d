//! The curve on cells.

use std::collections::HashSet;

use gridreel::ErrorKind;
use gridreel::curve::{Cell, Curve};
use proptest::prelude::*;

fn all_cells(curve: &Curve) -> Vec<Cell> {
    curve.cells(0..u64::MAX).collect()
}

fn moves(curve: &Curve) -> String {
    let letter = |pair: &[Cell]| match (
        pair[1].x() as i64 - pair[0].x() as i64,
        pair[1].y() as i64 - pair[0].y() as i64,
    ) {
        (0, 1) => 'U',
        (0, -1) => 'D',
        (1, 0) => 'R',
        (-1, 0) => 'L',
        step => panic!("{step:?} is not a unit step"),
    };
    all_cells(curve).windows(2).map(letter).collect()
}

/// The usual L-system, walked by a turtle that starts facing up.
fn l_system(n: u32) -> String {
    let rewrite = |symbol| match symbol {
        'X' => "XFYFX+F+YFXFY-F-XFYFX".to_owned(),
        'Y' => "YFXFY-F-XFYFX+F+YFXFY".to_owned(),
        other => other.to_string(),
    };
    let word = (0..n).fold("X".to_owned(), |word, _| word.chars().map(rewrite).collect());
    let mut facing = 0;
    let step = |symbol| {
        facing = (facing + usize::from(symbol == '+') + 3 * usize::from(symbol == '-')) % 4;
        (symbol == 'F').then_some(['U', 'R', 'D', 'L'][facing])
    };
    word.chars().filter_map(step).collect()
}

/// Peano's own definition, by the digits of the index.
fn by_digits(n: u32, index: u64) -> Cell {
    let (mut x, mut y, mut a_sum, mut b_sum) = (0, 0, 0, 0);
    for place in (0..n).rev() {
        let pair = index / 9u64.pow(place);
        let (a, b) = (if place + 1 == n { pair / 3 } else { pair / 3 % 3 }, pair % 3);
        a_sum += a;
        x = 3 * x + if b_sum % 2 == 1 { 2 - a } else { a };
        y = 3 * y + if a_sum % 2 == 1 { 2 - b } else { b };
        b_sum += b;
    }
    Cell::new(x, y)
}

fn assert_fills_its_grid(curve: &Curve) {
    let cells = all_cells(curve);
    assert_eq!(moves(curve).len() as u64 + 1, curve.columns() * curve.rows());
    assert_eq!(cells.iter().collect::<HashSet<_>>().len(), cells.len());
    assert!(cells.iter().all(|cell| cell.x() < curve.columns() && cell.y() < curve.rows()));
    assert_eq!(cells[0], Cell::new(0, 0));
    for (index, cell) in (0..).zip(&cells).step_by(cells.len() / 12 + 1) {
        assert_eq!((curve.cell(index), curve.index_of(*cell)), (Some(*cell), Some(index)));
    }
}

#[test]
fn squares_are_the_l_system_and_always_start_upwards() {
    for n in 0..=5 {
        let curve = Curve::square(n).unwrap();
        assert_eq!(moves(&curve), l_system(n));
        assert_eq!(curve.cell(1), (n > 0).then_some(Cell::new(0, 1)));
        for side in [2.0, 0.1, 1e300] {
            assert_eq!(all_cells(&Curve::rectangle(n, side, side).unwrap()), all_cells(&curve));
        }
        assert_eq!(
            all_cells(&Curve::grid(curve.columns(), curve.rows()).unwrap()),
            all_cells(&curve)
        );
    }
}

#[test]
fn known_rectangles_and_grids() {
    assert_eq!(moves(&Curve::rectangle(1, 2.0, 1.0).unwrap()), "UURDDRUURDDRUURDD");
    assert_eq!(moves(&Curve::rectangle(1, 1.0, 1.5).unwrap()), "RRULLURRULLURR");
    assert_eq!(Curve::rectangle(2, 2.0, 1.0).unwrap().cell(161), Some(Cell::new(17, 0)));
    for (l, w, size) in
        [(16.0, 9.0, (45, 27)), (1.0, 1.5, (27, 45)), (1.414, 1.0, (36, 27)), (1.0, 1.01, (27, 27))]
    {
        let curve = Curve::rectangle(3, l, w).unwrap();
        assert_eq!((curve.columns(), curve.rows()), size);
    }
    let grids = [
        (2, 2, "URD"),
        (3, 2, "URDRU"),
        (4, 4, "RRUULDLUURRRDDD"),
        (5, 4, "UUURRRDDLULDDRRRUUU"),
        (5, 5, "RULURULURRDDDDRRULURULUR"),
        (6, 3, "RULURRRDLDRRRULUR"),
    ];
    for (columns, rows, expected) in grids {
        assert_eq!(moves(&Curve::grid(columns, rows).unwrap()), expected);
    }
    assert_eq!(Curve::grid(100, 63).unwrap().cell(3000), Some(Cell::new(57, 25)));
}

#[test]
fn every_grid_to_60_is_filled_in_unit_steps() {
    for (columns, rows) in (1..=60).flat_map(|columns| (1..=60).map(move |rows| (columns, rows))) {
        assert_fills_its_grid(&Curve::grid(columns, rows).unwrap());
    }
}

#[test]
fn impossible_curves_are_refused() {
    for side in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(Curve::rectangle(1, side, 1.0).unwrap_err().kind(), ErrorKind::Usage);
    }
    let too_large = [
        Curve::square(21),
        Curve::rectangle(20, 2.0, 1.0),
        Curve::rectangle(1, 1e300, 1e-300),
        Curve::grid(u64::MAX, 2),
    ];
    assert!(too_large.into_iter().all(|curve| curve.unwrap_err().kind() == ErrorKind::Limit));
    assert_eq!(
        Curve::square(9).unwrap().write_ascii(std::io::sink()).unwrap_err().kind(),
        ErrorKind::Limit
    );
    assert_eq!(Curve::square(2).unwrap().index_of(Cell::new(u64::MAX, 0)), None);
}

#[test]
fn art_shows_exactly_the_joins_even_across_its_bands() {
    let curve = Curve::grid(1100, 601).unwrap();
    let mut expected = vec![vec![b' '; 2200]; 601];
    for pair in all_cells(&curve).windows(2) {
        let (x, y) = (pair[0].x().min(pair[1].x()) as usize, pair[0].y().min(pair[1].y()) as usize);
        let is_across = pair[0].y() == pair[1].y();
        expected[600 - y][2 * x + usize::from(is_across)] = if is_across { b'_' } else { b'|' };
    }
    let mut art = Vec::new();
    curve.write_ascii(&mut art).unwrap();
    assert!(
        art == expected
            .iter()
            .flat_map(|row| [row.trim_ascii_end(), b"\n"].concat())
            .collect::<Vec<_>>()
    );
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn rectangles_have_near_square_cells_and_each_iteration_refines_the_last(l in 0.2..5.0f64, n in 1..=3u32) {
        let [coarse, fine] = [n, n + 1].map(|n| Curve::rectangle(n, l, 1.0).unwrap());
        assert_fills_its_grid(&coarse);
        let aspect = l / coarse.columns() as f64 * coarse.rows() as f64;
        prop_assert!(aspect.max(1.0 / aspect) <= 1.1548);
        let parents: Vec<Cell> = all_cells(&fine).iter().map(|cell| Cell::new(cell.x() / 3, cell.y() / 3)).collect();
        prop_assert!(parents == all_cells(&coarse).iter().flat_map(|cell| [*cell; 9]).collect::<Vec<_>>());
    }

    #[test]
    fn deep_indices_follow_the_digit_rule(n in 1..=20u32, l in 1.0..1.45f64, seed: u64) {
        let curve = Curve::rectangle(n, l, 1.0).unwrap();
        let index = seed % curve.cell_count();
        prop_assert_eq!(curve.cell(index), Some(by_digits(n, index)));
        prop_assert_eq!(curve.index_of(by_digits(n, index)), Some(index));
    }
}
