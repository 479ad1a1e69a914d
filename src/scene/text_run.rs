//! Text to positioned glyphs.

use std::ops::Range;

use harfrust::{Direction, Script};
use unicode_bidi::ParagraphBidiInfo;

use super::{Font, Glyph, UNITS_PER_EM, Weight};

/// One line of text, shaped. Every format draws these glyphs, so all formats agree.
#[derive(Debug, PartialEq)]
pub(crate) struct TextRun {
    pub text: String,
    /// From left to right.
    pub glyphs: Vec<(Glyph, [i32; 2])>,
    /// For each glyph.
    pub sources: Vec<Source>,
    pub advance: f64,
    /// The characters that no font has. They are drawn as empty boxes.
    pub missing: Vec<char>,
}

/// The bytes of the text that a glyph stands for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Source {
    /// A letter with its accents, a syllable or a ligature.
    pub cluster: Range<usize>,
    /// Its own share of those. It is empty if the cluster has more glyphs than characters.
    pub own: Range<usize>,
}

struct Shaped {
    glyph: Glyph,
    /// Where its cluster starts in the text.
    cluster: usize,
    place: harfrust::GlyphPosition,
}

impl TextRun {
    /// The line's first letter sets its direction. What the `chosen` font lacks comes from the
    /// built-in one.
    pub fn new(text: &str, weight: Weight, chosen: Option<&Font>) -> Self {
        let built_in = Font::built_in(weight);
        let (mut glyphs, mut sources, mut missing) = (Vec::new(), Vec::new(), Vec::new());
        let mut x = 0_i32;
        for (run, direction) in directional_runs(text) {
            let shaped = script_runs(text, run.clone()).flat_map(|part| match chosen {
                Some(font) => with_fallback(text, part, direction, [font, built_in]),
                None => shape(text, part, direction, built_in),
            });
            let mut shaped = with_sources(text, shaped.collect(), run.end);
            if direction == Direction::RightToLeft {
                shaped.reverse();
            }
            for (Shaped { glyph, cluster, place }, source) in shaped {
                if glyph.id == 0 {
                    missing.extend(text[cluster..].chars().find(|letter| !glyph.font.has(*letter)));
                }
                let at = [x.saturating_add(place.x_offset), place.y_offset.saturating_neg()];
                glyphs.push((glyph, at));
                sources.push(source);
                x = x.saturating_add(place.x_advance);
            }
        }
        Self { text: text.to_owned(), glyphs, sources, advance: x.into(), missing }
    }
}

/// The stretches of one direction, from left to right.
fn directional_runs(text: &str) -> Vec<(Range<usize>, Direction)> {
    if text.is_ascii() {
        return vec![(0..text.len(), Direction::LeftToRight)];
    }
    let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let directed = |run: Range<usize>| match levels[run.start].is_rtl() {
        true => (run, Direction::RightToLeft),
        false => (run, Direction::LeftToRight),
    };
    runs.into_iter().map(directed).collect()
}

/// The stretches of one script in `part`. Digits, spaces and accents go with the letters before.
fn script_runs(text: &str, part: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let scripts = text[part.clone()].char_indices();
    let scripts =
        scripts.map(|(at, letter)| (part.start + at, harfrust::unicode::script(letter.into())));
    let shared = [Script::COMMON, Script::INHERITED, Script::UNKNOWN];
    let mut starts: Vec<_> = scripts.filter(|(_, script)| !shared.contains(script)).collect();
    starts.dedup_by_key(|(_, script)| *script);
    let ends = starts.into_iter().skip(1).map(|(start, _)| start).chain([part.end]);
    ends.scan(part.start, |start, end| Some(std::mem::replace(start, end)..end))
}

/// Stretches of whole clusters go to `fallback`, so that an accent stays with its letter.
fn with_fallback(
    text: &str,
    part: Range<usize>,
    direction: Direction,
    [font, fallback]: [&Font; 2],
) -> Vec<Shaped> {
    let own = shape(text, part.clone(), direction, font);
    let mut stretches: Vec<(usize, bool)> = own
        .chunk_by(|a, b| a.cluster == b.cluster)
        .map(|cluster| (cluster[0].cluster, cluster.iter().any(|shaped| shaped.glyph.id == 0)))
        .collect();
    stretches.dedup_by_key(|(_, is_lacking)| *is_lacking);
    let ends = stretches.iter().skip(1).map(|(start, _)| *start).chain([part.end]);
    let shaped = |(&(start, is_lacking), end): (&(usize, bool), usize)| {
        shape(text, start..end, direction, if is_lacking { fallback } else { font })
    };
    stretches.iter().zip(ends).flat_map(shaped).collect()
}

/// The glyphs in reading order. If the font's rules never end, each character becomes the empty box.
fn shape(text: &str, part: Range<usize>, direction: Direction, font: &Font) -> Vec<Shaped> {
    let (start, text) = (part.start, text.get(part).unwrap_or_default());
    let shaped = |id: u32, cluster: usize, place| Shaped {
        glyph: font.glyph(id),
        cluster: start + cluster,
        place,
    };
    let shaper = harfrust::ShaperFont::new(font.for_shaping()).with_scale(UNITS_PER_EM as i32);
    let mut buffer = harfrust::Buffer::new();
    buffer.push_str(text);
    buffer.set_direction(direction);
    buffer.guess_segment_properties();
    if harfrust::shape(&shaper, &mut buffer, harfrust::ShapeOptions::new()).is_err() {
        return text.char_indices().map(|(at, _)| shaped(0, at, Default::default())).collect();
    }
    let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
    let glyphs = glyphs.map(|(info, place)| shaped(info.glyph_id, info.cluster as usize, *place));
    if direction == Direction::RightToLeft { glyphs.rev().collect() } else { glyphs.collect() }
}

/// Deals each cluster's characters out to its glyphs, in reading order: one each, and any surplus
/// to the first. The last cluster ends at `end`.
fn with_sources(text: &str, shaped: Vec<Shaped>, end: usize) -> Vec<(Shaped, Source)> {
    let mut sources = Vec::with_capacity(shaped.len());
    for glyphs in shaped.chunk_by(|a, b| a.cluster == b.cluster) {
        let next = shaped.get(sources.len() + glyphs.len()).map_or(end, |next| next.cluster);
        let cluster = glyphs[0].cluster..next.max(glyphs[0].cluster);
        let letters = text[cluster.clone()].char_indices();
        let surplus = letters.clone().count().saturating_sub(glyphs.len());
        let mut cuts = letters.skip(1 + surplus).map(|(at, _)| cluster.start + at);
        let mut start = cluster.start;
        for _ in glyphs {
            let end = cuts.next().unwrap_or(cluster.end);
            sources.push(Source { cluster: cluster.clone(), own: start..end });
            start = end;
        }
    }
    shaped.into_iter().zip(sources).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// What each glyph stands for, from left to right.
    fn spelled(text: &str) -> Vec<&str> {
        let run = TextRun::new(text, Weight::Regular, None);
        run.sources.into_iter().map(|source| &text[source.own]).collect()
    }

    #[test]
    fn each_direction_keeps_its_own_order() {
        for (text, seen) in [
            ("שלום", "םולש"),
            ("Level אבג 12", "Level 12 גבא"),
            ("אב Level 12 (hard)", "Level 12 (hard) בא"),
            ("שלב 12: קל!", "!לק :12 בלש"),
            ("درس ٣٤", "٣٤ سرد"),
        ] {
            assert_eq!(spelled(text).concat(), seen);
        }
    }

    #[test]
    fn brackets_face_their_content_in_either_direction() {
        let ends = |text: &str| {
            let glyphs = TextRun::new(text, Weight::Bold, None).glyphs;
            [0, 2].map(|at| glyphs[at].0.id)
        };
        assert_eq!(ends("(א)"), ends("(a)"));
    }

    #[test]
    fn a_line_is_cut_where_its_script_changes() {
        let lengths = |text: &str| -> Vec<usize> {
            let parts = script_runs(text, 0..text.len());
            parts.map(|part| text[part].chars().count()).collect()
        };
        assert_eq!(lengths("1. Level 2: कि, Ωμ"), [12, 4, 2]);
        assert_eq!(lengths("12 + 3"), [6]);
    }

    #[test]
    fn an_accent_that_is_set_apart_stands_for_itself() {
        assert_eq!(spelled("a\u{303}x\u{304}x"), ["a\u{303}", "x", "\u{304}", "x"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_glyphs_sources_make_up_the_text(
            text in "[afi1 ().אבلاकि्र中\u{301}\u{5b8}\u{200d}\u{202e}\u{2067}\u{2069}\u{2029}\n]{0,16}"
        ) {
            let mut sources = TextRun::new(&text, Weight::Regular, None).sources;
            sources.sort_by_key(|source| source.own.start);
            let parts: String = sources.into_iter().map(|source| &text[source.own]).collect();
            prop_assert_eq!(parts, text);
        }
    }
}
