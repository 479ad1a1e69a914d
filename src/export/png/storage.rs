//! How a scene's pixels are stored in a PNG.

use std::io::Write;

use png::{BitDepth, ColorType};

use crate::color::Color;
use crate::raster::{Painter, Pixel, has_hard_edges, over, premultiplied, scaled, straight};
use crate::scene::{Item, PixelRect, Scene, Trace};

#[derive(Clone, Copy)]
pub(super) enum Storage<'a> {
    /// One colour on the background. Coverage is then the palette index, so no pixel is blended.
    Ink(&'a Trace),
    /// The same with no partly covered pixel: one bit each.
    HardInk(&'a Trace),
    Grey,
    Rgb,
    Rgba,
}

impl<'a> Storage<'a> {
    pub fn smallest_for(scene: &'a Scene) -> Self {
        match &scene.items[..] {
            [Item::Trace(trace)]
                if trace.pen().ramp.is_flat() && trace.bounds() == scene.canvas =>
            {
                if has_hard_edges(trace) { Self::HardInk(trace) } else { Self::Ink(trace) }
            }
            _ if !scene.background.is_opaque() => Self::Rgba,
            _ if scene.all_colors(Color::is_grey) => Self::Grey,
            _ => Self::Rgb,
        }
    }

    pub fn row_bytes(self, width: usize) -> usize {
        match self {
            Self::HardInk(_) => width.div_ceil(8),
            Self::Ink(_) | Self::Grey => width,
            Self::Rgb => 3 * width,
            Self::Rgba => 4 * width,
        }
    }

    /// A line in one colour repeats so exactly that it compresses as well without a filter.
    pub fn is_filtered(self) -> bool {
        !matches!(self, Self::Ink(_) | Self::HardInk(_))
    }

    pub fn describe(self, background: Color, encoder: &mut png::Encoder<'_, impl Write>) {
        encoder.set_depth(if matches!(self, Self::HardInk(_)) {
            BitDepth::One
        } else {
            BitDepth::Eight
        });
        let (trace, step) = match self {
            Self::Grey => return encoder.set_color(ColorType::Grayscale),
            Self::Rgb => return encoder.set_color(ColorType::Rgb),
            Self::Rgba => return encoder.set_color(ColorType::Rgba),
            Self::Ink(trace) => (trace, 1),
            Self::HardInk(trace) => (trace, u8::MAX.into()),
        };
        let (ink, paper) = (premultiplied(trace.pen().ramp.color(0.0)), premultiplied(background));
        let blends = (0..=u8::MAX)
            .step_by(step)
            .map(|coverage| straight(over(scaled(ink, coverage), paper)));
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(blends.clone().flat_map(|[r, g, b, _]| [r, g, b]).collect::<Vec<_>>());
        if !background.is_opaque() {
            encoder.set_trns(blends.map(|[.., alpha]| alpha).collect::<Vec<_>>());
        }
    }

    /// The rows of `band`, each after a byte that says it is not filtered.
    pub fn scanlines(self, scene: &Scene, band: PixelRect) -> Vec<u8> {
        let stride = 1 + self.row_bytes(band.width());
        let mut bytes = vec![0; stride * band.height()];
        let start =
            |x: i32, y: i32| (y - band.top) as usize * stride + 1 + self.row_bytes(x as usize);
        Painter::with(|painter| match self {
            Self::Ink(trace) => painter.cover(trace, band, |x, y, coverage| {
                bytes[start(x, y)..][..coverage.len()].copy_from_slice(coverage);
            }),
            Self::HardInk(trace) => {
                painter.cover(trace, band, |x, y, coverage| {
                    pack_bits(coverage, &mut bytes[start(x, y)..])
                });
            }
            _ => {
                painter.each_row(scene, band, |x, y, row| self.pack(row, &mut bytes[start(x, y)..]))
            }
        });
        bytes
    }

    fn pack(self, row: &[Pixel], bytes: &mut [u8]) {
        fn store<const N: usize>(
            row: &[Pixel],
            bytes: &mut [u8],
            channels: impl Fn(Pixel) -> [u8; N],
        ) {
            let targets = bytes.as_chunks_mut::<N>().0.iter_mut();
            targets.zip(row).for_each(|(target, pixel)| *target = channels(*pixel));
        }
        match self {
            Self::Grey => store(row, bytes, |[grey, ..]| [grey]),
            Self::Rgb => {
                let (fours, rest) = row.as_chunks::<4>();
                let targets = bytes.as_chunks_mut::<12>().0.iter_mut();
                targets.zip(fours).for_each(|(target, pixels)| *target = without_alpha(pixels));
                store(rest, &mut bytes[12 * fours.len()..], |[r, g, b, _]| [r, g, b]);
            }
            _ => store(row, bytes, straight),
        }
    }
}

/// By whole words, which is several times quicker than by bytes.
#[inline]
fn without_alpha(pixels: &[Pixel; 4]) -> [u8; 12] {
    let rgb = |at: usize| u128::from(u32::from_le_bytes(pixels[at]) & 0xff_ffff) << (24 * at);
    let [bytes @ .., _, _, _, _] = (rgb(0) | rgb(1) | rgb(2) | rgb(3)).to_le_bytes();
    bytes
}

/// Packs values of 0 and 255 eight to a byte, the first in the highest bit.
fn pack_bits(coverage: &[u8], bytes: &mut [u8]) {
    // The mask keeps a different bit of each value, and the product adds them up in its top byte.
    let packed = |values: [u8; 8]| {
        ((u64::from_be_bytes(values) & 0x8040_2010_0804_0201).wrapping_mul(0x0101_0101_0101_0101)
            >> 56) as u8
    };
    let (whole, rest) = coverage.as_chunks::<8>();
    bytes.iter_mut().zip(whole).for_each(|(byte, values)| *byte = packed(*values));
    if !rest.is_empty() {
        bytes[whole.len()] = packed(std::array::from_fn(|at| rest.get(at).copied().unwrap_or(0)));
    }
}
