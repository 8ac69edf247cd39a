// Keeps shapes near their window. A ray on a zoomed grid can be a million pixels long: its dashes would cost
// by the table, and TeX cannot even hold the number.

import type { Box, Point, Shape } from "./scene";

/** More than any mark or stroke reaches beyond its points. */
const MARGIN = 60;

/** The part of a segment inside the box (Liang and Barsky, 1984). */
function trimmed(from: Point, to: Point, box: Box): Point[] {
  let [enter, leave] = [0, 1];
  for (const [axis, length] of [
    ["x", box.width],
    ["y", box.height],
  ] as const) {
    const [low, high] = [box[axis] - from[axis], box[axis] + length - from[axis]];
    const run = to[axis] - from[axis];
    if (run === 0 && (low > 0 || high < 0)) return [];
    if (run !== 0)
      [enter, leave] = [
        Math.max(enter, Math.min(low / run, high / run)),
        Math.min(leave, Math.max(low / run, high / run)),
      ];
  }
  const at = (share: number) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  return enter <= leave ? [at(enter), at(leave)] : [];
}

export function near(shapes: Shape[], { x, y, width, height }: Box): Shape[] {
  const box = { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  const inside = (point: Point) => trimmed(point, point, box).length > 0;
  return shapes.flatMap((shape): Shape[] => {
    if (shape.kind === "circle" || shape.kind === "text" || shape.kind === "rect") return inside(shape) ? [shape] : [];
    if (shape.kind === "curve") {
      const beyond = (axis: "x" | "y", length: number) =>
        [-1, 1].some((side) =>
          shape.points.every((point) => side * (point[axis] - box[axis] - length / 2) > length / 2),
        );
      return beyond("x", box.width) || beyond("y", box.height) ? [] : [shape];
    }
    if (shape.kind !== "path" || shape.points.every(inside)) return [shape];
    const [from, to, ...more] = shape.points;
    const points =
      from && to && more.length === 0 ? trimmed(from, to, box) : shape.points.some(inside) ? shape.points : [];
    return points.length > 0 ? [{ ...shape, points }] : [];
  });
}
