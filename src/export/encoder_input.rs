//! What every encoder is given.

use std::io::Write;

use super::progress::Progress;
use crate::scene::{Frame, Reel};

pub(super) struct EncoderInput<'a, 'callback> {
    pub reel: &'a Reel,
    /// A format that holds one picture gets exactly one.
    pub frames: &'a [Frame],
    pub out: &'a mut dyn Write,
    pub progress: &'a mut Progress<'callback>,
}
