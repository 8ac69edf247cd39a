// A game record to step through, with its mistakes marked.

import type { JSX } from "preact";
import { ReviewTable } from "../../controls/cards/review";
import { Card } from "../../controls/widgets";
import type { Context } from "../../modes/context";
import { reviewOf, type TurnLabel } from "../../modes/review";
import { own } from "../../modes/screen";
import type { Topic } from "../../modes/subject";
import type { Point } from "../../scene/scene";
import { type Sketch, shifted } from "../../scene/sketch";
import type { Text } from "../../text";
import { cellName } from "../../views/cells";
import type { Turn } from "../../wire/facts";
import { type Hex, type Layer, nameOf } from "./hex";
import { wordsIn } from "./words";

const MOVE_MILLISECONDS = 1200;

/** Of the whole record, wherever the board stands in it. */
const loadReview = async ({ ask, rules, activity }: Context, { record: { turns } }: Hex): Promise<Turn[]> =>
  turns.length > 0
    ? ask({ ...rules, ply: String(turns.length) }, { kind: "review", longer: activity.longerReview ?? 0 })
    : [];

export const labelsOf = (text: Text, { board, record }: Hex): TurnLabel[] =>
  record.turns.map(({ player, action, cell }) => ({
    player: nameOf(text, player),
    move: action === "place" ? cellName(board.columns, cell ?? 0) : wordsIn(text).record.actions[action],
  }));

function warning(sketch: Sketch, at: Point, size: number): void {
  const corners = [shifted(at, 0, -size), shifted(at, size, size * 0.75), shifted(at, -size, size * 0.75)];
  sketch.polygon(corners, { fill: "paper", stroke: "ink", weight: 1.2 });
  sketch.text(shifted(at, 0, size * 0.15), "!", { size: size * 1.25, fill: "ink", bold: true });
}

export async function mistakesLayer(context: Context, hex: Hex): Promise<Layer> {
  const review = await loadReview(context, hex);
  const cells = hex.record.turns
    .slice(0, hex.ply)
    .flatMap(({ cell, player }, index) =>
      review[index]?.grade === "mistake" && cell !== null && context.current[cell] === player ? [cell] : [],
    );
  return {
    over: (sketch, comb) => {
      const [size, aside] = [Math.max(6.5, comb.unit * 0.15), comb.unit * 0.24];
      for (const cell of cells) warning(sketch, shifted(comb.centre(cell), aside, -aside), size);
    },
    legend: cells.length > 0 ? [[(sketch, at) => warning(sketch, at, 8), context.text.legend.slip]] : [],
  };
}

interface Props {
  context: Context;
  hex: Hex;
  /** Absent while the answers are hidden. */
  judged?: Turn[];
  go(ply: number): void;
}

function RecordCard({ context, hex, judged, go }: Props): JSX.Element {
  const { text, setup } = context;
  const [says, { names, comments, games, turns }] = [wordsIn(text).record, hex.record];
  const players = names.flatMap((name, side) => (name ? [`${nameOf(text, side + 1)}: ${name}`] : []));
  const labels = labelsOf(text, hex);
  const at = setup.moves.length === 0 ? hex.ply : undefined;
  return (
    <Card title={says.title}>
      {players.length > 0 && <p class="overline quoted">{players.join(" · ")}</p>}
      {games > 1 && <p class="overline">{says.firstOf(games)}</p>}
      {turns.length > 0 && (
        <ReviewTable
          text={text}
          review={judged ? reviewOf(context, labels, judged) : { turns: labels }}
          stepping={{ at, go }}
        />
      )}
      {setup.moves.length > 0 && <p>{says.left(hex.ply)}</p>}
      {comments[hex.ply] && <p class="quoted">{comments[hex.ply]}</p>}
    </Card>
  );
}

export async function recordTopic(context: Context, hex: Hex, solved: boolean): Promise<Topic | undefined> {
  const { setup, activity, actions } = context;
  const { ply, record } = hex;
  const [last, onRecord] = [record.turns.length, setup.moves.length === 0];
  if (last === 0 && !record.comments[0] && record.games === 1) return undefined;
  const judged = solved ? await loadReview(context, hex) : undefined;
  const go = (ply: number, autoplay?: boolean) =>
    actions.change(
      { ply: String(ply) },
      { history: "replace", activity: { autoplay, longerReview: activity.longerReview } },
    );
  const playing = !!activity.autoplay && ply < last;
  return {
    card: own(<RecordCard context={context} hex={hex} judged={judged} go={go} />),
    bar: [last > 0 && { kind: "transport", step: ply, last, playing, go }],
    stepping: {
      ...(onRecord && ply < last && { forward: () => go(ply + 1) }),
      ...(onRecord && ply > 0 && { back: () => go(ply - 1) }),
      timer: playing ? { milliseconds: MOVE_MILLISECONDS, run: () => go(ply + 1, true) } : undefined,
    },
  };
}
