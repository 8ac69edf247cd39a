// The look of a game that has only its Rust folder: named and drawn from the solver's portraits.

import type { Position } from "../../scene/scene";
import { cellsOf, drawPosition, legendOfPosition, miniatureOf, nameOfGesture } from "../../views/position";
import type { Axes, Portrait, Spot } from "../../wire/facts";
import type { Basics } from "../context";
import type { Look } from "../look";
import { canSetUp, setUpTopic } from "./set-up";

const tuple = (items: (number | string)[]): string => (items.length === 1 ? `${items[0]}` : `(${items.join(", ")})`);

/** Sizes are set with a proper sign, and a list of edges is too long to be a name. */
function nameOf({ text, picture }: Portrait, say: Basics["say"]): string {
  if (picture.kind === "slabs") return picture.slabs.map(({ columns, rows }) => `${columns}×${rows}`).join(", ");
  if (picture.kind !== "edges") return text;
  const count = picture.edges.filter(({ standing }) => standing).length;
  return count === 0 || text.includes(" ") ? say("edgeCount", { count }) : text.replaceAll(",", ", ");
}

/** Positions that are lists of numbers are written as such, and have a table. */
function onAxes({ setup: { picture }, text, say }: Basics, { names }: Axes): Partial<Look> {
  // A number that is drawn as no row of its own, such as a limit, is named by its axis.
  const rows = picture.kind === "rows" && picture.rows.length < names.length ? picture.rows.length : Infinity;
  const position = (numbers: Position) =>
    tuple(numbers.map((number, axis) => (axis >= rows && names[axis] ? `${say(names[axis])}\u00a0${number}` : number)));
  return {
    position,
    move: ({ to }, leadingTo) => leadingTo(position(to)),
    nodes: undefined,
    nodeTitle: (numbers) => numbers.join(),
    walkOrder: text.step.order[names.length === 1 ? "heap" : "heaps"],
    beside: true,
  };
}

export async function plainLook(basics: Basics): Promise<Look> {
  const { setup, rules, current, game, text, say, ask } = basics;
  const { picture, axes } = setup;
  const bare = { views: [], position: String, walkOrder: text.step.order.board };
  if (picture.kind === "own") return bare;

  const portraits = new Map<string, Portrait>();
  const portraitAt = (position: Position) => portraits.get(position.join());
  const learn = async (positions: Position[]) => {
    if (axes && !("side" in setup.spec)) return;
    const answers = await ask(rules, { kind: "portraits", positions });
    for (const [index, portrait] of answers.entries()) portraits.set(`${positions[index]}`, portrait);
  };
  await learn(setup.line);
  const sideName = (position: Position, toMove: boolean) => {
    const side = portraitAt(position)?.side;
    return side ? say((side === "left") === toMove ? "left" : "right") : undefined;
  };
  const worded = (gesture: Spot[]) =>
    say("gesture", {
      ...rules,
      places: cellsOf(gesture)
        .map(({ column }) => column + 1)
        .sort((a, b) => a - b),
    });
  const miniature = miniatureOf(picture, portraitAt);
  const written = portraitAt(current)?.text;
  return {
    ...bare,
    learn,
    position: (position) => {
      const portrait = portraitAt(position);
      return `(${(portrait && nameOf(portrait, say)) || text.verdict.emptyBoard})`;
    },
    mover: (position) => sideName(position, true),
    lastMover: (position) => sideName(position, false),
    move: ({ text, gesture }) => (gesture && (worded(gesture) || nameOfGesture(gesture))) || text,
    strategy:
      setup.hasStrategy && say("strategy")
        ? { name: say("strategy"), followed: say("strategy.followed"), failed: say("strategy.failed") }
        : undefined,
    views: ["board"],
    pieces: (_, { pieces, solved }) => ({
      panels: [{ draw: drawPosition(pieces) }],
      legend: legendOfPosition(pieces, solved),
    }),
    nodes: miniature && { ...miniature, sizeName: say("size").split("\n") },
    written,
    noMisere: game.normalOnly,
    editableBoard: canSetUp(basics),
    topic: () => setUpTopic(basics),
    ...(axes && onAxes(basics, axes)),
  };
}
