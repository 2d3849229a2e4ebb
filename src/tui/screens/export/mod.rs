//! Writing a board to a file: a question in the key bar, and a second one before overwriting.

use std::io::{self, ErrorKind};
use std::path::Path;

use ratatui::layout::Rect;

use super::entry::{ScreenEntry, ShortcutContext};
use crate::board::Sudoku;
use crate::format::{self, ExportExtras, FogWouldShow, Format};
use crate::logic::Grade;
use crate::print::{self, FileType, PrintOptions, PrintedPuzzle};
use crate::prose::{printable, shortened};
use crate::puzzle::Puzzle;
use crate::tui::context::Context;
use crate::tui::files;
use crate::tui::keys::Key;
use crate::tui::screen::{Coverage, InputMode, Screen, Transition, UserInput};
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::Bar;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::field;

pub const ENTRY: ScreenEntry =
    ScreenEntry::opened_by(Key::Char('w'), "Write the puzzle to a file; a .pdf is for printing", |caller| {
        Box::new(Export::new(caller))
    });

/// It leaves room for the rest of the question at 80 columns.
const LONGEST_NAME_SHOWN: usize = 45;

pub struct Export {
    puzzle: Puzzle,
    solution: Option<Sudoku>,
    /// What a sentence calls it.
    board_name: String,
    step: Option<(u64, Sudoku)>,
    grade: Option<Grade>,
    name: String,
    /// What a sentence calls the format that is being written.
    kind: &'static str,
    stage: Stage,
}

#[derive(PartialEq, Eq)]
enum Stage {
    Naming,
    /// The screen stays until it is known how that went.
    Writing,
    Confirming,
}

impl Export {
    fn new(ShortcutContext { screen, puzzle, shared }: ShortcutContext) -> Self {
        Self {
            puzzle,
            solution: screen.solution(shared),
            board_name: screen.board_name(),
            step: screen.step(),
            grade: None,
            name: String::new(),
            kind: "",
            stage: Stage::Naming,
        }
    }

    fn path(&self) -> &Path {
        Path::new(self.name.trim())
    }

    fn extension(&self) -> String {
        self.path().extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// The format that the file's name promises, as its name and the board in it.
    fn content(&self) -> Result<(&'static str, Vec<u8>), FogWouldShow> {
        let Some(file_type) = FileType::of(self.path()) else {
            let (name, text) = self.text()?;
            return Ok((name, text.into()));
        };
        let item = self.printed();
        let options = PrintOptions::one_page(file_type);
        let content = print::files(&[item], &options, self.path()).flat_map(|(_, content)| content).collect();
        Ok((if file_type == FileType::Png { "a picture" } else { "a page to print" }, content))
    }

    fn printed(&self) -> PrintedPuzzle {
        PrintedPuzzle {
            puzzle: self.puzzle.with_digits_of(self.step.as_ref().map_or(self.puzzle.stated(), |(_, start)| start)),
            step: self.step.as_ref().map(|&(number, _)| (number, self.puzzle.known().clone())),
            grade: self.grade,
            solution: None,
        }
    }

    fn text(&self) -> Result<(&'static str, String), FogWouldShow> {
        let board = self.puzzle.known();
        let extras = ExportExtras { solution: self.solution.as_ref(), position: None };
        let whole = |format: Format| format.write_puzzle(&self.puzzle, extras);
        let with_heading = |format| Ok(format::heading(self.puzzle.metadata()) + &whole(format)?);
        let is_for_fpuzzles = self.puzzle.stated().variant().is_some() || !self.puzzle.metadata().drawings.is_empty();
        Ok(match &*self.extension() {
            "json" if is_for_fpuzzles && !self.puzzle.metadata().is_a_drawing => {
                ("f-puzzles JSON", whole(Format::FPuzzles)?)
            }
            "json" => ("JSON", whole(Format::Json)?),
            // Explorer opens a `.url` only in this form.
            "url" if cfg!(windows) => (
                "a link for SudokuPad",
                format!("[InternetShortcut]\r\nURL={}\r\n", format::link(&self.puzzle, extras)),
            ),
            "url" | "link" => ("a link for SudokuPad", whole(Format::Link)?),
            "csv" | "tsv" if !self.puzzle.fog().is_empty() => return Err(FogWouldShow),
            "csv" => ("CSV", format::spreadsheet(board, ",")),
            "tsv" => ("TSV", format::spreadsheet(board, "\t")),
            "sdm" => ("one line", with_heading(Format::Line)?),
            "txt" => ("a grid", with_heading(Format::Grid)?),
            "jpg" | "jpeg" => ("text. For a picture, use .png", with_heading(Format::Su)?),
            _ => ("text, a line for each row", with_heading(Format::Su)?),
        })
    }

    /// Whether a file of this name would lose the board's rules.
    fn loses_the_rules(&self) -> bool {
        self.puzzle.known().variant().is_some() && ["csv", "tsv"].contains(&&*self.extension())
    }

    fn loses_the_setters_words(&self) -> bool {
        let has_words = *self.puzzle.metadata() != self.puzzle.metadata().names_only();
        has_words && FileType::of(self.path()).is_none() && !["json", "url", "link"].contains(&&*self.extension())
    }

    fn write(&mut self, may_overwrite: bool, cx: &mut Context) -> Transition {
        let path = self.path().to_owned();
        let Ok((kind, content)) = self.content() else {
            cx.warn("Such a file would show what the fog hides, so nothing was written. A .json keeps the fog.");
            return Transition::Pop;
        };
        self.kind = kind;
        self.stage = Stage::Writing;
        cx.hold_input();
        cx.fetch(Self::written, move |store| {
            let path = files::with_home(&path);
            if may_overwrite { store.disk.replace(&path, &content) } else { store.disk.create(&path, &content) }
        });
        Transition::Stay
    }

    fn written(&mut self, result: io::Result<()>, cx: &mut Context) -> Transition {
        cx.release_input();
        match result {
            Ok(()) => {
                let advice = if self.loses_the_setters_words() {
                    " Only a .json keeps the setter's words and drawings."
                } else {
                    ""
                };
                let kind = self.kind;
                cx.tell(format!("{} is written to {}, as {kind}.{advice}", self.board_name, self.path().display()));
                if let Some(warning) =
                    FileType::of(self.path()).and_then(|file_type| file_type.warning_for(&self.printed()))
                {
                    cx.warn(warning + ".");
                }
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                self.stage = Stage::Confirming;
                return Transition::Stay;
            }
            Err(error) => cx.warn(format!("Cannot write {}: {error}.", self.path().display())),
        }
        Transition::Pop
    }
}

impl Screen for Export {
    fn open(&mut self, cx: &mut Context) {
        let current = &cx.shared.current;
        self.grade = current.grade.filter(|_| *current.game().puzzle() == self.puzzle);
    }

    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Transition {
        match input {
            UserInput::Key(Key::ESC) if self.stage == Stage::Writing => {
                cx.warn(format!("It is not yet known whether {} could be written.", self.path().display()));
                return Transition::Pop;
            }
            _ if self.stage == Stage::Writing => return Transition::Pass,
            UserInput::Key(Key::ESC) => return Transition::Pop,
            UserInput::Key(Key::Char('y' | 'Y')) if self.stage == Stage::Confirming => return self.write(true, cx),
            UserInput::Key(Key::Char(_) | Key::ENTER) if self.stage == Stage::Confirming => {
                cx.tell("Nothing was written.");
                return Transition::Pop;
            }
            UserInput::Key(Key::ENTER) if self.name.trim().is_empty() => return Transition::Pop,
            UserInput::Key(Key::ENTER) if self.loses_the_rules() => {
                cx.warn("A spreadsheet cannot hold the rules, so nothing was written. A .su or a .json can.");
                return Transition::Pop;
            }
            UserInput::Key(Key::ENTER) => return self.write(false, cx),
            _ if self.stage == Stage::Naming && field::edit(&mut self.name, input, |_| true) => {}
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    fn typing(&self) -> InputMode {
        InputMode::Text
    }

    fn cover(&self) -> Coverage {
        Coverage::KeyBar
    }

    fn draw(&self, canvas: &mut Canvas, _: &SharedState, _: Rect) {
        canvas.targets.clear();
    }

    fn bar(&self, _: &SharedState) -> Bar {
        if self.stage == Stage::Confirming {
            let name = shortened(&printable(self.name.trim()), LONGEST_NAME_SHOWN);
            return Bar::Prompt { question: format!("{name} exists. Overwrite it? (y/n)"), answer: String::new() };
        }
        Bar::Prompt {
            question: format!("Write {} to file (.txt, .png, or .pdf to print):", self.board_name.to_lowercase()),
            answer: self.name.clone(),
        }
    }
}
