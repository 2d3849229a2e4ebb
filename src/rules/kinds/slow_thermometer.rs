//! Slow thermometers: the digits never fall from the bulb, which is the first cell.

use super::{FileKey, InPart, Kind, Place, figures, lines};

pub static SLOW_THERMOMETER: Kind = Kind {
    names: &["slow thermometer", "slow thermo"],
    family: "slow-thermo",
    about: "From the bulb of a slow thermometer (marked S), the digits rise or stay the same.",
    cues: "slow | bulb, stay | thermo, stay | not decrease",
    draw: |rule, _| figures::thermometer(&rule.cells, "S"),
    key: FileKey::Undrawn("slowthermometer"),
    place: Place::Path,
    prose: "thermo thermometer thermometers",
    holds: |rule, grid| grid.along(&rule.cells).is_sorted(),
    constrain: |rule, builder| {
        for pair in lines::steps_apart(rule, 1) {
            // Cells that share a row or a column cannot stay the same.
            let least_rise = usize::from(pair[0].row() == pair[1].row() || pair[0].col() == pair[1].col());
            builder.pair_constraint(pair, |a, b| a + least_rise <= b);
        }
    },
    says: |_, cells| format!("the slow thermometer makes {} no higher than {}", cells[0], cells[1]),
    in_part: InPart::FromTheStart,
    ..Kind::PLAIN
};
