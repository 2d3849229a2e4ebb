//! `settings.toml`. It is the player's file too, so only the key that changed is ever written.

use std::ops::Range;
use std::path::PathBuf;
use std::{fs, io};

use serde::{Deserialize, Serialize};
use toml_edit::{Document, DocumentMut, Item};

use super::view::{self, BoardView};
use super::{Record, Store, disk};
use crate::difficulty::Difficulty;
use crate::format::decode;
use crate::grid::Shape;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub theme: ThemeName,
    pub view: BoardView,
    /// Tint the cursor's row, column and box.
    pub peers: bool,
    /// Mark the cursor's digit elsewhere.
    pub same_digit: bool,
    pub digits_left: bool,
    pub clock: bool,
    /// Celebrate a completed unit and a win.
    pub motion: bool,
    /// Mark a wrong entry as soon as it is made.
    pub mark_mistakes: bool,
    /// The level of the daily puzzle that was opened last.
    pub daily_level: Option<Difficulty>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::Terminal,
            view: BoardView::Auto,
            peers: true,
            same_digit: true,
            digits_left: true,
            clock: true,
            motion: true,
            mark_mistakes: false,
            daily_level: None,
        }
    }
}

impl Settings {
    /// Until a daily puzzle has been chosen, the level is that of the latest one won, or else of the latest 9x9.
    pub fn daily_level(self, records: &[Record]) -> Difficulty {
        let latest_daily = records.iter().rfind(|record| record.daily.is_some());
        let latest_classic =
            records.iter().rfind(|record| record.kind.is_none() && record.size == Shape::CLASSIC.size());
        let won = latest_daily.or(latest_classic).and_then(Record::difficulty);
        self.daily_level.or(won).unwrap_or(Difficulty::Medium)
    }

    fn to_document(self) -> DocumentMut {
        toml_edit::ser::to_document(&self).expect("plain data always serialises")
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ThemeName {
    Terminal,
    Night,
    Paper,
    Colourblind,
    Mono,
}

impl ThemeName {
    pub const ALL: [Self; 5] = [Self::Terminal, Self::Night, Self::Paper, Self::Colourblind, Self::Mono];
}

impl Store {
    fn settings_path(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// A key that is unknown, or has a value that it cannot have, is reported and costs no other.
    pub fn settings(&mut self) -> Settings {
        let path = self.settings_path();
        let Some(content) = self.read(&path) else { return Settings::default() };
        let text = decode::document(&content);
        let place = |span: Option<Range<usize>>| {
            let before = text.bytes().take(span.map_or(0, |span| span.start));
            format!("{}, line {}", path.display(), 1 + before.filter(|&byte| byte == b'\n').count())
        };
        let document = text.parse().map(view::migrated).unwrap_or_else(|error: toml_edit::TomlError| {
            let problem = error.message().trim_end();
            self.report(&format!("{}: {problem}. The default settings are in use.", place(error.span())));
            DocumentMut::new()
        });
        let known = Settings { daily_level: Some(Difficulty::Medium), ..Settings::default() }.to_document();
        let mut usable = DocumentMut::new();
        let mut settings = Settings::default();
        for (key, value) in document.iter() {
            usable[key] = value.clone();
            let problem = match toml_edit::de::from_document(usable.clone()) {
                Ok(read) => {
                    settings = read;
                    continue;
                }
                Err(error) if known.contains_key(key) => error.message().trim_end().to_string(),
                Err(_) => format!("there is no setting `{key}`"),
            };
            usable.remove(key);
            let span = Document::parse(&*text).ok().and_then(|document| document.key(key)?.span());
            self.report(&format!("{}: {problem}. That line is passed over.", place(span)));
        }
        settings
    }

    pub fn hold_settings(&mut self, before: Settings, after: Settings) {
        let before = before.to_document();
        for (key, value) in after.to_document().iter() {
            if before.get(key).map(Item::to_string) != Some(value.to_string()) {
                self.held_settings[key] = value.clone();
            }
        }
    }

    /// It edits the file as it is now, and keeps its comments and order.
    pub(super) fn flush_settings(&mut self) -> io::Result<()> {
        if self.held_settings.is_empty() {
            return Ok(());
        }
        let path = self.settings_path();
        let content = disk::read(&path)?.unwrap_or_default();
        let mut document = match decode::document(&content).parse::<DocumentMut>() {
            Ok(document) => view::migrated(document),
            // A file with a mistake in it is someone's work.
            Err(_) => {
                let aside = disk::aside(&path);
                self.disk.replace(&aside, &content)?;
                self.report_once(&format!("The settings file with the mistake is kept as {}.", aside.display()));
                DocumentMut::new()
            }
        };
        for (key, mut item) in self.held_settings.clone().into_table() {
            if let (Some(old), Some(new)) = (document.get(&key).and_then(Item::as_value), item.as_value_mut()) {
                *new.decor_mut() = old.decor().clone();
            }
            document[&key] = item;
        }
        fs::create_dir_all(&self.config)?;
        self.disk.replace(&path, document.to_string().as_bytes())?;
        self.held_settings.clear();
        Ok(())
    }
}
