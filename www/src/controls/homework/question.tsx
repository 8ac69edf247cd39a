// The card of one question: its figure, its task, and what varies.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Dealt, type Varying, varyingsOf } from "../../export/homework/deal";
import { TASKS } from "../../modes/tasks";
import { changed } from "../../state/spec";
import { explain, type Text } from "../../text";
import type { Spec } from "../../wire/facts";
import { Complaint } from "../field";
import { GameField } from "../game-field";
import { PartsEditor } from "../parts";
import { Button, Card, Select } from "../widgets";
import type { Dealing } from "./dealing";

/** These need the whole figure to be edited, or mean nothing in a question. */
const IDLE_FIELDS = ["source", "upto", "board", "ply", "swap", "claim"];

/** How alike the variants are, by the measure that was used. */
function likeness({ varying, variants, measure, harder, figure }: Dealt, text: Text): string {
  const says = text.homework;
  if (varying === "nothing") return says.sameForAll;
  const sizes = variants.map(({ hardness }) => hardness);
  const lost = variants.filter(({ lost }) => lost).length;
  return [
    says.different(variants.length),
    measure ? says.measures[measure](says.range(Math.min(...sizes), Math.max(...sizes))) : says.shuffled,
    TASKS[figure.settings.task].purpose === "winner" && says.lost(lost),
    harder && says.harder(varying !== "rule" && figure.setup.hasVariations),
  ]
    .filter(Boolean)
    .join(" ");
}

interface Props {
  text: Text;
  number: number;
  question: Spec;
  dealing: Dealing;
  onChange(question: Spec): void;
  onRemove(): void;
  /** Absent for the first question. */
  onMoveUp?(): void;
  onOpen(figure: Spec): void;
  onFewer(variants: number): void;
}

export function QuestionCard({ text, number, question, dealing, ...on }: Props): JSX.Element {
  const says = text.homework;
  const { dealt, refusal } = dealing;
  // The fields stay while the next figure loads, and after a mistake in one of them.
  const last = useRef(dealing.figure);
  if (dealing.figure || last.current?.spec.game !== question.game) last.current = dealing.figure;
  const figure = last.current;
  const change = (patch: Spec) => on.onChange(changed(question, patch));
  const vary = (what: Varying) =>
    change({ exercise: what === "nothing" ? "given" : "", vary: what === "rule" ? what : "" });
  const possible = figure ? varyingsOf(figure) : [];
  const chosen =
    question.exercise === "given" ? "nothing" : (possible.find((one) => one === question.vary) ?? possible[0]);
  const editable = figure && { ...figure, actions: { ...figure.actions, change } };
  const idle = [...IDLE_FIELDS, ...(figure?.setup.axes && !figure.setup.spec.size ? ["size"] : [])];
  const fields = figure?.game.fields.filter((name) => !idle.includes(name)) ?? [];
  const isInField = fields.includes(refusal?.field ?? "") && !!question[refusal?.field ?? ""];
  const found = refusal?.problem.kind === "tooFewVariants" ? refusal.problem.found : 0;
  return (
    <Card title={`${number}. ${figure?.words.title ?? ""}`}>
      {editable && (
        <Complaint.Provider
          value={refusal && { refusal, spec: question, typed: false, message: explain(refusal, text) }}
        >
          {fields.map((name) => (
            <GameField key={name} context={editable} name={name} />
          ))}
          {editable.setup.parts && <PartsEditor context={editable} parts={editable.setup.parts} />}
        </Complaint.Provider>
      )}
      {figure && (
        <Select
          label={text.practise.task}
          value={figure.settings.task}
          names={figure.offers.taskNames}
          among={figure.offers.tasks}
          onChange={(task) => change({ task })}
        />
      )}
      {chosen && <Select label={says.varies} value={chosen} names={says.varyings} among={possible} onChange={vary} />}
      <p class={refusal ? "complaint" : "overline"} role="status">
        {refusal ? !isInField && explain(refusal, text) : dealt ? likeness(dealt, text) : text.page.computing}
      </p>
      <div class="chips quiet">
        {found > 0 && <Button label={says.settleFor(found)} onClick={() => on.onFewer(found)} />}
        <Button label={says.openFigure} onClick={() => on.onOpen(question)} />
        {on.onMoveUp && <Button label={says.moveUp} onClick={on.onMoveUp} />}
        <Button label={says.remove} onClick={on.onRemove} />
      </div>
    </Card>
  );
}
