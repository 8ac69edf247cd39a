//! Grundy values of Wythoff's game, for which no formula is known.
//!
//! Each line of the board keeps the set of its values as bits, so a mex looks at 64 values at once. It
//! skips the words that are full in one of its three lines, which leaves two on average. The table is
//! symmetric: only cells with `short <= long` are worked out, and row k shares its set with column k.

use kernspiel_core::job::Pace;
use std::ops::Range;

/// Lines that advance together, so that each set that crosses them is fetched from memory once for all.
const BAND: usize = 32;
const BLOCK_BITS: usize = 64 * 64;

/// A part of a set.
#[derive(Clone)]
struct Block {
    /// A bit for each word that has no gap.
    full: u64,
    words: [u64; 64],
}

impl Block {
    #[inline(always)]
    fn add(&mut self, word: usize, bit: u64) {
        self.words[word] |= bit;
        if self.words[word] == u64::MAX {
            self.full |= 1 << word;
        }
    }
}

/// The values on each of several lines.
struct ValueSets {
    blocks: Vec<Block>,
    /// Blocks in a set.
    length: usize,
}

impl ValueSets {
    fn new(count: usize, largest: usize) -> ValueSets {
        let length = largest / BLOCK_BITS + 1;
        ValueSets { blocks: vec![Block { full: 0, words: [0; 64] }; count * length], length }
    }

    /// Finds the least value that is in none of the sets, and adds it to all three. It is known to be at least
    /// `least`.
    #[inline(always)]
    fn take_mex(&mut self, sets: [usize; 3], least: usize) -> usize {
        let (blocks, mut block) = (&mut self.blocks[..], least / BLOCK_BITS);
        // A value is at most the sum of the heaps, and the sets are longer.
        loop {
            let places = sets.map(|set| set * self.length + block);
            let [a, b, c] = places.map(|place| &blocks[place]);
            let mut open = !(a.full | b.full | c.full);
            while open != 0 {
                let word = open.trailing_zeros() as usize;
                let gaps = !(a.words[word] | b.words[word] | c.words[word]);
                if gaps != 0 {
                    for place in places {
                        blocks[place].add(word, gaps & gaps.wrapping_neg());
                    }
                    return block * BLOCK_BITS + word * 64 + gaps.trailing_zeros() as usize;
                }
                open &= open - 1;
            }
            block += 1;
        }
    }

    /// Empties a set whose values all lie within `radius` of `centre`.
    fn clear_around(&mut self, set: usize, centre: usize, radius: usize) {
        for word in centre.saturating_sub(radius) / 64..((centre + radius) / 64 + 1).min(64 * self.length) {
            let block = &mut self.blocks[set * self.length + word / 64];
            (block.full, block.words[word % 64]) = (0, 0);
        }
    }
}

/// Works out the cells of one band. Of the sets, the first `shorts + BAND` serve the lines and as many again
/// the diagonals, each in rotation: a line past `shorts` is not needed again, nor is a diagonal that has ended.
// Outside the `async` function, a browser optimises it sooner.
#[inline(never)]
fn fill_band(
    sets: &mut ValueSets,
    band: Range<usize>,
    shorts: usize,
    found: &mut impl FnMut(usize, usize, usize),
) {
    let ring = shorts + BAND;
    let line = |long: usize| if long < shorts { long } else { shorts + long % BAND };
    for long in band.clone() {
        // A value lies between long - 2 short and long + short (Blass and Fraenkel, 1990). So a narrow
        // table clears a few words, not the whole set.
        sets.clear_around(line(long), long, 3 * ring);
        sets.clear_around(ring + long % ring, long, 3 * ring);
    }
    for short in 0..shorts.min(band.end) {
        let first = band.start.max(short);
        let mut diagonal = (first - short) % ring;
        for long in first..band.end {
            found(
                long,
                short,
                sets.take_mex([line(long), short, ring + diagonal], long.saturating_sub(2 * short)),
            );
            diagonal = if diagonal + 1 == ring { 0 } else { diagonal + 1 };
        }
    }
}

/// Calls `found(long, short, value)` for each cell, and last for the far corner.
pub async fn sweep(longs: usize, shorts: usize, pace: &Pace, mut found: impl FnMut(usize, usize, usize)) {
    let mut sets = ValueSets::new(2 * (shorts + BAND), longs + shorts);
    for first in (0..longs).step_by(BAND) {
        fill_band(&mut sets, first..longs.min(first + BAND), shorts, &mut found);
        pace.report(first, longs);
        pace.spend((2 * BAND * shorts.min(first + BAND)) as u64).await;
    }
}

/// The table, row by row. `narrow` must keep any value below `columns + rows`.
pub async fn table<T: Copy>(columns: usize, rows: usize, narrow: impl Fn(usize) -> T, pace: &Pace) -> Vec<T> {
    let mut table = vec![narrow(0); columns * rows];
    sweep(columns.max(rows), columns.min(rows), pace, |long, short, value| {
        if long < columns {
            table[short * columns + long] = narrow(value);
        }
        if long < rows {
            table[long * columns + short] = narrow(value);
        }
    })
    .await;
    table
}
