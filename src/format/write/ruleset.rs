//! A puzzle's rules in words, for a site that shows only those.

use crate::board::Sudoku;

/// A line for each kind of rule.
pub fn of(puzzle: &Sudoku) -> String {
    let units = if puzzle.has_boxes() { "row, column and box" } else { "row and column" };
    let mut lines = vec![format!("Every {units} holds each digit from 1 to {} once.", puzzle.shape().size())];
    lines.extend(puzzle.variant().into_iter().flat_map(|rules| rules.sentences()));
    lines.join("\n")
}
