//! The board as an image.

use ratatui::layout::Size;

use super::harness::Harness;
use crate::scene::Item;
use crate::store::PictureChoice;
use crate::testing::at;
use crate::tui::message::Message;
use crate::tui::picture::ImageProtocol;

fn with_images(input: &str) -> Harness {
    let mut harness = Harness::new(input);
    harness.send(Message::ShowsImages(ImageProtocol::Kitty));
    harness.send(Message::CharacterSize(Size::new(10, 19)));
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
    killer.app.shared.settings.picture = PictureChoice::Never;
    assert_eq!(tiles(&mut killer), 0);

    let mut classic = with_images("2-easy");
    assert!(tiles(&mut classic) == 0 && tiles(classic.press("z")) > 0);
    assert_eq!(tiles(Harness::new("killer").press("z")), 0);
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
