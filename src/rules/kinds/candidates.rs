//! Given candidates: the only digits that a cell may hold.

use super::{Kind, RuleSyntax, draws_nothing};
use crate::prose::list_with;

pub static CANDIDATES: Kind = Kind {
    names: &["candidates", "only"],
    family: "pencilmark",
    about: "A cell with given candidates holds one of those digits.",
    draw: draws_nothing,
    key: "givenPencilMarks",
    syntax: RuleSyntax::Digits,
    prose: "",
    constrain: |rule, builder| builder.limit(rule.cells[0], |digit| rule.values.contains(&digit)),
    says: |rule, cells| format!("{} must be {}", cells[0], list_with("or", &rule.values)),
};
