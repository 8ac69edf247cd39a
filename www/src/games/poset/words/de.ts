import type { en } from "./en";

export const de: typeof en = {
  poset: {
    gone: "entfernt",
    values: (own) => `Grundy-Wert nach dem Zug (jetzt ${own})`,
    start: "Anfang",
    previous: "Zurück",
    next: "Weiter",
  },
  gale: {
    position: (gaps) => (gaps.length > 0 ? `(ohne ${gaps.join(", ")})` : "(alle Teilmengen)"),
    ticks: (row) => `Nächste Zeile: ${row || "leer"}`,
    titles: {
      crosses: "Tabelle",
      simplex: (n) => ["Punkt", "Strecke", "Dreieck", "Tetraeder"][n - 1] ?? "Simplex, projiziert",
      lattice: "Teilmengenverband",
    },
    pieces: (size) => ["Dreiecke", "Tetraeder"][size - 3] ?? `Stücke mit ${size} Ecken`,
    removes: "entfernt",
    cross: "Element der genannten Teilmenge",
    stored: "vorab berechnet und gespeichert",
    nextRow: "Nächste Zeile",
    name: "Nennen",
    strategy: {
      name: "Antwortet mit dem Komplement",
      followed: "Das ist das Komplement deiner Zeile.",
      opens: "Es gab noch keine Zeile zu beantworten.",
      fails: (complement, earlier) =>
        `Hier versagt die Regel: Das Komplement ${complement} ist weg, denn es enthält ${earlier}. Von nun an spielt der Computer perfekt.`,
      hasFailed: (move) => `Die Regel hat bei Zug ${move} versagt.`,
    },
    experimentsTitle: "Experimente",
    experiments: {
      conjecture: {
        title: "Gales Vermutung",
        intro:
          "Gale vermutete, dass immer der Nachziehende gewinnt. Für jedes n bis 6 werden hier und jetzt alle Eröffnungen gelöst.",
        label: (wins, openings) => (openings ? `${wins} von ${openings} Eröffnungen gewinnen` : "keine Eröffnung"),
        found: (n, wins, openings) =>
          `n\u00a0=\u00a0${n}: ${openings ? `${wins} der ${openings} Eröffnungen gewinnen` : "Es gibt keinen Zug"}, also gewinnt der ${wins ? "Anziehende" : "Nachziehende"}.`,
      },
      complement: {
        title: "Das Komplement als erste Antwort",
        intro:
          "Widerlegt das Komplement jede Eröffnung? Gleich große Eröffnungen unterscheiden sich nur in den Namen; gelöst wird also je eine. Ein Haken heißt: Die Antwort gewinnt.",
        found: (opening, reply, wins) =>
          `Nach der Eröffnung ${opening} ${wins ? "gewinnt" : "verliert"} das Komplement ${reply}.`,
        corner: (n) =>
          `Eine Ecke und die Seite gegenüber lassen das Spiel für n\u00a0=\u00a0${n - 1} übrig.${n === 3 ? " Im Dreieck ist jede Eröffnung eines von beiden; damit ist n\u00a0=\u00a03 entschieden." : ""}`,
      },
      rule: {
        title: "Das Komplement als Regel",
        intro:
          "Kann der Nachziehende einfach jede Zeile mit ihrem Komplement beantworten? Ab n\u00a0=\u00a03 kann das Komplement dann schon weg sein.",
        start: (n) => `n\u00a0=\u00a0${n}: Der Nachziehende will jede Zeile mit ihrem Komplement beantworten.`,
        opening: (opening, reply) => `Der Anziehende nennt ${opening}. Das Komplement ist ${reply}.`,
        holds: (wins) => `Das Komplement wird genannt, und es ${wins ? "gewinnt" : "verliert"}.`,
        breaks: (complement, earlier) =>
          `Jetzt ist das Komplement ${complement} weg: Es enthält die frühere Zeile ${earlier}.`,
        instead: (move) => `Der Nachziehende gewinnt trotzdem, aber mit ${move} statt mit dem Komplement.`,
        play: "Gegen die Regel spielen",
      },
      seven: {
        title: "Sieben Elemente",
        intro:
          "Bei n\u00a0=\u00a07 sind beide Vermutungen falsch: Wer beginnt, gewinnt mit vier beliebigen Elementen. Das fanden Brouwer und Christensen 2017 heraus (arXiv 1702.03018). Unsere eigene Suche braucht dafür eine halbe Stunde; deshalb ist ihr Ergebnis gespeichert.",
        tableEnds:
          "Gespeichert sind die ersten fünf Züge einer Partie und einige spätere. Danach sucht die Seite selbst. Solange mehr als etwa 45 Teilmengen übrig sind, reicht das oft nicht. Dann steht dort „nicht gelöst“, und der Computer muss raten.",
        storedPlay: "Wo die gespeicherten Züge enden",
        start: "Anfang",
        opens: (move) => `Wer beginnt, gewinnt, zum Beispiel mit ${move}.`,
        instead: (move) => `Richtig wäre ${move} gewesen.`,
        hopeless: "Auch keine andere Antwort hätte geholfen.",
        stored: "gespeichert",
        complements: "das Komplement als Antwort",
        live: "hier gelöst",
        corner: { label: "Nach 1", sentence: "Ohne eine Ecke ist die Suche so klein wie für n\u00a0=\u00a06." },
        middle: {
          label: "Ein Mittelspiel",
          sentence: "Alle sieben Ecken stehen, doch es bleiben hinreichend wenige Stücke für eine Suche.",
        },
        early: {
          label: "Zu früh",
          sentence:
            "So früh im Spiel gibt die Suche auf: n\u00a0=\u00a07 hat bis auf Umbenennung 490 Millionen Stellungen, n\u00a0=\u00a08 fast drei Milliarden Mal so viele.",
        },
        counts: "Anzahl der Stellungen",
        head: ["n", "Stellungen", "bis auf Umbenennung"],
        eight:
          "Damit ist 8 außer Reichweite: Bei einer Million Stellungen pro Sekunde dauerte es 44.000 Jahre. Die Anzahlen folgen aus OEIS A000372 und A003182.",
      },
    },
  },
  chomp: {
    poison: "vergiftet",
    stealing: {
      title: "Strategieklau",
      argument: (last) =>
        `Auf jeder ganzen Tafel außer 1 × 1 gewinnt der Anziehende. Entweder gewinnt es, nur ${last} zu essen, oder der Gegner hat darauf eine Antwort, die gewinnt. Jeder Biss nimmt ${last} mit; also kann der Anziehende diese Antwort stehlen und sofort spielen.`,
      silent:
        "Welcher Biss gewinnt, sagt das Argument nicht. Das kann im Allgemeinen nur eine Suche, und die ist auf einer großen Tafel außer Reichweite.",
      here: (last, reply) =>
        `Welcher Biss gewinnt, sagt das Argument nicht. Hier ergibt die Suche: ${reply} widerlegt ${last}, also gewinnt ${reply} als erster Biss.`,
      whole: "Ganze Tafel",
      start: "Angenommen, der Anziehende isst nur das letzte Stück.",
      nibbleWins: (last) => `Hier gewinnt ${last} selbst; es gibt also nichts zu stehlen.`,
      nibbleLoses: (last, reply) => `${last} verliert: Der Gegner gewinnt mit ${reply}.`,
      reply: (last, reply) => `Nach ${last} und ${reply} verliert, wer am Zug ist.`,
      stolen: (reply) => `Sofort ${reply} hinterlässt genau dieselbe Tafel, nun dem Nachziehenden.`,
    },
  },
};
