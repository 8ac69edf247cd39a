//! The positions that a figure shows, as an explicit graph.

use crate::error::{Problem, Result};
use crate::game::{Game, Layer, Layout};
use crate::graph::{Graph, reachable};
use crate::job::Pace;
use crate::lattice::Lattice;
use crate::limits;
use crate::line::Line;
use crate::rules::{Outcome, Position, Rule};
use crate::spec::Spec;
use crate::table::read_lattice;
use rustc_hash::FxHashMap;
use serde::Serialize;

/// A graph of boards stays legible up to about this many.
pub const DRAWN_BOARDS: usize = 40;

pub struct Space {
    pub positions: Vec<Position>,
    /// For heaps: the part of the figure that the positions fill.
    pub corner: Option<Lattice>,
    /// One more node than there are positions. That last node stands for the kernel beyond the figure: the
    /// end of misère play's extra move, and any lost position that the figure leaves out.
    pub graph: Graph,
    /// Whether some move leaves the figure.
    pub open: bool,
}

/// The positions of a figure, and for heaps the part of it that they fill.
pub async fn shown(game: &dyn Game, spec: &Spec, pace: &Pace) -> Result<(Vec<Position>, Option<Lattice>)> {
    match game.layout() {
        Layout::Heaps => {
            let corner = read_lattice(game, spec)?.corner(limits::EXPLICIT_HEAP, limits::EXPLICIT_POSITIONS);
            Ok((corner.positions().collect(), Some(corner)))
        }
        Layout::Board { .. } => Ok((around(game, &Line::read(game, spec)?, pace).await?, None)),
        Layout::Sum { .. } => Err(Problem::NotForSums.at("game")),
    }
}

/// The order of a walk: fewest pieces or free cells first, then lexicographic.
pub fn order(game: &dyn Game, positions: &[Position]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..positions.len()).collect();
    order.sort_by_key(|&node| (game.size(&positions[node]), &positions[node]));
    order
}

impl Space {
    pub async fn of_figure(game: &dyn Game, spec: &Spec, pace: &Pace) -> Result<Space> {
        let (positions, corner) = shown(game, spec, pace).await?;
        let nodes: FxHashMap<&Position, usize> = positions.iter().zip(0..).collect();
        let (mut successors, mut open) = (Vec::new(), false);
        for from in &positions {
            let mut targets = Vec::new();
            let mut goes_beyond = game.rule() == Rule::Misere && game.is_end(from);
            for to in game.moves(from) {
                match nodes.get(&to) {
                    Some(&node) => targets.push(node),
                    None => {
                        open = true;
                        goes_beyond =
                            goes_beyond || game.solve_briefly(&to, pace).await?.outcome == Outcome::P;
                    }
                }
            }
            targets.extend(goes_beyond.then_some(positions.len()));
            pace.spend(10 * targets.len() as u64).await;
            successors.push(targets);
        }
        successors.push(Vec::new());
        Ok(Space { positions, corner, graph: Graph { successors }, open })
    }
}

/// The whole game if it is small, or else the line so far and its whole future; if that is still too much,
/// the line, each move from its end, and a refutation of each losing move.
async fn around(game: &dyn Game, line: &Line, pace: &Pace) -> Result<Vec<Position>> {
    if let Some(whole) = reachable(game, &line.positions[0], DRAWN_BOARDS) {
        return Ok(whole);
    }
    let mut positions = line.positions.clone();
    match reachable(game, line.current(), DRAWN_BOARDS) {
        Some(future) => positions.extend(future.into_iter().skip(1)),
        None => {
            positions.extend(game.moves(line.current()));
            for to in game.moves(line.current()) {
                let refutation = game.solve(&to, pace).await?.winning.into_iter().next();
                positions.extend(refutation.filter(|reply| !positions.contains(reply)));
            }
        }
    }
    Ok(positions)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Neighbourhood {
    pub nodes: Vec<Node>,
    /// Of the whole game, not only of the nodes.
    pub layers: Vec<Layer>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Node {
    pub position: Position,
    pub size: u64,
    pub outcome: Outcome,
    pub successors: Vec<usize>,
    /// Moves from the start that lead here.
    pub moves: Vec<String>,
}

pub async fn neighbourhood(game: &dyn Game, spec: &Spec, pace: &Pace) -> Result<Neighbourhood> {
    let layers = game.census(pace).await?;
    let Space { positions, graph, .. } = Space::of_figure(game, spec, pace).await?;
    let line = Line::read(game, spec)?;
    let predecessors = graph.predecessors();
    let mut nodes: Vec<Node> = Vec::new();
    for (node, position) in positions.iter().enumerate() {
        // A node's predecessors come before it. One on the line keeps the order in which moves were played.
        let parent =
            predecessors[node].iter().min_by_key(|&&from| !line.positions.contains(&positions[from]));
        let moves = parent.map_or_else(Vec::new, |&from| {
            [nodes[from].moves.clone(), vec![game.write_move(&positions[from], position)]].concat()
        });
        nodes.push(Node {
            position: position.clone(),
            size: game.size(position),
            outcome: game.solve(position, pace).await?.outcome,
            successors: graph.successors[node].iter().copied().filter(|&to| to < positions.len()).collect(),
            moves,
        });
    }
    Ok(Neighbourhood { nodes, layers })
}
