//! A label as PDF text, which can be searched and copied.

use pdf_writer::{Name, Str, TextStr};

use super::fonts::Code;
use super::stream::Stream;
use crate::color::Color;
use crate::scene::{Label, UNITS_PER_EM};

/// Viewers round a baseline down to a pixel. Ours lie exactly on one, and this keeps an error in
/// the last digit from lifting them by a whole pixel.
const BASELINE_NUDGE: f64 = 0.01;

impl Stream {
    pub fn text(&mut self, label: &Label, color: Color, codes: &[Code]) {
        self.set_fill(color);
        for stretch in codes.chunk_by(|a, b| a.spelled == b.spelled) {
            if let Some(cluster) = stretch[0].spelled.clone() {
                let mut span = self.content.begin_marked_content_with_properties(Name(b"Span"));
                span.properties().actual_text(TextStr(&label.run.text[cluster]));
            }
            self.glyphs(label, stretch);
            if stretch[0].spelled.is_some() {
                self.content.end_marked_content();
            }
        }
    }

    /// Each glyph goes where it was shaped, whatever the font's own widths are.
    fn glyphs(&mut self, label: &Label, codes: &[Code]) {
        let (content, size) = (&mut self.content, label.size as f32);
        content.begin_text();
        for line in codes.chunk_by(|a, b| a.font == b.font && a.at[1] == b.at[1]) {
            let [mut pen, rise] = line[0].at;
            let shift = kurbo::Vec2::new(pen.into(), rise.into()) * label.size / UNITS_PER_EM;
            let (start, name) = (label.origin + shift, format!("F{}", line[0].font.get()));
            let [x, y] = [start.x, start.y + BASELINE_NUDGE].map(|value| value as f32);
            content.set_font(Name(name.as_bytes()), size);
            content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
            self.names.fonts.insert(name, line[0].font);

            let mut shown = content.show_positioned();
            let mut items = shown.items();
            for unkerned in line.chunk_by(|a, b| a.at[0].saturating_add(a.width) == b.at[0]) {
                if unkerned[0].at[0] != pen {
                    items.adjust(pen as f32 - unkerned[0].at[0] as f32);
                }
                let bytes: Vec<u8> =
                    unkerned.iter().flat_map(|code| code.id.to_be_bytes()).collect();
                items.show(Str(&bytes));
                let last = &unkerned[unkerned.len() - 1];
                pen = last.at[0].saturating_add(last.width);
            }
        }
        content.end_text();
    }
}
