//! Selecting cells in the editor, and giving them a rule.

use super::Editor;
use super::changes::{self, RuleEdit, WordsField};
use super::menu::{Menu, MenuAnswer};
use super::own_rule::OwnRuleForm;
use crate::grid::{Digit, Pos, Symbols};
use crate::prose::sentence;
use crate::puzzle::Metadata;
use crate::rules::{Kind, Numbers, Place, kinds};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::screen::{Transition, UserInput};
use crate::tui::widgets::field;

/// No sum has more digits, and no quadruple.
const LONGEST_NUMBER: usize = 4;

/// What the editor is asking.
pub enum Question {
    /// Whether to go on, since the editor shows what the fog hides.
    LiftFog,
    Menu(Menu),
    Number {
        kind: &'static Kind,
        cells: Vec<Pos>,
        typed: String,
    },
    Own(Box<OwnRuleForm>),
    Words {
        field: WordsField,
        typed: String,
    },
}

impl Editor {
    pub(super) fn open_menu(&mut self, cx: &mut Context) {
        if self.input.selection.is_empty() {
            cx.tell("For a cage, a line or a dot, first select cells with Shift-arrows. For a clue outside, select two from the edge inwards.");
        }
        let changes = changes::all(self.givens(), &self.input.cells(self.cursor), &self.findings);
        self.question = Some(Question::Menu(Menu::new(changes)));
    }

    /// A number typed on a selection is a cage's sum.
    pub(super) fn begin_sum(&mut self, first: char, cx: &mut Context) {
        let cage = &kinds::killer::CAGE;
        match cage.checked(self.givens().shape(), self.input.cells(self.cursor), Vec::new()) {
            Ok(_) => {
                self.question =
                    Some(Question::Number { kind: cage, cells: self.input.cells(self.cursor), typed: first.into() })
            }
            Err(_) => cx.warn("That is too many cells for a cage."),
        }
    }

    fn add_numbered(&mut self, kind: &'static Kind, mut cells: Vec<Pos>, typed: &str, cx: &mut Context) {
        let shape = self.givens().shape();
        if kind.place == Place::Group {
            cells.sort_unstable();
        }
        let numbers: Vec<usize> = match kind.numbers {
            Numbers::List => {
                typed.chars().filter_map(|symbol| Symbols::Standard.digit(symbol, shape)).map(Digit::get).collect()
            }
            _ => typed.parse().into_iter().collect(),
        };
        match kind.values_from(kind.name(), &numbers, shape).and_then(|values| kind.checked(shape, cells, values)) {
            Ok(rule) => self.choose(RuleEdit::Board(changes::with_rule(self.givens(), rule)), cx),
            Err(fault) => cx.warn(fault + "."),
        }
    }

    fn set_words(&mut self, field: WordsField, typed: &str, cx: &mut Context) {
        let mut words = self.metadata.clone();
        match field {
            WordsField::Title => words.title = None,
            WordsField::Author => words.author = None,
            WordsField::Rules => words.set_ruleset(typed),
        }
        words.set_title(if field == WordsField::Title { typed } else { "" });
        words.set_author(if field == WordsField::Author { typed } else { "" });
        self.metadata = words;
        self.keep_draft(Some(self.edited()), cx);
        self.judge(cx);
        cx.tell(format!("The {} will be kept with the puzzle. ! shows it.", field.name()));
    }

    pub(super) fn answer(&mut self, mut question: Question, input: UserInput, cx: &mut Context) -> Transition {
        let mut next = Transition::Stay;
        match (&mut question, input) {
            (Question::LiftFog, UserInput::Key(Key::Char('y' | 'Y'))) => return next,
            (Question::LiftFog, UserInput::Key(_)) => return Transition::Pop,
            (Question::LiftFog, _) => {}
            (_, UserInput::Key(Key::ESC)) => return next,
            (Question::Own(form), UserInput::Key(Key::ENTER)) => match form.submit(self.givens().shape()) {
                Ok(Some(rule)) => {
                    let others = changes::without(self.givens(), form.old.as_slice());
                    self.choose(RuleEdit::Board(changes::with_rule(&others, rule)), cx);
                    return next;
                }
                Ok(None) => {}
                Err(fault) => cx.warn(sentence(&fault)),
            },
            (Question::Own(form), _) => {
                if !field::edit(form.typed_mut(), input, |_| true) {
                    next = Transition::Pass;
                }
            }
            (Question::Number { kind, cells, typed }, UserInput::Key(Key::ENTER)) => {
                self.add_numbered(kind, cells.clone(), typed, cx);
                return next;
            }
            (Question::Number { kind, typed, .. }, _) => {
                let is_a_list = matches!(kind.numbers, Numbers::List);
                if !field::edit(typed, input, |c| c.is_ascii_digit() || (is_a_list && c.is_ascii_alphabetic())) {
                    next = Transition::Pass;
                }
                typed.truncate(LONGEST_NUMBER);
            }
            (Question::Words { field, typed }, UserInput::Key(Key::ENTER)) => {
                self.set_words(*field, typed, cx);
                return next;
            }
            (Question::Words { typed, .. }, _) => {
                if !field::edit(typed, input, |_| true) {
                    next = Transition::Pass;
                }
            }
            (Question::Menu(menu), _) => match menu.take(input) {
                MenuAnswer::Chosen(action) => {
                    self.choose(action, cx);
                    return next;
                }
                MenuAnswer::Taken => {}
                MenuAnswer::Passed => next = Transition::Pass,
            },
        }
        self.question = Some(question);
        // A slip in the middle of a number must not quit.
        if matches!(input, UserInput::Key(Key::Char('q' | 'Q'))) {
            return Transition::Stay;
        }
        next
    }

    fn choose(&mut self, action: RuleEdit, cx: &mut Context) {
        match action {
            RuleEdit::Numbered(kind, cells) => {
                self.question = Some(Question::Number { kind, cells, typed: String::new() })
            }
            RuleEdit::Own(form) => self.question = Some(Question::Own(form)),
            RuleEdit::Words(field) => {
                let Metadata { title, author, ruleset, .. } = &self.metadata;
                let text = match field {
                    WordsField::Title => title,
                    WordsField::Author => author,
                    WordsField::Rules => ruleset,
                };
                self.question =
                    Some(Question::Words { field, typed: text.as_deref().unwrap_or_default().replace('\n', " ") });
            }
            RuleEdit::Board(board) => {
                self.input.deselect();
                self.replace(board, cx);
            }
        }
    }
}
