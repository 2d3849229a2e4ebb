//! Anti-king: cells that touch at a corner differ.

use super::{ConstraintBuilder, Kind, Rule, RuleSyntax, draws_nothing, says_nothing};

pub static ANTI_KING: Kind = Kind {
    names: &["anti-king"],
    family: "anti-king",
    about: "Cells that touch at a corner differ.",
    draw: draws_nothing,
    key: "antiking",
    syntax: RuleSyntax::Switch,
    prose: "antiking diagonal",
    constrain,
    says: says_nothing,
};

fn constrain(_: &Rule, builder: &mut ConstraintBuilder) {
    for pair in builder.pairs(&[(1, -1), (1, 1)]) {
        builder.apart(pair.to_vec(), "are a king's move apart");
    }
}
