import { count, either } from "./grammar";

export const why = {
  why: {
    title: "Why?",
    won: (move: string) =>
      `After the move ${move}, every move leaves the kernel, and the winner can always step back in.`,
    lost: "Every move leaves the kernel, and the opponent has an answer to each:",
    lostAtEnd: "Whoever cannot move has lost.",
    wonAtEnd: "The opponent has made the last move, and so has lost.",
    move: "move",
    reply: "refutation",
    lastMove: "none needed: the last move loses",
    proof: "What this proves",
    proves: "The figure solves this one finite board. The formula solves all of them.",
    noFormula:
      "No formula stands behind this verdict: the position graph solves this one finite board, and says nothing of larger ones.",
  },
  check: {
    ask: "Check the kernel",
    scope: (positions: number, corner?: string) =>
      `Checked on ${count(positions, "position")}${corner ? `, up to ${corner}` : " around this one"}.`,
    stable: (kernel: number, moves: number) =>
      `Stable: ${count(kernel, "position")} in the kernel, with ${count(moves, "move")}, and no move stays inside it.`,
    dominating: (others: number) => `Dominating: ${count(others, "other position")}, each with a move into it.`,
    extraMove: "Under misère play, the extra last move counts as a move into the kernel.",
    unstable: "Not stable: a move stays inside the kernel.",
    undominated: "Not dominating: a position has no move into the kernel.",
  },
  nimSum: {
    sum: "nim-sum",
    valuesFirst: "Each heap counts with its Grundy value.",
    even: "Every column has an even sum, and any move spoils that.",
    odd: "The marked columns have an odd sum.",
    change: (heap: string, to: number) => `Bringing ${heap} to ${to} makes every column even.`,
    misereSame: "Misère play follows the same rule while two rows hold more than one match.",
    misereDeparts:
      "Here misère play departs from the columns: at most one row holds more than one match, so the aim is to leave an odd number of single matches.",
    misereChange: (heap: string, to: number) => `Bringing ${heap} to ${to} does that.`,
  },
  goldenPair: {
    pairs: "The kernel is the pairs (⌊nφ⌋, ⌊nφ²⌋) and their mirror images, with φ = (1 + √5) / 2 ≈ 1.618.",
    difference: (n: number) => `The heaps differ by n = ${n}. The only lost pair with that difference is`,
    replaced: (pair: string) => `${pair}, under misère play`,
    aperiodic: "The pattern never repeats: a repeating one would have a rational slope, and φ is irrational.",
  },
  remainder: {
    rule: (modulus: number, lost: number[], start: number) =>
      `${start > 0 ? `From ${start} on, the` : "The"} player to move loses exactly when the remainder mod ${modulus} is ${either(lost)}.`,
    early: (start: number) => `This heap lies before ${start}, where the pattern has not begun.`,
  },
};
