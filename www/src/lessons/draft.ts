// The lesson in the editor. It is kept in the browser, so that its author can go and set up a figure.

import { Kept } from "../state/kept";
import { KEYS, only, toQuery } from "../state/spec";
import type { Spec } from "../wire/facts";
import { KEPT_IN_LESSON, LESSON_KEYS } from ".";
import { isMarkdown, linesOf } from "./format";

export interface Draft {
  text: string;
  /** The text that a file or another lesson has replaced. */
  replaced?: string;
}

const DRAFT = new Kept<Draft>("kernspiel lesson", (stored) => typeof stored?.text === "string");

export const readDraft = (): Draft | undefined => DRAFT.read();
export const keepDraft = (draft: Draft): Draft => DRAFT.keep(draft);

export function replaceDraft(text: string): Draft {
  const old = readDraft();
  return keepDraft({ text, replaced: old?.text === text ? old.replaced : old?.text });
}

const FIGURE_KEYS = KEYS.filter((key) => ![...KEPT_IN_LESSON, ...LESSON_KEYS, "page"].includes(key));

export const figureOf = (spec: Spec): Spec => only(spec, FIGURE_KEYS);

/** A source stands on indented lines, unless the lesson would then read it differently. */
function figureLines(spec: Spec, markdown: boolean): string {
  const { source = "", ...rest } = figureOf(spec);
  const lines = linesOf(source.trimEnd());
  const fits =
    markdown &&
    /^\S/.test(source) &&
    lines.every((line) => line.trim() && !/^\s*(\w+\s*:|[-*]?\s*\[\s*x?\s*\])/i.test(line));
  if (!fits) return `figure: ${toQuery({ ...rest, source })}`;
  return [`figure: ${toQuery(rest)}`, ...lines.map((line) => `  ${line}`)].join("\n");
}

export const withStep = (lesson: string, title: string, figure: Spec): string =>
  `${lesson.trimEnd()}\n\n## ${title.replace(/\s+/g, " ")}\n${figureLines(figure, isMarkdown(lesson))}\n\n`;

/** Opts a lesson in to Markdown and formulas. */
export const withFormat = (lesson: string): string =>
  lesson.replace(/^\s*format\s*:.*\n?/gim, "").replace(/^\s*.*/, "$&\nformat: 2");
