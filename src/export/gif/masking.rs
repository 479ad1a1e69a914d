//! A pixel that has not changed may be stored as itself or as clear. This picks one for each run.

use super::lzw::Compressor;
use super::palette::CLEAR;
use crate::export::patches::Patch;
use crate::scene::PixelRect;

/// The pixels of `rect`, clear wherever no patch lies.
pub(super) fn compressed(rect: PixelRect, patches: &[Patch<u8>]) -> Vec<u8> {
    let highest = patches.iter().filter_map(|patch| patch.new.iter().copied().max()).max();
    let mut compressor = Compressor::new(highest.unwrap_or(CLEAR));
    for y in rect.rows() {
        let mut x = rect.left;
        for patch in patches.iter().filter(|patch| patch.rect.rows().contains(&y)) {
            let columns = patch.rect.intersect(rect).columns();
            if !columns.is_empty() {
                compressor.push_run(CLEAR, (columns.start - x) as usize);
                x = columns.end;
                let span = patch.rect.span(y, columns);
                push_masked(&mut compressor, &patch.old[span.clone()], &patch.new[span]);
            }
        }
        compressor.push_run(CLEAR, (rect.right - x) as usize);
    }
    compressor.finish()
}

/// Unchanged pixels as clear, where that makes a longer run than their own colour would.
fn push_masked(compressor: &mut Compressor, old: &[u8], new: &[u8]) {
    let mut at = 0;
    while let Some(&index) = new.get(at) {
        let unchanged = common_prefix(&old[at..], &new[at..]);
        let flat = 1 + common_prefix(&new[at..], &new[at + 1..]);
        compressor.push_run(if unchanged >= flat { CLEAR } else { index }, unchanged.max(flat));
        at += unchanged.max(flat);
    }
}

/// How many bytes are the same at the start of both, compared eight at a time.
#[inline]
fn common_prefix(a: &[u8], b: &[u8]) -> usize {
    let mut length = 0;
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        match u64::from_le_bytes(*a) ^ u64::from_le_bytes(*b) {
            0 => length += 8,
            difference => return length + (difference.trailing_zeros() / u8::BITS) as usize,
        }
    }
    length + a[length..].iter().zip(&b[length..]).take_while(|(a, b)| a == b).count()
}
