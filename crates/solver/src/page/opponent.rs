//! The computer's moves, and the review of a game.

use super::chance::{Odds, share};
use super::inspect::Move;
use super::random::Random;
use crate::error::{Problem, Result};
use crate::game::{Game, Layout};
use crate::games::sum;
use crate::job::Pace;
use crate::limits;
use crate::line::Line;
use crate::rules::Position;
use crate::spec::Spec;
use serde::Serialize;

/// Only the start is held to the limits, since splits add heaps.
pub fn check_playable(game: &dyn Game, start: &[u64]) -> Result<()> {
    let (heap, heaps) = (limits::PLAY_HEAP, limits::PLAY_HEAPS);
    let too_large = |part: &[u64]| part.len() > heaps || part.iter().any(|&size| size > heap);
    let error = Problem::TooLargeToPlay { heap, heaps }.at("at");
    match game.layout() {
        Layout::Heaps if too_large(start) => Err(error),
        Layout::Sum { parts } => {
            let mut parts = parts.iter().zip(sum::split(start));
            let index = parts.position(|(spec, part)| spec.text("at").is_some() && too_large(part));
            index.map_or(Ok(()), |index| Err(error.in_part(index)))
        }
        _ => Ok(()),
    }
}

/// The computer's move, or `None` at the end. In `errors` of 100 won positions that allow it, it plays a
/// losing move. The seed and the number of moves so far decide, so that a link replays the same game.
pub async fn reply(
    game: &dyn Game,
    spec: &Spec,
    seed: u32,
    errors: u32,
    pace: &Pace,
) -> Result<Option<String>> {
    let line = Line::read(game, spec)?;
    let from = line.current();
    check_playable(game, &line.positions[0])?;
    let mut random = Random(u64::from(seed) << 32 | line.positions.len() as u64);
    let winning = game.solve(from, pace).await?.winning;
    let losing: Vec<Position> = game.moves(from).filter(|to| !winning.contains(to)).collect();
    let errs = random.below(100) < errors.into() && !losing.is_empty();
    let choices = match winning.is_empty() {
        true => least_risky(game, losing, pace).await?,
        false if errs => losing,
        false => in_same_part(game, &line, winning),
    };
    Ok(random.pick(choices).map(|to| game.write_move(from, &to)))
}

/// In a sum, an answer in the part just played is preferred: where that move raised a value, this takes it back.
fn in_same_part(game: &dyn Game, line: &Line, winning: Vec<Position>) -> Vec<Position> {
    let (Layout::Sum { .. }, [.., before, now]) = (game.layout(), &line.positions[..]) else {
        return winning;
    };
    let is_answer = |to: &&Position| sum::changed_part(now, to) == sum::changed_part(before, now);
    let answers: Vec<Position> = winning.iter().filter(is_answer).cloned().collect();
    if answers.is_empty() { winning } else { answers }
}

/// The moves from a lost position with the best chance against random replies. Past the limit, they are
/// those that leave the smallest share of winning replies.
async fn least_risky(game: &dyn Game, moves: Vec<Position>, pace: &Pace) -> Result<Vec<Position>> {
    let mut odds = Odds::new(game, pace);
    let (mut exact, mut estimated) = (Vec::new(), Vec::new());
    for to in &moves {
        exact.push(odds.risk_after(to).await?);
        estimated.push(share(game.solve(to, pace).await?.winning.len() as f64, game.move_count(to)));
    }
    let risks = exact.into_iter().collect::<Option<Vec<f64>>>().unwrap_or(estimated);
    let least = risks.iter().copied().fold(1.0, f64::min);
    Ok(moves.into_iter().zip(risks).filter(|&(_, risk)| risk == least).map(|(to, _)| to).collect())
}

/// One move of a game, judged.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Turn {
    pub played: Move,
    pub move_count: u64,
    pub winning_count: usize,
    /// A winning move, if there was one and another was played: this turn gave the game away.
    pub missed: Option<Move>,
}

pub async fn review(game: &dyn Game, spec: &Spec, pace: &Pace) -> Result<Vec<Turn>> {
    let line = Line::read(game, spec)?;
    check_playable(game, &line.positions[0])?;
    let mut turns = Vec::new();
    for (from, to) in line.positions.iter().zip(&line.positions[1..]) {
        let winning = game.solve(from, pace).await?.winning;
        turns.push(Turn {
            played: Move::new(game, from, to.clone()),
            move_count: game.move_count(from) as u64,
            winning_count: winning.len(),
            missed: winning
                .first()
                .filter(|_| !winning.contains(to))
                .map(|to| Move::new(game, from, to.clone())),
        });
    }
    Ok(turns)
}
