//! What files mean by the names that they give to things.

use std::sync::LazyLock;

use super::error::ReadError;
use crate::order::distinct;
use crate::prose::first_characters;
use crate::rules::{Kind, Place, Rule, kinds};

/// So much of a text is searched for the name of a rule.
const SEARCHED: usize = 2000;
/// So much of a key is looked at.
const LONGEST_KEY: usize = 40;
/// Text without so many letters in a row is not searched at all, which is quick for a line of cells.
const FEWEST_LETTERS: usize = 4;

/// A name is about a rule if it is made of these and the kinds' own words, as `killercage` and `useDiagonals` are, and
/// `arrowKeys` is not. In prose these are unsure: a skyscraper is a technique too, and a region may be a box.
const UNSURE_WORDS: &str = "constraint rule variant region skyscraper palindromic parity inequality inequalities modular \
    nabner indexer between lockout";
/// What may stand before those within one word, and after them.
const RULE_PREFIXES: &str = "anti non extra little slow double row column box is has use";
const RULE_ENDINGS: &str = "s set sum sums line lines cell cells clue clues dot dots pair pairs group groups map id ids \
    list data move moves type name text mode enabled active on sudoku light ofwar";
/// A name that is just one of these is about a rule too.
const RULE_NAMES: &str = "xv odd even ratio difference clone clones minimum maximum negative quadruple dots sums xsum";
/// What stands under these cannot change a puzzle.
const HARMLESS_STEMS: &str = "id level difficult rating grade score date time created updated elapsed stat tag comment \
    description source url licen version seed count hint mistake error color colour highlight select cursor focus \
    setting option pause complete valid unique symmetr conflict techni strateg index column class style visible active";

/// What a field means, in a record about a puzzle.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum FieldMeaning {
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

/// `useKillerCages2` and `use_killer_cages` are both `use`, `killer` and `cages`.
fn words_of(name: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut previous = ' ';
    for c in first_characters(name, LONGEST_KEY).chars() {
        if !c.is_ascii_alphabetic() || (c.is_ascii_uppercase() && previous.is_ascii_lowercase()) {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| c.is_ascii_alphabetic()) {
            word.push(c.to_ascii_lowercase());
        }
        previous = c;
    }
    words.retain(|word| !word.is_empty());
    words
}

/// The ways in which the word goes on after one of these beginnings.
fn rests<'a>(word: &'a str, beginnings: &'static str) -> impl Iterator<Item = &'a str> {
    beginnings.split(' ').filter_map(|beginning| word.strip_prefix(beginning))
}

fn is_a_rule_word(word: &str) -> bool {
    let ends_well = |rest: &str| rest.is_empty() || is_among(rest, RULE_ENDINGS) || is_a_rule_word(rest);
    let stems = sure_words().filter(|stem| !is_among(stem, RULE_NAMES)).chain(UNSURE_WORDS.split(' '));
    stems.filter_map(|stem| word.strip_prefix(stem)).any(ends_well) || rests(word, RULE_PREFIXES).any(is_a_rule_word)
}

/// The words that mean a rule wherever they stand.
fn sure_words() -> impl Iterator<Item = &'static str> {
    static WORDS: LazyLock<Vec<&str>> =
        LazyLock::new(|| distinct(kinds::ALL.iter().flat_map(|kind| kind.prose.split_whitespace()).chain(["fog"])));
    WORDS.iter().copied()
}

/// The last word says what a thing is, and a first word such as `show` that it is only about looks.
fn names_a_rule(name: &str) -> bool {
    let words = words_of(name);
    let Some(first) = words.first().filter(|first| !is_among(first, "show hide highlight draw")) else { return false };
    let stage = words.iter().rfind(|word| !is_among(word, RULE_ENDINGS));
    (first == "anti" && words.len() > 1)
        || stage.is_some_and(|word| is_a_rule_word(word))
        || is_a_rule_word(&words.concat())
}

pub fn meaning(key: &str) -> FieldMeaning {
    let name = normalised(key);
    let is = |names| is_among(&name, names);
    let has = |stems: &str| stems.split(' ').any(|stem| name.contains(stem));
    let starts_or_ends = |stems: &str| stems.split(' ').any(|stem| name.starts_with(stem) || name.ends_with(stem));
    match () {
        _ if is("grid board rows data line cells sudoku") => FieldMeaning::Unknown,
        _ if is("title name caption") => FieldMeaning::Title,
        _ if is("author by creator setter constructor") => FieldMeaning::Author,
        _ if is("metadata meta info head header") => FieldMeaning::Metadata,
        _ if is("size gridsize") => FieldMeaning::Size,
        _ if is("type kind mode gametype puzzletype") => FieldMeaning::Kind,
        _ if names_a_rule(key) || is(RULE_NAMES) => FieldMeaning::Rule,
        _ if has("candidate note pencil mark history move undo") && !has("benchmark") => FieldMeaning::Notes,
        _ if has("solution solved answer current progress user player entries guess") => FieldMeaning::Later,
        _ if has("puzzle given clue initial start original quiz problem question") => FieldMeaning::Givens,
        _ if starts_or_ends(HARMLESS_STEMS) && !name.ends_with("grid") => FieldMeaning::Harmless,
        _ => FieldMeaning::Unknown,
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

/// Whether the word only names a grid, or tells what a solver has found of it.
pub fn is_a_finding(word: &str) -> bool {
    const FINDINGS: &str = "puzzle grid board sudoku classic solution solutions solved answer result unique multiple none no one \
        several unsolvable invalid count verdict trivial easy medium hard evil";
    is_among(&word.to_ascii_lowercase(), FINDINGS)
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
    let words: Vec<_> = lower.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()).collect();
    let is_about_symmetry = lower.contains("symm");
    let rule_of_two_words = words.windows(2).find_map(|pair| match pair {
        ["anti", "king"] => Some("anti-king"),
        ["x", "sudoku"] => Some("sudoku x"),
        ["sudoku", "x"] if !lower.contains("wing") && !lower.contains("chain") => Some("sudoku x"),
        _ => None,
    });
    let known = |word: &&str| sure_words().find(|rule| rule == word);
    let is_stated = |word: &str| rules.iter().any(|rule| is_among(&normalised(word), rule.kind.prose));
    let is_a_symmetry = |rule: &str| is_about_symmetry && rule.starts_with("diagonal");
    let rules_of_one_word = words.iter().filter_map(known).filter(|rule| !is_a_symmetry(rule));
    rules_of_one_word.chain(rule_of_two_words).find(|word| !is_stated(word))
}

/// Whether a line that is nothing but this name is meant as a rule for the whole board: it starts as `anti-knight` and
/// `non-consecutive` do, or is one slip from a known one.
pub fn is_named_like_a_switch(name: &str) -> bool {
    /// Shorter names are a slip away from everyday words.
    const SHORTEST_NAME: usize = 6;
    const LONGEST_NAME: usize = 30;
    let is_of_words =
        name.chars().all(|c| c.is_ascii_alphabetic() || " -".contains(c)) && name.contains(char::is_lowercase);
    if !is_of_words || !(SHORTEST_NAME..=LONGEST_NAME).contains(&name.len()) {
        return false;
    }
    if let [first, _] = name.split([' ', '-']).collect::<Vec<_>>()[..]
        && is_among(&first.to_ascii_lowercase(), "anti non")
    {
        return true;
    }
    let typed = normalised(name);
    let is_a_switch = |kind: &&&Kind| kind.place == Place::Board;
    let known = kinds::ALL.iter().filter(is_a_switch).flat_map(|kind| kind.names);
    known.map(|name| normalised(name)).any(|name| name.len() >= SHORTEST_NAME && is_one_slip_from(&name, &typed))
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
