//! The search that solves n = 7. It knows only who wins, keeps some hundred million positions, and runs natively.

use super::super::faces::{ABOVE, each, halved, joined, without_binary_star};
use super::batch::{Batch, LANES};
use crate::poset::bits::Bits;
use std::hint::black_box;

/// No complex has the empty set, so its bit is free to hold the outcome.
const LOST: u128 = 1;

/// The slots that share a hash, and a line of the processor's cache. A free slot holds 0.
#[derive(Clone, Default)]
#[repr(align(64))]
struct Bucket([u128; 4]);

pub struct Search {
    buckets: Vec<Bucket>,
    positions: usize,
}

impl Search {
    pub fn with_room(slots: usize) -> Search {
        Search { buckets: vec![Bucket::default(); slots / 4], positions: 0 }
    }

    /// Whether the player to move loses.
    pub fn is_lost(&mut self, complex: Bits) -> bool {
        self.decide(Batch::of([joined(complex)]).relabelled()[0])
    }

    /// The same, if the search has met this complex.
    pub fn recall(&self, complex: Bits) -> Option<bool> {
        self.stored(Batch::of([joined(complex)]).relabelled()[0])
    }

    fn home(&self, faces: u128) -> usize {
        let [low, high] = halved(faces);
        let mixed = u128::from(low ^ 0x9e37_79b9_7f4a_7c15) * u128::from(high ^ 0xd1b5_4a32_d192_ed03);
        let hash = ((mixed >> 64) as u64 ^ mixed as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }

    fn stored(&self, faces: u128) -> Option<bool> {
        let Bucket(slots) = &self.buckets[self.home(faces)];
        slots.iter().find(|&&entry| entry & !LOST == faces).map(|entry| entry & LOST != 0 || faces == 0)
    }

    /// A full bucket forgets what is quickest to find again: a won position before a lost one, and a small one first.
    fn store(&mut self, entry: u128) {
        let home = self.home(entry & !LOST);
        let slots = self.buckets[home].0.iter_mut();
        *slots.min_by_key(|entry| (**entry & LOST, entry.count_ones())).expect("a bucket has slots") = entry;
    }

    fn decide(&mut self, faces: u128) -> bool {
        if let Some(is_lost) = self.stored(faces) {
            return is_lost;
        }
        let is_lost = match without_binary_star(halved(faces)) {
            Some(rest) => self.is_lost(rest),
            None => !self.has_lost_option(faces),
        };
        self.positions += 1;
        if self.positions.is_multiple_of(10_000_000) {
            eprintln!("{} million positions", self.positions / 1_000_000);
        }
        self.store(faces | u128::from(is_lost));
        is_lost
    }

    /// Most won positions have an option that is already known to be lost, so all are looked up before any is
    /// searched.
    fn has_lost_option(&mut self, faces: u128) -> bool {
        let mut options = Vec::with_capacity(faces.count_ones() as usize);
        options.extend(each(faces).map(|subset| faces & !ABOVE[subset]));
        let mut unknown = Vec::new();
        for options in options.chunks(LANES) {
            let options = &Batch::of(options.iter().copied()).relabelled()[..options.len()];
            // Reading every slot once before any is needed lets the memory fetch them side by side.
            black_box(options.iter().fold(0, |all, &option| all ^ self.buckets[self.home(option)].0[0]));
            for &option in options {
                match self.stored(option) {
                    Some(true) => return true,
                    Some(false) => {}
                    None => unknown.push(option),
                }
            }
        }
        unknown.sort_unstable_by_key(|option| option.count_ones());
        unknown.into_iter().any(|option| self.decide(option))
    }
}
