//! Telling a grid's lines from the words around it.

use crate::board::Shape;
use crate::format::cells::commonest;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Kind {
    Empty,
    Title,
    /// A rule, or a row with no value in it.
    Marks,
    Values,
}

/// Whether the text could be a line of a grid.
pub fn is_row(text: &str) -> bool {
    matches!(of(text).0, Kind::Marks | Kind::Values)
}

/// The line's kind, and its text less a forum's tags, the quotes of a long string and a trailing comment.
pub fn of(text: &str) -> (Kind, &str) {
    let text = text.split_once("= \"\"\"").map_or(text, |(_, string)| string);
    let text = ["[code]", "<pre>"].iter().fold(text, |text, tag| text.strip_prefix(tag).unwrap_or(text));
    let text = ["[/code]", "</pre>", "\"\"\""].iter().fold(text, |text, tag| text.strip_suffix(tag).unwrap_or(text));
    let comment = [" # ", " //", "\t#"].iter().filter_map(|mark| text.find(mark)).min();
    let text =
        comment.filter(|&at| has_words(&text[at..]) && !text[..at].trim().is_empty()).map_or(text, |at| &text[..at]);
    let trimmed = text.trim();
    // Where `#` is the blank, a row that starts with one has more of them.
    let is_comment = trimmed.starts_with(['#', '%'])
        && !trimmed[1..].contains(['#', '%'])
        && trimmed[1..].contains(|c: char| !c.is_ascii_digit());
    let kind = if trimmed.is_empty() && text.matches('\t').count() < Shape::SMALLEST.size() - 1 {
        Kind::Empty
    } else if trimmed == "#" || is_comment || trimmed.starts_with("```") || has_words(without_row_word(text)) {
        Kind::Title
    } else if text.contains(|c: char| c.is_ascii_alphanumeric()) {
        Kind::Values
    } else {
        Kind::Marks
    };
    (kind, text)
}

/// `Row 3: ...` and `r3,...` as `3: ...` and `3,...`.
pub fn without_row_word(text: &str) -> &str {
    let start = text.trim_start_matches([' ', '"']);
    let after = |word: &str| {
        start.get(..word.len()).filter(|head| head.eq_ignore_ascii_case(word)).map(|_| &start[word.len()..])
    };
    let rest = ["row ", "row_", "row", "r"].into_iter().find_map(after);
    let is_label = |rest: &&str| {
        rest.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with([' ', '\t', ',', ';', ':', '"', '|'])
    };
    rest.filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit())).filter(is_label).unwrap_or(text)
}

/// Whether the letters make words, and are not blanks or the values of a large board.
fn has_words(text: &str) -> bool {
    let is_word = |token: &str| {
        let mut letters = token.chars().filter(|c| c.is_alphabetic());
        let is_candidates = token.as_bytes().is_sorted_by(|a, b| a < b) && !token.contains(char::is_lowercase);
        let is_nothing = ["null", "none", "nan", "na"].iter().any(|word| token.eq_ignore_ascii_case(word));
        letters.next().is_some_and(|first| letters.any(|other| other != first))
            && !is_candidates
            && !(is_nothing && token != text.trim())
    };
    text.split(|c: char| !c.is_alphanumeric()).any(is_word) && !is_large_row(text)
}

/// A row of a large board is in one case, and repeats hardly any letter but its blank.
fn is_large_row(text: &str) -> bool {
    let mut letters: Vec<char> = text.chars().filter(|c| c.is_alphabetic()).take(4 * Shape::MAX_SIZE).collect();
    let blank = commonest(letters.iter().copied()).filter(|c| "xXzZ".contains(*c));
    letters.retain(|&c| Some(c) != blank);
    let is_one_case = letters.iter().all(char::is_ascii_uppercase) || letters.iter().all(char::is_ascii_lowercase);
    let count = letters.len();
    letters.sort_unstable();
    letters.dedup();
    let cells = text.chars().filter(|&c| !c.is_whitespace() && !super::splitting::is_bar(c)).count();
    let has_cells =
        text.contains(|c: char| c.is_ascii_digit() || "._-*".contains(c)) || Shape::of_size(cells).is_some();
    is_one_case && count <= letters.len() + 1 && cells + 2 >= Shape::SIXTEEN.size() && has_cells
}
