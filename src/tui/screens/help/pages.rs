//! What each page of the help says. The keys and their words come from the keymaps.

use crate::tui::keys::{EVERYWHERE, HelpSection, Key, KeyHelp};
use crate::tui::screens::{editor, play, search, sections};

const AIM: &str = "Fill the grid so that every row, column and box has each digit once.";

/// All that a first game needs, in paragraphs. Each key stands for its row of a keymap.
const BASICS: [&[Key]; 3] = [
    &[Key::LEFT, Key::BACKSPACE, Key::Char('u'), Key::Char('m'), Key::Char('i')],
    &[Key::Char('r'), Key::Char('s'), Key::Char('n'), Key::ESC],
    &[Key::Char('o'), Key::Char('z'), Key::Char('q')],
];

const MOUSE: [(&str, &str); 3] = [
    ("Click", "A cell and then a digit on the pad. In notes mode, the place of a note"),
    ("Drag", "Select cells"),
    ("Right click", "Clear a cell, or highlight a digit on the pad"),
];

const WORDS: [(&str, &str); 12] = [
    ("r4c7", "The cell in row 4 and column 7"),
    ("box 4", "Boxes are numbered as you read: box 4 is the left one of the middle three"),
    ("given", "A digit that is part of the puzzle"),
    ("candidate", "A digit that can still go in a cell"),
    ("note", "A small digit that you write in a cell, as a reminder"),
    ("clash", "Two digits that break a rule, such as two 5s in a row"),
    ("unit", "A row, a column or a box. A line is a row or a column"),
    ("sees", "Two cells see each other if they share a unit"),
    ("single", "A cell with one candidate left, or a digit with one place left in a unit"),
    ("chain", "A hint that goes from cell to cell: if this, then that. Each step is a link"),
    ("cage", "In a killer Sudoku, outlined cells whose digits add up to a given sum"),
    ("backtrack", "The solver takes back a guess that led nowhere"),
];

pub struct HelpPage {
    pub topic: &'static str,
    pub entries: Vec<HelpLine>,
}

pub enum HelpLine {
    /// What to press, and what that does.
    Keys(String, &'static str),
    Heading(&'static str),
    /// It takes the page's whole width.
    Sentence(&'static str),
    Gap,
    /// What the looks of a search's digits mean.
    Legend,
}

impl From<&KeyHelp> for HelpLine {
    fn from(row: &KeyHelp) -> Self {
        Self::Keys(row.names().join(" "), row.help)
    }
}

/// `values` are the keys that type a value on the board in view, as `1-9`.
pub fn all(values: &str) -> Vec<HelpPage> {
    let sections = sections();
    let mut pages = vec![HelpPage { topic: "Basics", entries: basics(&sections, values) }];
    for of_one_topic in sections.chunk_by(|a, b| a.topic == b.topic) {
        pages.push(page(of_one_topic, values));
    }
    let words = WORDS.map(|(word, meaning)| HelpLine::Keys(word.into(), meaning));
    pages.push(HelpPage { topic: "Words", entries: words.into() });
    pages
}

fn value_entry(values: &str) -> HelpLine {
    HelpLine::Keys(values.into(), "Enter a digit")
}

fn basics(sections: &[HelpSection], values: &str) -> Vec<HelpLine> {
    let in_a_game = sections.iter().filter(|section| [play::KEYS.place, EVERYWHERE.place].contains(&section.place));
    let rows: Vec<_> = in_a_game.flat_map(|section| &section.rows).collect();
    let row_of = |key: &Key| rows.iter().copied().find(|row| row.keys.contains(key));
    let mut entries = vec![HelpLine::Sentence(AIM)];
    for keys in BASICS {
        entries.push(HelpLine::Gap);
        for row in keys.iter().filter_map(row_of) {
            if row.keys.contains(&Key::BACKSPACE) {
                entries.push(value_entry(values));
            }
            entries.push(row.into());
        }
    }
    let (cell, meaning) = WORDS[0];
    entries.push(HelpLine::Keys(cell.into(), meaning));
    entries
}

fn page(sections: &[HelpSection], values: &str) -> HelpPage {
    let topic = sections[0].topic;
    let mut entries = Vec::new();
    for section in sections {
        if !entries.is_empty() {
            entries.push(HelpLine::Gap);
        }
        entries.push(HelpLine::Heading(section.place));
        if topic == editor::KEYS.first_topic() {
            entries.push(value_entry(values));
        }
        entries.extend(section.rows.iter().map(HelpLine::from));
    }
    if topic == play::KEYS.first_topic() {
        entries.push(HelpLine::Gap);
        entries.extend(MOUSE.map(|(gesture, help)| HelpLine::Keys(gesture.into(), help)));
    }
    if topic == search::KEYS.first_topic() {
        entries.extend([HelpLine::Gap, HelpLine::Legend]);
    }
    HelpPage { topic, entries }
}
