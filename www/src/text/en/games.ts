import { digitsOf, leavesOf } from "../octal";
import type { GameText } from "../types";
import { either } from "./grammar";

const lastMove = (misere: boolean) => `Whoever makes the last move ${misere ? "loses" : "wins"}.`;

const subtraction: GameText = {
  tab: "Matches",
  name: "Subtraction game",
  title: ({ take }) => (take === "1,2" ? "One or two" : undefined),
  rules: ({ take = "", at = "" }, misere) => {
    const takes = take.split(",");
    const amounts = takes.length > 12 ? `${takes.slice(0, 10).join(", ")}, … or ${takes.at(-1)}` : either(takes);
    return `Take ${amounts} ${take === "1" ? "match" : "matches"}${at.includes(",") ? " from one heap" : ""}. ${lastMove(misere)}`;
  },
  heap: "heap",
};

const wythoff: GameText = {
  tab: "Wythoff",
  name: "Wythoff’s game",
  rules: (_, misere) =>
    `Take any number from one heap, or the same number from both: the queen moves left, down or diagonally. Whoever reaches (0, 0) ${misere ? "loses" : "wins"}.`,
  heap: "heap",
};

const nim: GameText = {
  tab: "Nim",
  name: "Nim",
  rules: (_, misere) =>
    `Take any number of matches from one row. Whoever takes the last match ${misere ? "loses" : "wins"}.`,
  heap: "row",
};

const lasker: GameText = {
  name: "Lasker’s Nim",
  tab: "Heaps",
  rules: (_, misere) => `Take any number from one heap, or split a heap into two. ${lastMove(misere)}`,
  heap: "heap",
  formula: "A heap of n has the value n, except that 4k + 3 and 4k + 4 swap their values.",
};

const squares: GameText = {
  name: "Subtract a square",
  rules: (_, misere) => `Take 1, 4, 9 or any other square number from one heap. ${lastMove(misere)}`,
  heap: "heap",
};

const grundy: GameText = {
  name: "Grundy’s game",
  rules: (_, misere) => `Split one heap into two heaps of unequal size. ${lastMove(misere)}`,
  heap: "heap",
};

const octal: GameText = {
  name: "Octal game",
  title: ({ code = "" }) => ({ "0.77": "Kayles", "0.07": "Dawson’s Kayles" })[code] ?? `Octal game ${code}`,
  rules: ({ code = "" }, misere) => {
    const moves = digitsOf(code).flatMap((digit, take) => {
      const leaves = either(leavesOf(digit).map((heaps) => ["no", "one", "two"][heaps] ?? ""));
      if (digit === 0) return [];
      return take === 0 ? "split it in two" : `take ${take}, and leave ${leaves} ${digit < 4 ? "heap" : "heaps"}`;
    });
    return moves.length > 0
      ? `Choose one heap: ${moves.join("; or ")}. ${lastMove(misere)}`
      : "There is no move at all.";
  },
  heap: "heap",
};

const sum: GameText = {
  name: "A sum of games",
  tab: "Sums",
  rules: (_, misere) => `The games lie side by side. Choose any one, and make a move there. ${lastMove(misere)}`,
  heap: "part",
};

const hex: GameText = {
  tab: "Hex",
  name: "Hex",
  rules: (_, misere) =>
    `Take turns to place a stone; Red begins. Red’s edges are top and bottom, Blue’s left and right. Whoever joins their own edges ${misere ? "loses" : "wins"}.`,
  heap: "cell",
};

export const games = {
  games: { subtraction, wythoff, nim, lasker, squares, grundy, octal, sum, hex },
  colours: ["Red", "Blue"],
  ruleNames: { normal: "normal", misere: "misère" },
  ruleTitles: { normal: "Normal: last move wins", misere: "Misère: last move loses" },
  presets: {
    oneOrTwo: "One or two",
    twentyOne: "Twenty-one",
    latePeriod: "2, 4 or 7",
    twoHeaps: "Two heaps",
    queen: "15 × 15",
    goldenRatio: "Golden ratio",
    largestBoard: "4096 × 4096",
    threeRows: "5, 4, 1",
    twoRows: "Two rows",
    cube: "Cube of 8",
    marienbad: "Marienbad",
    lasker: "Lasker’s Nim",
    squares: "Squares",
    grundy: "Grundy’s game",
    kayles: "Kayles",
    dawson: "Dawson’s Kayles",
    kaylesPeriod: "Kayles, folded",
    million: "A million values",
    threeGames: "Three games",
    raise: "A value goes up",
    hexThree: "3 × 3",
    hexGraph: "All of 2 × 2",
    hexFour: "4 × 4",
    hexOblong: "4 × 3",
  },
};
