//! Bytes to plain text: one encoding, one line end, one kind of space, and no terminal colours.

use std::borrow::Cow;

use anstyle_parse::{DefaultCharAccumulator, Parser, Perform};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

const ESCAPE: u8 = 0x1b;
/// DOS editors put it at the end of a file.
const END_OF_FILE: u8 = 0x1a;
const UTF_8_MARK: &[u8] = b"\xef\xbb\xbf";
/// How far the full-width forms of ASCII stand from ASCII.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// The UTF-16 variant that a file with this start is in, by its byte-order mark or by its pattern of zero bytes.
pub fn utf16_of(head: &[u8]) -> Option<&'static Encoding> {
    match head {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

pub fn document(content: &[u8]) -> Cow<'_, str> {
    match utf16_of(content) {
        Some(encoding) => tidy(encoding.decode(content).0),
        None => narrow(content),
    }
}

/// UTF-8, or Windows-1252 where that fails.
pub fn narrow(content: &[u8]) -> Cow<'_, str> {
    let content = content.strip_prefix(UTF_8_MARK).unwrap_or(content);
    tidy(match str::from_utf8(content) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(content).0,
    })
}

fn tidy(mut text: Cow<str>) -> Cow<str> {
    if memchr::memchr2(b'\r', END_OF_FILE, text.as_bytes()).is_some() {
        text = text.trim_end_matches(char::from(END_OF_FILE)).replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if memchr::memchr(ESCAPE, text.as_bytes()).is_some() && !text.contains('\0') {
        // A line at a time, so that a sequence without an end takes no more than its line with it.
        text = text.split_inclusive('\n').map(without_escapes).collect::<String>().into();
    }
    if text.is_ascii() { text } else { text.split_inclusive('\n').flat_map(plain_line).collect::<String>().into() }
}

fn without_escapes(line: &str) -> String {
    struct Shown(String);
    impl Perform for Shown {
        fn print(&mut self, c: char) {
            self.0.push(c);
        }

        fn execute(&mut self, byte: u8) {
            self.0.extend(byte.is_ascii_whitespace().then_some(char::from(byte)));
        }
    }
    let mut parser = Parser::<DefaultCharAccumulator>::new();
    let mut shown = Shown(String::new());
    line.bytes().for_each(|byte| parser.advance(&mut shown, byte));
    shown.0
}

/// Where a line has straight quotes, the other kinds are part of a string, and must not end it.
fn plain_line(line: &str) -> impl Iterator<Item = char> {
    let has_strings = line.contains('"');
    let has_json_fields = line.contains("\":");
    let has_single_quoted_strings = line.contains(":'");
    let before = [' '].into_iter().chain(line.chars());
    line.chars().zip(before).filter_map(move |(c, before)| match plain(c) {
        // A joiner is a part of a Persian word or an emoji, and among digits it is litter.
        None if matches!(c, '\u{200c}' | '\u{200d}') && !before.is_ascii() && plain(before) == Some(before) => Some(c),
        Some('"' | '\\' | '\n') if has_strings => Some(c),
        // A setter's words stay as they were written.
        Some(replacement) if has_json_fields && !replacement.is_ascii_digit() && replacement != ' ' => Some(c),
        Some('\'') if has_single_quoted_strings => Some(c),
        replacement => replacement,
    })
}

/// What stands for a character that a word processor or a web page put in. `None` for an invisible one.
fn plain(c: char) -> Option<char> {
    match c {
        '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2028}' | '\u{2029}' => Some('\n'),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '\u{2212}' => Some('-'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    }
}
