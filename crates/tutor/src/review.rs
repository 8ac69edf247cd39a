//! The review of a game: which turns gave something away. It covers a record's turns and the moves after them.

use crate::opponent::best_moves;
use crate::patience::{Overtime, cut_off};
use crate::portrait::ShownMove;
use kernspiel_core::line::Step;
use kernspiel_core::prelude::*;
use kernspiel_core::solution::{OnProgress, Survey};
use serde::Serialize;

/// Slices of work for one position: about three seconds.
const THOROUGH: usize = 1_500;
/// Enough for what is known without a search, such as a theorem or a stored opening.
const GLANCE: usize = 1;
/// The work of a turn apart from its search, so that a long game comes in slices too.
const TURN_WORK: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// The move keeps the win or the draw.
    Kept,
    /// The player had nothing to keep.
    Lost,
    /// The move gives the win or the draw away.
    Mistake,
}

/// One turn of a game, judged. `None` stands for "not solved".
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Turn {
    pub played: ShownMove,
    pub gives_up: bool,
    pub move_count: u64,
    /// For the player who takes the turn, before it.
    pub outcome: Option<Outcome>,
    pub grade: Option<Grade>,
    /// How many moves are known to win.
    pub winning_count: usize,
    /// Whether no other move wins.
    pub counted: bool,
    /// After a mistake: a move that keeps the win or the draw, if one is known.
    pub missed: Option<ShownMove>,
}

/// `longer` is the round of Search longer, or 0.
pub async fn review(
    game: &Game,
    spec: &Spec,
    longer: u32,
    pace: &Pace,
    preview: &dyn Fn(&[Turn]),
) -> Result<Vec<Turn>> {
    let (steps, mut turns): (Vec<Step>, Vec<Turn>) = unjudged(game, spec)?.into_iter().unzip();
    let solver = |in_reach, overtime| Solver { game, pace, in_reach, overtime };
    if let Some(overtime) = Overtime::of_round(game, longer) {
        // What the earlier rounds have found takes only a glance.
        go_through(solver(false, None), &steps, &mut turns, &|_, _| ()).await?;
        go_through(solver(true, Some(overtime)), &steps, &mut turns, &|turns, _| preview(turns)).await?;
    } else {
        let on_progress = |turns: &[Turn], done| {
            preview(turns);
            pace.report(done, 2 * turns.len());
        };
        go_through(solver(true, None), &steps, &mut turns, &on_progress).await?;
    }
    Ok(turns)
}

/// Judges the game from its end, which is easiest. The winning moves are counted last, since that takes longest.
async fn go_through(
    mut solver: Solver<'_>,
    steps: &[Step],
    turns: &mut [Turn],
    on_progress: &dyn Fn(&[Turn], usize),
) -> Result<()> {
    let (game, was_in_reach) = (solver.game, solver.in_reach);
    for (done, (index, step)) in steps.iter().enumerate().rev().enumerate() {
        if turns[index].grade.is_some() {
            continue;
        }
        if !game.is_quick(&step.from) {
            on_progress(turns, done);
        }
        solver.pace.spend(TURN_WORK).await;
        turns[index].judge(&mut solver, step).await?;
    }
    solver.in_reach = was_in_reach;
    for (done, (index, step)) in steps.iter().enumerate().rev().enumerate() {
        if turns[index].outcome.is_some() && !turns[index].counted {
            on_progress(turns, steps.len() + done);
            let survey = solver.survey(&step.from, Survey::is_complete).await?;
            solver.in_reach &= survey.is_complete();
            turns[index].count(game, step, &survey);
        }
    }
    Ok(())
}

fn unjudged(game: &Game, spec: &Spec) -> Result<Vec<(Step, Turn)>> {
    let line = game.line(spec)?;
    let mut recorded = game.can.history.as_ref().map_or(Ok(Vec::new()), |record| record.history(spec))?;
    // To play on takes a resignation back.
    recorded.pop_if(|last| last.to.is_none() && !line.moves.is_empty());
    let recorded = recorded.into_iter().map(|step| {
        let (text, gesture, to) =
            (step.text.clone(), step.gesture.clone(), step.to.as_ref().unwrap_or(&step.from).clone());
        (step, ShownMove { text, to, gesture, part: None, cut: None })
    });
    let played = line.turns().map(|(from, made)| {
        let shown = ShownMove::new(game, from, made);
        let (text, gesture) = (shown.text.clone(), shown.gesture.clone());
        (Step { text, gesture, from: from.clone(), to: Some(made.to.clone()), in_turn: true }, shown)
    });
    recorded
        .chain(played)
        .map(|(step, shown)| Turn::new(game, &step, shown).map(|turn| (step, turn)))
        .collect()
}

impl Turn {
    fn new(game: &Game, step: &Step, played: ShownMove) -> Result<Turn> {
        Ok(Turn {
            played,
            gives_up: step.to.is_none(),
            move_count: if step.in_turn { game.move_count(&step.from)? as u64 } else { 0 },
            outcome: None,
            grade: None,
            winning_count: 0,
            counted: !step.in_turn,
            missed: None,
        })
    }

    async fn judge(&mut self, solver: &mut Solver<'_>, step: &Step) -> Result<()> {
        use Outcome::*;
        let (game, pace, quick) = (solver.game, solver.pace, solver.game.is_quick(&step.from));
        // Both outcomes are those of the player who takes the turn.
        let after = match &step.to {
            Some(to) => solver.solve(to).await?.map(|solution| solution.outcome.reversed()),
            None => Some(P),
        };
        let solution = if quick {
            Some(game.solve(&step.from, Wanted::All, pace).await?)
        } else {
            solver.solve(&step.from).await?
        };
        let own = |outcome: Outcome| if step.in_turn { outcome } else { outcome.reversed() };
        let before = solution.as_ref().map(|solution| own(solution.outcome));
        self.outcome = before.or(after.filter(|&after| after == N));
        self.grade = match (before, after) {
            (_, Some(N)) | (Some(D), Some(D)) => Some(Grade::Kept),
            (Some(P), _) => Some(Grade::Lost),
            _ => before.and(after).map(|_| Grade::Mistake),
        };
        if !step.in_turn {
            return Ok(());
        }
        self.counted = quick || before == Some(P);
        self.winning_count = usize::from(self.outcome == Some(N));
        let Some(solution) = solution else { return Ok(()) };
        self.winning_count = self.winning_count.max(solution.winning.len());
        if self.grade == Some(Grade::Mistake) {
            let best = best_moves(game, &step.from, solution, pace).await?;
            self.missed = best.first().map(|made| ShownMove::new(game, &step.from, made));
        }
        Ok(())
    }

    fn count(&mut self, game: &Game, step: &Step, survey: &Survey) {
        let winning = survey.winning();
        (self.winning_count, self.counted) = (self.winning_count.max(winning.len()), survey.is_complete());
        if self.grade == Some(Grade::Mistake) && self.missed.is_none() {
            self.missed = winning.first().map(|made| ShownMove::new(game, &step.from, made));
        }
    }
}

/// Solves the positions of one game from its end. Once one is out of reach, those before it get only a glance.
struct Solver<'a> {
    game: &'a Game,
    pace: &'a Pace,
    in_reach: bool,
    overtime: Option<Overtime<'a>>,
}

impl Solver<'_> {
    async fn solve(&mut self, position: &[u64]) -> Result<Option<Solution>> {
        if (self.in_reach || self.game.is_quick(position))
            && let Some(solution) = self.game.attempt(position, self.pace).await?
        {
            return Ok(Some(solution));
        }
        let survey = self.survey(position, |survey| survey.outcome.is_some()).await?;
        self.in_reach &= survey.outcome.is_some();
        Ok(survey.outcome.map(|outcome| Solution { outcome, winning: survey.winning(), basis: survey.basis }))
    }

    /// As much of the game's survey as it has found when the slices are used up.
    async fn survey(&self, position: &[u64], is_enough: fn(&Survey) -> bool) -> Result<Survey> {
        let Solver { game, pace, in_reach, overtime } = self;
        if let Some(overtime) = overtime {
            return overtime.survey(game, position, is_enough, pace, &|_| ()).await;
        }
        let survey =
            async |pace: &Pace, on_progress: OnProgress<'_>| game.survey(position, pace, on_progress).await;
        let mut slices = 1..if *in_reach { THOROUGH } else { GLANCE };
        cut_off(Survey::blank(game.moves(position)?), survey, &|_| (), |_| slices.next().is_some()).await
    }
}
