//! Scenes to pixels.
//!
//! Any region of a scene can be painted by itself and gives the same pixels as a whole picture
//! would have there. Bands, patches and threads all rest on that.

mod accumulator;
mod blend;
mod recent;
mod stencil;
mod stroke;
mod trace;

pub(crate) use blend::{Pixel, over, premultiplied, scaled, straight, straighten};
pub(crate) use trace::has_hard_edges;

use std::cell::RefCell;

use crate::scene::{Coverage, Item, PixelRect, Scene, Shape, Trace};
use trace::TracePainter;

/// The width and height of a tile whose working memory stays in the processor's cache. The width
/// is a multiple of 8, so that rows of one-bit pixels can be packed tile by tile.
const TILE: [usize; 2] = [512, 128];

/// Paints regions, keeping its working memory from one to the next.
#[derive(Default)]
pub(crate) struct Painter {
    pixels: Vec<Pixel>,
    traces: TracePainter,
}

impl Painter {
    /// Lends this thread's painter. `work` must not hand work to other threads and wait.
    pub fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static PAINTER: RefCell<Painter> = RefCell::default());
        PAINTER.with_borrow_mut(work)
    }

    /// Paints `region` a tile at a time, so that working memory stays small, and calls `row` with
    /// the x and y at which each stretch of pixels starts.
    pub fn each_row(
        &mut self,
        scene: &Scene,
        region: PixelRect,
        mut row: impl FnMut(i32, i32, &[Pixel]),
    ) {
        for tile in region.tiles(TILE[0], TILE[1]) {
            for (y, pixels) in tile.rows().zip(self.paint(scene, tile).chunks(tile.width())) {
                row(tile.left, y, pixels);
            }
        }
    }

    /// The premultiplied pixels of `region`, row by row.
    fn paint(&mut self, scene: &Scene, region: PixelRect) -> &[Pixel] {
        self.pixels.clear();
        self.pixels.resize(region.area(), premultiplied(scene.background));
        self.paint_items(&scene.items, region, region);
        &self.pixels
    }

    /// Calls `row` with each stretch of `region` and how much of each pixel `trace` covers there.
    pub fn cover(
        &mut self,
        trace: &Trace,
        region: PixelRect,
        mut row: impl FnMut(i32, i32, &[u8]),
    ) {
        self.traces.each_row(trace, region, |x, y, coverage, _| row(x, y, coverage));
    }

    /// `region` is where the pixel buffer lies in the items' own coordinates, and `clip` the part
    /// of it that may change.
    fn paint_items(&mut self, items: &[Item], region: PixelRect, clip: PixelRect) {
        for item in items.iter().filter(|item| !item.bounds().intersect(clip).is_empty()) {
            match item {
                Item::Fill(shape, color) => self.fill(shape, premultiplied(*color), region, clip),
                Item::Sprite(sprite, [x, y]) => {
                    self.paint_items(sprite.items(), region.moved([-x, -y]), clip.moved([-x, -y]))
                }
                Item::Trace(trace) => self.stroke(trace, region, clip),
                Item::Group(group) => {
                    self.paint_items(group.flattened(), region, clip.intersect(group.bounds()))
                }
            }
        }
    }

    fn fill(&mut self, shape: &Shape, ink: Pixel, region: PixelRect, clip: PixelRect) {
        for (tile, slot) in shape.tiles_in(clip) {
            let stencil = slot.get_or_init(|| stencil::cut(shape, tile));
            let part = tile.intersect(clip);
            let first = (part.left - tile.left) as usize;
            for y in part.rows() {
                let row = &mut self.pixels[region.span(y, part.columns())];
                let columns = first..first + part.width();
                stencil.each_run((y - tile.top) as usize, columns, |run, coverage| {
                    let pixels = &mut row[run.start - first..run.end - first];
                    match coverage {
                        Coverage::Solid => blend::fill(pixels, ink),
                        Coverage::Partial(values) => blend::shade(pixels, values, |_| ink),
                    }
                });
            }
        }
    }

    fn stroke(&mut self, trace: &Trace, region: PixelRect, clip: PixelRect) {
        let inks: Vec<Pixel> =
            trace.pen().ramp.colors().iter().map(|c| premultiplied(*c)).collect();
        let pixels = &mut self.pixels;
        self.traces.each_row(trace, clip, |x, y, coverage, levels| {
            let row = &mut pixels[region.span(y, x..x + coverage.len() as i32)];
            match inks[..] {
                [ink] => blend::shade(row, coverage, |_| ink),
                _ => blend::shade(row, coverage, |at| inks[usize::from(levels[at])]),
            }
        });
    }
}
