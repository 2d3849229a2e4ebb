//! Renban lines: a run of consecutive digits, in any order.

use super::{ConstraintBuilder, FileKey, Kind, Place, Rule, figures, lines};
use crate::grid::DigitSet;

pub static RENBAN: Kind = Kind {
    names: &["renban", "renban line"],
    family: "renban",
    about: "A renban line (purple, marked R) holds consecutive digits in any order, each once.",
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
    ..Kind::PLAIN
};

fn constrain(rule: &Rule, builder: &mut ConstraintBuilder) {
    let cells = lines::distinct_cells(rule);
    let digits: Vec<_> = builder.shape.digits().iter().collect();
    let runs: Vec<DigitSet> = digits.windows(cells.len()).map(|run| run.iter().copied().collect()).collect();
    builder.apart(cells.clone(), "are on one renban");
    builder.open(cells, move |options: &mut [DigitSet]| {
        let present = options.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
        let mut in_any = DigitSet::EMPTY;
        let mut in_all = present;
        for &run in
            runs.iter().filter(|run| run.is_subset_of(present) && options.iter().all(|digits| digits.meets(**run)))
        {
            in_any |= run;
            in_all = in_all & run;
        }
        for digits in options {
            *digits = *digits & in_any;
        }
        in_all
    });
}
