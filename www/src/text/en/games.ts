import type { GameText } from "../types";
import { either } from "./grammar";

const lastMove = (misere: boolean) => `Whoever makes the last move ${misere ? "loses" : "wins"}.`;

const subtraction: GameText = {
  tab: "Matches",
  title: ({ take }) => (take === "1,2" ? "One or two" : "Subtraction game"),
  rules: ({ take = "", at = "" }, misere) => {
    const takes = take.split(",");
    const amounts = takes.length > 12 ? `${takes.slice(0, 10).join(", ")}, … or ${takes.at(-1)}` : either(takes);
    return `Take ${amounts} ${take === "1" ? "match" : "matches"}${at.includes(",") ? " from one heap" : ""}. ${lastMove(misere)}`;
  },
  heap: "heap",
};

const wythoff: GameText = {
  tab: "Wythoff",
  title: () => "Wythoff’s game",
  rules: (_, misere) =>
    `Take any number from one heap, or the same number from both: the queen moves left, down or diagonally. Whoever reaches (0, 0) ${misere ? "loses" : "wins"}.`,
  heap: "heap",
};

const nim: GameText = {
  tab: "Nim",
  title: () => "Nim",
  rules: (_, misere) =>
    `Take any number of matches from one row. Whoever takes the last match ${misere ? "loses" : "wins"}.`,
  heap: "row",
};

const hex: GameText = {
  tab: "Hex",
  title: () => "Hex",
  rules: (_, misere) =>
    `Take turns to place a stone; Red begins. Red’s edges are top and bottom, Blue’s left and right. Whoever joins their own edges ${misere ? "loses" : "wins"}.`,
  heap: "cell",
};

export const games = {
  games: { subtraction, wythoff, nim, hex },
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
    hexThree: "3 × 3",
    hexGraph: "All of 2 × 2",
    hexFour: "4 × 4",
    hexOblong: "4 × 3",
  },
};
