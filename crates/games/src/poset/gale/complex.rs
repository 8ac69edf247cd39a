//! Gale's game on complexes, as the general search plays it.

use super::faces::{
    ABOVE, CORNERS, LEVELS, each, halved, joined, pieces, star, swapped, without_binary_star,
};
use crate::poset::bits::Bits;
use kernspiel_core::prelude::*;

/// Tells most corners apart, whatever their labels: the numbers of faces, edges and triangles at each.
fn weight(faces: u128, corner: usize) -> u32 {
    let count = |level: u128| (faces & star(corner) & level).count_ones();
    count(u128::MAX) << 16 | count(LEVELS[2]) << 8 | count(LEVELS[3])
}

/// Relabels the corners so that the heaviest come first, and gives their weights.
fn by_weight(mut complex: Bits) -> (Bits, [u32; CORNERS]) {
    let mut weights: [u32; CORNERS] = std::array::from_fn(|corner| weight(joined(complex), corner));
    for mut corner in 1..CORNERS {
        while corner > 0 && weights[corner - 1] < weights[corner] {
            weights.swap(corner - 1, corner);
            complex = swapped(complex, corner - 1, corner);
            corner -= 1;
        }
    }
    (complex, weights)
}

/// The same for all relabellings of a complex. It tries every order of corners that weigh the same, which is too
/// slow for a search.
pub fn canonical(complex: Bits) -> Bits {
    fn least(complex: Bits, weights: &[u32; CORNERS], corner: usize) -> Bits {
        let equals = (corner + 1..CORNERS).take_while(|&other| weights[other] == weights[corner]);
        let orders = equals.map(|other| swapped(complex, corner, other)).filter(|&other| other != complex);
        match corner + 1 {
            CORNERS => complex,
            next => {
                orders.map(|order| least(order, weights, next)).fold(least(complex, weights, next), Bits::min)
            }
        }
    }
    let (complex, weights) = by_weight(complex);
    least(complex, &weights, 0)
}

pub struct Complexes;

impl Rules for Complexes {
    type Position = Bits;
    type Move = ();

    /// Small subsets come last: they leave the least, and a search tries the last move first.
    fn moves(&self, &complex: &Bits, _: Side, moves: &mut Moves<Self>) -> Result<(), Stop> {
        let faces = joined(complex);
        for level in LEVELS.into_iter().rev() {
            for subset in each(faces & level) {
                moves.add((), halved(faces & !ABOVE[subset]))?;
            }
        }
        Ok(())
    }

    fn parts(&self, &complex: &Bits) -> Vec<Bits> {
        let without_star = without_binary_star(complex).map(|rest| vec![rest]);
        without_star.or_else(|| pieces(complex).map(Vec::from)).unwrap_or_default()
    }

    /// The heaviest corners come first, and corners of one weight are exchanged while that lowers the bits. Up
    /// to four corners this gives one position for each class; beyond, a few classes keep two or three.
    fn simplified(&self, complex: Bits) -> Bits {
        let (mut complex, weights) = by_weight(complex);
        loop {
            let before = complex;
            for one in 0..CORNERS - 1 {
                for other in (one + 1..CORNERS).take_while(|&other| weights[other] == weights[one]) {
                    complex = halved(joined(complex).min(joined(swapped(complex, one, other))));
                }
            }
            if complex == before {
                return complex;
            }
        }
    }
}
