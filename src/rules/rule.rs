//! One rule as plain data, and what all rules of its kind have in common.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::constraints::{ConstraintBuilder, Mark};
use super::own::OwnRule;
use super::syntax::{FileKey, Numbers, Place, square_at};
use super::{InPart, kinds};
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
    /// What they mean is up to the kind's [`Place`] and [`Numbers`].
    pub(crate) values: Vec<usize>,
    /// Only a rule that the setter defines has this.
    pub(crate) own: Option<Arc<OwnRule>>,
}

/// The rules that a name stands for in a grid of this shape, or `None` if the shape has no room for them.
type Expansion = fn(Shape) -> Option<Vec<Rule>>;

pub struct Kind {
    /// What a rule's line may start with. The first is the one that is written.
    pub names: &'static [&'static str],
    pub key: FileKey,
    pub place: Place,
    pub numbers: Numbers,
    /// Whether its digits all differ, so that it has no more cells than there are digits.
    pub all_differ: bool,
    /// Whether it is a line that may not close or branch.
    pub has_two_ends: bool,
    pub in_part: InPart,
    /// Where it is only a name for several rules: those rules, if the shape has room for them.
    pub stands_for: Option<Expansion>,
    /// Words that a setter's prose would use for it.
    pub prose: &'static str,
    /// How a sentence that states it is recognised. In `"knight, same | anti knight, !not"`, either the sentence has words
    /// that start with `knight` and with `same`, or it has `anti knight` and no word that starts with `not`.
    pub cues: &'static str,
    /// What a puzzle with it is called.
    pub family: &'static str,
    /// The rule, in a sentence for a player.
    pub about: &'static str,
    /// The same where a puzzle's rules allow fewer ifs. It is given those of its own kind, and then all.
    pub about_these: fn(&[&Rule], &[Rule], Shape) -> Option<String>,
    /// A rule that gives no drawing has to be said in words.
    pub draw: fn(&Rule, Shape) -> Vec<Drawing>,
    /// The rule, stated plainly. New puzzles are marked by this, and a test holds `constrain` against it.
    pub holds: fn(&Rule, &FullGrid) -> bool,
    pub constrain: fn(&Rule, &mut ConstraintBuilder),
    /// What it asks of these of its cells, as a clause. A kind that only makes cells differ leaves that to the clash.
    pub says: fn(&Rule, &[Pos]) -> String,
}

/// A digit in every cell, and the rules that are to be judged on it.
pub struct FullGrid<'a> {
    pub shape: Shape,
    /// In reading order, as are the numbers of the cells' boxes or regions.
    pub digits: &'a [usize],
    pub regions: &'a [usize],
    pub rules: &'a [Rule],
}

impl FullGrid<'_> {
    pub fn at(&self, pos: Pos) -> usize {
        self.digits[pos.index()]
    }

    pub fn along(&self, cells: &[Pos]) -> Vec<usize> {
        cells.iter().map(|&pos| self.at(pos)).collect()
    }

    pub fn sum(&self, cells: &[Pos]) -> usize {
        cells.iter().map(|&pos| self.at(pos)).sum()
    }

    pub fn all_differ(&self, cells: &[Pos]) -> bool {
        cells.iter().enumerate().all(|(index, &pos)| cells[..index].iter().all(|&other| self.at(other) != self.at(pos)))
    }

    /// The digits of every two cells that lie so far apart, one way or the other, and have none of these marks.
    pub fn pairs(&self, apart: [usize; 2], unless: &[&str]) -> Vec<[usize; 2]> {
        let mut pairs = Vec::new();
        for a in self.shape.positions() {
            for b in self.shape.positions().take(a.index()) {
                let steps = [a.row().abs_diff(b.row()), a.col().abs_diff(b.col())];
                let is_their_mark =
                    |rule: &Rule| unless.contains(&rule.name()) && rule.cells.contains(&a) && rule.cells.contains(&b);
                if (steps == apart || steps == [apart[1], apart[0]]) && !self.rules.iter().any(is_their_mark) {
                    pairs.push([self.at(a), self.at(b)]);
                }
            }
        }
        pairs
    }
}

impl Kind {
    /// What most kinds start from.
    pub const PLAIN: Self = Self {
        names: &[],
        key: FileKey::Known(""),
        place: Place::Board,
        numbers: Numbers::None,
        all_differ: false,
        has_two_ends: false,
        in_part: InPart::Nothing,
        stands_for: None,
        prose: "",
        cues: "",
        family: "",
        about: "",
        about_these: |_, _, _| None,
        draw: |_, _| Vec::new(),
        holds: |_, _| true,
        constrain: |_, _| {},
        says: |_, _| String::new(),
    };

    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn is_the_setters_own(&self) -> bool {
        self.key == FileKey::RuleLine
    }

    pub fn rank(&self) -> Option<usize> {
        kinds::ALL.iter().position(|kind| std::ptr::eq(*kind, self))
    }

    /// The rule of a kind that has no cells.
    pub fn switched_on(&'static self) -> Rule {
        self.on(Vec::new(), Vec::new())
    }

    /// For cells that are known to suit the kind.
    pub fn on(&'static self, cells: Vec<Pos>, values: Vec<usize>) -> Rule {
        Rule { kind: self, cells, values, own: None }
    }

    /// How many cells a rule with these values may have.
    fn cell_counts(&self, shape: Shape, values: &[usize]) -> RangeInclusive<usize> {
        let most = |otherwise: usize| if self.all_differ { shape.size() } else { otherwise };
        match self.place {
            Place::Board | Place::Map => 0..=0,
            Place::Cell => 1..=1,
            Place::Edge => 2..=2,
            Place::Corner => 4..=4,
            Place::Group => 1..=most(shape.cell_count()),
            Place::Path => 2..=most(2 * shape.cell_count()),
            Place::Ray | Place::Diagonal => 1..=shape.size(),
            Place::Arrow => values[0].saturating_add(1)..=shape.cell_count(),
            Place::Twins => values[0].saturating_mul(2)..=values[0].saturating_mul(2),
        }
    }

    pub fn allowed_values(&self, shape: Shape) -> RangeInclusive<usize> {
        match (self.place, self.numbers) {
            (Place::Arrow, _) if shape.is_large() => 1..=1,
            (Place::Arrow, _) => 1..=LONGEST_CIRCLE,
            (Place::Map, _) => 0..=shape.cell_count(),
            (Place::Twins, _) | (_, Numbers::Optional) => 1..=shape.cell_count(),
            (Place::Group, Numbers::Required(least)) => least..=shape.size() * shape.cell_count(),
            (_, Numbers::Required(least)) => least..=shape.cell_count(),
            _ => 1..=shape.size(),
        }
    }

    /// A rule's values, from the numbers that were stated under this one of its names.
    pub fn values_from(&self, name: &str, numbers: &[usize], shape: Shape) -> Result<Vec<usize>, String> {
        match (self.numbers, numbers) {
            (Numbers::Usual(usual), []) => Ok(vec![usual]),
            (Numbers::ByName(usual), []) => Ok(vec![usual(name, shape)]),
            (Numbers::List, []) => Err(format!("`{name}` needs its digits")),
            (Numbers::Required(_), []) => Err(format!("`{name}` needs its number")),
            (Numbers::None, [_, ..])
            | (Numbers::Optional | Numbers::Required(_) | Numbers::Usual(_) | Numbers::ByName(_), [_, _, ..]) => {
                Err(format!("`{name}` does not take {}", counted(numbers.len(), "number")))
            }
            _ => Ok(numbers.to_vec()),
        }
    }

    /// For cells and values from a file. The error says what is wrong with them.
    pub fn checked(&'static self, shape: Shape, mut cells: Vec<Pos>, values: Vec<usize>) -> Result<Rule, String> {
        let name = self.name();
        let may_come_back = self.place == Place::Path && !self.all_differ && !self.has_two_ends;
        if may_come_back {
            cells.dedup();
        } else if self.place == Place::Corner {
            cells.sort_unstable();
        }
        let counts = self.cell_counts(shape, &values);
        if !counts.contains(&cells.len()) {
            let bound = if cells.len() > *counts.end() {
                format!("at most {}", counts.end())
            } else {
                format!("at least {}", counts.start())
            };
            return Err(format!("`{name}` takes {bound} cells, and this one has {}", cells.len()));
        }
        let repeated = cells.iter().enumerate().find(|&(index, pos)| cells[..index].contains(pos));
        if let Some((_, pos)) = repeated.filter(|_| !may_come_back && !self.place.has_two_parts()) {
            return Err(format!("this `{name}` has {pos} twice"));
        }
        let (is_in_place, wanted) = match self.place {
            Place::Ray => (self.place.viewpoint(shape, &cells).is_some(), "a whole row or column"),
            Place::Diagonal => (self.place.viewpoint(shape, &cells).is_some(), "a diagonal from edge to edge"),
            Place::Corner => (square_at(shape, cells[0]).as_ref() == Some(&cells), "the four cells round a corner"),
            _ => (true, ""),
        };
        if !is_in_place {
            return Err(format!("`{name}` takes {wanted}"));
        } else if self.place == Place::Corner && values.len() > cells.len() {
            return Err(format!("this `{name}` has more digits than cells"));
        }
        let allowed = self.allowed_values(shape);
        match values.iter().find(|value| !allowed.contains(value)) {
            Some(count) if self.place == Place::Arrow => Err(format!("a {shape} can have no circle of {count} cells")),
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
        let values = match (kind.place, numbers) {
            _ if kind.stands_for.is_some() => Err(format!("`{name}` stands for several rules; make each of them")),
            _ if kind.is_the_setters_own() => {
                Err(format!("`{name}` needs its definition; parse a puzzle that has its line"))
            }
            (Place::Map, _) if cells.is_empty() => {
                let labels: Vec<_> = numbers.iter().map(|&number| (number > 0).then_some(number)).collect();
                return kinds::regions_from_labels(shape, &labels).map_err(RuleError);
            }
            (Place::Arrow, []) => Ok(vec![1]),
            (Place::Twins, []) => Ok(vec![cells.len().div_ceil(2)]),
            (Place::Arrow | Place::Twins, [_]) => Ok(numbers.to_vec()),
            _ => kind.values_from(name, numbers, shape),
        };
        values.and_then(|values| kind.checked(shape, cells.to_vec(), values)).map_err(RuleError)
    }

    /// The same rule, checked against a board of this shape.
    pub(crate) fn fitted_to(&self, shape: Shape) -> Result<Self, RuleError> {
        match &self.own {
            Some(own) if self.cells.iter().all(|&pos| shape.has(pos)) => {
                self.kind.defined(shape, &own.text, self.cells.clone()).map(|_| self.clone()).map_err(RuleError)
            }
            _ => Self::new(shape, self.name(), &self.values, &self.cells),
        }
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
        self.kind.place == Place::Map
    }

    /// What to call it, as in `the cage at r1c1`. A rule for the whole board is named with the cells in question.
    pub(crate) fn subject(&self, cells: &[Pos]) -> String {
        match self.cells.first() {
            Some(first) if self.own.is_some() => format!("the rule at {first}"),
            Some(first) if self.name().len() == 1 => format!("the {} at {first}", self.name().to_uppercase()),
            Some(first) => format!("the {} at {first}", self.name()),
            None => format!("the edge between {}", crate::prose::list(cells)),
        }
    }

    pub(super) fn mark(&self) -> Option<Mark> {
        matches!(self.kind.place, Place::Cell | Place::Edge).then(|| Mark {
            name: self.name(),
            cells: self.cells.clone(),
            number: self.values.first().copied(),
        })
    }

    /// Whether the two differ in nothing but their cells.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.values == other.values && self.kind == other.kind && self.own == other.own
    }

    /// Whether it is a line that ends where it began.
    pub(crate) fn is_a_loop(&self) -> bool {
        self.cells.len() > 2 && self.cells.first() == self.cells.last()
    }

    /// An arrow's circle and shaft, or a clone's two halves.
    pub(crate) fn parts(&self) -> (&[Pos], &[Pos]) {
        self.cells.split_at(self.values[0])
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
