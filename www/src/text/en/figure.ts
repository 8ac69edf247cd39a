import { count, number } from "./grammar";

export const figure = {
  figure: {
    matches: "matches",
    folded: (width: number, unit: string) => `${unit}, ${width} to a line`,
    sliceAxes: (across: string, up: string) => `across: x = ${across}; up: y = ${up}`,
    finish: "End the move",
    tooManyPieces: "Too many pieces to draw",
    freeCells: ["free cells,", "to move"],
    layerPositions: ["positions", "in all"],
    layerKernel: ["in the", "kernel"],
  },
  notations: {
    pn: { P: "P-position", N: "N-position" },
    zc: { P: "Z-position", N: "C-position" },
    cold: { P: "cold", N: "hot" },
  },
  legend: {
    outcome: { P: "player to move loses (kernel)", N: "player to move wins", D: "draw" },
    plain: { P: "player to move loses", N: "player to move wins", D: "draw" },
    hidden: "answer hidden",
    valueZero: "value 0: player to move loses",
    value: (value: number) => `Grundy value ${value}`,
    scale: (largest: number) => `Grundy values up to ${number(largest)}`,
    differs: (differing: number, all: number) => `the rules differ (${number(differing)} of ${number(all)})`,
    wedge: "split the row here",
    bow: "these pins fall together",
    emptyCell: "empty cell: player to move wins",
    winningMove: "winning move",
    intoKernel: "into the kernel",
    legalMove: "possible move",
    split: "split into these",
    exception: "exception to the period",
    density: "density: few to many heaps",
    drawingMove: "move that holds the draw",
    unsolved: "not solved",
    losingMove: "losing move",
    path: "moves played",
    red: "Red: top to bottom",
    blue: "Blue: left to right",
    ray: "move to the new lost position",
    afterEnd: "after the extra last move",
    outside: "kernel outside the figure",
    successor: "one move away",
    slip: "gave the win away",
    open: "not marked",
    claimed: "marked as kernel",
    mistake: "mistake",
  },
  verdict: {
    position: (name: string) => `Position ${name}`,
    to: (position: string) => `to ${position}`,
    emptyBoard: "empty board",
    headline: (wins: boolean, colour?: string) =>
      `${colour ? `${colour} to move` : "The player to move"} ${wins ? "wins" : "loses"}`,
    question: "Who wins?",
    results: { N: "wins", D: "draws", P: "loses" },
    draw: (over: boolean): string => (over ? "A draw" : "A draw with best play"),
    unsolved: "Not solved",
    solving: "the search is running",
    outOfReach: "the search has not decided it",
    holding: (drawing: number, moves: bigint) =>
      moves === 1n
        ? "The only move holds the draw:"
        : `No move wins. ${number(drawing)} of ${count(moves, "move")} ${drawing === 1 ? "holds" : "hold"} the draw:`,
    holds: (moves: string) => `No move wins. The draw is held by ${moves}.`,
    noneKnown: "No winning move is known here.",
    partly: (winning: number, unsolved: number, moves: bigint) =>
      `${number(unsolved)} of ${count(moves, "move")} ${unsolved === 1 ? "is" : "are"} not solved.${winning > 0 ? " Known to win:" : ""}`,
    moveDraws: (move: string) => `The move ${move} holds the draw.`,
    moveUnsolved: (move: string) => `The move ${move} is not solved.`,
    over: "The game is over: there is no move left.",
    moves: (moves: bigint) => `There ${moves === 1n ? "is" : "are"} ${count(moves, "move")}.`,
    reaching: (winning: number, moves: bigint) =>
      moves === 1n
        ? "The only move wins:"
        : `${number(winning)} of ${count(moves, "move")} ${winning === 1 ? "wins" : "win"}:`,
    manyReach: (least: number) => `More than ${number(least)} moves win:`,
    many: "and many more",
    noneReaches: (moves: bigint) => (moves === 1n ? "The only move loses." : `All ${number(moves)} moves lose.`),
    advice: (winning: number, moves: string) =>
      winning === 0 ? "No move wins here." : `${winning === 1 ? "Winning move" : "Winning moves"}: ${moves}.`,
    moveWins: (move: string) => `The move ${move} wins: it leaves your opponent in a lost position.`,
    moveLoses: (move: string, reply: string | null) =>
      `The move ${move} loses${reply ? `, because your opponent answers with the move ${reply}` : ""}.`,
    otherwise: (misere: boolean, wins: boolean) =>
      `Under ${misere ? "misère" : "normal"} play, the player to move ${wins ? "wins" : "loses"}.`,
    value: (value: number | null) =>
      value === null ? "Its Grundy value would take too long to work out." : `Its Grundy value is ${number(value)}.`,
    basis: {
      computed: "computed",
      formula: "by formula",
      period: "by a proved period",
      stored: "computed earlier, and stored",
      cited: "cited, not computed here",
    },
    outside: "It lies outside the figure.",
    takeBack: "Take back",
    restart: "Back to the start",
    more: (rest: number | bigint) => `and ${number(rest)} more`,
  },
  listing: {
    title: "The figure as a table",
    position: "position",
    mover: "player to move",
    grundy: "Grundy value",
    move: "move",
    valueAfter: "Grundy value after it",
    result: "result",
    cut: (shown: number, all: number) => `The first ${number(shown)} of ${number(all)} rows.`,
  },
};
