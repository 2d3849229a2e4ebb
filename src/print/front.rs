//! A book's front matter: its title page, its contents, and how to play. Lengths are in points.

use super::flow::{self, Flow, LINE_PITCH, bold, set_middle};
use super::options::{FileType, PrintedPuzzle};
use super::plan::{self, Page, Plan};
use super::{grid, words};
use crate::board::Sudoku;
use crate::difficulty::Difficulty;
use crate::drawing::{Point, Rgba};
use crate::engine::Verdict;
use crate::prose::{capitalised, counted, list};
use crate::scene::font::Weight;
use crate::scene::{Scene, Text};

/// The title page and its back come before the contents.
const PAGES_BEFORE_THE_CONTENTS: usize = 2;
/// A title page names no more kinds of puzzle.
const MOST_KINDS_NAMED: usize = 6;
pub const EXAMPLE: &str = "1.4..4.1.3.44..2";
const EXAMPLE_IN_WORDS: &str = "This small example uses the digits 1 to 4. The top row lacks a 2 and a 3. The second \
    column has a 3 already, so the 2 goes there, and the 3 goes in the corner. Each digit that you find leads to another.";

/// `plan` has only the pages after them so far. They will be moved on by `offset`.
pub fn pages(plan: &Plan, offset: usize) -> Vec<Page> {
    let contents_length = contents(plan, 0, 0).len();
    let contents = contents(plan, PAGES_BEFORE_THE_CONTENTS + contents_length, offset);
    let mut pages = vec![Page::Bare(title_page(plan)), Page::Bare(Scene::default())];
    pages.extend(contents.into_iter().chain(how_to_play(plan)).map(Page::Words));
    plan::end_on_a_left_hand_page(&mut pages);
    pages
}

/// The name of each kind, and its puzzles.
fn by_kind<'a>(plan: &Plan<'a>) -> Vec<(String, Vec<&'a PrintedPuzzle>)> {
    let mut kinds: Vec<(String, Vec<_>)> = Vec::new();
    for &item in &plan.items {
        let name = words::kind(item);
        match kinds.iter_mut().find(|(own, _)| *own == name) {
            Some((_, items)) => items.push(item),
            None => kinds.push((name, vec![item])),
        }
    }
    kinds
}

fn difficulties(plan: &Plan) -> Vec<Difficulty> {
    let is_used = |&difficulty: &Difficulty| plan.items.iter().any(|item| item.difficulty() == Some(difficulty));
    Difficulty::ALL.into_iter().filter(is_used).collect()
}

fn title_page(plan: &Plan) -> Scene {
    let size = plan.area(0).size;
    let mut scene = Scene::default();
    let mut baseline = 0.14 * size.y;
    let mut set = |words: &str, type_size: f32, weight: Weight, gap_after: f32| {
        for line in flow::wrapped(words, size.x / type_size, weight) {
            baseline += LINE_PITCH * type_size;
            scene.text(set_middle(Text {
                weight,
                ..Text::new(line, Point::new(size.x / 2.0, baseline), type_size, Rgba::BLACK)
            }));
        }
        baseline += gap_after * size.y;
    };
    let title = plan.options.title.as_deref().unwrap_or("Sudoku");
    // A long title is set smaller, so that it keeps to a few lines.
    let title_size = (0.9 * size.x / (title.chars().count().max(1) as f32 * 8.0).sqrt()).clamp(9.0, size.x / 9.0);
    set(title, title_size, Weight::Bold, 0.03);
    let levels = match &Vec::from_iter(difficulties(plan).into_iter().map(words::level))[..] {
        [easiest, .., hardest] => format!(", from {easiest} to {hardest}"),
        [only] => format!(", all {only}"),
        [] => String::new(),
    };
    set(&(counted(plan.items.len(), "Sudoku puzzle") + &levels), size.x / 28.0, Weight::Regular, 0.01);
    let kinds = by_kind(plan);
    if kinds.len() <= MOST_KINDS_NAMED {
        set(&list(kinds.iter().map(|(name, _)| name.trim_end_matches(" Sudoku"))), size.x / 34.0, Weight::Regular, 0.0);
    }
    let side = 0.5 * size.x;
    let top = 0.9 * size.y - side;
    if let Some(first) = plan.items.first().filter(|_| baseline < top) {
        scene.place(ornament(first, side), Point::new((size.x - side) / 2.0, top), 1.0);
    }
    scene
}

/// The givens of a puzzle, without its other clues.
fn ornament(item: &PrintedPuzzle, side: f32) -> Scene {
    let seen = item.puzzle.seen_through(item.puzzle.fog());
    let map = seen.rules().iter().filter(|rule| rule.is_a_map()).cloned().collect();
    grid::draw(&plain(seen.with_rules(map)), None, side, FileType::Pdf)
}

fn plain(board: Sudoku) -> PrintedPuzzle {
    PrintedPuzzle { puzzle: board.into(), grade: None, solution: None, step: None }
}

/// `how_to_play` is the index of that page.
fn contents(plan: &Plan, how_to_play: usize, offset: usize) -> Vec<Scene> {
    let mut flow = Flow::new(plan.area(0).size);
    flow.chapter("Contents");
    flow.entry("How to play", "", how_to_play + 1);
    let opening = |(index, page): (usize, &Page)| match page {
        Page::Puzzles { items, opens_a_section: true } => Some((index, items.start)),
        _ => None,
    };
    let sections: Vec<_> = plan.pages.iter().enumerate().filter_map(opening).collect();
    let ends = sections.iter().skip(1).map(|&(_, first)| first).chain([plan.items.len()]);
    for (&(page, first), end) in sections.iter().zip(ends) {
        let item = plan.items[first];
        if first == 0 || plan.items[first - 1].difficulty() != item.difficulty() {
            flow.heading(&capitalised(item.difficulty().map_or("unrated", words::level)));
        }
        let [from, to] = [first, end - 1].map(|index| plan.number_of(index).unwrap_or_default());
        let numbers = if from == to { format!("no. {from}") } else { format!("nos. {from}–{to}") };
        flow.entry(&words::kind(item), &numbers, offset + page + 1);
    }
    if let Some(page) = plan.page_of_solution(0) {
        flow.gap(1.0);
        flow.entry("Solutions", "", offset + page + 1);
    }
    flow.pages
}

fn how_to_play(plan: &Plan) -> Vec<Scene> {
    let mut flow = Flow::new(plan.area(0).size);
    flow.chapter("How to play");
    flow.paragraph(&words::basic_rule(&plan.items));
    add_the_example(&mut flow);
    flow.paragraph(EXAMPLE_IN_WORDS);
    if plan.items.iter().all(|item| item.grade.is_some()) {
        flow.paragraph("Every puzzle in this book has exactly one solution. The solutions are at the back, with the printed digits in bold.");
    }
    for difficulty in difficulties(plan) {
        flow.heading(&capitalised(words::level(difficulty)));
        flow.paragraph(words::about_level(difficulty));
    }
    let variants = by_kind(plan).into_iter().map(|(name, items)| (name, words::rules_of_all(&items)));
    let variants: Vec<_> = variants.filter(|(_, rules)| !rules.is_empty()).collect();
    if !variants.is_empty() {
        flow.chapter("The variants");
        flow.paragraph("A variant has further rules, which are printed again under each puzzle. They give you more to go by, so a variant may start with few digits, or none.");
    }
    for (name, rules) in variants {
        flow.heading(&name);
        flow.paragraph(&rules);
    }
    flow.pages
}

fn add_the_example(flow: &mut Flow) {
    let example = plain(EXAMPLE.parse().expect("the example is a puzzle"));
    let verdict = Verdict::of(example.puzzle.stated());
    let side = 9.0 * flow.body;
    let gap = 5.0 * flow.body;
    let left = (flow.size.x - gap) / 2.0 - side;
    let mut block = Scene::default();
    block.place(grid::draw(&example, None, side, FileType::Pdf), Point::new(left, 0.0), 1.0);
    block.place(grid::draw(&example, verdict.solution(), side, FileType::Pdf), Point::new(left + side + gap, 0.0), 1.0);
    block.text(bold(Text::new("→", Point::new(flow.size.x, side) * 0.5, 2.0 * flow.body, Rgba::BLACK)).centred());
    flow.add(block, side);
    flow.gap(0.8);
}
