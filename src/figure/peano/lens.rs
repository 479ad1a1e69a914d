//! A lens on the real cells in the middle of a curve that is too fine to see.

use kurbo::{Affine, Line, Point, Rect, Size, Vec2};

use super::inking::{Inking, in_cells};
use super::stage::{Ends, Stage};
use crate::figure::easing::{lerp, phase, smooth};
use crate::lattice::{self, LatticePath};
use crate::layout::{Align, Block, Page, TextSize};
use crate::scene::{Item, Pen, PixelRect, Trace};

/// A lens that lies on its panel takes these shares of the longer side, and at most of the shorter.
const INSET_SHARE: f64 = 1.0 / 3.0;
const MOST_INSET_SHARE: f64 = 0.62;

/// A lens shows as many cells as it can at this many units each, and has at least this many pixels.
const CELL: f64 = 15.0;
const SMALLEST_WINDOW: f64 = 36.0;

const PADDING: f64 = 6.0;
const OUTLINE: f64 = 2.0;
const SMALLEST_MARK: f64 = 11.0;

#[derive(Clone)]
pub(super) struct Lens {
    card: Rect,
    /// The whole curve, on its panel.
    curve: Trace,
    block: lattice::Block,
    /// The curve in that block.
    pub stage: Stage,
}

impl Lens {
    /// The size of a card whose window is `side` wide.
    pub fn card_size(page: &Page<'_>, side: f64) -> Size {
        let padding = page.whole(page.px(PADDING));
        let header = if page.is_bare() { 0.0 } else { factor(page, 1.0).size.height.ceil() };
        Size::new(side + 2.0 * padding, side + 2.0 * padding + header)
    }

    /// A card on the right of `curve`, in the corner where it does not end.
    pub fn inset(page: &Page<'_>, curve: &Trace) -> Rect {
        let area = curve.area();
        let side =
            (INSET_SHARE * area.size().max_side()).min(MOST_INSET_SHARE * area.size().min_side());
        let size = Self::card_size(page, side.round());
        let ends_below = curve.path().cell(u64::MAX)[1] == 0;
        let top = if ends_below { area.y0 } else { area.y1 - size.height };
        Rect::from_origin_size((area.x1 - size.width, top), size).round()
    }

    /// `None` if the card is too small, or the curve has too few cells to need one.
    pub fn new(page: &Page<'_>, inking: &Inking, curve: &Trace, card: Rect) -> Option<Self> {
        let (path, padding) = (curve.path(), page.whole(page.px(PADDING)));
        let side = card.width() - 2.0 * padding;
        let fitting = ((side / page.beside_text(CELL)) as i64).max(1).ilog(path.radix()).max(2);
        let block = path.block_at(middle(path), path.radix().pow(fitting));
        if side < SMALLEST_WINDOW || block.len() * path.radix().pow(2) as u64 > path.len() {
            return None;
        }
        let cells = in_cells(&path.part(&block));
        let centre = Point::new(card.center().x, card.y1 - padding - side / 2.0);
        let window = Rect::from_center_size(centre, cells * side / cells.max_side()).round();
        let stage = magnified(page, inking, curve, &block, window);
        Some(Self { card, curve: curve.clone(), block, stage })
    }

    /// The same lens on the middle one of the blocks within its own.
    pub fn zoomed(&self, page: &Page<'_>, inking: &Inking) -> Self {
        let path = self.curve.path();
        let block = path.block_at(middle(path), self.block.longer_side() / path.radix());
        let stage = magnified(page, inking, &self.curve, &block, self.stage.trace.area());
        Self { block, stage, ..self.clone() }
    }

    pub fn items(&self, page: &Page<'_>) -> Vec<Item> {
        self.showing(page, self.stage.items())
    }

    pub fn showing(&self, page: &Page<'_>, content: Vec<Item>) -> Vec<Item> {
        let mark = self.curve.block_rect(&self.block);
        [pointer(page, mark, self.card, 1.0), self.card(page, 1.0, content)].concat()
    }

    /// The card grows out of the marked block.
    pub fn opening(&self, page: &Page<'_>, progress: f64) -> Vec<Item> {
        let (size, mark) = (smooth(progress), self.curve.block_rect(&self.block));
        if size <= 0.0 || size >= 1.0 {
            return if size <= 0.0 { Vec::new() } else { self.items(page) };
        }
        let growth = Affine::scale_about(size, mark.center());
        let card = Item::transformed(self.card(page, 1.0, self.stage.items()), growth);
        [pointer(page, mark, growth.transform_rect_bbox(self.card), size), vec![card]].concat()
    }

    /// On the way to `closer`, which is [`Lens::zoomed`].
    pub fn zooming(&self, page: &Page<'_>, closer: &Self, progress: f64) -> Vec<Item> {
        let (trace, eased) = (&self.stage.trace, smooth(progress));
        let radix = trace.path().radix() as f64;
        let zoom = radix.powf(eased);
        // The one point that the two blocks have in the same place stays put.
        let fixed =
            |outer: Rect, inner: Rect| outer.center().lerp(inner.center(), radix / (radix - 1.0));
        let inner = trace
            .path()
            .block_at(closer.block.first - self.block.first, closer.block.longer_side());
        let area = Affine::scale_about(zoom, fixed(trace.area(), trace.block_rect(&inner)));
        let pen = Pen {
            width: lerp(trace.pen().width, closer.stage.trace.pen().width, eased),
            radius: trace.pen().radius.map(|radius| radius * zoom),
            ..trace.pen().clone()
        };
        let line = Trace::new(*trace.path(), area.transform_rect_bbox(trace.area()), pen);
        let [outer, inner] = [self, closer].map(|lens| lens.curve.block_rect(&lens.block));
        let mark = Affine::scale_about(1.0 / zoom, fixed(outer, inner)).transform_rect_bbox(outer);
        let content = self.stage.ends.around(line, 1.0 - phase(progress, 0.5, 1.0));
        [pointer(page, mark, self.card, 1.0), self.card(page, zoom, content)].concat()
    }

    /// `zoom` is how much more than usual the `content` is magnified.
    fn card(&self, page: &Page<'_>, zoom: f64, content: Vec<Item>) -> Vec<Item> {
        let (window, theme) = (self.stage.trace.area(), page.theme);
        let outline = self.card.to_rounded_rect(page.panel_radius(self.card) / 2.0);
        let padding = page.whole(page.px(PADDING));
        let header = Rect { y1: self.card.y1 - self.card.width() + 2.0 * padding, ..self.card }
            .inset(-padding);
        let factor = factor(page, zoom * self.stage.trace.pitch()[0] / self.curve.pitch()[0]);
        let word = page.text(page.words.peano.magnified, page.muted(TextSize::NOTE));
        let label = match header.width() - factor.size.width {
            spare if spare < 0.0 || page.is_bare() => None,
            spare if spare < word.size.width + 2.0 * padding => Some(factor),
            _ => Some(factor.opposite(word, header.width(), 0.0, Align::Baseline)),
        };
        let mut items = vec![
            Item::area(outline, page.options.paper()),
            Item::line(outline, page.nearest_whole(page.px(OUTLINE)), theme.text),
            Item::area(window, page.backdrop()),
            Item::clipped(content, PixelRect::covering(window)),
        ];
        items.extend(
            label.into_iter().flat_map(|label| label.items_in(header, Align::Start, Align::Centre)),
        );
        items
    }
}

fn factor<'a>(page: &Page<'a>, factor: f64) -> Block<'a> {
    let text = format!("× {}", page.words.numbers.whole(factor.round() as u64));
    page.text(&text, page.bold(TextSize::BODY))
}

/// The index in the middle of the middle block. Its blocks nest from one iteration to the next.
fn middle(path: &LatticePath) -> u64 {
    let block = path.block_at(path.len() / 2, (path.shorter_side() / path.radix()).max(1));
    block.first + if path.is_hilbert() { 0 } else { block.len() / 2 }
}

fn magnified(
    page: &Page<'_>,
    inking: &Inking,
    curve: &Trace,
    block: &lattice::Block,
    window: Rect,
) -> Stage {
    let (path, last) = (curve.path(), block.indices().end - 1);
    let ramp = curve.pen().ramp.part(curve.share(block.first), curve.share(last));
    let stubs =
        [(block.first, block.first.saturating_sub(1)), (last, last + 1)].map(|(own, beyond)| {
            let ([x, y], [to_x, to_y]) = (path.cell(own), path.cell(beyond));
            Vec2::new((to_x - x) as f64, (y - to_y) as f64) / 2.0
        });
    Stage::line(page, &inking.with_ramp(ramp), path.part(block), window)
        .with_ends(Ends::Stubs(stubs))
}

/// A frame around the magnified block, and a line from it to the card. `weight` scales the line.
fn pointer(page: &Page<'_>, mark: Rect, card: Rect, weight: f64) -> Vec<Item> {
    let least = Size::new(1.0, 1.0) * page.beside_text(SMALLEST_MARK);
    let frame = Rect::from_center_size(mark.center(), mark.size().max(least)).round();
    let nearest = |rect: Rect, to: Point| {
        Point::new(to.x.clamp(rect.x0, rect.x1), to.y.clamp(rect.y0, rect.y1))
    };
    let end = nearest(card, frame.center());
    let (leader, width) =
        (Line::new(nearest(frame, end), end), weight * page.nearest_whole(page.px(OUTLINE)));
    let layers = [(2.0 * width + weight, page.backdrop()), (width, page.theme.text)];
    layers
        .into_iter()
        .flat_map(|(width, color)| {
            [Item::line(leader, width, color), Item::line(frame, width, color)]
        })
        .collect()
}
