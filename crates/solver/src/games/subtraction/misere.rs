//! Several heaps under misère play, where values do not add and positions have to be searched.

use crate::error::{Problem, Result};
use crate::job::Pace;
use crate::lattice::Lattice;
use crate::limits;
use crate::rules::{Moves, Position, Rules};

/// The same rules with the heaps in order, so that a search meets all their arrangements as one.
pub struct Sorted<'a>(pub &'a dyn Rules);

pub fn sorted(mut heaps: Position) -> Position {
    heaps.sort_unstable();
    heaps
}

impl Rules for Sorted<'_> {
    fn moves<'a>(&'a self, from: &'a [u64]) -> Moves<'a> {
        Box::new(self.0.moves(from).map(sorted))
    }
}

/// Refuses a search that could grow past the limits. The heaps are in order.
pub fn check_size(heaps: &[u64], takes: usize) -> Result<(), Problem> {
    // Each position costs its moves, and each move a copy of the heaps.
    let cost = (heaps.len() * takes * heaps.len().div_ceil(8)) as u64;
    let limit = limits::SEARCH_POSITIONS.min(limits::SEARCH_MOVES / cost);
    let too_large = Problem::SearchTooLarge { limit };
    // For each size, the number of sorted positions whose last heap has it.
    let mut ending_in = vec![1];
    for &heap in heaps {
        if heap >= limit {
            return Err(too_large);
        }
        ending_in.resize(heap as usize + 1, 0);
        for size in 1..ending_in.len() {
            ending_in[size] += ending_in[size - 1];
        }
        if ending_in.iter().sum::<u64>() > limit {
            return Err(too_large);
        }
    }
    Ok(())
}

/// Outcomes in the order of the lattice, in which every move leads to an earlier position.
pub async fn outcomes(lattice: &Lattice, takes: &[u64], pace: &Pace) -> Result<Vec<u8>, Problem> {
    let tops: Vec<u64> = lattice.upto.iter().copied().filter(|&top| top > 0).collect();
    let moves: u64 = tops.iter().map(|&top| takes.partition_point(|&take| take <= top) as u64).sum();
    if lattice.count() * moves > limits::TABLE_MOVES {
        return Err(Problem::TooManyMoves { limit: limits::TABLE_MOVES });
    }
    let count = lattice.count() as usize;
    let mut outcome = Vec::with_capacity(count);
    for index in 0..count {
        let (mut stride, mut can_move, mut wins) = (1, false, false);
        for &top in &tops {
            let heap = (index / stride) as u64 % (top + 1);
            let mut legal = takes.iter().take_while(|&&take| take <= heap);
            can_move |= takes[0] <= heap;
            wins = wins || legal.any(|&take| outcome[index - take as usize * stride] == 0);
            stride *= top as usize + 1;
        }
        outcome.push(u8::from(wins || !can_move));
        pace.report(index, count);
        pace.spend(1 + moves / 4).await;
    }
    Ok(outcome)
}
