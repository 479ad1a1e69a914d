//! Compositing of premultiplied pixels.

use crate::color::Color;

/// Red, green, blue and alpha.
pub(crate) type Pixel = [u8; 4];

const OPAQUE: u8 = u8::MAX;

pub(crate) fn premultiplied(color: Color) -> Pixel {
    scaled(color.opaque().to_rgba(), color.alpha())
}

/// Undoes the premultiplication.
#[inline]
pub(crate) fn straight(pixel: Pixel) -> Pixel {
    match pixel {
        [.., 0 | OPAQUE] => pixel,
        [red, green, blue, alpha] => {
            let divisor = u32::from(alpha);
            let restore = |channel: u8| ((u32::from(channel) * 255 + divisor / 2) / divisor) as u8;
            [restore(red), restore(green), restore(blue), alpha]
        }
    }
}

pub(crate) fn straighten(row: &[Pixel], target: &mut [Pixel]) {
    let common_bits = row.iter().fold(u32::MAX, |bits, pixel| bits & u32::from_le_bytes(*pixel));
    if common_bits.to_le_bytes()[3] == OPAQUE {
        target.copy_from_slice(row);
    } else {
        target.iter_mut().zip(row).for_each(|(target, pixel)| *target = straight(*pixel));
    }
}

/// Every channel times `amount` / 255, rounded; two channels share each multiplication.
#[inline]
pub(crate) fn scaled(pixel: Pixel, amount: u8) -> Pixel {
    const EVEN: u32 = 0x00ff_00ff;
    let scale = |pair: u32| {
        let product = (pair & EVEN) * u32::from(amount) + 0x0080_0080;
        ((product + ((product >> 8) & EVEN)) >> 8) & EVEN
    };
    let word = u32::from_le_bytes(pixel);
    (scale(word) | (scale(word >> 8) << 8)).to_le_bytes()
}

#[inline]
pub(crate) fn over(top: Pixel, bottom: Pixel) -> Pixel {
    (u32::from_le_bytes(top) + u32::from_le_bytes(scaled(bottom, OPAQUE - top[3]))).to_le_bytes()
}

#[inline]
pub(super) fn fill(pixels: &mut [Pixel], ink: Pixel) {
    if ink[3] == OPAQUE {
        pixels.fill(ink);
    } else {
        pixels.iter_mut().for_each(|pixel| *pixel = over(ink, *pixel));
    }
}

/// Lays `ink(position)` on each pixel, in proportion to its coverage.
#[inline]
pub(super) fn shade(pixels: &mut [Pixel], coverage: &[u8], ink: impl Fn(usize) -> Pixel) {
    const STRIDE: usize = 8;
    for (chunk, (pixels, values)) in
        pixels.chunks_mut(STRIDE).zip(coverage.chunks(STRIDE)).enumerate()
    {
        if values == [0; STRIDE] {
            continue;
        }
        for (at, (pixel, &value)) in pixels.iter_mut().zip(values).enumerate() {
            match (value, ink(chunk * STRIDE + at)) {
                (0, _) => {}
                (OPAQUE, ink @ [.., OPAQUE]) => *pixel = ink,
                (_, ink) => *pixel = over(scaled(ink, value), *pixel),
            }
        }
    }
}
