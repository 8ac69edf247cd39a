use super::super::complex::canonical;
use super::super::faces::{LEVELS, halved, joined, pack, swapped, unpack};
use super::super::is_quick;
use super::search::Search;
use super::strategy::Table;
use super::{LOST, START, after, options, stored};
use crate::poset::bits::Bits;
use crate::poset::tests::open;
use kernspiel_core::prelude::*;
use kernspiel_core::testing::{Definition, run, seeded};
use proptest::collection::vec;
use proptest::prelude::{prop_assert_eq, proptest};
use std::collections::HashSet;

/// 9.6 GB. With less room the search forgets more, and takes longer.
const SLOTS_FOR_SEVEN: usize = 600_000_000;

#[test]
fn the_search_agrees_with_the_definition_up_to_five() {
    let (game, start) = open("game=gale&n=5");
    let (definition, mut search) = (Definition::new(&game, &start), Search::with_room(1_000));
    for position in &definition.positions {
        assert_eq!(search.is_lost(pack(position)), definition.outcome(position) == Outcome::P);
    }
}

#[test]
fn the_search_agrees_with_the_general_one_on_every_class_of_six() {
    let ((game, start), mut search) = (open("game=gale&n=6"), Search::with_room(100_000));
    let (mut classes, mut unvisited) = (HashSet::new(), vec![canonical(pack(&start))]);
    while let Some(complex) = unvisited.pop() {
        if classes.insert(complex) {
            let outcome = run(async |pace| game.outcome(&unpack(complex), pace).await);
            assert_eq!(search.is_lost(complex), outcome == Outcome::P);
            unvisited.extend(options(complex));
        }
    }
    // OEIS A003182, less the two families that are no position.
    assert_eq!(classes.len(), 16_351);
}

#[test]
fn no_stored_loss_has_a_move_to_another() {
    assert!(LOST.iter().flat_map(|&lost| options(lost)).all(|option| !LOST.contains(&option)));
}

#[test]
fn the_table_settles_every_position_after_two_moves() {
    assert!(options(halved(START)).flat_map(options).all(|complex| stored(complex).is_some()));
}

/// Whether the table, or else a quick search, has the winner's next so many moves, whichever of them are chosen.
fn has_answers(lost: Bits, answers: usize) -> bool {
    let is_answered = |won: Bits| {
        let stored = Vec::from_iter(options(won).filter(|option| LOST.contains(option)));
        !stored.is_empty() && stored.into_iter().all(|lost| has_answers(lost, answers - 1))
    };
    answers == 0
        || HashSet::<Bits>::from_iter(options(lost))
            .into_iter()
            .all(|won| is_quick(&unpack(won)) || is_answered(won))
}

#[test]
fn the_stored_play_covers_the_first_five_moves() {
    for opened in HashSet::<Bits>::from_iter(options(halved(START))) {
        match LOST.contains(&opened) {
            true => assert!(has_answers(opened, 2)),
            false => assert!(options(opened).filter(|it| LOST.contains(it)).all(|lost| has_answers(lost, 1))),
        }
    }
}

#[test]
fn the_small_stored_losses_are_lost() {
    let mut search = Search::with_room(1_000_000);
    let small = Vec::from_iter(LOST.iter().filter(|&&lost| (joined(lost) & LEVELS[1]).count_ones() < 7));
    assert!(small.len() > 10 && small.into_iter().all(|&lost| search.is_lost(lost)));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn labels_make_no_difference(line in vec(1..127u64, 5), swaps in vec((0..6usize, 1..7usize), 9)) {
        let complex = halved(after(&line));
        let relabelled = swaps.into_iter().fold(complex, |complex, (one, other)| swapped(complex, one % other, other));
        prop_assert_eq!(canonical(relabelled), canonical(complex));
    }
}

/// Brouwer and Christensen give the same result (arXiv 1702.03018).
#[test]
#[ignore = "for scripts/seven: it meets 12 million positions"]
fn with_subsets_of_at_most_three_the_first_player_loses() {
    assert!(Search::with_room(20_000_000).is_lost(halved(LEVELS[1] | LEVELS[2] | LEVELS[3])));
}

#[test]
#[ignore = "for scripts/seven"]
fn write_the_table() {
    let mut table = Table::new(Search::with_room(SLOTS_FOR_SEVEN));
    for add in [Table::add_strategy, Table::add_replies] {
        add(&mut table);
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/poset/gale/seven/lost.txt"), &table.text)
            .unwrap();
    }
}
