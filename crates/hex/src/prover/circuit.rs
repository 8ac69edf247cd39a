//! Shannon's guess at a position: a player's graph as an electric circuit between the edges. The better it
//! conducts, the better the player stands, and the cells that carry most current are the urgent ones.

use super::graph::{EDGES, Graph, Reach};
use super::set::Set;

pub struct Circuit {
    pub conductance: f32,
    /// By vertex, its share of the current.
    pub current: Vec<f32>,
}

/// Two vertices and the conductance between them. A bridge is half a step, and an edge counts double.
fn wires<const W: usize>(graph: &Graph<W>, reach: &[Reach<W>]) -> Vec<(usize, usize, f32)> {
    let mut wires = Vec::with_capacity(8 * graph.free.len() as usize);
    let mut done = Set::EMPTY;
    for cell in graph.free {
        for (others, wire) in [(reach[cell].steps, 1.0), (reach[cell].bridged, 0.5)] {
            for other in others - done {
                wires.push((cell, other, if other < EDGES { 2.0 * wire } else { wire }));
            }
        }
        done |= Set::of(cell);
    }
    wires
}

impl Circuit {
    pub fn new<const W: usize>(graph: &Graph<W>, reach: &[Reach<W>]) -> Circuit {
        // A row for each free cell holds its conductances to the edges, and then to the later cells. Those are zero
        // from the row's end on, which is soon, since a cell's wires are short.
        let size = EDGES + graph.free.len() as usize;
        let mut row_of = vec![0; graph.vertices()];
        (0..EDGES).chain(graph.free).enumerate().for_each(|(row, vertex)| row_of[vertex] = row);
        let wires = wires(graph, reach);
        let (mut matrix, mut ends) = (vec![0.0f32; size * size], Vec::from_iter(1..=size));
        for &(a, b, wire) in &wires {
            let (row, column) = (row_of[a], row_of[b]);
            matrix[row * size + column] = wire;
            ends[row] = ends[row].max(column + 1);
        }
        // The star-mesh transform removes one cell after another. The small terms stand for a leak,
        // without which cells that are cut off would divide by zero.
        let mut conductance = 1e-6;
        for row in EDGES..size {
            let ((star, later), end) = (matrix[row * size..].split_at_mut(size), ends[row]);
            let scale = 1.0 / (star[0] + star[1] + star[row + 1..end].iter().sum::<f32>() + 1e-9);
            for (other, mesh) in (row + 1..end).zip(later.chunks_exact_mut(size)) {
                let share = star[other] * scale;
                if share > 0.0 {
                    (0..EDGES).for_each(|edge| mesh[edge] += share * star[edge]);
                    let (to, from) = (&mut mesh[other + 1..end], &star[other + 1..end]);
                    to.iter_mut().zip(from).for_each(|(to, from)| *to += share * from);
                    ends[other] = ends[other].max(end);
                }
            }
            conductance += star[0] * star[1] * scale;
            star[row] = scale;
        }
        let mut voltage = vec![0.0; size];
        voltage[0] = 1.0;
        for (row, star) in matrix.chunks_exact(size).enumerate().skip(EDGES).rev() {
            let later = (row + 1..ends[row]).map(|other| star[other] * voltage[other]);
            voltage[row] = star[row] * (star[0] + later.sum::<f32>());
        }
        let mut current = vec![0.0; graph.vertices()];
        for (a, b, wire) in wires {
            let flow = wire * (voltage[row_of[a]] - voltage[row_of[b]]).abs() / (2.0 * conductance);
            current[a] += flow;
            current[b] += flow;
        }
        Circuit { conductance, current }
    }

    /// The work of making one.
    pub fn work<const W: usize>(graph: &Graph<W>) -> u64 {
        u64::from(graph.free.len()).pow(2) / 2
    }
}
