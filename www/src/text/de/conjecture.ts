import type { conjecture as english } from "../en/conjecture";
import { number } from "./grammar";

export const conjecture: typeof english = {
  title: "Eine Vermutung prüfen",
  label: (names) =>
    `Wer am Zug ist, verliert bei ${names.length > 1 ? `(${names.join(", ")})` : names} genau dann, wenn`,
  example: ([first, second]) => `zum Beispiel ${second ? `${first} = ${second}` : `${first} mod 3 = 0`}`,
  holds: (tested, corner) =>
    `Die Vermutung stimmt für ${tested === 1 ? "die eine Stellung" : `alle ${number(tested)} Stellungen`} bis ${corner}.`,
  noProof: "Das ist kein Beweis: Bei einer größeren Stellung kann sie scheitern.",
  wrong: (wrong, tested, first) =>
    `Die Vermutung ist bei ${number(wrong)} von ${number(tested)} Stellungen falsch. Das erste Gegenbeispiel ist ${first}.`,
  marked: "hier ist die Vermutung falsch",
  show: (position) => `Zu ${position} gehen`,
  kernel: (upto) => `Der Kern bis ${number(upto)}:`,
  empty: "keine Stellung",
  test: "Prüfen",
  copy: "Folge kopieren",
  copied: "Kopiert.",
  notCopied: "Markiere die Zahlen, um sie zu kopieren.",
  observed: (length, start) => `Periode ${number(length)} ab ${number(start)}: nur beobachtet`,
  onlyObserved: (upto) =>
    `So wiederholen sich die Grundy-Werte bis ${number(upto)}. Das ist kein Beweis: Weiter hinten kann das Muster brechen.`,
  edit: "Diese Regeln ändern",
  moveList: "Zug",
  task: "Muster angeben",
  ask: (names) =>
    `Finde eine Bedingung an ${names.join(", ")}, die in der Abbildung genau für die Stellungen gilt, in denen verliert, wer am Zug ist.`,
  condition: "Bedingung",
  howToWrite: ([first, second = "2"]) =>
    `Eine Bedingung sieht aus wie „${first} mod 5 = 1 or ${first} < ${second}“. Erlaubt sind + - * / ^ mod xor, die Vergleiche = != < <= > >= divides sowie not, and, or.`,
  whichLost: "Finde das Muster der Stellungen, in denen verliert, wer am Zug ist. Welche von diesen gehören dazu?",
  anyFor: (positions, cut) =>
    `Jede Bedingung, die genau hier gilt: ${positions.join(", ") || "nirgends"}${cut ? ", …" : ""}`,
  titleLine: (title) => `Titel: ${title}`,
  solved: "Diese Stellungen bilden den Kern. Jede Bedingung, die genau sie trifft, ist richtig.",
};
