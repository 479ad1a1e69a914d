//! APNG: the first frame whole, then only what changes.

use std::io::{self};
use std::time::Duration;

use png::chunk::{IDAT, acTL, fcTL, fdAT};
use png::{BlendOp, DisposeOp};
use rayon::prelude::*;

use super::filter::filter;
use super::{as_io, encoder_for};
use crate::export::deflate::{self, Effort};
use crate::export::encoder_input::EncoderInput;
use crate::export::frame_batches::each_batch;
use crate::export::patches::{Patch, Screen, changed, never_empty};
use crate::raster::{Pixel, straighten};
use crate::scene::PixelRect;

/// Browsers play a frame of 10 ms or less as 100 ms, and delays here are in steps of 1 ms.
pub(in crate::export) const HIGHEST_FPS: u32 = 90;

const CLEAR: Pixel = [0; 4];

/// The pixels of one stored frame.
enum Content {
    /// Opaque changes, laid over the frame before with clear pixels between them.
    Changes(Vec<Patch<Pixel>>),
    /// A rectangle that replaces what was there.
    Replacement(Vec<Pixel>),
}

pub(in crate::export) fn write_animation(
    EncoderInput { reel, frames, out, progress }: EncoderInput,
) -> io::Result<()> {
    let mut encoder = encoder_for(reel, out);
    encoder.set_color(png::ColorType::Rgba);
    let mut png = encoder.write_header().map_err(as_io)?;
    let plays = reel.timing.and_then(|timing| timing.plays).unwrap_or(0);
    let control = [frames.len() as u32, plays].map(u32::to_be_bytes);
    png.write_chunk(acTL, control.as_flattened()).map_err(as_io)?;

    let mut screen = Screen::new(reel.canvas, CLEAR);
    let mut sequence = (0u32..).map(u32::to_be_bytes);
    each_batch(reel, frames, progress, straighten, |batch| {
        let staged: Vec<_> =
            batch.into_iter().map(|(index, patches)| stage(&mut screen, index, patches)).collect();
        let compressed = staged.into_par_iter().map(|(index, rect, content)| {
            let blend = if matches!(content, Content::Changes(_)) {
                BlendOp::Over
            } else {
                BlendOp::Source
            };
            (index, rect, blend, deflate::zlib(&scanlines(rect, content), Effort::THOROUGH))
        });
        for (index, rect, blend, data) in compressed.collect::<Vec<_>>() {
            let start = index.checked_sub(1).map_or(Duration::ZERO, |before| frames[before].until);
            let place = [rect.width() as i32, rect.height() as i32, rect.left, rect.top]
                .map(i32::to_be_bytes);
            let delay = delay(start, frames[index].until).map(u16::to_be_bytes);
            let operations = [DisposeOp::None as u8, blend as u8];
            let mut numbered = |parts: &[&[u8]]| {
                [&sequence.next().unwrap_or_default()[..], &parts.concat()].concat()
            };
            let control = numbered(&[place.as_flattened(), delay.as_flattened(), &operations]);
            png.write_chunk(fcTL, &control).map_err(as_io)?;
            match index {
                0 => png.write_chunk(IDAT, &data),
                _ => png.write_chunk(fdAT, &numbered(&[&data])),
            }
            .map_err(as_io)?;
        }
        Ok(())
    })?;
    png.finish().map_err(as_io)
}

fn stage(
    screen: &mut Screen<Pixel>,
    index: usize,
    mut patches: Vec<Patch<Pixel>>,
) -> (usize, PixelRect, Content) {
    screen.remember(&mut patches);
    screen.apply(&patches);
    let rect = if index == 0 { screen.rect } else { never_empty(changed(&patches)) };
    let lays_over = |patch: &Patch<Pixel>| {
        patch.old.iter().zip(&patch.new).all(|(old, new)| new[3] == u8::MAX || old == new)
    };
    match index > 0 && patches.iter().all(lays_over) {
        true => (index, rect, Content::Changes(patches)),
        false => (index, rect, Content::Replacement(screen.crop(rect))),
    }
}

fn scanlines(rect: PixelRect, content: Content) -> Vec<u8> {
    let stride = 1 + size_of::<Pixel>() * rect.width();
    let mut bytes = vec![0; stride * rect.height()];
    match content {
        Content::Replacement(pixels) => {
            for (line, row) in bytes.chunks_mut(stride).zip(pixels.chunks(rect.width())) {
                line[1..].copy_from_slice(row.as_flattened());
            }
        }
        Content::Changes(patches) => {
            for patch in patches {
                let part = patch.rect.intersect(rect);
                for y in part.rows().filter(|_| !part.is_empty()) {
                    let line = bytes[(y - rect.top) as usize * stride + 1..].as_chunks_mut::<4>().0;
                    let span = patch.rect.span(y, part.columns());
                    let pairs = patch.old[span.clone()].iter().zip(&patch.new[span]);
                    for (target, (old, new)) in
                        line[(part.left - rect.left) as usize..].iter_mut().zip(pairs)
                    {
                        *target = if old == new { CLEAR } else { *new };
                    }
                }
            }
        }
    }
    filter(&mut bytes, stride, size_of::<Pixel>());
    bytes
}

/// The time from `start` to `end` as a 16-bit numerator and denominator of seconds.
fn delay(start: Duration, end: Duration) -> [u16; 2] {
    let in_parts = |per_second: u16| {
        let parts = |time: Duration| (time.as_secs_f64() * f64::from(per_second)).round() as u64;
        u16::try_from(parts(end) - parts(start)).ok().map(|count| [count, per_second])
    };
    in_parts(1000).or_else(|| in_parts(100)).unwrap_or([u16::MAX, 100])
}
