// What the tasks about a single position share.

import type { Position } from "../../scene/scene";
import { inView } from "../../views";
import type { Notes } from "../../views/picture";
import type { Exercise, Inspection } from "../../wire/facts";
import { Refusal } from "../../wire/refusal";
import { listMoves } from "../listing";
import type { ModeContext } from "../look";
import { inspect } from "../positions/inspect";
import { focusOf, piecesOf, piecesView } from "../positions/pieces";
import { fewPieces, legendOf, loadFigure, movesOf, prefersPieces, solve } from "../positions/space";
import type { Display } from "../screen";

/** The position that is asked about. A teacher's own may be too large to judge. */
export async function inspectAsked(context: ModeContext, { asked: [position = []] }: Exercise): Promise<Inspection> {
  const inspection = await inspect(context, position);
  const open = !inspection.outcome || inspection.moves.some(({ outcome }) => !outcome);
  if (open && !context.working()) throw new Refusal("too-large", "task", { kind: "unsolvedExercise" });
  return inspection;
}

/** The position in a question. A board is better seen than read. */
export function nameOf({ setup, look, text, words }: ModeContext, position: Position): string {
  return setup.axes || !look.pieces ? words.position(position) : text.tasks.here;
}

interface Showing {
  /** Whether the answers may be shown. */
  solved: boolean;
  /** Whether the pieces are only to be looked at. */
  idle?: boolean;
  rings?: Notes["rings"];
}

/** The pieces, and beside them the table if the game has one. */
export async function showPosition(
  context: ModeContext,
  { spec }: Exercise,
  inspection: Inspection,
  { solved, idle, rings = [] }: Showing,
): Promise<Display> {
  const { setup, look } = context;
  const shown = idle && !solved ? { ...inspection, moves: [] } : inspection;
  const { panels, legend, flat } = await piecesOf(context, shown, { solved, idle });
  const anchor = inspection.position;
  const figure = setup.axes || !look.pieces ? await loadFigure(context, { spec, anchor }) : undefined;
  const beside = prefersPieces(context) ? undefined : figure;
  if (beside) {
    // The table alone is better than a note that the pieces are too many.
    if (setup.axes && !fewPieces(setup)) panels.length = 0;
    const colouring = solved ? await solve(context, beside.space, false) : {};
    panels.push({ draw: inView(beside.view, beside.picture(colouring, { ...movesOf(inspection, solved), rings })) });
    legend.push(...legendOf(context, colouring));
  }
  return {
    view: beside?.view ?? piecesView(context),
    views: figure?.views ?? look.views,
    stage: { panels, legend: idle && !solved ? [] : legend, flat: flat || beside?.view === "strip" },
    focus: focusOf(context, inspection, solved),
    listing: () => listMoves(context, inspection, solved),
  };
}
