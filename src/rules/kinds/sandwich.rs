//! Sandwiches: the digits between the lowest and the highest of a row or column add up to the clue.

use super::{ConstraintBuilder, FileKey, Kind, Numbers, Place, Rule, RunningSum, figures};

pub static SANDWICH: Kind = Kind {
    names: &["sandwich", "sandwich sum"],
    family: "sandwich",
    about: "A plain number outside is the sum of the digits between the 1 and the highest digit of its row or column.",
    cues: "sandwich | outside, sum, between",
    draw: |rule, shape| figures::outside_clue(Place::Ray, &rule.cells, &rule.values[0].to_string(), shape),
    key: FileKey::Known("sandwichsum"),
    place: Place::Ray,
    numbers: Numbers::Required(0),
    prose: "sandwich",
    holds: |rule, grid| {
        let digits = grid.along(&rule.cells);
        let filling = digits.split(|&digit| digit == 1 || digit == grid.shape.size()).nth(1);
        filling.is_some_and(|filling| filling.iter().sum::<usize>() == rule.values[0])
    },
    constrain,
    says: |rule, _| {
        format!("the digits between 1 and {} in {} must sum to {}", rule.cells.len(), rule.line_name(), rule.values[0])
    },
    ..Kind::PLAIN
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Before,
    /// After this one of the two digits.
    Between(usize, RunningSum),
    After,
}

fn constrain(rule: &Rule, builder: &mut ConstraintBuilder) {
    let (shape, clue) = (builder.shape, rule.values[0]);
    let step = |stage, digit| match (stage, digit == 1 || digit == shape.size()) {
        (Stage::Before, true) => Some(Stage::Between(digit, RunningSum::default())),
        (Stage::Between(first, sum), true) => (digit != first && sum.total == clue).then_some(Stage::After),
        (Stage::Between(first, sum), false) => Some(Stage::Between(first, sum.plus(digit, clue, shape)?)),
        (Stage::After, true) => None,
        (_, false) => Some(stage),
    };
    builder.automaton(rule.cells.clone(), Stage::Before, step, |stage| stage == Stage::After);
}
