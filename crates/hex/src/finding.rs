//! What is known of one position without the swap, gathered from theorems, the stored table and the prover.

use super::board::Board;
use super::pairing::Pairing;
use super::prover::{self, Judgement};
use kernspiel_core::rules::{Convention, Outcome};
use kernspiel_core::solution::Basis;
use kernspiel_core::solution::Survey;

#[derive(Clone)]
pub struct Finding {
    pub known: prover::Survey,
    /// How the winner is known.
    pub basis: Basis,
    /// The winning move to name before all others.
    preferred: Option<usize>,
    /// The greatest efforts that have gone into the winner, and into all moves.
    pub spent: [u64; 2],
}

impl Finding {
    /// What needs no search.
    pub fn at_sight(board: Board, convention: Convention, position: &[u64]) -> Finding {
        let moves = board.playable(position).into_iter().map(|cell| (cell, Judgement::Unsolved)).collect();
        let known = prover::Survey { winner: None, moves };
        let mut finding = Finding { known, basis: Basis::Computed, preferred: None, spent: [0; 2] };
        if convention == Convention::Misere {
            return finding;
        }
        if let Some(pairing) = Pairing::of(board) {
            finding.add(&pairing.survey(position), Basis::Formula);
        } else if board.stones(position) == 0 {
            // Nash's theorem: someone wins, and a strategy of the second player could be stolen by the first.
            (finding.known.winner, finding.basis) = (Some(board.mover(position)), Basis::Cited);
        }
        if let Some(stored) = prover::stored(board, position) {
            finding.add(&stored.survey, Basis::Stored);
            finding.preferred = stored.refutation;
        }
        finding
    }

    /// Fills the gaps. A proof of our own takes the place of a cited one.
    pub fn add(&mut self, more: &prover::Survey, basis: Basis) {
        if more.winner.is_some() && (self.known.winner.is_none() || self.basis == Basis::Cited) {
            (self.known.winner, self.basis) = (more.winner, basis);
        }
        for ((_, own), &(_, new)) in self.known.moves.iter_mut().zip(&more.moves) {
            if new != Judgement::Unsolved
                && matches!(own, Judgement::Unsolved | Judgement::Loses { reply: None })
            {
                *own = new;
            }
        }
    }

    pub fn winning(&self) -> Option<usize> {
        let first = self.known.moves.iter().find(|(_, judgement)| *judgement == Judgement::Wins);
        self.preferred.or(first.map(|&(cell, _)| cell))
    }

    pub fn report(&self, board: Board, position: &[u64]) -> Survey {
        let mut survey = Survey::blank(self.known.moves.iter().map(|&(cell, _)| board.stone(position, cell)));
        survey.outcome = self.known.winner.map(|winner| Outcome::lost_if(winner != board.mover(position)));
        survey.basis = self.basis;
        for (judged, (_, judgement)) in survey.moves.iter_mut().zip(&self.known.moves) {
            (judged.outcome, judged.refutation) = match judgement {
                Judgement::Wins => (Some(Outcome::P), None),
                Judgement::Loses { reply } => {
                    (Some(Outcome::N), reply.map(|cell| board.stone(&judged.made.to, cell)))
                }
                Judgement::Unsolved => ((survey.outcome == Some(Outcome::P)).then_some(Outcome::N), None),
            };
        }
        survey
    }
}
