import { ask, type CallOptions } from "../engine/engine";
import type { Question, Spec } from "../engine/facts";
import type { FactsOf } from "../engine/protocol";

/** Remembers the answers behind the figure on show, so that pointing and panning compute nothing twice. */
export class Answers {
  private kept = new Map<string, unknown>();
  private used = new Map<string, unknown>();

  async ask<Q extends Question>(spec: Spec, question: Q, options: CallOptions): Promise<FactsOf<Q>> {
    const key = JSON.stringify([spec, question]);
    const known = this.used.has(key) ? this.used : this.kept;
    const facts = known.has(key) ? (known.get(key) as FactsOf<Q>) : await ask(spec, question, options);
    this.used.set(key, facts);
    return facts;
  }

  /** Forgets all that was not asked for since the last sweep. */
  sweep(): void {
    this.kept = this.used;
    this.used = new Map();
  }
}
