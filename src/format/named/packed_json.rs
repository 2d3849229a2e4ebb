//! Links to f-puzzles and SudokuPad, which carry f-puzzles' JSON in lz-string's Base64.

use percent_encoding::percent_decode_str;

use crate::format::error::{MIB, ReadError};

const HOSTS: [&str; 3] = ["f-puzzles.com", "sudokupad.app", "crackingthecryptic.com"];
/// The longer of two that start alike comes first.
const PREFIXES: [&str; 3] = ["load=", "fpuzzles", "fpuz"];
const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BITS_A_SYMBOL: usize = 6;
/// What `{"` packs to.
const PACKED_START: &str = "N4I";

/// In characters. A link may also unpack to no more than so many times its own length.
const LONGEST_JSON: usize = MIB;
const MOST_GROWTH: usize = 64;

pub fn link_to(json: &str) -> String {
    format!("https://sudokupad.app/fpuzzles{}", lz_str::compress_to_base64(json))
}

/// The JSON in a line's link, if it has one to these sites.
pub fn find(text: &str) -> Option<Result<String, ReadError>> {
    let path = path_in(text)?;
    let steps = ["/", "sudoku/", "index.html", "?", "puzzleid="];
    let path = steps.iter().fold(path, |path, step| path.strip_prefix(step).unwrap_or(path));
    let instead = "a link with `fpuzzles` or `?load=` in it, which has the whole puzzle";
    Some(match PREFIXES.iter().find_map(|prefix| path.strip_prefix(prefix)) {
        Some(data) => unpack(data),
        None if ["scl", "ctc", "scf"].iter().any(|prefix| path.starts_with(prefix)) => Err(ReadError::new(
            "this link has SudokuPad's own drawing of a puzzle, which does not say what its rules are",
            instead,
        )),
        None => Err(ReadError::new("this link needs a server: it has the puzzle's name, and not the puzzle", instead)),
    })
}

/// What follows the site's name, or a link's data that stands alone.
fn path_in(text: &str) -> Option<&str> {
    let trimmed = text.trim_start();
    if trimmed.starts_with("fpuz") && trimmed.contains(PACKED_START) {
        return Some(trimmed);
    }
    let (_, path) = HOSTS.iter().find_map(|host| text.split_once(host))?;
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
