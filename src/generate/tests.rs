use super::*;
use crate::engine::Verdict;
use crate::grid::Digit;
use crate::logic::Explanation;
use crate::rules::Rule;

fn generator(level: Level) -> Generator {
    Generator::new(Shape::CLASSIC, level, 1).unwrap()
}

#[test]
fn the_givens_are_as_many_as_asked_and_where_asked() {
    for (level, counts) in
        [(Level::Easy, 36..=40), (Level::Hard, 24..=24), (Level::Medium, 35..=35), (Level::Trivial, 60..=60)]
    {
        let puzzle = generator(level).with_clues(counts.clone()).puzzle(0).unwrap();
        assert!(counts.contains(&puzzle.filled().count()), "{puzzle}");
        assert_eq!(Explanation::of(&puzzle).unwrap().grade().level, level, "{puzzle}");

        let twin = generator(level).with_pattern(&puzzle).puzzle(1).unwrap();
        assert!(
            twin != puzzle && twin.filled().map(|cell| cell.pos).eq(puzzle.filled().map(|cell| cell.pos)),
            "{twin}"
        );
        assert_eq!(Explanation::of(&twin).unwrap().grade().level, level, "{twin}");
    }
}

#[test]
fn what_is_plainly_impossible_is_refused_with_the_reason() {
    let quarter = generator(Level::Hard).with_symmetry(Some(Symmetry::QuarterTurn));
    let top_rows_empty = format!("{}{}", ".".repeat(18), "1".repeat(63))
        .chars()
        .map(|c| Digit::new(usize::from(c == '1')))
        .collect::<Vec<_>>();
    for (generator, reason) in [
        (quarter.with_clues(16..=16), "fewer than 17"),
        (quarter.with_clues(26..=27), "symmetry"),
        (generator(Level::Easy).with_clues(45..=50), "called trivial"),
        (quarter.with_pattern(&Sudoku::from_digits(Shape::CLASSIC, top_rows_empty)), "swapped"),
    ] {
        assert!(generator.puzzle(0).unwrap_err().to_string().contains(reason), "{reason}");
    }
}

#[test]
fn puzzles_are_unique_symmetric_and_of_their_level() {
    let large = [8, 10, 12, 16].map(|size| (Shape::of_size(size).unwrap(), Level::Medium));
    let small = Shape::COMMON[..3].iter().flat_map(|&shape| Level::ALL.map(|level| (shape, level)));
    for (shape, level) in small.chain(large) {
        let Ok(generator) = Generator::new(shape, level, 1) else {
            assert!(shape.size() == 4 && level > Level::Easy);
            continue;
        };
        let puzzle = generator.puzzle(0).unwrap();
        assert_eq!(Explanation::of(&puzzle).unwrap().grade().level, level, "{puzzle}");
        let given: Vec<bool> = shape.positions().map(|pos| puzzle.digit(pos).is_some()).collect();
        assert!(given.iter().eq(given.iter().rev()), "{puzzle}");
    }
}

#[test]
fn puzzles_are_made_to_order_or_refused() {
    let generator = Generator::new(Shape::CLASSIC, Level::Easy, 1).unwrap();
    let grade = |generator: Generator| Explanation::of(&generator.puzzle(0).unwrap()).unwrap().grade();
    for technique in [Technique::LastCell, Technique::NakedSingle, Technique::XyWing] {
        assert_eq!(grade(generator.with_technique(technique)).hardest, Some(technique));
    }
    let range = "2.6".parse().unwrap()..="3.0".parse().unwrap();
    assert!(range.contains(&grade(generator.with_rating(range.clone())).rating));
    let killer = generator.with_rules(&[Variant::Killer]).with_technique(Technique::RuleOf45);
    assert_eq!(grade(killer).hardest, Some(Technique::RuleOf45));
    assert_eq!(generator.with_technique(Technique::AlsXz).puzzle(0), Err(GenerateError::Unrated(Technique::AlsXz)));
    let forcing = generator.with_rules(&[Variant::X]).with_rating(Rating::FORCING..=Rating::BEYOND);
    assert_eq!(forcing.puzzle(0), Err(GenerateError::NeedsForcing));
}

/// Today's puzzle must be the same for everyone, whatever their platform or release.
#[test]
fn a_seed_keeps_its_puzzles() {
    let puzzle = Generator::new(Shape::CLASSIC, Level::Medium, 7).unwrap().puzzle(3).unwrap();
    assert_eq!(puzzle.to_string(), "..37...46..2...397.5.4........69...2...2.3...2...57........4.7.831...6..97...12..");
}

#[test]
fn givens_and_marks_have_the_symmetry() {
    let shape = Shape::CLASSIC;
    for symmetry in Symmetry::ALL {
        let generator = generator(Level::Medium).with_symmetry(Some(symmetry));
        assert_eq!(symmetry.gaps(&generator.puzzle(0).unwrap()), []);
        for variant in [Variant::Killer, Variant::Thermo, Variant::Arrow, Variant::Quadruple] {
            let puzzle = generator.with_rules(&[variant]).puzzle(0).unwrap();
            let marks: Vec<&[Pos]> = puzzle.rules().iter().map(Rule::cells).collect();
            assert!(variant != Variant::Killer || marks.concat().len() == shape.cell_count());
            for mark in &marks {
                let is_its_image = |other: &&[Pos]| {
                    other.len() == mark.len() && mark.iter().all(|&pos| other.contains(&symmetry.image(shape, pos)))
                };
                assert!(marks.iter().any(is_its_image), "{symmetry:?} {puzzle:?}");
            }
        }
    }
}

#[test]
fn every_option_changes_the_solution() {
    let plain = generator(Level::Medium);
    let others = [plain.asymmetric(), plain.with_clues(30..=34), plain.with_technique(Technique::NakedSingle)];
    let variants = [Variant::Killer, Variant::Kropki, Variant::Sandwich].map(|variant| plain.with_rules(&[variant]));
    let solution = |generator: Generator| Verdict::of(&generator.puzzle(0).unwrap()).solution().unwrap().to_string();
    let solutions: std::collections::HashSet<String> =
        [plain].into_iter().chain(others).chain(variants).map(solution).collect();
    assert_eq!(solutions.len(), 7);
}

#[test]
fn a_kropki_has_all_its_dots_and_says_so_or_else_clearly_not_all() {
    for (level, sentence) in
        [(Level::Medium, "All dots are given"), (Level::Hard, "Not all dots are necessarily given.")]
    {
        let puzzle = generator(level).with_rules(&[Variant::Kropki]).puzzle(0).unwrap();
        let rules = puzzle.variant().unwrap();
        assert!(rules.kinds().any(|rule| rules.about(rule).contains(sentence)));
        let solution = Verdict::of(&puzzle).solution().unwrap().clone().without_rules();
        let all = marks::read_off(Variant::Kropki, &solution, None, true, &mut Pcg64::seed_from_u64(1)).len();
        assert!(if level == Level::Hard { 3 * puzzle.rules().len() < 2 * all } else { puzzle.rules().len() == all });
    }
}
