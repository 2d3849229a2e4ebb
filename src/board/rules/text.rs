//! A rule as a line that a person can type: `cage 14: r1c1 r1c2`, `arrow: r1c1 = r2c2 r3c3`, `anti-knight`.

use std::fmt;

use super::{Form, Kind, Rule, kinds};
use crate::board::{Pos, Shape};

/// For the regions of a map, in order.
const LABELS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
/// No name, with its value, is longer.
const LONGEST_HEAD: usize = 60;
const LONGEST_LINE: usize = 1 << 13;

/// The row and column in `r1c2`, counted from 1.
fn coordinates(name: &str) -> Option<(usize, usize)> {
    let (row, col) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some((row.parse().ok()?, col.parse().ok()?))
}

pub fn cell_named(name: &str, shape: Shape) -> Result<Pos, String> {
    let shown = || crate::prose::shortened(name, LONGEST_HEAD);
    let (row, col) = coordinates(name).ok_or_else(|| format!("`{}` is no cell, as r1c2 would be", shown()))?;
    let pos = row.checked_sub(1).zip(col.checked_sub(1)).and_then(|(row, col)| shape.pos(row, col));
    pos.ok_or_else(|| format!("a {shape} has no cell {}", shown()))
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split([' ', '\t', ',', '=', '-', '>']).filter(|word| !word.is_empty())
}

/// A line that has the looks of a rule. What it means depends on the board's shape.
#[derive(Clone, Copy)]
pub struct RuleLine<'a> {
    pub name: &'a str,
    /// `None` for a name that is not known.
    pub kind: Option<&'static Kind>,
    value: &'a str,
    body: &'a str,
}

impl<'a> RuleLine<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let line = line.split('#').next()?.trim();
        if !line.starts_with(|c: char| c.is_ascii_alphabetic()) || line.len() > LONGEST_LINE {
            return None;
        }
        let starts_the_cells = |&(at, _): &(usize, &str)| words(&line[at..]).next().and_then(coordinates).is_some();
        let first_cell = || line.match_indices(' ').take(LONGEST_HEAD).find(starts_the_cells);
        let (head, body) =
            line.split_once(':').unwrap_or_else(|| line.split_at(first_cell().map_or(line.len(), |(at, _)| at)));
        if head.len() > LONGEST_HEAD {
            return None;
        }
        let (name, value) = head.split_at(head.find(|c: char| c.is_ascii_digit()).unwrap_or(head.len()));
        let parsed = Self { name: name.trim(), kind: kinds::named(name), value: value.trim(), body: body.trim() };
        let mut are_cells = words(body).map(|word| coordinates(word).is_some());
        let fits = match parsed.kind.map(|kind| kind.form) {
            Some(Form::Switch | Form::Absence | Form::Shorthand(_)) => value.is_empty() && parsed.body.is_empty(),
            Some(Form::Map) => value.is_empty() && parsed.is_a_map(),
            Some(_) if line.contains(':') => are_cells.any(|is_a_cell| is_a_cell),
            _ => !parsed.body.is_empty() && coordinates(head.trim()).is_none() && are_cells.all(|is_a_cell| is_a_cell),
        };
        fits.then_some(parsed)
    }

    /// The smallest size of board that has its cells.
    pub fn reach(&self) -> usize {
        match self.kind.map(|kind| kind.form) {
            Some(Form::Map) => self.labels().len().isqrt(),
            _ => words(self.body).filter_map(coordinates).map(|(row, col)| row.max(col)).max().unwrap_or(0),
        }
    }

    /// Whether it has about as many labels as a board has cells, and is no title that starts with the same word.
    fn is_a_map(&self) -> bool {
        let labels = self.labels();
        let repeats = |label: &&Option<char>| {
            labels.iter().filter(|other| other == label).count() >= labels.len().isqrt().saturating_sub(1)
        };
        labels.len() + 1 >= Shape::SMALLEST.cell_count()
            && labels.iter().filter(repeats).count() * 4 >= labels.len() * 3
    }

    fn labels(&self) -> Vec<Option<char>> {
        let labels = self.body.chars().filter(|c| !c.is_whitespace() && !",/|".contains(*c));
        labels.take(2 * Shape::LARGEST.cell_count()).map(|label| Some(label).filter(|&label| label != '.')).collect()
    }

    pub fn rules(&self, shape: Shape) -> Result<Vec<Rule>, String> {
        let name = self.name;
        let kind = self.kind.ok_or_else(|| format!("`{name}` is a rule that sudcell cannot apply"))?;
        let cells_of = |text| {
            words(text).take(shape.cell_count() + 1).map(|word| cell_named(word, shape)).collect::<Result<Vec<_>, _>>()
        };
        let cells = || cells_of(self.body);
        let number = || self.value.parse().map_err(|_| format!("`{}` is no number", self.value));
        let one = |values| Ok(vec![kind.checked(shape, cells()?, values)?]);
        let each = |values: Vec<usize>| {
            cells()?.into_iter().map(|pos| kind.checked(shape, vec![pos], values.clone())).collect()
        };
        match (kind.form, self.value) {
            (Form::Switch | Form::Absence, _) => Ok(vec![kind.switched_on()]),
            (Form::Shorthand(expand), _) => expand(shape).ok_or_else(|| format!("a {shape} has no room for `{name}`")),
            (Form::Map, _) => Ok(vec![kinds::regions::from_labels(shape, &self.labels())?]),
            (Form::Digits, digits) => {
                let digits: Result<Vec<usize>, _> = match digits.contains([' ', ',']) || shape.is_large() {
                    true => words(digits).map(str::parse).collect(),
                    false => digits.split_inclusive(|_| true).map(str::parse).collect(),
                };
                each(
                    digits
                        .ok()
                        .filter(|digits| !digits.is_empty())
                        .ok_or_else(|| format!("`{name}` needs its digits"))?,
                )
            }
            (Form::Dot(usual), "") => one(vec![usual]),
            (Form::Cage, "") => one(Vec::new()),
            (Form::Dot(_) | Form::Cage, _) => one(vec![number()?]),
            (Form::Cell, "") => each(Vec::new()),
            (Form::Arrow, "") => match self.body.split_once('=') {
                Some((circle, _)) => one(vec![cells_of(circle)?.len()]),
                None => one(vec![1]),
            },
            (Form::Letter(_) | Form::Group | Form::Path, "") => one(Vec::new()),
            _ => Err(format!("`{name}` takes no number")),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        match (self.kind.form, &self.values[..]) {
            (Form::Switch | Form::Absence | Form::Shorthand(_), _) => return Ok(()),
            (Form::Map, labels) => return write_map(labels, f),
            (Form::Dot(usual), &[value]) if value == usual => {}
            (Form::Arrow, _) => {}
            (_, values) => values.iter().try_for_each(|value| write!(f, " {value}"))?,
        }
        f.write_str(":")?;
        for (index, pos) in self.cells.iter().enumerate() {
            let starts_the_shaft = matches!(self.kind.form, Form::Arrow) && index == self.values[0];
            write!(f, "{} {pos}", if starts_the_shaft { " =" } else { "" })?;
        }
        Ok(())
    }
}

fn write_map(labels: &[usize], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let symbol = |label: &usize| label.checked_sub(1).map_or('.', |index| char::from(LABELS[index]));
    f.write_str(":")?;
    labels.chunks(labels.len().isqrt()).try_for_each(|row| write!(f, " {}", String::from_iter(row.iter().map(symbol))))
}

pub(super) const MOST_REGIONS: usize = LABELS.len();
