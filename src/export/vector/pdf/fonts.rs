//! The fonts of a document, each cut down to the glyphs that it shows.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use skrifa::instance::{LocationRef, Size};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use super::file::File;
use crate::error::{Error, Result};
use crate::scene::{Font, TextRun, UNITS_PER_EM};

/// A code is the number of a glyph in the subset.
const IDENTITY: SystemInfo<'static> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The format requires a stem width, which only a viewer that replaces the font would use.
const STEM_WIDTH: f32 = 80.0;
const LONGEST_NAME: usize = 60;

/// In the order of their first use.
#[derive(Default)]
pub(super) struct Fonts(Vec<Subset>);

struct Subset {
    font: Font,
    id: Ref,
    glyphs: GlyphRemapper,
    /// By code.
    widths: BTreeMap<u16, i32>,
    meanings: BTreeMap<u16, String>,
}

pub(super) struct Encoded {
    pub codes: Vec<Code>,
    /// A glyph has one meaning in a document. The empty box, or an accent set by itself, may
    /// not have the one that this text needs.
    pub spells_its_text: bool,
}

/// A glyph in its place, in font units.
pub(super) struct Code {
    pub font: Ref,
    pub id: u16,
    pub at: [i32; 2],
    pub width: i32,
}

impl Fonts {
    pub fn encode(&mut self, run: &TextRun, file: &mut File) -> Encoded {
        let (mut codes, mut spelled) = (Vec::new(), String::new());
        for (index, (glyph, at)) in run.glyphs.iter().enumerate() {
            let subset = self.subset(&glyph.font, file);
            let id = subset.glyphs.remap(glyph.id);
            let width = *subset.widths.entry(id).or_insert_with(|| glyph.advance().round() as i32);
            let meaning = run.source_of(index);
            if id != 0 && !meaning.is_empty() {
                subset.meanings.entry(id).or_insert_with(|| meaning.to_owned());
            }
            spelled += subset.meanings.get(&id).map_or("\u{fffd}", String::as_str);
            codes.push(Code { font: subset.id, id, at: *at, width });
        }
        Encoded { codes, spells_its_text: spelled == run.text }
    }

    fn subset(&mut self, font: &Font, file: &mut File) -> &mut Subset {
        let at = self.0.iter().position(|subset| subset.font == *font).unwrap_or_else(|| {
            self.0.push(Subset {
                font: font.clone(),
                id: file.reserve(),
                glyphs: GlyphRemapper::new(),
                widths: BTreeMap::new(),
                meanings: BTreeMap::new(),
            });
            self.0.len() - 1
        });
        &mut self.0[at]
    }

    pub fn embed(&self, file: &mut File) -> Result<()> {
        self.0.iter().try_for_each(|subset| subset.embed(file))
    }
}

impl Subset {
    fn embed(&self, file: &mut File) -> Result<()> {
        let program = subsetter::subset(self.font.bytes(), 0, &self.glyphs).map_err(|fault| {
            Error::input(format!("the font is damaged, and cannot go into a PDF: {fault}"))
        })?;
        let name = self.name(&program);
        let name = Name(name.as_bytes());
        // PDF 1.4 takes PostScript outlines without the OpenType file around them.
        let cff = FontRef::new(&program).ok().and_then(|font| font.table_data(Tag::new(b"CFF ")));
        let stream = match cff {
            Some(table) => file.add_stream(table.as_bytes(), |stream| {
                stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
            }),
            None => file.add_stream(&program, |stream| {
                stream.pair(Name(b"Length1"), program.len() as i32);
            }),
        };
        let descriptor = self.descriptor(name, stream, cff.is_some(), file);
        let glyphs = file.add(|chunk, id| {
            let mut font = chunk.cid_font(id);
            font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
            match cff {
                Some(_) => font.subtype(CidFontType::Type0),
                None => {
                    font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"))
                }
            };
            let width = |id| self.widths.get(&id).map_or(0.0, |width| *width as f32);
            font.widths().consecutive(0, (0..self.glyphs.num_gids()).map(width));
        });
        let mut meanings = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.meanings.iter().for_each(|(id, text)| meanings.pair_with_multiple(*id, text.chars()));
        let meanings = file.add_stream(&meanings.finish(), |_| {});
        file.put(self.id, |chunk, id| {
            let mut font = chunk.type0_font(id);
            font.base_font(name).encoding_predefined(Name(b"Identity-H"));
            font.descendant_font(glyphs).to_unicode(meanings);
        });
        Ok(())
    }

    fn descriptor(&self, name: Name<'_>, program: Ref, is_cff: bool, file: &mut File) -> Ref {
        let size = Size::new(UNITS_PER_EM as f32);
        let metrics = self.font.tables().metrics(size, LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        file.add(|chunk, id| {
            let mut font = chunk.font_descriptor(id);
            font.name(name).flags(FontFlags::SYMBOLIC).stem_v(STEM_WIDTH);
            font.bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max));
            font.italic_angle(metrics.italic_angle).ascent(metrics.ascent).descent(metrics.descent);
            font.cap_height(metrics.cap_height.unwrap_or(metrics.ascent));
            if is_cff {
                font.font_file3(program)
            } else {
                font.font_file2(program)
            };
        })
    }

    /// Six capitals tell this subset from others of the same font, as LaTeX needs when it includes
    /// several figures.
    fn name(&self, program: &[u8]) -> String {
        let sum = zlib_rs::crc32::crc32(0, program);
        let tag = (0..6).map(|place| char::from(b'A' + (sum / 26_u32.pow(place) % 26) as u8));
        let own =
            self.font.tables().localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let own = own.map_or("Font".to_owned(), |name| name.to_string());
        let own = own.chars().filter(|letter| letter.is_ascii_alphanumeric() || *letter == '-');
        tag.chain(['+']).chain(own.take(LONGEST_NAME)).collect()
    }
}
