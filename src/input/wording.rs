//! What a line of words in a program's output means.

/// What programs say of a puzzle that has no solution, in small letters.
const NO_SOLUTION: [&str; 26] = [
    "no solution",
    "no assignment",
    "no valid",
    "no possible solution",
    "no answer",
    "unsolvable",
    "unsolveable",
    "insolvable",
    "unsatisfiable",
    "not solvable",
    "n't solvable",
    "not solved",
    "not be solved",
    "n't be solved",
    "not solve",
    "n't solve",
    "unable to solve",
    "failed to solve",
    "impossible",
    "not possible",
    "not have a solution",
    "n't have a solution",
    "not find a solution",
    "n't find a solution",
    "solution not found",
    "solution does not exist",
];
/// What a function returns for no solution.
const EMPTY_VALUES: [&str; 6] = ["null", "none", "nil", "nothing", "false", "undefined"];
/// What may stand before such a value.
const RESULT_LABELS: [&str; 5] = ["solution", "solved", "solvable", "result", "answer"];
/// A line that starts so tells what a program is about to do.
const ANNOUNCEMENTS: [&str; 7] = ["solving", "testing", "reading", "loading", "running", "trying", "checking"];
const CRASHES: [&str; 8] =
    ["Exception", "Error", "error:", "panicked", "Segmentation fault", "Killed", "Terminated", "Aborted"];
const BOARD_FILES: [&str; 3] = [".su", ".txt", ".sdk"];

/// A later one tells more of why an answer is missing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Meaning {
    Heading,
    /// A heading such as `Solution:`, after which an answer is due.
    ResultLabel,
    Unknown,
    /// The line that gives the cause of a crash.
    Crash,
    NoSolution,
    /// A value such as `None`. It says that there is no solution, unless it was printed by accident.
    EmptyValue,
}

impl Meaning {
    /// `own_words` are further ways to say that there is no solution, in small letters. `None` is for a line of a stack
    /// trace, which only quotes the program.
    pub fn of(line: &str, own_words: &[String]) -> Option<Self> {
        let text = line.trim();
        if is_of_a_stack_trace(line) {
            return None;
        }
        let lower = text.to_lowercase().replace('’', "'");
        if own_words
            .iter()
            .any(|words| lower.contains(words) && (words.contains(char::is_alphabetic) || lower == *words))
        {
            return Some(Self::NoSolution);
        }
        let words: Vec<&str> = lower.split_whitespace().filter(|word| !names_a_file(word)).collect();
        let is_announced = words.first().is_some_and(|first| ANNOUNCEMENTS.contains(first));
        // In `Solving a.su... no solution`, the result follows the heading.
        let result = if is_announced { after_the_heading(&lower) } else { words.join(" ") };
        let is_a_label = lower.ends_with(':') && !result.contains("no ");
        let is_framed = text.starts_with(['#', '=', '*', '-']) && !result.contains("no ");
        Some(match () {
            _ if is_a_label && result.split([' ', ':']).any(|word| RESULT_LABELS.contains(&word)) => Self::ResultLabel,
            _ if is_a_label || is_framed || names_only_a_board(&result) => Self::Heading,
            _ if NO_SOLUTION.iter().any(|words| result.contains(words)) => Self::NoSolution,
            _ if is_an_empty_value(&result) => Self::EmptyValue,
            _ if CRASHES.iter().any(|word| text.contains(word)) => Self::Crash,
            _ if is_announced || result.is_empty() => Self::Heading,
            _ => Self::Unknown,
        })
    }

    pub fn denies_a_solution(self) -> bool {
        matches!(self, Self::NoSolution | Self::EmptyValue)
    }
}

/// Java's lines start with `at`. Python's name a file, and then show a line of it.
fn is_of_a_stack_trace(line: &str) -> bool {
    let text = line.trim_start();
    let is_code = text.len() < line.len() && text.contains('(');
    is_code || ["at ", "File \"", "Traceback "].iter().any(|start| text.starts_with(start))
}

fn names_a_file(word: &str) -> bool {
    let word = word.trim_end_matches(|c: char| !c.is_alphanumeric());
    BOARD_FILES.iter().any(|extension| word.ends_with(extension))
        || (word.contains('/') && word.contains(char::is_alphabetic))
}

fn after_the_heading(line: &str) -> String {
    let result = [": ", "... ", " -> "].iter().find_map(|mark| line.rsplit_once(mark));
    result
        .map(|(_, result)| result)
        .filter(|result| *result != "unsolvable" && !names_a_file(result))
        .unwrap_or_default()
        .into()
}

/// As `Board: unsolvable` does.
fn names_only_a_board(text: &str) -> bool {
    let label = text.strip_suffix("unsolvable").map(|label| label.trim_end_matches([':', ' ']));
    label.is_some_and(|label| ["board", "file", "input", "test", "name"].contains(&label))
}

fn is_an_empty_value(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.next_back().is_some_and(|last| EMPTY_VALUES.contains(&last))
        && words.all(|word| RESULT_LABELS.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_or_a_crash_is_no_answer() {
        let cases: [(Option<Meaning>, &[&str]); 6] = [
            (
                Some(Meaning::NoSolution),
                &[
                    "No assignment",
                    "It can’t be solved!",
                    "IMPOSSIBLE",
                    "unsolvable.su: no solution",
                    "Solving a.su... no solution",
                    "Nix",
                ],
            ),
            (Some(Meaning::EmptyValue), &["null", "None", "Solved: False"]),
            (Some(Meaning::Crash), &["Exception in thread \"main\" java.lang.NullPointerException: b is null"]),
            (
                Some(Meaning::Heading),
                &[
                    "Solving unsolvable.su",
                    "Solving unsolvable",
                    "=== unsolvable ===",
                    "boards/unsolvable.su",
                    "Unsolvable board:",
                    "Board: unsolvable",
                ],
            ),
            (Some(Meaning::Unknown), &["reject: false", "Keine Lösung"]),
            (None, &["    print(\"No solution\" + 1)", "\tat Sudoku.unsolvable(Sudoku.java:3)"]),
        ];
        for (meaning, lines) in cases {
            for line in lines {
                assert_eq!(Meaning::of(line, &["nix".into()]), meaning, "{line}");
            }
        }
    }
}
