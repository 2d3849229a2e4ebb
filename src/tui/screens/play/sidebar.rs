//! What there is to say beside the grid: a welcome, a clash or a hint.

use ratatui::layout::Rect;

use super::Play;
use super::hint_state::HintState;
use crate::engine::Verdict;
use crate::game::{Hint, Mistake};
use crate::grid::{Layout, Symbols};
use crate::prose::{list, sentence};
use crate::tui::shared::Shared;
use crate::tui::widgets::canvas::{Canvas, Lines, line, wrapped};
use crate::tui::widgets::hint::{Detail, ROOMY_LINES, ShownStep};

pub fn lines(canvas: &Canvas, shared: &Shared, play: &Play, area: Rect) -> Lines {
    let looks = canvas.theme.text;
    let current = &shared.current;
    let game = current.game();
    let symbols = current.saved.symbols;
    let text = |text: &str, look| wrapped(text, area.width, look);
    let has_begun =
        !game.history().0.is_empty() || play.is_noting || play.highlight.is_some() || shared.has_used_the_mouse;
    let welcomes = !has_begun && area.height >= ROOMY_LINES;
    match &play.hint_state {
        _ if play.is_paused => vec![line("Paused", looks.accent)],
        Some(HintState::Awaited { .. }) => text("Thinking…", looks.muted),
        Some(HintState::Checked(wrong)) => match (&wrong[..], &current.verdict) {
            (_, Some(Verdict::None(_))) => text("The puzzle has no solution to check against.", looks.base),
            ([], _) => text("No mistakes so far.", looks.good),
            _ => {
                text(&format!("There is a mistake in {}.", list(wrong.iter().map(|mistake| mistake.pos()))), looks.bad)
            }
        },
        Some(HintState::Hint { hint: Hint::Step { deduction, position }, telling }) => {
            telling.lines(canvas, ShownStep { deduction, position, symbols }, area)
        }
        Some(HintState::Hint { hint: Hint::Mistake(mistake), telling }) => {
            let words = of_a_mistake(*mistake, telling.detail, game.board().layout(), symbols);
            [text("Hint: a mistake", looks.accent), text(&words, looks.base)].concat()
        }
        Some(HintState::Hint { hint: Hint::NotUnique(verdict), .. }) => {
            let words = format!("This puzzle has {}, so logic cannot lead to the answer.", verdict.phrase());
            [text("No hint", looks.accent), text(&words, looks.base)].concat()
        }
        Some(HintState::Steps { .. }) => Vec::new(),
        None => match game.board().fault(symbols) {
            Some(fault) => text(&sentence(&fault), looks.bad),
            None if game.board().is_full() => {
                text("This is not the setter's solution. v shows where it differs.", looks.bad)
            }
            None if welcomes && shared.is_revealed => text(
                "Each empty cell shows its candidates: the digits that can still go there. r hides them.",
                looks.muted,
            ),
            None if welcomes => {
                let values = symbols.range(game.shape());
                text(&format!("Move with the arrows and type {values}."), looks.muted)
            }
            None => Vec::new(),
        },
    }
}

fn of_a_mistake(mistake: Mistake, detail: Detail, layout: &Layout, symbols: Symbols) -> String {
    match (mistake, detail) {
        (Mistake::Entry(at), Detail::Area) => format!("An entry in {} is wrong.", layout.home(at.pos)),
        (Mistake::Entry(at), _) => {
            format!("With {} in {}, the puzzle cannot be finished.", symbols.of(at.digit), at.pos)
        }
        (Mistake::Strike(at), Detail::Area) => {
            format!("You have crossed out the right digit of a cell in {}.", layout.home(at.pos))
        }
        (Mistake::Strike(at), _) => format!("You have crossed out the right digit of {}. i puts it back.", at.pos),
    }
}
