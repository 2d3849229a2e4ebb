use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::*;
use crate::engine::Verdict;
use crate::grid::Shape;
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
        let mut enough = |solution| {
            assert!(!with_rules(&puzzle, &solution).is_broken(), "{puzzle:?}");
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
