//! PDF, with one page a frame. Glyphs and sprites are forms that all pages share.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use kurbo::{Affine, Rect, Shape};
use pdf_writer::{Filter, Finish, Name, Pdf, Ref, TextStr};

use super::pdf_stream::Stream;
use crate::color::Color;
use crate::export::deflate::{Effort, zlib};
use crate::export::encoder_input::EncoderInput;
use crate::scene::{Geometry, Glyph, Item, Label, Reel, Sprite};

const POINTS_PER_INCH: f64 = 72.0;

/// The resolution of a picture that states none: that of a CSS pixel.
const DEFAULT_DPI: f64 = 96.0;

/// A margin keeps a form's clip from cutting into antialiased edges: in font units, and in pixels.
const GLYPH_MARGIN: f64 = 200.0;
const SPRITE_MARGIN: f64 = 4.0;

/// The width and height in points.
pub(in crate::export) fn page_size(reel: &Reel) -> [f64; 2] {
    let pixels = [reel.canvas.width(), reel.canvas.height()];
    let inches = reel.inches.unwrap_or(pixels.map(|side| side as f64 / DEFAULT_DPI));
    inches.map(|side| side * POINTS_PER_INCH)
}

pub(in crate::export) fn write_pdf(
    EncoderInput { reel, frames, out, progress }: EncoderInput,
) -> io::Result<()> {
    let canvas = reel.canvas.to_rect();
    let [width, height] = page_size(reel);
    let to_page =
        Affine::new([width / canvas.width(), 0.0, 0.0, -height / canvas.height(), 0.0, height]);

    let mut document = Document::new();
    let (catalog, tree, info) =
        (document.next_id.bump(), document.next_id.bump(), document.next_id.bump());
    let mut pages = Vec::new();
    for (index, frame) in frames.iter().enumerate() {
        progress.report(index as u64, frames.len() as u64)?;
        let mut stream = Stream::new();
        stream.transform(to_page);
        if reel.background.alpha() > 0 {
            document.draw(&mut stream, &[Item::area(canvas, reel.background)]);
        }
        document.draw(&mut stream, &reel.scene(frame.moment).items);
        let (contents, resources) = (document.next_id.bump(), document.resources(&stream));
        document
            .pdf
            .stream(contents, &zlib(&stream.content.finish(), Effort::BALANCED))
            .filter(Filter::FlateDecode);
        for _ in 0..frame.repeats {
            let id = document.next_id.bump();
            let mut page = document.pdf.page(id);
            page.parent(tree)
                .media_box(pdf_rect(Rect::new(0.0, 0.0, width, height)))
                .contents(contents);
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

impl Document {
    fn new() -> Self {
        let mut pdf = Pdf::new();
        // Enough for transparency, and old enough that pdfTeX includes it without a warning.
        pdf.set_version(1, 4);
        Self { pdf, next_id: Ref::new(1), glyphs: HashMap::new(), sprites: HashMap::new() }
    }

    fn draw(&mut self, stream: &mut Stream, items: &[Item]) {
        for item in items {
            stream.content.save_state();
            match item {
                Item::Fill(shape, color) => match shape.geometry() {
                    Geometry::Area(path) => stream.fill(path, *color),
                    Geometry::Line { path, width } => stream.line(path, *width, *color),
                    Geometry::Text(label) => self.label(stream, label, *color),
                },
                Item::Sprite(sprite, offset) => {
                    let form = self.sprite_form(sprite);
                    stream.place(form, *offset);
                }
                Item::Trace(trace) => stream.trace(trace),
                Item::Group(group) => {
                    if let Some(clip) = group.clip {
                        stream.path(&clip.to_rect().to_path(0.0)).clip_nonzero().end_path();
                    }
                    stream.transform(group.transform);
                    self.draw(stream, &group.items);
                }
            }
            stream.content.restore_state();
        }
    }

    fn label(&mut self, stream: &mut Stream, label: &Label, color: Color) {
        stream.set_fill(color);
        stream.transform(label.placement());
        let mut pen = [0, 0];
        for (glyph, at) in &label.run.glyphs {
            if let Some(form) = self.glyph_form(*glyph) {
                stream.place(form, [at[0] - pen[0], at[1] - pen[1]]);
                pen = *at;
            }
        }
    }

    fn glyph_form(&mut self, glyph: Glyph) -> Option<Ref> {
        if !self.glyphs.contains_key(&glyph) {
            let (outline, mut stream) = (glyph.outline(), Stream::new());
            let form = (!outline.is_empty()).then(|| {
                stream.path(&outline).fill_nonzero();
                self.form(stream, outline.control_box().inflate(GLYPH_MARGIN, GLYPH_MARGIN))
            });
            self.glyphs.insert(glyph, form);
        }
        self.glyphs[&glyph]
    }

    fn sprite_form(&mut self, sprite: &Arc<Sprite>) -> Ref {
        if let Some((form, _)) = self.sprites.get(&Arc::as_ptr(sprite)) {
            return *form;
        }
        let mut stream = Stream::new();
        self.draw(&mut stream, sprite.items());
        let form =
            self.form(stream, sprite.bounds().to_rect().inflate(SPRITE_MARGIN, SPRITE_MARGIN));
        self.sprites.insert(Arc::as_ptr(sprite), (form, Arc::clone(sprite)));
        form
    }

    fn form(&mut self, stream: Stream, bounds: Rect) -> Ref {
        let id = self.next_id.bump();
        let names_nothing = stream.forms.is_empty() && stream.opacities.is_empty();
        let resources = (!names_nothing).then(|| self.resources(&stream));
        let contents = zlib(&stream.content.finish(), Effort::BALANCED);
        let mut form = self.pdf.form_xobject(id, &contents);
        form.bbox(pdf_rect(bounds)).filter(Filter::FlateDecode);
        match resources {
            Some(resources) => _ = form.pair(Name(b"Resources"), resources),
            None => form.resources().finish(),
        }
        id
    }

    fn resources(&mut self, stream: &Stream) -> Ref {
        let id = self.next_id.bump();
        let mut resources = self.pdf.indirect(id).start::<pdf_writer::writers::Resources>();
        resources
            .x_objects()
            .pairs(stream.forms.iter().map(|(name, form)| (Name(name.as_bytes()), *form)));
        let mut states = resources.ext_g_states();
        for (name, alpha) in &stream.opacities {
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

fn pdf_rect(rect: Rect) -> pdf_writer::Rect {
    pdf_writer::Rect::new(rect.x0 as f32, rect.y0 as f32, rect.x1 as f32, rect.y1 as f32)
}
