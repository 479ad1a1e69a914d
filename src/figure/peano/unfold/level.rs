//! From one iteration to the next: shrink it, mirror it from block to block, link the ends.

use std::f64::consts::PI;

use kurbo::{Affine, Point, Rect, Shape};

use super::route::Route;
use super::turn::{Turn, Turns, frame};
use crate::figure::easing::{lerp, phase, smooth};
use crate::figure::peano::stage::Stage;
use crate::lattice::Block;
use crate::layout::Page;
use crate::scene::marks;
use crate::scene::{Item, Pen, Ramp, Spot, Trace};

/// Copies stop this many steps short of their ends: before any rounded corner, so that linking
/// changes nothing that has landed.
const SHORT: f64 = 0.29;

/// The hinge's width in units, and at most in sides of a block.
const HINGE: f64 = 4.0;
const MOST_HINGE_SHARE: f64 = 1.0 / 30.0;

/// A leaf is not drawn when it shows less than this share of its area.
const EDGE_ON: f64 = 0.02;

/// A highlight's width in widths of the line, its least width in units, and its share of the accent.
const HIGHLIGHT: f64 = 3.2;
const THINNEST_HIGHLIGHT: f64 = 18.0;
const HIGHLIGHT_INK: f64 = 0.36;

/// The gaps close between these shares of the linking. Highlights come before, and go after.
pub(super) const CLOSING: [f64; 2] = [0.24, 0.8];

/// The first leaf takes on its tint in this share of its turn. One that has landed loses it in this
/// share of the time until the next lands.
const TINTING: f64 = 0.3;
const FADING: f64 = 0.7;

/// The card under a shrinking curve fades in and out over this share of the way.
const CARD_FADE: f64 = 0.1;

/// The share of the first beat in which the arrowhead shrinks away.
const ARROW_EXIT: f64 = 0.4;

#[derive(Clone, Copy)]
pub(in crate::figure::peano) enum Move {
    /// A rectangle winds back to its first square, which is what the blocks hold.
    Keep,
    Shrink,
    Turn(Turns),
    Link,
}

pub(super) struct Level {
    coarse: Stage,
    fine: Stage,
    blocks: Vec<Block>,
    /// The fine curve in each block.
    copies: Vec<Trace>,
    pub turns: Vec<Turn>,
}

impl Level {
    pub fn new(coarse: &Stage, fine: &Stage) -> Self {
        let path = fine.trace.path();
        let blocks = path.blocks(path.shorter_side() / path.radix());
        let copy = |block: &Block| {
            let start = if block.first == 0 { 0.0 } else { block.first as f64 + SHORT };
            fine.trace
                .clone()
                .starting_at(Spot::after(start))
                .ending_at(Spot::after(short_end(block)))
        };
        let (copies, turns) = (blocks.iter().map(copy).collect(), Turn::all(&fine.trace, &blocks));
        Self { coarse: coarse.clone(), fine: fine.clone(), blocks, copies, turns }
    }

    pub fn is_square(&self) -> bool {
        self.blocks[0].len() == self.coarse.trace.path().len()
    }

    pub fn at(
        &self,
        page: &Page<'_>,
        route: Option<&Route>,
        action: Move,
        progress: f64,
    ) -> Vec<Item> {
        // The route starts on the edge of the last of the blocks that are covered.
        let ahead = |covered: f64| route.map(|route| route.from(covered - 0.5)).unwrap_or_default();
        match action {
            Move::Keep => {
                let (whole, kept) =
                    (self.coarse.trace.end().index as f64, short_end(&self.blocks[0]));
                let end = lerp(whole, kept, smooth(progress));
                let trace = self.coarse.trace.clone().ending_at(Spot::after(end));
                let width = page.px(HINGE) / 2.0 * phase(progress, 0.0, ARROW_EXIT);
                // As four lines, so that what they enclose is not repainted.
                let sides = self.shrinking(1.0).path_segments(marks::TOLERANCE);
                let outline = sides.map(|side| Item::line(side, width, page.theme.accent));
                let covered = (end + 1.0 + SHORT) / (whole + 1.0) * self.blocks.len() as f64;
                [
                    ahead(covered),
                    outline.collect(),
                    self.coarse.ends.around(trace, 1.0 - smooth(progress)),
                ]
                .concat()
            }
            Move::Shrink => [ahead(1.0), self.shrunk(page, progress)].concat(),
            Move::Turn(turns) => {
                let Turn { block, is_in_place, .. } = self.turns[turns.current(progress)];
                let covered = block + usize::from(is_in_place || progress >= 1.0);
                [ahead(covered as f64), self.turning(page, turns, progress)].concat()
            }
            Move::Link => self.linking(page, progress),
        }
    }

    /// From the curve as it was to `scale` times its size, about the corner where it starts.
    fn scaling(&self, scale: f64) -> Affine {
        Affine::scale_about(scale, frame(&self.fine.trace, &self.blocks[0]) * Point::ZERO)
    }

    /// The square that becomes the first block, at `scale` times its size.
    fn shrinking(&self, scale: f64) -> Rect {
        let radix = self.fine.trace.path().radix() as f64;
        self.scaling(scale * radix).transform_rect_bbox(self.fine.trace.block_rect(&self.blocks[0]))
    }

    fn shrunk(&self, page: &Page<'_>, progress: f64) -> Vec<Item> {
        let (old, new) = (&self.coarse.trace, &self.fine.trace);
        let eased = (1.0 - (progress * PI).cos()) / 2.0;
        let scale = (old.path().radix() as f64).powf(-eased);
        let width = old.pen().width * (new.pen().width / old.pen().width).powf(eased);
        let pen = Pen {
            width: if old.pen().is_crisp { width.round() } else { width },
            radius: old.pen().radius.map(|radius| radius * scale),
            // The colours slide to those that the first block will have.
            ramp: old.pen().ramp.part(0.0, scale * scale),
            ..old.pen().clone()
        };
        let (kept, is_first) = (short_end(&self.blocks[0]), self.is_square());
        let end = if is_first { lerp(kept + SHORT, kept, eased) } else { kept };
        let area = self.scaling(scale).transform_rect_bbox(old.area());
        let trace = Trace::new(*old.path(), area, pen).ending_at(Spot::after(end));
        let color = page
            .backdrop()
            .mix(page.options.paper(), phase(eased.min(1.0 - eased), 0.0, CARD_FADE));
        let card = (!page.is_bare()).then(|| Item::area(self.shrinking(scale).round(), color));
        let arrow = if is_first { 1.0 - phase(progress, 0.0, ARROW_EXIT) } else { 0.0 };
        card.into_iter()
            .chain(self.coarse.ends.toward(self.fine.ends, eased).around(trace, arrow))
            .collect()
    }

    fn turning(&self, page: &Page<'_>, turns: Turns, progress: f64) -> Vec<Item> {
        let (current, fine) = (turns.current(progress), &self.fine.trace);
        let (turn, own) = (&self.turns[current], turns.progress_of(current, progress));
        let has_landed = own >= 1.0 && turn.lands();
        let (latest, tint) = match has_landed {
            true => (Some(current), 1.0),
            false => {
                (current.checked_sub(1), 1.0 - phase((own - 1.0) / turns.lag + 1.0, 0.0, FADING))
            }
        };
        let copies = self.copies[..turn.block + usize::from(has_landed)].iter().cloned();
        let mut items = self.over_landed(page, latest, tint, copies.map(Item::from).collect());

        // As a map unfolds, a leaf that starts early is carried by those before it.
        let mut transform = Affine::IDENTITY;
        for index in (current..=turns.last).filter(|_| !has_landed) {
            let own = turns.progress_of(index, progress);
            transform *= self.turns[index].transform(own.max(0.0));
            if (index == current || own > 0.0) && transform.determinant().abs() > EDGE_ON {
                let tint = if index == 0 { phase(own, 0.0, TINTING) } else { 1.0 };
                let ends = if index == current { tint } else { 0.0 };
                let leaf = self.leaf(page, self.turns[index].block, tint, ends);
                items.push(Item::transformed(leaf, transform));
            }
        }
        items.extend(self.fine.ends.draw(fine, 0.0));
        let side = fine.block_rect(&self.blocks[turn.block]).width();
        let width = page.nearest_whole(page.px(HINGE).min(side * MOST_HINGE_SHARE));
        items.push(Item::line(turn.hinge, width, page.theme.accent));
        items
    }

    /// An opaque leaf with its line in one colour. Its `tint` and its `ends` go from 0 to 1.
    fn leaf(&self, page: &Page<'_>, block: usize, tint: f64, ends: f64) -> Vec<Item> {
        let (first, fine) = (self.blocks[block].first, &self.fine.trace);
        let pen = Pen {
            ramp: Ramp::flat(fine.pen().ramp.color(fine.share(first))),
            ..fine.pen().clone()
        };
        let line = self.copies[block].clone().starting_at(Spot::after(first as f64 + SHORT));
        let color = page.theme.tint.faded(tint).laid_on(page.backdrop());
        let sheet = Item::area(fine.block_rect(&self.blocks[block]).round(), color);
        [vec![sheet, line.with_pen(pen).into()], self.entry_and_exit(page, block, ends)].concat()
    }

    /// `lines`, with what is left of the tint and the markers of the copy that a `turn` has landed.
    fn over_landed(
        &self,
        page: &Page<'_>,
        turn: Option<usize>,
        left: f64,
        lines: Vec<Item>,
    ) -> Vec<Item> {
        let turn = turn.map(|turn| &self.turns[turn]).filter(|turn| turn.lands() && left > 0.0);
        let Some(&Turn { block, .. }) = turn else { return lines };
        let color = page.theme.tint.laid_on(page.backdrop()).faded(left);
        let sheet = Item::area(self.fine.trace.block_rect(&self.blocks[block]).round(), color);
        [vec![sheet], lines, self.entry_and_exit(page, block, left)].concat()
    }

    /// They show that a mirrored copy is walked from its other end.
    fn entry_and_exit(&self, page: &Page<'_>, block: usize, size: f64) -> Vec<Item> {
        let Some(markers) = self.fine.ends.markers().filter(|_| size > 0.0) else {
            return Vec::new();
        };
        let (copy, markers) = (&self.copies[block], markers.scaled(size));
        let ends = [Some(markers.start_of(copy)), markers.end_of(copy)].into_iter().flatten();
        ends.map(|end| end.recolored(page.theme.accent)).collect()
    }

    fn linking(&self, page: &Page<'_>, progress: f64) -> Vec<Item> {
        let ([opens, ends], fine) = (CLOSING, &self.fine.trace);
        let finish = phase(progress, ends, 1.0);
        let most = (HIGHLIGHT * fine.pen().width).max(page.px(THINNEST_HIGHLIGHT));
        let width = most * (phase(progress, 0.0, opens / 2.0) - finish);
        let color = page.theme.accent.faded(HIGHLIGHT_INK).laid_on(page.backdrop());
        let gaps = self.blocks[..self.blocks.len() - 1].iter().filter(|_| width > 0.0);
        let highlight = |block: &Block| {
            let steps = [0.0, SHORT, SHORT + 1.0, 2.0 * SHORT + 1.0];
            let points = steps.map(|step| fine.point_at(Spot::after(short_end(block) + step)));
            Item::line(
                marks::rounded_polyline(&points, fine.pen().radius.unwrap_or(0.0)),
                width,
                color,
            )
        };
        let closed =
            ((progress - opens) / (ends - opens)).clamp(0.0, 1.0) * (self.blocks.len() - 1) as f64;
        let reach = closed.fract() * (2.0 * SHORT + 1.0) + finish * SHORT;
        let end = Spot::after(short_end(&self.blocks[closed as usize]) + reach);
        let linked = fine.clone().ending_at(if progress < 1.0 { end } else { fine.end() });
        let ends = self.fine.ends.draw(&linked, finish);
        let rest = self.copies[closed as usize + 1..].iter().cloned();
        let lines = [linked].into_iter().chain(rest).map(Item::from);
        let items = gaps.map(highlight).chain(lines).chain(ends).collect();
        self.over_landed(page, Some(self.turns.len() - 1), 1.0 - phase(progress, 0.0, opens), items)
    }
}

/// Where the copy in `block` stops, in steps from the start of the curve.
fn short_end(block: &Block) -> f64 {
    (block.indices().end - 1) as f64 - SHORT
}
