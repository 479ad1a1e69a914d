//! Where two scenes may differ.

use super::{Item, PixelRect, Scene};

/// How many items may be added or removed in one place before the lists stop being lined up.
/// Losing track only makes the damage larger.
const LOOKAHEAD: usize = 12;

/// Damage is gathered in bands of this many rows.
const BAND_ROWS: i32 = 128;

/// Rectangles this close are merged: painting has a cost for each.
const MERGE_GAP: i32 = 8;

/// Disjoint rectangles that hold every pixel in which `after` differs from `before`, or the
/// whole canvas when there is no `before`. Those that share a row are in left-to-right order.
pub(crate) fn damage(before: Option<&Scene>, after: &Scene) -> Vec<PixelRect> {
    let mut pieces = Vec::new();
    let mut report = |rect: PixelRect| {
        let mut rest = rect.intersect(after.canvas);
        while !rest.is_empty() {
            let band_end = (rest.top / BAND_ROWS + 1) * BAND_ROWS;
            pieces.push(PixelRect { bottom: rest.bottom.min(band_end), ..rest });
            rest.top = band_end;
        }
    };
    match before {
        Some(before) => compare(&before.items, &after.items, &mut report),
        None => report(after.canvas),
    }
    pieces.sort_by_key(|piece| (piece.top / BAND_ROWS, piece.left));
    pieces.dedup_by(|next, kept| {
        let same_band = next.top / BAND_ROWS == kept.top / BAND_ROWS;
        let merges = same_band && next.left <= kept.right + MERGE_GAP;
        if merges {
            *kept = kept.union(*next);
        }
        merges
    });
    pieces
}

/// Lines up equal items in order and reports the bounds of all the others.
fn compare(mut old: &[Item], mut new: &[Item], report: &mut impl FnMut(PixelRect)) {
    while !old.is_empty() && !new.is_empty() {
        let mut skips = (0..=LOOKAHEAD).flat_map(|sum| (0..=sum).map(move |i| (i, sum - i)));
        let lined_up = skips.find_map(|(i, j)| {
            let same = match (old.get(i)?, new.get(j)?) {
                (Item::Trace(a), Item::Trace(b)) => a == b || a.difference(b, report),
                (a, b) => a == b,
            };
            same.then_some((i, j, 1))
        });
        let (removed, added, kept) = lined_up.unwrap_or((1, 1, 0));
        old[..removed].iter().chain(&new[..added]).for_each(|item| report(item.bounds()));
        (old, new) = (&old[removed + kept..], &new[added + kept..]);
    }
    old.iter().chain(new).for_each(|item| report(item.bounds()));
}
