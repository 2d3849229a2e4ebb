//! An equation as weighted cells. `r1c1 + 2 * r1c2 < r2c2 + 3` becomes `r1c1 + 2 * r1c2 - r2c2 <= 2`.

use super::expression::{Comparison, Expression, Fault, Form, Operator, Variable};
use crate::grid::{DigitSet, Pos, Shape};
use crate::rules::constraints::ConstraintBuilder;

/// No part of an equation may be able to exceed this, so that the solver's sums never overflow.
const LARGEST_VALUE: i64 = 100_000_000;

/// Some weighted cells, and a constant.
#[derive(Clone, Default)]
struct Linear {
    terms: Vec<(Pos, i64)>,
    constant: i64,
}

/// The weighted digits are `Equal`, `Unequal` or `AtMost` the total.
#[derive(Debug)]
pub struct Statement {
    terms: Vec<(Pos, i32)>,
    comparison: Comparison,
    total: i32,
}

impl Linear {
    fn of(expression: &Expression) -> Result<Self, Fault> {
        let fault = |what: &str| Err(Fault::new(expression.at, what));
        let constant = || Ok(Self { terms: Vec::new(), constant: expression.value(&|_| 0)? });
        let linear = match &expression.form {
            _ if cells_of(expression).is_empty() => constant()?,
            Form::Variable(Variable::Cell(pos)) => Self { terms: vec![(*pos, 1)], constant: 0 },
            Form::Negative(inner) => Self::default().plus(Self::of(inner)?, -1),
            Form::Binary(operator, sides) => match (operator, Self::of(&sides[0])?, Self::of(&sides[1])?) {
                (Operator::Add, left, right) => left.plus(right, 1),
                (Operator::Subtract, left, right) => left.plus(right, -1),
                (Operator::Multiply, factor, other) | (Operator::Multiply, other, factor)
                    if factor.terms.is_empty() =>
                {
                    Self::default().plus(other, factor.constant)
                }
                (Operator::Multiply, ..) => {
                    return fault("an equation cannot multiply one cell by another; `pairs` can");
                }
                _ => return fault("an equation cannot divide cells; `pairs` can"),
            },
            _ => return fault("an equation cannot have a cell within `abs`; `pairs` can"),
        };
        let largest = linear.terms.iter().fold(linear.constant.saturating_abs(), |sum, (_, weight)| {
            sum.saturating_add(weight.saturating_abs().saturating_mul(Shape::MAX_SIZE as i64))
        });
        if largest > LARGEST_VALUE { fault("the result is too large") } else { Ok(linear) }
    }

    fn plus(mut self, other: Self, times: i64) -> Self {
        self.constant += times * other.constant;
        for (pos, weight) in other.terms {
            match self.terms.iter_mut().find(|(own, _)| *own == pos) {
                Some((_, own)) => *own += times * weight,
                None => self.terms.push((pos, times * weight)),
            }
        }
        self.terms.retain(|&(_, weight)| weight != 0);
        self
    }
}

/// In the order in which they are named, with any repeats.
pub fn cells_of(expression: &Expression) -> Vec<Pos> {
    match &expression.form {
        Form::Variable(Variable::Cell(pos)) => vec![*pos],
        Form::Number(_) | Form::Variable(_) => Vec::new(),
        Form::Negative(inner) | Form::Absolute(inner) | Form::Not(inner) => cells_of(inner),
        Form::Binary(_, sides) => sides.iter().flat_map(cells_of).collect(),
        Form::Chain(sides, _) => sides.iter().flat_map(cells_of).collect(),
    }
}

/// One for each comparison of a chain, or of several that `and` joins.
pub fn statements(expression: &Expression) -> Result<Vec<Statement>, Fault> {
    match &expression.form {
        Form::Binary(Operator::And, sides) => {
            Ok([statements(&sides[0])?, statements(&sides[1])?].into_iter().flatten().collect())
        }
        Form::Chain(sides, comparisons) => {
            sides.windows(2).zip(comparisons).map(|(pair, &comparison)| statement(pair, comparison)).collect()
        }
        _ => Err(Fault::new(expression.at, "an equation cannot have `or` or `not`; `pairs` and `regex` can")),
    }
}

fn statement(sides: &[Expression], comparison: Comparison) -> Result<Statement, Fault> {
    let difference = Linear::of(&sides[0])?.plus(Linear::of(&sides[1])?, -1);
    let Some(&(_, first_weight)) = difference.terms.first() else {
        return Err(Fault::new(sides[1].at, "no cell makes a difference to this comparison"));
    };
    let (sign, comparison, margin) = match comparison {
        Comparison::Equal | Comparison::Unequal => (first_weight.signum(), comparison, 0),
        Comparison::AtMost => (1, Comparison::AtMost, 0),
        Comparison::Less => (1, Comparison::AtMost, 1),
        Comparison::AtLeast => (-1, Comparison::AtMost, 0),
        Comparison::Greater => (-1, Comparison::AtMost, 1),
    };
    let terms = difference.terms.iter().map(|&(pos, weight)| (pos, (sign * weight) as i32)).collect();
    Ok(Statement { terms, comparison, total: (-sign * difference.constant - margin) as i32 })
}

impl Statement {
    pub fn constrain(&self, builder: &mut ConstraintBuilder) {
        let total = self.total;
        match self.comparison {
            Comparison::Equal => builder.sum(self.terms.iter().copied(), total),
            Comparison::Unequal => {
                let (cells, weights): (Vec<Pos>, Vec<i32>) = self.terms.iter().copied().unzip();
                builder.narrowed_by(cells, move |options: &mut [DigitSet]| avoid(&weights, total, options));
            }
            _ => builder.at_most(self.terms.iter().copied(), total),
        }
    }
}

/// The last open cell cannot have the digit that would make the total.
fn avoid(weights: &[i32], total: i32, options: &mut [DigitSet]) -> DigitSet {
    let last = options.iter().position(|digits| digits.has_several()).unwrap_or(0);
    let others = options.iter().zip(weights).enumerate().filter(|&(cell, _)| cell != last);
    let sum: Option<i32> = others.map(|(_, (digits, weight))| Some(weight * digits.single()?.get() as i32)).sum();
    if let Some(sum) = sum {
        options[last] =
            options[last].iter().filter(|digit| sum + weights[last] * digit.get() as i32 != total).collect();
    }
    DigitSet::EMPTY
}
