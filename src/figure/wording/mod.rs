//! Every word that appears in a picture or in its alt text, in one file a subject.

/// Declares a subject's words, each in English and then in Portuguese.
///
/// A `fixed` entry becomes a field. The others become methods that fill named holes, and a
/// `counted` one has a singular and a plural. They expand to `format!`, so a text that lacks one of
/// its entry's holes, or has any other, does not compile.
macro_rules! words {
    (
        $subject:ident
        fixed { $($(#[$field_doc:meta])* $field:ident: $kind:ty = $en:expr, $pt:expr;)* }
        counted { $(
            $counted:ident($count:ident: $integer:ty) =
                [$en_one:literal, $en_many:literal], [$pt_one:literal, $pt_many:literal];
        )* }
        templates { $(
            $(#[$template_doc:meta])*
            $template:ident($($hole:ident),+) = $en_text:literal, $pt_text:literal;
        )* }
    ) => {
        use std::fmt::Display;

        use super::Language::{self, English, Portuguese};

        pub(in crate::figure) struct $subject {
            language: Language,
            $($(#[$field_doc])* pub $field: $kind,)*
        }

        impl $subject {
            pub(super) const fn new(language: Language) -> Self {
                match language {
                    English => Self { language, $($field: $en,)* },
                    Portuguese => Self { language, $($field: $pt,)* },
                }
            }

            $(pub fn $counted(&self, $count: $integer) -> String {
                let number = self.language.number($count as u64);
                match (self.language, $count) {
                    (English, 1) => format!($en_one, $count = number),
                    (English, _) => format!($en_many, $count = number),
                    (Portuguese, 1) => format!($pt_one, $count = number),
                    (Portuguese, _) => format!($pt_many, $count = number),
                }
            })*

            $($(#[$template_doc])* pub fn $template(&self, $($hole: impl Display),+) -> String {
                match self.language {
                    English => format!($en_text, $($hole = $hole),+),
                    Portuguese => format!($pt_text, $($hole = $hole),+),
                }
            })*
        }
    };
}

mod compare;
mod interval;
mod peano;
mod search;
mod sheet;
mod sokoban;
mod transform;

use std::str::FromStr;

use crate::error::{Error, Result};
use compare::CompareWords;
use interval::IntervalWords;
use peano::PeanoWords;
use search::SearchWords;
use sheet::SheetWords;
use sokoban::SokobanWords;
use transform::TransformWords;

type Text = &'static str;

/// The language of a picture. It parses from `en`, `pt` or a fuller tag such as `pt-BR`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Brazilian Portuguese.
    Portuguese,
}

impl Language {
    pub(super) fn wording(self) -> &'static Wording {
        match self {
            Self::English => &const { Wording::new(Self::English, "en") },
            Self::Portuguese => &const { Wording::new(Self::Portuguese, "pt-BR") },
        }
    }

    /// `number` with the decimal mark of the language.
    pub(super) fn decimal(self, number: impl ToString) -> String {
        number.to_string().replace('.', if self == Self::English { "." } else { "," })
    }

    /// Digits are grouped from 10,000 up.
    pub(super) fn number(self, value: u64) -> String {
        let separator = match self {
            Self::English => ',',
            Self::Portuguese => '.',
        };
        let mut digits = value.to_string();
        if value >= 10_000 {
            for at in (1..digits.len()).rev().skip(2).step_by(3) {
                digits.insert(at, separator);
            }
        }
        digits
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(tag: &str) -> Result<Self> {
        match tag.trim().to_ascii_lowercase().split(['-', '_']).next() {
            Some("en") => Ok(Self::English),
            Some("pt") => Ok(Self::Portuguese),
            _ => Err(Error::usage(format!("there is no wording for {tag:?}"))
                .with_hint("the languages are en and pt")),
        }
    }
}

pub(super) struct Wording {
    pub language: Language,
    pub tag: Text,
    pub peano: PeanoWords,
    pub interval: IntervalWords,
    pub transform: TransformWords,
    pub sokoban: SokobanWords,
    pub compare: CompareWords,
    pub search: SearchWords,
    pub sheet: SheetWords,
}

impl Wording {
    const fn new(language: Language, tag: Text) -> Self {
        Self {
            language,
            tag,
            peano: PeanoWords::new(language),
            interval: IntervalWords::new(language),
            transform: TransformWords::new(language),
            sokoban: SokobanWords::new(language),
            compare: CompareWords::new(language),
            search: SearchWords::new(language),
            sheet: SheetWords::new(language),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{English, Portuguese};

    #[test]
    fn counts_take_the_plural_and_the_separator_of_their_language() {
        for (count, english, portuguese) in [
            (0, "0 cells", "0 células"),
            (1, "1 cell", "1 célula"),
            (9_999, "9999 cells", "9999 células"),
            (10_000, "10,000 cells", "10.000 células"),
            (531_441, "531,441 cells", "531.441 células"),
            (4_782_969, "4,782,969 cells", "4.782.969 células"),
        ] {
            assert_eq!(English.wording().peano.cells(count), english);
            assert_eq!(Portuguese.wording().peano.cells(count), portuguese);
        }
    }
}
