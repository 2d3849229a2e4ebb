//! The board as an image.

use ratatui::layout::Size;

use super::harness::Harness;
use crate::scene::Item;
use crate::store::BoardView;
use crate::testing::at;
use crate::tui::message::Message;
use crate::tui::picture::{ImageProtocol, SizeSource};

fn with_images(input: &str) -> Harness {
    let mut harness = Harness::new(input);
    harness.send(Message::ShowsImages(ImageProtocol::Kitty));
    harness.send(Message::CharacterSize(Size::new(10, 19), SizeSource::Answer));
    harness
}

fn tiles(harness: &mut Harness) -> usize {
    harness.draw();
    harness.app.shared.last_frame.picture.as_ref().map_or(0, |picture| picture.tiles.len())
}

#[test]
fn a_variant_opens_as_a_picture_and_a_classic_as_text_and_z_changes_either() {
    let mut killer = with_images("killer");
    assert!(tiles(&mut killer) > 0 && tiles(killer.press("z")) == 0 && tiles(killer.press("z")) > 0);
    killer.app.shared.settings.view = BoardView::Text;
    assert_eq!(tiles(&mut killer), 0);

    let mut classic = with_images("2-easy");
    assert!(tiles(&mut classic) == 0 && tiles(classic.press("z")) > 0);
    assert_eq!(tiles(Harness::new("killer").press("z")), 0);
}

#[test]
fn the_key_bar_offers_the_other_view_and_the_choice_is_remembered() {
    assert!(!Harness::new("2-easy").says("z picture"));
    let mut harness = with_images("2-easy");
    harness.shows("z picture").press("z").shows("z text").press("n").shows("z text");
    assert_eq!(harness.store.settings().view, BoardView::Picture);
    assert_eq!(harness.press("z").store.settings().view, BoardView::Auto);

    let mut without_images = Harness::new("2-easy");
    let plain = without_images.place_of(at(9, 9));
    without_images.app.shared.settings.view = BoardView::Picture;
    assert_eq!(without_images.place_of(at(9, 9)), plain);
}

#[test]
fn the_terminals_own_answer_wins_over_the_windows_size() {
    let mut harness = with_images("killer");
    let cell_after = |harness: &mut Harness, size, source| {
        harness.send(Message::CharacterSize(size, source));
        harness.draw();
        harness.app.shared.last_frame.picture.as_ref().unwrap().fit.cell
    };
    let answered = cell_after(&mut harness, Size::new(10, 19), SizeSource::Answer);
    assert_eq!(cell_after(&mut harness, Size::new(5, 12), SizeSource::WindowSize), answered);
    assert_ne!(cell_after(&mut harness, Size::new(20, 38), SizeSource::Answer), answered);
}

#[test]
fn a_highlighted_note_has_its_disc_beside_a_corner_note() {
    let mut harness = with_images("2-easy");
    let fills = |harness: &mut Harness| {
        harness.draw();
        let picture = harness.app.shared.last_frame.picture.clone().unwrap();
        picture.scene.items.iter().filter(|item| matches!(item, Item::Fill { .. })).count()
    };
    let alone = fills(harness.press("z . 4 / 4"));
    assert_eq!(fills(harness.press("' 6")), alone);
}

#[test]
fn no_tile_lies_under_a_dialog() {
    let mut harness = with_images("killer");
    let whole = tiles(&mut harness);
    assert!((1..whole).contains(&tiles(harness.press("t"))));
    assert_eq!(tiles(harness.press("Esc ?")), 0);
}

#[test]
fn a_click_and_a_digit_reach_the_picture_at_every_size() {
    for (width, height) in [(45, 25), (80, 24), (120, 30), (200, 55)] {
        let mut harness = with_images("killer");
        harness.resize(width, height).click_cell(at(9, 8)).press("7");
        assert_eq!(harness.cursor(), at(9, 8));
        harness.draw();
        let picture = harness.app.shared.last_frame.picture.clone().unwrap();
        let is_the_entry =
            |item: &Item| matches!(item, Item::Text(text) if text.text == "7" && text.size > 0.5 && text.start.y > 8.0);
        assert!(picture.scene.items.iter().any(is_the_entry));
    }
}

#[test]
fn text_says_what_it_cannot_draw() {
    let rules = "................; white dot: r1c1 r3c3; cage 3: r1c1 r1c2; cage 4: r1c1 r2c1";
    Harness::new(rules).resize(120, 30).shows("not drawn: white dot: r1c1 r3c3").shows("not drawn: cage 4: r1c1 r2c1");
}

#[test]
fn notes_leave_a_circle_in_sight() {
    for (width, height) in [(80, 24), (100, 30), (120, 40)] {
        let mut harness = Harness::new("arrow");
        let circles = harness.resize(width, height).text().matches('(').count();
        assert_eq!(harness.press("*").text().matches('(').count(), circles, "{width}x{height}");
    }
}
