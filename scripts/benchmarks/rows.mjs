// What is measured. `target` and `aim` are in yardsticks, and `limit` in MB. `faster` is the required and the
// hoped-for speed, in times that of the first release.

import { readFileSync } from "node:fs";
import { call, firstFigure, graph, interruption, keystroke, slowest, zoomStep } from "./measures.mjs";

const scattered = (arc) => [(arc * 7919) % 200_003, ((arc * arc) % 999_983) % 200_003];
const GRAPH_TARGET = { target: 0.5, limit: 200, faster: [1.3, 2] };

const TYPED_WYTHOFF = [
  "a, b -> a - k, b for k in 1..a",
  "a, b -> a, b - k for k in 1..b",
  "a, b -> a - k, b - k for k in 1..min(a, b)",
].join("\n");

const specsOf = (file) =>
  readFileSync(`tests/cases/${file}.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).spec);
const GALE_SEVEN = specsOf("gale").filter(({ n }) => n === "7");
const HEX_SEVEN = specsOf("hex-published").filter(({ size }) => size === "7x7");
const HEX_MEMORY = { limit: 256 };

/** Three branches at each of ten levels: 88,573 nodes. */
const bracketTree = (depth, leaf = 1) =>
  depth ? `[${[0, 1, 2].map((branch) => bracketTree(depth - 1, (leaf * 31 + branch) % 1009))}]` : `${leaf}/7`;

export const ROWS = [
  [
    "Wythoff table 1000 × 1000",
    call("table", "game=wythoff&upto=999,999"),
    { target: 0.02, aim: 0.004, faster: [2, 5] },
  ],
  [
    "Wythoff table 4096 × 4096",
    call("table", "game=wythoff&upto=4095,4095"),
    { target: 0.3, aim: 0.1, limit: 200, faster: [2, 4] },
  ],
  ["Wythoff kernel alone 4096 × 4096", call("table", "game=wythoff&upto=4095,4095&rule=misere"), {}],
  ["Hex 4 × 4, all openings", call("analyse", "game=hex&size=4"), { target: 0.1 }],
  ["Hex 5 × 5, all openings", call("analyse", "game=hex&size=5"), { target: 0.3, aim: 0.04, ...HEX_MEMORY }],
  [
    "Hex 6 × 6, all openings",
    call("analyse", "game=hex&size=6"),
    { target: 8, aim: 1.5, faster: [2, 4], ...HEX_MEMORY },
  ],
  ["Hex 7 × 7, the slowest middle game of the cases", slowest(HEX_SEVEN), { target: 8, aim: 0.5, ...HEX_MEMORY }],
  ["Hex 7 × 7, all openings, stored", call("analyse", "game=hex&size=7"), {}],
  ["Hex 7 × 7, all replies to a1, stored", call("analyse", "game=hex&size=7&moves=a1"), { target: 1 }],
  ["Hex 7 × 7, a move while the search runs", interruption("game=hex&size=7&moves=b2;a1"), {}],
  [
    "Hex 5 × 5 misère, 16 free cells",
    call("analyse", "game=hex&size=5&rule=misere&moves=a1;e5;e1;a5;c1;a3;c5;e3;b1"),
    {},
  ],
  [
    "Octal 0.16 to 2^20, period proved",
    call("table", "game=octal&code=0.16&upto=1048576"),
    { target: 0.3, aim: 0.1, limit: 100, faster: [1.5, 3] },
  ],
  [
    "Grundy's game to 2^20",
    call("table", "game=grundy&upto=1048576"),
    { target: 9, aim: 4, limit: 100, faster: [1.3, 2] },
  ],
  ["Gale n = 6, Grundy values of all openings", call("export", "game=gale&n=6", "csv"), { target: 0.3, limit: 64 }],
  ["Gale n = 7, the slowest case", slowest(GALE_SEVEN), { target: 1 }],
  [
    "Gale n = 7, a middle game on all corners",
    call("analyse", "game=gale&n=7&moves=12;34;56;17;135;246;237"),
    { target: 1 },
  ],
  ["Chomp 10 × 8 with its Grundy value", call("analyse", "game=chomp&size=10x8"), { target: 0.3 }],
  ["Domineering 5 × 5", call("analyse", "game=domineering&size=5x5"), { target: 0.4, aim: 0.1 }],
  ["Domineering 16 × 2", call("analyse", "game=domineering&size=16x2"), { target: 0.4, aim: 0.1 }],
  ["Domineering 5 × 6", call("analyse", "game=domineering&size=5x6"), { target: 5, aim: 1, limit: 300 }],
  ["Domineering 6 × 6, the winner alone", call("analyse", "game=domineering&size=6x6"), {}],
  ["Graph of 10^5 arcs, one path", graph(1e5, (arc) => [arc, arc + 1]), {}],
  ["Graph of 10^6 arcs, one path", graph(1e6, (arc) => [arc, arc + 1]), GRAPH_TARGET],
  ["Graph of 10^6 arcs, one cycle", graph(1e6, (arc) => [arc, (arc + 1) % 1e6]), GRAPH_TARGET],
  ["Graph of 10^6 arcs, scattered", graph(1e6, scattered), GRAPH_TARGET],
  ["Graph of 10^6 arcs, scattered, as DOT", graph(1e6, scattered, "digraph {$}"), GRAPH_TARGET],
  [
    "Typed rules: Wythoff table 500 × 500",
    call("table", { game: "rules", source: TYPED_WYTHOFF, upto: "499,499" }),
    { target: 1, aim: 0.25 },
  ],
  [
    "Typed rules: take 1, 3 or 4 from 10^6",
    call("analyse", { game: "rules", source: "n -> n - k for k in {1, 3, 4}", at: "1000000" }),
    { target: 0.2, aim: 0.05 },
  ],
  ["Typed rules: from a keystroke to the 30 × 30 figure", keystroke(TYPED_WYTHOFF), { target: 0.05, aim: 0.02 }],
  ["First figure of Wythoff's game", firstFigure("game=wythoff"), { target: 0.3, faster: [2, 4] }],
  ["First figure, with the CPU slowed four times", firstFigure("game=wythoff", 4), {}],
  ["One zoom step on 256 × 256", zoomStep(256), {}],
  ["One zoom step on 4096 × 4096", zoomStep(4096), {}],
  ["A tree of 88,573 nodes in brackets", call("analyse", { game: "tree", source: bracketTree(10) }), {}],
];
