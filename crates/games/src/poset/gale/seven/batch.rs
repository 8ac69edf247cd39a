//! Relabels many complexes at once. Each step is the same for all of them and has no branch, so the compiler turns
//! it into vector instructions.

use super::super::faces::{CORNERS, LEVELS, halved, joined, star, swapped};
use std::array::from_fn;

pub const LANES: usize = 16;
type Lanes = [u64; LANES];

/// Exchanging these pairs, where they are out of order, sorts any seven numbers.
const SORTING_NETWORK: [[usize; 2]; 16] = [
    [0, 6],
    [2, 3],
    [4, 5],
    [0, 2],
    [1, 4],
    [3, 6],
    [0, 1],
    [2, 5],
    [3, 4],
    [1, 2],
    [4, 6],
    [2, 3],
    [4, 5],
    [1, 2],
    [3, 4],
    [5, 6],
];

#[derive(Default)]
pub struct Batch {
    low: Lanes,
    high: Lanes,
}

impl Batch {
    pub fn of(complexes: impl IntoIterator<Item = u128>) -> Batch {
        let mut batch = Batch::default();
        for (lane, faces) in complexes.into_iter().enumerate() {
            [batch.low[lane], batch.high[lane]] = halved(faces);
        }
        batch
    }

    fn count(&self, among: u128) -> Lanes {
        let [low, high] = halved(among);
        from_fn(|lane| {
            u64::from((self.low[lane] & low).count_ones()) + u64::from((self.high[lane] & high).count_ones())
        })
    }

    /// Tells nearly all corners apart. The high bits count a corner's own faces and triangles, and the low bits mix
    /// those counts of each other corner with the number of faces that the two share.
    fn weights(&self) -> [Lanes; CORNERS] {
        let own: [Lanes; CORNERS] = from_fn(|corner| {
            let (faces, triangles) = (self.count(star(corner)), self.count(star(corner) & LEVELS[3]));
            from_fn(|lane| faces[lane] << 5 | triangles[lane])
        });
        let square = |number: u64| u64::from(number as u32).pow(2);
        let mut weights = own.map(|own| own.map(|own| own << 50));
        for other in 1..CORNERS {
            for one in 0..other {
                let shared = self.count(star(one) & star(other));
                for (corner, neighbour) in [(one, other), (other, one)] {
                    for lane in 0..LANES {
                        weights[corner][lane] += square(square(own[neighbour][lane]) + (shared[lane] << 14));
                    }
                }
            }
        }
        weights
    }

    /// Sorts the corners by weight. Ties stay as they are, which costs duplicates and never the truth.
    pub fn relabelled(mut self) -> [u128; LANES] {
        let mut weights = self.weights();
        for [one, other] in SORTING_NETWORK {
            let (first, second) = (weights[one], weights[other]);
            for lane in 0..LANES {
                let [low, high] = swapped([self.low[lane], self.high[lane]], one, other);
                let wanted = u64::from(first[lane] < second[lane]).wrapping_neg();
                self.low[lane] ^= (self.low[lane] ^ low) & wanted;
                self.high[lane] ^= (self.high[lane] ^ high) & wanted;
                weights[one][lane] = first[lane].max(second[lane]);
                weights[other][lane] = first[lane].min(second[lane]);
            }
        }
        from_fn(|lane| joined([self.low[lane], self.high[lane]]))
    }
}
