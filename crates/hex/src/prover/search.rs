//! Depth-first proof-number search that looks only at the best few moves of a position until they are refuted.
//!
//! All that it needs is in its transposition table. So it can stop after any position, and go on later from
//! the root, and searches for different jobs can take turns and help each other.

use super::graph::Graph;
use super::lemmas::Lemmas;
use super::links::Links;
use super::node::{Node, Numbers, Open, Proof};
use super::set::Set;
use super::table::{Entry, Table};

/// Of a position that has not been looked at.
const UNSEEN: Numbers = Numbers { win: 1.0, loss: 4.0 };

pub struct Search<const W: usize> {
    table: Table<W>,
    links: [Links<W>; 2],
    /// All work so far, which also serves as its clock.
    pub work: u64,
    /// The search stops at the first new position after this much work.
    until: u64,
    stopped: bool,
}

/// The move to look at next, and how far.
struct Choice {
    index: usize,
    limit: Numbers,
}

impl<const W: usize> Search<W> {
    pub fn new(most_bytes: usize) -> Self {
        Search { table: Table::new(most_bytes), links: Default::default(), work: 0, until: 0, stopped: false }
    }

    /// Works on a position for about as long as given, and always gets a little further.
    pub fn advance(&mut self, mut graph: Graph<W>, lemmas: &mut Lemmas<W>, work: u64) -> Option<Proof<W>> {
        (self.until, self.stopped) = (self.work + work, false);
        let filled = graph.fill();
        self.work += 40 * W as u64 * graph.vertices() as u64;
        let unlimited = Numbers { win: f32::INFINITY, loss: f32::INFINITY };
        let mut proof = self.visit(&graph, graph.key(), lemmas, unlimited)?;
        proof.carrier |= filled.captured[usize::from(proof.winner)];
        Some(proof)
    }

    /// Searches until the position is proved or one of its numbers reaches the limit. The recursion is no
    /// deeper than there are free cells.
    fn visit(
        &mut self,
        graph: &Graph<W>,
        key: u64,
        lemmas: &mut Lemmas<W>,
        limit: Numbers,
    ) -> Option<Proof<W>> {
        if let Some(winner) = graph.winner() {
            return Some(Proof::new(winner, None, Set::EMPTY));
        }
        let work_before = self.work;
        self.work += 150 * W as u64;
        // The entry can be taken out of the table meanwhile, since no later position leads back to this one.
        let known = self.table.take(key);
        let is_new = known.is_none();
        let mut entry = known
            .unwrap_or_else(|| Entry { node: Node::new(graph, &mut self.links, &mut self.work), work: 0 });
        self.stopped |= is_new && self.work >= self.until;
        let proof = match &mut entry.node {
            Node::Proved(proof) => Some(*proof),
            Node::Open(open) if is_new && (open.numbers.loss >= limit.loss) => {
                open.consult(graph, lemmas, self.work)
            }
            Node::Open(open) => self.deepen(graph, open, lemmas, limit),
        };
        if let Some(proof) = proof {
            entry.node = Node::Proved(proof);
            if usize::from(proof.winner) != graph.mover {
                lemmas.add(graph, proof.carrier, self.work);
            }
        }
        entry.work += self.work - work_before;
        self.table.put(key, entry);
        proof
    }

    fn deepen(
        &mut self,
        graph: &Graph<W>,
        open: &mut Open<W>,
        lemmas: &mut Lemmas<W>,
        limit: Numbers,
    ) -> Option<Proof<W>> {
        loop {
            if let Some(proof) = open.consult(graph, lemmas, self.work) {
                return Some(proof);
            }
            let Choice { index, limit } = self.choose(open, limit)?;
            let cell = usize::from(open.moves[index].cell);
            let (next, filled) = graph.filled_after(cell);
            // Equal games that were reached in different ways may be filled in differently.
            open.moves[index].key = next.key();
            if let Some(proof) = self.visit(&next, open.moves[index].key, lemmas, limit) {
                let winner = usize::from(proof.winner);
                let carrier = proof.carrier | filled.captured[winner];
                if winner == graph.mover {
                    return Some(Proof::new(winner, Some(cell), carrier | Set::of(cell)));
                }
                open.refute(carrier);
            }
        }
    }

    /// Updates the numbers of a position from those of its moves. `None` if it is time to leave it.
    fn choose(&self, open: &mut Open<W>, limit: Numbers) -> Option<Choice> {
        let candidates = open.moves.iter().enumerate().filter(|(_, it)| !it.dominated);
        let focus = 1 + (3 * candidates.clone().count()).div_ceil(10);
        let top_score = candidates.clone().next().map_or(0.0, |(_, it)| it.score);
        let mut best = (0, Numbers { win: 0.0, loss: f32::INFINITY }, 1.0);
        let (mut second, mut sum) = (f32::INFINITY, 0.0);
        for (index, candidate) in candidates.take(focus) {
            let Numbers { win, loss } = match self.table.get(candidate.key) {
                Some(Node::Proved(_)) => return Some(Choice { index, limit }),
                Some(Node::Open(open)) => open.numbers,
                None => UNSEEN,
            };
            // A move that looks worse than the first is taken to be harder to win with, and easier to refute.
            let doubt = (0.3 * (top_score - candidate.score).min(12.0)).exp();
            let numbers = Numbers { win: win / (doubt * doubt), loss: loss * doubt };
            sum += numbers.win;
            second = second.min(numbers.loss.max(best.1.loss));
            if numbers.loss < best.1.loss {
                best = (index, numbers, doubt);
            }
        }
        let (index, numbers, doubt) = best;
        open.numbers = Numbers { win: numbers.loss, loss: sum };
        // Stay with a move a little after it has stopped being the best, to switch less often. The limits lie above
        // the present numbers in spite of rounding, or the search would make no progress.
        let win = (limit.loss - sum + numbers.win).max(1.001 * numbers.win) * doubt * doubt;
        let loss = limit.win.min(1.25 * second).max(1.001 * numbers.loss) / doubt;
        let stays = !self.stopped && numbers.loss < limit.win && sum < limit.loss;
        stays.then_some(Choice { index, limit: Numbers { win, loss } })
    }
}
