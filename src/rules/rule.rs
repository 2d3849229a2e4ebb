//! One rule as plain data, and what all rules of its kind have in common.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use super::constraints::{ConstraintBuilder, EdgeMark};
use super::kinds;
use crate::drawing::Drawing;
use crate::grid::{Pos, Shape};
use crate::prose::counted;

/// No arrow's circle holds a number of more digits.
const LONGEST_CIRCLE: usize = 4;

/// One rule beyond the classic ones: a cage, a thermometer, anti-knight. It prints as its line in a `.su` file.
///
/// ```
/// let puzzle: sudcell::Sudoku = "................; cage 3: r1c1 r1c2; diagonals".parse()?;
/// let lines: Vec<String> = puzzle.rules().iter().map(ToString::to_string).collect();
/// assert_eq!(lines, ["falling diagonal", "rising diagonal", "cage 3: r1c1 r1c2"]);
/// # Ok::<(), sudcell::ReadError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Rule {
    pub(crate) kind: &'static Kind,
    pub(crate) cells: Vec<Pos>,
    /// What they mean is up to the kind's [`RuleSyntax`].
    pub(crate) values: Vec<usize>,
}

pub struct Kind {
    /// What a rule's line may start with. The first is the one that is written.
    pub names: &'static [&'static str],
    /// Its key in f-puzzles' JSON.
    pub key: &'static str,
    pub syntax: RuleSyntax,
    /// Words that a setter's prose would use for it.
    pub prose: &'static str,
    /// What a puzzle with it is called.
    pub family: &'static str,
    /// The rule, in a sentence for a player.
    pub about: &'static str,
    /// A rule that gives no drawing has to be said in words.
    pub draw: fn(&Rule, Shape) -> Vec<Drawing>,
    pub constrain: fn(&Rule, &mut ConstraintBuilder),
    /// What it asks of these of its cells, as a clause.
    pub says: fn(&Rule, &[Pos]) -> String,
}

/// The cells and values that a kind's rules have. The formats read and write by this.
#[derive(Clone, Copy)]
pub enum RuleSyntax {
    /// No cells: it holds for the whole board.
    Switch,
    /// The same, about the edges that have no mark.
    Absence,
    Cell,
    /// One cell, and the digits that it may hold.
    Digits,
    /// Two cells and a number, which is usually this one.
    Dot(usize),
    /// Two cells with this letter between them.
    Letter(&'static str),
    Group,
    /// Cells, and perhaps their sum.
    Cage,
    /// Cells in order.
    Path,
    /// A circle and then a shaft. The value is how many cells the circle has.
    Arrow,
    /// No cells, and a label for every cell of the board, counted from 1. 0 is for none.
    Map,
    /// A name for several rules, if the shape has room for them.
    Shorthand(fn(Shape) -> Option<Vec<Rule>>),
}

impl RuleSyntax {
    /// How many cells a rule with these values may have.
    fn cell_counts(self, shape: Shape, values: &[usize]) -> RangeInclusive<usize> {
        match self {
            Self::Switch | Self::Absence | Self::Map | Self::Shorthand(_) => 0..=0,
            Self::Cell | Self::Digits => 1..=1,
            Self::Dot(_) | Self::Letter(_) => 2..=2,
            Self::Group | Self::Cage => 1..=shape.size(),
            Self::Path => 2..=shape.size(),
            Self::Arrow => values[0].saturating_add(1)..=shape.cell_count(),
        }
    }

    fn allowed_values(self, shape: Shape) -> RangeInclusive<usize> {
        match self {
            Self::Cage => 1..=shape.size() * shape.size(),
            Self::Arrow if shape.is_large() => 1..=1,
            Self::Arrow => 1..=LONGEST_CIRCLE,
            Self::Map => 0..=shape.cell_count(),
            _ => 1..=shape.size(),
        }
    }
}

impl Kind {
    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub(super) fn rank(&self) -> Option<usize> {
        kinds::ALL.iter().position(|kind| std::ptr::eq(*kind, self))
    }

    /// The rule of a kind that has no cells.
    pub fn switched_on(&'static self) -> Rule {
        self.on(Vec::new(), Vec::new())
    }

    /// For cells that are known to suit the kind.
    pub fn on(&'static self, cells: Vec<Pos>, values: Vec<usize>) -> Rule {
        Rule { kind: self, cells, values }
    }

    /// For cells and values from a file. The error says what is wrong with them.
    pub fn checked(&'static self, shape: Shape, cells: Vec<Pos>, values: Vec<usize>) -> Result<Rule, String> {
        let name = self.name();
        let is_an_arrow = matches!(self.syntax, RuleSyntax::Arrow);
        let counts = self.syntax.cell_counts(shape, &values);
        if !counts.contains(&cells.len()) {
            let bound = if cells.len() > *counts.end() {
                format!("at most {}", counts.end())
            } else {
                format!("at least {}", counts.start())
            };
            return Err(format!("`{name}` takes {bound} cells, and this one has {}", cells.len()));
        }
        let repeated = cells.iter().enumerate().find(|&(index, pos)| cells[..index].contains(pos));
        if let Some((_, pos)) = repeated
            && !is_an_arrow
        {
            return Err(format!("this `{name}` has {pos} twice"));
        }
        let allowed = self.syntax.allowed_values(shape);
        match values.iter().find(|value| !allowed.contains(value)) {
            Some(count) if is_an_arrow => Err(format!("a {shape} can have no circle of {count} cells")),
            Some(value) => Err(format!("{value} is out of range for `{name}` in a {shape}")),
            None => Ok(self.on(cells, values)),
        }
    }
}

/// Why a rule cannot be made, or cannot be added to a board.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{0}")]
pub struct RuleError(pub(crate) String);

impl Rule {
    /// A rule for boards of this shape, from the parts of its line: its name, its numbers and its cells.
    ///
    /// ```
    /// use sudcell::{Rule, Shape, Sudoku};
    ///
    /// let shape = Shape::CLASSIC;
    /// let cells = [shape.pos(0, 0).unwrap(), shape.pos(0, 1).unwrap()];
    /// let cage = Rule::new(shape, "cage", &[3], &cells)?;
    /// assert_eq!(cage.to_string(), "cage 3: r1c1 r1c2");
    ///
    /// let mut puzzle = Sudoku::new(shape);
    /// puzzle.add_rules([cage, Rule::new(shape, "anti-knight", &[], &[])?])?;
    /// assert_eq!(puzzle.revealed()[cells[0]].to_string_reveal(), " 12 ");
    /// # Ok::<(), sudcell::RuleError>(())
    /// ```
    ///
    /// The number of an `arrow` is how many of its first cells are its circle, and is 1 if left out. `regions` takes
    /// no cells, but the number of every cell's region in reading order.
    ///
    /// # Errors
    ///
    /// If no single rule has that name, or if the numbers or the cells do not suit it.
    pub fn new(shape: Shape, name: &str, numbers: &[usize], cells: &[Pos]) -> Result<Self, RuleError> {
        let kind = kinds::named(name).ok_or_else(|| RuleError(format!("`{name}` is not a known rule")))?;
        if let Some(pos) = cells.iter().find(|&&pos| !shape.has(pos)) {
            return Err(RuleError(format!("{pos} is a cell of another shape than {shape}")));
        }
        let values = match (kind.syntax, numbers) {
            (RuleSyntax::Shorthand(_), _) => Err(format!("`{name}` stands for several rules; make each of them")),
            (RuleSyntax::Map, _) if cells.is_empty() => {
                let labels: Vec<_> = numbers.iter().map(|&number| (number > 0).then_some(number)).collect();
                return kinds::regions_from_labels(shape, &labels).map_err(RuleError);
            }
            (RuleSyntax::Dot(usual), []) => Ok(vec![usual]),
            (RuleSyntax::Arrow, []) => Ok(vec![1]),
            (RuleSyntax::Digits, []) => Err(format!("`{name}` needs its digits")),
            (_, []) | (RuleSyntax::Digits, _) | (RuleSyntax::Dot(_) | RuleSyntax::Arrow | RuleSyntax::Cage, [_]) => {
                Ok(numbers.to_vec())
            }
            _ => Err(format!("`{name}` does not take {}", counted(numbers.len(), "number"))),
        };
        values.and_then(|values| kind.checked(shape, cells.to_vec(), values)).map_err(RuleError)
    }

    /// What kind of rule it is, such as `cage`.
    #[must_use]
    pub fn name(&self) -> &'static str {
        self.kind.name()
    }

    /// The cells that it marks. A rule for the whole board has none.
    #[must_use]
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    /// Whether it is the map of a jigsaw's regions.
    pub(crate) fn is_a_map(&self) -> bool {
        matches!(self.kind.syntax, RuleSyntax::Map)
    }

    /// What to call it, as in `the cage at r1c1`. A rule for the whole board is named with the cells in question.
    pub(crate) fn subject(&self, cells: &[Pos]) -> String {
        match self.cells.first() {
            Some(first) => format!("the {} at {first}", self.name()),
            None => format!("the edge between {}", crate::prose::list(cells)),
        }
    }

    pub(super) fn edge_mark(&self) -> Option<EdgeMark> {
        let (RuleSyntax::Dot(_) | RuleSyntax::Letter(_)) = self.kind.syntax else { return None };
        let cells = [self.cells[0], self.cells[1]];
        Some(EdgeMark { name: self.name(), cells, number: self.values.first().copied() })
    }

    pub(crate) fn drawings(&self, shape: Shape) -> Vec<Drawing> {
        (self.kind.draw)(self, shape)
    }

    pub(crate) fn says(&self, cells: &[Pos]) -> String {
        (self.kind.says)(self, cells)
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Kind {}

impl Hash for Kind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
