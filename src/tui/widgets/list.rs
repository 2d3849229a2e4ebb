//! A list with a selected row: its keys, and how a row looks.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Line;

use super::canvas::{Canvas, span};
use crate::prose::shortened;
use crate::tui::frame_info::ClickTarget;
use crate::tui::keys::{Direction, EVERYWHERE, GlobalCommand, Key, Keymap, Topic, bind};
use crate::tui::screen::UserInput;

const PAGE: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Choose,
    First,
    Last,
}

pub const KEYS: Keymap<Command> = Keymap {
    place: "In a list",
    topics: &[Topic {
        name: "Lists",
        bindings: &[
            bind(&[(Key::ENTER, Command::Choose), (Key::SPACE, Command::Choose)], "Choose"),
            bind(&[(Key::HOME, Command::First), (Key::END, Command::Last)], "First, last"),
        ],
    }],
};

pub fn is_choice(key: Key) -> bool {
    KEYS.action(key) == Some(Command::Choose)
}

/// Where an input takes a selection or a scroll offset that runs from 0 to `last`.
pub fn moved(from: usize, last: usize, input: UserInput) -> Option<usize> {
    let to = match input {
        UserInput::Wheel(lines) => from.saturating_add_signed(lines),
        UserInput::Key(key) => match (KEYS.action(key), EVERYWHERE.action(key)) {
            (Some(Command::First), _) => 0,
            (Some(Command::Last), _) => last,
            (_, Some(GlobalCommand::Move(Direction::Up))) => from.saturating_sub(1),
            (_, Some(GlobalCommand::Move(Direction::Down))) => from + 1,
            (_, Some(GlobalCommand::PageUp)) => from.saturating_sub(PAGE),
            (_, Some(GlobalCommand::PageDown)) => from + PAGE,
            _ => return None,
        },
        _ => return None,
    };
    Some(to.min(last))
}

/// As many of `count` rows as fit, with the selected one near the middle. Each has a label and a detail.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    count: usize,
    selected: usize,
    row: impl Fn(usize) -> Option<(String, String)>,
) {
    let height = usize::from(area.height);
    let first = selected.saturating_sub(height / 2).min(count.saturating_sub(height));
    for (index, place) in (first..count).zip(area.rows()) {
        if let Some((label, detail)) = row(index) {
            let is_cut_off = place.bottom() == area.bottom() && index + 1 < count && detail.is_empty();
            let detail = if is_cut_off { "↓ more".into() } else { detail };
            draw_row(canvas, place, index, index == selected, &label, &detail);
        }
    }
}

pub fn draw_row(canvas: &mut Canvas, place: Rect, index: usize, is_selected: bool, label: &str, detail: &str) {
    let theme = canvas.theme;
    let width = usize::from(place.width).saturating_sub(2);
    let label = shortened(label, width.saturating_sub(detail.chars().count().min(width / 2) + 1));
    let room = width.saturating_sub(span(&label, theme.text.base).width());
    let selected = theme.text.base.add_modifier(Modifier::REVERSED);
    let (label_style, detail_style) =
        if is_selected { (selected, selected) } else { (*theme.text.base, *theme.text.muted) };
    let detail = format!("{:>room$} ", shortened(detail, room.saturating_sub(1)));
    canvas.lines(place, [Line::from(vec![span(format!(" {label}"), label_style), span(detail, detail_style)])]);
    canvas.targets.push((place, ClickTarget::Item(index)));
}
