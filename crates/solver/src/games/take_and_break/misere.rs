//! Several heaps under misère play, where values do not add and positions have to be searched.

use super::cuts::Cuts;
use crate::error::{Problem, Result};
use crate::job::Pace;
use crate::lattice::Lattice;
use crate::limits;

/// Refuses a search that could grow past the limits. The heaps are in order.
pub fn check_size(cuts: &Cuts, heaps: &[u64]) -> Result<(), Problem> {
    if cuts.can_split() {
        let limit = limits::WIDE_SEARCH_POSITIONS;
        return if partitions(cuts, heaps) <= limit {
            Ok(())
        } else {
            Err(Problem::SearchTooLarge { limit })
        };
    }
    let takes = heaps.iter().map(|&heap| cuts.count(heap)).fold(1, u64::max);
    // Each position costs its moves, and each move a copy of the heaps.
    let cost = takes.saturating_mul((heaps.len() * heaps.len().div_ceil(8)) as u64);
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

/// At least the number of positions that splitting can lead to, if order and heaps with no move are ignored.
///
/// Let a heap weigh its size plus the least that a split takes. No move adds weight, so it is enough to count
/// the collections of heaps that weigh no more than these.
pub fn partitions(cuts: &Cuts, heaps: &[u64]) -> u64 {
    let (extra, largest) = (cuts.splitting[0], heaps.iter().copied().fold(0, u64::max));
    let weight =
        heaps.iter().filter(|&&heap| heap > 0).fold(0u64, |sum, heap| sum.saturating_add(heap + extra));
    if weight > limits::SEARCH_PIECES {
        return u64::MAX;
    }
    let mut weighing = vec![0u64; weight as usize + 1];
    weighing[0] = 1;
    for part in (1..=largest).filter(|&heap| cuts.count(heap) > 0).map(|heap| (heap + extra) as usize) {
        for total in part..weighing.len() {
            weighing[total] += weighing[total - part];
        }
    }
    weighing.iter().sum()
}

/// For a game that never splits: outcomes in the order of the lattice, in which every move leads to an earlier position.
pub async fn outcomes(lattice: &Lattice, cuts: &Cuts, pace: &Pace) -> Result<Vec<u8>, Problem> {
    let tops: Vec<u64> = lattice.upto.iter().copied().filter(|&top| top > 0).collect();
    let moves: u64 = tops.iter().map(|&top| cuts.count(top)).sum();
    if lattice.count() * moves > limits::TABLE_MOVES {
        return Err(Problem::TooManyMoves { limit: limits::TABLE_MOVES });
    }
    let count = lattice.count() as usize;
    let mut outcome = Vec::with_capacity(count);
    for index in 0..count {
        let (mut stride, mut can_move, mut wins) = (1, false, false);
        for &top in &tops {
            let heap = (index / stride) as u64 % (top + 1);
            wins = wins
                || cuts.singles(heap).any(|left| {
                    can_move = true;
                    outcome[index - (heap - left) as usize * stride] == 0
                });
            stride *= top as usize + 1;
        }
        outcome.push(u8::from(wins || !can_move));
        pace.report(index, count);
        pace.spend(tops.len() as u64 + moves / 4 + 1).await;
    }
    Ok(outcome)
}
