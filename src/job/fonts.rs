//! The font files that jobs name. A batch reads each one once.

use std::collections::HashMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::source::Files;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::scene::Font;

#[derive(Default)]
pub(crate) struct Fonts(HashMap<PathBuf, Result<Font>>);

impl Fonts {
    pub(super) fn get(&mut self, path: &Path, files: &dyn Files) -> Result<Font> {
        self.0.entry(path.to_owned()).or_insert_with(|| read(path, files)).clone()
    }
}

fn read(path: &Path, files: &dyn Files) -> Result<Font> {
    let (mut bytes, limits::Limit { most, what }) = (Vec::new(), limits::FONT_BYTES);
    let read = files.open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    let count = read.map_err(|cause| {
        Error::io(format_args!("cannot read {}", path.display()), &cause)
            .with_hint("a font is given by its file, such as fonts/Lato.ttf")
    })?;
    let font = match count as u64 > most {
        true => Err(Error::new(
            ErrorKind::Limit,
            format!("there are more than the limit of {most} {what}"),
        )),
        false => Font::from_bytes(bytes),
    };
    font.map_err(|error| error.within(path.display()))
}
