// Three heaps as a cube that can be turned, and cut at one value of the third heap.

import { type Box, clamp, type Point, type Position } from "../scene/scene";
import { type Sketch, shifted, towards } from "../scene/sketch";
import { LABEL, ticks } from "./axes";
import { discRadius, mark, outcomeAt, valueAt } from "./marks";
import { drawBeyond, drawNotes } from "./notes";
import { type Colouring, KERNEL, type Picture, WON } from "./picture";
import type { Lattice } from "./space";

const TILT = (24 * Math.PI) / 180;
/** In larger cubes the rings of won positions would be a fog: first they fade, then they go. */
const ALL_RINGS = 125;
const ALL_MARKS = 1000;
const ALL_NUMBERS = 64;

type Project = (position: Position) => Point & { depth: number };

interface CubePoint {
  index: number;
  position: Position;
  at: ReturnType<Project>;
  cutAway: boolean;
}

export function drawCube(sketch: Sketch, box: Box, picture: Picture<Lattice>): number {
  const { space, settings } = picture;
  const colouring = { ...picture.colouring, rank: undefined };
  const tops = space.shape.map((length) => length - 1);
  const [lastX = 0, lastY = 0, lastZ = 0] = tops;
  // The scale holds for every angle, so that the cube does not breathe as it turns.
  const across = Math.max(1, Math.hypot(lastX, lastY));
  const tall = Math.max(1, lastZ * Math.cos(TILT) + across * Math.sin(TILT));
  const cell = Math.min((box.width - 84) / across, (box.height - 76) / tall, 110);
  const middle = { x: box.x + box.width / 2, y: box.y + 24 + (tall * cell) / 2 };
  const [sine, cosine] = [Math.sin((settings.turn * Math.PI) / 180), Math.cos((settings.turn * Math.PI) / 180)];
  const project: Project = ([x = 0, y = 0, z = 0]) => {
    const [right, away] = [
      (x - lastX / 2) * cosine + (y - lastY / 2) * sine,
      (y - lastY / 2) * cosine - (x - lastX / 2) * sine,
    ];
    const up = (z - lastZ / 2) * Math.cos(TILT) + away * Math.sin(TILT);
    return { ...shifted(middle, right * cell, -up * cell), depth: away / across };
  };

  drawFrame(sketch, picture, project, tops, middle);
  const slice = settings.slice === undefined ? undefined : Math.min(settings.slice, lastZ);
  if (slice !== undefined) {
    const corners = [
      [0, 0],
      [lastX, 0],
      [lastX, lastY],
      [0, lastY],
    ].map((corner) => project([...corner, slice]));
    sketch.polygon(corners, { fill: "accentTint", stroke: "accent", opacity: 0.6 });
  }
  const size = Math.min(cell * (colouring.values ? 0.5 : 0.56), 40);
  const drawsAll = space.count <= (colouring.values ? ALL_NUMBERS : ALL_MARKS);
  const points: CubePoint[] = [];
  for (let index = 0; index < space.count; index++) {
    const position = space.positionAt(index);
    const cutAway = slice !== undefined && position[2] !== slice;
    const wanted = stands(colouring, index) || (!cutAway && (drawsAll || slice !== undefined));
    if (wanted) points.push({ index, position, at: project(position), cutAway });
  }
  points.sort((a, b) => Number(b.cutAway) - Number(a.cutAway) || b.at.depth - a.at.depth);
  for (const point of points) {
    drawPoint(sketch, colouring, point, size, slice === undefined && space.count > ALL_RINGS);
    const { at, position, cutAway } = point;
    if (!cutAway) sketch.targets.push({ x: at.x, y: at.y, radius: clamp(cell * 0.4, 8, 22), position });
  }
  const place = (position: Position): Point | undefined => {
    if (position.length === 0) return towards(project([0, 0, 0]), middle, -44);
    return space.indexOf(position) >= 0 ? project(position) : undefined;
  };
  drawNotes(sketch, picture, { place, cell: size });
  drawBeyond(sketch, picture, { place, cell: size });
  sketch.turns = true;
  return tall * cell + 76;
}

/** Whether a position is one of those that the figure is about. */
function stands(colouring: Colouring, index: number): boolean {
  return colouring.values
    ? valueAt(colouring, index) === (colouring.highlight ?? 0)
    : outcomeAt(colouring, index) === KERNEL;
}

/** Nearer discs are larger, and nearer rings darker. */
function drawPoint(
  sketch: Sketch,
  colouring: Colouring,
  { index, at, cutAway }: CubePoint,
  size: number,
  crowded: boolean,
): void {
  const fill = colouring.highlight ? "accent" : "kernel";
  const radius = Math.max(2, discRadius(size) * (1 - 0.4 * at.depth));
  const outcome = colouring.values || colouring.differs?.[index] ? undefined : outcomeAt(colouring, index);
  if (cutAway) sketch.circle(at, radius, { fill, opacity: 0.2 });
  else if (outcome === KERNEL) sketch.circle(at, radius, { fill, stroke: "paper", weight: Math.min(1.2, radius / 5) });
  else if (outcome === WON && crowded)
    sketch.circle(at, 1.3, { stroke: "won", weight: 0.7, opacity: 0.45 - 0.5 * at.depth });
  else mark(sketch, colouring, index, at, size, true);
}

/** The twelve edges. Of each four parallel ones, the outermost carries the axis. */
function drawFrame(sketch: Sketch, { axisName }: Picture, project: Project, tops: number[], middle: Point): void {
  for (const axis of [0, 1, 2]) {
    const edges = [0, 1, 2, 3].map((corner) => (along: number) => {
      const position = [0, 0, 0];
      for (const step of [1, 2]) position[(axis + step) % 3] = corner & step ? (tops[(axis + step) % 3] ?? 0) : 0;
      position[axis] = along;
      return project(position);
    });
    const top = tops[axis] ?? 0;
    for (const edge of edges) sketch.line([edge(0), edge(top)], { stroke: "line" });
    const outward = (edge: (along: number) => Point) => (axis === 2 ? -edge(top / 2).x : edge(top / 2).y);
    const edge = edges.reduce((best, edge) => (outward(edge) > outward(best) ? edge : best));
    const [start, end, half] = [edge(0), edge(top), edge(top / 2)];
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const side = Math.sign((end.y - start.y) * (half.x - middle.x) - (end.x - start.x) * (half.y - middle.y)) || 1;
    const [right, down] = length ? [(side * (end.y - start.y)) / length, (side * (start.x - end.x)) / length] : [0, 1];
    sketch.line([start, end], { stroke: "muted" });
    for (const tick of ticks(0, top + 1, Math.max(length, 1) / Math.max(top, 1), 20)) {
      sketch.text(shifted(edge(tick), 19 * right, 19 * down), tick, { size: LABEL });
    }
    sketch.text(shifted(half, (axis === 2 ? 36 : 52) * right, 40 * down), axisName(axis), { upright: axis === 2 });
  }
}
