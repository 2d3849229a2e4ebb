use super::plan::{Page, Plan};
use super::*;
use crate::cancel::Cancel;
use crate::engine::Verdict;
use crate::grid::Symbols;
use crate::puzzle::{Metadata, Puzzle};
use crate::scene::Item;
use crate::{bundled, logic};

fn printed(name: &str) -> PrintedPuzzle {
    let board = bundled::named(name).unwrap().puzzle();
    let solution = Verdict::of(&board).only_solution().cloned();
    let grade = solution.as_ref().map(|_| logic::grade(&board, &Cancel::default()).unwrap());
    PrintedPuzzle { puzzle: board.into(), grade, solution, step: None }
}

fn book() -> PrintOptions {
    let page = PrintOptions::one_page(FileType::Pdf);
    PrintOptions { paper: Paper::SixByNine, solutions_per_page: Some(20), is_a_book: true, has_colour: false, ..page }
}

fn texts(plan: &Plan, page: usize) -> Vec<String> {
    let text = |item| if let Item::Text(text) = item { Some(text.text) } else { None };
    plan.draw(page).items.into_iter().filter_map(text).collect()
}

#[test]
fn a_book_climbs_from_the_easiest_and_its_contents_lead_to_each_section() {
    let items = ["4-hard", "killer", "2-easy", "several", "3-medium"].map(printed);
    let options = book();
    let plan = Plan::new(&items, &options);
    assert!(plan.pages.len().is_multiple_of(2));
    assert!(plan.items[..4].is_sorted_by_key(|item| item.grade.unwrap().level));
    let contents = texts(&plan, 2);
    for (index, page) in plan.pages.iter().enumerate() {
        if let Page::Puzzles { items, .. } = page {
            let entry = contents.iter().position(|text| *text == format!("no. {}", items.end)).unwrap();
            assert_eq!(contents[entry + 1], (index + 1).to_string());
            assert!(texts(&plan, index).contains(&format!("Puzzle {}", items.end)));
        }
    }
}

#[test]
fn every_page_is_what_a_print_shop_takes() {
    let items: Vec<_> = bundled::VARIANTS.iter().map(|board| board.name).chain(["several"]).map(printed).collect();
    for (paper, per_page) in [(Paper::A5, 6), (Paper::SixByNine, 1), (Paper::EightByTen, 2)] {
        let options = PrintOptions { paper, per_page, title: Some("A long title ".repeat(30)), ..book() };
        let plan = Plan::new(&items, &options);
        for mut item in (0..plan.pages.len()).flat_map(|page| plan.draw(page).items) {
            let [corner, far_corner] = item.bounds();
            assert!(corner.x.min(corner.y) > 18.0 && far_corner.x < paper.size().x - 18.0, "{item:?}");
            assert!(item.colour_mut().alpha == u8::MAX && item.colour_mut().is_grey());
            match item {
                Item::Text(text) => assert!((6.99..99.0).contains(&text.size), "{text:?}"),
                Item::Stroke { width, .. } => assert!(width >= 0.749),
                Item::Fill { .. } => {}
            }
        }
    }
}

#[test]
fn long_rules_are_never_cut_even_without_spaces() {
    for words in ["Rules go on. ".repeat(380), "z".repeat(4000)] {
        let mut metadata = Metadata::default();
        metadata.set_ruleset(&words);
        let puzzle = Puzzle::new(printed("2-easy").puzzle.into_stated(), Symbols::Standard, metadata);
        let items = [PrintedPuzzle { puzzle, grade: None, solution: None, step: None }];
        let options = PrintOptions { paper: Paper::A5, per_page: 4, ..PrintOptions::one_page(FileType::Pdf) };
        let plan = Plan::new(&items, &options);
        let all: String = (0..plan.pages.len()).flat_map(|page| texts(&plan, page)).collect();
        let letter = words.chars().next().unwrap();
        assert_eq!(all.matches(letter).count(), words.matches(letter).count());
    }
}

#[test]
fn the_example_has_one_solution() {
    let solution = Verdict::of(&front::EXAMPLE.parse().unwrap()).only_solution().map(ToString::to_string);
    assert!(solution.unwrap().starts_with("1243"));
}
