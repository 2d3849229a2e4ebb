//! Links to f-puzzles and SudokuPad, which carry f-puzzles' JSON or SudokuPad's own model in lz-string's Base64.

use percent_encoding::percent_decode_str;

use crate::format::error::{MIB, ReadError};
use crate::format::puzzle_id::PuzzleId;

const HOSTS: [&str; 4] = ["f-puzzles.com", "sudokupad.app", "crackingthecryptic.com", "cracking-the-cryptic.web.app"];
/// The longer of two that start alike comes first.
const PREFIXES: [&str; 3] = ["load=", "fpuzzles", "fpuz"];
const OWN_PREFIXES: [&str; 2] = ["scl", "ctc"];
const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BITS_A_SYMBOL: usize = 6;
/// What `{` packs to.
const PACKED_START: &str = "N4";
const INSTEAD: &str = "a link with `fpuzzles`, `scl` or `?load=` in it, which has the whole puzzle";

/// In characters. A link may also unpack to no more than so many times its own length.
const LONGEST_JSON: usize = MIB;
const MOST_GROWTH: usize = 64;

pub fn link_to(json: &str) -> String {
    format!("https://sudokupad.app/fpuzzles{}", lz_str::compress_to_base64(json))
}

/// The JSON or the shorthand in a line's link, if it has one to these sites.
pub fn find(text: &str) -> Option<Result<String, ReadError>> {
    let path = path_in(text)?;
    let path = ["?puzzleid=", "&puzzleid="].iter().find_map(|key| path.split_once(key)).map_or(path, |(_, id)| id);
    let steps = ["/", "api/puzzle/", "sudoku/", "webapp/", "index.html", "?"];
    let path = steps.iter().fold(path, |path, step| path.strip_prefix(step).unwrap_or(path));
    if let Some(data) = packed_data(path) {
        return Some(unpack(data));
    }
    let name =
        path.split(['?', '#', '&', ' ', '\t', '"', ')', '>']).next().unwrap_or_default().trim_end_matches(['/', '.']);
    Some(Err(match PuzzleId::new(name).filter(|_| !text.contains(HOSTS[0])) {
        _ if path.starts_with("scf") && name.len() > PuzzleId::LONGEST => {
            ReadError::new("this link is in SudokuPad's `scf` form, which sudcell cannot read", INSTEAD)
        }
        Some(id) => ReadError::short_link(id),
        None => ReadError::new(
            "this link needs a server: it has only the puzzle's name, and sudcell cannot download that",
            INSTEAD,
        ),
    }))
}

/// What follows the prefix. A puzzle's id may start with the letters of a short prefix too.
fn packed_data(path: &str) -> Option<&str> {
    let of_the_own_model = || OWN_PREFIXES.iter().find_map(|prefix| path.strip_prefix(prefix));
    let of_fpuzzles = PREFIXES.iter().find_map(|prefix| path.strip_prefix(prefix));
    of_fpuzzles.or_else(|| of_the_own_model().filter(|data| data.starts_with(PACKED_START)))
}

/// What follows the site's name, or a link's data that stands alone.
fn path_in(text: &str) -> Option<&str> {
    let trimmed = text.trim_start();
    let is_packed = |path| packed_data(path).is_some_and(|data| data.starts_with(PACKED_START));
    if is_packed(trimmed) {
        return Some(trimmed);
    }
    let Some((_, path)) = HOSTS.iter().find_map(|host| text.split_once(host)) else {
        // Other players, such as Sudocle, take the same data.
        let (_, address) = text.split_once("://")?;
        return address.match_indices(['/', '=']).map(|(at, _)| &address[at + 1..]).find(|rest| is_packed(rest));
    };
    let is_a_home_page = !path.starts_with(['/', '?']) || path.trim_end().len() <= 1;
    (!is_a_home_page).then_some(path)
}

fn unpack(data: &str) -> Result<String, ReadError> {
    let data = percent_decode_str(data).decode_utf8_lossy().trim_end().replace(' ', "+");
    let value_of = |byte: u8| ALPHABET.iter().position(|&known| known == byte).map(|value| value as u8);
    let symbols: Vec<_> = data.bytes().map_while(value_of).collect();
    let broken = || ReadError::new("this link is cut short or damaged", "the whole link, on one line");
    let limit = LONGEST_JSON.min(MOST_GROWTH * symbols.len());
    if unpacked_length(&symbols, limit).ok_or_else(broken)? > limit {
        return Err(ReadError::new(
            "this link unpacks to far more than a puzzle",
            format!("{} MiB at most", LONGEST_JSON / MIB),
        ));
    }
    let units = lz_str::decompress_from_base64(&data[..symbols.len()]).ok_or_else(broken)?;
    Ok(String::from_utf16_lossy(&units))
}

/// Follows the codes by their lengths alone, since the library unpacks without any bound. It stops past the limit.
fn unpacked_length(symbols: &[u8], limit: usize) -> Option<usize> {
    /// The codes before the dictionary's own: a narrow character follows, a wide one does, and the end.
    const END: usize = 2;
    let bits_of = |&symbol: &u8| (0..BITS_A_SYMBOL).rev().map(move |bit| usize::from((symbol >> bit) & 1));
    let mut bits = symbols.iter().flat_map(bits_of);
    // A number's lowest bit comes first.
    let mut number = |width: u32| (0..width).try_fold(0, |number, bit| Some(number | (bits.next()? << bit)));
    // The length of what each code stands for.
    let mut lengths = vec![0; END + 1];
    let mut previous = 0;
    let mut total = 0;
    while total <= limit {
        let highest_code = if total == 0 { END } else { lengths.len() };
        let length = match number(highest_code.ilog2() + 1)? {
            END => break,
            width @ ..END => {
                number(u8::BITS << width)?;
                lengths.push(1);
                1
            }
            // The word that this very step adds.
            code if code == lengths.len() => previous + 1,
            code => *lengths.get(code)?,
        };
        if total > 0 {
            lengths.push(previous + 1);
        }
        previous = length;
        total += length;
    }
    Some(total)
}
