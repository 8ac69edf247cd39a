import type { Code, Failure, Problem as SolverProblem } from "./facts";

/** The solver's problems, and those that only the page can find. */
export type Problem =
  | SolverProblem
  | { kind: "notASpec" }
  | { kind: "misspeltKey"; text: string; meant: string }
  | { kind: "repeatedKey" }
  | { kind: "outOfRange"; text: string; least: number; most: number }
  | { kind: "notAZoom"; text: string }
  | { kind: "noGrundy" }
  | { kind: "tooManyShapes"; count: number; limit: number }
  | { kind: "tooManyRows"; count: number; limit: number }
  | { kind: "needsBrowser" }
  | { kind: "noWasm" }
  | { kind: "crashed" };

/** A failure on its way to the place that knows the user's language. */
export class Refusal {
  constructor(
    readonly code: Code,
    /** The key of the spec that is at fault, if any is. */
    readonly key: string | null,
    readonly problem: Problem,
    readonly moveNumber: number | null = null,
  ) {}

  static of({ code, key, problem, moveNumber }: Failure): Refusal {
    return new Refusal(code, key, problem, moveNumber);
  }
}
