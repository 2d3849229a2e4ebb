//! Non-consecutive: cells side by side do not differ by 1, unless a dot is between them.

use super::{ConstraintBuilder, FileKey, Kind, Rule, kropki};

pub static NON_CONSECUTIVE: Kind = Kind {
    names: &["non-consecutive", "all white dots given"],
    family: "non-consecutive",
    about: "Cells side by side do not differ by 1, unless a dot is between them.",
    about_these: |_, all, _| {
        let has_dots = all.iter().any(|rule| rule.kind.family == kropki::WHITE_DOT.family);
        (!has_dots).then(|| "Cells side by side do not differ by 1.".into())
    },
    cues: "adjacent, not, consecutive, !line | nonconsecutive | non consecutive, !line \
        | all, dots, given, !not, !black | all, white, given, !not | all, dots, shown, !not, !black \
        | neighbo, not, consecutive, !line | share, edge, not, consecutive",
    key: FileKey::Known("nonconsecutive"),
    prose: "consecutive nonconsecutive kropki",
    holds: |_, grid| kropki::pairs_without_dots(grid).into_iter().all(|[a, b]| a.abs_diff(b) != 1),
    constrain,
    says: |_, cells| format!("{} and {} must not be consecutive", cells[0], cells[1]),
    ..Kind::PLAIN
};

fn constrain(_: &Rule, builder: &mut ConstraintBuilder) {
    for edge in kropki::edges_without_dots(builder) {
        builder.pair_constraint(edge, |a, b| a.abs_diff(b) != 1);
    }
}
