//! What Hex adds to its rules. The oracle does the work, and `swap.rs` allows for the swap rule.

use crate::game::Hex;
use crate::limits;
use crate::pairing::Pairing;
use crate::prover::Effort;
use kernspiel_core::capability::teaching::History;
use kernspiel_core::line::Step;
use kernspiel_core::prelude::*;
use kernspiel_core::solution::{OnProgress, Survey};

/// The boards on which the computer's chance in a lost position is plotted.
const SMALL_BOARDS: [(u64, u64); 7] = [(1, 1), (2, 1), (2, 2), (3, 2), (4, 2), (3, 3), (4, 3)];
const ENDGAME_CELLS: u64 = 3;

impl Horizon for Hex {
    fn is_quick(&self, position: &[u64]) -> bool {
        self.board.cells() <= limits::FREE_CELLS
            || self.board.cells() - self.board.stones(position) <= limits::QUICK_CELLS
            || self.board.is_end(position)
    }
}

impl Shortcut for Hex {
    fn solve<'a>(
        &'a self,
        position: &'a [u64],
        wanted: Wanted,
        pace: &'a Pace,
    ) -> Task<'a, Option<Solution>> {
        Box::pin(async move {
            // Solve the position itself first, so that one search from there serves all of its moves.
            let (lost, mut winning) = (self.is_lost(position, pace).await, Vec::new());
            for made in self.legal_moves(position) {
                if lost || winning.len() == wanted.count() {
                    break;
                }
                if self.is_lost(&made.to, pace).await {
                    winning.push(made);
                }
            }
            Ok(Some(Solution { outcome: Outcome::lost_if(lost), winning, basis: Basis::Computed }))
        })
    }
}

impl Prover for Hex {
    fn rewards_patience(&self) -> bool {
        self.convention == Convention::Normal
    }

    fn survey<'a>(
        &'a self,
        position: &'a [u64],
        patience: Patience,
        pace: &'a Pace,
        on_progress: OnProgress<'a>,
    ) -> Task<'a, Survey> {
        Box::pin(async move {
            let on_progress = |plain: &Survey| on_progress(&self.with_swap(position, plain));
            Ok(self.with_swap(position, &self.oracle.survey(position, patience, pace, &on_progress).await))
        })
    }

    fn attempt<'a>(&'a self, position: &'a [u64], pace: &'a Pace) -> Task<'a, Option<Solution>> {
        Box::pin(async { Ok(self.decide(position, self.oracle.effort(position, Effort::TURN), pace).await) })
    }

    fn estimate<'a>(&'a self, position: &'a [u64], seed: u64, pace: &'a Pace) -> Task<'a, Option<Move>> {
        Box::pin(async move {
            if let Some(made) = self.estimate_of_swap(position) {
                return Ok(Some(made));
            }
            Ok(self.oracle.estimate(position, seed, pace).await.map(|cell| self.board.stone(position, cell)))
        })
    }
}

impl Strategy for Hex {
    fn strategy(&self, line: &Line) -> Option<Move> {
        let from = line.current();
        let applies = self.convention == Convention::Normal && !self.board.is_end(from);
        Some(self.board.stone(from, Pairing::of(self.board).filter(|_| applies)?.reply(from)?))
    }
}

impl Census for Hex {
    fn census<'a>(&'a self, pace: &'a Pace) -> Task<'a, Vec<Layer>> {
        Box::pin(async {
            Ok(if self.swap { Vec::new() } else { self.oracle.census(&self.record.positions, pace).await })
        })
    }
}

impl Sizes for Hex {
    fn small_boards(&self, spec: &Spec) -> Vec<(u64, Spec)> {
        let sized =
            |(columns, rows)| spec.clone().with("size", format!("{columns}x{rows}")).with("source", "");
        SMALL_BOARDS.map(|(columns, rows)| (columns * rows, sized((columns, rows)))).into()
    }

    fn endgame_size(&self) -> u64 {
        ENDGAME_CELLS
    }
}

impl History for Hex {
    fn history(&self, spec: &Spec) -> Result<Vec<Step>> {
        Ok(self.record.steps().take(self.ply(spec)?).collect())
    }
}
