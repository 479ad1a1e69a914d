//! The metadata of a document, which must be true of all its figures.

use pdf_writer::TextStr;
use pdf_writer::writers::DocumentInfo;

use crate::scene::Reel;

#[derive(Default)]
pub(super) struct About {
    /// Of the first and the last figure that have one.
    titles: Option<[String; 2]>,
    /// Empty once two figures differ in it.
    description: Option<String>,
    /// That of the first figure. Each page states its own too.
    pub language: Option<&'static str>,
}

impl About {
    pub fn add(&mut self, reel: &Reel) {
        if !reel.title.is_empty() {
            let [_, last] = self.titles.get_or_insert_with(|| [reel.title.clone(), String::new()]);
            last.clone_from(&reel.title);
        }
        let description = self.description.get_or_insert_with(|| reel.description.clone());
        if *description != reel.description {
            description.clear();
        }
        self.language.get_or_insert(reel.language);
    }

    pub fn write(self, mut info: DocumentInfo<'_>) {
        let range = |[first, last]: [String; 2]| match first == last {
            true => first,
            false => format!("{first} – {last}"),
        };
        if let Some(title) = self.titles.map(range) {
            info.title(TextStr(&title));
        }
        if let Some(description) = self.description.filter(|text| !text.is_empty()) {
            info.subject(TextStr(&description));
        }
        info.producer(TextStr("gridreel"));
    }
}
