//! The bottom line: the few keys that matter now, or a question.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, line, span};
use crate::prose::printable;
use crate::tui::frame_info::ClickTarget;
use crate::tui::keys::Key;
use crate::tui::shared::SharedState;

/// The spaces in and around a button.
const SPACING: usize = 3;

pub enum Bar {
    /// When room is short they go from the end, but for the last and those that are pinned.
    Keys(Vec<Button>),
    /// The same for a screen with a board, which also keeps some ways out in sight.
    BoardKeys(Vec<Button>),
    Prompt {
        question: String,
        answer: String,
    },
}

/// A key and what it does. A click presses it.
pub struct Button {
    key: Key,
    name: String,
    label: &'static str,
    is_pinned: bool,
}

pub fn button(key: Key, label: &'static str) -> Button {
    Button { key, name: key.name(), label, is_pinned: false }
}

impl Button {
    /// For a button that stands for a pair of keys.
    pub fn named(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    fn width(&self) -> usize {
        self.name.chars().count() + self.label.chars().count() + SPACING
    }
}

impl Bar {
    pub fn draw(self, canvas: &mut Canvas, shared: &SharedState, area: Rect) {
        let theme = canvas.theme;
        let unshown_notice = shared.notice.as_ref().filter(|_| !canvas.has_shown_notice);
        match (self, unshown_notice) {
            (Self::Prompt { question, answer }, _) => {
                let text = Line::from(vec![
                    span(format!(" {question} "), theme.text.accent),
                    span(answer + "▏", theme.text.base),
                ]);
                canvas.lines(area, [if text.width() > area.width.into() { text.right_aligned() } else { text }]);
            }
            (_, Some(notice)) => {
                let text = format!(" {}", printable(&notice.text.replace('\n', " ")));
                canvas.lines(area, [line(text, if notice.is_bad { theme.text.bad } else { theme.text.base })]);
            }
            (Self::Keys(buttons), None) => draw_buttons(canvas, buttons, area),
            (Self::BoardKeys(buttons), None) => {
                let buttons = with_the_ways_out(buttons, canvas, shared);
                draw_buttons(canvas, buttons, area);
            }
        }
    }
}

/// They lead to another puzzle, to all the keys, and back to plain text: a terminal can claim images and show none.
fn with_the_ways_out(mut buttons: Vec<Button>, canvas: &Canvas, shared: &SharedState) -> Vec<Button> {
    let pinned = |symbol, label| Button { is_pinned: true, ..button(Key::Char(symbol), label) };
    if canvas.picture.is_some() {
        buttons.retain(|button| button.key != Key::Char('z'));
        buttons.push(pinned('z', "text"));
    } else if canvas.is_zoomed && !shared.images.shows_images() {
        buttons.push(pinned('z', "small"));
    }
    buttons.extend([pinned('o', "new"), pinned('?', "help")]);
    buttons
}

fn draw_buttons(canvas: &mut Canvas, mut buttons: Vec<Button>, area: Rect) {
    let styles = canvas.theme.text;
    // The space after the last button need not fit.
    let room = usize::from(area.width) + 1;
    while buttons.iter().map(Button::width).sum::<usize>() > room
        && let Some(least_needed) = buttons[..buttons.len() - 1].iter().rposition(|key| !key.is_pinned)
    {
        buttons.remove(least_needed);
    }
    let has_air = buttons.iter().map(|button| button.width() + 1).sum::<usize>() <= area.width.into();
    let gap = if has_air { "  " } else { " " };
    let spans = buttons.into_iter().flat_map(|Button { key, name, label, .. }| {
        let spans = [span(format!(" {name}"), styles.accent), span(format!(" {label}{gap}"), styles.muted)];
        spans.map(|part| (part, Some(ClickTarget::Key(key))))
    });
    canvas.buttons(area, spans);
}
