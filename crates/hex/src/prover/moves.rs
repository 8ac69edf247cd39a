//! The moves of a position, in the order in which the search tries them.

use super::circuit::Circuit;
use super::graph::Graph;
use super::outlook::{Outlook, fill_score};
use super::set::Set;

/// Only so many moves are made in advance, to see what they fill in.
const PREVIEWED: usize = 12;

pub struct Move {
    pub cell: u8,
    /// Whether a move that looks better would capture or kill this cell. If that move loses, its carrier
    /// settles this one.
    pub dominated: bool,
    /// The log odds that it is the winning move, up to a constant.
    pub score: f32,
    /// Of the position that it leads to, or 0 until it has been made.
    pub key: u64,
}

/// The cells as moves, best first.
pub fn ranked<const W: usize>(
    graph: &Graph<W>,
    cells: Set<W>,
    outlooks: &[Outlook<W>; 2],
    work: &mut u64,
) -> Vec<Move> {
    let unscored =
        cells.map(|cell| (Move { cell: cell as u8, dominated: false, score: 0.0, key: 0 }, Set::EMPTY));
    let mut moves = Vec::from_iter(unscored);
    for outlook in outlooks.iter().filter(|_| cells.len() > 1) {
        let circuit = outlook.circuit();
        *work += Circuit::work(graph);
        moves.iter_mut().for_each(|(it, _)| it.score += outlook.move_score(&circuit, it.cell.into()));
    }
    sort(&mut moves);
    for (it, covers) in moves.iter_mut().take(PREVIEWED) {
        let (next, filled) = graph.filled_after(it.cell.into());
        *work += 100 * W as u64;
        it.key = next.key();
        it.score += if next.winner() == Some(graph.mover) { 100.0 } else { fill_score(&filled, graph.mover) };
        *covers = filled.captured[graph.mover] | filled.dead;
    }
    sort(&mut moves);
    let mut covered = Set::EMPTY;
    let mut marked = Vec::with_capacity(moves.len());
    for (it, covers) in moves {
        let dominated = covered.has(it.cell.into());
        if !dominated {
            covered |= covers;
        }
        marked.push(Move { dominated, ..it });
    }
    marked
}

/// By insertion, since the lists are short, and the library's sort would be compiled once for each width.
fn sort<const W: usize>(moves: &mut [(Move, Set<W>)]) {
    for next in 1..moves.len() {
        let place = moves[..next].partition_point(|(better, _)| better.score >= moves[next].0.score);
        (place..next).rev().for_each(|index| moves.swap(index, index + 1));
    }
}
