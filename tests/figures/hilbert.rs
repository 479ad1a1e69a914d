//! Hilbert's curve, and the map from the interval.

use gridreel::curve::{Cell, Curve, Mark};
use proptest::prelude::*;

/// By the digits of the index, from the smallest square outwards.
fn by_digits(n: u32, index: u64) -> Cell {
    let grow = |(x, y): (u64, u64), level: u32| {
        let side = 1 << level;
        match index >> (2 * level) & 3 {
            0 => (y, x),
            1 => (x, y + side),
            2 => (x + side, y + side),
            _ => (2 * side - 1 - y, side - 1 - x),
        }
    };
    let (x, y) = (0..n).fold((0, 0), grow);
    Cell::new(x, y)
}

fn point(x: &str, y: &str) -> Mark {
    Mark::Point(x.parse().unwrap(), y.parse().unwrap())
}

#[test]
fn small_iterations_are_the_digit_rule_cell_for_cell() {
    assert_eq!([by_digits(4, 200), by_digits(5, 700)], [Cell::new(13, 5), Cell::new(30, 24)]);
    for n in 0..=6 {
        let expected = (0..4u64.pow(n)).map(|index| by_digits(n, index));
        assert!(Curve::hilbert(n).unwrap().cells(0..u64::MAX).eq(expected), "{n}");
    }
}

#[test]
fn values_and_points_have_their_known_cells() {
    let (t, curves) =
        (Mark::At("0.3".parse().unwrap()), [1, 2, 3, 4].map(|n| Curve::square(n).unwrap()));
    let marked = |mark| curves.map(|curve| curve.marked(mark));
    assert_eq!(marked(t), [[2], [24], [218], [1968]]);
    let cells = curves.map(|curve| curve.cell(curve.marked(t)[0]).unwrap());
    assert_eq!(cells, [(0, 2), (2, 6), (6, 20), (20, 60)].map(|(x, y)| Cell::new(x, y)));
    assert_eq!(
        marked(point("1/3", "2/3")),
        [[1, 2, 3, 4], [11, 24, 29, 42], [101, 222, 263, 384], [911, 2004, 2369, 3462]]
    );
    assert_eq!(
        marked(point("1/3", "1/3")),
        [[0, 1, 4, 5], [8, 9, 44, 45], [80, 81, 404, 405], [728, 729, 3644, 3645]]
    );
    assert_eq!(marked(point("1/2", "0.5")), [[4], [40], [364], [3280]]);

    let (hilbert, deepest) = (Curve::hilbert(3).unwrap(), Curve::square(20).unwrap());
    assert_eq!(
        [hilbert.marked(t), hilbert.marked(point("1/2", "1/2"))],
        [&[19][..], &[10, 31, 32, 53]]
    );
    assert_eq!(deepest.marked(point("1/3", "2/3")).len(), 4);
    assert_eq!(deepest.marked(Mark::At("1".parse().unwrap())), [deepest.cell_count() - 1]);
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn deep_cells_follow_the_digit_rule_both_ways(n in 1..=20u32, seed: u64) {
        let (curve, index) = (Curve::hilbert(n).unwrap(), seed % 4u64.pow(n));
        prop_assert_eq!(curve.cell(index), Some(by_digits(n, index)));
        prop_assert_eq!(curve.index_of(by_digits(n, index)), Some(index));
    }
}
