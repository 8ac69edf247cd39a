//! Each pruning rule, and then the whole prover, against the plain search.

use super::super::graph::{EDGES, Graph, WIDE, player};
use super::super::lemmas::Lemmas;
use super::super::links::Links;
use super::super::search::Search;
use super::super::{Effort, Judgement, connections, estimate, survey, verdict};
use super::plain::{Plain, State, subsets};
use crate::board::Board;
use kernspiel_core::random::Random;
use kernspiel_core::testing::run;
use rustc_hash::FxHashMap;

struct Checker {
    plain: Plain,
    links: Links<WIDE>,
    /// So small that it keeps forgetting.
    search: Search<WIDE>,
    /// All states share one root, so each is held against the lemmas of the others.
    lemmas: Lemmas<WIDE>,
    winner_by_key: FxHashMap<u64, usize>,
}

impl Checker {
    fn new(plain: Plain) -> Checker {
        Checker {
            plain,
            links: Links::default(),
            search: Search::new(100_000),
            lemmas: Lemmas::default(),
            winner_by_key: FxHashMap::default(),
        }
    }

    fn check(&mut self, state: State) {
        let graph = Graph::new(self.plain.board, &self.plain.position(state));
        assert_eq!(graph.winner(), self.plain.chain(state), "{state:?}");
        if graph.winner().is_none() {
            let winner = self.plain.winner(state);
            assert_eq!(*self.winner_by_key.entry(graph.key()).or_insert(winner), winner, "{state:?}");
            self.check_killers(state, &graph);
            self.check_fill_in(state, &graph);
            self.check_links(state, &graph);
            self.check_proof(state, &graph);
        }
        self.check_answers(state);
    }

    fn check_killers(&self, state: State, graph: &Graph<WIDE>) {
        let bit = |vertex| self.plain.bit(vertex - EDGES);
        for cell in graph.free {
            let is_dead = |state| self.plain.is_dead(state, bit(cell));
            let is_right = match graph.killers(cell) {
                None => is_dead(state),
                Some(mut killers) => {
                    (0..2).all(|side| killers[side].all(|it| is_dead(state.with(side, bit(it)))))
                }
            };
            assert!(is_right, "vertex {cell} of {state:?}");
        }
    }

    fn check_fill_in(&self, state: State, graph: &Graph<WIDE>) {
        let filled = graph.clone().fill();
        let [red, blue] = filled.captured.map(|cells| self.plain.bits(cells));
        for side in 0..2 {
            let coloured = state.with(0, red).with(1, blue).with(side, self.plain.bits(filled.dead));
            assert_eq!(self.plain.winner(coloured), self.plain.winner(state), "{state:?}");
        }
    }

    /// A move outside a semi connection's carrier loses, which is the must-play rule.
    fn check_links(&mut self, state: State, graph: &Graph<WIDE>) {
        for side in 0..2 {
            let across = self.links.search(graph, side);
            for (carriers, mover) in [(&across.full, 1 - side), (&across.semi, side)] {
                let holds = |&carrier| {
                    self.plain.wins_within(State { mover, ..state }, side, self.plain.bits(carrier))
                };
                assert!(carriers.all.iter().all(holds), "side {side} of {state:?}");
            }
        }
    }

    fn check_proof(&mut self, state: State, graph: &Graph<WIDE>) {
        for side in 0..2 {
            for (key, carrier) in self.lemmas.wins(graph, side, 0).take(3) {
                let mover = if key.is_some() { side } else { 1 - side };
                assert!(
                    self.plain.wins_within(State { mover, ..state }, side, self.plain.bits(carrier)),
                    "{state:?}"
                );
            }
        }
        let proof =
            (0..1000).find_map(|_| self.search.advance(graph.clone(), &mut self.lemmas, 5000)).unwrap();
        let state_after =
            proof.cell.map_or(state, |cell| state.after(self.plain.bit(usize::from(cell) - EDGES)));
        assert!(
            self.plain.wins_within(state_after, proof.winner.into(), self.plain.bits(proof.carrier)),
            "{state:?}"
        );
    }

    fn check_answers(&self, state: State) {
        let Checker { plain, .. } = self;
        let (board, position) = (plain.board, plain.position(state));
        let wins = |state: State, cell| {
            position[cell] == 0 && plain.winner(state.after(plain.bit(cell))) == state.mover
        };
        let goes_on = plain.chain(state).is_none();

        let verdict = run(async |pace| Ok(verdict(board, &position, Effort::FULL, pace).await)).unwrap();
        assert_eq!(verdict.winner, player(plain.winner(state)), "{state:?}");
        assert_eq!(verdict.cell.is_some(), goes_on && plain.winner(state) == state.mover, "{state:?}");
        assert!(verdict.cell.is_none_or(|cell| wins(state, cell)), "{state:?}");

        let survey = run(async |pace| Ok(survey(board, &position, Effort::FULL, pace, &|_| ()).await));
        assert_eq!(survey.winner, Some(verdict.winner), "{state:?}");
        let legal = (0..board.cells()).filter(|&cell| goes_on && position[cell] == 0);
        assert!(survey.moves.iter().map(|&(cell, _)| cell).eq(legal), "{state:?}");
        for (cell, judgement) in survey.moves {
            let is_right = match judgement {
                Judgement::Wins => wins(state, cell),
                Judgement::Loses { reply: Some(reply) } => {
                    reply != cell && wins(state.after(plain.bit(cell)), reply)
                }
                _ => false,
            };
            assert!(is_right, "cell {cell} of {state:?} is {judgement:?}");
        }
    }

    fn check_advice(&self, state: State) {
        let Checker { plain, .. } = self;
        let (board, position, mover) = (plain.board, plain.position(state), state.mover);
        let bits = |cells: &[usize]| cells.iter().fold(0, |bits, &cell| bits | plain.bit(cell));
        let cell = run(async |pace| Ok(estimate(board, &position, 0, pace).await));
        assert_eq!(cell.map(|cell| position[cell]), plain.chain(state).is_none().then_some(0), "{state:?}");
        assert!(cell.is_none_or(|cell| plain.winner(state.after(plain.bit(cell))) == plain.winner(state)));

        for side in 0..2 {
            let found = run(async |pace| Ok(connections(board, &position, player(side), pace).await));
            let carriers = Vec::from_iter(found.links.iter().map(|link| bits(&link.carrier)));
            let used = carriers.iter().fold(0, |used, carrier| used | carrier);
            assert_eq!(used, carriers.iter().sum::<usize>(), "carriers overlap in {state:?}");
            let keyed = State { mover: 1 - side, ..state.with(side, bits(found.key.as_slice())) };
            assert!(!found.complete || plain.wins_within(keyed, side, used), "{state:?}");
            assert!(found.key.is_none() || side == mover);
            if let Some(region) = found.must_play {
                let mut outside =
                    (0..board.cells()).filter(|cell| position[*cell] == 0 && !region.contains(cell));
                assert!(outside.all(|cell| plain.winner(state.after(plain.bit(cell))) != mover), "{state:?}");
            }
        }
    }
}

fn on_empty(columns: usize, rows: usize) -> Checker {
    let board = Board { columns, rows };
    Checker::new(Plain::new(board, board.empty()))
}

/// Every way to place stones, with either side to move.
fn states(all: usize) -> impl Iterator<Item = State> {
    let stones = subsets(all).flat_map(move |red| subsets(all & !red).map(move |blue| [red, blue]));
    stones.flat_map(|stones| [0, 1].map(|mover| State { stones, mover }))
}

/// Stones of any number, but more often few.
fn random_state(plain: &Plain, random: &mut Random) -> State {
    let odds = 3 + random.below(8);
    let mut state = State { stones: [0, 0], mover: random.below(2) as usize };
    for bit in 0..plain.free.len() {
        if let side @ 0..2 = random.below(odds) {
            state = state.with(side as usize, 1 << bit);
        }
    }
    state
}

#[test]
fn every_position_of_the_smallest_boards_is_judged_as_by_plain_search() {
    for (columns, rows) in [(1, 1), (1, 4), (5, 1), (2, 2), (2, 3), (3, 2), (3, 3)] {
        let mut checker = on_empty(columns, rows);
        states(checker.plain.all()).for_each(|state| checker.check(state));
    }
}

#[test]
fn a_sample_of_set_up_positions_is_judged_as_by_plain_search() {
    let mut random = Random(1942);
    for (columns, rows) in [(4, 4), (3, 5), (4, 3), (6, 2)] {
        let mut checker = on_empty(columns, rows);
        for _ in 0..600 {
            let state = random_state(&checker.plain, &mut random);
            checker.check(state);
            checker.check_advice(state);
        }
    }
}

#[test]
fn late_positions_of_large_boards_are_judged_as_by_plain_search() {
    let mut random = Random(1948);
    for (columns, rows) in [(5, 5), (6, 6), (7, 7), (7, 9), (8, 8), (13, 5), (11, 11), (13, 13)].repeat(3) {
        let board = Board { columns, rows };
        let mut position = board.empty();
        // Stones go only where they leave the game open, so the free cells that remain matter.
        let mut free = board.cells();
        while free > 11 {
            let cell = random.below(board.cells() as u64) as usize;
            let mut next = board.place(&position, cell);
            next[board.cells()] = player(random.below(2) as usize);
            if position[cell] == 0 && Graph::new(board, &next).winner().is_none() {
                (position, free) = (next, free - 1);
            }
        }
        let mut checker = Checker::new(Plain::new(board, position));
        for _ in 0..10 {
            let state = random_state(&checker.plain, &mut random);
            checker.check(state);
            checker.check_advice(state);
        }
    }
}

/// On 4 × 4 itself, the positions in which Red has as many stones as Blue, or Blue is to move and one behind.
#[test]
#[ignore = "takes minutes: run with --release -- --ignored"]
fn every_position_up_to_four_by_four_is_judged_as_by_plain_search() {
    for (columns, rows) in (1..=4).flat_map(|columns| (1..=4).map(move |rows| (columns, rows))) {
        let mut checker = on_empty(columns, rows);
        let is_in_turn =
            |State { stones: [red, blue], mover }| red.count_ones() == blue.count_ones() + mover as u32;
        let wanted = states(checker.plain.all()).filter(|&state| columns * rows < 16 || is_in_turn(state));
        wanted.for_each(|state| checker.check(state));
    }
}
