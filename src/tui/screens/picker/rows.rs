//! What each page of the picker lists. Rows are made one at a time, so a long list costs nothing.

use std::path::{Path, PathBuf};

use super::{Decision, Page, Picker};
use crate::board::{Shape, Sudoku, Symbols};
use crate::bundled;
use crate::daily::Day;
use crate::generate::{GenerateError, Generator, Variant};
use crate::logic::{Level, Technique};
use crate::practice;
use crate::prose::{clock_time, counted, printable, thousands};
use crate::store::{Draft, SavedGame, Score, streak};
use crate::tui::current::{Provenance, game_from};
use crate::tui::files::FolderEntry;
use crate::tui::screens::editor::Editor;

/// After the levels come the variants, and practice.
const OTHER_NEW_ROWS: usize = 2;

pub struct Row {
    pub label: String,
    pub detail: String,
    pub(super) leads: Leads,
}

pub(super) enum Leads {
    /// A page, and the row to select there.
    Page(Page, usize),
    Folder(PathBuf),
    File(PathBuf),
    Generated(Result<Generator, GenerateError>),
    /// With the game to preview.
    Decision(Decision, Option<Box<SavedGame>>),
    Daily(Day),
    Practice(Technique),
    Calendar,
    Statistics,
}

fn row(label: impl Into<String>, detail: impl Into<String>, leads: Leads) -> Row {
    Row { label: label.into(), detail: detail.into(), leads }
}

/// As `killer · 4 givens`.
pub fn contents(puzzle: &Sudoku) -> String {
    let kind = puzzle.variant().map(|rules| rules.name() + " · ").unwrap_or_default();
    kind + &counted(puzzle.filled().count(), "given")
}

fn plain_game(board: &Sudoku, title: &str) -> Box<SavedGame> {
    Box::new(SavedGame::new(board.clone(), title, Symbols::Standard))
}

impl Picker {
    pub fn len(&self) -> usize {
        match &self.page {
            Page::Home => self.home().len(),
            Page::New(_, variant) => Level::ALL.len() + if variant.is_none() { OTHER_NEW_ROWS } else { 0 },
            Page::Techniques => practice::techniques().len(),
            Page::Variants(..) => Variant::ALL.len(),
            Page::Unfinished => self.library.unfinished.len(),
            Page::Bundled => bundled::all().count(),
            Page::Files(folder) => self.matching(&folder.entries).count().max(usize::from(!self.typed.is_empty())),
            Page::Collection(collection) => collection.len(),
        }
    }

    pub fn row(&self, index: usize) -> Option<Row> {
        match &self.page {
            Page::Home => self.home().into_iter().nth(index),
            Page::New(shape, None) if index == Level::ALL.len() => Some(row(
                "a variant",
                "killer, jigsaw and more",
                Leads::Page(Page::Variants(*shape, self.current.1), 0),
            )),
            Page::New(_, None) if index > Level::ALL.len() => {
                Some(row("practice", "one technique at a time", Leads::Page(Page::Techniques, 0)))
            }
            Page::Techniques => {
                let technique = *practice::techniques().get(index)?;
                Some(row(
                    technique.name(),
                    Score::of(&self.library.attempts, technique).phrase(),
                    Leads::Practice(technique),
                ))
            }
            Page::Variants(shape, level) => {
                let variant = *Variant::ALL.get(index)?;
                let about = bundled::named(variant.name()).map_or("", |board| board.about);
                Some(row(variant.name(), about, Leads::Page(Page::New(*shape, Some(variant)), *level as usize)))
            }
            Page::New(shape, variant) => {
                let level = *Level::ALL.get(index)?;
                let about = [
                    "more than half given",
                    "scan the boxes",
                    "singles, well hidden",
                    "notes, pairs, wings",
                    "chains and worse",
                ];
                let generator = Generator::new(*shape, level, self.library.seed)
                    .map(|generator| generator.with_rules(variant.as_slice()));
                Some(row(level.name(), about[index], Leads::Generated(generator)))
            }
            Page::Unfinished => {
                let unfinished = self.library.unfinished.get(index)?;
                let SavedGame { game, title, elapsed, .. } = &unfinished.saved;
                let left = game.shape().cell_count() - game.board().filled().count();
                let leads = Leads::Decision(
                    Decision::Resume(Box::new(unfinished.clone())),
                    Some(Box::new(unfinished.saved.clone())),
                );
                Some(row(title, format!("{left} left · {}", clock_time(elapsed.as_secs())), leads))
            }
            Page::Bundled => {
                let board = bundled::all().nth(index)?;
                let fresh = plain_game(&board.puzzle(), board.name);
                Some(row(
                    board.name,
                    board.about,
                    Leads::Decision(Decision::Play(fresh.clone(), Provenance::Lasting), Some(fresh)),
                ))
            }
            Page::Files(folder) => self.file_row(&folder.path, &folder.entries, index),
            Page::Collection(collection) => (index < collection.len()).then(|| {
                let leads = Leads::Decision(
                    Decision::PlayFrom(collection.clone(), index),
                    Some(Box::new(game_from(collection, index))),
                );
                let givens = || contents(&collection.board(index).0);
                row(thousands(index as u64 + 1), collection.caption(index).unwrap_or_else(givens), leads)
            }),
        }
    }

    fn home(&self) -> Vec<Row> {
        let (puzzle, level) = &self.current;
        let mut rows = Vec::new();
        if let Some((collection, index)) = &self.collection {
            let leads = Leads::Page(Page::Collection(collection.clone()), index + 1);
            rows.push(row(&collection.name, counted(collection.len(), "puzzle"), leads));
        }
        let shape = Some(puzzle.shape())
            .filter(|&shape| shape <= Shape::SIXTEEN && shape.has_boxes())
            .unwrap_or(Shape::CLASSIC);
        let known = |figure: String| if self.library.is_fetched { figure } else { "…".into() };
        let today = self.library.today;
        let streak = match streak(&self.library.records, today) {
            0 => "every level and day".into(),
            days => format!("a streak of {}", counted(days, "day")),
        };
        let edit = |board: &Sudoku, origin: Option<&Draft>| {
            let editor = Editor::new(board.clone(), origin.cloned(), self.library.seed);
            Leads::Decision(Decision::Edit(Box::new(editor)), Some(plain_game(board, "")))
        };
        for draft @ Draft { board, .. } in &self.library.drafts {
            rows.push(row("Go on typing", contents(board), edit(board, Some(draft))));
        }
        rows.extend([
            row("New puzzle", "or a variant, or practice", Leads::Page(Page::New(shape, None), *level as usize)),
            row("Today's puzzle", today.to_string(), Leads::Daily(today)),
            row("Daily calendar", streak, Leads::Calendar),
            row("Unfinished games", known(self.library.unfinished.len().to_string()), Leads::Page(Page::Unfinished, 0)),
            row("Bundled boards", bundled::all().count().to_string(), Leads::Page(Page::Bundled, 0)),
            row("Open a file", "browse, or type a path", Leads::Folder(".".into())),
            row("Type in a puzzle", "", edit(&Sudoku::new(Shape::CLASSIC), None)),
            row("Edit this puzzle", "", edit(puzzle, None)),
            row("Records", known(counted(self.library.records.len(), "win")), Leads::Statistics),
        ]);
        rows
    }

    /// Hidden files show only when a dot is typed.
    fn matching<'a>(&self, entries: &'a [FolderEntry]) -> impl Iterator<Item = &'a FolderEntry> {
        let typed = self.typed.to_lowercase();
        let is_shown = move |name: &str| {
            (name == ".." || !name.starts_with('.') || typed.starts_with('.'))
                && name.to_lowercase().starts_with(&typed)
        };
        entries.iter().filter(move |entry| is_shown(&entry.name))
    }

    fn file_row(&self, folder: &Path, entries: &[FolderEntry], index: usize) -> Option<Row> {
        match self.matching(entries).nth(index) {
            Some(FolderEntry { is_file: true, name }) => Some(row(printable(name), "", Leads::File(folder.join(name)))),
            Some(FolderEntry { name, .. }) => Some(row(printable(name) + "/", "", Leads::Folder(folder.join(name)))),
            None if index == 0 && !self.typed.is_empty() => {
                let path =
                    if self.typed.starts_with('~') { PathBuf::from(&self.typed) } else { folder.join(&self.typed) };
                Some(row(&self.typed, "", Leads::File(path)))
            }
            None => None,
        }
    }
}
