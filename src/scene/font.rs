//! The embedded font: text to positioned glyphs, and glyphs to outlines.

use std::sync::LazyLock;

use kurbo::BezPath;
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};

/// Glyph positions and outlines are given on an em square of this size, with y downwards.
pub(crate) const UNITS_PER_EM: f64 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    fn font_file(self) -> &'static [u8] {
        match self {
            Self::Regular => notosans::REGULAR_TTF,
            Self::Bold => notosans::BOLD_TTF,
        }
    }

    fn shaping_font(self) -> &'static harfrust::Font {
        static FONTS: LazyLock<[harfrust::Font; 2]> = LazyLock::new(|| {
            [Weight::Regular, Weight::Bold].map(|weight| {
                harfrust::Font::new(weight.font_file(), 0).expect("the embedded font is valid")
            })
        });
        &FONTS[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    weight: Weight,
    id: u32,
}

impl Glyph {
    /// The outline around the glyph's origin on the baseline; empty for a space.
    pub fn outline(self) -> BezPath {
        let mut pen = FlippingPen(BezPath::new());
        let font = skrifa::FontRef::new(self.weight.font_file());
        if let Some(glyph) = font.ok().and_then(|font| font.outline_glyphs().get(self.id.into())) {
            let size = Size::new(UNITS_PER_EM as f32);
            let drawn = glyph.draw(DrawSettings::unhinted(size, LocationRef::default()), &mut pen);
            debug_assert!(drawn.is_ok(), "the embedded font is valid");
        }
        pen.0
    }
}

/// One line of text, shaped. Every format draws these glyphs, so all formats agree.
#[derive(Debug, PartialEq)]
pub(crate) struct TextRun {
    pub text: String,
    pub glyphs: Vec<(Glyph, [i32; 2])>,
    pub advance: f64,
    /// The characters that the font lacks. They are drawn as empty boxes.
    pub missing: Vec<char>,
}

impl TextRun {
    pub fn new(text: &str, weight: Weight) -> Self {
        let font = harfrust::ShaperFont::new(weight.shaping_font()).with_scale(UNITS_PER_EM as i32);
        let mut buffer = harfrust::Buffer::new();
        buffer.push_str(text);
        // The font has no right-to-left script, and one such letter would turn the whole line round.
        buffer.set_direction(harfrust::Direction::LeftToRight);
        buffer.guess_segment_properties();
        let mut run =
            Self { text: text.to_owned(), glyphs: Vec::new(), advance: 0.0, missing: Vec::new() };
        if harfrust::shape(&font, &mut buffer, harfrust::ShapeOptions::new()).is_err() {
            run.missing.extend(text.chars());
            return run;
        }
        let mut x = 0;
        for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            if info.glyph_id == 0 {
                let rest = text.get(info.cluster as usize..).unwrap_or_default();
                let lacking = |letter: &char| font.nominal_glyph((*letter).into()).is_none();
                run.missing.extend(rest.chars().find(lacking));
            }
            let glyph = Glyph { weight, id: info.glyph_id };
            run.glyphs.push((glyph, [x + place.x_offset, -place.y_offset]));
            x += place.x_advance;
        }
        run.advance = x.into();
        run
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_right_to_left_letter_leaves_the_rest_in_order() {
        let glyphs = |text: &str| -> Vec<Glyph> {
            TextRun::new(text, Weight::Bold).glyphs.into_iter().map(|(glyph, _)| glyph).collect()
        };
        assert_eq!(glyphs("א Level 12 (hard)")[1..], glyphs(" Level 12 (hard)"));
    }
}
