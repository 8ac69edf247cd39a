//! A position as a graph for each player, in which the stones have dissolved: a stone makes its neighbours
//! adjacent in its owner's graph, and vanishes from the other's. Positions that differ only in stones that no
//! longer matter thus become equal.

use super::set::Set;
use crate::board::{Board, FREE, RED};

/// The first two vertices are the edges of whichever player the graph belongs to. The cells follow.
pub const EDGES: usize = 2;

/// Words enough for 13 × 13.
pub const WIDE: usize = 3;

/// Red is side 0, and Blue side 1.
pub fn side(player: u64) -> usize {
    (player - RED) as usize
}

pub fn player(side: usize) -> u64 {
    RED + side as u64
}

/// The cells that lie on one of a side's two edges.
pub fn along(board: Board, side: usize, edge: usize) -> Set<WIDE> {
    let distance = |cell| <[usize; 2]>::from(board.edge_distances(player(side), cell))[edge];
    (0..board.cells()).filter(|&cell| distance(cell) == 0).map(|cell| EDGES + cell).collect()
}

/// The neighbours of a cell on the board itself.
pub fn beside(board: Board, vertex: usize) -> Set<WIDE> {
    board.neighbours(vertex - EDGES).map(|cell| EDGES + cell).collect()
}

/// What is near a free cell in one side's graph.
#[derive(Clone, Copy, Default)]
pub struct Reach<const W: usize> {
    pub steps: Set<W>,
    /// The free cells and edges that two different steps lead to, and none directly.
    pub bridged: Set<W>,
}

#[derive(Clone)]
pub struct Graph<const W: usize> {
    pub free: Set<W>,
    /// For each side, one stone of each group that touches no edge. The other groups are part of their edge.
    pub groups: [Set<W>; 2],
    pub mover: usize,
    /// Each side's stones since the graph was made or narrowed.
    pub stones: [Set<W>; 2],
    /// By vertex and side. Vertices that are gone are masked out on reading.
    adjacent: Vec<[Set<W>; 2]>,
}

impl Graph<WIDE> {
    pub fn new(board: Board, position: &[u64]) -> Self {
        let mut adjacent = vec![[Set::EMPTY; 2]; EDGES + board.cells()];
        (EDGES..adjacent.len()).for_each(|cell| adjacent[cell] = [beside(board, cell); 2]);
        for (side, edge) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let clique = along(board, side, edge) | Set::of(edge);
            clique.for_each(|vertex| adjacent[vertex][side] |= clique - Set::of(vertex));
        }
        let free = (EDGES..adjacent.len()).collect();
        let mut graph = Graph {
            stones: [Set::EMPTY; 2],
            free,
            groups: [Set::EMPTY; 2],
            mover: side(board.mover(position)),
            adjacent,
        };
        for cell in (0..board.cells()).filter(|&cell| position[cell] != FREE) {
            graph.place(side(position[cell]), EDGES + cell);
        }
        graph
    }

    /// The same graph in `W` words, with `kept[i]` as vertex `i`.
    pub fn narrowed<const W: usize>(&self, kept: &[usize]) -> Graph<W> {
        let narrow = |set: Set<WIDE>| (0..kept.len()).filter(|&index| set.has(kept[index])).collect();
        let adjacent = kept.iter().map(|&vertex| self.adjacent[vertex].map(narrow)).collect();
        Graph {
            stones: [Set::EMPTY; 2],
            free: narrow(self.free),
            groups: self.groups.map(narrow),
            mover: self.mover,
            adjacent,
        }
    }
}

impl<const W: usize> Graph<W> {
    #[inline(always)]
    pub fn edges() -> Set<W> {
        Set::of(0) | Set::of(1)
    }

    pub fn vertices(&self) -> usize {
        self.adjacent.len()
    }

    /// The free cells and edges next to a free cell, an edge or a group.
    #[inline(always)]
    pub fn around(&self, side: usize, vertex: usize) -> Set<W> {
        self.adjacent[vertex][side] & (self.free | Self::edges())
    }

    /// What is next to a free cell, without the steps along an edge, which no chain needs.
    #[inline]
    pub fn steps(&self, side: usize, cell: usize) -> Set<W> {
        let around = self.around(side, cell);
        let along = |edge| if around.has(edge) { self.adjacent[edge][side] & self.free } else { Set::EMPTY };
        around - along(0) - along(1)
    }

    /// By vertex, for the free cells.
    pub fn reach(&self, side: usize) -> Vec<Reach<W>> {
        let mut reach = vec![Reach::default(); self.vertices()];
        self.free.for_each(|cell| reach[cell].steps = self.steps(side, cell));
        for cell in self.free {
            let (mut once, mut twice) = (Set::EMPTY, Set::EMPTY);
            for step in reach[cell].steps & self.free {
                twice |= once & reach[step].steps;
                once |= reach[step].steps;
            }
            reach[cell].bridged = twice - self.around(side, cell) - Set::of(cell);
        }
        reach
    }

    pub fn winner(&self) -> Option<usize> {
        (0..2).find(|&side| self.adjacent[0][side].has(1))
    }

    /// Places a stone out of turn.
    pub fn place(&mut self, side: usize, cell: usize) {
        self.free -= Set::of(cell);
        self.stones[side] |= Set::of(cell);
        let around = self.around(side, cell);
        for vertex in around {
            self.adjacent[vertex][side] |= around - Set::of(vertex);
        }
        for group in self.groups[side] {
            if self.adjacent[group][side].has(cell) {
                self.groups[side] -= Set::of(group);
            }
        }
        if !around.meets(Self::edges()) {
            self.groups[side] |= Set::of(cell);
        }
    }

    /// The position after a move, or after a pass.
    pub fn after(&self, cell: Option<usize>) -> Self {
        let mut next = self.clone();
        if let Some(cell) = cell {
            next.place(self.mover, cell);
        }
        next.mover = 1 - self.mover;
        next
    }

    /// A hash of Red's graph, which determines the game, and of the turn.
    pub fn key(&self) -> u64 {
        let mix = |hash: u64, word: u64| {
            let half = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let whole = (half ^ half >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            whole ^ whole >> 29
        };
        let start = self.free.0.into_iter().fold(mix(1, 2 << self.mover), mix);
        self.free.fold(start, |hash, cell| self.around(0, cell).0.into_iter().fold(hash, mix))
    }
}
