// The review of a game, played or recorded: which turns gave something away.

import type { Turn } from "../wire/facts";
import type { Context } from "./context";

/** Who took a turn. A record also has words of its own for it, since it may be a pass or a resignation. */
export interface TurnLabel {
  player: string;
  move?: string;
}

export interface Review {
  summary?: string;
  /** `share` says how many moves would have won. */
  turns: (TurnLabel & { mistake?: string; share?: string })[];
  /** The index of the mistake that decided the game. */
  decisive?: number;
  /** Where a turn is not solved or its winning moves are not all counted. */
  searchLonger?(): void;
}

type Needs = Pick<Context, "text" | "words" | "working" | "setup" | "actions">;

/** After the last mistake the winner made none, so that mistake decided the game, provided all later turns are solved. */
function decisiveTurn(turns: Turn[]): number | undefined {
  const last = turns.findLastIndex(({ grade }) => grade === "mistake" || !grade);
  return turns[last]?.grade ? last : undefined;
}

function summary({ text, words, working }: Needs, labels: TurnLabel[], turns: Turn[]): string {
  const says = text.review;
  const index = decisiveTurn(turns) ?? -1;
  const slip = turns[index];
  if (slip) {
    const played = labels[index]?.move ?? words.inProse(slip.played);
    const cause = slip.givesUp ? says.gaveUp(index + 1) : says.decisive(index + 1, played);
    return slip.missed ? `${cause} ${says.better(words.inProse(slip.missed), slip.outcome === "D")}` : cause;
  }
  const unsolved = turns.findLastIndex(({ grade }) => !grade) + 1;
  if (unsolved === 0) return turns.at(-1)?.outcome === "D" ? says.held : says.flawless;
  if (unsolved === turns.length) return working() ? says.judging : says.unjudged;
  return `${says.lostBy(unsolved + 1)} ${working() ? says.judging : says.unsolvedBefore(unsolved)}`;
}

function winningShare({ text }: Needs, { outcome, winningCount, moveCount, counted }: Turn): string {
  if (!outcome) return text.legend.unsolved;
  if (moveCount === 0) return "–";
  return (counted ? text.review.shareOf : text.review.atLeast)(winningCount, moveCount);
}

/** There is one label for each turn. */
export function reviewOf(context: Needs, labels: TurnLabel[], turns: Turn[]): Review {
  const { text, words, setup, actions } = context;
  const rows = turns.map((turn, index) => {
    const missed = turn.missed && text.review.slip(words.move(turn.missed), turn.outcome === "D");
    return {
      player: labels[index]?.player ?? "",
      move: labels[index]?.move ?? words.move(turn.played),
      mistake: turn.grade === "mistake" ? missed || text.legend.slip : undefined,
      share: winningShare(context, turn),
    };
  });
  const isOpen = setup.searchesLonger && !context.working() && turns.some(({ grade, counted }) => !grade || !counted);
  const searchLonger = () => actions.note(({ longerReview = 0 }) => ({ longerReview: longerReview + 1 }));
  return {
    summary: summary(context, labels, turns),
    turns: rows,
    decisive: decisiveTurn(turns),
    searchLonger: isOpen ? searchLonger : undefined,
  };
}
