// Practise: a seeded exercise. The solver's answers reach the screen only when the student asks for them.

import { ExerciseCard, Feedback, ValueEntry } from "../controls/exercise";
import { Button } from "../controls/widgets";
import type { Exercise, Mistake, Setup, Task } from "../engine/facts";
import { Refusal } from "../engine/refusal";
import { type Position, samePosition } from "../scene/scene";
import { LARGEST_SEED } from "../state/settings";
import { inView } from "../views";
import type { Legend } from "../views/legend";
import { BLANK, type Colouring, KERNEL, type Notes } from "../views/picture";
import type { Space } from "../views/space";
import { inspect, legendOf, loadFigure, movesOf, solve } from "./figure";
import { listMoves, listPositions } from "./listing";
import type { Context, Screen } from "./mode";
import { piecesLegend, piecesOf } from "./pieces";

const SEEDS_TRIED = 12;

type Attempt = Pick<Screen, "stage" | "view" | "views" | "caption" | "focus" | "listing" | "pick" | "bar" | "cards"> & {
  /** Absent until there is an answer to judge. */
  correct?: boolean;
};

export const tasksOf = ({ hasGrundy, layout }: Setup): Task[] =>
  layout.kind === "sum" ? ["move"] : hasGrundy ? ["kernel", "grundy", "move"] : ["kernel", "move"];

export async function practise(context: Context): Promise<Screen> {
  const { setup, settings, scratch, text, actions, ask } = context;
  const { task, seed } = settings;
  if (task === "grundy" && !setup.hasGrundy) throw new Refusal("unsupported", "task", { kind: "noGrundy" });
  const exercise = await ask(setup.spec, { kind: "exercise", task, seed });
  const { correct, bar, cards, ...attempt } = await (task === "move" ? findMove : fillIn)(context, exercise, task);

  // A small figure has few exercises, and a seed that repeats this one would look like a dead button.
  const goOn = async (direction: number) => {
    const seeds = Array.from({ length: SEEDS_TRIED }, (_, index) => seed + direction * (index + 1));
    for (const next of seeds.filter((next) => next >= 0 && next <= LARGEST_SEED)) {
      const other = await ask(setup.spec, { kind: "exercise", task, seed: next });
      if (`${other.asked}` !== `${exercise.asked}` || next === seeds.at(-1))
        return actions.change({ seed: String(next) });
    }
  };
  const toggle = () => actions.note({ revealed: !scratch.revealed });
  return {
    ...attempt,
    result: correct === undefined ? undefined : { kind: "exercise", correct },
    bar: (
      <div class="buttons">
        {bar}
        <Button label={text.practise.solution} pressed={!!scratch.revealed} onClick={toggle} />
        <Button label={text.practise.next} primary={correct} onClick={() => goOn(1)} />
      </div>
    ),
    cards: (
      <>
        {cards}
        <ExerciseCard context={context} tasks={tasksOf(setup)} />
      </>
    ),
    reveal: { shown: !!scratch.revealed, toggle },
    forward: () => (scratch.revealed ? goOn(1) : toggle()),
    back: () => (scratch.revealed ? toggle() : goOn(-1)),
  };
}

/** The student's own answers, as a colouring. */
function claimed(space: Space, asked: Position[], claims: Record<string, number>, task: Task): Colouring {
  const faded = new Uint8Array(space.count).fill(1);
  const outcome = new Uint8Array(space.count).fill(BLANK);
  const values = new Int32Array(space.count).fill(-1);
  for (const position of asked) {
    const [index, claim] = [space.indexOf(position), claims[position.join()]];
    faded[index] = 0;
    values[index] = claim ?? -1;
    if (task === "kernel" && claim) outcome[index] = KERNEL;
  }
  return task === "kernel" ? { faded, outcome } : { faded, values, largest: Math.max(9, ...values) };
}

async function grade({ ask, rules, scratch }: Context, asked: Position[], task: Task): Promise<Mistake[]> {
  const claimOf = (position: Position) => scratch.claims?.[position.join()];
  return task === "kernel"
    ? ask(rules, { kind: "kernelMistakes", claims: asked.map((at) => [at, claimOf(at) === 1]) })
    : ask(rules, { kind: "grundyMistakes", claims: asked.map((at) => [at, claimOf(at) ?? null]) });
}

/** Colour the kernel, or enter Grundy values. */
async function fillIn(context: Context, exercise: Exercise, task: Task): Promise<Attempt> {
  const { scratch, text, words, actions } = context;
  const { claims = {}, revealed, checked } = scratch;
  const { space, view, views, picture } = await loadFigure(context, { spec: exercise.spec, anchor: exercise.asked[0] });
  // From the end of the game upwards, as one would work.
  const direction = context.setup.layout.kind === "heaps" ? 1 : -1;
  const asked = exercise.asked.toSorted((a, b) => direction * (space.indexOf(a) - space.indexOf(b)));
  const among = (position?: Position) => asked.find((other) => samePosition(other, position));

  const own = claimed(space, asked, claims, task);
  const colouring = revealed ? { ...(await solve(context, space, task === "grundy")), faded: own.faded } : own;
  const mistakes = checked && !revealed ? await grade(context, asked, task) : undefined;
  const selected =
    task === "grundy" && !revealed && !scratch.printed ? (among(scratch.selected) ?? asked[0]) : undefined;
  const pointed = among(scratch.pointed);
  const marked = pointed ?? selected;
  const notes: Notes = marked ? movesOf(await inspect(context, marked), false) : {};
  notes.rings = mistakes?.map(({ position }) => ({ at: position, style: "mistake" })) ?? [];
  if (selected && pointed) notes.rings.push({ at: selected, style: "lit" });

  const legend: Legend = revealed ? legendOf(context, colouring) : [["blank", text.legend.open]];
  if (task === "kernel" && !revealed) legend.unshift(["kernel", text.legend.claimed]);
  if (mistakes?.length) legend.push(["mistake", text.legend.mistake]);
  const claim = (position: Position, value: number | undefined) => {
    const { [position.join()]: _before, ...others } = claims;
    actions.note({ claims: value === undefined ? others : { ...others, [position.join()]: value }, checked: false });
  };
  const pointedMistake = mistakes?.find(({ position }) => samePosition(position, pointed));
  const verdict = mistakes && (mistakes.length > 0 ? text.practise.mistakes(mistakes.length) : text.practise.correct);
  const ownClaim = pointed && claims[pointed.join()];
  return {
    view,
    views,
    correct: mistakes && mistakes.length === 0,
    stage: { panels: [{ draw: inView(view, { ...picture(colouring, notes), queen: false }) }], legend },
    caption: revealed
      ? text.practise.solved
      : pointedMistake
        ? words.mistake(pointedMistake)
        : (verdict ?? text.practise.ask[task]),
    focus:
      pointed &&
      `${words.position(pointed)}: ${ownClaim === undefined ? text.legend.open : task === "kernel" ? text.legend.claimed : ownClaim}`,
    bar: (
      <>
        {selected && (
          <ValueEntry
            label={text.practise.valueOf(words.position(selected))}
            complaint={text.practise.wholeNumber}
            value={claims[selected.join()]}
            chosen={scratch.selected}
            onValue={(value) => claim(selected, value)}
            onEnter={() =>
              actions.note({ selected: asked[(asked.indexOf(selected) + 1) % asked.length], pointed: undefined })
            }
          />
        )}
        <Button
          label={text.practise.check}
          primary={!checked}
          disabled={revealed}
          onClick={() => actions.note({ checked: true })}
        />
      </>
    ),
    cards: mistakes?.length ? <Feedback title={verdict ?? ""} reasons={mistakes.map(words.mistake)} /> : null,
    listing: (limit) => listPositions(context, space, [["", colouring]], limit),
    pick: (position) => {
      if (!among(position) || revealed) return;
      if (task === "kernel") claim(position, claims[position.join()] ? undefined : 1);
      else actions.note({ selected: position });
    },
  };
}

/** Find a winning move, on the pieces. */
async function findMove(context: Context, { spec, asked: [position = []] }: Exercise): Promise<Attempt> {
  const { scratch, text, words, actions } = context;
  const inspection = await inspect(context, position);
  const moveTo = (position?: Position) => inspection.moves.find(({ to }) => samePosition(to, position));
  const [tried, pointed] = [moveTo(scratch.tried), moveTo(scratch.pointed)];
  const solved = !!scratch.revealed || !!tried?.wins;
  const panels = [{ draw: piecesOf(context, inspection, [position], solved) }];
  const legend = piecesLegend(context, solved);
  let view: Pick<Screen, "view" | "views"> = { view: "board", views: [] };
  if (context.setup.layout.kind === "heaps") {
    const figure = await loadFigure(context, { spec, anchor: position });
    const colouring = solved ? await solve(context, figure.space, false) : {};
    const rings = tried && !solved ? [{ at: tried.to, style: "mistake" as const }] : [];
    panels.push({ draw: inView(figure.view, figure.picture(colouring, { ...movesOf(inspection, solved), rings })) });
    legend.push(...legendOf(context, colouring));
    view = { view: figure.view, views: figure.views };
  }

  let caption = text.practise.findMove(words.position(position), words.mover(position));
  if (scratch.revealed) caption = `${caption} ${words.advice(inspection)}`;
  else if (tried) caption = `${tried.wins ? text.practise.right : text.practise.wrong} ${words.choice(tried, true)}`;
  else if (scratch.tried) caption = text.play.illegal;
  return {
    ...view,
    correct: tried?.wins,
    stage: { panels, legend, flat: view.view === "strip" },
    caption,
    focus: pointed ? words.choice(pointed, solved) : scratch.pointed && words.position(scratch.pointed),
    cards: null,
    listing: () => listMoves(context, inspection, solved),
    pick: (position) => solved || actions.note({ tried: position }),
  };
}
