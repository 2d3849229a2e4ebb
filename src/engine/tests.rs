use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::kernel::InstructionSet;
use super::learner::Learner;
use super::*;
use crate::grid::Digit;
use crate::search::{Outcome, Search, Strategy};
use crate::testing::{self, board, random_board, small_searches};

fn learnt(puzzle: &Sudoku) -> (Verdict, u64) {
    let mut learner = Learner::new(puzzle);
    let found = Cancel::never(|cancel| learner.count(SolveGoal::Verdict, cancel));
    (Verdict::from_found(found, puzzle), learner.conflicts)
}

fn is_sound(verdict: &Verdict, puzzle: &Sudoku) -> bool {
    verdict.solution().is_none_or(|solution| solution.is_solved() && solution.holds_all_of(puzzle))
}

proptest! {
    #![proptest_config(testing::seeded(300))]

    #[test]
    fn verdicts_agree_with_recursion_and_the_search(puzzle in small_searches()) {
        let expected = ["none", "unique", "multiple"][testing::solutions(&puzzle, 2).len()];
        for verdict in [Verdict::of(&puzzle), learnt(&puzzle).0] {
            prop_assert_eq!(verdict.name(), expected);
            prop_assert!(is_sound(&verdict, &puzzle));
        }
        let mut search = Search::new(&puzzle, Strategy::Propagate);
        search.run_to(u64::MAX);
        prop_assert_eq!(search.outcome() == Some(Outcome::Solved), solve(&puzzle, &Cancel::default()).unwrap().is_some());
    }
}

#[test]
fn every_path_of_the_kernel_agrees_with_the_learner() {
    let puzzles: Vec<Sudoku> = (0..1500)
        .map(|seed| random_board(Shape::CLASSIC, seed, [0.1, 0.3, 0.45][seed as usize % 3], seed as usize % 4))
        .collect();
    let scalar = InstructionSet::Scalar.count(&Vec::from_iter(&puzzles), SolveGoal::Verdict);
    for path in InstructionSet::available() {
        assert_eq!(path.count(&Vec::from_iter(&puzzles), SolveGoal::Verdict), scalar, "{path:?}");
    }
    let verdicts = Verdict::of_each(&puzzles);
    for (verdict, puzzle) in verdicts.iter().zip(&puzzles) {
        assert!(verdict.name() == learnt(puzzle).0.name() && is_sound(verdict, puzzle), "{puzzle}");
    }
    for name in ["none", "unique", "multiple"] {
        assert!(verdicts.iter().filter(|verdict| verdict.name() == name).count() > 20, "too few are {name}");
    }
}

#[test]
fn a_batch_of_mixed_shapes_keeps_its_order() {
    let puzzles: Vec<Sudoku> =
        (0..12).map(|seed| random_board(Shape::COMMON[seed as usize % 4], seed, 0.7, 0)).collect();
    assert_eq!(Verdict::of_each(&puzzles), puzzles.iter().map(Verdict::of).collect::<Vec<_>>());
}

#[test]
fn clashing_givens_are_named() {
    let Verdict::None(clashes) = Verdict::of(&board("1...1...........")) else { panic!("it has no solution") };
    assert_eq!(clashes[0].to_string(), "column 1 has 1 twice, at r1c1 and r2c1");
}

#[test]
fn work_that_is_cancelled_part_way_gives_up() {
    let empty = Sudoku::new(Shape::LARGEST);
    // A budget sets the flag once the work has looked at it so often.
    let part_way = || Cancel::default().with_budget(5);
    assert_eq!(Learner::new(&empty).count(SolveGoal::Verdict, &part_way()), Err(Cancelled));
    assert_eq!(Verdict::cancellable(&empty, &part_way()), Err(Cancelled));

    let cancel = Cancel::default();
    let mut seen = 0;
    let endless = each_solution(&Sudoku::new(Shape::CLASSIC), &cancel, &mut |_| {
        seen += 1;
        cancel.cancel();
        std::ops::ControlFlow::Continue(())
    });
    assert!(endless.is_err() && seen > 0);
}

/// The digits 1 to `count` are shut out of all of row 1 but `count - 1` cells, with no other fault in sight.
fn pigeonhole(shape: Shape) -> Sudoku {
    let width = shape.box_width();
    let size = shape.size();
    let count = (shape.box_height() - 1) * width;
    let mut board = Sudoku::new(shape);
    // They fill the last boxes below row 1, and the column just before those.
    let full_boxes = size / width - count / width;
    for index in 0..count {
        for number in 0..full_boxes {
            let pos = shape.pos(
                1 + (index / width + number) % (shape.box_height() - 1),
                size - (number + 1) * width + index % width,
            );
            board.set(pos.unwrap(), Digit::new(index + 1));
        }
        board.set(shape.pos(shape.box_height() + index, count - 1).unwrap(), Digit::new(index + 1));
    }
    board
}

#[test]
fn pigeonholes_take_no_search() {
    for shape in &Shape::COMMON[2..] {
        let puzzle = pigeonhole(*shape);
        assert_eq!(learnt(&puzzle), (Verdict::None(Vec::new()), 0), "{puzzle}");
        assert_eq!(Verdict::of(&puzzle), Verdict::None(Vec::new()));
    }
}

/// Each line has a board that hill climbing found hard, its verdict, and the conflicts that it may take.
#[test]
fn the_worst_known_boards_take_bounded_work() {
    let lines = include_str!("../../tests/fixtures/worst-boards.txt").lines().filter(|line| !line.starts_with('#'));
    for line in lines.step_by(testing::stride()) {
        let [puzzle, name, limit] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let puzzle = board(puzzle);
        let limit = limit.parse().unwrap();
        let (verdict, conflicts) = learnt(&puzzle);
        assert!(verdict.name() == name && is_sound(&verdict, &puzzle), "{line}");
        assert!(conflicts <= limit, "{conflicts} conflicts: {line}");
        if puzzle.shape() == Shape::CLASSIC {
            assert_eq!(kernel::count(&[&puzzle], SolveGoal::Verdict), [None], "the kernel should hand this one over");
            assert_eq!(Verdict::of_each(&[puzzle.clone(), puzzle]), [verdict.clone(), verdict]);
        }
    }
}

#[test]
fn every_path_and_the_variant_search_count_the_same_solutions() {
    let cancel = Cancel::default();
    // A few boards of these have millions of solutions, which would show no more than thousands do.
    let puzzles = (0..).map(|seed| random_board(Shape::CLASSIC, seed, 0.42, 0));
    for puzzle in puzzles.filter(|puzzle| puzzle.count_solutions(5000) < 5000).take(20 / testing::stride()) {
        let expected = crate::testing::solutions(&puzzle, usize::MAX);
        for path in kernel::InstructionSet::available() {
            assert_eq!(
                kernel::count_all(path, &puzzle, u64::MAX, &cancel, &mut drop),
                Ok(expected.len() as u64),
                "{path:?} {puzzle}"
            );
        }
        let parts = split(&puzzle, 10);
        assert_eq!(parts.iter().map(|part| part.count_solutions(u64::MAX)).sum::<u64>(), expected.len() as u64);
        let mut listed = Vec::new();
        each_solution(&puzzle, &cancel, &mut |solution| {
            listed.push(solution);
            std::ops::ControlFlow::Continue(())
        })
        .unwrap();
        // The recursion finds them in this order.
        listed.sort_by_cached_key(Sudoku::to_string);
        assert_eq!(listed, expected);
    }
}
