//! The questions, and the answer to each.

use crate::inspect::{self, Inspection};
use crate::portrait::Portrait;
use crate::values::{self, derivation, heat, merit, valuation};
use crate::{
    chance, exercise, family, grade, opponent, periodicity, playable, positions, replay, review, setup,
    space, variants, working,
};
use kernspiel_core::analysis::Analysis;
use kernspiel_core::prelude::*;
use kernspiel_core::registry::Registry;
use kernspiel_core::table::{Contents, Table};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, rename = "GeneralQuestion"))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Question {
    Analysis,
    Table { contents: Contents },
    Setup { keep: setup::Keep },
    Inspection { position: Position, thorough: bool, longer: u32 },
    Portraits { positions: Vec<Position> },
    MoveValues { position: Position },
    Valuation { position: Position },
    Derivation { position: Position },
    Heat { position: Position, tax: String },
    Guess { position: Position, typed: String },
    Costs,
    Arcs { first: u64, last: u64 },
    Neighbourhood,
    AllPositions,
    KernelReplay,
    GrundyReplay,
    Check,
    Periodicity,
    Family,
    Playable,
    Review { longer: u32 },
    Reply { opponent: opponent::Opponent },
    Chance { position: Position },
    ChanceBySize,
    RandomStart { seed: u32 },
    Exercise { task: exercise::Task, seed: u32 },
    GivenExercise { task: exercise::Task },
    Variants { wish: variants::Wish },
    Workings { positions: Vec<Position> },
    KernelMistakes { claims: Vec<(Position, bool)> },
    GrundyMistakes { claims: Vec<(Position, Option<u64>)> },
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, rename = "GeneralAnswer"))]
#[serde(tag = "kind", content = "facts", rename_all = "camelCase")]
pub enum Answer {
    Analysis(Analysis),
    Table(Table),
    Setup(Box<setup::Setup>),
    Inspection(Inspection),
    Portraits(Vec<Portrait>),
    /// The Grundy value after each move, and last the position's own; `None` if they are out of reach.
    MoveValues(Option<Vec<u64>>),
    Valuation(Box<valuation::Valuation>),
    Derivation(Option<derivation::Derivation>),
    Heat(Option<Box<heat::Heat>>),
    Guess(values::Guess),
    Costs(Vec<Option<merit::Cost>>),
    Arcs(Vec<(u64, u64)>),
    Neighbourhood(space::Neighbourhood),
    AllPositions(Option<Vec<positions::Row>>),
    KernelReplay(replay::KernelReplay),
    GrundyReplay(replay::GrundyReplay),
    Check(replay::Check),
    Periodicity(periodicity::Periodicity),
    Family(family::Family),
    /// The question fails if the start has too many pieces to be played.
    Playable(()),
    Review(Vec<review::Turn>),
    Reply(Option<opponent::Reply>),
    Chance(Option<f64>),
    ChanceBySize(Vec<chance::Sample>),
    RandomStart(Spec),
    Exercise(exercise::Exercise),
    GivenExercise(exercise::Exercise),
    Variants(variants::Variants),
    Workings(Vec<working::Working>),
    KernelMistakes(Vec<grade::Mistake>),
    GrundyMistakes(Vec<grade::Mistake>),
}

pub async fn answer(
    game: &Game,
    spec: &Spec,
    question: Question,
    registry: Registry,
    pace: &Pace,
) -> Result<Answer> {
    use Question::*;
    Ok(match question {
        Analysis => Answer::Analysis(game.analyse(spec, pace).await?),
        Table { contents } => Answer::Table(game.table_for(spec, contents, pace).await?),
        Setup { keep } => {
            let setup = setup::setup(game, registry.entry(spec)?, spec, keep)?;
            Answer::Setup(Box::new(setup.with_cycles(game, pace).await?))
        }
        Inspection { position, thorough, longer } => {
            let preview = |partial| pace.preview(Answer::Inspection(partial));
            Answer::Inspection(inspect::inspect(game, &position, thorough, longer, pace, &preview).await?)
        }
        Portraits { positions } => {
            Answer::Portraits(positions.iter().map(|position| Portrait::new(game, position)).collect())
        }
        MoveValues { .. } if !game.has_grundy => return Err(Problem::NotSupported.at("game")),
        MoveValues { position } => {
            if !game.is_quick(&position) {
                pace.preview(Answer::MoveValues(None));
            }
            Answer::MoveValues(game.values_around(&position, pace).await?)
        }
        Valuation { position } => {
            if !game.is_quick(&position) {
                pace.preview(Answer::Valuation(Box::default()));
            }
            Answer::Valuation(
                valuation::valuation(game, registry.entry(spec)?, &position, pace).await?.into(),
            )
        }
        Derivation { position } => Answer::Derivation(derivation::derivation(game, &position, pace).await?),
        Heat { position, tax } => Answer::Heat(heat::heat(game, &position, &tax, pace).await?.map(Box::new)),
        Guess { position, typed } => Answer::Guess(values::guess(game, &position, &typed, pace).await?),
        Costs => Answer::Costs(merit::costs(game, spec, pace).await?),
        Arcs { first, last } => Answer::Arcs(inspect::arcs(game, first, last)?),
        Neighbourhood => Answer::Neighbourhood(space::neighbourhood(game, spec, pace).await?),
        AllPositions => Answer::AllPositions(positions::all(game, spec, pace).await?),
        KernelReplay => Answer::KernelReplay(replay::kernel(game, spec, pace).await?),
        GrundyReplay => Answer::GrundyReplay(replay::grundy(game, spec, pace).await?),
        Check => Answer::Check(replay::check(game, spec, pace).await?),
        Periodicity => Answer::Periodicity(periodicity::periodicity(game, spec, pace).await?),
        Family => {
            let preview = |partial: &family::Family| pace.preview(Answer::Family(partial.clone()));
            Answer::Family(family::family(game, registry.entry(spec)?, spec, pace, &preview).await?)
        }
        Playable => Answer::Playable(playable::check(game, &game.read_start(spec)?)?),
        Review { longer } => {
            let preview = |turns: &[review::Turn]| pace.preview(Answer::Review(turns.to_vec()));
            Answer::Review(review::review(game, spec, longer, pace, &preview).await?)
        }
        Reply { opponent } => Answer::Reply(opponent::reply(game, spec, opponent, pace).await?),
        Chance { position } => Answer::Chance(chance::chance(game, spec, &position, pace).await?),
        ChanceBySize => Answer::ChanceBySize(chance::by_size(game, spec, registry, pace).await?),
        RandomStart { seed } => Answer::RandomStart(exercise::random_start(game, spec, seed)?),
        Exercise { task, seed } => Answer::Exercise(exercise::exercise(game, spec, task, seed, pace).await?),
        GivenExercise { task } => Answer::GivenExercise(exercise::given(game, spec, task)?),
        Variants { wish } => Answer::Variants(variants::variants(game, spec, wish, registry, pace).await?),
        Workings { positions } => Answer::Workings(working::workings(game, positions, pace).await?),
        KernelMistakes { claims } => Answer::KernelMistakes(grade::kernel(game, claims, pace).await?),
        GrundyMistakes { claims } => Answer::GrundyMistakes(grade::grundy(game, claims, pace).await?),
    })
}
