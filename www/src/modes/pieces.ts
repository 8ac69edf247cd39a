// A position as real pieces, with its moves to click on.

import type { Inspection } from "../engine/facts";
import type { Position } from "../scene/scene";
import type { Text } from "../text";
import { drawBoard } from "../views/board";
import type { Legend } from "../views/legend";
import type { Draw } from "../views/picture";
import { drawMatches, drawQueen } from "../views/pieces";
import type { Context } from "./mode";

/** `line` ends in the inspected position. Only if `solved` does the drawing learn which moves win. */
export function piecesOf(context: Context, inspection: Inspection, line: Position[], solved: boolean): Draw {
  const { layout } = context.setup;
  const pieces = {
    start: line[0] ?? inspection.position,
    position: inspection.position,
    previous: line.at(-2),
    pointed: context.scratch.pointed,
    moves: inspection.moves.map(({ to, wins }) => ({ to, wins: solved ? wins : undefined })),
    axisName: context.words.axis,
  };
  if (layout.kind === "board") return (sketch, box) => drawBoard(sketch, box, { ...pieces, board: layout });
  return (sketch, box) => (context.game.queen ? drawQueen : drawMatches)(sketch, box, pieces);
}

export function piecesLegend({ setup, text }: Context, solved: boolean): Legend {
  const onBoard = setup.layout.kind === "board";
  const stones: Legend = onBoard
    ? [
        ["red", text.legend.red],
        ["blue", text.legend.blue],
      ]
    : [];
  const losing: Legend = onBoard ? [["losingCell", text.legend.losingMove]] : [];
  return solved ? [["winningCell", text.legend.winningMove], ...losing, ...stones] : stones;
}

export const piecesKind = ({ setup, game }: Context): keyof Text["play"]["how"] =>
  setup.layout.kind === "board" ? "stones" : game.queen ? "queen" : "matches";
