// One catalogue a language. English sets the type, so a missing translation fails the build.

import type { Refusal } from "../engine/refusal";
import type { Language } from "../state/settings";
import { de } from "./de";
import { en } from "./en";

export type Text = typeof en;

export const TEXTS: Record<Language, Text> = { en, de };

/** A sentence that names the place and the cause. */
export function explain({ key, moveNumber, problem }: Refusal, text: Text): string {
  const cause = (text.problems[problem.kind] as (problem: Refusal["problem"]) => string)(problem);
  if (moveNumber !== null) return `${text.places.move(moveNumber)}: ${cause}`;
  return key === null ? cause : `${text.places.key(key)}: ${cause}`;
}
