//! Puzzles on paper. A [`page`] is laid out as plain shapes, which [`pdf`] or [`svg`] writes.

mod grid;
mod options;
mod page;
mod pdf;
mod primitive;
mod svg;

pub use self::options::{FileType, MOST_A_PAGE, Paper, PrintOptions, PrintedPuzzle};

pub fn document(items: &[PrintedPuzzle], options: PrintOptions) -> Vec<u8> {
    let pages = page::all(items, options);
    match options.file_type {
        FileType::Pdf => pdf::write(pages, options.paper.size()),
        FileType::Svg => svg::write(pages, options.paper.size()).into(),
    }
}

impl FileType {
    /// Whether it can show every character of the text.
    pub fn can_show(self, text: &str) -> bool {
        self == Self::Svg || pdf::can_show(text)
    }
}
