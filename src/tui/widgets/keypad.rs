//! Rows of buttons for the mouse, drawn as keys.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, line, take_top};
use crate::tui::frame_info::ClickTarget;

/// Between two keys.
const GAP: u16 = 1;

/// The width of a key for a digit alone.
pub const BARE_KEY: u16 = 3;

pub struct PadKey {
    /// Its label, and under that anything more.
    pub lines: Vec<(String, Style)>,
    pub target: ClickTarget,
    pub is_on: bool,
}

pub struct Keypad {
    keys: Vec<PadKey>,
    columns: usize,
    key_width: u16,
    /// The empty lines between two rows.
    row_gap: usize,
}

impl Keypad {
    /// As many columns as fit in `width`, up to `most_columns`.
    pub fn new(keys: Vec<PadKey>, key_width: u16, most_columns: usize, width: u16) -> Self {
        let fitting = usize::from((width + GAP) / (key_width + GAP));
        Self { keys, columns: fitting.clamp(1, most_columns), key_width, row_gap: 1 }
    }

    /// Its rows touch if it would otherwise be higher than this.
    pub fn squeezed_into(self, height: usize) -> Self {
        Self { row_gap: usize::from(self.height() <= height), ..self }
    }

    /// With an empty line after it.
    pub fn height(&self) -> usize {
        self.keys.chunks(self.columns).map(|row| row[0].lines.len() + self.row_gap).sum::<usize>() + 1 - self.row_gap
    }

    /// Takes its room from the top of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: &mut Rect) {
        for row in self.keys.chunks(self.columns) {
            let room = take_top(area, row[0].lines.len());
            for (key, x) in row.iter().zip((room.x..).step_by(usize::from(self.key_width + GAP))) {
                draw_key(canvas, key, Rect { x, width: self.key_width, ..room }.intersection(room));
            }
            take_top(area, self.row_gap);
        }
        take_top(area, 1 - self.row_gap);
    }
}

/// A theme with no ground for a key gets brackets round its label, where they fit.
fn draw_key(canvas: &mut Canvas, key: &PadKey, place: Rect) {
    let ground = *canvas.theme.text.button;
    let width = usize::from(place.width);
    let inner_width = width.saturating_sub(2);
    let mut lines = Vec::new();
    for (text, style) in &key.lines {
        let has_brackets = ground.bg.is_none() && lines.is_empty() && text.len() <= inner_width;
        let text = if has_brackets { format!("[{text:^inner_width$}]") } else { format!("{text:^width$}") };
        let style = if key.is_on { canvas.theme.board.sample(canvas.theme.board.picked) } else { ground.patch(*style) };
        lines.push(line(text, style));
    }
    canvas.lines(place, lines);
    canvas.targets.push((place, key.target));
}
