//! The cases for the four methods, which both `sudcell -t` and `cargo test` run.

use super::{Partial, Strategy};
use crate::board::Sudoku;
use crate::grid::{Digit, Shape};

pub struct Case {
    pub name: String,
    pub expected: String,
    pub actual: String,
    pub before: Sudoku,
    /// The board that the method made, if it made one.
    pub after: Option<Sudoku>,
}

impl Case {
    pub fn passes(&self) -> bool {
        self.expected == self.actual
    }
}

/// Every cell that differs, so that a changed given is a mismatch too.
pub fn changes(before: &Sudoku, after: Option<&Sudoku>) -> String {
    let Some(after) = after else { return "none".into() };
    let cells = before.shape().positions().filter(|&pos| before[pos] != after[pos]);
    cells.map(|pos| format!("{pos}={}", after[pos].to_string().trim())).collect::<Vec<_>>().join(" ")
}

/// Each method's name and cases.
pub fn all() -> [(&'static str, Vec<Case>); 4] {
    [("is_full_solution", is_full_solution()), ("reject", reject()), ("extend", extend()), ("next", next())]
}

/// A row, a column and a digit, all counted from 1. The digit 0 empties the cell.
type Edit = (usize, usize, usize);

fn edited(mut board: Sudoku, edits: &[Edit]) -> Partial {
    for &(row, col, digit) in edits {
        board.set(board.shape().pos(row - 1, col - 1).expect("the cases stay on the board"), Digit::new(digit));
    }
    Partial::new(&board, Strategy::Textbook)
}

fn empty_but(edits: &[Edit]) -> Partial {
    edited(Sudoku::new(Shape::CLASSIC), edits)
}

/// Row 1 is 1 to 9, and each other row is that row shifted. The last cell holds 8.
fn solved_but(edits: &[Edit]) -> Partial {
    let shape = Shape::CLASSIC;
    let shift = |row: usize| row * shape.box_width() + row / shape.box_height();
    let digits = shape.positions().map(|pos| Digit::new((shift(pos.row()) + pos.col()) % shape.size() + 1));
    edited(Sudoku::from_digits(shape, digits), edits)
}

fn judged(method: fn(&Partial) -> bool, cases: Vec<(&'static str, Partial, bool)>) -> Vec<Case> {
    let case = |(name, board, expected): (&str, Partial, bool)| Case {
        name: name.into(),
        before: board.board().clone(),
        after: None,
        expected: expected.to_string(),
        actual: method(&board).to_string(),
    };
    cases.into_iter().map(case).collect()
}

/// A case has no board to start from if the methods that lead to it are broken.
fn changed(method: fn(&Partial) -> Option<Partial>, cases: Vec<(&'static str, Option<Partial>, &str)>) -> Vec<Case> {
    let case = |(name, start, expected): (&str, Option<Partial>, &str)| {
        let after = start.as_ref().and_then(method).map(|after| after.board().clone());
        let (before, actual) = match start {
            Some(start) => (start.board().clone(), changes(start.board(), after.as_ref())),
            None => (Sudoku::new(Shape::CLASSIC), "no board to start from".into()),
        };
        Case { name: name.into(), expected: expected.into(), actual, before, after }
    };
    cases.into_iter().map(case).collect()
}

fn is_full_solution() -> Vec<Case> {
    let cases = vec![
        ("a solved board", solved_but(&[]), true),
        ("an empty board", empty_but(&[]), false),
        ("the first cell empty", solved_but(&[(1, 1, 0)]), false),
        ("the last cell empty", solved_but(&[(9, 9, 0)]), false),
        ("full, with wrong columns", solved_but(&[(1, 1, 2), (1, 2, 1)]), false),
        ("full, with wrong rows", solved_but(&[(1, 1, 4), (2, 1, 1)]), false),
    ];
    judged(Partial::is_full_solution, cases)
}

fn reject() -> Vec<Case> {
    let cases = vec![
        ("an empty board", empty_but(&[]), false),
        ("one digit in three units apart", empty_but(&[(1, 1, 5), (2, 4, 5), (4, 2, 5)]), false),
        ("a valid partial board", solved_but(&[(1, 1, 0), (5, 5, 0), (9, 9, 0)]), false),
        ("a solved board", solved_but(&[]), false),
        ("a duplicate in a row", empty_but(&[(4, 1, 7), (4, 9, 7)]), true),
        ("a duplicate in a column", empty_but(&[(1, 6, 2), (9, 6, 2)]), true),
        ("a duplicate in the first box", empty_but(&[(1, 1, 3), (3, 3, 3)]), true),
        ("a duplicate in the middle box", empty_but(&[(4, 6, 1), (5, 4, 1)]), true),
        ("a duplicate in the top right box", empty_but(&[(2, 7, 4), (3, 9, 4)]), true),
        ("a duplicate in the last box", empty_but(&[(7, 8, 9), (9, 9, 9)]), true),
        ("a full but wrong board", solved_but(&[(9, 9, 1)]), true),
    ];
    judged(Partial::reject, cases)
}

fn extend() -> Vec<Case> {
    let cases = vec![
        ("an empty board", Some(empty_but(&[])), "r1c1=1"),
        ("past the givens", Some(empty_but(&[(1, 1, 5), (1, 2, 3)])), "r1c3=1"),
        ("past an earlier guess", empty_but(&[(1, 2, 3)]).extend(), "r1c3=1"),
        ("into a later row", Some(solved_but(&[(2, 1, 0), (3, 1, 0)])), "r2c1=1"),
        ("the last cell", Some(solved_but(&[(9, 9, 0)])), "r9c9=1"),
        ("a solved board", Some(solved_but(&[])), "none"),
        ("a full but wrong board", Some(solved_but(&[(9, 9, 1)])), "none"),
    ];
    changed(Partial::extend, cases)
}

fn next() -> Vec<Case> {
    let guessing = |digit: usize| std::iter::successors(empty_but(&[(1, 1, 5)]).extend(), Partial::next).nth(digit - 1);
    let cases = vec![
        ("no guess yet", Some(empty_but(&[(1, 1, 5)])), "none"),
        ("the first digit", guessing(1), "r1c2=2"),
        ("a digit that will clash", guessing(4), "r1c2=5"),
        ("up to the last digit", guessing(8), "r1c2=9"),
        ("the last digit", guessing(9), "none"),
        ("only the newest guess", guessing(2).and_then(|board| board.extend()), "r1c3=2"),
        ("a solved board of givens", Some(solved_but(&[])), "none"),
    ];
    changed(Partial::next, cases)
}

#[cfg(test)]
mod tests {
    fn run(cases: Vec<super::Case>) {
        assert!(!cases.is_empty());
        for case in cases.iter() {
            assert_eq!(case.actual, case.expected, "{}", case.name);
        }
    }

    #[test]
    fn test_is_full_solution() {
        run(super::is_full_solution());
    }

    #[test]
    fn test_reject() {
        run(super::reject());
    }

    #[test]
    fn test_extend() {
        run(super::extend());
    }

    #[test]
    fn test_next() {
        run(super::next());
    }
}
