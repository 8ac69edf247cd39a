import type { start as english } from "../en/start";

export const start: typeof english = {
  start: {
    title: "Wer gewinnt, und warum?",
    sentence: "Mit Kernspiel spielst du Spiele für zwei, etwa Nim und Hex, und siehst danach, wie man sie gewinnt.",
    match: {
      title: "Schlägst du den Computer?",
      rules: "Ihr nehmt abwechselnd ein oder zwei Hölzer. Wer das letzte nimmt, gewinnt.",
      whyLost: "Warum habe ich verloren?",
      whyWon: "Warum habe ich gewonnen?",
      green:
        "Bei den grünen Zahlen verliert, wer am Zug ist. Zieh also auf Grün: Lass 9, 6, 3 und zuletzt 0 Hölzer übrig.",
      lost: "Beim „!“ hast du Grün verfehlt. Von da an war der Computer nicht mehr zu schlagen.",
      won: "Genau das hast du getan.",
      lesson: "Weiter zur ersten Lektion",
    },
    ways: {
      learn: ["Lernen", "Kurze Lektionen, die nichts voraussetzen."],
      explore: ["Ein Spiel erkunden", "Such dir ein Spiel aus, spiel es und sieh jeden Gewinnzug."],
      make: [
        "Etwas für den Unterricht erstellen",
        "Ein Bild für die Folien, ein Spiel für die Kursseite oder ein Arbeitsblatt.",
      ],
    },
    signatures: {
      wythoff: ["Wythoffs Spiel", "Die verlorenen Felder folgen dem Goldenen Schnitt."],
      nim: ["Der Nim-Würfel", "Alle Stellungen mit drei Reihen in einem Bild."],
      hex: ["Hex", "Verbinde deine beiden Ränder, bevor es der Gegner schafft."],
    },
  },
  search: {
    change: "Spiel wechseln",
    games: "Spiel suchen",
    noGame: "Dazu passt kein Spiel. Versuch es mit einem kürzeren Wort.",
    terms: "Begriff suchen",
    noTerm: "Dazu passt kein Begriff. Versuch es mit einem kürzeren Wort.",
  },
  green: {
    motto: "Zieh auf Grün.",
    tick: "Nach einem Zug mit grünem Haken verliert dein Gegner. Alle so verlorenen Stellungen bilden den Kern.",
    meaning: "Wer in einer grünen Stellung am Zug ist, verliert. Zusammen bilden sie den Kern.",
  },
};
