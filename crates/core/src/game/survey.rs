//! Positions that may be out of reach: what a theorem says, and what a bounded search adds.

use super::Game;
use super::erased::Search;
use super::memory::for_length;
use crate::capability::solvers::Patience;
use crate::error::{Result, within_reach};
use crate::job::Pace;
use crate::limits;
use crate::packed::Move;
use crate::random::Random;
use crate::rules::{Convention, Outcome};
use crate::solution::{Basis, OnProgress, Solution, Survey, Wanted};

/// A survey that has grown is reported after at least so many more moves.
const MOVES_BETWEEN_REPORTS: u64 = 200_000;
/// The moves that a survey lists hold at most so many numbers together.
const LISTED_NUMBERS: usize = 400_000;

impl Game {
    /// The moves that a survey judges: all, unless the position is huge and no search is tried.
    pub fn surveyed_moves(&self, position: &[u64]) -> Result<Vec<Move>> {
        let Some(horizon) = self.can.horizon.as_ref().filter(|horizon| horizon.is_hopeless(position)) else {
            return self.moves(position);
        };
        let mut moves = self.first_moves(position, (LISTED_NUMBERS / position.len()).max(2))?;
        moves.extend(horizon.known_move(position).filter(|known| !moves.contains(known)));
        Ok(moves)
    }

    /// In place of `solve` for a position that is not quick: as much as a bounded effort finds.
    pub async fn survey(&self, position: &[u64], pace: &Pace, on_progress: OnProgress<'_>) -> Result<Survey> {
        match &self.can.prover {
            Some(prover) => prover.survey(position, Patience::Usual, pace, on_progress).await,
            None => self.remembered_survey(position, Wanted::All, pace, on_progress).await,
        }
    }

    /// The outcome of any position and one winning move, with the effort of about a second. A win may be known
    /// without its move.
    pub async fn attempt(&self, position: &[u64], pace: &Pace) -> Result<Option<Solution>> {
        if let Some(prover) = &self.can.prover {
            return prover.attempt(position, pace).await;
        }
        if self.is_quick(position) {
            return self.solve(position, Wanted::One, pace).await.map(Some);
        }
        let survey = self.remembered_survey(position, Wanted::One, pace, &|_| {}).await?;
        Ok(survey.outcome.map(|outcome| Solution { outcome, winning: survey.winning(), basis: survey.basis }))
    }

    /// A move that is not known to lose, in a position that is not quick. `None` leaves it to chance.
    pub async fn estimate(&self, position: &[u64], seed: u64, pace: &Pace) -> Result<Option<Move>> {
        if let Some(prover) = &self.can.prover {
            return prover.estimate(position, seed, pace).await;
        }
        let moves = self.remembered_survey(position, Wanted::One, pace, &|_| {}).await?.moves.into_iter();
        Ok(Random(seed)
            .pick(moves.filter(|judged| judged.outcome.is_none()).map(|judged| judged.made).collect()))
    }

    pub(super) fn effort(&self, position: &[u64], wanted: Wanted) -> u64 {
        let usual = if wanted == Wanted::All { limits::SURVEY_MOVES } else { limits::ATTEMPT_MOVES };
        self.can.horizon.as_ref().map_or(for_length(usual, position), |horizon| horizon.effort(wanted))
    }

    async fn remembered_survey(
        &self,
        position: &[u64],
        wanted: Wanted,
        pace: &Pace,
        on_progress: OnProgress<'_>,
    ) -> Result<Survey> {
        let key = (position.to_vec(), wanted);
        if let Some(survey) = self.surveys.get(&key) {
            return Ok(survey);
        }
        if self.is_solved_by_values()
            && let Some(survey) = self.valuer(wanted, pace).survey(position).await?
        {
            return Ok(self.surveys.keep(key, survey));
        }
        let survey =
            self.survey_within(position, wanted, self.effort(position, wanted), pace, on_progress).await?;
        Ok(self.surveys.keep(key, survey))
    }

    fn survey_by_theorem(&self, position: &[u64]) -> Result<Survey> {
        let horizon = self.can.horizon.as_ref().filter(|_| self.convention == Convention::Normal);
        let known = |position: &[u64]| horizon?.known(position);
        let (mut survey, mut verdict) = (Survey::blank(self.surveyed_moves(position)?), known(position));
        for judged in &mut survey.moves {
            let Some((outcome, basis)) = known(&judged.made.to) else { continue };
            judged.outcome = Some(outcome);
            verdict = verdict.or((outcome == Outcome::P).then_some((Outcome::N, basis)));
        }
        if let Some((outcome, basis)) = verdict {
            (survey.outcome, survey.basis) = (Some(outcome), basis);
        }
        if survey.outcome == Some(Outcome::P) {
            survey.moves.iter_mut().for_each(|judged| judged.outcome = Some(Outcome::N));
        }
        Ok(survey)
    }

    /// Judges the moves that leave least first, so that the effort is not all spent on one that is hopeless.
    pub async fn survey_within(
        &self,
        position: &[u64],
        wanted: Wanted,
        effort: u64,
        pace: &Pace,
        on_progress: OnProgress<'_>,
    ) -> Result<Survey> {
        let (mut survey, search) = (self.survey_by_theorem(position)?, self.search.bounded(effort));
        if self.can.horizon.as_ref().is_some_and(|horizon| horizon.is_hopeless(position)) {
            return Ok(survey);
        }
        let mut open =
            Vec::from_iter((0..survey.moves.len()).filter(|&index| survey.moves[index].outcome.is_none()));
        open.sort_by_cached_key(|&index| self.size(&survey.moves[index].made.to));
        let mut next_report = 0;
        for index in open {
            if wanted == Wanted::One && !survey.winning().is_empty() {
                return Ok(survey);
            }
            if search.moves_seen() >= next_report {
                on_progress(&survey);
                next_report = search.moves_seen() + MOVES_BETWEEN_REPORTS;
            }
            let judged = &mut survey.moves[index];
            judged.outcome = within_reach(search.outcome(&judged.made.to, pace).await)?;
            match judged.outcome {
                Some(Outcome::P) => (survey.outcome, survey.basis) = (Some(Outcome::N), Basis::Computed),
                Some(Outcome::N) if wanted == Wanted::All => {
                    judged.refutation = self.refutation(&*search, &judged.made.to, pace).await?
                }
                _ => {}
            }
        }
        let all_lose = survey.moves.iter().all(|judged| judged.outcome == Some(Outcome::N));
        let all_known = survey.is_complete().then_some(if all_lose { Outcome::P } else { Outcome::D });
        survey.outcome = survey.outcome.or(all_known);
        Ok(survey)
    }

    /// A won position's winning move. The search that found it won has usually met one.
    async fn refutation(&self, search: &dyn Search, position: &[u64], pace: &Pace) -> Result<Option<Move>> {
        let replies = self.moves(position)?;
        if let Some(reply) = replies.iter().find(|reply| search.has_lost(&reply.to)) {
            return Ok(Some(reply.clone()));
        }
        for reply in replies {
            match within_reach(search.outcome(&reply.to, pace).await)? {
                Some(Outcome::P) => return Ok(Some(reply)),
                Some(_) => {}
                None => break,
            }
        }
        Ok(None)
    }

    /// The Grundy value after each move and last the position's own, if all are in reach. They cost more than
    /// the outcomes, so they are only tried where the search has found those.
    pub async fn values_around(&self, position: &[u64], pace: &Pace) -> Result<Option<Vec<u64>>> {
        if self.is_quick(position) {
            return self.values_by(&*self.search, position, pace).await;
        }
        let key = position.to_vec();
        if let Some(values) = self.values_around.get(&key) {
            return Ok(values);
        }
        let survey = self.survey(position, pace, &|_| {}).await?;
        if !survey.is_complete() || survey.basis != Basis::Computed {
            return Ok(None);
        }
        let search = self.search.bounded(self.effort(position, Wanted::All));
        Ok(self.values_around.keep(key, self.values_by(&*search, position, pace).await?))
    }

    async fn values_by(
        &self,
        search: &dyn Search,
        position: &[u64],
        pace: &Pace,
    ) -> Result<Option<Vec<u64>>> {
        let mut values = Vec::new();
        for next in self.successors(position)?.into_iter().chain([position.to_vec()]) {
            let Some(value) = within_reach(search.grundy(&next, pace).await)?.flatten() else {
                return Ok(None);
            };
            values.push(value);
        }
        Ok(Some(values))
    }
}
