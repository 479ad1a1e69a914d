//! One palette for a whole animation, so that nothing flickers. There is no dithering.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::samples::{Matte, Rgb, Samples};
use crate::raster::Pixel;

/// The index that shows what lies beneath. The colours follow it.
pub(super) const CLEAR: u8 = 0;

const MOST_COLORS: usize = 255;

/// Fades can make many flat colours; they must leave room for the blends at edges.
const MOST_FLAT_COLORS: usize = 64;

/// No colour is added for one within this squared distance of another, since fewer colours make a
/// smaller file. A gradient fills areas, where steps would show; otherwise all that is not a flat
/// colour is a one-pixel edge, which has some twenty levels from black to white.
const CLOSE_IN_GRADIENTS: u32 = 3 * 3 * 3;
const CLOSE_ON_EDGES: u32 = 3 * 7 * 7;
const CLOSE_IF_UNSEEN: u32 = 3 * 20 * 20;

const REFINEMENTS: usize = 2;
const MEMO_BITS: u32 = 15;

pub(super) struct Palette {
    colors: Vec<Rgb>,
    matte: Matte,
    /// A cache of `pixel << 8 | index`. Any thread may overwrite any entry: the
    /// index depends on the pixel alone. A zero entry rightly maps the clear pixel to `CLEAR`.
    memo: Vec<AtomicU64>,
}

impl Palette {
    pub fn fit(Samples { mut flat, counts, has_gradient, matte }: Samples) -> Self {
        flat.truncate(MOST_FLAT_COLORS);
        let (fixed, blends) = (flat.len(), blends_of(&flat));
        let mut colors =
            extended(flat, &counts, if has_gradient { CLOSE_IN_GRADIENTS } else { CLOSE_ON_EDGES });
        let mut totals = Vec::new();
        for _ in 0..REFINEMENTS {
            totals = vec![[0u64; 4]; colors.len()];
            let owners: Vec<usize> = counts
                .par_iter()
                .with_min_len(1024)
                .map(|(color, _)| nearest(&colors, *color))
                .collect();
            for (owner, ([red, green, blue], count)) in owners.into_iter().zip(&counts) {
                for (total, value) in totals[owner].iter_mut().zip([*red, *green, *blue, 1]) {
                    *total += u64::from(value) * u64::from(*count);
                }
            }
            for (color, total) in
                colors.iter_mut().zip(&totals).skip(fixed).filter(|(_, total)| total[3] > 0)
            {
                *color =
                    [0, 1, 2].map(|channel| ((total[channel] + total[3] / 2) / total[3]) as u8);
            }
        }
        // Common colours get low indices, so that a frame which needs no others has shorter codes.
        let mut ranked: Vec<_> = colors.into_iter().zip(totals).collect();
        ranked.sort_by_key(|(_, total)| std::cmp::Reverse(total[3]));
        let colors = extended(
            ranked.into_iter().map(|(color, _)| color).collect(),
            &blends,
            CLOSE_IF_UNSEEN,
        );
        let memo = (0..1 << MEMO_BITS).map(|_| AtomicU64::new(0)).collect();
        Self { colors, matte, memo }
    }

    /// The colour table. The clear entry repeats the commonest colour, for viewers that show it.
    pub fn table(&self) -> Vec<u8> {
        self.colors[..1].iter().chain(&self.colors).flatten().copied().collect()
    }

    pub fn map(&self, row: &[Pixel], indices: &mut [u8]) {
        const STRIDE: usize = 8;
        let each = |pixels: &[Pixel], indices: &mut [u8]| {
            indices.iter_mut().zip(pixels).for_each(|(index, pixel)| *index = self.index(*pixel))
        };
        let (chunks, rest) = row.as_chunks::<STRIDE>();
        for (pixels, indices) in chunks.iter().zip(indices.as_chunks_mut::<STRIDE>().0) {
            // Comparing with an array of the first pixel would wait for that to be stored.
            let words = pixels.map(u32::from_le_bytes);
            match words.iter().fold(0, |changes, word| changes | (word ^ words[0])) {
                0 => *indices = [self.index(pixels[0]); STRIDE],
                _ => each(pixels, indices),
            }
        }
        each(rest, &mut indices[STRIDE * chunks.len()..]);
    }

    #[inline]
    fn index(&self, pixel: Pixel) -> u8 {
        let word = u32::from_le_bytes(pixel);
        let slot = &self.memo[(word.wrapping_mul(0x9e37_79b1) >> (u32::BITS - MEMO_BITS)) as usize];
        let entry = slot.load(Ordering::Relaxed);
        if entry >> 8 == u64::from(word) { entry as u8 } else { self.look_up(pixel, slot) }
    }

    #[cold]
    fn look_up(&self, pixel: Pixel, slot: &AtomicU64) -> u8 {
        let index =
            self.matte.visible(pixel).map_or(CLEAR, |color| nearest(&self.colors, color) as u8 + 1);
        slot.store(u64::from(u32::from_le_bytes(pixel)) << 8 | u64::from(index), Ordering::Relaxed);
        index
    }
}

/// Mixtures of each two flat colours. Spare entries go to them, for edges that no sample met.
fn blends_of(flat: &[Rgb]) -> Vec<(Rgb, u32)> {
    const STEPS: u16 = 6;
    let pairs = flat.iter().enumerate().flat_map(|(at, a)| flat[..at].iter().map(move |b| (a, b)));
    let mix = |a: &Rgb, b: &Rgb, step: u16| {
        [0, 1, 2]
            .map(|c| ((u16::from(a[c]) * step + u16::from(b[c]) * (STEPS - step)) / STEPS) as u8)
    };
    pairs.flat_map(|(a, b)| (1..STEPS).map(move |step| (mix(a, b, step), 1))).collect()
}

/// Adds to `colors`, one at a time, the sample that they match worst.
fn extended(mut colors: Vec<Rgb>, counts: &[(Rgb, u32)], close_enough: u32) -> Vec<Rgb> {
    if colors.is_empty() {
        colors.push(counts.first().map_or([0; 3], |(color, _)| *color));
    }
    let mut gaps: Vec<u32> = counts
        .iter()
        .map(|(color, _)| distance(colors[nearest(&colors, *color)], *color))
        .collect();
    // The square root lets a rare blend that is far off compete with a common one that is nearly right.
    let weights: Vec<f32> = counts.iter().map(|(_, count)| (*count as f32).sqrt()).collect();
    while colors.len() < MOST_COLORS {
        let mut worst = (0.0, None);
        for ((gap, weight), (color, _)) in gaps.iter().zip(&weights).zip(counts) {
            if *gap > close_enough && *gap as f32 * weight > worst.0 {
                worst = (*gap as f32 * weight, Some(*color));
            }
        }
        let (_, Some(added)) = worst else { break };
        colors.push(added);
        gaps.iter_mut()
            .zip(counts)
            .for_each(|(gap, (color, _))| *gap = distance(added, *color).min(*gap));
    }
    colors
}

#[inline]
fn distance(a: Rgb, b: Rgb) -> u32 {
    (0..3).map(|channel| u32::from(a[channel].abs_diff(b[channel])).pow(2)).sum()
}

fn nearest(colors: &[Rgb], color: Rgb) -> usize {
    let ranked =
        colors.iter().zip(0u32..).map(|(own, position)| distance(*own, color) << 8 | position);
    (ranked.min().unwrap_or(0) & 0xff) as usize
}
