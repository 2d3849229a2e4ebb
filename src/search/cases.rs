//! The cases for the four methods, which both `sudcell -t` and `cargo test` run.

use super::{Method, Partial, Strategy};
use crate::board::Sudoku;
use crate::grid::{Digit, Pos, Shape};
use crate::order::OrderBy;

pub struct Case {
    pub name: String,
    pub expected: String,
    pub actual: String,
    pub before: Sudoku,
    /// The cell of the newest guess in `before`, if it has one.
    pub newest: Option<Pos>,
    /// The board that the method made, if it made one.
    pub after: Option<Sudoku>,
    /// Whether it is one of so many alike that its board is not worth showing.
    pub is_brief: bool,
}

impl Case {
    pub fn of(method: Method, name: &str, start: &Partial, expected: &str) -> Self {
        let after = match method {
            Method::Extend => start.extend(),
            Method::Next => start.next(),
            Method::IsFullSolution | Method::Reject => None,
        };
        let after = after.map(|after| after.board().clone());
        let actual = match method {
            Method::IsFullSolution => start.is_full_solution().to_string(),
            Method::Reject => start.reject().to_string(),
            Method::Extend | Method::Next => changes(start.board(), after.as_ref()),
        };
        let newest = start.written().last().map(|written| written.choice.pos);
        Self {
            name: name.into(),
            expected: expected.into(),
            actual,
            before: start.board().clone(),
            newest,
            after,
            is_brief: false,
        }
    }

    pub fn passes(&self) -> bool {
        self.expected == self.actual
    }
}

/// Every cell that differs, so that a changed given is a mismatch too.
fn changes(before: &Sudoku, after: Option<&Sudoku>) -> String {
    let Some(after) = after else { return "none".into() };
    let cells = before.shape().positions().filter(|&pos| before[pos] != after[pos]);
    cells.map(|pos| format!("{pos}={}", after[pos].to_string().trim())).collect::<Vec<_>>().join(" ")
}

pub fn of(method: Method) -> Vec<Case> {
    match method {
        Method::IsFullSolution => is_full_solution(),
        Method::Reject => reject(),
        Method::Extend => extend(),
        Method::Next => next(),
    }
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

/// Each row is the one above, shifted by one. So the rows and the columns are right, and no box is.
fn without_boxes() -> Partial {
    let shape = Shape::CLASSIC;
    let digits = shape.positions().map(|pos| Digit::new((pos.row() + pos.col()) % shape.size() + 1));
    edited(Sudoku::from_digits(shape, digits), &[])
}

/// `reject` on a sound puzzle, and then with a guess that repeats a given of its row.
pub fn of_reject_on(name: &str, puzzle: &Sudoku) -> Vec<Case> {
    let start = Partial::new(puzzle, Strategy::Textbook);
    let mut guessed = start.clone();
    let repeat = puzzle.filled().find_map(|given| {
        let in_its_row = |pos: &Pos| pos.row() == given.pos.row() && puzzle.digit(*pos).is_none();
        Some((puzzle.shape().positions().find(in_its_row)?, given.digit))
    });
    let (pos, digit) = repeat.expect("a puzzle has a row with a given and an empty cell");
    guessed.guess(pos, digit);
    let cases = cases_for(
        Method::Reject,
        vec![(name, start, false), (&format!("{name}, with {digit} in {pos}"), guessed, true)],
    );
    cases.into_iter().map(|case| Case { is_brief: true, ..case }).collect()
}

/// The board with these guesses made in it, oldest first.
fn guessed(mut start: Partial, guesses: &[Edit]) -> Partial {
    for &(row, col, digit) in guesses {
        let pos = start.board().shape().pos(row - 1, col - 1).expect("the cases stay on the board");
        start.guess(pos, Digit::from_index(digit - 1));
    }
    start
}

fn cases_for(method: Method, cases: Vec<(&str, Partial, impl ToString)>) -> Vec<Case> {
    cases.iter().map(|(name, start, expected)| Case::of(method, name, start, &expected.to_string())).collect()
}

/// For each row, column and box, a board on which no other unit has a duplicate. The first and last cells of a unit
/// share no other, and a loop that stops short misses one of them.
fn a_duplicate_in_each_unit() -> Vec<Case> {
    let shape = Shape::CLASSIC;
    let mut units: Vec<_> = shape.units().collect();
    units.order();
    let mut cases = Vec::new();
    for unit in units {
        let cells = shape.cells_in(unit);
        let ends = [cells[0], cells[cells.len() - 1]];
        let start = empty_but(&ends.map(|pos| (pos.row() + 1, pos.col() + 1, unit.number() + 1)));
        cases.push(Case {
            is_brief: true,
            ..Case::of(Method::Reject, &format!("a duplicate in {unit} alone"), &start, "true")
        });
    }
    cases
}

fn is_full_solution() -> Vec<Case> {
    let cases = vec![
        ("a solved board", solved_but(&[]), true),
        ("an empty board", empty_but(&[]), false),
        ("the first cell empty", solved_but(&[(1, 1, 0)]), false),
        ("the last cell empty", solved_but(&[(9, 9, 0)]), false),
        ("full, with wrong columns", solved_but(&[(1, 1, 2), (1, 2, 1)]), false),
        ("full, with wrong rows", solved_but(&[(1, 1, 4), (2, 1, 1)]), false),
        ("full, with wrong boxes", without_boxes(), false),
    ];
    cases_for(Method::IsFullSolution, cases)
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
    cases_for(Method::Reject, cases).into_iter().chain(a_duplicate_in_each_unit()).collect()
}

fn extend() -> Vec<Case> {
    let cases = vec![
        ("an empty board", empty_but(&[]), "r1c1=1"),
        ("past the givens", empty_but(&[(1, 1, 5), (1, 2, 3)]), "r1c3=1"),
        ("past an earlier guess", guessed(empty_but(&[(1, 2, 3)]), &[(1, 1, 1)]), "r1c3=1"),
        ("into a later row", solved_but(&[(2, 1, 0), (3, 1, 0)]), "r2c1=1"),
        ("the last cell", solved_but(&[(9, 9, 0)]), "r9c9=1"),
        ("a solved board", solved_but(&[]), "none"),
        ("a full but wrong board", solved_but(&[(9, 9, 1)]), "none"),
    ];
    cases_for(Method::Extend, cases)
}

fn next() -> Vec<Case> {
    let guessing = |guesses: &[Edit]| guessed(empty_but(&[(1, 1, 5)]), guesses);
    let cases = vec![
        ("no guess yet", guessing(&[]), "none"),
        ("the first digit", guessing(&[(1, 2, 1)]), "r1c2=2"),
        ("a digit that will clash", guessing(&[(1, 2, 4)]), "r1c2=5"),
        ("up to the last digit", guessing(&[(1, 2, 8)]), "r1c2=9"),
        ("the last digit", guessing(&[(1, 2, 9)]), "none"),
        ("only the newest guess", guessing(&[(1, 2, 2), (1, 3, 1)]), "r1c3=2"),
        ("a guess before a given", guessed(empty_but(&[(1, 2, 3)]), &[(1, 1, 1)]), "r1c1=2"),
        ("a solved board of givens", solved_but(&[]), "none"),
    ];
    cases_for(Method::Next, cases)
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
