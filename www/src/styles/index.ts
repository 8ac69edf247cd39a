import { FONT } from "../scene/paint";
import { DARK, declarations, LIGHT } from "../scene/palette";
import cards from "./cards.css";
import controls from "./controls.css";
import layout from "./layout.css";
import present from "./present.css";

const THEMES = `
.root{${declarations(LIGHT)}color-scheme:light;font-family:var(--kernspiel-font,${FONT})}
@media screen and (prefers-color-scheme:dark){.root{${declarations(DARK)}color-scheme:dark}}`;

let sheet: CSSStyleSheet | undefined;

/** One sheet for all figures. Being constructed, it needs no leave from a host's policy on inline styles. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync([layout, controls, cards, present, THEMES].join("\n"));
  }
  return sheet;
}
