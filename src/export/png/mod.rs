//! PNG and APNG. The `png` crate frames the chunks; rows are compressed here, in parallel.

mod animation;
mod filter;
mod storage;

use std::io::{self, Write};

use png::chunk::IDAT;
use rayon::prelude::*;
use zlib_rs::adler32::{adler32, adler32_combine};

pub(super) use animation::{HIGHEST_FPS, write_animation};

use super::deflate::{self, Effort};
use super::encoder_input::EncoderInput;
use crate::scene::{PixelRect, Reel};
use filter::filter;
use storage::Storage;

/// A band of about this many bytes is compressed by itself.
const BAND_BYTES: usize = 1 << 20;
const BAND_ROWS: std::ops::RangeInclusive<usize> = 32..=512;

/// Bands are worked on side by side, as many as make up this many bytes.
const BATCH_BYTES: usize = 32 << 20;

/// A batch, and what it is compressed to.
pub(super) const PEAK_BYTES: u64 = (BATCH_BYTES + BATCH_BYTES / 4) as u64;

const METRES_PER_INCH: f64 = 0.0254;

/// Pictures this small come in thousands, and more effort would save a few hundred bytes on each.
const SMALL_BYTES: usize = 128 << 10;

/// A band with more bytes than this to each edge is mostly flat, and small at any effort.
const SPARSE_BYTES_PER_EDGE: usize = 32;

pub(super) fn write_still(
    EncoderInput { reel, frames, out, progress }: EncoderInput,
) -> io::Result<()> {
    let scene = &reel.scene(frames[0].moment);
    let storage = Storage::smallest_for(scene);
    let mut encoder = encoder_for(reel, out);
    storage.describe(scene.background, &mut encoder);
    let mut png = encoder.write_header().map_err(as_io)?;

    let stride = 1 + storage.row_bytes(scene.canvas.width());
    let rows = (BAND_BYTES / stride).clamp(*BAND_ROWS.start(), *BAND_ROWS.end());
    let bands: Vec<PixelRect> = scene.canvas.bands(rows).collect();
    let is_small = stride * scene.canvas.height() < SMALL_BYTES;
    let compress = |band: &PixelRect| {
        let mut bytes = storage.scanlines(scene, *band);
        let edges = storage.is_filtered().then(|| filter(&mut bytes, stride, storage.row_bytes(1)));
        let is_sparse = edges.is_some_and(|edges| edges < bytes.len() / SPARSE_BYTES_PER_EDGE);
        let effort = if is_small || is_sparse { Effort::QUICK } else { Effort::BALANCED };
        let is_last = band.bottom == scene.canvas.bottom;
        (deflate::piece(&bytes, is_last, effort), adler32(1, &bytes), bytes.len())
    };
    let (mut stream, mut checksum) = (deflate::ZLIB_HEADER.to_vec(), 1);
    for batch in bands.chunks((BATCH_BYTES / (rows * stride)).clamp(1, 32)) {
        progress.report(batch[0].top as u64, scene.canvas.height() as u64)?;
        for (piece, own_checksum, length) in batch.par_iter().map(compress).collect::<Vec<_>>() {
            checksum = adler32_combine(checksum, own_checksum, length as u64);
            stream.extend(piece);
            // Chunks are cut by size alone, so that they do not depend on the batches.
            if stream.len() >= BAND_BYTES {
                png.write_chunk(IDAT, &std::mem::take(&mut stream)).map_err(as_io)?;
            }
        }
    }
    stream.extend(checksum.to_be_bytes());
    png.write_chunk(IDAT, &stream).map_err(as_io)?;
    png.finish().map_err(as_io)
}

fn encoder_for<'a>(
    reel: &Reel,
    out: &'a mut dyn Write,
) -> png::Encoder<'static, &'a mut dyn Write> {
    let mut encoder =
        png::Encoder::new(out, reel.canvas.width() as u32, reel.canvas.height() as u32);
    encoder.set_pixel_dims(reel.dpi.map(|dpi| {
        let per_metre = (f64::from(dpi) / METRES_PER_INCH).round() as u32;
        png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }
    }));
    encoder
}

fn as_io(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(cause) => cause,
        other => io::Error::other(other),
    }
}
