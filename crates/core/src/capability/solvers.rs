//! The third layer: formulas and tuned solvers, which stand in for the general search.

use crate::error::{Problem, Result};
use crate::job::{Pace, Task, done};
use crate::lattice::Lattice;
use crate::limits;
use crate::packed::Move;
use crate::rules::Outcome;
use crate::solution::{Basis, OnProgress, Solution, Survey, Wanted};
use crate::value::algebra::Algebra;
use crate::value::store::Value;

/// Solves a quick position without the general search.
pub trait Shortcut {
    /// `None` where it does not apply, as under misère play for most formulas.
    fn solve<'a>(&'a self, position: &'a [u64], wanted: Wanted, pace: &'a Pace)
    -> Task<'a, Option<Solution>>;
}

/// Grundy values without the general search. They also give the outcomes of normal play.
pub trait GrundyValues {
    /// `None` if it is out of reach.
    fn grundy<'a>(&'a self, position: &'a [u64], pace: &'a Pace) -> Task<'a, Option<u64>>;

    /// The moves to a value, from a position whose own value is in reach. With `None`, each move is tried.
    fn moves_to_value<'a>(
        &'a self,
        _from: &'a [u64],
        _value: u64,
        _wanted: Wanted,
        _pace: &'a Pace,
    ) -> Task<'a, Option<Vec<Move>>> {
        done(None)
    }

    /// How the value that has just been given is known.
    fn basis(&self, _position: &[u64]) -> Basis {
        Basis::Computed
    }
}

/// Conway's values without the general search.
pub trait Values {
    /// `None` leaves it to the search. A failure that is too large stands for "not solved".
    fn value<'a>(
        &'a self,
        position: &'a [u64],
        wanted: Wanted,
        algebra: &'a Algebra,
    ) -> Task<'a, Option<Value>>;

    /// The values of Left's options and Right's, where the position was written with others than its moves lead to.
    fn options_as_written<'a>(
        &'a self,
        _position: &'a [u64],
        _algebra: &'a Algebra,
    ) -> Task<'a, Option<[Vec<Value>; 2]>> {
        done(None)
    }
}

/// For a game with sides whose moves are much faster than usual, or which knows where a search is hopeless.
pub trait ValueEffort {
    /// The moves that the search for the value may look at.
    fn value_effort(&self, position: &[u64]) -> u64;
}

/// For a game whose positions can have too many moves to list.
pub trait ManyMoves {
    fn move_count(&self, from: &[u64]) -> Result<u128>;

    /// Reads one move and makes it, without looking at the others.
    fn play(&self, from: &[u64], typed: &str) -> Result<Move, Problem>;
}

/// What a search would cost, known before it starts.
pub trait Reach {
    /// At least the number of simplified positions that can follow this one. No move raises it.
    fn search_size(&self, position: &[u64]) -> u64;

    /// Refuses a search that could pass the limits.
    fn check_search(&self, position: &[u64]) -> Result<()> {
        match self.search_size(position) {
            ..=limits::SEARCH_POSITIONS => Ok(()),
            _ => Err(Problem::SearchTooLarge { limit: limits::SEARCH_POSITIONS }.at("at")),
        }
    }
}

/// For a game that is played on past what can be solved. There an answer may be "not solved".
pub trait Horizon {
    /// Whether the position, and all that can follow it, is solved without a wait.
    fn is_quick(&self, position: &[u64]) -> bool;

    /// What a theorem or the literature says about a position that is not quick, under normal play.
    fn known(&self, _position: &[u64]) -> Option<(Outcome, Basis)> {
        None
    }

    /// A winning move that the theorem gives, which a long list of moves may not reach.
    fn known_move(&self, _position: &[u64]) -> Option<Move> {
        None
    }

    /// Whether a search could add nothing to the theorem, and so is not even tried.
    fn is_hopeless(&self, _position: &[u64]) -> bool {
        false
    }

    /// The moves that the general search looks at in such a position.
    fn effort(&self, wanted: Wanted) -> u64 {
        if wanted == Wanted::All { limits::SURVEY_MOVES } else { limits::ATTEMPT_MOVES }
    }
}

/// How long a prover searches. An endless search goes on from where the last one stopped, until it is dropped.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    Usual,
    Endless,
}

/// A game's own search for positions that are not quick.
pub trait Prover {
    /// Whether more patience can settle more.
    fn rewards_patience(&self) -> bool;

    /// Judges every move that it can.
    fn survey<'a>(
        &'a self,
        position: &'a [u64],
        patience: Patience,
        pace: &'a Pace,
        on_progress: OnProgress<'a>,
    ) -> Task<'a, Survey>;

    /// Looks for the outcome for about a second. A win may be known without its move.
    fn attempt<'a>(&'a self, position: &'a [u64], pace: &'a Pace) -> Task<'a, Option<Solution>>;

    /// A sound move where no winning one is known. `None` leaves it to chance.
    fn estimate<'a>(&'a self, position: &'a [u64], seed: u64, pace: &'a Pace) -> Task<'a, Option<Move>>;
}

/// For a game with cycles that has its own solver: there a winning move need not bring the end nearer.
pub trait Distances {
    /// How many moves the game lasts under best play; `None` for a draw.
    fn distance(&self, position: &[u64]) -> Option<u32>;

    /// The first positions of one cycle, as a message names them.
    fn cycle(&self) -> Vec<String>;
}

/// For a game in which it depends on the start whether a position can come again.
pub trait Cycles {
    fn reaches_cycle<'a>(&'a self, position: &'a [u64], pace: &'a Pace) -> Task<'a, bool>;

    /// From any cell of a table.
    fn has_cycle_within<'a>(&'a self, _lattice: &'a Lattice, _pace: &'a Pace) -> Task<'a, bool> {
        done(false)
    }
}

/// For a game that ends in payoffs, which decide its outcomes.
pub trait Payoffs {
    fn payoffs<'a>(&'a self, position: &'a [u64], pace: &'a Pace) -> Task<'a, Valued>;
}

pub struct Valued {
    /// What each player gets with best play.
    pub value: Vec<f64>,
    /// `None` where winning has no meaning.
    pub outcome: Option<Outcome>,
    pub winning_moves: Vec<String>,
}
