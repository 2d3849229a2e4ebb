//! From the text of an expression to its tree. Each function reads what binds more tightly than the one before it.

use super::expression::{Comparison, Expression, Fault, Form, Operator, Variable};

/// Of brackets, `not` and minus signs within each other.
pub const DEEPEST_NESTING: usize = 30;

/// A longer spelling comes before one that it starts with.
const COMPARISONS: [(&str, Comparison); 11] = [
    ("<=", Comparison::AtMost),
    (">=", Comparison::AtLeast),
    ("!=", Comparison::Unequal),
    ("<>", Comparison::Unequal),
    ("==", Comparison::Equal),
    ("=", Comparison::Equal),
    ("<", Comparison::Less),
    (">", Comparison::Greater),
    ("≤", Comparison::AtMost),
    ("≥", Comparison::AtLeast),
    ("≠", Comparison::Unequal),
];
const SUMS: [(&str, Operator); 3] = [("+", Operator::Add), ("-", Operator::Subtract), ("−", Operator::Subtract)];
const PRODUCTS: [(&str, Operator); 4] =
    [("*", Operator::Multiply), ("×", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)];

type Parsed = Result<Expression, Fault>;

/// What a name stands for, or else what may be written in its place.
pub type Names<'a> = &'a dyn Fn(&str) -> Result<Variable, String>;

struct Parser<'a> {
    text: &'a str,
    /// Where the next token starts.
    at: usize,
    depth: usize,
    names: Names<'a>,
}

/// The whole text, which must be a truth.
pub fn parse(text: &str, names: Names) -> Parsed {
    let mut parser = Parser { text, at: 0, depth: 0, names };
    parser.advance(0);
    let whole = parser.alternatives()?;
    match parser.rest().chars().next() {
        None => truth(whole),
        Some(')') => Err(Fault::new(parser.at, "this bracket was never opened")),
        Some(_) => Err(Fault::new(parser.at, "an operator such as `+`, `*`, `=` or `and` is missing")),
    }
}

fn truth(expression: Expression) -> Parsed {
    match expression.is_a_truth() {
        true => Ok(expression),
        false => Err(Fault::new(expression.at, "this is a number, and needs a comparison such as `= 5`")),
    }
}

fn number(expression: Expression) -> Parsed {
    match expression.is_a_truth() {
        true => Err(Fault::new(expression.at, "this is true or false, where a number is needed")),
        false => Ok(expression),
    }
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn advance(&mut self, length: usize) {
        self.at = self.text.len() - self.rest()[length..].trim_start().len();
    }

    /// The letters and digits that come next.
    fn word(&self) -> &'a str {
        self.rest().split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default()
    }

    fn takes(&mut self, token: &str) -> bool {
        let is_a_word = token.starts_with(char::is_alphabetic);
        let is_next = if is_a_word { self.word().eq_ignore_ascii_case(token) } else { self.rest().starts_with(token) };
        if is_next {
            self.advance(token.len());
        }
        is_next
    }

    fn one_of<T: Copy>(&mut self, tokens: &[(&str, T)]) -> Option<T> {
        tokens.iter().find(|(token, _)| self.takes(token)).map(|&(_, meaning)| meaning)
    }

    /// Operands with these operators between them, taken from the left.
    fn run_of(
        &mut self,
        operators: &[(&str, Operator)],
        operand: fn(&mut Self) -> Parsed,
        checked: fn(Expression) -> Parsed,
    ) -> Parsed {
        let mut left = operand(self)?;
        loop {
            let at = self.at;
            let Some(operator) = self.one_of(operators) else { return Ok(left) };
            left =
                Expression { at, form: Form::Binary(operator, Box::new([checked(left)?, checked(operand(self)?)?])) };
        }
    }

    fn nested(&mut self, inner: fn(&mut Self) -> Parsed) -> Parsed {
        if self.depth == DEEPEST_NESTING {
            return Err(Fault::new(
                self.at,
                format!("this is nested too deeply, since {DEEPEST_NESTING} levels are the most"),
            ));
        }
        self.depth += 1;
        let inner = inner(self);
        self.depth -= 1;
        inner
    }

    fn alternatives(&mut self) -> Parsed {
        self.run_of(&[("or", Operator::Or), ("||", Operator::Or)], Self::conditions, truth)
    }

    fn conditions(&mut self) -> Parsed {
        self.run_of(&[("and", Operator::And), ("&&", Operator::And)], Self::negation, truth)
    }

    fn negation(&mut self) -> Parsed {
        let at = self.at;
        if !self.takes("not") {
            return self.chain();
        }
        Ok(Expression { at, form: Form::Not(Box::new(truth(self.nested(Self::negation)?)?)) })
    }

    fn chain(&mut self) -> Parsed {
        let first = self.sum()?;
        let at = self.at;
        let Some(comparison) = self.one_of(&COMPARISONS) else { return Ok(first) };
        let mut sides = vec![number(first)?, number(self.sum()?)?];
        let mut comparisons = vec![comparison];
        while let Some(comparison) = self.one_of(&COMPARISONS) {
            comparisons.push(comparison);
            sides.push(number(self.sum()?)?);
        }
        Ok(Expression { at, form: Form::Chain(sides, comparisons) })
    }

    fn sum(&mut self) -> Parsed {
        self.run_of(&SUMS, Self::product, number)
    }

    fn product(&mut self) -> Parsed {
        self.run_of(&PRODUCTS, Self::factor, number)
    }

    fn factor(&mut self) -> Parsed {
        let at = self.at;
        let word = self.word();
        let digits = word.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        let form = if self.rest().starts_with('(') {
            return self.bracketed();
        } else if self.takes("-") || self.takes("−") {
            Form::Negative(Box::new(number(self.nested(Self::factor)?)?))
        } else if self.takes("abs") {
            Form::Absolute(Box::new(number(self.bracketed()?)?))
        } else if !digits.is_empty() {
            self.advance(digits.len());
            Form::Number(digits.parse().map_err(|_| Fault::new(at, "this number is too large"))?)
        } else if !word.is_empty() {
            self.advance(word.len());
            Form::Variable((self.names)(word).map_err(|what| Fault::new(at, what))?)
        } else {
            return Err(Fault::new(at, "a number or a name is missing"));
        };
        Ok(Expression { at, form })
    }

    fn bracketed(&mut self) -> Parsed {
        let at = self.at;
        if !self.takes("(") {
            return Err(Fault::new(at, "a bracket is missing"));
        }
        let inner = self.nested(Self::alternatives)?;
        match self.rest() {
            _ if self.takes(")") => Ok(inner),
            "" => Err(Fault::new(at, "this bracket is never closed")),
            _ => Err(Fault::new(self.at, "an operator or a closing bracket is missing")),
        }
    }
}
