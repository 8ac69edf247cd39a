import type { share as english } from "../en/share";
import { number } from "./grammar";

export const share: typeof english = {
  csv: { separator: ";", decimalMark: "," },
  share: {
    title: "Teilen",
    close: "Schließen",
    preview: "Vorschau",
    purposes: { embed: "Einbetten", export: "Export", worksheet: "Arbeitsblatt" },
    ways: { link: "Link", qr: "QR-Code", iframe: "iframe", script: "Skript", file: "Datei" },
    wayNotes: {
      link: "Der Link enthält die ganze Abbildung und öffnet sie auf dieser Website. Nirgends wird etwas gespeichert.",
      qr: "Zum Scannen im Hörsaal. Ein Klick auf den Code zeigt ihn bildschirmfüllend.",
      iframe: "Für Kursseiten, die keine Skripte zulassen, etwa in Canvas. Passt auch auf eine Folie.",
      script: "Für eigene Seiten und Folien. Beliebig viele Abbildungen teilen sich das eine Skript.",
      file: "Eine einzige HTML-Datei mit dieser Abbildung. Sie läuft offline und lässt sich in Moodle oder ILIAS hochladen.",
    },
    formats: { svg: "SVG", png: "PNG", tikz: "TikZ", beamer: "Beamer", tables: "Tabellen", csv: "CSV" },
    formatNotes: {
      svg: "Eine Zeichnung, die in jeder Größe scharf bleibt, für Folien und Aufsätze.",
      png: "Ein Bild in Druckauflösung.",
      tikz: "Für LaTeX mit dem Paket tikz. Die Beschriftung übernimmt die Schrift deines Dokuments. Setze \\centering oder \\noindent vor das Bild.",
      beamer: "Die Schritte des Algorithmus als ein frame für beamer: Jeder Klick zeigt den nächsten Schritt.",
      tables: "Tabellen für LaTeX. Sie brauchen kein Paket.",
      csv: "Die Abbildung als Tabelle, für eine Tabellenkalkulation.",
    },
    studentsSee: "Neben der Abbildung sichtbar",
    controls: {
      title: "Titel und Regeln",
      modes: "Wahl des Modus",
      views: "Wahl der Ansicht",
      cards: "Urteil und Erklärungen",
      settings: "Einstellungen zu Größe und Regel",
      present: "Schaltfläche „Vorführen“",
    },
    fromStart: "Beim ersten Schritt beginnen, nicht bei diesem",
    freshStep: "Geteilt wird dieser Schritt mit noch offener Frage und ohne die hier gegebene Antwort.",
    notInTex: (signs) =>
      `Diese Zeichen kann pdflatex nicht setzen; sie erscheinen als Codes, die mit U+ beginnen: ${signs}. Ersetze sie, oder nimm SVG oder PNG.`,
    onlyDrawn: "Dieses Spiel hat zu viele Stellungen, um alle aufzulisten. Die Tabelle enthält nur die gezeichneten.",
    colours: "Farben",
    colourChoices: { light: "farbig", mono: "schwarz-weiß" },
    variants: "Varianten",
    worksheetNote: "Eine Aufgabenseite je Variante, die Lösungen auf eigenen Blättern.",
    reach: {
      local:
        "Diese Seite hat keine öffentliche Adresse: Ein Link darauf funktioniert nur auf diesem Rechner oder in diesem Netz.",
      none: "Für einen Link muss Kernspiel auf einer Website liegen. Lade kernspiel.html dorthin hoch, und öffne es dort.",
    },
    tooLong: (length, limit) =>
      `Der Link hat ${number(length)} Zeichen; die Grenze hierfür liegt bei ${number(limit)}.`,
    useFile: "Die Datei funktioniert überall.",
    ownScript: "Das Skript hat hier keine öffentliche Adresse; eine Kopie muss neben der eigenen Seite liegen.",
    enlarge: "Bildschirmfüllend zeigen",
    copy: "Kopieren",
    copied: "Kopiert.",
    save: (name) => `${name} speichern`,
    print: "Drucken",
    blocked: "Download gesperrt? Stattdessen kopieren",
    still:
      "Dies ist ein Standbild. Die interaktive Abbildung braucht JavaScript und WebAssembly, und eines davon ist hier nicht erlaubt.",
  },
  worksheet: {
    name: "Name",
    solutions: "Lösungen",
    variant: (letter, seed) => `Variante ${letter} · Nr. ${seed}`,
    kernel: "Markiere alle Stellungen, in denen man verliert, wenn man am Zug ist.",
    grundy: "Trage in jede Stellung ihren Grundy-Wert ein.",
  },
};
