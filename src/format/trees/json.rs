//! JSON, and several JSON values one after another.

use std::cell::Cell;
use std::{fmt, io};

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;

use super::tree::{DEPTH_LIMIT, Tree};
use crate::format::error::ReadError;

pub fn starts(text: &str) -> bool {
    text.trim_start().starts_with(['{', '['])
}

/// `first_line` is the number of the text's first line.
pub fn parse(text: &str, first_line: usize) -> Result<Tree, ReadError> {
    let line = Cell::new(first_line);
    let result = if text.trim_end().contains('\n') {
        let counter = LineCounter { rest: text.as_bytes(), breaks: 0, line: &line };
        values(Deserializer::from_reader(counter), &line)
    } else {
        one_value(text, &line)
    };
    result.map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        ReadError::remark(format!("this is not valid JSON: {cause}")).at(line.get())
    })
}

/// Much the quicker way, for text that has only one line.
fn one_value(text: &str, line: &Cell<usize>) -> serde_json::Result<Tree> {
    let mut tree = Tree::new();
    let mut json = Deserializer::from_str(text);
    Value { tree: &mut tree, name: "", line }.deserialize(&mut json)?;
    json.end().map(|()| tree.finished())
}

fn values<'de, R: serde_json::de::Read<'de>>(
    mut json: Deserializer<R>,
    line: &Cell<usize>,
) -> serde_json::Result<Tree> {
    let mut tree = Tree::new();
    while json.end().is_err() {
        Value { tree: &mut tree, name: "", line }.deserialize(&mut json)?;
    }
    Ok(tree.finished())
}

/// Keeps the line of the last byte read that is not a space, since the parser does not tell where it is.
struct LineCounter<'a> {
    rest: &'a [u8],
    /// The line breaks since that byte.
    breaks: usize,
    line: &'a Cell<usize>,
}

impl io::Read for LineCounter<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (Some(place), Some((&byte, rest))) = (buffer.first_mut(), self.rest.split_first()) else { return Ok(0) };
        *place = byte;
        self.rest = rest;
        self.breaks += usize::from(byte == b'\n');
        if !byte.is_ascii_whitespace() {
            self.line.set(self.line.get() + std::mem::take(&mut self.breaks));
        }
        Ok(1)
    }
}

/// Adds the next value to the tree.
struct Value<'a> {
    tree: &'a mut Tree,
    name: &'a str,
    line: &'a Cell<usize>,
}

impl Value<'_> {
    fn leaf<E>(self, text: &str) -> Result<(), E> {
        self.tree.leaf(self.name, text, self.line.get());
        Ok(())
    }

    fn open<E: de::Error>(&mut self) -> Result<(), E> {
        if self.tree.depth() == DEPTH_LIMIT {
            return Err(E::custom("it is nested too deep"));
        }
        self.tree.open(self.name, self.line.get());
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Value<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Value<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.leaf("")
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.leaf(if value { "true" } else { "false" })
    }

    fn visit_u64<E>(self, value: u64) -> Result<(), E> {
        self.leaf(&value.to_string())
    }

    fn visit_i64<E>(self, value: i64) -> Result<(), E> {
        self.leaf(&value.to_string())
    }

    /// A puzzle written as one huge number has lost its digits by now, and must not be read from what is left.
    fn visit_f64<E: de::Error>(self, value: f64) -> Result<(), E> {
        if value.abs() > u64::MAX as f64 {
            return Err(E::custom("a number is too long"));
        }
        self.leaf(&(value as f32).to_string())
    }

    fn visit_str<E>(self, value: &str) -> Result<(), E> {
        self.leaf(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        self.open()?;
        while items.next_element_seed(Value { tree: self.tree, name: "", line: self.line })?.is_some() {}
        self.tree.close();
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<(), A::Error> {
        self.open()?;
        while let Some(name) = fields.next_key::<String>()? {
            fields.next_value_seed(Value { tree: self.tree, name: &name, line: self.line })?;
        }
        self.tree.close();
        Ok(())
    }
}
