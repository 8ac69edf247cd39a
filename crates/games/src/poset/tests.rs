//! Each shortcut against the plain search, and what is said beyond the search's reach.

use super::bits::{Bits, END};
use super::chomp::outline::{self, Outlines};
use super::chomp::{self, Bar};
use super::gale;
use super::gale::complex::Complexes;
use super::gale::faces;
use super::problem::PosetProblem;
use kernspiel_core::analysis::Analysis;
use kernspiel_core::graph::reachable;
use kernspiel_core::prelude::*;
use kernspiel_core::registry::Registry;
use kernspiel_core::search::options::Options;
use kernspiel_core::solution::Survey;
use kernspiel_core::testing::{Definition, run, seeded, spec, try_run};
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use proptest::sample::Index;
use std::collections::{BTreeSet, HashMap, HashSet};

const GAMES: Registry = Registry(&[gale::ENTRY, chomp::ENTRY]);

pub(super) fn open(query: &str) -> (Game, Position) {
    let game = run(async |pace| GAMES.open(&spec(query), pace).await);
    let position = game.line(&spec(query)).unwrap().current().clone();
    (game, position)
}

fn analyse(spec: &Spec) -> Result<Analysis> {
    try_run(async |pace| GAMES.open(spec, pace).await?.analyse(spec, pace).await)
}

fn options(rules: &dyn Options<Bits>, from: Bits) -> Vec<Bits> {
    let mut options = Vec::new();
    rules.each_option(&from, &mut |to| Ok(()).inspect(|()| options.push(to))).unwrap();
    options
}

fn known(game: &Game, position: &[u64]) -> Option<(Outcome, Basis)> {
    game.can.horizon.as_ref().unwrap().known(position)
}

/// Random moves, of those that leave most, until at most `size` elements are left.
fn played_down(game: &Game, mut position: Position, size: usize, picks: &[Index]) -> Position {
    for pick in picks.iter().cycle() {
        if position.len() <= size {
            break;
        }
        let gentle = Vec::from_iter(
            game.successors(&position).unwrap().into_iter().filter(|to| to.len() + 3 >= position.len()),
        );
        position = pick.get(&gentle).clone();
    }
    position
}

#[test]
fn pieces_and_binary_stars_keep_the_value() {
    let (game, start) = open("game=gale&n=5");
    let definition = Definition::new(&game, &start);
    let value = |bits| definition.value(&faces::unpack(bits));
    let (mut stars, mut sums) = (0, 0);
    for bits in definition.positions.iter().map(|position| faces::pack(position)) {
        assert_eq!(value(Complexes.simplified(bits)), value(bits));
        if let Some(rest) = faces::without_binary_star(bits) {
            assert_eq!(value(rest), value(bits));
            stars += 1;
        }
        if let Some([piece, rest]) = faces::pieces(bits) {
            assert_eq!(value(piece) ^ value(rest), value(bits));
            sums += 1;
        }
    }
    assert!(stars > 500 && sums > 500, "{stars} {sums}");
}

#[test]
fn relabelling_finds_the_classes() {
    // Dedekind's numbers and their classes (OEIS A000372 and A003182), less the two families that are no position.
    for (n, positions, classes) in [(1, 1, 1), (2, 4, 3), (3, 18, 8), (4, 166, 28), (5, 7579, 208)] {
        let (game, start) = open(&format!("game=gale&n={n}"));
        let all = reachable(&|from| game.successors(from), &start, usize::MAX).unwrap().unwrap();
        let found = BTreeSet::from_iter(all.iter().map(|position| game.simplified(position))).len();
        assert_eq!(all.len(), positions);
        assert!(found == classes || (n > 4 && found > classes), "{n}: {found}");
        assert!(found as u64 <= game.search_size(&start));
    }
    let (game, start) = open("game=gale&n=6");
    let (mut classes, mut unvisited) = (HashSet::new(), vec![faces::pack(&start)]);
    while let Some(from) = unvisited.pop() {
        if classes.insert(from) {
            unvisited.extend(options(&Complexes, from));
        }
    }
    assert!((16_351..=game.search_size(&start)).contains(&(classes.len() as u64)));
}

#[test]
fn outlines_follow_the_rules_of_the_bar() {
    let (game, start) = open("game=chomp&size=5x5");
    let definition = Definition::new(&game, &start);
    let pack = |position: &[u64]| outline::pack(&Bar { columns: 5, rows: 5 }.lengths(position));
    let packed = |position: &[u64]| Outlines.simplified(pack(position));
    let values: HashMap<_, _> =
        definition.positions.iter().map(|at| (packed(at), definition.value(at))).collect();
    assert_eq!((packed(&[0]), game.search_size(&start)), (END, definition.positions.len() as u64 + 1));
    for position in &definition.positions {
        let (bits, value) = (pack(position), definition.value(position));
        assert_eq!(values[&packed(position)], value);
        let successors = game.successors(position).unwrap();
        assert_eq!(options(&Outlines, bits), Vec::from_iter(successors.iter().rev().map(|to| packed(to))));
        let sum = Outlines.summands(&bits).iter().map(|part| values[part]).reduce(|sum, value| sum ^ value);
        assert!(sum.is_none_or(|sum| sum == value));
        assert!(known(&game, position).is_none_or(|(outcome, _)| outcome == definition.outcome(position)));
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn middle_games_agree_with_the_plain_search(
        game in "gale&n=[67]|chomp&size=(26x37|26x2|2x37)",
        rule in "normal|misere",
        picks: [Index; 23],
    ) {
        let (game, start) = open(&format!("game={game}&rule={rule}"));
        let position = played_down(&game, start[..start.len().min(127)].to_vec(), 17, &picks);
        let definition = Definition::new(&game, &position);
        let survey = run(async |pace| game.survey_within(&position, Wanted::All, 1 << 30, pace, &|_| {}).await);
        prop_assert_eq!(survey.outcome, Some(definition.outcome(&position)));
        for judged in survey.moves {
            prop_assert_eq!(judged.outcome, Some(definition.outcome(&judged.made.to)));
            prop_assert!(judged.refutation.is_none_or(|reply| definition.outcome(&reply.to) == Outcome::P));
        }
        for at in definition.positions.iter().filter(|_| game.has_grundy) {
            prop_assert_eq!(run(async |pace| game.grundy(at, pace).await), Some(definition.value(at)));
        }
    }
}

#[test]
fn a_survey_that_runs_out_says_only_what_it_has_proved() {
    let (game, position) = open("game=gale&n=6&moves=12");
    let within =
        |limit| run(async |pace| game.survey_within(&position, Wanted::All, limit, pace, &|_| {}).await);
    let outcomes = |survey: &Survey| Vec::from_iter(survey.moves.iter().map(|judged| judged.outcome));
    let (cut, whole) = (within(5_000), within(1 << 30));
    assert!(whole.is_complete() && !cut.is_complete() && outcomes(&cut).iter().any(Option::is_some));
    assert!(
        outcomes(&cut).into_iter().zip(outcomes(&whole)).all(|(cut, whole)| cut.is_none() || cut == whole)
    );
    assert_eq!(outcomes(&within(5_000)), outcomes(&cut));
    assert_eq!(within(10).outcome, None);
}

#[test]
fn seven_is_stored_and_a_whole_bar_is_won() {
    let start = analyse(&spec("game=gale&n=7")).unwrap();
    assert_eq!((start.outcome, start.grundy, start.basis), (Some(Outcome::N), None, Basis::Stored));
    assert!(start.complete && start.winning_moves.len() == 35);
    assert!(start.winning_moves.iter().all(|subset| subset.len() == 4));
    let after = analyse(&spec("game=gale&n=7&moves=2467")).unwrap();
    assert_eq!((after.outcome, after.complete, after.basis), (Some(Outcome::P), true, Basis::Stored));

    for (query, outcome, basis, winning) in [
        ("game=gale&n=7&moves=12345", Some(Outcome::N), Basis::Stored, 26),
        ("game=gale&n=7&moves=1234;5;6", Some(Outcome::N), Basis::Computed, 1),
        ("game=gale&n=7&moves=1234;1256;1357;2467;3456", None, Basis::Computed, 0),
        ("game=gale&n=7&rule=misere", None, Basis::Computed, 0),
        ("game=chomp&size=26x20", Some(Outcome::N), Basis::Formula, 0),
        ("game=chomp&size=26x26", Some(Outcome::N), Basis::Computed, 1),
    ] {
        let (game, position) = open(query);
        let survey = run(async |pace| game.survey_within(&position, Wanted::One, 9_000, pace, &|_| {}).await);
        assert_eq!(
            (survey.outcome, survey.basis, survey.winning().len()),
            (outcome, basis, winning),
            "{query}"
        );
    }
}

#[test]
fn the_table_agrees_with_the_search_where_both_answer() {
    for moves in ["1", "1234;5", "4567;2", "12;3", "123456;7", "12;13;45;6"] {
        let (game, position) = open(&format!("game=gale&n=7&moves={moves}"));
        let computed = run(async |pace| game.outcome(&position, pace).await);
        assert_eq!(known(&game, &position), Some((computed, Basis::Stored)), "{moves}");
    }
}

#[test]
fn the_complement_wins_as_a_first_reply_and_breaks_as_a_rule() {
    let reply = |game: &Game, moves: &str| {
        let line = game.line(&Spec::default().with("moves", moves)).unwrap();
        game.can
            .strategy
            .as_ref()
            .unwrap()
            .strategy(&line)
            .map(|made| (game.write_move(line.current(), &made), made.to))
    };
    for n in 2..=6 {
        let (game, start) = open(&format!("game=gale&n={n}"));
        for opening in game.moves(&start).unwrap() {
            let (_, to) = reply(&game, &game.write_move(&start, &opening)).unwrap();
            assert_eq!(run(async |pace| game.outcome(&to, pace).await), Outcome::P);
        }
    }
    let (game, _) = open("game=gale&n=4");
    let replies = ["", "12", "12;34;13", "12;34;3"].map(|moves| reply(&game, moves).map(|(text, _)| text));
    assert_eq!(replies, [None, Some("34".into()), Some("24".into()), None]);
    // The complement of 13 is still there, but that of 235 was gone.
    let (game, _) = open("game=gale&n=5");
    assert!(reply(&game, "234;15;13").is_some() && reply(&game, "345;14;235;125;13").is_none());
}

#[test]
fn refusals_name_their_cause() {
    let contains = |subset: &str, earlier: &str| PosetProblem::ContainsEarlier {
        subset: subset.into(),
        earlier: earlier.into(),
    };
    for (query, code, problem) in [
        ("game=gale&n=4&moves=12;34;3;124", Code::IllegalMove, contains("124", "12")),
        ("game=gale&n=4&moves=23;32", Code::IllegalMove, contains("23", "23")),
        ("game=gale&n=4&moves=1234", Code::IllegalMove, PosetProblem::FullSet { n: 4 }),
        ("game=gale&n=0", Code::Invalid, PosetProblem::NoElements),
        ("game=gale&n=8", Code::TooLarge, PosetProblem::TooManyElements { limit: 7 }),
        ("game=gale&n=99999999999999999999", Code::TooLarge, PosetProblem::TooManyElements { limit: 7 }),
        ("game=chomp&size=3&moves=A1", Code::IllegalMove, PosetProblem::Poisoned),
        ("game=chomp&size=3&moves=b2,c3", Code::IllegalMove, PosetProblem::Eaten { cell: "c3".into() }),
        ("game=chomp&size=27x2", Code::TooLarge, PosetProblem::BarTooLarge { columns: 26, rows: 37 }),
    ] {
        let error = analyse(&spec(query)).unwrap_err();
        assert_eq!((error.code(), error.problem), (code, problem.into()), "{query}");
    }
}
