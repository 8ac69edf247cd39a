// The board to play on: a verdict in each free cell, and whatever layers the mode and the topic call for.

import type { ComponentChildren } from "preact";
import { Button } from "../../controls/widgets";
import type { Context } from "../../modes/context";
import type { OnPieces, Playing } from "../../modes/look";
import type { Display } from "../../modes/screen";
import { type Position, samePosition } from "../../scene/scene";
import { shifted } from "../../scene/sketch";
import type { Stage } from "../../views";
import { verdictMark } from "../../views/marks";
import { elementOf, verdictsLegend } from "../../views/position";
import type { Inspection } from "../../wire/facts";
import { drawBoard, moverOn, STONE, stone } from "./board";
import { type Hex, type Layer, opponentOf, SWAP } from "./hex";
import { pairsLayer } from "./layers";
import { loadProof, proofLayers } from "./proof";
import { mistakesLayer } from "./record";
import { brushLayer } from "./set-up";
import { wordsIn } from "./words";

/** A swap belongs to the stone that it takes over. */
const cellOf = (position: Position, move: Playing["moves"][number]): number => elementOf(move) ?? position.indexOf(1);

function verdictsLayer(pieces: Playing): Layer {
  const { position, moves } = pieces;
  const winning = moves.filter((move) => move.outcome === "N" && move.text !== SWAP);
  const green = new Set(winning.map((move) => cellOf(position, move)));
  return {
    tint: (cell) => (green.has(cell) ? "kernelTint" : undefined),
    over: (sketch, comb) => {
      const size = Math.max(comb.unit * 0.3, Math.min(11, comb.unit * 0.5));
      for (const move of moves) {
        if (move.outcome === undefined) continue;
        const corner = move.text === SWAP ? comb.unit * 0.27 : 0;
        const at = shifted(comb.centre(cellOf(position, move)), corner, -corner);
        if (corner) sketch.circle(at, size * 0.7, { fill: "paper", stroke: "ink" });
        verdictMark(sketch, at, corner ? size * 0.8 : size, move.outcome);
      }
    },
    legend: verdictsLegend(pieces),
  };
}

/** The targets, and faint stones for the move that is pointed at and for its refutation. */
function movesLayer({ board }: Hex, { position, moves, pointed }: Playing, { moves: choices }: Inspection): Layer {
  const mover = moverOn(board, position);
  return {
    over: (sketch, comb) => {
      const hint = (cell: number, player: number) => stone(sketch, comb.centre(cell), comb.unit * STONE, player, 0.4);
      moves.forEach((move, index) => {
        sketch.targets.push(comb.target(cellOf(position, move), move.to));
        if (!samePosition(move.to, pointed) || move.text === SWAP) return;
        hint(cellOf(position, move), mover);
        const reply = move.outcome && choices[index]?.refutation;
        if (reply && reply.text !== SWAP) hint(cellOf(move.to, reply), opponentOf(mover));
      });
    },
  };
}

function lastMoveLayer({ record, ply }: Hex, { position, previous }: Playing): Layer {
  const cell = previous
    ? position.findIndex((stone, cell) => stone && stone !== previous[cell])
    : record.turns[ply - 1]?.cell;
  return {
    over: (sketch, comb) => {
      if (typeof cell === "number") sketch.circle(comb.centre(cell), comb.unit * 0.43, { stroke: "ink", weight: 2 });
    },
  };
}

export function stageOf({ text }: Context, { board }: Hex, position: Position, layers: Layer[]): Stage {
  return {
    panels: [{ draw: (sketch, box) => drawBoard(sketch, box, board, position, layers), steady: true }],
    legend: [
      ...layers.flatMap(({ legend = [] }) => legend),
      [(sketch, at) => stone(sketch, at, 8, 1), text.legend.red],
      [(sketch, at) => stone(sketch, at, 8, 2), text.legend.blue],
    ],
  };
}

export async function boardStage(context: Context, hex: Hex, { pieces, inspection, solved }: OnPieces): Promise<Stage> {
  const { mode, opponent } = context.settings;
  // A cell has room for its number or for a hint, not for both.
  const hinted = solved && !context.setup.over;
  const wantsPairs = (hex.demo === "pairing" && solved) || (mode === "play" && opponent === "strategy" && !hinted);
  const explains = solved && mode !== "practise" && !hex.brush;
  const proof = wantsPairs || explains ? await loadProof(context, hex, inspection) : undefined;
  const pairs = wantsPairs && proof?.paired ? pairsLayer(context, proof, pieces) : undefined;
  const layers = [
    proof && explains && (!pairs || proof.chain.length > 0) ? proofLayers(context, hex, proof) : [],
    pairs ?? verdictsLayer(pieces),
    lastMoveLayer(hex, pieces),
    explains && mode === "explore" ? await mistakesLayer(context, hex) : [],
    hex.brush ? brushLayer(hex, pieces) : movesLayer(hex, pieces, inspection),
  ];
  return stageOf(context, hex, pieces.position, layers.flat());
}

/** A click on the first stone swaps too, but nobody would guess that. */
export async function swapButton(
  context: Context,
  { record, brush, demo }: Hex,
  pick: Display["pick"],
): Promise<ComponentChildren> {
  const { current, rules, settings, text, ask } = context;
  if (!record.swap || brush || demo || !pick || settings.mode === "step") return undefined;
  const { moves } = await ask(rules, { kind: "inspection", position: current, thorough: false, longer: 0 });
  const swap = moves.find((move) => move.text === SWAP);
  // The board makes room for buttons, so it would change its size if the only one came and went.
  if (!swap && (settings.mode !== "explore" || record.turns.length > 0)) return undefined;
  return (
    <div class="buttons view-controls">
      <Button label={wordsIn(text).swapNow} disabled={!swap} onClick={() => swap && pick(swap.to)} />
    </div>
  );
}
