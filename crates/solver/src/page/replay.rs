//! The first layer's algorithms, run on a figure and reported step by step.

use super::space::{Space, order, shown};
use crate::error::{Problem, Result};
use crate::game::Game;
use crate::games::heaps::summands;
use crate::graph;
use crate::graph::kernel::{KernelStep, berge, move_inside, undominated};
use crate::job::Pace;
use crate::rules::{Outcome, Position};
use crate::spec::Spec;
use rustc_hash::FxHashMap;
use serde::Serialize;

/// Nodes are numbered as in the figure; the number after the last stands for the kernel beyond it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Walk {
    /// For heaps: the corner of the figure that is walked.
    pub upto: Option<Position>,
    pub order: Vec<usize>,
    /// Whether some move leaves the figure.
    pub open: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KernelReplay {
    pub walk: Walk,
    pub steps: Vec<KernelStep>,
}

pub async fn kernel(game: &dyn Game, spec: &Spec, pace: &Pace) -> Result<KernelReplay> {
    let space = Space::of_figure(game, spec, pace).await?;
    let (upto, beyond) = (space.corner.map(|corner| corner.upto), space.positions.len());
    let walk = Walk { upto, order: order(game, &space.positions), open: space.open };
    let mut steps = berge(&space.graph, &[&[beyond], &walk.order[..]].concat());
    steps.retain(|step| step.node != beyond || !step.won.is_empty());
    Ok(KernelReplay { walk, steps })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GrundyReplay {
    pub walk: Walk,
    /// By node.
    pub successors: Vec<Vec<Successor>>,
    pub values: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Successor {
    /// One node, or after a split the two whose sum it is.
    pub nodes: Vec<usize>,
    pub value: usize,
}

/// For a game with Grundy values, whose figure no move leaves except by a split.
pub async fn grundy(game: &dyn Game, spec: &Spec, pace: &Pace) -> Result<GrundyReplay> {
    let (positions, corner) = shown(game, spec, pace).await?;
    if !game.has_grundy() {
        return Err(Problem::NotSupported.at("game"));
    }
    let nodes: FxHashMap<&Position, usize> = positions.iter().zip(0..).collect();
    let mut sums: Vec<Vec<Vec<usize>>> = Vec::new();
    for from in &positions {
        let cells =
            |to| summands(from, to).iter().map(|cell| nodes.get(cell).copied()).collect::<Option<_>>();
        let successors: Option<Vec<_>> = game.moves(from).map(cells).collect();
        sums.push(successors.ok_or(Problem::NotSupported.at("game"))?);
        pace.spend(30 * game.move_count(from) as u64).await;
    }
    let open = sums.iter().flatten().any(|nodes| nodes.len() > 1);
    let walk = Walk { upto: corner.map(|corner| corner.upto), order: order(game, &positions), open };
    let values = graph::grundy::values(&sums, &walk.order);
    let successor = |nodes: Vec<usize>| Successor { value: graph::grundy::sum(&nodes, &values), nodes };
    let successors = sums.into_iter().map(|all| all.into_iter().map(successor).collect()).collect();
    Ok(GrundyReplay { walk, successors, values })
}

/// The solver's kernel, held against the two properties that define it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Check {
    pub upto: Option<Position>,
    pub kernel: usize,
    pub others: usize,
    pub moves_from_kernel: usize,
    pub stable: bool,
    pub dominating: bool,
}

pub async fn check(game: &dyn Game, spec: &Spec, pace: &Pace) -> Result<Check> {
    let space = Space::of_figure(game, spec, pace).await?;
    let (mut in_kernel, mut moves_from_kernel) = (Vec::new(), 0);
    for position in &space.positions {
        let lost = game.solve_briefly(position, pace).await?.outcome == Outcome::P;
        moves_from_kernel += if lost { game.move_count(position) as usize } else { 0 };
        in_kernel.push(lost);
        pace.spend(100).await;
    }
    let kernel = in_kernel.iter().filter(|&&lost| lost).count();
    in_kernel.push(true);
    Ok(Check {
        kernel,
        others: space.positions.len() - kernel,
        moves_from_kernel,
        stable: move_inside(&space.graph, &in_kernel).is_none(),
        dominating: undominated(&space.graph, &in_kernel).is_none(),
        upto: space.corner.map(|corner| corner.upto),
    })
}
