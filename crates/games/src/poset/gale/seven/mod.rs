//! The stored beginning of the game with seven elements, which `scripts/seven` computes.
//!
//! Each line of `lost.txt` lists moves after which the player to move loses. The rest follows: a position is won if
//! it is one move before or after such a position, under any labelling.

#[cfg(test)]
mod batch;
#[cfg(test)]
mod search;
#[cfg(test)]
mod strategy;
#[cfg(test)]
mod tests;

use super::complex::canonical;
use super::faces::{ABOVE, CORNERS, LEVELS, each, halved, joined};
use super::notation;
use crate::poset::bits::Bits;
use kernspiel_core::prelude::*;
use rustc_hash::FxHashSet;
use std::sync::LazyLock;

const START: u128 = !LEVELS[0] & !LEVELS[CORNERS];

fn after(line: &[u64]) -> u128 {
    line.iter().fold(START, |faces, &subset| faces & !ABOVE[subset as usize])
}

fn options(complex: Bits) -> impl Iterator<Item = Bits> {
    each(joined(complex)).map(move |subset| canonical(halved(joined(complex) & !ABOVE[subset])))
}

static LOST: LazyLock<FxHashSet<Bits>> = LazyLock::new(|| {
    let read = |subset| notation::read(subset, CORNERS).expect("the table holds subsets");
    let lines = include_str!("lost.txt").lines().map(|line| Vec::from_iter(line.split(';').map(read)));
    lines.map(|line| canonical(halved(after(&line)))).collect()
});

static AFTER_LOST: LazyLock<FxHashSet<Bits>> =
    LazyLock::new(|| LOST.iter().flat_map(|&lost| options(lost)).collect());

/// The outcome of normal play, as far as the table tells it.
pub fn stored(complex: Bits) -> Option<Outcome> {
    let complex = canonical(complex);
    if LOST.contains(&complex) {
        return Some(Outcome::P);
    }
    (options(complex).any(|option| LOST.contains(&option)) || AFTER_LOST.contains(&complex))
        .then_some(Outcome::N)
}
