//! A node that stands for one cell: a value, a list of candidates, or an object that says whether it is given.

use super::tree::Node;
use super::words::{self, Meaning, is_among};
use super::{cells, run};
use crate::board::Shape;

/// An object with more nodes than this is more than a cell with its notes.
const LARGEST: usize = 4 * Shape::MAX_SIZE;

#[derive(Clone, Copy, Default)]
pub struct TreeCell<'a> {
    pub text: &'a str,
    pub line: usize,
    pub mark: Option<Mark>,
    /// Its row and column as the file counts them, from 0 or from 1.
    pub row: Option<usize>,
    pub col: Option<usize>,
    pub has_candidates: bool,
    /// A field of it that says something, and is not understood.
    pub unused: Option<Node<'a>>,
}

/// What a file says of a cell. Files mark the givens or the others, and the unmarked cells are the opposite.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Given,
    Entered,
}

impl<'a> TreeCell<'a> {
    pub fn plain(text: &'a str, line: usize) -> Self {
        Self { text, line, ..Self::default() }
    }

    /// `None` for a node that is too much to be a cell. The text of what is returned may still be no value.
    pub fn of(node: Node<'a>) -> Option<Self> {
        let mut cell = match node.text() {
            Some(text) => Self::plain(text.trim(), node.line()),
            None if node.size() > LARGEST => return None,
            None if node.children().all(|child| child.name().is_empty()) => Self::of_list(node)?,
            None => Self::of_object(node)?,
        };
        if let Some((row, col)) = place_in_name(node.name()) {
            cell.row = Some(row);
            cell.col = Some(col);
        }
        Some(cell)
    }

    /// Whether its text is a value or a blank, and not the whole row of a 4x4.
    pub fn is_sound(&self) -> bool {
        let is_a_row = self.text.len() >= Shape::SMALLEST.size() && self.text.chars().all(run::is_plain_cell);
        let is_a_decimal = matches!(self.text.as_bytes(), [b'1'..=b'9', b'0'..=b'9', b'.', b'0']);
        (!is_a_row || is_a_decimal) && cells::is_cell(self.text, Shape::LARGEST)
    }

    fn of_list(node: Node<'a>) -> Option<Self> {
        if let Some(child) = node.only_child() {
            return Self::of(child);
        }
        let digits: Vec<u8> = node.children().map(|child| child.text()?.parse::<u8>().ok()).collect::<Option<_>>()?;
        let are_candidates = digits.first() > Some(&0) && digits.is_sorted_by(|a, b| a < b);
        are_candidates.then(|| Self { has_candidates: true, ..Self::plain("", node.line()) })
    }

    fn of_object(node: Node<'a>) -> Option<Self> {
        const VALUES: &str = "value val v digit number num n content text datavalue";
        let is_a_puzzle = |text: &str| {
            text.len() >= Shape::SMALLEST.cell_count()
                && text.matches(run::is_plain_cell).count() * 2 > text.len()
                && text.matches(['.', '0']).count() > 3
        };
        let is_keyed_row =
            node.children().filter(|field| field.name().ends_with(|c: char| c.is_ascii_digit())).count() > 3;
        if is_keyed_row || node.leaves().any(is_a_puzzle) {
            return None;
        }
        let mut cell = Self::plain("", node.line());
        let mut has_value = false;
        let mut is_a_cell = false;
        let mut answer = None;
        let value_field = node.children().find(|field| is_among(&words::normalised(field.name()), VALUES));
        for field in node.children() {
            let name = words::normalised(field.name());
            let text = field.text().map(str::trim);
            let number = text.and_then(|text| text.parse().ok());
            if name.is_empty() || is_among(&name, VALUES) {
                if std::mem::replace(&mut has_value, true) && !name.is_empty() {
                    return None;
                }
                let inner = Self::of(field)?;
                cell.text = if inner.text.is_empty() { cell.text } else { inner.text };
                cell.mark = cell.mark.or(inner.mark);
            } else if let Some(means_given) = words::marks_a_given(&name) {
                let truth = text.and_then(words::truth).filter(|_| number.is_none() || value_field.is_some());
                match truth {
                    Some(truth) => cell.mark = Some(if truth == means_given { Mark::Given } else { Mark::Entered }),
                    // As in `{"given": 5, "value": 7}`.
                    None if means_given && number.is_some() => {
                        return Some(Self { text: text?, mark: Some(Mark::Given), ..cell });
                    }
                    None => {}
                }
            } else if is_among(&name, "row r y datarow") && number.is_some() {
                cell.row = number;
            } else if is_among(&name, "col column c x datacol") && number.is_some() {
                cell.col = number;
            } else if is_among(&name, "position pos") && text.is_none() {
                let mut numbers = field.leaves().map(|text| text.parse().ok());
                cell.row = numbers.next()?;
                cell.col = numbers.next()?;
            } else {
                match field.meaning() {
                    Meaning::Later => answer = text,
                    Meaning::Notes | Meaning::Harmless => {}
                    _ if is_among(&name, "c carray box block idx i key") => {}
                    Meaning::Rule => cell.unused = Some(field),
                    _ if field.leaves().all(words::is_classic) => continue,
                    _ => {
                        cell.unused = cell.unused.or(Some(field));
                        continue;
                    }
                }
            }
            is_a_cell = true;
        }
        if !has_value && cell.mark == Some(Mark::Given) {
            cell.text = answer.unwrap_or_default();
        }
        is_a_cell.then_some(cell)
    }
}

/// The row and column in a name such as `r1c2`, `0,1` or `A2`, where the letter is the row.
pub fn place_in_name(name: &str) -> Option<(usize, usize)> {
    if !name.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let mut numbers = name.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    let first = numbers.next()?.parse().ok()?;
    match (numbers.next(), name.as_bytes()) {
        (Some(second), _) => Some((first, second.parse().ok()?)),
        (None, [letter @ b'A'..=b'Y', b'1'..=b'9', ..]) => Some((usize::from(letter - b'A') + 1, first)),
        (None, _) => None,
    }
}
