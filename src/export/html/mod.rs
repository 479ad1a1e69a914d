//! The player: one HTML file that holds an animation as SVG, and the script that steps through it.
//!
//! The page shows the finished picture by itself, or the first if that would give the answer away.
//! The rest is one compressed text in four parts, which `player.js` reads: definitions, the table
//! of tags, the pictures and the stops.

mod cues;
mod tags;

use std::io;

use base64::prelude::{BASE64_STANDARD, Engine};
use quick_xml::escape::escape;

use super::deflate::{Effort, zlib};
use super::encoder_input::EncoderInput;
use crate::color::Color;
use crate::error::{Error, Result};
use crate::limits;
use crate::scene::{Frame, Reel};
use cues::{Stop, cues, stops};
use tags::TagTable;

/// Refuses what is known to be too much before anything is drawn.
pub(super) fn check(reel: &Reel, frames: &[Frame]) -> Result<()> {
    let cues = cues(reel, frames);
    limits::PLAYER_PICTURES.check(cues.len() as u64).map_err(as_pixels)?;
    let mut total = 0;
    // The last pictures are the heaviest, so a refusal comes soonest from the end.
    for cue in cues.iter().rev() {
        let traces = reel.scene(cue.moment).traces();
        let each = traces.iter().map(|trace| trace.end().index - trace.start().index + 1);
        let vertices = each.fold(0, u64::saturating_add);
        limits::PLAYER_VERTICES.check(vertices).map_err(as_pixels)?;
        total += vertices;
        if total > limits::ALL_PLAYER_VERTICES.most {
            return Err(as_pixels(limits::ALL_PLAYER_VERTICES.passed()));
        }
    }
    Ok(())
}

fn as_pixels(error: Error) -> Error {
    error.with_hint("write a GIF or a WebM instead")
}

pub(super) fn write(EncoderInput { reel, frames, out, progress }: EncoderInput) -> io::Result<()> {
    let (cues, mut table) = (cues(reel, frames), TagTable::default());
    let (controls, words) = (&reel.controls, &reel.controls.words);
    let shown = if controls.hides_answer { cues[0].moment } else { reel.timeline.last_moment() };
    let poster = table.standalone(&reel.scene(shown).items);
    let mut pictures = Vec::new();
    for (done, cue) in cues.iter().enumerate() {
        progress.report(done as u64, cues.len() as u64)?;
        pictures.push(table.picture(reel.scene(cue.moment).items));
        if table.bytes() > limits::PLAYER_BYTES.most {
            return Err(io::Error::other(as_pixels(limits::PLAYER_BYTES.passed())));
        }
    }
    let timed = cues
        .iter()
        .zip(&pictures)
        .map(|(cue, runs)| format!("{:.0}{runs}", cue.until.as_secs_f64() * 1e3));
    let stops = stops(&cues, &pictures, words);
    let stops = stops.iter().map(|Stop { at, from, number, is_mark, name }| {
        format!("{at} {from} {number} {} {}", u8::from(*is_mark), one_line(name))
    });
    let data = [table.definitions(), &table.tags(), &lines(timed), &lines(stops)].join("\0");

    let paper = reel.opaque_background();
    let is_dark = paper.contrast(Color::hex(0xffffff)) > paper.contrast(Color::hex(0));
    write!(
        out,
        include_str!("player.html"),
        language = reel.language,
        title = text(if reel.title.is_empty() { &reel.description } else { &reel.title }),
        alt = text(&reel.description),
        background = reel.background,
        paper = paper,
        scheme = if is_dark { "dark" } else { "light" },
        panel = controls.panel.laid_on(reel.matte),
        hairline = controls.hairline,
        ink = controls.text,
        muted = controls.muted,
        accent = controls.accent,
        width = reel.canvas.width(),
        height = reel.canvas.height(),
        definitions = poster.definitions,
        picture = poster.body,
        play = words.play,
        pause = words.pause,
        previous = words.previous,
        next = words.next,
        previous_mark = words.previous_mark,
        next_mark = words.next_mark,
        between = words.between,
        position = words.position,
        speed = words.speed,
        full_screen = words.full_screen,
        plays = reel.timing.and_then(|timing| timing.plays).unwrap_or(0),
        hides_answer = controls.hides_answer,
        data = BASE64_STANDARD.encode(zlib(data.as_bytes(), Effort::BALANCED)),
        style = include_str!("player.css"),
        script = include_str!("player.js"),
    )
}

fn lines(each: impl Iterator<Item = String>) -> String {
    each.collect::<Vec<_>>().join("\n")
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// For an element or an attribute.
fn text(words: &str) -> String {
    escape(one_line(words)).into_owned()
}
