//! The grids in some lines without a title among them, be they a spreadsheet or a drawing, or else what is wrong.

use super::error::ReadError;
use super::parts::counting::{Share, TWO_THIRDS};
use super::parts::findings::Findings;
use super::parts::line::{Line, PageLine};
use super::parts::table::{GridFit, Grids, TELLING_DIGITS, Table};
pub use super::parts::walls::objection;
use super::readers::{drawn, sheet};
use crate::board::Shape;

fn tables<'a>(sheets: &'a [sheet::Spreadsheet], lines: &'a [PageLine]) -> impl Iterator<Item = Table<'a>> {
    sheets.iter().filter_map(|sheet| sheet.table(lines)).chain(drawn::tables(lines))
}

/// A common size, cut in any way, wins over an uncommon one.
pub fn read(lines: &[PageLine]) -> Option<Grids> {
    if lines.len() < Shape::SMALLEST.size() {
        return None;
    }
    let sheets = sheet::sheets(lines);
    let mut uncommon = None;
    for table in tables(&sheets, lines) {
        if let Some(grids) = table.read(Shape::is_common) {
            return Some(grids);
        }
        uncommon = uncommon.or_else(|| table.read(|shape| !shape.is_common()));
    }
    uncommon
}

/// Tells why [`read`] refused the lines: with an error if they were meant as a grid, else perhaps with a warning.
pub fn diagnose(lines: &[PageLine], findings: &mut Findings) {
    if let Some(refusal) = objection(lines) {
        return findings.refuse(refusal);
    }
    let valued = Vec::from_iter(lines.iter().filter(|line| line.has_values()).map(|line| line.line));
    let closest = closest_fit(lines);
    let is_nearly_a_grid = Share::of(closest.sound_rows, valued.len()).reaches(TWO_THIRDS);
    let has_letters = valued.iter().any(|line| line.text.contains(char::is_alphabetic));
    let is_a_block_of_digits = valued.len() > Shape::CLASSIC.size() / 2 && !has_letters;
    if is_nearly_a_grid && let Some(error) = closest.error {
        findings.refuse(error);
    } else if is_a_block_of_digits {
        findings.refuse(shapeless(&valued));
    } else if let Some(line) = valued.iter().find(|line| line.digit_count() >= TELLING_DIGITS) {
        findings.warn_of_skipped_digits(line.number);
    }
}

/// The first of those with the most sound rows.
fn closest_fit(lines: &[PageLine]) -> GridFit {
    let mut closest = GridFit { sound_rows: 0, error: None };
    for table in tables(&sheet::sheets(lines), lines) {
        for fit in table.fits() {
            if fit.sound_rows > closest.sound_rows {
                closest = fit;
            }
        }
    }
    closest
}

/// The error for lines of digits that no way of cutting makes sense of.
fn shapeless(lines: &[Line]) -> ReadError {
    let size = Shape::CLASSIC.size();
    let too_wide = Vec::from_iter(lines.iter().filter(|line| line.width() > size));
    let (line, found) = match too_wide[..] {
        [] => (&lines[0], format!("this grid has {} lines that are not empty", lines.len())),
        [line] | [line, _] => (line, format!("this row has {} characters", line.width())),
        _ => (&lines[0], "these lines do not split into rows of equal cells".into()),
    };
    ReadError::new(found, format!("{size} lines of {size} cells")).at(line.number)
}
