//! The numbers or letters that a table has above its columns and beside its rows.

use crate::grid::Shape;

/// Letters count on from the digits, as in base 36.
const A: usize = 10;
const H: usize = A + 7;
const J: usize = A + 9;

/// Whether the texts count up as labels do: `1 2 3`, `0 1 2`, `c1 c2 c3` or `A B C`, with or without an `I`.
pub fn are_labels<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let follows = |pair: &[usize]| pair[1].checked_sub(pair[0]) == Some(1) || pair == [H, J];
    let Some(values) = texts.map(value).collect::<Option<Vec<usize>>>() else { return false };
    values.len() >= Shape::SMALLEST.size() && matches!(values[0], 0 | 1 | A) && values.windows(2).all(follows)
}

fn value(label: &str) -> Option<usize> {
    let label = label.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    // A spreadsheet may save 1 as `1.0`.
    let label = label.strip_suffix(".0").unwrap_or(label);
    if let Ok(number) = label.trim_start_matches(|c: char| c.is_alphabetic() || c == ' ').parse() {
        return Some(number);
    }
    let letter: char = label.parse().ok()?;
    Some(letter.to_digit(36)? as usize)
}

/// Whether the first row and the first column are both labels. No puzzle has that, since its first box would clash.
pub fn frame(rows: &[&[&str]]) -> bool {
    let [heading, first_row, ..] = rows else { return false };
    // Where spaces part the cells, the empty corner is not seen.
    let heading = match heading.split_first() {
        _ if heading.len() + 1 == first_row.len() => heading,
        Some((corner, labels)) if matches!(value(corner), None | Some(0)) => labels,
        _ => return false,
    };
    are_labels(heading.iter().copied().filter(|label| !label.is_empty()))
        && are_labels(rows[1..].iter().map(|row| row.first().copied().unwrap_or_default()))
}
