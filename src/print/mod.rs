//! Puzzles on paper. The [`plan`] says what goes on which page. A [`page`] is laid out as a scene, which is then
//! written as PDF, SVG or PNG.

mod flow;
mod front;
mod grid;
mod options;
mod page;
mod plan;
mod press;
mod room;
#[cfg(test)]
mod tests;
mod words;

use std::path::{Path, PathBuf};

pub use self::options::{FileType, MOST_A_PAGE, MOST_SOLUTIONS_A_PAGE, Paper, PrintOptions, PrintedPuzzle};
use self::plan::Plan;
pub use self::words::speaks_of_colours;
use crate::drawing::{Drawing, Point, Rgba};
use crate::scene::pixels::{self, Viewport};
use crate::scene::{font, pdf, png, svg};

/// Many viewers take no picture over 16,384 pixels high, and a page has about 1,100.
const MOST_PAGES_IN_AN_SVG: usize = 14;
const PNG_WIDTH: f32 = 1200.0;

/// Each file with its path. They are made one at a time, and numbered if there are several.
pub fn files<'a>(
    items: &'a [PrintedPuzzle],
    options: &'a PrintOptions,
    path: &'a Path,
) -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
    let plan = Plan::new(items, options);
    let pictures = items.len() * (1 + usize::from(options.solutions_per_page.is_some()));
    let pages = if options.file_type == FileType::Png { pictures } else { plan.pages.len() };
    let pages_a_file = match options.file_type {
        FileType::Svg if pages > MOST_PAGES_IN_AN_SVG => 1,
        FileType::Png => 1,
        FileType::Svg | FileType::Pdf => pages.max(1),
    };
    let count = pages.div_ceil(pages_a_file);
    (0..count).map(move |index| {
        let scenes = (index * pages_a_file..(index + 1) * pages_a_file).map(|number| plan.draw(number));
        let content = match options.file_type {
            FileType::Pdf => pdf::write(scenes, options.paper.size(), options.title.as_deref()),
            FileType::Svg => svg::write(scenes, options.paper.size()).into(),
            FileType::Png => cropped_picture(&plan, index),
        };
        (if count == 1 { path.into() } else { numbered(path, index + 1, count) }, content)
    })
}

fn cropped_picture(plan: &Plan, index: usize) -> Vec<u8> {
    let (scene, size) = plan.cropped(index);
    let scale = PNG_WIDTH / size.x;
    let viewport = Viewport {
        origin: Point::default(),
        scale: Point::new(scale, scale),
        width: PNG_WIDTH as u32,
        height: (size.y * scale) as u32,
    };
    png::encode(&pixels::render(&scene.items, viewport, Rgba::WHITE))
}

/// As `book-007.svg`, with enough zeros for the names to sort in order.
fn numbered(path: &Path, number: usize, count: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:0width$}.", width = count.to_string().len()));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// Whether some puzzle has clues that would be too small to read on these pages.
pub fn is_too_small(items: &[PrintedPuzzle], options: &PrintOptions) -> bool {
    let plan = Plan { items: Vec::new(), options, pages: Vec::new() };
    let side = plan.area(0).share(0, options.per_page).grid_side(0.0);
    let has_small_clues = |item: &PrintedPuzzle| {
        let has_clues = item.puzzle.drawings().iter().any(|drawing| drawing.text_on_it().is_some());
        let smallest_cell = if has_clues { grid::SMALLEST_CELL_WITH_A_CLUE } else { grid::SMALLEST_CELL };
        side < smallest_cell * item.puzzle.shape().size() as f32
    };
    options.file_type != FileType::Png && items.iter().any(has_small_clues)
}

impl FileType {
    /// A warning, if some character of the puzzle's words or drawings will not come out right.
    pub fn warning_for(self, item: &PrintedPuzzle) -> Option<String> {
        let labels = item.puzzle.metadata().drawings.iter().filter_map(Drawing::text_on_it).map(String::from);
        let mut texts = item
            .puzzle
            .metadata()
            .caption()
            .into_iter()
            .chain(item.puzzle.metadata().ruleset.as_deref().map(String::from))
            .chain(labels);
        texts.find_map(|text| self.warning_for_text(&text))
    }

    pub fn warning_for_text(self, text: &str) -> Option<String> {
        let lacking = font::first_lacking(text).filter(|_| self != Self::Svg)?;
        Some(format!(
            "`{lacking}` will not print properly, as the font covers only Latin, Greek and Cyrillic writing; an .svg shows it"
        ))
    }
}
