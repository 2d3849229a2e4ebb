//! A line of text, and how to tell a grid's lines from the words around them.

use super::cells;
use super::counting::commonest;
use crate::grid::Shape;
use crate::prose::first_characters;

/// What parts the fields of a spreadsheet's row.
pub const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// A line with this many digits could be a puzzle.
pub const FEWEST_GIVENS: usize = 17;
/// It stands in for a line that a reader has taken out, so that the others keep their numbers.
pub const EMPTY_COMMENT: &str = "#";
/// No grid is drawn with lines of more bytes.
const LONGEST_ROW: usize = 4096;
/// A spreadsheet's remarks stand in its last few columns.
const MOST_REMARKS: usize = 3;
/// With fewer filled fields after its name, a row is a title that is padded with empty ones.
const FEWEST_IN_A_NAMED_ROW: usize = 2;

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

pub fn numbered(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text.lines().zip(1..).map(|(text, number)| Line { number, text })
}

impl Line<'_> {
    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// In characters, less any trailing space.
    pub fn width(&self) -> usize {
        self.text.trim_end().chars().count()
    }

    pub fn digit_count(&self) -> usize {
        self.text.bytes().filter(u8::is_ascii_digit).count()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum LineRole {
    Empty,
    Title,
    /// A divider, or a row with no value in it.
    Marks,
    Values,
}

/// A line, and what it is to a drawn grid.
#[derive(Clone, Copy)]
pub struct PageLine<'a> {
    pub line: Line<'a>,
    pub role: LineRole,
    /// The text less a forum's tags, the quotes of a long string and a trailing comment.
    pub text: &'a str,
}

impl<'a> PageLine<'a> {
    pub fn new(line: Line<'a>) -> Self {
        if line.text.len() > LONGEST_ROW {
            return Self { line, role: LineRole::Title, text: line.text };
        }
        let text = without_comment(without_wrapping(line.text));
        Self { line, role: role(text), text }
    }

    pub fn has_values(&self) -> bool {
        self.role == LineRole::Values
    }

    /// Whether it is surely a line of a frame, as `+---+---+` is. Dashes alone might be blanks.
    pub fn is_divider(&self) -> bool {
        let has_joints = ["-+", "+-", "=+", "+=", "─", "━", "═"].iter().any(|joint| self.text.contains(joint));
        self.role == LineRole::Marks && has_joints
    }
}

/// Whether the text could be a line of a grid.
pub fn is_row(text: &str) -> bool {
    matches!(PageLine::new(Line { number: 0, text }).role, LineRole::Marks | LineRole::Values)
}

pub fn is_bar(c: char) -> bool {
    c == '|' || (!c.is_ascii() && "¦‖│┃║╎╏┆┇┊┋".contains(c))
}

/// The pieces between the gaps, less the empty ones.
pub fn tokens(text: &str, is_gap: impl Fn(char) -> bool) -> Vec<&str> {
    text.split(is_gap).filter(|token| !token.is_empty()).collect()
}

/// The cells of a row in which every cell can be seen. They stand between gaps, or else each character is one.
pub fn cells_in(text: &str) -> Vec<&str> {
    let words = tokens(first_characters(text, LONGEST_ROW), |c| c.is_whitespace() || is_bar(c) || c == ',' || c == ';');
    let is_spaced =
        words.len() >= Shape::SMALLEST.size() && words.iter().all(|word| word.len() <= cells::LONGEST_NUMBER);
    if is_spaced { words } else { words.into_iter().flat_map(cells::characters).collect() }
}

/// The `size` rows in a row that hold all the filled ones, if there is just one such stretch.
pub fn only_stretch<T>(rows: &[T], size: usize, is_filled: impl Fn(&T) -> bool) -> Option<&[T]> {
    let first = rows.iter().position(&is_filled)?;
    let last = rows.iter().rposition(&is_filled)?;
    let earliest_start = (last + 1).saturating_sub(size);
    let latest_start = first.min(rows.len().checked_sub(size)?);
    (earliest_start == latest_start).then(|| &rows[latest_start..][..size])
}

fn without_wrapping(text: &str) -> &str {
    let text = text.split_once("= \"\"\"").map_or(text, |(_, string)| string);
    let text = ["[code]", "<pre>"].iter().fold(text, |text, tag| text.strip_prefix(tag).unwrap_or(text));
    ["[/code]", "</pre>", "\"\"\""].iter().fold(text, |text, tag| text.strip_suffix(tag).unwrap_or(text))
}

fn without_comment(text: &str) -> &str {
    if !text.contains(['#', '/']) {
        return text;
    }
    match [" # ", " //", "\t#"].iter().filter_map(|mark| text.find(mark)).min() {
        Some(start) if has_words(&text[start..]) && !text[..start].trim().is_empty() => &text[..start],
        _ => text,
    }
}

fn role(text: &str) -> LineRole {
    let trimmed = text.trim();
    let is_a_row_of_tabs = text.matches('\t').count() + 1 >= Shape::SMALLEST.size();
    if trimmed.is_empty() && !is_a_row_of_tabs {
        LineRole::Empty
    } else if is_comment(trimmed) || (has_words(without_row_word(text)) && !is_a_row_with_remarks(text)) {
        LineRole::Title
    } else if text.contains(|c: char| c.is_ascii_alphanumeric()) {
        LineRole::Values
    } else {
        LineRole::Marks
    }
}

/// Where `#` is the blank, a row that starts with one has more of them.
fn is_comment(text: &str) -> bool {
    let is_remark = |rest: &str| !rest.contains(['#', '%']) && rest.contains(|c: char| !c.is_ascii_digit());
    text == EMPTY_COMMENT || text.starts_with("```") || text.strip_prefix(['#', '%']).is_some_and(is_remark)
}

/// Whether it is a spreadsheet's row whose words all stand after its cells, or in a field before them.
fn is_a_row_with_remarks(text: &str) -> bool {
    DELIMITERS.into_iter().any(|delimiter| {
        let fields: Vec<_> = text.split(delimiter).map(|field| field.trim_matches([' ', '"'])).collect();
        let is_cell = |field: &str| cells::is_cell(field, Shape::LARGEST);
        let filled = |fields: &[&str]| fields.iter().filter(|field| !field.is_empty()).count();
        let is_named = !is_cell(fields[0]);
        let after_the_name = if is_named { &fields[1..] } else { &fields[..] };
        let cell_count = after_the_name.iter().take_while(|field| is_cell(field)).count();
        let (row, remarks) = after_the_name.split_at(cell_count);
        let is_quoted = text.trim_end().ends_with('"');
        let has_few_remarks = remarks.len() <= row.len() && (is_quoted || filled(remarks) <= MOST_REMARKS);
        let is_padded_title = is_named && filled(row) < FEWEST_IN_A_NAMED_ROW;
        row.len() >= Shape::SMALLEST.size() && has_few_remarks && !is_padded_title
    })
}

/// `Row 3: ...` and `r3,...` as `3: ...` and `3,...`.
pub fn without_row_word(text: &str) -> &str {
    let start = text.trim_start_matches([' ', '"']);
    let after = |word: &str| {
        let (head, rest) = start.split_at_checked(word.len())?;
        head.eq_ignore_ascii_case(word).then_some(rest)
    };
    let is_label = |rest: &&str| {
        let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        after_number.len() < rest.len() && after_number.starts_with([' ', '\t', ',', ';', ':', '"', '|'])
    };
    ["row ", "row_", "row", "r"].into_iter().find_map(after).filter(is_label).unwrap_or(text)
}

/// Whether the letters make words, and are not blanks or the values of a large board.
pub fn has_words(text: &str) -> bool {
    let is_word = |token: &str| {
        let mut letters = token.chars().filter(|c| c.is_alphabetic());
        let has_two_letters = letters.next().is_some_and(|first| letters.any(|other| other != first));
        let is_candidates = || token.as_bytes().is_sorted_by(|a, b| a < b) && !token.contains(char::is_lowercase);
        let is_a_blank = || cells::is_blank_word(token) && token != text.trim();
        has_two_letters && !is_candidates() && !is_a_blank()
    };
    text.split(|c: char| !c.is_alphanumeric()).any(is_word) && !is_large_row(text)
}

/// A row of a large board is in one case, and repeats hardly any letter but its blank.
fn is_large_row(text: &str) -> bool {
    /// So many cells may be lost at a row's end, where spaces are its blanks.
    const STRIPPED: usize = 2;
    const LETTERS_SEARCHED: usize = 4 * Shape::MAX_SIZE;
    const MOST_REPEATS: usize = 1;
    let mut letters: Vec<char> = text.chars().filter(|c| c.is_alphabetic()).take(LETTERS_SEARCHED).collect();
    let blank = commonest(letters.iter().copied()).filter(|c| "xXzZ".contains(*c));
    letters.retain(|&c| Some(c) != blank);
    let is_one_case = letters.iter().all(char::is_ascii_uppercase) || letters.iter().all(char::is_ascii_lowercase);
    let count = letters.len();
    letters.sort_unstable();
    letters.dedup();
    let repeats = count - letters.len();
    if !is_one_case || repeats > MOST_REPEATS {
        return false;
    }
    let cells = text.chars().filter(|&c| !c.is_whitespace() && !is_bar(c)).count();
    let shape = Shape::of_size(cells).filter(|shape| shape.is_large());
    let fits_the_alphabet = letters.iter().all(|letter| usize::from(letter.to_ascii_uppercase() as u8 - b'A') < cells);
    let has_cells = text.contains(|c: char| c.is_ascii_digit() || "._-*".contains(c));
    match shape {
        Some(shape) if shape.is_common() || fits_the_alphabet => true,
        _ => has_cells && cells + STRIPPED >= Shape::SIXTEEN.size(),
    }
}
