//! The one shape that JSON, YAML, XML, HTML and source code are parsed into: nodes with a name, a text and children.
//!
//! A document can have eight million values, so a node is thirteen bytes, and all the text is in one string.

use std::collections::HashMap;

use crate::format::error::ReadError;
use crate::format::words::{self, FieldMeaning};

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
    nodes: Vec<StoredNode>,
    /// One for each node. They are kept apart, since a node would be padded to hold one.
    meanings: Vec<FieldMeaning>,
    texts: String,
    /// The indexes of the nodes that are not yet closed, outermost first.
    open: Vec<usize>,
    /// The meanings of the first names met, since most come again and again.
    known: HashMap<String, FieldMeaning>,
}

struct StoredNode {
    line: u32,
    /// Where its name and text start in `texts`.
    start: u32,
    /// The index after its last descendant.
    end: u32,
}

impl Tree {
    pub fn new() -> Self {
        let mut tree = Self {
            nodes: Vec::new(),
            meanings: Vec::new(),
            texts: String::new(),
            open: Vec::new(),
            known: HashMap::new(),
        };
        tree.open("", 1);
        tree
    }

    pub fn leaf(&mut self, name: &str, text: &str, line: usize) {
        self.nodes.push(StoredNode {
            line: line as u32,
            start: self.texts.len() as u32,
            end: self.nodes.len() as u32 + 1,
        });
        let meaning = self.meaning_of(name);
        self.meanings.push(meaning);
        self.texts.push_str(name);
        self.texts.push(PARTING);
        self.texts.push_str(text);
    }

    fn meaning_of(&mut self, name: &str) -> FieldMeaning {
        if name.is_empty() {
            return FieldMeaning::Unknown;
        }
        if let Some(&meaning) = self.known.get(name) {
            return meaning;
        }
        let meaning = words::meaning(name);
        if self.known.len() < MOST_KNOWN_NAMES {
            self.known.insert(name.into(), meaning);
        }
        meaning
    }

    /// What is added from now until [`Self::close`] is this node's children.
    pub fn open(&mut self, name: &str, line: usize) {
        self.open.push(self.nodes.len());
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
            self.nodes[index].end = self.nodes.len() as u32;
        }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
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
    fn stored(self) -> &'a StoredNode {
        &self.tree.nodes[self.index]
    }

    fn name_and_text(self) -> (&'a str, &'a str) {
        let end = self.tree.nodes.get(self.index + 1).map_or(self.tree.texts.len(), |next| next.start as usize);
        let both = &self.tree.texts[self.stored().start as usize..end];
        let parting = both.bytes().position(|byte| byte == PARTING as u8).unwrap_or(0);
        (&both[..parting], &both[parting + 1..])
    }

    /// Empty for an item of a list.
    pub fn name(self) -> &'a str {
        self.name_and_text().0
    }

    /// What its name says that it is.
    pub fn meaning(self) -> FieldMeaning {
        self.tree.meanings[self.index]
    }

    pub fn is_root(self) -> bool {
        self.index == 0
    }

    pub fn line(self) -> usize {
        self.stored().line as usize
    }

    /// How many nodes it has, with itself.
    pub fn size(self) -> usize {
        self.stored().end as usize - self.index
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
        Siblings { tree: self.tree, next: self.index + 1, end: self.stored().end as usize }
    }

    /// The child of this name, in any letter case.
    pub fn get(self, name: &str) -> Option<Self> {
        self.children().find(|child| child.name().eq_ignore_ascii_case(name))
    }

    /// The text of the child of this name, which is empty if there is none.
    pub fn text_of(self, name: &str) -> &'a str {
        self.get(name).and_then(Self::text).unwrap_or_default()
    }

    pub fn number_of(self, name: &str) -> Option<f32> {
        self.text_of(name).trim().parse().ok()
    }

    /// Itself and all that is under it, in the document's order.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        (self.index..self.stored().end as usize).map(move |index| Self { index, ..self })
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
        self.next = node.stored().end as usize;
        Some(node)
    }
}
