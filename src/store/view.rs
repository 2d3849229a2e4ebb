//! The setting `view`, which says how the board is drawn, and its migration from `zoom` and `picture`.

use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item, RawString};

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardView {
    /// A picture if the puzzle has drawings, and otherwise text.
    Auto,
    Text,
    /// Text in a terminal that shows no images.
    Picture,
    /// Block digits in a terminal that shows no images, and otherwise a picture.
    Large,
    /// Block digits in every terminal.
    Blocks,
}

impl BoardView {
    pub const ALL: [Self; 5] = [Self::Auto, Self::Text, Self::Picture, Self::Large, Self::Blocks];

    pub fn wants_a_picture(self, has_drawings: bool) -> bool {
        match self {
            Self::Auto => has_drawings,
            Self::Picture | Self::Large => true,
            Self::Text | Self::Blocks => false,
        }
    }

    /// Wherever there is no picture.
    pub fn wants_block_digits(self) -> bool {
        matches!(self, Self::Large | Self::Blocks)
    }

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// Puts `view` in the place of `zoom` and `picture`, with their comments. A value that they could not have is left
/// alone, to be reported.
pub(super) fn migrated(mut document: DocumentMut) -> DocumentMut {
    let zoom = document.get("zoom").and_then(Item::as_bool);
    let picture =
        document.get("picture").and_then(Item::as_str).filter(|word| ["auto", "always", "never"].contains(word));
    let view = match (zoom, picture) {
        (None, None) => return document,
        (Some(true), Some("never")) => BoardView::Blocks,
        (Some(true), _) => BoardView::Large,
        (_, Some("never")) => BoardView::Text,
        (_, Some("always")) => BoardView::Picture,
        _ => BoardView::Auto,
    };
    let old_keys = [zoom.map(|_| "zoom"), picture.map(|_| "picture")];
    let comments: String = old_keys.into_iter().flatten().map(|key| remove(&mut document, key)).collect();
    if view != BoardView::Auto || !document.contains_key("view") {
        document["view"] = toml_edit::value(view.name());
    }
    if let Some(mut key) = document.key_mut("view") {
        let own_comments = text_of(key.leaf_decor().prefix()).to_string();
        key.leaf_decor_mut().set_prefix(own_comments + &comments);
    }
    document
}

/// Returns the comments that stood over and after the key, as whole lines.
fn remove(document: &mut DocumentMut, name: &str) -> String {
    let Some((key, Item::Value(value))) = document.remove_entry(name) else { return String::new() };
    let lines = text_of(key.leaf_decor().prefix()).lines().chain([text_of(value.decor().suffix())]);
    lines.map(str::trim).filter(|line| !line.is_empty()).map(|line| format!("{line}\n")).collect()
}

fn text_of(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(text: &str) -> String {
        migrated(text.parse().unwrap()).to_string()
    }

    #[test]
    fn every_pair_of_the_old_settings_has_its_view() {
        for (picture, plain, zoomed) in
            [("auto", "auto", "large"), ("always", "picture", "large"), ("never", "text", "blocks")]
        {
            for (zoom, view) in [(false, plain), (true, zoomed)] {
                assert_eq!(after(&format!("zoom = {zoom}\npicture = '{picture}'")), format!("view = \"{view}\"\n"));
            }
        }
    }

    #[test]
    fn comments_and_other_settings_are_kept() {
        let text = "# For the projector.\nzoom = true # from the back\nclock = false\n";
        assert_eq!(after(text), "clock = false\n# For the projector.\n# from the back\nview = \"large\"\n");
        assert_eq!(after("view = 'text'\nzoom = false\npicture = 3\n"), "view = 'text'\npicture = 3\n");
    }
}
