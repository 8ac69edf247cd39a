// What a figure gets from its store: the user's activity, the ways to change the figure, and the solver.

import type { Position } from "../scene/scene";
import type { Keep, Question, Reply, Spec } from "../wire/facts";
import type { FactsOf } from "../wire/protocol";

/**
 * What the user is in the middle of. It is no part of the link, and a new figure starts without it.
 * A game's folder may add fields of its own.
 */
export interface Activity {
  pointed?: Position;
  /** The touches so far of a move that takes several. */
  chosen?: Position[];
  /** A move that was tried, legal or not. */
  tried?: Position;
  /** The position that a value is being typed for, or the node that an arc is being drawn from. */
  selected?: Position;
  /** The exercise that the answers belong to. */
  exercise?: string;
  /** A student's answers, by position. */
  claims?: Record<string, number | undefined>;
  /** What a student has typed or chosen, by the name of its field. */
  entered?: Record<string, string>;
  checked?: boolean;
  /** A hint or a solution is on show. */
  revealed?: boolean;
  autoplay?: boolean;
  /** How often Search longer has been pressed, for the position and for a review. */
  longer?: number;
  longerReview?: number;
  /** The plot of the chances is unfolded. */
  plot?: boolean;
  /** The move that the computer has just made, with how it was chosen. */
  reply?: Reply;
  /** How far an animation has come, from 0 to 1. */
  animation?: number;
  /** The exercise is part of homework, so it leads to no other. */
  assigned?: boolean;
  /** The figure goes on paper, where nothing is selected. */
  printed?: boolean;
}

/** What a change does to the browser's history. "trail" replaces too, but only now and then, as suits a drag. */
export type History = "push" | "replace" | "trail" | "none";

export interface Actions {
  /** Present while the source box holds a text that could not be read. */
  readonly refusedSource?: { spec: Spec };
  /** `typed` names the keys of the field that the change was typed into. */
  change(patch: Spec, options?: { keep?: Keep; history?: History; activity?: Activity; typed?: string[] }): void;
  /** A function gets the latest activity, which may be ahead of the screen that was clicked. */
  note(change: Activity | ((activity: Activity) => Activity)): void;
}

export type Ask = <Q extends Question>(spec: Spec, question: Q) => Promise<FactsOf<Q>>;

export interface Surroundings {
  activity: Activity;
  actions: Actions;
  ask: Ask;
  /** Whether an answer that `ask` has given is still growing. The figure is loaded again when it has. */
  working(): boolean;
}

/** What the store has to know of a figure that has been loaded. */
export interface Loaded extends Surroundings {
  /** Complete, and in its canonical spelling. */
  spec: Spec;
  /** `exercise` tells an exercise from all others, so that its answers can be kept. */
  screen: { exercise?: string };
}
