//! Renban lines: a run of consecutive digits, in any order.

use super::{ConstraintBuilder, FileKey, InPart, Kind, Place, Rule, Way, figures, lines};
use crate::grid::{Digit, DigitSet};

pub static RENBAN: Kind = Kind {
    names: &["renban", "renban line"],
    family: "renban",
    about: "A renban line (marked R) holds consecutive digits in any order, each once.",
    cues: "renban | consecutive, set | consecutive, order | consecutive, sequence | consecutive, line, repeat",
    draw: |rule, _| figures::line(&rule.cells, 0xf0a0f0, "R"),
    key: FileKey::Undrawn("renban"),
    place: Place::Path,
    prose: "renban consecutive",
    holds: |rule, grid| {
        let mut digits = grid.along(&lines::distinct_cells(rule));
        digits.sort_unstable();
        digits.is_sorted_by(|a, b| a + 1 == *b)
    },
    constrain,
    says: |rule, _| {
        format!("the renban at {} must hold {} consecutive digits", rule.cells[0], lines::distinct_cells(rule).len())
    },
    in_part: InPart::Differing,
    ..Kind::PLAIN
};

/// Up to this length, every order of a run is listed.
const SHORT: usize = 3;

fn constrain(rule: &Rule, builder: &mut ConstraintBuilder) {
    let cells = lines::distinct_cells(rule);
    let length = cells.len();
    let digits: Vec<_> = builder.shape.digits().iter().collect();
    let ways = |run: &[Digit]| match length {
        ..=SHORT => Way::placing(run, length, DigitSet::EMPTY),
        _ => vec![Way::of_set(run.iter().copied().collect())],
    };
    builder.apart(cells.clone(), "are on one renban");
    builder.table(rule, cells, || digits.windows(length).flat_map(ways).collect());
}
