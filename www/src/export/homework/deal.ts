// Deals the variants of each question.

import { ask, type CallOptions } from "../../engine/engine";
import type { Shown } from "../../modes";
import { isAboutRule, TASKS } from "../../modes/tasks";
import type { Homework } from "../../state/homework";
import { LARGEST_SEED } from "../../state/settings";
import { only } from "../../state/spec";
import type { Measure, Spec, Variant } from "../../wire/facts";
import { Refusal } from "../../wire/refusal";
import { loadStill } from "../still";
import { loadProblem } from "./problem";

export type Varying = "nothing" | "position" | "rule";

export interface Dealt {
  /** The teacher's own. */
  figure: Shown;
  varying: Varying;
  /** What all variants share. */
  common: Spec;
  /** Only one if nothing varies. */
  variants: Variant[];
  /** Absent where only the numbers in one figure are shuffled, or nothing varies. */
  measure?: Measure;
  harder?: boolean;
}

/** So many seeds in a row may repeat an exercise before the search for more is given up. */
const IDLE_SEEDS = 40;
/** Between the seeds of two questions, so that two questions about one figure get different positions. */
const SEED_STEP = 1_000_003;

/** What can vary in a question about this figure, the usual choice first. */
export function varyingsOf({ setup, settings }: Shown): Varying[] {
  const position: Varying[] = isAboutRule(TASKS[settings.task].purpose) ? [] : ["position"];
  return [...position, ...(setup.hasVariations ? ["rule" as const] : []), "nothing"];
}

export function varyingOf(figure: Shown): Varying {
  const [{ exercise, vary }, possible] = [figure.settings, varyingsOf(figure)];
  if (exercise === "given") return "nothing";
  if (vary === "rule" && !figure.setup.hasVariations) throw new Refusal("unsupported", "vary", { kind: "fixedRule" });
  return possible.find((one) => one === vary) ?? possible[0] ?? "nothing";
}

/** The teacher's figure, of which nothing has to be solved. */
export const loadQuestion = (question: Spec, options: CallOptions): Promise<Shown> =>
  loadStill({ ...question, answers: "hidden" }, options);

/** For a figure that the solver has no variants of, such as a tree with payoffs: the exercises of Practise. */
async function bySeeds(common: Spec, count: number, first: number, options: CallOptions): Promise<Variant[]> {
  const found = new Map<string, Variant>();
  for (let [seed, idle] = [first, 0]; found.size < count && idle < IDLE_SEEDS; seed++, idle++) {
    const keys = { exercise: "", seed: `${seed % (LARGEST_SEED + 1)}` };
    const { position, question } = (await loadProblem({ ...common, ...keys }, options)).key;
    const identity = position ?? question;
    if (found.has(identity)) continue;
    found.set(identity, { keys, hardness: 0, lost: false, identity });
    idle = 0;
  }
  return [...found.values()];
}

/** `look` has the keys that all questions share, such as the language. `index` counts the questions from 0. */
export async function dealQuestion(
  question: Spec,
  index: number,
  { variants: count, seed: first }: Pick<Homework, "variants" | "seed">,
  look: Spec,
  options: CallOptions,
): Promise<Dealt> {
  const figure = await loadQuestion({ ...look, ...question }, options);
  const { setup, settings, offers } = figure;
  if (!offers.tasks.includes(settings.task)) throw new Refusal("unsupported", "task", { kind: "unfitTask" });
  const { purpose } = TASKS[settings.task];
  const fillsIn = purpose === "kernel" || purpose === "grundy";
  const common = {
    ...look,
    ...only(question, ["notation"]),
    ...setup.spec,
    upto: "",
    task: settings.task,
    mode: "practise",
    exercise: "given",
    // One position needs no table beside its pieces.
    view: setup.axes && !fillsIn ? "board" : "",
  };
  const varying = varyingOf(figure);
  const dealt = { figure, varying, common };
  if (varying === "nothing") {
    await loadProblem(common, options);
    return { ...dealt, variants: [{ keys: {}, hardness: 0, lost: false, identity: "" }] };
  }
  const seed = (first + index * SEED_STEP) % (LARGEST_SEED + 1);
  // A link names the size of its table even if that only just holds the position.
  const bounded = !!question.upto && setup.spec.upto !== setup.spec.at;
  const wish = { task: purpose, count, seed, varyRule: varying === "rule", bounded };
  const found = figure.look.subject
    ? { variants: await bySeeds(common, count, seed, options) }
    : await ask(setup.spec, { kind: "variants", wish }, options);
  if (found.variants.length >= count) return { ...dealt, ...found };
  const ruleCouldVary = setup.hasVariations && varying !== "rule";
  throw new Refusal("too-large", null, {
    kind: "tooFewVariants",
    found: found.variants.length,
    wanted: count,
    ruleCouldVary,
  });
}

/**
 * Reorders the variants so that no sheet has one position twice, where that can be avoided. "Find a winning move"
 * would answer "Who wins?".
 */
export function keptApart(questions: Dealt[]): Dealt[] {
  const ordered: Dealt[] = [];
  for (const dealt of questions) {
    const earlier = ordered.filter(({ common }) => common.game === dealt.common.game);
    const variants = [...dealt.variants];
    const clashes = (variant: Variant | undefined, sheet: number) =>
      earlier.some((other) => other.variants[sheet]?.identity === variant?.identity);
    for (const sheet of variants.keys()) {
      const own = variants[sheet] as Variant;
      if (!clashes(own, sheet)) continue;
      const other = variants.findIndex((variant, place) => !clashes(variant, sheet) && !clashes(own, place));
      if (other >= 0) [variants[sheet], variants[other]] = [variants[other] as Variant, own];
    }
    ordered.push({ ...dealt, variants });
  }
  return ordered;
}

/** The exercise that a sheet has for this question. Sheets are counted from 0. */
export const specOn = (
  { common, variants }: Pick<Dealt, "common"> & { variants: Pick<Variant, "keys">[] },
  sheet: number,
): Spec => ({
  ...common,
  ...variants[sheet % variants.length]?.keys,
});
