use super::*;
use crate::cancel::Cancel;
use crate::engine::Verdict;
use crate::input::bundled;
use crate::testing::{EASY, at, board, digit};

fn hint(game: &Game) -> Option<Hint> {
    Hint::find(game, &Verdict::of(game.givens()), &Cancel::default()).unwrap()
}

#[test]
fn givens_are_locked() {
    let mut game = Game::new(board(EASY));
    assert!(!game.enter(at(1, 5), digit(2)) && !game.clear(at(1, 5)) && !game.toggle_note(at(1, 5), digit(2)));
    assert_eq!(game, Game::new(board(EASY)));
}

#[test]
fn a_digit_clears_its_peers_notes_unless_it_clashes_and_undo_restores_them() {
    let mut game = Game::new(board(EASY));
    game.toggle_note(at(2, 1), digit(2));
    game.toggle_note(at(2, 1), digit(8));
    let notes = |game: &Game| game.square(at(2, 1)).notes.to_string();
    game.enter(at(1, 1), digit(8));
    assert_eq!(notes(&game), "28");
    game.enter(at(1, 1), digit(2));
    assert_eq!(notes(&game), "8");
    game.undo();
    assert_eq!((notes(&game), game.digit(at(1, 1))), ("28".into(), Some(digit(8))));
    game.redo();
    assert_eq!(notes(&game), "8");
}

#[test]
fn the_bookmark_and_restart_are_moves_like_any_other() {
    let mut game = Game::new(board(EASY));
    game.enter(at(1, 1), digit(2));
    game.set_bookmark();
    let marked = game.board();
    game.enter(at(1, 2), digit(4));
    let tried = game.board();
    assert!(game.restart() && game.board() == board(EASY));
    assert!(game.return_to_bookmark() && game.board() == marked);
    game.undo();
    game.undo();
    assert_eq!(game.board(), tried);
}

#[test]
fn on_a_puzzle_with_several_solutions_any_completion_wins_and_is_no_mistake() {
    let puzzle = board("12..34..........");
    for solution in crate::testing::solutions(&puzzle, 4) {
        let mut game = Game::new(puzzle.clone());
        game.keep_solution(&solution);
        assert!(game.is_won());
        assert_eq!(wrong_entries(&game, &Verdict::of(&puzzle), &Cancel::default()), Ok(Vec::new()));
    }
    assert!(matches!(hint(&Game::new(puzzle)), Some(Hint::NotUnique(Verdict::Multiple(_)))));
}

#[test]
fn a_mistake_is_the_first_hint() {
    let mut game = Game::new(board(EASY));
    let solution = Verdict::of(game.givens()).solution().unwrap().clone();
    let wrong = |pos| (Shape::CLASSIC.digits() - solution[pos].candidates()).first().unwrap();
    game.toggle_note(at(1, 1), wrong(at(1, 1)));
    game.enter(at(9, 9), wrong(at(9, 9)));
    assert!(matches!(hint(&game), Some(Hint::WrongEntry(entry)) if entry.pos == at(9, 9)));
    hint(&game).unwrap().apply(&mut game);
    assert!(matches!(hint(&game), Some(Hint::MissingNote(note)) if note.pos == at(1, 1)));
}

#[test]
fn hints_alone_finish_an_evil_puzzle_with_notes_or_without() {
    for has_notes in [false, true] {
        let mut game = Game::new(bundled::named("5-evil").unwrap().puzzle());
        if has_notes {
            game.fill_notes();
        }
        while let Some(hint) = hint(&game) {
            assert!(matches!(hint, Hint::Step { .. }) && hint.apply(&mut game), "a hint must change something");
        }
        assert!(game.is_won());
    }
}

#[test]
fn an_elimination_that_the_notes_already_show_is_not_hinted() {
    let mut game = Game::new(bundled::named("5-evil").unwrap().puzzle());
    game.fill_notes();
    let step =
        |game: &Game| if let Some(Hint::Step { deduction, .. }) = hint(game) { deduction } else { panic!("no step") };
    while step(&game).eliminations().is_empty() {
        hint(&game).unwrap().apply(&mut game);
    }
    let first = step(&game);
    first.eliminations().iter().for_each(|gone| assert!(game.toggle_note(gone.pos, gone.digit)));
    assert_ne!(step(&game), first);
}
