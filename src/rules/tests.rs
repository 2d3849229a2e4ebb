//! The one test that every kind of rule shares: its constraints against its own plain statement.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::syntax::{cells_from, square_at};
use super::*;
use crate::board::Sudoku;
use crate::engine::Verdict;
use crate::format::Format;
use crate::generate::random_solution;
use crate::grid::{Digit, Pos};
use crate::logic::Explanation;
use crate::search::{Outcome, Search, Strategy};
use crate::testing::{self, board};

const TRIALS: u64 = 40;
/// With fewer, some kinds never rule anything out.
const FEWEST_TRIALS: u64 = 12;

fn random_cells(kind: &Kind, shape: Shape, rng: &mut Pcg64) -> Option<Vec<Pos>> {
    let start = *shape.cells().choose(rng)?;
    let length = match kind.place {
        Place::Board | Place::Map => return Some(Vec::new()),
        Place::Corner => return square_at(shape, start),
        Place::Ray | Place::Diagonal => {
            return Some(cells_from(
                shape,
                [start.row() as isize, start.col() as isize],
                *kind.place.directions().choose(rng)?,
            ));
        }
        Place::Cell => 1,
        Place::Edge => 2,
        _ => rng.random_range(2..=6),
    };
    // A walk may come back to a cell, as a loop or a branch does.
    let onward = |&pos: &Pos| {
        shape
            .positions()
            .filter(|next| next.row().abs_diff(pos.row()).max(next.col().abs_diff(pos.col())) == 1)
            .collect::<Vec<_>>()
            .choose(rng)
            .copied()
    };
    Some(std::iter::successors(Some(start), onward).take(length).collect())
}

fn random_rule(kind: &'static Kind, shape: Shape, rng: &mut Pcg64) -> Option<Rule> {
    let cells = random_cells(kind, shape, rng)?;
    if kind.is_the_setters_own() {
        let [first, second, last] = [cells[0], cells[1], cells[cells.len() - 1]];
        let definitions = match kind.name() {
            "regex" => ["[12]+4.*", "(1|3.)*[2-6]*", ".*[^3]{2}"].map(String::from),
            "equation" => [
                format!("{first} + 2 * {second} = {last} + 4"),
                format!("{first} < {second} + 1 <= 7 - {last}"),
                format!("{first} - {last} != 1"),
            ],
            _ => ["(a + b) % 2 = 1", "a < b or a - b > 2", "not a * b > 9"].map(String::from),
        };
        let rule = kind.defined(shape, definitions.choose(rng)?, cells).ok()?;
        return rule
            .drawn_as(["red line", "", "blue cage"].choose(rng)?)
            .ok()?
            .saying(["", "So; #1 {of} \"two\"."].choose(rng)?)
            .ok();
    }
    let numbers = match kind.numbers {
        _ if kind.place == Place::Map => {
            shape.positions().map(|pos| 1 + (pos.row() + pos.col()) % shape.size()).collect()
        }
        Numbers::None => Vec::new(),
        Numbers::List => (0..rng.random_range(1..=3)).map(|_| rng.random_range(1..=shape.size())).collect(),
        Numbers::Optional | Numbers::Required(_) => vec![rng.random_range(0..3 * shape.size())],
        Numbers::Usual(_) | Numbers::ByName(_) => vec![rng.random_range(1..=3)],
    };
    Rule::new(shape, kind.name(), &numbers, &cells).ok()
}

fn holds(puzzle: &Sudoku, full: &Sudoku) -> bool {
    let digits: Vec<usize> = full.filled().map(|cell| cell.digit).map(Digit::get).collect();
    let grid = FullGrid { shape: full.shape(), digits: &digits, regions: &puzzle.regions(), rules: puzzle.rules() };
    puzzle.rules().iter().all(|rule| (rule.kind.holds)(rule, &grid))
}

/// A few rules of the kind, which are mostly true of one grid, and some of that grid's digits.
fn random_puzzle(kind: &'static Kind, seed: u64) -> Sudoku {
    let rng = &mut Pcg64::seed_from_u64(seed);
    let shape = Shape::of_size(if seed.is_multiple_of(2) { 4 } else { 6 }).unwrap();
    let solution = random_solution(shape, rng);
    let mut rules = Vec::new();
    for _ in 0..rng.random_range(1..=3) {
        let tries: Vec<_> = (0..60).filter_map(|_| random_rule(kind, shape, rng)).collect();
        rules.extend(
            tries.into_iter().max_by_key(|rule| holds(&Sudoku::new(shape).with_rules(vec![rule.clone()]), &solution)),
        );
    }
    let mut puzzle = Sudoku::new(shape).with_rules(rules);
    let mut cells = shape.cells().to_vec();
    cells.shuffle(rng);
    for &pos in &cells[..if shape.size() == 4 { 2 } else { 9 }] {
        puzzle.set(pos, solution.digit(pos));
    }
    puzzle
}

#[test]
fn every_kind_does_what_it_states() {
    let trials = (TRIALS / testing::stride() as u64).max(FEWEST_TRIALS);
    for kind in kinds::ALL.iter().filter(|kind| kind.stands_for.is_none() && kind.place != Place::Map) {
        let mut has_ruled_something_out = false;
        for puzzle in (0..trials).map(|seed| random_puzzle(kind, seed)) {
            let classic = testing::solutions(&puzzle.clone().without_rules(), usize::MAX);
            let (solutions, others): (Vec<_>, Vec<_>) = classic.into_iter().partition(|full| holds(&puzzle, full));
            has_ruled_something_out |= !others.is_empty();
            assert!(solutions.iter().all(|full| puzzle.with_digits_of(full).is_solved()), "{puzzle:?}");
            assert!(
                others.iter().all(|full| puzzle.with_digits_of(full).fault(Default::default()).is_some()),
                "{puzzle:?}"
            );
            assert_eq!(puzzle.count_solutions(u64::MAX), solutions.len() as u64, "{puzzle:?}");

            let revealed = puzzle.revealed();
            assert!(
                solutions
                    .iter()
                    .flat_map(Sudoku::filled)
                    .all(|cell| revealed[cell.pos].candidates().contains(cell.digit)),
                "{puzzle:?}"
            );
            let mut search = Search::new(&puzzle, Strategy::Propagate);
            search.run_to(u64::MAX);
            assert_eq!(search.outcome() == Some(Outcome::Solved), !solutions.is_empty(), "{puzzle:?}");
            if let Some(solution) = solutions.first() {
                assert_hints_are_sound(puzzle.clone(), solution);
            }
            for format in [Format::Line, Format::Su, Format::Json, Format::FPuzzles] {
                // f-puzzles has one list of candidates for a cell.
                let is_merged = format == Format::FPuzzles && *kind == &kinds::candidates::CANDIDATES;
                assert!(is_merged || board(&format.write(&puzzle)) == puzzle, "{format:?} {puzzle:?}");
            }
        }
        assert!(has_ruled_something_out, "{kind:?}");
    }
}

/// It gives more of the solution's digits until that is the only one.
fn assert_hints_are_sound(mut puzzle: Sudoku, solution: &Sudoku) {
    for cell in solution.filled() {
        if matches!(Verdict::of(&puzzle), Verdict::Unique(_)) {
            break;
        }
        puzzle.set(cell.pos, Some(cell.digit));
    }
    let is_true = |cell: &crate::Candidate| solution.digit(cell.pos) == Some(cell.digit);
    for step in Explanation::for_learners(&puzzle).unwrap().deductions() {
        assert!(
            step.placements().iter().all(is_true) && !step.eliminations().iter().any(is_true),
            "{puzzle:?}: {step}"
        );
    }
}

#[test]
fn a_clue_outside_can_be_written_in_several_ways() {
    let rule =
        |line: &str| format!("................; {line}").parse::<Sudoku>().map(|puzzle| puzzle.rules()[0].to_string());
    for (written, read) in [
        ("sandwich 5: r3", "sandwich 5: r3"),
        ("Sandwich 0 c2", "sandwich 0: c2"),
        ("x-sum 6: r2 right", "x-sum 6: r2 from right"),
        ("skyscraper 2: r4c3-r1c3", "skyscraper 2: c3 from bottom"),
        ("little killer 5: r1c2 down left", "little killer 5: r1c2 r2c1"),
        ("little killer 5: r0c2 DR", "little killer 5: r1c3 r2c4"),
        ("dutch whisper: r1c1 r1c2", "whisper 1: r1c1 r1c2"),
        ("quad 12: r2c2", "quadruple 1 2: r2c2 r2c3 r3c2 r3c3"),
    ] {
        assert_eq!(rule(written).unwrap(), read);
    }
    for (written, cause) in [
        ("sandwich: r3", "needs its number"),
        ("sandwich 5: r9", "not a line of a 4x4"),
        ("little killer 5: r1c1 r2c2", "from edge to edge"),
    ] {
        assert!(rule(written).unwrap_err().to_string().contains(cause), "{written}");
    }
}

/// A large board has automata where a small one has tables.
#[test]
fn clues_outside_a_large_board_do_what_they_state() {
    let shape = Shape::of_size(12).unwrap();
    let rng = &mut Pcg64::seed_from_u64(1);
    let row = &shape.cells()[..shape.size()];
    for solution in (0..10).step_by(testing::stride()).map(|_| random_solution(shape, rng)) {
        for name in ["sandwich", "x-sum", "skyscraper"] {
            let mut true_clues = 0;
            for rule in (0..=78).filter_map(|clue| Rule::new(shape, name, &[clue], row).ok()) {
                let puzzle = Sudoku::new(shape).with_rules(vec![rule]);
                assert_eq!(puzzle.with_digits_of(&solution).is_solved(), holds(&puzzle, &solution), "{puzzle:?}");
                true_clues += usize::from(holds(&puzzle, &solution));
            }
            assert_eq!(true_clues, 1);
        }
    }
}
