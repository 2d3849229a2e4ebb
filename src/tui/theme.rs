//! The styles of everything on screen, from the files in `assets/themes`.

use std::ops::Deref;
use std::sync::OnceLock;

use ratatui::style::{Color, Modifier, Style};
use serde::Deserialize;

use crate::store::ThemeName;

/// `assets/themes/terminal.toml` explains the keys.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub base: Look,
    pub muted: Look,
    pub accent: Look,
    pub good: Look,
    pub bad: Look,
    pub frame: Look,
    pub given: Look,
    pub entry: Look,
    pub empty: Look,
    pub note: Look,
    pub guess: Look,
    pub forced: Look,
    pub pending: Look,
    pub clash: Look,
    pub peer: Look,
    pub peer_mark: Look,
    pub same: Look,
    pub named: Look,
    pub current: Look,
    pub pattern: Look,
    pub counterpart: Look,
    pub eliminated: Look,
    pub placed: Look,
    pub heat: [Look; 4],
}

impl Theme {
    pub fn named(name: ThemeName) -> &'static Self {
        static PARSED: [OnceLock<Theme>; ThemeName::ALL.len()] = [const { OnceLock::new() }; _];
        let text = match name {
            ThemeName::Terminal => include_str!("../../assets/themes/terminal.toml"),
            ThemeName::Night => include_str!("../../assets/themes/night.toml"),
            ThemeName::Paper => include_str!("../../assets/themes/paper.toml"),
            ThemeName::Colourblind => include_str!("../../assets/themes/colourblind.toml"),
            ThemeName::Mono => include_str!("../../assets/themes/mono.toml"),
        };
        PARSED[name as usize].get_or_init(|| toml::from_str(text).expect("a test parses every bundled theme"))
    }
}

/// A style as a theme writes it: `bold red on 236`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Look(Style);

impl TryFrom<String> for Look {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let colour = |word: &str| word.parse::<Color>().map_err(|_| format!("`{word}` is not a colour"));
        let (mut style, mut words) = (Style::new(), text.split_whitespace());
        while let Some(word) = words.next() {
            style = match word {
                "bold" => style.add_modifier(Modifier::BOLD),
                "dim" => style.add_modifier(Modifier::DIM),
                "italic" => style.add_modifier(Modifier::ITALIC),
                "underline" => style.add_modifier(Modifier::UNDERLINED),
                "strike" => style.add_modifier(Modifier::CROSSED_OUT),
                "reverse" => style.add_modifier(Modifier::REVERSED),
                "on" => style.bg(colour(words.next().unwrap_or_default())?),
                _ => style.fg(colour(word)?),
            };
        }
        // Laid over something dim, a style that is not dim itself should stand out.
        Ok(Self(if style.add_modifier.contains(Modifier::DIM) || text.is_empty() {
            style
        } else {
            style.remove_modifier(Modifier::DIM)
        }))
    }
}

impl Deref for Look {
    type Target = Style;
    fn deref(&self) -> &Style {
        &self.0
    }
}

impl From<Look> for Style {
    fn from(look: Look) -> Self {
        look.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_every_theme_the_kinds_of_digit_differ_without_colour() {
        for theme in ThemeName::ALL.map(Theme::named) {
            let looks = [theme.given, theme.entry, theme.guess, theme.clash].map(|look| look.add_modifier);
            assert_eq!(looks.iter().collect::<std::collections::HashSet<_>>().len(), looks.len());
            assert_ne!(theme.guess.add_modifier, theme.forced.add_modifier);
        }
    }
}
