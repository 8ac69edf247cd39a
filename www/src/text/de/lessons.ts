import type { lessons as english } from "../en/lessons";

export const lessons: typeof english = {
  pages: { gallery: "Galerie", lessons: "Lektionen", homework: "Hausaufgaben", glossary: "Glossar" },
  lessons: {
    step: (number, title) => `Schritt ${number}: ${title}`,
    place: (step, line) => (step ? `Schritt ${step}, Zeile ${line}` : `Zeile ${line}`),
    back: "Zurück",
    next: "Weiter",
    reveal: "Antwort zeigen",
    right: "Richtig!",
    wrong: "Nicht ganz.",
    disputed: "Kernspiel kommt zu einer anderen Antwort als diese Lektion.",
    check: "Prüfen",
    tickAll: "Kreuze alles an, was stimmt.",
    answer: "Antwort",
    numberHint: "Schreib eine Zahl wie 12, −3/4 oder 0,5. Tausend schreibst du als 1000.",
    rightNumber: "Die Antwort ist",
    edit: "Lektion bearbeiten",
    rightChoice: "die richtige Antwort",
    all: "Alle Lektionen",
    more: "Mehr zu dieser Abbildung",
    explore: "Frei erkunden",
    print: "Lektion drucken",
    handout: "Die ganze Lektion auf Papier: mit offenen Fragen oder mit den Antworten.",
    own: "Eine eigene Lektion",
    format:
      "Eine Lektion ist eine Textdatei. Jeder Schritt kann Text mit Formeln, eine Abbildung und eine Frage haben. Ist die Lektion geöffnet, macht „Teilen“ daraus einen Link oder eine Datei.",
    sample: `# Meine Lektion
format: 2

## Zwei Reihen
figure: game=nim&at=4,4&answers=hidden

In zwei Reihen liegen je vier Hölzer.

question: Möchtest du anfangen?
[ ] Ja {{outcome=N}}
[x] Nein {{outcome=P}}
reveal: answers=shown

Wer nachzieht, ahmt jeden Zug nach. Also ist $(n, n)$ für jedes $n$ **verloren**.`,
    open: "Lektionsdatei öffnen",
  },
  findings: {
    title: (places) =>
      `Diese Lektion sollte an ${places === 1 ? "einer Stelle" : `${places} Stellen`} überprüft werden`,
    untrue: (claim, found) => `Die Behauptung ${claim} stimmt nicht.${found ? ` Die Rechnung ergibt ${found}.` : ""}`,
    alsoRight: (claim) => `Diese Antwort ist als falsch markiert, aber ihre Behauptung ${claim} stimmt.`,
    unsolved: (claim) => `Die Behauptung ${claim} ließ sich nicht prüfen: Dazu gibt es hier kein Ergebnis.`,
    noFigure: (claim) => `Zur Behauptung ${claim} fehlt die Abbildung. Nenne darin eine, etwa mit „@ game=nim&at=3,4“.`,
    notAClaim: (text) =>
      `${text} erscheint als Text: Eine Behauptung beginnt mit einem Namen wie „outcome“ und endet mit „}}“.`,
    badFormula: (text) => `Die Formel ${text} lässt sich nicht lesen und erscheint so, wie sie getippt wurde.`,
    strayFigure: (text) => `„${text}“ erscheint als Text. Die Zeile einer Abbildung beginnt mit „figure:“.`,
  },
  editor: {
    title: "Lektion schreiben",
    text: "Text der Lektion",
    empty: "# Meine Lektion\nformat: 2\n",
    panes: { preview: "Vorschau", figure: "Abbildung einrichten" },
    pane: "Neben dem Text",
    add: "Diese Abbildung als Schritt anfügen",
    addFromShare: "In meine Lektion",
    start: "Lektion öffnen",
    fresh: "Neue Lektion",
    restore: "Vorigen Text zurückholen",
    upgrade: "Markdown und Formeln einschalten",
    kept: "Der Text bleibt in diesem Browser. Speichere ihn, wenn du ihn länger brauchst.",
    checking: "Die Lektion wird nachgerechnet …",
    sound: "Alle Abbildungen lassen sich öffnen, und alle Behauptungen stimmen.",
    help: "So schreibst du sie",
    helpHead: ["Du schreibst", "Das ergibt"],
    helpRows: [
      ["## Titel", "einen neuen Schritt"],
      ["figure: game=nim&at=3,4", "seine Abbildung; auch ein Link aus der Adresszeile geht"],
      ["$g(n) = n \\bmod 3$", "eine Formel; mit $$…$$ steht sie in einer eigenen Zeile"],
      ["*betont*, **fett**, - Punkt", "Markdown, auch mit Links und Tabellen"],
      ["question: Wer gewinnt?", "eine Frage; der Text danach erscheint mit der Antwort"],
      ["[ ] falsch, [x] richtig", "Antworten, eine pro Zeile; bei mehreren [x] kreuzt man alle richtigen an"],
      ["answer: 3/4", "ein Feld für eine Zahl"],
      ["reveal: answers=shown", "eine Änderung der Abbildung, sobald die Antwort erscheint"],
      [
        "{{outcome=P}}",
        "eine unsichtbare Behauptung, die nachgerechnet wird: Wer am Zug ist, verliert (P) oder gewinnt (N)",
      ],
      ["{{grundy=3}}, {{wins=3,3}}", "weitere Behauptungen: Der Grundy-Wert ist 3; der Zug nach (3, 3) gewinnt"],
      ["format: 2", "schaltet unter dem Titel Markdown und Formeln ein"],
    ],
  },
  lessonFaults: {
    unknownFormat: "Dieses Format ist unbekannt. Schreib „format: 2“.",
    notANumber: "Nach „answer:“ steht eine Zahl, etwa 3 oder -3/4. Eine Erklärung gehört in eine eigene Zeile.",
    numberAndChoices: "Eine Frage hat entweder Antworten zum Ankreuzen oder eine Zeile „answer: …“, aber nicht beides.",
    noTitle: "Eine Lektion beginnt mit ihrem Titel nach „#“.",
    noStep: "Die Lektion hat keinen Schritt. Ein Schritt beginnt mit seinem Titel nach „##“.",
    outsideStep: "Das gehört in einen Schritt; der beginnt mit seinem Titel nach „##“.",
    noFigure: "Dieser Schritt braucht eine Zeile wie „figure: game=nim&at=3,4,5“.",
    notASpec: "Eine Abbildung schreibt man wie in der Adresse, etwa „game=nim&at=3,4,5“.",
    noGap: "Lass nach dieser Zeile eine Leerzeile, oder rücke die Zeilen des Quelltexts ein.",
    twice: "Ein Schritt kann nur eine solche Zeile haben.",
    noQuestion: "Vor einer Antwort muss eine Zeile „question: …“ stehen.",
    noRightChoice: "In diesem Schritt ist keine Antwort mit „[x]“ als richtig markiert.",
  },
};
