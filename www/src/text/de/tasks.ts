import type { tasks as english } from "../en/tasks";
import { count } from "./grammar";

export const tasks: typeof english = {
  names: {
    winner: "Wer gewinnt?",
    moves: "alle Gewinnzüge finden",
    period: "Periode finden",
    hidden: "das versteckte Nim finden",
  },
  given: "Meine eigene Stellung verwenden",
  givenNote: "Alle, die den Link öffnen, erhalten genau diese Frage.",
  offerSolution: "Lösung anbieten",
  untouched: {
    kernel: "Noch ist nichts markiert. Markiere die Stellungen, in denen verliert, wer am Zug ist, und prüfe dann.",
    grundy: "Noch ist kein Wert eingetragen. Beginne mit einer Stellung, in der es keinen Zug gibt.",
  },
  enterValues: "Trage für jede Stellung den Grundy-Wert ein.",
  chooseOutcomes: "Wähle für jede Stellung, wie das Spiel für die Person am Zug ausgeht.",
  here: "dieser Stellung",
  payoffOf: (player) => `Auszahlung für ${player}`,
  rootValue:
    "Berechne die Werte von den Blättern aus. Was ist die Wurzel bei bestem Spiel wert? Schreibe einen Bruch als 7/3.",
  noPosition: "keine Stellung",

  whoWins: (position, colour) =>
    colour ? `${colour} ist am Zug. Wer gewinnt bei bestem Spiel?` : `Wer gewinnt in ${position} bei bestem Spiel?`,
  giveReason: "Begründe deine Antwort.",
  moverWins: (colour) => (colour ? `${colour} gewinnt` : "Wer am Zug ist, gewinnt"),
  moverLoses: (colour) => (colour ? `${colour} verliert` : "Wer am Zug ist, verliert"),
  draw: "Unentschieden",

  findMove: (position, colour) =>
    colour ? `${colour} ist am Zug. Finde einen Gewinnzug.` : `Finde einen Gewinnzug in ${position}.`,
  noMove: "Kein Zug gewinnt",
  noneWins: "Hier gewinnt kein Zug.",
  someWins: "Es gibt einen Gewinnzug.",
  orNone: "Falls es keinen gibt, schreibe das.",
  or: " oder ",
  afterYourMove: "Stellung nach deinem Zug",
  typePosition: (numbers) =>
    numbers > 1
      ? "Gib die Stellung nach dem Zug an: ihre Zahlen in derselben Reihenfolge, durch Kommas getrennt."
      : "Gib an, was danach übrig ist: eine Zahl oder mehrere, durch Kommas getrennt.",
  chooseMove: "Wähle einen aus der Liste.",
  allMoves: (position, colour) =>
    colour ? `Finde alle Gewinnzüge für ${colour}.` : `Finde alle Gewinnzüge in ${position}.`,
  whichWin: (position, colour) =>
    `Welche dieser Züge gewinnen ${colour ? `für ${colour}` : `in ${position}`}? Kreuze alle an.`,
  makeEach: "Führe jeden in der Abbildung aus, und prüfe dann.",
  noMoveMarked: "Noch ist kein Zug markiert. Führe jeden Gewinnzug in der Abbildung aus, und prüfe dann.",
  winningAre: (moves) =>
    `${moves.length === 1 ? "Nur dieser Zug gewinnt" : "Diese Züge gewinnen"}: ${moves.join("; ")}.`,
  failing: (moves) => `${count(moves, "Zug", "Züge")} auf deiner Liste ${moves === 1 ? "gewinnt" : "gewinnen"} nicht.`,
  missing: "Es fehlt noch ein Gewinnzug.",

  findPeriod:
    "Berechne die Grundy-Werte eines Haufens, bis sie sich wiederholen. Wie lang ist die kürzeste Periode, und ab welchem Haufen gilt sie?",
  length: "Länge",
  start: "Ab Haufen",
  twoNumbers: "Gib zwei ganze Zahlen ein: die Länge der Periode und den Haufen, bei dem sie beginnt.",
  wrongLength: "Das ist nicht die Länge der kürzesten Periode.",
  wrongStart: "Die Länge stimmt, aber die Periode beginnt bei einem anderen Haufen.",

  hidden: {
    question: (position) => `In der Stellung ${position} steckt ein Nim. Wie lang sind die versteckten Reihen?`,
    anyOrder: "Gib ihre Längen in beliebiger Reihenfolge ein.",
    inOrder: "Gib ihre Längen ein, die kürzeste zuerst. Lass leere Reihen weg; sind alle leer, schreibe 0.",
    rows: "Nim-Reihen",
    notNumbers: "Gib ganze Zahlen mit Kommas dazwischen ein, etwa 3, 4, 5.",
    wrongCount: (given, hidden) => `Es sind ${given > hidden ? "weniger" : "mehr"} Reihen, leere nicht mitgezählt.`,
    wrongLength: "Die Zahl der Reihen stimmt, aber nicht jede Länge.",
    found: (rows) => `Das versteckte Nim ist (${rows}).`,
  },

  byMex:
    "Beginne am Ende des Spiels. Jeder Wert ist die kleinste der Zahlen 0, 1, 2, …, zu der kein Zug führt: der mex.",
  fromTheEnd:
    "Beginne am Ende des Spiels. Wer am Zug ist, gewinnt, wenn ein Zug dem Gegner eine verlorene Stellung hinterlässt.",
  afterMove: (move) => `Nach dem Zug ${move} steht der Gegner auf Verlust.`,
  refuted: "Auf jeden Zug aus der verlorenen Stellung gibt es eine Antwort, die gewinnt:",
  columns: {
    position: "Stellung",
    reached: "erreichte Werte",
    mex: "mex",
    mover: "wer am Zug ist",
    winning: "Gewinnzug",
  },
};
