//! PDF, with one page a frame. Glyphs and sprites are forms that all pages share.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};
use std::sync::Arc;

use kurbo::{Affine, BezPath, PathEl, Point, QuadBez, Rect};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Ref, TextStr};

use super::PARTS;
use super::strands::{Cap, cap, each_strand};
use crate::color::Color;
use crate::export::Progress;
use crate::export::deflate::{Effort, zlib};
use crate::scene::{Frame, Geometry, Glyph, Item, Label, Reel, Sprite, Trace};

const POINTS_PER_INCH: f64 = 72.0;

/// Viewers snap level strokes to pixels, each by itself, which makes a line of many strands lumpy.
/// This tilt, in radians, is too small to see and stops them.
const TILT: f64 = 2e-6;

/// The resolution of a picture that states none: that of a CSS pixel.
const DEFAULT_DPI: f64 = 96.0;

pub(in crate::export) fn write_pdf(
    reel: &Reel,
    frames: &[Frame],
    out: &mut dyn Write,
    progress: &mut Progress<'_>,
) -> io::Result<()> {
    let canvas = reel.canvas.to_rect();
    let inches =
        reel.inches.unwrap_or([canvas.width(), canvas.height()].map(|side| side / DEFAULT_DPI));
    let [width, height] = inches.map(|side| side * POINTS_PER_INCH);
    let to_page =
        Affine::new([width / canvas.width(), 0.0, 0.0, -height / canvas.height(), 0.0, height]);

    let mut document = Document::new();
    let (catalog, tree, info) =
        (document.next_id.bump(), document.next_id.bump(), document.next_id.bump());
    let mut pages = Vec::new();
    for (index, frame) in frames.iter().enumerate() {
        progress.report(index as u64, frames.len() as u64)?;
        let mut sheet = Sheet::new();
        sheet.transform(to_page);
        if reel.background.alpha() > 0 {
            document.draw(&mut sheet, &[Item::area(canvas, reel.background)]);
        }
        document.draw(&mut sheet, &reel.scene(frame.moment).items);
        let (stream, resources) = (document.next_id.bump(), document.resources(&sheet));
        document
            .pdf
            .stream(stream, &zlib(&sheet.content.finish(), Effort::BALANCED))
            .filter(Filter::FlateDecode);
        for _ in 0..frame.repeats {
            let id = document.next_id.bump();
            let mut page = document.pdf.page(id);
            page.parent(tree)
                .media_box(pdf_rect(Rect::new(0.0, 0.0, width, height)))
                .contents(stream);
            page.pair(Name(b"Resources"), resources);
            pages.push(id);
        }
    }
    let mut pdf = document.pdf;
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.catalog(catalog).pages(tree).lang(TextStr(reel.language));
    pdf.document_info(info)
        .title(TextStr(&reel.title))
        .subject(TextStr(&reel.description))
        .producer(TextStr("gridreel"));
    out.write_all(&pdf.finish())
}

struct Document {
    pdf: Pdf,
    next_id: Ref,
    /// `None` for a glyph that has no outline.
    glyphs: HashMap<Glyph, Option<Ref>>,
    /// Each sprite is kept alive, so that no other can take its address.
    sprites: HashMap<*const Sprite, (Ref, Arc<Sprite>)>,
}

/// A content stream in the making, and the resources that it names.
struct Sheet {
    content: Content,
    forms: BTreeMap<String, Ref>,
    opacities: BTreeMap<String, u8>,
}

impl Document {
    fn new() -> Self {
        let mut pdf = Pdf::new();
        // Enough for transparency, and old enough that pdfTeX includes it without a warning.
        pdf.set_version(1, 4);
        Self { pdf, next_id: Ref::new(1), glyphs: HashMap::new(), sprites: HashMap::new() }
    }

    fn draw(&mut self, sheet: &mut Sheet, items: &[Item]) {
        for item in items {
            sheet.content.save_state();
            match item {
                Item::Fill(shape, color) => match shape.geometry() {
                    Geometry::Area(path) => sheet.fill(path, *color),
                    Geometry::Line { path, width } => {
                        sheet.set_pen(*width, LineCapStyle::RoundCap, LineJoinStyle::RoundJoin);
                        sheet.stroke(path, *color);
                    }
                    Geometry::Text(label) => self.label(sheet, label, *color),
                },
                Item::Sprite(sprite, offset) => {
                    let form = self.sprite_form(sprite);
                    sheet.place(form, *offset);
                }
                Item::Trace(trace) => sheet.trace(trace),
            }
            sheet.content.restore_state();
        }
    }

    fn label(&mut self, sheet: &mut Sheet, label: &Label, color: Color) {
        sheet.set_fill(color);
        sheet.transform(label.placement());
        let mut pen = [0, 0];
        for (glyph, at) in &label.run.glyphs {
            if let Some(form) = self.glyph_form(*glyph) {
                sheet.place(form, [at[0] - pen[0], at[1] - pen[1]]);
                pen = *at;
            }
        }
    }

    fn glyph_form(&mut self, glyph: Glyph) -> Option<Ref> {
        if !self.glyphs.contains_key(&glyph) {
            let (outline, mut sheet) = (glyph.outline(), Sheet::new());
            let form = (!outline.is_empty()).then(|| {
                sheet.path(&outline).fill_nonzero();
                // A margin keeps the form's clip from cutting into antialiased edges.
                self.form(sheet, outline.control_box().inflate(200.0, 200.0))
            });
            self.glyphs.insert(glyph, form);
        }
        self.glyphs[&glyph]
    }

    fn sprite_form(&mut self, sprite: &Arc<Sprite>) -> Ref {
        if let Some((form, _)) = self.sprites.get(&Arc::as_ptr(sprite)) {
            return *form;
        }
        let mut sheet = Sheet::new();
        self.draw(&mut sheet, sprite.items());
        let form = self.form(sheet, sprite.bounds().to_rect().inflate(4.0, 4.0));
        self.sprites.insert(Arc::as_ptr(sprite), (form, Arc::clone(sprite)));
        form
    }

    fn form(&mut self, sheet: Sheet, bounds: Rect) -> Ref {
        let id = self.next_id.bump();
        let names_nothing = sheet.forms.is_empty() && sheet.opacities.is_empty();
        let resources = (!names_nothing).then(|| self.resources(&sheet));
        let stream = zlib(&sheet.content.finish(), Effort::BALANCED);
        let mut form = self.pdf.form_xobject(id, &stream);
        form.bbox(pdf_rect(bounds)).filter(Filter::FlateDecode);
        match resources {
            Some(resources) => _ = form.pair(Name(b"Resources"), resources),
            None => form.resources().finish(),
        }
        id
    }

    fn resources(&mut self, sheet: &Sheet) -> Ref {
        let id = self.next_id.bump();
        let mut resources = self.pdf.indirect(id).start::<pdf_writer::writers::Resources>();
        resources
            .x_objects()
            .pairs(sheet.forms.iter().map(|(name, form)| (Name(name.as_bytes()), *form)));
        let mut states = resources.ext_g_states();
        for (name, alpha) in &sheet.opacities {
            let opacity = f32::from(*alpha) / 255.0;
            states
                .insert(Name(name.as_bytes()))
                .dict()
                .pair(Name(b"ca"), opacity)
                .pair(Name(b"CA"), opacity);
        }
        id
    }
}

impl Sheet {
    fn new() -> Self {
        Self { content: Content::new(), forms: BTreeMap::new(), opacities: BTreeMap::new() }
    }

    fn transform(&mut self, transform: Affine) {
        self.content.transform(transform.as_coeffs().map(|value| value as f32));
    }

    /// Moves the origin by `offset` and draws `form` there.
    fn place(&mut self, form: Ref, [x, y]: [i32; 2]) {
        let name = format!("X{}", form.get());
        self.transform(Affine::translate((f64::from(x), f64::from(y))));
        self.content.x_object(Name(name.as_bytes()));
        self.forms.insert(name, form);
    }

    fn set_opacity(&mut self, color: Color) {
        let name = format!("A{}", color.alpha());
        self.content.set_parameters(Name(name.as_bytes()));
        self.opacities.insert(name, color.alpha());
    }

    fn set_fill(&mut self, color: Color) {
        let [red, green, blue] = channels(color);
        self.content.set_fill_rgb(red, green, blue);
        if !color.is_opaque() {
            self.set_opacity(color);
        }
    }

    fn fill(&mut self, path: &BezPath, color: Color) {
        if !path.is_empty() {
            self.set_fill(color);
            self.path(path).fill_nonzero();
        }
    }

    fn set_pen(&mut self, width: f64, cap: LineCapStyle, join: LineJoinStyle) {
        self.content.set_line_width(width as f32).set_line_cap(cap).set_line_join(join);
    }

    fn stroke(&mut self, path: &BezPath, color: Color) {
        let [red, green, blue] = channels(color);
        self.content.set_stroke_rgb(red, green, blue);
        // An earlier strand of the same trace may have left another opacity.
        if !color.is_opaque() || !self.opacities.is_empty() {
            self.set_opacity(color);
        }
        if !path.is_empty() {
            self.path(path).stroke();
        }
    }

    fn trace(&mut self, trace: &Trace) {
        let join = if trace.pen().radius.is_some() {
            LineJoinStyle::RoundJoin
        } else {
            LineJoinStyle::MiterJoin
        };
        let cap = match cap(trace) {
            Cap::Butt => LineCapStyle::ButtCap,
            Cap::Round => LineCapStyle::RoundCap,
            Cap::Square => LineCapStyle::ProjectingSquareCap,
        };
        self.set_pen(trace.pen().width, cap, join);
        self.transform(Affine::rotate(TILT));
        each_strand(trace, |color, path| self.stroke(path, color));
    }

    fn path(&mut self, path: &BezPath) -> &mut Content {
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
    [red, green, blue].map(|channel| (f32::from(channel) / 255.0 * 1e4).round() / 1e4)
}

fn pdf_rect(rect: Rect) -> pdf_writer::Rect {
    pdf_writer::Rect::new(rect.x0 as f32, rect.y0 as f32, rect.x1 as f32, rect.y1 as f32)
}
