//! Sum lines: the line can be cut into stretches that each add up to its number.

use super::{FileKey, Kind, Numbers, Place, figures};

pub static SUM_LINE: Kind = Kind {
    names: &["sum line"],
    family: "sum-line",
    about: "A sum line can be cut into stretches that each add up to the number after its Σ. Digits may repeat.",
    cues: "ten line | 10 line | line, group, sum, !box, !region | line, segment, sum, !box, !region, !same | line, string, sum \
        | line, overlap, sum",
    draw: |rule, _| figures::line(&rule.cells, 0xb8b8b8, &format!("Σ{}", rule.values[0])),
    key: FileKey::Undrawn("sumline"),
    place: Place::Path,
    numbers: Numbers::Required(1),
    has_two_ends: true,
    holds: |rule, grid| {
        let total = rule.values[0];
        let sums_so_far: Vec<_> = (0..=rule.cells.len()).map(|count| grid.sum(&rule.cells[..count])).collect();
        let whole = grid.sum(&rule.cells);
        whole.is_multiple_of(total) && (0..whole).step_by(total).all(|cut| sums_so_far.contains(&cut))
    },
    constrain: |rule, builder| {
        let total = rule.values[0];
        let step = |sum: usize, digit| (sum + digit <= total).then_some((sum + digit) % total);
        builder.automaton(rule, rule.cells.clone(), 0, step, |sum| sum == 0);
    },
    says: |rule, _| {
        format!("the line from {} must fall into stretches that each sum to {}", rule.cells[0], rule.values[0])
    },
    ..Kind::PLAIN
};
