//! Every rule against brute force on small boards, alone and mixed. The judge here shares no code with the crate.

use proptest::prelude::{ProptestConfig, prop_assert, prop_assert_eq, proptest};
use proptest::test_runner::RngSeed;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sudcell::{Explanation, Format, Generator, Level, Outcome, Search, Shape, Strategy, Sudoku, Variant, Verdict};

const KINDS: [&str; 21] = [
    "regions",
    "falling diagonal",
    "rising diagonal",
    "extra region",
    "disjoint groups",
    "anti-knight",
    "anti-king",
    "non-consecutive",
    "cage",
    "cage",
    "thermometer",
    "arrow",
    "white dot",
    "black dot",
    "all black dots given",
    "x",
    "v",
    "all x and v given",
    "odd",
    "even",
    "candidates",
];

/// Cells are indexes in reading order.
struct Rule {
    name: &'static str,
    cells: Vec<usize>,
    values: Vec<usize>,
}

struct Puzzle {
    size: usize,
    givens: Vec<usize>,
    regions: Vec<usize>,
    rules: Vec<Rule>,
}

fn all_differ(digits: impl IntoIterator<Item = usize>) -> bool {
    let digits = Vec::from_iter(digits);
    (0..digits.len()).all(|index| !digits[..index].contains(&digits[index]))
}

impl Puzzle {
    fn pairs(&self, apart: [usize; 2]) -> impl Iterator<Item = [usize; 2]> {
        let cells = 0..self.size * self.size;
        let pairs = cells.flat_map(|a| (0..a).map(move |b| [a, b]));
        pairs.filter(move |[a, b]| {
            let steps = [(a / self.size).abs_diff(b / self.size), (a % self.size).abs_diff(b % self.size)];
            steps == apart || steps == [apart[1], apart[0]]
        })
    }

    fn bare_edges(&self, marks: [&str; 2], grid: &[usize]) -> Vec<[usize; 2]> {
        let is_on = |rule: &Rule, edge: &[usize; 2]| {
            marks.contains(&rule.name) && edge.iter().all(|cell| rule.cells.contains(cell))
        };
        let edges = self.pairs([0, 1]).filter(|edge| !self.rules.iter().any(|rule| is_on(rule, edge)));
        edges.map(|edge| edge.map(|cell| grid[cell])).collect()
    }

    fn keeps(&self, rule: &Rule, grid: &[usize]) -> bool {
        let size = self.size;
        let digits: Vec<_> = rule.cells.iter().map(|&cell| grid[cell]).collect();
        let total: usize = digits.iter().sum();
        let dots = ["white dot", "black dot"];
        let nth_of = |region: usize, slot: usize| {
            (0..grid.len()).filter(|&cell| self.regions[cell] == region).nth(slot).unwrap()
        };
        match rule.name {
            "regions" => true,
            "falling diagonal" => all_differ((0..size).map(|row| grid[row * size + row])),
            "rising diagonal" => all_differ((0..size).map(|row| grid[row * size + size - 1 - row])),
            "extra region" => all_differ(digits),
            "disjoint groups" => (0..size).all(|slot| all_differ((0..size).map(|region| grid[nth_of(region, slot)]))),
            "anti-knight" => self.pairs([1, 2]).all(|[a, b]| grid[a] != grid[b]),
            "anti-king" => self.pairs([1, 1]).all(|[a, b]| grid[a] != grid[b]),
            "non-consecutive" => self.bare_edges(dots, grid).iter().all(|[a, b]| a.abs_diff(*b) != 1),
            "all black dots given" => self.bare_edges(dots, grid).iter().all(|&[a, b]| a != 2 * b && b != 2 * a),
            "all x and v given" => self.bare_edges(["x", "v"], grid).iter().all(|[a, b]| a + b != 5 && a + b != 10),
            "cage" => rule.values.iter().all(|&sum| sum == total) && all_differ(digits),
            "thermometer" => digits.is_sorted_by(|a, b| a < b),
            "arrow" => total == 2 * digits[0],
            "white dot" => digits[0].abs_diff(digits[1]) == 1,
            "black dot" => digits[0] == 2 * digits[1] || digits[1] == 2 * digits[0],
            "x" => total == 10,
            "v" => total == 5,
            "odd" => total % 2 == 1,
            "even" => total.is_multiple_of(2),
            "candidates" => rule.values.contains(&total),
            other => panic!("{other} has no judge"),
        }
    }

    /// Every full grid that keeps the lines and the regions, until `visit` has had enough.
    fn grids(&self, grid: &mut Vec<usize>, order: &[usize], visit: &mut impl FnMut(&[usize]) -> bool) -> bool {
        let cell = grid.len();
        if cell == self.givens.len() {
            return visit(grid);
        }
        let sees = |other: usize| {
            other / self.size == cell / self.size
                || other % self.size == cell % self.size
                || self.regions[other] == self.regions[cell]
        };
        order.iter().filter(|&&digit| [0, digit].contains(&self.givens[cell])).any(|&digit| {
            let is_free = (0..cell).all(|other| grid[other] != digit || !sees(other));
            grid.push(digit);
            let is_enough = is_free && self.grids(grid, order, visit);
            grid.pop();
            is_enough
        })
    }

    fn solutions(&self) -> Vec<String> {
        let mut found = Vec::new();
        self.grids(&mut Vec::new(), &Vec::from_iter(1..=self.size), &mut |grid| {
            if self.rules.iter().all(|rule| self.keeps(rule, grid)) {
                found.push(grid.iter().map(ToString::to_string).collect());
            }
            false
        });
        found
    }

    fn line(&self) -> String {
        let mut line: String = self.givens.iter().map(ToString::to_string).collect();
        for Rule { name, cells, values } in &self.rules {
            let values: String = values.iter().map(|value| format!(" {value}")).collect();
            let cells: String =
                cells.iter().map(|cell| format!(" r{}c{}", cell / self.size + 1, cell % self.size + 1)).collect();
            line += &match *name {
                "regions" => format!("; regions: {}", self.regions.iter().map(ToString::to_string).collect::<String>()),
                _ if cells.is_empty() => format!("; {name}"),
                _ => format!("; {name}{values}:{cells}"),
            };
        }
        line
    }

    /// Most of its rules on cells are true of one grid, so that all three verdicts come up.
    fn random(seed: u64, names: &[&'static str]) -> Self {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let has_regions = names.contains(&"regions");
        let maps: &[&str] = match has_regions {
            true => &["0001021122312333", "0001100112332123342234444", "000011001111222233223333444455445555"],
            false => &["0011001122332233", "0011001122332233", "000111000111222333222333444555444555"],
        };
        let regions: Vec<_> = maps.choose(rng).unwrap().bytes().map(|label| usize::from(label - b'0')).collect();
        let size = regions.len().isqrt();
        let mut puzzle = Self { size, givens: vec![0; regions.len()], regions, rules: Vec::new() };
        let mut order = Vec::from_iter(1..=size);
        order.shuffle(rng);
        let mut grid = vec![0; size * size];
        let mut skipped = rng.random_range(0..200);
        puzzle.grids(&mut Vec::new(), &order, &mut |found| {
            grid = found.to_vec();
            skipped -= 1;
            skipped < 0
        });
        let given_share = [0.1, 0.25, 0.4][size - 4];
        puzzle.givens = grid.iter().map(|&digit| if rng.random_bool(given_share) { digit } else { 0 }).collect();
        for &name in names {
            for _ in 0..rng.random_range(1..=size) {
                let tries: Vec<_> = (0..10).map(|_| puzzle.random_rule(name, &grid, rng)).collect();
                let rule = tries.into_iter().max_by_key(|rule| puzzle.keeps(rule, &grid));
                puzzle.rules.extend(rule);
            }
        }
        puzzle
    }

    fn random_rule(&self, name: &'static str, grid: &[usize], rng: &mut Pcg64) -> Rule {
        let length = match name {
            "odd" | "even" | "candidates" => 1,
            "white dot" | "black dot" | "x" | "v" => 2,
            "thermometer" | "arrow" => rng.random_range(2..=4),
            "cage" | "extra region" => rng.random_range(1..=self.size),
            _ => 0,
        };
        let mut cells = vec![rng.random_range(0..grid.len())];
        while cells.len() < length {
            let edge = *self
                .pairs([0, 1])
                .filter(|edge| edge.iter().any(|cell| cells.contains(cell)))
                .collect::<Vec<_>>()
                .choose(rng)
                .unwrap();
            let new = edge.into_iter().find(|cell| !cells.contains(cell));
            cells.extend(new);
        }
        cells.truncate(length);
        let values = match name {
            "cage" if rng.random_bool(0.9) => vec![cells.iter().map(|&cell| grid[cell]).sum::<usize>().max(1)],
            "candidates" => vec![1, rng.random_range(2..=self.size)],
            _ => Vec::new(),
        };
        Rule { name, cells, values }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600 / crate::stride(), rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn everything_obeys_each_rule_alone_and_mixed(seed: u64, kinds in proptest::collection::vec(0..KINDS.len(), 1..=3)) {
        let puzzle = Puzzle::random(seed, &kinds.iter().map(|&kind| KINDS[kind]).collect::<Vec<_>>());
        let solutions = puzzle.solutions();
        let board: Sudoku = puzzle.line().parse().unwrap();
        let is_a_solution = |board: &Sudoku| solutions.contains(&board.to_string()) && board.is_solved();

        let verdict = Verdict::of(&board);
        prop_assert_eq!(verdict.to_string(), ["none", "unique", "multiple"][solutions.len().min(2)], "{:?}", board);
        prop_assert!(verdict.solution().is_none_or(is_a_solution), "{board:?}");

        prop_assert_eq!(board.count_solutions(u64::MAX), solutions.len() as u64, "{:?}", board);

        for strategy in [Strategy::Textbook, Strategy::Fewest, Strategy::Propagate] {
            let mut search = Search::new(&board, strategy);
            search.by_ref().for_each(drop);
            let is_solved = search.outcome() == Some(Outcome::Solved) && is_a_solution(search.board());
            prop_assert!(is_solved || (solutions.is_empty() && search.outcome() == Some(Outcome::NoSolution)), "{strategy} {board:?}");
        }
        if let Verdict::Unique(solution) = verdict {
            prop_assert!(is_explained_soundly(&board, &solution), "{board:?}");
        }
        for format in FORMATS {
            let again: Sudoku = format.write(&board).parse().unwrap();
            prop_assert_eq!(format!("{}", Verdict::of(&again)), Verdict::of(&board).to_string(), "{:?} {:?}", format, board);
            // f-puzzles has one list of candidates for a cell.
            let is_merged = matches!(format, Format::FPuzzles | Format::Link) && puzzle.rules.iter().any(|rule| rule.name == "candidates");
            prop_assert!(is_merged || again == board, "{format:?} {board:?} {again:?}");
        }
    }
}

const FORMATS: [Format; 6] = [Format::Line, Format::Su, Format::Grid, Format::Json, Format::FPuzzles, Format::Link];

fn is_explained_soundly(puzzle: &Sudoku, solution: &Sudoku) -> bool {
    let is_true = |candidate: &sudcell::Candidate| solution.digit(candidate.pos) == Some(candidate.digit);
    let explanation = Explanation::for_learners(puzzle).unwrap();
    explanation
        .deductions()
        .iter()
        .all(|step| step.placements().iter().all(is_true) && !step.eliminations().iter().any(is_true))
}

#[test]
fn new_puzzles_have_one_solution_and_their_level() {
    use Variant::*;
    let alone = [
        X,
        Windoku,
        Jigsaw,
        Killer,
        AntiKnight,
        AntiKing,
        Thermo,
        Kropki,
        Arrow,
        Xv,
        Renban,
        Whisper,
        Palindrome,
        RegionSum,
        LittleKiller,
        Sandwich,
        Quadruple,
    ]
    .map(|variant| (9, vec![variant]));
    let mixed =
        [(6, vec![Killer, Jigsaw]), (8, vec![X, Thermo, Kropki]), (9, vec![AntiKnight, AntiKing]), (12, vec![Killer])];
    for (size, variants) in alone.into_iter().chain(mixed) {
        for level in
            [Level::Trivial, Level::Easy, Level::Medium, Level::Hard].into_iter().take(if size > 9 { 3 } else { 4 })
        {
            let puzzle = Generator::new(Shape::of_size(size).unwrap(), level, 1)
                .unwrap()
                .with_rules(&variants)
                .puzzle(0)
                .unwrap();
            let Verdict::Unique(solution) = Verdict::of(&puzzle) else { panic!("{puzzle:?}") };
            assert!(!puzzle.rules().is_empty() && is_explained_soundly(&puzzle, &solution), "{puzzle:?}");
            assert_eq!(Explanation::of(&puzzle).unwrap().grade().level, level, "{puzzle:?}");
        }
    }
}

#[test]
fn the_marks_of_mixed_variants_are_all_needed_and_never_hide_each_other() {
    use Variant::*;
    for variants in [&[Arrow, Renban, Whisper][..], &[Thermo, Renban, Quadruple]] {
        let generator = Generator::new(Shape::of_size(9).unwrap(), Level::Easy, 4).unwrap().with_rules(variants);
        let puzzle = generator.puzzle(0).unwrap();
        let rules = puzzle.rules();
        for (index, rule) in rules.iter().enumerate() {
            let mut earlier_cells = rules[..index].iter().flat_map(|earlier| earlier.cells());
            assert!(!earlier_cells.any(|pos| rule.cells().contains(pos)), "{puzzle:?}");
        }
        // `Display` writes the digits alone.
        let mut without_renban: Sudoku = puzzle.to_string().parse().unwrap();
        without_renban.add_rules(rules.iter().filter(|rule| rule.name() != "renban").cloned()).unwrap();
        assert!(matches!(Verdict::of(&puzzle), Verdict::Unique(_)));
        assert!(matches!(Verdict::of(&without_renban), Verdict::Multiple(..)), "{puzzle:?}");
    }
}

#[test]
fn one_region_over_the_whole_grid_means_that_there_are_no_boxes() {
    // A Latin square, whose first box has 2 twice.
    let cell = |row: usize, col: usize| format!(r#"{{"value":{},"given":true,"region":0}}"#, (row + col) % 4 + 1);
    let row = |row| format!("[{}]", [0, 1, 2, 3].map(|col| cell(row, col)).join(","));
    let puzzle: Sudoku = format!(r#"{{"size":4,"grid":[{}]}}"#, [0, 1, 2, 3].map(row).join(",")).parse().unwrap();
    assert!(matches!(Verdict::of(&puzzle), Verdict::Unique(_)));
}

#[test]
fn rules_that_no_board_keeps_are_refused() {
    let generator =
        |size, variant| Generator::new(Shape::of_size(size).unwrap(), Level::Easy, 1).unwrap().with_rules(&[variant]);
    for generator in [generator(4, Variant::AntiKing), generator(6, Variant::Windoku)] {
        assert!(generator.puzzle(0).unwrap_err().to_string().contains("board that keeps these rules"));
    }
}

#[test]
fn long_work_can_be_cancelled_from_another_thread() {
    let cancel = sudcell::Cancel::default();
    // Hardly any puzzle has this rating, and to give up takes many seconds.
    let rating = "1.9".parse().unwrap();
    let generator = Generator::new(Shape::CLASSIC, Level::Easy, 1).unwrap().with_rating(rating..=rating);
    std::thread::scope(|scope| {
        let work = scope.spawn(|| generator.cancellable(0, &cancel));
        std::thread::sleep(std::time::Duration::from_millis(20));
        assert!(!work.is_finished());
        cancel.cancel();
        assert_eq!(work.join().unwrap(), Err(sudcell::Cancelled.into()));
    });
}

#[test]
fn a_rule_built_from_its_parts_is_the_rule_of_its_line() {
    let written: Sudoku =
        "................; cage 3: r1c1 r1c2; arrow: r1c1 = r1c2; black dot: r1c1 r1c2; anti-king".parse().unwrap();
    let shape = written.shape();
    let cells = [shape.pos(0, 0).unwrap(), shape.pos(0, 1).unwrap()];
    let rule = |name, numbers, cells| sudcell::Rule::new(shape, name, numbers, cells);
    let rules = [
        rule("black", &[], &cells),
        rule("Arrow", &[], &cells),
        rule("cage", &[3], &cells),
        rule("anti-king", &[], &[]),
    ];
    let rules = rules.map(Result::unwrap);
    let mut built = Sudoku::new(shape);
    built.add_rules(rules.clone()).unwrap();
    assert_eq!(built, written);

    let refusals = [
        (rule("cage", &[3, 4], &cells), "`cage` does not take 2 numbers"),
        (rule("thermo", &[], &cells[..1]), "`thermometer` takes at least 2 cells, and this one has 1"),
        (rule("regions", &[1, 2], &[]), "this map has 2 cells, and a 4x4 has 16"),
        (rule("diagonals", &[], &[]), "`diagonals` stands for several rules; make each of them"),
        (rule("zebra", &[], &[]), "`zebra` is not a known rule"),
    ];
    for (result, message) in refusals {
        assert_eq!(result.unwrap_err().to_string(), message);
    }
    let far = sudcell::Rule::new(shape, "odd", &[], &[shape.pos(3, 3).unwrap()]).unwrap();
    assert!(Sudoku::new(sudcell::Shape::CLASSIC).add_rules([far]).is_err());
}
