import type { figure as english } from "../en/figure";
import { count, number } from "./grammar";

export const figure: typeof english = {
  figure: {
    matches: "Hölzer",
    folded: (width, unit) => `${unit}, ${width} je Zeile`,
    sliceAxes: (across, up) => `nach rechts: x = ${across}; nach oben: y = ${up}`,
    finish: "Zug beenden",
    tooManyPieces: "Zu groß zum Zeichnen",
    freeCells: ["freie Felder,", "am Zug"],
    layerPositions: ["Stellungen", "insgesamt"],
    layerKernel: ["davon", "im Kern"],
  },
  notations: {
    pn: { P: "P-Stellung", N: "N-Stellung" },
    zc: { P: "Z-Stellung", N: "C-Stellung" },
    cold: { P: "kalt", N: "heiß" },
  },
  legend: {
    outcome: { P: "wer am Zug ist, verliert (Kern)", N: "wer am Zug ist, gewinnt", D: "Remis" },
    plain: { P: "wer am Zug ist, verliert", N: "wer am Zug ist, gewinnt", D: "Remis" },
    hidden: "Lösung verborgen",
    valueZero: "Wert 0: wer am Zug ist, verliert",
    value: (value) => `Grundy-Wert ${value}`,
    scale: (largest) => `Grundy-Werte bis ${number(largest)}`,
    differs: (differing, all) => `je nach Regel anders (${number(differing)} von ${number(all)})`,
    wedge: "Reihe hier teilen",
    bow: "diese Kegel fallen zusammen",
    emptyCell: "leere Zelle: wer am Zug ist, gewinnt",
    winningMove: "Gewinnzug",
    intoKernel: "in den Kern",
    legalMove: "möglicher Zug",
    split: "Teilung in diese Haufen",
    exception: "Ausnahme von der Periode",
    density: "Dichte: wenige bis viele Haufen",
    drawingMove: "Zug, der das Remis hält",
    unsolved: "nicht gelöst",
    losingMove: "Verlustzug",
    path: "gespielte Züge",
    red: "Rot: oben–unten",
    blue: "Blau: links–rechts",
    ray: "Zug zur neuen verlorenen Stellung",
    afterEnd: "nach dem Zusatzzug",
    outside: "Kern außerhalb der Abbildung",
    successor: "einen Zug entfernt",
    slip: "Sieg verschenkt",
    open: "nicht markiert",
    claimed: "als Kern markiert",
    mistake: "Fehler",
  },
  verdict: {
    position: (name) => `Stellung ${name}`,
    to: (position) => `auf ${position}`,
    emptyBoard: "leeres Brett",
    headline: (wins, colour) =>
      `${colour ? `${colour} ist am Zug und` : "Wer am Zug ist,"} ${wins ? "gewinnt" : "verliert"}`,
    question: "Wer gewinnt?",
    results: { N: "gewinnt", D: "remis", P: "verliert" },
    draw: (over) => (over ? "Remis" : "Remis bei bestem Spiel"),
    unsolved: "Nicht gelöst",
    solving: "die Suche läuft",
    outOfReach: "die Suche hat es nicht entschieden",
    holding: (drawing, moves) =>
      moves === 1n
        ? "Der einzige Zug hält das Remis:"
        : `Kein Zug gewinnt. ${number(drawing)} von ${count(moves, "Zug", "Zügen")} ${drawing === 1 ? "hält" : "halten"} das Remis:`,
    holds: (moves) => `Kein Zug gewinnt. Das Remis hält man mit ${moves}.`,
    noneKnown: "Hier ist kein Gewinnzug bekannt.",
    partly: (winning, unsolved, moves) =>
      `${number(unsolved)} von ${count(moves, "Zug", "Zügen")} ${unsolved === 1 ? "ist" : "sind"} nicht gelöst.${winning > 0 ? " Sicher gewinnen:" : ""}`,
    moveDraws: (move) => `Der Zug ${move} hält das Remis.`,
    moveUnsolved: (move) => `Der Zug ${move} ist nicht gelöst.`,
    over: "Das Spiel ist aus: Es gibt keinen Zug mehr.",
    moves: (moves) => `Es gibt ${count(moves, "Zug", "Züge")}.`,
    reaching: (winning, moves) =>
      moves === 1n
        ? "Der einzige Zug gewinnt:"
        : `${number(winning)} von ${count(moves, "Zug", "Zügen")} ${winning === 1 ? "gewinnt" : "gewinnen"}:`,
    manyReach: (least) => `Mehr als ${number(least)} Züge gewinnen:`,
    many: "und viele weitere",
    noneReaches: (moves) => (moves === 1n ? "Der einzige Zug verliert." : `Alle ${number(moves)} Züge verlieren.`),
    advice: (winning, moves) =>
      winning === 0 ? "Hier gewinnt kein Zug." : `${winning === 1 ? "Gewinnzug" : "Gewinnzüge"}: ${moves}.`,
    moveWins: (move) => `Der Zug ${move} gewinnt: Danach steht dein Gegner auf Verlust.`,
    moveLoses: (move, reply) =>
      `Der Zug ${move} verliert${reply ? `, denn dein Gegner antwortet mit dem Zug ${reply}` : ""}.`,
    otherwise: (misere, wins) =>
      `Nach der ${misere ? "Misère-Regel" : "Normalregel"} ${wins ? "gewinnt" : "verliert"}, wer am Zug ist.`,
    value: (value) =>
      value === null ? "Den Grundy-Wert auszurechnen, würde zu lange dauern." : `Der Grundy-Wert ist ${number(value)}.`,
    basis: {
      computed: "berechnet",
      formula: "nach Formel",
      period: "nach bewiesener Periode",
      stored: "früher berechnet und gespeichert",
      cited: "zitiert, nicht hier berechnet",
    },
    outside: "Sie liegt außerhalb der Abbildung.",
    takeBack: "Zug zurück",
    restart: "Zum Anfang",
    more: (rest) => `und ${number(rest)} weitere`,
  },
  listing: {
    title: "Die Abbildung als Tabelle",
    position: "Stellung",
    mover: "wer am Zug ist",
    grundy: "Grundy-Wert",
    move: "Zug",
    valueAfter: "Grundy-Wert danach",
    result: "Ergebnis",
    cut: (shown, all) => `Die ersten ${number(shown)} von ${number(all)} Zeilen.`,
  },
};
