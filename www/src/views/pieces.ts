// The pieces themselves, to play on: matches in rows, and a queen on her board.

import { centreOf, windowOn } from "../scene/field";
import { type Box, clamp, type Point, type Position, samePosition } from "../scene/scene";
import { type Sketch, shifted, textWidth } from "../scene/sketch";
import { verdictMark } from "./board";
import { drawAxes, gridFrame } from "./grid";
import { queen } from "./marks";
import { straightLink } from "./notes";

export interface Pieces {
  /** The layout is that of the start, so that nothing jumps during a game. */
  start: Position;
  position: Position;
  previous?: Position;
  pointed?: Position;
  /** `wins` is absent while the answers are hidden. */
  moves: { to: Position; wins?: boolean }[];
  axisName(axis: number): string;
}

function match(sketch: Sketch, at: Point, length: number, state: "there" | "lifted" | "gone"): void {
  const width = clamp(length / 11, 3, 7);
  const top = shifted(at, 0, -length / 2 - (state === "lifted" ? length / 9 : 0));
  const stick = { ...shifted(top, -width / 2, width), width, height: length - width };
  if (state === "gone") {
    sketch.rect(stick, 1.5, { stroke: "line", dashed: true });
    return;
  }
  const opacity = state === "lifted" ? 0.45 : 1;
  sketch.rect(stick, 1.5, { fill: "wood", stroke: "muted", weight: 0.5, opacity });
  sketch.rect({ ...shifted(top, -width * 0.8, 0), width: width * 1.6, height: width * 2.3 }, width * 0.8, {
    fill: "red",
    opacity,
  });
}

/** Pointing at a match takes it, and all to its right. */
export function drawMatches(sketch: Sketch, box: Box, pieces: Pieces): number {
  const { start, position, previous, pointed, moves, axisName } = pieces;
  const margin = start.length > 1 ? textWidth(axisName(start.length - 1), 13) + 12 : 0;
  const longest = Math.max(1, ...start);
  const pitch = clamp((box.width - margin - 36) / longest, 20, 46);
  const abreast = Math.min(longest, Math.floor((box.width - margin - 36) / pitch + 0.01));
  const lines = start.map((heap) => Math.max(1, Math.ceil(heap / abreast)));
  const storey = clamp(box.height / lines.reduce((sum, count) => sum + count), 48, Math.min(112, pitch * 3));
  const left = box.x + margin + (box.width - margin - 36 - abreast * pitch) / 2;
  let y = box.y + 6;
  position.forEach((heap, row) => {
    if (margin) sketch.text({ x: left - 10, y: y + storey * 0.42 }, axisName(row), { align: "right" });
    sketch.text({ x: left + abreast * pitch + 20, y: y + storey * 0.42 }, heap, { size: 17, fill: "ink", bold: true });
    for (let kept = 0; kept < Math.max(heap, previous?.[row] ?? 0); kept++) {
      const at = { x: left + ((kept % abreast) + 0.5) * pitch, y: y + (Math.floor(kept / abreast) + 0.42) * storey };
      const lifted = moves.some(({ to }) => samePosition(to, pointed)) && kept >= (pointed?.[row] ?? heap);
      match(sketch, at, storey * 0.66, kept >= heap ? "gone" : lifted ? "lifted" : "there");
      if (kept >= heap) continue;
      const to = position.with(row, kept);
      const [move, below] = [moves.find((move) => samePosition(move.to, to)), shifted(at, 0, storey * 0.43)];
      if (move?.wins) verdictMark(sketch, below, 14, true);
      else if (move) sketch.circle(below, 2, { fill: "muted", opacity: 0.6 });
      sketch.targets.push({ ...at, radius: Math.max(pitch, storey) * 0.5, position: to });
    }
    y += (lines[row] ?? 1) * storey;
  });
  return y - box.y + 6;
}

export function drawQueen(
  sketch: Sketch,
  box: Box,
  { start, position, previous, pointed, moves, axisName }: Pieces,
): number {
  const side = Math.max(7, ...start) + 1;
  const { frame } = gridFrame(box, side, side);
  const field = windowOn({ columns: side, rows: side, axes: [0, 1], base: [0, 0] }, frame, side);
  const place = ([column = 0, row = 0]: Position) => centreOf(field, column, row);
  const bytes = Uint8Array.from(
    { length: side * side },
    (_, index) => ((index % side) + side - Math.floor(index / side)) % 2,
  );
  sketch.raster({ ...frame, columns: side, rows: side, bytes, colours: ["paper", "blank"] });
  sketch.rect(frame, 0, { stroke: "line" });
  sketch.square(place([0, 0]), field.cell, 0, { fill: "wood" });
  drawAxes(sketch, field, axisName(0), axisName(1));
  if (previous) straightLink(sketch, place(previous), place(position), "path", field.cell * 1.5);
  for (const { to, wins } of moves) {
    if (samePosition(to, pointed)) queen(sketch, place(to), field.cell * 0.95, "muted");
    else if (wins) verdictMark(sketch, place(to), Math.max(10, field.cell * 0.6), true);
    else sketch.circle(place(to), Math.max(1, field.cell * 0.11), { fill: "muted", opacity: 0.6 });
    sketch.targets.push({ ...place(to), radius: Math.max(8, field.cell * 0.6), position: to });
  }
  queen(sketch, place(position), Math.max(14, field.cell * 0.95), "ink");
  return frame.height + 50;
}
