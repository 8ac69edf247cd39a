//! The second layer: a memoised search over any rules.
//!
//! It keeps its own stack, since a heap of 100,000 is a line 100,000 moves deep.

use crate::job::Pace;
use crate::limits;
use crate::rules::{Outcome, Position, Rules};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// Remembers outcomes for one set of rules. The caller bounds the size of each search.
#[derive(Default)]
pub struct Search {
    known: RefCell<FxHashMap<Position, Outcome>>,
}

impl Search {
    pub async fn outcome(&self, rules: &dyn Rules, start: &[u64], pace: &Pace) -> Outcome {
        if let Some(outcome) = self.recall(start) {
            return outcome;
        }
        if self.known.borrow().len() as u64 > limits::SEARCH_POSITIONS {
            self.known.take();
        }
        let open = |position: Position| (rules.moves(&position).collect::<Vec<_>>(), position);
        let mut stack = vec![open(start.to_vec())];
        let mut outcome = Outcome::P;
        while let Some((untried, _)) = stack.last_mut() {
            match untried.last().map(|next| (next, self.recall(next))) {
                Some((next, None)) => {
                    let frame = open(next.clone());
                    stack.push(frame);
                }
                Some((_, Some(Outcome::N))) => drop(untried.pop()),
                decided => {
                    outcome = Outcome::lost_if(decided.is_none());
                    self.known.borrow_mut().extend(stack.pop().map(|(_, position)| (position, outcome)));
                }
            }
            pace.spend(20).await;
        }
        outcome
    }

    fn recall(&self, position: &[u64]) -> Option<Outcome> {
        self.known.borrow().get(position).copied()
    }
}
