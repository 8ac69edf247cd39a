//! Whether the values in a figure of one heap prove a period, and how.

use crate::error::{Problem, Result};
use crate::game::Game;
use crate::job::Pace;
use crate::period::Proof;
use crate::spec::Spec;
use crate::table::read_lattice;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Periodicity {
    pub upto: u64,
    pub proved: Option<Proof>,
}

pub async fn periodicity(game: &dyn Game, spec: &Spec, pace: &Pace) -> Result<Periodicity> {
    match read_lattice(game, spec)?.upto[..] {
        _ if !game.has_grundy() => Err(Problem::NotSupported.at("rule")),
        [upto] => Ok(Periodicity { upto, proved: game.proof(upto, pace).await? }),
        ref heaps => Err(Problem::WrongCount { count: heaps.len(), expected: 1 }.at("upto")),
    }
}
