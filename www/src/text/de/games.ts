import type { games as english } from "../en/games";
import type { GameText } from "../types";
import { either } from "./grammar";

const lastMove = (misere: boolean) => `Wer den letzten Zug macht, ${misere ? "verliert" : "gewinnt"}.`;

const subtraction: GameText = {
  tab: "Hölzer",
  title: ({ take }) => (take === "1,2" ? "Eins oder zwei" : "Subtraktionsspiel"),
  rules: ({ take = "", at = "" }, misere) => {
    const takes = take.split(",");
    const amounts = takes.length > 12 ? `${takes.slice(0, 10).join(", ")}, … oder ${takes.at(-1)}` : either(takes);
    return `Nimm ${amounts} ${take === "1" ? "Streichholz" : "Streichhölzer"}${at.includes(",") ? " von einem Haufen" : ""}. ${lastMove(misere)}`;
  },
  heap: "Haufen",
};

const wythoff: GameText = {
  tab: "Wythoff",
  title: () => "Wythoffs Spiel",
  rules: (_, misere) =>
    `Nimm beliebig viel von einem Haufen oder gleich viel von beiden: Die Dame zieht nach links, nach unten oder diagonal. Wer (0, 0) erreicht, ${misere ? "verliert" : "gewinnt"}.`,
  heap: "Haufen",
};

const nim: GameText = {
  tab: "Nim",
  title: () => "Nim",
  rules: (_, misere) =>
    `Nimm beliebig viele Hölzer aus einer Reihe. Wer das letzte Holz nimmt, ${misere ? "verliert" : "gewinnt"}.`,
  heap: "Reihe",
};

const hex: GameText = {
  tab: "Hex",
  title: () => "Hex",
  rules: (_, misere) =>
    `Gesetzt wird abwechselnd, Rot beginnt. Rot gehören die Ränder oben und unten, Blau die links und rechts. Wer die eigenen Ränder verbindet, ${misere ? "verliert" : "gewinnt"}.`,
  heap: "Feld",
};

export const games: typeof english = {
  games: { subtraction, wythoff, nim, hex },
  colours: ["Rot", "Blau"],
  ruleNames: { normal: "normal", misere: "Misère" },
  ruleTitles: { normal: "Normal: letzter Zug gewinnt", misere: "Misère: letzter Zug verliert" },
  presets: {
    oneOrTwo: "Eins oder zwei",
    twentyOne: "Einundzwanzig",
    latePeriod: "2, 4 oder 7",
    twoHeaps: "Zwei Haufen",
    queen: "15 × 15",
    goldenRatio: "Goldener Schnitt",
    largestBoard: "4096 × 4096",
    threeRows: "5, 4, 1",
    twoRows: "Zwei Reihen",
    cube: "8er-Würfel",
    marienbad: "Marienbad",
    hexThree: "3 × 3",
    hexGraph: "2 × 2 vollständig",
    hexFour: "4 × 4",
    hexOblong: "4 × 3",
  },
};
