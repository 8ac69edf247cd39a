//! Starts a proof in one of the thread's searches. There is one for each number of words that a set of vertices takes.

use super::graph::{self, EDGES, Graph, WIDE};
use super::lemmas::Lemmas;
use super::node::Proof;
use super::search::Search;
use super::set::Set;
use crate::board::Board;
use kernspiel_core::job::Pace;
use std::cell::RefCell;
use std::thread::LocalKey;

/// An amount of work, in the units of a [`Pace`].
#[derive(Clone, Copy)]
pub struct Effort(pub u64);

impl Effort {
    /// About a tenth of a second.
    pub const GLANCE: Effort = Effort(10_000_000);
    /// About a second.
    pub const TURN: Effort = Effort(100_000_000);
    /// For the moves of a large board: about a second and a half.
    pub const SHORT: Effort = Effort(150_000_000);
    /// About a minute, which is enough for all moves of the empty 7 × 7 board.
    pub const FULL: Effort = Effort(5_000_000_000);
    pub const ENDLESS: Effort = Effort(u64::MAX);
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Verdict {
    /// `RED` or `BLUE`.
    pub winner: u64,
    /// A winning move, exactly if the game goes on and the winner is to move.
    pub cell: Option<usize>,
}

thread_local! {
    static NARROW_SEARCH: RefCell<Search<1>> = RefCell::new(Search::new(96 << 20));
    static MIDDLE_SEARCH: RefCell<Search<2>> = RefCell::new(Search::new(80 << 20));
    static WIDE_SEARCH: RefCell<Search<WIDE>> = RefCell::new(Search::new(16 << 20));
}

/// The work between two chances to pause.
pub const STRIDE: u64 = 400_000;

/// What is to be proved: a position itself, or what follows when its mover passes or takes a vertex.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Itself,
    After(Option<usize>),
}

/// Works on a goal for about as long as given. It gives the proof, if there is one yet, and the work done.
type Pursuit = Box<dyn FnMut(Goal, u64) -> (Option<Proof<WIDE>>, u64)>;

pub struct Root {
    pub graph: Graph<WIDE>,
    pursuit: Pursuit,
    pub spent: u64,
}

impl Root {
    pub fn new(graph: Graph<WIDE>) -> Root {
        let pursuit = match alive(&graph).len() {
            ..=64 => pursuit(&graph, &NARROW_SEARCH),
            65..=128 => pursuit(&graph, &MIDDLE_SEARCH),
            _ => pursuit(&graph, &WIDE_SEARCH),
        };
        Root { graph, pursuit, spent: 0 }
    }

    pub async fn advance(&mut self, goal: Goal, work: u64, pace: &Pace) -> Option<Proof<WIDE>> {
        let (proof, spent) = (self.pursuit)(goal, work);
        self.spent += spent;
        pace.spend(spent).await;
        proof
    }

    /// The proof of a goal, in the terms of the board.
    pub fn verdict(&self, goal: Goal, proof: Proof<WIDE>) -> Verdict {
        let next = reached(&self.graph, goal);
        let winner = usize::from(proof.winner);
        // Where captured cells already make a chain, every move wins. A cell of that chain is the clearest choice.
        let cell = proof.cell.map(usize::from).or(proof.carrier.first()).or(next.free.first());
        let is_due = winner == next.mover && next.winner().is_none();
        Verdict { winner: graph::player(winner), cell: cell.filter(|_| is_due).map(|cell| cell - EDGES) }
    }
}

fn reached<const W: usize>(graph: &Graph<W>, goal: Goal) -> Graph<W> {
    match goal {
        Goal::Itself => graph.clone(),
        Goal::After(cell) => graph.after(cell),
    }
}

fn alive(graph: &Graph<WIDE>) -> Set<WIDE> {
    Graph::edges() | graph.free | graph.groups[0] | graph.groups[1]
}

fn pursuit<const W: usize>(graph: &Graph<WIDE>, search: &'static LocalKey<RefCell<Search<W>>>) -> Pursuit {
    // A board that fits keeps its numbering, so that the next position finds this one's work in the table.
    let kept =
        if graph.vertices() <= 64 * W { Vec::from_iter(0..graph.vertices()) } else { alive(graph).collect() };
    let (graph, mut lemmas) = (graph.narrowed::<W>(&kept), Lemmas::default());
    Box::new(move |goal, work| {
        let goal = match goal {
            Goal::After(Some(cell)) => Goal::After(kept.iter().position(|&vertex| vertex == cell)),
            _ => goal,
        };
        let (proof, spent) = search.with_borrow_mut(|search| {
            let before = search.work;
            (search.advance(reached(&graph, goal), &mut lemmas, work), search.work - before)
        });
        let widened = proof.map(|Proof { winner, cell, carrier }| {
            let cell = cell.map(|cell| kept[usize::from(cell)]);
            Proof::new(winner.into(), cell, carrier.map(|cell| kept[cell]).collect())
        });
        (widened, spent)
    })
}

/// Who wins, or `None` if the effort does not settle it. Computed, never stored.
pub async fn verdict(board: Board, position: &[u64], effort: Effort, pace: &Pace) -> Option<Verdict> {
    let mut root = Root::new(Graph::new(board, position));
    while root.spent < effort.0 {
        if let Some(proof) = root.advance(Goal::Itself, STRIDE, pace).await {
            return Some(root.verdict(Goal::Itself, proof));
        }
    }
    None
}
