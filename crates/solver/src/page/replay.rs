//! The first layer's algorithms, run on a figure and reported step by step.

use super::space::Space;
use crate::error::Result;
use crate::game::Game;
use crate::graph;
use crate::graph::kernel::{KernelStep, berge, move_inside, undominated};
use crate::job::Pace;
use crate::rules::{Outcome, Position};
use crate::spec::Spec;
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

impl Walk {
    fn new(game: &dyn Game, space: &Space) -> Walk {
        Walk {
            upto: space.corner.clone().map(|corner| corner.upto),
            order: space.order(game),
            open: space.open,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KernelReplay {
    pub walk: Walk,
    pub steps: Vec<KernelStep>,
}

pub async fn kernel(game: &dyn Game, spec: &Spec, pace: &Pace) -> Result<KernelReplay> {
    let space = Space::of_figure(game, spec, pace).await?;
    let (walk, beyond) = (Walk::new(game, &space), space.positions.len());
    let mut steps = berge(&space.graph, &[&[beyond], &walk.order[..]].concat());
    steps.retain(|step| step.node != beyond || !step.won.is_empty());
    Ok(KernelReplay { walk, steps })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GrundyReplay {
    pub walk: Walk,
    /// By node.
    pub successors: Vec<Vec<usize>>,
    pub values: Vec<usize>,
}

/// For a game with Grundy values, whose figure no move leaves.
pub async fn grundy(game: &dyn Game, spec: &Spec, pace: &Pace) -> Result<GrundyReplay> {
    let space = Space::of_figure(game, spec, pace).await?;
    let walk = Walk::new(game, &space);
    let mut values = graph::grundy::values(&space.graph, &walk.order);
    values.truncate(space.positions.len());
    Ok(GrundyReplay { walk, successors: space.graph.successors, values })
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
        let lost = game.solve(position, pace).await?.outcome == Outcome::P;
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
