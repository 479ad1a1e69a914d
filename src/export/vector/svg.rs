//! SVG. Glyphs and sprites are defined once and then referred to.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::Arc;

use kurbo::{BezPath, PathEl, Point};

use super::PARTS;
use super::strands::{Cap, cap, each_strand};
use crate::color::Color;
use crate::scene::{Geometry, Glyph, Item, Label, Reel, Scene, Sprite, Trace, UNITS_PER_EM};

const MILLIMETRES_PER_INCH: f64 = 25.4;

pub(in crate::export) fn write_svg(
    reel: &Reel,
    scene: &Scene,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut document = Document::default();
    let body = document.items(&scene.items);
    let (width, height) = (scene.canvas.width(), scene.canvas.height());
    let [true_width, true_height] = match reel.inches {
        Some(inches) => inches.map(|side| number(side * MILLIMETRES_PER_INCH) + "mm"),
        None => [width, height].map(|side| side.to_string()),
    };
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{true_width}" height="{true_height}" viewBox="0 0 {width} {height}" role="img" xml:lang="{}" stroke-linecap="round" stroke-linejoin="round">"#,
        reel.language
    )?;
    writeln!(
        out,
        "<title>{}</title>\n<desc>{}</desc>",
        escaped(&reel.title),
        escaped(&reel.description)
    )?;
    if !document.definitions.is_empty() {
        writeln!(out, "<defs>\n{}</defs>", document.definitions)?;
    }
    if scene.background.alpha() > 0 {
        writeln!(
            out,
            r#"<rect width="{width}" height="{height}" {}/>"#,
            paint("fill", scene.background)
        )?;
    }
    writeln!(out, "{body}</svg>")
}

#[derive(Default)]
struct Document {
    definitions: String,
    /// `None` for a glyph that has no outline.
    glyphs: HashMap<Glyph, Option<String>>,
    sprites: HashMap<*const Sprite, String>,
}

impl Document {
    fn items(&mut self, items: &[Item]) -> String {
        items.iter().map(|item| self.item(item) + "\n").collect()
    }

    fn item(&mut self, item: &Item) -> String {
        match item {
            Item::Fill(shape, color) => match shape.geometry() {
                Geometry::Area(path) => {
                    format!(r#"<path {} d="{}"/>"#, paint("fill", *color), path_data(path))
                }
                Geometry::Line { path, width } => format!(
                    r#"<path fill="none" {} stroke-width="{}" d="{}"/>"#,
                    paint("stroke", *color),
                    number(*width),
                    path_data(path)
                ),
                Geometry::Text(label) => self.label(label, *color),
            },
            Item::Sprite(sprite, [x, y]) => reference(&self.sprite_id(sprite), [*x, *y]),
            Item::Trace(trace) => trace_group(trace),
        }
    }

    fn sprite_id(&mut self, sprite: &Arc<Sprite>) -> String {
        if let Some(id) = self.sprites.get(&Arc::as_ptr(sprite)) {
            return id.clone();
        }
        let content = self.items(sprite.items());
        let id = self.define('s', |id| format!("<g id=\"{id}\">\n{content}</g>"), &content);
        self.sprites.insert(Arc::as_ptr(sprite), id.clone());
        id
    }

    fn glyph_id(&mut self, glyph: Glyph) -> Option<String> {
        if !self.glyphs.contains_key(&glyph) {
            let data = path_data(&glyph.outline());
            let id = (!data.is_empty())
                .then(|| self.define('g', |id| format!(r#"<path id="{id}" d="{data}"/>"#), &data));
            self.glyphs.insert(glyph, id);
        }
        self.glyphs[&glyph].clone()
    }

    /// Ids come from content, so that figures pasted into one web page cannot clash.
    fn define(
        &mut self,
        prefix: char,
        element: impl FnOnce(&str) -> String,
        content: &str,
    ) -> String {
        let id = format!("{prefix}{:08x}", zlib_rs::crc32::crc32(0, content.as_bytes()));
        let is_taken = |known: &String| *known == id;
        if !self.sprites.values().chain(self.glyphs.values().flatten()).any(is_taken) {
            self.definitions += &(element(&id) + "\n");
        }
        id
    }

    fn label(&mut self, label: &Label, color: Color) -> String {
        let glyphs = label.run.glyphs.iter();
        let glyphs: String = glyphs
            .filter_map(|(glyph, at)| Some(reference(&self.glyph_id(*glyph)?, *at)))
            .collect();
        format!(
            r#"<g aria-label="{}" {} transform="translate({} {}) scale({:.5})">{glyphs}</g>"#,
            escaped(&label.run.text),
            paint("fill", color),
            number(label.origin.x),
            number(label.origin.y),
            label.size / UNITS_PER_EM
        )
    }
}

fn reference(id: &str, [x, y]: [i32; 2]) -> String {
    let offset = |name: &str, value: i32| {
        if value == 0 { String::new() } else { format!(r#" {name}="{value}""#) }
    };
    format!(r##"<use xlink:href="#{id}"{}{}/>"##, offset("x", x), offset("y", y))
}

fn trace_group(trace: &Trace) -> String {
    let join = if trace.pen().radius.is_some() { "round" } else { "miter" };
    let cap = match cap(trace) {
        Cap::Butt => "butt",
        Cap::Round => "round",
        Cap::Square => "square",
    };
    let width = trace.pen().width;
    let mut group = format!(
        r#"<g fill="none" stroke-width="{width:.3}" stroke-linecap="{cap}" stroke-linejoin="{join}">"#
    );
    each_strand(trace, |color, path| {
        group += &format!("\n<path {} d=\"{}\"/>", paint("stroke", color), path_data(path));
    });
    group + "</g>"
}

fn paint(property: &str, color: Color) -> String {
    let solid = format!(r#"{property}="{}""#, color.opaque());
    match color.is_opaque() {
        true => solid,
        false => format!(r#"{solid} {property}-opacity="{:.3}""#, f64::from(color.alpha()) / 255.0),
    }
}

fn number(value: f64) -> String {
    ((value * PARTS).round() / PARTS + 0.0).to_string()
}

/// Relative commands between rounded points, so that rounding does not add up.
fn path_data(path: &BezPath) -> String {
    let rounded = |point: Point| ((point.to_vec2() * PARTS).round() / PARTS).to_point();
    let (mut data, mut here, mut start) = (String::new(), Point::ZERO, Point::ZERO);
    for element in path {
        let offset = |point: Point| [rounded(point).x - here.x, rounded(point).y - here.y];
        let (command, values) = match element {
            PathEl::MoveTo(to) => ('m', offset(to).to_vec()),
            PathEl::LineTo(to) => match offset(to) {
                [x, 0.0] => ('h', vec![x]),
                [0.0, y] => ('v', vec![y]),
                both => ('l', both.to_vec()),
            },
            PathEl::QuadTo(control, to) => ('q', [control, to].map(offset).concat()),
            PathEl::CurveTo(first, second, to) => ('c', [first, second, to].map(offset).concat()),
            PathEl::ClosePath => ('z', Vec::new()),
        };
        data.push(command);
        for (position, value) in values.into_iter().map(number).enumerate() {
            if position > 0 && !value.starts_with('-') {
                data.push(' ');
            }
            data += &value;
        }
        here = element.end_point().map_or(start, rounded);
        if command == 'm' {
            start = here;
        }
    }
    data
}

/// Text for an element or a quoted attribute. Characters that XML forbids become U+FFFD.
fn escaped(text: &str) -> String {
    let is_forbidden =
        |letter| matches!(letter, '\0'..='\x08' | '\x0b'..='\x1f' | '\u{fffe}' | '\u{ffff}');
    quick_xml::escape::escape(text.replace(is_forbidden, "\u{fffd}")).into_owned()
}
