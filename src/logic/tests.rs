use proptest::prelude::{prop_assert, proptest};

use super::*;
use crate::bundled;
use crate::generate::Generator;
use crate::grid::Shape;
use crate::testing::{self, board};

/// Every finder's deduction, and not only the easiest, must agree with the solution.
fn is_sound(position: &Position, solution: &Sudoku) -> bool {
    are_sound(&every_find(position), position, solution)
}

fn are_sound(finds: &[Deduction], position: &Position, solution: &Sudoku) -> bool {
    let is_true = |candidate: &Candidate| solution.digit(candidate.pos) == Some(candidate.digit);
    finds.iter().all(|found| {
        let is_new = found.placements().iter().chain(found.eliminations()).all(|&candidate| position.has(candidate));
        is_new && found.placements().iter().all(is_true) && !found.eliminations().iter().any(is_true)
    })
}

proptest! {
    #![proptest_config(testing::seeded(24 / testing::stride() as u32))]

    #[test]
    fn no_technique_ever_removes_a_true_candidate(seed: u64, shape in 0..10usize, played in 0..8usize) {
        let (shape, level) = [(0, Level::Easy), (1, Level::Hard), (1, Level::Evil)].get(shape).copied().unwrap_or((2, Level::Evil));
        let mut puzzle = Generator::new(Shape::COMMON[shape], level, seed).unwrap().asymmetric().puzzle(0).unwrap();
        let solution = Verdict::of(&puzzle).solution().unwrap().clone();
        // A player's entries need not come in the order that logic finds them.
        for entry in solution.filled().step_by(11).take(played.saturating_sub(3)) { puzzle.set(entry.pos, Some(entry.digit)); }
        let mut position = Position::new(&puzzle);
        while let Some(step) = next_step(&position, &solution, &Cancel::default()).unwrap() {
            let finds = every_find(&position);
            prop_assert!(are_sound(&finds, &position, &solution), "{puzzle}");
            prop_assert!(finds.iter().all(|other| other.rating() >= step.rating() || other.rating() >= Rating::FORCING), "{puzzle}");
            position.apply(&step);
        }
        prop_assert!(position.is_solved());
    }
}

#[test]
fn the_techniques_are_sound_on_the_large_shapes() {
    for (shape, kept) in [(Shape::SIXTEEN, 0.58), (Shape::LARGEST, 0.68)] {
        let boards = (0..).map(|seed| testing::random_board(shape, seed, kept, 0));
        let unique =
            |puzzle| if let Verdict::Unique(solution) = Verdict::of(&puzzle) { Some((puzzle, solution)) } else { None };
        let (puzzle, solution) = boards.filter_map(unique).next().unwrap();
        let position = Position::new(&puzzle);
        assert!(every_find(&position).len() > 10 && is_sound(&position, &solution), "{puzzle}");
    }
}

#[test]
fn every_technique_is_sound_on_variants() {
    for (index, board) in bundled::VARIANTS.iter().enumerate() {
        let puzzle = board.puzzle();
        let solution = Verdict::of(&puzzle).solution().unwrap().clone();
        let mut position = Position::new(&puzzle);
        for (number, step) in Explanation::for_learners(&puzzle).unwrap().deductions.iter().enumerate() {
            let is_tried = (number + index).is_multiple_of(3 * testing::stride());
            assert!(!is_tried || is_sound(&position, &solution), "step {number} of {}", board.name);
            position.apply(step);
        }
    }
}

/// At the start, or else on the way to the solution, or else on the way that the rating takes.
fn first_step_of(technique: Technique, puzzle: &Sudoku) -> Option<Deduction> {
    let mut position = Position::new(puzzle);
    let at_the_start = every_find(&position);
    let explained = std::iter::once_with(|| Explanation::for_learners(puzzle).unwrap().deductions).flatten();
    let rated = std::iter::from_fn(|| {
        easiest(&position, Rating::BEYOND, &Cancel::default()).unwrap().inspect(|step| position.apply(step))
    });
    at_the_start.into_iter().chain(explained).chain(rated).find(|step| step.technique() == technique)
}

/// Each line has a technique, a puzzle, and the words of that technique's first step in it.
#[test]
fn each_technique_finds_its_pattern_and_names_it() {
    let examples: Vec<Vec<&str>> =
        include_str!("../../tests/fixtures/techniques.tsv").lines().map(|line| line.split('\t').collect()).collect();
    for &technique in Technique::ALL {
        let example = examples
            .iter()
            .find(|example| example[0] == technique.name())
            .unwrap_or_else(|| panic!("no example of {technique}"));
        let step = first_step_of(technique, &board(example[1]));
        assert_eq!(step.map(|step| step.to_string()).as_deref(), Some(example[2]), "{technique}");
    }
}

#[test]
#[cfg(feature = "app")]
fn each_technique_has_a_short_lesson_and_a_place_in_the_manual() {
    for technique in Technique::ALL {
        assert!((40..=185).contains(&technique.lesson().len()), "{technique}");
        let manual = [include_str!("../../docs/techniques.md"), include_str!("../../docs/variants.md")].concat();
        assert!(manual.contains(&format!("`{technique}`")), "{technique}");
    }
}

#[test]
fn the_bundled_boards_are_what_their_names_say() {
    for (board, level) in bundled::ALL.iter().zip(Level::ALL) {
        assert_eq!(Explanation::of(&board.puzzle()).unwrap().grade().level, level);
    }
    for board in &bundled::VARIANTS {
        let puzzle = board.puzzle();
        assert!(
            !puzzle.rules().is_empty() && Explanation::of(&puzzle).unwrap().grade().level < Level::Evil,
            "{}",
            board.name
        );
    }
    let verdict = |name| {
        Explanation::of(&bundled::named(name).unwrap().puzzle())
            .map(|_| "unique")
            .unwrap_or_else(|NotUnique(verdict)| verdict.name())
    };
    assert_eq!(
        ["by-hand", "worst-case", "several", "unsolvable"].map(verdict),
        ["unique", "unique", "multiple", "none"]
    );
    assert_eq!(bundled::named("unsolvable").unwrap().puzzle().clashes(), []);
}

#[test]
fn the_grade_names_a_step_of_its_explanation_and_learners_get_the_same_grade() {
    let puzzle = board("..28.9..4..9.3....41.2...........4.514..5..282.5...........7.39....8.5..7..1.36..");
    let rated = Explanation::of(&puzzle).unwrap();
    let hardest = rated.deductions().iter().map(Deduction::rating).max();
    assert_eq!(hardest, Some(rated.grade().rating));
    let taught = Explanation::for_learners(&puzzle).unwrap();
    assert_eq!(taught.grade(), rated.grade());
    assert_ne!(taught.deductions(), rated.deductions());
}

#[test]
fn a_skyscraper_wins_over_the_kite_that_shares_its_cells() {
    let puzzle = board("912346587674815..353892714686573..1..9716.3581.358967..816537..359.78.617.6.91835");
    let first = Explanation::of(&puzzle).unwrap().deductions.remove(0);
    assert_eq!((first.rating(), first.technique()), (Rating(40), Technique::Skyscraper));
}

#[test]
fn chains_cost_more_as_they_grow() {
    assert_eq!(
        [4, 5, 6, 7, 9, 13, 17, 25].map(|length| Technique::AlternatingChain.plus(0).for_length(length).rating.0),
        [70, 71, 71, 72, 73, 74, 75, 76]
    );
}

#[test]
fn each_step_of_a_forcing_proof_names_what_it_follows_from() {
    let puzzle = board("..28.9..4..9.3....41.2...........4.514..5..282.5...........7.39....8.5..7..1.36..");
    let mut position = Position::new(&puzzle);
    let mut branching = 0;
    while let Some(step) = easiest(&position, Rating::BEYOND, &Cancel::default()).unwrap() {
        if step.technique().is_forcing() {
            let walk = step.walk(&position, crate::grid::Symbols::Standard);
            let forced: Vec<Candidate> = walk.iter().flat_map(|step| step.trues.first().copied()).collect();
            // With only the steps that it names, each step is a single.
            for index in 1..forced.len() {
                let Candidate { pos, digit } = forced[index];
                let mut scratch = position.clone();
                for ground in &walk[index].grounds {
                    scratch.place(*forced.iter().find(|earlier| earlier.pos == *ground).unwrap());
                }
                let has_one_place = |unit| scratch.places(unit, digit).count_ones() == 1;
                assert!(scratch.candidates(pos).len() == 1 || pos.units().into_iter().any(has_one_place));
                branching += usize::from(walk[index].grounds != [forced[index - 1].pos]);
            }
        }
        position.apply(&step);
    }
    assert!(branching > 0);
}
