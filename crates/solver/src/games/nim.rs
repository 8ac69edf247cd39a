//! Nim: take any number of matches from one row.
//!
//! Bouton (1901): the player to move loses exactly when every binary column of the rows has an even sum.
//! Under misère play the same holds, except that where no row exceeds 1 the verdict is reversed.

use super::{Entry, heaps};
use crate::analysis::Basis;
use crate::error::{Problem, Result};
use crate::formula::{Formula, nim_sum};
use crate::game::{Game, Solution, Wanted};
use crate::job::{Pace, Task, done};
use crate::lattice::Lattice;
use crate::limits;
use crate::rules::{Moves, Outcome, Position, Rule, Rules};
use crate::spec::Spec;
use crate::table::{Contents, Table};
use std::rc::Rc;

pub const ENTRY: Entry =
    Entry { name: "nim", keys: &[], example: &[("at", "5,4,1")], open: |_, rule| Ok(Rc::new(Nim { rule })) };

struct Nim {
    rule: Rule,
}

fn long_rows(rows: &[u64]) -> usize {
    rows.iter().filter(|&&row| row > 1).count()
}

impl Nim {
    /// Each row that a winning move can be made in, and the size that it is left with.
    fn winning_changes(&self, rows: &[u64]) -> impl Iterator<Item = (usize, u64)> {
        let (sum, long) = (nim_sum(rows), long_rows(rows));
        rows.iter().enumerate().filter_map(move |(index, &row)| {
            let others_short = long == usize::from(row > 1);
            let reversed = self.rule == Rule::Misere && others_short;
            let target = row ^ sum ^ u64::from(reversed);
            (target < row).then_some((index, target))
        })
    }
}

impl Rules for Nim {
    fn moves<'a>(&'a self, from: &'a [u64]) -> Moves<'a> {
        let shorten =
            move |index| (0..from[index]).rev().map(move |size| heaps::with_heap(from, index, size));
        Box::new((0..from.len()).flat_map(shorten))
    }
}

impl Game for Nim {
    fn rule(&self) -> Rule {
        self.rule
    }

    fn read_position(&self, spec: &Spec, key: &'static str) -> Result<Position> {
        spec.required(key, heaps::read)
    }

    fn play(&self, from: &[u64], text: &str) -> Result<Position, Problem> {
        heaps::play(from, text, |taken| taken.len() == 1)
    }

    fn move_count(&self, from: &[u64]) -> u128 {
        from.iter().map(|&row| u128::from(row)).sum()
    }

    fn rays(&self, from: &[u64]) -> Vec<Position> {
        (0..from.len())
            .filter(|&index| from[index] > 0)
            .map(|index| heaps::with_heap(from, index, 0))
            .collect()
    }

    fn solve<'a>(&'a self, rows: &'a [u64], _: &'a Pace) -> Task<'a, Solution> {
        let reversed = self.rule == Rule::Misere && long_rows(rows) == 0;
        let changes = self.winning_changes(rows).take(limits::WINNING_MOVES + 1);
        done(Solution {
            outcome: Outcome::lost_if(nim_sum(rows) == u64::from(reversed)),
            winning: changes.map(|(index, size)| heaps::with_heap(rows, index, size)).collect(),
            basis: Basis::Formula,
        })
    }

    fn grundy<'a>(&'a self, rows: &'a [u64], _: &'a Pace) -> Task<'a, Option<u64>> {
        done(Some(nim_sum(rows)))
    }

    fn moves_to_value<'a>(
        &'a self,
        rows: &'a [u64],
        value: u64,
        wanted: Wanted,
        _: &'a Pace,
    ) -> Task<'a, Vec<Position>> {
        let changes = wanted.targets(rows, value).into_iter().filter(|&(index, size)| size < rows[index]);
        done(changes.take(wanted.count()).map(|(index, size)| heaps::with_heap(rows, index, size)).collect())
    }

    fn basis(&self, _: &[u64]) -> Basis {
        Basis::Formula
    }

    fn table<'a>(&'a self, lattice: &'a Lattice, contents: Contents, pace: &'a Pace) -> Task<'a, Table> {
        Box::pin(async move {
            let mut table = heaps::sum_table(lattice, contents, |row| row as u32, pace).await;
            if self.rule == Rule::Misere {
                // Rows that stay empty change no index, and there may be thousands of them.
                let used = Lattice { upto: lattice.upto.iter().copied().filter(|&top| top > 0).collect() };
                for rows in used.capped(1).positions() {
                    table.outcome[used.index(&rows)] ^= 1;
                    pace.spend(20).await;
                }
            }
            Ok(table)
        })
    }

    fn formula<'a>(&'a self, rows: &'a [u64], _: &'a Pace) -> Task<'a, Option<Formula>> {
        let departs = self.rule == Rule::Misere && long_rows(rows) < 2;
        done(Some(Formula::nim_sum(rows, self.winning_changes(rows).next(), departs)))
    }
}
