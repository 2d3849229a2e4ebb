use std::fs;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::board::Symbols;
use crate::testing::{EASY, at, board, digit};

const VERSION_1: &[u8] = include_bytes!("../../tests/fixtures/save-v1.json");

const VERSION_2: &[u8] = include_bytes!("../../tests/fixtures/save-v2.json");

fn fresh() -> SavedGame {
    SavedGame::new(board(EASY), "2-easy", Symbols::Standard)
}

fn played(value: usize) -> SavedGame {
    let mut saved = fresh();
    saved.game.enter(at(1, 1), digit(value));
    saved
}

fn only_save(home: &TempDir) -> PathBuf {
    let paths = fs::read_dir(home.path().join("games")).unwrap().map(|entry| entry.unwrap().path());
    paths.into_iter().find(|path| path.extension().unwrap() == "json").unwrap()
}

#[test]
fn a_version_1_save_opens_whole() {
    let mut saved = SavedGame::decode(VERSION_1).unwrap();
    assert_eq!(
        (&*saved.title, saved.cursor, saved.elapsed, saved.help.hints),
        ("2-easy", at(1, 2), Duration::from_millis(61_500), 1)
    );
    let square = |saved: &SavedGame, col| saved.game.square(at(1, col));
    assert_eq!((square(&saved, 1).entry, saved.game.notes(at(1, 2)).to_string()), (Some(digit(2)), "4".into()));
    assert_eq!(square(&saved, 4).struck.to_string(), "6");
    assert_eq!(SavedGame::decode(&saved.encode()).unwrap(), saved);
    saved.game.redo();
    assert_eq!(square(&saved, 2).entry, Some(digit(7)));
    assert!(saved.game.return_to_bookmark() && square(&saved, 1).entry.is_none());
    while saved.game.undo().is_some() {}
    assert_eq!(saved.game.board(), board(EASY));
}

#[test]
fn version_1_notes_look_as_they_did_after_every_move() {
    // An 8 is noted beside a given 8, and then a 2 is entered twice in the row, which left the note of 2 alone.
    let moves =
        r#"[["note",[[1,1,"","28",""]]],["entry",[[1,2,"2","",""],[1,1,"","8",""]]],["note",[[1,1,"","28",""]]]]"#;
    let file = format!(
        r#"{{"version":1,"won":false,"title":"daily 2026-01-31","symbols":"standard","givens":"{EASY}","cursor":[1,1],
            "elapsed_ms":0,"hints":0,"ranked":true,"applied":0,"moves":{moves},"bookmark":null}}"#
    );
    let mut saved = SavedGame::decode(file.as_bytes()).unwrap();
    assert_eq!(saved.daily.unwrap().to_string(), "2026-01-31");
    for notes in ["28", "8", "28"] {
        saved.game.redo();
        assert_eq!(saved.game.notes(at(1, 1)).to_string(), notes);
    }
}

#[test]
fn a_version_2_save_opens_whole_and_is_written_the_same() {
    let saved = SavedGame::decode(VERSION_2).unwrap();
    assert_eq!(saved.game.notes(at(1, 2)).to_string(), "78");
    assert_eq!(saved.game.square(at(1, 5)).colour.map(|colour| colour.number()), Some(3));
    assert_eq!(saved.help.phrase(), "1 hint and 2 checks");
    assert_eq!(saved.encode(), VERSION_2.trim_ascii_end());
}

#[test]
fn a_save_with_any_byte_changed_opens_or_is_refused() {
    for file in [VERSION_1, VERSION_2] {
        let decode = |index: usize, byte| SavedGame::decode(&[&file[..index], &[byte], &file[index + 1..]].concat());
        let results = (0..file.len()).flat_map(|index| b"09A\xc3".map(|byte| decode(index, byte)));
        assert!(results.filter(Result::is_err).count() > file.len());
    }
}

#[test]
fn two_copies_on_one_puzzle_both_keep_their_game() {
    let home = TempDir::new().unwrap();
    let (mut one, mut two) = (Store::at(home.path()), Store::at(home.path()));
    one.open(fresh());
    one.save(&played(2)).unwrap();
    assert_eq!(two.open(fresh()).saved, played(2));
    assert!(two.take_problems()[0].contains("another sudcell"));
    two.save(&played(4)).unwrap();
    one.save(&played(6)).unwrap();
    let mut kept: Vec<_> = one.unfinished().iter().map(|game| game.saved.game.digit(at(1, 1))).collect();
    kept.sort();
    assert_eq!(kept, [Some(digit(4)), Some(digit(6))]);
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_never_overwritten() {
    for (content, words) in [(&b"{\"version\":1,\0"[..], "damaged"), (b"{\"version\":99}", "newer")] {
        let home = TempDir::new().unwrap();
        Store::at(home.path()).save(&played(2)).unwrap();
        fs::write(only_save(&home), content).unwrap();
        let mut store = Store::at(home.path());
        assert_eq!(store.open(fresh()).saved, fresh());
        assert!(store.take_problems()[0].contains(words));
        store.save(&played(4)).unwrap();
        assert!(
            fs::read_dir(home.path().join("games"))
                .unwrap()
                .any(|file| fs::read(file.unwrap().path()).unwrap() == content)
        );
    }
}

#[test]
fn a_game_that_could_not_be_saved_is_held_until_it_can() {
    let (home, other) =
        (TempDir::new().unwrap(), SavedGame::new(board("1..4..1..3..4..3"), "other", Symbols::Standard));
    let mut store = Store::at(home.path());
    fs::write(home.path().join("games"), "in the way").unwrap();
    assert!(store.save(&played(2)).is_err());
    store.open(other.clone());
    assert_eq!((store.open(fresh()).saved, store.unsaved()), (played(2), &[played(2)][..]));
    fs::remove_file(home.path().join("games")).unwrap();
    store.save(&other).unwrap();
    assert_eq!((store.unsaved().len(), store.unfinished().len()), (0, 2));
}

#[test]
fn a_won_game_is_not_unfinished() {
    let (home, mut saved) = (TempDir::new().unwrap(), fresh());
    let mut store = Store::at(home.path());
    saved.game.keep_solution(&crate::testing::solutions(&board(EASY), 1)[0]);
    store.save(&saved).unwrap();
    assert!(store.resume_latest().is_none() && store.unfinished().is_empty());
    assert_eq!(store.open(fresh()).saved, saved);
}

#[test]
fn a_mistake_in_the_settings_is_reported_with_its_line_and_kept() {
    let (home, text) = (TempDir::new().unwrap(), "zoom = true\ntheme = \"neon\"\n");
    let mut store = Store::at(home.path());
    fs::write(home.path().join("settings.toml"), text).unwrap();
    assert_eq!(store.settings(), Settings::default());
    assert!(store.take_problems()[0].contains("settings.toml, line 2: unknown variant `neon`"));
    let chosen = Settings { theme: ThemeName::Paper, ..Settings::default() };
    store.save_settings(chosen).unwrap();
    assert_eq!(store.settings(), chosen);
    assert_eq!(fs::read_to_string(home.path().join("settings.toml.damaged-1")).unwrap(), text);
}

#[test]
fn changing_a_setting_keeps_the_comments_in_the_file() {
    let home = TempDir::new().unwrap();
    let (path, mut store) = (home.path().join("settings.toml"), Store::at(home.path()));
    fs::write(&path, "# For the projector.\nzoom = true\ntheme = 'night'  # easy on the eyes\n").unwrap();
    let chosen = Settings { theme: ThemeName::Paper, clock: false, ..store.settings() };
    store.save_settings(chosen).unwrap();
    assert_eq!(store.settings(), chosen);
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.starts_with("# For the projector.\nzoom = true\ntheme = \"paper\"  # easy on the eyes\n"), "{text}");
}
