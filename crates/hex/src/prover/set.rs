//! Sets of vertices, as `W` words of bits. One word is the fast case; three hold any board.

use std::array::from_fn;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

#[derive(Clone, Copy)]
pub struct Set<const W: usize>(pub [u64; W]);

impl<const W: usize> Set<W> {
    pub const EMPTY: Self = Set([0; W]);
    pub const ALL: Self = Set([u64::MAX; W]);

    #[inline(always)]
    pub fn of(vertex: usize) -> Self {
        Set(from_fn(|word| u64::from(W == 1 || word == vertex / 64) << (vertex % 64)))
    }

    #[inline(always)]
    pub fn has(self, vertex: usize) -> bool {
        self.meets(Self::of(vertex))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        self.0.into_iter().map(u64::count_ones).sum()
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn first(mut self) -> Option<usize> {
        self.next()
    }
}

impl<const W: usize> PartialEq for Set<W> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        ((*self - *other) | (*other - *self)).is_empty()
    }
}

impl<const W: usize> Default for Set<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize> Iterator for Set<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        for (index, word) in self.0.iter_mut().enumerate() {
            if *word != 0 {
                let lowest = word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(64 * index + lowest);
            }
        }
        None
    }
}

impl<const W: usize> FromIterator<usize> for Set<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(vertices: I) -> Self {
        vertices.into_iter().fold(Self::EMPTY, |set, vertex| set | Self::of(vertex))
    }
}

macro_rules! operator {
    ($Binary:ident $binary:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const W: usize> $Assign for Set<W> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                for word in 0..W {
                    let ($a, $b) = (self.0[word], other.0[word]);
                    self.0[word] = $word;
                }
            }
        }

        impl<const W: usize> $Binary for Set<W> {
            type Output = Self;

            #[inline(always)]
            fn $binary(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
