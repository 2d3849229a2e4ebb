//! A key for each digit, which says how many of it are still to be placed. A click enters or highlights it.

use ratatui::layout::Rect;

use crate::grid::Digit;
use crate::tui::current::CurrentGame;
use crate::tui::frame_info::ClickTarget;
use crate::tui::theme::TextStyles;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::keypad::{BARE_KEY, Keypad, PadKey};
use crate::tui::widgets::layout::ROOMY_SIDE;

/// Widths of a key: with `9 left` under its digit, and with a margin round that.
const NARROW_KEY: u16 = 6;
const WIDE_KEY: u16 = 10;

/// Takes its room from the top of `area`. It leaves out the counts, and then all, so that `text_lines` still fit.
pub fn draw(canvas: &mut Canvas, current: &CurrentGame, picked: Option<Digit>, area: &mut Rect, text_lines: usize) {
    let shape = current.game().shape();
    let keys = |has_counts| keys(current, picked, has_counts, &canvas.theme.text);
    let key_width = match area.width >= ROOMY_SIDE {
        _ if shape.is_large() => NARROW_KEY + 1,
        true => WIDE_KEY,
        false => NARROW_KEY,
    };
    let box_width = if shape.has_boxes() { shape.box_width() } else { shape.size().isqrt() + 1 };
    let full = Keypad::new(keys(true), key_width, box_width, area.width);
    let bare = Keypad::new(keys(false), BARE_KEY, shape.size(), area.width);
    // With no text after it, the pad's last empty line need not fit.
    let room = usize::from(area.height) + usize::from(text_lines == 0);
    if let Some(pad) = [full, bare].into_iter().find(|pad| pad.height() + text_lines <= room) {
        pad.draw(canvas, area);
    }
}

fn keys(current: &CurrentGame, picked: Option<Digit>, has_counts: bool, styles: &TextStyles) -> Vec<PadKey> {
    let board = current.game().board();
    let mut keys = Vec::new();
    for digit in board.shape().digits().iter() {
        let placed = board.filled().filter(|filled| filled.digit == digit).count();
        let left = board.shape().size().saturating_sub(placed);
        let style = if left == 0 { styles.muted } else { styles.strong };
        let mut lines = vec![(current.saved.symbols().of(digit).to_string(), *style)];
        if has_counts {
            lines.push((if left == 0 { "done".into() } else { format!("{left} left") }, *styles.muted));
        }
        keys.push(PadKey { lines, target: ClickTarget::Digit(digit), is_on: picked == Some(digit) });
    }
    keys
}
