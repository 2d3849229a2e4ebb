//! Boards and helpers that the tests of several modules share.

use proptest::test_runner::{Config, RngSeed};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::board::Sudoku;
use crate::generate::random_solution;
use crate::grid::{Digit, Pos, Shape};
use crate::search::{SearchStats, Strategy};

pub const EASY: &str = "....891....527..4..3...52......2..767.6...5.889..6......74...9..5..923....983....";
/// The textbook search needs hundreds of millions of steps for it.
pub const ENDLESS: &str = ".8...4........7..8....9.5....4.......7...6.5.89.....13.....1.6.3.....2.9..9.6...4";

pub fn board(text: &str) -> Sudoku {
    text.parse().unwrap()
}

/// A cell of a 9x9, counted from 1.
pub fn at(row: usize, col: usize) -> Pos {
    Shape::CLASSIC.pos(row - 1, col - 1).unwrap()
}

pub fn digit(value: usize) -> Digit {
    Digit::new(value).unwrap()
}

/// A long test takes every so many of its trials. With `SUDCELL_EXHAUSTIVE` set, as `.ci/run` sets it, it takes them all.
pub fn stride() -> usize {
    if std::env::var_os("SUDCELL_EXHAUSTIVE").is_some() { 1 } else { 6 }
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A solved board with about `kept` of its cells left, and then `slips` random digits written anywhere.
pub fn random_board(shape: Shape, seed: u64, kept: f64, slips: usize) -> Sudoku {
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut board = random_solution(shape, &mut rng);
    for pos in shape.positions().filter(|_| !rng.random_bool(kept)) {
        board.set(pos, None);
    }
    for _ in 0..slips {
        let pos = shape.cells()[rng.random_range(0..shape.cell_count())];
        board.set(pos, None);
        // Mostly a digit that does not clash, so that finding the fault takes a search.
        let unseen: Vec<Digit> = board.revealed()[pos].candidates().iter().filter(|_| rng.random_bool(0.9)).collect();
        board.set(pos, unseen.last().copied().or(Digit::new(rng.random_range(1..=shape.size()))));
    }
    board
}

pub fn stats_at(puzzle: &Sudoku, strategy: Strategy, step: u64) -> SearchStats {
    let mut stats = SearchStats::new(puzzle, strategy);
    while stats.steps() < step && stats.advance().is_some() {}
    stats
}

/// Up to `limit` solutions in the textbook's order, by plain recursion that shares no code with the solvers.
pub fn solutions(puzzle: &Sudoku, limit: usize) -> Vec<Sudoku> {
    fn fits(board: &Sudoku, pos: Pos) -> bool {
        let shape = board.shape();
        let height = shape.box_height();
        let width = shape.box_width();
        let top = pos.row() / height * height;
        let left = pos.col() / width * width;
        let peers = |index| [(pos.row(), index), (index, pos.col()), (top + index / width, left + index % width)];
        (0..shape.size()).flat_map(peers).all(|(row, col)| {
            let other = shape.pos(row, col).unwrap();
            other == pos || board[other] != board[pos]
        })
    }
    fn solve(board: &mut Sudoku, found: &mut Vec<Sudoku>, limit: usize) {
        let Some(pos) = board.shape().positions().find(|&pos| board.digit(pos).is_none()) else {
            return found.push(board.clone());
        };
        for digit in board.shape().digits().iter() {
            board.set(pos, Some(digit));
            if found.len() < limit && fits(board, pos) {
                solve(board, found, limit);
            }
        }
        board.set(pos, None);
    }
    let mut found = Vec::new();
    if puzzle.filled().all(|given| fits(puzzle, given.pos)) {
        solve(&mut puzzle.clone(), &mut found, limit);
    }
    found
}

/// Random boards of the first four shapes, with every verdict, that plain recursion can still finish.
pub fn small_searches() -> impl proptest::strategy::Strategy<Value = Sudoku> {
    use proptest::strategy::Strategy;
    let make = |(index, seed, slips): (usize, u64, usize)| {
        random_board(Shape::COMMON[index], seed, [0.3, 0.35, 0.48, 0.7][index], slips / 2)
    };
    (0..4usize, 0..u64::MAX, 0..4usize).prop_map(make)
}
