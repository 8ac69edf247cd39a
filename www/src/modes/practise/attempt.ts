import type { Screen } from "../mode";

/** What one kind of task adds to the screen. */
export type Attempt = Pick<
  Screen,
  "stage" | "view" | "views" | "caption" | "focus" | "listing" | "pick" | "bar" | "cards"
> & {
  /** Absent until there is an answer to judge. */
  correct?: boolean;
};
