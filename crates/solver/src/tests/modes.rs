//! The modes, over small cases of every game.

use super::samples::{open, small_games};
use crate::registry::REGISTRY;
use kernspiel_core::prelude::*;
use kernspiel_core::random::Random;
use kernspiel_core::testing::{Definition, run, seeded, spec};
use kernspiel_tutor::exercise::Task;
use kernspiel_tutor::opponent::Opponent;
use kernspiel_tutor::setup::Keep;
use kernspiel_tutor::space::Space;
use kernspiel_tutor::{
    chance, exercise, grade, inspect, opponent, periodicity, replay, review, setup, space,
};
use proptest::prelude::{prop, prop_assert, prop_assert_eq, prop_assume, proptest};
use std::collections::HashMap;

fn figure(spec: &Spec, keep: Keep) -> (Game, Spec) {
    let entry = REGISTRY.entry(spec).unwrap();
    let spec = setup::with_example_game(entry, spec);
    let game = open(&spec).unwrap();
    let spec = setup::setup(&game, entry, &spec, keep).unwrap().spec;
    (game, spec)
}

fn after(spec: &Spec, text: &str) -> Spec {
    let moves: Vec<&str> = spec.text("moves").into_iter().chain([text]).collect();
    spec.clone().with("moves", moves.join(";"))
}

fn reply(game: &Game, spec: &Spec, seed: u32, errors: u32) -> Option<String> {
    let opponent = Opponent { seed, errors, strategy: false };
    run(async |pace| opponent::reply(game, spec, opponent, pace).await).map(|reply| reply.text)
}

/// Such a game has cycles, so its Grundy values do not come from the mex rule, and it has no figure of its positions.
fn is_impartial_in_effect(game: &Game) -> bool {
    game.has_grundy && game.has_cycles
}

/// Expectimax over all moves and replies, with no use of the kernel.
fn plain_chance(game: &Game, position: &[u64], mine: bool, memo: &mut HashMap<(Position, bool), f64>) -> f64 {
    if let Some(&chance) = memo.get(&(position.to_vec(), mine)) {
        return chance;
    }
    let chances: Vec<f64> =
        game.successors(position).unwrap().iter().map(|to| plain_chance(game, to, !mine, memo)).collect();
    let chance = match mine {
        _ if chances.is_empty() => f64::from(mine == (game.convention == Convention::Misere)),
        true => chances.iter().copied().fold(0.0, f64::max),
        false => chances.iter().sum::<f64>() / chances.len() as f64,
    };
    memo.insert((position.to_vec(), mine), chance);
    chance
}

proptest! {
    #![proptest_config(seeded(270))]

    #[test]
    fn a_replay_ends_in_the_solvers_colouring(spec in small_games()) {
        let (game, spec) = figure(&spec, Keep::Both);
        prop_assume!(game.can.parts.is_none() && !is_impartial_in_effect(&game));
        let positions = run(async |pace| Space::of_figure(&game, &spec, pace).await).nodes.positions;
        let mut colours = vec![Outcome::D; positions.len() + 1];
        for step in run(async |pace| replay::kernel(&game, &spec, pace).await).steps {
            prop_assert_eq!(std::mem::replace(&mut colours[step.node], Outcome::P), Outcome::D);
            step.won.iter().for_each(|&node| colours[node] = Outcome::N);
        }
        let values = game.has_grundy.then(|| run(async |pace| replay::grundy(&game, &spec, pace).await).values);
        for (node, position) in positions.iter().enumerate().filter(|(_, cell)| game.is_position(cell)) {
            prop_assert_eq!(colours[node], run(async |pace| game.outcome(position, pace).await));
            if let Some(values) = &values {
                prop_assert_eq!(Some(values[node] as u64), run(async |pace| game.grundy(position, pace).await));
            }
        }
        let check = run(async |pace| replay::check(&game, &spec, pace).await);
        prop_assert!(check.stable && check.dominating);
    }

    #[test]
    fn a_nim_sum_that_explains_a_position_is_its_value(spec in small_games()) {
        let game = open(&spec).unwrap();
        let start = game.read_start(&spec).unwrap();
        let definition = Definition::new(&game, &start);
        for position in definition.positions.iter().rev().take(20) {
            let inspection = run(async |pace| inspect::inspect(&game, position, true, 0, pace, &|_| {}).await);
            for reason in inspection.reasons.iter().filter(|_| game.has_grundy && !is_impartial_in_effect(&game)) {
                let Reason::NimSum(columns) = reason else { continue };
                prop_assert_eq!(columns.sum.value, definition.value(position));
                prop_assert_eq!(columns.change.is_some(), columns.sum.value != 0);
            }
        }
    }

    #[test]
    fn the_computer_never_gives_a_win_or_a_draw_away(mut spec in small_games(), seed: u32) {
        let game = open(&spec).unwrap();
        let start = game.read_start(&spec).unwrap();
        let outcome = Definition::new(&game, &start).outcome(&start);
        let (mut computer_moves, mut random) = (outcome != Outcome::P, Random(seed.into()));
        let mut from = start;
        // A draw by a cycle never ends.
        for _ in 0..if outcome == Outcome::D { 40 } else { usize::MAX } {
            let text = match computer_moves {
                true => reply(&game, &spec, seed, 0),
                false => random.pick(game.moves(&from).unwrap()).map(|to| game.write_move(&from, &to)),
            };
            let Some(text) = text else { break };
            (spec, computer_moves) = (after(&spec, &text), !computer_moves);
            from = game.line(&spec).unwrap().current().clone();
        }
        let wins = game.is_end(&from).unwrap() && computer_moves == (game.convention == Convention::Misere);
        prop_assert!(wins || (outcome == Outcome::D && (game.is_draw(&from) || !game.is_end(&from).unwrap())));
        let review = run(async |pace| review::review(&game, &spec, 0, pace, &|_| {}).await);
        let mut own = review.iter().skip(usize::from(outcome == Outcome::P)).step_by(2);
        prop_assert!(own.all(|turn| turn.missed.is_none() && turn.outcome.is_some()));
    }

    #[test]
    fn when_lost_the_computer_takes_its_best_chance(spec in small_games(), seed: u32) {
        let game = open(&spec).unwrap();
        let start = game.read_start(&spec).unwrap();
        // A game with Conway's values is played by those.
        prop_assume!(!game.has_draws && !game.has_cycles && !game.has_values);
        let winning = run(async |pace| game.solve(&start, Wanted::All, pace).await).winning;
        let spec = winning.first().map_or(spec.clone(), |to| after(&spec, &game.write_move(&start, to)));
        let lost = game.line(&spec).unwrap().current().clone();
        let Some(text) = reply(&game, &spec, seed, 0) else { return Ok(()) };
        let memo = &mut HashMap::new();
        let best = plain_chance(&game, &lost, true, memo);
        prop_assert!((run(async |pace| chance::chance(&game, &spec, &lost, pace).await).unwrap() - best).abs() < 1e-12);
        prop_assert!((plain_chance(&game, &game.play(&lost, &text).unwrap().to, false, memo) - best).abs() < 1e-12);
    }

    #[test]
    fn exactly_the_wrong_answers_are_mistakes(spec in small_games(), seed: u32, wrong: prop::sample::Index) {
        let (game, spec) = figure(&spec, Keep::Both);
        prop_assume!(game.can.parts.is_none() && !is_impartial_in_effect(&game));
        // Splits make the graph of a heap in the usual figure far too large to list.
        let splits = game.can.axes.as_ref().is_some_and(|axes| axes.splits());
        let spec = if splits { spec.clone().with("upto", spec.text("at").unwrap()) } else { spec };
        let exercise = run(async |pace| exercise::exercise(&game, &spec, Task::Kernel, seed, pace).await);
        let shown = run(async |pace| Space::of_figure(&game, &exercise.spec, pace).await).nodes;
        prop_assert!(exercise.asked.iter().all(|position| shown.find(position).is_some()));

        let (definition, wrong) = (|at: &[u64]| Definition::new(&game, at), wrong.get(&exercise.asked));
        let marks = exercise.asked.iter().map(|at| (at.clone(), (definition(at).outcome(at) == Outcome::P) != (at == wrong)));
        let mut mistakes = run(async |pace| grade::kernel(&game, marks.collect(), pace).await);
        if game.has_grundy {
            let values = exercise.asked.iter().map(|at| (at.clone(), Some(definition(at).value(at) ^ u64::from(at == wrong))));
            mistakes.extend(run(async |pace| grade::grundy(&game, values.collect(), pace).await));
        }
        prop_assert_eq!(mistakes.len(), 1 + usize::from(game.has_grundy));
        prop_assert!(mistakes.iter().all(|mistake| mistake.position == *wrong));
    }
}

#[test]
fn the_computer_errs_at_the_set_rate() {
    let (game, spec) = figure(&spec("game=nim&at=3,4,5"), Keep::Both);
    let reply = |seed| reply(&game, &spec, seed, 30).unwrap();
    let errors = (0..2000).filter(|&seed| reply(seed) != "1,4,5").count();
    assert!((540..660).contains(&errors), "{errors}");
}

#[test]
fn the_computer_takes_a_raise_back() {
    // Kayles' 4 has the value 1, and its 3 the value 3. Taking from Nim's 3 would win too.
    let (game, spec) = figure(&spec("game=sum&parts=octal:0.77:4|nim:3|nim:2&moves=1:3"), Keep::Both);
    for seed in 0..20 {
        assert_eq!(reply(&game, &spec, seed, 0).unwrap(), "1:1");
    }
}

#[test]
fn a_seed_keeps_its_exercise() {
    let drawn = |query, task, key| {
        let (game, spec) = figure(&spec(query), Keep::Both);
        let exercise = run(async |pace| exercise::exercise(&game, &spec, task, 7, pace).await);
        exercise.spec.text(key).unwrap().to_string()
    };
    let exercises = [
        drawn("game=wythoff", Task::Kernel, "at"),
        drawn("game=nim", Task::Grundy, "at"),
        drawn("game=subtraction", Task::Move, "at"),
        drawn("game=hex", Task::Move, "moves"),
    ];
    assert_eq!(exercises, ["6,6", "3,1,1", "8", "a3;c1;b2"]);
}

#[test]
fn position_and_figure_complete_each_other() {
    for (query, keep, at, upto) in [
        ("game=wythoff", Keep::Both, "12,8", "14,14"),
        ("game=wythoff&at=30,2", Keep::Both, "30,2", "30,30"),
        ("game=wythoff&at=30,2&upto=9,9", Keep::Both, "30,2", "9,9"),
        ("game=wythoff&at=30,2&upto=9,9", Keep::Size, "9,9", "9,9"),
        ("game=wythoff&at=9000000,2", Keep::Both, "9000000,2", "14,14"),
        ("game=nim&upto=7,7,7", Keep::Both, "7,7,7", "7,7,7"),
        ("game=nim&at=1,6,1&upto=5,4,1", Keep::Position, "1,6,1", "5,6,1"),
        ("game=nim&at=(3 4)&upto=5,4,1", Keep::Position, "3,4", "3,4"),
        ("game=nim&at=9000000,3", Keep::Both, "9000000,3", "14,3"),
    ] {
        let spec = figure(&spec(query), keep).1;
        assert_eq!((spec.text("at"), spec.text("upto")), (Some(at), Some(upto)), "{query}");
    }
}

#[test]
fn a_sum_is_spelled_canonically_and_sets_tasks() {
    for rule in ["normal", "misere"] {
        let typed = spec("game=sum&parts= Wythoff: (3 5) | OCTAL:,770:9|subtraction:2,1:10|&moves= 2 : 3,4");
        let (game, spec) = figure(&typed.with("rule", rule), Keep::Both);
        assert_eq!(spec.text("parts"), Some("wythoff:3,5|octal:0.77:9|subtraction:1,2:10"));
        assert_eq!(game.line(&spec).unwrap().current(), &[2, 3, 5, 2, 3, 4, 1, 10]);
        let task = run(async |pace| exercise::exercise(&game, &spec, Task::Move, 7, pace).await);
        assert_eq!(crate::analyse(&task.spec).unwrap().outcome, Some(Outcome::N));
        assert!(crate::analyse(&exercise::random_start(&game, &spec, 7).unwrap()).is_ok());
    }
    assert_eq!(crate::analyse(&figure(&spec("game=sum"), Keep::Both).1).unwrap().outcome, Some(Outcome::N));
}

#[test]
fn kayles_has_its_fourteen_exceptions() {
    let (game, spec) = figure(&spec("game=octal&upto=167"), Keep::Both);
    let proof = run(async |pace| periodicity::periodicity(&game, &spec, pace).await).proved.unwrap();
    assert_eq!((proof.checked_upto, proof.exception_count), (167, 14));
    assert_eq!(proof.exceptions, [0, 3, 6, 9, 11, 15, 18, 21, 22, 28, 34, 39, 57, 70]);
}

#[test]
fn a_small_game_is_counted_by_listing_it() {
    let (game, spec) = figure(&spec("game=tictactoe"), Keep::Both);
    let layers = run(async |pace| space::neighbourhood(&game, &spec, pace).await).layers;
    assert_eq!(layers.iter().map(|layer| layer.positions).sum::<u64>(), 5478);
}
