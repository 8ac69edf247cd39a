//! A solver for boards of up to 16 cells. A player's stones are one 16-bit set, so that a table says at once
//! whether they join the edges, and a position read in base 3 is its own place in the memo.

use super::board::{BLUE, Board, RED};
use crate::game::Layer;
use crate::job::Pace;
use crate::rules::Rule;
use std::cell::{Cell, OnceCell};

/// The stones of the player to move, and of the one who has just moved.
#[derive(Clone, Copy)]
pub struct Stones {
    mover: usize,
    other: usize,
}

impl Stones {
    pub fn of(position: &[u64]) -> Stones {
        let (cells, mover) = (&position[..position.len() - 1], position[position.len() - 1]);
        let owned_by =
            |player| cells.iter().rev().fold(0, |set, &stone| set << 1 | usize::from(stone == player));
        Stones { mover: owned_by(mover), other: owned_by(RED + BLUE - mover) }
    }

    /// Who has just moved, as an index: Red, 0, leads by a stone after each move.
    fn last_player(self) -> usize {
        usize::from(self.mover.count_ones() == self.other.count_ones())
    }
}

/// Two bits a position.
const UNKNOWN: u8 = 0;
const LOST: u8 = 1;
const WON: u8 = 2;

pub struct Solver {
    rule: Rule,
    /// One bit each, central cells first, since they win most often.
    cells: Vec<usize>,
    /// For Red and for Blue: whether a set of stones joins that player's edges.
    joins: [Vec<bool>; 2],
    /// A set's bits, read as digits in base 3.
    ternary: Vec<u32>,
    memo: Vec<Cell<u8>>,
    /// Positions searched and not yet paid for.
    work: Cell<u64>,
    census: OnceCell<Vec<Layer>>,
}

impl Solver {
    pub fn new(board: Board, rule: Rule) -> Solver {
        let mut cells: Vec<usize> = (0..board.cells()).collect();
        cells.sort_by_key(|&cell| {
            let off_centre = |player| {
                let (before, after) = board.edge_distances(player, cell);
                before as isize - after as isize
            };
            let (x, y) = (off_centre(BLUE), off_centre(RED));
            // Under misère play, the cells that join least are the good ones.
            (x * x + x * y + y * y) * if rule == Rule::Normal { 1 } else { -1 }
        });
        let mut ternary = vec![0; 1 << board.cells()];
        for set in 1..ternary.len() {
            ternary[set] = 3 * ternary[set >> 1] + (set & 1) as u32;
        }
        Solver {
            rule,
            cells: cells.iter().map(|cell| 1 << cell).collect(),
            joins: [RED, BLUE].map(|player| joining_sets(board, player)),
            ternary,
            memo: vec![Cell::new(UNKNOWN); 3usize.pow(board.cells() as u32).div_ceil(4)],
            work: Cell::new(0),
            census: OnceCell::new(),
        }
    }

    pub async fn is_lost(&self, stones: Stones, pace: &Pace) -> bool {
        let lost = self.search(stones, stones.last_player());
        pace.spend(20 + 3 * self.work.take()).await;
        lost
    }

    /// The recursion is at most 16 deep.
    fn search(&self, Stones { mover, other }: Stones, last: usize) -> bool {
        if self.joins[last][other] {
            return self.rule == Rule::Normal;
        }
        let index = (self.ternary[mover] + 2 * self.ternary[other]) as usize;
        let (slot, shift) = (&self.memo[index / 4], index % 4 * 2);
        match slot.get() >> shift & 3 {
            UNKNOWN => self.work.set(self.work.get() + 1),
            known => return known == LOST,
        }
        let mut free = self.cells.iter().filter(|&&cell| (mover | other) & cell == 0);
        let lost = !free.any(|cell| self.search(Stones { mover: other, other: mover | cell }, 1 - last));
        slot.set(slot.get() | if lost { LOST } else { WON } << shift);
        lost
    }

    /// Counts every position that play can reach, by its free cells.
    pub async fn census(&self, pace: &Pace) -> Vec<Layer> {
        if let Some(layers) = self.census.get() {
            return layers.clone();
        }
        let cells = self.cells.len();
        let mut sets_of_size = vec![Vec::new(); cells + 1];
        (0..1usize << cells).for_each(|set| sets_of_size[set.count_ones() as usize].push(set));
        let mut layers = Vec::new();
        // Fullest boards first, so that each search finds its successors in the memo.
        for placed in (0..=cells).rev() {
            let last = 1 - placed % 2;
            let mut layer = Layer { size: (cells - placed) as u64, positions: 0, kernel: 0 };
            for &other in sets_of_size[placed.div_ceil(2)].iter().filter(|&&set| self.can_be_last(set, last))
            {
                let choices = sets_of_size[placed / 2]
                    .iter()
                    .take_while(|&&set| set >> (cells - placed.div_ceil(2)) == 0);
                let free: Vec<usize> =
                    (0..cells).map(|cell| 1 << cell).filter(|cell| other & cell == 0).collect();
                for mover in
                    choices.map(|&choice| spread(choice, &free)).filter(|&set| !self.joins[1 - last][set])
                {
                    layer.positions += 1;
                    layer.kernel += u64::from(self.search(Stones { mover, other }, last));
                }
                pace.spend(3 * self.work.take()).await;
            }
            pace.report(cells - placed, cells);
            layers.push(layer);
        }
        layers.retain(|layer| layer.positions > 0);
        layers.reverse();
        self.census.get_or_init(|| layers).clone()
    }

    /// Play stops at the first chain, so one of the last player's stones must be what completed it.
    fn can_be_last(&self, set: usize, player: usize) -> bool {
        let joins = &self.joins[player];
        !joins[set] || self.cells.iter().any(|cell| !joins[set & !cell])
    }
}

/// The set of those `cells` whose numbers are in `choice`.
fn spread(mut choice: usize, cells: &[usize]) -> usize {
    let mut set = 0;
    while choice != 0 {
        set |= cells[choice.trailing_zeros() as usize];
        choice &= choice - 1;
    }
    set
}

fn joining_sets(board: Board, player: u64) -> Vec<bool> {
    let (mut first_edge, mut second_edge) = (0, 0);
    let mut touched = vec![0usize];
    for cell in 0..board.cells() {
        let (before, after) = board.edge_distances(player, cell);
        first_edge |= usize::from(before == 0) << cell;
        second_edge |= usize::from(after == 0) << cell;
        let around = board.neighbours(cell).fold(1 << cell, |set, neighbour| set | 1 << neighbour);
        touched.extend_from_within(..);
        touched[1 << cell..].iter_mut().for_each(|set| *set |= around);
    }
    let joins = |stones: usize| {
        let mut chain = stones & first_edge;
        while touched[chain] & stones != chain {
            chain = touched[chain] & stones;
        }
        chain & second_edge != 0
    };
    (0..touched.len()).map(joins).collect()
}
