//! Rules that a setter defines.
//!
//! `neighbours {(a + b) % 2 = 1}: r1c1 r1c2 r1c3 drawn {red line} says {Odd and even alternate.}` is such a rule's line.
//! The text in its first braces is parsed once, into a [`Definition`]. That gives both the rule's plain meaning and its
//! constraints, so the two cannot part.

mod expression;
mod linear;
mod look;
mod parser;
mod pattern;
#[cfg(test)]
mod tests;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use self::expression::{Expression, Fault, Variable};
use self::linear::Statement;
use super::constraints::ConstraintBuilder;
use super::kinds::own::{EQUATION, PAIRS, REGEX};
use super::prepared::Narrower;
use super::{FullGrid, Kind, Rule, cell_named};
use crate::grid::{Digit, DigitSet, Pos, Shape};
use crate::prose::{list, printable, shortened, thousands};
pub use look::Look;

/// In bytes. It holds for a definition and for a sentence.
const LONGEST_TEXT: usize = 2000;
/// Every two of them make a constraint.
const MOST_CELLS_OF_PAIRS: usize = Shape::CLASSIC.cell_count();

/// What a rule of the setter's own has besides its cells.
#[derive(Clone)]
pub struct OwnRule {
    pub text: String,
    definition: Arc<Definition>,
    pub look: Option<Look>,
    /// It may be empty.
    pub sentence: String,
}

enum Definition {
    Relation(Relation),
    Pattern(Arc<Narrower>),
    Equation(Expression, Vec<Statement>),
}

/// What two digits, `a` and `b`, must be to each other.
pub struct Relation {
    /// For each `a`, the digits that `b` may be.
    partners: Vec<DigitSet>,
}

impl Relation {
    /// It is worked out for every two digits, so any overflow or division by zero shows at once.
    pub fn new(text: &str, shape: Shape) -> Result<Self, Fault> {
        let names = |name: &str| match name {
            "a" | "A" => Ok(Variable::First),
            "b" | "B" => Ok(Variable::Second),
            _ => Err("the two digits are called `a` and `b`".to_string()),
        };
        let expression = parser::parse(text, &names)?;
        let partners_of = |a: Digit| {
            let mut partners = DigitSet::EMPTY;
            for b in shape.digits() {
                let holds = expression.holds(&|variable| if variable == Variable::First { a.get() } else { b.get() });
                let with_the_digits = |fault: Fault| {
                    Fault::new(fault.at, format!("{} when a is {} and b is {}", fault.what, a.get(), b.get()))
                };
                partners.extend(holds.map_err(with_the_digits)?.then_some(b));
            }
            Ok(partners)
        };
        Ok(Self { partners: shape.digits().iter().map(partners_of).collect::<Result<_, _>>()? })
    }

    fn allows(&self, a: usize, b: usize) -> bool {
        Digit::new(b).is_some_and(|b| self.partners[a - 1].contains(b))
    }

    pub fn holds(&self, pairs: &[[Pos; 2]], grid: &FullGrid) -> bool {
        pairs.iter().all(|&[a, b]| self.allows(grid.at(a), grid.at(b)))
    }

    pub fn constrain(&self, pairs: &[[Pos; 2]], builder: &mut ConstraintBuilder) {
        for &pair in pairs {
            builder.pair_constraint(pair, |a, b| self.allows(a, b));
        }
    }
}

impl Kind {
    /// A rule of one of the kinds that a setter defines. An equation names its own cells.
    pub fn defined(&'static self, shape: Shape, text: &str, mut cells: Vec<Pos>) -> Result<Rule, String> {
        let name = self.name();
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if text.len() > LONGEST_TEXT {
            return Err(format!(
                "this `{name}` is too long, since {} characters are the most",
                thousands(LONGEST_TEXT as u64)
            ));
        } else if self == &PAIRS && cells.len() > MOST_CELLS_OF_PAIRS {
            return Err(format!(
                "`{name}` takes at most {MOST_CELLS_OF_PAIRS} cells, and this one has {}",
                cells.len()
            ));
        }
        let definition = Definition::new(self, &text, shape).map_err(|fault| printable(&fault.pointing_into(&text)))?;
        if let Definition::Equation(expression, _) = &definition {
            cells.clear();
            for pos in linear::cells_of(expression) {
                cells.extend((!cells.contains(&pos)).then_some(pos));
            }
        }
        let own = OwnRule { text, definition: Arc::new(definition), look: None, sentence: String::new() };
        Ok(Rule { own: Some(Arc::new(own)), ..self.checked(shape, cells, Vec::new())? })
    }
}

impl Definition {
    fn new(kind: &Kind, text: &str, shape: Shape) -> Result<Self, Fault> {
        let unpaired = super::braces::first_unpaired(text).map(|at| Fault::new(at, "this brace has no partner"));
        let unprintable = text
            .find(|c: char| printable(&c.to_string()) != c.to_string())
            .map(|at| Fault::new(at, "this character cannot be shown"));
        if let Some(fault) = unpaired.or(unprintable) {
            Err(fault)
        } else if kind == &REGEX {
            Ok(Self::Pattern(Arc::new(Narrower::Automaton(pattern::automaton(text, shape)?))))
        } else if kind == &EQUATION {
            let expression = parser::parse(text, &|name| cell_named(name, shape).map(Variable::Cell))?;
            let statements = linear::statements(&expression)?;
            Ok(Self::Equation(expression, statements))
        } else {
            Relation::new(text, shape).map(Self::Relation)
        }
    }
}

impl OwnRule {
    /// `pairs` are the cells that a relation is about.
    pub fn holds(&self, cells: &[Pos], pairs: &[[Pos; 2]], grid: &FullGrid) -> bool {
        match &*self.definition {
            Definition::Relation(relation) => relation.holds(pairs, grid),
            Definition::Pattern(narrower) => {
                let mut digits: Vec<DigitSet> =
                    cells.iter().map(|&pos| Digit::new(grid.at(pos)).into_iter().collect()).collect();
                narrower.narrow(&mut digits);
                !digits.contains(&DigitSet::EMPTY)
            }
            Definition::Equation(expression, _) => expression
                .holds(&|variable| if let Variable::Cell(pos) = variable { grid.at(pos) } else { 0 })
                .unwrap_or(false),
        }
    }

    pub fn constrain(&self, cells: &[Pos], pairs: &[[Pos; 2]], builder: &mut ConstraintBuilder) {
        match &*self.definition {
            Definition::Relation(relation) => relation.constrain(pairs, builder),
            Definition::Pattern(narrower) => builder.open_with(cells.to_vec(), narrower.clone()),
            Definition::Equation(_, statements) => statements.iter().for_each(|statement| statement.constrain(builder)),
        }
    }

    fn key(&self) -> (&str, &Option<Look>, &str) {
        (&self.text, &self.look, &self.sentence)
    }
}

impl Rule {
    fn with_own(mut self, change: impl FnOnce(&mut OwnRule)) -> Self {
        if let Some(own) = &mut self.own {
            change(Arc::make_mut(own));
        }
        self
    }

    /// An empty text takes the look away.
    pub(crate) fn drawn_as(self, text: &str) -> Result<Self, String> {
        let look = Some(text).filter(|text| !text.trim().is_empty()).map(Look::parse).transpose()?;
        Ok(self.with_own(|own| own.look = look))
    }

    pub(crate) fn saying(self, sentence: &str) -> Result<Self, String> {
        if sentence.len() > LONGEST_TEXT {
            return Err(format!(
                "this sentence is too long, since {} characters are the most",
                thousands(LONGEST_TEXT as u64)
            ));
        } else if super::braces::first_unpaired(sentence).is_some() {
            return Err(format!("a brace in `{}` has no partner", shortened(sentence, 20)));
        }
        Ok(self.with_own(|own| own.sentence = printable(&sentence.split_whitespace().collect::<Vec<_>>().join(" "))))
    }

    /// The same definition, look and sentence on other cells.
    pub(crate) fn moved_to(&self, shape: Shape, cells: Vec<Pos>) -> Result<Self, String> {
        Ok(Self { own: self.own.clone(), ..self.kind.checked(shape, cells, Vec::new())? })
    }

    /// The sentence of a rule of the setter's own. It names the cells if no drawing shows them.
    pub(super) fn own_sentence(&self) -> Option<String> {
        let own = self.own.as_ref()?;
        let is_drawn = own.look.as_ref().filter(|look| !look.drawings(&self.cells).is_empty());
        let place = is_drawn.map_or_else(|| list(&self.cells), Look::phrase);
        Some(match &own.sentence[..] {
            "" if self.kind == &EQUATION => format!("The digits must make {} true.", own.text),
            "" if self.kind == &REGEX => format!(
                "The digits of {place}, read from {}, match the pattern {} as a whole.",
                if is_drawn.is_some() { self.cells[0].to_string() } else { "the first".into() },
                own.text
            ),
            "" if self.kind == &PAIRS => {
                format!("Any two digits a and b of {place}, in that order, have {}.", own.text)
            }
            "" => format!("Along {place}, each digit a and the next one b have {}.", own.text),
            sentence if is_drawn.is_some() => sentence.into(),
            sentence => format!("For {place}: {sentence}"),
        })
    }
}

impl PartialEq for OwnRule {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for OwnRule {}

impl Hash for OwnRule {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl fmt::Debug for OwnRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.key().fmt(f)
    }
}
