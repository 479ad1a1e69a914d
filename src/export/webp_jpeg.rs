//! Whole pictures in memory, and the formats that `image` encodes from them.

use std::io::{self};

use image::codecs::jpeg::{JpegEncoder, PixelDensity};
use image::codecs::webp::WebPEncoder;
use image::{ExtendedColorType, ImageError, RgbaImage};
use rayon::prelude::*;

use super::encoder_input::EncoderInput;
use crate::raster::{Painter, straighten};
use crate::scene::Scene;

/// High enough that thin lines and text show no ringing.
const JPEG_QUALITY: u8 = 92;

const BAND_ROWS: usize = 128;

pub(crate) fn rgba_image(scene: &Scene) -> RgbaImage {
    let canvas = scene.canvas;
    let mut image = RgbaImage::new(canvas.width() as u32, canvas.height() as u32);
    let bands: Vec<_> = canvas.bands(BAND_ROWS).collect();
    let (pixels, _) = image.as_chunks_mut::<4>();
    pixels.par_chunks_mut(BAND_ROWS * canvas.width()).zip(bands).for_each(|(pixels, band)| {
        Painter::with(|painter| {
            painter.each_row(scene, band, |x, y, row| {
                straighten(row, &mut pixels[band.span(y, x..x + row.len() as i32)]);
            });
        });
    });
    image
}

pub(super) fn write_webp(EncoderInput { reel, frames, out, .. }: EncoderInput) -> io::Result<()> {
    let image = rgba_image(&reel.scene(frames[0].moment));
    let encoder = WebPEncoder::new_lossless(out);
    encoder.encode(&image, image.width(), image.height(), ExtendedColorType::Rgba8).map_err(as_io)
}

pub(super) fn write_jpeg(EncoderInput { reel, frames, out, .. }: EncoderInput) -> io::Result<()> {
    let scene = reel.scene(frames[0].moment);
    let image = rgba_image(&Scene { background: reel.opaque_background(), ..scene });
    let mut encoder = JpegEncoder::new_with_quality(out, JPEG_QUALITY);
    if let Some(dpi) = reel.dpi.and_then(|dpi| u16::try_from(dpi).ok()) {
        encoder.set_pixel_density(PixelDensity::dpi(dpi));
    }
    encoder.encode_image(&image).map_err(as_io)
}

fn as_io(error: ImageError) -> io::Error {
    match error {
        ImageError::IoError(cause) => cause,
        other => io::Error::other(other),
    }
}
