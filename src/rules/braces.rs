//! Text in braces, which holds a definition or a sentence. Nothing within them ends a rule or starts a comment.

/// Each character, with how many braces are open before it.
fn with_depths(text: &str) -> impl Iterator<Item = (usize, char, usize)> {
    text.char_indices().scan(0usize, |depth, (at, symbol)| {
        let before = *depth;
        *depth = (before + usize::from(symbol == '{')).saturating_sub(usize::from(symbol == '}'));
        Some((at, symbol, before))
    })
}

/// As `str::split`, but not within braces.
pub fn split(text: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let first = text.find(separator);
        let end = match first {
            Some(first) if text[..first].contains('{') => {
                with_depths(text).find(|&(_, symbol, depth)| symbol == separator && depth == 0).map(|(at, ..)| at)
            }
            _ => first,
        };
        rest = end.map(|end| &text[end + separator.len_utf8()..]);
        Some(&text[..end.unwrap_or(text.len())])
    })
}

/// What stands before the first braces, within them, and after them. `None` if they are not closed.
pub fn first_pair(text: &str) -> Option<[&str; 3]> {
    let start = text.find('{')?;
    let (length, ..) = with_depths(&text[start..]).find(|&(_, symbol, depth)| symbol == '}' && depth == 1)?;
    Some([&text[..start], &text[start + 1..start + length], &text[start + length + 1..]])
}

pub fn first_unpaired(text: &str) -> Option<usize> {
    let unopened = with_depths(text).find(|&(_, symbol, depth)| symbol == '}' && depth == 0);
    let last_opened = with_depths(text).filter(|&(_, symbol, depth)| symbol == '{' && depth == 0).last();
    unopened.or(last_opened.filter(|&(at, ..)| first_pair(&text[at..]).is_none())).map(|(at, ..)| at)
}
