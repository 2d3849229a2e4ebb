//! Writing a board to a file: a question in the key bar, and a second one before overwriting.

use std::io::{self, ErrorKind};
use std::path::Path;

use ratatui::layout::Rect;

use crate::board::Sudoku;
use crate::format::Format;
use crate::prose::{printable, shortened};
use crate::tui::context::Context;
use crate::tui::files;
use crate::tui::keys::Key;
use crate::tui::screen::{Cover, Input, Next, Screen};
use crate::tui::shared::Shared;
use crate::tui::widgets::bar::Bar;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::{field, list};

/// It leaves room for the rest of the question at 80 columns.
const LONGEST_NAME_SHOWN: usize = 45;

pub struct Export {
    board: Sudoku,
    /// What a sentence calls it.
    board_name: String,
    name: String,
    is_asking_to_overwrite: bool,
}

impl Export {
    pub fn new(board: Sudoku, board_name: String) -> Self {
        Self { board, board_name, name: String::new(), is_asking_to_overwrite: false }
    }

    fn path(&self) -> &Path {
        Path::new(self.name.trim())
    }

    fn write(&self, may_overwrite: bool, cx: &mut Context) {
        let format = match self.path().extension().and_then(|extension| extension.to_str()) {
            Some("json") => Format::Json,
            Some("sdm") => Format::Line,
            Some("txt") => Format::Grid,
            _ => Format::Su,
        };
        let path = self.path().to_owned();
        let text = format.write(&self.board);
        cx.fetch(true, Self::written, move |_| files::write(&path, &text, may_overwrite));
    }

    fn written(&mut self, result: io::Result<()>, cx: &mut Context) -> Next {
        match result {
            Ok(()) => cx.tell(format!("{} is written to {}.", self.board_name, self.path().display())),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                self.is_asking_to_overwrite = true;
                return Next::Stay;
            }
            Err(error) => cx.warn(format!("Cannot write {}: {error}.", self.path().display())),
        }
        Next::Pop
    }
}

impl Screen for Export {
    fn handle(&mut self, input: Input, cx: &mut Context) -> Next {
        match input {
            Input::Key(Key::ESC) => return Next::Pop,
            Input::Key(Key::Char('y' | 'Y')) if self.is_asking_to_overwrite => self.write(true, cx),
            Input::Key(Key::Char(_) | Key::ENTER) if self.is_asking_to_overwrite => {
                cx.tell("Nothing was written.");
                return Next::Pop;
            }
            Input::Key(Key::ENTER) if self.name.trim().is_empty() => return Next::Pop,
            Input::Key(Key::ENTER) => self.write(false, cx),
            _ if !self.is_asking_to_overwrite && field::edit(&mut self.name, input, |_| true) => {}
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn place(&self) -> &'static str {
        list::KEYS.place
    }

    fn cover(&self) -> Cover {
        Cover::KeyBar
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared, _: Rect) {
        canvas.targets.clear();
    }

    fn bar(&self, _: &Shared) -> Bar {
        if self.is_asking_to_overwrite {
            let name = shortened(&printable(self.name.trim()), LONGEST_NAME_SHOWN);
            return Bar::Prompt { question: format!("{name} exists. Overwrite it? (y/n)"), answer: String::new() };
        }
        Bar::Prompt {
            question: format!("Write {} to file:", self.board_name.to_lowercase()),
            answer: self.name.clone(),
        }
    }
}
