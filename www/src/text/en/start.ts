export const start = {
  start: {
    title: "Who wins, and why?",
    sentence: "Kernspiel lets you play games for two, such as Nim and Hex, and then shows you how to win them.",
    match: {
      title: "Can you beat the computer?",
      rules: "Take turns to take one or two matches. Whoever takes the last match wins.",
      whyLost: "Show me why I lost",
      whyWon: "Show me why I won",
      green: "The green numbers are lost for whoever has to move. So move to green: leave 9, 6, 3 and then 0 matches.",
      lost: "The “!” shows where you missed green, and let the computer take over.",
      won: "That is just what you did.",
      lesson: "Go on with the first lesson",
    },
    ways: {
      learn: ["Learn", "Short lessons that start from nothing."],
      explore: ["Explore a game", "Choose a game, play it, and see every winning move."],
      make: ["Make something for a course", "A figure for your slides, a game for your page, or a worksheet."],
    },
    signatures: {
      wythoff: ["Wythoff’s game", "The lost squares lie along the golden ratio."],
      nim: ["The Nim cube", "Every position of three rows in one picture."],
      hex: ["Hex", "Connect your two edges before your opponent does."],
    },
  },
  search: {
    change: "Change game",
    games: "Search the games",
    noGame: "No game matches that. Try a shorter word.",
    terms: "Search the glossary",
    noTerm: "No term matches that. Try a shorter word.",
  },
  green: {
    motto: "Move to green.",
    tick: "A green tick marks a move after which your opponent loses. All such lost positions are the kernel.",
    meaning: "Green positions are lost for the player to move; together they are the kernel.",
  },
};
