import type { LessonFault } from "../../wire/refusal";
import { count } from "./grammar";

export const lessons = {
  pages: { gallery: "Gallery", lessons: "Lessons", homework: "Homework", glossary: "Glossary" },
  lessons: {
    step: (number: number, title: string) => `Step ${number}: ${title}`,
    place: (step: number, line: number) => (step ? `Step ${step}, line ${line}` : `Line ${line}`),
    back: "Back",
    next: "Next",
    reveal: "Show the answer",
    right: "Right!",
    wrong: "Not quite.",
    disputed: "The solver disagrees with the answer that this lesson gives.",
    check: "Check",
    tickAll: "Tick all that apply.",
    answer: "Answer",
    numberHint: "Write a number such as 12, −3/4 or 0.5. Write a thousand as 1000.",
    rightNumber: "The answer is",
    edit: "Edit this lesson",
    rightChoice: "the right answer",
    all: "All lessons",
    more: "More on this figure",
    explore: "Open in the playground",
    print: "Print the lesson",
    handout: "The whole lesson on paper: with its questions open, or with the answers.",
    own: "Your own lesson",
    format:
      "A lesson is a text file. Each step can have text with formulas, a figure and a question. Once the lesson is open, Share makes a link or one file of it.",
    sample: `# My lesson
format: 2

## Two rows
figure: game=nim&at=4,4&answers=hidden

Two rows hold four matches each.

question: Would you like to begin?
[ ] Yes {{outcome=N}}
[x] No {{outcome=P}}
reveal: answers=shown

The second player copies every move, so $(n, n)$ is **lost** for every $n$.`,
    open: "Open a lesson file",
  },
  findings: {
    title: (places: number) => `This lesson needs another look in ${count(places, "place")}`,
    untrue: (claim: string, found?: string) =>
      `The claim ${claim} is not true.${found ? ` The solver finds ${found}.` : ""}`,
    alsoRight: (claim: string) => `This choice is marked as wrong, but its claim ${claim} is true.`,
    unsolved: (claim: string) => `The claim ${claim} could not be checked: the solver has no answer to it here.`,
    noFigure: (claim: string) => `The claim ${claim} has no figure. Name one in it, as in “@ game=nim&at=3,4”.`,
    notAClaim: (text: string) =>
      `${text} is shown as text: a claim begins with a name such as “outcome” and ends with “}}”.`,
    badFormula: (text: string) => `The formula ${text} cannot be read, and is shown as it was typed.`,
    strayFigure: (text: string) => `“${text}” is shown as text. A figure’s line begins with “figure:”.`,
  },
  editor: {
    title: "Write a lesson",
    text: "The lesson’s text",
    empty: "# My lesson\nformat: 2\n",
    panes: { preview: "Preview", figure: "Set up a figure" },
    pane: "Beside the text",
    add: "Add the figure on show as a step",
    addFromShare: "Add to my lesson",
    start: "Open the lesson",
    fresh: "New lesson",
    restore: "Bring back the previous text",
    upgrade: "Switch on Markdown and formulas",
    kept: "The text is kept in this browser. Save it to keep it for longer.",
    checking: "The solver is checking the lesson…",
    sound: "All figures open, and all claims are true.",
    help: "How to write it",
    helpHead: ["Write", "To get"],
    helpRows: [
      ["## Title", "a new step"],
      ["figure: game=nim&at=3,4", "its figure; a link from the address bar works too"],
      ["$g(n) = n \\bmod 3$", "a formula; $$…$$ sets it on a line of its own"],
      ["*stress*, **bold**, - item", "Markdown, also with links and tables"],
      ["question: Who wins?", "a question; the text after it shows with the answer"],
      ["[ ] wrong, [x] right", "choices, one a line; with several [x], the reader ticks all that apply"],
      ["answer: 3/4", "a field for a number"],
      ["reveal: answers=shown", "a change of the figure when the answer is shown"],
      ["{{outcome=P}}", "a hidden claim, which the solver checks: the player to move loses (P) or wins (N)"],
      ["{{grundy=3}}, {{wins=3,3}}", "more claims: the Grundy value is 3; the move to (3, 3) wins"],
      ["format: 2", "below the title, it switches Markdown and formulas on"],
    ],
  },
  lessonFaults: {
    unknownFormat: "This format is not known. Write “format: 2”.",
    notANumber: "After “answer:” comes a number, such as 3 or -3/4. An explanation goes on a line of its own.",
    numberAndChoices: "A question has either choices or a line “answer: …”, but not both.",
    noTitle: "A lesson begins with its title, after “#”.",
    noStep: "The lesson has no step. A step begins with its title, after “##”.",
    outsideStep: "This belongs to a step, which begins with its title after “##”.",
    noFigure: "This step needs a line such as “figure: game=nim&at=3,4,5”.",
    notASpec: "A figure is written as in the address, such as “game=nim&at=3,4,5”.",
    noGap: "Leave a blank line after this one, or indent the lines of the figure’s source.",
    twice: "A step can have only one such line.",
    noQuestion: "An answer needs a line “question: …” before it.",
    noRightChoice: "No choice of this step is marked as right, with “[x]”.",
  } satisfies Record<LessonFault, string>,
};
