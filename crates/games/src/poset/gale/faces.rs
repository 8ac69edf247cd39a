//! The subsets that are left form a simplicial complex, whose corners are the elements.
//!
//! A subset is a number with one bit for each element, and a complex has one bit for each subset. So the second
//! word holds the subsets with the seventh element.

use crate::poset::bits::Bits;

pub const CORNERS: usize = 7;
const SUBSETS: usize = 1 << CORNERS;

/// For each subset, those that contain it.
pub static ABOVE: [u128; SUBSETS] = {
    let (mut above, mut pair) = ([0; SUBSETS], 0);
    while pair < SUBSETS * SUBSETS {
        let (small, large) = (pair / SUBSETS, pair % SUBSETS);
        above[small] |= ((small & large == small) as u128) << large;
        pair += 1;
    }
    above
};

/// For each size, the subsets of that size.
pub const LEVELS: [u128; CORNERS + 1] = {
    let (mut levels, mut subset) = ([0; CORNERS + 1], 0);
    while subset < SUBSETS {
        levels[subset.count_ones() as usize] |= 1 << subset;
        subset += 1;
    }
    levels
};

pub fn joined([low, high]: Bits) -> u128 {
    u128::from(high) << 64 | u128::from(low)
}

pub fn halved(faces: u128) -> Bits {
    [faces as u64, (faces >> 64) as u64]
}

/// The subsets that contain a corner.
pub fn star(corner: usize) -> u128 {
    ABOVE[1 << corner]
}

/// The numbers of the subsets, in descending order.
pub fn each(mut subsets: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let subset = subsets.checked_ilog2()?;
        subsets ^= 1 << subset;
        Some(subset as usize)
    })
}

pub fn pack(subsets: &[u64]) -> Bits {
    halved(subsets.iter().fold(0, |faces, subset| faces | 1 << subset) & !1)
}

/// With the empty set, as every position has it.
pub fn unpack(complex: Bits) -> Vec<u64> {
    (0..SUBSETS as u64).filter(|subset| (joined(complex) | 1) >> subset & 1 == 1).collect()
}

/// Exchanges the labels of two corners, the smaller first.
#[inline]
pub fn swapped([low, high]: Bits, one: usize, other: usize) -> Bits {
    if other == CORNERS - 1 {
        let change = (low >> (1 << one) ^ high) & !(star(one) as u64);
        return [low ^ change << (1 << one), high ^ change];
    }
    let (shift, moving) = ((1 << other) - (1 << one), (star(one) & !star(other)) as u64);
    [low, high].map(|word| {
        let change = (word >> shift ^ word) & moving;
        word ^ change ^ change << shift
    })
}

/// Christensen and Tilford's binary star (arXiv math/0207185): two corners without an edge, whose exchange
/// changes nothing. A move at one is answered at the other, so both can go with all their faces.
pub fn without_binary_star(complex: Bits) -> Option<Bits> {
    let faces = joined(complex);
    let mut pairs = (1..CORNERS).flat_map(|other| (0..other).map(move |one| (one, other)));
    let (one, other) = pairs.find(|&(one, other)| {
        faces & star(one) & star(other) == 0
            && faces & star(one) != 0
            && swapped(complex, one, other) == complex
    })?;
    Some(halved(faces & !star(one) & !star(other)))
}

/// One connected piece and the rest, if there is a rest.
pub fn pieces(complex: Bits) -> Option<[Bits; 2]> {
    let faces = joined(complex);
    let (mut piece, mut before) = (faces & faces.wrapping_neg(), 0);
    while piece != before {
        before = piece;
        for corner in 0..CORNERS {
            piece |= if piece & star(corner) == 0 { 0 } else { faces & star(corner) };
        }
    }
    (piece != faces).then(|| [halved(piece), halved(faces & !piece)])
}
