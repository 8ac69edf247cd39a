//! The board of Hex and its plain rules. Red joins top to bottom, Blue left to right, and the game ends with
//! the first such chain. So whoever cannot move has lost.

use crate::rules::{Moves, Position, Rules};

pub const FREE: u64 = 0;
pub const RED: u64 = 1;
pub const BLUE: u64 = 2;

/// Cells are numbered row by row. `a1`, cell 0, is an acute corner.
#[derive(Clone, Copy)]
pub struct Board {
    pub columns: usize,
    pub rows: usize,
}

impl Board {
    pub fn cells(self) -> usize {
        self.columns * self.rows
    }

    pub fn empty(self) -> Position {
        let mut position = vec![FREE; self.cells()];
        position.push(RED);
        position
    }

    pub fn name(self, cell: usize) -> String {
        format!("{}{}", char::from(b'a' + (cell % self.columns) as u8), cell / self.columns + 1)
    }

    pub fn place(self, from: &[u64], cell: usize) -> Position {
        let mover = from[self.cells()];
        let mut to = from.to_vec();
        to[cell] = mover;
        to[self.cells()] = RED + BLUE - mover;
        to
    }

    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)].into_iter().filter_map(move |(right, down)| {
            let column = (cell % self.columns).checked_add_signed(right).filter(|&x| x < self.columns)?;
            let row = (cell / self.columns).checked_add_signed(down).filter(|&y| y < self.rows)?;
            Some(row * self.columns + column)
        })
    }

    /// How far a cell is from the player's first edge, and from the second.
    pub fn edge_distances(self, player: u64, cell: usize) -> (usize, usize) {
        let (along, length) = if player == RED {
            (cell / self.columns, self.rows)
        } else {
            (cell % self.columns, self.columns)
        };
        (along, length - 1 - along)
    }

    fn joins(self, position: &[u64], player: u64) -> bool {
        let mut unvisited: Vec<bool> = position.iter().map(|&stone| stone == player).collect();
        let mut open: Vec<usize> =
            (0..self.cells()).filter(|&cell| self.edge_distances(player, cell).0 == 0).collect();
        while let Some(cell) = open.pop() {
            if std::mem::take(&mut unvisited[cell]) {
                if self.edge_distances(player, cell).1 == 0 {
                    return true;
                }
                open.extend(self.neighbours(cell));
            }
        }
        false
    }
}

impl Rules for Board {
    fn moves<'a>(&'a self, from: &'a [u64]) -> Moves<'a> {
        let over = self.joins(from, RED + BLUE - from[self.cells()]);
        let free = (0..self.cells()).filter(move |&cell| !over && from[cell] == FREE);
        Box::new(free.map(|cell| self.place(from, cell)))
    }
}
