//! What opens over a mode: help, settings, the picker and one-line prompts.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crossterm::event::KeyCode;

use super::{App, Mode, Picker, Turn};
use crate::format::Format;
use crate::prose::printable;
use crate::store::{Settings, ThemeName};
use crate::tui::keymap::{Action, Key};
use crate::tui::message::{Effect, Errand};

const PAGE: usize = 10;

pub enum Dialog {
    Help { scroll: usize },
    Settings { selected: usize },
    Picker(Box<Picker>),
    Prompt(Prompt),
}

pub struct Prompt {
    pub question: Question,
    pub answer: String,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Question {
    StepNumber,
    FileName,
    Overwrite(PathBuf),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Zoom,
    Peers,
    SameDigit,
    DigitsLeft,
    Clock,
}

impl Setting {
    pub const ALL: [Self; 6] = [Self::Theme, Self::Zoom, Self::Peers, Self::SameDigit, Self::DigitsLeft, Self::Clock];

    /// The setting's value, if it is on or off.
    pub fn switch(self, settings: &mut Settings) -> Option<&mut bool> {
        match self {
            Self::Theme => None,
            Self::Zoom => Some(&mut settings.zoom),
            Self::Peers => Some(&mut settings.peers),
            Self::SameDigit => Some(&mut settings.same_digit),
            Self::DigitsLeft => Some(&mut settings.digits_left),
            Self::Clock => Some(&mut settings.clock),
        }
    }
}

impl Prompt {
    pub fn new(question: Question) -> Self {
        Self { question, answer: String::new() }
    }
}

impl Dialog {
    pub fn takes_text(&self) -> bool {
        matches!(self, Self::Prompt(_)) || matches!(self, Self::Picker(picker) if picker.takes_any_text())
    }
}

/// Where a key takes a selection or a scroll offset that runs from 0 to `last`.
pub fn moved_in_list(from: usize, last: usize, action: Action) -> Option<usize> {
    let to = match action {
        Action::Up => from.saturating_sub(1),
        Action::Down => from + 1,
        Action::PageUp => from.saturating_sub(PAGE),
        Action::PageDown => from + PAGE,
        Action::First => 0,
        Action::Last => last,
        _ => return None,
    };
    Some(to.min(last))
}

/// Applies a key to a line of text, and tells whether it was one for that.
pub fn edit_text(text: &mut String, key: Key, accepts: impl Fn(char) -> bool) -> bool {
    match key {
        Key::Char(c) if accepts(c) && printable(&c.to_string()).starts_with(c) => text.push(c),
        Key::Named(KeyCode::Backspace) => _ = text.pop(),
        Key::Ctrl('u') => text.clear(),
        _ => return false,
    }
    true
}

impl App {
    /// Offers a key to a dialog that takes text, and tells whether it was taken.
    pub(super) fn type_in_dialog(&mut self, key: Key, turn: &mut Turn) -> bool {
        match &mut self.dialog {
            Some(Dialog::Picker(picker)) => picker.type_key(key, turn),
            Some(Dialog::Prompt(Prompt { question: Question::StepNumber, answer })) => {
                edit_text(answer, key, |c| c.is_ascii_digit() || c == ',')
            }
            Some(Dialog::Prompt(Prompt { question: Question::FileName, answer })) => edit_text(answer, key, |_| true),
            Some(Dialog::Prompt(Prompt { question: Question::Overwrite(path), .. })) if matches!(key, Key::Char(_)) => {
                let path = path.clone();
                self.dialog = None;
                match key {
                    Key::Char('y' | 'Y') => self.write_puzzle(path, true, turn),
                    _ => turn.tell("Nothing was written."),
                }
                true
            }
            _ => false,
        }
    }

    pub(super) fn act_in_dialog(&mut self, action: Action, turn: &mut Turn) {
        match (&mut self.dialog, action) {
            (Some(Dialog::Picker(picker)), _) => {
                let choice = picker.act(action, turn);
                self.choose(choice, turn);
            }
            (_, Action::Back)
            | (Some(Dialog::Help { .. }), Action::Help | Action::Confirm)
            | (Some(Dialog::Settings { .. }), Action::Settings) => {
                self.dialog = None;
            }
            (Some(Dialog::Help { scroll }), _) => {
                *scroll = moved_in_list(*scroll, self.drawn.scroll_limit, action).unwrap_or(*scroll)
            }
            (Some(Dialog::Settings { selected }), Action::Confirm | Action::Left | Action::Right) => {
                let setting = Setting::ALL[*selected];
                self.change_setting(setting, action == Action::Left, turn);
            }
            (Some(Dialog::Settings { selected }), _) => {
                *selected = moved_in_list(*selected, Setting::ALL.len() - 1, action).unwrap_or(*selected)
            }
            (Some(Dialog::Prompt(Prompt { question, answer })), Action::Confirm) => {
                let (question, answer) = (question.clone(), answer.trim().to_string());
                self.dialog = None;
                match (question, &mut self.mode) {
                    _ if answer.is_empty() => {}
                    (Question::StepNumber, Mode::Search(search)) => {
                        search.go_to(answer.replace(',', "").parse().unwrap_or(u64::MAX - 1))
                    }
                    (Question::FileName, _) => self.write_puzzle(answer.into(), false, turn),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    /// A click selects a row, and chooses one that is selected already.
    pub(super) fn click_row(&mut self, row: usize, turn: &mut Turn) {
        match &mut self.dialog {
            Some(Dialog::Settings { selected }) if row < Setting::ALL.len() => *selected = row,
            Some(Dialog::Picker(picker)) if picker.selected == row || picker.opens_on_one_click(row) => {
                picker.select(row, turn)
            }
            Some(Dialog::Picker(picker)) => return picker.select(row, turn),
            _ => return,
        }
        self.act_in_dialog(Action::Confirm, turn);
    }

    fn change_setting(&mut self, setting: Setting, is_backwards: bool, turn: &mut Turn) {
        match setting.switch(&mut self.settings) {
            Some(is_on) => *is_on = !*is_on,
            None => {
                let count = ThemeName::ALL.len();
                self.settings.theme =
                    ThemeName::ALL[(self.theme() as usize + if is_backwards { count - 1 } else { 1 }) % count];
                self.shuns_colour = false;
            }
        }
        turn.store(Errand::SaveSettings(self.settings));
    }

    fn write_puzzle(&self, path: PathBuf, may_overwrite: bool, turn: &mut Turn) {
        let format = match path.extension().and_then(|extension| extension.to_str()) {
            Some("json") => Format::Json,
            Some("sdm") => Format::Line,
            Some("txt") => Format::Grid,
            _ => Format::Su,
        };
        turn.ask(Effect::Write { text: format.write(self.puzzle().0), path, may_overwrite });
    }

    pub(super) fn written(&mut self, path: &Path, result: io::Result<()>, turn: &mut Turn) {
        match result {
            Ok(()) => turn.tell(format!("The puzzle is written to {}.", path.display())),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                self.dialog = Some(Dialog::Prompt(Prompt::new(Question::Overwrite(path.into()))))
            }
            Err(error) => turn.warn(format!("Cannot write {}: {error}.", path.display())),
        }
    }
}
