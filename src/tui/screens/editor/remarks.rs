//! How the draft stands, in words.

use super::findings::Findings;
use crate::board::Sudoku;
use crate::grid::{Pos, Symbols};
use crate::maker::{COUNT_LIMIT, Diagnosis, LogicalPath, PathEnd};
use crate::prose::{counted, list, sentence, thousands};

pub const GAP_MARK: char = '?';
const MOST_CLUES_NAMED: usize = 3;

/// A paragraph a line.
pub fn advice(diagnosis: Option<&Diagnosis>, gaps: usize) -> String {
    let mending = diagnosis.map(|diagnosis| match diagnosis {
        Diagnosis::Open => format!("Over {} solutions.", thousands(COUNT_LIMIT)),
        Diagnosis::Several { count, differing, given, left } => {
            let effect = if *left == 1 { "settle it".into() } else { format!("leave {left}") };
            let cells = counted(differing.len(), "lit cell");
            format!(
                "{} solutions, which differ in the {cells}. {} in {} would {effect}.",
                thousands(*count),
                given.digit,
                given.pos
            )
        }
        Diagnosis::RuleConflict(conflict) => sentence(&conflict.to_string()),
        Diagnosis::Conflict(cells) => format!("The {} cannot all be right.", counted(cells.len(), "lit given")),
        Diagnosis::Sound { spare, grade } if spare.is_empty() => {
            format!("It is {}, rated {}, and has no given to spare.", grade.level, grade.rating)
        }
        Diagnosis::Sound { spare, grade } => {
            let givens = counted(spare.len(), "lit given");
            format!("It is {}, rated {}. Any one of the {givens} could go.", grade.level, grade.rating)
        }
    });
    let symmetry = (gaps > 0).then(|| format!("The symmetry lacks {}, marked {GAP_MARK}.", counted(gaps, "given")));
    mending.into_iter().chain(symmetry).collect::<Vec<_>>().join("\n")
}

/// Those at the cursor are named first.
pub fn spare_clues(findings: &Findings, draft: &Sudoku, cursor: Pos) -> String {
    let Some(spare) =
        findings.spare_clues.as_ref().filter(|_| draft.rules().iter().any(|rule| !rule.cells().is_empty()))
    else {
        return String::new();
    };
    let (here, elsewhere): (Vec<_>, Vec<_>) = spare.iter().partition(|clue| clue.cells().contains(&cursor));
    let named = here.into_iter().chain(elsewhere).take(MOST_CLUES_NAMED).map(|clue| clue.subject(clue.cells()));
    let more = (spare.len() > MOST_CLUES_NAMED).then(|| format!("{} more", spare.len() - MOST_CLUES_NAMED));
    match spare.len() {
        0 => "It has no clue to spare.".into(),
        1 => format!("One clue is spare: {}.", list(named)),
        _ => format!("Any one of these clues could go: {}.", list(named.chain(more))),
    }
}

/// What is to be said of the digits that `r` shows, if they are not simply the possible ones.
pub fn possible_digits(findings: &Findings) -> String {
    match (findings.verdict(), &findings.possible) {
        (Some(verdict), _) if verdict.solution().is_none() => {
            "No digit is possible, so these are the plain candidates.".into()
        }
        (_, Some(possible)) if possible.unsettled_count() == 0 => String::new(),
        (_, Some(possible)) => {
            format!("{} in italics may yet be ruled out.", counted(possible.unsettled_count(), "digit"))
        }
        (_, None) => "The digits in italics may yet be ruled out.".into(),
    }
}

pub fn end_of_the_path(path: &LogicalPath, end: PathEnd, draft: &Sudoku, symbols: Symbols) -> String {
    let empty = draft.shape().cell_count() - draft.filled().count();
    let PathEnd::Stuck { best, opened, has_tried_forcing } = end else {
        return "Logic fills the whole grid.".into();
    };
    let filled = empty - path.position.open_cells().count();
    let next = if has_tried_forcing {
        "and then no step is left"
    } else {
        "and then only trial and error is left. Press i to try that"
    };
    let effect = match opened {
        0 => "rules out the most".into(),
        _ => format!("opens {}", counted(opened, "more cell")),
    };
    let help = format!(
        "The next clue would help most at {}, which is lit: {} there {effect}.",
        best.pos,
        symbols.of(best.digit)
    );
    format!("Logic fills {filled} of the {}, {next}.\n\n{help}", counted(empty, "empty cell"))
}
