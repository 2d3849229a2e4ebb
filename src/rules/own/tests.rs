use proptest::prelude::proptest;

use super::*;
use crate::board::Sudoku;
use crate::rules::RuleLine;
use crate::testing::{self, board};

const EMPTY: &str = "................";

fn fault(rule: &str) -> String {
    format!("{EMPTY}; {rule}").parse::<Sudoku>().unwrap_err().to_string()
}

#[test]
fn each_kind_allows_the_grids_that_it_says() {
    let line = "r1c1 r2c2 r2c3 r3c4";
    type Holds = fn(&[i64]) -> bool;
    let cases: [(String, Holds); 6] = [
        (format!("neighbours {{abs(a - b) >= 2 or a = b}}: {line}"), |d| {
            d.windows(2).all(|pair| (pair[0] - pair[1]).abs() != 1)
        }),
        (format!("neighbours {{a != b and 2 % (a - b) = 0 and (a - b) / 2 < 1}}: {line}"), |d| {
            d.windows(2).all(|pair| [-2, -1, 1].contains(&(pair[0] - pair[1])))
        }),
        (format!("pairs {{a <= b + 1}}: {line}"), |d| {
            (0..4).all(|first| d[first..].iter().all(|&later| d[first] <= later + 1))
        }),
        (format!("regex {{[12]{{2}} 4 .}}: {line}"), |d| d[0] < 3 && d[1] < 3 && d[2] == 4),
        ("equation {r1c1 + 2 * (r2c2 - 1) = r2c3 + r3c4}".into(), |d| d[0] + 2 * (d[1] - 1) == d[2] + d[3]),
        ("equation {r1c1 > r2c2 >= -r2c3 + 4 != r3c4}".into(), |d| d[0] > d[1] && d[1] >= 4 - d[2] && 4 - d[2] != d[3]),
    ];
    let grids = testing::solutions(&board(EMPTY), usize::MAX);
    for (rule, holds) in cases {
        let digits = |grid: &Sudoku| [0, 5, 6, 11].map(|index| grid.cells()[index].digit().unwrap().get() as i64);
        let expected = grids.iter().filter(|grid| holds(&digits(grid))).count() as u64;
        assert!((1..288).contains(&expected), "{rule}");
        assert_eq!(board(&format!("{EMPTY}; {rule}")).count_solutions(u64::MAX), expected, "{rule}");
    }
}

#[test]
fn a_mistake_is_pointed_at() {
    let cases = [
        ("pairs {a + c = 2}: r1c1 r1c2", "called `a` and `b`, at the ▶ in `a + ▶c = 2`"),
        ("pairs {2a = b}: r1c1 r1c2", "is missing, at the ▶ in `2▶a = b`"),
        ("pairs {(a = b}: r1c1 r1c2", "never closed, at the ▶ in `▶(a = b`"),
        ("pairs {a + b}: r1c1 r1c2", "needs a comparison"),
        (
            "pairs {6 / (a - b) = 1}: r1c1 r1c2",
            "divides by zero when a is 1 and b is 1, at the ▶ in `6 ▶/ (a - b) = 1`",
        ),
        ("pairs {a * 9223372036854775807 > b}: r1c1 r1c2", "too large when a is 2"),
        ("equation {r1c1 * r1c2 = 6}", "cannot multiply one cell by another"),
        ("equation {r1c1 + r5c1 = 6}", "a 4x4 has no cell r5c1, at the ▶ in `r1c1 + ▶r5c1 = 6`"),
        ("equation {99999999 * r1c1 = 6}", "too large"),
        ("regex {1[2}: r1c1 r1c2", "at the ▶ in `1▶[2`"),
        ("regex {.*1....................}: r1c1 r1c2", "too many states"),
        ("regex {(1{999}){999}}: r1c1 r1c2", "too many states"),
        ("regex {12: r1c1 r1c2", "never closed"),
        ("regex {12}: r1c1 r1c2 drawn {red}", "is no look"),
        ("neighbours: r1c1 r1c2", "needs its definition"),
    ];
    for (rule, words) in cases {
        assert!(fault(rule).contains(words), "{rule}: {}", fault(rule));
    }
    assert!(fault(&format!("pairs {{{}a}}: r1c1 r1c2", "(".repeat(40))).contains("nested too deeply"));
    assert!(fault(&format!("pairs {{{}a = b}}: r1c1 r1c2", "a + ".repeat(9999))).contains("too long"));
}

#[test]
fn a_rule_is_said_by_its_sentence_or_its_look_or_its_cells() {
    let rules = "neighbours {a < b}: r1c1 r1c2 drawn {red line}; neighbours {a < b}: r2c1 r2c2 drawn {red line}; \
        pairs {a != b + 1}: r3c1 r4c4 says {No step down; none at all.}";
    assert_eq!(
        board(&format!("{EMPTY}; {rules}")).variant().unwrap().sentences(),
        [
            "Along each red line, each digit a and the next one b have a < b.",
            "For r3c1 and r4c4: No step down; none at all."
        ]
    );
}

proptest! {
    #![proptest_config(testing::seeded(3000 / testing::stride() as u32))]

    /// Whatever is accepted can be applied, and reads back as itself.
    #[test]
    fn no_text_makes_the_parser_panic(
        name in "neighbours|pairs|regex|equation",
        text in r"(a|b|r[0-5]c[1-4]|[0-9]{1,19}|[-+*/%=<>()≤é ]|[-+*=<]|!=| and | or |not |abs\(|[\[\]{}|.?#;\\]){0,9}",
        ending in r"( = a| < r1c1|)",
    ) {
        let shape = Shape::SMALLEST;
        let line = format!("{name} {{{text}{ending}}}{}", if name == "equation" { "" } else { ": r1c1 r2c3" });
        if let Some(Ok(rules)) = RuleLine::parse(&line).map(|line| line.rules(shape)) {
            assert_eq!(RuleLine::parse(&rules[0].to_string()).unwrap().rules(shape).unwrap(), rules);
            assert!(Sudoku::new(shape).with_rules(rules).count_solutions(2) <= 2);
        }
    }
}
