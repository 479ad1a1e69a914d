//! Forms: drawings that are stored once, however many pages show them.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use kurbo::{BezPath, PathEl, Point, Rect};
use pdf_writer::{Filter, Ref};

use super::file::File;
use super::stream::{Names, Stream, pdf_rect};
use crate::color::Color;
use crate::export::deflate::{Effort, zlib};
use crate::export::vector::PARTS;
use crate::scene::Trace;

/// In pixels. It keeps a form's clip from cutting into antialiased edges.
const MARGIN: f64 = 4.0;

/// A form of a curve has about this many segments. Fewer would take more names on each page, and
/// more would be stored again as the pen moves through them.
const BUNDLE_SEGMENTS: u64 = 384;

/// Two 64-bit hashes, which stand for a drawing so that it need not be kept.
type Fingerprint = [u64; 2];

fn fingerprint(content: impl Hash) -> Fingerprint {
    let mut hasher = DefaultHasher::new();
    [(); 2].map(|()| {
        content.hash(&mut hasher);
        hasher.finish()
    })
}

#[derive(Default)]
pub(super) struct Forms(HashMap<Fingerprint, Ref>);

/// Consecutive strands of a curve.
#[derive(Default)]
struct Bundle {
    strands: Vec<(Color, BezPath)>,
    fingerprints: Vec<Fingerprint>,
}

impl Forms {
    /// The form that draws `stream`, which stays inside `bounds`.
    pub fn of(&mut self, stream: Stream, bounds: Rect, file: &mut File) -> Ref {
        let content = stream.content.finish();
        let known = self.0.entry(fingerprint(&content[..]));
        *known.or_insert_with(|| write(&content, &stream.names, bounds, file))
    }

    /// Calls `place` with the forms that make up `trace`. They inherit its pen from their page.
    pub fn trace(&mut self, trace: &Trace, file: &mut File, mut place: impl FnMut(Ref)) {
        let (mut bundle, width) = (Bundle::default(), trace.pen().width);
        trace.each_strand(|color, path| {
            let own = fingerprint((color.to_rgba(), rounded(path)));
            bundle.strands.push((color, path.clone()));
            bundle.fingerprints.push(own);
            // A strand itself decides whether it ends a bundle, so the cuts stay where they are
            // while either end of the trace moves.
            if own[0] % BUNDLE_SEGMENTS < path.elements().len() as u64 {
                place(self.bundle(std::mem::take(&mut bundle), width, file));
            }
        });
        if !bundle.strands.is_empty() {
            place(self.bundle(bundle, width, file));
        }
    }

    fn bundle(&mut self, bundle: Bundle, width: f64, file: &mut File) -> Ref {
        // The width sets the bounds, so it is part of the form.
        let known = self.0.entry(fingerprint((&bundle.fingerprints, width.to_bits())));
        *known.or_insert_with(|| {
            let mut stream = Stream::new();
            bundle.strands.iter().for_each(|(color, path)| stream.stroke(path, *color));
            let boxes = bundle.strands.iter().map(|(_, path)| path.control_box());
            let bounds = boxes.reduce(|a, b| a.union(b)).unwrap_or_default();
            write(&stream.content.finish(), &stream.names, bounds.inflate(width, width), file)
        })
    }
}

/// The path as numbers, as exact as they are written.
fn rounded(path: &BezPath) -> Vec<i32> {
    let mut numbers = Vec::with_capacity(7 * path.elements().len());
    for element in path {
        let (kind, points): (i32, &[Point]) = match element {
            PathEl::MoveTo(to) => (0, &[to]),
            PathEl::LineTo(to) => (1, &[to]),
            PathEl::QuadTo(control, to) => (2, &[control, to]),
            PathEl::CurveTo(first, second, to) => (3, &[first, second, to]),
            PathEl::ClosePath => (4, &[]),
        };
        numbers.push(kind);
        for point in points {
            numbers.extend([point.x, point.y].map(|value| (value * PARTS + 0.5) as i32));
        }
    }
    numbers
}

fn write(content: &[u8], names: &Names, bounds: Rect, file: &mut File) -> Ref {
    let packed = zlib(content, Effort::BALANCED);
    file.add(|chunk, id| {
        let mut form = chunk.form_xobject(id, &packed);
        form.bbox(pdf_rect(bounds.inflate(MARGIN, MARGIN).expand())).filter(Filter::FlateDecode);
        names.write(form.resources());
    })
}
