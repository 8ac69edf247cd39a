//! Completes a spec into a figure, and writes it in its canonical spelling.

use crate::family;
use crate::portrait::ShownMove;
use kernspiel_core::lattice::Lattice;
use kernspiel_core::limits;
use kernspiel_core::note::Note;
use kernspiel_core::prelude::*;
use serde::{Deserialize, Serialize};

/// What stands when the position lies outside the figure.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Keep {
    /// As in a link, where both were meant.
    Both,
    /// The position was just typed: the figure grows to hold it.
    Position,
    /// The size or the graph was just typed: the position moves inside.
    Size,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    /// Every key that the game reads, even where it is empty.
    pub spec: Spec,
    pub rule: Convention,
    pub title: Phrase,
    /// What a move is.
    pub description: Phrase,
    /// Of the start.
    pub picture: Picture,
    /// For a game with a table.
    pub axes: Option<AxesFacts>,
    /// For a sum: each part's game, keys and start.
    pub parts: Option<Vec<Spec>>,
    pub has_strategy: bool,
    /// Whether homework can give each student another rule.
    pub has_variations: bool,
    /// Whether Search longer can settle what is not solved.
    pub searches_longer: bool,
    pub has_grundy: bool,
    /// Whether the players have different moves, and whether its positions have Conway's values.
    pub is_partizan: bool,
    pub has_values: bool,
    pub has_draws: bool,
    /// Whether it has a table of values, by size or by heap.
    pub has_family: bool,
    /// Whether the last position of the line is solved without a wait.
    pub quick: bool,
    /// The start, and the position after each move.
    pub line: Vec<Position>,
    pub moves: Vec<String>,
    pub played: Vec<ShownMove>,
    /// Whether the game has ended.
    pub over: bool,
    pub notes: Vec<Note>,
    /// The `source` and `at` with which typed rules go on from the last position, if they can state the game.
    pub stated: Option<Spec>,
}

impl Setup {
    /// Where it depends on the figure whether play can go on for ever, this finds out.
    pub async fn with_cycles(self, game: &Game, pace: &Pace) -> Result<Setup> {
        let Some(cycles) = &game.can.cycles else { return Ok(self) };
        let is_endless = cycles.reaches_cycle(&self.line[0], pace).await?
            || self.axes.is_some() && cycles.has_cycle_within(&game.read_lattice(&self.spec)?, pace).await?;
        Ok(if is_endless {
            Setup { has_grundy: false, has_values: false, has_draws: true, ..self }
        } else {
            self
        })
    }
}

pub fn stated(game: &Game, position: &[u64]) -> Option<Spec> {
    let stated = game.can.stated.as_ref()?;
    let at = stated.stated_position(position).unwrap_or_else(|| game.write_position(position));
    let side = if game.side(position) == Some(Side::Right) { "right" } else { "" };
    Some(Spec::from_iter([("source", stated.stated(position)?), ("at", at), ("side", side.into())]))
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "Axes"))]
#[serde(rename_all = "camelCase")]
pub struct AxesFacts {
    pub names: Vec<Phrase>,
    /// Whether a move can split a heap.
    pub splits: bool,
    /// Whether its moves form straight lines, which an inspection gives as rays.
    pub straight: bool,
    /// Whether a period is looked for.
    pub may_repeat: bool,
    /// Whether moves may raise a number, and need not be made with matches.
    pub irregular: bool,
    /// Whether some cells of the table are no positions.
    pub has_holes: bool,
}

impl AxesFacts {
    fn new(game: &Game, axes: &dyn Axes, count: usize) -> AxesFacts {
        AxesFacts {
            names: (0..count).map(|index| axes.axis(index, count)).collect(),
            splits: axes.splits(),
            straight: !axes.rays(&vec![1; count]).is_empty(),
            irregular: axes.is_irregular(),
            may_repeat: game.can.periods.is_some(),
            has_holes: !game.is_position(&vec![0; count]),
        }
    }
}

/// A figure that cannot hold its position shows this much of each heap.
const CORNER_HEAP: u64 = 14;

/// Adds the example's keys that define the game, where the spec is silent and brings no source of its own.
pub fn with_example_game(entry: &Entry, spec: &Spec) -> Spec {
    let is_missing =
        |key: &str| entry.keys.contains(&key) && spec.text(key).or(spec.text("source")).is_none();
    let missing = entry.example.iter().filter(|(key, _)| is_missing(key));
    missing.fold(spec.clone(), |spec, (key, value)| spec.with(key, *value))
}

pub fn setup(game: &Game, entry: &Entry, spec: &Spec, keep: Keep) -> Result<Setup> {
    let rule = if game.convention == Convention::Misere { "misere" } else { "normal" };
    let mut canonical = Spec::from_iter(game.parameters()).with("game", entry.name).with("rule", rule);
    if spec.text("source").is_some() {
        canonical = canonical.sharing(spec, ["reading"]);
    }
    let mut moves = spec.text("moves").unwrap_or_default();
    let example =
        Spec::from_iter(entry.example.iter().map(|&(key, value)| (key, value.into())).chain(game.example()));
    let mut started = spec.clone();
    if game.can.axes.is_some() {
        let (at, figure) = frame(game, spec, &example, keep)?;
        if keep == Keep::Size && game.read_position(spec, "at").as_ref() != Ok(&at) {
            moves = "";
        }
        started = started.with("at", game.write_position(&at));
        canonical = canonical.with("upto", write_numbers(&figure.upto));
    } else if entry.start_keys.iter().all(|&key| key == "side" || spec.text(key).is_none()) {
        started = started.sharing(&example, entry.start_keys.iter().copied()).sharing(spec, ["side"]);
    }
    if let Some(upto) = family::extent(game, entry, spec)? {
        canonical = canonical.with("upto", upto);
    }
    let start_keys = match game.start_keys(&started) {
        Err(_) if keep == Keep::Size => game.start_keys(&started.with("at", "")),
        keys => keys,
    };
    for (key, value) in start_keys? {
        canonical = canonical.with(key, value);
    }
    let line = game.line(&canonical.clone().with("moves", moves))?;
    let moves = game.write_moves(&line);
    Ok(Setup {
        spec: canonical.with("moves", moves.join(";")),
        rule: game.convention,
        title: game.title(),
        description: game.description(&line.start),
        picture: game.picture(&line.start),
        axes: game.can.axes.as_ref().map(|axes| AxesFacts::new(game, &**axes, line.start.len())),
        parts: game.can.parts.as_ref().map(|sum| sum.parts().iter().map(|part| part.spec.clone()).collect()),
        has_variations: game.can.variations.is_some(),
        searches_longer: game.can.prover.as_ref().is_some_and(|prover| prover.rewards_patience()),
        has_strategy: game.can.strategy.is_some(),
        has_grundy: game.has_grundy,
        is_partizan: game.is_partizan,
        has_values: game.has_values,
        has_draws: game.has_draws,
        has_family: family::exists(game, entry),
        quick: game.is_quick(line.current()),
        over: game.is_end(line.current())?,
        notes: game.notes.clone(),
        stated: stated(game, line.current()),
        line: line.positions().cloned().collect(),
        moves,
        played: line.turns().map(|(from, made)| ShownMove::new(game, from, made)).collect(),
    })
}

/// The start and the figure, each taken from the other or from the example where the spec is silent.
fn frame(game: &Game, spec: &Spec, example: &Spec, keep: Keep) -> Result<(Position, Lattice)> {
    let read = |spec: &Spec, key| {
        let heaps = spec.text(key).map(|_| game.read_position(spec, key)).transpose()?;
        match heaps.as_ref().map_or(0, Vec::len) {
            count if count > limits::FIGURE_HEAPS => {
                Err(Problem::TooManyItems { count, limit: limits::FIGURE_HEAPS }.at(key))
            }
            _ => Ok(heaps),
        }
    };
    let (at, usual) = (read(spec, "at")?, read(example, "upto")?);
    let figure = match read(spec, "upto")? {
        Some(_) => Some(game.read_lattice(spec)?),
        None if usual.as_ref().is_some_and(|upto| upto.len() == 2) => spec.optional("size", read_board)?,
        None => None,
    };
    let inside = |figure: &Lattice| {
        let example = read(example, "at").ok().flatten().filter(|at| usual.is_some() && figure.contains(at));
        example.unwrap_or_else(|| game.position_near(figure.upto.clone()))
    };
    let dimensions = game.can.axes.as_ref().map_or(0, |axes| axes.variables().len());
    match (at, figure) {
        // A position that has fallen into parts of several numbers each lies outside any table.
        (Some(at), figure) if dimensions > 1 && at.len() > dimensions => {
            Ok((at, figure.unwrap_or_else(|| Lattice { upto: usual.unwrap_or_default() })))
        }
        (Some(at), Some(figure)) if figure.contains(&at) => Ok((at, figure)),
        (Some(at), Some(figure)) if keep == Keep::Both && at.len() != figure.upto.len() => {
            Err(Problem::WrongCount { count: figure.upto.len(), expected: at.len() }.at("upto"))
        }
        (Some(at), Some(figure)) if keep == Keep::Both => Ok((at, figure)),
        (Some(at), Some(figure)) if keep == Keep::Position => {
            Ok((at.clone(), holding(&at, Some(figure.upto))))
        }
        (_, Some(figure)) => Ok((inside(&figure), figure)),
        (at, None) => {
            let at = at.map_or_else(|| game.read_position(example, "at"), Ok)?;
            Ok((at.clone(), holding(&at, usual)))
        }
    }
}

/// A game on two heaps is played on a board, whose size can stand for `upto`.
fn read_board(text: &str) -> Result<Lattice, Problem> {
    let (columns, rows) = read::size(text)?;
    Lattice { upto: vec![columns - 1, rows - 1] }.within_limit()
}

/// The figure `before`, grown to hold the position if the limit allows.
fn holding(at: &[u64], before: Option<Position>) -> Lattice {
    let before = before.filter(|before| before.len() == at.len());
    let upto = match &before {
        // A square board stays square.
        Some(before) if before.len() == 2 && before[0] == before[1] => {
            vec![at[0].max(at[1]).max(before[0]); 2]
        }
        Some(before) => at.iter().zip(before).map(|(&heap, &top)| heap.max(top)).collect(),
        None => at.to_vec(),
    };
    let grown = Lattice { upto };
    match before {
        _ if grown.count() <= limits::GROWN_POSITIONS => grown,
        Some(upto) => Lattice { upto },
        None => grown.corner(CORNER_HEAP, limits::EXPLICIT_POSITIONS),
    }
}
