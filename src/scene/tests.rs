use super::pixels::{Image, Viewport, render};
use super::*;
use crate::drawing::{Point, Rgba};
use crate::testing::board;

const NIGHT: Palette = Palette { ground: Rgba::grey(24), ink: Rgba::grey(220), has_colour: true };
const RULES: &str = "................; cage 7: r1c1 r1c2 r2c2; thermometer: r4c1 r3c1 r3c2; arrow: r1c4 = r2c3 r3c3; \
                     white dot: r4c2 r4c3; black dot: r4c3 r4c4; x: r2c4 r3c4";

fn scene_of(puzzle: &str, palette: Palette) -> Scene {
    let puzzle = board(puzzle);
    let drawings = puzzle.drawings();
    let mut painter = BoardPainter::new(puzzle.shape(), palette, 0.0);
    painter.drawings(&drawings, false);
    painter.lines(&puzzle.regions(), palette.ink, palette.ink);
    painter.drawings(&drawings, true);
    painter.scene
}

fn rendered(palette: Palette, cell: u32) -> Image {
    let viewport = Viewport {
        origin: Point::default(),
        scale: Point::new(1.0, 1.0) * cell as f32,
        width: 4 * cell,
        height: 4 * cell,
    };
    render(&scene_of(RULES, palette).items, viewport, palette.ground)
}

#[test]
fn a_white_dot_is_white_and_a_black_one_black_on_any_ground() {
    for palette in [Palette::PAPER, NIGHT] {
        let image = rendered(palette, 40);
        let at = |x: usize, y: usize| image.colours[usize::from(image.pixels[y * 160 + x])];
        assert_eq!([at(80, 140), at(120, 140)], [[255; 3], [0; 3]]);
        assert_eq!(at(140, 20), palette.ground.rgb, "an arrow's circle is empty");
    }
}

#[test]
fn cages_that_overlap_keep_their_outlines_and_labels_apart() {
    let scene = scene_of("................; cage 3: r1c1 r1c2; cage 4: r1c1 r2c1", Palette::PAPER);
    let labels: Vec<&Text> =
        scene.items.iter().filter_map(|item| if let Item::Text(text) = item { Some(text) } else { None }).collect();
    assert!(labels[0].start.x + labels[0].width() < labels[1].start.x);
    let is_dashed = |item: &&Item| matches!(item, Item::Stroke { ends: LineEnds::Dashed(_), .. });
    let sides: Vec<_> = scene.items.iter().filter(is_dashed).collect();
    assert_eq!(sides.len(), 12);
    assert!(sides[0].bounds()[0].y < sides[6].bounds()[0].y);
}

#[test]
fn a_colour_keeps_its_hue_on_a_dark_ground() {
    let [red, green, blue] = NIGHT.area(Rgba::hex(0xffd0d0)).rgb;
    assert!(red > green && green == blue && red < 100);
}

/// A character for each pixel, from dark to light, so that a change can be seen in a diff.
#[test]
fn the_rules_are_drawn_as_they_were() {
    let image = rendered(Palette::PAPER, 24);
    let shade = |&index: &u8| {
        ['#', '+', '.', ' ']
            [usize::from(Rgba::opaque(image.colours[usize::from(index)]).brightness().saturating_sub(24) / 64)]
    };
    let rows: Vec<String> =
        image.pixels.chunks(image.width as usize).map(|row| row.iter().map(shade).collect()).collect();
    insta::assert_snapshot!(rows.join("\n"));
}
