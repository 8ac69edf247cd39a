//! Wythoff's game: take any number from one of two heaps, or the same number from both.

mod grundy;
mod pairs;

use super::{Entry, heaps};
use crate::analysis::Basis;
use crate::error::{Problem, Result};
use crate::formula::Formula;
use crate::game::{Game, Solution};
use crate::job::{Pace, Task, done};
use crate::lattice::Lattice;
use crate::limits;
use crate::rules::{Moves, Outcome, Position, Rule, Rules};
use crate::spec::Spec;
use crate::table::{Contents, Table, Values};
use pairs::{pair, partner};
use std::rc::Rc;

pub const ENTRY: Entry = Entry {
    name: "wythoff",
    keys: &[],
    example: &[("at", "12,8"), ("upto", "14,14")],
    open: |_, rule| Ok(Rc::new(Wythoff { rule })),
};

struct Wythoff {
    rule: Rule,
}

impl Wythoff {
    fn kernel(&self, columns: usize, rows: usize) -> Vec<u8> {
        let mut outcome = vec![1; columns * rows];
        for [smaller, larger] in (0..).map(|difference| pair(difference, self.rule).map(|heap| heap as usize))
        {
            // Misère play's first two pairs are out of order.
            if smaller >= columns.min(rows).max(3) {
                break;
            }
            for (x, y) in [(smaller, larger), (larger, smaller)] {
                if x < columns && y < rows {
                    outcome[y * columns + x] = 0;
                }
            }
        }
        outcome
    }
}

impl Rules for Wythoff {
    fn moves<'a>(&'a self, from: &'a [u64]) -> Moves<'a> {
        let (x, y) = (from[0], from[1]);
        let left = (1..=x).map(move |taken| vec![x - taken, y]);
        let down = (1..=y).map(move |taken| vec![x, y - taken]);
        let diagonal = (1..=x.min(y)).map(move |taken| vec![x - taken, y - taken]);
        Box::new(left.chain(down).chain(diagonal))
    }
}

impl Game for Wythoff {
    fn rule(&self) -> Rule {
        self.rule
    }

    fn read_position(&self, spec: &Spec, key: &'static str) -> Result<Position> {
        spec.required(key, |text| match heaps::read(text)? {
            heaps if heaps.len() == 2 => Ok(heaps),
            heaps => Err(Problem::WrongCount { count: heaps.len(), expected: 2 }),
        })
    }

    fn play(&self, from: &[u64], text: &str) -> Result<Position, Problem> {
        heaps::play(from, text, |taken| !taken.is_empty() && taken.first() == taken.last())
    }

    fn move_count(&self, from: &[u64]) -> u128 {
        (from[0] + from[1] + from[0].min(from[1])).into()
    }

    fn rays(&self, from: &[u64]) -> Vec<Position> {
        let (x, y, both) = (from[0], from[1], from[0].min(from[1]));
        [vec![0, y], vec![x, 0], vec![x - both, y - both]].into_iter().filter(|end| end != from).collect()
    }

    fn solve<'a>(&'a self, position: &'a [u64], _: &'a Pace) -> Task<'a, Solution> {
        let (x, y) = (position[0], position[1]);
        let [smaller, larger] = pair(x.abs_diff(y), self.rule);
        let in_row = vec![partner(y, self.rule), y];
        let in_column = vec![x, partner(x, self.rule)];
        let on_diagonal = if x <= y { vec![smaller, larger] } else { vec![larger, smaller] };
        done(Solution {
            outcome: Outcome::lost_if(in_row == position),
            winning: [in_row, in_column, on_diagonal]
                .into_iter()
                .filter(|to| to[0] + to[1] < x + y)
                .collect(),
            basis: Basis::Formula,
        })
    }

    fn grundy<'a>(&'a self, position: &'a [u64], pace: &'a Pace) -> Task<'a, Option<u64>> {
        Box::pin(async move {
            let (long, short) = (position[0].max(position[1]), position[0].min(position[1]));
            if short == 0 {
                return Ok(Some(long));
            }
            let mut last = None;
            if (Lattice { upto: position.to_vec() }).count() <= limits::TABLE_POSITIONS {
                let keep_last = |_, _, value| last = Some(value as u64);
                grundy::sweep(long as usize + 1, short as usize + 1, pace, keep_last).await;
            }
            Ok(last)
        })
    }

    fn table<'a>(&'a self, lattice: &'a Lattice, contents: Contents, pace: &'a Pace) -> Task<'a, Table> {
        Box::pin(async move {
            let shape = lattice.shape();
            let (columns, rows) = (shape[0], shape[1]);
            let grundy = match contents {
                Contents::Kernel => None,
                Contents::Grundy if columns + rows <= usize::from(u16::MAX) => {
                    Some(Values::U16(grundy::table(columns, rows, |value| value as u16, pace).await))
                }
                Contents::Grundy => {
                    Some(Values::U32(grundy::table(columns, rows, |value| value as u32, pace).await))
                }
            };
            Ok(Table { outcome: self.kernel(columns, rows), shape, grundy, period: None })
        })
    }

    fn formula<'a>(&'a self, position: &'a [u64], _: &'a Pace) -> Task<'a, Option<Formula>> {
        let n = position[0].abs_diff(position[1]);
        let lost = pair(n, self.rule);
        let replaced = lost != pair(n, Rule::Normal);
        done(Some(Formula::GoldenPair { n, pair: lost.map(|heap| heap.to_string()), replaced }))
    }
}
