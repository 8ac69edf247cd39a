import type { modes as english } from "../en/modes";
import { count, number, percent } from "./grammar";

export const modes: typeof english = {
  step: {
    first: "Zum Anfang",
    back: "Einen Schritt zurück",
    forward: "Einen Schritt vor",
    end: "Zum Ende",
    play: "Schritte abspielen",
    pause: "Anhalten",
    step: "Schritt",
    berge: {
      title: "Algorithmus von Berge",
      summary:
        "Geh die Stellungen vom Spielende her durch. Ist eine noch unmarkiert, so ist sie verloren und kommt in den Kern. Jede Stellung mit einem Zug dorthin wird dann als gewonnen markiert.",
    },
    backwards: {
      title: "Rückwärts lösen",
      summary:
        "Führen alle Züge einer Stellung zu gewonnenen Stellungen, kommt sie in den Kern, und alle Stellungen mit einem Zug dorthin werden als gewonnen markiert. Was am Ende übrig bleibt, ist remis.",
    },
    draws: (draws) =>
      `Mehr lässt sich nicht markieren, also ${draws === 1 ? "ist eine Stellung" : `sind ${number(draws)} Stellungen`} remis.`,
    mex: {
      title: "Die kleinste Lücke",
      summary:
        "Beginne am Spielende. Sieh bei jeder Stellung nach, zu welchen Werten ihre Züge führen. Sie erhält die kleinste der Zahlen 0, 1, 2, …, die dort fehlt. Diese Zahl heißt mex.",
    },
    order: {
      heaps:
        "Reihenfolge: die kleinste Gesamtzahl zuerst. Bei Gleichstand geht der kleinere erste Haufen vor. Die kleinen Zahlen in der Abbildung zeigen diese Reihenfolge.",
      heap: "Reihenfolge: der kleinste Haufen zuerst.",
      nodes: "Reihenfolge: zuerst die Knoten, die einem Ende am nächsten sind.",
      board: "Reihenfolge: Schicht für Schicht, die kleinsten Stellungen zuerst.",
    },
    corner: (upto) => `Die ganze Abbildung bräuchte zu viele Schritte. Du siehst deshalb nur den Teil bis ${upto}.`,
    open: "Dies ist nur der Ausschnitt um die Stellung. Züge, die ihn verlassen, wurden vorab gelöst.",
    offFigure:
      "Eine Teilung führt aus der Abbildung hinaus, zu zwei Haufen nebeneinander. Diese Stellungen wurden vorab gelöst.",
    splitGives: (parts, values, value) => `Eine Teilung zählt als ${parts}, mit dem Wert ${values} = ${value}.`,
    kernelStart: "Noch ist nichts markiert.",
    fromTheEnd: "Der Durchlauf beginnt am Spielende.",
    leftToRight: "Der Durchlauf geht von links nach rechts.",
    grundyStart: "Noch hat keine Stellung einen Wert. Der Durchlauf beginnt am Spielende.",
    afterEnd: (ends) =>
      `Misère fügt nach dem Ende einen Zusatzzug an. Danach kann niemand ziehen, also liegt dieser Punkt im Kern, und ${ends === 1 ? "die Endstellung ist" : `die ${number(ends)} Endstellungen sind`} gewonnen.`,
    outside: (won) =>
      `${count(won, "Stellung hat", "Stellungen haben")} einen Zug in den Kern außerhalb der Abbildung und ${won === 1 ? "ist" : "sind"} damit gewonnen.`,
    joins: (position, won, fresh) => {
      const joins = `Die nächste unmarkierte Stellung ist ${position}. Sie kommt in den Kern.`;
      if (won === 0) return `${joins} Keine Stellung hier hat einen Zug dorthin.`;
      return `${joins} ${count(won, "Stellung hat", "Stellungen haben")} einen Zug dorthin und ${won === 1 ? "ist" : "sind"} gewonnen${fresh < won ? ` (${fresh ? `${number(fresh)} neu markiert` : "schon markiert"})` : ""}.`;
    },
    gap: (position, seen, value) =>
      seen
        ? `Von ${position} aus führen die Züge zu den Werten {${seen}}. Die kleinste Lücke ist ${value}.`
        : `Von ${position} aus gibt es keinen Zug, also ist der Wert ${value}.`,
    sum: {
      byValues: {
        title: "Spiele addieren",
        summary:
          "Bestimme den Grundy-Wert jedes Teils und addiere die Werte wie bei Nim. Wer am Zug ist, verliert genau dann, wenn 0 herauskommt.",
        start: "Noch hat kein Teil einen Wert.",
      },
      byMoves: {
        title: "Alle Züge durchprobieren",
        summary:
          "Hier entscheiden die Werte der Teile nicht über die Summe. Probiere also einen Zug nach dem anderen, bis einer gewinnt.",
        start: "Noch ist kein Zug probiert.",
      },
      gap: (part, seen, value) =>
        seen
          ? `In Teil ${part} führen die Züge zu den Werten {${seen}}. Die kleinste Lücke ist ${value}.`
          : `In Teil ${part} gibt es keinen Zug, also ist sein Wert 0.`,
      known: (part, value) => `Teil ${part} hat den Grundy-Wert ${value}.`,
      row: (value) => `Er spielt sich also wie eine Nim-Reihe der Länge ${value}.`,
      added: (values, sum) =>
        `Addiere die Werte binär, ohne Übertrag: ${values} = ${sum}. ${sum === 0 ? "Alle Spalten sind gerade." : "Die markierten Spalten sind ungerade."}`,
    },
    done: "Der Durchlauf ist zu Ende.",
  },
  play: {
    players: { you: "Du", computer: "Computer", first: "Person 1", second: "Person 2" },
    played: (player, move) =>
      `${player} ${player.startsWith("Du") ? "hast" : "hat"} ${move} ${move.startsWith("auf ") ? "gezogen" : "gespielt"}.`,
    theComputer: (name) => `Der ${name}`,
    yourTurn: (colour) => `Du bist${colour ? ` mit ${colour}` : ""} am Zug.`,
    turn: (player) => `${player} ist am Zug.`,
    youWin: "Du hast gewonnen!",
    wins: (player) => `${player} hat gewonnen.`,
    draw: "Die Partie endet remis.",
    estimate: "Er kennt hier keinen Gewinnzug und muss raten.",
    illegal: "Das ist in dieser Stellung kein erlaubter Zug.",
    undo: "Zug zurück",
    hint: "Tipp",
    again: "Neue Partie",
    randomStart: "Zufälliger Start",
    settings: "Gegner und Tipps",
    opponent: "Gegner",
    opponents: { perfect: "perfekter Computer", erring: "Computer mit Fehlern", person: "zweite Person" },
    errors: "Fehlerquote",
    starts: "Erster Zug",
    starters: { you: "du", opponent: "Computer" },
    hints: "Tipps",
    hintChoices: { off: "aus", request: "auf Wunsch", always: "immer" },
    toReview: "Zum Rückblick",
    odds: "Chancen",
    winningShare: (winning, moves) =>
      `${number(winning)} von ${count(moves, "Zug", "Zügen")} ${winning === 1 ? "gewinnt" : "gewinnen"}: ${percent(winning / moves)}.`,
    chance: (chance) => `Zieht der Gegner nur zufällig, liegt die Gewinnchance hier noch bei ${percent(chance)}.`,
    noChance:
      "Diese Stellung ist zu groß, um die Chance auszurechnen. Der Computer wählt den Zug, nach dem man die richtige Antwort am seltensten errät.",
    policy: "Steht der Computer auf Verlust, wählt er den Zug, nach dem du am ehesten einen Fehler machst.",
    plot: "Die Chance nach Brettgröße",
    plotAxis: { heaps: "größter Haufen", board: "Felder" },
    plotNote: {
      heaps: "Der Durchschnitt aller verlorenen Stellungen einer Größe.",
      board: "Der Durchschnitt aller verlorenen Stellungen nach dem ersten Zug.",
    },
  },
  practise: {
    exercise: "Übung",
    task: "Aufgabe",
    tasks: { kernel: "Kern färben", grundy: "Grundy-Werte eintragen", move: "Gewinnzug finden" },
    seed: "Nummer",
    sameForAll: "Die Nummer steht im Link: Alle, die ihn öffnen, erhalten diese Übung.",
    ask: {
      kernel: "Markiere alle Stellungen, in denen man verliert, wenn man am Zug ist.",
      grundy: "Trage für jede Stellung den Grundy-Wert ein. Die Eingabetaste führt zur nächsten.",
      move: "Finde einen Gewinnzug.",
    },
    findMove: (position, colour) =>
      colour ? `Finde einen Gewinnzug für ${colour}.` : `Finde einen Gewinnzug in Stellung ${position}.`,
    valueOf: (position) => `Wert von ${position}`,
    wholeNumber: "Ein Grundy-Wert ist eine ganze Zahl ab 0, hier unter 100.",
    check: "Prüfen",
    toReasons: "Zu den Gründen",
    clear: "Meine Antworten löschen",
    solution: "Lösung",
    next: "Nächste Übung",
    correct: "Alles richtig!",
    mistakes: (mistakes) => `${count(mistakes, "Stellung stimmt", "Stellungen stimmen")} noch nicht.`,
    solved: "Das ist die Lösung.",
    right: "Richtig!",
    wrong: "Noch nicht.",
    reasons: {
      movesIntoKernel: (at, move) => `${at} liegt nicht im Kern: Der Zug ${move} führt in den Kern.`,
      wonAtEnd: (at) => `${at} liegt nicht im Kern: Der Gegner hat den letzten Zug gemacht, und der verliert.`,
      lostAtEnd: (at) => `${at} gehört zum Kern: Es gibt keinen Zug.`,
      allMovesLeave: (at, moves) =>
        `${at} gehört zum Kern: ${moves === 1 ? "Der einzige Zug lässt" : `Alle ${moves} Züge lassen`} den Gegner gewinnen.`,
      drawn: (at) => `${at} liegt nicht im Kern: Wer am Zug ist, kann ein Remis halten.`,
      noValue: (at) => `${at} hat noch keinen Wert.`,
      valueTaken: (at, claimed, move) =>
        `${at} kann nicht den Wert ${claimed} haben: Der Zug ${move} führt zu diesem Wert.`,
      smallerGap: (at, claimed, seen) =>
        seen
          ? `Bei ${at} ist ${claimed} nicht die kleinste Lücke: Die Züge führen zu den Werten {${seen}}.`
          : `Bei ${at} gibt es keinen Zug, also ist jede Zahl eine Lücke, und ${claimed} ist nicht die kleinste.`,
    },
  },
};
