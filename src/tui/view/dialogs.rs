//! Help and settings.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::canvas::{Canvas, line, span};
use super::picker::option;
use crate::tui::app::{App, Setting};
use crate::tui::keymap::{BINDINGS, Context};

const KEY_WIDTH: usize = 20;

/// The keys of the mode in use come first.
pub fn help(canvas: &mut Canvas, app: &App, scroll: usize, body: Rect) {
    let (theme, (puzzle, symbols)) = (canvas.theme, app.puzzle());
    let entry = |keys: String, help: &str| {
        Line::from(vec![span(format!("{keys:>KEY_WIDTH$}  "), theme.accent), span(help, theme.base)])
    };
    let mut contexts = Context::ALL;
    contexts.sort_by_key(|&context| (context != app.mode_context(), context != Context::Everywhere));
    let mut lines = Vec::new();
    for context in contexts {
        lines.extend([Line::default(), line(format!("{:KEY_WIDTH$}  {}", "", context.heading()), theme.given)]);
        if matches!(context, Context::Game | Context::Editor) {
            lines.push(entry(symbols.range(puzzle.shape()), "Enter a value"));
        }
        lines.extend(
            BINDINGS
                .iter()
                .filter(|binding| binding.context == context)
                .map(|binding| entry(binding.key_names().join(" "), binding.help)),
        );
        if context == Context::Search {
            let samples = [
                ("given", theme.given),
                ("entry", theme.entry),
                ("guess", theme.guess),
                ("forced", theme.forced),
                ("to exploit", theme.pending),
                ("clash", theme.clash),
            ];
            let samples = samples.into_iter().flat_map(|(name, style)| [span("  ", theme.base), span(name, style)]);
            lines.push([span(format!("{:>KEY_WIDTH$}", "Digits:"), theme.muted)].into_iter().chain(samples).collect());
        }
    }
    canvas.scrolled(body.inner(Margin::new(body.width.saturating_sub(76) / 2, 0)), lines, scroll, "↓");
}

/// It leaves the grid in view where it can, so that a change shows at once.
pub fn settings(canvas: &mut Canvas, app: &App, selected: usize, body: Rect) {
    let (width, height) = (body.width.min(42), Setting::ALL.len() as u16 + 2);
    let area =
        Rect::new(body.right() - width - (body.width - width).min(1), body.y + 2, width, height).intersection(body);
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(canvas.theme.frame)
        .title(span(" Settings ", canvas.theme.accent));
    let inner = block.inner(area);
    Clear.render(area, canvas.buffer);
    block.style(canvas.theme.base).render(area, canvas.buffer);
    for ((index, setting), place) in Setting::ALL.into_iter().enumerate().zip(inner.rows()) {
        let label = match setting {
            Setting::Theme => "Theme",
            Setting::Zoom => "Zoom",
            Setting::Peers => "Mark the row, column and box",
            Setting::SameDigit => "Mark the same digit",
            Setting::DigitsLeft => "Count the digits left",
            Setting::Clock => "Show the clock",
        };
        let value = match setting.switch(&mut { app.settings }) {
            Some(is_on) => if *is_on { "on" } else { "off" }.into(),
            None => format!("{:?}", app.theme()).to_lowercase(),
        };
        option(canvas, place, index, index == selected, label, &value);
    }
}
