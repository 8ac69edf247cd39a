//! The review of a game.

use super::samples::{open, small_games};
use kernspiel_core::prelude::*;
use kernspiel_core::random::Random;
use kernspiel_core::testing::{Definition, run, seeded, spec};
use kernspiel_tutor::review::{Grade, Turn, review};
use proptest::prelude::{prop_assert_eq, proptest};

fn reviewed(spec: &Spec) -> Vec<Turn> {
    let game = open(spec).unwrap();
    run(async |pace| review(&game, spec, 0, pace, &|_| {}).await)
}

fn grades(keys: &str) -> Vec<Option<Grade>> {
    reviewed(&spec(keys)).iter().map(|turn| turn.grade).collect()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn grades_and_counts_agree_with_the_graph(spec in small_games(), seed: u64) {
        let game = open(&spec).unwrap();
        let (mut line, mut random) = (game.line(&spec).unwrap(), Random(seed));
        let definition = Definition::new(&game, &line.start);
        for _ in 0..12 {
            line.moves.extend(random.pick(game.moves(line.current()).unwrap()));
        }
        let turns = reviewed(&spec.with("moves", game.write_moves(&line).join(";")));
        prop_assert_eq!(turns.len(), line.moves.len());
        for (turn, (from, made)) in turns.iter().zip(line.turns()) {
            let before = definition.outcome(from);
            let keeps = |to: &[u64]| definition.outcome(to).reversed() == before;
            let winning = game.successors(from).unwrap().into_iter().filter(|to| definition.outcome(to) == Outcome::P);
            prop_assert_eq!((turn.outcome, turn.counted), (Some(before), true));
            prop_assert_eq!(turn.winning_count, winning.count());
            prop_assert_eq!(turn.grade == Some(Grade::Mistake), !keeps(&made.to));
            prop_assert_eq!(turn.missed.as_ref().is_some_and(|missed| keeps(&missed.to)), !keeps(&made.to));
        }
    }
}

#[test]
fn a_record_is_judged_with_the_moves_after_it() {
    use Grade::*;
    let opening = [Mistake, Mistake, Kept, Lost].map(Some);
    for (keys, last) in [(":rb", Mistake), (":rw", Lost), (":rb&moves=b1", Kept), ("c2&ply=4&moves=b1", Kept)]
    {
        let found = grades(&format!("game=hex&source=#3,a1c3b2c1{keys}"));
        assert_eq!(found, [&opening[..], &[Some(last)]].concat(), "{keys}");
    }
}

#[test]
fn winning_moves_are_counted_beyond_the_plain_search() {
    let turns = reviewed(&spec("game=hex&size=5&moves=c3;b4"));
    let counts = Vec::from_iter(turns.iter().map(|turn| (turn.winning_count, turn.counted, turn.move_count)));
    assert_eq!(counts, [(13, true, 25), (0, true, 24)]);
}

#[test]
fn a_theorem_judges_a_turn_before_those_that_are_out_of_reach() {
    assert_eq!(grades("game=hex&size=9&swap=on&moves=a3;e5;c6"), [Some(Grade::Lost), None, None]);
}

#[test]
fn searching_longer_settles_the_same_turns_where_all_are_in_reach() {
    let spec = spec("game=hex&size=5&moves=a1;c3;b3;b4;d2");
    let game = open(&spec).unwrap();
    let facts = |turns: Vec<Turn>| {
        Vec::from_iter(turns.iter().map(|turn| (turn.grade, turn.winning_count, turn.counted)))
    };
    let longer = facts(run(async |pace| review(&game, &spec, 1, pace, &|_| {}).await));
    assert_eq!(longer[0], (Some(Grade::Mistake), 13, true));
    assert_eq!(longer, facts(reviewed(&spec)));
}
