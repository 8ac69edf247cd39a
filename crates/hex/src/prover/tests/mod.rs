mod plain;
mod rules;

use super::root::Verdict;
use super::*;
use crate::board::{BLUE, Board, RED};
use kernspiel_core::job::Job;
use kernspiel_core::prelude::*;
use kernspiel_core::testing::run;
use std::cell::RefCell;

const SEVEN: Board = square(7);

const fn square(size: usize) -> Board {
    Board { columns: size, rows: size }
}

fn cell(board: Board, name: &str) -> usize {
    (0..board.cells()).find(|&cell| board.name(cell) == name).unwrap()
}

fn cells(board: Board, names: &str) -> Vec<usize> {
    names.split_whitespace().map(|name| cell(board, name)).collect()
}

fn after(board: Board, moves: &str) -> Position {
    cells(board, moves).into_iter().fold(board.empty(), |position, cell| board.place(&position, cell))
}

fn surveyed(board: Board, position: &[u64], effort: Effort) -> Survey {
    run(async |pace| Ok(survey(board, position, effort, pace, &|_| ()).await))
}

fn winning(survey: &Survey) -> Vec<usize> {
    survey
        .moves
        .iter()
        .filter(|(_, judgement)| *judgement == Judgement::Wins)
        .map(|&(cell, _)| cell)
        .collect()
}

#[test]
fn a_survey_only_grows_and_survives_jobs_that_cut_in_and_are_dropped() {
    let board = square(5);
    let told = RefCell::new(Vec::new());
    let report = |survey: &Survey| told.borrow_mut().push(survey.clone());
    let mut job = Job::new(async |pace| Ok(survey(board, &board.empty(), Effort::FULL, pace, &report).await));
    let last = loop {
        let mut other = Job::new(async |pace| Ok(verdict(SEVEN, &SEVEN.empty(), Effort::FULL, pace).await));
        assert!(other.advance().is_pending());
        if let std::task::Poll::Ready(survey) = job.advance() {
            break survey.unwrap();
        }
    };
    assert_eq!(winning(&last), cells(board, "e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5"));
    assert_eq!(told.borrow().last(), Some(&last));
    let solved = |survey: &Survey| survey.moves.iter().filter(|(_, it)| *it != Judgement::Unsolved).count();
    assert!(told.borrow().iter().map(solved).is_sorted() && told.borrow().len() > 5);
}

#[test]
fn a_hopeless_board_is_left_unsolved() {
    let board = square(13);
    let survey = surveyed(board, &after(board, "a2"), Effort::GLANCE);
    assert_eq!(survey.winner, None);
    assert!(survey.moves.iter().all(|(_, judgement)| *judgement == Judgement::Unsolved));
}

#[test]
fn a_ladder_of_bridges_across_a_wide_open_board_is_proved_and_drawn() {
    let board = square(11);
    let position = after(board, "h2 a1 g4 a2 f6 a3 e8 a4 d10");
    let verdict = run(async |pace| Ok(verdict(board, &position, Effort::GLANCE, pace).await));
    assert_eq!(verdict, Some(Verdict { winner: RED, cell: None }));
    let found = run(async |pace| Ok(connections(board, &position, RED, pace).await));
    assert!(found.complete && found.must_play == Some(Vec::new()));
    let stones = cells(board, "h2 g4 f6 e8 d10").into_iter().map(End::Cell);
    let ends = Vec::from_iter([End::FirstEdge].into_iter().chain(stones).chain([End::SecondEdge]));
    assert!(found.links.iter().map(|link| &link.ends[..]).eq(ends.windows(2)));
    assert_eq!(found.links[1].carrier, cells(board, "g3 h3"));
    assert_eq!(found.captured[0], cells(board, "h1 i1 c11 d11"));
}

#[test]
fn without_a_whole_connection_bridges_and_edge_templates_are_drawn() {
    let board = square(11);
    let found = run(async |pace| Ok(connections(board, &after(board, "f3 f8 e5 c9"), RED, pace).await));
    let [f3, e5] = ["f3", "e5"].map(|name| End::Cell(cell(board, name)));
    let shapes = Vec::from_iter(found.links.iter().map(|link| (link.ends, link.carrier.len())));
    assert_eq!((found.complete, shapes), (false, vec![([f3, e5], 2), ([f3, End::FirstEdge], 8)]));
}

#[test]
fn the_estimate_mends_a_bridge() {
    let board = square(11);
    let position = after(board, "f6 d7 g4 h5 e8 g5");
    assert_eq!(run(async |pace| Ok(estimate(board, &position, 1, pace).await)), Some(cell(board, "f5")));
}

fn table(position: &[u64]) -> Option<Survey> {
    stored(SEVEN, position).map(|stored| stored.survey)
}

#[test]
fn the_table_judges_every_reply_to_every_opening_of_either_colour() {
    let openings = table(&SEVEN.empty()).unwrap();
    assert_eq!(winning(&openings).len(), 27);
    for (stone, judgement) in openings.moves {
        let opened = SEVEN.place(&SEVEN.empty(), stone);
        let replies = table(&opened).unwrap();
        assert!(replies.moves.iter().all(|(_, judgement)| *judgement != Judgement::Unsolved));
        match judgement {
            Judgement::Loses { reply } => assert!(winning(&replies).contains(&reply.unwrap())),
            _ => assert_eq!((replies.winner, winning(&replies)), (Some(RED), vec![])),
        }
        let mut mirrored = Vec::from_iter(winning(&replies).into_iter().map(|cell| SEVEN.mirror_of(cell)));
        mirrored.sort();
        assert_eq!(winning(&table(&SEVEN.mirrored(&opened)).unwrap()), mirrored);
    }
    assert_eq!(table(&after(SEVEN, "d4 c3")), None);
    assert!(stored(square(6), &square(6).empty()).is_none());
}

/// The stored refutations of weak replies are quick to prove.
#[test]
fn refutations_from_both_halves_of_the_table_win() {
    for line in ["d2 a1", "d6 g7", "a3 g7", "g5 a1"] {
        let [opening, reply] = cells(SEVEN, line)[..] else { panic!() };
        let replies = table(&SEVEN.place(&SEVEN.empty(), opening)).unwrap().moves;
        let Some(&(_, Judgement::Loses { reply: Some(refutation) })) =
            replies.iter().find(|it| it.0 == reply)
        else {
            panic!("{line} is not refuted")
        };
        let position = SEVEN.place(&after(SEVEN, line), refutation);
        let verdict = run(async |pace| Ok(verdict(SEVEN, &position, Effort::FULL, pace).await));
        assert_eq!(verdict.map(|verdict| verdict.winner), Some(RED), "{line}");
    }
}

#[test]
#[ignore = "takes a while: run with --release -- --ignored"]
fn the_table_and_its_replies_agree_with_the_search() {
    for (cell, judgement) in table(&SEVEN.empty()).unwrap().moves {
        let opened = SEVEN.place(&SEVEN.empty(), cell);
        let (position, winner) = match judgement {
            Judgement::Loses { reply } => (SEVEN.place(&opened, reply.unwrap()), BLUE),
            _ => (opened, RED),
        };
        let verdict = run(async |pace| Ok(verdict(SEVEN, &position, Effort::FULL, pace).await));
        assert_eq!(verdict.map(|verdict| verdict.winner), Some(winner));
    }
}
