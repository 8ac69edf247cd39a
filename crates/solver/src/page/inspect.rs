//! All that the page says about one position: its verdict, its moves, and why.

use crate::analysis::Basis;
use crate::error::Result;
use crate::formula::Formula;
use crate::game::Game;
use crate::job::Pace;
use crate::limits;
use crate::rules::{Outcome, Position};
use serde::Serialize;

/// Of a large position, some moves are enough to show. One that can be played needs them all.
const LISTED_MOVES: usize = 800;
const PLAYABLE_MOVES: usize = 20_000;
/// More arcs than this would be a blur.
const DRAWN_ARCS: usize = 3_000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    pub position: Position,
    pub outcome: Outcome,
    pub basis: Basis,
    /// In digits, since it may exceed 2^53.
    pub move_count: String,
    pub winning: Vec<Move>,
    /// Whether there are more winning moves than those.
    pub cut: bool,
    /// The first of all moves.
    pub moves: Vec<Choice>,
    pub rays: Vec<Position>,
    pub formula: Option<Formula>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Move {
    pub text: String,
    pub to: Position,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub text: String,
    pub to: Position,
    pub wins: bool,
    /// The opponent's winning reply. A losing move has none only if it ends a misère game.
    pub refutation: Option<Move>,
}

impl Move {
    pub fn new(game: &dyn Game, from: &[u64], to: Position) -> Move {
        Move { text: game.write_move(from, &to), to }
    }
}

pub async fn inspect(game: &dyn Game, position: Position, pace: &Pace) -> Result<Inspection> {
    let solution = game.solve(&position, pace).await?;
    let mut moves = Vec::new();
    let playable = position.iter().all(|&heap| heap <= limits::PLAY_HEAP);
    for to in game.moves(&position).take(if playable { PLAYABLE_MOVES } else { LISTED_MOVES }) {
        let after = game.solve_briefly(&to, pace).await?;
        let refutation = after.winning.into_iter().next().map(|reply| Move::new(game, &to, reply));
        moves.push(Choice {
            text: game.write_move(&position, &to),
            to,
            wins: after.outcome == Outcome::P,
            refutation,
        });
        pace.spend(100).await;
    }
    Ok(Inspection {
        outcome: solution.outcome,
        basis: solution.basis,
        move_count: game.move_count(&position).to_string(),
        cut: solution.winning.len() > limits::WINNING_MOVES,
        winning: solution
            .winning
            .into_iter()
            .take(limits::WINNING_MOVES)
            .map(|to| Move::new(game, &position, to))
            .collect(),
        moves,
        rays: game.rays(&position),
        formula: game.formula(&position, pace).await?,
        position,
    })
}

/// The moves of the single heaps from `first` to `last` that leave a single heap; none if they are too many
/// to draw. Games list those moves before their splits.
pub fn arcs(game: &dyn Game, first: u64, last: u64) -> Vec<(u64, u64)> {
    let mut arcs = Vec::new();
    for heap in first..=last {
        let from = [heap];
        arcs.extend(
            game.moves(&from).take_while(|to| to.len() == 1).take(DRAWN_ARCS + 1).map(|to| (heap, to[0])),
        );
        if arcs.len() > DRAWN_ARCS {
            return Vec::new();
        }
    }
    arcs
}
