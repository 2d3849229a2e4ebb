//! XML and HTML. An element is a node, and its attributes and text are its children.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use super::records::Dialect;
use super::tree::Tree;
use crate::format::words::{self, is_among};

/// A web page nests deeper than any data. What lies below this is added without its elements.
const DEEPEST: usize = 100;

const HTML_ROOTS: &str = "html body head table div pre p span form meta tr section main ul";
/// These never have an end tag.
const VOID: &str = "area base br col embed hr img input link meta source track wbr";
/// These say nothing about the rows within them.
const TRANSPARENT: &str = "thead tbody tfoot colgroup col br hr img link b i em strong font";
/// The other elements of a web page become nodes without a name.
const NAMED: &str = "title caption head td tr";

fn first_tag(text: &str) -> Option<String> {
    let tag = text.trim_start().strip_prefix('<')?.split(['>', ' ', '\n', '/']).next()?;
    tag.starts_with(|c: char| c.is_ascii_alphabetic() || c == '?' || c == '!').then(|| tag.to_ascii_lowercase())
}

pub fn starts(text: &str) -> bool {
    first_tag(text).is_some()
}

/// Whether its tags only stand round plain text, or before it.
pub fn is_only_a_wrapping(text: &str) -> bool {
    (text.contains("<pre") && !text.contains("<td")) || !text.trim_end().ends_with('>')
}

pub fn dialect(text: &str) -> Dialect {
    let is_html = first_tag(text).is_some_and(|tag| is_among(&tag, HTML_ROOTS))
        || ["<html", "<HTML", "<table", "<TABLE"].iter().any(|tag| text.contains(tag));
    if is_html { Dialect::Code } else { Dialect::Data }
}

/// `first_line` is the number of the text's first line.
pub fn parse(text: &str, first_line: usize) -> Tree {
    let is_html = dialect(text) == Dialect::Code;
    let mut builder =
        TreeBuilder { tree: Tree::new(), is_html, open: Vec::new(), tag: None, attribute: None, line: first_line };
    let mut counted = 0;
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, span: Span<usize>| -> Option<()> {
        let passed = text.as_bytes().get(counted..span.start).unwrap_or_default();
        builder.line += memchr::memchr_iter(b'\n', passed).count();
        counted += passed.len();
        builder.take(event);
        None
    });
    emitter.naively_switch_states(is_html);
    Tokenizer::new_with_emitter(text, emitter).for_each(drop);
    builder.tree.finished()
}

struct TreeBuilder {
    tree: Tree,
    is_html: bool,
    /// The tags of the open nodes.
    open: Vec<String>,
    /// The start tag that is being read.
    tag: Option<StartTag>,
    /// An attribute whose value has not come yet.
    attribute: Option<String>,
    line: usize,
}

struct StartTag {
    name: String,
    is_a_node: bool,
}

impl TreeBuilder {
    fn take(&mut self, event: CallbackEvent) {
        let string = String::from_utf8_lossy;
        match event {
            CallbackEvent::OpenStartTag { name } => self.start(&string(name)),
            CallbackEvent::AttributeName { name } => {
                self.add_attribute("");
                self.attribute = Some(string(name).into());
            }
            CallbackEvent::AttributeValue { value } => self.add_attribute(&string(value)),
            CallbackEvent::CloseStartTag { self_closing } => {
                self.add_attribute("");
                let is_whole = |tag: &StartTag| self_closing || (self.is_html && is_among(&tag.name, VOID));
                if let Some(tag) = self.tag.take().filter(|tag| tag.is_a_node && is_whole(tag)) {
                    self.end(&tag.name);
                }
            }
            CallbackEvent::EndTag { name } => self.end(&string(name)),
            CallbackEvent::String { value } => self.add_text(&string(value)),
            CallbackEvent::Comment { value } => {
                let data = value.strip_prefix(b"[CDATA[").and_then(|rest| rest.strip_suffix(b"]]"));
                self.add_text(&string(data.unwrap_or_default()));
            }
            _ => {}
        }
    }

    fn start(&mut self, tag: &str) {
        let is_a_node = self.open.len() < DEEPEST && !(self.is_html && is_among(tag, TRANSPARENT));
        self.attribute = None;
        self.tag = Some(StartTag { name: tag.into(), is_a_node });
        if self.is_html {
            self.end_implied_by(tag);
        }
        if is_a_node {
            let name = match tag {
                _ if !self.is_html => tag.rsplit(':').next().unwrap_or(tag),
                "th" => "label",
                _ if is_among(tag, NAMED) => tag,
                _ => "",
            };
            self.tree.open(name, self.line);
            self.open.push(tag.into());
        }
    }

    /// HTML lets a cell, a row or an item end where the next begins.
    fn end_implied_by(&mut self, tag: &str) {
        let ended = match tag {
            "td" | "th" => "td th",
            "tr" => "tr",
            "li" | "p" => tag,
            _ => return,
        };
        let mut within_the_list = self.open.iter().rev().take_while(|open| !is_among(open, "table ul ol"));
        if let Some(open) = within_the_list.find(|open| is_among(open, ended)).cloned() {
            self.end(&open);
        }
    }

    fn end(&mut self, tag: &str) {
        if let Some(depth) = self.open.iter().rposition(|open| open == tag) {
            for _ in self.open.drain(depth..) {
                self.tree.close();
            }
        }
    }

    fn add_attribute(&mut self, value: &str) {
        let Some(name) = self.attribute.take() else { return };
        if !self.tag.as_ref().is_some_and(|tag| tag.is_a_node) {
            return;
        }
        if self.is_html {
            self.add_html_attribute(&name, value);
        } else if !name.starts_with("xml") && !name.starts_with("xsi") {
            self.tree.leaf(&name, value, self.line);
        }
    }

    /// Of a web page's many attributes, only those that say something of a cell or a box are kept.
    fn add_html_attribute(&mut self, name: &str, value: &str) {
        let marks_a_given = |word: &str| words::marks_a_given(word) == Some(true);
        let has_class = |is_it: fn(&str) -> bool| name == "class" && value.split([' ', '-', '_']).any(is_it);
        let is_switched_to_given = marks_a_given(name) && words::truth(value) != Some(false);
        if is_switched_to_given || has_class(marks_a_given) {
            self.tree.leaf("given", "true", self.line);
        } else if is_among(name, "value data-value data-row data-col data-puzzle data-solution") {
            self.tree.leaf(name, value, self.line);
        } else if has_class(|word| is_among(word, "box block subgrid")) {
            self.tree.leaf("class", "box", self.line);
        }
    }

    fn add_text(&mut self, text: &str) {
        let is_a_program = self.is_html && self.open.last().is_some_and(|tag| is_among(tag, "script style"));
        if !text.trim().is_empty() && !is_a_program {
            let leading = &text[..text.len() - text.trim_start().len()];
            // Spaces on the text's own line may be blanks.
            let text = if text.contains('\n') { text.trim() } else { text };
            self.tree.leaf("", text, self.line + leading.matches('\n').count());
        }
    }
}
