//! The givens and the clues that a puzzle with one solution can do without.

use super::without;
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine::is_unique;
use crate::rules::Rule;
use crate::symmetry::{self, Symmetry};

/// A puzzle with one solution, less each given that it can spare, in reading order. A given goes only along with its
/// images under the symmetries.
pub fn minimized(puzzle: &Sudoku, symmetries: &[Symmetry], cancel: &Cancel) -> Result<Sudoku, Cancelled> {
    let mut kept = puzzle.clone();
    for given in puzzle.filled() {
        let cells = symmetry::orbit(symmetries, puzzle.shape(), given.pos);
        let is_first_of_its_images = cells.iter().all(|&pos| pos >= given.pos);
        if is_first_of_its_images {
            let fewer = without(&kept, &cells);
            if is_unique(&fewer, cancel)? {
                kept = fewer;
            }
        }
    }
    Ok(kept)
}

/// Any one of them can go.
pub fn spare_clues(puzzle: &Sudoku, solution: &Sudoku, cancel: &Cancel) -> Result<Vec<Rule>, Cancelled> {
    let mut spare = Vec::new();
    for clue in clues_of(puzzle) {
        if sound_without(puzzle, &clue, solution, cancel)?.is_some() {
            spare.push(clue);
        }
    }
    Ok(spare)
}

/// The puzzle less each clue that it can spare, in the order of its rules.
pub fn without_spare_clues(mut puzzle: Sudoku, solution: &Sudoku, cancel: &Cancel) -> Result<Sudoku, Cancelled> {
    for clue in clues_of(&puzzle) {
        puzzle = sound_without(&puzzle, &clue, solution, cancel)?.unwrap_or(puzzle);
    }
    Ok(puzzle)
}

/// A rule for the whole board is no clue.
fn clues_of(puzzle: &Sudoku) -> Vec<Rule> {
    puzzle.rules().iter().filter(|rule| !rule.cells().is_empty()).cloned().collect()
}

/// Where all dots are given, a missing dot is a clue too. So the solution has to be checked, as well as the count.
fn sound_without(
    puzzle: &Sudoku,
    clue: &Rule,
    solution: &Sudoku,
    cancel: &Cancel,
) -> Result<Option<Sudoku>, Cancelled> {
    let fewer = puzzle.clone().with_rules(puzzle.rules().iter().filter(|&rule| rule != clue).cloned().collect());
    let is_sound = fewer.with_digits_of(solution).is_solved() && is_unique(&fewer, cancel)?;
    Ok(is_sound.then_some(fewer))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Verdict;

    #[test]
    fn of_two_clues_that_say_the_same_either_is_spare_and_one_stays() {
        let draft: Sudoku = ".2.4.4.221434321; thermo: r1c1 r1c3; thermo: r2c3 r2c1".parse().unwrap();
        let Verdict::Unique(solution) = Verdict::of(&draft) else { panic!() };
        assert_eq!(spare_clues(&draft, &solution, &Cancel::default()).unwrap(), draft.rules());
        let fewer = without_spare_clues(draft, &solution, &Cancel::default()).unwrap();
        assert_eq!([fewer.rules().len() as u64, fewer.count_solutions(9)], [1, 1]);
    }
}
