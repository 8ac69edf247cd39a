//! Surveys that are cut off after a number of slices, for a review and for **Search longer**.

use kernspiel_core::job::Job;
use kernspiel_core::prelude::*;
use kernspiel_core::solution::{OnProgress, Survey};
use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::Poll;

/// About twenty seconds. Each further round is twice as long, up to about ten minutes.
const FIRST_ROUND: usize = 5_000;
const MOST_DOUBLINGS: u32 = 5;

/// As much as a survey has found when `goes_on` first says no. It is asked after each slice.
pub async fn cut_off(
    blank: Survey,
    survey: impl AsyncFnOnce(&Pace, OnProgress<'_>) -> Result<Survey>,
    on_progress: OnProgress<'_>,
    mut goes_on: impl FnMut(&Survey) -> bool,
) -> Result<Survey> {
    let latest = RefCell::new(blank);
    let on_progress = |survey: &Survey| {
        on_progress(survey);
        latest.replace(survey.clone());
    };
    let mut job = Job::new(async |pace| survey(pace, &on_progress).await);
    poll_fn(|_| match job.advance() {
        Poll::Pending if !goes_on(&latest.borrow()) => Poll::Ready(Ok(latest.borrow().clone())),
        polled => polled,
    })
    .await
}

/// One round of Search longer. Its progress is the share of its slices that are used.
pub struct Overtime<'a> {
    prover: &'a dyn Prover,
    slices: usize,
    used: Cell<usize>,
}

impl<'a> Overtime<'a> {
    /// Rounds are counted from 1, and only a game with a prover has any.
    pub fn of_round(game: &'a Game, round: u32) -> Option<Self> {
        let slices = FIRST_ROUND << round.checked_sub(1)?.min(MOST_DOUBLINGS);
        Some(Overtime { prover: game.can.prover.as_deref()?, slices, used: Cell::new(0) })
    }

    pub async fn survey(
        &self,
        game: &Game,
        position: &[u64],
        is_enough: fn(&Survey) -> bool,
        pace: &Pace,
        on_progress: OnProgress<'_>,
    ) -> Result<Survey> {
        let survey = async |pace: &Pace, on_progress: OnProgress<'_>| {
            self.prover.survey(position, Patience::Endless, pace, on_progress).await
        };
        let goes_on = |survey: &Survey| {
            self.used.set(self.slices.min(self.used.get() + 1));
            pace.report(self.used.get(), self.slices);
            self.used.get() < self.slices && !is_enough(survey)
        };
        cut_off(Survey::blank(game.moves(position)?), survey, on_progress, goes_on).await
    }
}
