import { count, number, percent } from "./grammar";

export const modes = {
  step: {
    first: "To the start",
    back: "One step back",
    forward: "One step forward",
    end: "To the end",
    play: "Play the steps",
    pause: "Pause",
    step: "Step",
    berge: {
      title: "Berge’s algorithm",
      summary:
        "Start at the end of the game, and go through the positions one by one. If a position is still unmarked, it is lost and joins the kernel. Every position with a move to it is then marked as won.",
    },
    backwards: {
      title: "Solving backwards",
      summary:
        "A position whose moves all lead to won positions joins the kernel, and all positions with a move to it are marked as won. What is left when that no longer applies is a draw.",
    },
    draws: (draws: number) =>
      `Nothing more can be marked, so ${count(draws, "position is a draw", "positions are draws")}.`,
    mex: {
      title: "The smallest gap",
      summary:
        "Start at the end of the game. For each position, look at the values that its moves lead to. It gets the smallest of 0, 1, 2, … that is missing there. This number is called the mex.",
    },
    order: {
      heaps:
        "Order: fewest pieces first. If two have equally many, the smaller first heap goes first. The small numbers in the figure show this order.",
      heap: "Order: the smallest heap first.",
      nodes: "Order: the nodes nearest to an end first.",
      board: "Order: layer by layer, the smallest positions first.",
    },
    corner: (upto: string) => `The whole figure would take too many steps, so this is only the part up to ${upto}.`,
    open: "This is only the part around the position. Moves that leave it have been solved before.",
    offFigure: "A split leads off the figure, to two heaps side by side. Those positions have been solved before.",
    splitGives: (parts: string, values: string, value: number) =>
      `One split counts as ${parts}, with the value ${values} = ${value}.`,
    kernelStart: "Nothing is marked yet.",
    fromTheEnd: "The walk begins at the end of the game.",
    leftToRight: "The walk runs from left to right.",
    grundyStart: "No position has a value yet. The walk begins at the end of the game.",
    afterEnd: (ends: number) =>
      `Misère play adds one extra move after the end. Nobody can move after it, so that point is in the kernel, and ${ends === 1 ? "the end position is" : `the ${number(ends)} end positions are`} won.`,
    outside: (won: number) =>
      `${count(won, "position has", "positions have")} a move into the kernel outside the figure, and so ${won === 1 ? "is" : "are"} won.`,
    joins: (position: string, won: number, fresh: number) => {
      const joins = `The next unmarked position is ${position}. It joins the kernel.`;
      if (won === 0) return `${joins} No position here has a move to it.`;
      return `${joins} ${count(won, "position has", "positions have")} a move to it and ${won === 1 ? "is" : "are"} won${fresh < won ? ` (${fresh ? `${number(fresh)} newly marked` : "marked before"})` : ""}.`;
    },
    gap: (position: string, seen: string, value: number) =>
      seen
        ? `From ${position}, the moves lead to the values {${seen}}. The smallest gap is ${value}.`
        : `From ${position} there is no move, so its value is ${value}.`,
    sum: {
      byValues: {
        title: "Adding games",
        summary:
          "Find the Grundy value of each part. Then add the values as in Nim. The player to move loses exactly when that gives 0.",
        start: "No part has a value yet.",
      },
      byMoves: {
        title: "Trying every move",
        summary: "Here the values of the parts do not decide the sum. So try its moves one by one, until one wins.",
        start: "No move has been tried yet.",
      },
      gap: (part: number, seen: string, value: number) =>
        seen
          ? `In part ${part}, the moves lead to the values {${seen}}. The smallest gap is ${value}.`
          : `In part ${part} there is no move, so its value is 0.`,
      known: (part: number, value: number) => `Part ${part} has the Grundy value ${value}.`,
      row: (value: number) => `So it plays like a Nim row of ${value}.`,
      added: (values: string, sum: number) =>
        `Add the values in binary, without carrying: ${values} = ${sum}. ${sum === 0 ? "Every column is even." : "The marked columns are odd."}`,
    },
    done: "The walk is complete.",
  },
  play: {
    players: { you: "You", computer: "Computer", first: "Player 1", second: "Player 2" },
    played: (player: string, move: string) => `${player} ${move.startsWith("to ") ? "moved" : "played"} ${move}.`,
    theComputer: (name: string) => `The ${name.replace("C", "c")}`,
    yourTurn: (colour?: string) => `Your move${colour ? `, with ${colour}` : ""}.`,
    turn: (player: string) => `${player} is to move.`,
    youWin: "You have won!",
    wins: (player: string) => `${player} has won.`,
    draw: "The game is drawn.",
    estimate: "It knows no winning move here, so it is guessing.",
    illegal: "That is not a legal move from this position.",
    undo: "Undo",
    hint: "Hint",
    again: "New game",
    randomStart: "Random start",
    settings: "Opponent and hints",
    opponent: "Opponent",
    opponents: { perfect: "perfect computer", erring: "computer that errs", person: "another person" },
    errors: "Error rate",
    starts: "First move",
    starters: { you: "you", opponent: "computer" },
    hints: "Hints",
    hintChoices: { off: "off", request: "on request", always: "always" },
    toReview: "See the review",
    odds: "Chances",
    winningShare: (winning: number, moves: number) =>
      `${number(winning)} of ${count(moves, "move")} ${winning === 1 ? "wins" : "win"}: ${percent(winning / moves)}.`,
    chance: (chance: number) =>
      `If the opponent only moves at random, the chance of winning from here is still ${percent(chance)}.`,
    noChance:
      "This position is too large to work out the chance. The computer picks the move after which a winning answer is hardest to hit by luck.",
    policy: "When the computer is losing, it picks the move after which you are most likely to go wrong.",
    plot: "The chance by board size",
    plotAxis: { heaps: "largest heap", board: "cells" },
    plotNote: {
      heaps: "The average of all lost positions of each size.",
      board: "The average of all lost positions after the first move.",
    },
  },
  practise: {
    exercise: "Exercise",
    task: "Task",
    tasks: { kernel: "colour the kernel", grundy: "enter Grundy values", move: "find the winning move" },
    seed: "Exercise number",
    sameForAll: "The link holds the number, so everyone who opens it gets this exercise.",
    ask: {
      kernel: "Mark every position in which the player to move loses.",
      grundy: "Enter the Grundy value of each position. Enter goes on to the next.",
      move: "Find a winning move.",
    },
    findMove: (position: string, colour?: string) =>
      colour ? `Find a winning move for ${colour}.` : `Find a winning move from ${position}.`,
    valueOf: (position: string) => `Value of ${position}`,
    wholeNumber: "A Grundy value is a whole number, here below 100.",
    check: "Check",
    toReasons: "See the reasons",
    clear: "Clear my answers",
    solution: "Solution",
    next: "Next exercise",
    correct: "All correct!",
    mistakes: (mistakes: number) => `${count(mistakes, "position is", "positions are")} not right yet.`,
    solved: "This is the solution.",
    right: "Correct!",
    wrong: "Not yet.",
    reasons: {
      movesIntoKernel: (at: string, move: string) => `${at} is not in the kernel: the move ${move} leads into it.`,
      wonAtEnd: (at: string) => `${at} is not in the kernel: the opponent has made the last move, which loses.`,
      lostAtEnd: (at: string) => `${at} belongs to the kernel: there is no move.`,
      allMovesLeave: (at: string, moves: number) =>
        `${at} belongs to the kernel: ${moves === 1 ? "its only move leads" : `all ${moves} moves lead`} to a win for the opponent.`,
      drawn: (at: string) => `${at} is not in the kernel: the player to move can hold a draw.`,
      noValue: (at: string) => `${at} has no value yet.`,
      valueTaken: (at: string, claimed: number, move: string) =>
        `${at} cannot have the value ${claimed}: the move ${move} leads to that value.`,
      smallerGap: (at: string, claimed: number, seen: string) =>
        seen
          ? `At ${at}, ${claimed} is not the smallest gap: the moves lead to the values {${seen}}.`
          : `At ${at} there is no move, so every number is a gap, and ${claimed} is not the smallest.`,
    },
  },
};
