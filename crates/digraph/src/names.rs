//! The names of the nodes: one text for all, since a million small strings would cost ten times as much.

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::borrow::Cow;
use std::hash::BuildHasher;
use unicode_normalization::UnicodeNormalization;

/// Nodes are numbered in the order in which they are first named.
pub type Node = kernspiel_core::search::lists::Node;

#[derive(Clone, Default)]
pub struct Names {
    text: String,
    /// Where each name ends in `text`.
    ends: Vec<u32>,
    table: HashTable<Slot>,
}

#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Slot {
    key: u64,
    node: Node,
}

/// Set in the key of a name that does not fit into it.
const LONG: u64 = 1 << 63;

/// A short name is its own key, so that looking it up need not fetch the text from memory.
fn key_of(name: &str) -> u64 {
    match name.len() {
        ..8 => name.bytes().fold(name.len() as u64, |key, byte| key << 8 | u64::from(byte)),
        _ => FxBuildHasher.hash_one(name.as_bytes()) | LONG,
    }
}

/// Names that differ only in their last character, as numbered ones do, get neighbouring slots. The table tells
/// neighbours apart by the top seven bits of a `usize`, so that character goes there too.
fn hash(key: u64) -> u64 {
    let (stem, last) = ((key >> 8).wrapping_mul(0x9e37_79b9_7f4a_7c15), key & 0xff);
    (stem ^ stem >> 32).wrapping_add(last | last << (usize::BITS - 7))
}

impl Names {
    pub fn count(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&self, node: Node) -> &str {
        let start = node.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start as usize..self.ends[node as usize] as usize]
    }

    pub fn find(&self, name: &str) -> Option<Node> {
        let name = composed(name);
        self.find_composed(&name, key_of(&name))
    }

    fn find_composed(&self, name: &str, key: u64) -> Option<Node> {
        let is_same = |slot: &Slot| { slot.key } == key && (key & LONG == 0 || self.get(slot.node) == name);
        self.table.find(hash(key), is_same).map(|slot| slot.node)
    }

    pub fn intern(&mut self, name: &str) -> Node {
        let name = composed(name);
        let key = key_of(&name);
        self.find_composed(&name, key).unwrap_or_else(|| {
            let node = self.count() as Node;
            self.text.push_str(&name);
            self.ends.push(self.text.len() as u32);
            self.table.insert_unique(hash(key), Slot { key, node }, |slot| hash(slot.key));
            node
        })
    }
}

/// One spelling for a name however it was saved: accents joined to their letters, and any line break as LF.
pub fn composed(name: &str) -> Cow<'_, str> {
    // Below U+0300, whose first byte in UTF-8 this is, all characters are composed already.
    const FIRST_MARK: u8 = 0xcc;
    if name.as_bytes().iter().all(|&byte| byte < FIRST_MARK && byte != b'\r') {
        return name.into();
    }
    name.replace("\r\n", "\n").replace('\r', "\n").nfc().collect()
}
