//! Outcomes and Grundy values for a whole box of heap positions.

use crate::error::{Problem, Result};
use crate::game::{Game, Layout};
use crate::games;
use crate::job::{Job, Pace};
use crate::lattice::Lattice;
use crate::period::Period;
use crate::spec::Spec;
use serde::{Deserialize, Serialize};

/// What [`table`] finds. In the arrays, the first coordinate runs fastest.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Table {
    /// The number of values of each coordinate.
    pub shape: Vec<usize>,
    /// 0 where the player to move loses, and 1 where that player wins.
    #[cfg_attr(test, ts(type = "Uint8Array"))]
    pub outcome: Vec<u8>,
    /// `None` under misère play.
    #[cfg_attr(test, ts(type = "Uint16Array | Uint32Array | null"))]
    pub grundy: Option<Values>,
    /// For one heap: the period of the Grundy values, if those in the table prove it.
    pub period: Option<Period>,
}

/// Grundy values, in a width that holds them all.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Values {
    /// Two bytes each.
    U16(Vec<u16>),
    /// Four bytes each.
    U32(Vec<u32>),
}

impl Values {
    /// The value at `index`, whatever the width.
    pub fn get(&self, index: usize) -> Option<u64> {
        match self {
            Values::U16(values) => values.get(index).map(|&value| value.into()),
            Values::U32(values) => values.get(index).map(|&value| value.into()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Contents {
    /// Outcomes alone, which can be much cheaper.
    Kernel,
    /// Outcomes, and Grundy values where the game has them.
    Grundy,
}

/// Solves every position up to the spec's `upto`, or else up to its `at`.
pub fn table(spec: &Spec) -> Result<Table, crate::Error> {
    Job::new(async |pace| tabulate(&*games::open(spec)?, spec, Contents::Grundy, pace).await).finish()
}

pub async fn tabulate(game: &dyn Game, spec: &Spec, contents: Contents, pace: &Pace) -> Result<Table> {
    let contents = if game.has_grundy() { contents } else { Contents::Kernel };
    game.table(&read_lattice(game, spec)?, contents, pace).await
}

pub fn read_lattice(game: &dyn Game, spec: &Spec) -> Result<Lattice> {
    if game.layout() != Layout::Heaps {
        return Err(Problem::NoTable.at("game"));
    }
    let key = if spec.text("upto").is_none() && spec.text("at").is_some() { "at" } else { "upto" };
    Lattice { upto: game.read_position(spec, key)? }.within_limit().map_err(|problem| problem.at(key))
}
