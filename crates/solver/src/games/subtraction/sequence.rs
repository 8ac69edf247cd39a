//! The values of a single heap, worked out as far as they are needed or until a period is proved.
//!
//! Under misère play a heap with no move has the value 1, for its extra move. Those values still tell won
//! from lost, but they do not add.

use crate::analysis::Basis;
use crate::error::{Problem, Result};
use crate::job::Pace;
use crate::limits;
use crate::period::Period;
use crate::rules::Rule;
use std::cell::{Cell, RefCell};

pub struct Sequence {
    /// Ascending, and not empty.
    pub takes: Vec<u64>,
    rule: Rule,
    values: RefCell<Vec<u16>>,
    /// How many values have been searched for a period. A cancelled job may have left more.
    examined: Cell<usize>,
    period: Cell<Option<Period>>,
}

impl Sequence {
    pub fn new(takes: Vec<u64>, rule: Rule) -> Sequence {
        Sequence { takes, rule, values: RefCell::default(), examined: Cell::new(0), period: Cell::new(None) }
    }

    /// A value depends on this many values before it.
    pub fn window(&self) -> u64 {
        self.takes[self.takes.len() - 1]
    }

    pub fn period(&self) -> Option<Period> {
        self.period.get()
    }

    /// For takes 1 to k, the value is the remainder modulo k + 1; misère play swaps the values 0 and 1.
    fn by_formula(&self, heap: u64) -> Option<u64> {
        let remainder = (self.window() == self.takes.len() as u64).then(|| heap % (self.window() + 1))?;
        Some(remainder ^ u64::from(self.rule == Rule::Misere && remainder < 2))
    }

    /// The heap must have been reached.
    pub fn value(&self, heap: u64) -> u64 {
        self.by_formula(heap).unwrap_or_else(|| {
            let heap = self.period().map_or(heap, |period| period.reduce(heap));
            self.values.borrow()[heap as usize].into()
        })
    }

    /// How the value of a heap that has been reached is known.
    pub fn basis(&self, heap: u64) -> Basis {
        match self.period() {
            _ if self.by_formula(heap).is_some() => Basis::Formula,
            Some(period) if heap >= self.proof_length(period) => Basis::Period,
            _ => Basis::Computed,
        }
    }

    /// How many values it takes to see the same window twice.
    pub fn proof_length(&self, period: Period) -> u64 {
        period.start + period.length + self.window()
    }

    /// Makes the values up to `heap` known, and finds the period if they prove one.
    pub async fn reach(&self, heap: u64, pace: &Pace) -> Result<(), Problem> {
        let limit = limits::TABLE_POSITIONS.min(limits::TABLE_MOVES / self.takes.len() as u64);
        let out_of_reach = Problem::NoPeriodInReach { limit: limit - 1 };
        if heap >= limit && self.window() >= limit {
            return Err(out_of_reach);
        }
        let wanted = limit.min(heap + 1) as usize;
        while self.period().is_none() && self.examined.get() < wanted {
            // Doubling keeps all looks for a period within the cost of two.
            let stage = wanted.min(2 * self.known() + 64);
            while self.known() < stage {
                self.extend(stage.min(self.known() + 1024));
                pace.report(self.known(), wanted);
                pace.spend(256 * self.takes.len() as u64).await;
            }
            self.examined.set(self.known());
            self.period.set(Period::by_window(&self.values.borrow(), self.window().min(limit) as usize));
        }
        if self.period().is_none() && heap >= limit { Err(out_of_reach) } else { Ok(()) }
    }

    fn known(&self) -> usize {
        self.values.borrow().len()
    }

    fn extend(&self, length: usize) {
        let mut values = self.values.borrow_mut();
        // For each value, the last heap that had a move to it: this needs no clearing between heaps.
        let mut seen_from = vec![usize::MAX; self.takes.len() + 2];
        for heap in values.len()..length {
            for &take in self.takes.iter().take_while(|&&take| take <= heap as u64) {
                seen_from[usize::from(values[heap - take as usize])] = heap;
            }
            if self.rule == Rule::Misere && (heap as u64) < self.takes[0] {
                seen_from[0] = heap;
            }
            values.push(seen_from.iter().take_while(|&&from| from == heap).count() as u16);
        }
    }
}
