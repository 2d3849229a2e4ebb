//! Whisper lines: neighbours differ by at least a gap. On a 9x9 a German one has 5, and a Dutch one 4.

use super::{FileKey, InPart, Kind, Numbers, Place, figures, lines};
use crate::grid::Shape;

pub static WHISPER: Kind = Kind {
    names: &[
        "whisper",
        "whispers",
        "whisper line",
        "german whisper",
        "german whispers",
        "dutch whisper",
        "dutch whispers",
    ],
    family: "whisper",
    about: "Neighbours on a whisper line (marked W) differ by at least the number after the W.",
    about_these: |lines, _, _| {
        let words = format!("Neighbours on a whisper line (marked W{0}) differ by at least {0}.", lines[0].values[0]);
        lines.iter().all(|line| line.values == lines[0].values).then_some(words)
    },
    cues: "whisper | differ, least | differ, or more | differ, minimum",
    draw: |rule, shape| {
        let colour = if rule.values[0] == usual_gap("", shape) { 0x88e088 } else { 0xffbe78 };
        figures::line(&rule.cells, colour, &format!("W{}", rule.values[0]))
    },
    key: FileKey::Undrawn("whispers dutchwhispers"),
    place: Place::Path,
    numbers: Numbers::ByName(usual_gap),
    prose: "whisper whispers",
    holds: |rule, grid| grid.along(&rule.cells).is_sorted_by(|a, b| a.abs_diff(*b) >= rule.values[0]),
    constrain: |rule, builder| {
        for pair in lines::steps_apart(rule, 1) {
            builder.pair_constraint(pair, |a, b| a.abs_diff(b) >= rule.values[0]);
        }
    },
    says: |rule, cells| {
        format!("the whisper makes {} and {} differ by at least {}", cells[0], cells[1], rule.values[0])
    },
    in_part: InPart::AnyStretch,
    ..Kind::PLAIN
};

fn usual_gap(name: &str, shape: Shape) -> usize {
    shape.size().div_ceil(2) - usize::from(name.to_lowercase().starts_with("dutch"))
}
