//! What a game adds to its plain rules: its notation, and the third layer of formulas and tuned solvers.

use crate::analysis::Basis;
use crate::error::{Problem, Result};
use crate::formula::Formula;
use crate::job::{Pace, Task, done};
use crate::lattice::Lattice;
use crate::rules::{Outcome, Position, Rule, Rules};
use crate::spec::{Spec, write_numbers};
use crate::table::{Contents, Table};
use serde::Serialize;

/// The shape of a game's positions, which decides how they are written and drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Layout {
    /// One number a heap.
    Heaps,
    /// One number a cell, row by row (0 free, 1 and 2 the players), and last the player to move.
    Board { columns: usize, rows: usize },
}

pub struct Solution {
    pub outcome: Outcome,
    /// Where the winning moves lead. A game may stop once it has more than `limits::WINNING_MOVES`.
    pub winning: Vec<Position>,
    pub basis: Basis,
}

/// All positions of one size that play can reach.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Layer {
    pub size: u64,
    pub positions: u64,
    pub kernel: u64,
}

/// A game under one rule. Its [`Rules`] know nothing of misère play; its solvers do. The defaults
/// suit a game on heaps.
pub trait Game: Rules {
    fn rule(&self) -> Rule;

    fn layout(&self) -> Layout {
        Layout::Heaps
    }

    /// The keys that define the game, in their canonical spelling.
    fn parameters(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The position that `key` names: `at` for the start, `upto` for the corner of a table. A game with a
    /// fixed start gives that.
    fn read_position(&self, spec: &Spec, key: &'static str) -> Result<Position>;

    /// Pieces or free cells: every move lowers it.
    fn size(&self, position: &[u64]) -> u64 {
        position.iter().fold(0, |sum, &heap| sum.saturating_add(heap))
    }

    fn write_move(&self, _from: &[u64], to: &[u64]) -> String {
        write_numbers(to)
    }

    /// Reads one move and makes it, without listing the others.
    fn play(&self, from: &[u64], text: &str) -> Result<Position, Problem>;

    fn move_count(&self, from: &[u64]) -> u128 {
        self.moves(from).count() as u128
    }

    /// Where the moves form straight lines through the lattice: their far ends.
    fn rays(&self, _from: &[u64]) -> Vec<Position> {
        Vec::new()
    }

    fn solve<'a>(&'a self, position: &'a [u64], pace: &'a Pace) -> Task<'a, Solution>;

    /// Whether the game, under its rule, has Grundy values at all.
    fn has_grundy(&self) -> bool {
        self.rule() == Rule::Normal
    }

    /// `None` if it is out of reach. Only asked of a game that has Grundy values.
    fn grundy<'a>(&'a self, _position: &'a [u64], _pace: &'a Pace) -> Task<'a, Option<u64>> {
        done(None)
    }

    /// The lattice is within the limit, and Grundy values are only asked of a game that has them.
    fn table<'a>(&'a self, _lattice: &'a Lattice, _contents: Contents, _pace: &'a Pace) -> Task<'a, Table> {
        Box::pin(async { Err(Problem::NoTable.at("game")) })
    }

    fn formula<'a>(&'a self, _position: &'a [u64], _pace: &'a Pace) -> Task<'a, Option<Formula>> {
        done(None)
    }

    /// The layers of the whole position space, largest size first; empty if the game cannot count them.
    fn census<'a>(&'a self, _pace: &'a Pace) -> Task<'a, Vec<Layer>> {
        done(Vec::new())
    }
}
