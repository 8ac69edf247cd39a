// The position space of a spec, as all modes draw it.

import type { Position } from "../../scene/scene";
import type { Stage } from "../../views";
import type { Legend } from "../../views/legend";
import type { View } from "../../views/names";
import { CODES, type Colouring, DRAWN, type Draw, type Notes, type Picture } from "../../views/picture";
import { tokenOf } from "../../views/position";
import { Lattice, PositionGraph, type Space } from "../../views/space";
import type { Inspection, Move, Spec } from "../../wire/facts";
import { type Context, showsGrundy } from "../context";
import type { Look, ModeContext } from "../look";
import { foldWidthOf, loadPeriod } from "./period";

/** Arcs are fetched for a stretch of a strip that is wider than any window, and moves on in steps. */
const ARC_STRETCH = 50;
const LONGEST_STRIP = 128;
/** Nobody can pan a strip on paper. */
const LONGEST_PRINTED_STRIP = 32;
const LONGEST_FOLD = 2000;
/** The width of the pieces, against that of the space of positions beside them. */
const PIECES_SHARE = 0.6;

export interface Figure {
  space: Space;
  view: View;
  views: View[];
  picture(colouring: Colouring, notes: Notes): Picture;
}

interface Options {
  /** Canonical, like the context's, which is the default. */
  spec?: Spec;
  anchor?: Position;
  /** Leaves out the replies to the anchor's moves: which moves have one would tell the winning ones. */
  withoutReplies?: boolean;
}

/** More pieces than this in one heap, or more heaps, are not drawn. */
const [MOST_PIECES, MOST_HEAPS] = [100, 12];

/** A plot has nothing to show but values, and outside Explore it would show them where they are to be found. */
const plots = ({ settings, setup }: Pick<Context, "settings" | "setup">): boolean =>
  settings.mode === "explore" && setup.hasGrundy;

export const fewPieces = ({ line: [start = []] }: Context["setup"]): boolean =>
  start.length <= MOST_HEAPS && start.every((heap) => heap <= MOST_PIECES);

/** The views of a game with axes: those of its table, and its pieces. */
export function tableViews(
  context: Pick<ModeContext, "settings" | "setup" | "look">,
  lattice = Lattice.upTo(numbersOf(context.setup.spec.upto)),
): View[] {
  const views = lattice.views.filter((view) => view !== "scatter" || plots(context));
  return context.look.pieces && fewPieces(context.setup) ? ["board", ...views] : views;
}

/** Whether a game that would open as a table is asked for as its pieces. */
export const prefersPieces = ({ settings, setup }: Pick<Context, "settings" | "setup">): boolean =>
  !!setup.axes && settings.view === "board" && fewPieces(setup);

/** Whether a mode that works in the space of positions shows the pieces beside it. */
export const showsPiecesToo = (context: Pick<ModeContext, "settings" | "setup" | "look">): boolean =>
  context.setup.axes ? prefersPieces(context) : context.settings.view === "board" && !!context.look.pieces;

/** The views of a mode that works in the space of positions. */
export const withBoard = ({ setup, look }: Pick<ModeContext, "setup" | "look">, views: View[]): View[] =>
  !setup.axes && look.views.includes("board") ? ["board", ...views] : views;

/** The keys of the table that goes with the pieces. Heaps that split are solved one by one, so one axis serves all. */
export function specBeside(context: Pick<Context, "settings" | "setup">): Spec {
  const { spec, axes } = context.setup;
  const upto = numbersOf(spec.upto);
  if (!axes?.splits || axes.irregular || !prefersPieces(context)) return spec;
  const top = String(Math.max(...upto));
  return upto.length === 1 ? spec : { ...spec, at: top, upto: top, moves: "" };
}

export const latticeBeside = (context: Pick<Context, "settings" | "setup">): Lattice =>
  Lattice.upTo(numbersOf(specBeside(context).upto));

/** The pieces and the space of positions in one figure. Where the table is the game's own board, it serves as both. */
export function piecesBeside({ setup }: Pick<Context, "setup">, pieces: Stage, space: Draw, view: View): Stage {
  if (tokenOf(setup.picture)) return { panels: [{ draw: space }], legend: [] };
  const panels = [...pieces.panels.map((panel) => ({ ...panel, share: PIECES_SHARE })), { draw: space }];
  return { panels, legend: pieces.legend, flat: view === "strip" };
}

export const hasSpace = ({ setup, look }: { setup: Context["setup"]; look: Look }): boolean =>
  !!(setup.axes || look.nodes);

export const numbersOf = (list = ""): Position => list.split(",").map(Number);

export async function loadFigure(context: ModeContext, options: Options = {}): Promise<Figure> {
  const { setup, settings, text, words, game, ask } = context;
  const { spec = setup.spec, anchor = context.current } = options;
  const space = await loadSpace(context, spec, options.withoutReplies ? anchor : undefined);
  const fitting = space.views.filter((view) => view !== "scatter" || (showsGrundy(context) && plots(context)));
  const view = fitting.find((view) => view === settings.view) ?? bestOf(fitting, space, context);
  const solved = settings.mode === "explore" && settings.answers === "shown";
  // The width of a period would give hidden answers away, and so would the game's lines.
  const foldWidth =
    settings.fold ?? foldWidthOf(view === "fold" && solved ? await loadPeriod(context, space) : undefined);

  let arcs: Picture["arcs"] = [];
  if (view === "strip" && !(setup.axes?.splits && context.activity.printed)) {
    const middle = Math.round(Math.min(settings.zoom?.x ?? anchor[0] ?? 0, space.count) / ARC_STRETCH) * ARC_STRETCH;
    const [first, last] = [Math.max(0, middle - 3 * ARC_STRETCH), Math.min(space.count - 1, middle + 3 * ARC_STRETCH)];
    arcs = await ask(context.rules, { kind: "arcs", first, last });
  }
  const brief = settings.present || settings.mode !== "explore";
  const common = {
    space,
    anchor,
    brief,
    settings,
    slopes: settings.lines && solved ? game.slopes : [],
    arcs,
    foldWidth,
    splits: !!setup.axes?.splits && !context.activity.printed,
    token: tokenOf(setup.picture),
    unit: setup.axes?.irregular ? words.axis(0) : text.figure.matches,
    axisName: words.axis,
    text,
  };
  const views = space instanceof Lattice ? tableViews(context, space) : space.views;
  return { space, view, views, picture: (colouring, notes) => ({ ...common, colouring, notes }) };
}

function bestOf(views: View[], { count }: Space, context: Context): View {
  if (views.includes("strip") && count > (context.activity.printed ? LONGEST_PRINTED_STRIP : LONGEST_STRIP))
    return count > LONGEST_FOLD && views.includes("scatter") ? "scatter" : "fold";
  // Numbers hide each other in a cube.
  const plain = context.settings.mode === "explore" && !showsGrundy(context);
  return views.find((view) => plain || view !== "cube") ?? "grid";
}

async function loadSpace(
  { setup, rules, look, ask }: Pick<ModeContext, "setup" | "rules" | "look" | "ask">,
  spec: Spec,
  cutBelow?: Position,
): Promise<Space> {
  if (!look.nodes) {
    const normal = { ...rules, rule: "normal", upto: spec.upto ?? "" };
    const table = setup.axes?.hasHoles ? await ask(normal, { kind: "table", contents: "kernel" }) : undefined;
    return Lattice.upTo(numbersOf(spec.upto), table?.outcome);
  }
  const graph = await ask(spec, { kind: "neighbourhood" });
  await look.learn?.(graph.nodes.map(({ position }) => position));
  return new PositionGraph(look.nodes, graph, cutBelow);
}

const largestValues = new WeakMap<object, number>();

export function largestOf(values: ArrayLike<number>): number {
  let largest = largestValues.get(values);
  if (largest === undefined) {
    largest = 0;
    for (let index = 0; index < values.length; index++) largest = Math.max(largest, values[index] ?? 0);
    largestValues.set(values, largest);
  }
  return largest;
}

/** The solver's colouring of a figure, under the context's rule or another. */
export async function solve(
  context: Pick<Context, "rules" | "settings" | "ask">,
  space: Space,
  grundy: boolean,
  rules = context.rules,
): Promise<Colouring> {
  if (space instanceof PositionGraph) {
    const outcome = space.facts.nodes.map(({ outcome }) => CODES[outcome]);
    const values = space.facts.nodes.map(({ grundy }) => grundy ?? -1);
    return grundy ? { outcome, values, largest: largestOf(values), highlight: context.settings.value } : { outcome };
  }
  const upto = space.shape.map((length) => length - 1).join(",");
  const table = await context.ask({ ...rules, upto }, { kind: "table", contents: grundy ? "grundy" : "kernel" });
  if (!table.grundy) return { outcome: table.outcome };
  return {
    outcome: table.outcome,
    values: table.grundy,
    largest: largestOf(table.grundy),
    highlight: context.settings.value,
  };
}

export function legendOf(
  { setup, text, words }: Pick<Context, "setup" | "text" | "words">,
  colouring: Colouring,
): Legend {
  const { outcome, values, largest = 0, highlight } = colouring;
  if (values && highlight !== undefined) return [[highlight ? "highlight" : "kernel", text.legend.value(highlight)]];
  if (values)
    return [
      ["kernel", text.legend.valueZero],
      ["scale", text.legend.scale(largest)],
    ];
  if (!outcome) return [["blank", text.legend.hidden]];
  const draws: Legend = setup.hasDraws && Array.from(outcome).includes(DRAWN) ? [["drawn", words.legend("D")]] : [];
  return [["kernel", words.legend("P")], ["won", words.legend("N")], ...draws];
}

/** A position with its moves, and if `solved` with arrows on the winning ones. */
export function movesOf({ position, moves, rays, winning }: Inspection, solved: boolean): Notes {
  const links = solved ? winning.map(({ to, cut }) => ({ from: position, to, cut, style: "winning" as const })) : [];
  return { current: position, moves, rays, links };
}

/** Adds the moves that were played from `start`. */
export function withPath(notes: Notes, start: Position, played: Move[]): Notes {
  const from = (index: number) => played[index - 1]?.to ?? start;
  const path = played.map(({ to, cut }, index) => ({ from: from(index), to, cut, style: "path" as const }));
  return { ...notes, links: [...path, ...(notes.links ?? [])] };
}
