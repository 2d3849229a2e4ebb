//! Sandwiches: the digits between the lowest and the highest of a row or column add up to the clue.

use super::{ConstraintBuilder, FileKey, Kind, Numbers, Place, Rule, Way, figures, sets_that_sum};
use crate::grid::{Digit, DigitSet, Shape};

pub static SANDWICH: Kind = Kind {
    names: &["sandwich", "sandwich sum"],
    family: "sandwich",
    about: "A plain number outside is the sum of the digits between the 1 and the highest digit of its row or column.",
    about_these: |_, all, shape| {
        let is_alone = all.iter().all(|rule| !rule.kind.place.is_outside() || rule.name() == "sandwich");
        let words = format!(
            "A number outside is the sum of the digits between the 1 and the {} of its row or column.",
            shape.size()
        );
        is_alone.then_some(words)
    },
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

/// How far the digits have been read.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stage {
    Before,
    /// After this one of the two digits, with the sum since.
    Between(usize, usize),
    After,
}

/// A large board has too many sets of digits to list.
fn constrain(rule: &Rule, builder: &mut ConstraintBuilder) {
    let shape = builder.shape;
    let clue = rule.values[0];
    if !shape.is_large() {
        return builder.table(rule, rule.cells.clone(), || ways(shape, clue));
    }
    let step = |stage, digit| match (stage, digit == 1 || digit == shape.size()) {
        (Stage::Before, true) => Some(Stage::Between(digit, 0)),
        (Stage::Between(first, sum), true) => (digit != first && sum == clue).then_some(Stage::After),
        (Stage::Between(first, sum), false) => (sum + digit <= clue).then_some(Stage::Between(first, sum + digit)),
        (Stage::After, true) => None,
        (_, false) => Some(stage),
    };
    builder.automaton(rule, rule.cells.clone(), Stage::Before, step, |stage| stage == Stage::After);
}

/// Each filling, at each place along the line, with either crust first.
fn ways(shape: Shape, clue: usize) -> Vec<Way> {
    let size = shape.size();
    let [lowest, highest] = [0, size - 1].map(|index| DigitSet::only(Digit::from_index(index)));
    let others = shape.digits() - lowest - highest;
    let fillings = (0..=others.len()).flat_map(|length| sets_that_sum(shape, length, clue as i32));
    let mut ways = Vec::new();
    for filling in fillings.filter(|filling| filling.is_subset_of(others)) {
        for start in 0..=others.len() - filling.len() {
            let end = start + filling.len() + 1;
            for crusts in [[lowest, highest], [highest, lowest]] {
                let mut digits = vec![others - filling; size];
                digits[start..end].fill(filling);
                [digits[start], digits[end]] = crusts;
                ways.push(Way { digits, needed: shape.digits() });
            }
        }
    }
    ways
}
