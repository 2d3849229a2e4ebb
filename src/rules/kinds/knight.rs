//! Anti-knight: cells a knight's move apart differ.

use super::{ConstraintBuilder, Kind, Rule, RuleSyntax, draws_nothing, says_nothing};

pub static ANTI_KNIGHT: Kind = Kind {
    names: &["anti-knight"],
    family: "anti-knight",
    about: "Cells a knight's move apart differ.",
    draw: draws_nothing,
    key: "antiknight",
    syntax: RuleSyntax::Switch,
    prose: "knight antiknight",
    constrain,
    says: says_nothing,
};

fn constrain(_: &Rule, builder: &mut ConstraintBuilder) {
    for pair in builder.pairs(&[(1, -2), (1, 2), (2, -1), (2, 1)]) {
        builder.apart(pair.to_vec(), "are a knight's move apart");
    }
}
