//! Where the guesses went.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use crate::board::Pos;
use crate::prose::thousands;
use crate::search::Study;
use crate::tui::theme::Theme;
use crate::tui::widgets::canvas::{Lines, span, wrapped};
use crate::tui::widgets::face::Face;

/// The same steps of heat, for a theme without colours.
const SHADES: [char; 4] = ['░', '▒', '▓', '█'];

const LEGEND_WIDTH: usize = 20;

/// The fewest guesses for each step of heat. Each has four times the guesses of the one before.
fn thresholds(study: &Study) -> [u64; 4] {
    let most = hottest(study).map_or(0, |pos| study.guesses_at(pos));
    [(most / 128).max(1), (most / 32).max(2), (most / 8).max(3), (most / 2).max(4)]
}

fn hottest(study: &Study) -> Option<Pos> {
    study
        .search()
        .board()
        .shape()
        .positions()
        .filter(|&pos| study.guesses_at(pos) > 0)
        .max_by_key(|&pos| study.guesses_at(pos))
}

fn heat_of(study: &Study, thresholds: [u64; 4], pos: Pos) -> Option<usize> {
    thresholds.iter().rposition(|&least| study.guesses_at(pos) >= least)
}

pub fn paint(face: &mut Face, study: &Study) {
    let thresholds = thresholds(study);
    for pos in face.shape.positions() {
        match heat_of(study, thresholds, pos) {
            Some(heat) if face.looks.has_colour() => face.at(pos).wash = *face.looks.heat[heat],
            Some(heat) => face.at(pos).badge = Some((SHADES[heat], *face.looks.note)),
            None => {}
        }
    }
}

fn swatch(heat: Option<usize>, theme: &Theme) -> Span<'static> {
    match heat {
        Some(heat) if theme.board.has_colour() => span("  ", theme.board.heat[heat]),
        Some(heat) => span(String::from_iter([SHADES[heat]; 2]), theme.text.base),
        None => span("· ", theme.text.muted),
    }
}

/// The legend, and a small map where there is room.
pub fn lines(study: &Study, cursor: Option<Pos>, theme: &Theme, size: Size) -> Lines {
    let shape = study.search().board().shape();
    let thresholds = thresholds(study);
    let legend = (0..thresholds.len()).rev().map(|heat| {
        Line::from(vec![
            swatch(Some(heat), theme),
            span(format!(" {} or more", thousands(thresholds[heat])), theme.text.muted),
        ])
    });
    let count = |pos| format!("{} in {pos}", thousands(study.guesses_at(pos)));
    let summary = match hottest(study) {
        Some(pos) => {
            let at_cursor = cursor.map(|cursor| format!("\nAt the cursor: {}.", count(cursor)));
            format!("Most guesses: {}.{}", count(pos), at_cursor.unwrap_or_default())
        }
        None => "Nothing has been guessed yet.".into(),
    };
    let mut lines = wrapped(&summary, size.width, theme.text.base);
    if usize::from(size.height) >= shape.size() && usize::from(size.width) >= 2 * shape.size() + LEGEND_WIDTH {
        let row = |(cells, key): (&[Pos], Line<'static>)| {
            Line::from_iter(
                cells
                    .iter()
                    .map(|&pos| swatch(heat_of(study, thresholds, pos), theme))
                    .chain([span("  ", theme.text.base)])
                    .chain(key),
            )
        };
        lines.splice(
            ..0,
            shape.cells().chunks(shape.size()).zip(legend.chain(std::iter::repeat(Line::default()))).map(row),
        );
    } else {
        lines.extend(legend);
    }
    lines
}
