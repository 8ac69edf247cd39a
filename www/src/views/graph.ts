// Positions as small boards, in layers by free cells, with the size of each layer in the whole game.

import type { Layer } from "../engine/facts";
import { type Box, clamp, type Point, type Position } from "../scene/scene";
import { type Sketch, shifted } from "../scene/sketch";
import { boardSize, drawStones, stone } from "./board";
import { mark, outcomeAt, tint } from "./marks";
import { drawBeyond, drawNotes, linkStyle, type Placing } from "./notes";
import { BLANK, KERNEL, type Picture } from "./picture";
import type { PositionGraph } from "./space";

const THIN = 19;
const GAP = 6;
const HEAD = 34;

/** `downTo` is the least size, where several layers stand as one. */
type Layers = Layer & { downTo?: number };

function layersOf({ space, brief }: Picture<PositionGraph>): Layers[] {
  const { nodes, layers } = space.facts;
  const least = Math.max(space.leastSize, Math.min(...nodes.map(({ size }) => size)));
  const below = layers.filter(({ size }) => size < least);
  if (!brief || below.length < 2) return layers;
  const sum = (count: "positions" | "kernel") => below.reduce((sum, layer) => sum + layer[count], 0);
  const rest = { size: least - 1, downTo: below.at(-1)?.size, positions: sum("positions"), kernel: sum("kernel") };
  return [...layers.slice(0, -below.length), rest];
}

interface Band {
  layer: Layers;
  y: number;
  /** Where the layer's figures stand. */
  labelY: number;
}

/** Puts each node below its parents, and wraps a layer that is too wide. */
function arrange(picture: Picture<PositionGraph>, box: Box) {
  const { space, anchor } = picture;
  const [{ nodes }, layers] = [space.facts, layersOf(picture)];
  const narrow = box.width < 560;
  const [x, width] = narrow ? [box.x + 3, box.width - 10] : [box.x + 76, box.width - 76 - 150];
  const members = layers.map(({ size }) =>
    [...nodes.keys()].filter((node) => nodes[node]?.size === size && size >= space.leastSize),
  );
  const anchorSize = nodes[space.indexOf(anchor)]?.size ?? Infinity;
  // The early moves of a long line shrink to their marks.
  const isThin = (index: number) => {
    const count = members[index]?.length;
    return count === 0 || (count === 1 && space.facts.layers.length > 5 && (layers[index]?.size ?? 0) > anchorSize + 1);
  };
  const shape = boardSize(space.board);
  const widest = Math.max(...members.map((layer) => layer.length));
  const cardWidth = Math.min(
    width * 0.6,
    clamp(width / widest - GAP, 12 + shape.width * (narrow ? 8 : 9.5), 12 + shape.width * 20),
  );
  const cell = (cardWidth - 10) / shape.width;
  const card = { width: cardWidth, height: shape.height * cell + 14 };
  const linesFor = (count: number) =>
    Math.min(count, Math.ceil(((count - 1) * (card.width + GAP - 1)) / (width - card.width + 1)) || 1);
  const lines = members.map((layer, index) => (isThin(index) ? 0 : linesFor(layer.length)));
  const taken = lines.reduce((sum, count) => sum + (count ? count * (card.height + GAP) : THIN), HEAD);
  const air = clamp((box.height - taken) / Math.max(1, lines.filter(Boolean).length), narrow ? 24 : 18, 50);

  const boxes = new Map<number, Box>();
  let y = box.y + HEAD;
  const bands = layers.map((layer, index): Band => {
    const pull = (node: number) => {
      const above = [...boxes].filter(([parent]) => nodes[parent]?.successors.includes(node));
      return above.reduce((sum, [, parent]) => sum + parent.x, 0) / (above.length || 1);
    };
    const count = lines[index] ?? 0;
    const ordered = (members[index] ?? []).toSorted((a, b) => pull(a) - pull(b));
    const height = count ? count * (card.height + GAP) - GAP + air : THIN;
    const top = y + (narrow ? air - 4 : air / 2);
    ordered.forEach((node, place) => {
      if (!count) {
        boxes.set(node, { x: x + width * (narrow ? 0.36 : 0.5) - 6, y: y + 3.5, width: 12, height: 12 });
        return;
      }
      // The lines of a wrapped layer are staggered, so that arcs to a lower one pass between the cards.
      const pitch = Math.min((width - card.width) / Math.max(1, ordered.length - 1), card.width * 1.9);
      const left = x + width / 2 + (place - (ordered.length - 1) / 2) * pitch - card.width / 2;
      boxes.set(node, { ...card, x: left, y: top + (place % count) * (card.height + GAP) });
    });
    y += height;
    return { layer, y: y - height, labelY: y - height + (narrow ? THIN / 2 : height / 2) };
  });
  return { bands, boxes, cell, bottom: y };
}

function drawBands(sketch: Sketch, box: Box, bands: Band[], { text, colouring, space }: Picture<PositionGraph>): void {
  const right = box.x + box.width - 6;
  // The count of the kernel would give answers away while any of them is hidden.
  const solved = space.facts.nodes.every((_, node) => outcomeAt(colouring, node) !== BLANK) && !colouring.faded;
  const heading = (x: number, lines: readonly string[], align: "left" | "right") => {
    for (const [index, line] of lines.entries())
      sketch.text({ x, y: box.y + 8 + 13 * index }, line, { size: 11, align });
  };
  heading(box.x + 6, text.figure.freeCells, "left");
  heading(right - (solved ? 70 : 0), text.figure.layerPositions, "right");
  if (solved) heading(right, text.figure.layerKernel, "right");
  bands.forEach(({ layer, y, labelY }, index) => {
    sketch.line(
      [
        { x: box.x, y },
        { x: box.x + box.width, y },
      ],
      { stroke: "blank" },
    );
    const size = layer.downTo === undefined ? layer.size : `${layer.downTo}–${layer.size}`;
    sketch.text({ x: box.x + 6, y: labelY }, size, { size: 12, align: "left", fill: "ink" });
    if (layer.downTo === undefined) stone(sketch, { x: box.x + 38, y: labelY }, 6, 1 + (index % 2));
    sketch.text({ x: right - (solved ? 70 : 0), y: labelY }, text.number(layer.positions), {
      size: 12,
      align: "right",
    });
    if (solved)
      sketch.text({ x: right, y: labelY }, text.number(layer.kernel), { size: 12, align: "right", fill: "kernel" });
  });
}

export function drawGraph(sketch: Sketch, box: Box, picture: Picture<PositionGraph>): number {
  const { space, colouring, notes } = picture;
  const { bands, boxes, cell, bottom } = arrange(picture, box);
  const beyond = { x: box.x + box.width / 2 - 37 - 12, y: bottom + 14, width: 24, height: 24 };
  const boxOf = (position: Position) => (position.length === 0 ? beyond : boxes.get(space.indexOf(position)));
  const ends = (a: Box, b: Box): [Point, Point] => {
    const [upper, lower] = a.y < b.y ? [a, b] : [b, a];
    const [top, foot] = [shifted(upper, upper.width / 2, upper.height), shifted(lower, lower.width / 2, 0)];
    return a.y < b.y ? [top, foot] : [foot, top];
  };
  const placing: Placing = {
    cell: 30,
    place: (position) => {
      const card = boxOf(position);
      return card && shifted(card, card.width / 2, card.height / 2);
    },
    link: (from, to, style) => {
      const [start, end] = [boxOf(from), boxOf(to)];
      if (!start || !end) return;
      if (style === "ray") sketch.line(ends(start, end), linkStyle(style, 30));
      else if (style !== "move" || end === beyond) sketch.arrow(...ends(start, end), linkStyle(style, 24));
    },
    ring: (position, style) => {
      const card = boxOf(position);
      if (card) sketch.rect({ ...shifted(card, -1, -1), width: card.width + 2, height: card.height + 2 }, 8, style);
    },
  };

  drawBands(sketch, box, bands, picture);
  for (const [node, card] of boxes) {
    const current = space.indexOf(notes.current ?? []) === node;
    for (const to of space.facts.nodes[node]?.successors ?? []) {
      const [end, wins] = [boxes.get(to), outcomeAt(colouring, to) === KERNEL && !colouring.rank];
      if (end) sketch.line(ends(card, end), { stroke: wins ? "kernel" : current ? "muted" : "line", opacity: 0.8 });
    }
  }
  for (const [node, card] of boxes) {
    const [position, middle] = [space.positionAt(node), shifted(card, card.width / 2, card.height / 2)];
    sketch.rect(card, 7, {
      fill: tint(colouring, node),
      stroke: outcomeAt(colouring, node) === KERNEL ? "kernel" : "line",
    });
    if (card.height < THIN) mark(sketch, colouring, node, middle, 16);
    else {
      drawStones(sketch, space.board, position, middle, cell);
      if (colouring.faded?.[node]) sketch.rect(card, 7, { fill: "paper", opacity: 0.65 });
      const badge = shifted(card, card.width - 4, 4);
      if (outcomeAt(colouring, node) !== BLANK || colouring.rank) sketch.circle(badge, 8, { fill: "paper" });
      mark(sketch, colouring, node, badge, outcomeAt(colouring, node) === KERNEL ? 21 : 29);
    }
    sketch.targets.push({ ...middle, radius: Math.max(card.width, card.height) * 0.6, position });
  }
  drawNotes(sketch, picture, placing);
  drawBeyond(sketch, picture, placing);
  return bottom - box.y + (notes.beyond ? 46 : 4);
}
