use std::fs;
use std::io;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::engine::Verdict;
use crate::grid::Symbols;
use crate::puzzle::{Metadata, Puzzle};
use crate::testing::{EASY, at, board, digit};

const VERSION_1: &[u8] = include_bytes!("../../tests/fixtures/save-v1.json");

const VERSION_2: &[u8] = include_bytes!("../../tests/fixtures/save-v2.json");

fn fresh() -> SavedGame {
    SavedGame::new(board(EASY), "2-easy")
}

fn played(value: usize) -> SavedGame {
    let mut saved = fresh();
    saved.game.enter(at(1, 1), digit(value));
    saved
}

/// Opens the game's puzzle, and saves the game.
fn save(store: &mut Store, saved: SavedGame) -> Result<GameId, String> {
    let id = store.open(saved.clone()).id;
    store.hold_game(id, saved);
    store.flush().map(|()| id)
}

fn change_settings(store: &mut Store, change: impl FnOnce(&mut Settings)) -> Result<(), String> {
    let mut settings = Settings::default();
    change(&mut settings);
    store.hold_settings(Settings::default(), settings);
    store.flush()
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
fn a_version_2_save_opens_whole_and_is_written_in_todays_version() {
    let saved = SavedGame::decode(VERSION_2).unwrap();
    assert_eq!(saved.game.notes(at(1, 2)).to_string(), "78");
    assert_eq!(saved.game.square(at(1, 5)).colours.iter().next().map(|colour| colour.number()), Some(3));
    assert_eq!(saved.help.phrase(), "1 hint and 2 checks");
    let upgraded = String::from_utf8_lossy(VERSION_2.trim_ascii_end()).replace(r#""version":2"#, r#""version":5"#);
    assert_eq!(String::from_utf8(saved.encode()).unwrap(), upgraded.replace(r#""colour":3"#, r#""colours":"3""#));
}

/// A copy of all that one release wrote, as someone played and typed in it.
fn home_of(release: &str) -> TempDir {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir_all(to).unwrap();
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            let to = to.join(entry.file_name());
            if entry.path().is_dir() { copy(&entry.path(), &to) } else { _ = fs::copy(entry.path(), to).unwrap() }
        }
    }
    let home = TempDir::new().unwrap();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/homes").join(release), home.path());
    home
}

#[test]
fn all_that_each_release_stored_opens_whole_and_stays_so() {
    for (release, games, drafts, wins) in [("version-1", 1, 1, 1), ("version-3", 2, 2, 2), ("version-4", 3, 2, 2)] {
        let home = home_of(release);
        let mut store = Store::at(home.path());
        assert_eq!(
            [store.unfinished().len(), store.drafts().len(), store.records().len()],
            [games, drafts, wins],
            "{release}"
        );
        for Unfinished { saved, .. } in store.unfinished() {
            assert!(
                saved.game.entries().count() == 1 && saved.game.clone().redo().is_some(),
                "{release} {}",
                saved.title
            );
            assert_eq!(SavedGame::decode(&saved.encode()).unwrap(), saved);
        }
        let variants = store.drafts().into_iter().filter(|draft| draft.puzzle.stated().variant().is_some());
        assert_eq!(variants.count(), drafts - 1);
        assert!(store.take_problems().is_empty() && !home.path().join("variant-drafts").exists());
    }
}

#[test]
fn a_migration_that_fails_or_is_killed_or_runs_twice_at_once_keeps_each_record_once() {
    let home = home_of("version-4");
    let mut full = Store::at(home.path());
    full.disk = Disk(Box::new(|_, _| Err(io::ErrorKind::StorageFull.into())));
    assert!(full.records().len() == 2 && full.take_problems()[0].contains("cannot be moved"));
    // As if it were killed once the records had been copied, and before their old file was removed.
    let is_moving = |path: &PathBuf| path.to_string_lossy().contains(".moving-");
    let moving = home.path().read_dir().unwrap().map(|entry| entry.unwrap().path()).find(is_moving).unwrap();
    let content = fs::read(&moving).unwrap();
    assert!(Store::at(home.path()).records().len() == 2 && !moving.exists());
    fs::write(&moving, content).unwrap();
    for home in [home, home_of("version-4")] {
        let count = || {
            let mut store = Store::at(home.path());
            [store.records().len(), store.drafts().len()]
        };
        std::thread::scope(|scope| {
            for copy in [scope.spawn(count), scope.spawn(count), scope.spawn(count)] {
                assert_eq!(copy.join().unwrap(), [2, 2]);
            }
        });
    }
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
    let mut one = Store::at(home.path());
    let mut two = Store::at(home.path());
    save(&mut one, played(2)).unwrap();
    let second = two.open(fresh());
    assert_eq!(second.saved, played(2));
    assert!(two.take_problems()[0].contains("another sudcell"));
    two.hold_game(second.id, played(4));
    two.flush().unwrap();
    save(&mut one, played(6)).unwrap();
    let mut kept: Vec<_> = one.unfinished().iter().map(|game| game.saved.game.digit(at(1, 1))).collect();
    kept.sort();
    assert_eq!(kept, [Some(digit(4)), Some(digit(6))]);
}

#[test]
fn a_game_with_the_same_givens_and_another_answer_is_left_unlocked() {
    let home = TempDir::new().unwrap();
    save(&mut Store::at(home.path()), played(2)).unwrap();
    let solution = Verdict::of(&board(EASY)).solution().cloned();
    let judged =
        SavedGame::new(Puzzle::new(board(EASY), Symbols::Standard, Metadata { solution, ..Metadata::default() }), "");
    let mut one = Store::at(home.path());
    assert_eq!(one.open(judged.clone()).saved, judged);
    let mut two = Store::at(home.path());
    assert_eq!(two.open(fresh()).saved, played(2));
    assert_eq!(two.take_problems(), [""; 0]);
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_never_overwritten() {
    for (content, words) in [(&b"{\"version\":1,\0"[..], "damaged"), (b"{\"version\":99}", "newer")] {
        let home = TempDir::new().unwrap();
        save(&mut Store::at(home.path()), played(2)).unwrap();
        fs::write(only_save(&home), content).unwrap();
        let mut store = Store::at(home.path());
        assert_eq!(store.open(fresh()).saved, fresh());
        assert!(store.take_problems()[0].contains(words));
        save(&mut store, played(4)).unwrap();
        assert!(
            fs::read_dir(home.path().join("games"))
                .unwrap()
                .any(|file| fs::read(file.unwrap().path()).unwrap() == content)
        );
    }
}

#[test]
fn a_game_that_could_not_be_saved_is_listed_and_resumed_from_memory_until_it_can() {
    let home = TempDir::new().unwrap();
    let mut store = Store::at(home.path());
    let id = save(&mut store, played(2)).unwrap();
    store.disk = Disk(Box::new(|_, _| Err(io::ErrorKind::StorageFull.into())));
    assert!(save(&mut store, played(4)).unwrap_err().starts_with("the game: "));
    store.close(id);
    let [listed] = &store.unfinished()[..] else { panic!("it should be listed once") };
    assert_eq!(store.resume(listed.clone()).unwrap().saved, played(4));
    assert!(store.unsaved()[0].contains("played 4...891"));
    store.disk = Disk::default();
    store.flush().unwrap();
    assert_eq!(SavedGame::decode(&fs::read(only_save(&home)).unwrap()).unwrap(), played(4));
}

#[test]
fn a_closed_game_is_free_for_another_copy() {
    let home = TempDir::new().unwrap();
    let mut one = Store::at(home.path());
    let mut two = Store::at(home.path());
    let id = save(&mut one, played(2)).unwrap();
    one.close(id);
    one.flush().unwrap();
    assert!(two.open(fresh()).is_worth_saving && two.take_problems().is_empty());
}

#[test]
fn a_lock_that_cannot_be_made_is_reported_and_the_game_stays_in_its_file() {
    let home = TempDir::new().unwrap();
    save(&mut Store::at(home.path()), played(2)).unwrap();
    let lock = only_save(&home).with_extension("lock");
    fs::remove_file(&lock).unwrap();
    fs::create_dir(&lock).unwrap();
    let mut store = Store::at(home.path());
    save(&mut store, played(4)).unwrap();
    assert!(store.take_problems()[0].contains("cannot be locked"));
    assert_eq!(store.unfinished().len(), 1);
}

#[test]
fn a_folder_that_cannot_be_read_does_not_look_empty() {
    let home = TempDir::new().unwrap();
    for name in ["games", "drafts"] {
        fs::write(home.path().join(name), "in the way").unwrap();
    }
    let mut store = Store::at(home.path());
    assert!(store.unfinished().is_empty() && store.drafts().is_empty());
    assert_eq!(store.take_problems().iter().filter(|problem| problem.contains("cannot be read")).count(), 2);
}

#[test]
fn two_copies_that_go_on_with_one_draft_both_keep_theirs() {
    let home = TempDir::new().unwrap();
    let type_on = |id, line: &str, origin| {
        let mut store = Store::at(home.path());
        store.hold_draft(DraftChange { id, puzzle: Some(board(line).into()), origin });
        store.flush().unwrap();
        store.drafts()
    };
    let origin = type_on(1, "1...............", None).pop();
    type_on(2, "12..............", origin.clone());
    assert_eq!(type_on(3, "13..............", origin.clone()).iter().map(|draft| draft.id).collect::<Vec<_>>(), [2, 3]);
    type_on(1, "14..............", None);
    assert_eq!(type_on(3, "132.............", origin).len(), 3, "its first author has typed on");
}

#[test]
fn a_damaged_draft_is_reported_and_kept() {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("drafts")).unwrap();
    fs::write(home.path().join("drafts/7.json"), "{\"size\":9,").unwrap();
    let mut store = Store::at(home.path());
    assert!(store.drafts().is_empty());
    assert!(store.take_problems()[0].starts_with("A draft is damaged"));
    assert!(home.path().join("drafts/7.json.damaged-1").exists());
}

#[test]
fn torn_records_cost_no_other_and_get_one_message() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("records.jsonl"), "junk\n".repeat(50_000) + "{\"size\":9,\"le").unwrap();
    let win = Record::new(9, Some(crate::difficulty::Difficulty::NewspaperHard), 60);
    let mut store = Store::at(home.path());
    store.hold_record(win.clone());
    store.flush().unwrap();
    assert_eq!([store.records(), store.records()], [[win.clone()], [win]]);
    let [problem] = &store.take_problems()[..] else { panic!("one message is enough") };
    assert!(problem.ends_with("records.jsonl:1: this is not a record, and is passed over, with 50,000 more lines."));
}

#[test]
fn a_won_game_is_not_unfinished() {
    let home = TempDir::new().unwrap();
    let mut saved = fresh();
    let mut store = Store::at(home.path());
    saved.game.keep_solution(&crate::testing::solutions(&board(EASY), 1)[0]);
    save(&mut store, saved.clone()).unwrap();
    assert!(store.resume_latest().is_none() && store.unfinished().is_empty());
    assert_eq!(store.open(fresh()).saved, saved);
}

#[test]
fn a_bad_key_in_the_settings_is_reported_with_its_line_and_costs_no_other() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("settings.toml");
    let text = "peers = false\ntheme = \"neon\"\nzebra = 1\n";
    fs::write(&path, text).unwrap();
    let mut store = Store::at(home.path());
    assert_eq!(store.settings(), Settings { peers: false, ..Settings::default() });
    let problems = store.take_problems();
    assert!(problems[0].contains("settings.toml, line 2: unknown variant `neon`"), "{problems:?}");
    assert!(problems[1].contains("line 3: there is no setting `zebra`"), "{problems:?}");
    change_settings(&mut store, |settings| settings.clock = false).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("{text}clock = false\n"));
}

#[test]
fn the_old_zoom_is_read_as_a_view_and_gives_way_to_a_new_one() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("settings.toml");
    fs::write(&path, "zoom = true\n").unwrap();
    let mut store = Store::at(home.path());
    assert_eq!((store.settings().view, store.take_problems()), (BoardView::Large, Vec::new()));
    change_settings(&mut store, |settings| settings.view = BoardView::Text).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "view = \"text\"\n");
}

#[test]
fn settings_that_are_not_toml_are_reported_and_kept() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("settings.toml"), "\nzoom yes").unwrap();
    let mut store = Store::at(home.path());
    assert_eq!(store.settings(), Settings::default());
    assert!(store.take_problems()[0].contains("line 2"));
    store.disk = Disk(Box::new(|file, content| match content {
        b"peers = false\n" => Err(io::ErrorKind::StorageFull.into()),
        _ => io::Write::write_all(file, content),
    }));
    change_settings(&mut store, |settings| settings.peers = false).unwrap_err();
    store.disk = Disk::default();
    store.flush().unwrap();
    assert!(!home.path().join("settings.toml.damaged-2").exists(), "a retry makes no second copy");
    assert!(!store.settings().peers);
    assert_eq!(fs::read_to_string(home.path().join("settings.toml.damaged-1")).unwrap(), "\nzoom yes");
}

#[cfg(unix)]
#[test]
fn changing_a_setting_keeps_the_files_other_keys_comments_mode_and_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let home = TempDir::new().unwrap();
    let real = home.path().join("dotfile");
    let link = home.path().join("settings.toml");
    symlink("dotfile", &link).unwrap();
    let mut store = Store::at(home.path());
    change_settings(&mut store, |settings| settings.motion = false).unwrap();
    fs::write(&real, "# For the projector.\npeers = false\ntheme = 'night'  # easy on the eyes\n").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    change_settings(&mut store, |settings| settings.theme = ThemeName::Paper).unwrap();
    let text = fs::read_to_string(&real).unwrap();
    assert_eq!(text, "# For the projector.\npeers = false\ntheme = \"paper\"  # easy on the eyes\n");
    assert!(link.is_symlink());
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);

    fs::set_permissions(&real, fs::Permissions::from_mode(0o444)).unwrap();
    assert!(change_settings(&mut store, |settings| settings.clock = false).unwrap_err().contains("read-only"));
}
