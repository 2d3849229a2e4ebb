//! Each digit over how many of it are still to be placed. A click enters or picks it.

use ratatui::layout::Rect;

use crate::board::Digit;
use crate::tui::current::CurrentGame;
use crate::tui::message::Target;
use crate::tui::widgets::canvas::{Canvas, line, span, take_top};

/// The digits, their counts and an empty line.
const LINES_A_ROW: usize = 3;
const WIDEST_PITCH: usize = 4;

/// Takes its room from the top of `area`, unless `wanted_lines` of text would then not fit.
pub fn draw(canvas: &mut Canvas, current: &CurrentGame, picked: Option<Digit>, area: &mut Rect, wanted_lines: usize) {
    let looks = canvas.theme.text;
    let board = current.game().board();
    let shape = board.shape();
    let narrowest_pitch = if shape.is_large() { 3 } else { 2 };
    let pitch = (usize::from(area.width) / shape.size()).clamp(narrowest_pitch, WIDEST_PITCH);
    let row_count = shape.size().div_ceil((usize::from(area.width) / pitch).max(1));
    let height = row_count * LINES_A_ROW;
    if height + wanted_lines > usize::from(area.height) + usize::from(wanted_lines == 0) {
        return;
    }
    if height + wanted_lines < area.height.into() {
        canvas.stack(area, vec![line("left to place", looks.muted)]);
    }
    let left = |digit| shape.size().saturating_sub(board.filled().filter(|filled| filled.digit == digit).count());
    let button = |digit: Digit, text: String, look| (span(format!("{text:<pitch$}"), look), Some(Target::Digit(digit)));
    let symbol = |&digit: &Digit| {
        let look = match left(digit) {
            _ if picked == Some(digit) => looks.accent,
            0 => looks.rule,
            _ => looks.strong,
        };
        button(digit, current.saved.symbols.of(digit).into(), look)
    };
    let count = |&digit: &Digit| match left(digit) {
        0 => button(digit, "✓".into(), looks.rule),
        count => button(digit, count.to_string(), looks.muted),
    };
    for row in Vec::from_iter(shape.digits().iter()).chunks(shape.size().div_ceil(row_count)) {
        canvas.buttons(take_top(area, 1), row.iter().map(symbol));
        canvas.buttons(take_top(area, 1), row.iter().map(count));
        take_top(area, 1);
    }
}
