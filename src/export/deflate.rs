//! Deflate, for PNG and PDF.

use std::cell::RefCell;

use zlib_rs::{Deflate, DeflateFlush, Status};

/// Deflate with a 32 KiB window.
pub(super) const ZLIB_HEADER: [u8; 2] = [0x78, 0x9c];

const WINDOW_BITS: u8 = 15;

/// A zlib level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Effort(i32);

impl Effort {
    pub const QUICK: Self = Self(2);
    pub const BALANCED: Self = Self(5);
    pub const THOROUGH: Self = Self(6);
}

/// Compresses `bytes` without reference to what came before. Pieces joined in order are one
/// deflate stream.
pub(super) fn piece(bytes: &[u8], is_last: bool, effort: Effort) -> Vec<u8> {
    // Setting a compressor up costs as much as compressing a small picture.
    thread_local!(static KEPT: RefCell<Option<(Effort, Deflate)>> = const { RefCell::new(None) });
    let kept = KEPT.take().filter(|(own, _)| *own == effort);
    let mut deflate =
        kept.map_or_else(|| Deflate::new(effort.0, false, WINDOW_BITS), |(_, kept)| kept);
    let flush = if is_last { DeflateFlush::Finish } else { DeflateFlush::SyncFlush };
    let mut out = vec![0; bytes.len() / 16 + 256];
    loop {
        let (read, written) = (deflate.total_in() as usize, deflate.total_out() as usize);
        let status = deflate.compress(&bytes[read..], &mut out[written..], flush);
        let status = status.expect("a fresh stream accepts any bytes");
        if status == Status::StreamEnd || (deflate.total_out() as usize) < out.len() {
            break;
        }
        out.resize(2 * out.len(), 0);
    }
    out.truncate(deflate.total_out() as usize);
    deflate.reset();
    KEPT.set(Some((effort, deflate)));
    out
}

/// A whole zlib stream.
pub(super) fn zlib(bytes: &[u8], effort: Effort) -> Vec<u8> {
    let checksum = zlib_rs::adler32::adler32(1, bytes).to_be_bytes();
    [&ZLIB_HEADER[..], &piece(bytes, true, effort), &checksum].concat()
}
