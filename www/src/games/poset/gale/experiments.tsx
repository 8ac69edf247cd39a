// Four experiments on Gale's conjecture. Each verdict in them comes from the solver.

import { Button, Table } from "../../../controls/widgets";
import type { Context } from "../../../modes/context";
import type { Spec } from "../../../wire/facts";
import { range } from "../order";
import type { Experiment, Stop } from "../tour";
import { wordsIn } from "../words";

const SOLVED = [1, 2, 3, 4, 5, 6];

/** Where each experiment begins. */
export const TOPICS = {
  conjecture: { n: "1", moves: "" },
  complement: { n: "3", moves: "1;23" },
  rule: { n: "3", moves: "" },
  seven: { n: "7", moves: "" },
} satisfies Record<string, Spec>;

export type Topic = keyof typeof TOPICS;

/** n, the positions, and their classes: OEIS A000372 and A003182, less the two families that are no position. */
const COUNTS: [number, bigint, bigint][] = [
  [4, 166n, 28n],
  [5, 7_579n, 208n],
  [6, 7_828_352n, 16_351n],
  [7, 2_414_682_040_996n, 490_013_146n],
  [8, 56_130_437_228_687_557_907_786n, 1_392_195_548_889_993_356n],
];

const specOf = (n: number, moves = ""): Spec => ({ n: String(n), moves });
const analyse = ({ ask }: Context, spec: Spec) => ask({ game: "gale", ...spec }, { kind: "analysis" });

async function conjecture(context: Context): Promise<Experiment> {
  const says = wordsIn(context.text).gale.experiments.conjecture;
  const groups = [];
  for (const n of SOLVED) {
    const { line } = await context.ask({ game: "gale", ...specOf(n) }, { kind: "setup", keep: "both" });
    const openings = (line[0]?.length ?? 1) - 1;
    const wins = (await analyse(context, specOf(n))).winningMoves.length;
    const stop = { label: says.label(wins, openings), spec: specOf(n), says: says.found(n, wins, openings) };
    groups.push({ label: `n = ${n}`, stops: [stop] });
  }
  return { ...says, groups };
}

/** An opening of each size, answered by its complement. `remark` also gets a reply that wins, if there is one. */
async function complementStops(
  context: Context,
  n: number,
  remark: (size: number, wins: boolean, winning?: string) => string | false,
): Promise<Stop[]> {
  const says = wordsIn(context.text).gale.experiments.complement;
  const stops: Stop[] = [];
  for (const size of range(n).slice(1)) {
    const opening = SOLVED.slice(0, size).join("");
    const [reply] = await context.ask({ game: "gale", ...specOf(n, opening) }, { kind: "complements" });
    const complement = reply?.text ?? "";
    const { winningMoves } = await analyse(context, specOf(n, opening));
    const wins = winningMoves.includes(complement);
    stops.push({
      label: `${opening}, ${complement} ${wins ? "✓" : "✗"}`,
      spec: specOf(n, `${opening};${complement}`),
      says: [says.found(opening, complement, wins), remark(size, wins, winningMoves[0])].filter(Boolean).join(" "),
    });
  }
  return stops;
}

async function complement(context: Context): Promise<Experiment> {
  const says = wordsIn(context.text).gale.experiments.complement;
  const groups = [];
  for (const n of SOLVED.slice(2)) {
    const stops = await complementStops(context, n, (size) => (size === 1 || size === n - 1) && says.corner(n));
    groups.push({ label: `n = ${n}`, stops });
  }
  return { ...says, groups };
}

/** A line on which the complement answers the opening, and is gone one move later. */
async function brokenRule(context: Context, n: number, line: [string, string, string]): Promise<Stop[]> {
  const { text, ask } = context;
  const says = wordsIn(text).gale.experiments.rule;
  const after = (moves: string[]) => specOf(n, moves.join(";"));
  const [first, , last] = await ask({ game: "gale", ...after(line) }, { kind: "complements" });
  const [better = ""] = (await analyse(context, after(line))).winningMoves;
  const moves = [...line, better];
  const sentences = [
    says.start(n),
    says.opening(line[0], first?.text ?? ""),
    says.holds((await analyse(context, after(line.slice(0, 2)))).outcome === "P"),
    says.breaks(last?.text ?? "", last?.contains ?? ""),
    says.instead(better),
  ];
  return sentences.map((sentence, count) => ({
    label: moves[count - 1] ?? wordsIn(text).poset.start,
    spec: after(moves.slice(0, count)),
    says: sentence,
  }));
}

async function rule(context: Context): Promise<Experiment> {
  const says = wordsIn(context.text).gale.experiments.rule;
  const groups = [
    { label: "n = 3", stops: await brokenRule(context, 3, ["1", "23", "2"]) },
    { label: "n = 4", stops: await brokenRule(context, 4, ["12", "34", "3"]) },
  ];
  const play = () => context.actions.change({ mode: "play", opponent: "strategy", topic: "", moves: "" });
  return { ...says, groups, more: <Button label={says.play} onClick={play} /> };
}

/** Its live positions may take seconds, so each is only solved on show, and its sentence ends in the caption. */
async function seven(context: Context, caption: string): Promise<Experiment> {
  const { text } = context;
  const says = wordsIn(text).gale.experiments.seven;
  const [opening = ""] = (await analyse(context, specOf(7))).winningMoves;
  const complements = await complementStops(
    context,
    7,
    (_size, wins, winning) => !wins && (winning ? says.instead(winning) : says.hopeless),
  );
  const at = (moves: string, { label, sentence }: { label: string; sentence: string }): Stop => ({
    label,
    spec: specOf(7, moves),
    says: `${sentence} ${caption}`,
  });
  const magnitude = (count: bigint) =>
    count < 10 ** 9 ? (
      text.number(Number(count))
    ) : (
      <>
        {text.number(Math.round(Number(`${count}`.slice(0, 3)) / 10) / 10)} · 10<sup>{`${count}`.length - 1}</sup>
      </>
    );
  return {
    ...says,
    groups: [
      { label: says.stored, stops: [{ label: says.start, spec: specOf(7), says: says.opens(opening) }] },
      { label: says.complements, stops: complements },
      {
        label: says.live,
        stops: [
          at("1", says.corner),
          at("12;34;56;17;135;246;237", says.middle),
          at("1234;1256;1357;2467;3456", says.early),
        ],
      },
    ],
    more: (
      <>
        <p>{says.tableEnds}</p>
        <Table
          label={says.counts}
          head={says.head}
          rows={COUNTS.map(([n, ...counts]) => [n, ...counts.map(magnitude)])}
        />
        <p>{says.eight}</p>
      </>
    ),
  };
}

export const experimentOn = (topic: Topic, context: Context, caption: string): Experiment | Promise<Experiment> =>
  ({ conjecture, complement, rule, seven })[topic](context, caption);
