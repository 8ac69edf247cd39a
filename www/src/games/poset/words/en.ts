import { count } from "../../../text/en/grammar";

export const en = {
  poset: {
    gone: "gone",
    values: (own: number) => `Grundy value after the move (now ${own})`,
    start: "Start",
    previous: "Previous",
    next: "Next",
  },
  gale: {
    position: (gaps: string[]) => (gaps.length > 0 ? `(without ${gaps.join(", ")})` : "(all subsets)"),
    ticks: (row: string) => `Next row: ${row || "empty"}`,
    titles: {
      crosses: "Table",
      simplex: (n: number) => ["Point", "Segment", "Triangle", "Tetrahedron"][n - 1] ?? "Simplex, projected",
      lattice: "Lattice of subsets",
    },
    pieces: (size: number) => ["Triangles", "Tetrahedra"][size - 3] ?? `Pieces with ${size} corners`,
    removes: "removes",
    cross: "element of the subset named",
    stored: "computed beforehand, and stored",
    nextRow: "Next row",
    name: "Name it",
    strategy: {
      name: "Answers with the complement",
      followed: "That is the complement of your row.",
      opens: "It had no row to answer.",
      fails: (complement: string, earlier: string) =>
        `The rule fails here: the complement ${complement} is gone, as it contains ${earlier}. From now on the computer plays perfectly.`,
      hasFailed: (move: number) => `The rule failed at move ${move}.`,
    },
    experimentsTitle: "Experiments",
    experiments: {
      conjecture: {
        title: "Gale’s conjecture",
        intro:
          "Gale conjectured that the second player always wins. For each n up to 6, all openings are solved here and now.",
        label: (wins: number, openings: number) => (openings ? `${wins} of ${openings} openings win` : "no opening"),
        found: (n: number, wins: number, openings: number) =>
          `n\u00a0=\u00a0${n}: ${openings ? `${wins} of the ${count(openings, "opening")} win` : "there is no move"}, so the ${wins ? "first" : "second"} player wins.`,
      },
      complement: {
        title: "The complement as a first reply",
        intro:
          "Does the complement refute every opening? Openings of one size differ only in their labels, so one of each is solved. A tick means that the reply wins.",
        found: (opening: string, reply: string, wins: boolean) =>
          `After the opening ${opening}, the complement ${reply} ${wins ? "wins" : "loses"}.`,
        corner: (n: number) =>
          `A corner and the face opposite it leave the game for n\u00a0=\u00a0${n - 1}.${n === 3 ? " Every opening in the triangle is one of the two, which settles n\u00a0=\u00a03." : ""}`,
      },
      rule: {
        title: "The complement as a rule",
        intro:
          "Can the second player simply answer every row with its complement? From n\u00a0=\u00a03 on, the complement may be gone by then.",
        start: (n: number) => `n\u00a0=\u00a0${n}: the second player means to answer every row with its complement.`,
        opening: (opening: string, reply: string) => `The first player names ${opening}. Its complement is ${reply}.`,
        holds: (wins: boolean) => `The complement is named, and it ${wins ? "wins" : "loses"}.`,
        breaks: (complement: string, earlier: string) =>
          `Now the complement ${complement} is gone: it contains the earlier row ${earlier}.`,
        instead: (move: string) => `The second player still wins, but by ${move}, which is not the complement.`,
        play: "Play against the rule",
      },
      seven: {
        title: "Seven elements",
        intro:
          "At n\u00a0=\u00a07 both conjectures fail: the first player wins, by naming any four elements. Brouwer and Christensen found this in 2017 (arXiv 1702.03018). Our own search needs half an hour to confirm it, so its result is stored.",
        tableEnds:
          "The stored play covers the first five moves of a game, and some later ones. After that the page searches by itself. Until about 45 subsets are left, that is often not enough. It then says “not solved”, and the computer has to guess.",
        storedPlay: "Where the stored play ends",
        start: "Start",
        opens: (move: string) => `The first player wins, for instance by ${move}.`,
        instead: (move: string) => `The second player should have named ${move}.`,
        hopeless: "No other reply would have helped.",
        stored: "stored",
        complements: "the complement as a reply",
        live: "solved live",
        corner: { label: "After 1", sentence: "Without one corner, the search is as small as for n\u00a0=\u00a06." },
        middle: { label: "A middle game", sentence: "All seven corners stand, but few enough faces for a search." },
        early: {
          label: "Too early",
          sentence:
            "So early in the game the search gives up: n\u00a0=\u00a07 has 490 million positions up to relabelling, and n\u00a0=\u00a08 nearly three billion times as many.",
        },
        counts: "Numbers of positions",
        head: ["n", "positions", "up to relabelling"],
        eight:
          "That puts 8 out of reach: at a million positions a second, it would take 44,000 years. The counts follow from OEIS A000372 and A003182.",
      },
    },
  },
  chomp: {
    poison: "poisoned",
    stealing: {
      title: "Strategy stealing",
      argument: (last: string) =>
        `On any whole bar larger than 1 × 1 the first player wins. Either eating only ${last} wins, or the opponent has a winning reply to it. Any bite takes ${last} with it, so the first player can steal that reply and play it at once.`,
      silent:
        "The argument does not say which bite wins. In general that takes a search, and on a large bar that is out of reach.",
      here: (last: string, reply: string) =>
        `The argument does not say which bite wins. Here the search finds that ${reply} refutes ${last}, so ${reply} is a winning first bite.`,
      whole: "Whole bar",
      start: "Suppose that the first player eats only the last square.",
      nibbleWins: (last: string) => `Here ${last} itself wins, so there is nothing to steal.`,
      nibbleLoses: (last: string, reply: string) => `${last} loses: the opponent wins by ${reply}.`,
      reply: (last: string, reply: string) => `After ${last} and ${reply}, the player to move loses.`,
      stolen: (reply: string) => `${reply} at once leaves the very same bar, now to the second player.`,
    },
  },
};
