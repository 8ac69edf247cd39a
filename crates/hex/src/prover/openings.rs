//! The stored openings of 7 × 7 and the replies to them, which `scripts/openings` computes with `survey`.
//!
//! The table has a block for the empty board, and one for each losing opening up to the centre. The others follow
//! by half a turn of the board. After its heading, a block has a word for each cell, row by row: `++` if the move
//! wins, a reply that refutes it if it loses, and `--` if the cell is taken.

use super::survey::{Judgement, Survey};
use crate::board::{BLUE, Board, FREE, other};

const SIZE: usize = 7;
const BOARD: Board = Board { columns: SIZE, rows: SIZE };
const CELLS: usize = SIZE * SIZE;
const TABLE: &str = include_str!("openings.txt");
const EMPTY_HEADING: &str = "empty";

/// How a position is laid onto the table, in which Red opens, and no later than at the centre.
#[derive(Clone, Copy)]
struct Symmetry {
    mirrors: bool,
    turns: bool,
}

impl Symmetry {
    fn new(opener: u64, stone: Option<usize>) -> Symmetry {
        let unturned = Symmetry { mirrors: opener == BLUE, turns: false };
        Symmetry { turns: stone.is_some_and(|stone| unturned.apply(stone) > CELLS / 2), ..unturned }
    }

    /// It is its own inverse.
    fn apply(self, cell: usize) -> usize {
        let cell = if self.mirrors { BOARD.mirror_of(cell) } else { cell };
        if self.turns { CELLS - 1 - cell } else { cell }
    }
}

fn heading(stone: Option<usize>) -> String {
    stone.map_or(EMPTY_HEADING.into(), |stone| BOARD.name(stone))
}

/// The judgement of each cell, on the empty board or after the opener's stone. `None` if there is no such block.
fn block(opener: u64, stone: Option<usize>) -> Option<Vec<Judgement>> {
    let symmetry = Symmetry::new(opener, stone);
    let heading = heading(stone.map(|stone| symmetry.apply(stone)));
    let words = Vec::from_iter(TABLE.split_ascii_whitespace());
    let words = &words.chunks_exact(1 + CELLS).find(|block| block[0] == heading)?[1..];
    let judge = |cell| match words[symmetry.apply(cell)].as_bytes() {
        b"++" => Judgement::Wins,
        &[column @ b'a'..=b'g', row] => Judgement::Loses {
            reply: Some(symmetry.apply(usize::from(row - b'1') * SIZE + usize::from(column - b'a'))),
        },
        _ => Judgement::Unsolved,
    };
    Some((0..CELLS).map(judge).collect())
}

/// What the table says of a position.
pub struct Stored {
    pub survey: Survey,
    /// After a losing opening, the winning reply that the empty board shows for it.
    pub refutation: Option<usize>,
}

/// The table judges every move of the empty board, and every reply to the first stone.
pub fn stored(board: Board, position: &[u64]) -> Option<Stored> {
    if board != BOARD || board.stones(position) > 1 {
        return None;
    }
    let mover = board.mover(position);
    let (winner, judgements, refutation) = match (0..CELLS).find(|&cell| position[cell] != FREE) {
        None => (mover, block(mover, None)?, None),
        Some(stone) if position[stone] == mover => return None,
        Some(stone) => match block(other(mover), None)?[stone] {
            Judgement::Unsolved => return None,
            Judgement::Wins => (other(mover), vec![Judgement::Loses { reply: None }; CELLS], None),
            Judgement::Loses { reply } => (mover, block(other(mover), Some(stone))?, reply),
        },
    };
    let moves = board.free(position).into_iter().map(|cell| (cell, judgements[cell])).collect();
    Some(Stored { survey: Survey { winner: Some(winner), moves }, refutation })
}

/// Writes after each block, so that one can watch a run.
#[test]
#[ignore = "for scripts/openings"]
fn write_the_openings() {
    let mut blocks = Vec::new();
    let mut add_block = |stone: Option<usize>| {
        let position = stone.map_or(BOARD.empty(), |stone| BOARD.place(&BOARD.empty(), stone));
        let effort = super::root::Effort::ENDLESS;
        let survey = kernspiel_core::testing::run(async |pace| {
            Ok(super::survey::survey(BOARD, &position, effort, pace, &|_| ()).await)
        });
        let mut words = vec!["--".to_string(); CELLS];
        for &(cell, judgement) in &survey.moves {
            words[cell] = match judgement {
                Judgement::Wins => "++".into(),
                Judgement::Loses { reply: Some(reply) } => BOARD.name(reply),
                _ => panic!("{} is not solved", BOARD.name(cell)),
            };
        }
        let rows = String::from_iter(words.chunks(SIZE).map(|row| row.join(" ") + "\n"));
        blocks.push(format!("{}\n{rows}", heading(stone)));
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/openings.txt");
        std::fs::write(path, blocks.join("\n")).unwrap();
        survey.moves
    };
    for (stone, judgement) in add_block(None) {
        if stone <= CELLS / 2 && judgement != Judgement::Wins {
            add_block(Some(stone));
        }
    }
}
