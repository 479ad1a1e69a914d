//! Every word of a picture, its alt text and its player, in one file a language.
//!
//! A `fixed` entry is a field. The others are methods that fill named holes, and a `counted` one
//! has a singular and a plural. They expand to `format!`, so a language does not compile if it
//! lacks an entry, or if a text lacks one of its holes or has any other.

/// Defines a language's `WORDING` from its entries, its `TAG`, its `NUMBERS` and its `PLAYER`.
macro_rules! translate {
    ($($subject:ident: $words:ident {
        fixed { $($field:ident = $text:expr;)* }
        counted { $($counted:ident = [$one:literal, $many:literal $(,)?];)* }
        templates { $($template:ident($($hole:ident),+) = $pattern:literal;)* }
    })*) => {
        pub(super) static WORDING: Wording = Wording {
            tag: TAG,
            numbers: NUMBERS,
            player: PLAYER,
            $($subject: $words {
                $($field: $text,)*
                $($counted: |count| match (NUMBERS.is_singular)(count) {
                    true => format!($one, count = NUMBERS.whole(count)),
                    false => format!($many, count = NUMBERS.whole(count)),
                },)*
                $($template: |$($hole),+| format!($pattern, $($hole = $hole),+),)*
            },)*
        };
    };
}

/// As `translate!`, and also declares the entries with their types.
macro_rules! declare {
    ($($subject:ident: $words:ident {
        fixed { $($(#[$field_doc:meta])* $field:ident: $kind:ty = $text:expr;)* }
        counted { $($counted:ident: $integer:ty = [$one:literal, $many:literal $(,)?];)* }
        templates { $($(#[$doc:meta])* $template:ident($($hole:ident),+) = $pattern:literal;)* }
    })*) => {
        pub(crate) struct Wording {
            /// A BCP 47 tag.
            pub tag: Text,
            pub numbers: Numbers,
            pub player: ControlWords,
            $(pub $subject: $words,)*
        }

        $(pub(crate) struct $words {
            $($(#[$field_doc])* pub $field: $kind,)*
            $(pub(super) $counted: fn(u64) -> String,)*
            $(pub(super) $template: fn($($hole: &dyn Display),+) -> String,)*
        }

        impl $words {
            $(pub fn $counted(&self, count: $integer) -> String {
                (self.$counted)(count as u64)
            })*

            $($(#[$doc])* pub fn $template(&self, $($hole: impl Display),+) -> String {
                (self.$template)($(&$hole),+)
            })*
        })*

        translate! {$($subject: $words {
            fixed { $($field = $text;)* }
            counted { $($counted = [$one, $many];)* }
            templates { $($template($($hole),+) = $pattern;)* }
        })*}
    };
}

mod english;
mod portuguese;

use std::str::FromStr;

pub(crate) use english::Wording;

use crate::error::{Error, Result};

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
    /// Each language's code and words, in the order of the variants.
    pub(crate) const ALL: [(Self, Text, &Wording); 2] =
        [(Self::English, "en", &english::WORDING), (Self::Portuguese, "pt", &portuguese::WORDING)];

    pub(crate) fn wording(self) -> &'static Wording {
        Self::ALL[self as usize].2
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(tag: &str) -> Result<Self> {
        let code = tag.trim().split(['-', '_']).next().unwrap_or_default();
        let found = Self::ALL.into_iter().find(|(_, own, _)| own.eq_ignore_ascii_case(code));
        found.map(|(language, ..)| language).ok_or_else(|| {
            let codes = Self::ALL.map(|(_, code, _)| code).join(" and ");
            Error::usage(format!("there is no wording for {tag:?}"))
                .with_hint(format!("the languages are {codes}"))
        })
    }
}

/// How a language writes numbers.
pub(crate) struct Numbers {
    decimal: Text,
    thousands: char,
    is_singular: fn(u64) -> bool,
}

impl Numbers {
    pub fn decimal(&self, number: impl ToString) -> String {
        number.to_string().replace('.', self.decimal)
    }

    /// Digits are grouped from 10,000 up.
    pub fn whole(&self, value: u64) -> String {
        let mut digits = value.to_string();
        if value >= 10_000 {
            for at in (1..digits.len()).rev().skip(2).step_by(3) {
                digits.insert(at, self.thousands);
            }
        }
        digits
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
