//! All that the page says about one position: its verdict, its moves, and why.

use crate::exercise::is_irregular;
use crate::patience::Overtime;
use crate::playable::{PLAYABLE_MOVES, has_large_heap};
use crate::portrait::{Portrait, ShownMove};
use kernspiel_core::limits;
use kernspiel_core::prelude::*;
use kernspiel_core::rules::{ENOUGH, finished};
use kernspiel_core::solution::{Judged, Survey};
use serde::Serialize;

/// Of a large position, some moves are enough to show. One that can be played needs them all.
const LISTED_MOVES: usize = 800;
/// More arcs than this would be a blur.
const DRAWN_ARCS: usize = 3_000;

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    pub position: Position,
    pub portrait: Portrait,
    /// `None` stands for "not solved".
    pub outcome: Option<Outcome>,
    pub basis: Basis,
    /// In digits, since it may exceed 2^53.
    pub move_count: String,
    pub winning: Vec<ShownMove>,
    /// Whether there are more winning moves than those.
    pub cut: bool,
    /// The first of all moves.
    pub moves: Vec<Choice>,
    pub rays: Vec<Position>,
    /// The game's theorem, worked for this position and its first winning move.
    pub reasons: Vec<Reason>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Choice {
    #[serde(flatten)]
    pub made: ShownMove,
    /// For the player who makes the move: N if it wins. `None` stands for "not solved".
    pub outcome: Option<Outcome>,
    /// The opponent's winning reply. A losing move has none if it ends a misère game, or if none is known.
    pub refutation: Option<ShownMove>,
}

/// Unless it is `thorough`, it spends nothing on a position that is not quick. `longer` is the round of Search
/// longer, or 0.
pub async fn inspect(
    game: &Game,
    position: &[u64],
    thorough: bool,
    longer: u32,
    pace: &Pace,
    preview: &dyn Fn(Inspection),
) -> Result<Inspection> {
    let move_count = game.move_count(position)?;
    if !game.is_quick(position) {
        let report = |survey: &Survey| Inspection {
            reasons: game.can.reasons.iter().flat_map(|own| own.reasons_without_search(position)).collect(),
            ..report(game, position, move_count, survey, &survey.winning())
        };
        let blank = report(&Survey::blank(game.surveyed_moves(position)?));
        if !thorough {
            return Ok(blank);
        }
        preview(blank);
        let on_progress = |survey: &Survey| preview(report(survey));
        return Ok(report(&match Overtime::of_round(game, longer) {
            Some(overtime) => {
                overtime.survey(game, position, Survey::is_complete, pace, &on_progress).await?
            }
            None => game.survey(position, pace, &on_progress).await?,
        }));
    }
    let Solution { outcome, winning, basis } = game.solve(position, Wanted::All, pace).await?;
    let mut survey = Survey { outcome: Some(outcome), basis, moves: Vec::new() };
    let is_large = has_large_heap(game, position) || move_count > PLAYABLE_MOVES as u128;
    let listed = if is_large { LISTED_MOVES } else { PLAYABLE_MOVES };
    for made in game.first_moves(position, listed)? {
        let after = game.solve(&made.to, Wanted::One, pace).await?;
        let refutation = after.winning.into_iter().next();
        survey.moves.push(Judged { made, outcome: Some(after.outcome), refutation });
        pace.spend(100).await;
    }
    let mut inspection = report(game, position, move_count, &survey, &winning);
    if let Some(theorem) = &game.can.reasons {
        let grundy = |position: Position| -> Task<Option<u64>> {
            Box::pin(
                async move { if game.has_grundy { game.grundy(&position, pace).await } else { Ok(None) } },
            )
        };
        let case = Case { position, outcome, best: winning.first(), grundy: &grundy };
        inspection.reasons = theorem.reasons(case, pace).await?;
    }
    Ok(inspection)
}

fn report(game: &Game, position: &[u64], move_count: u128, survey: &Survey, winning: &[Move]) -> Inspection {
    let choice = |Judged { made, outcome, refutation }: &Judged| Choice {
        made: ShownMove::new(game, position, made),
        outcome: outcome.map(Outcome::reversed),
        refutation: refutation.as_ref().map(|reply| ShownMove::new(game, &made.to, reply)),
    };
    let listed = winning.iter().take(limits::WINNING_MOVES);
    Inspection {
        position: position.to_vec(),
        portrait: Portrait::new(game, position),
        outcome: survey.outcome,
        basis: survey.basis,
        move_count: move_count.to_string(),
        cut: winning.len() > limits::WINNING_MOVES,
        winning: listed.map(|made| ShownMove::new(game, position, made)).collect(),
        moves: survey.moves.iter().map(choice).collect(),
        rays: game.can.axes.as_ref().map_or(Vec::new(), |axes| axes.rays(position)),
        reasons: Vec::new(),
    }
}

/// The moves of the single heaps from `first` to `last` that leave a single heap; none if they are too many
/// to draw. Built-in games list those moves before their splits.
pub fn arcs(game: &Game, first: u64, last: u64) -> Result<Vec<(u64, u64)>> {
    let mut arcs = Vec::new();
    for heap in first..=last {
        finished(game.each_move(&[heap], &mut |made| {
            let [left] = made.to[..] else { return if is_irregular(game) { Ok(()) } else { ENOUGH } };
            arcs.push((heap, left));
            if arcs.len() > DRAWN_ARCS { ENOUGH } else { Ok(()) }
        }))?;
        if arcs.len() > DRAWN_ARCS {
            return Ok(Vec::new());
        }
    }
    Ok(arcs)
}
