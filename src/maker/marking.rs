//! Marking an answer against its puzzle.

use crate::board::Sudoku;
use crate::grid::{Pos, Symbols};

/// What is wrong with an answer.
pub struct AnswerFault {
    /// In a word or two.
    pub kind: &'static str,
    pub pos: Option<Pos>,
    pub words: String,
}

/// The first cell that is wrong, in reading order. Of two cells that clash, the puzzle's one solution tells which that is.
pub fn first_fault(puzzle: &Sudoku, solution: Option<&Sudoku>, answer: &Sudoku) -> Option<AnswerFault> {
    let shape = puzzle.shape();
    if answer.shape() != shape {
        return Some(wrong_size(puzzle, answer));
    }
    let answer = puzzle.with_digits_of(answer);
    let fault_at = |pos: Pos, is_spared: &dyn Fn(Pos) -> bool| {
        let fault = |kind, words| Some(AnswerFault { kind, pos: Some(pos), words });
        let Some(digit) = answer.digit(pos) else { return fault("empty cell", format!("{pos} is empty")) };
        if let Some(given) = puzzle.digit(pos).filter(|&given| given != digit) {
            return fault("changed given", format!("{pos} is given as {given}, and not {digit}"));
        }
        if is_spared(pos) {
            return None;
        }
        if let Some(clash) = answer.clash_at(pos) {
            return fault("clash", format!("{pos} clashes: {}", clash.describe(Symbols::Standard)));
        }
        if let Some(rules) = answer.variant()
            && let Some(violation) = rules.violation_at(answer.cells(), pos)
        {
            return fault("broken rule", format!("{pos} breaks a rule: {}", violation.describe(rules, answer.cells())));
        }
        None
    };
    let is_true =
        |pos| puzzle.digit(pos).is_some() || solution.is_some_and(|solution| solution.digit(pos) == answer.digit(pos));
    // The givens themselves may clash, so the second time no cell is spared.
    let first = shape.positions().find_map(|pos| fault_at(pos, &is_true));
    first.or_else(|| shape.positions().find_map(|pos| fault_at(pos, &|_| false)))
}

/// The first cell that is not as in the setter's solution, whatever the rules say.
pub fn first_difference(puzzle: &Sudoku, solution: &Sudoku, answer: &Sudoku) -> Option<AnswerFault> {
    if answer.shape() != puzzle.shape() {
        return Some(wrong_size(puzzle, answer));
    }
    let pos = solution.filled().find(|right| answer.digit(right.pos) != Some(right.digit))?.pos;
    let (kind, words) = match answer.digit(pos) {
        Some(digit) => ("wrong digit", format!("{pos} is not {digit} in the setter's solution")),
        None => ("empty cell", format!("{pos} is empty")),
    };
    Some(AnswerFault { kind, pos: Some(pos), words })
}

fn wrong_size(puzzle: &Sudoku, answer: &Sudoku) -> AnswerFault {
    let words = format!("this is a {}, and the puzzle is a {}", answer.shape(), puzzle.shape());
    AnswerFault { kind: "wrong size", pos: None, words }
}
