//! A trace as paths of one colour each. Neither SVG nor PDF has a gradient along a path.

use kurbo::{BezPath, Line, ParamCurve, PathEl, PathSeg, Point};

use super::{Spot, Trace, quarter_circle, turns_at};
use crate::color::Color;

/// Viewers slow down badly on very long paths.
const LONGEST_STRAND: usize = 2_000;

/// A cut shows as a bead in a translucent line, so it is made only to keep a path well under the
/// 10 MB that libxml2 reads.
const LONGEST_TRANSLUCENT_STRAND: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cap {
    Butt,
    Round,
    Square,
}

impl Trace {
    /// Caps overlap, which hides the seams between strands; translucent ones would show as beads.
    pub fn cap(&self) -> Cap {
        let ramp = &self.pen().ramp;
        match self.pen().radius {
            _ if !ramp.is_flat() && !ramp.colors().iter().all(|color| color.is_opaque()) => {
                Cap::Butt
            }
            Some(_) => Cap::Round,
            None => Cap::Square,
        }
    }

    /// Calls `emit` with each strand, from the start of the trace to its end.
    pub fn each_strand(&self, emit: impl FnMut(Color, &BezPath)) {
        each_strand(self, emit);
    }
}

#[derive(Clone, Copy)]
struct Vertex {
    at: Point,
    share: f64,
}

impl Vertex {
    fn toward(self, other: Self, distance: f64) -> Self {
        let part = distance / self.at.distance(other.at).max(f64::MIN_POSITIVE);
        Self {
            at: self.at.lerp(other.at, part),
            share: self.share + (other.share - self.share) * part,
        }
    }
}

fn each_strand(trace: &Trace, emit: impl FnMut(Color, &BezPath)) {
    let hook = trace.hook();
    let (start, end) = (trace.start(), hook.map_or(trace.end(), |hook| hook.start));
    let vertex = |spot: Spot| Vertex { at: trace.point_at(spot), share: trace.share_at(spot) };
    let mut strand = StrandBuilder {
        trace,
        emit,
        path: BezPath::new(),
        level: 0,
        pen: vertex(start),
        corner: None,
    };
    let (path, inner) = (trace.path(), start.index + 1..end.index + u64::from(end.fraction > 0.0));
    path.each_cell(&path.whole_window(), &inner, |index, cell| {
        strand.head_for(Vertex { at: trace.centre(cell), share: trace.share(index) });
    });
    strand.head_for(vertex(end));
    strand.line_to(vertex(end));
    if let Some(hook) = hook {
        let vertex = hook.centre + (hook.incoming - hook.outgoing) * hook.radius;
        let arc = quarter_circle(strand.pen.at, vertex, vertex + hook.outgoing * hook.radius);
        let turned = hook.angle / std::f64::consts::FRAC_PI_2;
        strand.add(arc.subsegment(0.0..turned), trace.share_at(trace.end()));
    }
    strand.flush();
}

/// Rounds the corners between vertices and cuts the line wherever its colour changes.
struct StrandBuilder<'a, F> {
    trace: &'a Trace,
    emit: F,
    path: BezPath,
    level: u8,
    /// The end of what has been added.
    pen: Vertex,
    /// The vertex ahead of the pen, which may turn out to be a corner.
    corner: Option<Vertex>,
}

impl<F: FnMut(Color, &BezPath)> StrandBuilder<'_, F> {
    fn head_for(&mut self, next: Vertex) {
        let Some(corner) = self.corner.replace(next) else { return };
        let turns = turns_at(self.pen.at, corner.at, next.at);
        match self.trace.pen().radius {
            Some(radius) if turns && radius > 0.0 => {
                self.line_to(corner.toward(self.pen, radius));
                let after = corner.toward(next, radius);
                self.add(quarter_circle(self.pen.at, corner.at, after.at), after.share);
            }
            // In a cluster steps differ in length, so colour is not even along a straight run.
            _ if turns || self.trace.is_clustered() => self.line_to(corner),
            _ => {}
        }
    }

    fn line_to(&mut self, end: Vertex) {
        self.add(Line::new(self.pen.at, end.at).into(), end.share);
    }

    fn add(&mut self, segment: PathSeg, end_share: f64) {
        let ramp = &self.trace.pen().ramp;
        let (from, steps) = (self.pen.share, (ramp.colors().len() - 1) as f64);
        let (first, last) = (ramp.level(from), ramp.level(end_share));
        let longest =
            if ramp.color(from).is_opaque() { LONGEST_STRAND } else { LONGEST_TRANSLUCENT_STRAND };
        let mut done = 0.0;
        for level in first..=last.max(first) {
            let boundary = (f64::from(level) + 0.5) / steps;
            let until = if level >= last { 1.0 } else { (boundary - from) / (end_share - from) };
            let piece = segment.subsegment(done..until);
            let is_long = self.path.elements().len() > longest;
            // A cut exactly on a sharp corner would lose its mitre, but the caps fill it in.
            if level != self.level || is_long {
                self.flush();
            }
            if self.path.elements().is_empty() {
                self.path.push(PathEl::MoveTo(piece.start()));
            }
            self.path.push(piece.as_path_el());
            (self.level, done) = (level, until);
        }
        self.pen = Vertex { at: segment.end(), share: end_share };
    }

    fn flush(&mut self) {
        if !self.path.elements().is_empty() {
            (self.emit)(self.trace.pen().ramp.colors()[usize::from(self.level)], &self.path);
            self.path.truncate(0);
        }
    }
}
