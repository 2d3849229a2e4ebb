//! Buttons for all that the mouse needs. They come with the first click, so a player at the keys never sees them.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Mode, Play};
use crate::game::Colour;
use crate::tui::frame_info::ClickTarget;
use crate::tui::keys::Key;
use crate::tui::widgets::canvas::{Canvas, span, take_top};
use crate::tui::widgets::keypad::{Keypad, PadKey};
use crate::tui::widgets::layout::ROOMY_SIDE;

const fn key(symbol: char) -> ClickTarget {
    ClickTarget::Key(Key::Char(symbol))
}

/// Each with the mode in which it is lit.
const BUTTONS: [(&str, ClickTarget, Option<Mode>); 10] = [
    ("notes", key('m'), Some(Mode::Notes)),
    ("corner", ClickTarget::CornerMode, Some(Mode::CornerNotes)),
    ("all notes", key('*'), None),
    ("highlight", key('/'), None),
    ("erase", ClickTarget::Key(Key::BACKSPACE), None),
    ("pen", key('-'), Some(Mode::Pen)),
    ("undo", key('u'), None),
    ("redo", ClickTarget::Key(Key::Ctrl('r')), None),
    ("hint", key('i'), None),
    ("check", key('v'), None),
];
const MOST_COLUMNS: usize = 3;
/// Widths of a button: that of the longest label, and that of the pad's keys where those are wider.
const NARROW_BUTTON: u16 = 9;
const WIDE_BUTTON: u16 = 10;
/// The colours and an empty line.
const PALETTE_LINES: usize = 2;

/// Takes its room from the top of `area`, unless `text_lines` would then not fit.
pub fn draw(canvas: &mut Canvas, play: &Play, area: &mut Rect, text_lines: usize) {
    let keys = BUTTONS.map(|(label, target, mode)| PadKey {
        lines: vec![(label.into(), *canvas.theme.text.base)],
        target,
        is_on: mode == Some(play.mode) || (target == key('/') && play.input.highlight.is_some()),
    });
    let width = if area.width >= ROOMY_SIDE { WIDE_BUTTON } else { NARROW_BUTTON };
    // With no text after them, the last empty line need not fit.
    let room = usize::from(area.height) + usize::from(text_lines == 0);
    let room = room.saturating_sub(PALETTE_LINES + text_lines);
    let buttons = Keypad::new(keys.into(), width, MOST_COLUMNS, area.width).squeezed_into(room);
    if buttons.height() <= room {
        buttons.draw(canvas, area);
        draw_colours(canvas, area, |_| " ".into());
    }
}

/// The same swatches with their numbers, while `;` waits for one.
pub fn draw_palette(canvas: &mut Canvas, area: &mut Rect) {
    draw_colours(canvas, area, |colour| colour.number().to_string());
}

/// Where there is no room for gaps, the swatches touch.
fn draw_colours(canvas: &mut Canvas, area: &mut Rect, label: impl Fn(Colour) -> String) {
    const SWATCH_AND_GAP: usize = 3;
    let board = canvas.theme.board;
    let gap = if usize::from(area.width) > SWATCH_AND_GAP * Colour::COUNT { " " } else { "" };
    let swatch = |colour: Colour| {
        let target = Some(ClickTarget::Colour(Some(colour)));
        let text = format!("{}{}", label(colour), board.shape_for(colour).unwrap_or(' '));
        [(span(text, board.sample(board.colours[colour.index()])), target), (Span::raw(gap), target)]
    };
    let none = (span("×", canvas.theme.text.muted), Some(ClickTarget::Colour(None)));
    canvas.buttons(take_top(area, 1), Colour::all().flat_map(swatch).chain([none]));
    take_top(area, 1);
}
