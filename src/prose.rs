//! Small helpers for text that people read.

use std::fmt::Display;

/// `a`, `a and b`, `a, b and c`.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list_with("and", items)
}

pub fn list_with<T: Display>(conjunction: &str, items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// `1,234,567`.
pub fn thousands(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// `1 step`, `1,234 steps`.
pub fn counted(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", thousands(number), if number == 1 { "" } else { "s" })
}

/// `4:05`, or `1:04:05`.
pub fn clock_time(seconds: u64) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// The same, but a cell's name keeps its small letter.
pub fn as_an_opening(clause: &str) -> String {
    let starts_with_a_cell = matches!(clause.as_bytes(), [b'r', b'1'..=b'9', ..]);
    if starts_with_a_cell { clause.into() } else { capitalised(clause) }
}

pub fn sentence(clause: &str) -> String {
    as_an_opening(clause) + "."
}

/// Text from outside, made safe to show: nothing in it can drive a terminal or reorder a line.
pub fn printable(text: &str) -> String {
    let safe = |c: char| match c {
        '\t' => ' ',
        '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    };
    text.chars().map(safe).collect()
}

/// The text's first `count` characters, or all of it.
pub fn first_characters(text: &str, count: usize) -> &str {
    text.char_indices().nth(count).map_or(text, |(end, _)| &text[..end])
}

/// At most `limit` characters, with `…` for what is cut.
pub fn shortened(text: &str, limit: usize) -> String {
    match text.chars().nth(limit) {
        Some(_) => text.chars().take(limit.saturating_sub(1)).chain(['…']).collect(),
        None => text.into(),
    }
}

/// Two blocks of text beside each other, with an arrow from the first to the second.
pub fn side_by_side(left: &str, right: Option<&str>, indent: &str) -> String {
    let width = left.lines().map(|line| line.chars().count()).max().unwrap_or(0);
    let middle = left.lines().count() / 2;
    let mut right_lines = right.unwrap_or_default().lines();
    let mut text = String::new();
    for (index, line) in left.lines().enumerate() {
        let arrow = if right.is_some() && index == middle { "->" } else { "  " };
        text += format!("{indent}{line:width$}  {arrow}  {}", right_lines.next().unwrap_or_default()).trim_end();
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_numbers_read_well() {
        assert_eq!([list([1]), list([1, 2]), list([1, 2, 3])], ["1", "1 and 2", "1, 2 and 3"]);
        assert_eq!([counted(1, "step"), counted(1_002_003, "step")], ["1 step", "1,002,003 steps"]);
    }

    #[test]
    fn escapes_never_survive() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}\tb"), "a\u{fffd}[2J\u{fffd}\u{fffd} b");
    }
}
