//! Cards into the cells of pages, in reading order.

/// Where a card is. All count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub page: usize,
    /// The column and row of its corner, and how many of each it takes.
    pub cell: [usize; 2],
    pub span: [usize; 2],
}

/// Each card goes in the first room for it after the card before, so numbers always rise as one
/// reads. Every `paper` cards start a page. No span may be larger than the grid.
pub(super) fn pack(
    grid: [usize; 2],
    paper: usize,
    spans: impl IntoIterator<Item = [usize; 2]>,
) -> Vec<Place> {
    let [columns, rows] = grid;
    // For each column, the first row that is still free.
    let (mut free, mut page, mut next) = (vec![0; columns], 0, 0);
    let place = |(rank, span): (usize, [usize; 2])| {
        let fits = |[column, row]: &[usize; 2]| {
            let above = free.get(*column..column + span[0]);
            row + span[1] <= rows && above.is_some_and(|above| above.iter().all(|own| own <= row))
        };
        let found = (next..columns * rows).map(|at| [at % columns, at / columns]).find(fits);
        let found = found.filter(|_| rank == 0 || rank % paper > 0);
        if found.is_none() {
            page += 1;
            free.fill(0);
        }
        let cell @ [column, row] = found.unwrap_or([0, 0]);
        free[column..column + span[0]].fill(row + span[1]);
        next = row * columns + column + span[0];
        Place { page, cell, span }
    };
    spans.into_iter().enumerate().map(place).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn small_cards_flow_round_a_large_one() {
        let places = pack([3, 2], usize::MAX, [[1, 1], [2, 2], [1, 1], [1, 1]]);
        let found: Vec<_> = places.iter().map(|place| (place.page, place.cell)).collect();
        assert_eq!(found, [(0, [0, 0]), (0, [1, 0]), (0, [0, 1]), (1, [0, 0])]);
    }

    #[test]
    fn cards_stay_on_the_page_in_order_and_never_overlap() {
        let spans = (0..500_usize).map(|at| [1 + at * at % 7 % 4, 1 + at * at % 11 % 3]);
        let (places, mut taken) = (pack([4, 5], 9, spans), HashSet::new());
        assert!(places.is_sorted_by_key(|place| (place.page, place.cell[1], place.cell[0])));
        for Place { page, cell: [column, row], span: [across, down] } in places {
            assert!(column + across <= 4 && row + down <= 5);
            for at in 0..across * down {
                assert!(taken.insert((page, column + at % across, row + at / across)));
            }
        }
    }
}
