//! Colours by role.

use std::str::FromStr;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::color::Color;
use crate::error::{Error, Position, Result};
use crate::limits;

/// Declares every single-colour role once: its field, its key in a theme file, and its value in the
/// light, dark and print themes.
macro_rules! roles {
    ($($role:ident $key:literal $values:expr;)*) => {
        /// The colours of a picture, by role.
        ///
        /// It parses from `light`, `dark` or `print`; [`Theme::from_toml`] reads one of your own.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Theme {
            $(pub(crate) $role: Color,)*
            /// From the start of the curve to its end.
            pub(crate) curve: Vec<Color>,
        }

        const ROLES: &[&str] = &[$($key),*];

        impl Theme {
            fn built_in(column: usize, curve: &[u32]) -> Self {
                Self { $($role: Color::hex($values[column]),)* curve: curve.iter().copied().map(Color::hex).collect() }
            }

            fn role(&mut self, key: &str) -> Option<&mut Color> {
                match key {
                    $($key => Some(&mut self.$role),)*
                    _ => None,
                }
            }
        }
    };
}

roles! {
    background  "background"  [0xFBF9F4, 0x11151C, 0xFFFFFF];
    panel       "panel"       [0xF1ECE0, 0x1A202B, 0xFFFFFF];
    hairline    "hairline"    [0xCFC7B3, 0x323B4A, 0xA6A6A6];
    text        "text"        [0x1F2733, 0xF0EDE6, 0x000000];
    muted       "muted"       [0x5C6673, 0x9BA6B5, 0x4D4D4D];
    accent      "accent"      [0x0B65B1, 0x62B4F7, 0x000000];
    tint        "tint"        [0xDFEBF5, 0x17304A, 0xE8E8E8];
    inked_cell  "inked-cell"  [0x263041, 0xF0EDE6, 0x1A1A1A];
    blank_cell  "blank-cell"  [0xFFFFFF, 0x1A202B, 0xFFFFFF];
    floor       "floor"       [0xF4EFE3, 0x1A202B, 0xFFFFFF];
    grid        "grid"        [0xE3DCCB, 0x272F3D, 0xDCDCDC];
    wall        "wall"        [0x7C8798, 0x5F6C82, 0xA0A0A0];
    cat         "cat"         [0xF5A03A, 0xFFB454, 0xFFFFFF];
    cat_outline "cat-outline" [0x1F2733, 0x11151C, 0x000000];
    cat_trail   "cat-trail"   [0xB85F08, 0xFFB454, 0x000000];
    block       "block"       [0x0B65B1, 0x3F9BEA, 0x1A1A1A];
    block_inset "block-inset" [0x8FC3F0, 0x154B7C, 0xC8C8C8];
    door        "door"        [0x8A2455, 0xF7A6C9, 0x3D3D3D];
    fault       "fault"       [0xB3261E, 0xFF7B72, 0x000000];
}

impl Theme {
    /// The names that parse, the default first.
    #[cfg(feature = "playground")]
    pub(crate) const NAMES: [&str; 3] = ["light", "dark", "print"];

    /// Dark ink on warm paper; the default.
    pub fn light() -> Self {
        Self::built_in(0, &[0x1E2A66, 0x6B3A9C, 0xC43F6B, 0xD06A0C])
    }

    /// Light ink on near-black.
    pub fn dark() -> Self {
        Self::built_in(1, &[0x5570F0, 0xB279EE, 0xFF8AA0, 0xFFD873])
    }

    /// Black and greys on white.
    pub fn print() -> Self {
        Self::built_in(2, &[0x000000])
    }

    /// Reads a theme file: a `base` theme (`light` if absent) and the roles that it overrides.
    ///
    /// ```
    /// let theme = gridreel::Theme::from_toml("base = 'dark'\ncurve = ['teal', 'gold']")?;
    /// assert_ne!(theme, gridreel::Theme::dark());
    /// assert!(gridreel::Theme::from_toml("curv = 'teal'").is_err());
    /// # Ok::<(), gridreel::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self> {
        limits::THEME_BYTES.check(text.len() as u64)?;
        let place = |offset: usize| Position::of_offset(text, offset);
        let table = DeTable::parse(text).map_err(|fault| {
            Error::input(fault.message()).at(place(fault.span().map_or(0, |span| span.start)))
        })?;
        if table.get_ref().is_empty() {
            return Err(Error::input("the theme sets nothing")
                .at(place(0))
                .with_hint("start with base = \"light\""));
        }
        let mut theme =
            table.get_ref().get("base").map_or(Ok(Self::light()), |base| parsed(base, text))?;
        for (key, value) in table.get_ref() {
            match (key.get_ref().as_ref(), value.get_ref()) {
                ("base", _) => {}
                ("curve", DeValue::Array(stops)) if !stops.is_empty() => {
                    limits::GRADIENT_COLORS
                        .check(stops.len() as u64)
                        .map_err(|error| error.at(place(value.span().start)))?;
                    theme.curve =
                        stops.iter().map(|stop| parsed(stop, text)).collect::<Result<_>>()?;
                }
                ("curve", _) => theme.curve = vec![parsed(value, text)?],
                (name, _) => {
                    let role = theme.role(name).ok_or_else(|| {
                        let keys = format!("the keys are base, curve, {}", ROLES.join(", "));
                        Error::input(format!("unknown key {name:?}"))
                            .at(place(key.span().start))
                            .with_hint(keys)
                    })?;
                    *role = parsed(value, text)?;
                }
            }
        }
        Ok(theme)
    }
}

fn parsed<T: FromStr<Err = Error>>(value: &Spanned<DeValue<'_>>, text: &str) -> Result<T> {
    let found = value
        .get_ref()
        .as_str()
        .ok_or_else(|| Error::input("expected a name or a colour in quotes"));
    found
        .and_then(str::parse)
        .map_err(|error| error.into_input().at(Position::of_offset(text, value.span().start)))
}

impl Default for Theme {
    fn default() -> Self {
        Self::light()
    }
}

impl FromStr for Theme {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.trim().to_ascii_lowercase().as_str() {
            "light" => Ok(Self::light()),
            "dark" => Ok(Self::dark()),
            "print" => Ok(Self::print()),
            _ => Err(Error::usage(format!("{name:?} is not a theme"))
                .with_hint("the themes are light, dark and print")),
        }
    }
}
