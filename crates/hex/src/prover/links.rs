//! H-search: one player's virtual connections (Anshelevich, "A hierarchical approach to computer Hex", 2002).
//!
//! A *full* connection joins two ends within its carrier, a set of free cells, even if the opponent moves
//! first. A *semi* connection needs the first move, its key. Two full connections in a row with disjoint
//! carriers make a full one if they meet in a group, and a semi one if they meet in a free cell (AND). Semi
//! connections whose carriers have no cell in common make a full one (OR).
//!
//! Only connections that end in an *anchor*, an edge or a group, are built up. Between free cells there are
//! just steps and bridges: more would cost more time than it saves the search.

use super::carriers::{Carriers, union};
use super::graph::{EDGES, Graph, Reach};
use super::set::Set;
use std::collections::VecDeque;

/// A pair of ends keeps its first so many carriers, and after those only the useful ones.
const FEW_FULL: usize = 4;
const FEW_SEMI: usize = 20;

/// The search stops here with what it has found, so that a slice stays short on the largest boards.
const MOST_WORK: u64 = 600_000;

#[derive(Clone)]
pub struct Pair<const W: usize> {
    pub full: Carriers<W>,
    pub semi: Carriers<W>,
    /// Whether it is queued for the OR rule.
    queued: bool,
}

/// The connections found last. The next search uses their memory again.
#[derive(Default)]
pub struct Links<const W: usize> {
    pub anchors: Set<W>,
    pub reach: Vec<Reach<W>>,
    free: Set<W>,
    /// By anchor, the cells next to it, to which it needs no other connection.
    beside: Vec<Set<W>>,
    pairs: Vec<Pair<W>>,
    used: Vec<usize>,
    /// By vertex, the full connections that the AND rule has seen: to free cells, and to anchors.
    seen: Vec<[Vec<(usize, Set<W>)>; 2]>,
    for_and: VecDeque<(usize, usize, Set<W>)>,
    for_or: VecDeque<(usize, usize)>,
    /// The semi connections between the edges, with their keys.
    keyed: Vec<(usize, Set<W>)>,
    pub work: u64,
}

/// The place of a pair in a triangular table. The two edges come first.
#[inline(always)]
fn index(a: usize, b: usize) -> usize {
    if a < b { b * (b - 1) / 2 + a } else { a * (a - 1) / 2 + b }
}

impl<const W: usize> Links<W> {
    pub fn between(&self, a: usize, b: usize) -> &Pair<W> {
        &self.pairs[index(a, b)]
    }

    /// Searches until the edges are fully connected or nothing more follows, and returns their pair.
    pub fn search(&mut self, graph: &Graph<W>, side: usize) -> &Pair<W> {
        self.reset(graph.vertices());
        self.seed(graph, side);
        while self.pairs[0].full.all.is_empty() && self.derive() {}
        &self.pairs[0]
    }

    /// Goes on where the search stopped.
    pub fn exhaust(&mut self) {
        while self.derive() {}
    }

    /// A move that wins for the side that was searched, and a carrier that contains it.
    pub fn winning_move(&self) -> Option<(usize, Set<W>)> {
        let full = self.pairs[0].full.all.iter().filter_map(|&carrier| Some((carrier.first()?, carrier)));
        self.keyed.iter().copied().chain(full).min_by_key(|(_, carrier)| carrier.len())
    }

    fn reset(&mut self, vertices: usize) {
        for index in self.used.drain(..) {
            let pair = &mut self.pairs[index];
            pair.full.clear();
            pair.semi.clear();
            pair.queued = false;
        }
        if vertices > self.seen.len() {
            let pair = Pair { full: Carriers::NONE, semi: Carriers::NONE, queued: false };
            self.pairs.resize(index(vertices, 0), pair);
            self.beside.resize(vertices, Set::EMPTY);
            self.seen.resize(vertices, Default::default());
        }
        self.seen.iter_mut().flatten().for_each(Vec::clear);
        self.for_and.clear();
        self.for_or.clear();
        self.keyed.clear();
        self.work = 0;
    }

    fn seed(&mut self, graph: &Graph<W>, side: usize) {
        // A group with two free neighbours is no more than a step between them.
        let groups = graph.groups[side].filter(|&group| graph.around(side, group).len() > 2);
        self.anchors = Graph::edges() | groups.collect();
        for anchor in self.anchors {
            self.beside[anchor] = graph.around(side, anchor);
            self.beside[anchor].for_each(|cell| self.add_full(anchor, cell, Set::EMPTY));
        }
        (self.reach, self.free) = (graph.reach(side), graph.free);
    }

    /// Applies one rule, if there is anything left to apply it to.
    fn derive(&mut self) -> bool {
        if let Some((a, b, carrier)) = self.for_and.pop_front() {
            if self.between(a, b).full.all.contains(&carrier) {
                self.and(a, b, carrier);
                self.and(b, a, carrier);
            }
        } else if let Some((a, b)) = self.for_or.pop_front() {
            self.or(a, b);
        } else {
            return false;
        }
        self.work < MOST_WORK
    }

    /// Extends a full connection from `end` to `middle` by all that are known from there.
    fn and(&mut self, end: usize, middle: usize, carrier: Set<W>) {
        if middle < EDGES {
            return;
        }
        let needed = carrier | Set::of(end);
        let (from_anchor, through_group) = (self.anchors.has(end), self.anchors.has(middle));
        let needless = if from_anchor { needed | self.beside[end] } else { needed };
        if from_anchor && !through_group {
            self.step_on(end, middle, carrier);
        }
        let seen = std::mem::take(&mut self.seen[middle]);
        for onward in &seen[usize::from(!from_anchor)..] {
            self.work += 2 * onward.len() as u64;
            for &(other, further) in onward {
                if needed.meets(further) || needless.has(other) {
                    continue;
                }
                if through_group {
                    self.add_full(end, other, carrier | further);
                } else {
                    self.add_semi(end, other, carrier | further | Set::of(middle), middle);
                }
            }
        }
        self.seen[middle] = seen;
        self.seen[middle][usize::from(from_anchor)].push((end, carrier));
    }

    /// Extends a full connection from an anchor to a free cell by each step and bridge from there.
    fn step_on(&mut self, anchor: usize, key: usize, carrier: Set<W>) {
        let (Reach { steps, bridged }, keyed) = (self.reach[key], carrier | Set::of(key));
        let open = self.free - carrier;
        self.work += 2 * u64::from((steps | bridged).len());
        for other in (steps & open) - self.beside[anchor] {
            self.add_semi(anchor, other, keyed, key);
        }
        for other in (bridged & open) - self.beside[anchor] {
            let between = steps & self.reach[other].steps & open;
            for (a, b) in between.zip(between.skip(1)) {
                self.add_semi(anchor, other, keyed | Set::of(a) | Set::of(b), key);
            }
        }
    }

    /// Looks for a first full connection, and then for one without each cell that all those so far need.
    fn or(&mut self, a: usize, b: usize) {
        self.pairs[index(a, b)].queued = false;
        if self.between(a, b).full.all.is_empty() {
            self.unite(a, b, Set::EMPTY);
        }
        for cell in self.between(a, b).full.common {
            if self.between(a, b).full.common.has(cell) {
                self.unite(a, b, Set::of(cell));
            }
        }
    }

    fn unite(&mut self, a: usize, b: usize, avoided: Set<W>) {
        let semis = &self.pairs[index(a, b)].semi.all;
        self.work += semis.len() as u64;
        // Most attempts fail, and this test is quicker than the attempt.
        let mut common = Set::ALL;
        for &semi in semis {
            common &= if semi.meets(avoided) { Set::ALL } else { semi };
        }
        if common.is_empty()
            && let Some(carrier) = union(semis, avoided, Set::EMPTY)
        {
            self.add_full(a, b, carrier);
        }
    }

    /// A pair that is about to get a connection.
    #[inline(always)]
    fn touch(&mut self, a: usize, b: usize) -> &mut Pair<W> {
        let pair = &mut self.pairs[index(a, b)];
        if pair.full.all.is_empty() && pair.semi.all.is_empty() {
            self.used.push(index(a, b));
        }
        pair
    }

    fn add_full(&mut self, a: usize, b: usize, carrier: Set<W>) {
        if self.touch(a, b).full.add(carrier, FEW_FULL) {
            self.for_and.push_back((a, b, carrier));
        }
    }

    #[inline(always)]
    fn add_semi(&mut self, a: usize, b: usize, carrier: Set<W>, key: usize) {
        let pair = self.touch(a, b);
        if pair.full.implies(carrier) || !pair.semi.add(carrier, FEW_SEMI) {
            return;
        }
        let is_due = pair.semi.common.is_empty() && !std::mem::replace(&mut pair.queued, true);
        if index(a, b) == 0 {
            self.keyed.push((key, carrier));
            if is_due {
                self.for_or.push_front((a, b));
            }
        } else if is_due {
            self.for_or.push_back((a, b));
        }
    }
}
