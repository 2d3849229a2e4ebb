use std::collections::HashSet;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::*;
use crate::engine::Verdict;
use crate::generate::random_solution;
use crate::grid::{Digit, Shape};
use crate::rules::Rule;
use crate::testing::{board, random_board};

/// A 6x6 with a few givens and rules of every sort that the learner has a way for.
fn random_variant(seed: u64) -> Sudoku {
    let mut rng = Pcg64::seed_from_u64(seed);
    let givens = random_board(Shape::of_size(6).unwrap(), seed, 0.15, 0);
    let mut rule = || {
        let row = rng.random_range(1..=5);
        let col = rng.random_range(1..=5);
        let pair = format!("r{row}c{col} r{row}c{}", col + 1);
        let three = format!("{pair} r{}c{}", row + 1, col + 1);
        let rules = [
            format!("cage {}: {three}", rng.random_range(8..=13)),
            format!("arrow: {three}"),
            format!("thermo: {three}"),
            format!("white dot: {pair}"),
            format!("black dot: {pair}"),
            format!("odd: {pair}"),
            ["anti-king", "anti-knight", "falling diagonal", "non-consecutive"].choose(&mut rng).unwrap().to_string(),
        ];
        rules.choose(&mut rng).unwrap().clone()
    };
    board(&format!("{givens}; {}; {}; {}", rule(), rule(), rule()))
}

#[test]
fn the_learner_finds_the_same_solutions_as_the_depth_first_search() {
    let cancel = Cancel::default();
    let mut solvable = 0;
    for puzzle in (0..150).map(random_variant) {
        let constraints = puzzle.variant().unwrap().constraints();
        let consequences = constraints.consequences_for_search().unwrap();
        let constraint_index = ConstraintIndex::new(constraints, &consequences);
        let encoding = Encoding::new(constraints);
        let mut learner =
            Learner::of_variant(&encoding, &constraint_index, &starting_cells(&puzzle, &constraint_index));
        let mut count = 0;
        let mut enough = |solution: Sudoku| {
            assert!(!puzzle.with_digits_of(&solution).is_broken(), "{puzzle:?}");
            count += 1;
            count == 300
        };
        // Short turns, so that it pauses too.
        while !learner.search(5, &cancel, &mut enough).unwrap() {}
        assert_eq!(count, puzzle.count_solutions(300), "{puzzle:?}");
        solvable += usize::from(count > 0);
    }
    assert!((30..140).contains(&solvable), "{solvable}");
}

#[test]
fn sparse_puzzles_that_stall_a_depth_first_search_get_their_verdicts() {
    let large = ".".repeat(256);
    let windoku = board(&format!("{large}; windoku"));
    assert_eq!(Verdict::of(&windoku).name(), "multiple");
    assert_eq!(windoku.count_solutions(3), 3);
    let wrong_total = board(&format!("{large}; cage 70: r2c1-r2c8; cage 67: r2c9-r2c16"));
    assert_eq!(Verdict::of(&wrong_total).name(), "none");
}

#[test]
fn regions_that_fail_in_one_corner_are_refuted_in_few_guesses() {
    let regions = "GAAAAACCC GGBAHACFC GBBAHAFFC GBBHHIFFC GBBBHIFCC GGBHHIFFF DGDHEIIII DDDHEEEEI DDDDEEEEI";
    let jigsaw = board(&format!("{}; regions: {regions}", ".".repeat(81)));
    let verdict = Verdict::cancellable(&jigsaw, &Cancel::default().with_budget(1000));
    assert_eq!(verdict.map(|verdict| verdict.name()), Ok("none"));
}

/// A 6x6 with no givens, and with sums on its diagonals that are true of the grid that comes with it.
fn little_killer(seed: u64) -> (Sudoku, Sudoku) {
    let rng = &mut Pcg64::seed_from_u64(seed);
    let shape = Shape::of_size([6, 9][seed as usize % 2]).unwrap();
    let solution = random_solution(shape, rng);
    let diagonal = |offset: usize| {
        let cells: Vec<_> = shape.positions().filter(|pos| pos.row() + pos.col() == offset).collect();
        let total = cells.iter().filter_map(|&pos| solution.digit(pos)).map(Digit::get).sum();
        Rule::new(shape, "sum cage", &[total], &cells).unwrap()
    };
    let offsets = (1..2 * shape.size() - 2).filter(|_| rng.random_bool(0.7));
    (Sudoku::new(shape).with_rules(offsets.map(diagonal).collect()), solution)
}

#[test]
fn combined_sums_hold_wherever_the_stated_ones_do() {
    let mut count = 0;
    for (puzzle, solution) in (0..100).map(little_killer) {
        let consequences = puzzle.variant().unwrap().constraints().consequences_for_search().unwrap();
        for sum in &consequences.combined {
            let total: i32 = sum.terms().map(|(pos, weight)| weight * solution.digit(pos).unwrap().get() as i32).sum();
            assert_eq!(total, sum.total(), "{sum} in {puzzle:?}");
            count += 1;
        }
    }
    assert!(count > 20, "{count}");
}

#[test]
fn restarts_lose_no_solution() {
    let mut with_a_restart = 0;
    for puzzle in (0..60).map(random_variant) {
        let constraints = puzzle.variant().unwrap().constraints();
        let constraint_index = ConstraintIndex::new(constraints, constraints.consequences());
        let expected = puzzle.count_solutions(3000);
        let mut solutions = HashSet::new();
        let mut search = DepthFirst::new(starting_cells(&puzzle, &constraint_index), &constraint_index);
        let mut collect = |cells: &[DigitSet]| {
            solutions.insert(cells.to_vec());
            if solutions.len() == 3000 { Progress::Done } else { Progress::Paused }
        };
        search.take_turn(u64::MAX, &Cancel::default(), &mut collect).unwrap();
        assert_eq!(solutions.len() as u64, expected, "{puzzle:?}");
        with_a_restart += usize::from((300..3000).contains(&expected));
    }
    assert!(with_a_restart > 0);
}

#[test]
fn patterns_with_their_digits_are_just_the_solutions() {
    let clues =
        ["white dot: r1c1 r1c2", "thermo: r1c1 r2c2 r3c3", "cage 5: r2c2 r2c3", "black dot: r4c1 r4c2; odd: r1c1"];
    for layout in ["diagonals", "anti-knight", "anti-king", "disjoint groups"] {
        for puzzle in clues.map(|clue| board(&format!("................; {layout}; {clue}"))) {
            let constraints = puzzle.variant().unwrap().constraints();
            let whole = ConstraintIndex::new(constraints, constraints.consequences());
            let start = DepthFirst::new(starting_cells(&puzzle, &whole), &whole);
            let bare = Constraints::of_layout(constraints.layout.clone());
            let bare = ConstraintIndex::new(&bare, bare.consequences());
            let mut solutions = HashSet::new();
            let mut collect = |cells: &[DigitSet]| {
                assert!(filled(&puzzle, cells).is_solved() && solutions.insert(cells.to_vec()), "{puzzle:?}");
                Progress::Paused
            };
            if start.is_alive() {
                let progress =
                    Patterns::new(&bare, &whole, start.cells()).take_turn(u64::MAX, &Cancel::default(), &mut collect);
                assert!(progress == Ok(Progress::Done));
            }
            assert_eq!(solutions.len() as u64, puzzle.count_solutions(u64::MAX), "{puzzle:?}");
        }
    }
}
