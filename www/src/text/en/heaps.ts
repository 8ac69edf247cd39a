import { count, number } from "./grammar";

export const heaps = {
  period: {
    none: (upto: number) => `No period proved up to ${number(upto)}`,
    further: "Look further",
    unproved: "A pattern that repeats for a while is no proof. More values may give one.",
    proved: (length: number, start: number) => `Period ${number(length)}, from heap ${number(start)} on`,
    reasons: {
      window: (length: number, start: number, _upto: number, take: number) =>
        `A value depends only on the ${count(take, "value")} before it. Compare ${take === 1 ? "the values" : `${number(take)} values in a row`} from heap ${number(start)} and from heap ${number(start + length)}: they are the same. So all later values repeat as well.`,
      guySmith: (length: number, start: number, upto: number) =>
        `The values repeat every ${number(length)} from ${number(start)} up to ${number(upto)}. Guy and Smith proved that this is enough. When a larger heap is split, its larger part has the same value as a heap that is ${number(length)} smaller.`,
    },
    beyondFigure: (upto: number) =>
      `The figure is too short to show this: the proof needs the heaps up to ${number(upto)}.`,
    exceptions: (exceptions: number, last: number) =>
      exceptions === 1
        ? `The one exception is heap ${number(last)}.`
        : `${number(exceptions)} heaps are exceptions; the last is ${number(last)}.`,
    marked: (marked: number) => `The last ${number(marked)} are marked.`,
  },
  builder: {
    title: "Build the rules",
    take: (take: number) => (take === 0 ? "Take nothing" : `Take ${take}`),
    leaves: ["and leave nothing", "and leave one heap", "and leave two heaps"],
  },
  sum: {
    row: (value: number, kept: number) => `= Nim row of ${value}${kept === value ? "" : ` → ${kept}`}`,
    inPart: (move: string, part: number) => `${move} in part ${part}`,
    raised: (part: number, from: number, to: number) =>
      `That raised the value of part ${part} from ${from} to ${to}. In Nim a row never grows. But that does no harm, because the other player can bring this part back to ${from}.`,
    restored: (part: number, value: number) => `That took the raise back: part ${part} has the value ${value} again.`,
    add: "Add a game",
    remove: (part: number) => `Remove part ${part}`,
  },
};
