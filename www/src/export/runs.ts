import type { Colour, Raster } from "../scene/scene";

/** Blocks of one colour that follow each other in a row. */
export interface Run {
  column: number;
  row: number;
  length: number;
}

/** A raster as rectangles, for formats that are drawn with vectors. */
export function runsOf({ columns, rows, bytes, colours }: Raster): Map<Colour, Run[]> {
  const runs = new Map<Colour, Run[]>();
  const colourAt = (column: number, row: number) => colours[bytes[row * columns + column] ?? 0] ?? null;
  for (let row = 0; row < rows; row++) {
    for (let column = 0, length = 1; column < columns; column += length, length = 1) {
      const colour = colourAt(column, row);
      while (column + length < columns && colourAt(column + length, row) === colour) length++;
      if (colour === null) continue;
      if (!runs.has(colour)) runs.set(colour, []);
      runs.get(colour)?.push({ column, row, length });
    }
  }
  return runs;
}

export const rounded = (value: number, digits = 2): number => Number(value.toFixed(digits));
