//! What there is to say beside the grid: a welcome, a clash or a hint.

use ratatui::layout::Rect;

use super::hint_state::HintState;
use super::{Mode, Play};
use crate::engine::Verdict;
use crate::game::{Hint, Mistake};
use crate::grid::{Layout, Symbols};
use crate::prose::{list, sentence};
use crate::puzzle::Answer;
use crate::tui::shared::SharedState;
use crate::tui::widgets::canvas::{Canvas, Lines, line, wrapped};
use crate::tui::widgets::hint::{HintDetail, ROOMY_LINES, ShownStep};

const UNCHECKED: &str = "The grid is full, and breaks no rule that sudcell knows. It cannot check the others, \
    so this does not count as a win.";

pub fn lines(canvas: &Canvas, shared: &SharedState, play: &Play, area: Rect) -> Lines {
    let styles = canvas.theme.text;
    let current = &shared.current;
    let game = current.game();
    let symbols = current.saved.symbols();
    let text = |text: &str, style| wrapped(text, area.width, style);
    let has_begun = !game.history().0.is_empty()
        || play.mode != Mode::Digits
        || play.input.highlight.is_some()
        || shared.has_used_the_mouse;
    let has_prose = game.puzzle().metadata().ruleset.is_some();
    let cannot_judge = current.answer == Some(Answer::Unknown);
    let welcomes = !has_begun && !has_prose && area.height >= ROOMY_LINES;
    match &play.hint_state {
        _ if play.is_paused => vec![line("Paused", styles.accent)],
        Some(HintState::Awaited { .. }) => text("Thinking…", styles.muted),
        Some(HintState::Checked(wrong)) => match (&wrong[..], current.verdict()) {
            (_, Some(Verdict::None(_))) => text("The puzzle has no solution to check against.", styles.base),
            ([], _) if cannot_judge => {
                text("No mistakes by the rules that sudcell knows. Only those were checked.", styles.base)
            }
            ([], _) => text("No mistakes so far.", styles.good),
            _ => {
                let opening = if cannot_judge { "By the rules that sudcell knows, there" } else { "There" };
                let cells = list(wrong.iter().map(|mistake| mistake.pos()));
                text(&format!("{opening} is a mistake in {cells}."), styles.bad)
            }
        },
        Some(HintState::Hint { hint: Hint::Step { deduction, .. }, .. })
            if deduction.is_a_reveal() && game.puzzle().whole().is_none() =>
        {
            let words = "The rules that sudcell knows give no next step. i takes a digit from the setter's solution.";
            [text("No logical hint", styles.accent), text(words, styles.base)].concat()
        }
        Some(HintState::Hint { hint: Hint::Step { deduction, .. }, .. })
            if deduction.is_a_reveal() && !game.fog().is_empty() =>
        {
            let words = "What is in sight gives no next step. The fog may hide a clue that is needed, or the rest of one. \
                i takes a digit from the setter's solution.";
            [text("No logical hint", styles.accent), text(words, styles.base)].concat()
        }
        Some(HintState::Hint { hint: Hint::Step { deduction, position }, stage }) => {
            stage.lines(canvas, ShownStep { deduction, position, symbols }, area)
        }
        Some(HintState::Hint { hint: Hint::Mistake(mistake), stage }) => {
            let words = of_a_mistake(*mistake, stage.detail, game.board().layout(), symbols);
            [text("Hint: a mistake", styles.accent), text(&words, styles.base)].concat()
        }
        Some(HintState::Hint { hint: Hint::NotUnique(..), .. }) if cannot_judge => {
            [text("No hint", styles.accent), text("sudcell knows only some of this puzzle's rules.", styles.base)]
                .concat()
        }
        Some(HintState::Hint { hint: Hint::NotUnique(answer, conflict), .. }) => {
            let words = match conflict {
                Some(conflict) => format!("This puzzle has no solution. {}", sentence(&conflict.to_string())),
                None => format!("This puzzle has {}, so logic cannot lead to the answer.", answer.phrase()),
            };
            [text("No hint", styles.accent), text(&words, styles.base)].concat()
        }
        Some(HintState::Steps { .. }) => Vec::new(),
        None => match game.fault() {
            Some(fault) => text(&sentence(&fault), styles.bad),
            None if game.board().is_full() && current.answer.is_none() => text("Checking the grid…", styles.muted),
            None if game.board().is_full() && cannot_judge => text(UNCHECKED, styles.base),
            None if game.board().is_full() => {
                text("This is not the setter's solution. v shows where it differs.", styles.bad)
            }
            None if welcomes && shared.is_revealed => text(
                "Each empty cell shows its candidates: the digits that can still go there. r hides them.",
                styles.muted,
            ),
            None if welcomes => {
                let values = symbols.range(game.shape());
                text(&format!("Move with the arrows and type {values}."), styles.muted)
            }
            None => Vec::new(),
        },
    }
}

/// The rules in the setter's own words, which stay beside the grid.
pub fn setters_rules(canvas: &Canvas, shared: &SharedState, width: u16) -> Lines {
    let prose = shared.current.game().puzzle().metadata().ruleset.as_deref();
    let paragraphs = prose.unwrap_or_default().lines().filter(|line| !line.trim().is_empty());
    paragraphs.flat_map(|paragraph| wrapped(paragraph, width, canvas.theme.text.base)).collect()
}

fn of_a_mistake(mistake: Mistake, detail: HintDetail, layout: &Layout, symbols: Symbols) -> String {
    match (mistake, detail) {
        (Mistake::Entry(at), HintDetail::Area) => format!("An entry in {} is wrong.", layout.home(at.pos)),
        (Mistake::Entry(at), _) => {
            format!("With {} in {}, the puzzle cannot be finished.", symbols.of(at.digit), at.pos)
        }
        (Mistake::Strike(at), HintDetail::Area) => {
            format!("You have crossed out the right digit of a cell in {}.", layout.home(at.pos))
        }
        (Mistake::Strike(at), _) => format!("You have crossed out the right digit of {}. i puts it back.", at.pos),
    }
}
