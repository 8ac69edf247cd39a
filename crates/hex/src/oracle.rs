//! All that can be known of Hex without the swap, cheapest first: two theorems, the stored openings, the plain
//! search and the prover. Misère play has only the plain search.

use super::board::{Board, other};
use super::finding::Finding;
use super::prover::{self, Effort, Judgement};
use super::solver::Solver;
use crate::limits;
use kernspiel_core::job::Pace;
use kernspiel_core::prelude::*;
use kernspiel_core::random::Random;
use kernspiel_core::solution::Basis;
use kernspiel_core::solution::{OnProgress, Survey};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

/// With more free cells, a long search seldom pays, so it is left to Search longer.
const HOPEFUL_CELLS: usize = 49;
/// Stepping through a record asks about the same positions again and again.
const POSITIONS_KEPT: usize = 1_000;

pub struct Oracle {
    board: Board,
    convention: Convention,
    /// Made on first use, the latest first. Two, because a swap breaks the count of stones that one relies on.
    solvers: RefCell<[Option<Rc<Solver>>; 2]>,
    findings: RefCell<FxHashMap<Position, Finding>>,
}

impl Oracle {
    pub fn new(board: Board, convention: Convention) -> Oracle {
        Oracle { board, convention, solvers: RefCell::default(), findings: RefCell::default() }
    }

    fn is_hopeful(&self, position: &[u64]) -> bool {
        self.board.free(position).len() <= HOPEFUL_CELLS
    }

    /// `hopeful` where a search may settle the position, and otherwise a tenth of a second.
    pub fn effort(&self, position: &[u64], hopeful: Effort) -> Effort {
        if self.is_hopeful(position) { hopeful } else { Effort::GLANCE }
    }

    /// One that covers the position.
    fn solver(&self, position: &[u64]) -> Rc<Solver> {
        let mut kept = self.solvers.borrow_mut();
        if let Some(solver) = kept.iter().flatten().find(|solver| solver.covers(position)) {
            return solver.clone();
        }
        // From the empty board, one search also serves when moves are taken back.
        let is_whole = self.board.cells() <= limits::FREE_CELLS && self.board.is_balanced(position);
        let start = if is_whole { &self.board.empty() } else { position };
        kept[1] = kept[0].take();
        kept[0].insert(Rc::new(Solver::new(self.board, self.convention, start))).clone()
    }

    /// By the plain search, which has to reach the position.
    pub async fn is_lost(&self, position: &[u64], pace: &Pace) -> bool {
        pace.spend(position.len() as u64).await;
        match self.board.is_end(position) {
            true => self.convention == Convention::Normal,
            false => self.solver(position).is_lost(position, pace).await,
        }
    }

    /// Of the whole game, if the plain search reaches it and the line belongs to it.
    pub async fn census(&self, line: &[Position], pace: &Pace) -> Vec<Layer> {
        let is_whole = line.iter().all(|position| self.board.is_balanced(position));
        if self.board.cells() > limits::FREE_CELLS || !is_whole {
            return Vec::new();
        }
        self.solver(&self.board.empty()).census(pace).await
    }

    fn is_plain(&self, position: &[u64]) -> bool {
        let reach =
            if self.convention == Convention::Normal { limits::QUICK_CELLS } else { limits::FREE_CELLS };
        let is_small = self.board.cells() <= limits::FREE_CELLS;
        is_small || self.board.free(position).len() <= reach || self.board.is_end(position)
    }

    /// What has been found before, or else what needs no search.
    fn recall(&self, position: &[u64]) -> Finding {
        if let Some(finding) = self.findings.borrow().get(position) {
            return finding.clone();
        }
        let mut finding = Finding::at_sight(self.board, self.convention, position);
        // On a large empty board the usual effort finds nothing, not even a connection.
        if self.board.stones(position) == 0 && !self.is_hopeful(position) {
            finding.spent = [Effort::FULL.0; 2];
        }
        finding
    }

    fn keep(&self, position: &[u64], finding: &Finding) {
        let mut findings = self.findings.borrow_mut();
        if findings.len() >= POSITIONS_KEPT {
            findings.clear();
        }
        findings.insert(position.to_vec(), finding.clone());
    }

    async fn plain_reply(&self, position: &[u64], pace: &Pace) -> Option<usize> {
        for cell in self.board.central_first(self.board.playable(position)) {
            if self.is_lost(&self.board.place(position, cell), pace).await {
                return Some(cell);
            }
        }
        None
    }

    /// The outcome with at most one winning move, if the effort finds it.
    pub async fn decide(&self, position: &[u64], effort: Effort, pace: &Pace) -> Option<Solution> {
        let (board, mover) = (self.board, self.board.mover(position));
        let position = &position[..=board.cells()];
        let solution = |lost, cell: Option<usize>, basis| {
            let winning = Vec::from_iter(cell.map(|cell| board.stone(position, cell)));
            Some(Solution { outcome: Outcome::lost_if(lost), winning, basis })
        };
        if self.is_plain(position) {
            let lost = self.is_lost(position, pace).await;
            return solution(lost, self.plain_reply(position, pace).await, Basis::Computed);
        }
        let mut finding = self.recall(position);
        let is_open = finding.known.winner != Some(other(mover)) && finding.winning().is_none();
        if is_open && self.convention == Convention::Normal && finding.spent[0] < effort.0 {
            if let Some(verdict) = prover::verdict(board, position, effort, pace).await {
                let judge = |&(cell, _): &_| {
                    (cell, if Some(cell) == verdict.cell { Judgement::Wins } else { Judgement::Unsolved })
                };
                let moves = finding.known.moves.iter().map(judge).collect();
                finding.add(&prover::Survey { winner: Some(verdict.winner), moves }, Basis::Computed);
            }
            finding.spent[0] = effort.0;
            self.keep(position, &finding);
        }
        solution(finding.known.winner? != mover, finding.winning(), finding.basis)
    }

    pub async fn survey(
        &self,
        position: &[u64],
        patience: Patience,
        pace: &Pace,
        on_progress: OnProgress<'_>,
    ) -> Survey {
        let (board, mover) = (self.board, self.board.mover(position));
        let position = &position[..=board.cells()];
        let mut finding = self.recall(position);
        let effort = match patience {
            Patience::Endless => Effort::ENDLESS,
            Patience::Usual if self.is_hopeful(position) => Effort::FULL,
            Patience::Usual => Effort::SHORT,
        };
        on_progress(&finding.report(board, position));
        let is_open = finding.known.moves.iter().any(|(_, judgement)| *judgement == Judgement::Unsolved);
        if self.is_plain(position) {
            finding.known.winner =
                Some(if self.is_lost(position, pace).await { other(mover) } else { mover });
            for index in 0..finding.known.moves.len() {
                let to = board.place(position, finding.known.moves[index].0);
                finding.known.moves[index].1 = match self.is_lost(&to, pace).await {
                    true => Judgement::Wins,
                    false => Judgement::Loses { reply: self.plain_reply(&to, pace).await },
                };
                pace.report(index + 1, finding.known.moves.len());
                on_progress(&finding.report(board, position));
            }
        } else if is_open && self.convention == Convention::Normal && finding.spent[1] < effort.0 {
            let on_progress = |more: &prover::Survey| {
                let mut grown = finding.clone();
                grown.add(more, Basis::Computed);
                self.keep(position, &grown);
                on_progress(&grown.report(board, position));
            };
            let found = prover::survey(board, position, effort, pace, &on_progress).await;
            finding.add(&found, Basis::Computed);
            finding.spent[1] = effort.0;
            self.keep(position, &finding);
        }
        finding.report(board, position)
    }

    /// A sound move without proof. Under misère play that is one which touches few of the player's own stones.
    pub async fn estimate(&self, position: &[u64], seed: u64, pace: &Pace) -> Option<usize> {
        let (board, mover) = (self.board, self.board.mover(position));
        if self.convention == Convention::Normal {
            return prover::estimate(board, &position[..=board.cells()], seed, pace).await;
        }
        let mut random = Random(seed);
        board.free(position).into_iter().min_by_key(|&cell| {
            let touched = board.neighbours(cell).filter(|&neighbour| position[neighbour] == mover).count();
            (board.is_end(&board.place(position, cell)), touched, random.below(1 << 16))
        })
    }
}
