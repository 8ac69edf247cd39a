// Written by scripts/types from the solver's own types. Do not edit.

/**
 * What `analyse` finds.
 */
export type Analysis = {
  /**
   * `None` stands for "not solved".
   */
  outcome: Outcome | null;
  /**
   * `None` where no Grundy value is defined, or within reach.
   */
  grundy: number | null;
  /**
   * Each winning move once, cut at 1,000.
   */
  winningMoves: Array<string>;
  /**
   * Whether `winning_moves` lists them all.
   */
  complete: boolean;
  /**
   * How the outcome is known.
   */
  basis: Basis;
  /**
   * The assumptions about the source that could change the answer. Mostly there are none.
   */
  notes: Array<Note>;
  /**
   * For a game with payoffs: each player's payoff.
   */
  value?: Array<number>;
};

export type Axes = {
  names: Array<Phrase>;
  /**
   * Whether a move can split a heap.
   */
  splits: boolean;
  /**
   * Whether its moves form straight lines, which an inspection gives as rays.
   */
  straight: boolean;
  /**
   * Whether a period is looked for.
   */
  mayRepeat: boolean;
  /**
   * Whether moves may raise a number, and need not be made with matches.
   */
  irregular: boolean;
  /**
   * Whether some cells of the table are no positions.
   */
  hasHoles: boolean;
};

/**
 * A number with its place on an axis. Values are placed by their distance from the mean, so that large ones stay exact.
 */
export type AxisMark = { at: number; text: string };

/**
 * How an answer is known.
 */
export type Basis = "computed" | "formula" | "period" | "stored" | "cited";

export type Binary = {
  value: number;
  /**
   * All numbers of one sum have equally many.
   */
  digits: string;
};

export type Bound = {
  number: Written;
  at: number;
  /**
   * Whether the number itself fits.
   */
  included: boolean;
};

/**
 * Both count from 0.
 */
export type Cell = { column: number; row: number };

export type Cells = {
  columns: number;
  rows: number;
  numbering: Numbering;
  ground: Ground;
  /**
   * Where a move puts a piece on the cell that is touched: Left's piece, and Right's.
   */
  placed: [Piece, Piece] | null;
  /**
   * Only the cells that hold something.
   */
  pieces: Array<[Cell, Piece]>;
  /**
   * Cells that hold a piece which is known only by a letter.
   */
  letters: Array<[Cell, string]>;
  /**
   * Strokes from one cell to another, as through three in a line.
   */
  strokes: Array<[Cell, Cell]>;
};

export type Change = { index: number; to: Binary };

/**
 * The solver's kernel, held against the two properties that define it.
 */
export type Check = {
  upto: Array<number> | null;
  kernel: number;
  /**
   * Won positions. Draws need no move into the kernel.
   */
  others: number;
  draws: number;
  movesFromKernel: number;
  stable: boolean;
  dominating: boolean;
};

export type Choice = {
  /**
   * For the player who makes the move: N if it wins. `None` stands for "not solved".
   */
  outcome: Outcome | null;
  /**
   * The opponent's winning reply. A losing move has none if it ends a misère game, or if none is known.
   */
  refutation: Move | null;
  text: string;
  to: Array<number>;
  /**
   * What a player touches to make it, in order; in a sum, within its part.
   */
  gesture: Array<Spot>;
  /**
   * In a sum: the index of the part in which it is made.
   */
  part: number | null;
  /**
   * In a game on heaps: the heap that it changes, and what it leaves of that.
   */
  cut: Cut | null;
};

export type ChompPicture = { columns: number; rows: number };

/**
 * How the computer has chosen its move.
 */
export type ChosenBy = "solved" | "estimate" | "strategy";

export type ClaimAnswer = { kind: "claimTest"; facts: ClaimTest };

export type ClaimQuestion = { kind: "claimTest" };

export type ClaimTest = {
  /**
   * What a claim calls the numbers of a position.
   */
  names: Array<string>;
  /**
   * The positions on which it was tested; 0 if there is no claim.
   */
  tested: number;
  wrongCount: number;
  /**
   * The indices of the first cells at which it is wrong.
   */
  wrong: Array<number>;
};

/**
 * The kind of a failure.
 */
export type Code = "invalid" | "illegal-move" | "too-large" | "unsupported";

/**
 * The complement of a move, as a reply to it.
 */
export type Complement = {
  text: string;
  /**
   * An earlier row that it contains, so that it cannot be named.
   */
  contains: string | null;
};

export type Contents = "kernel" | "grundy";

/**
 * What the last move means.
 */
export type Convention = "normal" | "misere";

/**
 * A move that was played, beside a better one.
 */
export type Cost = {
  /**
   * The value that it left.
   */
  left: Written;
  better: Move;
  betterLeft: Written;
  /**
   * The difference of the two stops; `None` if it is less than any number.
   */
  loss: Written | null;
};

export type Cut = {
  heap: number;
  /**
   * The heaps that stand in its place.
   */
  left: Array<number>;
};

/**
 * Values are named by their index in `values`.
 */
export type Derivation = {
  values: Array<Written>;
  /**
   * Left's and Right's, each value once.
   */
  options: [Array<DerivedOption>, Array<DerivedOption>];
  steps: Array<DerivationStep>;
  result: Written;
};

export type DerivationStep =
  | { kind: "dominated"; side: Side; options: Array<number>; by: number }
  | { kind: "reversed"; side: Side; option: number; reply: number; replacements: Array<number> }
  | { kind: "simplest"; line: NumberLine }
  | { kind: "mex" };

export type DerivedOption = {
  value: number;
  /**
   * The moves that leave it; none for an option that was written down.
   */
  moves: Array<Move>;
};

/**
 * What DOT's grammar asks for.
 */
export type DotExpected =
  "name" | "statement" | "openingBrace" | "closingBrace" | "openingBracket" | "closingBracket" | "end";

export type DrawnEdge = {
  ends: [[number, number], [number, number]];
  /**
   * Who alone may cut it.
   */
  owner: Side | null;
  /**
   * An edge that is gone keeps its room, so that the others stay where they are.
   */
  standing: boolean;
  /**
   * The nearest edge with which this one would fall.
   */
  carrier: number | null;
  marked: boolean;
  label: string | null;
};

export type Entry = {
  name: string;
  /**
   * The keys that, with `rule`, define the game.
   */
  keys: Array<string>;
  /**
   * The keys that choose a start in it.
   */
  startKeys: Array<string>;
  /**
   * The keys whose values follow its name in a sum; none if it cannot be a part.
   */
  partKeys: Array<string>;
  /**
   * The figure that the page shows where a spec is silent.
   */
  example: Array<[string, string]>;
};

export type Exercise = {
  /**
   * The figure that the exercise is set in.
   */
  spec: Spec;
  /**
   * The positions to answer for. All that they depend on is among them, if the task is to fill them in.
   */
  asked: Array<Array<number>>;
};

export type Explanation =
  | { kind: "sentence"; phrase: Phrase }
  | { kind: "equation"; phrase: Phrase }
  | { kind: "background"; phrase: Phrase }
  | ({ kind: "nimSum" } & NimSum)
  | { kind: "period"; checkedUpto: number }
  | { kind: "group"; spots: Array<Spot>; label: Phrase }
  | { kind: "stages"; stages: Array<Stage> }
  | { kind: "arrow"; from: Cell; to: Cell; label: Phrase }
  | { kind: "wedge"; slopes: [number, number]; label: Phrase }
  | ({ kind: "table" } & Worked)
  | { kind: "challenge"; computerBegins: boolean };

export type ExpressionProblem =
  | { kind: "noGameHere"; place: number; text: string }
  | { kind: "noGameAtEnd" }
  | { kind: "onlySpaceBetween"; place: number }
  | { kind: "noSignBetween"; place: number; text: string }
  | { kind: "bracketLeftOpen"; place: number; text: string }
  | { kind: "bracketNeverOpened"; place: number; text: string }
  | { kind: "noBar"; place: number }
  | { kind: "tiedBars"; place: number; other: number }
  | { kind: "notDyadic"; place: number; text: string }
  | { kind: "unclearSwitch"; place: number }
  | { kind: "numberPastLimit"; place: number; text: string }
  | { kind: "nestedPastLimit"; limit: number };

/**
 * Why a spec has no answer, and where in it the cause lies.
 */
export type Failure = {
  code: Code;
  key: string;
  /**
   * For `moves`: which of them, counted from 1.
   */
  moveNumber: number | null;
  /**
   * For a sum: which of its parts, counted from 1.
   */
  part: number | null;
  /**
   * For `parts`: the key of that part's own game.
   */
  partKey: string | null;
  problem: Problem;
};

export type Family = {
  /**
   * The names of its heaps; absent for a family by size.
   */
  axes: Array<Phrase> | null;
  /**
   * Row by row.
   */
  members: Array<Member>;
};

/**
 * A node of the game's tree. The root comes first.
 */
export type FormNode = {
  label: string;
  /**
   * The nodes of Left's options and of Right's, as far as they are given.
   */
  options: [Array<number>, Array<number>];
  /**
   * Whether it has more options than those.
   */
  folded: boolean;
};

export type GaleAnswer = { kind: "complements"; facts: Array<Complement> };

export type GalePicture = { n: number };

export type GaleQuestion = { kind: "complements" };

export type GeneralAnswer =
  | { kind: "analysis"; facts: Analysis }
  | { kind: "table"; facts: Table }
  | { kind: "setup"; facts: Setup }
  | { kind: "inspection"; facts: Inspection }
  | { kind: "portraits"; facts: Array<Portrait> }
  | { kind: "moveValues"; facts: Array<number> | null }
  | { kind: "valuation"; facts: Valuation }
  | { kind: "derivation"; facts: Derivation | null }
  | { kind: "heat"; facts: Heat | null }
  | { kind: "guess"; facts: Guess }
  | { kind: "costs"; facts: Array<Cost | null> }
  | { kind: "arcs"; facts: Array<[number, number]> }
  | { kind: "neighbourhood"; facts: Neighbourhood }
  | { kind: "allPositions"; facts: Array<[Array<number>, Outcome, number | null]> | null }
  | { kind: "kernelReplay"; facts: KernelReplay }
  | { kind: "grundyReplay"; facts: GrundyReplay }
  | { kind: "check"; facts: Check }
  | { kind: "periodicity"; facts: Periodicity }
  | { kind: "family"; facts: Family }
  | { kind: "playable"; facts: null }
  | { kind: "review"; facts: Array<Turn> }
  | { kind: "reply"; facts: Reply | null }
  | { kind: "chance"; facts: number | null }
  | { kind: "chanceBySize"; facts: Array<Sample> }
  | { kind: "randomStart"; facts: Spec }
  | { kind: "exercise"; facts: Exercise }
  | { kind: "givenExercise"; facts: Exercise }
  | { kind: "variants"; facts: Variants }
  | { kind: "workings"; facts: Array<Working> }
  | { kind: "kernelMistakes"; facts: Array<Mistake> }
  | { kind: "grundyMistakes"; facts: Array<Mistake> };

export type GeneralQuestion =
  | { kind: "analysis" }
  | { kind: "table"; contents: Contents }
  | { kind: "setup"; keep: Keep }
  | { kind: "inspection"; position: Array<number>; thorough: boolean; longer: number }
  | { kind: "portraits"; positions: Array<Array<number>> }
  | { kind: "moveValues"; position: Array<number> }
  | { kind: "valuation"; position: Array<number> }
  | { kind: "derivation"; position: Array<number> }
  | { kind: "heat"; position: Array<number>; tax: string }
  | { kind: "guess"; position: Array<number>; typed: string }
  | { kind: "costs" }
  | { kind: "arcs"; first: number; last: number }
  | { kind: "neighbourhood" }
  | { kind: "allPositions" }
  | { kind: "kernelReplay" }
  | { kind: "grundyReplay" }
  | { kind: "check" }
  | { kind: "periodicity" }
  | { kind: "family" }
  | { kind: "playable" }
  | { kind: "review"; longer: number }
  | { kind: "reply"; opponent: Opponent }
  | { kind: "chance"; position: Array<number> }
  | { kind: "chanceBySize" }
  | { kind: "randomStart"; seed: number }
  | { kind: "exercise"; task: Purpose; seed: number }
  | { kind: "givenExercise"; task: Purpose }
  | { kind: "variants"; wish: VariantsWish }
  | { kind: "workings"; positions: Array<Array<number>> }
  | { kind: "kernelMistakes"; claims: Array<[Array<number>, boolean]> }
  | { kind: "grundyMistakes"; claims: Array<[Array<number>, number | null]> };

export type Grade = "kept" | "lost" | "mistake";

export type GraphAnswer =
  | { kind: "graphOutline"; facts: GraphOutline }
  | { kind: "nodeTable"; facts: Array<[string, Outcome, number | null]> }
  | { kind: "graphEdit"; facts: WrittenGraph };

export type GraphEdit =
  | { kind: "addNode"; from: number | null }
  | { kind: "toggleArc"; from: number; to: number }
  | { kind: "removeNode"; node: number }
  | { kind: "rename"; node: number; name: string };

/**
 * What was read, and what its cycles mean.
 */
export type GraphOutline = {
  nodeCount: number;
  arcCount: number;
  /**
   * Whether the figure holds all nodes.
   */
  whole: boolean;
  /**
   * Those of the figure and of the line, and all others that are mentioned here.
   */
  nodes: Array<NamedNode>;
  /**
   * One cycle, or the first nodes of a long one.
   */
  cycle: Array<number>;
  cycleLength: number;
  /**
   * How many nodes are draws.
   */
  draws: number;
  /**
   * Absent if there are too many draws to tell.
   */
  kernelCount: number | null;
  /**
   * The first few, if the figure holds all nodes.
   */
  kernels: Array<Array<number>>;
  /**
   * The graph as a part of a sum, if it is drawn whole and has no cycle.
   */
  part: WrittenGraph | null;
};

/**
 * Lines count from 1.
 */
export type GraphProblem =
  | { kind: "noNodes" }
  | { kind: "unreadableLine"; line: number; text: string }
  | { kind: "looseArrow"; line: number; text: string }
  | { kind: "openQuote"; line: number }
  | { kind: "openComment"; line: number }
  | { kind: "notText"; line: number }
  | { kind: "dotSyntax"; line: number; expected: DotExpected; found: string | null }
  | { kind: "edgeInDigraph"; line: number }
  | { kind: "noSuchNode"; text: string }
  | { kind: "nameTaken"; text: string }
  | { kind: "noSuchArc"; from: string; to: string }
  | { kind: "tooManyArcs"; limit: number }
  | { kind: "tooManyNodes"; limit: number }
  | { kind: "nodeNameTooLong"; line: number; limit: number }
  | { kind: "subgraphsTooDeep"; line: number; limit: number }
  | { kind: "undirected"; line: number }
  | { kind: "adjacencyMatrix" }
  | { kind: "foreignFormat"; format: string };

export type GraphQuestion = { kind: "graphOutline" } | { kind: "nodeTable" } | { kind: "graphEdit"; edit: GraphEdit };

export type Ground = "ruled" | "open" | "chequered" | "coins";

export type GrowthSample = {
  /**
   * A single heap, or else the moves of the longest play.
   */
  size: number;
  tree: number;
  graph: number;
};

export type GrundyReplay = {
  walk: Walk;
  /**
   * By node.
   */
  successors: Array<Array<Successor>>;
  values: Array<number>;
};

/**
 * A value that a student has typed, held against the right one.
 */
export type Guess = {
  value: Written;
  /**
   * The winner of the position minus the guess.
   */
  difference: Winner;
  /**
   * Whether it is written in its simplest form, or nearly so.
   */
  simplest: boolean;
};

export type HackenbushAnswer = { kind: "addEdge"; facts: Spec } | { kind: "removeEdge"; facts: Spec };

export type HackenbushQuestion =
  | { kind: "addEdge"; ends: [[number, number], [number, number]]; owner: Side | null }
  | { kind: "removeEdge"; edge: number };

export type HeapProblem =
  | { kind: "zeroTake" }
  | { kind: "notARange"; text: string }
  | { kind: "notACode"; text: string }
  | { kind: "notOctal"; digit: string }
  | { kind: "leadingDigit"; text: string }
  | { kind: "codeTooLong"; limit: number }
  | { kind: "noPeriodInReach"; limit: number }
  | { kind: "heapTooLarge"; limit: number };

export type Heat = {
  value: Written;
  temperature: AxisMark;
  mean: AxisMark;
  walls: [Array<[AxisMark, AxisMark]>, Array<[AxisMark, AxisMark]>];
  options: Array<OptionWalls>;
  /**
   * What the slider offers, each as `tax` reads it.
   */
  taxes: Array<AxisMark>;
  tax: AxisMark;
  /**
   * The game cooled by that tax, unless it is out of reach.
   */
  cooled: Written | null;
  /**
   * Where the walls stand at that tax.
   */
  stops: [AxisMark, AxisMark];
};

export type HexAction = "place" | "swap-pieces" | "swap-sides" | "pass" | "resign" | "forfeit";

export type HexAnswer =
  | { kind: "hexProof"; facts: HexProof }
  | { kind: "hexRecord"; facts: HexRecord }
  | { kind: "hexSgf"; facts: HexSaved }
  | { kind: "hexSetUp"; facts: string }
  | { kind: "hexOpenings"; facts: Array<HexOpenings> }
  | { kind: "hexFullBoard"; facts: HexFullBoard }
  | { kind: "hexCounts"; facts: Array<HexCount> };

/**
 * Of the board of n × n. The numbers are exact up to 2^53.
 */
export type HexCount = {
  side: number;
  /**
   * The positions that play can reach, where they can be listed.
   */
  reached: number | null;
  /**
   * The boards on which Red has as many stones as Blue or one more, with or without a chain.
   */
  balanced: number;
  /**
   * Those of them that are full.
   */
  full: number;
  /**
   * Three states for each cell.
   */
  bound: number;
};

/**
 * What the record has and the saved file has not.
 */
export type HexDropped = { turns: number; result: boolean; variations: number; games: number };

export type HexFullBoard = {
  /**
   * Filled at random, with the players taking turns.
   */
  position: Array<number>;
  /**
   * Of Red and of Blue; empty where there is none.
   */
  chains: [Array<number>, Array<number>];
  tallies: Array<HexTally>;
};

/**
 * Stones, or one stone and an edge, that cannot be kept apart within the free cells of the carrier.
 */
export type HexLink = {
  stones: Array<number>;
  /**
   * 0 is the player's top or left edge, and 1 the opposite one.
   */
  edges: Array<number>;
  carrier: Array<number>;
};

export type HexOpening = {
  cell: number;
  /**
   * `None` stands for "not solved".
   */
  wins: boolean | null;
  refutation: number | null;
};

export type HexOpenings = {
  side: number;
  /**
   * A central cell of the short diagonal, and an acute corner.
   */
  tried: [HexOpening, HexOpening];
};

/**
 * What the page's drawing needs.
 */
export type HexPicture = { columns: number; rows: number };

export type HexProblem =
  | { kind: "listNeedsSize" }
  | { kind: "recordCutOff"; moves: number }
  | { kind: "recordStrayText"; text: string; moves: number }
  | { kind: "recordBadSize"; text: string }
  | { kind: "recordBadSetUp"; text: string; last: string }
  | { kind: "recordBadMove"; number: number; text: string }
  | { kind: "recordMisnumbered"; number: number; text: string }
  | { kind: "recordEndsEarlier"; moves: number }
  | { kind: "recordOffBoard"; number: number; text: string; last: string }
  | { kind: "recordOccupied"; number: number; text: string }
  | { kind: "recordGoesOn"; number: number; text: string }
  | { kind: "recordLateSwap"; number: number }
  | { kind: "noSwapNow" }
  | { kind: "swapIsOff" }
  | { kind: "sideTooLong"; limit: number }
  | { kind: "recordTooLong"; limit: number }
  | { kind: "goRecord" }
  | { kind: "otherRecord"; text: string }
  | { kind: "foreignLink" }
  | { kind: "swapNeedsSquare" };

export type HexProof = {
  player: number;
  theorem: HexTheorem | null;
  /**
   * The chain that has ended the game.
   */
  chain: Array<number>;
  /**
   * The move that the links count on.
   */
  key: number | null;
  links: Array<HexLink>;
  /**
   * Whether the links reach from edge to edge.
   */
  complete: boolean;
  /**
   * Any move of the other player outside this region loses at once; empty if there is no such region.
   */
  mustPlay: Array<number>;
  /**
   * Of an oblong board: the pairs, and the player whom they serve.
   */
  pairs: Array<[number, number]>;
  paired: number | null;
};

export type HexQuestion =
  | { kind: "hexProof"; position: Array<number>; player: number; cell: number | null }
  | { kind: "hexRecord" }
  | { kind: "hexSgf" }
  | { kind: "hexSetUp"; position: Array<number> }
  | { kind: "hexOpenings" }
  | { kind: "hexFullBoard"; seed: number }
  | { kind: "hexCounts" };

export type HexRecord = {
  turns: Array<HexTurn>;
  /**
   * One for the start, and one for each turn.
   */
  comments: Array<string>;
  /**
   * How many turns lead to the position that the record stands for.
   */
  played: number;
  names: [string, string];
  games: number;
  /**
   * Whether the swap rule is on, which a record can imply.
   */
  swap: boolean;
  /**
   * Whether the record decides the board's size, so that the key `size` does not.
   */
  statesSize: boolean;
};

export type HexSaved = { sgf: string; dropped: HexDropped };

/**
 * All ways to fill the board of n × n, by who has a chain.
 */
export type HexTally = { side: number; red: number; blue: number; both: number; neither: number };

/**
 * An argument that settles a position on a board of any size.
 */
export type HexTheorem = "stealing" | "pairing" | "swap";

export type HexTurn = { player: number; action: HexAction; cell: number | null };

export type Inspection = {
  position: Array<number>;
  portrait: Portrait;
  /**
   * `None` stands for "not solved".
   */
  outcome: Outcome | null;
  basis: Basis;
  /**
   * In digits, since it may exceed 2^53.
   */
  moveCount: string;
  winning: Array<Move>;
  /**
   * Whether there are more winning moves than those.
   */
  cut: boolean;
  /**
   * The first of all moves.
   */
  moves: Array<Choice>;
  rays: Array<Array<number>>;
  /**
   * The game's theorem, worked for this position and its first winning move.
   */
  reasons: Array<Explanation>;
};

/**
 * What stands when the position lies outside the figure.
 */
export type Keep = "both" | "position" | "size";

export type KernelReplay = { walk: Walk; steps: Array<KernelStep> };

export type KernelStep = {
  /**
   * The node that joins the kernel.
   */
  node: number;
  /**
   * All nodes with a move to it.
   */
  won: Array<number>;
};

/**
 * All positions of one size that play can reach.
 */
export type Layer = { size: number; positions: number; kernel: number };

export type Measure = "size" | "positions" | "heaps" | "moves";

export type Member = {
  /**
   * Its columns and rows, or its one or two heaps.
   */
  place: Array<number>;
  /**
   * The keys that open it.
   */
  keys: Spec;
  /**
   * Whether its search is over.
   */
  tried: boolean;
  value: MemberValue | null;
};

export type MemberValue = { written: Written; plain: string | null; winner: Winner };

export type Mistake = { position: Array<number>; reason: Reason };

export type Move = {
  text: string;
  to: Array<number>;
  /**
   * What a player touches to make it, in order; in a sum, within its part.
   */
  gesture: Array<Spot>;
  /**
   * In a sum: the index of the part in which it is made.
   */
  part: number | null;
  /**
   * In a game on heaps: the heap that it changes, and what it leaves of that.
   */
  cut: Cut | null;
};

export type NamedNode = {
  node: number;
  name: string;
  /**
   * Its `label` in DOT, or else its name.
   */
  label: string;
  /**
   * As `at` holds it.
   */
  written: string;
  /**
   * How many moves the game lasts from here under best play, unless it is drawn.
   */
  distance: number | null;
  successors: number;
  predecessors: number;
};

export type Neighbourhood = {
  nodes: Array<Node>;
  /**
   * Of the whole game, not only of the nodes; empty if the game cannot count them.
   */
  layers: Array<Layer>;
  /**
   * Whether some move leaves the figure.
   */
  open: boolean;
};

/**
 * Bouton's binary columns, over Nim's rows or over the Grundy values of other parts.
 */
export type NimSum = {
  labels: Array<Phrase>;
  values: Array<Binary>;
  sum: Binary;
  /**
   * What the winning move does.
   */
  change: Change | null;
};

export type Node = {
  position: Array<number>;
  /**
   * Its representative, and the other positions that it stands for and that a move of the figure leads to.
   */
  aliases: Array<Array<number>>;
  size: number;
  outcome: Outcome;
  grundy: number | null;
  successors: Array<number>;
  /**
   * Moves from the start that lead here, if any do.
   */
  moves: Array<string> | null;
};

/**
 * One place where a source can be read in two ways, and the way that was taken.
 */
export type Note = {
  kind: string;
  /**
   * The first line that it concerns, counted from 1.
   */
  line: number;
  /**
   * An excerpt from that line.
   */
  text: string;
  /**
   * The whole value of `reading` that takes the other way, if there is one.
   */
  other: string | null;
  /**
   * Whether `reading` chose this way, or the answer cannot depend on it. Only the page shows such a note.
   */
  settled: boolean;
};

/**
 * Places on it are counted in marks, from the simplest number.
 */
export type NumberLine = {
  /**
   * Each with its text, and the power of two that is its denominator.
   */
  marks: Array<[string, number]>;
  /**
   * What Left's options allow at least, and Right's at most.
   */
  bounds: [Bound | null, Bound | null];
};

export type Numbering = "chess" | "axes";

export type Opponent = {
  /**
   * With the number of moves so far it decides all that is left to chance, so that a link replays the same game.
   */
  seed: number;
  /**
   * In so many of 100 positions that allow it, it gives the win or the draw away.
   */
  errors: number;
  /**
   * Whether it follows the game's rule of thumb for as long as that works.
   */
  strategy: boolean;
};

export type OptionWalls = {
  side: Side;
  value: Written;
  walls: [Array<[AxisMark, AxisMark]>, Array<[AxisMark, AxisMark]>];
};

/**
 * Who wins with best play.
 */
export type Outcome = "P" | "N" | "D";

/**
 * What holds of a partizan position whoever is to move. Each is `None` where it is out of reach. Under misère play
 * and with a cycle there is only the winner, and with a draw not even that.
 */
export type Partizan = {
  /**
   * Its outcome class.
   */
  winner: Winner | null;
  /**
   * Its canonical form, such as `-3/4`, `^*` or `{2|1}`.
   */
  canonical: string | null;
  /**
   * A fraction. A number with denominator d has −1/d.
   */
  temperature: string | null;
  /**
   * A fraction.
   */
  mean: string | null;
};

/**
 * From heap `start` on, the values repeat every `length` heaps. Both are the least possible.
 */
export type Period = {
  /**
   * The first heap of the periodic part.
   */
  start: number;
  /**
   * The length of one repetition.
   */
  length: number;
};

export type Periodicity = {
  upto: number;
  proved: Proof | null;
  /**
   * A pattern that the values seem to follow, in a game in which none can be proved.
   */
  observed: Period | null;
};

export type Phrase = {
  key: string;
  arguments: Record<string, number | string | Phrase | (number | string | Phrase)[]>;
};

export type Piece =
  | "match"
  | "pin"
  | "queen"
  | "cross"
  | "nought"
  | "leftStone"
  | "rightStone"
  | "leftQueen"
  | "rightQueen"
  | "toad"
  | "frog"
  | "coin"
  | "heads"
  | "tails"
  | "block";

export type Portrait = {
  /**
   * In the game's notation.
   */
  text: string;
  picture: PositionPicture;
  /**
   * Who is to move, in a game with sides.
   */
  side: Side | null;
};

export type PosetProblem =
  | { kind: "noElements" }
  | { kind: "notASubset"; text: string }
  | { kind: "severalSubsets"; text: string }
  | { kind: "setOrMoves"; text: string }
  | { kind: "repeatedElement"; text: string; element: string }
  | { kind: "emptySet" }
  | { kind: "fullSet"; n: number }
  | { kind: "noSuchElement"; element: string; n: number }
  | { kind: "containsEarlier"; subset: string; earlier: string }
  | { kind: "poisoned" }
  | { kind: "eaten"; cell: string }
  | { kind: "tooManyElements"; limit: number }
  | { kind: "barTooLarge"; columns: number; rows: number };

export type PositionPicture =
  | { kind: "rows"; rows: Array<Row> }
  | ({ kind: "board" } & Cells)
  | { kind: "edges"; edges: Array<DrawnEdge> }
  | { kind: "slabs"; slabs: Array<Slab> }
  | { kind: "strip"; coins: Array<number> }
  | { kind: "tracks"; length: number; pieces: Array<[number, number]> }
  | { kind: "stacks"; names: Array<Phrase>; counts: Array<number>; stairs: boolean }
  | { kind: "boxes"; names: Array<Phrase>; counts: Array<number> }
  | { kind: "rectangle"; width: number; height: number }
  | { kind: "parts"; parts: Array<PositionPicture> }
  | { kind: "own"; facts: unknown };

/**
 * What can go wrong in any game. An `item` counts the entries of a list from 1, and is absent where there is
 * only one. Rows and columns count from 1.
 */
export type Problem =
  | { kind: "missing" }
  | { kind: "unknownName"; text: string; choices: Array<string> }
  | { kind: "notANumber"; text: string; item: number | null }
  | { kind: "negative"; text: string; item: number | null }
  | { kind: "fraction"; text: string; item: number | null }
  | { kind: "zero"; item: number | null }
  | { kind: "gap"; item: number }
  | { kind: "groupedDigits"; text: string }
  | { kind: "wrongCount"; count: number; expected: number }
  | { kind: "notASize"; text: string }
  | { kind: "emptyBoard" }
  | { kind: "notACell"; text: string }
  | { kind: "notACellSign"; text: string; row: number; column: number; choices: Array<string> }
  | { kind: "unevenRows"; row: number; count: number; expected: number }
  | { kind: "otherSize"; columns: number; rows: number }
  | { kind: "rulesFailed"; reason: string }
  | { kind: "gameOver" }
  | { kind: "noSuchMove"; from: string; to: string }
  | { kind: "offBoard"; cell: string; last: string }
  | { kind: "occupied"; cell: string }
  | { kind: "textTooLong"; limit: number }
  | { kind: "numberTooLarge"; text: string; item: number | null; limit: number }
  | { kind: "tooManyItems"; count: number; limit: number }
  | { kind: "boardTooLarge"; limit: number }
  | { kind: "tableTooLarge"; limit: number }
  | { kind: "tableTooLong"; limit: number }
  | { kind: "tooManyMoves"; limit: number }
  | { kind: "searchTooLarge"; limit: number }
  | { kind: "searchTooLong"; limit: number }
  | { kind: "tooLargeToPlay"; heap: number; heaps: number }
  | { kind: "noFigureInReach" }
  | { kind: "valueTooLarge" }
  | { kind: "noTable" }
  | { kind: "notSupported" }
  | { kind: "noExercise" }
  | { kind: "exerciseTooLarge"; limit: number }
  | { kind: "notForSums" };

/**
 * A period, and why it holds.
 */
export type Proof = {
  period: Period;
  by: "window" | "guySmith";
  /**
   * The largest heap whose value the proof needs.
   */
  checkedUpto: number;
  largestTake: number;
  exceptionCount: number;
  /**
   * The last of the heaps whose values differ from the period continued backwards, ascending.
   */
  exceptions: Array<number>;
};

export type PruningStep = {
  node: number;
  /**
   * How many of its branches have answered: 0 on entering it.
   */
  seen: number;
  /**
   * α and β.
   */
  window: [number | null, number | null];
  /**
   * What is known of the node's own value.
   */
  bounds: [number | null, number | null];
  /**
   * Whether the remaining branches are cut.
   */
  cut: boolean;
};

/**
 * What an exercise has to be good for. Several of the page's tasks may share one of these.
 */
export type Purpose = "kernel" | "grundy" | "move" | "winner" | "position" | "value" | "best" | "period" | "rule";

export type Reason =
  | { kind: "movesIntoKernel"; by: Move }
  | { kind: "wonAtEnd" }
  | { kind: "lostAtEnd" }
  | { kind: "drawn" }
  | { kind: "allMovesLeave"; count: number }
  | { kind: "noValue" }
  | { kind: "valueTaken"; claimed: number; by: Move }
  | { kind: "smallerGap"; claimed: number; seen: Array<number> };

export type Reply = { text: string; chosenBy: ChosenBy };

export type Row = {
  name: Phrase;
  piece: Piece;
  count: number;
  /**
   * The most pieces that the next move may take, where that is part of the position.
   */
  limit: number | null;
};

export type RulesAnswer = { kind: "rulesOutline"; facts: RulesOutline };

export type RulesOutline = {
  /**
   * The number of names; `None` on a board.
   */
  width: number | null;
  /**
   * Whether every move that was looked at can be made on the pieces.
   */
  touchable: boolean;
  /**
   * On a board: those that the patterns mention.
   */
  signs: Array<string>;
  /**
   * On lines that may not do what was meant.
   */
  remarks: Array<Phrase>;
  /**
   * The value of `source` in a part of a sum.
   */
  part: string;
};

export type RulesQuestion = { kind: "rulesOutline" };

export type Sample = {
  /**
   * The largest heap, or the number of cells.
   */
  size: number;
  chance: number;
};

export type Setup = {
  /**
   * Every key that the game reads, even where it is empty.
   */
  spec: Spec;
  rule: Convention;
  title: Phrase;
  /**
   * What a move is.
   */
  description: Phrase;
  /**
   * Of the start.
   */
  picture: PositionPicture;
  /**
   * For a game with a table.
   */
  axes: Axes | null;
  /**
   * For a sum: each part's game, keys and start.
   */
  parts: Array<Spec> | null;
  hasStrategy: boolean;
  /**
   * Whether homework can give each student another rule.
   */
  hasVariations: boolean;
  /**
   * Whether Search longer can settle what is not solved.
   */
  searchesLonger: boolean;
  hasGrundy: boolean;
  /**
   * Whether the players have different moves, and whether its positions have Conway's values.
   */
  isPartizan: boolean;
  hasValues: boolean;
  hasDraws: boolean;
  /**
   * Whether it has a table of values, by size or by heap.
   */
  hasFamily: boolean;
  /**
   * Whether the last position of the line is solved without a wait.
   */
  quick: boolean;
  /**
   * The start, and the position after each move.
   */
  line: Array<Array<number>>;
  moves: Array<string>;
  played: Array<Move>;
  /**
   * Whether the game has ended.
   */
  over: boolean;
  notes: Array<Note>;
  /**
   * The `source` and `at` with which typed rules go on from the last position, if they can state the game.
   */
  stated: Spec | null;
};

/**
 * One of the two players, by Conway's names.
 */
export type Side = "left" | "right";

export type Slab = {
  columns: number;
  rows: number;
  /**
   * Seams are touched by their numbers. From this one on come those between columns, then those between rows.
   */
  firstSeam: number;
};

/**
 * A game and a position, as text: the keys of `docs/spec.md`. Keys that a game does not use are ignored.
 */
export type Spec = Readonly<Record<string, string>>;

/**
 * All ways to write one value. Each long one is absent past its limit.
 */
export type Spellings = { label: Written; line: Written; whole: Written | null; plain: string | null };

/**
 * A place in a picture that can be touched.
 */
export type Spot =
  | { kind: "run"; row: number; skipped: number; count: number }
  | ({ kind: "cell" } & Cell)
  | { kind: "cells"; cells: Array<Cell> }
  | { kind: "finish" }
  | { kind: "own"; number: number };

export type Stage = {
  edges: Array<DrawnEdge>;
  /**
   * What is done to it next.
   */
  phrase: Phrase;
};

export type Successor = {
  /**
   * One node, or after a split the two whose sum it is; none if it lies off the figure.
   */
  nodes: Array<number>;
  value: number;
};

export type SumProblem =
  | { kind: "notAPartMove"; text: string }
  | { kind: "noSuchPart"; number: number; count: number }
  | { kind: "noValueInReach" }
  | { kind: "partOutOfReach" }
  | { kind: "notImpartial"; game: string }
  | { kind: "nestedSum" }
  | { kind: "cycleInSum"; cycle: Array<string> };

/**
 * What `table` finds. In the arrays, the first coordinate runs fastest.
 */
export type Table = {
  /**
   * The number of values of each coordinate.
   */
  shape: Array<number>;
  /**
   * 0 where the player to move loses, 1 where that player wins, 2 for a draw, and 3 for a cell
   * that is no position.
   */
  outcome: Uint8Array;
  /**
   * `None` under misère play.
   */
  grundy: Uint16Array | Uint32Array | null;
  /**
   * For one heap: the period of the Grundy values, if those in the table prove it.
   */
  period: Period | null;
  /**
   * Only if the spec has a `claim`: the first position at which that is wrong, if there is one.
   */
  counterexample?: string | null;
};

export type Term = {
  value: Written;
  /**
   * Where a region lies in the picture.
   */
  spots: Array<Spot>;
};

export type TextProblem =
  | { kind: "inRules"; code: Code; cause: Phrase; line: number; from: number; to: number }
  | { kind: "inClaim"; code: Code; cause: Phrase; from: number; to: number }
  | { kind: "otherNumbers"; names: Array<string>; count: number }
  | { kind: "keepsGrowing"; limit: number }
  | { kind: "tooMuchWork"; limit: number };

export type TreeAnswer =
  | { kind: "treeFigure"; facts: TreeFigure }
  | { kind: "treeTable"; facts: Array<TreeRow> }
  | { kind: "treeGrowth"; facts: Array<GrowthSample> }
  | { kind: "treeOffered"; facts: boolean }
  | { kind: "treeReply"; facts: string | null }
  | { kind: "treeEdited"; facts: Spec }
  | { kind: "treeFiles"; facts: [string, string | null] }
  | { kind: "treeClaim"; facts: boolean };

export type TreeEdit = "add" | "remove" | "payoffs" | "label" | "mover" | "probabilities" | "players";

export type TreeFault =
  | "notANumber"
  | "overZero"
  | "decimalComma"
  | "groupedDigits"
  | "oppositeInfinities"
  | "emptyBrackets"
  | "gap"
  | "unclosed"
  | "wrongBracket"
  | "surplus"
  | "unknownField"
  | "chanceNode"
  | "noDefinition"
  | "unknownNode"
  | "definedTwice"
  | "unreached"
  | "ownDescendant"
  | "noField"
  | "missingField"
  | "noCount"
  | "noSuccessor"
  | "noEvaluation"
  | "noHeader"
  | "noLabel"
  | "noList"
  | "noIndex"
  | "noNode"
  | "noSuchPlayer"
  | "undefined"
  | "contradiction"
  | "wrongCount"
  | "negativeProbability"
  | "probabilitySum"
  | "noSuchAction"
  | "tooLong"
  | "tooManyNodes"
  | "tooDeep"
  | "tooManyPlayers"
  | "tooManyDigits"
  | "tooLongWrittenOut"
  | "tooManyPositions"
  | "strategicForm"
  | "imperfectInformation"
  | "misere"
  | "cycle";

export type TreeFigure = {
  players: Array<string>;
  /**
   * Whether there are two players, and one's gain is the other's loss.
   */
  zeroSum: boolean;
  /**
   * What two players get together, if that is the same at every leaf.
   */
  constantSum: string | null;
  /**
   * Whether each information set has one node. Else there are no values.
   */
  perfect: boolean;
  /**
   * Level by level from the root.
   */
  nodes: Array<TreeNode>;
  /**
   * The inner nodes, as backward induction takes them.
   */
  order: Array<number>;
  /**
   * Empty where alpha-beta does not apply.
   */
  pruning: Array<PruningStep>;
  /**
   * How many of the moves played lie above the root.
   */
  skipped: number;
  /**
   * The nodes of the whole tree at which several branches are best.
   */
  ties: number;
  /**
   * For an unfolded game: its graph if that is small, and else the positions that are drawn.
   */
  graph: Array<Vertex>;
  /**
   * Of its whole graph.
   */
  positions: number;
};

export type TreeNode = {
  children: Array<number>;
  /**
   * The nodes of its subtree, drawn or not.
   */
  size: number;
  /**
   * `None` for chance, and for a leaf that has no position.
   */
  mover: number | null;
  name: string;
  /**
   * The move that leads here, as `moves` has it.
   */
  text: string;
  label: string;
  probability: string | null;
  /**
   * Each player's payoff, exact and rounded. Empty at an inner node that induction cannot value.
   */
  value: Array<[string, number]>;
  /**
   * The children that are best for the mover. The first is taken.
   */
  best: Array<number>;
  /**
   * Shared by the nodes of an information set.
   */
  set: number | null;
  /**
   * Its place in `graph`.
   */
  vertex: number;
};

/**
 * What the page's drawing needs.
 */
export type TreePicture = { title: string; comment: string };

export type TreeProblem = {
  kind: "tree";
  fault: TreeFault;
  /**
   * What is at fault; empty at the end of a source.
   */
  text: string;
  /**
   * The limit that is passed, or how many were expected.
   */
  count: number;
  /**
   * Line and column in the source, from 1.
   */
  place: [number, number] | null;
};

export type TreeQuestion =
  | { kind: "treeFigure"; paths: Array<Array<number>>; seed: number | null }
  | { kind: "treeTable" }
  | { kind: "treeGrowth" }
  | { kind: "treeOffered" }
  | { kind: "treeReply"; seed: number; errors: number }
  | { kind: "treeEdited"; edit: TreeEdit; text: string }
  | { kind: "treeFiles" }
  | { kind: "treeClaim"; text: string; value: string };

export type TreeRow = {
  children: Array<number>;
  /**
   * The move to each child.
   */
  moves: Array<string>;
  name: string;
  /**
   * Only in an unfolded game.
   */
  position: Array<number> | null;
  /**
   * `None` for chance, and in an unfolded game, where the depth decides it.
   */
  mover: number | null;
  /**
   * Each player's payoff. In an unfolded game, that of the player to move.
   */
  value: Array<number>;
  /**
   * The branch that is taken, if the choice matters.
   */
  best: number | null;
  size: number;
  /**
   * How often the tree holds it.
   */
  copies: number;
};

/**
 * One turn of a game, judged. `None` stands for "not solved".
 */
export type Turn = {
  played: Move;
  givesUp: boolean;
  moveCount: number;
  /**
   * For the player who takes the turn, before it.
   */
  outcome: Outcome | null;
  grade: Grade | null;
  /**
   * How many moves are known to win.
   */
  winningCount: number;
  /**
   * Whether no other move wins.
   */
  counted: boolean;
  /**
   * After a mistake: a move that keeps the win or the draw, if one is known.
   */
  missed: Move | null;
};

export type Valuation = {
  /**
   * `None` stands for "not solved", or for a draw.
   */
  winner: Winner | null;
  /**
   * `None` under misère play, if play can be endless, and where it is out of reach.
   */
  value: ValueFacts | null;
  endless: boolean;
};

export type ValueFacts = {
  spellings: Spellings;
  isNumber: boolean;
  /**
   * If Left begins, and if Right does.
   */
  stops: [Written, Written];
  temperature: Written | null;
  mean: Written | null;
  /**
   * For a game in which either both players can move or neither can.
   */
  atomicWeight: Written | null;
  /**
   * The regions of the position or the parts of a sum, if there are several.
   */
  terms: Array<Term>;
  /**
   * In the order of the moves; none if they are too many.
   */
  moves: Array<ValuedMove>;
  /**
   * What may stand for the position in a sum. Only its value tells whether that is read as it is meant.
   */
  asParts: string;
};

export type ValueProblem = { kind: "misereValue" };

export type ValuedMove = {
  leaves: Written;
  best: boolean;
  /**
   * How much worse its stop is than the best one; `None` if by less than any number.
   */
  loss: Written | null;
};

export type Variant = {
  /**
   * The keys that turn the teacher's figure into this variant. An empty value removes a key.
   */
  keys: Spec;
  hardness: number;
  /**
   * Whether the player to move loses. It is only looked for where that is the question.
   */
  lost: boolean;
  /**
   * The same for the same rule and position, also with the heaps in another order or the board turned.
   */
  identity: string;
};

export type Variants = {
  /**
   * Fewer than were wished for, if there are no more.
   */
  variants: Array<Variant>;
  measure: Measure;
  /**
   * Whether all are clearly harder than the teacher's own, because there are too few like it.
   */
  harder: boolean;
};

export type VariantsWish = {
  task: Purpose;
  count: number;
  seed: number;
  /**
   * Whether each variant has a rule of its own, in a game that has variations.
   */
  varyRule: boolean;
  /**
   * Whether the positions stay within the figure's `upto`.
   */
  bounded: boolean;
};

export type Vertex = {
  position: Array<number>;
  successors: Array<number>;
  /**
   * For the player to move.
   */
  outcome: Outcome;
  /**
   * The nodes of the tree that have this position.
   */
  copies: number;
  /**
   * The nodes of its own tree.
   */
  size: number;
  /**
   * The moves of the longest play from it.
   */
  height: number;
};

/**
 * Nodes are numbered as in the figure; the number after the last stands for the kernel beyond it.
 */
export type Walk = {
  /**
   * For heaps: the corner of the figure that is walked.
   */
  upto: Array<number> | null;
  order: Array<number>;
  /**
   * Whether some move leaves the figure.
   */
  open: boolean;
};

/**
 * Who wins a game with sides: its outcome class. As the winner of G − H it also says how G compares with H.
 */
export type Winner = "left" | "right" | "first" | "second";

/**
 * A small table of numbers.
 */
export type Worked = {
  title: Phrase;
  /**
   * The first entry stands above the names of the rows.
   */
  head: Array<string>;
  rows: Array<[Phrase, Array<string>]>;
  /**
   * The cells that the reasoning rests on.
   */
  marked: Array<Cell>;
  /**
   * So many of the last rows stand below a line, as totals.
   */
  totals: number;
};

export type Working = {
  position: Array<number>;
  outcome: Outcome;
  /**
   * One winning move, if there is any.
   */
  winning: Move | null;
  grundy: number | null;
  /**
   * The Grundy values that the moves lead to, ascending.
   */
  reached: Array<number>;
};

/**
 * As the books set it, in Unicode and in LaTeX.
 */
export type Written = {
  text: string;
  latex: string;
  /**
   * Whether dots stand for some of its deeper options.
   */
  folded: boolean;
};

export type WrittenGraph = {
  source: string;
  /**
   * Empty if the start has been removed.
   */
  at: string;
};
export type Question =
  | ClaimQuestion
  | GaleQuestion
  | GeneralQuestion
  | GraphQuestion
  | HackenbushQuestion
  | HexQuestion
  | RulesQuestion
  | TreeQuestion;
export type Answer =
  ClaimAnswer | GaleAnswer | GeneralAnswer | GraphAnswer | HackenbushAnswer | HexAnswer | RulesAnswer | TreeAnswer;
