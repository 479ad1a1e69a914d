//! A picture as video encoders take it: planes of BT.709 luma and chroma, with one chroma sample
//! at the centre of each 2 × 2 pixels.

use super::patches::Screen;
use crate::raster::Pixel;
use crate::scene::PixelRect;

/// The weights of red, green and blue in 65,536ths, and the value of black. Luma goes up to 235,
/// and chroma from 16 to 240.
const LUMA: ([i32; 3], i32) = ([11_966, 40_254, 4_064], 16);
const BLUE_CHROMA: ([i32; 3], i32) = ([-6_596, -22_188, 28_784], 128);
const RED_CHROMA: ([i32; 3], i32) = ([28_784, -26_145, -2_639], 128);

/// ffmpeg's `yuv420p`, or with alpha its `yuva420p`.
pub(super) struct Planes {
    pub bytes: Vec<u8>,
}

impl Planes {
    /// The screen's sides must be even.
    pub fn new(screen: &Screen<Pixel>, has_alpha: bool) -> Self {
        let area = screen.rect.area();
        let mut planes = Self { bytes: vec![0; area + area / 2 + usize::from(has_alpha) * area] };
        planes.update(screen, screen.rect);
        planes
    }

    /// Converts the part of `screen` that has changed.
    pub fn update(&mut self, screen: &Screen<Pixel>, changed: PixelRect) {
        let (canvas, area) = (screen.rect, screen.rect.area());
        let (luma, rest) = self.bytes.split_at_mut(area);
        let (chroma, alpha) = rest.split_at_mut(area / 2);
        let (blue, red) = chroma.split_at_mut(area / 4);
        let halved = PixelRect::new(0..canvas.right / 2, 0..canvas.bottom / 2);
        let blocks = changed.left / 2..(changed.right + 1) / 2;
        for y in changed.top / 2..(changed.bottom + 1) / 2 {
            let rows = [2 * y, 2 * y + 1].map(|y| canvas.span(y, 2 * blocks.start..2 * blocks.end));
            for row in &rows {
                let pixels = &screen.pixels[row.clone()];
                for (value, pixel) in luma[row.clone()].iter_mut().zip(pixels) {
                    *value = weighed::<1>(channels(*pixel), LUMA);
                }
                let alphas = alpha.get_mut(row.clone()).unwrap_or_default();
                alphas.iter_mut().zip(pixels).for_each(|(value, pixel)| *value = pixel[3]);
            }
            let [upper, lower] = rows.map(|row| screen.pixels[row].as_chunks::<2>().0);
            let span = halved.span(y, blocks.clone());
            let targets = blue[span.clone()].iter_mut().zip(&mut red[span]);
            for ((blue, red), (&[a, b], &[c, d])) in targets.zip(upper.iter().zip(lower)) {
                let [a, b, c, d] = [channels(a), channels(b), channels(c), channels(d)];
                let sum = [0, 1, 2].map(|at| a[at] + b[at] + c[at] + d[at]);
                (*blue, *red) = (weighed::<4>(sum, BLUE_CHROMA), weighed::<4>(sum, RED_CHROMA));
            }
        }
    }
}

/// Read as one word, which lets the compiler convert several pixels at once.
#[inline]
fn channels(pixel: Pixel) -> [i32; 3] {
    let word = i32::from_le_bytes(pixel);
    [word & 0xff, word >> 8 & 0xff, word >> 16 & 0xff]
}

/// From the sum of `COUNT` pixels.
#[inline]
fn weighed<const COUNT: u32>([r, g, b]: [i32; 3], (weights, black): ([i32; 3], i32)) -> u8 {
    let shift = 16 + COUNT.ilog2();
    let total = weights[0] * r + weights[1] * g + weights[2] * b;
    ((total + (black << shift) + (1 << (shift - 1))) >> shift) as u8
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export::patches::Patch;

    #[test]
    fn colour_bars_have_the_values_of_bt_709() {
        let bars = [
            ([255, 255, 255], [235, 128, 128]),
            ([255, 255, 0], [219, 16, 138]),
            ([0, 255, 255], [188, 154, 16]),
            ([0, 255, 0], [173, 42, 26]),
            ([255, 0, 255], [78, 214, 230]),
            ([255, 0, 0], [63, 102, 240]),
            ([0, 0, 255], [32, 240, 118]),
            ([0, 0, 0], [16, 128, 128]),
        ];
        for ([red, green, blue], [y, u, v]) in bars {
            let screen = Screen::new(PixelRect::new(0..2, 0..2), [red, green, blue, 7]);
            assert_eq!(Planes::new(&screen, false).bytes, [y, y, y, y, u, v]);
            assert_eq!(Planes::new(&screen, true).bytes[6..], [7; 4]);
        }
    }

    #[test]
    fn a_chroma_sample_weighs_its_four_pixels_alike() {
        let samples = [0, 1, 2, 3].map(|at| {
            let mut screen = Screen::new(PixelRect::new(0..2, 0..2), [0, 0, 0, 255]);
            screen.pixels[at] = [0, 0, 255, 255];
            Planes::new(&screen, false).bytes[4]
        });
        assert_eq!(samples, [128 + 112 / 4; 4]);
    }

    #[test]
    fn converting_a_change_equals_converting_the_whole_screen() {
        let mut screen = Screen::new(PixelRect::new(0..10, 0..8), [200, 30, 90, 255]);
        let mut planes = Planes::new(&screen, true);
        for (columns, rows) in [(1..4, 3..5), (9..10, 7..8), (2..6, 0..2), (0..9, 1..7)] {
            let rect = PixelRect::new(columns, rows);
            let pixel = |at: usize| [37, 101, 59, 13].map(|step| (at * step + rect.area()) as u8);
            let new = (0..rect.area()).map(pixel).collect();
            screen.apply(&[Patch { rect, new, old: Vec::new() }]);
            planes.update(&screen, rect);
            assert_eq!(planes.bytes, Planes::new(&screen, true).bytes);
        }
    }
}
