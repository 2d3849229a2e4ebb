//! The four kinds of rule that a setter defines. [`crate::rules::own`] has their language.

use super::{FileKey, InPart, Kind, Place, Rule, lines};
use crate::grid::Pos;
use crate::rules::constraints::pairs_among;

pub static NEIGHBOURS: Kind = Kind {
    names: &["neighbours", "neighbors"],
    family: "custom",
    about: "Your own rule for each cell a and the next one b, such as (a + b) % 2 = 1.",
    draw: |rule, _| rule.own.iter().flat_map(|own| &own.look).flat_map(|look| look.drawings(&rule.cells)).collect(),
    key: FileKey::RuleLine,
    place: Place::Path,
    holds: |rule, grid| rule.own.as_ref().is_none_or(|own| own.holds(&rule.cells, &pairs_of(rule), grid)),
    constrain: |rule, builder| rule.own.iter().for_each(|own| own.constrain(&rule.cells, &pairs_of(rule), builder)),
    says: |rule, cells| format!("with {} as a and {} as b, {}", cells[0], cells[1], claim(rule, "must be true")),
    in_part: InPart::AnyStretch,
    ..Kind::PLAIN
};

pub static PAIRS: Kind = Kind {
    names: &["pairs"],
    about: "Your own rule for any two of the cells, a and b, such as a + b != 10.",
    place: Place::Group,
    in_part: InPart::Nothing,
    ..NEIGHBOURS
};

pub static REGEX: Kind = Kind {
    names: &["regex", "regexp"],
    about: "Your own pattern for the digits in order, as a regular expression such as [1-3]+9.*",
    says: |rule, _| {
        format!(
            "the digits from {} to {} must match {}",
            rule.cells[0],
            rule.cells[rule.cells.len() - 1],
            claim(rule, "")
        )
    },
    ..PAIRS
};

pub static EQUATION: Kind = Kind {
    names: &["equation"],
    about: "Your own sum or inequality of cells, such as r1c1 + 2 * r1c2 = r3c3 < 9.",
    says: |rule, _| claim(rule, "must be true"),
    ..PAIRS
};

fn pairs_of(rule: &Rule) -> Vec<[Pos; 2]> {
    match rule.kind {
        kind if kind == &NEIGHBOURS => lines::steps_apart(rule, 1),
        kind if kind == &PAIRS => pairs_among(&rule.cells).map(|[later, earlier]| [earlier, later]).collect(),
        _ => Vec::new(),
    }
}

/// The definition, and then the setter's sentence in brackets if there is one.
fn claim(rule: &Rule, verb: &str) -> String {
    let Some(own) = &rule.own else { return String::new() };
    let sentence =
        if own.sentence.is_empty() { String::new() } else { format!(" ({})", own.sentence.trim_end_matches('.')) };
    format!("{} {verb}", own.text).trim_end().to_string() + &sentence
}
