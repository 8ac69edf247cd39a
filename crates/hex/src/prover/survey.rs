//! The verdict of every move. The open questions take turns, so the easy ones are answered first.

use super::graph::{EDGES, Graph, WIDE, player};
use super::node::Proof;
use super::root::{Effort, Goal, Root, STRIDE, Verdict};
use crate::board::Board;
use kernspiel_core::job::Pace;

/// In each round, until the winner is known.
const TURNS_FOR_WINNER: usize = 500;

/// What a move does for the player who makes it.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Judgement {
    Unsolved,
    Wins,
    Loses { reply: Option<usize> },
}

#[derive(Clone, PartialEq, Debug)]
pub struct Survey {
    pub winner: Option<u64>,
    /// Every legal move, in the order of the cells.
    pub moves: Vec<(usize, Judgement)>,
}

impl Judgement {
    /// Whether the search can still find out more.
    fn is_open(self) -> bool {
        matches!(self, Judgement::Unsolved | Judgement::Loses { reply: None })
    }
}

impl Survey {
    fn wants(&self, goal: Goal) -> bool {
        let mut open = self.moves.iter().filter(|(_, judgement)| judgement.is_open());
        match goal {
            Goal::Itself => self.winner.is_none(),
            Goal::After(None) => open.nth(1).is_some(),
            Goal::After(Some(vertex)) => open.any(|&(cell, _)| EDGES + cell == vertex),
        }
    }

    /// Draws all conclusions from a proof. An own stone never hurts, so what wins after a pass wins after
    /// any move.
    fn learn(&mut self, mover: u64, goal: Goal, proof: Proof<WIDE>, verdict: Verdict) {
        let wins = verdict.winner == mover;
        if wins || goal == Goal::Itself {
            self.winner = Some(verdict.winner);
        }
        for (cell, judgement) in self.moves.iter_mut().filter(|(_, judgement)| judgement.is_open()) {
            *judgement = match goal {
                Goal::Itself if !wins => Judgement::Loses { reply: None },
                Goal::Itself if verdict.cell == Some(*cell) => Judgement::Wins,
                Goal::After(taken) if wins && taken.is_none_or(|taken| taken == EDGES + *cell) => {
                    Judgement::Wins
                }
                Goal::After(_) if !wins && !proof.carrier.has(EDGES + *cell) => {
                    Judgement::Loses { reply: verdict.cell.filter(|reply| reply != cell) }
                }
                _ => *judgement,
            };
        }
        if self.moves.iter().all(|(_, judgement)| matches!(judgement, Judgement::Loses { .. })) {
            self.winner = Some(verdict.winner);
        }
    }

    /// For a position that looks the same after half a turn of the board, which reverses the cells.
    fn mirror(&mut self, board: Board) {
        for (index, opposite) in (0..self.moves.len()).rev().enumerate() {
            if self.moves[index].1.is_open() {
                self.moves[index].1 = match self.moves[opposite].1 {
                    Judgement::Unsolved => self.moves[index].1,
                    Judgement::Wins => Judgement::Wins,
                    Judgement::Loses { reply } => {
                        Judgement::Loses { reply: reply.map(|cell| board.cells() - 1 - cell) }
                    }
                };
            }
        }
    }
}

/// Judges every move, and reports whenever more is known. Computed, never stored.
pub async fn survey(
    board: Board,
    position: &[u64],
    effort: Effort,
    pace: &Pace,
    report: &dyn Fn(&Survey),
) -> Survey {
    let mut root = Root::new(Graph::new(board, position));
    if let Some(winner) = root.graph.winner() {
        return Survey { winner: Some(player(winner)), moves: Vec::new() };
    }
    let (stones, mover) = (&position[..board.cells()], board.mover(position));
    let is_symmetric = stones.iter().eq(stones.iter().rev());
    let moves = Vec::from_iter(root.graph.free.map(|vertex| (vertex - EDGES, Judgement::Unsolved)));
    let distinct = if is_symmetric { moves.len().div_ceil(2) } else { moves.len() };
    let mut survey = Survey { winner: None, moves };
    let mut goals = vec![Goal::Itself, Goal::After(None)];
    goals.extend(root.graph.free.take(distinct).map(|vertex| Goal::After(Some(vertex))));
    // Who wins matters more than all moves together. So it gets most turns, and twice the effort while it is open.
    goals.extend([Goal::Itself; TURNS_FOR_WINNER]);
    let allowed =
        |survey: &Survey| if survey.winner.is_some() { effort.0 } else { effort.0.saturating_mul(2) };
    let mut work = STRIDE / 16;
    while !goals.is_empty() && root.spent < allowed(&survey) {
        let mut unproved = Vec::new();
        for goal in goals {
            if root.spent >= allowed(&survey) || !survey.wants(goal) {
                continue;
            }
            pace.report((root.spent >> 16) as usize, (allowed(&survey) >> 16) as usize);
            let Some(proof) =
                root.advance(goal, if goal == Goal::Itself { STRIDE } else { work }, pace).await
            else {
                unproved.push(goal);
                continue;
            };
            let before = survey.clone();
            survey.learn(mover, goal, proof, root.verdict(goal, proof));
            if is_symmetric {
                survey.mirror(board);
            }
            if survey != before {
                report(&survey);
            }
            let solved = survey.moves.iter().filter(|(_, judgement)| !judgement.is_open());
            pace.report(solved.count(), survey.moves.len());
        }
        (goals, work) = (unproved, STRIDE.min(2 * work));
    }
    survey
}
