//! A student's solver with one bug, which `sudcell verify --steps` finds. It prints the board at each call of `solve`.
//!
//! ```sh
//! cargo run --example faulty_solver -- "$(sudcell show 2-easy --format line)" | sudcell verify 2-easy - --steps
//! ```

use std::io::Write;

/// The digits in reading order, with 0 for an empty cell, and the index of the newest guess.
#[derive(Clone, Copy)]
struct Board {
    cells: [u8; 81],
    newest: usize,
}

fn has_a_duplicate(board: &Board, unit: impl Iterator<Item = usize>) -> bool {
    let mut seen = [false; 10];
    let mut digits = unit.map(|cell| usize::from(board.cells[cell])).filter(|&digit| digit != 0);
    digits.any(|digit| std::mem::replace(&mut seen[digit], true))
}

fn reject(board: &Board) -> bool {
    let in_a_row = (0..9).any(|row| has_a_duplicate(board, (0..9).map(|col| 9 * row + col)));
    // The bug: the columns should be 0..9.
    let in_a_column = (1..9).any(|col| has_a_duplicate(board, (0..9).map(|row| 9 * row + col)));
    let corners = [0, 3, 6, 27, 30, 33, 54, 57, 60];
    let in_a_box =
        corners.iter().any(|corner| has_a_duplicate(board, (0..9).map(|slot| corner + 9 * (slot / 3) + slot % 3)));
    in_a_row || in_a_column || in_a_box
}

fn is_full_solution(board: &Board) -> bool {
    !board.cells.contains(&0) && !reject(board)
}

fn extend(mut board: Board) -> Option<Board> {
    board.newest = board.cells.iter().position(|&digit| digit == 0)?;
    board.cells[board.newest] = 1;
    Some(board)
}

fn next(mut board: Board) -> Option<Board> {
    board.cells[board.newest] += 1;
    (board.cells[board.newest] <= 9).then_some(board)
}

fn solve(board: Board, log: &mut String) -> bool {
    log.extend(board.cells.map(|digit| char::from(b'0' + digit)));
    log.push('\n');
    if reject(&board) {
        return false;
    }
    is_full_solution(&board)
        || std::iter::successors(extend(board), |&attempt| next(attempt)).any(|attempt| solve(attempt, log))
}

fn main() -> Result<(), &'static str> {
    let line = std::env::args().nth(1).ok_or("give a puzzle as a line of 81 cells")?;
    let digits: Vec<u8> = line.chars().map(|symbol| symbol.to_digit(10).unwrap_or(0) as u8).collect();
    let cells = digits.try_into().map_err(|_| "the puzzle must have 81 cells")?;
    let mut log = String::new();
    solve(Board { cells, newest: 0 }, &mut log);
    // `verify` stops reading at the first fault.
    let _ = std::io::stdout().write_all(log.as_bytes());
    Ok(())
}
