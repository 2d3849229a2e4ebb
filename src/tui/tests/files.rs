//! Saving, drafts, and the player's own files.

use ratatui::layout::Position;

use super::harness::Harness;
use crate::store::Store;
use crate::testing::{self, EASY, at, digit};
use crate::tui::frame_info::MouseAction;
use crate::tui::jobs::JobKey;
use crate::tui::message::Message;

#[test]
fn a_change_is_saved_within_a_second_and_a_failure_is_told() {
    let mut harness = Harness::new(EASY);
    std::fs::write(harness.home.path().join("games"), "in the way").unwrap();
    harness.press("2").wait(1000);
    harness.shows("Cannot save the game");
    std::fs::remove_file(harness.home.path().join("games")).unwrap();
    harness.press("→ 4").wait(1000);
    assert!(!harness.text().contains("cannot save"));
    assert_eq!(harness.store.unfinished()[0].saved.game.board(), harness.board());
}

#[test]
fn a_typed_puzzle_is_judged_kept_and_played() {
    let mut harness = Harness::new("3-medium");
    harness
        .press("o {Type_in_a_puzzle} 11")
        .shows("Row 1 has 1 twice")
        .press("Backspace Backspace")
        .press(&EASY[..40])
        .shows("several solutions");
    assert_eq!(harness.store.drafts()[0].puzzle.stated().to_string()[..40], EASY[..40]);
    harness.press(&EASY[40..]).shows("30 givens, and one solution").press("Enter");
    assert_eq!((harness.board().to_string(), harness.store.drafts()), (EASY.into(), Vec::new()));
}

#[test]
fn editing_another_puzzle_leaves_a_draft_alone() {
    let mut harness = Harness::new(EASY);
    harness.press("o {Type_in_a_puzzle} 123 Esc o {Edit_this_puzzle} 4 Enter");
    assert_eq!(
        harness.store.drafts().iter().map(|draft| draft.puzzle.stated().filled().count()).collect::<Vec<_>>(),
        [3]
    );
    assert_eq!(harness.press("o {Go_on_typing} x Esc").store.drafts(), []);
}

#[test]
fn writing_asks_before_it_overwrites() {
    let mut harness = Harness::new(EASY);
    let path = harness.home.path().join("p.su");
    std::fs::write(&path, "mine").unwrap();
    harness.press(&format!("w {} Enter", path.display())).shows("Overwrite").press("n");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "mine");
    harness.press(&format!("w {} Enter y", path.display()));
    assert_eq!(testing::board(&std::fs::read_to_string(&path).unwrap()).to_string(), EASY);
}

#[test]
fn a_puzzle_is_picked_out_of_a_file_and_the_game_before_it_resumes() {
    let mut harness = Harness::new(EASY);
    let path = harness.home.path().join("many.txt");
    std::fs::write(&path, [EASY, "\n"].concat().repeat(11) + testing::ENDLESS).unwrap();
    harness.press("2 o {Open_a_file}").send(Message::Paste(path.display().to_string()));
    harness.press("Enter").shows("12 puzzles").press("12 Enter").shows("many.txt #12");
    assert_eq!(harness.board().to_string(), testing::ENDLESS);
    harness.send(Message::Paste(EASY.into()));
    assert_eq!(harness.board().digit(at(1, 1)), Some(digit(2)));
}

#[test]
fn each_size_in_the_editor_keeps_its_own_draft() {
    let mut harness = Harness::new(EASY);
    harness.press("o {Type_in_a_puzzle} 123 Tab 4 Tab Tab Tab Tab ↓ 5 Esc");
    let mut givens: Vec<_> =
        harness.store.drafts().iter().map(|draft| draft.puzzle.stated().filled().count()).collect();
    givens.sort();
    assert_eq!(givens, [1, 4]);
}

#[test]
fn a_file_gets_the_format_that_its_name_promises() {
    let mut harness = Harness::new(EASY);
    for (name, start) in
        [("x.CSV", "0,0,0,0,8,9,1,0,0\n"), ("x.tsv", "0\t0\t"), ("x.json", "{"), ("x.jpg", "....891..\n")]
    {
        let path = harness.home.path().join(name);
        harness.press(&format!("w {} Enter", path.display()));
        let text = std::fs::read_to_string(path).unwrap();
        assert!(text.starts_with(start), "{name}");
        assert_eq!(testing::board(&text).to_string(), EASY);
    }
    harness.shows("For a picture");
}

#[test]
fn a_large_file_is_only_glimpsed_until_it_is_chosen_and_a_preview_that_is_left_is_cancelled() {
    let mut harness = Harness::new(EASY);
    let path = harness.home.path().join("many.txt");
    std::fs::write(&path, [EASY, "\n"].concat().repeat(5000)).unwrap();
    harness.press("o {Open_a_file}").send(Message::Paste(path.display().to_string()));
    harness.shows("the first of many").press("Enter").shows("5,000 puzzles");
    harness.stalled_jobs = vec![JobKey::Preview];
    assert_eq!(harness.press("Esc Esc Home Enter").running(), [JobKey::Preview]);
    assert!(harness.press("End").running().is_empty());
    assert_eq!(harness.press("Home").running(), [JobKey::Preview]);
    assert!(harness.press("Esc Esc").running().is_empty());
}

#[test]
fn a_puzzle_that_comes_as_keys_is_a_paste_and_is_never_typed_into_the_game() {
    let mut harness = Harness::new(EASY);
    harness.send(Message::Burst(testing::ENDLESS[1..].into()));
    assert_eq!(harness.shows("not a puzzle").board().to_string(), EASY);
    harness.send(Message::Burst("label 2026-12-25 max".into()));
    assert!(harness.shows("not a puzzle").app.shared.current.game().history().0.is_empty());
    harness.send(Message::Burst("2l4l7l6jjjjjjjjjjjjjjj".into()));
    assert!(harness.board().to_string().starts_with("2476"));
    harness
        .send(Message::Burst(format!("Monday's quiz\n{}", crate::Format::Su.write(&testing::board(testing::ENDLESS)))));
    assert_eq!(harness.board().to_string(), testing::ENDLESS);
    harness.press("o {Type_in_a_puzzle}").send(Message::Burst(EASY[..16].into()));
    harness.shows("6 givens so far");
}

#[test]
fn a_copy_is_called_done_only_when_that_is_sure() {
    let clipping = crate::tui::message::Clipping { text: EASY.into(), name: "The puzzle".into(), advice: "" };
    assert_eq!(clipping.notice(true), "The puzzle is copied.");
    assert!(!clipping.notice(false).contains("copied"));
}

#[test]
fn the_last_move_or_bookmark_is_saved_however_the_game_is_left() {
    for keys in ["q", "Ctrl-C", "Ctrl-Z", "o"] {
        let mut harness = Harness::new(EASY);
        harness.press("2").wait(1000).press("[").press(keys);
        assert!(Store::at(harness.home.path()).unfinished()[0].saved.game.bookmark.is_some(), "{keys}");
    }
    assert_eq!(Harness::new(EASY).press("[").wait(1000).store.unfinished().len(), 1);
}

#[test]
fn a_game_that_is_left_is_free_for_another_copy() {
    let mut harness = Harness::new(EASY);
    let left = harness.press("2").app.shared.current.saved.clone();
    harness.send(Message::Paste(testing::ENDLESS.into()));
    assert!(Store::at(harness.home.path()).open(left).is_worth_saving);
}

#[test]
fn nothing_after_a_quit_or_aimed_at_a_closed_screen_reaches_the_game() {
    let mut harness = Harness::new(EASY);
    harness.press("o").draw();
    harness.press("Esc").send(Message::Pointer(MouseAction::Left, Position::new(5, 9)));
    assert_eq!(harness.cursor(), at(1, 1));
    harness.send(Message::Burst("lq5l6l7j".into()));
    assert!(harness.press("4").app.shared.current.game().history().0.is_empty());
}

#[test]
fn the_editor_says_how_to_mend_a_draft() {
    let edit = |name| {
        let mut harness = Harness::new(name);
        harness.resize(120, 40).press("o {Edit_this_puzzle}");
        harness
    };
    edit("several").shows("solutions, which differ").shows("settle it");
    edit("unsolvable").shows("lit givens cannot all be");
    let mut harness = edit("2-easy");
    harness.shows("It is easy, rated 1.2").press("= 1").shows("lacks 1 given");
}

#[test]
fn json_keeps_the_title() {
    let mut harness = Harness::new("3-medium");
    harness.send(Message::Paste("Title: Lunch\n1..4\n..1.\n.3..\n4..3".into()));
    let folder = harness.home.path().to_owned();
    harness.press(&format!("w {} Enter", folder.join("p.json").display()));
    assert!(std::fs::read_to_string(folder.join("p.json")).unwrap().contains("Lunch"));
}

#[test]
fn own_moves_stay_in_reach_when_the_solver_finishes_and_the_next_puzzle_begins() {
    let mut harness = Harness::new(EASY);
    let own = harness.press("2").board();
    harness.press("n Enter Enter Enter").shows("Your own moves");
    assert_ne!(harness.board().to_string()[1..], EASY[1..]);
    assert!(harness.store.unfinished().iter().any(|unfinished| unfinished.saved.game.board() == own));
}
