// One heap's Grundy values against its size. A million of them are a cloud shaded by how many fall together.

import { centreOf, visibleCells, windowOn } from "../scene/field";
import { type Box, clamp, type Field, type Point, type Position } from "../scene/scene";
import { type Sketch, textWidth } from "../scene/sketch";
import { LABEL, labelColumns, ticks } from "./axes";
import { differsMark, refutedMark } from "./marks";
import { drawNotes, sparing } from "./notes";
import type { Colouring, Picture } from "./picture";
import type { Lattice } from "./space";

/** Up to this many values are drawn one by one. */
const DOTS = 3000;
const BLOCK_PIXELS = 1.5;

/** A block that holds one of these shows it, whatever else it holds. The last weighs most. */
const SPECIAL = [null, "ink", "kernel", "accent"] as const;
/** From a block with one heap to the fullest. They start where the scale can be seen on the paper. */
const SHADES = Array.from({ length: 16 }, (_, shade) => 0.3 + (0.7 * shade) / 15);

function specialOf({ highlight, differs, refuted }: Colouring, heap: number, value: number): 0 | 1 | 2 | 3 {
  return value === highlight ? 3 : value === 0 ? 2 : differs?.[heap] || refuted?.[heap] ? 1 : 0;
}

function drawCloud(sketch: Sketch, field: Field, colouring: Colouring, levels: number): void {
  const { left, right } = visibleCells(field);
  const { values = [] } = colouring;
  const columns = Math.ceil(field.width / BLOCK_PIXELS);
  // Few levels get lines with air between them; many share their rows.
  const spacing = 2 * Math.floor(field.height / levels / 8) + 1;
  const rows = Math.min(levels * spacing, Math.ceil(field.height / BLOCK_PIXELS));
  const [bytes, counts] = [new Uint8Array(columns * rows), new Uint32Array(columns * rows)];
  const [across, up] = [columns / (right - left), rows / levels];
  for (let heap = left; heap < right; heap++) {
    const value = values[heap] ?? 0;
    const block = (rows - 1 - Math.floor((value + 0.5) * up)) * columns + Math.floor((heap - left) * across);
    counts[block] = (counts[block] ?? 0) + 1;
    bytes[block] = Math.max(bytes[block] ?? 0, specialOf(colouring, heap, value));
  }
  const fullest = Math.log(counts.reduce((most, count) => Math.max(most, count), 2));
  counts.forEach((count, block) => {
    if (count > 0) bytes[block] ||= SPECIAL.length + Math.round((Math.log(count) / fullest) * (SHADES.length - 1));
  });
  const { x, y, width, height } = field;
  sketch.raster({ x, y, width, height, columns, rows, bytes, colours: [...SPECIAL, ...SHADES] });
}

export function drawScatter(sketch: Sketch, box: Box, picture: Picture<Lattice>): number {
  const { space, colouring, settings, text } = picture;
  const { values, largest = 1, differs } = colouring;
  const levels = largest + 1;
  const margin = 30 + textWidth(`${largest}`, LABEL);
  const frame = {
    x: box.x + margin,
    y: box.y + 8,
    width: box.width - margin - Math.max(28, 4 + textWidth(`${space.count}`, LABEL) * 0.6),
    height: Math.min(box.height - 50, box.width * 0.8, 80 + levels * 40),
  };
  const field = windowOn({ columns: space.count, rows: 1, axes: [0], base: [0] }, frame, space.count, settings.zoom);
  const heightOf = (value: number) => frame.y + frame.height * (1 - (value + 0.5) / levels);
  const place = ([heap = -1, ...more]: Position): Point | undefined => {
    const value = more.length === 0 ? values?.[heap] : undefined;
    return value === undefined ? undefined : { x: centreOf(field, heap, 0).x, y: heightOf(value) };
  };

  for (const value of values ? ticks(0, levels, frame.height / levels, 30) : []) {
    const y = heightOf(value);
    sketch.line(
      [
        { x: frame.x, y },
        { x: frame.x + frame.width, y },
      ],
      { stroke: "blank" },
    );
    sketch.text({ x: frame.x - 7, y }, value, { size: LABEL, align: "right" });
  }
  sketch.rect(frame, 0, { stroke: "line" });
  const { left, right } = visibleCells(field);
  const radius = clamp(Math.min(field.cell * 0.4, (0.4 * frame.height) / levels), 1.4, 5);
  sketch.clipped(frame, () => {
    if (values && right - left > DOTS) drawCloud(sketch, field, colouring, levels);
    for (let heap = left; values && heap < right && right - left <= DOTS; heap++) {
      const [at, special] = [place([heap]) as Point, specialOf(colouring, heap, values[heap] ?? 0)];
      sketch.circle(at, special > 1 ? radius * 1.4 : radius, { fill: SPECIAL[special] ?? "muted" });
      if (differs?.[heap]) differsMark(sketch, at, radius * 5);
      if (colouring.refuted?.[heap]) refutedMark(sketch, at, radius * 5);
    }
    drawNotes(sketch, sparing(picture), { place, cell: 16 });
  });
  labelColumns(sketch, field);
  sketch.text({ x: frame.x + frame.width / 2, y: frame.y + frame.height + 32 }, picture.unit);
  sketch.text({ x: box.x + 9, y: frame.y + frame.height / 2 }, text.listing.grundy, { upright: true });
  sketch.fields.push(field);
  return frame.height + 50;
}
