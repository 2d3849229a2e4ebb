//! A recursive solver on the four methods, which counts the boards that each strategy makes it visit.

use sudcell::{Partial, ReadError, Strategy, Sudoku};

const PUZZLE: &str = include_str!("../boards/3-medium.su");

fn solve(board: &Partial, visits: &mut u64) -> Option<Partial> {
    *visits += 1;
    if board.reject() {
        return None;
    }
    if board.is_full_solution() {
        return Some(board.clone());
    }
    let mut attempt = board.extend();
    while let Some(longer) = attempt {
        if let Some(solution) = solve(&longer, visits) {
            return Some(solution);
        }
        attempt = longer.next();
    }
    None
}

fn main() -> Result<(), ReadError> {
    let puzzle: Sudoku = PUZZLE.parse()?;
    for strategy in [Strategy::Textbook, Strategy::Fewest, Strategy::Propagate] {
        let mut visits = 0;
        match solve(&Partial::new(&puzzle, strategy), &mut visits) {
            Some(solution) => println!("{strategy:<9} {visits:>7} boards  {}", solution.board()),
            None => println!("{strategy:<9} {visits:>7} boards  no solution"),
        }
    }
    Ok(())
}
