//! The theme and the switches. It leaves the grid in view where it can, so that a change shows at once.

use ratatui::layout::Rect;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::entry::ScreenEntry;
use crate::store::{BoardView, Settings, ThemeName};
use crate::tui::context::Context;
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::keys::{Direction, EVERYWHERE, GlobalCommand, Key};
use crate::tui::screen::{Coverage, Screen, Transition, UserInput};
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::{Canvas, span};
use crate::tui::widgets::list;

const KEY: Key = Key::Char('t');
pub const ENTRY: ScreenEntry = ScreenEntry::opened_by(KEY, "Theme and settings", |_| Box::<SettingsScreen>::default());

const WIDTH: u16 = 42;

enum Setting {
    Theme,
    View,
    Switch(fn(&mut Settings) -> &mut bool),
}

const ROWS: &[(&str, Setting)] = &[
    ("Theme", Setting::Theme),
    ("The board", Setting::View),
    ("Shade the row, column and box", Setting::Switch(|settings| &mut settings.peers)),
    ("Highlight the same digit", Setting::Switch(|settings| &mut settings.same_digit)),
    ("Show the digit pad", Setting::Switch(|settings| &mut settings.digits_left)),
    ("Show the clock", Setting::Switch(|settings| &mut settings.clock)),
    ("Flash a finished row or box", Setting::Switch(|settings| &mut settings.motion)),
    ("Mark a wrong digit at once", Setting::Switch(|settings| &mut settings.mark_mistakes)),
];

#[derive(Default)]
pub struct SettingsScreen {
    selected: usize,
}

impl SettingsScreen {
    fn change(&self, direction: Direction, cx: &mut Context) {
        match ROWS[self.selected].1 {
            Setting::Switch(switch) => cx.change_settings(|settings| *switch(settings) ^= true),
            Setting::View => {
                cx.change_settings(|settings| settings.view = beside(settings.view, direction, &BoardView::ALL))
            }
            Setting::Theme => {
                let theme = beside(cx.shared.theme(), direction, &ThemeName::ALL);
                cx.change_settings(|settings| settings.theme = theme);
                cx.shared.is_no_color_set = false;
            }
        }
    }
}

/// The next of `all` in that direction, round the ends.
fn beside<T: Copy + PartialEq>(current: T, direction: Direction, all: &[T]) -> T {
    let index = all.iter().position(|&choice| choice == current).unwrap_or(0);
    let stride = if direction == Direction::Left { all.len() - 1 } else { 1 };
    all[(index + stride) % all.len()]
}

fn described(view: BoardView) -> &'static str {
    match view {
        BoardView::Auto => "a picture for variants",
        BoardView::Text => "text",
        BoardView::Picture => "a picture",
        BoardView::Large => "a picture or block digits",
        BoardView::Blocks => "block digits",
    }
}

impl Screen for SettingsScreen {
    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Transition {
        if let Some(row) = list::moved(self.selected, ROWS.len() - 1, input) {
            self.selected = row;
            return Transition::Stay;
        }
        match input {
            UserInput::Pointer(MouseAction::Left, ClickTarget::Item(row)) if row < ROWS.len() => {
                self.selected = row;
                self.change(Direction::Right, cx);
            }
            UserInput::Key(key) if list::is_choice(key) => self.change(Direction::Right, cx),
            UserInput::Key(key) if key.acts_as(KEY) => return Transition::Pop,
            UserInput::Key(key) => match EVERYWHERE.action(key) {
                Some(GlobalCommand::Move(sideways)) => self.change(sideways, cx),
                Some(GlobalCommand::Back) => return Transition::Pop,
                _ => return Transition::Pass,
            },
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    fn cover(&self) -> Coverage {
        Coverage::Part
    }

    fn draw(&self, canvas: &mut Canvas, shared: &SharedState, body: Rect) {
        let width = body.width.min(WIDTH);
        let under = canvas.occupied.unwrap_or(body);
        let area =
            Rect::new(under.right().saturating_sub(width), under.y + 2, width, ROWS.len() as u16 + 2).clamp(body);
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(canvas.theme.text.muted)
            .title(span(" Settings ", canvas.theme.text.accent));
        let inner = block.inner(area);
        Clear.render(area, canvas.buffer);
        block.style(canvas.theme.text.base).render(area, canvas.buffer);
        canvas.targets.clear();
        for ((index, (label, setting)), place) in ROWS.iter().enumerate().zip(inner.rows()) {
            let mut settings = shared.settings;
            let value = match setting {
                Setting::Theme => format!("{:?}", shared.theme()).to_lowercase(),
                Setting::View => described(settings.view).into(),
                Setting::Switch(switch) if *switch(&mut settings) => "on".into(),
                Setting::Switch(_) => "off".into(),
            };
            list::draw_row(canvas, place, index, index == self.selected, label, &value);
        }
    }

    fn bar(&self, _: &SharedState) -> Bar {
        Bar::Keys(vec![button(Key::DOWN, "move").named("↑↓"), button(Key::ENTER, "change"), button(Key::ESC, "close")])
    }
}
