//! A setter's rules, sentence by sentence: which cues, colours and numbers each has.

use crate::drawing::Rgba;
use crate::rules::Kind;

/// Each with its hue in degrees.
const COLOURS: [(&str, u32); 17] = [
    ("red", 0),
    ("peach", 25),
    ("brown", 25),
    ("orange", 30),
    ("gold", 50),
    ("yellow", 55),
    ("lime", 90),
    ("green", 115),
    ("teal", 170),
    ("turquoise", 175),
    ("cyan", 185),
    ("blue", 210),
    ("lavender", 265),
    ("violet", 275),
    ("purple", 285),
    ("magenta", 305),
    ("pink", 315),
];
const GREYS: [&str; 3] = ["grey", "gray", "silver"];
/// A hue that is further than this from a colour's name is not called by it.
pub const WIDEST_HUE_GAP: u32 = 45;
const NUMBERS: [&str; 8] = ["three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// In lower case, with one space before and after each word.
pub struct Sentence(String);

pub fn hue_gap(a: u32, b: u32) -> u32 {
    a.abs_diff(b).min(360 - a.abs_diff(b))
}

impl Sentence {
    pub fn all_in(prose: &str) -> Vec<Self> {
        let prose = prose.to_lowercase().replace('’', "'").replace("cannot", "can not").replace("n't", " not");
        let sentence = |text: &str| {
            let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
            Self(format!(" {} ", words.join(" ")))
        };
        prose.split(['.', ';', '\n']).map(sentence).collect()
    }

    fn has_start(&self, start: &str) -> bool {
        self.0.contains(&format!(" {start}"))
    }

    fn has_word(&self, word: &str) -> bool {
        self.0.contains(&format!(" {word} "))
    }

    pub fn has_cues_of(&self, kind: &Kind) -> bool {
        let is_met = |cue: &str| cue.strip_prefix('!').map_or_else(|| self.has_start(cue), |cue| !self.has_start(cue));
        !kind.cues.is_empty() && kind.cues.split('|').any(|cues| cues.split(',').map(str::trim).all(is_met))
    }

    pub fn names_a_colour(&self) -> bool {
        COLOURS.iter().map(|(name, _)| name).chain(&GREYS).any(|name| self.has_word(name))
    }

    /// How far the colour is from the nearest one that it names, unless that is too far.
    pub fn distance_to(&self, colour: Rgba) -> Option<u32> {
        let Some(hue) = colour.hue() else { return GREYS.iter().any(|name| self.has_word(name)).then_some(0) };
        let named = COLOURS.iter().filter(|(name, _)| self.has_word(name));
        named.map(|&(_, own)| hue_gap(own, hue)).min().filter(|&gap| gap <= WIDEST_HUE_GAP)
    }

    /// The first one after `differ`, or else none.
    pub fn number(&self) -> Option<usize> {
        self.number_after(" differ")
    }

    /// What it says that something sums to.
    pub fn total(&self) -> Option<usize> {
        [" sum", " total", " add"].into_iter().find_map(|word| self.number_after(word))
    }

    fn number_after(&self, start: &str) -> Option<usize> {
        let spelt = |word| Some(3 + NUMBERS.iter().position(|known| *known == word)?);
        self.0.split_once(start)?.1.split(' ').find_map(|word| word.parse().ok().or_else(|| spelt(word)))
    }

    /// The longest of the kind's names that it uses.
    pub fn name_for(&self, kind: &Kind) -> &'static str {
        kind.names
            .iter()
            .copied()
            .filter(|name| self.has_start(name))
            .max_by_key(|name| name.len())
            .unwrap_or(kind.name())
    }
}
