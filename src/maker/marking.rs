//! Marking an answer against its puzzle.

use crate::board::{Pos, Sudoku, Symbols};

/// What is wrong with an answer.
pub struct AnswerFault {
    /// In a word or two.
    pub kind: &'static str,
    pub pos: Option<Pos>,
    pub words: String,
}

/// The first cell that is wrong, in reading order. Of two cells that clash, the puzzle's one solution tells which that is.
/// Where that solution `is_the_setters`, no other counts, whatever the rules say.
pub fn first_fault(
    puzzle: &Sudoku,
    solution: Option<&Sudoku>,
    is_the_setters: bool,
    answer: &Sudoku,
) -> Option<AnswerFault> {
    let shape = puzzle.shape();
    if answer.shape() != shape {
        return Some(AnswerFault {
            kind: "wrong size",
            pos: None,
            words: format!("this is a {}, and the puzzle is a {shape}", answer.shape()),
        });
    }
    let answer = puzzle.refilled(shape.positions().map(|pos| answer.digit(pos)));
    let fault_at = |pos: Pos, is_spared: &dyn Fn(Pos) -> bool| {
        let fault = |kind, words| Some(AnswerFault { kind, pos: Some(pos), words });
        let Some(digit) = answer.digit(pos) else { return fault("empty cell", format!("{pos} is empty")) };
        if let Some(given) = puzzle.digit(pos).filter(|&given| given != digit) {
            return fault("changed given", format!("{pos} is given as {given}, and not {digit}"));
        }
        if is_spared(pos) {
            return None;
        }
        let breach = answer.variant().and_then(|rules| Some(rules.breach_at(&answer, pos)?.describe(rules, &answer)));
        match (answer.clash_at(pos), breach) {
            (Some(clash), _) => fault("clash", format!("{pos} clashes: {}", clash.describe(Symbols::Standard))),
            (_, Some(breach)) => fault("broken rule", format!("{pos} breaks a rule: {breach}")),
            _ if is_the_setters => fault("wrong digit", format!("{pos} is not {digit} in the setter's solution")),
            _ => None,
        }
    };
    let is_true =
        |pos| puzzle.digit(pos).is_some() || solution.is_some_and(|solution| solution.digit(pos) == answer.digit(pos));
    let first = shape.positions().find_map(|pos| fault_at(pos, &is_true));
    // The givens themselves may clash.
    first.or_else(|| shape.positions().filter(|_| !is_the_setters).find_map(|pos| fault_at(pos, &|_| false)))
}
