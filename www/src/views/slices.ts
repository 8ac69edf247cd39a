// Any number of heaps as small grids: the two longest axes in each, and one grid for each choice of the rest.

import { cellOf, centreOf, positionIn } from "../scene/field";
import type { Box, Field, Point, Position } from "../scene/scene";
import { type Sketch, shifted, textWidth } from "../scene/sketch";
import { labelColumns, labelRows } from "./axes";
import { drawCells } from "./grid";
import { drawBeyond, drawNotes } from "./notes";
import type { Picture } from "./picture";
import { Lattice } from "./space";

const CAPTION = 22;
const FOOT = 28;
const SIDE = 30;
const LEGIBLE_CELL = 15;

export function drawSlices(sketch: Sketch, box: Box, picture: Picture<Lattice>): number {
  const { space, axisName, text } = picture;
  const axes = space.plane;
  const [columns = 1, rows = 1] = axes.map((axis) => space.shape[axis]);
  const slices = new Lattice(space.shape.map((length, axis) => (axes.includes(axis) ? 1 : length)));
  const caption = (base: Position) =>
    `(${base.map((heap, axis) => (axis === axes[0] ? "x" : axis === axes[1] ? "y" : heap)).join(", ")})`;
  const captionWidth = textWidth(caption(slices.positionAt(slices.count - 1)), 12) * 0.8;

  const arrangements = Array.from({ length: slices.count }, (_, index) => {
    const [abreast, lines] = [index + 1, Math.ceil(slices.count / (index + 1))];
    const byWidth = (box.width / abreast - SIDE) / columns;
    const byHeight = ((box.height - 24) / lines - CAPTION - FOOT) / rows;
    // Rather than shrink beyond reading, the figure grows downwards.
    const cell =
      abreast > 1 && box.width / abreast < captionWidth ? 0 : Math.min(byWidth, Math.max(byHeight, LEGIBLE_CELL), 48);
    return { abreast, lines, cell };
  });
  const { abreast, lines, cell } = arrangements.reduce((best, next) =>
    next.cell > best.cell || (next.cell === best.cell && next.lines < best.lines) ? next : best,
  );
  const pitch = { x: Math.max(columns * cell + SIDE, captionWidth), y: rows * cell + CAPTION + FOOT };
  const left = box.x + (box.width - abreast * pitch.x) / 2 + SIDE - 6;

  const fields = Array.from({ length: slices.count }, (_, index): Field => {
    const corner = {
      x: left + (index % abreast) * pitch.x,
      y: box.y + CAPTION + Math.floor(index / abreast) * pitch.y,
    };
    const size = { width: columns * cell, height: rows * cell };
    return { ...corner, ...size, cell, left: 0, bottom: 0, columns, rows, axes, base: slices.positionAt(index) };
  });
  for (const field of fields) {
    sketch.text(shifted(field, field.width / 2, -11), caption(field.base), { size: 12, fill: "ink" });
    drawCells(sketch, field, picture);
    labelColumns(sketch, field);
    labelRows(sketch, field);
    for (let index = 0; index < columns * rows; index++) {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      sketch.targets.push({
        ...centreOf(field, column, row),
        radius: cell * 0.72,
        position: positionIn(field, column, row),
      });
    }
  }
  const fieldOf = (position: Position) =>
    fields[slices.indexOf(position.map((heap, axis) => (axes.includes(axis) ? 0 : heap)))];
  const place = (position: Position): Point | undefined => {
    if (position.length === 0) return { x: left - 14, y: box.y + CAPTION + rows * cell + 16 };
    const field = fieldOf(position);
    const at = field && space.indexOf(position) >= 0 && cellOf(field, position);
    return at ? centreOf(field, ...at) : undefined;
  };
  // Moves into other slices form no lines here, so they are ringed one by one.
  const { links = [], rings = [] } = picture.notes;
  const crosses = ({ from, to, style }: (typeof links)[number]) =>
    style === "ray" && fieldOf(from) !== fieldOf(to) && from.length > 0;
  const notes = {
    ...picture.notes,
    rays: [],
    links: links.filter((link) => !crosses(link)),
    rings: [...rings, ...links.filter(crosses).map(({ to }) => ({ at: to, style: "ray" as const }))],
  };
  drawNotes(sketch, { ...picture, notes }, { place, cell });
  drawBeyond(sketch, picture, { place, cell });
  const legend = text.figure.sliceAxes(axisName(axes[0]), axisName(axes[1]));
  sketch.text({ x: box.x + box.width / 2, y: box.y + lines * pitch.y + 8 }, legend);
  return lines * pitch.y + 20;
}
