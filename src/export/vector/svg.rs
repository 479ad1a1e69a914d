//! SVG. Glyphs and sprites are defined once and then referred to.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::sync::{Arc, Weak};

use kurbo::{BezPath, PathEl, Point, Shape};
use quick_xml::Writer;
use quick_xml::events::{BytesStart, BytesText, Event};

use super::PARTS;
use crate::color::Color;
use crate::export::encoder_input::EncoderInput;
use crate::scene::{Cap, Geometry, Glyph, Group, Item, Label, Sprite, Trace, UNITS_PER_EM};

const MILLIMETRES_PER_INCH: f64 = 25.4;

type Tag = BytesStart<'static>;
type Xml = Vec<Event<'static>>;

pub(in crate::export) fn write_svg(
    EncoderInput { reel, frames, out, .. }: EncoderInput,
) -> io::Result<()> {
    let (scene, mut document) = (reel.scene(frames[0].moment), Document::default());
    let body = document.items(&scene.items);
    let [width, height] =
        [scene.canvas.width(), scene.canvas.height()].map(|side| side.to_string());
    let in_mm = |side| number(side * MILLIMETRES_PER_INCH) + "mm";
    let size = reel.inches.map_or([width.clone(), height.clone()], |inches| inches.map(in_mm));
    let root = [
        ("xmlns", "http://www.w3.org/2000/svg"),
        ("xmlns:xlink", "http://www.w3.org/1999/xlink"),
        ("width", &size[0]),
        ("height", &size[1]),
        ("viewBox", &format!("0 0 {width} {height}")),
        ("role", "img"),
        ("xml:lang", reel.language),
        ("stroke-linecap", "round"),
        ("stroke-linejoin", "round"),
    ];
    let text = |text| vec![Event::Text(BytesText::new(&legal(text)).into_owned())];
    let mut content = element(tag("title", []), text(&reel.title));
    content.extend(element(tag("desc", []), text(&reel.description)));
    content
        .extend(element(tag("defs", []), document.definitions.into_values().flatten().collect()));
    if scene.background.alpha() > 0 {
        let rect = tag("rect", [("width", &width), ("height", &height)]);
        content.push(Event::Empty(painted(rect, "fill", scene.background)));
    }
    content.extend(body);
    let mut writer = Writer::new_with_indent(out, ' ', 0);
    element(tag("svg", root), content)
        .into_iter()
        .try_for_each(|event| writer.write_event(event))?;
    writer.write_indent()
}

#[derive(Default)]
pub(in crate::export) struct Document {
    definitions: BTreeMap<String, Xml>,
    /// The ids of the definitions that a player has not yet taken.
    new_ids: Vec<String>,
    /// `None` for a glyph that has no outline.
    glyphs: HashMap<Glyph, Option<String>>,
    /// The weak pointer keeps a later frame's sprite from getting the same address.
    sprites: HashMap<*const Sprite, (String, Weak<Sprite>)>,
}

impl Document {
    /// The markup of `item`, tag by tag. No tag has a line break.
    pub fn tags(&mut self, item: &Item) -> Vec<String> {
        self.item(item).iter().map(markup).collect()
    }

    /// The markup of what has been defined since the last call.
    pub fn take_new_definitions(&mut self) -> String {
        self.new_ids.drain(..).flat_map(|id| &self.definitions[&id]).map(markup).collect()
    }

    fn items(&mut self, items: &[Item]) -> Xml {
        items.iter().flat_map(|item| self.item(item)).collect()
    }

    fn item(&mut self, item: &Item) -> Xml {
        match item {
            Item::Fill(shape, color) => match shape.geometry() {
                Geometry::Area(path) => vec![Event::Empty(painted(path_tag(path), "fill", *color))],
                Geometry::Cells(cells) => {
                    vec![Event::Empty(painted(path_tag(&cells.outline()), "fill", *color))]
                }
                Geometry::Line { path, width } => {
                    let line = [("fill", "none"), ("stroke-width", &number(*width))];
                    vec![Event::Empty(
                        painted(path_tag(path), "stroke", *color).with_attributes(line),
                    )]
                }
                Geometry::Text(label) => self.label(label, *color),
            },
            Item::Sprite(sprite, at) => vec![reference(&self.sprite_id(sprite), *at)],
            Item::Trace(trace) => trace_group(trace),
            Item::Group(group) => self.group(group),
        }
    }

    fn group(&mut self, group: &Group) -> Xml {
        let mut content = self.items(&group.items);
        if group.is_transformed() {
            let matrix = group.transform.as_coeffs().map(|value| format!("{value:.5}")).join(" ");
            content = element(tag("g", [("transform", &format!("matrix({matrix})"))]), content);
        }
        let Some(clip) = group.clip else { return content };
        let outline = Event::Empty(path_tag(&clip.to_rect().to_path(0.0)));
        let id = self.define('c', tag("clipPath", []), vec![outline]);
        element(tag("g", [("clip-path", &format!("url(#{id})"))]), content)
    }

    fn sprite_id(&mut self, sprite: &Arc<Sprite>) -> String {
        if !self.sprites.contains_key(&Arc::as_ptr(sprite)) {
            let content = self.items(sprite.items());
            let id = self.define('s', tag("g", []), content);
            self.sprites.insert(Arc::as_ptr(sprite), (id, Arc::downgrade(sprite)));
        }
        self.sprites[&Arc::as_ptr(sprite)].0.clone()
    }

    fn glyph_id(&mut self, glyph: &Glyph) -> Option<String> {
        if !self.glyphs.contains_key(glyph) {
            let outline = glyph.outline();
            let id = (!outline.elements().is_empty())
                .then(|| self.define('g', path_tag(&outline), Vec::new()));
            self.glyphs.insert(glyph.clone(), id);
        }
        self.glyphs[glyph].clone()
    }

    /// Ids come from content, so that figures pasted into one web page cannot clash.
    fn define(&mut self, prefix: char, tag: Tag, content: Xml) -> String {
        let add = |sum, text: &str| zlib_rs::crc32::crc32(sum, text.as_bytes());
        let mut sum = content.iter().fold(add(0, &tag), |sum, event| add(sum, event));
        loop {
            let id = format!("{prefix}{sum:08x}");
            let defined = element(tag.clone().with_attributes([("id", &*id)]), content.clone());
            let known = self.definitions.entry(id.clone()).or_insert_with(|| {
                self.new_ids.push(id.clone());
                defined.clone()
            });
            if *known == defined {
                return id;
            }
            // Among the thousands of definitions of an animation, two checksums can be the same.
            sum = sum.wrapping_add(1);
        }
    }

    fn label(&mut self, label: &Label, color: Color) -> Xml {
        let [x, y] = [label.origin.x, label.origin.y].map(number);
        let transform = format!("translate({x} {y}) scale({:.5})", label.size / UNITS_PER_EM);
        let group = tag("g", [("aria-label", &legal(&label.run.text)), ("transform", &transform)]);
        let glyphs = label.run.glyphs.iter();
        let glyphs = glyphs.filter_map(|(glyph, at)| Some(reference(&self.glyph_id(glyph)?, *at)));
        let glyphs: Xml = glyphs.collect();
        if glyphs.is_empty() { glyphs } else { element(painted(group, "fill", color), glyphs) }
    }
}

fn markup(event: &Event<'_>) -> String {
    let (opening, closing) = match event {
        Event::End(_) => ("</", ">"),
        Event::Empty(_) => ("<", "/>"),
        _ => ("<", ">"),
    };
    [opening, event, closing].concat().replace('\n', " ")
}

fn tag<const N: usize>(name: &'static str, attributes: [(&str, &str); N]) -> Tag {
    Tag::new(name).with_attributes(attributes)
}

fn element(tag: Tag, mut content: Xml) -> Xml {
    if content.is_empty() {
        return vec![Event::Empty(tag)];
    }
    content.push(Event::End(tag.to_end().into_owned()));
    content.insert(0, Event::Start(tag));
    content
}

fn reference(id: &str, [x, y]: [i32; 2]) -> Event<'static> {
    let [target, x, y] = [format!("#{id}"), x.to_string(), y.to_string()];
    let offsets = [("x", &*x), ("y", &*y)].into_iter().filter(|(_, value)| *value != "0");
    Event::Empty(tag("use", [("xlink:href", &target)]).with_attributes(offsets))
}

fn trace_group(trace: &Trace) -> Xml {
    let join = if trace.pen().radius.is_some() { "round" } else { "miter" };
    let cap = match trace.cap() {
        Cap::Butt => "butt",
        Cap::Round => "round",
        Cap::Square => "square",
    };
    let group =
        tag("g", [("fill", "none"), ("stroke-width", &format!("{:.3}", trace.pen().width))]);
    let mut strands = Vec::new();
    trace.each_strand(|color, path| {
        strands.push(Event::Empty(painted(path_tag(path), "stroke", color)))
    });
    element(group.with_attributes([("stroke-linecap", cap), ("stroke-linejoin", join)]), strands)
}

fn painted(mut tag: Tag, property: &str, color: Color) -> Tag {
    tag.push_attribute((property, &*color.opaque().to_string()));
    if !color.is_opaque() {
        let opacity = format!("{:.3}", f64::from(color.alpha()) / 255.0);
        tag.push_attribute((&*format!("{property}-opacity"), &*opacity));
    }
    tag
}

fn number(value: f64) -> String {
    ((value * PARTS).round() / PARTS + 0.0).to_string()
}

/// Relative commands between rounded points, so that rounding does not add up.
fn path_tag(path: &BezPath) -> Tag {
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
    tag("path", [("d", &data)])
}

/// Characters that XML forbids become U+FFFD.
fn legal(text: &str) -> String {
    let is_forbidden =
        |letter| matches!(letter, '\0'..='\x08' | '\x0b'..='\x1f' | '\u{fffe}' | '\u{ffff}');
    text.replace(is_forbidden, "\u{fffd}")
}
