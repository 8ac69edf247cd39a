//! Cells that need no search (Hayward, Björnsson, Johanson, Kan, Po and van Rijswijck, "Solving 7×7 Hex with
//! domination, fill-in, and virtual connections", 2005).
//!
//! A cell is *dead* if its colour cannot matter, as when its neighbours in one player's graph are all
//! adjacent. A move that makes a cell dead *kills* it. Two cells that kill each other for one player are
//! *captured*: that player answers one with the other, and so may as well own both. All this stays true
//! however the other cells are coloured, which is why it can be mixed with carriers.

use super::graph::Graph;
use super::set::Set;

/// What filling in has taken off the board.
#[derive(Clone, Copy)]
pub struct Filled<const W: usize> {
    pub dead: Set<W>,
    pub captured: [Set<W>; 2],
}

impl<const W: usize> Graph<W> {
    /// For each side, the moves that kill a cell. `None` if it is dead already.
    #[inline]
    pub fn killers(&self, cell: usize) -> Option<[Set<W>; 2]> {
        let mut killers = [Set::EMPTY; 2];
        for side in 0..2 {
            // The cell matters only to pairs of its neighbours that are apart. A stone of this side kills it
            // by joining all those pairs, and a stone of the other side by being in all of them.
            let steps = self.steps(side, cell);
            let (mut joining, mut blocking) = (Set::ALL, Set::ALL);
            for neighbour in steps {
                let near = self.around(side, neighbour) | Set::of(neighbour);
                let apart = steps - near;
                if !apart.is_empty() {
                    joining &= near;
                    blocking &= Set::of(neighbour) | if apart.len() == 1 { apart } else { Set::EMPTY };
                    if (joining | blocking) == Set::of(cell) {
                        break;
                    }
                }
            }
            if joining == Set::ALL {
                return None;
            }
            killers[side] |= (joining & self.free) - Set::of(cell);
            killers[1 - side] |= blocking & self.free;
        }
        Some(killers)
    }

    /// Colours dead and captured cells. The winner stays the same, whoever moves.
    pub fn fill(&mut self) -> Filled<W> {
        self.fill_from(self.free)
    }

    /// The position after a move, filled in around the new stone.
    pub fn filled_after(&self, cell: usize) -> (Self, Filled<W>) {
        let mut next = self.after(Some(cell));
        let filled = next.fill_from(next.touched_by(cell));
        (next, filled)
    }

    fn touched_by(&self, stone: usize) -> Set<W> {
        (self.steps(0, stone) | self.steps(1, stone)) & self.free
    }

    fn fill_from(&mut self, mut unchecked: Set<W>) -> Filled<W> {
        let mut filled = Filled { dead: Set::EMPTY, captured: [Set::EMPTY; 2] };
        while let (Some(cell), None) = (unchecked.next(), self.winner()) {
            let Some(killers) = self.killers(cell) else {
                // Either colour is right, so each side may count it as its own.
                self.place(0, cell);
                self.place(1, cell);
                filled.dead |= Set::of(cell);
                unchecked |= self.touched_by(cell);
                continue;
            };
            for side in 0..2 {
                let kills_back = |&other: &usize| self.killers(other).is_some_and(|of| of[side].has(cell));
                if let Some(other) = { killers[side] }.find(kills_back) {
                    for stone in [cell, other] {
                        self.place(side, stone);
                        filled.captured[side] |= Set::of(stone);
                        unchecked = (unchecked & self.free) | self.touched_by(stone);
                    }
                    break;
                }
            }
        }
        filled
    }
}
