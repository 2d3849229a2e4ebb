//! SadMan's `.sdk`: lines such as `#A author`, then the puzzle, perhaps in a `[Puzzle]` section among others.

use crate::format::error::ReadError;
use crate::format::line::{EMPTY_COMMENT, Line, numbered};
use crate::format::words::{self, FieldMeaning};
use crate::puzzle::Metadata;

const TAGS: [&str; 10] = ["#A", "#D", "#C", "#B", "#S", "#L", "#U", "#N", "#H", "#T"];

fn section(text: &str) -> Option<&str> {
    text.trim().strip_prefix('[')?.strip_suffix(']')
}

fn is_puzzle_section(name: &str) -> bool {
    name.eq_ignore_ascii_case("puzzle")
}

/// The tag and the value of each such line at the start.
fn tagged(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = text.lines().map(str::trim_start).filter(|line| !line.is_empty());
    lines.map_while(|line| line.split_at_checked(2).filter(|(tag, _)| TAGS.contains(tag)))
}

pub fn has_sections(text: &str) -> bool {
    text.contains('[') && text.lines().filter_map(section).any(is_puzzle_section)
}

/// One such line alone is more likely a comment that starts with a capital.
pub fn metadata(text: &str) -> Option<Metadata> {
    let first = tagged(text).next()?.0;
    let mut metadata = Metadata::default();
    for (tag, value) in tagged(text) {
        match tag {
            "#A" => metadata.set_author(value),
            "#D" => metadata.set_title(value),
            _ => {}
        }
    }
    (has_sections(text) || tagged(text).any(|(tag, _)| tag != first)).then_some(metadata)
}

/// The lines of the puzzle, and not those of the player's progress.
pub fn puzzle_lines(text: &str) -> Result<impl Iterator<Item = Line<'_>>, ReadError> {
    let rule = |line: Line| {
        let name = section(line.text).filter(|name| words::meaning(name) == FieldMeaning::Rule)?;
        Some(words::unsupported(format!("`[{name}]` adds a rule")).at(line.number))
    };
    if let Some(refusal) = numbered(text).find_map(rule) {
        return Err(refusal);
    }
    let mut is_inside = false;
    Ok(numbered(text).filter_map(move |line| match section(line.text) {
        Some(name) => {
            is_inside = is_puzzle_section(name);
            is_inside.then_some(Line { text: EMPTY_COMMENT, ..line })
        }
        None => is_inside.then_some(line),
    }))
}
