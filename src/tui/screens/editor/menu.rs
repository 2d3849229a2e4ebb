//! The menu of changes, which typing narrows.

use super::changes::{Change, RuleEdit};
use crate::order::OrderBy;
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::keys::Key;
use crate::tui::screen::UserInput;
use crate::tui::widgets::{field, list};

pub struct Menu {
    changes: Vec<Change>,
    pub typed: String,
    /// Among those that are shown.
    pub selected: usize,
}

pub enum MenuAnswer {
    Chosen(RuleEdit),
    Taken,
    Passed,
}

impl Menu {
    pub fn new(changes: Vec<Change>) -> Self {
        Self { changes, typed: String::new(), selected: 0 }
    }

    /// Those whose label has the typed letters come first, the earlier the better. Then come those whose meaning has.
    pub fn shown(&self) -> Vec<&Change> {
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let typed = letters(&self.typed);
        let rank = |change: &Change| {
            let is_in_its_meaning = || change.about.split(' ').any(|word| letters(word).starts_with(&typed));
            letters(&change.label).find(&typed).or_else(|| is_in_its_meaning().then_some(usize::MAX))
        };
        let mut shown: Vec<_> = self.changes.iter().filter(|change| rank(change).is_some()).collect();
        shown.order_by(|change| rank(change));
        shown
    }

    pub fn take(&mut self, input: UserInput) -> MenuAnswer {
        let count = self.shown().len();
        let chosen = match input {
            UserInput::Key(key) if key == Key::ENTER || (list::is_choice(key) && self.typed.is_empty()) => {
                self.selected
            }
            UserInput::Pointer(MouseAction::Left, ClickTarget::Item(row)) => row,
            _ if field::edit(&mut self.typed, input, |c| c.is_alphanumeric() || " -".contains(c)) => {
                self.selected = 0;
                return MenuAnswer::Taken;
            }
            _ => {
                let Some(row) = list::moved(self.selected, count.saturating_sub(1), input) else {
                    return MenuAnswer::Passed;
                };
                self.selected = row;
                return MenuAnswer::Taken;
            }
        };
        self.shown().get(chosen).map_or(MenuAnswer::Taken, |change| MenuAnswer::Chosen(change.action.clone()))
    }
}
