//! What one side's connections say about the free cells. From both sides' outlooks, the search guesses which moves
//! are good and who is ahead.
//!
//! The weights were fitted by logistic regression to the prover's own proofs, on random positions of 7 × 7 to 10 × 10.
//! Each pair has the weight for the mover's outlook first. They steer the search, and no verdict depends on them.

use super::circuit::Circuit;
use super::graph::{Graph, Reach};
use super::inferior::Filled;
use super::links::Links;
use super::set::Set;

pub struct Outlook<'a, const W: usize> {
    graph: &'a Graph<W>,
    links: &'a Links<W>,
    /// 0 for the mover, and 1 for the other side.
    role: usize,
    /// For each edge, the cells that are fully connected to it.
    joined: [Set<W>; 2],
    /// The same, with those that one more move would connect.
    near: [Set<W>; 2],
    /// The cells that the connections between groups and edges use, and those that they cannot do without.
    used: Set<W>,
    needed: Set<W>,
    /// The cells at which the other side can spoil a semi connection between groups and edges.
    weak: Set<W>,
}

/// The natural logarithm to within 0.06, read off the bits of the number. An exact one would be a call.
fn log(number: f32) -> f32 {
    (number.to_bits() as f32 / (1 << 23) as f32 - 127.0) * std::f32::consts::LN_2
}

fn log_size<const W: usize>(cells: Set<W>) -> f32 {
    log(1.0 + cells.len() as f32)
}

impl<'a, const W: usize> Outlook<'a, W> {
    /// From the mover's links and the other side's.
    pub fn of_both(graph: &'a Graph<W>, links: &'a [Links<W>; 2]) -> [Self; 2] {
        [0, 1].map(|role| Outlook::new(graph, &links[role], role))
    }

    fn new(graph: &'a Graph<W>, links: &'a Links<W>, role: usize) -> Self {
        let [mut joined, mut near] = [[Set::EMPTY; 2]; 2];
        for edge in 0..2 {
            for cell in graph.free {
                let pair = links.between(edge, cell);
                if !pair.full.all.is_empty() {
                    joined[edge] |= Set::of(cell);
                } else if !pair.semi.all.is_empty() {
                    near[edge] |= Set::of(cell);
                }
            }
            near[edge] |= joined[edge];
        }
        let ([mut used, mut needed, mut weak], mut later) = ([Set::EMPTY; 3], links.anchors);
        while let Some(anchor) = later.next() {
            for pair in later.map(|other| links.between(anchor, other)) {
                if let Some(&least) = pair.full.all.iter().min_by_key(|carrier| carrier.len()) {
                    used |= least;
                    needed |= pair.full.common;
                } else if !pair.semi.all.is_empty() {
                    weak |= pair.semi.common;
                }
            }
        }
        Outlook { graph, links, role, joined, near, used, needed, weak }
    }

    fn weigh<const N: usize>(&self, signs: [(f32, [f32; 2]); N]) -> f32 {
        signs.into_iter().map(|(sign, weights)| sign * weights[self.role]).sum()
    }

    pub fn circuit(&self) -> Circuit {
        Circuit::new(self.graph, &self.links.reach)
    }

    /// This side's part of a move's log odds against the other moves.
    pub fn move_score(&self, circuit: &Circuit, cell: usize) -> f32 {
        let one_if = |holds: bool| f32::from(u8::from(holds));
        let Reach { steps, bridged } = self.links.reach[cell];
        let joined = self.joined.into_iter().filter(|joined| joined.has(cell));
        let newly_joined: u32 =
            joined.map(|joined| (((steps | bridged) & self.graph.free) - joined).len()).sum();
        self.weigh([
            (log(circuit.current[cell] + 0.02), [1.8, 1.6]),
            (log_size(steps), [0.7, 3.1]),
            (log_size(bridged), [-0.9, 0.1]),
            (log(1.0 + newly_joined as f32), [1.6, 0.3]),
            (one_if(self.near[0].has(cell)) + one_if(self.near[1].has(cell)), [1.7, 0.2]),
            (one_if(self.used.has(cell)), [-1.7, -2.9]),
            (one_if(self.needed.has(cell)), [1.8, 3.1]),
            (one_if(self.weak.has(cell)), [0.3, 1.5]),
            (one_if(steps.meets(Graph::edges())), [-0.2, 1.3]),
        ])
    }

    fn position_score(&self) -> f32 {
        let ([first, second], [near_first, near_second]) = (self.joined, self.near);
        let threatening = (first & near_second) | (second & near_first);
        let share = |cells: u32| cells as f32 / self.graph.free.len() as f32;
        self.weigh([
            (log_size(threatening), [1.4, -1.7]),
            (log(1.0 + self.links.between(0, 1).semi.all.len() as f32), [0.0, -0.7]),
            (share(first.len().min(second.len())), [0.1, -3.7]),
            (share(first.len().max(second.len())), [-0.4, -2.6]),
        ])
    }
}

/// What the cells that a move fills in add to its score. They weigh more than was fitted, since they also shorten
/// the proof.
pub fn fill_score<const W: usize>(filled: &Filled<W>, mover: usize) -> f32 {
    2.4 * log_size(filled.captured[mover])
        - 1.4 * log_size(filled.dead)
        - log_size(filled.captured[1 - mover])
}

/// The odds that the mover wins, with these cells to choose from. The search does best with somewhat bolder odds
/// than were fitted.
pub fn odds<const W: usize>([own, other]: &[Outlook<W>; 2], region: Set<W>) -> f32 {
    let fitted = 5.0 + log_size(region) + own.position_score() + other.position_score();
    (1.4 * fitted.clamp(-6.0, 6.0) - 0.7).exp()
}
