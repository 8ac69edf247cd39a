//! Gale's subset takeaway: name a non-empty proper subset of {1, …, n} that contains none named before.
//!
//! A subset is a number with one bit for each element. The empty set is the least element of the order.

pub(super) mod complex;
pub(super) mod faces;
mod notation;
mod seven;

use super::order::{Order, Poset};
use super::problem::PosetProblem;
use complex::Complexes;
use faces::CORNERS;
use kernspiel_core::limits;
use kernspiel_core::prelude::*;
use serde::{Deserialize, Serialize};

pub const ENTRY: Entry = Entry {
    name: "gale",
    keys: &["n"],
    start_keys: &[],
    part_keys: &["n"],
    example: &[("n", "4")],
    open: |opening| {
        Box::pin(async move {
            let game = opening.game(Poset(Subsets { n: opening.spec.required("n", read_n)? }));
            let game = game.reach().horizon().strategy().questions();
            Ok(game.searched_as(Complexes, |_, position| faces::pack(position)).build())
        })
    },
};

/// With all seven corners, a position is quick with at most so many subsets left.
const QUICK_SUBSETS: usize = 33;
/// For each number of corners, at least the relabelled complexes on so many.
const CLASSES: [u64; CORNERS] = [1, 2, 4, 9, 29, 250, 20_000];

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, rename = "GalePicture"))]
pub(super) struct Subsets {
    pub n: usize,
}

fn read_n(text: &str) -> Result<usize, Problem> {
    match read::numbers(text, limits::HEAPS).as_deref() {
        Ok([0]) => Err(PosetProblem::NoElements.into()),
        Ok(&[n]) if n <= CORNERS as u64 => Ok(n as usize),
        Ok([_]) | Err(Problem::NumberTooLarge { .. }) => {
            Err(PosetProblem::TooManyElements { limit: CORNERS }.into())
        }
        Ok(_) => Err(Problem::NotANumber { text: read::excerpt(text), item: None }),
        Err(problem) => Err(problem.clone()),
    }
}

fn is_left(position: &[u64], subset: u64) -> bool {
    position.binary_search(&subset).is_ok()
}

/// A subset of this one that was named, if there is one: a least subset that is gone can only have been named.
fn named_within(position: &[u64], subset: u64) -> Option<u64> {
    (1..=subset).find(|&part| part & subset == part && !is_left(position, part))
}

fn corners(position: &[u64]) -> usize {
    position.iter().filter(|subset| subset.is_power_of_two()).count()
}

fn is_quick(position: &[u64]) -> bool {
    corners(position) < CORNERS || position.len() <= QUICK_SUBSETS
}

/// The complement of a move, as a reply to it.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Complement {
    #[serde(skip)]
    subset: u64,
    text: String,
    /// An earlier row that it contains, so that it cannot be named.
    contains: Option<String>,
}

fn complements(n: usize, line: &Line) -> Vec<Complement> {
    let complement = |made: &Move| {
        let subset = ((1 << n) - 1) ^ made.action::<u64>();
        let contains = named_within(&made.to, subset).map(notation::write);
        Complement { subset, text: notation::write(subset), contains }
    };
    line.moves.iter().map(complement).collect()
}

impl Order for Subsets {
    fn parameter(&self) -> (&'static str, String) {
        ("n", self.n.to_string())
    }

    fn elements(&self) -> u64 {
        (1 << self.n) - 1
    }

    fn is_above(&self, subset: u64, other: u64) -> bool {
        subset & other == other
    }

    /// By size, and then by name.
    fn choices(&self, position: &[u64]) -> Vec<u64> {
        let mut subsets = Vec::from_iter(position.iter().skip(1).copied());
        subsets.sort_by_key(|subset| (subset.count_ones(), !subset.reverse_bits()));
        subsets
    }

    fn write(&self, subset: u64) -> String {
        notation::write(subset)
    }

    fn split_moves<'a>(&self, text: &'a str) -> Result<Vec<&'a str>, Problem> {
        Ok(notation::split(text)?)
    }

    fn read(&self, typed: &str) -> Result<u64, Problem> {
        Ok(notation::read(typed, self.n)?)
    }

    fn why_gone(&self, position: &[u64], subset: u64) -> Problem {
        let earlier = self.write(named_within(position, subset).unwrap_or(subset));
        PosetProblem::ContainsEarlier { subset: self.write(subset), earlier }.into()
    }

    fn picture(&self) -> Picture {
        Picture::own(self)
    }

    fn representative(&self, position: Position) -> Position {
        faces::unpack(Complexes.simplified(faces::pack(&position)))
    }

    fn search_size(&self, position: &[u64]) -> u64 {
        let any_family = 1u64.checked_shl(position.len() as u32).unwrap_or(u64::MAX);
        CLASSES.get(corners(position)).map_or(any_family, |&classes| classes.min(any_family))
    }

    fn is_quick(&self, position: &[u64]) -> bool {
        is_quick(position)
    }

    fn known(&self, position: &[u64]) -> Option<(Outcome, Basis)> {
        (self.n == CORNERS)
            .then(|| seven::stored(faces::pack(position)))?
            .map(|outcome| (outcome, Basis::Stored))
    }
}

impl Strategy for Poset<Subsets> {
    /// The complement of the last move, unless that is gone, or was gone at an earlier turn.
    fn strategy(&self, line: &Line) -> Option<Move> {
        let complements = complements(self.0.n, line);
        let holds = complements.iter().rev().step_by(2).all(|complement| complement.contains.is_none());
        let subset = complements.last().filter(|_| holds)?.subset;
        Some(Move::new(subset, self.taking(line.current(), subset)))
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum GaleQuestion {
    Complements,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
#[serde(tag = "kind", content = "facts", rename_all = "camelCase")]
pub enum GaleAnswer {
    /// One for each move played.
    Complements(Vec<Complement>),
}

impl Questions for Poset<Subsets> {
    type Question = GaleQuestion;
    type Answer = GaleAnswer;

    fn answer<'a>(
        &'a self,
        _: GaleQuestion,
        game: &'a Game,
        spec: &'a Spec,
        _: &'a Pace,
    ) -> Task<'a, GaleAnswer> {
        Box::pin(async { Ok(GaleAnswer::Complements(complements(self.0.n, &game.line(spec)?))) })
    }
}
