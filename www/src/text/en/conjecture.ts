import { count, number } from "./grammar";

export const conjecture = {
  title: "Test a conjecture",
  label: (names: string[]) =>
    `The player to move loses at ${names.length > 1 ? `(${names.join(", ")})` : names} exactly if`,
  example: ([first, second]: string[]) => `for example ${second ? `${first} = ${second}` : `${first} mod 3 = 0`}`,
  holds: (tested: number, corner: string) =>
    `The claim is right for ${tested === 1 ? "the one position" : `all ${number(tested)} positions`} up to ${corner}.`,
  noProof: "That is no proof: it may fail at a larger position.",
  wrong: (wrong: number, tested: number, first: string) =>
    `The claim is wrong at ${number(wrong)} of ${count(tested, "position")}. The first counterexample is ${first}.`,
  marked: "the claim is wrong here",
  show: (position: string) => `Go to ${position}`,
  kernel: (upto: number) => `The kernel up to ${number(upto)}:`,
  empty: "no position",
  test: "Test it",
  copy: "Copy the sequence",
  copied: "Copied.",
  notCopied: "Select the numbers to copy them.",
  observed: (length: number, start: number) => `Period ${number(length)} from ${number(start)} on: only observed`,
  onlyObserved: (upto: number) =>
    `The Grundy values repeat like this up to ${number(upto)}. That is no proof: the pattern may break further on.`,
  edit: "Edit these rules",
  moveList: "Move",
  task: "state the pattern",
  ask: (names: string[]) =>
    `Find a condition on ${names.join(", ")} that holds exactly at those positions of the figure where the player to move loses.`,
  condition: "Condition",
  howToWrite: ([first, second = "2"]: string[]) =>
    `A condition looks like “${first} mod 5 = 1 or ${first} < ${second}”. You may use + - * / ^ mod xor, the comparisons = != < <= > >= divides, and not, and, or.`,
  whichLost: "Find the pattern of the positions where the player to move loses. Which of these are among them?",
  anyFor: (positions: string[], cut: boolean) =>
    `Any condition that holds exactly at: ${positions.join(", ") || "no position"}${cut ? ", …" : ""}`,
  titleLine: (title: string) => `Title: ${title}`,
  solved: "These positions form the kernel. Any condition that picks out exactly these is right.",
};
