//! Chooses the lost positions that are stored.

use super::super::complex::canonical;
use super::super::faces::{ABOVE, each, halved, unpack};
use super::super::{is_quick, notation};
use super::after;
use super::search::Search;
use crate::poset::bits::Bits;
use std::collections::{HashSet, VecDeque};

/// The winner's answers are stored until the table has so many bytes.
const STRATEGY_BYTES: usize = 29_000;

type Line = Vec<u64>;

fn class(line: &[u64]) -> Bits {
    canonical(halved(after(line)))
}

/// The line with one more move, for each class of positions that it can lead to. Those that leave least come first.
fn continuations(line: &[u64]) -> Vec<Line> {
    let (faces, mut classes) = (after(line), HashSet::new());
    let mut subsets = Vec::from_iter(each(faces));
    subsets.sort_by_key(|&subset| ((faces & !ABOVE[subset]).count_ones(), subset));
    let lines = subsets.into_iter().map(|subset| [line, &[subset as u64]].concat());
    lines.filter(|line| classes.insert(class(line))).collect()
}

pub struct Table {
    search: Search,
    classes: HashSet<Bits>,
    pub text: String,
}

impl Table {
    pub fn new(search: Search) -> Table {
        Table { search, classes: HashSet::new(), text: String::new() }
    }

    /// Stores the position if it is lost, and else the one after a winning move. Gives that line, if it is new.
    fn settle(&mut self, line: Line) -> Option<Line> {
        let complex = |line: &Line| halved(after(line));
        let lost = if self.search.is_lost(complex(&line)) {
            line
        } else {
            let mut answers = continuations(&line);
            // An answer that is stored already takes no room, and one that the search has met takes no time.
            answers.sort_by_key(|answer| {
                (!self.classes.contains(&class(answer)), self.search.recall(complex(answer)) != Some(true))
            });
            answers.into_iter().find(|answer| self.search.is_lost(complex(answer)))?
        };
        self.classes.insert(class(&lost)).then(|| {
            let row = Vec::from_iter(lost.iter().copied().map(notation::write)).join(";");
            eprintln!("lost: {row}");
            self.text += &(row + "\n");
            lost
        })
    }

    /// Every opening's verdict, and then the winner's answers, move by move, where the page cannot find them itself.
    pub fn add_strategy(&mut self) {
        let mut open = VecDeque::from(continuations(&[]));
        while let Some(line) = open.pop_front().filter(|_| self.text.len() < STRATEGY_BYTES) {
            let replies = self.settle(line).map(|lost| continuations(&lost)).unwrap_or_default();
            open.extend(replies.into_iter().filter(|reply| !is_quick(&unpack(halved(after(reply))))));
        }
    }

    /// The verdict on every second move.
    pub fn add_replies(&mut self) {
        for reply in continuations(&[]).iter().flat_map(|opening| continuations(opening)) {
            self.settle(reply);
        }
    }
}
