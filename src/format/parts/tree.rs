//! The one shape that JSON, YAML, XML, HTML and source code are parsed into: nodes with a name, a text and children.
//!
//! A document can have eight million values, so a node is thirteen bytes, and all the text is in one string.

use std::collections::HashMap;

use super::words::{self, Field};
use crate::format::error::ReadError;

/// How deep lists and objects may be nested.
pub const DEPTH_LIMIT: usize = 32;

const MOST_KNOWN_NAMES: usize = 1000;

/// It parts a node's name from its text, and no text file has one.
const PARTING: char = '\0';

pub fn too_deep(line: usize) -> ReadError {
    ReadError::new(format!("brackets are nested over {DEPTH_LIMIT} deep"), "a list of rows, or a list of such lists")
        .at(line)
}

/// The nodes stand in the document's order, each before its children. The first is the document itself.
pub struct Tree {
    slots: Vec<Slot>,
    fields: Vec<Field>,
    texts: String,
    open: Vec<usize>,
    /// The parts of the first names met, since most come again and again.
    known: HashMap<String, Field>,
}

struct Slot {
    line: u32,
    /// Where its name and text start in `texts`.
    start: u32,
    /// The index after its last descendant.
    end: u32,
}

impl Tree {
    pub fn new() -> Self {
        let mut tree = Self {
            slots: Vec::new(),
            fields: Vec::new(),
            texts: String::new(),
            open: Vec::new(),
            known: HashMap::new(),
        };
        tree.open("", 1);
        tree
    }

    pub fn leaf(&mut self, name: &str, text: &str, line: usize) {
        self.slots.push(Slot { line: line as u32, start: self.texts.len() as u32, end: self.slots.len() as u32 + 1 });
        let field = self.field_named(name);
        self.fields.push(field);
        self.texts.push_str(name);
        self.texts.push(PARTING);
        self.texts.push_str(text);
    }

    fn field_named(&mut self, name: &str) -> Field {
        if name.is_empty() {
            return Field::Unknown;
        }
        self.known.get(name).copied().unwrap_or_else(|| {
            let field = words::field(name);
            if self.known.len() < MOST_KNOWN_NAMES {
                self.known.insert(name.into(), field);
            }
            field
        })
    }

    /// What is added from now until [`Self::close`] is this node's children.
    pub fn open(&mut self, name: &str, line: usize) {
        self.open.push(self.slots.len());
        self.leaf(name, "", line);
    }

    /// Closes the innermost open node, but never the document.
    pub fn close(&mut self) {
        if self.depth() > 0 {
            self.close_innermost();
        }
    }

    fn close_innermost(&mut self) {
        if let Some(index) = self.open.pop() {
            self.slots[index].end = self.slots.len() as u32;
        }
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn depth(&self) -> usize {
        self.open.len().saturating_sub(1)
    }

    /// Closes every node.
    pub fn finished(mut self) -> Self {
        while !self.open.is_empty() {
            self.close_innermost();
        }
        self
    }

    pub fn root(&self) -> Node<'_> {
        Node { tree: self, index: 0 }
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    index: usize,
}

impl<'a> Node<'a> {
    fn slot(self) -> &'a Slot {
        &self.tree.slots[self.index]
    }

    fn name_and_text(self) -> (&'a str, &'a str) {
        let end = self.tree.slots.get(self.index + 1).map_or(self.tree.texts.len(), |next| next.start as usize);
        let both = &self.tree.texts[self.slot().start as usize..end];
        let parting = both.bytes().position(|byte| byte == PARTING as u8).unwrap_or(0);
        (&both[..parting], &both[parting + 1..])
    }

    /// Empty for an item of a list.
    pub fn name(self) -> &'a str {
        self.name_and_text().0
    }

    /// The part that its name gives it.
    pub fn field(self) -> Field {
        self.tree.fields[self.index]
    }

    pub fn is_root(self) -> bool {
        self.index == 0
    }

    pub fn line(self) -> usize {
        self.slot().line as usize
    }

    /// How many nodes it has, with itself.
    pub fn size(self) -> usize {
        self.slot().end as usize - self.index
    }

    /// Its text, if it is one value, perhaps wrapped as in `<b>5</b>` or `Some(5)`. `null` and `[]` are empty.
    pub fn text(self) -> Option<&'a str> {
        match self.only_child() {
            Some(child) if child.name().is_empty() => child.text(),
            _ => (self.size() == 1).then(|| self.name_and_text().1),
        }
    }

    pub fn only_child(self) -> Option<Self> {
        self.children().next().filter(|child| child.size() + 1 == self.size())
    }

    pub fn children(self) -> Siblings<'a> {
        Siblings { tree: self.tree, next: self.index + 1, end: self.slot().end as usize }
    }

    /// The child of this name, in any letter case.
    pub fn get(self, name: &str) -> Option<Self> {
        self.children().find(|child| child.name().eq_ignore_ascii_case(name))
    }

    /// Itself and all that is under it, in the document's order.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        (self.index..self.slot().end as usize).map(move |index| Self { index, ..self })
    }

    /// The texts of the nodes without children, from itself down.
    pub fn leaves(self) -> impl Iterator<Item = &'a str> + Clone {
        self.descendants().filter(|node| node.size() == 1).filter_map(Self::text)
    }
}

/// Some children of one node, side by side.
#[derive(Clone)]
pub struct Siblings<'a> {
    tree: &'a Tree,
    next: usize,
    end: usize,
}

impl<'a> Siblings<'a> {
    /// Cuts them into stretches, within which `key` is the same.
    pub fn grouped_by<K: PartialEq>(mut self, key: impl Fn(Node<'a>) -> K) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let mut group = self.clone();
            let first = key(self.next()?);
            while self.clone().next().is_some_and(|node| key(node) == first) {
                self.next();
            }
            group.end = self.next;
            Some(group)
        })
    }
}

impl<'a> Iterator for Siblings<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        let node = (self.next < self.end).then_some(Node { tree: self.tree, index: self.next })?;
        self.next = node.slot().end as usize;
        Some(node)
    }
}
