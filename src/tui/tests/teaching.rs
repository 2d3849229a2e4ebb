//! Walking a hint, listing the steps, and practice.

use super::harness::Harness;
use crate::grid::{Candidate, Shape};
use crate::logic::Technique;
use crate::store::ThemeName;
use crate::testing::at;
use crate::tui::StartScreen;
use crate::tui::screens::Practice;
use crate::tui::theme::Theme;

/// A skyscraper is its first step.
const SKYSCRAPER: &str = "912346587674815..353892714686573..1..9716.3581.358967..816537..359.78.617.6.91835";

#[test]
fn a_chain_is_walked_link_by_link_with_its_lesson_one_key_away() {
    let mut harness = Harness::new(SKYSCRAPER);
    harness.resize(120, 40).press("i i i >").shows("1 of 5").shows("Suppose").shows("this link");
    harness.press(">").shows("has no other").shows("a Suppose");
    let is_lettered = |&pos: &_| {
        let place = harness.place_of(pos);
        assert!(!harness.cell(pos).contains(char::is_alphabetic), "a letter stands among the notes of {pos}");
        harness.screen[(place.right() - 1, place.y - 1)].symbol().contains(char::is_alphabetic)
    };
    assert_eq!(Shape::CLASSIC.positions().filter(is_lettered).count(), 2);
    harness.press("> > >").shows("Either").press("<").shows("4 of 5");
    harness.press(",").shows("Two parallel lines").press("i").shows("Crossed out");
}

#[test]
fn an_elimination_leaves_notes_to_show_for_it() {
    let mut harness = Harness::new(SKYSCRAPER);
    let noted = |harness: &Harness| {
        let game = harness.app.shared.current.game();
        game.empty_cells().filter(|&pos| !game.notes(pos).is_empty()).count()
    };
    assert!(noted(harness.press("i i i i").shows("Crossed out")) > 0);
    assert_eq!(noted(harness.press("u")), 0);
}

#[test]
fn a_new_technique_begins_with_a_worked_example_that_is_not_scored() {
    let mut harness = Harness::new("2-easy");
    harness
        .press("o {Practice} {Patterns_of_one_digit} Enter")
        .shows("Example: X-Wing")
        .press("1")
        .shows("only an example");
    let own = harness.press("Enter").shows("Next step: X-Wing").shows("Remove it from").text();
    assert_eq!(harness.press(",").shows("Example: X-Wing").press("Esc").text(), own);
    assert!(harness.store.attempts().is_empty());
}

#[test]
fn every_possible_step_is_listed_and_one_can_be_chosen() {
    let mut harness = Harness::new(SKYSCRAPER);
    harness.resize(120, 40).press("+").shows("steps here").shows("skyscraper").shows("kite");
    harness.press("End Enter").shows("Hint: ");
    assert!(!harness.says("Hint: skyscraper"));
}

#[test]
fn practice_judges_an_answer_keeps_the_score_and_goes_on() {
    let mut harness = Harness::at("2-easy", StartScreen::Practice(Technique::XWing));
    let answer = |harness: &mut Harness, Candidate { pos, digit }: Candidate| {
        harness.click_cell(pos).press(&digit.to_string());
    };
    let right = |harness: &Harness| harness.app.find::<Practice>().unwrap().exercise().unwrap().step.eliminations()[0];
    let first = right(&harness);
    answer(&mut harness, first);
    harness.shows("Right!").shows("1 of 1 right").press("Enter");

    let exercise = harness.app.find::<Practice>().unwrap().exercise().unwrap();
    let solution = crate::Verdict::of(&exercise.givens).solution().unwrap().clone();
    let truth = solution.filled().find(|&cell| exercise.position.has(cell)).unwrap();
    answer(&mut harness, truth);
    harness.shows("No:").shows("1 of 2 right");
    let second = right(&harness);
    answer(&mut harness, second);
    harness.shows("Right!").shows("1 of 2 right");
    assert_eq!(harness.store.attempts().len(), 2);
}

#[test]
fn a_win_names_its_techniques_and_hints_and_offers_practice() {
    let mut harness = Harness::new(SKYSCRAPER);
    harness
        .resize(120, 40)
        .press("i i i i =")
        .shows("Solved!")
        .shows("Hints: skyscraper at")
        .shows("it needs: skyscraper");
    harness.press("p").shows("Next step: skyscraper");
}

#[test]
fn practice_highlights_jumps_and_colours_as_a_game_does() {
    let mut harness = Harness::at("2-easy", StartScreen::Practice(Technique::XWing));
    let exercise = harness.app.find::<Practice>().unwrap().exercise().unwrap();
    let position = exercise.position.clone();
    let lit = exercise.step.eliminations()[0].digit;
    harness.press(&format!("/ {lit}")).shows(&format!("highlighting {lit}"));
    assert!(harness.store.attempts().is_empty(), "the digit was taken as an answer");

    let fits = |pos: &_| position.board().digit(*pos).is_none() && position.candidates(*pos).contains(lit);
    let first = Shape::CLASSIC.positions().skip(1).find(fits).unwrap();
    let colours = Theme::new(ThemeName::Terminal, None).board.colours;
    for (keys, pos, colour) in [("Tab ; 2 →", first, colours[1]), (": 9 9 ; 3 →", at(9, 9), colours[2])] {
        let corner = harness.press(keys).place_of(pos).as_position();
        assert_eq!(Some(harness.screen[corner].bg), colour.bg);
    }
    assert!(!harness.press("Esc").shows("Practice: X-Wing").says("highlighting"));
}
