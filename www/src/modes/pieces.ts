// A position as real pieces, with its moves to click on.

import type { Inspection } from "../engine/facts";
import { GAMES, type Game, type GameName } from "../games";
import type { Position } from "../scene/scene";
import type { Text } from "../text";
import { drawBoard } from "../views/board";
import { changedPart, joined, partsOf } from "../views/cuts";
import type { Legend } from "../views/legend";
import { drawMatches } from "../views/matches";
import type { Draw } from "../views/picture";
import type { Pieces } from "../views/pieces";
import { drawQueen } from "../views/queen";
import { drawSum, type Part } from "../views/sum";
import { inspect } from "./figure";
import type { Context } from "./mode";

/** A sum's part can be far larger than any position that Play takes. */
const MOST_PIECES = 100;

const onHeaps =
  ({ queen }: Game, pieces: Pieces): Draw =>
  (sketch, box) =>
    (queen ? drawQueen : drawMatches)(sketch, box, pieces);

function partOf({ words }: Context, whole: Pieces, name: GameName, index: number): Part {
  const part = (position: Position) => partsOf(position)[index] ?? [];
  const here = (other?: Position) => (other && changedPart(whole.position, other) === index ? part(other) : undefined);
  const pieces = {
    ...whole,
    start: part(whole.start),
    position: part(whole.position),
    previous: here(whole.previous),
    pointed: here(whole.pointed),
    moves: whole.moves.flatMap(({ to, wins }) => (here(to) ? [{ to: part(to), wins }] : [])),
    axisName: (axis: number) => words.axisIn(name, axis),
  };
  return {
    title: words.part(index, pieces.position),
    draw: Math.max(...pieces.start) <= MOST_PIECES ? onHeaps(GAMES[name], pieces) : undefined,
    tall: GAMES[name].queen ?? false,
    within: (position) => joined(partsOf(whole.position).with(index, position)),
  };
}

/** `line` ends in the inspected position. Only if `solved` does the drawing learn which moves win. */
export function piecesOf(context: Context, inspection: Inspection, line: Position[], solved: boolean): Draw {
  const { setup, scratch, game, text, words } = context;
  const { layout } = setup;
  const pieces: Pieces = {
    start: line[0] ?? inspection.position,
    position: inspection.position,
    previous: line.at(-2),
    pointed: scratch.pointed,
    moves: inspection.moves.map(({ to, wins }) => ({ to, wins: solved ? wins : undefined })),
    axisName: (axis) => words.axisIn(setup.spec.game as GameName, axis),
    splitName: text.figure.split,
  };
  if (layout.kind === "board") return (sketch, box) => drawBoard(sketch, box, { ...pieces, board: layout });
  if (layout.kind === "heaps") return onHeaps(game, pieces);
  const parts = layout.parts.map(({ game }, index) => partOf(context, pieces, game as GameName, index));
  const formula = solved && inspection.formula?.kind === "nimSum" ? inspection.formula : undefined;
  return (sketch, box) => drawSum(sketch, box, parts, formula, text);
}

export function piecesLegend({ setup, text }: Context, solved: boolean): Legend {
  const winning: Legend = solved ? [["winningCell", text.legend.winningMove]] : [];
  if (setup.layout.kind !== "board") return [...winning, ["legal", text.legend.legalMove]];
  const losing: Legend = solved ? [["losingCell", text.legend.losingMove]] : [];
  return [...winning, ...losing, ["red", text.legend.red], ["blue", text.legend.blue]];
}

export function piecesKind({ setup: { layout }, game }: Context): keyof Text["play"]["how"] {
  if (layout.kind !== "heaps") return layout.kind === "board" ? "stones" : "parts";
  return game.queen ? "queen" : game.splits ? "splits" : "matches";
}

/** In a sum: a sentence on the last move if it raised its part's value, which no Nim move can, or took that back. */
export async function raiseRemark(context: Context): Promise<string | undefined> {
  const { setup, text } = context;
  const line = setup.line.slice(-3).reverse();
  const [now, before, earlier] = line;
  if (setup.layout.kind !== "sum" || !now || !before) return undefined;
  const part = changedPart(before, now);
  const values = [];
  for (const position of line) {
    const { formula } = await inspect(context, position);
    values.push(formula?.kind === "nimSum" ? formula.values[part]?.value : undefined);
  }
  const [value = 0, was = 0, first] = values;
  if (value > was) return text.sum.raised(part + 1, was, value);
  return earlier && value === first && was > value ? text.sum.restored(part + 1, value) : undefined;
}
