//! Letters in the place of symbols that are too wide for the grid, such as emoji, so that no two of them look alike.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::drawing::{Drawing, Figure};
use crate::order::OrderBy;

/// None of them passes for a digit or a Latin letter.
const LETTERS: &str = "αβγδζηθλμξπστφψωΓΔΘΛΞΠΣΦΨΩ";

fn graphemes(text: &str) -> Vec<String> {
    Span::raw(text).styled_graphemes(Style::new()).map(|grapheme| grapheme.symbol.into()).collect()
}

fn is_too_wide(symbol: &str) -> bool {
    Span::raw(symbol.trim_end_matches('\u{fe0f}')).width() > 1
}

/// Rewrites the drawings that are `shown`, and returns the letters that they have now. The letters go by `all` the
/// puzzle's drawings, so that they stay the same as the fog lifts.
pub fn replace(all: &[Drawing], shown: &mut [Drawing]) -> Vec<(char, String)> {
    let mut symbols: Vec<String> = Vec::new();
    for symbol in all.iter().filter_map(Drawing::text_on_it).filter(|text| !text.is_ascii()).flat_map(graphemes) {
        if symbols.len() < LETTERS.chars().count() && is_too_wide(&symbol) && !symbols.contains(&symbol) {
            symbols.push(symbol);
        }
    }
    // A longer symbol may begin with a shorter one.
    let mut letters: Vec<_> = LETTERS.chars().zip(symbols).collect();
    letters.order_by(|(_, symbol)| std::cmp::Reverse(symbol.len()));
    letters.retain(|(letter, symbol)| {
        let mut is_used = false;
        for drawing in &mut *shown {
            if let Figure::Text { text, .. } | Figure::Cage { label: text, .. } = &mut drawing.figure
                && text.contains(symbol)
            {
                *text = text.replace(symbol, &letter.to_string());
                is_used = true;
            }
        }
        is_used
    });
    letters.order();
    letters
}
