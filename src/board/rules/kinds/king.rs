//! Anti-king: cells that touch at a corner differ.

use super::{Builder, Form, Kind, Rule, says_nothing};

pub static ANTI_KING: Kind = Kind {
    names: &["anti-king"],
    key: "antiking",
    form: Form::Switch,
    prose: "antiking diagonal",
    constrain,
    says: says_nothing,
};

fn constrain(_: &Rule, builder: &mut Builder) {
    for pair in builder.pairs(&[(1, -1), (1, 1)]) {
        builder.apart(pair.to_vec(), "are a king's move apart");
    }
}
