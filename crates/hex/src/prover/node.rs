//! One position of the search: a proof, or the moves that are still worth a try.

use super::carriers::union;
use super::graph::Graph;
use super::lemmas::Lemmas;
use super::links::Links;
use super::moves::{Move, ranked};
use super::outlook::{Outlook, odds};
use super::set::Set;

/// The winner still wins if the loser is given all free cells outside the carrier. So one refuted move
/// refutes all moves outside its carrier too.
#[derive(Clone, Copy)]
pub struct Proof<const W: usize> {
    pub winner: u8,
    /// The winning move, if the winner is to move and needs a particular one.
    pub cell: Option<u8>,
    pub carrier: Set<W>,
}

impl<const W: usize> Proof<W> {
    pub fn new(winner: usize, cell: Option<usize>, carrier: Set<W>) -> Self {
        Proof { winner: winner as u8, cell: cell.map(|cell| cell as u8), carrier }
    }
}

/// Proof numbers: about how many more positions it takes to show that the mover wins, and loses.
#[derive(Clone, Copy)]
pub struct Numbers {
    pub win: f32,
    pub loss: f32,
}

pub struct Open<const W: usize> {
    pub numbers: Numbers,
    /// When it was last held against the lemmas.
    consulted: u64,
    /// Carriers within which the opponent would win by moving first. The mover must play into all of them.
    threats: Vec<Set<W>>,
    /// The cells of that must-play region which the opponent could kill, and their killers. If one of them
    /// wins, then so does one of the other moves.
    vulnerable: Vec<(u8, u8)>,
    /// The rest of the region, best first.
    pub moves: Vec<Move>,
}

pub enum Node<const W: usize> {
    Open(Box<Open<W>>),
    Proved(Proof<W>),
}

impl<const W: usize> Node<W> {
    /// Looks at a position that is filled in and not over, and adds what that costs to `work`. The first links
    /// are for the mover.
    pub fn new(graph: &Graph<W>, links: &mut [Links<W>; 2], work: &mut u64) -> Self {
        let ([own, others], other) = (&mut *links, 1 - graph.mover);
        others.search(graph, other);
        *work += others.work + 20 * u64::from(graph.free.len());
        let across = others.between(0, 1);
        if let Some(&carrier) = across.full.all.first() {
            return Node::Proved(Proof::new(other, None, carrier));
        }
        let mut open = Open::new(graph, across.semi.all.clone());
        let region = open.region(graph);
        if region.is_empty() {
            return Node::Proved(open.lost(graph));
        }
        own.search(graph, graph.mover);
        *work += own.work + 20 * u64::from(graph.free.len());
        if let Some((key, carrier)) = own.winning_move() {
            return Node::Proved(Proof::new(graph.mover, Some(key), carrier));
        }
        let outlooks = Outlook::of_both(graph, links);
        open.moves = ranked(graph, region, &outlooks, work);
        let (odds, tries) = (odds(&outlooks, region), open.moves.iter().filter(|it| !it.dominated).count());
        open.numbers = Numbers { win: 1.0 + 1.0 / odds, loss: (1.0 + odds) * (tries as f32).powf(1.4) };
        Node::Open(Box::new(open))
    }

    /// The bytes that it needs in the table, including the table's spare room.
    pub fn bytes(&self) -> usize {
        let on_heap = match self {
            Node::Proved(_) => 0,
            Node::Open(open) => 140 + 8 * W * open.threats.capacity() + 16 * open.moves.capacity(),
        };
        80 + 16 * W + on_heap
    }
}

impl<const W: usize> Open<W> {
    fn new(graph: &Graph<W>, threats: Vec<Set<W>>) -> Self {
        let region = threats.iter().fold(graph.free, |region, &threat| region & threat);
        let killer = |cell| graph.killers(cell)?[1 - graph.mover].first();
        let vulnerable = region.filter_map(|cell| Some((cell as u8, killer(cell)? as u8))).collect();
        Open {
            consulted: 0,
            numbers: Numbers { win: 1.0, loss: 1.0 },
            threats,
            vulnerable,
            moves: Vec::new(),
        }
    }

    fn region(&self, graph: &Graph<W>) -> Set<W> {
        let vulnerable: Set<W> = self.vulnerable.iter().map(|&(cell, _)| usize::from(cell)).collect();
        self.threats.iter().fold(graph.free - vulnerable, |region, &threat| region & threat)
    }

    /// Applies the lemmas that are new to it. They may prove it, or refute some of its moves.
    pub fn consult(&mut self, graph: &Graph<W>, lemmas: &Lemmas<W>, now: u64) -> Option<Proof<W>> {
        let (since, other) = (std::mem::replace(&mut self.consulted, now), 1 - graph.mover);
        if let Some((key, carrier)) = lemmas.wins(graph, graph.mover, since).min_by_key(|(_, it)| it.len()) {
            return Some(Proof::new(graph.mover, key.or(carrier.first()), carrier));
        }
        for (key, carrier) in lemmas.wins(graph, other, since) {
            if key.is_none() {
                return Some(Proof::new(other, None, carrier));
            }
            if self.moves.iter().any(|it| !carrier.has(it.cell.into())) {
                self.refute(carrier);
            }
        }
        self.moves.is_empty().then(|| self.lost(graph))
    }

    /// Takes note that a move loses within a carrier.
    pub fn refute(&mut self, carrier: Set<W>) {
        self.threats.push(carrier);
        self.vulnerable.retain(|&(cell, _)| carrier.has(cell.into()));
        self.moves.retain(|it| carrier.has(it.cell.into()));
        if self.moves.iter().all(|it| it.dominated) {
            self.moves.iter_mut().for_each(|it| it.dominated = false);
        }
    }

    /// The opponent's proof, once no move is left.
    fn lost(&self, graph: &Graph<W>) -> Proof<W> {
        let cells = self.vulnerable.iter().map(|&(cell, _)| cell.into()).collect();
        let killers = self.vulnerable.iter().map(|&(_, killer)| killer.into()).collect();
        let carrier = union(&self.threats, Set::EMPTY, cells).unwrap_or(graph.free);
        Proof::new(1 - graph.mover, None, carrier | killers)
    }
}
