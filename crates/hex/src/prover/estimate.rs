//! A move where nothing can be proved: two plies of looking ahead, judged by the players' circuits.

use super::circuit::Circuit;
use super::graph::{EDGES, Graph, WIDE};
use super::links::Links;
use super::moves::{Move, ranked};
use super::node::{Node, Proof};
use super::outlook::Outlook;
use super::root::{Effort, verdict};
use super::set::Set;
use crate::board::{BLUE, Board, RED};
use kernspiel_core::job::Pace;
use kernspiel_core::random::Random;

const MOVES: usize = 10;
const REPLIES: usize = 6;

/// A decent move, without proof. `None` if the game is over.
pub async fn estimate(board: Board, position: &[u64], seed: u64, pace: &Pace) -> Option<usize> {
    if let Some(cell) = verdict(board, position, Effort::GLANCE, pace).await.and_then(|verdict| verdict.cell)
    {
        return Some(cell);
    }
    let mut graph = Graph::new(board, position);
    if graph.winner().is_some() {
        return None;
    }
    // Whoever has lost already does best to play into the captured cells, and hope for a slip.
    let mut filled = graph.clone();
    filled.fill();
    if filled.winner().is_none() {
        graph = filled;
    }
    let mut links = Default::default();
    let mut random = Random(seed);
    let mut best = (f32::MIN, None);
    let is_opening = graph.free.len() as usize + 1 >= board.cells();
    let moves = match central(board) & graph.free {
        cells if is_opening && !cells.is_empty() => cells.collect(),
        _ => candidates(&graph, &mut links, pace).await,
    };
    for cell in moves.into_iter().take(MOVES) {
        let next = graph.filled_after(cell).0;
        let mut worst = promise(&next, graph.mover);
        if next.winner().is_none() {
            for reply in candidates(&next, &mut links, pace).await.into_iter().take(REPLIES) {
                worst = worst.min(promise(&next.filled_after(reply).0, graph.mover));
                pace.spend(4 * Circuit::work(&next)).await;
            }
        }
        // Chance decides only between moves that look nearly alike.
        let score = worst * (1.0 + random.below(100) as f32 / 5000.0);
        if score > best.0 {
            best = (score, Some(cell - EDGES));
        }
    }
    best.1
}

/// On an empty board the circuits overrate the obtuse corners, so the first stones are kept to these cells.
fn central(board: Board) -> Set<WIDE> {
    let is_central = |&cell: &usize| {
        [RED, BLUE]
            .into_iter()
            .map(|player| board.edge_distances(player, cell))
            .all(|(a, b)| a.abs_diff(b) <= 2)
    };
    (0..board.cells()).filter(is_central).map(|cell| EDGES + cell).collect()
}

/// The must-play region, best cells first. If all moves lose, then all of them.
async fn candidates(graph: &Graph<WIDE>, links: &mut [Links<WIDE>; 2], pace: &Pace) -> Vec<usize> {
    let mut work = 0;
    let undominated =
        |moves: Vec<Move>| Vec::from_iter(moves.iter().filter(|it| !it.dominated).map(|it| it.cell.into()));
    let cells = match Node::new(graph, links, &mut work) {
        Node::Open(open) => undominated(open.moves),
        Node::Proved(Proof { cell: Some(cell), .. }) => vec![cell.into()],
        Node::Proved(_) => {
            links[0].search(graph, graph.mover);
            undominated(ranked(graph, graph.free, &Outlook::of_both(graph, links), &mut work))
        }
    };
    pace.spend(work).await;
    cells
}

/// How much better a side's circuit conducts than the other's.
fn promise(graph: &Graph<WIDE>, side: usize) -> f32 {
    match graph.winner() {
        Some(winner) if winner == side => 1e9,
        Some(_) => 0.0,
        None => {
            let conductance = |side| Circuit::new(graph, &graph.reach(side)).conductance;
            conductance(side) / conductance(1 - side)
        }
    }
}
