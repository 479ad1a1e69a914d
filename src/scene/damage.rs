//! Where two scenes may differ.

use std::ops::Range;

use kurbo::Rect;

use super::{Group, Item, PixelRect, Scene, Spot, Trace};
use crate::lattice::{covers, overlap};

/// How many items may be added or removed in one place before the lists stop being lined up.
/// Losing track only makes the damage larger.
const LOOKAHEAD: usize = 12;

/// Damage is gathered in bands of this many rows.
const BAND_ROWS: i32 = 128;

/// Rectangles this close are merged: painting has a cost for each.
const MERGE_GAP: i32 = 8;

/// A block of a trace that is this many pixels wide is repainted whole, and not subdivided.
const SMALL_BLOCK: f64 = 12.0;

/// Along this many steps through larger cells, only the line itself is repainted.
const FEW_STEPS: u64 = 8;

type Report<'a> = dyn FnMut(PixelRect) + 'a;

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
fn compare(mut old: &[Item], mut new: &[Item], report: &mut Report<'_>) {
    while !old.is_empty() && !new.is_empty() {
        let mut skips = (0..=LOOKAHEAD).flat_map(|sum| (0..=sum).map(move |i| (i, sum - i)));
        let lined_up = skips.find_map(|(i, j)| {
            let same = match (old.get(i)?, new.get(j)?) {
                (Item::Trace(a), Item::Trace(b)) => a == b || compare_ends(a, b, report),
                (Item::Group(a), Item::Group(b)) => a == b || compare_clipped(a, b, report),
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

/// As [`compare_ends`], for two groups that are nothing but the same clip.
fn compare_clipped(old: &Group, new: &Group, report: &mut Report<'_>) -> bool {
    let is_alike = old.clip == new.clip && !old.is_transformed() && !new.is_transformed();
    let Some(clip) = old.clip.filter(|_| is_alike) else { return false };
    compare(&old.items, &new.items, &mut |rect| report(rect.intersect(clip)));
    true
}

/// Reports where two stretches of one line differ, if they have an end in common. Returns false,
/// reporting nothing, for any other two traces.
fn compare_ends(old: &Trace, new: &Trace, report: &mut Report<'_>) -> bool {
    if !old.is_stretch_of_same_line(new) || (old.start() != new.start() && old.end() != new.end()) {
        return false;
    }
    for (a, b) in [(old.start(), new.start()), (old.end(), new.end())] {
        if a != b {
            // An end's cap and hook reach into the cells on either side.
            let first = a.index.min(b.index).saturating_sub(1);
            report_cells(old, first..a.index.max(b.index).saturating_add(2), report);
        }
    }
    true
}

fn report_cells(trace: &Trace, indices: Range<u64>, report: &mut Report<'_>) {
    let steps = indices.start..indices.end.min(trace.path().len()) - 1;
    if trace.cell_side() > SMALL_BLOCK && steps.end - steps.start <= FEW_STEPS {
        // A rounded corner strays from its two steps by less than a third of its radius.
        let reach = trace.pen().width / 2.0 + trace.pen().radius.unwrap_or(0.0) / 3.0 + 1.0;
        for step in steps {
            let [from, to] = [step, step + 1].map(|cell| trace.point_at(Spot::on(cell)));
            report(PixelRect::covering(Rect::from_points(from, to).inflate(reach, reach)));
        }
        return;
    }
    trace.path().descend(|block| {
        if !overlap(&block.indices(), &indices) {
            return false;
        }
        let rect = trace.block_rect(block);
        let done = covers(&indices, &block.indices()) || rect.size().max_side() <= SMALL_BLOCK;
        if done {
            report(PixelRect::covering(rect.inflate(1.0, 1.0)));
        }
        !done
    });
}
