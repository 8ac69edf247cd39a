import type { Position } from "../scene/scene";

/** A position to play on. */
export interface Pieces {
  /** The layout is that of the start, so that little jumps during a game. */
  start: Position;
  position: Position;
  previous?: Position;
  pointed?: Position;
  /** `wins` is absent while the answers are hidden. */
  moves: { to: Position; wins?: boolean }[];
  axisName(axis: number): string;
  /** The label of the moves that take so many and split the rest. */
  splitName(taken: number): string;
}
