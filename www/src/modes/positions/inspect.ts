// Questions about one position.

import type { Position } from "../../scene/scene";
import type { Inspection } from "../../wire/facts";
import type { Basics } from "../context";

export const inspect = ({ ask, rules }: Pick<Basics, "ask" | "rules">, position: Position): Promise<Inspection> =>
  ask(rules, { kind: "inspection", position, thorough: true, longer: 0 });

/** The position on show. While the answers are hidden, this starts no long search. */
export const inspectCurrent = (
  {
    ask,
    rules,
    setup,
    current,
    activity: { longer = 0 },
  }: Pick<Basics, "ask" | "rules" | "setup" | "current" | "activity">,
  solved: boolean,
): Promise<Inspection> =>
  ask(rules, { kind: "inspection", position: current, thorough: solved || setup.quick, longer });

/** The Grundy value after each move, and last the position's own. They are only sought once every move is judged. */
export async function valuesOf(
  { ask, rules, setup }: Pick<Basics, "ask" | "rules" | "setup">,
  { position, moves }: Inspection,
): Promise<number[] | undefined> {
  if (!setup.hasGrundy || moves.some(({ outcome }) => !outcome)) return undefined;
  return (await ask(rules, { kind: "moveValues", position })) ?? undefined;
}
