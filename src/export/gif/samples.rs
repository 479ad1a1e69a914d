//! The colours that an animation uses, judged from a few of its frames.

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::color::Color;
use crate::raster::{Painter, Pixel, over, premultiplied};
use crate::scene::{Frame, Item, PixelRect, Reel, damage};

/// How many frames are searched for flat colours, looked at whole, and looked at for what moves.
const LISTED_FRAMES: usize = 96;
const WHOLE_FRAMES: usize = 8;
const MOVING_FRAMES: usize = 24;

/// About how many pixels are painted of a whole frame, and of what moves in one.
const WHOLE_PIXELS: usize = 200_000;
const MOVING_PIXELS: usize = 40_000;
const STRIPE_ROWS: usize = 8;

pub(super) type Rgb = [u8; 3];

/// An edge that adds no more alpha than this to a clear background is left clear.
const FAINT: u8 = 15;

/// How partly clear pixels become a GIF's opaque or clear ones.
#[derive(Clone, Copy)]
pub(super) struct Matte {
    color: Pixel,
    clear_up_to: u8,
}

impl Matte {
    fn of(reel: &Reel) -> Self {
        let clear_up_to = reel.background.alpha().saturating_add(FAINT).min(u8::MAX / 2);
        Self { color: premultiplied(reel.matte), clear_up_to }
    }

    /// `pixel` blended with the theme's background, unless it is clear.
    pub fn visible(self, pixel: Pixel) -> Option<Rgb> {
        let [red, green, blue, _] = over(pixel, self.color);
        (pixel[3] > self.clear_up_to).then_some([red, green, blue])
    }
}

pub(super) struct Samples {
    /// The colours of flat fills, most used first. The palette keeps them exactly.
    pub flat: Vec<Rgb>,
    /// Each painted colour, and how many pixels had it.
    pub counts: Vec<(Rgb, u32)>,
    pub has_gradient: bool,
    pub matte: Matte,
}

pub(super) fn gather(reel: &Reel, frames: &[Frame]) -> Samples {
    let all: Vec<usize> = (0..frames.len()).collect();
    let stays =
        |index: &usize| *index == 0 || *index + 1 == frames.len() || frames[*index].repeats > 1;
    let lasting: Vec<usize> = all.iter().copied().filter(stays).collect();
    let scene = |index: usize| reel.scene(frames[index].moment);

    let (mut uses, mut has_gradient) = (BTreeMap::<Rgb, usize>::new(), false);
    for index in spread(&all, LISTED_FRAMES).chain(spread(&lasting, WHOLE_FRAMES)) {
        let mut note = |color: Color| {
            if let [red, green, blue, u8::MAX] = color.to_rgba() {
                *uses.entry([red, green, blue]).or_default() += 1;
            }
        };
        note(reel.background);
        scene(index).each_leaf(|item| match item {
            Item::Fill(_, color) => note(*color),
            Item::Trace(trace) if trace.pen().ramp.is_flat() => note(trace.pen().ramp.color(0.0)),
            _ => has_gradient = true,
        });
    }
    let mut flat: Vec<Rgb> = uses.keys().copied().collect();
    flat.sort_by_key(|color| std::cmp::Reverse(uses[color]));

    let whole = spread(&lasting, WHOLE_FRAMES).map(|index| (None, index, WHOLE_PIXELS));
    let moving =
        spread(&all[1..], MOVING_FRAMES).map(|index| (Some(index - 1), index, MOVING_PIXELS));
    let matte = Matte::of(reel);
    let looks: Vec<_> = whole.chain(moving).collect();
    let painted = looks.into_par_iter().flat_map_iter(|(before, index, budget)| {
        let scene = scene(index);
        let rects = damage(before.map(|before| reel.scene(frames[before].moment)).as_ref(), &scene);
        let step = rects.iter().map(|rect| rect.area()).sum::<usize>().div_ceil(budget).max(1);
        let stripes: Vec<PixelRect> =
            rects.iter().flat_map(|rect| rect.bands(STRIPE_ROWS)).collect();
        let mut counts = Vec::new();
        for stripe in stripes.into_iter().skip(index % step).step_by(step) {
            Painter::with(|painter| {
                painter.each_row(&scene, stripe, |_, _, row| {
                    let runs = row.chunk_by(|a, b| a == b);
                    counts.extend(
                        runs.filter_map(|run| Some((matte.visible(run[0])?, run.len() as u32))),
                    );
                });
            });
        }
        totalled(counts)
    });
    Samples { flat, counts: totalled(painted.collect()), has_gradient, matte }
}

/// At most `most` of `indices`, evenly spaced, with the first and the last.
fn spread(indices: &[usize], most: usize) -> impl Iterator<Item = usize> {
    let count = most.min(indices.len());
    (0..count).map(move |pick| indices[pick * (indices.len() - 1) / (count - 1).max(1)])
}

/// One entry for each colour, in order of colour.
fn totalled(mut counts: Vec<(Rgb, u32)>) -> Vec<(Rgb, u32)> {
    counts.sort_unstable_by_key(|([red, green, blue], _)| {
        u32::from_be_bytes([0, *red, *green, *blue])
    });
    counts.dedup_by(|next, kept| {
        kept.1 += if next.0 == kept.0 { next.1 } else { 0 };
        next.0 == kept.0
    });
    counts
}
