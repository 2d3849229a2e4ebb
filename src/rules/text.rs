//! A rule as a line that a person can type: `cage 14: r1c1 r1c2`, `arrow: r1c1 = r2c2 r3c3`, `anti-knight`.

use std::fmt;

use super::kinds::regions::LABELS;
use super::{Kind, Rule, RuleSyntax, kinds};
use crate::grid::{Pos, Shape};

/// No name, with its value, is longer.
const LONGEST_HEAD: usize = 60;
const LONGEST_LINE: usize = 1 << 13;
/// At least this share of a map's cells lie in regions of about the full size.
const PERCENT_IN_FULL_REGIONS: usize = 75;

/// The row and column in `r1c2`, counted from 1.
fn coordinates(name: &str) -> Option<(usize, usize)> {
    let (row, col) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some((row.parse().ok()?, col.parse().ok()?))
}

pub fn cell_named(name: &str, shape: Shape) -> Result<Pos, String> {
    let shown = || crate::prose::shortened(name, LONGEST_HEAD);
    let (row, col) = coordinates(name).ok_or_else(|| format!("`{}` is not a cell; write one as r1c2", shown()))?;
    let pos = if row > 0 && col > 0 { shape.pos(row - 1, col - 1) } else { None };
    pos.ok_or_else(|| format!("a {shape} has no cell {}", shown()))
}

/// `r3` or `c4`: a whole row or column.
fn is_a_line(word: &str) -> bool {
    word.strip_prefix(['r', 'R', 'c', 'C']).is_some_and(|number| number.parse::<usize>().is_ok())
}

fn is_a_direction(word: &str) -> bool {
    let directions = ["top", "bottom", "left", "right", "up", "down", "from", "to", "ul", "ur", "dl", "dr"];
    directions.iter().any(|direction| word.eq_ignore_ascii_case(direction))
}

/// The line less its comment, and what a list, a sentence or a spreadsheet puts round it.
fn without_trimmings(line: &str) -> &str {
    let line = line.split('#').next().unwrap_or_default().trim_start();
    let after_a_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered =
        after_a_number.len() < line.len() && [". ", ") "].iter().any(|end| after_a_number.starts_with(end));
    let line = if is_numbered { &after_a_number[1..] } else { line };
    let line = ["- ", "* ", "+ ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line);
    line.trim_matches([' ', '\t', ',', ';', '"', '`'])
}

/// The cells of a list, in which `r1c1-r1c4` stands for four. A longer chain, such as `r1c1-r1c2-r2c1`, is itself a list.
fn cells_in(list: &str, shape: Shape, is_in_order: bool) -> Result<Vec<Pos>, String> {
    let list = list.replace("->", " ").replace(['–', '—'], "-").replace("..", "-").replace(" - ", "-");
    let mut cells = Vec::new();
    for chain in list.split([' ', '\t', ',', '=', '>']).take(2 * shape.cell_count()) {
        let named = words(chain).map(|word| cell_named(word, shape)).collect::<Result<Vec<_>, _>>()?;
        cells.extend(named.first());
        for pair in named.windows(2) {
            match straight_between(pair[0], pair[1], shape, is_in_order) {
                Some(between) if is_in_order || named.len() == 2 => cells.extend(between),
                None if is_in_order || named.len() == 2 => {
                    return Err(format!(
                        "the range {}-{} is not along one row or column; name each cell",
                        pair[0], pair[1]
                    ));
                }
                _ => {}
            }
            cells.push(pair[1]);
        }
    }
    Ok(cells)
}

/// The cells strictly between two of one row or column, or of one diagonal if that is allowed.
fn straight_between(from: Pos, to: Pos, shape: Shape, allows_diagonals: bool) -> Option<Vec<Pos>> {
    let down = to.row() as isize - from.row() as isize;
    let across = to.col() as isize - from.col() as isize;
    if down != 0 && across != 0 && !(allows_diagonals && down.abs() == across.abs()) {
        return None;
    }
    let after = |steps: isize| {
        shape.pos(
            from.row().checked_add_signed(steps * down.signum())?,
            from.col().checked_add_signed(steps * across.signum())?,
        )
    };
    (1..down.abs().max(across.abs())).map(after).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split([' ', '\t', ',', '=', '-', '–', '—', '>', '.']).filter(|word| !word.is_empty())
}

/// What comes before a line's colon and after it, or else before its first cell and from there on.
fn head_and_body(line: &str) -> (&str, &str) {
    line.split_once(':').unwrap_or_else(|| {
        let mut spaces = line.match_indices(' ').map(|(at, _)| at).take(LONGEST_HEAD);
        let before_a_cell = spaces.find(|&at| words(&line[at..]).next().is_some_and(is_a_cell));
        line.split_at(before_a_cell.unwrap_or(line.len()))
    })
}

fn is_a_cell(word: &str) -> bool {
    coordinates(word).is_some()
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
        let line = without_trimmings(line);
        if !line.starts_with(|c: char| c.is_ascii_alphabetic()) || line.len() > LONGEST_LINE {
            return None;
        }
        let (head, body) = head_and_body(line);
        if head.len() > LONGEST_HEAD {
            return None;
        }
        let head = head.trim_end_matches('.');
        let first_digit = head.find(|c: char| c.is_ascii_digit());
        let (name, value) = head.split_at(first_digit.unwrap_or(head.len()));
        let parsed = Self { name: name.trim(), kind: kinds::named(name), value: value.trim(), body: body.trim() };
        let fits = match parsed.kind.map(|kind| kind.syntax) {
            Some(RuleSyntax::Switch | RuleSyntax::Absence | RuleSyntax::Shorthand(_)) => {
                value.is_empty() && parsed.body.is_empty()
            }
            Some(RuleSyntax::Map) => value.is_empty() && parsed.is_a_map(),
            Some(_) if line.contains(':') => words(body).any(is_a_cell),
            _ if is_a_cell(head.trim()) => false,
            None if line.contains(':') => {
                let is_a_place = |word: &str| is_a_cell(word) || is_a_line(word);
                words(body).any(is_a_place) && words(body).all(|word| is_a_place(word) || is_a_direction(word))
            }
            _ => !parsed.body.is_empty() && words(body).all(is_a_cell),
        };
        fits.then_some(parsed)
    }

    /// For a line that is only a name, and not a known one.
    pub fn unknown(line: &'a str) -> Option<Self> {
        let name = without_trimmings(line).trim_end_matches('.');
        (name.len() <= LONGEST_HEAD).then_some(Self { name, kind: None, value: "", body: "" })
    }

    /// Whether it has a number or several cells, which words such as `Hint: r1c2` have not.
    pub fn has_a_clue(&self) -> bool {
        !self.value.is_empty() || self.cells().count() > 1
    }

    /// The cells of a cage, with those that its ranges stand for, on a board of any size.
    pub fn caged_cells(&self) -> Vec<Pos> {
        cells_in(self.body, Shape::LARGEST, false).unwrap_or_default()
    }

    /// The row and column of each cell that it names, counted from 1.
    fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        words(self.body).filter_map(coordinates)
    }

    /// The smallest size of board that has its cells.
    pub fn reach(&self) -> usize {
        match self.kind.map(|kind| kind.syntax) {
            Some(RuleSyntax::Map) => self.labels().len().isqrt(),
            _ => self.cells().map(|(row, col)| row.max(col)).max().unwrap_or(0),
        }
    }

    /// Whether it has about as many labels as a board has cells, and is no title that starts with the same word.
    fn is_a_map(&self) -> bool {
        let labels = self.labels();
        let nearly_a_region = labels.len().isqrt().saturating_sub(1);
        let fills_a_region =
            |label: &&Option<char>| labels.iter().filter(|other| other == label).count() >= nearly_a_region;
        let is_long_enough = labels.len() + 1 >= Shape::SMALLEST.cell_count();
        is_long_enough && labels.iter().filter(fills_a_region).count() * 100 >= labels.len() * PERCENT_IN_FULL_REGIONS
    }

    fn labels(&self) -> Vec<Option<char>> {
        let labels = self.body.chars().filter(|c| !c.is_whitespace() && !",/|".contains(*c));
        let too_many = 2 * Shape::LARGEST.cell_count();
        let mut labels: Vec<_> = labels.take(too_many).map(|label| (label != '.').then_some(label)).collect();
        let ends_in_a_full_stop = labels.last() == Some(&None) && labels.len() == labels.len().isqrt().pow(2) + 1;
        labels.truncate(labels.len() - usize::from(ends_in_a_full_stop));
        labels
    }

    /// The value as one digit or more. On a small board they need nothing between them.
    fn digits(&self, shape: Shape) -> Option<Vec<usize>> {
        let are_separated = self.value.contains([' ', ',']) || shape.is_large();
        let digits: Result<Vec<usize>, _> = if are_separated {
            words(self.value).map(str::parse).collect()
        } else {
            self.value.split_inclusive(|_| true).map(str::parse).collect()
        };
        digits.ok().filter(|digits| !digits.is_empty())
    }

    pub fn rules(&self, shape: Shape) -> Result<Vec<Rule>, String> {
        let name = self.name;
        let unknown =
            || format!("`{name}` is a rule that sudcell cannot apply; if it is only a remark, put a # before it");
        let kind = self.kind.ok_or_else(unknown)?;
        let is_in_order =
            !matches!(kind.syntax, RuleSyntax::Cell | RuleSyntax::Digits | RuleSyntax::Group | RuleSyntax::Cage);
        let cells_of = |text| cells_in(text, shape, is_in_order);
        let cells = || cells_of(self.body);
        let number = || self.value.parse().map_err(|_| format!("`{}` is not a number", self.value));
        let one = |values| Ok(vec![kind.checked(shape, cells()?, values)?]);
        let each = |values: Vec<usize>| {
            cells()?.into_iter().map(|pos| kind.checked(shape, vec![pos], values.clone())).collect()
        };
        match (kind.syntax, self.value) {
            (RuleSyntax::Switch | RuleSyntax::Absence, _) => Ok(vec![kind.switched_on()]),
            (RuleSyntax::Shorthand(expand), _) => {
                expand(shape).ok_or_else(|| format!("a {shape} has no room for `{name}`"))
            }
            (RuleSyntax::Map, _) => Ok(vec![kinds::regions::from_labels(shape, &self.labels())?]),
            (RuleSyntax::Digits, _) => each(self.digits(shape).ok_or_else(|| format!("`{name}` needs its digits"))?),
            (RuleSyntax::Dot(usual), "") => one(vec![usual]),
            (RuleSyntax::Cage, "") => one(Vec::new()),
            (RuleSyntax::Dot(_) | RuleSyntax::Cage, _) => one(vec![number()?]),
            (RuleSyntax::Cell, "") => each(Vec::new()),
            (RuleSyntax::Arrow, "") => match self.body.split_once('=') {
                Some((circle, _)) => one(vec![cells_of(circle)?.len()]),
                None => one(vec![1]),
            },
            (RuleSyntax::Letter(_) | RuleSyntax::Group | RuleSyntax::Path, "") => one(Vec::new()),
            _ => Err(format!("`{name}` takes no number")),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        match (self.kind.syntax, &self.values[..]) {
            (RuleSyntax::Switch | RuleSyntax::Absence | RuleSyntax::Shorthand(_), _) => return Ok(()),
            (RuleSyntax::Map, labels) => return write_map(labels, f),
            (RuleSyntax::Dot(usual), &[value]) if value == usual => {}
            (RuleSyntax::Arrow, _) => {}
            (_, values) => values.iter().try_for_each(|value| write!(f, " {value}"))?,
        }
        f.write_str(":")?;
        for (index, pos) in self.cells.iter().enumerate() {
            let starts_the_shaft = matches!(self.kind.syntax, RuleSyntax::Arrow) && index == self.values[0];
            write!(f, "{} {pos}", if starts_the_shaft { " =" } else { "" })?;
        }
        Ok(())
    }
}

fn write_map(labels: &[usize], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let symbol = |label: &usize| label.checked_sub(1).map_or('.', |index| char::from(LABELS[index]));
    f.write_str(":")?;
    for row in labels.chunks(labels.len().isqrt()) {
        write!(f, " {}", row.iter().map(symbol).collect::<String>())?;
    }
    Ok(())
}
