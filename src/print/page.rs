//! Where the puzzles and their words go on each page.

use super::grid;
use super::options::{PrintOptions, PrintedPuzzle};
use super::primitive::{BLACK, Grey, Point, Primitive};
use crate::prose::{capitalised, shortened, thousands};

const MARGIN: f32 = 42.0;
/// Between two puzzles.
const GUTTER: f32 = 26.0;
const SMALL_PRINT: Grey = 0.3;
/// How wide a character is at most in nearly all words, as a share of its size.
const CHARACTER_WIDTH: f32 = 0.56;
const LINE_PITCH: f32 = 1.3;
/// In characters. A longer line would have to shrink past reading.
const LONGEST_LINE: usize = 200;
/// A title's size is the shorter side of its puzzle's room over this, within the next two.
const TITLES_A_SIDE: f32 = 24.0;
const SMALLEST_TITLE: f32 = 10.0;
const LARGEST_TITLE: f32 = 17.0;
const SMALL_TO_TITLE: f32 = 0.72;
/// The gap between a grid and its rules, in lines.
const ABOVE_RULES: f32 = 0.3;
/// The rules in words take no more than this share of a puzzle's room.
const MOST_FOR_RULES: f32 = 0.3;
/// With more puzzles, a page has two columns.
const MOST_IN_ONE_COLUMN: usize = 2;

/// The pages of puzzles, and then any of solutions.
pub fn all(items: &[PrintedPuzzle], options: PrintOptions) -> impl Iterator<Item = Vec<Primitive>> {
    let page_count = items.len().div_ceil(options.per_page);
    let solution_page_count = if options.has_solutions { page_count } else { 0 };
    let puzzles = (0..page_count).map(move |index| page(items, index, false, options));
    let solutions = (0..solution_page_count).map(move |index| page(items, index, true, options));
    puzzles.chain(solutions)
}

fn page(items: &[PrintedPuzzle], index: usize, is_solved: bool, options: PrintOptions) -> Vec<Primitive> {
    let items_before = index * options.per_page;
    let own = items[items_before..].iter().take(options.per_page);
    // The grids on a page are of one size, so each leaves room for the longest rules.
    let any_share = PageShare::of(0, options);
    let rule_lines = own.clone().map(|item| any_share.rules(item, is_solved).len()).max().unwrap_or(0);
    let mut primitives = Vec::new();
    for (slot, item) in own.enumerate() {
        let number = (items.len() > 1).then_some(items_before + slot + 1);
        PageShare::of(slot, options).draw(item, number, is_solved, rule_lines, &mut primitives);
    }
    primitives
}

/// One puzzle's share of a page.
struct PageShare {
    corner: Point,
    size: Point,
}

impl PageShare {
    fn of(slot: usize, options: PrintOptions) -> Self {
        let columns = if options.per_page > MOST_IN_ONE_COLUMN { 2 } else { 1 };
        let rows = options.per_page.div_ceil(columns);
        let [paper_width, paper_height] = options.paper.size();
        let one_of = |count: usize, paper: f32| (paper - 2.0 * MARGIN + GUTTER) / count as f32 - GUTTER;
        let width = one_of(columns, paper_width);
        let height = one_of(rows, paper_height);
        let start = |index: usize, length: f32| MARGIN + index as f32 * (length + GUTTER);
        Self { corner: [start(slot % columns, width), start(slot / columns, height)], size: [width, height] }
    }

    fn title_size(&self) -> f32 {
        let [width, height] = self.size;
        (width.min(height) / TITLES_A_SIDE).clamp(SMALLEST_TITLE, LARGEST_TITLE)
    }

    fn small_size(&self) -> f32 {
        self.title_size() * SMALL_TO_TITLE
    }

    fn heading_height(&self) -> f32 {
        LINE_PITCH * (self.title_size() + self.small_size()) + self.small_size() / 2.0
    }

    fn rules(&self, item: &PrintedPuzzle, is_solved: bool) -> Vec<String> {
        if is_solved {
            return Vec::new();
        }
        let [width, height] = self.size;
        let line_width = width.min(height - self.heading_height()) * (1.0 - MOST_FOR_RULES / 2.0);
        let most_lines = MOST_FOR_RULES * height / (LINE_PITCH * self.small_size());
        rules_in_words(item, line_width / self.small_size(), most_lines as usize)
    }

    fn draw(
        &self,
        item: &PrintedPuzzle,
        number: Option<usize>,
        is_solved: bool,
        rule_lines: usize,
        primitives: &mut Vec<Primitive>,
    ) {
        let [width, height] = self.size;
        let title_size = self.title_size();
        let small_size = self.small_size();
        let heading_height = self.heading_height();
        let below_grid = |line: usize| LINE_PITCH * small_size * (line as f32 + ABOVE_RULES);
        let rules_height = if rule_lines == 0 { 0.0 } else { below_grid(rule_lines) };
        let side = width.min(height - heading_height - rules_height);
        let left = self.corner[0] + (width - side) / 2.0;
        let top = self.corner[1];

        let mut write = |text: String, baseline: f32, size: f32, is_bold: bool| {
            let text = shortened(&text, LONGEST_LINE);
            let largest_that_fits = side / (CHARACTER_WIDTH * text.chars().count().max(1) as f32);
            let grey = if is_bold { BLACK } else { SMALL_PRINT };
            primitives.push(Primitive::Text {
                start: [left, baseline],
                size: size.min(largest_that_fits),
                is_bold,
                grey,
                text,
            });
        };
        write(title(item, number), top + title_size, title_size, true);
        write(facts(item, is_solved), top + title_size + LINE_PITCH * small_size, small_size, false);
        for (line, index) in self.rules(item, is_solved).into_iter().zip(1..) {
            write(line, top + heading_height + side + below_grid(index), small_size, false);
        }
        let solution = item.solution.as_ref().filter(|_| is_solved);
        grid::draw(item, solution, [left, top + heading_height], side, primitives);
    }
}

fn title(item: &PrintedPuzzle, number: Option<usize>) -> String {
    let is_a_number = |words: &&str| words.strip_prefix("Puzzle ").is_some_and(|rest| rest.parse::<u64>().is_ok());
    let comment = item.metadata.comment.as_deref().filter(|words| !is_a_number(words));
    let own = item.metadata.title.as_deref().or(comment);
    match (number, own) {
        (Some(number), Some(own)) => format!("{number}. {own}"),
        (Some(number), None) => format!("Puzzle {number}"),
        (None, own) => own.unwrap_or("Sudoku").into(),
    }
}

fn facts(item: &PrintedPuzzle, is_solved: bool) -> String {
    if is_solved {
        return if item.solution.is_some() { "Solution" } else { "It does not have one solution" }.into();
    }
    if let Some((number, _)) = item.step {
        return format!("Step {} of the search. The givens are bold, and the guesses are grey.", thousands(number));
    }
    let level = item.level.map(|level| capitalised(level.name()));
    let kind = item.puzzle.variant().map(|rules| rules.name());
    let author = item.metadata.author.as_ref().map(|author| format!("by {author}"));
    [level, kind, author].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The setter's own if they fit, and otherwise ours. `width` is in characters' sizes.
fn rules_in_words(item: &PrintedPuzzle, width: f32, most_lines: usize) -> Vec<String> {
    let columns = (width / CHARACTER_WIDTH) as usize;
    let wrapped = |text: &str| textwrap::wrap(text, columns).into_iter().map(String::from).collect::<Vec<_>>();
    let on_one_line = |prose: &str| prose.split_whitespace().collect::<Vec<_>>().join(" ");
    let kinds = item.puzzle.variant().into_iter().flat_map(|rules| rules.kinds());
    let ours = kinds.map(|rule| rule.kind.about).collect::<Vec<_>>().join(" ");
    let theirs = item.metadata.ruleset.as_deref().map(|prose| wrapped(&on_one_line(prose)));
    let mut lines = theirs.filter(|lines| lines.len() <= most_lines).unwrap_or_else(|| wrapped(&ours));
    lines.retain(|line| !line.is_empty());
    lines
}
