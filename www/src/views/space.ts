// The positions of a figure, numbered as the solver numbers them.

import type { Layout, Neighbourhood } from "../engine/facts";
import type { Position } from "../scene/scene";
import type { View } from "../state/settings";

export type Board = Extract<Layout, { kind: "board" }>;

/** Where the extra last move of misère play leads, and any other move into a kernel beyond the figure. */
export const BEYOND: Position = [];

export class Lattice {
  readonly count: number;
  readonly strides: number[] = [];

  constructor(readonly shape: number[]) {
    this.count = shape.reduce((stride, length) => {
      this.strides.push(stride);
      return stride * length;
    }, 1);
  }

  static upTo(upto: Position): Lattice {
    return new Lattice(upto.map((top) => top + 1));
  }

  /** -1 for a position outside. */
  indexOf(position: Position): number {
    const inside = position.length === this.shape.length && this.shape.every((n, axis) => (position[axis] ?? n) < n);
    return inside ? this.strides.reduce((index, stride, axis) => index + stride * (position[axis] ?? 0), 0) : -1;
  }

  positionAt(index: number): Position {
    return this.shape.map((length, axis) => Math.floor(index / (this.strides[axis] ?? 1)) % length);
  }

  /** The two longest axes, in their order: a slice shows those, and fixes the others. */
  get plane(): [number, number] {
    const byLength = [...this.shape.keys()].sort((a, b) => (this.shape[b] ?? 0) - (this.shape[a] ?? 0));
    return byLength.slice(0, 2).sort((a, b) => a - b) as [number, number];
  }

  /** The views that can show it legibly, the best first. */
  get views(): View[] {
    const [columns = 1, rows = 1, layers = 1] = this.shape;
    if (this.shape.length === 1) return ["strip", "fold", "scatter"];
    if (this.shape.length === 2) return ["grid"];
    const slices = this.plane.reduce((count, axis) => count / (this.shape[axis] ?? 1), this.count);
    const fits: [View, boolean][] = [
      ["planes", this.shape.length === 3 && layers <= 4 && Math.max(columns, rows) <= 10],
      ["cube", this.shape.length === 3 && Math.max(...this.shape) <= 32],
      ["slices", slices <= 64 && this.count <= 4096],
    ];
    const views = fits.flatMap(([view, fitting]) => (fitting ? [view] : []));
    return views.includes("slices") ? views : [...views, "grid"];
  }
}

export class PositionGraph {
  readonly count: number;
  readonly views: View[] = ["graph"];
  private readonly indices: Map<string, number>;

  constructor(
    readonly board: Board,
    readonly facts: Neighbourhood,
    /** Nodes with fewer free cells than this are left out. */
    readonly leastSize = 0,
  ) {
    this.count = facts.nodes.length;
    this.indices = new Map(facts.nodes.map(({ position }, index) => [position.join(""), index]));
  }

  indexOf(position: Position): number {
    return this.indices.get(position.join("")) ?? -1;
  }

  positionAt(index: number): Position {
    return this.facts.nodes[index]?.position ?? BEYOND;
  }
}

export type Space = Lattice | PositionGraph;
