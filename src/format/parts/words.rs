//! What files mean by the names that they give to things.

use crate::board::rules::{Form, Rule, RuleLine, kinds};
use crate::format::error::ReadError;
use crate::prose::first_characters;

/// So much of a text is searched for the name of a rule.
const SEARCHED: usize = 2000;
/// Text without so many letters in a row is not searched at all, which is quick for a line of cells.
const FEWEST_LETTERS: usize = 4;

/// A name that has one of these in it is about a rule.
const RULE_STEMS: &str = "killer cage jigsaw irregular region diagonal thermo arrow knight antiking kropki sandwich \
    windoku hyper consecutive whisper renban palindrom skyscraper constraint rule variant disjoint parity inequalit";
/// And so is a name that is one of these.
const RULE_NAMES: &str = "xv odd even ratio difference clone minimum maximum negative quadruple dots sums xsum";
/// In prose, few words are sure to mean a rule: a skyscraper is a technique too, and a region may be a box.
const RULE_WORDS: &str = "killer cage cages jigsaw irregular diagonal diagonals thermo thermometer thermometers arrow \
    arrows knight antiknight antiking kropki sandwich windoku hyper hypersudoku consecutive nonconsecutive whisper \
    whispers renban palindrome disjoint sudokux xsudoku xv entropic entropy clone clones quadruple zipper fog";
/// What stands under these cannot change a puzzle.
const HARMLESS_STEMS: &str = "id level difficult rating grade score date time created updated elapsed stat tag comment \
    description source url licen version seed count hint mistake error color colour highlight select cursor focus \
    setting option pause complete valid unique symmetr conflict techni strateg index column class style visible active";

/// What a field means, in a record about a puzzle.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Meaning {
    Title,
    Author,
    /// It holds more fields of the same record.
    Metadata,
    Size,
    /// What sort of puzzle it is.
    Kind,
    Rule,
    /// The givens, by a name that says so.
    Givens,
    /// A solution, or a player's progress.
    Later,
    Notes,
    Harmless,
    Unknown,
}

/// Lower case, with letters and digits only.
pub fn normalised(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).take(SEARCHED).map(|c| c.to_ascii_lowercase()).collect()
}

/// `words` has a space between each two.
pub fn is_among(word: &str, words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|known| known == word.as_bytes())
}

pub fn meaning(name: &str) -> Meaning {
    let name = normalised(name);
    let is = |names| is_among(&name, names);
    let has = |stems: &str| stems.split(' ').any(|stem| name.contains(stem));
    let starts_or_ends = |stems: &str| stems.split(' ').any(|stem| name.starts_with(stem) || name.ends_with(stem));
    match () {
        _ if is("grid board rows data line cells sudoku") => Meaning::Unknown,
        _ if is("title name caption") => Meaning::Title,
        _ if is("author by creator setter constructor") => Meaning::Author,
        _ if is("metadata meta info head header") => Meaning::Metadata,
        _ if is("size gridsize") => Meaning::Size,
        _ if is("type kind mode gametype puzzletype") => Meaning::Kind,
        _ if has(RULE_STEMS) || is(RULE_NAMES) => Meaning::Rule,
        _ if has("candidate note pencil mark history move undo") && !has("benchmark") => Meaning::Notes,
        _ if has("solution solved answer current progress user player entries guess") => Meaning::Later,
        _ if has("puzzle given clue initial start original quiz problem question") => Meaning::Givens,
        _ if starts_or_ends(HARMLESS_STEMS) && !name.ends_with("grid") => Meaning::Harmless,
        _ => Meaning::Unknown,
    }
}

/// `Some(true)` for a name that marks a cell as given, and `Some(false)` for one that marks it as a player's.
pub fn marks_a_given(name: &str) -> Option<bool> {
    const GIVEN: &str = "given givens fixed clue locked readonly original initial preset prefilled const disabled mask";
    const OPEN: &str = "editable mutable modifiable user userinput";
    let name = normalised(name);
    let name = name.strip_prefix("is").or(name.strip_prefix("data")).unwrap_or(&name);
    if is_among(name, GIVEN) {
        Some(true)
    } else if is_among(name, OPEN) {
        Some(false)
    } else {
        None
    }
}

pub fn truth(text: &str) -> Option<bool> {
    match normalised(text).as_str() {
        "true" | "yes" | "1" => Some(true),
        "false" | "no" | "0" => Some(false),
        _ => None,
    }
}

/// Whether a rule's field, with this value, adds nothing to the classic rules.
pub fn is_classic(value: &str) -> bool {
    const PLAIN: &str = "classic standard normal regular default none null false no off 0 sudoku rules apply";
    value.split(|c: char| !c.is_alphanumeric()).all(|word| word.is_empty() || is_among(&normalised(word), PLAIN))
}

/// The first word that seems to name a rule.
pub fn rule_in_prose(text: &str) -> Option<&'static str> {
    further_rule_in_prose(text, &[])
}

/// The same, passing over the words that these rules account for.
pub fn further_rule_in_prose(text: &str, rules: &[Rule]) -> Option<&'static str> {
    let searched = first_characters(text, SEARCHED);
    if !searched.as_bytes().windows(FEWEST_LETTERS).any(|letters| letters.iter().all(u8::is_ascii_alphabetic)) {
        return None;
    }
    let lower = searched.to_ascii_lowercase();
    let words = Vec::from_iter(lower.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()));
    let is_about_symmetry = lower.contains("symm");
    let rule_of_two_words = words.windows(2).find_map(|pair| match pair {
        ["anti", "king"] => Some("anti-king"),
        ["x", "sudoku"] => Some("sudoku x"),
        ["sudoku", "x"] if !lower.contains("wing") && !lower.contains("chain") => Some("sudoku x"),
        _ => None,
    });
    let known = |word: &&str| RULE_WORDS.split(' ').find(|rule| rule == word);
    let is_stated = |word: &str| rules.iter().any(|rule| is_among(&normalised(word), rule.kind.prose));
    let is_a_symmetry = |rule: &str| is_about_symmetry && rule.starts_with("diagonal");
    let rules_of_one_word = words.iter().filter_map(known).filter(|rule| !is_a_symmetry(rule));
    rules_of_one_word.chain(rule_of_two_words).find(|word| !is_stated(word))
}

/// Whether a line would be a rule but for its name: it has several cells, or is one slip from a rule's name.
pub fn is_a_misspelt_rule(line: &str) -> bool {
    /// Shorter names are a slip away from everyday words.
    const SHORTEST_NAME: usize = 6;
    const LONGEST_NAME: usize = 30;
    if let Some(rule) = RuleLine::parse(line) {
        return rule.kind.is_none() && rule.cell_count() > 1;
    }
    if !(SHORTEST_NAME..=LONGEST_NAME).contains(&line.trim().len()) || !line.contains(char::is_lowercase) {
        return false;
    }
    let typed = normalised(line);
    let names = kinds::ALL
        .iter()
        .filter(|kind| matches!(kind.form, Form::Switch | Form::Absence | Form::Shorthand(_)))
        .flat_map(|kind| kind.names);
    names.map(|name| normalised(name)).any(|name| name.len() >= SHORTEST_NAME && is_one_slip_from(&name, &typed))
}

/// Whether the two differ only within two neighbouring letters.
fn is_one_slip_from(name: &str, typed: &str) -> bool {
    let same_start = name.bytes().zip(typed.bytes()).take_while(|(a, b)| a == b).count();
    let same_end = name.bytes().rev().zip(typed.bytes().rev()).take_while(|(a, b)| a == b).count();
    name != typed && same_start + same_end + 2 >= name.len().max(typed.len())
}

/// The refusal of a puzzle with a rule that cannot be read, or cannot be applied.
pub fn unsupported(found: impl AsRef<str>) -> ReadError {
    ReadError::new(
        format!("{}, which sudcell cannot apply", found.as_ref()),
        "the classic rules, or those of a known variant",
    )
}
