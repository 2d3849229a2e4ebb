//! Draws the README's animation from the program's real frames: `cargo test --test pictures`.

mod support;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::time::Duration;

use support::{SUDCELL, Terminal};
use vt100::{Cell, Color, Screen};

const CELL_WIDTH: usize = 9;
const CELL_HEIGHT: usize = 18;
const FRAME: Duration = Duration::from_millis(120);
const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";

fn main() {
    let mut terminal = start("2-easy");
    // Each key, and for how many frames what follows is filmed.
    let mut script = vec![("", 8), (RIGHT, 3), (RIGHT, 3), (DOWN, 6), ("r", 14), ("r", 5)];
    script.extend([("n", 7); 8]);
    script.extend([("\x1b", 5), ("s", 44)]);
    let mut frames = Vec::new();
    for (key, count) in script {
        terminal.send(key);
        for _ in 0..count {
            terminal.read_for(FRAME);
            frames.push(terminal.parser.screen().clone());
        }
    }
    assert!(terminal.text().contains("Solved"), "the film should end on the solved board");
    save("demo", &frames);
}

fn start(board: &str) -> Terminal {
    let home = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("pictures");
    let _ = std::fs::remove_dir_all(&home);
    std::fs::create_dir_all(&home).unwrap();
    std::fs::write(home.join("settings.toml"), "theme = 'night'\nclock = false").unwrap();
    let mut terminal = Terminal::run(&[SUDCELL, board], &home);
    terminal.wait_for("one solution");
    terminal
}

/// An SVG that shows the frames in turn. A piece that several frames share is written once.
fn save(name: &str, frames: &[Screen]) {
    let (rows, cols) = frames[0].size();
    let mut showings: BTreeMap<String, Vec<bool>> = BTreeMap::new();
    for (index, frame) in frames.iter().enumerate() {
        for piece in (0..rows).flat_map(|y| pieces(frame, y)) {
            showings.entry(piece).or_insert_with(|| vec![false; frames.len()])[index] = true;
        }
    }
    // Pieces that come and go together share an animation. Text lies on top of the grounds.
    let mut groups: BTreeMap<(bool, Vec<bool>), String> = BTreeMap::new();
    for (piece, shown) in showings {
        groups.entry((piece.starts_with("<text"), shown)).or_default().push_str(&piece);
    }
    let width = usize::from(cols) * CELL_WIDTH + 16;
    let height = usize::from(rows) * CELL_HEIGHT + 16;
    let (_, paper) = colours(frames[0].cell(0, 0).unwrap());
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='-8 -8 {width} {height}' xml:space='preserve' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' font-size='15'>\n\
         <rect x='-8' y='-8' width='{width}' height='{height}' rx='8' fill='{paper}'/>\n"
    );
    for ((_, shown), pieces) in groups {
        writeln!(svg, "<g opacity='{}'>{}{pieces}</g>", u8::from(shown[0]), animation(&shown)).unwrap();
    }
    std::fs::write(format!("{}/assets/{name}.svg", env!("CARGO_MANIFEST_DIR")), svg + "</svg>\n").unwrap();
}

fn animation(shown: &[bool]) -> String {
    if !shown.contains(&false) {
        return String::new();
    }
    let changes = (0..shown.len()).filter(|&index| index == 0 || shown[index] != shown[index - 1]);
    let values = changes.clone().map(|index| u8::from(shown[index]).to_string()).collect::<Vec<_>>().join(";");
    let times = changes.map(|index| format!("{:.3}", index as f64 / shown.len() as f64)).collect::<Vec<_>>().join(";");
    let seconds = FRAME.as_secs_f64() * shown.len() as f64;
    format!(
        "<animate attributeName='opacity' calcMode='discrete' values='{values}' keyTimes='{times}' dur='{seconds:.1}s' \
         repeatCount='indefinite'/>"
    )
}

/// A row's grounds and texts, a run of one style at a time.
fn pieces(screen: &Screen, y: u16) -> Vec<String> {
    let cells: Vec<&Cell> = (0..screen.size().1).filter_map(|x| screen.cell(y, x)).collect();
    let (_, paper) = colours(screen.cell(0, 0).unwrap());
    let top = usize::from(y) * CELL_HEIGHT;
    let look = |cell: &Cell| (colours(cell), cell.bold(), cell.italic(), cell.underline());
    let mut pieces = Vec::new();
    let mut x = 0;
    for run in cells.chunk_by(|a, b| look(a) == look(b)) {
        let ((ink, ground), bold, italic, underline) = look(run[0]);
        let width = run.len() * CELL_WIDTH;
        if ground != paper {
            pieces.push(format!("<rect x='{x}' y='{top}' width='{width}' height='{CELL_HEIGHT}' fill='{ground}'/>"));
        }
        let text: String = run.iter().map(|cell| if cell.has_contents() { cell.contents() } else { " " }).collect();
        if !text.trim().is_empty() {
            let styles = [
                (bold, " font-weight='bold'"),
                (italic, " font-style='italic'"),
                (underline, " text-decoration='underline'"),
            ];
            let styles: String = styles.into_iter().filter(|(is_on, _)| *is_on).map(|(_, style)| style).collect();
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            pieces.push(format!(
                "<text x='{x}' y='{}' textLength='{width}' fill='{ink}'{styles}>{text}</text>",
                top + 14
            ));
        }
        x += width;
    }
    pieces
}

/// The ink and the ground. The `night` theme uses only the palette's colour cube and its greys.
fn colours(cell: &Cell) -> (String, String) {
    let hex = |colour| {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let [red, green, blue] = match colour {
            Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
            Color::Idx(index @ 16..) => [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level),
            other => panic!("{other:?} is not in the theme"),
        };
        format!("#{red:02x}{green:02x}{blue:02x}")
    };
    let ink = hex(cell.fgcolor());
    let ground = hex(cell.bgcolor());
    if cell.inverse() { (ground, ink) } else { (ink, ground) }
}
