use proptest::collection::vec;
use proptest::prelude::{prop_assert_eq, proptest};

use super::*;
use crate::bundled;
use crate::cancel::Cancel;
use crate::engine::Verdict;
use crate::puzzle::Answer;
use crate::testing::{self, EASY, at, board, digit};

fn hint(game: &Game) -> Option<Hint> {
    Hint::find(game, &Answer::Proved(Verdict::of(game.givens())), &Cancel::default()).unwrap()
}

#[test]
fn givens_are_locked() {
    let mut game = Game::new(board(EASY));
    assert!(!game.enter(at(1, 5), digit(2)) && !game.clear(&[at(1, 5)]) && !game.toggle_note(&[at(1, 5)], digit(2)));
    assert_eq!(game, Game::new(board(EASY)));
}

fn hard() -> Game {
    Game::new(bundled::named("4-hard").unwrap().puzzle())
}

/// All that the grid can show.
fn shown(game: &Game) -> Vec<(Option<Digit>, DigitSet, SudCell, Colours)> {
    let candidates = game.candidates();
    let cell = |pos| (game.digit(pos), game.notes(pos), candidates[pos], game.square(pos).colours);
    game.shape().positions().map(cell).collect()
}

fn make_move(game: &mut Game, (kind, cell, value): (u8, usize, usize)) {
    let cells = game.shape().cells();
    let one = &cells[cell..=cell];
    let several = &cells[cell.saturating_sub(3)..=cell];
    match kind {
        0..4 => _ = game.enter(cells[cell], digit(value)),
        4..7 => _ = game.toggle_note(one, digit(value)),
        7 => _ = game.toggle_note(several, digit(value)),
        8 => _ = game.toggle_candidate(several, digit(value)),
        9 => _ = game.clear(several),
        10 => _ = game.clear_strikes(one),
        11 => _ = game.toggle_colour(several, Colour::new(value)),
        12 => _ = game.fill_notes(),
        13 => _ = game.undo(),
        14 => _ = game.redo(),
        15 => game.set_bookmark(),
        16 => _ = game.return_to_bookmark(),
        _ if value == 1 => _ = game.restart(),
        _ if value == 2 => _ = game.fill_singles(),
        _ => _ = game.rewind(|_, square| square.entry == Some(digit(value))),
    }
}

proptest! {
    #![proptest_config(testing::seeded(100))]

    #[test]
    fn after_any_moves_a_corrected_slip_leaves_no_trace_and_undo_gives_the_start(
        moves in vec((0..18u8, 0..81usize, 1..=9usize), 0..60),
        slip in 1..=9usize,
    ) {
        let mut game = hard();
        for made in moves { make_move(&mut game, made); }
        let before = shown(&game);
        for pos in Vec::from_iter(game.empty_cells()).into_iter().step_by(5) {
            game.enter(pos, digit(slip));
            game.enter(pos, digit(slip % 9 + 1));
            game.clear(&[pos]);
            prop_assert_eq!(&shown(&game), &before);
        }
        while game.undo().is_some() {}
        prop_assert_eq!(shown(&game), shown(&hard()));
    }
}

#[test]
fn an_entry_hides_its_peers_notes_only_while_it_stands() {
    let mut game = Game::new(board(EASY));
    game.toggle_note(&[at(2, 1)], digit(6));
    game.enter(at(1, 1), digit(6));
    assert!(game.notes(at(2, 1)).is_empty());
    game.enter(at(1, 1), digit(2));
    assert_eq!(game.notes(at(2, 1)).to_string(), "6");
    game.toggle_note(&[at(2, 1)], digit(2));
    assert_eq!(game.notes(at(2, 1)).to_string(), "26", "a note shows when it is written, whatever its peers hold");
}

#[test]
fn filling_the_notes_again_keeps_what_was_struck_and_the_note_key_restores_it() {
    let mut game = hard();
    game.fill_notes();
    game.toggle_note(&[at(1, 1)], digit(4));
    game.fill_notes();
    assert_eq!([game.notes(at(1, 1)), game.candidates_of(at(1, 1))].map(|set| set.to_string()), ["158", "158"]);
    game.toggle_note(&[at(1, 1)], digit(4));
    assert_eq!(game.candidates_of(at(1, 1)).to_string(), "1458");
}

#[test]
fn notes_are_a_mistake_only_when_the_true_digit_is_struck_from_a_full_set() {
    // The candidates of r1c1 are 1, 4, 5 and 8, and it is 8.
    let is_a_mistake = |toggled: &[usize]| {
        let mut game = hard();
        for &value in toggled.iter() {
            assert!(game.toggle_note(&[at(1, 1)], digit(value)));
        }
        matches!(hint(&game), Some(Hint::Mistake(_)))
    };
    assert!(!is_a_mistake(&[5]) && !is_a_mistake(&[8, 5, 8]) && !is_a_mistake(&[1, 4, 5, 8, 8]));
    assert!(is_a_mistake(&[8, 1, 4, 5, 8]));
}

#[test]
fn rewinding_goes_to_just_before_the_first_mistake_that_stands() {
    let mut game = hard();
    let verdict = Verdict::of(game.givens());
    game.enter(at(1, 1), digit(4));
    game.enter(at(1, 1), digit(8));
    game.toggle_note(&[at(9, 1)], digit(2));
    let sound = shown(&game);
    game.enter(at(1, 2), digit(9));
    game.enter(at(2, 1), digit(9));
    game.clear(&[at(1, 2)]);
    let latest = shown(&game);
    assert!(rewind(&mut game, &Answer::Proved(verdict), &[]));
    assert_eq!(shown(&game), sound);
    game.undo();
    assert_eq!(shown(&game), latest);
}

#[test]
fn filling_in_the_singles_is_one_move_that_stops_where_they_do() {
    let mut easy = Game::new(board(EASY));
    assert!(easy.fill_singles() && easy.is_won());
    assert_eq!(easy.history().1, 1);
    let mut hard = hard();
    assert!(hard.fill_singles() && !hard.is_won() && !hard.fill_singles());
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
        assert_eq!(wrong_entries(&game, &Answer::Proved(Verdict::of(&puzzle)), &Cancel::default()), Ok(Vec::new()));
    }
    assert!(matches!(hint(&Game::new(puzzle)), Some(Hint::NotUnique(Answer::Proved(Verdict::Multiple(_)), None))));
}

#[test]
fn a_mistake_is_the_first_hint() {
    let mut game = Game::new(board(EASY));
    let solution = Verdict::of(game.givens()).solution().unwrap().clone();
    let wrong = |pos| (Shape::CLASSIC.digits() - solution[pos].candidates()).first().unwrap();
    game.toggle_candidate(&[at(1, 1)], solution.digit(at(1, 1)).unwrap());
    game.enter(at(9, 9), wrong(at(9, 9)));
    assert!(matches!(hint(&game), Some(Hint::Mistake(Mistake::Entry(entry))) if entry.pos == at(9, 9)));
    hint(&game).unwrap().apply(&mut game);
    assert!(matches!(hint(&game), Some(Hint::Mistake(Mistake::Strike(note))) if note.pos == at(1, 1)));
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
fn hints_start_from_the_players_own_eliminations() {
    let mut game = Game::new(bundled::named("5-evil").unwrap().puzzle());
    game.fill_notes();
    let step =
        |game: &Game| if let Some(Hint::Step { deduction, .. }) = hint(game) { deduction } else { panic!("no step") };
    while step(&game).eliminations().is_empty() {
        hint(&game).unwrap().apply(&mut game);
    }
    let first = step(&game);
    for gone in first.eliminations().iter() {
        assert!(game.toggle_note(&[gone.pos], gone.digit));
    }
    assert_ne!(step(&game), first);
}
