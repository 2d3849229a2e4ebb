//! What each page of the picker lists. Rows are made one at a time, so a long list costs nothing.

use std::path::{Path, PathBuf};

use super::Picker;
use super::page::{Decision, Page, RowAction};
use crate::board::Sudoku;
use crate::bundled;
use crate::difficulty::Difficulty;
use crate::generate::Variant;
use crate::grid::Shape;
use crate::practice::COURSE;
use crate::prose::{counted, printable, thousands};
use crate::puzzle::Puzzle;
use crate::store::{Draft, SavedGame, Score, streak};
use crate::tui::current::{PuzzleOrigin, game_from};
use crate::tui::files::FolderEntry;
use crate::tui::screens::editor::Editor;

/// After the levels come the variants, and the sample boards.
const OTHER_NEW_ROWS: usize = 2;

pub struct Row {
    pub label: String,
    pub detail: String,
    /// A sentence or two, shown under the list while the row is selected.
    pub about: &'static str,
    pub(super) action: RowAction,
}

fn row(label: impl Into<String>, detail: impl Into<String>, action: RowAction) -> Row {
    Row { label: label.into(), detail: detail.into(), about: "", action }
}

impl Row {
    fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }
}

/// As `killer · 4 givens`.
pub fn contents(puzzle: &Sudoku) -> String {
    let kind = puzzle.variant().map(|rules| rules.name() + " · ").unwrap_or_default();
    kind + &counted(puzzle.filled().count(), "given")
}

fn plain_game(board: &Sudoku, title: &str) -> Box<SavedGame> {
    Box::new(SavedGame::new(board.clone(), title))
}

impl Picker {
    pub fn len(&self) -> usize {
        match &self.page {
            Page::Home => self.home().len(),
            Page::New(_, variant) => Difficulty::ALL.len() + if variant.is_none() { OTHER_NEW_ROWS } else { 0 },
            Page::Course => COURSE.len(),
            Page::Chapter(chapter) => chapter.techniques.len(),
            Page::Drafts => self.stored.drafts.len(),
            Page::Variants(..) => Variant::ALL.len(),
            Page::Unfinished => self.stored.unfinished.len(),
            Page::Bundled => bundled::all().count(),
            Page::Files(folder) => self.matching(&folder.entries).count().max(usize::from(!self.typed.is_empty())),
            Page::Collection(collection) => collection.len(),
        }
    }

    pub fn row(&self, index: usize) -> Option<Row> {
        match &self.page {
            Page::Home => self.home().into_iter().nth(index),
            Page::New(shape, None) if index == Difficulty::ALL.len() => {
                let variants = row("a variant", "killer, jigsaw and more", RowAction::Page(Page::Variants(*shape), 0));
                Some(variants.about("A Sudoku with further rules."))
            }
            Page::New(_, None) if index > Difficulty::ALL.len() => {
                let samples =
                    row("a sample board", bundled::all().count().to_string(), RowAction::Page(Page::Bundled, 0));
                Some(samples.about("The boards that come with sudcell."))
            }
            Page::New(shape, variant) => {
                let difficulty = *Difficulty::ALL.get(index)?;
                let generator = difficulty.generator(*shape, self.stored.seed);
                let action = RowAction::Generated(generator.map(|generator| generator.with_rules(variant.as_slice())));
                // What a level needs is said in the terms of the classic rules.
                Some(match variant {
                    None => row(difficulty.name(), difficulty.needs(), action).about(difficulty.about()),
                    Some(_) => row(difficulty.name(), "", action),
                })
            }
            Page::Variants(shape) => {
                let variant = *Variant::ALL.get(index)?;
                let about = variant.kinds().next().map_or("", |kind| kind.about);
                Some(
                    row(
                        variant.name(),
                        variant.summary(),
                        RowAction::Page(Page::New(*shape, Some(variant)), self.current.1 as usize),
                    )
                    .about(about),
                )
            }
            Page::Course => {
                let chapter = COURSE.get(index)?;
                let label = format!("{:>2}. {}", index + 1, chapter.name);
                let count = counted(chapter.techniques.len(), "technique");
                Some(row(label, count, RowAction::Page(Page::Chapter(chapter), 0)).about(chapter.about))
            }
            Page::Chapter(chapter) => {
                let technique = *chapter.techniques.get(index)?;
                let score = Score::of(&self.stored.attempts, technique).in_short();
                Some(row(technique.name(), score, RowAction::Practice(technique)).about(technique.lesson()))
            }
            Page::Drafts => {
                let draft = self.stored.drafts.get(index)?;
                Some(row(
                    draft.puzzle.stated().shape().to_string(),
                    contents(draft.puzzle.stated()),
                    self.to_the_editor(&draft.puzzle, Some(draft)),
                ))
            }
            Page::Unfinished => self.unfinished_row(index),
            Page::Bundled => {
                let board = bundled::all().nth(index)?;
                let fresh = plain_game(&board.puzzle(), board.name);
                Some(row(
                    board.name,
                    board.about,
                    RowAction::Decision(Decision::Play(fresh.clone(), PuzzleOrigin::Reproducible), Some(fresh)),
                ))
            }
            Page::Files(folder) => self.file_row(&folder.path, &folder.entries, index),
            Page::Collection(collection) => (index < collection.len()).then(|| {
                let action = RowAction::Decision(
                    Decision::PlayFrom(collection.clone(), index),
                    Some(Box::new(game_from(collection, index))),
                );
                let puzzle = collection.puzzle(index);
                let givens = || contents(&puzzle.seen_through(puzzle.fog()));
                row(thousands(index as u64 + 1), puzzle.metadata().caption().unwrap_or_else(givens), action)
            }),
        }
    }

    fn unfinished_row(&self, index: usize) -> Option<Row> {
        let unfinished = self.stored.unfinished.get(index)?;
        let today = self.stored.today;
        let date = unfinished.last_played.unwrap_or(today).as_seen_from(today);
        let detail = match self.stored.levels.get(index) {
            Some(Some(difficulty)) => format!("{} · {date}", difficulty.level()),
            _ => date,
        };
        let resume = Decision::Resume(Box::new(unfinished.clone()));
        let action = RowAction::Decision(resume, Some(Box::new(unfinished.saved.clone())));
        Some(row(&unfinished.saved.title, detail, action))
    }

    fn to_the_editor(&self, puzzle: &Puzzle, origin: Option<&Draft>) -> RowAction {
        let editor = Editor::new(puzzle, origin.cloned(), self.stored.seed);
        let preview =
            (*puzzle != Sudoku::new(puzzle.shape()).into()).then(|| Box::new(SavedGame::new(puzzle.clone(), "")));
        RowAction::Decision(Decision::Edit(Box::new(editor)), preview)
    }

    fn home(&self) -> Vec<Row> {
        let (puzzle, difficulty) = &self.current;
        let mut rows = Vec::new();
        if let Some((collection, index)) = &self.collection {
            let action = RowAction::Page(Page::Collection(collection.clone()), index + 1);
            rows.push(row(&collection.name, counted(collection.len(), "puzzle"), action));
        }
        rows.extend(self.drafts_row());
        let can_be_made = |shape: &Shape| *shape <= Shape::SIXTEEN && shape.has_boxes();
        let shape = Some(puzzle.shape()).filter(can_be_made).unwrap_or(Shape::CLASSIC);
        let known = |drawing: String| if self.stored.is_fetched { drawing } else { "…".into() };
        rows.extend([
            row("New puzzle", "", RowAction::Page(Page::New(shape, None), *difficulty as usize))
                .about("Choose a level and a size, or a variant such as killer."),
            row("Today's puzzle", known(self.daily_progress()), RowAction::Calendar).about(
                "Every day has a puzzle at each level, the same for everyone. Win one each day to build a streak.",
            ),
            row(
                "Unfinished games",
                known(self.stored.unfinished.len().to_string()),
                RowAction::Page(Page::Unfinished, 0),
            )
            .about("Every game saves itself, and waits here."),
            row("Practice", "", RowAction::Page(Page::Course, 0))
                .about("Learn to solve harder puzzles, one technique at a time."),
            row("Open a file", "", RowAction::Folder(".".into()))
                .about("Browse for a puzzle, or type its path. You can also paste a puzzle at any time."),
            row("Type in a puzzle", "", self.to_the_editor(&Sudoku::new(Shape::CLASSIC).into(), None))
                .about("Copy one from a newspaper, or make your own."),
            row("Edit this puzzle", "", self.to_the_editor(puzzle, None))
                .about("Change a copy of the puzzle that you are playing."),
            row("Records", known(counted(self.stored.records.len(), "win")), RowAction::Statistics)
                .about("Your best times, your longest streak and every win."),
        ]);
        rows
    }

    /// It leads straight to a draft that is the only one.
    fn drafts_row(&self) -> Option<Row> {
        let (detail, action) = match &self.stored.drafts[..] {
            [] => return None,
            [draft] => (contents(draft.puzzle.stated()), self.to_the_editor(&draft.puzzle, Some(draft))),
            drafts => (counted(drafts.len(), "puzzle"), RowAction::Page(Page::Drafts, 0)),
        };
        Some(row("Go on typing", detail, action).about("What you have typed in and not yet played is kept here."))
    }

    /// As `hard · 3-day streak`.
    fn daily_progress(&self) -> String {
        let today = self.stored.today;
        let difficulty = self.settings.daily_level(&self.stored.records);
        let level = difficulty.level();
        match streak(&self.stored.records, today) {
            _ if self.stored.daily_win(today, difficulty).is_some() => format!("{level} · won"),
            _ if self.stored.is_daily_begun(today) => format!("{level} · begun"),
            0 => level.to_string(),
            days => format!("{level} · {days}-day streak"),
        }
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
            Some(FolderEntry { is_file: true, name }) => {
                Some(row(printable(name), "", RowAction::File(folder.join(name))))
            }
            Some(FolderEntry { name, .. }) => {
                Some(row(printable(name) + "/", "", RowAction::Folder(folder.join(name))))
            }
            None if index == 0 && !self.typed.is_empty() => {
                let path =
                    if self.typed.starts_with('~') { PathBuf::from(&self.typed) } else { folder.join(&self.typed) };
                Some(row(&self.typed, "", RowAction::File(path)))
            }
            None => None,
        }
    }
}
