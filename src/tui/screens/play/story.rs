//! What there is to say beside the grid: a welcome, a clash, a hint or the win.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::aid::{Aid, Detail};
use super::view::look_of;
use super::{Play, win};
use crate::board::{Candidate, Layout, Symbols};
use crate::engine::Verdict;
use crate::game::{Hint, Mistake};
use crate::logic::{Deduction, Position, Role};
use crate::prose::{list, sentence};
use crate::tui::shared::Shared;
use crate::tui::theme::BoardLooks;
use crate::tui::widgets::canvas::{Canvas, Lines, flowed, line, span, wrapped};

/// With fewer lines than this, text does without a welcome and without empty lines.
const ROOMY_LINES: u16 = 12;

pub fn lines(canvas: &Canvas, shared: &Shared, play: &Play, area: Rect) -> Lines {
    let looks = canvas.theme.text;
    let current = &shared.current;
    let game = current.game();
    let symbols = current.saved.symbols;
    let text = |text: &str, look| wrapped(text, area.width, look);
    let is_roomy = area.height >= ROOMY_LINES;
    match &play.aid {
        _ if play.is_paused => vec![line("Paused", looks.accent)],
        _ if game.is_won() => {
            [text("Solved!", looks.good), text(&win::story(current, play.win.as_ref(), canvas.now), looks.base)]
                .concat()
        }
        Some(Aid::Awaited { .. }) => text("Thinking…", looks.muted),
        Some(Aid::Checked(wrong)) => match (&wrong[..], &current.verdict) {
            (_, Some(Verdict::None(_))) => text("The puzzle has no solution to check against.", looks.base),
            ([], _) => text("No mistakes so far.", looks.good),
            _ => {
                text(&format!("There is a mistake in {}.", list(wrong.iter().map(|mistake| mistake.pos()))), looks.bad)
            }
        },
        Some(Aid::Hint { hint, detail, .. }) => {
            let words = HintWords::of(hint, *detail, game.board().layout(), symbols);
            let mut lines = [text(&words.heading, looks.accent), text(&words.text, looks.base)].concat();
            lines.extend(is_roomy.then(Line::default));
            lines.extend(text(&words.lesson, looks.muted));
            if let (Hint::Step { deduction, position, .. }, Detail::Pattern) = (hint, detail) {
                lines.extend(legend(deduction, position, &canvas.theme.board, area.width));
            }
            lines
        }
        None => match game.board().fault(symbols) {
            Some(fault) => text(&sentence(&fault), looks.bad),
            None if game.board().is_full() => {
                text("This is not the setter's solution. v shows where it differs.", looks.bad)
            }
            None if is_roomy
                && game.history().0.is_empty()
                && !play.is_noting
                && play.pick.is_none()
                && !shared.has_used_the_mouse =>
            {
                let values = symbols.range(game.shape());
                text(&format!("Move with the arrows and type {values}."), looks.muted)
            }
            None => Vec::new(),
        },
    }
}

/// What the colours of a pattern mean.
fn legend(deduction: &Deduction, position: &Position, looks: &BoardLooks, width: u16) -> Lines {
    let marks = deduction.marks(position);
    let is_used = |role: &Role| marks.len() > 1 && marks.iter().any(|(_, used)| used == role);
    let roles = [Role::Counterpart, Role::Pattern, Role::Eliminated, Role::Placed].into_iter().filter(is_used);
    flowed(roles.map(|role| span(deduction.meaning(role), looks.sample(look_of(role, looks)))), " ", width)
}

struct HintWords {
    heading: String,
    text: String,
    lesson: String,
}

impl HintWords {
    fn of(hint: &Hint, detail: Detail, layout: &Layout, symbols: Symbols) -> Self {
        let words = |heading: &str, text| Self { heading: heading.into(), text, lesson: String::new() };
        let mistake = |text| words("Hint: a mistake", text);
        match (hint, detail) {
            (Hint::Mistake(Mistake::Entry(at)), Detail::Area) => {
                mistake(format!("An entry in {} is wrong.", layout.home(at.pos)))
            }
            (Hint::Mistake(Mistake::Entry(Candidate { pos, digit })), _) => {
                mistake(format!("With {} in {pos}, the puzzle cannot be finished.", symbols.of(*digit)))
            }
            (Hint::Mistake(Mistake::Strike(at)), Detail::Area) => {
                mistake(format!("The true digit of a cell in {} is struck.", layout.home(at.pos)))
            }
            (Hint::Mistake(Mistake::Strike(at)), _) => {
                mistake(format!("The true digit of {} is struck. Applying this hint puts it back.", at.pos))
            }
            (Hint::NotUnique(verdict), _) => {
                words("No hint", format!("This puzzle has {}, so logic cannot lead to the answer.", verdict.phrase()))
            }
            (Hint::Step { deduction, position }, _) => {
                let named = format!("Hint: {}", deduction.technique());
                match detail {
                    Detail::Area => words("Hint", deduction.area(position, symbols)),
                    Detail::Lesson => Self {
                        lesson: format!(
                            "{} It is rated {}.",
                            deduction.technique().lesson().trim_end(),
                            deduction.rating()
                        ),
                        ..words(&named, deduction.area(position, symbols))
                    },
                    Detail::Pattern => words(&named, deduction.reason(symbols)),
                }
            }
        }
    }
}
