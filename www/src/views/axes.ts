import { centreOf, visibleCells } from "../scene/field";
import type { Field } from "../scene/scene";
import { type Sketch, textWidth } from "../scene/sketch";

export const LABEL = 12.5;

/** The least of 1, 2, 5, 10, 20, … that is at least `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** The multiples of a round step from `first` to before `end`, at least `gap` apart on the screen. */
export function ticks(first: number, end: number, cell: number, gap: number): number[] {
  const step = roundStep(gap / cell);
  const start = Math.ceil(first / step) * step;
  return Array.from({ length: Math.max(0, Math.ceil((end - start) / step)) }, (_, index) => start + index * step);
}

/** Labels want more air when they no longer name every cell. */
const labelGap = (cell: number, least: number): number => (cell >= least || cell > 12 ? least : least + 24);

export function labelColumns(sketch: Sketch, field: Field, label: (column: number) => string | number = String): void {
  const { left, right } = visibleCells(field);
  for (const column of ticks(
    left,
    right,
    field.cell,
    labelGap(field.cell, textWidth(`${label(right - 1)}`, LABEL) + 4.5),
  )) {
    const { x } = centreOf(field, column, 0);
    const inside = x >= field.x - 1 && x <= field.x + field.width + 1;
    if (inside) sketch.text({ x, y: field.y + field.height + 12 }, label(column), { size: LABEL });
  }
}

export function labelRows(sketch: Sketch, field: Field): void {
  const { bottom, top } = visibleCells(field);
  for (const row of ticks(bottom, top, field.cell, labelGap(field.cell, LABEL + 2))) {
    const { y } = centreOf(field, 0, row);
    const inside = y >= field.y - 1 && y <= field.y + field.height + 1;
    if (inside) sketch.text({ x: field.x - 7, y }, row, { size: LABEL, align: "right" });
  }
}
