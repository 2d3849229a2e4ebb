//! A rule as a line that a person can type: `cage 14: r1c1 r1c2`, `arrow: r1c1 = r2c2 r3c3`, `anti-knight`.

use std::fmt;

use super::kinds::regions::LABELS;
use super::syntax::{SLANTS, Step, cells_from, square_at};
use super::{Kind, Numbers, Place, Rule, braces, kinds};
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
    let line = braces::split(line, '#').next().unwrap_or_default().trim_start();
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
        let before_a_cell =
            spaces.find(|&at| words(&line[at..]).next().is_some_and(|word| is_a_cell(word) || is_a_line(word)));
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
    /// For a rule of the setter's own, all that follows its name.
    own: Option<&'a str>,
}

impl<'a> RuleLine<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let line = without_trimmings(line);
        if !line.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return None;
        } else if let Some(own) = Self::of_the_setters_own(line) {
            return Some(own);
        } else if line.len() > LONGEST_LINE {
            return None;
        }
        let (head, body) = head_and_body(line);
        if head.len() > LONGEST_HEAD {
            return None;
        }
        let head = head.trim_end_matches('.');
        let first_digit = head.find(|c: char| c.is_ascii_digit());
        let (name, value) = head.split_at(first_digit.unwrap_or(head.len()));
        let parsed =
            Self { name: name.trim(), kind: kinds::named(name), value: value.trim(), body: body.trim(), own: None };
        let fits = match parsed.kind.map(|kind| kind.place) {
            Some(Place::Board) => value.is_empty() && parsed.body.is_empty(),
            Some(Place::Ray) if words(body).next().is_some_and(is_a_line) => true,
            Some(Place::Map) => value.is_empty() && parsed.is_a_map(),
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

    fn of_the_setters_own(line: &'a str) -> Option<Self> {
        let (name, rest) = line.split_at(line.find(|c: char| !c.is_ascii_alphabetic())?);
        let rest = Some(rest.trim_start_matches([' ', '\t', ':'])).filter(|rest| rest.starts_with('{'))?;
        let kind = kinds::named(name).filter(|kind| kind.is_the_setters_own())?;
        Some(Self { name, kind: Some(kind), value: "", body: rest, own: Some(rest) })
    }

    /// For a line that is only a name, and not a known one.
    pub fn unknown(line: &'a str) -> Option<Self> {
        let name = without_trimmings(line).trim_end_matches('.');
        (name.len() <= LONGEST_HEAD).then_some(Self { name, kind: None, value: "", body: "", own: None })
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
        match self.kind.map(|kind| kind.place) {
            Some(Place::Map) => self.labels().len().isqrt(),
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
        if let Some(stands_for) = kind.stands_for {
            return stands_for(shape).ok_or_else(|| format!("a {shape} has no room for `{name}`"));
        }
        if kind.is_the_setters_own() {
            let text = self.own.ok_or_else(|| format!("`{name}` needs its definition in braces after its name"))?;
            return Ok(vec![own_rule(kind, text, shape)?]);
        }
        let numbers = match kind.numbers {
            _ if self.value.is_empty() => Vec::new(),
            Numbers::None => return Err(format!("`{name}` takes no number")),
            Numbers::List => self.digits(shape).unwrap_or_default(),
            _ => vec![self.value.parse().map_err(|_| format!("`{}` is not a number", self.value))?],
        };
        let values = kind.values_from(name, &numbers, shape)?;
        let cells_of = |text| cells_in(text, shape, !matches!(kind.place, Place::Cell | Place::Group | Place::Corner));
        let one = |cells, values| Ok(vec![kind.checked(shape, cells, values)?]);
        match kind.place {
            Place::Board => Ok(vec![kind.switched_on()]),
            Place::Map => Ok(vec![kinds::regions::from_labels(shape, &self.labels())?]),
            Place::Cell => {
                cells_of(self.body)?.into_iter().map(|pos| kind.checked(shape, vec![pos], values.clone())).collect()
            }
            Place::Corner => match &cells_of(self.body)?[..] {
                &[top_left] => one(square_at(shape, top_left).unwrap_or(vec![top_left]), values),
                cells => one(cells.into(), values),
            },
            Place::Ray | Place::Diagonal => match seen_from_outside(self.body, shape)? {
                Some(cells) => one(cells, values),
                None => one(cells_of(self.body)?, values),
            },
            Place::Arrow | Place::Twins => {
                let cells = cells_of(self.body)?;
                let usual = if kind.place == Place::Arrow { 1 } else { cells.len().div_ceil(2) };
                let first_part = self.body.split_once('=').map(|(first, _)| cells_of(first)).transpose()?;
                one(cells, vec![first_part.map_or(usual, |cells| cells.len())])
            }
            Place::Edge | Place::Group | Place::Path => one(cells_of(self.body)?, values),
        }
    }
}

/// From `{definition}: cells`, which `drawn {look}` and `says {sentence}` may follow.
fn own_rule(kind: &'static Kind, text: &str, shape: Shape) -> Result<Rule, String> {
    let name = kind.name();
    let unclosed = || format!("a brace of this `{name}` is never closed");
    let [_, definition, mut rest] = braces::first_pair(text).ok_or_else(unclosed)?;
    let labels = ["drawn", "says"];
    let end_of_cells =
        labels.iter().filter_map(|label| rest.find(label)).chain(rest.find('{')).min().unwrap_or(rest.len());
    let cells = cells_in(rest[..end_of_cells].trim_start_matches([' ', '\t', ':']), shape, true)?;
    if kind == &kinds::own::EQUATION && !cells.is_empty() {
        return Err(format!("an `{name}` names its cells within its braces, and takes none after them"));
    }
    let mut rule = kind.defined(shape, definition, cells)?;
    rest = &rest[end_of_cells..];
    while !rest.trim_matches([' ', '\t', ',', '.']).is_empty() {
        let unknown = || format!("only `drawn {{…}}` and `says {{…}}` may follow the cells of a `{name}`");
        let [label, inner, after] =
            braces::first_pair(rest).ok_or_else(|| if rest.contains('{') { unclosed() } else { unknown() })?;
        rule = match label.trim_matches([' ', '\t', ',']) {
            "drawn" => rule.drawn_as(inner)?,
            "says" => rule.saying(inner)?,
            _ => return Err(unknown()),
        };
        rest = after;
    }
    Ok(rule)
}

/// The cells of `r3`, `c4 from bottom` or `r1c2 down left`. `None` if the text is only a list of cells.
fn seen_from_outside(text: &str, shape: Shape) -> Result<Option<Vec<Pos>>, String> {
    let text = text.to_ascii_lowercase();
    let Some(start) = words(&text).next().filter(|start| is_a_line(start) || words(&text).any(is_a_direction)) else {
        return Ok(None);
    };
    let is_not_understood = || {
        format!(
            "`{}` is not a line of a {shape}; write one as `r3`, `c4 from bottom` or `r1c2 down left`",
            crate::prose::shortened(&text, LONGEST_HEAD)
        )
    };
    let step = direction_in(&text).ok_or_else(is_not_understood)?;
    let size = shape.size() as isize;
    let cells = match (coordinates(start), start.split_at(1), step) {
        (Some((row, col)), ..) if row.max(col) <= shape.size() + 1 && step != [0, 0] => {
            cells_from(shape, [row as isize - 1, col as isize - 1], step)
        }
        (None, ("r", number), [0, across]) => cells_from(
            shape,
            [number.parse::<u8>().map_or(0, isize::from) - 1, if across < 0 { size } else { 0 }],
            [0, if across < 0 { -1 } else { 1 }],
        ),
        (None, ("c", number), [down, 0]) => cells_from(
            shape,
            [if down < 0 { size } else { 0 }, number.parse::<u8>().map_or(0, isize::from) - 1],
            [if down < 0 { -1 } else { 1 }, 0],
        ),
        _ => Vec::new(),
    };
    if cells.is_empty() { Err(is_not_understood()) } else { Ok(Some(cells)) }
}

/// Which way the words after the first one look. `top`, `bottom` and a side alone say where the clue stands.
fn direction_in(text: &str) -> Option<Step> {
    let rest: Vec<_> = words(text).skip(1).collect();
    let looks_that_way = !rest.contains(&"from") && ["to", "up", "down"].iter().any(|word| rest.contains(word));
    let sign = if looks_that_way { 1 } else { -1 };
    let mut step = [0, 0];
    for word in rest {
        match word {
            "up" => step[0] = -1,
            "down" => step[0] = 1,
            "top" => step[0] = -sign,
            "bottom" => step[0] = sign,
            "left" => step[1] = -sign,
            "right" => step[1] = sign,
            "from" | "to" | "the" => {}
            _ => step = SLANTS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word))?.1,
        }
    }
    Some(step)
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.kind.place;
        f.write_str(self.name())?;
        if let Some(own) = &self.own {
            write!(f, " {{{}}}", own.text)?;
            if self.kind != &kinds::own::EQUATION {
                f.write_str(":")?;
                self.cells.iter().try_for_each(|pos| write!(f, " {pos}"))?;
            }
            own.look.iter().try_for_each(|look| write!(f, " drawn {{{look}}}"))?;
            return if own.sentence.is_empty() { Ok(()) } else { write!(f, " says {{{}}}", own.sentence) };
        }
        match (place, self.kind.numbers, &self.values[..]) {
            (Place::Board, ..) => return Ok(()),
            (Place::Map, _, labels) => return write_map(labels, f),
            (_, Numbers::Usual(usual), &[value]) if value == usual => {}
            _ if place.has_two_parts() => {}
            (.., values) => values.iter().try_for_each(|value| write!(f, " {value}"))?,
        }
        f.write_str(":")?;
        if place == Place::Ray {
            return write!(f, " {}", self.line_name());
        }
        for (index, pos) in self.cells.iter().enumerate() {
            let starts_the_second_part = place.has_two_parts() && index == self.values[0];
            write!(f, "{} {pos}", if starts_the_second_part { " =" } else { "" })?;
        }
        Ok(())
    }
}

impl Rule {
    /// For a clue that looks along a row or a column: `r3`, or `c4 from bottom`.
    pub(crate) fn line_name(&self) -> String {
        let [first, second] = [self.cells[0], self.cells[1]];
        match (first.row() == second.row(), first < second) {
            (true, true) => format!("r{}", first.row() + 1),
            (true, false) => format!("r{} from right", first.row() + 1),
            (false, true) => format!("c{}", first.col() + 1),
            (false, false) => format!("c{} from bottom", first.col() + 1),
        }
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
