// A game's positions in Step: Berge's walk through the kernel, or the walk that finds the Grundy values.

import { type Position, samePosition } from "../../scene/scene";
import { inView } from "../../views";
import type { Legend } from "../../views/legend";
import { BLANK, type Colouring, DRAWN, KERNEL, type Notes, WON } from "../../views/picture";
import { BEYOND, Lattice } from "../../views/space";
import type { GrundyReplay, Inspection, KernelReplay, Walk } from "../../wire/facts";
import { type Context, showsGrundy } from "../context";
import { listPositions } from "../listing";
import type { ModeContext } from "../look";
import type { Content } from "../screen";
import type { Replay } from "../subject";
import { inspect } from "./inspect";
import { piecesOf } from "./pieces";
import { largestOf, legendOf, loadFigure, movesOf, piecesBeside, showsPiecesToo, specBeside, withBoard } from "./space";

/** A walk with more steps than this plays them faster. */
const LONG_WALK = 60;
const STEP_MILLISECONDS = { short: 1300, long: 500 };
/** The card lists so many positions of the walk before the current one, and after it. */
const [LISTED_BEFORE, LISTED_AFTER] = [2, 4];

interface Still {
  colouring: Colouring;
  notes: Notes;
  legend: Legend;
  caption: string;
}

/** A walk skips the cells of a table that are no positions. */
const nodeCount = ({ upto, order }: Walk): number => (upto ? Lattice.upTo(upto).count : order.length);

/** What the walk never marks. It gets a last step of its own. */
function drawsOf(replay: KernelReplay | GrundyReplay): number[] {
  if (!("steps" in replay)) return [];
  const marked = new Set(replay.steps.flatMap(({ node, won }) => [node, ...won]));
  return replay.walk.order.filter((node) => !marked.has(node));
}

export async function replay(context: ModeContext): Promise<Replay> {
  const { setup, rules, ask } = context;
  const figure = setup.axes ? { ...rules, upto: specBeside(context).upto ?? "" } : setup.spec;
  const facts = await ask(figure, { kind: showsGrundy(context) ? "grundyReplay" : "kernelReplay" });
  const nodes = "steps" in facts ? facts.steps.map(({ node }) => node) : facts.walk.order;
  // After the walk, one more step turns to the position that was asked about.
  const last = nodes.length + Number(drawsOf(facts).length > 0) + 1;
  return {
    last,
    milliseconds: STEP_MILLISECONDS[last > LONG_WALK ? "long" : "short"],
    at: (step) => stepAt(context, facts, nodes[step - 1], step === last),
  };
}

/** `node` is the one that the step is about. */
async function stepAt(
  context: ModeContext,
  facts: KernelReplay | GrundyReplay,
  node: number | undefined,
  isLast: boolean,
): Promise<Content> {
  const { setup, look, text, words } = context;
  const { order, upto, open } = facts.walk;
  const spec = upto ? { ...setup.spec, upto: upto.join(",") } : setup.spec;
  const { space } = await loadFigure(context, { spec });
  const positionOf = (node: number) => (node < space.count ? space.positionAt(node) : BEYOND);
  // A long strip, or a single slice, follows the walk.
  const anchor = upto && !isLast ? positionOf(node !== undefined && node < space.count ? node : 0) : context.current;
  const { view, views, picture } = await loadFigure(context, { spec, anchor });
  const walked = "steps" in facts ? kernelStill(context, facts, positionOf) : grundyStill(context, facts, positionOf);
  const asked = isLast && (await inspect(context, context.current));
  const still = asked ? verdictStill(context, walked, asked) : walked;
  const { current } = still.notes;
  const shown = showsPiecesToo(context) && (await inspect(context, current ?? context.current));
  const pieces =
    shown &&
    (await piecesOf(context, shown, { solved: !!current, since: isLast ? 0 : undefined, start: setup.picture }));

  const remarks = [
    spec.upto !== specBeside(context).upto && text.step.corner(words.position(upto ?? [])),
    open && (upto ? "steps" in facts && text.step.offFigure : text.step.open),
  ];
  const place = node === undefined ? -1 : order.indexOf(node);
  const nearby = upto ? order.slice(Math.max(0, place - LISTED_BEFORE), place + LISTED_AFTER + 1).map(positionOf) : [];
  const { title, summary } = "steps" in facts ? text.step[setup.hasDraws ? "backwards" : "berge"] : text.step.mex;
  const drawn = picture(still.colouring, still.notes);
  const draw = inView(view, pieces ? drawn : { ...drawn, token: undefined });
  const stage = pieces ? piecesBeside(context, pieces, draw, view) : { panels: [{ draw }], legend: [] };
  return {
    view: pieces ? "board" : view,
    views: withBoard(context, views),
    stage: { ...stage, legend: [...stage.legend, ...legendOf(context, still.colouring), ...still.legend] },
    caption: still.caption,
    cards: [
      asked && { kind: "verdict", inspection: asked, solved: true },
      {
        kind: "walk",
        title,
        paragraphs: [summary, look.walkOrder],
        walk: nearby.map((position) => ({ name: words.position(position), current: samePosition(position, current) })),
        remarks: remarks.filter((remark) => remark !== false),
      },
    ],
    listing: (limit) => listPositions(context, space, [["", still.colouring]], limit),
  };
}

/** The finished walk, with the position that was asked about. */
function verdictStill({ text, words }: Context, walked: Still, asked: Inspection): Still {
  const legend = walked.legend.filter(([swatch]) => swatch === "beyond");
  return {
    colouring: walked.colouring,
    notes: { ...movesOf(asked, true), beyond: walked.notes.beyond },
    legend: asked.winning.length > 0 ? [...legend, ["winning", text.legend.winningMove]] : legend,
    caption: `${text.step.done} ${words.describe(asked, true)}`,
  };
}

function kernelStill(context: Context, { walk, steps }: KernelReplay, positionOf: (node: number) => Position): Still {
  const { setup, settings, text, words } = context;
  const count = nodeCount(walk);
  const outcome = new Uint8Array(count + 1).fill(BLANK);
  let fresh = 0;
  for (const { node, won } of steps.slice(0, settings.step)) {
    outcome[node] = KERNEL;
    fresh = won.filter((from) => outcome[from] === BLANK).length;
    for (const from of won) outcome[from] = WON;
  }
  const draws = settings.step > steps.length ? drawsOf({ walk, steps }) : [];
  for (const node of draws) outcome[node] = DRAWN;
  const rank = new Uint16Array(count);
  for (const [place, node] of walk.order.entries()) rank[node] = place + 1;

  const now = steps[settings.step - 1];
  const at = now && positionOf(now.node);
  const beyond = steps[0]?.node === count ? { lit: settings.step > 0 } : undefined;
  const links = at ? (now?.won ?? []).map((from) => ({ from: at, to: positionOf(from), style: "ray" as const })) : [];
  // The extra move of misère play stays in view, since it is no move of the game as people play it.
  const extra = beyond && !walk.open && settings.step !== 1 ? (steps[0]?.won ?? []) : [];
  const extraLinks = extra.map((from) => ({ from: positionOf(from), to: BEYOND, style: "move" as const }));
  const legend: Legend = [["ray", text.legend.ray]];
  if (beyond) legend.push(["beyond", walk.open ? text.legend.outside : text.legend.afterEnd]);

  // On a strip the walk runs from left to right, and a second set of numbers would only confuse.
  const numbered = walk.upto?.length !== 1;
  let caption = text.step.kernelStart;
  if (!setup.hasDraws) caption += ` ${numbered ? text.step.fromTheEnd : text.step.leftToRight}`;
  if (now?.node === count) caption = (walk.open ? text.step.outside : text.step.afterEnd)(now.won.length);
  else if (now && at) caption = text.step.joins(words.position(at), now.won.length, fresh);
  if (draws.length > 0) caption = text.step.draws(draws.length);
  const notes = { current: at?.length ? at : undefined, links: [...extraLinks, ...links], beyond };
  return { colouring: { outcome, rank: numbered && !setup.hasDraws ? rank : undefined }, notes, legend, caption };
}

const splitInto = (left: Position) => ({ to: left, cut: { heap: 0, left } });

function grundyStill(context: Context, replay: GrundyReplay, positionOf: (node: number) => Position): Still {
  const { settings, text, words } = context;
  const { walk, successors } = replay;
  const values = new Int32Array(nodeCount(walk)).fill(-1);
  const outcome = new Uint8Array(nodeCount(walk)).fill(BLANK);
  for (const node of walk.order.slice(0, settings.step)) {
    values[node] = replay.values[node] ?? -1;
    outcome[node] = values[node] === 0 ? KERNEL : WON;
  }
  const colouring = { outcome, values, largest: largestOf(replay.values) };
  const legend: Legend = [["lit", text.legend.successor]];
  const node = walk.order[settings.step - 1];
  if (node === undefined) return { colouring, notes: {}, legend, caption: text.step.grundyStart };

  const moves = successors[node] ?? [];
  const seen = [...new Set(moves.map(({ value }) => value))].sort((a, b) => a - b);
  const current = positionOf(node);
  const splits = moves.filter(({ nodes }) => nodes.length > 1);
  const notes: Notes = {
    current,
    rings: [...new Set(moves.flatMap(({ nodes }) => nodes))].map((to) => ({ at: positionOf(to), style: "lit" })),
    moves: current.length === 1 ? splits.map(({ nodes }) => splitInto(nodes.flatMap(positionOf))) : [],
  };
  if (walk.open && current.length === 1) legend.push(["split", text.legend.split]);
  // One split is worked as an example: the most even, which is the last.
  const example = splits.slice(-1).map(({ nodes, value }) => {
    const parts = nodes.map((part) => words.position(positionOf(part)));
    return text.step.splitGives(parts.join(" + "), nodes.map((part) => values[part]).join(" ⊕ "), value);
  });
  const gap = text.step.gap(words.position(current), words.numbers(seen), values[node] ?? 0);
  return { colouring, notes, legend, caption: [...example, gap].join(" ") };
}
