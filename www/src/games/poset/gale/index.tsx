// Gale's game is a table of crosses, a simplex and a lattice of subsets, all showing the same position.

import type { ComponentChildren } from "preact";
import { Button, Card, Slider } from "../../../controls/widgets";
import type { Context } from "../../../modes/context";
import { type Basics, ownFacts } from "../../../modes/context";
import type { GameSlots, Look, OnPieces } from "../../../modes/look";
import { inspect, valuesOf } from "../../../modes/positions/inspect";
import type { Display } from "../../../modes/screen";
import type { Topic as Lead } from "../../../modes/subject";
import type { Point, Position, Style } from "../../../scene/scene";
import type { Sketch } from "../../../scene/sketch";
import { oneOf } from "../../../state/settings";
import type { Stage } from "../../../views";
import type { Legend } from "../../../views/legend";
import type { GalePicture } from "../../../wire/facts";
import { remainsLegend, remainsOf, valuesLegend } from "../remains";
import { conduct } from "../tour";
import { wordsIn } from "../words";
import { experimentOn, TOPICS, type Topic } from "./experiments";
import { nameRow, RowEntry, readRow, rowsOf } from "./row";
import { drawSubsets } from "./views";
import { gapsOf, LOSING, nameOf, subsetNamed, WINNING } from "./views/complex";
import { cross, namesRow, tickedRow } from "./views/crosses";
import { drawSmallSimplex } from "./views/simplex";

const TOPIC_NAMES = Object.keys(TOPICS) as Topic[];
const tile = (style: Style) => (sketch: Sketch, at: Point) => sketch.square(at, 15, 4, style);

/** The row that is being entered. The experiment on the rule offers the complement that is gone. */
async function openRow({ activity, settings, setup, ask }: Context): Promise<string | undefined> {
  if (activity.row !== undefined || settings.topic !== "rule" || setup.moves.length % 2 === 0) return activity.row;
  const last = (await ask(setup.spec, { kind: "complements" })).at(-1);
  return last?.contains && settings.mode === "explore" && settings.answers === "shown" ? last.text : undefined;
}

async function stageOf(context: Context, n: number, { pieces, inspection, solved, view }: OnPieces): Promise<Stage> {
  const { text, settings } = context;
  const { after, problem, draft } = await readRow(context, await openRow(context));
  const rows = (await rowsOf(context)).map(subsetNamed);
  const values = solved && ["linked", "lattice"].includes(view) ? await valuesOf(context, inspection) : undefined;
  const onMove = pieces.pointed && tickedRow(pieces.pointed) === undefined;
  const remains = remainsOf({ ...pieces, pointed: onMove ? pieces.pointed : after?.line[rows.length + 1] }, values);
  const clash = problem?.kind === "containsEarlier" ? subsetNamed(problem.earlier) : undefined;
  const complex = { ...remains, n, rows, draft, clash, nameable: !!after };

  const legend: Legend =
    view === "crosses"
      ? [[(sketch, at) => cross(sketch, at, 24, "ink"), wordsIn(text).gale.cross]]
      : remainsLegend(context, remains, tile(WINNING), tile(LOSING));
  legend.push(...valuesLegend(context, values));
  if (solved && inspection.basis === "stored")
    legend.push([(sketch, at) => sketch.text(at, "*"), wordsIn(text).gale.stored]);
  return { panels: [{ draw: (sketch, box) => drawSubsets(sketch, box, complex, view, settings.turn, text) }], legend };
}

/** What the opponent who answers with the complement says of the move that it has just made. */
async function strategyOf({ settings, setup, text, ask }: Basics): Promise<Look["strategy"]> {
  const says = wordsIn(text).gale.strategy;
  const all = settings.opponent === "strategy" ? await ask(setup.spec, { kind: "complements" }) : [];
  const answered = all.length - 2;
  const turn = all.findIndex(({ contains }, turn) => contains && turn <= answered && (answered - turn) % 2 === 0);
  const gone = all[turn];
  const failed = turn === answered ? says.fails(gone?.text ?? "", gone?.contains ?? "") : says.hasFailed(turn + 1);
  return { name: says.name, followed: says.followed, failed: gone ? failed : says.opens };
}

/** The field for the next row, and the slider that turns the tetrahedron. */
async function controlsOf(
  context: Context,
  n: number,
  { view, pick = () => {} }: Pick<Display, "view" | "pick">,
): Promise<ComponentChildren> {
  const { settings, activity, setup, text, actions } = context;
  const { problem } = await readRow(context, activity.row);
  const spare =
    settings.present || settings.controls?.length === 0 || (!!settings.topic && settings.mode === "explore");
  const enters = (activity.row || !spare) && (!setup.over || settings.mode === "practise");
  const turns = n === 4 && ["linked", "simplex"].includes(view) && (!spare || view === "simplex");
  return (
    (enters || turns) && (
      <div class="buttons view-controls">
        {enters && <RowEntry context={context} pick={pick} problem={problem} />}
        {turns && (
          <Slider
            label={text.page.turn}
            value={settings.turn}
            most={360}
            shown={`${settings.turn}°`}
            onChange={(turn) => actions.change({ turn: String(turn) }, { history: "trail" })}
          />
        )}
      </div>
    )
  );
}

/** A click on the table ticks an element of the next row, or names that row. */
function click(context: Context, target: Position, pick: Display["pick"]): boolean {
  const row = tickedRow(target);
  if (row === undefined || !pick) return false;
  if (namesRow(target)) nameRow(context, context.activity.row ?? "", pick);
  else context.actions.note({ row: nameOf(row), pointed: undefined });
  return true;
}

async function cardsOf(context: Context, topic?: Topic): Promise<ComponentChildren> {
  const { text, actions } = context;
  const inspection = await inspect(context, context.current);
  return (
    <>
      {inspection.basis === "stored" && !topic && (
        <Card title={text.why.title}>
          <p>{wordsIn(text).gale.experiments.seven.intro}</p>
        </Card>
      )}
      {!topic && (inspection.basis === "stored" || !inspection.outcome) && context.setup.rule === "normal" && (
        <Card title={wordsIn(text).gale.experiments.seven.storedPlay}>
          <p>{wordsIn(text).gale.experiments.seven.tableEnds}</p>
        </Card>
      )}
      <Card title={wordsIn(text).gale.experimentsTitle}>
        <div class="chips quiet stations">
          {TOPIC_NAMES.map((name) => (
            <Button
              key={name}
              label={wordsIn(text).gale.experiments[name].title}
              pressed={name === topic}
              onClick={() =>
                actions.change(name === topic ? { topic: "" } : { topic: name, rule: "", ...TOPICS[name] })
              }
            />
          ))}
        </div>
      </Card>
    </>
  );
}

async function experimentOf(context: Context, topic: Topic): Promise<Lead> {
  const { current, text, words, working } = context;
  const inspection = await inspect(context, current);
  const verdict = working() && !inspection.outcome ? text.page.computing : `${words.verdict(inspection)}.`;
  return conduct(context, await experimentOn(topic, context, verdict), words.describe(inspection, true));
}

async function look(basics: Basics): Promise<Partial<Look>> {
  const [{ settings, text, say }, { n }] = [basics, ownFacts<GalePicture>(basics)];
  const topic = settings.topic ? oneOf(TOPIC_NAMES)(settings.topic, "topic") : undefined;
  return {
    position: (position: Position) => {
      const row = tickedRow(position);
      if (namesRow(position)) return wordsIn(text).gale.name;
      return row === undefined
        ? wordsIn(text).gale.position(gapsOf(n, position).map(nameOf))
        : wordsIn(text).gale.ticks(nameOf(row));
    },
    views: ["linked", "crosses", "simplex", "lattice"],
    pieces: (context, given) => stageOf(context, n, given),
    part: async (pieces) => {
      const complex = { ...remainsOf(pieces), n, rows: [] };
      return (sketch, box) => drawSubsets(sketch, box, complex, n > 4 ? "lattice" : "simplex", settings.turn, text);
    },
    nodes: {
      miniature: {
        width: 3,
        height: n < 3 ? 1 : n < 5 ? 2.6 : 3,
        draw: (sketch, position, middle, unit) => drawSmallSimplex(sketch, middle, unit * 1.5, n, position),
      },
      sizeName: say("size").split("\n"),
      sideways: true,
    },
    strategy: await strategyOf(basics),
    listsValues: true,
    moveControls: async (context, display) =>
      context.look.views.includes(display.view) && controlsOf(context, n, display),
    click,
    cards: async (context, { solved }) => solved && cardsOf(context, topic),
    topic: async (context, { solved }) => (solved && topic ? experimentOf(context, topic) : undefined),
  };
}

export const gale: GameSlots = { look };
