//! Zoom's large symbols, built from half blocks.

use ratatui::layout::Size;

const GLYPHS: &str = include_str!("../../../assets/glyphs.txt");

/// The largest drawing of `symbol` that fits in a cell with a margin at each side, as lines of characters.
pub fn lines(symbol: char, cell: Size) -> Option<Vec<String>> {
    let fits = |rows: &Vec<&str>| rows[0].len() + 2 <= cell.width.into() && rows.len() <= 2 * usize::from(cell.height);
    let drawings = GLYPHS.lines().filter_map(|line| line.strip_prefix(symbol)?.strip_prefix(' '));
    let rows = drawings.map(|drawing| drawing.split(' ').collect()).find(fits)?;
    let top = (2 * usize::from(cell.height) - rows.len()) / 2;
    let is_inked = |x: usize, y: usize| {
        let row = y.checked_sub(top).and_then(|y| rows.get(y));
        row.is_some_and(|row| row.as_bytes()[x] == b'#')
    };
    let block = |x, line: usize| match (is_inked(x, 2 * line), is_inked(x, 2 * line + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    Some((0..cell.height.into()).map(|line| (0..rows[0].len()).map(|x| block(x, line)).collect()).collect())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_symbol_has_a_drawing_of_its_own() {
        let symbols: Vec<_> = ('0'..='9').chain('A'..='Y').collect();
        let drawings: HashSet<_> = symbols.iter().map(|&symbol| lines(symbol, Size::new(5, 3)).unwrap()).collect();
        assert_eq!(drawings.len(), symbols.len());
        assert_eq!(lines('4', Size::new(5, 3)).unwrap(), ["█ █", "▀▀█", "  ▀"]);
    }
}
