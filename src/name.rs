//! Finding a thing by its name.

use std::fmt::Display;

use crate::prose::{printable, shortened};

/// How much of an unknown name a message shows.
const SHOWN: usize = 40;

/// Some text is not the name of any such thing.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("`{text}` is not a known {noun}; expected {expected}")]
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

/// The one of `all` that prints as this text.
pub fn parse<T: Display + Copy>(text: &str, noun: &'static str, all: &[T]) -> Result<T, UnknownName> {
    let names: Vec<_> = all.iter().map(T::to_string).collect();
    match names.iter().position(|name| is_the_same(name, text)) {
        Some(index) => Ok(all[index]),
        None => Err(UnknownName::new(text, noun, format!("one of: {}", names.join(", ")))),
    }
}
