use std::io::{self, ErrorKind};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item};

use super::{Store, set_aside, write_atomically};
use crate::format::decode;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub theme: ThemeName,
    pub zoom: bool,
    /// Mark the cursor's row, column and box.
    pub peers: bool,
    /// Mark the cursor's digit elsewhere.
    pub same_digit: bool,
    pub digits_left: bool,
    pub clock: bool,
    /// Celebrate a completed unit and a win.
    pub motion: bool,
    /// Mark a wrong entry as soon as it is made.
    pub mark_mistakes: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::Terminal,
            zoom: false,
            peers: true,
            same_digit: true,
            digits_left: true,
            clock: true,
            motion: true,
            mark_mistakes: false,
        }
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

    /// The settings, and the file's text.
    fn read_settings(&self) -> Result<(Settings, String), String> {
        let path = self.settings_path();
        let content = match std::fs::read(&path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(Default::default());
            }
            content => content.map_err(|error| format!("{}: {error}", path.display()))?,
        };
        let text = decode::document(&content);
        toml::from_str(&text).map(|settings| (settings, text.to_string())).map_err(|error| {
            let line =
                1 + text.bytes().take(error.span().map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count();
            format!("{}, line {line}: {}", path.display(), error.message().trim_end())
        })
    }

    pub fn settings(&mut self) -> Settings {
        self.read_settings().map(|(settings, _)| settings).unwrap_or_else(|mistake| {
            self.report(&format!("{mistake}. The default settings are in use."));
            Settings::default()
        })
    }

    /// A file with a mistake in it is someone's work, so it is set aside and not overwritten.
    pub fn save_settings(&mut self, settings: Settings) -> io::Result<()> {
        // A link into someone's dotfiles stays a link.
        let path = self.settings_path().canonicalize().unwrap_or_else(|_| self.settings_path());
        let current = self.read_settings();
        if current.is_err() {
            let aside = set_aside(&path)?;
            self.report(&format!("The settings file with the mistake is kept as {}.", aside.display()));
        }
        let text = edited(&current.unwrap_or_default().1, settings).map_err(io::Error::other)?;
        write_atomically(&path, text.as_bytes())
    }
}

/// `text` with these values, and its comments and order as they were.
fn edited(text: &str, settings: Settings) -> anyhow::Result<String> {
    let (mut document, wanted): (DocumentMut, DocumentMut) = (text.parse()?, toml::to_string(&settings)?.parse()?);
    for (key, mut item) in wanted.into_table() {
        if let (Some(old), Some(new)) = (document.get(&key).and_then(Item::as_value), item.as_value_mut()) {
            *new.decor_mut() = old.decor().clone();
        }
        document[&key] = item;
    }
    Ok(document.to_string())
}
