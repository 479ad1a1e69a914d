//! From one iteration to the next: shrink it, mirror it from block to block, link the ends.

use std::f64::consts::PI;

use kurbo::{Affine, Point, Rect, Shape};

use super::route::Route;
use super::turn::{Turn, frame};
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
const CLOSING: [f64; 2] = [0.24, 0.8];

/// The card under a shrinking curve fades in and out over this share of the way.
const CARD_FADE: f64 = 0.1;

/// The share of the first beat in which the arrowhead shrinks away.
const ARROW_EXIT: f64 = 0.4;

#[derive(Clone, Copy)]
pub(in crate::figure::peano) enum Move {
    /// A rectangle winds back to its first square, which is what the blocks hold.
    Keep,
    Shrink,
    Turn(usize),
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
            Move::Turn(turn) => {
                let turn = &self.turns[turn];
                let has_landed = progress >= 1.0 && turn.lands();
                let landed = turn.block + usize::from(has_landed);
                let mut items =
                    ahead((turn.block + usize::from(has_landed || turn.is_in_place)) as f64);
                items.extend(self.copies[..landed].iter().cloned().map(Item::from));
                items.extend(self.fine.ends.draw(&self.fine.trace, 0.0));
                items.extend(
                    (!has_landed).then(|| self.leaf(page, turn, progress)).into_iter().flatten(),
                );
                items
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

    /// An opaque leaf, with its line in one colour, and its hinge.
    fn leaf(&self, page: &Page<'_>, turn: &Turn, progress: f64) -> Vec<Item> {
        let (block, fine) = (&self.blocks[turn.block], &self.fine.trace);
        let color = fine.pen().ramp.color(fine.share(block.first));
        let pen = Pen { ramp: Ramp::flat(color), ..fine.pen().clone() };
        let line =
            self.copies[turn.block].clone().starting_at(Spot::after(block.first as f64 + SHORT));
        let sheet =
            Item::area(fine.block_rect(block).round(), page.theme.tint.laid_on(page.backdrop()));
        let transform = turn.transform(progress);
        let leaf = (transform.determinant().abs() > EDGE_ON)
            .then(|| Item::transformed(vec![sheet, line.with_pen(pen).into()], transform));
        let width = page
            .nearest_whole(page.px(HINGE).min(fine.block_rect(block).width() * MOST_HINGE_SHARE));
        leaf.into_iter().chain([Item::line(turn.hinge, width, page.theme.accent)]).collect()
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
        gaps.map(highlight)
            .chain([linked].into_iter().chain(rest).map(Item::from))
            .chain(ends)
            .collect()
    }
}

/// Where the copy in `block` stops, in steps from the start of the curve.
fn short_end(block: &Block) -> f64 {
    (block.indices().end - 1) as f64 - SHORT
}
