//! Painting an animation in parallel, a batch of frames at a time, so that memory stays bounded.

use std::io;

use rayon::prelude::*;

use super::patches::Patch;
use super::progress::Progress;
use crate::raster::{Painter, Pixel};
use crate::scene::{Frame, PixelRect, Reel, Scene, damage};

/// A batch of frames holds about this many bytes for each thread, in pixels and paths, and has at most
/// [`BATCH_FRAMES`] frames.
const BATCH_BYTES: usize = 3 << 20;
const MOST_BATCH_BYTES: usize = 12 << 20;
const BATCH_FRAMES: usize = 128;

/// The bytes held for frames of `picture` bytes: one batch is painted while another is encoded.
/// The changes in the batches of a small animation come to about eight pictures.
pub(super) fn batch_memory(picture: u64) -> u64 {
    (2 * MOST_BATCH_BYTES as u64).min(8 * picture)
}

/// Paints what each frame changes, turning rows of pixels into `T` with `convert`, and hands
/// `consume` the frames in order, a batch at a time.
pub(super) fn each_batch<T: Copy + Default + Send>(
    reel: &Reel,
    frames: &[Frame],
    progress: &mut Progress<'_>,
    convert: impl Fn(&[Pixel], &mut [T]) + Sync,
    mut consume: impl FnMut(Vec<(usize, Vec<Patch<T>>)>) -> io::Result<()>,
) -> io::Result<()> {
    let budget = (BATCH_BYTES * rayon::current_num_threads()).min(MOST_BATCH_BYTES);
    let paint = |scene: &Scene, rect: PixelRect| {
        let mut new = vec![T::default(); rect.area()];
        Painter::with(|painter| {
            painter.each_row(scene, rect, |x, y, row| {
                convert(row, &mut new[rect.span(y, x..x + row.len() as i32)])
            });
        });
        Patch { rect, new, old: Vec::new() }
    };
    // Over a clear background an encoder may copy the whole screen for a frame.
    let pixels = |rects: &[PixelRect]| match reel.background.is_opaque() {
        true => rects.iter().map(|rect| rect.area()).sum(),
        false => reel.canvas.area(),
    };
    let mut previous = None::<Scene>;
    let scenes = frames.iter().map(|frame| reel.scene(frame.moment));
    let costed = scenes.enumerate().map(|(index, scene)| {
        let (paths, rects) = (scene.own_bytes(), damage(previous.as_ref(), &scene));
        previous = Some(scene.clone());
        (paths + pixels(&rects) * size_of::<T>(), (index, rects, scene))
    });
    let (mut waiting, mut painted) = (costed.peekable(), Vec::new());
    while let Some((mut bytes, first)) = waiting.next() {
        progress.report(first.0 as u64, frames.len() as u64)?;
        let mut batch = vec![first];
        while batch.len() < BATCH_FRAMES
            && let Some((cost, frame)) = waiting.next_if(|(cost, _)| bytes + cost <= budget)
        {
            bytes += cost;
            batch.push(frame);
        }
        let paint_batch = || {
            let frames = batch.into_par_iter();
            frames
                .map(|(index, rects, scene)| {
                    (index, rects.into_par_iter().map(|rect| paint(&scene, rect)).collect())
                })
                .collect()
        };
        let before = std::mem::take(&mut painted);
        if rayon::current_num_threads() == 1 {
            consume(before)?;
            painted = paint_batch();
        } else {
            // Part of consuming is sequential, so the next batch is painted meanwhile.
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| painted = paint_batch());
                consume(before)
            })?;
        }
    }
    consume(painted)
}
