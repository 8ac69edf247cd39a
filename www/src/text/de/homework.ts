import type { homework as english } from "../en/homework";
import { count } from "./grammar";

export const homework: typeof english = {
  untitled: "Hausaufgabe",
  question: (number) => `Frage ${number}`,
  variant: (number) => `Variante ${number}`,
  variantColumn: "Variante",
  position: "Stellung",
  answer: (answer) => `Antwort: ${answer}`,
  key: "Lösungsschlüssel",
  yes: "ja",
  no: "nein",

  intro: "Stelle Fragen zusammen, und alle erhalten ihre eigene Variante: in Moodle, in ILIAS oder auf Papier.",
  title: "Titel",
  seed: "Zufallszahl",
  add: "Frage hinzufügen",
  addShown: (game) => `Aktuelles Spiel hinzufügen: ${game}`,
  addGame: "Oder ein Spiel wählen",
  addNote:
    "Du kannst auch eine Abbildung aus der Galerie einrichten und dann zurückkommen. Deine Fragen bleiben erhalten.",
  restore: "Letzte Hausaufgabe zurückholen",
  addThis: "Zur Hausaufgabe hinzufügen",
  fromShare: "Für einen ganzen Kurs: bis zu 500 Varianten mit Lösungsweg, auch für Moodle und ILIAS.",
  empty: "Hier erscheint das Blatt, sobald es eine Frage gibt.",
  blocked: "Hier erscheint das Blatt, sobald sich jede Frage stellen lässt.",
  varies: "Was wechselt",
  varyings: { position: "die Stellung", rule: "auch die Regel", nothing: "nichts" },
  openFigure: "Kopie erkunden",
  moveUp: "Nach oben",
  remove: "Entfernen",
  settleFor: (variants) => `${count(variants, "Variante", "Varianten")} erstellen`,
  sameForAll: "Alle erhalten genau diese Frage.",
  different: (variants) => (variants > 1 ? `${variants} Varianten, alle verschieden.` : "Eine Variante."),
  range: (least, most) => (least === most ? `${least}` : `${least} bis ${most}`),
  measures: {
    size: (range) => `Jede hat ${range} Steine oder freie Felder.`,
    positions: (range) => `Auszufüllen sind jeweils ${range} Stellungen.`,
    heaps: (range) => `Der Beweis braucht jeweils die Werte von ${range} Haufen.`,
    moves: (range) => `In deiner Stellung gibt es jeweils ${range} Züge.`,
  },
  harder: (ruleCouldVary) =>
    `So kleine wie deine gibt es nicht genug. Kleiner werden sie, wenn du weniger Varianten wählst${ruleCouldVary ? " oder auch die Regel wechseln lässt" : ""}.`,
  shuffled: "Alle zeigen dieselbe Abbildung mit anderen Zahlen.",
  lost: (lost) => `In ${lost === 0 ? "keiner" : lost} davon verliert, wer am Zug ist.`,
  sides: { sheet: "Blatt", solution: "Lösungsweg" },

  handOut: "Austeilen",
  ways: { moodle: "Moodle", scorm: "SCORM", latex: "LaTeX", print: "Drucken" },
  wayNotes: {
    moodle:
      "Importiere die Datei als „Moodle-XML“ in die Fragensammlung, und nimm aus jeder Kategorie eine Zufallsfrage in einen Test auf. Moodle bewertet selbst; die Studierenden erhalten kein Lösungsprogramm.",
    scorm:
      "Für ILIAS und Moodle. Die Studierenden arbeiten direkt in der Abbildung, und ihre Punkte werden gemeldet. Das Lösungsprogramm steckt im Paket: Es eignet sich zum Üben, nicht für Prüfungen.",
    latex: "Ein Dokument für pdflatex: die Blätter, der Schlüssel zum Korrigieren und die Lösungswege.",
    print: "Ein Blatt für jede Variante. Vor den Lösungswegen steht der Schlüssel zum Korrigieren.",
  },
  save: {
    moodle: "Fragensammlung speichern",
    scorm: "SCORM-Paket speichern",
    latex: "Dokument speichern",
    worksheet: "Blätter speichern",
    solutions: "Lösungen speichern",
  },
  printSheets: "Blätter drucken",
  printSolutions: "Lösungen drucken",
  keep: "Fürs nächste Jahr aufheben",
  keepNote:
    "Die Adresse dieser Seite enthält die ganze Hausaufgabe, die Datei ebenso. Beide sind für dich gedacht, nicht für die Studierenden.",
  saveFile: "Als Datei speichern",
  openFile: "Datei öffnen",

  player: {
    questions: "Fragen",
    marks: { open: "offen", wrong: "noch nicht richtig", late: "in einem späteren Versuch richtig", right: "richtig" },
    score: (score) => `Punkte: ${score} von 100`,
    next: "Nächste Frage",
    handIn: "Abgeben",
    confirm: (unsolved) => `Wirklich mit ${count(unsolved, "ungelöster Frage", "ungelösten Fragen")} abgeben?`,
    scoring: "Eine richtige Antwort zählt im ersten Versuch ganz, danach halb.",
    saving: "Deine Arbeit wird laufend gespeichert.",
    finished: "Du bist fertig. Zu jeder Frage gibt es jetzt die Lösung.",
    notConnected: "Es wurde keine Lernplattform gefunden. Daher wird nichts gespeichert oder gemeldet.",
    notSaved:
      "Die Lernplattform hat deine letzte Antwort nicht gespeichert. Prüfe die Verbindung, und lade die Seite neu.",
  },
};
