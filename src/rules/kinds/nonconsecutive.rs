//! Non-consecutive: cells side by side do not differ by 1, unless a dot is between them.

use super::{ConstraintBuilder, Kind, Rule, RuleSyntax, draws_nothing, kropki};

pub static NON_CONSECUTIVE: Kind = Kind {
    names: &["non-consecutive", "all white dots given"],
    family: "non-consecutive",
    about: "Cells side by side do not differ by 1, unless a dot is between them.",
    draw: draws_nothing,
    key: "nonconsecutive",
    syntax: RuleSyntax::Switch,
    prose: "consecutive nonconsecutive kropki",
    constrain,
    says: |_, cells| format!("{} and {} must not be consecutive", cells[0], cells[1]),
};

fn constrain(_: &Rule, builder: &mut ConstraintBuilder) {
    for edge in kropki::edges_without_dots(builder) {
        builder.pair_constraint(edge, |a, b| a.abs_diff(b) != 1);
    }
}
