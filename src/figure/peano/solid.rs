//! A curve too fine for a line, as solid colour with gaps between the blocks that it does not join.

use kurbo::{BezPath, Rect, Shape, Vec2};

use crate::lattice::Block;
use crate::layout::Page;
use crate::scene::{Item, Ramp, Trace};

/// The finest blocks with gaps are at least this many units wide, and this many pixels.
const FINEST_UNITS: f64 = 10.0;
const FINEST_PIXELS: f64 = 8.0;

/// A gap is one unit wide between blocks of `ONE_UNIT_BLOCK`, and grows by this power of their
/// side: it doubles as they triple.
const GAP_GROWTH: f64 = 0.63;
const ONE_UNIT_BLOCK: f64 = 14.0;

/// The finest gaps are fainter, as they cannot be thinner than a pixel.
const FINEST_GAP_OPACITY: f64 = 0.5;

/// A curve of one colour pales by this much towards its end, so that its direction shows.
const FLAT_PALING: f64 = 0.5;

/// Grey starts paler, since solid black wastes ink and hides every mark.
const GREY_PALING: [f64; 2] = [0.5, 0.82];

/// Blocks of an exact grid differ in size, so a level takes those up to this many times its own.
const UNEVENNESS: f64 = 1.4;

/// Makes both edges of a gap round the same way when they lie on half pixels.
const TIE_BREAK: Vec2 = Vec2::new(0.01, 0.01);

pub(super) fn solid(page: &Page<'_>, trace: &Trace) -> Vec<Item> {
    let finest = page.px(FINEST_UNITS).max(FINEST_PIXELS);
    let radix = trace.path().radix() as f64;
    let sides = std::iter::successors(Some(trace.path().shorter_side() as f64 / radix), |side| {
        Some(side / radix)
    });
    let sides: Vec<f64> =
        sides.take_while(|side| *side >= 1.0 && side * trace.cell_side() >= finest).collect();
    let mut items = fills(page, trace, finest);
    for (level, side) in sides.iter().enumerate().rev() {
        let units = (side * trace.cell_side() / page.px(ONE_UNIT_BLOCK)).powf(GAP_GROWTH);
        let blocks = trace.path().blocks((side * UNEVENNESS) as i64);
        let is_faint = level > 1 && level + 1 == sides.len();
        let color = page.backdrop().faded(if is_faint { FINEST_GAP_OPACITY } else { 1.0 });
        items.push(Item::area(gaps(trace, &blocks, page.nearest_whole(page.px(units))), color));
    }
    items
}

/// One area for each colour of the ramp, made of blocks down to `finest` pixels.
fn fills(page: &Page<'_>, trace: &Trace, finest: f64) -> Vec<Item> {
    let ramp = match trace.pen().ramp.colors() {
        [only] if only.is_grey() => {
            Ramp::through(&GREY_PALING.map(|share| only.mix(page.backdrop(), share)))
        }
        [only] => Ramp::through(&[*only, only.mix(page.backdrop(), FLAT_PALING)]),
        _ => trace.pen().ramp.clone(),
    };
    let mut areas = vec![BezPath::new(); ramp.colors().len()];
    trace.path().descend(|block| {
        let level = |offset: u64| ramp.level(trace.share(block.first + offset));
        let rect = trace.block_rect(block);
        let is_even = level(0) == level(block.len() - 1) || rect.size().max_side() <= finest;
        if is_even {
            // Areas overlap by a pixel, or viewers of vector formats would show seams.
            let rect = rect.round().inset((0.0, 0.0, 1.0, 1.0)).intersect(trace.area().round());
            areas[usize::from(level(block.len() / 2))].extend(rect.path_elements(0.0));
        }
        !is_even
    });
    let painted = areas.into_iter().zip(ramp.colors()).filter(|(area, _)| !area.is_empty());
    painted.map(|(area, color)| Item::area(area, color.laid_on(page.backdrop()))).collect()
}

/// The right and top edges of `blocks`, except where one leads into the next.
fn gaps(trace: &Trace, blocks: &[Block], width: f64) -> BezPath {
    let mut gaps = BezPath::new();
    for (position, block) in blocks.iter().enumerate() {
        let neighbours = &blocks[position.saturating_sub(1)..(position + 2).min(blocks.len())];
        for (axis, along) in [(0, 1), (1, 0)] {
            let (edge, span) = (block.extent(axis).end, block.extent(along));
            let joined = neighbours.iter().filter(|other| other.extent(axis).start == edge);
            let mut openings: Vec<_> = joined.map(|other| other.extent(along)).collect();
            openings.sort_by_key(|opening| opening.start);
            let mut from = span.start;
            for opening in openings.into_iter().chain(Some(span.end..span.end)) {
                let to = opening.start.min(span.end);
                if from < to && edge < trace.path().size()[axis] {
                    let corner = |at| trace.corner(if axis == 0 { [edge, at] } else { [at, edge] });
                    let gap = Rect::from_points(corner(from), corner(to))
                        .inflate(width / 2.0, width / 2.0);
                    gaps.extend(
                        (gap + TIE_BREAK).round().intersect(trace.area()).path_elements(0.0),
                    );
                }
                from = from.max(opening.end);
            }
        }
    }
    gaps
}
