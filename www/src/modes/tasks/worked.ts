// Worked solutions, as paragraphs and tables.

import type { Position } from "../../scene/scene";
import type { Explanation, Inspection, NimSum, Working } from "../../wire/facts";
import type { Context } from "../context";
import type { Option, Worked, WorkedTable } from "../key";
import { inspect } from "../positions/inspect";

/** Nobody would write a longer table of heaps or of moves by hand. */
export const LONGEST_TABLE = 120;
/** Up to here, one heap is worked as won or lost, which needs no Grundy values. */
const LARGEST_PLAIN_HEAP = 36;
const LISTED_REPLIES = 16;
/** A list to choose from has at most so many moves, and half of them may be right. */
const OFFERED_MOVES = 12;

/** One column for each power of two, with an arrow below the odd ones. */
function nimSumTable({ say, text }: Context, { labels, values, sum, change }: NimSum): WorkedTable {
  const digits = [...sum.digits];
  const changed = (index: number) => (index === change?.index ? `→ ${change.to.digits} = ${change.to.value}` : "");
  return {
    head: ["", "", ...digits.map((_, place) => `${2 ** (digits.length - 1 - place)}`), ""],
    rows: [
      ...values.map(({ value, digits }, index) => [say(labels[index] ?? ""), `${value} =`, ...digits, changed(index)]),
      [text.nimSum.sum, `${sum.value} =`, ...digits, ""],
      ...(sum.value ? [["", "", ...digits.map((digit) => (digit === "1" ? "↑" : "")), ""]] : []),
    ],
  };
}

/** The game's theorem, worked for one position. */
export const theoremOf = (context: Context, reasons: Explanation[]): Worked[] =>
  reasons.flatMap((reason): Worked[] => {
    if (reason.kind === "nimSum") return [nimSumTable(context, reason)];
    if (reason.kind === "table") {
      const rows = reason.rows.map(([name, entries]) => [context.say(name), ...entries]);
      return [{ head: (rows[0] ?? []).map((_, column) => reason.head[column] ?? ""), rows }];
    }
    return reason.kind === "sentence" || reason.kind === "equation" ? [context.say(reason.phrase)] : [];
  });

export const workingsOf = ({ ask, rules }: Context, positions: Position[]): Promise<Working[]> =>
  ask(rules, { kind: "workings", positions });

export const heapsUpTo = (last: number): Position[] => Array.from({ length: last + 1 }, (_, heap) => [heap]);

export function mexTable({ text, words }: Context, workings: Working[]): WorkedTable {
  const says = text.tasks.columns;
  return {
    head: [says.position, says.reached, says.mex],
    rows: workings.map(({ position, reached, grundy }) => [
      words.position(position),
      `{${words.numbers(reached)}}`,
      `${grundy}`,
    ]),
  };
}

export function kernelTable({ text, words }: Context, workings: Working[]): WorkedTable {
  const says = text.tasks.columns;
  return {
    head: [says.position, says.mover, says.winning],
    rows: workings.map(({ position, outcome, winning }) => [
      words.position(position),
      words.short(outcome),
      winning ? words.move(winning) : "–",
    ]),
  };
}

/** Where no formula gives the answer, a game on heaps is solved from the smallest heap up, or up to its period. */
async function tableOfHeaps(context: Context, { position, moves, basis }: Inspection): Promise<Worked[]> {
  const { setup, rules, text, ask } = context;
  const onHeaps = setup.axes && (position.length === 1 || (setup.hasGrundy && moves[0]?.cut));
  const mayRepeat = setup.hasGrundy && setup.axes?.mayRepeat;
  if (!onHeaps || (basis === "formula" && !mayRepeat)) return [];
  const largest = Math.max(...position);
  const upto = `${Math.min(largest, LONGEST_TABLE)}`;
  const isPlain = position.length === 1 && largest <= LARGEST_PLAIN_HEAP && !setup.axes?.splits;
  const proof = mayRepeat && !isPlain ? (await ask({ ...rules, upto }, { kind: "periodicity" })).proved : null;
  const last = proof?.checkedUpto ?? largest;
  if (last > LONGEST_TABLE) return [];
  const workings = await workingsOf(context, heapsUpTo(last));
  if (!setup.hasGrundy || isPlain) return [text.tasks.fromTheEnd, kernelTable(context, workings)];
  const period = proof ? [`${text.period.proved(proof.period.length, proof.period.start)}.`] : [];
  return [text.tasks.byMex, mexTable(context, workings), ...period];
}

/** How the other moves fail: each with the opponent's answer. */
function replies({ text, words }: Context, { moves, moveCount }: Inspection): Worked[] {
  const losing = moves.filter(({ outcome }) => outcome === "P");
  const rows = losing
    .slice(0, LISTED_REPLIES)
    .map((move) => [words.move(move), move.refutation ? words.move(move.refutation) : text.why.lastMove]);
  const rest = Number(moveCount) - (moves.length - losing.length) - rows.length;
  if (rows.length === 0) return [];
  return [
    text.tasks.refuted,
    { head: [text.why.move, text.why.reply], rows },
    ...(rest ? [text.verdict.more(rest)] : []),
  ];
}

/** Why a position is won or lost. */
export async function whyOutcome(context: Context, inspection: Inspection): Promise<Worked[]> {
  const { text, words } = context;
  const { winning, outcome, moves, reasons } = inspection;
  const theory = [...(await tableOfHeaps(context, inspection)), ...theoremOf(context, reasons)];
  const verdict = `${words.verdict(inspection)}.`;
  if (moves.length === 0) return [verdict, words.ended(inspection)];
  if (outcome === "D") return [...theory, verdict, text.why.drawn];
  const [best] = winning;
  const conclusion = best ? `${verdict} ${words.advice(inspection)}` : verdict;
  if (theory.length > 0) return [...theory, conclusion];
  if (!best) return [conclusion, ...replies(context, inspection)];
  const after = await inspect(context, best.to);
  return [conclusion, text.tasks.afterMove(words.inProse(best)), ...replies(context, after)];
}

/** Moves to choose from, in the order of the rules: all of them, or else some that win among some that do not. */
export function moveOptions({ words }: Context, { moves, winning }: Inspection): Option[] {
  const spread = <Item>(items: Item[], count: number): Item[] =>
    items.length <= count
      ? items
      : Array.from({ length: count }, (_, index) => items[Math.floor(((index + 0.5) * items.length) / count)] as Item);
  const right = spread(winning, OFFERED_MOVES / 2);
  const wrong = spread(
    moves.filter(({ outcome }) => outcome !== "N"),
    OFFERED_MOVES - right.length,
  );
  const place = (text: string) => moves.findIndex((move) => move.text === text);
  return [...right, ...wrong]
    .sort((a, b) => place(a.text) - place(b.text))
    .map((move) => ({ text: words.move(move), right: right.includes(move) }));
}
