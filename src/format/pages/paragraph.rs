//! The grids in some lines without a title among them, be they a spreadsheet or a drawing, or else what is wrong.

use super::table::{GridFit, Table, TableGrids};
pub use super::walls::layout_error;
use super::{drawn, sheet};
use crate::board::Sudoku;
use crate::format::counting::{Fraction, TWO_THIRDS};
use crate::format::error::ReadError;
use crate::format::labels;
use crate::format::line::{Line, PageLine};
use crate::format::results::ReadResults;
use crate::format::rules::cage_list;
use crate::grid::Shape;

fn tables<'a>(sheets: &'a [sheet::Spreadsheet], lines: &'a [PageLine]) -> impl Iterator<Item = Table<'a>> {
    sheets.iter().filter_map(|sheet| sheet.table(lines)).chain(drawn::tables(lines))
}

/// A common size, cut in any way, wins over an uncommon one.
pub fn read(lines: &[PageLine]) -> Option<TableGrids> {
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

/// Tells why [`read`] refused the lines: with an error if they were meant as a grid, and else with a warning.
pub fn diagnose(lines: &[PageLine], results: &mut ReadResults) {
    if let Some(refusal) = layout_error(lines) {
        return results.refuse(refusal);
    }
    let valued: Vec<_> = lines.iter().filter(|line| line.has_values()).map(|line| line.line).collect();
    if cage_list::is_of_numbers(&valued) {
        return results.refuse(cage_list::refusal(valued[0].number));
    }
    let closest = closest_fit(lines);
    let is_nearly_a_grid = Fraction::of(closest.sound_rows, valued.len()).reaches(TWO_THIRDS);
    let has_letters = valued.iter().any(|line| line.text.contains(char::is_alphabetic));
    let is_a_block_of_digits = valued.len() > Shape::CLASSIC.size() / 2 && !has_letters;
    if is_nearly_a_grid && let Some(error) = closest.error {
        results.refuse(error);
    } else if is_a_block_of_digits {
        results.refuse(shapeless(&valued));
    } else if let Some(line) = valued.iter().find(|line| !labels::are_labels(line.text.split_whitespace())) {
        results.warn_of_skipped_cells(line.number);
    }
}

/// Dots and signs between the cells are a variant's. They would otherwise pass for a part of the frame.
pub fn warn_of_marks(lines: &[PageLine], found: &TableGrids, results: &mut ReadResults) {
    const MARKS: [char; 10] = ['○', '●', '•', '◦', '°', '<', '>', '^', '∧', '∨'];
    let is_only_stars = |line: &&PageLine| {
        line.text.contains("  ") && line.text.trim().len() > 1 && line.text.chars().all(|c| " |*".contains(c))
    };
    let empty_cells = |board: &Sudoku| board.shape().cell_count() - board.filled().count();
    let is_the_blank = |mark: char| {
        let count: usize = lines.iter().map(|line| line.text.matches(mark).count()).sum();
        count >= found.grids.iter().map(|(parsed, _)| empty_cells(&parsed.board)).sum()
    };
    for line in lines {
        // A mail's quotation marks stand before the grid.
        let text = line.text.trim_start_matches(['>', ' ']);
        let star = || Some('*').filter(|&star| text.contains(star) && is_only_stars(&line));
        if let Some(mark) = text.chars().find(|c| MARKS.contains(c)).or_else(star).filter(|&mark| !is_the_blank(mark)) {
            let remark = format!(
                "skipped each `{mark}` between the cells; write a dot as a rule, such as `black dot: r1c1 r1c2`"
            );
            return results.warn_of_omission(remark, line.line.number);
        }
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
    let too_wide: Vec<_> = lines.iter().filter(|line| line.width() > size).collect();
    let (line, found) = match too_wide[..] {
        [] => (&lines[0], format!("this grid has {} lines that are not empty", lines.len())),
        [line] | [line, _] => (line, format!("this row has {} characters", line.width())),
        _ => (&lines[0], "these lines do not split into rows of equal cells".into()),
    };
    ReadError::new(found, format!("{size} lines of {size} cells")).at(line.number)
}
