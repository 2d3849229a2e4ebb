//! Buttons for all that the mouse needs. They come with the first click, so a player at the keys never sees them.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::Play;
use crate::game::Colour;
use crate::tui::keys::Key;
use crate::tui::message::Target;
use crate::tui::widgets::canvas::{Canvas, span, take_top};
use crate::tui::widgets::face::COLOUR_BADGES;

const BUTTONS: [[(&str, Key); 3]; 3] = [
    [("notes", Key::Char('m')), ("pick", Key::Char('/')), ("clear", Key::BACKSPACE)],
    [("undo", Key::Char('u')), ("redo", Key::Ctrl('r')), ("fill", Key::Char('*'))],
    [("hint", Key::Char('i')), ("check", Key::Char('v')), ("open", Key::Char('o'))],
];
const BUTTON_WIDTH: usize = 7;
/// The buttons, the colours and an empty line.
pub const LINES: usize = BUTTONS.len() + 2;

pub fn draw(canvas: &mut Canvas, play: &Play, area: &mut Rect) {
    let looks = canvas.theme.text;
    let button = |(label, key): (&str, Key)| {
        let is_on = (key == Key::Char('m') && play.is_noting) || (key == Key::Char('/') && play.pick.is_some());
        (span(format!("{label:<BUTTON_WIDTH$}"), if is_on { looks.accent } else { looks.base }), Some(Target::Key(key)))
    };
    for row in BUTTONS {
        canvas.buttons(take_top(area, 1), row.map(button));
    }
    draw_colours(canvas, area, |colour| format!("{} ", COLOUR_BADGES[colour.index()]));
}

/// The same swatches with their numbers, while `;` waits for one.
pub fn draw_palette(canvas: &mut Canvas, area: &mut Rect) {
    draw_colours(canvas, area, |colour| format!("{}{}", colour.number(), COLOUR_BADGES[colour.index()]));
}

fn draw_colours(canvas: &mut Canvas, area: &mut Rect, label: impl Fn(Colour) -> String) {
    let board = canvas.theme.board;
    let swatch = |colour: Colour| {
        let target = Some(Target::Colour(Some(colour)));
        [(span(label(colour), board.sample(board.colours[colour.index()])), target), (Span::raw(" "), target)]
    };
    let none = (span("×", canvas.theme.text.muted), Some(Target::Colour(None)));
    canvas.buttons(take_top(area, 1), Colour::all().flat_map(swatch).chain([none]));
    take_top(area, 1);
}
