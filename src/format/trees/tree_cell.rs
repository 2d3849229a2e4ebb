//! A node that stands for one cell: a value, a list of candidates, or an object that says whether it is given.

use super::tree::Node;
use crate::format::cells;
use crate::format::counting::{Fraction, HALF};
use crate::format::run;
use crate::format::words::{self, FieldMeaning, is_among};
use crate::grid::Shape;

/// An object with more nodes than this is more than a cell with its notes.
const LARGEST: usize = 4 * Shape::MAX_SIZE;
/// The names for a cell's value.
const VALUES: &str = "value val v digit number num n content text datavalue";
const ROWS: &str = "row r y datarow";
const COLUMNS: &str = "col column c x datacol";
/// These fields change nothing, but show that their object is a cell.
const COLOURS_AND_INDEXES: &str = "c carray box block idx i key";

#[derive(Clone, Copy, Default)]
pub struct TreeCell<'a> {
    pub text: &'a str,
    pub line: usize,
    pub mark: Option<CellStatus>,
    /// Its row and column as the file counts them, from 0 or from 1.
    pub row: Option<usize>,
    pub col: Option<usize>,
    pub has_candidates: bool,
    /// A field of it that says something, and is not understood.
    pub unused: Option<Node<'a>>,
}

/// What a file says of a cell. Files mark the givens or the others, and the unmarked cells are the opposite.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellStatus {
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

    pub fn is_placed(&self) -> bool {
        self.row.is_some() && self.col.is_some()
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

    /// `None` unless some field is one that a cell would have.
    fn of_object(node: Node<'a>) -> Option<Self> {
        if is_more_than_a_cell(node) {
            return None;
        }
        let mut cell = Self::plain("", node.line());
        let mut has_value = false;
        let mut is_a_cell = false;
        let mut answer = None;
        let has_a_value_field = node.children().any(|field| is_among(&words::normalised(field.name()), VALUES));
        for field in node.children() {
            let name = words::normalised(field.name());
            let text = field.text().map(str::trim);
            let number = text.and_then(|text| text.parse().ok());
            if name.is_empty() || is_among(&name, VALUES) {
                let is_a_second_value = has_value && !name.is_empty();
                if is_a_second_value {
                    return None;
                }
                has_value = true;
                let inner = Self::of(field)?;
                if !inner.text.is_empty() {
                    cell.text = inner.text;
                }
                cell.mark = cell.mark.or(inner.mark);
            } else if let Some(means_given) = words::marks_a_given(&name) {
                // With no value beside it, the 1 of `{"given": 1}` is the digit.
                let may_be_a_truth = number.is_none() || has_a_value_field;
                match text.and_then(words::truth).filter(|_| may_be_a_truth) {
                    Some(truth) => {
                        cell.mark = Some(if truth == means_given { CellStatus::Given } else { CellStatus::Entered })
                    }
                    // As in `{"given": 5, "value": 7}`.
                    None if means_given && number.is_some() => {
                        return Some(Self { text: text?, mark: Some(CellStatus::Given), ..cell });
                    }
                    None => {}
                }
            } else if is_among(&name, ROWS) && number.is_some() {
                cell.row = number;
            } else if is_among(&name, COLUMNS) && number.is_some() {
                cell.col = number;
            } else if is_among(&name, "position pos") && text.is_none() {
                (cell.row, cell.col) = place_in(field)?;
            } else {
                match field.meaning() {
                    FieldMeaning::Later => answer = text,
                    FieldMeaning::Notes | FieldMeaning::Harmless => {}
                    _ if is_among(&name, COLOURS_AND_INDEXES) => {}
                    FieldMeaning::Rule => cell.unused = Some(field),
                    _ if field.leaves().all(words::is_classic) => continue,
                    _ => {
                        cell.unused = cell.unused.or(Some(field));
                        continue;
                    }
                }
            }
            is_a_cell = true;
        }
        // As in `{"fixed": true, "solution": 5}`.
        if !has_value && cell.mark == Some(CellStatus::Given) {
            cell.text = answer.unwrap_or_default();
        }
        is_a_cell.then_some(cell)
    }
}

/// The row and the column. They go by their names, or else the row comes first.
fn place_in(position: Node) -> Option<(Option<usize>, Option<usize>)> {
    let named = |names| position.descendants().find(|field| is_among(&words::normalised(field.name()), names));
    let mut in_order = position.leaves();
    let row = named(ROWS).and_then(Node::text).or_else(|| in_order.next())?;
    let col = named(COLUMNS).and_then(Node::text).or_else(|| in_order.next())?;
    Some((row.parse().ok(), col.parse().ok()))
}

/// Whether an object is a row with a key for each cell, or holds a whole puzzle.
fn is_more_than_a_cell(object: Node) -> bool {
    const FEWEST_BLANKS: usize = 4;
    let is_a_puzzle = |text: &str| {
        text.len() >= Shape::SMALLEST.cell_count()
            && Fraction::of(text.matches(run::is_plain_cell).count(), text.len()).exceeds(HALF)
            && text.matches(['.', '0']).count() >= FEWEST_BLANKS
    };
    let numbered_fields = object.children().filter(|field| field.name().ends_with(|c: char| c.is_ascii_digit()));
    numbered_fields.count() >= Shape::SMALLEST.size() || object.leaves().any(is_a_puzzle)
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
