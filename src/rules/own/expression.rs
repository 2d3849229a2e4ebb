//! The small language of a setter's own rules, as a tree, and what it means.
//!
//! `abs(a - b) >= 2 or a = b` has numbers, which `+ - * / %` and `abs` work on, and truths, which comparisons give and
//! `and`, `or` and `not` join. [`super::parser`] has checked which is which, so here a truth is 1 or 0.

use crate::grid::Pos;
use crate::prose::first_characters;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Variable {
    /// `a`, the first of two cells.
    First,
    Second,
    Cell(Pos),
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Debug)]
pub struct Expression {
    /// Where its operator stands in the text, or else where it starts, in bytes.
    pub at: usize,
    pub form: Form,
}

#[derive(Debug)]
pub enum Form {
    Number(i64),
    Variable(Variable),
    Negative(Box<Expression>),
    Absolute(Box<Expression>),
    Not(Box<Expression>),
    Binary(Operator, Box<[Expression; 2]>),
    /// `a < b <= 5` has three sides, and a comparison between each two.
    Chain(Vec<Expression>, Vec<Comparison>),
}

/// Something that is wrong at a place in the text, in bytes.
#[derive(Debug)]
pub struct Fault {
    pub at: usize,
    pub what: String,
}

impl Fault {
    pub fn new(at: usize, what: impl Into<String>) -> Self {
        Self { at, what: what.into() }
    }

    /// With the text round the place, and a mark there.
    pub fn pointing_into(&self, text: &str) -> String {
        const AROUND: usize = 20;
        let (before, after) = text.split_at_checked(self.at).unwrap_or((text, ""));
        let start = before.char_indices().rev().nth(AROUND).map_or(0, |(start, _)| start);
        let shown = first_characters(after, AROUND);
        let [opening, ending] = [start > 0, shown.len() < after.len()].map(|is_cut| if is_cut { "…" } else { "" });
        format!("{}, at the ▶ in `{opening}{}▶{shown}{ending}`", self.what, &before[start..])
    }
}

impl Comparison {
    fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }
}

impl Expression {
    pub fn is_a_truth(&self) -> bool {
        matches!(self.form, Form::Not(_) | Form::Chain(..) | Form::Binary(Operator::And | Operator::Or, _))
    }

    pub fn holds(&self, digit_of: &dyn Fn(Variable) -> usize) -> Result<bool, Fault> {
        Ok(self.value(digit_of)? != 0)
    }

    /// `and` and `or` look no further than they must, so that `a != b and 6 % (a - b) = 0` never divides by zero.
    pub fn value(&self, digit_of: &dyn Fn(Variable) -> usize) -> Result<i64, Fault> {
        let value = match &self.form {
            Form::Number(number) => Some(*number),
            Form::Variable(variable) => Some(digit_of(*variable) as i64),
            Form::Negative(inner) => inner.value(digit_of)?.checked_neg(),
            Form::Absolute(inner) => inner.value(digit_of)?.checked_abs(),
            Form::Not(inner) => Some((!inner.holds(digit_of)?).into()),
            Form::Binary(Operator::And, sides) => Some((sides[0].holds(digit_of)? && sides[1].holds(digit_of)?).into()),
            Form::Binary(Operator::Or, sides) => Some((sides[0].holds(digit_of)? || sides[1].holds(digit_of)?).into()),
            Form::Binary(operator, sides) => {
                self.arithmetic(*operator, sides[0].value(digit_of)?, sides[1].value(digit_of)?)?
            }
            Form::Chain(sides, comparisons) => {
                let values = sides.iter().map(|side| side.value(digit_of)).collect::<Result<Vec<_>, _>>()?;
                Some(
                    values
                        .windows(2)
                        .zip(comparisons)
                        .all(|(pair, comparison)| comparison.holds(pair[0], pair[1]))
                        .into(),
                )
            }
        };
        value.ok_or_else(|| Fault::new(self.at, "the result is too large"))
    }

    /// `None` if it overflows. A remainder is never negative.
    fn arithmetic(&self, operator: Operator, left: i64, right: i64) -> Result<Option<i64>, Fault> {
        Ok(match operator {
            Operator::Divide | Operator::Remainder if right == 0 => {
                return Err(Fault::new(self.at, "this divides by zero"));
            }
            Operator::Add => left.checked_add(right),
            Operator::Subtract => left.checked_sub(right),
            Operator::Multiply => left.checked_mul(right),
            Operator::Divide => left.checked_div_euclid(right),
            Operator::Remainder => left.checked_rem_euclid(right),
            Operator::And | Operator::Or => None,
        })
    }
}
