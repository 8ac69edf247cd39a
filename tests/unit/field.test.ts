import { expect, test } from "vitest";
import { centreOf, moved, positionAt, windowOn } from "../../www/src/scene/field";
import { Sketch } from "../../www/src/scene/sketch";
import { readSettings } from "../../www/src/state/settings";
import { drawFar } from "../../www/src/views/far";
import { Lattice } from "../../www/src/views/space";

const SIDE = 3001;
const grid = { columns: SIDE, rows: SIDE, axes: [0, 1], base: [0, 0] };
const box = { x: 30, y: 10, width: 500, height: 500 };

test("zooming keeps the cell under the pointer", () => {
  const [before, pointer] = [windowOn(grid, box, SIDE, { x: 900, y: 700, span: 50 }), { x: 135, y: 405 }];
  const after = windowOn(grid, box, SIDE, readSettings({ zoom: moved(before, pointer, pointer, 2) }).zoom);
  expect(after.cell).toBe(2 * before.cell);
  expect(positionAt(after, pointer)).toEqual(positionAt(before, pointer));
});

test.each([undefined, { x: 2000, y: 1000, span: 2100 }])("from afar, no single kernel point is lost", (zoom) => {
  const points = [
    [1001, 1],
    [1777, 1333],
    [3000, 1999],
  ];
  const outcome = new Uint8Array(SIDE * SIDE).fill(1);
  for (const [x, y] of points) outcome[y * SIDE + x] = 0;
  const [field, sketch] = [windowOn(grid, box, SIDE, zoom), new Sketch()];
  drawFar(sketch, field, new Lattice([SIDE, SIDE]), { outcome });
  const discs = sketch.scene(0, 0).shapes.filter(({ fill }) => fill === "kernel");
  expect(discs).toHaveLength(points.length);
  for (const at of points.map(([x, y]) => centreOf(field, x, y))) {
    expect(Math.min(...discs.map(({ x, y }) => Math.hypot(x - at.x, y - at.y)))).toBeLessThan(2);
  }
});
