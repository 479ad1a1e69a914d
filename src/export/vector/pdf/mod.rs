//! PDF, a page at a time. Fonts, sprites and the unchanged parts of a curve are stored once.

mod about;
mod file;
mod fonts;
mod forms;
mod stream;
mod tags;
mod text;

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::{Arc, Weak};

use kurbo::{Affine, Rect, Shape};
use pdf_writer::writers::Catalog;
use pdf_writer::{Name, Ref, TextStr};

use crate::export::encoder_input::EncoderInput;
use crate::scene::{Frame, Geometry, Item, Moment, Reel, Sprite};
use about::About;
use file::File;
use fonts::Fonts;
use forms::Forms;
use stream::{Stream, pdf_rect};
use tags::{Structure, Tag};

const POINTS_PER_INCH: f64 = 72.0;

/// The resolution of a picture that states none: that of a CSS pixel.
const DEFAULT_DPI: f64 = 96.0;

/// The width and height in points.
pub(in crate::export) fn page_size(reel: &Reel) -> [f64; 2] {
    let pixels = [reel.canvas.width(), reel.canvas.height()];
    let inches = reel.inches.unwrap_or(pixels.map(|side| side as f64 / DEFAULT_DPI));
    inches.map(|side| side * POINTS_PER_INCH)
}

pub(in crate::export) fn write_pdf(input: EncoderInput) -> io::Result<()> {
    let (mut pdf, EncoderInput { reel, frames, out, progress }) = (Pdf::new(), input);
    pdf.add(EncoderInput { reel, frames, out, progress })?;
    pdf.finish(out)
}

/// A document in the making. Of a finished page it keeps only the numbers of its objects.
pub(in crate::export) struct Pdf {
    file: File,
    tree: Ref,
    pages: Vec<Ref>,
    about: About,
    structure: Structure,
    fonts: Fonts,
    forms: Forms,
    /// The weak pointer keeps any other sprite from taking the address.
    sprites: HashMap<usize, (Ref, Weak<Sprite>)>,
    /// Whether curves are stored in parts that other pages can use.
    shares_curves: bool,
}

impl Pdf {
    pub fn new() -> Self {
        let mut file = File::new();
        Self {
            tree: file.reserve(),
            structure: Structure::new(&mut file),
            file,
            pages: Vec::new(),
            about: About::default(),
            fonts: Fonts::default(),
            forms: Forms::default(),
            sprites: HashMap::new(),
            shares_curves: false,
        }
    }

    pub fn page_count(&self) -> u64 {
        self.pages.len() as u64
    }

    /// Writes a page for each frame. One that shows a named step says so in its alt text.
    pub fn add(&mut self, input: EncoderInput) -> io::Result<()> {
        let EncoderInput { reel, frames, out, progress } = input;
        self.about.add(reel);
        self.shares_curves = frames.len() > 1;
        let (steps, time) = (reel.timeline.steps(), |at: Moment| (at.beat, at.progress));
        for (index, frame) in frames.iter().enumerate() {
            progress.report(index as u64, frames.len() as u64)?;
            let at = steps.partition_point(|step| time(step.moment) < time(frame.moment));
            let alt = match steps.get(at).filter(|step| step.moment == frame.moment) {
                Some(step) => format!("{}\n{}", reel.description, step.label.name),
                None => reel.description.clone(),
            };
            self.page(reel, frame, &alt);
            self.sprites.retain(|_, (_, sprite)| sprite.strong_count() > 0);
            self.file.flush(out)?;
        }
        Ok(())
    }

    /// Writes the fonts, which are cut down to the glyphs of all pages, and ends the file.
    pub fn finish(self, out: &mut dyn Write) -> io::Result<()> {
        let Self { mut file, tree, pages, about, structure, fonts, .. } = self;
        fonts.embed(&mut file).map_err(io::Error::other)?;
        file.put(tree, |chunk, id| _ = chunk.pages(id).count(pages.len() as i32).kids(pages));
        let structure = structure.finish(&mut file);
        let catalog = file.add(|chunk, id| {
            let mut catalog = chunk.indirect(id).start::<Catalog>();
            catalog.pages(tree).lang(TextStr(about.language.unwrap_or_default()));
            catalog.pair(Name(b"StructTreeRoot"), structure);
            catalog.mark_info().marked(true);
            catalog.viewer_preferences().display_doc_title(true);
        });
        let info = file.add(|chunk, id| about.write(chunk.indirect(id).start()));
        file.finish(catalog, info, out)
    }

    fn page(&mut self, reel: &Reel, frame: &Frame, alt: &str) {
        let (canvas, [width, height]) = (reel.canvas.to_rect(), page_size(reel));
        let [across, down] = [width / canvas.width(), -height / canvas.height()];
        let mut stream = Stream::new();
        stream.transform(Affine::new([across, 0.0, 0.0, down, 0.0, height]));
        let background = [Item::area(canvas, reel.background)];
        let background = (reel.background.alpha() > 0).then_some((None, &background[..]));
        let (items, mut tags) = (reel.scene(frame.moment).items, Vec::<Tag>::new());
        let stretches = tags::tagged(&items, &reel.title, alt);
        for (tag, items) in background.into_iter().chain(stretches) {
            stream.begin_marked(tag.as_ref().map(|tag| (tag.role(), tags.len() as i32)));
            self.draw(&mut stream, items);
            stream.content.end_marked_content();
            tags.extend(tag);
        }
        let resources = self.file.add(|chunk, id| stream.names.write(chunk.indirect(id).start()));
        let contents = self.file.add_stream(&stream.content.finish(), |_| {});
        let paper = pdf_rect(Rect::new(0.0, 0.0, width, height));
        for _ in 0..frame.repeats {
            let id = self.file.reserve();
            let key = self.structure.add_page(id, &tags, reel.language, &mut self.file);
            self.file.put(id, |chunk, id| {
                let mut page = chunk.page(id);
                page.parent(self.tree).media_box(paper).contents(contents).struct_parents(key);
                page.pair(Name(b"Resources"), resources);
            });
            self.pages.push(id);
        }
    }

    fn draw(&mut self, stream: &mut Stream, items: &[Item]) {
        for item in items {
            stream.content.save_state();
            match item {
                Item::Fill(shape, color) => match shape.geometry() {
                    Geometry::Area(path) => stream.fill(path, *color),
                    Geometry::Cells(cells) => stream.fill(&cells.outline(), *color),
                    Geometry::Line { path, width } => stream.line(path, *width, *color),
                    Geometry::Text(label) => {
                        stream.text(label, *color, &self.fonts.encode(&label.run, &mut self.file));
                    }
                },
                Item::Sprite(sprite, [x, y]) => {
                    stream.transform(Affine::translate((f64::from(*x), f64::from(*y))));
                    stream.place(self.sprite_form(sprite));
                }
                Item::Trace(trace) => {
                    stream.start_trace(trace);
                    match self.shares_curves {
                        true => self.forms.trace(trace, &mut self.file, |form| stream.place(form)),
                        false => trace.each_strand(|color, path| stream.stroke(path, color)),
                    }
                }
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

    fn sprite_form(&mut self, sprite: &Arc<Sprite>) -> Ref {
        let address = Arc::as_ptr(sprite).addr();
        if let Some((form, _)) = self.sprites.get(&address) {
            return *form;
        }
        let mut stream = Stream::new();
        self.draw(&mut stream, sprite.items());
        let form = self.forms.of(stream, sprite.bounds().to_rect(), &mut self.file);
        self.sprites.insert(address, (form, Arc::downgrade(sprite)));
        form
    }
}
