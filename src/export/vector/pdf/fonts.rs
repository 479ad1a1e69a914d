//! The fonts of a document, each cut down to the glyphs that it shows.

use std::collections::BTreeMap;
use std::ops::Range;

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
    glyphs: GlyphRemapper,
    /// By code.
    widths: BTreeMap<u16, i32>,
    /// The PDF fonts that share these glyphs, each with the text that its codes are copied as.
    /// There are several only where a glyph has several meanings, as a mirrored bracket does.
    readings: Vec<(Ref, BTreeMap<u16, String>)>,
}

/// A glyph in its place, in font units.
pub(super) struct Code {
    pub font: Ref,
    pub id: u16,
    pub at: [i32; 2],
    pub width: i32,
    /// The glyph's cluster, if that must be spelled out: it has the empty box, or glyphs that lie
    /// on each other, which a viewer might take in any order.
    pub spelled: Option<Range<usize>>,
}

impl Fonts {
    pub fn encode(&mut self, run: &TextRun, file: &mut File) -> Vec<Code> {
        let mut codes = Vec::with_capacity(run.glyphs.len());
        for ((glyph, at), source) in run.glyphs.iter().zip(&run.sources) {
            let subset = self.subset(&glyph.font);
            let id = subset.glyphs.remap(glyph.id);
            let width = *subset.widths.entry(id).or_insert_with(|| glyph.advance().round() as i32);
            let meaning = match &run.text[source.own.clone()] {
                _ if id == 0 => "\u{fffd}",
                // A code without a meaning would be copied as if it were a character.
                "" => "\u{200b}",
                own => own,
            };
            let is_plain = id != 0 && source.own == source.cluster;
            let spelled = (!is_plain).then(|| source.cluster.clone());
            codes.push(Code {
                font: subset.reading(id, meaning, file),
                id,
                at: *at,
                width,
                spelled,
            });
        }
        codes
    }

    fn subset(&mut self, font: &Font) -> &mut Subset {
        let at = self.0.iter().position(|subset| subset.font == *font).unwrap_or_else(|| {
            self.0.push(Subset {
                font: font.clone(),
                glyphs: GlyphRemapper::new(),
                widths: BTreeMap::new(),
                readings: Vec::new(),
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
    /// A PDF font in which `code` has this `meaning`.
    fn reading(&mut self, code: u16, meaning: &str, file: &mut File) -> Ref {
        for (font, meanings) in &mut self.readings {
            if meanings.entry(code).or_insert_with(|| meaning.to_owned()) == meaning {
                return *font;
            }
        }
        let font = file.reserve();
        self.readings.push((font, [(code, meaning.to_owned())].into()));
        font
    }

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
        for (font, meanings) in &self.readings {
            let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
            meanings.iter().for_each(|(id, text)| map.pair_with_multiple(*id, text.chars()));
            let map = file.add_stream(&map.finish(), |_| {});
            file.put(*font, |chunk, id| {
                let mut font = chunk.type0_font(id);
                font.base_font(name).encoding_predefined(Name(b"Identity-H"));
                font.descendant_font(glyphs).to_unicode(map);
            });
        }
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
