//! Finding a thing by its name.

use crate::prose::{printable, shortened};

/// How much of an unknown name a message shows.
const SHOWN: usize = 40;

/// Some text is not the name of any such thing.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("`{text}` is no {noun}; expected {expected}")]
pub struct UnknownName {
    text: String,
    noun: &'static str,
    expected: String,
}

impl UnknownName {
    pub(crate) fn new(text: &str, noun: &'static str, expected: impl Into<String>) -> Self {
        Self { text: printable(&shortened(text, SHOWN)), noun, expected: expected.into() }
    }
}

/// In any letter case, and with or without spaces and hyphens.
pub fn is_the_same(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !b" -_\t".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    letters(a).eq(letters(b))
}

pub fn find<T>(
    text: &str,
    noun: &'static str,
    known: impl Iterator<Item = (&'static str, T)> + Clone,
) -> Result<T, UnknownName> {
    let unknown = || {
        UnknownName::new(
            text,
            noun,
            format!("one of: {}", Vec::from_iter(known.clone().map(|(name, _)| name)).join(", ")),
        )
    };
    known.clone().find(|(name, _)| is_the_same(name, text)).map(|(_, value)| value).ok_or_else(unknown)
}
