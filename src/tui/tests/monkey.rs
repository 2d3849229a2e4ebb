//! Random input.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use ratatui::layout::Position;

use super::harness::Harness;
use crate::bundled;
use crate::game::PlayerCell;
use crate::testing::{self, EASY};
use crate::tui::frame_info::MouseAction;
use crate::tui::jobs::JobKey;
use crate::tui::keys::Key;
use crate::tui::message::Message;
use crate::tui::screens::bound_keys;

const MIXED: &str =
    "1...............; thermo: r1c1 r2c2 r3c2; arrow: r4c4 r4c3 = r1c1 r1c1; x: r1c4 r4c1; diagonals; odd: r2c1";

#[test]
fn no_sequence_of_input_changes_a_given_or_defeats_undo() {
    for (seed, inputs) in [(1, 24_000), (2, 60_000)].into_iter().step_by(testing::stride()) {
        play_at_random(seed, inputs / testing::stride());
    }
}

fn play_at_random(seed: u64, inputs: usize) {
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut harness = Harness::new(EASY);
    harness.stalled_jobs = vec![
        JobKey::Comparison,
        JobKey::Preview,
        JobKey::Browsing,
        JobKey::DraftVerdict,
        JobKey::Plan,
        JobKey::DailyPuzzle,
        JobKey::Levels,
        JobKey::PossibleDigits,
    ];
    let bound = bound_keys();
    let keys: Vec<Key> = bound
        .filter(|&key| key != Key::Char('w'))
        .chain("123456789123456789agGPé/".chars().map(Key::Char))
        .chain([Key::ESC; 6])
        .collect();
    let pastes = [
        EASY,
        bundled::named("killer").unwrap().text,
        MIXED,
        "1........................; regions: AAABB AABBC DDBCC DDECC DEEEE",
        "1..4..1..3..4..3",
        "12..34..........",
        "11..............",
        "\x1b[2J",
        "[[1,",
    ];
    let mut moves = 0;
    for _ in 0..inputs {
        let before = harness.app.shared.current.game().clone();
        match rng.random_range(0..1000) {
            0 => harness.send(Message::Paste(pastes.choose(&mut rng).unwrap().to_string())),
            1..10 => _ = harness.resize(rng.random_range(1..150), rng.random_range(1..50)),
            10..80 => harness.send(Message::Pointer(
                *[MouseAction::Left, MouseAction::Left, MouseAction::Right, MouseAction::Drag]
                    .choose(&mut rng)
                    .unwrap(),
                Position::new(rng.random_range(0..80), rng.random_range(0..24)),
            )),
            80..100 => harness.send(Message::Wheel(*[-1, 1].choose(&mut rng).unwrap())),
            100..200 => _ = harness.wait(50),
            _ => harness.send(Message::Key(*keys.choose(&mut rng).unwrap())),
        }
        // As after `fg`, in case that key was a quit or a suspend.
        harness.send(Message::InView(true));
        if rng.random_ratio(1, 4) {
            harness.draw();
        }
        let game = harness.app.shared.current.game();
        assert!(game.board().holds_all_of(game.givens()));
        if game.givens() != before.givens() || rng.random_ratio(1, 100) {
            let mut undone = before;
            moves += std::iter::from_fn(|| undone.undo().map(drop)).count();
            assert!(
                undone.board() == *undone.givens()
                    && undone.shape().positions().all(|pos| undone.square(pos) == PlayerCell::default())
                    && undone.candidates() == undone.givens().revealed()
            );
        }
    }
    assert!(moves > inputs / 60, "only {moves} moves were played");
}
