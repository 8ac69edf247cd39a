import type { Spec } from "../engine/facts";
import type { Problem } from "../engine/refusal";

export type Problems = { [Kind in Problem["kind"]]: (problem: Extract<Problem, { kind: Kind }>) => string };

export interface GameText {
  /** In the top bar. */
  tab: string;
  title(spec: Spec): string;
  rules(spec: Spec, misere: boolean): string;
  /** What one coordinate of a position is called. */
  heap: string;
}
