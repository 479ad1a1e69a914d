//! GIF: one palette, the first frame whole, then only what changes.

mod lzw;
mod masking;
mod palette;
mod samples;

use std::borrow::Cow;
use std::io::{self};
use std::time::Duration;

use gif::{DisposalMethod, Repeat};
use rayon::prelude::*;

use super::encoder_input::EncoderInput;
use super::frame_batches::each_batch;
use super::patches::{Patch, Screen, changed, never_empty};
use crate::scene::{Frame, PixelRect};
use palette::{CLEAR, Palette};

/// Browsers play a frame of 10 ms or less as 100 ms, and GIF counts in steps of 10 ms.
pub(super) const HIGHEST_FPS: u32 = 50;

/// A frame that is ready to be compressed.
struct Staged {
    index: usize,
    rect: PixelRect,
    patches: Vec<Patch<u8>>,
    /// Whether the viewer clears the rectangle before the next frame.
    is_wiped: bool,
}

pub(super) fn write(EncoderInput { reel, frames, out, progress }: EncoderInput) -> io::Result<()> {
    let palette = Palette::fit(samples::gather(reel, frames));
    let (width, height) = (reel.canvas.width() as u16, reel.canvas.height() as u16);
    let mut encoder = gif::Encoder::new(out, width, height, &palette.table()).map_err(as_io)?;
    match reel.timing.map(|timing| timing.plays) {
        Some(None) => encoder.set_repeat(Repeat::Infinite).map_err(as_io)?,
        Some(Some(plays @ 2..)) => {
            encoder.set_repeat(Repeat::Finite((plays - 1) as u16)).map_err(as_io)?
        }
        _ => {}
    }
    let is_opaque = reel.background.is_opaque();
    let mut emit = |staged: Vec<Staged>| {
        let stored: Vec<_> =
            staged.into_par_iter().map(|staged| store(staged, frames, is_opaque)).collect();
        stored
            .iter()
            .try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))
            .map_err(as_io)
    };
    let mut screen = Screen::new(reel.canvas, CLEAR);
    let mut waiting = None;
    let convert = |row: &[_], indices: &mut [u8]| palette.map(row, indices);
    each_batch(reel, frames, progress, convert, |batch| {
        let stage = |(index, mut patches): (usize, Vec<Patch<u8>>)| {
            screen.remember(&mut patches);
            if !is_opaque {
                return stage_over_clear(&mut screen, &mut waiting, index, &patches);
            }
            screen.apply(&patches);
            Some(Staged { index, rect: changed(&patches), patches, is_wiped: false })
        };
        emit(batch.into_iter().filter_map(stage).collect())
    })?;
    // The last frame wipes the screen, or it would show through the first when the GIF loops.
    emit(
        waiting.map(|(index, _)| copied(&screen, index, reel.canvas, true)).into_iter().collect(),
    )?;
    encoder.into_inner().map(drop).map_err(as_io)
}

/// A clear pixel in a frame means "unchanged", so only the frame before can erase one, by having
/// its rectangle wiped. Each frame therefore waits for the next, and this returns the one before.
fn stage_over_clear(
    screen: &mut Screen<u8>,
    waiting: &mut Option<(usize, PixelRect)>,
    index: usize,
    patches: &[Patch<u8>],
) -> Option<Staged> {
    let erased =
        PixelRect::around(patches.iter().map(|patch| patch.bounds_where(|_, new| *new == CLEAR)));
    let before =
        waiting.map(|(index, rect)| copied(screen, index, rect.union(erased), !erased.is_empty()));
    let repainted = match &before {
        None => screen.rect,
        Some(before) if before.is_wiped => before.rect.union(changed(patches)),
        Some(_) => changed(patches),
    };
    screen.apply(patches);
    *waiting = Some((index, repainted));
    before
}

fn copied(screen: &Screen<u8>, index: usize, rect: PixelRect, is_wiped: bool) -> Staged {
    let patch = Patch { rect, new: screen.crop(rect), old: vec![CLEAR; rect.area()] };
    Staged { index, rect, patches: vec![patch], is_wiped }
}

fn store(staged: Staged, frames: &[Frame], is_opaque: bool) -> gif::Frame<'static> {
    let rect = never_empty(staged.rect);
    let centiseconds = |time: Duration| (time.as_micros() + 5_000) / 10_000;
    let start = staged.index.checked_sub(1).map_or(0, |before| centiseconds(frames[before].until));
    let delay = centiseconds(frames[staged.index].until) - start;
    gif::Frame {
        delay: delay.max(centiseconds(Duration::from_secs(1) / HIGHEST_FPS)) as u16,
        dispose: if staged.is_wiped { DisposalMethod::Background } else { DisposalMethod::Keep },
        // Without it on the first frame, viewers know that the whole GIF is opaque.
        transparent: (staged.index > 0 || !is_opaque).then_some(CLEAR),
        left: rect.left as u16,
        top: rect.top as u16,
        width: rect.width() as u16,
        height: rect.height() as u16,
        buffer: Cow::Owned(masking::compressed(rect, &staged.patches)),
        ..gif::Frame::default()
    }
}

fn as_io(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(cause) => cause,
        other => io::Error::other(other),
    }
}
