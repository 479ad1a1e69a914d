//! Paths and colours as PDF operators.

use std::collections::BTreeMap;

use kurbo::{Affine, BezPath, PathEl, Point, QuadBez, Rect};
use pdf_writer::types::{LineCapStyle, LineJoinStyle, StructRole};
use pdf_writer::writers::Resources;
use pdf_writer::{Content, Name, Ref};

use crate::color::Color;
use crate::export::vector::PARTS;
use crate::scene::{Cap, Trace};

/// Four decimals keep all 256 levels of a channel apart.
const COLOR_PARTS: f32 = 1e4;

/// Viewers snap horizontal and vertical strokes to pixels, each by itself, which makes a line of
/// many strands lumpy. This tilt, in radians, is too small to see and stops them.
const TILT: f64 = 2e-6;

/// A content stream in the making, and the resources that it names.
pub(super) struct Stream {
    pub content: Content,
    pub names: Names,
}

/// A name has the same meaning all through a document, so equal streams draw the same.
#[derive(Default)]
pub(super) struct Names {
    forms: BTreeMap<String, Ref>,
    pub fonts: BTreeMap<String, Ref>,
    opacities: BTreeMap<String, u8>,
}

impl Names {
    pub fn write(&self, mut resources: Resources<'_>) {
        for (kind, objects) in [("XObject", &self.forms), ("Font", &self.fonts)] {
            if !objects.is_empty() {
                let pairs = objects.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
                resources.insert(Name(kind.as_bytes())).dict().pairs(pairs);
            }
        }
        if !self.opacities.is_empty() {
            let mut states = resources.ext_g_states();
            for (name, alpha) in &self.opacities {
                let opacity = f32::from(*alpha) / 255.0;
                let mut state = states.insert(Name(name.as_bytes())).dict();
                state.pair(Name(b"ca"), opacity).pair(Name(b"CA"), opacity);
            }
        }
    }
}

impl Stream {
    pub fn new() -> Self {
        Self { content: Content::new(), names: Names::default() }
    }

    pub fn transform(&mut self, transform: Affine) {
        self.content.transform(transform.as_coeffs().map(|value| value as f32));
    }

    /// Starts content with a role and a number in the structure tree, or else decoration.
    pub fn begin_marked(&mut self, mark: Option<(StructRole, i32)>) {
        let Some((role, number)) = mark else {
            self.content.begin_marked_content(Name(b"Artifact"));
            return;
        };
        self.content
            .begin_marked_content_with_properties(role.to_name())
            .properties()
            .identify(number);
    }

    pub fn place(&mut self, form: Ref) {
        let name = format!("X{}", form.get());
        self.content.x_object(Name(name.as_bytes()));
        self.names.forms.insert(name, form);
    }

    fn set_opacity(&mut self, color: Color) {
        let name = format!("A{}", color.alpha());
        self.content.set_parameters(Name(name.as_bytes()));
        self.names.opacities.insert(name, color.alpha());
    }

    pub fn set_fill(&mut self, color: Color) {
        let [red, green, blue] = channels(color);
        self.content.set_fill_rgb(red, green, blue);
        if !color.is_opaque() {
            self.set_opacity(color);
        }
    }

    pub fn fill(&mut self, path: &BezPath, color: Color) {
        if !path.is_empty() {
            self.set_fill(color);
            self.path(path).fill_nonzero();
        }
    }

    pub fn line(&mut self, path: &BezPath, width: f64, color: Color) {
        self.set_pen(width, LineCapStyle::RoundCap, LineJoinStyle::RoundJoin);
        self.stroke(path, color);
    }

    fn set_pen(&mut self, width: f64, cap: LineCapStyle, join: LineJoinStyle) {
        self.content.set_line_width(width as f32).set_line_cap(cap).set_line_join(join);
    }

    pub fn stroke(&mut self, path: &BezPath, color: Color) {
        let [red, green, blue] = channels(color);
        self.content.set_stroke_rgb(red, green, blue);
        // An earlier strand of the same trace may have left another opacity.
        if !color.is_opaque() || !self.names.opacities.is_empty() {
            self.set_opacity(color);
        }
        if !path.is_empty() {
            self.path(path).stroke();
        }
    }

    /// Sets the pen for the strands of `trace`.
    pub fn start_trace(&mut self, trace: &Trace) {
        let join = if trace.pen().radius.is_some() {
            LineJoinStyle::RoundJoin
        } else {
            LineJoinStyle::MiterJoin
        };
        let cap = match trace.cap() {
            Cap::Butt => LineCapStyle::ButtCap,
            Cap::Round => LineCapStyle::RoundCap,
            Cap::Square => LineCapStyle::ProjectingSquareCap,
        };
        self.set_pen(trace.pen().width, cap, join);
        self.transform(Affine::rotate(TILT));
    }

    pub fn path(&mut self, path: &BezPath) -> &mut Content {
        let short =
            |point: Point| [point.x, point.y].map(|value| ((value * PARTS).round() / PARTS) as f32);
        let mut here = Point::ZERO;
        for element in path {
            let mut curve = |points: [Point; 3]| {
                let [[x1, y1], [x2, y2], [x, y]] = points.map(short);
                self.content.cubic_to(x1, y1, x2, y2, x, y);
            };
            match element {
                PathEl::QuadTo(control, to) => {
                    let cubic = QuadBez::new(here, control, to).raise();
                    curve([cubic.p1, cubic.p2, to]);
                }
                PathEl::CurveTo(first, second, to) => curve([first, second, to]),
                PathEl::MoveTo(to) => _ = self.content.move_to(short(to)[0], short(to)[1]),
                PathEl::LineTo(to) => _ = self.content.line_to(short(to)[0], short(to)[1]),
                PathEl::ClosePath => _ = self.content.close_path(),
            }
            here = element.end_point().unwrap_or(here);
        }
        &mut self.content
    }
}

fn channels(color: Color) -> [f32; 3] {
    let [red, green, blue, _] = color.to_rgba();
    [red, green, blue]
        .map(|channel| (f32::from(channel) / 255.0 * COLOR_PARTS).round() / COLOR_PARTS)
}

pub(super) fn pdf_rect(rect: Rect) -> pdf_writer::Rect {
    pdf_writer::Rect::new(rect.x0 as f32, rect.y0 as f32, rect.x1 as f32, rect.y1 as f32)
}
