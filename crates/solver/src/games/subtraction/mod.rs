//! Subtraction games: take one of a fixed set of amounts from one heap. "One or two" has the set {1, 2}.

mod misere;
mod sequence;

use super::{Entry, heaps};
use crate::analysis::Basis;
use crate::error::{Problem, Result};
use crate::formula::{Formula, nim_sum};
use crate::game::{Game, Solution};
use crate::job::{Pace, Task};
use crate::lattice::Lattice;
use crate::limits;
use crate::rules::{Moves, Outcome, Position, Rule, Rules, Under};
use crate::search::Search;
use crate::spec::{Spec, read};
use crate::table::{Contents, Table};
use sequence::Sequence;
use std::rc::Rc;

pub const ENTRY: Entry = Entry {
    name: "subtraction",
    keys: &["take"],
    example: &[("take", "1,2"), ("at", "10"), ("upto", "12")],
    open,
};

/// A worked formula shows a period only if this many values prove it.
const SHOWN_PROOF: u64 = 2_000;

struct Subtraction {
    rule: Rule,
    sequence: Sequence,
    search: Search,
}

fn open(spec: &Spec, rule: Rule) -> Result<Rc<dyn Game>> {
    let mut takes = spec.required("take", |text| read::numbers(text, limits::TAKES))?;
    takes.sort_unstable();
    takes.dedup();
    if takes[0] == 0 {
        return Err(Problem::ZeroTake.at("take"));
    }
    Ok(Rc::new(Subtraction { rule, sequence: Sequence::new(takes, rule), search: Search::default() }))
}

impl Subtraction {
    fn takes(&self) -> &[u64] {
        &self.sequence.takes
    }

    /// Each move, as the heap's number and the size that it is left with.
    fn changes(&self, from: &[u64]) -> impl Iterator<Item = (usize, u64)> {
        from.iter().enumerate().flat_map(move |(index, &heap)| {
            self.takes().iter().map_while(move |&take| Some((index, heap.checked_sub(take)?)))
        })
    }

    /// The heaps that still have a move, in order.
    fn live(&self, heaps: &[u64]) -> Position {
        misere::sorted(heaps.iter().copied().filter(|&heap| heap >= self.takes()[0]).collect())
    }

    /// Whether the values of single heaps decide the position.
    fn values_decide(&self, heaps: &[u64]) -> bool {
        self.rule == Rule::Normal || self.live(heaps).len() <= 1
    }

    async fn values(&self, heaps: &[u64], key: &'static str, pace: &Pace) -> Result<Vec<u64>> {
        let largest = heaps.iter().copied().max().unwrap_or(0);
        self.sequence.reach(largest, pace).await.map_err(|problem| problem.at(key))?;
        Ok(heaps.iter().map(|&heap| self.sequence.value(heap)).collect())
    }

    async fn solve_by_values(&self, position: &[u64], pace: &Pace) -> Result<Solution> {
        let values = self.values(position, "at", pace).await?;
        let largest = position.iter().copied().max().unwrap_or(0);
        let total = match self.rule {
            Rule::Normal => nim_sum(&values),
            Rule::Misere => self.sequence.value(largest),
        };
        let wins = |&(index, size): &(usize, u64)| self.sequence.value(size) == values[index] ^ total;
        let winning = self.changes(position).filter(wins).take(limits::WINNING_MOVES + 1);
        Ok(Solution {
            outcome: Outcome::lost_if(total == 0),
            winning: winning.map(|(index, size)| heaps::with_heap(position, index, size)).collect(),
            basis: self.sequence.basis(largest),
        })
    }

    async fn solve_by_search(&self, position: &[u64], pace: &Pace) -> Result<Solution> {
        misere::check_size(&self.live(position), self.takes().len()).map_err(|problem| problem.at("at"))?;
        let rules = Under(Rule::Misere, &misere::Sorted(self));
        let mut winning = Vec::new();
        for to in self.moves(position) {
            if self.search.outcome(&rules, &self.live(&to), pace).await == Outcome::P {
                winning.push(to);
            }
        }
        Ok(Solution { outcome: Outcome::lost_if(winning.is_empty()), winning, basis: Basis::Computed })
    }

    async fn remainder(&self, heap: u64, pace: &Pace) -> Result<Option<Formula>> {
        self.values(&[heap.max(SHOWN_PROOF)], "at", pace).await?;
        let period =
            self.sequence.period().filter(|&period| self.sequence.proof_length(period) <= SHOWN_PROOF);
        Ok(period.map(|period| {
            let (start, modulus) = (period.start, period.length);
            let lost = (start..start + modulus).filter(|&heap| self.sequence.value(heap) == 0);
            let lost = misere::sorted(lost.map(|heap| heap % modulus).collect());
            Formula::Remainder { start, modulus, quotient: heap / modulus, remainder: heap % modulus, lost }
        }))
    }
}

impl Rules for Subtraction {
    fn moves<'a>(&'a self, from: &'a [u64]) -> Moves<'a> {
        Box::new(self.changes(from).map(|(index, size)| heaps::with_heap(from, index, size)))
    }
}

impl Game for Subtraction {
    fn rule(&self) -> Rule {
        self.rule
    }

    fn parameters(&self) -> Vec<(&'static str, String)> {
        vec![("take", crate::spec::write_numbers(self.takes()))]
    }

    fn read_position(&self, spec: &Spec, key: &'static str) -> Result<Position> {
        spec.required(key, heaps::read)
    }

    fn play(&self, from: &[u64], text: &str) -> Result<Position, Problem> {
        heaps::play(from, text, |taken| matches!(taken, [take] if self.takes().contains(take)))
    }

    fn solve<'a>(&'a self, position: &'a [u64], pace: &'a Pace) -> Task<'a, Solution> {
        if self.values_decide(position) {
            Box::pin(self.solve_by_values(position, pace))
        } else {
            Box::pin(self.solve_by_search(position, pace))
        }
    }

    fn grundy<'a>(&'a self, position: &'a [u64], pace: &'a Pace) -> Task<'a, Option<u64>> {
        Box::pin(async { Ok(Some(nim_sum(&self.values(position, "at", pace).await?))) })
    }

    fn table<'a>(&'a self, lattice: &'a Lattice, contents: Contents, pace: &'a Pace) -> Task<'a, Table> {
        Box::pin(async move {
            if self.rule == Rule::Misere && lattice.upto.len() > 1 {
                let outcome = misere::outcomes(lattice, self.takes(), pace).await;
                let outcome = outcome.map_err(|problem| problem.at("upto"))?;
                return Ok(Table { shape: lattice.shape(), outcome, grundy: None, period: None });
            }
            self.values(&lattice.upto, "upto", pace).await?;
            let value = |heap| self.sequence.value(heap) as u32;
            let mut table = heaps::sum_table(lattice, contents, value, pace).await;
            table.outcome[0] = u8::from(self.rule == Rule::Misere);
            if let ([top], Contents::Grundy) = (&lattice.upto[..], contents) {
                table.period =
                    self.sequence.period().filter(|&found| self.sequence.proof_length(found) <= top + 1);
            }
            Ok(table)
        })
    }

    fn formula<'a>(&'a self, position: &'a [u64], pace: &'a Pace) -> Task<'a, Option<Formula>> {
        Box::pin(async move {
            match (position, self.rule) {
                (&[heap], _) => self.remainder(heap, pace).await,
                (_, Rule::Misere) => Ok(None),
                (_, Rule::Normal) => {
                    let values = self.values(position, "at", pace).await?;
                    let total = nim_sum(&values);
                    let mut changes =
                        self.changes(position).map(|(index, size)| (index, self.sequence.value(size)));
                    let change = changes.find(|&(index, value)| value == values[index] ^ total);
                    Ok(Some(Formula::nim_sum(&values, change, false)))
                }
            }
        })
    }
}
