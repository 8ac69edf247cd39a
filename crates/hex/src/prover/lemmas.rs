//! Proofs that carry over to other positions.
//!
//! A proof needs only the winner's stones and the free cells of its carrier. So it holds wherever the loser has played,
//! as long as that was elsewhere. With one of those stones missing, it is a threat.

use super::graph::Graph;
use super::set::Set;
use std::collections::VecDeque;

/// For each side. The latest ones are about the positions nearby, and every new position is held against all.
const MOST_KEPT: usize = 1024;

struct Lemma<const W: usize> {
    stones: Set<W>,
    /// The stones and the carrier.
    cells: Set<W>,
    time: u64,
}

/// They count stones from one root, and mean nothing under another.
#[derive(Default)]
pub struct Lemmas<const W: usize>([VecDeque<Lemma<W>>; 2]);

impl<const W: usize> Lemmas<W> {
    /// Takes note that the player to move loses within a carrier.
    pub fn add(&mut self, graph: &Graph<W>, carrier: Set<W>, time: u64) {
        let winner = 1 - graph.mover;
        // Dead cells are stones of both sides, and no proof needs them.
        let stones = graph.stones[winner] - graph.stones[graph.mover];
        self.0[winner].truncate(MOST_KEPT - 1);
        self.0[winner].push_front(Lemma { stones, cells: stones | carrier, time });
    }

    /// The carriers within which a side wins, by the lemmas since a time. With each comes its key, if it needs one.
    pub fn wins(
        &self,
        graph: &Graph<W>,
        side: usize,
        since: u64,
    ) -> impl Iterator<Item = (Option<usize>, Set<W>)> {
        let (own, usable) = (graph.stones[side], graph.stones[side] | graph.free);
        let recent = self.0[side].iter().take_while(move |lemma| lemma.time >= since);
        recent
            .filter(move |lemma| lemma.cells.within(usable) && (lemma.stones - own).len() <= 1)
            .map(move |lemma| ((lemma.stones - own).first(), lemma.cells - own))
    }
}
