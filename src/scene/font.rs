//! Fonts, and the outlines of their glyphs.

use std::collections::HashMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use kurbo::BezPath;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::NullPen;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider, Tag};

use crate::error::{Error, Result};
use crate::limits;

/// Glyph positions and outlines are given on an em square of this size, with y downwards.
pub(crate) const UNITS_PER_EM: f64 = 1000.0;

/// What OpenType allows a font's own em square to be.
const EM_SIZES: std::ops::RangeInclusive<u16> = 16..=16_384;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

/// A TrueType or OpenType font, for [`Options::font`](crate::Options::font). Clones share its
/// bytes, and only clones are equal.
///
/// ```
/// # let bytes = notosans::ITALIC_TTF.to_vec();
/// let options = gridreel::Options::new().font(gridreel::Font::from_bytes(bytes)?);
/// assert!(gridreel::Font::from_bytes(b"not a font".to_vec()).is_err());
/// # Ok::<(), gridreel::Error>(())
/// ```
#[derive(Clone)]
// A font never changes, so a panic cannot leave one half changed.
pub struct Font(Arc<AssertUnwindSafe<Face>>);

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

struct Face {
    bytes: Bytes,
    shaping: harfrust::Font,
    glyph_count: u16,
    /// Those that have been read, by glyph.
    outlines: Mutex<HashMap<u16, BezPath>>,
}

impl Font {
    /// Reads the contents of a `.ttf` or `.otf` file, or the first font of a `.ttc` collection.
    ///
    /// # Errors
    ///
    /// It is no such font, has no outlines, is damaged, or is larger than 64 MiB.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        limits::FONT_BYTES.check(bytes.len() as u64)?;
        let font = Self::parsed(Arc::new(bytes)).ok_or_else(|| {
            Error::input("this is not a TrueType or OpenType font, or it is damaged")
                .with_hint("give a .ttf, .otf or .ttc file")
        })?;
        font.check()?;
        Ok(font)
    }

    fn parsed(bytes: Bytes) -> Option<Self> {
        let glyph_count = FontRef::from_index((*bytes).as_ref(), 0).ok()?.maxp().ok()?.num_glyphs();
        let shaping = harfrust::Font::new(Arc::clone(&bytes), 0)?;
        let face = Face { bytes, shaping, glyph_count, outlines: Mutex::default() };
        Some(Self(Arc::new(AssertUnwindSafe(face))))
    }

    /// Every glyph is tried now, so that none can fail in the middle of a picture.
    fn check(&self) -> Result<()> {
        let damaged = |fault: String| Err(Error::input(format!("the font is damaged: {fault}")));
        let font = self.tables();
        let records = font.table_directory().table_records().iter();
        let mut tags = records.filter(|table| table.length() > 0).map(|table| table.tag());
        if tags.any(|tag| font.table_data(tag).is_none()) {
            return damaged("the file is cut short".into());
        }
        if [b"glyf", b"CFF "].iter().all(|tag| font.table_data(Tag::new(tag)).is_none()) {
            return Err(Error::input("the font has no TrueType or CFF outlines")
                .with_hint("bitmap fonts and variable CFF2 fonts cannot be used"));
        }
        let has_em = font.head().is_ok_and(|head| EM_SIZES.contains(&head.units_per_em()));
        let count = self.0.glyph_count;
        if !has_em || count == 0 || font.hmtx().is_err() || !font.charmap().has_map() {
            return damaged("its sizes or its map of characters cannot be read".into());
        }
        let outlines = font.outline_glyphs();
        let draws = |id: u16| {
            let glyph = outlines.get(id.into());
            glyph.is_some_and(|glyph| glyph.draw(unhinted(), &mut NullPen).is_ok())
        };
        let broken = (0..count).find(|id| !draws(*id));
        broken.map_or(Ok(()), |id| damaged(format!("glyph {id} cannot be drawn")))
    }

    pub(super) fn built_in(weight: Weight) -> &'static Self {
        static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
            [notosans::REGULAR_TTF, notosans::BOLD_TTF]
                .map(|bytes| Font::parsed(Arc::new(bytes)).expect("the embedded font is valid"))
        });
        &FONTS[weight as usize]
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        (*self.0.bytes).as_ref()
    }

    pub(crate) fn tables(&self) -> FontRef<'_> {
        FontRef::from_index(self.bytes(), 0).expect("the font was parsed when it was made")
    }

    pub(super) fn for_shaping(&self) -> &harfrust::Font {
        &self.0.shaping
    }

    /// A damaged font may name a glyph that it does not have, which gives the empty box.
    pub(super) fn glyph(&self, id: u32) -> Glyph {
        let id = u16::try_from(id).ok().filter(|id| *id < self.0.glyph_count);
        Glyph { font: self.clone(), id: id.unwrap_or(0) }
    }

    pub(super) fn has(&self, letter: char) -> bool {
        self.tables().charmap().map(letter).is_some()
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Font {}

impl Hash for Font {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Font").finish_non_exhaustive()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    pub font: Font,
    /// 0 is the empty box.
    pub id: u16,
}

impl Glyph {
    /// The outline around the glyph's origin on the baseline; empty for a space.
    pub fn outline(&self) -> BezPath {
        let mut known = self.font.0.outlines.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(self.id).or_insert_with(|| self.read_outline()).clone()
    }

    fn read_outline(&self) -> BezPath {
        let mut pen = FlippingPen(BezPath::new());
        if let Some(glyph) = self.font.tables().outline_glyphs().get(self.id.into()) {
            let drawn = glyph.draw(unhinted(), &mut pen);
            debug_assert!(drawn.is_ok(), "the font was checked");
        }
        pen.0
    }

    /// The font's own width for it, before kerning.
    pub fn advance(&self) -> f32 {
        let size = Size::new(UNITS_PER_EM as f32);
        let metrics = self.font.tables().glyph_metrics(size, LocationRef::default());
        metrics.advance_width(self.id.into()).unwrap_or(0.0)
    }
}

fn unhinted() -> DrawSettings<'static> {
    DrawSettings::unhinted(Size::new(UNITS_PER_EM as f32), LocationRef::default())
}

/// Collects an outline, turning the font's upward y downwards.
struct FlippingPen(BezPath);

fn flipped(x: f32, y: f32) -> (f64, f64) {
    (x.into(), (-y).into())
}

impl OutlinePen for FlippingPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(flipped(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(flipped(x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(flipped(cx, cy), flipped(x, y));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.curve_to(flipped(cx0, cy0), flipped(cx1, cy1), flipped(x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
