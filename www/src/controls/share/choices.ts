// What an author chooses in Share, and the figures that these choices give.

import { useState } from "preact/hooks";
import { linkedSpec, reachOf } from "../../export/links";
import { KEPT_IN_LESSON } from "../../lessons";
import type { Shown } from "../../modes";
import { CONTROLS, MOST_WORKSHEETS, type Settings } from "../../state/settings";
import { only } from "../../state/spec";
import type { Text } from "../../text";
import type { Spec } from "../../wire/facts";

type Says = Text["share"];

export interface Choices {
  purpose: keyof Says["purposes"];
  way: keyof Says["ways"];
  format: keyof Says["formats"];
  /** Those that the author has not touched follow from the format and the figure. */
  width?: keyof Text["print"]["widths"];
  ownWidth?: string;
  legend?: boolean;
  caption?: boolean;
  token?: boolean;
  letters?: boolean;
  colours: keyof Says["colourChoices"];
  controls: typeof CONTROLS;
  hidden: boolean;
  /** Whether Practise offers its solution. */
  solution: boolean;
  /** Whether Play gives hints. Until it is touched, that follows from the figure. */
  hints?: boolean;
  /** Whether a lesson opens at its first step, and not at the one on show. */
  fromStart: boolean;
  variants: number;
}

const ON_PAPER = ["article", "column", "beamer", "beamer169", "own"] as const;
const ON_SCREEN = ["screen", ...ON_PAPER] as const;
/** By format, the usual one first. */
export const WIDTH_CHOICES = {
  svg: ON_SCREEN,
  png: ON_SCREEN,
  tikz: ON_PAPER,
  beamer: ["beamer", "beamer169", "own"],
  tables: ON_PAPER,
  csv: ["screen"],
} as const;

/** They last until the page is left. Only the playground has Share, and a page has one playground. */
let remembered: Partial<Choices> = {};
/** What the figure itself said about hiding when Share was last open. */
let figureWasHidden = false;

export function useChoices({ settings }: Shown): [Choices, (change: Partial<Choices>) => void] {
  const [choices, setChoices] = useState((): Choices => {
    const hidden = settings.answers === "hidden";
    // To hide or reveal the figure itself is a later choice than the one made here.
    if (hidden !== figureWasHidden) delete remembered.hidden;
    figureWasHidden = hidden;
    const way = reachOf(new URL(location.href)) === "none" ? "file" : "link";
    const first = { purpose: "embed", way, format: "svg", colours: "light", fromStart: false } as const;
    return {
      ...first,
      controls: CONTROLS,
      hidden,
      solution: settings.solution,
      variants: Math.min(settings.variants, MOST_WORKSHEETS),
      ...remembered,
    };
  });
  const choose = (change: Partial<Choices>) => {
    remembered = { ...remembered, ...change };
    setChoices((choices) => ({ ...choices, ...change }));
  };
  return [choices, choose];
}

/** The other modes and a lesson's steps have their own ways to hold answers back. */
export const offersHiding = ({ settings, place }: Shown, { purpose }: Choices): boolean =>
  purpose !== "worksheet" && settings.mode === "explore" && !place;

export function exportedAs(choices: Choices, settings: Settings) {
  const { format, ownWidth = "8cm", legend = settings.legend, token = settings.token } = choices;
  const { caption = settings.caption ?? format === "beamer", letters = settings.notation === "pn" } = choices;
  const [usual, ...others] = WIDTH_CHOICES[format];
  const width = others.find((one) => one === choices.width) ?? usual;
  return { width, ownWidth, legend, caption, token, letters };
}

function exportKeys(choices: Choices, settings: Settings): Spec {
  const { width, ownWidth, legend, caption, token, letters } = exportedAs(choices, settings);
  return {
    width: width === "own" ? ownWidth : width === "screen" ? "" : width,
    legend: legend ? "" : "off",
    caption: caption ? "on" : "off",
    token: token ? "" : "off",
    notation: letters ? "pn" : settings.notation === "pn" ? "" : settings.notation,
  };
}

export const offersSolution = ({ settings, place }: Shown, { purpose }: Choices): boolean =>
  purpose === "embed" && settings.mode === "practise" && !place;

export const offersHints = ({ settings, place }: Shown, { purpose }: Choices): boolean =>
  purpose === "embed" && settings.mode === "play" && !place;

export const offersStart = ({ place }: Shown, { purpose }: Choices): boolean =>
  purpose === "embed" && !!place && place.number > 1;

export const givesHints = ({ settings }: Shown, { hints = settings.hints !== "off" }: Choices): boolean => hints;

/** The one spec that the preview shows and that every way hands on. */
export function sharedSpec(shown: Shown, choices: Choices): Spec {
  const { spec, place, text } = shown;
  const { purpose, controls, hidden, colours, variants } = choices;
  const ownHints = shown.settings.hints === "off" ? "" : (spec.hints ?? "");
  const common = {
    ...(offersHiding(shown, choices) && { answers: hidden ? "hidden" : "" }),
    ...(offersSolution(shown, choices) && { solution: choices.solution ? "" : "off" }),
    ...(offersHints(shown, choices) && { hints: givesHints(shown, choices) ? ownHints : "off" }),
    lang: text.language,
    present: "",
  };
  const figure = { ...linkedSpec(shown), ...common };
  if (purpose === "export") Object.assign(figure, exportKeys(choices, shown.settings));
  if (purpose !== "embed") return { ...figure, theme: colours, variants: String(variants) };
  if (!place) return { ...figure, controls: controls.length === CONTROLS.length ? "" : controls.join(",") || "none" };
  if (choices.fromStart) return { ...only(spec, [...KEPT_IN_LESSON, "lesson"]), ...common };
  // Once the author has answered, the figure shows the answer too, so students get the step afresh.
  return Object.keys(place.reply).length === 0
    ? figure
    : { ...only(spec, [...KEPT_IN_LESSON, "lesson", "slide"]), ...common };
}
