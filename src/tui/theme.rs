//! The styles of everything on screen, from the files in `assets/themes`.

use std::ops::Deref;
use std::sync::OnceLock;

use ratatui::style::{Color, Modifier, Style};
use serde::Deserialize;

use super::terminal_colours::{nearest_grey, nearest_in_the_palette, rgb_of};
use crate::drawing::Rgba;
use crate::game::Colour;
use crate::scene::Palette;
use crate::search::{Action, Step};
use crate::store::ThemeName;

/// `assets/themes/terminal.toml` explains the keys.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub text: TextStyles,
    pub board: BoardStyles,
}

/// Everything outside the grid's frame.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TextStyles {
    pub base: ThemeStyle,
    pub strong: ThemeStyle,
    pub muted: ThemeStyle,
    pub rule: ThemeStyle,
    pub accent: ThemeStyle,
    pub good: ThemeStyle,
    pub bad: ThemeStyle,
    pub chart: ThemeStyle,
    pub button: ThemeStyle,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardStyles {
    #[serde(skip)]
    background: Option<Background>,
    pub base: ThemeStyle,
    pub wall: ThemeStyle,
    pub rule: ThemeStyle,
    pub stripe: ThemeStyle,
    pub cage: ThemeStyle,
    pub sum: ThemeStyle,
    pub shade: ThemeStyle,
    pub tube: ThemeStyle,
    pub bulb: ThemeStyle,
    pub line: ThemeStyle,
    pub dot: ThemeStyle,
    pub given: ThemeStyle,
    pub entry: ThemeStyle,
    pub empty: ThemeStyle,
    pub note: ThemeStyle,
    pub guess: ThemeStyle,
    pub forced: ThemeStyle,
    pub pending: ThemeStyle,
    pub clash: ThemeStyle,
    pub won: ThemeStyle,
    pub peer: ThemeStyle,
    pub same: ThemeStyle,
    pub named: ThemeStyle,
    pub picked: ThemeStyle,
    pub selected: ThemeStyle,
    pub colours: [ThemeStyle; Colour::COUNT],
    /// A shape for each of those colours, in a theme that cannot count on hues.
    colour_shapes: Option<[char; Colour::COUNT]>,
    pub cursor: ThemeStyle,
    pub step: ThemeStyle,
    pub failed_step: ThemeStyle,
    pub glow: [ThemeStyle; 2],
    pub pattern: ThemeStyle,
    pub counterpart: ThemeStyle,
    pub eliminated: ThemeStyle,
    pub placed: ThemeStyle,
    pub heat: [ThemeStyle; 4],
}

impl BoardStyles {
    pub fn has_colour(&self) -> bool {
        self.entry.fg.is_some()
    }

    /// The look of the cell that a step of the search has changed.
    pub fn of_a_step(&self, step: Step) -> ThemeStyle {
        if step.rejected || step.action == Action::Backtrack { self.failed_step } else { self.step }
    }

    pub fn shape_for(&self, colour: Colour) -> Option<char> {
        self.colour_shapes.map(|shapes| shapes[colour.index()])
    }

    /// How a drawing's colours come out on this board. A ground that is not known is taken to be dark.
    pub fn palette(&self) -> Palette {
        const DARK: Rgba = Rgba::grey(0x1c);
        const LIGHT: Rgba = Rgba::grey(0xe4);
        let reported = self.background.map(|background| Rgba::opaque(background.rgb));
        let ground = self.base.bg.and_then(rgb_of).or(reported).unwrap_or(DARK);
        Palette { ground, ink: if ground.is_light() { DARK } else { LIGHT }, has_colour: self.has_colour() }
    }

    /// The nearest colour that the terminal takes.
    pub fn for_the_terminal(&self, colour: Rgba) -> Color {
        let [red, green, blue] = colour.over(self.palette().ground).rgb;
        let has_true_colour = self.background.is_some_and(|background| background.has_true_colour);
        if has_true_colour { Color::Rgb(red, green, blue) } else { nearest_in_the_palette([red, green, blue]) }
    }

    /// A look of the board, for a legend outside it.
    pub fn sample(&self, style: ThemeStyle) -> Style {
        self.base.patch(style)
    }
}

/// The terminal's own background, as it reported it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Background {
    pub rgb: [u8; 3],
    /// Whether the terminal takes any colour, and not only those of its palette.
    pub has_true_colour: bool,
}

/// How far the stripes, and the tint of the cursor's units, lie from the background, in steps of 0 to 255. The eye
/// needs more on a dark one.
const DARK_SHIFTS: [i16; 2] = [7, 22];
const LIGHT_SHIFTS: [i16; 2] = [-8, -23];

impl Background {
    fn is_light(self) -> bool {
        Rgba::opaque(self.rgb).is_light()
    }

    fn shifted(self, shift: i16) -> Color {
        let shifted = |level: u8| (i16::from(level) + shift).clamp(0, 255) as u8;
        if self.has_true_colour {
            let [red, green, blue] = self.rgb.map(shifted);
            return Color::Rgb(red, green, blue);
        }
        nearest_grey(shifted(Rgba::opaque(self.rgb).brightness()))
    }
}

macro_rules! bundled {
    ($name:literal) => {{
        static PARSED: OnceLock<Theme> = OnceLock::new();
        let text = include_str!(concat!("../../assets/themes/", $name, ".toml"));
        *PARSED.get_or_init(|| toml_edit::de::from_str(text).expect("a test parses every bundled theme"))
    }};
}

impl Theme {
    pub fn new(name: ThemeName, background: Option<Background>) -> Self {
        let mut theme = match (name, background) {
            (ThemeName::Terminal, None) => bundled!("terminal"),
            (ThemeName::Terminal, Some(light)) if light.is_light() => bundled!("terminal-light").on(light),
            (ThemeName::Terminal, Some(dark)) => Self::new(name, None).on(dark),
            (ThemeName::Night, _) => bundled!("night"),
            (ThemeName::Paper, _) => bundled!("paper"),
            (ThemeName::Colourblind, _) => bundled!("colourblind"),
            (ThemeName::Mono, _) => bundled!("mono"),
        };
        theme.board.background = background;
        theme
    }

    fn on(mut self, background: Background) -> Self {
        self.board.base = self.text.base;
        let shifts = if background.is_light() { LIGHT_SHIFTS } else { DARK_SHIFTS };
        let [stripe, tint] = shifts.map(|shift| ThemeStyle(Style::new().bg(background.shifted(shift))));
        self.board.stripe = stripe;
        self.board.peer = tint;
        self.text.button = tint;
        self
    }
}

/// A style as a theme writes it: `bold red on 236`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct ThemeStyle(Style);

impl TryFrom<String> for ThemeStyle {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let colour = |word: &str| word.parse::<Color>().map_err(|_| format!("`{word}` is not a colour"));
        let mut style = Style::new();
        let mut words = text.split_whitespace();
        while let Some(word) = words.next() {
            style = match word {
                // Terminals disagree on what is both bold and dim.
                "bold" => style.add_modifier(Modifier::BOLD).remove_modifier(Modifier::DIM),
                "dim" => style.add_modifier(Modifier::DIM),
                "undim" => style.remove_modifier(Modifier::DIM),
                "italic" => style.add_modifier(Modifier::ITALIC),
                "underline" => style.add_modifier(Modifier::UNDERLINED),
                "strike" => style.add_modifier(Modifier::CROSSED_OUT),
                "reverse" => style.add_modifier(Modifier::REVERSED),
                "on" => style.bg(colour(words.next().unwrap_or_default())?),
                _ => style.fg(colour(word)?),
            };
        }
        Ok(Self(style))
    }
}

impl ThemeStyle {
    pub fn struck(self) -> Self {
        Self(self.0.add_modifier(Modifier::CROSSED_OUT))
    }
}

impl Deref for ThemeStyle {
    type Target = Style;
    fn deref(&self) -> &Style {
        &self.0
    }
}

impl From<ThemeStyle> for Style {
    fn from(style: ThemeStyle) -> Self {
        style.0
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn on(rgb: [u8; 3], has_true_colour: bool) -> BoardStyles {
        Theme::new(ThemeName::Terminal, Some(Background { rgb, has_true_colour })).board
    }

    #[test]
    fn in_every_theme_the_kinds_of_digit_differ_without_colour() {
        let named = ThemeName::ALL.map(|name| Theme::new(name, None).board);
        for board in named.into_iter().chain([on([255; 3], false)]) {
            let styles = [board.given, board.entry, board.guess, board.clash].map(|style| style.add_modifier);
            assert_eq!(HashSet::from(styles).len(), styles.len());
            assert_ne!(board.guess.add_modifier, board.forced.add_modifier);
        }
    }

    #[test]
    fn the_default_tint_lies_near_the_terminals_own_background() {
        assert_eq!(on([40, 42, 54], true).peer.bg, Some(Color::Rgb(62, 64, 76)));
        assert_eq!(on([0; 3], false).peer.bg, Some(Color::Indexed(233)));
        assert_eq!(on([255; 3], false).stripe.bg, Some(Color::Indexed(255)));
        assert_eq!(on([255; 3], false).peer.bg, Some(Color::Indexed(254)));
        assert_eq!(on([255; 3], false).base.bg, None);
    }
}
