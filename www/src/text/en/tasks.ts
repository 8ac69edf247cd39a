import { count } from "./grammar";

export const tasks = {
  names: {
    winner: "who wins?",
    moves: "find all winning moves",
    period: "find the period",
    hidden: "find the hidden Nim",
  },
  given: "Use the position I set up",
  givenNote: "Everyone who opens the link gets this very question.",
  offerSolution: "Offer the solution",
  untouched: {
    kernel: "Nothing is marked yet. Mark the positions in which the player to move loses, and then check.",
    grundy: "No value is entered yet. Begin with a position that has no move.",
  },
  enterValues: "Enter the Grundy value of each position.",
  chooseOutcomes: "For each position, choose how the game ends for the player to move.",
  here: "this position",
  payoffOf: (player: string) => `Payoff of ${player}`,
  rootValue: "Work out the values from the leaves up. What is the root worth with best play? Write a fraction as 7/3.",
  noPosition: "no position",

  whoWins: (position: string, colour?: string) =>
    colour ? `${colour} is to move. Who wins with best play?` : `Who wins from ${position} with best play?`,
  giveReason: "Give a reason.",
  moverWins: (colour?: string) => `${colour ?? "The player to move"} wins`,
  moverLoses: (colour?: string) => `${colour ?? "The player to move"} loses`,
  draw: "It is a draw",

  findMove: (position: string, colour?: string) =>
    colour ? `${colour} is to move. Find a winning move.` : `Find a winning move from ${position}.`,
  noMove: "No move wins",
  noneWins: "No move wins here.",
  someWins: "There is a winning move.",
  orNone: "If there is none, say so.",
  or: " or ",
  afterYourMove: "Position after your move",
  typePosition: (numbers: number): string =>
    numbers > 1
      ? "Type the position that it leaves: its numbers in the same order, with commas between them."
      : "Type what is left after it: one number, or several with commas between them.",
  chooseMove: "Choose one from the list.",
  allMoves: (position: string, colour?: string) =>
    colour ? `Find all winning moves for ${colour}.` : `Find all winning moves from ${position}.`,
  whichWin: (position: string, colour?: string) =>
    `Which of these moves win ${colour ? `for ${colour}` : `from ${position}`}? Tick all that do.`,
  makeEach: "Make each of them on the figure, and then check.",
  noMoveMarked: "No move is marked yet. Make each winning move on the figure, and then check.",
  winningAre: (moves: string[]) =>
    `${moves.length === 1 ? "Only this move wins" : "These moves win"}: ${moves.join("; ")}.`,
  failing: (moves: number) => `${count(moves, "move")} on your list ${moves === 1 ? "does" : "do"} not win.`,
  missing: "A winning move is still missing.",

  findPeriod:
    "Work out the Grundy values of one heap until they repeat. How long is the shortest period, and at which heap does it first hold?",
  length: "Length",
  start: "From heap",
  twoNumbers: "Enter two whole numbers: the length of the period, and the heap at which it begins.",
  wrongLength: "That is not the length of the shortest period.",
  wrongStart: "The length is right, but the period begins at another heap.",

  hidden: {
    question: (position: string) => `The position ${position} is Nim in disguise. How long are the hidden rows?`,
    anyOrder: "Type their lengths in any order.",
    inOrder: "Type their lengths, the shortest first. Leave out empty rows, and type 0 if all are empty.",
    rows: "Rows of Nim",
    notNumbers: "Type whole numbers with commas between them, as in 3, 4, 5.",
    wrongCount: (given: number, hidden: number) =>
      `There are ${given > hidden ? "fewer" : "more"} rows than that, not counting empty ones.`,
    wrongLength: "The number of rows is right, but not every length.",
    found: (rows: string) => `The hidden Nim is (${rows}).`,
  },

  byMex: "Begin at the end of the game. Each value is the least of 0, 1, 2, … that no move leads to: the mex.",
  fromTheEnd: "Begin at the end of the game. The player to move wins if a move leaves the opponent a lost position.",
  afterMove: (move: string) => `After the move ${move}, the opponent is in a lost position.`,
  refuted: "Each move from the lost position has an answer that wins:",
  columns: {
    position: "position",
    reached: "values reached",
    mex: "mex",
    mover: "player to move",
    winning: "winning move",
  },
};
