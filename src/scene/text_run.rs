//! Text to positioned glyphs.

use std::ops::Range;

use super::{Font, Glyph, UNITS_PER_EM, Weight};

/// One line of text, shaped. Every format draws these glyphs, so all formats agree.
#[derive(Debug, PartialEq)]
pub(crate) struct TextRun {
    pub text: String,
    pub glyphs: Vec<(Glyph, [i32; 2])>,
    /// For each glyph, where its cluster starts in the text. A cluster is a letter with its
    /// accents, or a ligature.
    clusters: Vec<usize>,
    pub advance: f64,
    /// The characters that no font has. They are drawn as empty boxes.
    pub missing: Vec<char>,
}

struct Shaped {
    glyph: Glyph,
    cluster: usize,
    place: harfrust::GlyphPosition,
}

impl TextRun {
    /// What the `chosen` font lacks comes from the built-in one.
    pub fn new(text: &str, weight: Weight, chosen: Option<&Font>) -> Self {
        let built_in = Font::built_in(weight);
        let shaped = match chosen {
            Some(font) => with_fallback(text, font, built_in),
            None => shape(text, 0..text.len(), built_in),
        };
        let (mut glyphs, mut clusters, mut missing) = (Vec::new(), Vec::new(), Vec::new());
        let mut x = 0_i32;
        for Shaped { glyph, cluster, place } in shaped {
            if glyph.id == 0 {
                missing.extend(text[cluster..].chars().find(|letter| !glyph.font.has(*letter)));
            }
            glyphs
                .push((glyph, [x.saturating_add(place.x_offset), place.y_offset.saturating_neg()]));
            clusters.push(cluster);
            x = x.saturating_add(place.x_advance);
        }
        Self { text: text.to_owned(), glyphs, clusters, advance: x.into(), missing }
    }

    /// The text that glyph `index` stands for: all of its cluster if it is the first, or else none.
    pub fn source_of(&self, index: usize) -> &str {
        let start = self.clusters[index];
        if self.clusters[..index].last() == Some(&start) {
            return "";
        }
        let end = self.clusters[index..].iter().find(|cluster| **cluster > start);
        &self.text[start..end.copied().unwrap_or(self.text.len())]
    }
}

/// Stretches of whole clusters go to `fallback`, so that an accent stays with its letter.
fn with_fallback(text: &str, font: &Font, fallback: &Font) -> Vec<Shaped> {
    let own = shape(text, 0..text.len(), font);
    let mut stretches: Vec<(usize, bool)> = own
        .chunk_by(|a, b| a.cluster == b.cluster)
        .map(|cluster| (cluster[0].cluster, cluster.iter().any(|shaped| shaped.glyph.id == 0)))
        .collect();
    stretches.dedup_by_key(|(_, is_lacking)| *is_lacking);
    let ends = stretches.iter().skip(1).map(|(start, _)| *start).chain([text.len()]);
    let shaped = |(&(start, is_lacking), end): (&(usize, bool), usize)| {
        shape(text, start..end, if is_lacking { fallback } else { font })
    };
    stretches.iter().zip(ends).flat_map(shaped).collect()
}

/// If the font's rules never end, each character becomes the empty box.
fn shape(text: &str, part: Range<usize>, font: &Font) -> Vec<Shaped> {
    let (start, text) = (part.start, text.get(part).unwrap_or_default());
    let shaped = |id: u32, cluster: usize, place| Shaped {
        glyph: font.glyph(id),
        cluster: start + cluster,
        place,
    };
    let shaper = harfrust::ShaperFont::new(font.for_shaping()).with_scale(UNITS_PER_EM as i32);
    let mut buffer = harfrust::Buffer::new();
    buffer.push_str(text);
    // One right-to-left letter would otherwise turn the whole line round.
    buffer.set_direction(harfrust::Direction::LeftToRight);
    buffer.guess_segment_properties();
    if harfrust::shape(&shaper, &mut buffer, harfrust::ShapeOptions::new()).is_err() {
        return text.char_indices().map(|(at, _)| shaped(0, at, Default::default())).collect();
    }
    let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
    glyphs.map(|(info, place)| shaped(info.glyph_id, info.cluster as usize, *place)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_right_to_left_letter_leaves_the_rest_in_order() {
        let glyphs = |text: &str| -> Vec<Glyph> {
            let run = TextRun::new(text, Weight::Bold, None);
            run.glyphs.into_iter().map(|(glyph, _)| glyph).collect()
        };
        assert_eq!(glyphs("א Level 12 (hard)")[1..], glyphs(" Level 12 (hard)"));
    }

    #[test]
    fn the_glyphs_sources_make_up_the_text() {
        let run = TextRun::new("Reflexa\u{303}o final q\u{301} 中", Weight::Regular, None);
        let sources: Vec<&str> = (0..run.glyphs.len()).map(|index| run.source_of(index)).collect();
        assert_eq!(sources.concat(), run.text);
        assert!(sources.contains(&"a\u{303}") && sources.contains(&""), "{sources:?}");
    }
}
