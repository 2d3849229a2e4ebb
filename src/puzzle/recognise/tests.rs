use super::*;
use crate::drawing::{Drawing, Point, Rgba};
use crate::generate::{Generator, Variant};
use crate::logic::Level;
use crate::testing::board;

/// What is left of a puzzle once it is published: its givens, its drawings and these words.
fn recognised(puzzle: &Sudoku, words: &str) -> Option<Sudoku> {
    let mut metadata = Metadata { drawings: puzzle.drawings(), is_a_drawing: true, ..Metadata::default() };
    metadata.set_ruleset(words);
    whole(&puzzle.clone().without_rules(), &metadata)
}

fn whole(puzzle: &Sudoku, metadata: &Metadata) -> Option<Sudoku> {
    let found = Cancel::never(|cancel| rules_of(puzzle, metadata, cancel));
    found.solution.is_some().then_some(found.board)
}

fn generated(variants: &[Variant]) -> Sudoku {
    Generator::new(Shape::COMMON[1], Level::Medium, 3).unwrap().with_rules(variants).puzzle(0).unwrap()
}

#[test]
fn rules_are_found_again_from_their_drawings_and_a_setters_words() {
    use Variant::*;
    let cases: [(&[Variant], &str); 10] = [
        (&[Killer], "Digits in a cage sum to its clue."),
        (
            &[Thermo, AntiKing],
            "Thermometers increase from the bulb. Cells a king's move apart can't hold the same digit.",
        ),
        (&[Arrow], "Digits on an arrow add up to its circle."),
        (
            &[Kropki, X],
            "White dots join consecutive digits; black dots have a 1:2 ratio. No digit repeats on a diagonal. All dots are given.",
        ),
        (&[Xv], "An X sums to 10, and a V to 5. All Xs and Vs are given."),
        (
            &[Renban, Whisper],
            "A pink line holds a consecutive set. Neighbours on a green line differ by at least three.",
        ),
        (&[RegionSum, Palindrome], "Blue lines have the same sum in each box. Grey lines are palindromes."),
        (&[LittleKiller], "A clue outside gives the sum of its diagonal."),
        (&[Sandwich], "Clues outside are sandwich sums."),
        (&[Quadruple], "The digits in a circle appear in the four cells round it."),
    ];
    for (variants, words) in cases {
        let puzzle = generated(variants);
        let found = recognised(&puzzle, words).unwrap_or_else(|| panic!("{puzzle:?}"));
        assert_eq!(found.rules().len(), puzzle.rules().len(), "{found:?}");
        assert_eq!(
            Verdict::of(&found).solution().unwrap().to_string(),
            Verdict::of(&puzzle).solution().unwrap().to_string()
        );
    }
}

#[test]
fn a_rule_that_the_words_name_and_the_solution_obeys_is_kept_though_it_is_not_enough() {
    for (rule, words) in [
        ("greater than: r1c1 r1c2", "A sign points to the smaller digit."),
        ("maximum: r1c3", "A grey cell is greater than the cells adjacent to it."),
        ("column indexer: r1c2", "A red cell indicates the column where its row has its own column's number."),
        ("clone: r1c1 r2c4", "The shaded areas are clones."),
        ("cage: r1c1 r2c3", "Digits cannot repeat in a cage."),
    ] {
        let puzzle = board(&format!("................; {rule}"));
        let solution = Some(board("3241142341322314"));
        let mut metadata = Metadata { drawings: puzzle.drawings(), solution, ..Metadata::default() };
        metadata.set_ruleset(words);
        let found = Cancel::never(|cancel| rules_of(&puzzle.clone().without_rules(), &metadata, cancel));
        assert!(found.solution.is_none() && found.board.rules().contains(&puzzle.rules()[0]), "{:?}", found.board);
    }
}

#[test]
fn a_drawing_is_no_rule_without_its_words() {
    assert_eq!(recognised(&generated(&[Variant::Renban]), "Each pink line holds a prime number."), None);
    let knights = generated(&[Variant::AntiKnight]);
    assert!(recognised(&knights, "No two cells a knight's move apart hold the same digit.").is_some());
    assert_eq!(recognised(&knights, "Cells a knight's move apart may hold the same digit."), None);
}

#[test]
fn a_reading_must_give_the_stored_solution() {
    let puzzle = board("3.4..4....32....");
    let with_solution = |line: &str| Metadata { solution: Sudoku::from_line(line), ..Metadata::default() };
    assert!(whole(&puzzle, &with_solution("3241142341322314")).is_some());
    assert!(whole(&puzzle, &with_solution("3241142341322341")).is_none());
}

#[test]
fn lines_that_touch_are_one_line_that_goes_back_over_itself() {
    let line =
        |names: [&str; 2]| Drawing::line(names.map(|name| Point::named(name).unwrap()).into(), 0.2, Rgba::GREY, "");
    let marks = marks::find(&[line(["r1c1", "r1c3"]), line(["r1c2", "r2c2"])], Shape::CLASSIC, Joining::WhereTheyTouch);
    let [Mark { cells, .. }] = &marks[..] else { panic!("they are not one line") };
    assert_eq!(crate::prose::list(cells), "r2c2, r1c2, r1c1, r1c2 and r1c3");
}
