import type { heaps as english } from "../en/heaps";
import { number } from "./grammar";

export const heaps: typeof english = {
  period: {
    none: (upto) => `Bis ${number(upto)} ist keine Periode bewiesen`,
    further: "Weiter suchen",
    unproved: "Ein Muster, das sich eine Weile wiederholt, ist kein Beweis. Mehr Werte können einen liefern.",
    proved: (length, start) => `Periode ${number(length)}, ab Haufen ${number(start)}`,
    reasons: {
      window: (length, start, _upto, take) =>
        `Ein Wert hängt nur ${take === 1 ? "vom Wert" : `von den ${number(take)} Werten`} davor ab. Vergleiche ${take === 1 ? "die Werte bei" : `je ${number(take)} Werte ab`} Haufen ${number(start)} und Haufen ${number(start + length)}: Sie sind gleich. Also wiederholen sich auch alle weiteren.`,
      guySmith: (length, start, upto) =>
        `Von ${number(start)} bis ${number(upto)} wiederholen sich die Werte im Abstand ${number(length)}. Guy und Smith haben bewiesen, dass das genügt. Teilt man einen größeren Haufen, so hat der größere Teil denselben Wert wie ein Haufen, der um ${number(length)} kleiner ist.`,
    },
    beyondFigure: (upto) => `Die Abbildung ist dafür zu kurz: Der Beweis braucht die Haufen bis ${number(upto)}.`,
    exceptions: (exceptions, last) =>
      exceptions === 1
        ? `Die einzige Ausnahme ist Haufen ${number(last)}.`
        : `${number(exceptions)} Haufen sind Ausnahmen; der letzte ist ${number(last)}.`,
    marked: (marked) => `Markiert sind die letzten ${number(marked)}.`,
  },
  builder: {
    title: "Regeln zusammenstellen",
    take: (take) => (take === 0 ? "Nimm nichts" : `Nimm ${take}`),
    leaves: ["und lass nichts übrig", "und lass einen Haufen übrig", "und lass zwei Haufen übrig"],
  },
  sum: {
    row: (value, kept) => `= Nim-Reihe ${value}${kept === value ? "" : ` → ${kept}`}`,
    inPart: (move, part) => `${move} in Teil ${part}`,
    raised: (part, from, to) =>
      `Das hat den Wert von Teil ${part} von ${from} auf ${to} erhöht. Im Nim wächst keine Reihe. Das schadet aber nicht, denn die Gegenseite kann diesen Teil wieder auf ${from} bringen.`,
    restored: (part, value) => `Das hat die Erhöhung zurückgenommen: Teil ${part} hat wieder den Wert ${value}.`,
    add: "Spiel hinzufügen",
    remove: (part) => `Teil ${part} entfernen`,
  },
};
