//! Saving, drafts, and the player's own files.

use super::harness::Harness;
use crate::testing::{self, EASY, at, digit};
use crate::tui::message::Message;

#[test]
fn a_change_is_saved_within_a_second_and_a_failure_is_told() {
    let mut harness = Harness::new(EASY);
    std::fs::write(harness.home.path().join("games"), "in the way").unwrap();
    harness.press("2").wait(1000);
    harness.shows("Cannot save");
    std::fs::remove_file(harness.home.path().join("games")).unwrap();
    harness.press("→ 4").wait(1000);
    assert!(!harness.text().contains("cannot save"));
    assert_eq!(harness.store.unfinished()[0].saved.game.board(), harness.board());
}

#[test]
fn a_typed_puzzle_is_judged_kept_and_played() {
    let mut harness = Harness::new("3-medium");
    harness
        .press("o End ↑ ↑ Enter 11")
        .shows("Row 1 has 1 twice")
        .press("Backspace Backspace")
        .press(&EASY[..40])
        .shows("several solutions");
    assert_eq!(harness.store.drafts()[0].board.to_string()[..40], EASY[..40]);
    harness.press(&EASY[40..]).shows("30 givens, and one solution").press("Enter");
    assert_eq!((harness.board().to_string(), harness.store.drafts()), (EASY.into(), Vec::new()));
}

#[test]
fn editing_another_puzzle_leaves_a_draft_alone() {
    let mut harness = Harness::new(EASY);
    harness.press("o End ↑ ↑ Enter 123 Esc o End ↑ Enter 4 Enter");
    assert_eq!(Vec::from_iter(harness.store.drafts().iter().map(|draft| draft.board.filled().count())), [3]);
    assert_eq!(harness.press("o Enter x Esc").store.drafts(), []);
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
    harness.press("2 o ↓ ↓ ↓ ↓ ↓ Enter").send(Message::Paste(path.display().to_string()));
    harness.press("Enter").shows("12 puzzles").press("12 Enter").shows("many.txt #12");
    assert_eq!(harness.board().to_string(), testing::ENDLESS);
    harness.send(Message::Paste(EASY.into()));
    assert_eq!(harness.board().digit(at(1, 1)), Some(digit(2)));
}
